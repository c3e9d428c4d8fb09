//! Literals of which all but a few must hold.
//!
//! They are all assumed at once, as the first decision. When that fails, the hopes to blame are
//! dropped, and one of the exceptions is among them. Once every exception has been placed like
//! that, the hopes that are left are facts.

use super::literal::Literal;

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
