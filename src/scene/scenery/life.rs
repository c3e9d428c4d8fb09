//! What moves in a scenery. The window draws it over the field, and no picture has it.

use serde::Deserialize;

use super::{Kit, Mass, Plot};
use crate::rules::{Cell, SplitMix64, Terrain};
use crate::scene::{Colour, Scene};

/// One cell of a mass in so many stirs.
const SPARSENESS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stir {
    Ripple,
    Glint,
    Flame,
    Blossom,
}

/// How a scenery's walls and pools stir, and what springs up behind the snake.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Life {
    wall: Option<(Stir, Colour)>,
    pool: Option<(Stir, Colour)>,
    trail: (Stir, Colour),
}

const FIRE: Colour = Colour([0xff, 0xb0, 0x3c]);

impl Scene<'_> {
    /// What stirs on `cell`, and where: in cells from its top left corner, as it is shown.
    pub(crate) fn life_on(&self, cell: Cell) -> Option<(Stir, Colour, [f32; 2])> {
        let terrain = self
            .level
            .field
            .get(cell)
            .filter(|it| matches!(it, Terrain::Wall | Terrain::Obstacle))?;
        let plot: Plot = self.look(cell).plot?;
        if let Some(place) = plot.flame() {
            return Some((Stir::Flame, FIRE, place));
        }
        let Life { wall, pool, .. } = Kit::of(plot.scenery).life;
        let (mass, life) =
            if terrain == Terrain::Wall { (Mass::Wall, wall) } else { (Mass::Pool, pool) };
        let place = self.lasting_place(cell);
        let mut random = SplitMix64::new((place.row << 16 | place.col) as u64);
        let (stir, colour) =
            life.filter(|_| plot.lies_in(mass) && random.below(SPARSENESS) == 0)?;
        Some((stir, colour, [0; 2].map(|_| 0.42 + 0.16 * random.unit())))
    }

    /// What springs up on `cell` once the snake has passed.
    pub(crate) fn life_behind_snake(&self, cell: Cell) -> Option<(Stir, Colour)> {
        let (_, scenery) = self.field_at(cell).filter(|_| self.has_trail())?;
        Some(Kit::of(scenery?).life.trail)
    }
}
