//! The longest route under gate rules, from any position. `docs/routes.md` explains the methods.

mod answer;
mod graph;
mod hint;
mod longest;
mod meter;
mod position;
mod search;

pub use answer::{Answer, SolveError, SolveOptions, SolveStatus, solve_level};

pub(crate) use hint::{RouteHint, hint};
pub(crate) use longest::{Longest, longest};
