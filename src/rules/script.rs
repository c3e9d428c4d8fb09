//! Turns, and how a list of them becomes steps.

use std::fmt;

use super::{Blocker, Direction, Event, Game, RuleError, Ruleset};

/// The most warnings that are kept for a script. The rest are only counted.
const WARNINGS_KEPT: usize = 10;

/// A direction and how many steps to try in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The way to go.
    pub direction: Direction,
    /// How many steps to try. Under fill rules any count but 0 slides until the snake is stopped.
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
    fn attempts(self, ruleset: &Ruleset) -> u32 {
        if ruleset.slides() && self.count > 0 { u32::MAX } else { self.count }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.direction.letter(), self.count)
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
    pub(crate) moved: u32,
    pub(crate) end: TurnEnd,
    pub(crate) warning: Option<ScriptWarning>,
}

/// A legal turn that its author probably did not mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScriptWarning {
    HitWall { moved: u32 },
    Reversed,
}

/// What a script's author should be told.
#[derive(Clone, Debug, Default)]
pub(crate) struct ScriptWarnings {
    /// The first few, each with its turn's index.
    pub(crate) first: Vec<(usize, ScriptWarning)>,
    /// How many more there were.
    pub(crate) more: usize,
}

/// As [`Game::play`], with what the author of `turns` should be told.
pub(crate) fn play_with_warnings(
    game: &mut Game,
    turns: &[Turn],
) -> Result<ScriptWarnings, RuleError> {
    let mut warnings = ScriptWarnings::default();
    let mut turn = 0;
    game.play_reporting(turns, |report| {
        match report.warning {
            Some(warning) if warnings.first.len() < WARNINGS_KEPT => {
                warnings.first.push((turn, warning))
            }
            Some(_) => warnings.more += 1,
            None => (),
        }
        turn += 1;
    })?;
    Ok(warnings)
}

impl Game {
    /// Plays turns until they run out or the game ends. The game is left open for more.
    ///
    /// # Errors
    /// If the first turn does not lead in from the gate, or the run passes 100 million steps.
    pub fn play(&mut self, turns: &[Turn]) -> Result<(), RuleError> {
        self.play_reporting(turns, |_| ())
    }

    /// As [`Self::play`], with a report of each turn that is played.
    pub(crate) fn play_reporting(
        &mut self,
        turns: &[Turn],
        mut on_report: impl FnMut(TurnReport),
    ) -> Result<(), RuleError> {
        for (index, &turn) in turns.iter().enumerate() {
            if self.outcome().is_some() || self.head().is_none() {
                break;
            }
            if turn.count > 0
                && let Some(inward) = self.only_way_in().filter(|&way| way != turn.direction)
            {
                return Err(RuleError::FirstTurnNotInward { turn: index, inward });
            }
            let reverses = self.reverses(turn.direction);
            let (moved, end) =
                self.play_turn(turn).ok_or(RuleError::TooManySteps { turn: index })?;
            let warning = match end {
                TurnEnd::Collided(Blocker::Body) if reverses => Some(ScriptWarning::Reversed),
                // A slide is meant to end at a wall.
                TurnEnd::Blocked(Blocker::Wall) if !self.ruleset().slides() => {
                    Some(ScriptWarning::HitWall { moved })
                }
                _ => None,
            };
            on_report(TurnReport { moved, end, warning });
        }
        Ok(())
    }

    /// The steps made, and why there were no more. `None` if the step limit cut the turn short.
    fn play_turn(&mut self, turn: Turn) -> Option<(u32, TurnEnd)> {
        let attempts = turn.attempts(self.ruleset());
        let mut moved: u32 = 0;
        while moved < attempts && self.outcome().is_none() {
            let end = match self.step(turn.direction) {
                Event::Moved | Event::Ate => {
                    moved += 1 + self.repeat_step(attempts - moved - 1);
                    continue;
                }
                Event::Blocked(blocker) => TurnEnd::Blocked(blocker),
                Event::Collided(blocker) => TurnEnd::Collided(blocker),
                Event::Ignored if self.outcome().is_some() => return None,
                Event::Ignored => TurnEnd::Done,
            };
            return Some((moved, end));
        }
        Some((moved, TurnEnd::Done))
    }

    /// The direction that the next step must take, while the head is still in the gate.
    /// Fill rules set no such demand, since there a blocked direction is simply not a move.
    pub(crate) fn only_way_in(&self) -> Option<Direction> {
        if self.steps() == 0 && !self.ruleset().slides() { self.level().inward() } else { None }
    }
}
