//! One reversible part of an edit. It holds only what differs, however large the level is.

use std::mem::swap;
use std::sync::Arc;

use super::draft::Ending;
use super::resize::resized;
use super::{Draft, Slot};
use crate::rules::{Cell, ClassicOptions, Direction, Field, Rules, Scenery, Seats, Terrain, Turn};

/// Making a change leaves in it what it replaced, so making it again takes it back.
#[derive(Debug)]
pub(super) enum Change {
    Ground(Patch),
    /// The field is resized, and then patched.
    Size([usize; 2], Vec<Patch>),
    /// With the level's heading, which is that of the first.
    Seats(Seats, Direction),
    Goal(Option<usize>),
    Name(String),
    Rules(Rules),
    Scenery(Option<Scenery>),
    Tick(usize),
    Options(ClassicOptions),
    Script(Slot, Option<Vec<Turn>>, Option<Ending>),
    Whole(Draft),
}

/// Cells side by side in one row.
#[derive(Debug)]
pub(super) struct Patch {
    pub(super) first: Cell,
    pub(super) terrain: Vec<Terrain>,
}

impl Patch {
    fn swap_with(&mut self, field: &mut Field) {
        field.row_mut(self.first.row)[self.first.col..][..self.terrain.len()]
            .swap_with_slice(&mut self.terrain);
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.terrain[..])
    }
}

impl Change {
    pub(super) fn swap_with(&mut self, draft: &mut Draft) {
        if let Self::Whole(other) = self {
            return swap(other, draft);
        }
        let level = Arc::make_mut(&mut draft.level);
        match self {
            Self::Whole(_) => (),
            Self::Ground(patch) => patch.swap_with(&mut level.field),
            Self::Size(size, patches) => {
                let mut field = resized(&level.field, *size);
                patches.iter_mut().for_each(|patch| patch.swap_with(&mut field));
                *size = [level.field.rows(), level.field.cols()];
                *patches = differences(&level.field, &resized(&field, *size));
                level.field = field;
            }
            Self::Seats(seats, heading) => {
                swap(seats, &mut level.seats);
                swap(heading, &mut level.classic.heading);
            }
            Self::Goal(goal) => swap(goal, &mut level.goal),
            Self::Name(name) => swap(name, &mut level.name),
            Self::Rules(rules) => swap(rules, &mut level.rules),
            Self::Scenery(scenery) => swap(scenery, &mut level.scenery),
            Self::Tick(tick_ms) => swap(tick_ms, &mut level.tick_ms),
            Self::Options(options) => swap(options, &mut level.classic),
            Self::Script(slot, turns, ending) => {
                swap(ending, &mut draft.endings[*slot as usize]);
                match slot {
                    Slot::Turns => swap(turns, Arc::make_mut(&mut draft.turns)),
                    Slot::Solution => swap(turns, &mut level.solution),
                }
            }
        }
    }

    /// Whether making it would leave `draft` as it is.
    pub(super) fn is_idle(&self, draft: &Draft) -> bool {
        let level = &draft.level;
        match self {
            Self::Whole(other) => other == draft,
            Self::Ground(Patch { first, terrain }) => {
                level.field.row(first.row)[first.col..].starts_with(terrain)
            }
            Self::Size(size, patches) => {
                *size == [level.field.rows(), level.field.cols()] && patches.is_empty()
            }
            Self::Seats(seats, heading) => {
                *seats == level.seats && *heading == level.classic.heading
            }
            Self::Goal(goal) => *goal == level.goal,
            Self::Name(name) => *name == level.name,
            Self::Rules(rules) => *rules == level.rules,
            Self::Scenery(scenery) => *scenery == level.scenery,
            Self::Tick(tick_ms) => *tick_ms == level.tick_ms,
            Self::Options(options) => *options == level.classic,
            Self::Script(slot, turns, ending) => {
                turns.as_deref() == draft.script(*slot) && *ending == draft.endings[*slot as usize]
            }
        }
    }

    /// About how much memory it takes.
    pub(super) fn bytes(&self) -> usize {
        let held = match self {
            Self::Ground(patch) => patch.bytes(),
            Self::Size(_, patches) => patches.iter().map(Patch::bytes).sum(),
            Self::Whole(draft) => {
                size_of_val(draft.level.field.terrain())
                    + draft.turns.as_deref().map_or(0, size_of_val)
            }
            Self::Name(name) => name.len(),
            Self::Script(_, turns, _) => turns.as_deref().map_or(0, size_of_val),
            Self::Seats(..)
            | Self::Goal(_)
            | Self::Rules(_)
            | Self::Scenery(_)
            | Self::Tick(_)
            | Self::Options(_) => 0,
        };
        size_of::<Self>() + held
    }
}

/// The patches that turn `other` into `wanted`, which is as large.
fn differences(wanted: &Field, other: &Field) -> Vec<Patch> {
    let patch = |row: usize| {
        let terrain = wanted.row(row);
        let pairs = terrain.iter().zip(other.row(row));
        let first = pairs.clone().position(|(one, another)| one != another)?;
        let last = pairs.clone().rposition(|(one, another)| one != another)?;
        Some(Patch { first: Cell::new(row, first), terrain: terrain[first..=last].to_vec() })
    };
    (0..wanted.rows()).filter_map(patch).collect()
}
