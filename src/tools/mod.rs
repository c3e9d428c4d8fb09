//! Tools for maintainers that need the crate's insides. `cargo tool` runs them.

mod arenas;
mod beginner;
mod descent;
mod hint_times;
pub(crate) mod ladder;
mod medals;
mod self_play;
mod traveller;
mod trips;

use std::error::Error;

use crate::format::write_contest;
use crate::rules::Game;

const USAGE: &str =
    "give `medals FILE`, `ladder`, `fit GAMES`, `arena SEED`, `hints` or `trips SEEDS`";

/// Runs the tool that the arguments name.
pub fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<&str>>()[..] {
        ["medals", path] => println!("{}", medals::suggest(path)?),
        ["ladder"] => ladder::print_shares(),
        ["fit", games] => {
            let network = descent::fitted(&self_play::samples(0..games.parse()?));
            println!("{}", serde_json::to_string(&network)?);
        }
        ["arena", seed] => {
            print!("{}", write_contest(&Game::new(arenas::uneven_arena(seed.parse()?))?, 0));
        }
        ["hints"] => hint_times::print_times(),
        ["trips", seeds] => trips::print_figures(seeds.parse::<u64>()?.max(2))?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
