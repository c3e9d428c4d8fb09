//! Where the camera is on a trip, for the window and for films alike.

use super::Scene;
use crate::rules::Phase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shot {
    /// The place in the middle of the view, in cells across and down.
    pub(crate) centre: [f32; 2],
    /// Pixels a cell.
    pub(crate) tile: f32,
}

/// From 0 to 1 as `share` does, but gently at both ends.
fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn between(from: [f32; 2], to: [f32; 2], share: f32) -> [f32; 2] {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

impl Shot {
    /// The shot that is `share` of the way back to a `wide` one.
    pub(crate) fn pulled_back(self, wide: Self, share: f32) -> Self {
        let tile = self.tile * (wide.tile / self.tile).powf(eased(share));
        // The centre keeps pace with the width of the view, so that nothing swings out of it.
        let widening = 1.0 / wide.tile - 1.0 / self.tile;
        let moved = if widening.abs() > 1e-6 {
            (1.0 / tile - 1.0 / self.tile) / widening
        } else {
            eased(share)
        };
        Self { centre: between(self.centre, wide.centre, moved), tile }
    }
}

impl Scene<'_> {
    /// How far the camera of a trip has glided towards the next field, from 0 to 1. It follows from
    /// where the head is, so a seek needs no catching up.
    pub(crate) fn glide(&self) -> f32 {
        let leaving = self
            .trip
            .filter(|it| it.phase == Phase::Leaving && it.index + 1 < it.itinerary.legs.len());
        let Some((trip, head)) = leaving.zip(self.game.and_then(|game| game.head())) else {
            return 0.0;
        };
        let leg = trip.leg();
        let cells = (1 + leg.exit.distance(head)) as f32 - self.motion.snakes[0].lag;
        eased(cells / leg.way_out_length() as f32)
    }

    /// The field that the head is in, at `tile` pixels a cell. Unless the camera `glides`, it cuts
    /// from one field to the next.
    pub(crate) fn close_shot(&self, tile: f32, glides: bool) -> Shot {
        let Some(trip) = self.trip else { return self.wide_shot(tile) };
        let next = trip.itinerary.legs.get(trip.index + 1).unwrap_or(trip.leg());
        let share = if glides { self.glide() } else { 0.0 };
        Shot { centre: between(trip.leg().patch.middle(), next.patch.middle(), share), tile }
    }

    pub(crate) fn wide_shot(&self, tile: f32) -> Shot {
        Shot { centre: self.level.field.whole().middle(), tile }
    }
}
