//! The one validation, behind every reader, `check` and the editor.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Cell, Entry, FOODS, LENGTHS, Level, RuleError, TICKS_MS, Terrain};

/// Something wrong with a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    /// It cannot be played.
    Invalid(RuleError),
    /// It can be played, but not all of it. `mask` marks the lost cells, in row order.
    Unreachable { first: Cell, count: usize, mask: Vec<bool> },
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(error) => error.fmt(f),
            Self::Unreachable { first, count: 1, .. } => {
                write!(f, "the floor at {first} cannot be reached")
            }
            Self::Unreachable { first, count, .. } => {
                write!(f, "{count} floor cells cannot be reached, the first at {first}")
            }
        }
    }
}

impl Level {
    /// Whether a game can start.
    pub(crate) fn validate(&self) -> Result<(), RuleError> {
        within("tick", self.tick_ms, TICKS_MS)?;
        within("length", self.classic.length, LENGTHS)?;
        within("food", self.classic.food, FOODS)?;
        match self.entry {
            Entry::Gate(gate) => {
                self.field.inward(gate)?;
                match self.first_floor() {
                    _ if self.field.is_floor(gate) => Err(RuleError::GateOffWall(gate)),
                    Some(inside) if !self.field.is_floor(inside) => {
                        Err(RuleError::EntryBlocked(inside))
                    }
                    Some(_) => Ok(()),
                    None => Err(RuleError::GateOffWall(gate)),
                }
            }
            _ if !self.field.terrain().contains(&Terrain::Floor) => Err(RuleError::NoFloor),
            Entry::Free | Entry::Picked(_) if !self.ruleset().has_free_start => {
                Err(RuleError::NoEntry(self.rules))
            }
            Entry::Start(cell) | Entry::Picked(cell) if !self.field.is_floor(cell) => {
                Err(RuleError::StartOffFloor(cell))
            }
            _ => Ok(()),
        }
    }

    /// The worst thing that is wrong with the level.
    pub(crate) fn problem(&self) -> Option<Problem> {
        if let Err(error) = self.validate() {
            return Some(Problem::Invalid(error));
        }
        let origin = self
            .first_floor()
            .or_else(|| self.field.cells().find(|&cell| self.field.is_floor(cell)))?;
        let mut mask = self.topology().reachable_from([origin]);
        for (marked, &terrain) in mask.iter_mut().zip(self.field.terrain()) {
            *marked = terrain == Terrain::Floor && !*marked;
        }
        let first = self.field.cell_at(mask.iter().position(|&lost| lost)?);
        let count = mask.iter().filter(|&&lost| lost).count();
        Some(Problem::Unreachable { first, count, mask })
    }
}

fn within(name: &'static str, value: usize, range: RangeInclusive<usize>) -> Result<(), RuleError> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(RuleError::OptionOutOfRange { name, min: *range.start(), max: *range.end() })
}
