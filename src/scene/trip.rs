//! What only a trip has: gates between its fields, a sign on each, and nothing beyond them.

use super::{Area, Look, Mark, Prop, Scene, Sprite};
use crate::rules::{Cell, Lane, Leg, Trip};

/// How far a field's sign stands within its top left corner, in cells each way.
const SIGN_INSET: f32 = 0.08;

impl<'a> Scene<'a> {
    /// Leaves out the fields of a trip after the first `count`.
    pub(crate) fn with_fields(mut self, count: usize) -> Self {
        self.fields_shown = count;
        self
    }

    /// The field of a trip that is shown on `cell`, with its index.
    #[inline]
    pub(crate) fn leg_at(&self, cell: Cell) -> Option<(usize, &'a Leg)> {
        let itinerary = &self.trip?.itinerary;
        let index = itinerary.index_at(&self.level.field, cell)?;
        (index < self.fields_shown).then(|| (index, &itinerary.legs[index]))
    }

    /// The same for each field that has any of `cells`, which are within the map.
    pub(crate) fn legs_in(&self, cells: Area) -> impl Iterator<Item = (usize, &'a Leg)> {
        let size = self.level.field.patch_at(Cell::default());
        let span = |from: isize, to: isize, side: usize| {
            (from as usize / side * side..to as usize).step_by(side)
        };
        let rows = span(cells.y, if self.trip.is_some() { cells.bottom() } else { 0 }, size.rows);
        let cols = span(cells.x, cells.right(), size.cols);
        let corners = rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)));
        corners.filter_map(|corner| self.leg_at(corner))
    }

    /// The cell that stands for `cell` wherever a look is picked by place. A trip's map shifts as
    /// it grows, and its fields must not change their looks then.
    #[inline]
    pub(super) fn lasting_place(&self, cell: Cell) -> Cell {
        let Some((index, leg)) = self.leg_at(cell) else { return cell };
        let Cell { row, col } = leg.patch.inner(cell);
        // An even step keeps the floor's squares as they are in the first field.
        Cell::new(row + 2 * leg.patch.rows * index, col)
    }

    /// The look of a cell, unless it is as in any other game.
    pub(super) fn look_in_trip(&self, trip: &Trip, lane: Lane, bare: Look) -> Option<Look> {
        let Some((index, leg)) = self.leg_at(lane.cell) else {
            return Some(Look { is_void: true, ..Look::default() });
        };
        let is_open = index < trip.index || index == trip.index && trip.short_of_mark() == 0;
        let (tile, fixture) = match lane.cell {
            cell if cell == leg.gate => {
                (None, Some(Sprite::Gate { inward: leg.inward, shut: false }))
            }
            cell if cell == leg.far_gate => {
                (None, Some(Sprite::Gate { inward: leg.outward, shut: !is_open }))
            }
            cell if cell == leg.exit => (Some(Sprite::Exit { open: is_open }), None),
            _ => return None,
        };
        let body = self.body_in(lane);
        Some(Look {
            tile: tile.filter(|_| body.is_none() || index == trip.index),
            body,
            fixture,
            ..bare
        })
    }

    /// In a corner of each field: its number, on a star if it was perfect, and any lives lost there.
    pub(super) fn signs(&self, cells: Area) -> Vec<Prop> {
        let Some(trip) = self.trip else { return Vec::new() };
        let mut props: Vec<Prop> = Vec::new();
        for (index, leg) in self.legs_in(cells) {
            let is_perfect = trip.finished.get(index) == Some(&true);
            let sign = Mark::Field { number: index + 1, is_perfect }.on(leg.patch.corner);
            let sign = Prop { x: sign.x + SIGN_INSET, y: sign.y + SIGN_INSET, ..sign };
            let losses = trip.losses.iter().filter(|&&lost| lost == index).zip(0..);
            let heart = |(_, place): (_, u8)| Prop {
                sprite: Sprite::BrokenHeart,
                x: sign.x + 0.9 + 0.62 * f32::from(place),
                y: sign.y - SIGN_INSET,
                ..sign
            };
            props.extend(losses.map(heart).chain([sign]));
        }
        props
    }
}
