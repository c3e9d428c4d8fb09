//! Which variable to guess next: one from the latest conflicts, or else the next in a sweep.
//!
//! The sweep goes round and round, and never turns back. What a conflict undoes behind it waits for
//! the next lap, so a lap deals with all the trouble that it meets, and redoes nothing twice.

use std::collections::VecDeque;

use super::literal::{Literal, Variable};
use super::team::Member;
use super::trail::Trail;

/// How many variables of the latest conflicts are remembered.
const RECENT: usize = 200;

#[derive(Debug, Default)]
pub(super) struct Agenda {
    /// Latest first.
    recent: VecDeque<Variable>,
    /// How many of `recent` have been seen to since the last conflict.
    seen_to: usize,
    /// How far the sweep has come in this lap.
    swept: usize,
}

impl Agenda {
    /// Puts the variables of a conflict before all others.
    pub(super) fn put_first(&mut self, variables: impl ExactSizeIterator<Item = Variable>) {
        self.recent.truncate(RECENT.saturating_sub(variables.len()));
        variables.for_each(|variable| self.recent.push_front(variable));
        self.seen_to = 0;
    }

    /// An open variable, if any is left.
    pub(super) fn next(&mut self, trail: &Trail, member: Member) -> Option<Variable> {
        let is_open = |variable: Variable| trail.is_open(Literal::positive(variable));
        while let Some(&variable) = self.recent.get(self.seen_to) {
            self.seen_to += 1;
            if is_open(variable) {
                return Some(variable);
            }
        }
        let count = trail.variable_count();
        let variable_at = member.sweep(count);
        let mut lap = (self.swept..count).chain(0..self.swept);
        self.swept = lap.find(|&place| is_open(variable_at(place)))?;
        Some(variable_at(self.swept))
    }
}
