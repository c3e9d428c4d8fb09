//! Variables, and statements about them.

use std::ops::Not;

/// A yes-or-no unknown, numbered from 0.
pub(super) type Variable = usize;

/// A variable or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::solvers::puzzle) struct Literal(u32);

impl Literal {
    /// Variable 0 always holds, so that a formula can name what is impossible like anything else.
    pub(in crate::solvers::puzzle) const TRUE: Self = Self(0);
    pub(in crate::solvers::puzzle) const FALSE: Self = Self(1);

    pub(super) fn positive(variable: Variable) -> Self {
        Self(variable as u32 * 2)
    }

    pub(super) fn variable(self) -> Variable {
        self.index() / 2
    }

    /// Its place in a table with an entry for each literal.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
