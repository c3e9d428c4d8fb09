//! The programming exercise: its assumptions, cases that keep them, and marking a printed map.

mod assumptions;
mod blame;
mod cases;
mod compare;
mod letters;
mod mistake;
#[cfg(test)]
mod tests;
mod walker;

pub(crate) use assumptions::breaches;
pub(crate) use cases::{Case, SIDES, cases};
pub(crate) use compare::{Comparison, compare};
pub(crate) use letters::Letters;
