//! From a conflict to a clause that would have prevented it.

use std::cmp::Reverse;

use super::Constraints;
use super::guesses::Agenda;
use super::trail::{Assignment, Literal, Reason, Trail, Variable};

/// How far back to look for proof that a literal is needless. It bounds the call stack.
const MAX_DEPTH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Involvement {
    Unseen,
    /// In the clause, or a consequence of what is.
    Covered,
    Uncovered,
}

/// Notes on the variables, kept between conflicts only to spare clearing them all.
#[derive(Debug, Default)]
pub(super) struct Analysis {
    marks: Vec<Involvement>,
    marked: Vec<Variable>,
    /// The decision levels in the clause, in order.
    levels: Vec<u32>,
}

impl Analysis {
    pub(super) fn add_variable(&mut self) {
        self.marks.push(Involvement::Unseen);
    }

    /// A clause whose literals are all false, highest level first. Only the first is of the present
    /// level, as one of `broken` must be.
    pub(super) fn learn(
        &mut self,
        broken: Vec<Literal>,
        trail: &Trail,
        constraints: &mut Constraints,
        agenda: &mut Agenda,
    ) -> Vec<Literal> {
        let mut clause = self.trace(broken, trail, constraints);
        agenda.put_first(self.marked.iter().copied());

        clause.sort_unstable_by_key(|&literal| Reverse(trail.origin(literal).level));
        self.levels = clause.iter().rev().map(|&literal| trail.origin(literal).level).collect();
        clause.retain(|&literal| {
            trail.origin(literal).level == trail.level()
                || !self.is_needless(literal, 0, trail, constraints)
        });
        self.clear_marks();
        clause
    }

    /// A clause that denies the decided literals which have made all of `broken` false.
    pub(super) fn blame_decisions(
        &mut self,
        mut broken: Vec<Literal>,
        trail: &Trail,
        constraints: &mut Constraints,
    ) -> Vec<Literal> {
        let mut clause = Vec::new();
        while let Some(cause) = broken.pop() {
            let Assignment { level, reason, .. } = *trail.origin(cause);
            if level > 0 && self.marks[cause.variable()] == Involvement::Unseen {
                self.mark(cause, Involvement::Covered);
                broken.extend(constraints.causes(!cause, reason, trail));
                clause.extend((reason == Reason::None).then_some(cause));
            }
        }
        self.clear_marks();
        clause
    }

    /// Replaces effects by their causes until one literal of the present level is left to blame.
    fn trace(
        &mut self,
        mut causes: Vec<Literal>,
        trail: &Trail,
        constraints: &mut Constraints,
    ) -> Vec<Literal> {
        let mut clause: Vec<Literal> = Vec::new();
        let mut suspects: usize = 0;
        for &effect in trail.literals().iter().rev() {
            for cause in causes.drain(..) {
                let level = trail.origin(cause).level;
                if level > 0 && self.marks[cause.variable()] == Involvement::Unseen {
                    self.mark(cause, Involvement::Covered);
                    if level == trail.level() { suspects += 1 } else { clause.push(cause) }
                }
            }
            if self.marks[effect.variable()] == Involvement::Covered
                && trail.origin(effect).level == trail.level()
            {
                if suspects == 1 {
                    clause.push(!effect);
                    break;
                }
                suspects -= 1;
                causes = constraints.causes(effect, trail.origin(effect).reason, trail);
            }
        }
        clause
    }

    /// Whether `literal` is false just because the rest of the clause is.
    fn is_needless(
        &mut self,
        literal: Literal,
        depth: usize,
        trail: &Trail,
        constraints: &mut Constraints,
    ) -> bool {
        let Assignment { level, reason, .. } = *trail.origin(literal);
        if reason == Reason::None
            || depth == MAX_DEPTH
            || self.levels.binary_search(&level).is_err()
        {
            return false;
        }
        constraints.causes(!literal, reason, trail).into_iter().all(|cause| {
            if self.marks[cause.variable()] == Involvement::Unseen {
                let covered = trail.origin(cause).level == 0
                    || self.is_needless(cause, depth + 1, trail, constraints);
                self.mark(
                    cause,
                    if covered { Involvement::Covered } else { Involvement::Uncovered },
                );
            }
            self.marks[cause.variable()] == Involvement::Covered
        })
    }

    fn mark(&mut self, literal: Literal, mark: Involvement) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal.variable());
    }

    fn clear_marks(&mut self) {
        for variable in self.marked.drain(..) {
            self.marks[variable] = Involvement::Unseen;
        }
    }
}
