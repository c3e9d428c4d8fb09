//! Clauses, each of which needs one of its literals to hold.
//!
//! A clause is looked at only when one of its first two literals turns false.

use std::ops::Range;

use super::trail::{Conflict, Literal, Reason, Trail};

/// Stands for the number of a clause of two, which lives in its watches alone.
const PAIR: u32 = u32::MAX;

/// How many tidyings a learned clause survives without being of use.
const IDLE_LIMIT: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tenure {
    Given,
    Learned { idle: u8 },
}

#[derive(Clone, Copy, Debug)]
struct Header {
    start: u32,
    end: u32,
    tenure: Tenure,
}

impl Header {
    fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug)]
struct Watcher {
    clause: u32,
    /// Another of the clause's literals. While it holds, the clause need not be fetched.
    witness: Literal,
}

#[derive(Debug, Default)]
pub(super) struct Clauses {
    headers: Vec<Header>,
    literals: Vec<Literal>,
    /// For each literal, the clauses that have it among their first two.
    watches: Vec<Vec<Watcher>>,
}

impl Clauses {
    pub(super) fn add_variable(&mut self) {
        self.watches.extend([Vec::new(), Vec::new()]);
    }

    /// Stores a clause of two or more literals, and returns it as a reason for the first.
    pub(super) fn add(&mut self, clause: &[Literal], tenure: Tenure) -> Reason {
        let [first, second, ref rest @ ..] = *clause else { return Reason::None };
        let id = if rest.is_empty() { PAIR } else { self.headers.len() as u32 };
        self.watches[first.index()].push(Watcher { clause: id, witness: second });
        self.watches[second.index()].push(Watcher { clause: id, witness: first });
        if id == PAIR {
            return Reason::Partner(second);
        }
        let start = self.literals.len() as u32;
        self.literals.extend_from_slice(clause);
        self.headers.push(Header { start, end: self.literals.len() as u32, tenure });
        Reason::Clause(id)
    }

    /// The false literals that force a clause's first. Asking counts as using the clause.
    pub(super) fn explain(&mut self, id: u32) -> &[Literal] {
        let header = &mut self.headers[id as usize];
        if let Tenure::Learned { idle } = &mut header.tenure {
            *idle = 0;
        }
        &self.literals[header.span()][1..]
    }

    /// Draws the consequences of `news` having become known.
    #[inline]
    pub(super) fn propagate(&mut self, news: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        let falsified = !news;
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        let mut outcome = Ok(());
        watches.retain_mut(|watch| {
            if trail.holds(watch.witness) || outcome.is_err() {
                return true;
            }
            if watch.clause == PAIR {
                outcome = trail.imply(watch.witness, Reason::Partner(falsified));
                return true;
            }
            let moved = self.move_watch(watch, falsified, trail);
            if !moved {
                outcome = trail.imply(watch.witness, Reason::Clause(watch.clause));
            }
            !moved
        });
        self.watches[falsified.index()] = watches;
        outcome
    }

    /// Hands `watch` to a literal that is not false, if there is a need and there is one. Either
    /// way its witness becomes the clause's first literal, which is then not `falsified`.
    #[inline]
    fn move_watch(&mut self, watch: &mut Watcher, falsified: Literal, trail: &Trail) -> bool {
        let clause = &mut self.literals[self.headers[watch.clause as usize].span()];
        if clause[0] == falsified {
            clause.swap(0, 1);
        }
        watch.witness = clause[0];
        if !trail.holds(clause[0])
            && let Some(spare) = clause[2..].iter().position(|&other| !trail.holds(!other))
        {
            clause.swap(1, 2 + spare);
            self.watches[clause[1].index()].push(*watch);
            return true;
        }
        false
    }

    /// Drops what is settled for good, and learned clauses that lie idle. The clauses get new
    /// numbers, so no decision may be in force, and no consequence waiting to be drawn.
    pub(super) fn tidy(&mut self, trail: &Trail) {
        let literals = std::mem::take(&mut self.literals);
        for watches in &mut self.watches {
            watches.retain(|watch| watch.clause == PAIR);
        }
        let mut open: Vec<Literal> = Vec::new();
        for header in std::mem::take(&mut self.headers) {
            let tenure = match header.tenure {
                Tenure::Given => Tenure::Given,
                Tenure::Learned { idle: IDLE_LIMIT } => continue,
                Tenure::Learned { idle } => Tenure::Learned { idle: idle + 1 },
            };
            let clause = &literals[header.span()];
            if !clause.iter().any(|&literal| trail.holds(literal)) {
                open.clear();
                open.extend(clause.iter().filter(|&&literal| trail.is_open(literal)));
                self.add(&open, tenure);
            }
        }
    }
}
