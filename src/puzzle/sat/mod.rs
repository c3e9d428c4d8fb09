//! A small satisfiability solver. It knows nothing of snakes.
//!
//! It guesses a variable and draws the consequences. When they conflict, it learns a clause that
//! rules out the cause, and goes back to where that clause first matters.

mod agenda;
mod analysis;
mod clauses;
mod constraints;
mod literal;
mod rings;
mod tables;
#[cfg(test)]
mod tests;
mod trail;

use self::agenda::Agenda;
use self::analysis::Analysis;
use self::clauses::Tenure;
use self::constraints::Constraints;
pub(super) use self::literal::Literal;
pub(super) use self::tables::{Relation, WIDTH};
use self::trail::{Conflict, Reason, Trail};

/// The conflicts before the first restart. Restarts are rare, since each redoes a whole board.
const FIRST_RUN: u32 = 3000;
/// How much longer each run is than the last, so that some run is long enough to finish.
const RUN_GROWTH: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Satisfied,
    Contradictory,
    Undecided,
}

/// What to guess for a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Guess {
    /// The value that it last had, so that going back does not lose what was solved elsewhere.
    AsBefore,
    AlwaysFalse,
}

#[derive(Debug)]
pub(super) struct Solver {
    trail: Trail,
    constraints: Constraints,
    agenda: Agenda,
    analysis: Analysis,
    /// For each variable, how to guess it and the literal to guess next.
    guesses: Vec<(Guess, Literal)>,
    contradictory: bool,
    conflicts_in_run: u32,
    run_length: u32,
    most_learned_bytes: usize,
}

/// Stating the problem.
impl Solver {
    pub(super) fn new() -> Self {
        let mut solver = Self {
            trail: Trail::default(),
            constraints: Constraints::default(),
            agenda: Agenda::new(),
            analysis: Analysis::default(),
            guesses: Vec::new(),
            contradictory: false,
            conflicts_in_run: 0,
            run_length: FIRST_RUN,
            most_learned_bytes: usize::MAX,
        };
        solver.add_variable(Guess::AsBefore, 0.0);
        solver.add_clause(&[Literal::TRUE]);
        solver
    }

    /// Variables are first guessed in order of `urgency`, which is from 0 to 1.
    pub(super) fn add_variable(&mut self, guess: Guess, urgency: f64) -> Literal {
        let literal = Literal::positive(self.trail.add_variable());
        self.constraints.add_variable();
        self.agenda.add_variable(urgency);
        self.analysis.add_variable();
        self.guesses.push((guess, !literal));
        literal
    }

    /// At least one of `literals` must hold. This may also be said in the middle of a search.
    pub(super) fn add_clause(&mut self, literals: &[Literal]) {
        self.rewind(0);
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
}

/// Solving it.
impl Solver {
    /// Goes on for up to `steps` steps, each of which is one literal or one conflict.
    pub(super) fn search(&mut self, steps: usize) -> Status {
        for _ in 0..steps {
            if self.contradictory {
                return Status::Contradictory;
            }
            if let Some(news) = self.trail.next_news() {
                if let Err(conflict) = self.constraints.propagate(news, &mut self.trail) {
                    self.learn(conflict);
                }
            } else if self.conflicts_in_run >= self.run_length || self.has_learned_too_much() {
                self.restart();
            } else if let Some(guess) = self.next_guess() {
                self.trail.decide(guess);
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

    fn next_guess(&mut self) -> Option<Literal> {
        std::iter::from_fn(|| self.agenda.pop())
            .map(|variable| self.guesses[variable].1)
            .find(|&literal| self.trail.is_open(literal))
    }

    fn learn(&mut self, conflict: Conflict) {
        if self.trail.level() == 0 {
            self.contradictory = true;
            return;
        }
        let clause =
            self.analysis.learn(conflict, &self.trail, &mut self.constraints, &mut self.agenda);
        self.rewind(clause.get(1).map_or(0, |&literal| self.trail.origin(literal).level));
        let reason = self.constraints.clauses.add(&clause, Tenure::Learned { idle: 0 });
        self.trail.assign(clause[0], reason);
        self.conflicts_in_run += 1;
    }

    /// Beyond this it restarts, and forgets what it has learned but for facts and clauses of two.
    pub(super) fn limit_learning(&mut self, bytes: usize) {
        self.most_learned_bytes = bytes;
    }

    fn has_learned_too_much(&self) -> bool {
        self.constraints.clauses.learned_bytes() > self.most_learned_bytes
    }

    fn restart(&mut self) {
        self.rewind(0);
        if self.has_learned_too_much() {
            self.constraints.clauses.give_up_learned();
        }
        self.constraints.clauses.tidy(&self.trail);
        self.conflicts_in_run = 0;
        self.run_length = self.run_length.saturating_add(RUN_GROWTH);
    }

    fn rewind(&mut self, level: u32) {
        self.trail.rewind(level, |literal| {
            if let (Guess::AsBefore, next) = &mut self.guesses[literal.variable()] {
                *next = literal;
            }
            self.agenda.restore(literal.variable());
        });
    }
}
