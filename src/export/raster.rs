//! Paints any part of a picture, so that no export needs all of it in memory.

use std::sync::Arc;

use super::label::{GlyphCache, Label};
use super::layout::Layout;
use crate::rules::{Cell, Game};
use crate::scene::{Area, Atlas, Bitmap, GridLines, LARGEST_STAMPED_TILE, Mark, Prop, Scene};

/// The rows of pixels in a strip of tiles that are too large to stamp.
const VECTOR_STRIP: usize = 128;

/// All that one picture of a field shows.
pub(super) struct FieldView<'a> {
    pub(super) layout: &'a Layout,
    pub(super) game: &'a Game,
    pub(super) scene: Scene<'a>,
    /// What lies over the scene and the letters.
    pub(super) marks: &'a [Prop],
    /// These lines are written in place of the layout's results.
    pub(super) results: &'a [Label],
    /// A plate under one of them.
    pub(super) lit: Option<Area>,
}

/// Paints parts of fields. One raster serves every layout with its tile, theme and transparency.
pub(super) struct Raster {
    atlas: Atlas,
    glyphs: GlyphCache,
    bitmap: Bitmap,
}

/// The part of `area` that is in the picture, from top to bottom, in strips that follow the rows
/// of cells.
pub(super) fn strips(area: Area, picture: Area, tile: usize) -> impl Iterator<Item = Area> {
    let area = area.overlap(picture).unwrap_or_default();
    let height =
        if tile <= LARGEST_STAMPED_TILE { tile * 8_usize.div_ceil(tile) } else { VECTOR_STRIP };
    (area.y - area.y.rem_euclid(height as isize)..area.bottom())
        .step_by(height)
        .filter_map(move |y| area.overlap(Area { y, height, ..area }))
}

impl Raster {
    pub(super) fn new(layout: &Layout) -> Self {
        let atlas =
            Atlas::new(Arc::clone(&layout.theme), layout.tile).with_floor(!layout.is_transparent);
        Self { atlas, glyphs: GlyphCache::default(), bitmap: Bitmap::default() }
    }

    /// The pixels are premultiplied.
    pub(super) fn paint(&mut self, view: &FieldView, area: Area) -> &Bitmap {
        let layout = view.layout;
        self.bitmap.move_to(area);
        if layout.field.overlap(area) != Some(area) {
            self.bitmap.pixels.fill(layout.background());
            view.lit.iter().for_each(|&lit| self.bitmap.fill(lit, layout.colours.accent.opaque()));
            for label in layout.labels.iter().chain(view.results) {
                self.glyphs.write(label, &mut self.bitmap);
            }
        }
        let Some(shown) = layout.field.overlap(area) else { return &self.bitmap };
        self.atlas.paint(&view.scene, &mut self.bitmap);
        if let Some(grid) = GridLines::of(&layout.theme, layout.tile) {
            grid.frame(layout.field, &mut self.bitmap);
        }
        if layout.letters {
            let (rows, cols) = shown.tiles(layout.tile);
            for cell in rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col))) {
                let letter = Mark::Letter(view.game.letter(cell)).on(cell);
                self.atlas.paint_prop(&letter, layout.field, &mut self.bitmap);
            }
        }
        for mark in view.marks {
            self.atlas.paint_prop(mark, layout.field, &mut self.bitmap);
        }
        &self.bitmap
    }
}
