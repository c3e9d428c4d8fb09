//! Drawing in two inks, for print: nothing is translucent, and lines tell the cells apart.

use super::{Area, Bitmap, Colour, Theme};

/// In a smaller tile the lines would be most of the floor.
const SMALLEST_RULED_TILE: usize = 8;

/// The lines between cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GridLines {
    /// The width is in whole pixels, since a line that covered part of one would be grey.
    pub(crate) width: usize,
    pub(crate) colour: Colour,
}

impl GridLines {
    pub(crate) fn of(theme: &Theme, tile: usize) -> Option<Self> {
        (theme.is_line_art() && tile >= SMALLEST_RULED_TILE)
            .then(|| Self { width: (tile / 48).max(1), colour: theme.colour("mortar") })
    }

    /// One cell's share of the lines around it.
    pub(super) fn rule(self, cell: Area, target: &mut Bitmap) {
        self.border(cell, self.width.div_ceil(2), self.width / 2, target);
    }

    /// The line round a whole field.
    pub(crate) fn frame(self, field: Area, target: &mut Bitmap) {
        self.border(field, self.width, self.width, target);
    }

    fn border(self, area: Area, near: usize, far: usize, target: &mut Bitmap) {
        let sides = [
            Area { height: near, ..area },
            Area { width: near, ..area },
            Area { y: area.bottom() - far as isize, height: far, ..area },
            Area { x: area.right() - far as isize, width: far, ..area },
        ];
        sides.into_iter().for_each(|side| target.fill(side, self.colour.opaque()));
    }
}

/// `art`, which has an element a line, with what is faint left out and the rest made solid.
pub(super) fn solid(art: &str) -> String {
    let solid_line = |line: &str| -> Option<String> {
        let Some((before, rest)) = line.split_once("opacity=\"") else {
            return Some(line.to_owned());
        };
        let (opacity, after) = rest.split_once('"')?;
        (opacity.parse::<f32>().ok()? >= 0.5).then(|| format!("{before}opacity=\"1\"{after}"))
    };
    art.lines().filter_map(solid_line).collect()
}
