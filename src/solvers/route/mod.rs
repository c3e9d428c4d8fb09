//! The longest route under gate rules, from any position.
//!
//! The searches see only a [`course::Course`]. A [`bound`] says how long a route could be, and
//! three searches try to reach that:
//!
//! 1. A [`draft`] fetches the keys, goes depth first to the last block of the chain that gave the
//!    bound, and is then pushed sideways over the bare floor.
//! 2. [`grow`] adds bare cells two at a time, however far apart they are.
//! 3. [`anneal`] reshapes the route at random, and keeps what makes it longer or straighter. Far
//!    from the bound it first melts the route, which is to accept shorter ones for a while.
//!
//! A change that breaks a one-way or passes a shut door is taken back. On a small field, fresh
//! drafts take turns with an [`exact`] search. A big field is proved only by reaching the bound.
//! Once the length is proved, a fixed amount of annealing looks for fewer turns.

mod anneal;
mod answer;
mod bound;
mod course;
mod cover;
mod draft;
mod exact;
mod grow;
mod hint;
mod longest;
mod loops;
mod matching;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use answer::answer_for;
pub use answer::{Answer, SolveError, SolveOptions, SolveStatus, solve_level};

pub(crate) use hint::{RouteHint, hint, steps_to_keep};
pub(crate) use longest::{Longest, covering_route, longest, mark};
