//! Tools for maintainers that need the crate's insides. `cargo tool` runs them.

mod beginner;
mod hint_times;
pub(crate) mod ladder;
mod medals;

use std::error::Error;

const USAGE: &str = "give `medals FILE`, `ladder` or `hints`";

/// Runs the tool that the arguments name.
pub fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<&str>>()[..] {
        ["medals", path] => println!("{}", medals::suggest(path)?),
        ["ladder"] => ladder::print_shares(),
        ["hints"] => hint_times::print_times(),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
