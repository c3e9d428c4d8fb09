//! Turns and scripts, and what became of a turn in the words that lists and messages use.

use std::fmt;

use super::{Blocker, Direction, Ruleset};

/// A direction and how many steps to try in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The way to go.
    pub direction: Direction,
    /// How many steps to try, or in a match or a trip for how many ticks. Under fill rules any count but 0 slides until the snake is stopped.
    pub count: u32,
}

impl Turn {
    /// A turn of `count` steps.
    pub const fn new(direction: Direction, count: u32) -> Self {
        Self { direction, count }
    }

    /// A move under fill rules.
    pub const fn slide(direction: Direction) -> Self {
        Self::new(direction, 1)
    }

    /// The most steps that the turn tries under a set of rules.
    pub(super) fn attempts(self, ruleset: &Ruleset) -> u32 {
        if ruleset.slides() && self.count > 0 { u32::MAX } else { self.count }
    }

    /// As it is written: `R 6`, or `R` for a slide.
    pub(crate) fn spelled(self, rules: &Ruleset) -> String {
        if rules.slides() { self.direction.letter().to_string() } else { self.to_string() }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.direction.letter(), self.count)
    }
}

/// What one seat does in a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Script {
    /// Its turns, in order.
    pub turns: Vec<Turn>,
    /// Whether it forfeits a match when its turns run out. Otherwise that stops the game.
    pub forfeits: bool,
}

impl From<Vec<Turn>> for Script {
    fn from(turns: Vec<Turn>) -> Self {
        Self { turns, forfeits: false }
    }
}

impl Script {
    /// Whether it tries no step, and does not forfeit either.
    pub(crate) fn is_idle(&self) -> bool {
        !self.forfeits && self.turns.iter().all(|turn| turn.count == 0)
    }

    /// Adds one try at a step.
    pub(crate) fn push_step(&mut self, direction: Direction) {
        match self.turns.last_mut() {
            Some(turn) if turn.direction == direction => turn.count = turn.count.saturating_add(1),
            _ => self.turns.push(Turn::new(direction, 1)),
        }
    }
}

/// Why a turn was over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnEnd {
    /// Its count was used up, or the game ended on one of its moves.
    Done,
    Blocked(Blocker),
    Collided(Blocker),
}

/// What became of a turn that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnReport {
    /// The steps that it made, or in a match the ticks that it took.
    pub(crate) moved: u32,
    pub(crate) end: TurnEnd,
}
