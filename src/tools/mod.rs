//! Tools for maintainers that need the crate's insides. `cargo tool` runs them.

mod beginner;
mod hint_times;
pub(crate) mod ladder;
mod medals;
mod traveller;
mod trips;

use std::error::Error;

const USAGE: &str = "give `medals FILE`, `ladder`, `hints` or `trips SEEDS`";

/// Runs the tool that the arguments name.
pub fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<&str>>()[..] {
        ["medals", path] => println!("{}", medals::suggest(path)?),
        ["ladder"] => ladder::print_shares(),
        ["hints"] => hint_times::print_times(),
        ["trips", seeds] => trips::print_figures(seeds.parse::<u64>()?.max(2))?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
