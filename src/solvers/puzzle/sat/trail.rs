//! Literals, and those that are assumed or follow, in the order in which they became known.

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

/// Why a literal holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// It was decided, or is given.
    None,
    /// The other half of a clause of two is false.
    Partner(Literal),
    /// It is the first literal of the clause with this number, and the rest are false.
    Clause(u32),
    /// The table with this number left no choice.
    Table(u32),
    /// A ring needs it, unless one of these false literals holds.
    Ring([Literal; 3]),
}

/// A literal that is false, and the reason why it must hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conflict(pub(super) Literal, pub(super) Reason);

/// How a variable became known.
#[derive(Clone, Copy, Debug)]
pub(super) struct Assignment {
    /// How many of the decisions it may depend on. What is known at level 0 is known for good.
    pub(super) level: u32,
    /// Its place on the trail.
    pub(super) moment: u32,
    pub(super) reason: Reason,
}

#[derive(Debug, Default)]
pub(super) struct Trail {
    /// For each literal, whether it is known to hold.
    truths: Vec<bool>,
    origins: Vec<Assignment>,
    literals: Vec<Literal>,
    /// Where each decision lies in `literals`.
    decisions: Vec<usize>,
    /// How many of `literals` have had their consequences drawn.
    propagated: usize,
    /// The literals that stand after decisions on which they do not depend, in order.
    latecomers: Vec<Literal>,
}

impl Trail {
    pub(super) fn add_variable(&mut self) -> Variable {
        self.truths.extend([false; 2]);
        self.origins.push(Assignment { level: 0, moment: 0, reason: Reason::None });
        self.origins.len() - 1
    }

    #[inline]
    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.truths[literal.index()]
    }

    pub(super) fn is_open(&self, literal: Literal) -> bool {
        !self.holds(literal) && !self.holds(!literal)
    }

    /// Meaningful only while `literal` is not open.
    #[inline]
    pub(super) fn origin(&self, literal: Literal) -> &Assignment {
        &self.origins[literal.variable()]
    }

    pub(super) fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    pub(super) fn variable_count(&self) -> usize {
        self.origins.len()
    }

    pub(super) fn literals(&self) -> &[Literal] {
        &self.literals
    }

    /// The share of the variables that are known for good.
    pub(super) fn settled(&self) -> f32 {
        let count = self.decisions.first().copied().unwrap_or(self.literals.len());
        count as f32 / self.origins.len() as f32
    }

    /// Assumes all of `literals`, as one decision. None may be false.
    pub(super) fn decide(&mut self, literals: &[Literal]) {
        self.decisions.push(self.literals.len());
        for &literal in literals {
            if !self.holds(literal) {
                self.assign(literal, Reason::None);
            }
        }
    }

    /// Makes an open literal hold for as long as the first `level` decisions do.
    pub(super) fn assign_at(&mut self, level: u32, literal: Literal, reason: Reason) {
        self.assign(literal, reason);
        if level < self.level() {
            self.origins[literal.variable()].level = level;
            self.latecomers.push(literal);
        }
    }

    /// Makes an open literal hold.
    #[inline]
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        let level = self.level();
        let moment = self.literals.len() as u32;
        self.truths[literal.index()] = true;
        self.origins[literal.variable()] = Assignment { level, moment, reason };
        self.literals.push(literal);
    }

    #[inline]
    pub(super) fn imply(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.holds(!literal) {
            return Err(Conflict(literal, reason));
        }
        if !self.holds(literal) {
            self.assign(literal, reason);
        }
        Ok(())
    }

    /// The next literal whose consequences have yet to be drawn.
    pub(super) fn next_news(&mut self) -> Option<Literal> {
        let literal = *self.literals.get(self.propagated)?;
        self.propagated += 1;
        Some(literal)
    }

    /// The lowest level that can be gone back to by undoing at most `literals`.
    pub(super) fn level_within(&self, literals: usize) -> u32 {
        let earliest = self.literals.len().saturating_sub(literals);
        self.decisions.partition_point(|&moment| moment < earliest) as u32
    }

    /// Keeps the first `level` decisions, and the latecomers that depend on no other.
    pub(super) fn rewind(&mut self, level: u32) {
        let Some(&kept) = self.decisions.get(level as usize) else { return };
        for literal in self.literals.drain(kept..) {
            self.truths[literal.index()] = false;
        }
        self.decisions.truncate(level as usize);
        self.propagated = kept;
        let in_place = self
            .latecomers
            .partition_point(|&literal| (self.origin(literal).moment as usize) < kept);
        for literal in self.latecomers.split_off(in_place) {
            let origin = *self.origin(literal);
            if origin.level <= level {
                self.assign_at(origin.level, literal, origin.reason);
            }
        }
    }
}
