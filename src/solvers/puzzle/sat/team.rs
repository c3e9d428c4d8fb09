//! What solvers share when each has been given the same problem, on a thread of its own.
//!
//! They sweep different parts, and pass on their clauses and their latest values. So each goes
//! quickly through a part that another has worked out. A lone solver is a team of one.
//!
//! Every member still states the whole problem and draws all of its consequences, which limits the
//! gain. Giving each only a strip of the board would avoid that, but a choice in one strip can
//! depend on cells far inside another, so the strips often could not be joined.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::trail::{Literal, Variable};

/// The most literals that sending one clause may copy, so a large team shares only short ones.
const MOST_LITERALS_SENT: usize = 256;
/// A member with this many clauses waiting is sent no more.
const INBOX_CLAUSES: usize = 1000;

type Inbox = VecDeque<Vec<Literal>>;

#[derive(Debug)]
pub(in crate::solvers::puzzle) struct Team {
    inboxes: Vec<Mutex<Inbox>>,
    values: OnceLock<LatestValues>,
}

impl Team {
    pub(in crate::solvers::puzzle) fn new(size: usize) -> Self {
        Self { inboxes: (0..size).map(|_| Mutex::default()).collect(), values: OnceLock::new() }
    }

    /// Members are numbered from 0. `None` if the team is not that large.
    pub(in crate::solvers::puzzle) fn member(&self, number: usize) -> Option<Member<'_>> {
        (number < self.size()).then_some(Member { team: self, number })
    }

    pub(in crate::solvers::puzzle) fn size(&self) -> usize {
        self.inboxes.len()
    }

    fn inbox(&self, number: usize) -> MutexGuard<'_, Inbox> {
        self.inboxes[number].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One solver's place in a team.
#[derive(Clone, Copy, Debug)]
pub(in crate::solvers::puzzle) struct Member<'a> {
    team: &'a Team,
    number: usize,
}

impl<'a> Member<'a> {
    /// The variable at each place in this member's sweep of `count`. Members set out in pairs,
    /// back to back, so that neither can catch up with the other and repeat its work.
    pub(super) fn sweep(self, count: usize) -> impl Fn(usize) -> Variable {
        let start = count / self.team.size().div_ceil(2) * (self.number / 2);
        let forwards = self.number.is_multiple_of(2);
        move |place| {
            let variable = start + if forwards { place } else { count - 1 - place };
            variable.checked_sub(count).unwrap_or(variable)
        }
    }

    pub(super) fn send(self, clause: &[Literal]) {
        if clause.len() * (self.team.size() - 1) > MOST_LITERALS_SENT {
            return;
        }
        for other in (0..self.team.size()).filter(|&other| other != self.number) {
            let mut inbox = self.team.inbox(other);
            if inbox.len() < INBOX_CLAUSES {
                inbox.push_back(clause.to_vec());
            }
        }
    }

    pub(super) fn receive(self) -> Option<Vec<Literal>> {
        self.team.inbox(self.number).pop_front()
    }

    /// The team's values of the problem's `count` variables, which begin as false.
    pub(super) fn values(self, count: usize) -> &'a LatestValues {
        let all_false = || LatestValues((0..count).map(|_| AtomicBool::new(false)).collect());
        self.team.values.get_or_init(all_false)
    }
}

/// The value that each variable last had. That is the guess for it, so that going back does not
/// lose what was solved elsewhere.
#[derive(Debug)]
pub(super) struct LatestValues(Vec<AtomicBool>);

impl LatestValues {
    #[inline]
    pub(super) fn note(&self, literal: Literal) {
        let variable = literal.variable();
        // Writing what is there already would take the memory from other threads' caches.
        if self.guess(variable) != literal {
            self.0[variable].store(literal == Literal::positive(variable), Relaxed);
        }
    }

    #[inline]
    pub(super) fn guess(&self, variable: Variable) -> Literal {
        let literal = Literal::positive(variable);
        if self.0[variable].load(Relaxed) { literal } else { !literal }
    }
}
