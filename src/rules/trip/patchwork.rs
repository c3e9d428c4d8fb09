//! Takes the map of a trip apart into its fields, and puts fields together as a map.

use super::Leg;
use crate::rules::{Cell, Direction, Entry, Field, Level, Patch, RuleError, Scenery, Terrain};

/// One field of a trip, with cells of its own. Both of its gates are floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LooseField {
    pub(crate) field: Field,
    pub(crate) gate: Cell,
    /// The way through its far gate.
    pub(crate) outward: Direction,
    pub(crate) scenery: Option<Scenery>,
}

impl Leg {
    pub(crate) fn cut_from(&self, map: &Field) -> LooseField {
        let gate = self.patch.inner(self.gate);
        let mut field = map.cut_out(self.patch);
        field.set(gate, Terrain::Floor);
        LooseField { field, gate, outward: self.outward, scenery: self.scenery }
    }
}

impl Level {
    /// This trip with other fields, each of which lies where the last one's far gate leads.
    /// There must be at least one, and all must have one size.
    pub(crate) fn with_fields(&self, fields: &[LooseField]) -> Result<Self, RuleError> {
        let [rows, cols] = [fields[0].field.rows(), fields[0].field.cols()];
        let places: Vec<(isize, isize)> = (fields.iter())
            .scan((0, 0), |place, loose| {
                let (down, right) = loose.outward.delta();
                Some(std::mem::replace(place, (place.0 + down, place.1 + right)))
            })
            .collect();
        let (top, left) = places.iter().fold((0, 0), |(y, x), it| (it.0.min(y), it.1.min(x)));
        let (bottom, right) = places.iter().fold((0, 0), |(y, x), it| (it.0.max(y), it.1.max(x)));
        let patch_of = |&(down, across): &(isize, isize)| Patch {
            corner: Cell::new(down.abs_diff(top) * rows, across.abs_diff(left) * cols),
            rows,
            cols,
        };

        let last = patch_of(&(bottom, right)).corner;
        let mut map = Field::open(last.row + rows, last.col + cols)?;
        (0..map.rows()).for_each(|row| map.row_mut(row).fill(Terrain::Wall));
        map.set_patch_size(Some([rows, cols]));
        for (loose, Patch { corner, .. }) in fields.iter().zip(places.iter().map(patch_of)) {
            for row in 0..rows {
                map.row_mut(corner.row + row)[corner.col..][..cols]
                    .copy_from_slice(loose.field.row(row));
            }
        }
        let gate = patch_of(&places[0]).outer(fields[0].gate);
        map.set(gate, Terrain::Wall);
        let sceneries = fields.iter().filter_map(|loose| loose.scenery).collect();
        let mut level = Self { field: map, sceneries, ..self.clone() };
        level.set_entry(Entry::Gate(gate));
        Ok(level)
    }
}
