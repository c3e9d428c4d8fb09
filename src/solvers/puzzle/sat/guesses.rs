//! What the solver assumes, and what it guesses next.

use std::collections::VecDeque;

use super::team::Member;
use super::trail::{Literal, Trail, Variable};

/// How many variables of the latest conflicts are remembered.
const RECENT: usize = 200;

/// Which variable to guess next: one from the latest conflicts, or else the next in a sweep.
///
/// The sweep goes round and round, and never turns back. What a conflict undoes behind it waits for
/// the next lap, so a lap deals with all the trouble that it meets, and redoes nothing twice.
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

/// Literals of which all but a few must hold.
///
/// They are all assumed at once, as the first decision. When that fails, the hopes to blame are
/// dropped, and one of the exceptions is among them. Once every exception has been placed like
/// that, the hopes that are left are facts.
#[derive(Debug, Default)]
pub(super) struct Hopes {
    literals: Vec<Literal>,
    /// How many of them may be false.
    exceptions: usize,
    /// The conflicts left before they are given up, since placing an exception can be harder
    /// than finding a solution.
    patience: usize,
}

impl Hopes {
    pub(super) fn new(literals: Vec<Literal>, exceptions: usize, patience: usize) -> Self {
        Self { literals, exceptions, patience }
    }

    pub(super) fn literals(&self) -> &[Literal] {
        &self.literals
    }

    /// The decision level at which they hold, and nothing else has been guessed.
    pub(super) fn level(&self) -> u32 {
        u32::from(!self.literals.is_empty())
    }

    pub(super) fn note_conflict(&mut self) {
        self.patience = self.patience.saturating_sub(1);
    }

    pub(super) fn are_worn_out(&self) -> bool {
        self.patience == 0 && !self.literals.is_empty()
    }

    /// Drops the hopes that `clause` denies, and returns any that are facts as a result.
    pub(super) fn dash(&mut self, mut clause: Vec<Literal>) -> Vec<Literal> {
        clause.sort_unstable();
        self.literals.retain(|&hope| clause.binary_search(&!hope).is_err());
        self.exceptions = self.exceptions.saturating_sub(1);
        if self.exceptions == 0 { std::mem::take(&mut self.literals) } else { Vec::new() }
    }
}
