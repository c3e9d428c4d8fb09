//! Groups of literals whose values must match some row of a truth table.
//!
//! One table does the work of dozens of clauses, and a set of its rows is one number.

use super::trail::{Conflict, Literal, Reason, Trail};

/// The columns of every table.
pub(in crate::solvers::puzzle) const WIDTH: usize = 10;

/// A set of rows, a bit each.
type Rows = u128;

/// For each column, the rows that remain if it is false, if it holds, and if it is open.
type Columns = [[Rows; 3]; WIDTH];

const NO_TABLE: u32 = u32::MAX;

/// Rows that any number of tables may share.
#[derive(Clone, Copy, Debug)]
pub(in crate::solvers::puzzle) struct Relation(u32);

#[derive(Debug)]
struct Table {
    literals: [Literal; WIDTH],
    relation: Relation,
}

#[derive(Debug, Default)]
pub(super) struct Tables {
    relations: Vec<Columns>,
    tables: Vec<Table>,
    /// The tables that each variable is in, and then [`NO_TABLE`].
    memberships: Vec<[u32; 4]>,
}

impl Tables {
    pub(super) fn add_variable(&mut self) {
        self.memberships.push([NO_TABLE; 4]);
    }

    /// There may be up to 128 rows.
    pub(super) fn add_relation(&mut self, rows: &[[bool; WIDTH]]) -> Relation {
        let mut columns = [[0; 3]; WIDTH];
        for (index, row) in rows.iter().enumerate() {
            for (column, &value) in columns.iter_mut().zip(row) {
                column[usize::from(value)] |= 1 << index;
                column[2] |= 1 << index;
            }
        }
        self.relations.push(columns);
        Relation(self.relations.len() as u32 - 1)
    }

    /// A variable may be in up to four tables, and a constant in any number.
    pub(super) fn add(
        &mut self,
        relation: Relation,
        literals: [Literal; WIDTH],
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let id = self.tables.len() as u32;
        for literal in literals {
            let tables = &mut self.memberships[literal.variable()];
            *tables = [id, tables[0], tables[1], tables[2]];
        }
        self.tables.push(Table { literals, relation });
        self.enforce(id, trail)
    }

    /// Draws the consequences of `news` having become known.
    #[inline]
    pub(super) fn propagate(&self, news: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        for id in self.memberships[news.variable()].into_iter().take_while(|&id| id != NO_TABLE) {
            if trail.origin(news).reason != Reason::Table(id) {
                self.enforce(id, trail)?;
            }
        }
        Ok(())
    }

    fn parts(&self, id: u32) -> (&[Literal; WIDTH], &Columns) {
        let table = &self.tables[id as usize];
        (&table.literals, &self.relations[table.relation.0 as usize])
    }

    /// Settles each literal on which all the rows that are still possible agree.
    fn enforce(&self, id: u32, trail: &mut Trail) -> Result<(), Conflict> {
        let (literals, columns) = self.parts(id);
        let mut possible = Rows::MAX;
        let mut open: u32 = 0;
        for (column, (&literal, rows)) in literals.iter().zip(columns).enumerate() {
            // Arithmetic, because branches here could not be predicted.
            let may_hold = !trail.holds(!literal);
            let may_fail = !trail.holds(literal);
            possible &= rows[usize::from(may_hold) + usize::from(may_hold & may_fail)];
            open |= u32::from(may_hold & may_fail) << column;
        }
        if possible == 0 {
            return Err(Conflict(Literal::FALSE, Reason::Table(id)));
        }
        while open != 0 {
            let column = open.trailing_zeros() as usize;
            open &= open - 1;
            let [without, with, _] = columns[column];
            if possible & without == 0 {
                trail.assign(literals[column], Reason::Table(id));
            } else if possible & with == 0 {
                trail.assign(!literals[column], Reason::Table(id));
            }
        }
        Ok(())
    }

    /// False literals that force `effect`: as early ones as will do, and none that
    /// could be left out. Working this out only when asked keeps propagation cheap.
    pub(super) fn explain(&self, id: u32, effect: Literal, trail: &Trail) -> Vec<Literal> {
        let (literals, columns) = self.parts(id);
        let mut counterexamples = Rows::MAX;
        // Each known literal's moment, its false form, and the rows that agree with it.
        let mut facts: Vec<(u32, Literal, Rows)> = Vec::with_capacity(WIDTH);
        for (&literal, rows) in literals.iter().zip(columns).filter(|(l, _)| !trail.is_open(**l)) {
            let value = trail.holds(literal);
            if trail.origin(literal).level == 0 {
                counterexamples &= rows[usize::from(value)];
            } else if literal.variable() == effect.variable() {
                counterexamples &= rows[usize::from(!value)];
            } else {
                let cause = if value { !literal } else { literal };
                facts.push((trail.origin(literal).moment, cause, rows[usize::from(value)]));
            }
        }
        // What came after `effect` is dropped first, and always can be, since the rest forced it.
        facts.sort_unstable();
        let mut causes: Vec<Literal> = Vec::new();
        while let Some((_, cause, agreeing)) = facts.pop() {
            if facts.iter().fold(counterexamples, |rows, &(.., agreeing)| rows & agreeing) != 0 {
                counterexamples &= agreeing;
                causes.push(cause);
            }
        }
        causes
    }
}
