//! A draft as undo keeps it: of its field, only the cells that differ from another draft's.

use std::sync::Arc;

use super::Draft;
use super::resize::resized;
use crate::rules::{Cell, Field, Terrain};

#[derive(Debug)]
pub(super) struct Difference {
    /// All of the draft but its field.
    rest: Draft,
    size: [usize; 2],
    /// What turns the other draft's field, once it has that size, into this one's.
    patches: Vec<Patch>,
}

/// Cells side by side in one row.
#[derive(Debug)]
struct Patch {
    first: Cell,
    terrain: Vec<Terrain>,
}

impl Difference {
    pub(super) fn between(mut kept: Draft, other: &Draft) -> Self {
        let placeholder = Field::open(1, 1).expect("one cell is within the limits");
        let field = std::mem::replace(&mut Arc::make_mut(&mut kept.level).field, placeholder);
        let size = [field.rows(), field.cols()];
        let base = resized(&other.level.field, size);
        let patches = (0..field.rows()).filter_map(|row| Patch::of_row(row, &field, &base));
        Self { rest: kept, size, patches: patches.collect() }
    }

    /// The draft that was kept. `other` is the one that it was compared with.
    pub(super) fn restore(self, other: &Draft) -> Draft {
        let mut field = resized(&other.level.field, self.size);
        for Patch { first, terrain } in self.patches {
            field.row_mut(first.row)[first.col..][..terrain.len()].copy_from_slice(&terrain);
        }
        let mut draft = self.rest;
        Arc::make_mut(&mut draft.level).field = field;
        draft
    }

    /// The memory taken by the parts that can be large.
    pub(super) fn bytes(&self) -> usize {
        let Draft { level, turns, .. } = &self.rest;
        let cells = self.patches.iter().map(|patch| size_of::<Patch>() + patch.terrain.len());
        let runs = [&**turns, &level.solution].map(|run| run.as_deref().map_or(0, size_of_val));
        let comments = level.comments.iter().map(str::len);
        let extras = level.extras.iter().map(|(key, value)| key.len() + value.len());
        cells.chain(runs).chain(comments).chain(extras).sum()
    }
}

impl Patch {
    /// From the first to the last cell of `row` in which `wanted` differs from `base`.
    fn of_row(row: usize, wanted: &Field, base: &Field) -> Option<Self> {
        let terrain = wanted.row(row);
        let pairs = terrain.iter().zip(base.row(row));
        let first = pairs.clone().position(|(one, other)| one != other)?;
        let last = pairs.clone().rposition(|(one, other)| one != other)?;
        Some(Self { first: Cell::new(row, first), terrain: terrain[first..=last].to_vec() })
    }
}
