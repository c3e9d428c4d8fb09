//! Paints any part of a picture, so that no export needs all of it in memory.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::layout::{Label, Layout};
use crate::scene::{Area, Atlas, Bitmap, Colour, Glyph, Scene, VectorPainter};

/// An atlas holds each sprite whole, which at a larger tile than this takes too much memory.
pub(super) const LARGEST_STAMPED_TILE: usize = 512;
/// The rows of pixels in a strip of such tiles.
const VECTOR_STRIP: usize = 128;

enum Painter {
    Stamps(Atlas),
    Vectors(VectorPainter),
}

pub(super) struct Raster<'a> {
    layout: &'a Layout,
    painter: Painter,
    glyphs: FxHashMap<Glyph, Option<(Area, Vec<u8>)>>,
    bitmap: Bitmap,
    /// Whether the labels that tell of the end are drawn.
    pub(super) shows_result: bool,
}

impl<'a> Raster<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        let theme = Arc::clone(&layout.theme);
        let painter = if layout.tile <= LARGEST_STAMPED_TILE {
            Painter::Stamps(Atlas::new(theme, layout.tile))
        } else {
            Painter::Vectors(VectorPainter::new(theme, layout.tile))
        };
        Self {
            layout,
            painter,
            glyphs: FxHashMap::default(),
            bitmap: Bitmap::default(),
            shows_result: true,
        }
    }

    /// The picture's part of `area` from top to bottom, in strips that follow the rows of cells.
    pub(super) fn strips(&self, area: Area) -> impl Iterator<Item = Area> + use<> {
        let area = area.overlap(self.layout.picture).unwrap_or_default();
        let tile = self.layout.tile;
        let height = match self.painter {
            Painter::Stamps(_) => tile * 8_usize.div_ceil(tile),
            Painter::Vectors(_) => VECTOR_STRIP,
        };
        (area.y - area.y.rem_euclid(height as isize)..area.bottom())
            .step_by(height)
            .filter_map(move |y| area.overlap(Area { y, height, ..area }))
    }

    pub(super) fn paint(&mut self, scene: &Scene, area: Area) -> &Bitmap {
        self.bitmap.move_to(area);
        if self.layout.field.overlap(area) != Some(area) {
            self.bitmap.pixels.fill(self.layout.colours.background.opaque());
            for label in &self.layout.labels {
                let reach = 2 * label.style.size as isize;
                let is_near = (area.y - reach..area.bottom() + reach).contains(&label.y);
                if is_near && (self.shows_result || !label.is_result) {
                    self.write(label);
                }
            }
        }
        match &mut self.painter {
            Painter::Stamps(atlas) => atlas.paint(scene, &mut self.bitmap),
            Painter::Vectors(painter) => painter.paint(scene, &mut self.bitmap),
        }
        &self.bitmap
    }

    fn write(&mut self, label: &Label) {
        for (glyph, advance) in label.style.glyphs(&label.text) {
            let Some((area, ink)) = self.glyphs.entry(glyph).or_insert_with(|| glyph.rasterise())
            else {
                continue;
            };
            let area = area.shifted(label.x + advance, label.y);
            self.bitmap.each_row(area, area, |row, start| {
                for (pixel, &ink) in row.iter_mut().zip(&ink[start..]) {
                    let below = Colour([pixel[0], pixel[1], pixel[2]]);
                    *pixel = below.mix(label.colour, f32::from(ink) / 255.0).opaque();
                }
            });
        }
    }
}
