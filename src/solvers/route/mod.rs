//! The longest route under gate rules, from any position. `docs/routes.md` explains the methods.

mod anneal;
mod answer;
mod bound;
mod cover;
mod draft;
mod exact;
mod found;
mod graph;
mod grow;
mod hint;
mod longest;
mod loops;
mod mark;
mod matching;
mod meter;
mod position;
mod search;
#[cfg(test)]
mod tests;

pub use answer::{Answer, SolveError, SolveOptions, SolveStatus, solve_level};

pub(crate) use hint::{RouteHint, hint, steps_to_keep};
pub(crate) use longest::{Longest, longest};
pub(crate) use mark::mark;
