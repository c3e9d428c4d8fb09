//! A small satisfiability solver. It knows nothing of snakes.
//!
//! It guesses a variable and draws the consequences. When they conflict, it learns a clause that
//! rules out the cause, and goes back towards where that clause first matters.
//!
//! A large board has few conflicts for its size, so the main cost is redoing what a conflict has
//! undone. So a conflict undoes little, and [guesses] sweep the board in laps.

mod analysis;
mod clauses;
mod guesses;
mod rings;
mod tables;
mod team;
#[cfg(test)]
mod tests;
mod trail;

use std::cmp::Reverse;

use self::analysis::Analysis;
use self::clauses::{Clauses, Tenure};
use self::guesses::{Agenda, Hopes};
use self::rings::Rings;
use self::tables::Tables;
pub(super) use self::tables::{Relation, WIDTH};
pub(super) use self::team::{Member, Team};
pub(super) use self::trail::Literal;
use self::trail::{Conflict, Reason, Trail};

/// The conflicts before the first restart, at which idle clauses are forgotten.
const FIRST_RUN: usize = 3000;
/// How much longer each run is than the last, so that some run is long enough to finish.
const RUN_GROWTH: usize = 100;
/// Runs are longer in a large problem, where a clause lies idle until the sweep comes round again.
const VARIABLES_PER_EXTRA_CONFLICT: usize = 20;
/// The most literals that a conflict undoes needlessly. Those further back lie in other parts of
/// a large problem, and would only be worked out again.
const LONGEST_RETREAT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Satisfied,
    Contradictory,
    Undecided,
}

#[derive(Debug)]
pub(super) struct Solver<'a> {
    trail: Trail,
    constraints: Constraints,
    agenda: Agenda,
    analysis: Analysis,
    hopes: Hopes,
    member: Member<'a>,
    contradictory: bool,
    conflicts_in_run: usize,
    run_length: usize,
    longest_retreat: usize,
}

/// Stating the problem.
impl<'a> Solver<'a> {
    pub(super) fn new(member: Member<'a>) -> Self {
        let mut solver = Self {
            trail: Trail::default(),
            constraints: Constraints::default(),
            agenda: Agenda::default(),
            analysis: Analysis::default(),
            hopes: Hopes::default(),
            member,
            contradictory: false,
            conflicts_in_run: 0,
            run_length: FIRST_RUN,
            longest_retreat: LONGEST_RETREAT,
        };
        solver.add_variable();
        solver.add_clause(&[Literal::TRUE]);
        solver
    }

    /// Variables are swept in the order in which they are added, which is all before the search.
    pub(super) fn add_variable(&mut self) -> Literal {
        self.constraints.add_variable();
        self.analysis.add_variable();
        Literal::positive(self.trail.add_variable())
    }

    /// At least one of `literals` must hold. This may also be said in the middle of a search.
    pub(super) fn add_clause(&mut self, literals: &[Literal]) {
        self.trail.rewind(0);
        if literals.iter().any(|&literal| self.holds(literal)) {
            return;
        }
        let mut open: Vec<Literal> =
            literals.iter().copied().filter(|&literal| self.trail.is_open(literal)).collect();
        open.sort_unstable();
        open.dedup();
        match open[..] {
            [] => self.contradictory = true,
            [only] => self.trail.assign(only, Reason::None),
            _ => _ = self.constraints.clauses.add(&open, Tenure::Given),
        }
    }

    /// Adds a clause that the last solution broke, and sees to it first.
    pub(super) fn object(&mut self, clause: &[Literal]) {
        self.add_clause(clause);
        self.agenda.put_first(clause.iter().map(|literal| literal.variable()));
    }

    pub(super) fn add_relation(&mut self, rows: &[[bool; WIDTH]]) -> Relation {
        self.constraints.tables.add_relation(rows)
    }

    /// The values of `literals` must be a row of `relation`.
    pub(super) fn add_table(&mut self, relation: Relation, literals: [Literal; WIDTH]) {
        self.contradictory |=
            self.constraints.tables.add(relation, literals, &mut self.trail).is_err();
    }

    /// Going round `literals`, there must be one run that holds and one that does not.
    pub(super) fn add_ring(&mut self, literals: Vec<Literal>) {
        let negations: Vec<Literal> = literals.iter().map(|&literal| !literal).collect();
        self.add_clause(&literals);
        self.add_clause(&negations);
        self.constraints.rings.add(literals);
    }

    /// Tells the solver that no solution has more than `exceptions` of `literals` false. It will
    /// spend up to `patience` conflicts on finding out where those are.
    pub(super) fn hope(&mut self, literals: Vec<Literal>, exceptions: usize, patience: usize) {
        self.hopes = Hopes::new(literals, exceptions, patience);
    }

    /// So that small problems are searched as large ones are.
    #[cfg(test)]
    pub(super) fn limit_retreats(&mut self, literals: usize) {
        self.longest_retreat = literals;
    }
}

/// Solving it.
impl Solver<'_> {
    /// Goes on for up to `steps` steps, each of which is one literal or one conflict.
    pub(super) fn search(&mut self, steps: usize) -> Status {
        let values = self.member.values(self.trail.variable_count());
        for _ in 0..steps {
            if self.contradictory {
                return Status::Contradictory;
            }
            if let Some(news) = self.trail.next_news() {
                values.note(news);
                if let Err(Conflict(culprit, reason)) =
                    self.constraints.propagate(news, &mut self.trail)
                {
                    let mut broken = self.constraints.causes(culprit, reason, &self.trail);
                    broken.push(culprit);
                    self.learn(broken);
                }
            } else if self.is_restart_due() {
                self.restart();
            } else if self.trail.level() < self.hopes.level() {
                self.assume_hopes();
            } else if let Some(clause) = self.member.receive() {
                self.adopt(clause);
            } else if let Some(variable) = self.agenda.next(&self.trail, self.member) {
                self.trail.decide(&[values.guess(variable)]);
            } else {
                return Status::Satisfied;
            }
        }
        Status::Undecided
    }

    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.trail.holds(literal)
    }

    /// The share of the variables whose values are proved.
    pub(super) fn settled(&self) -> f32 {
        self.trail.settled()
    }

    /// Learns from a clause that must hold, and whose literals are all false.
    fn learn(&mut self, broken: Vec<Literal>) {
        let levels = broken.iter().map(|&literal| self.trail.origin(literal).level);
        let to_blame = levels.max().unwrap_or(0);
        if to_blame <= self.hopes.level() {
            return self.dash_hopes(broken);
        }
        self.trail.rewind(to_blame);
        let clause =
            self.analysis.learn(broken, &self.trail, &mut self.constraints, &mut self.agenda);
        let matters_at = clause.get(1).map_or(0, |&literal| self.trail.origin(literal).level);
        let nearby = self.trail.level_within(self.longest_retreat).min(to_blame - 1);
        self.trail.rewind(matters_at.max(nearby).max(self.hopes.level()));
        self.keep(&clause);
        self.member.send(&clause);
        self.conflicts_in_run += 1;
        self.hopes.note_conflict();
    }

    /// Takes in a clause that another member has learned.
    fn adopt(&mut self, mut clause: Vec<Literal>) {
        let false_since = |literal: Literal| {
            if self.holds(!literal) { self.trail.origin(literal).level } else { u32::MAX }
        };
        clause.sort_by_key(|&literal| Reverse(false_since(literal)));
        if clause.iter().all(|&literal| self.holds(!literal)) {
            self.learn(clause);
        } else {
            self.keep(&clause);
        }
    }

    /// Stores a learned clause whose false literals come last, with the highest level first.
    fn keep(&mut self, clause: &[Literal]) {
        let reason = self.constraints.clauses.add(clause, Tenure::Learned { idle: 0 });
        match *clause {
            [only] if self.trail.is_open(only) => self.trail.assign_at(0, only, reason),
            [first, second, ..] if self.trail.is_open(first) && self.holds(!second) => {
                self.trail.assign_at(self.trail.origin(second).level, first, reason);
            }
            _ => (),
        }
    }

    fn assume_hopes(&mut self) {
        match self.hopes.literals().iter().find(|&&hope| self.holds(!hope)) {
            Some(&hope) => self.drop_hopes(vec![!hope]),
            None => self.trail.decide(self.hopes.literals()),
        }
    }

    /// A clause is broken, and not by any guess. If no hope is to blame, there is no solution.
    fn dash_hopes(&mut self, broken: Vec<Literal>) {
        let clause = self.analysis.blame_decisions(broken, &self.trail, &mut self.constraints);
        self.member.send(&clause);
        self.drop_hopes(clause);
    }

    /// Drops the hopes of which `clause` denies at least one.
    fn drop_hopes(&mut self, clause: Vec<Literal>) {
        self.add_clause(&clause);
        for fact in self.hopes.dash(clause) {
            self.add_clause(&[fact]);
        }
    }

    fn is_restart_due(&self) -> bool {
        let extra = self.trail.variable_count() / VARIABLES_PER_EXTRA_CONFLICT;
        self.conflicts_in_run >= self.run_length + extra || self.hopes.are_worn_out()
    }

    fn restart(&mut self) {
        // Going back can leave facts with consequences to draw, and tidying must wait for those.
        if self.trail.level() > 0 {
            return self.trail.rewind(0);
        }
        if self.hopes.are_worn_out() {
            self.hopes = Hopes::default();
        }
        self.constraints.clauses.tidy(&self.trail);
        self.conflicts_in_run = 0;
        self.run_length += RUN_GROWTH;
    }
}

/// The three kinds of constraint, behind the two things that the search asks of them.
#[derive(Debug, Default)]
struct Constraints {
    clauses: Clauses,
    tables: Tables,
    rings: Rings,
}

impl Constraints {
    fn add_variable(&mut self) {
        self.clauses.add_variable();
        self.tables.add_variable();
        self.rings.add_variable();
    }

    /// Draws the consequences of `news` having become known.
    #[inline]
    fn propagate(&mut self, news: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        self.tables.propagate(news, trail)?;
        self.clauses.propagate(news, trail)?;
        self.rings.propagate(news, trail)
    }

    /// The false literals that make `effect` hold for `reason`.
    fn causes(&mut self, effect: Literal, reason: Reason, trail: &Trail) -> Vec<Literal> {
        match reason {
            Reason::None => Vec::new(),
            Reason::Partner(cause) => vec![cause],
            Reason::Clause(id) => self.clauses.explain(id).to_vec(),
            Reason::Table(id) => self.tables.explain(id, effect, trail),
            Reason::Ring(causes) => causes.to_vec(),
        }
    }
}
