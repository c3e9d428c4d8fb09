//! The three kinds of constraint, behind the two things that the search asks of them.

use super::clauses::Clauses;
use super::literal::Literal;
use super::rings::Rings;
use super::tables::Tables;
use super::trail::{Conflict, Reason, Trail};

#[derive(Debug, Default)]
pub(super) struct Constraints {
    pub(super) clauses: Clauses,
    pub(super) tables: Tables,
    pub(super) rings: Rings,
}

impl Constraints {
    pub(super) fn add_variable(&mut self) {
        self.clauses.add_variable();
        self.tables.add_variable();
        self.rings.add_variable();
    }

    /// Draws the consequences of `news` having become known.
    #[inline]
    pub(super) fn propagate(&mut self, news: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        self.tables.propagate(news, trail)?;
        self.clauses.propagate(news, trail)?;
        self.rings.propagate(news, trail)
    }

    /// The false literals that make `effect` hold for `reason`.
    pub(super) fn causes(
        &mut self,
        effect: Literal,
        reason: Reason,
        trail: &Trail,
    ) -> Vec<Literal> {
        match reason {
            Reason::None => Vec::new(),
            Reason::Partner(cause) => vec![cause],
            Reason::Clause(id) => self.clauses.explain(id).to_vec(),
            Reason::Table(id) => self.tables.explain(id, effect, trail),
            Reason::Ring(causes) => causes.to_vec(),
        }
    }
}
