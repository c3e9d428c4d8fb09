//! Paints any part of a picture, so that no export needs all of it in memory.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::layout::{Label, Layout};
use crate::scene::{Area, Atlas, Bitmap, Colour, Glyph, Scene};

pub(super) struct Raster<'a> {
    layout: &'a Layout,
    pub(super) atlas: Atlas,
    glyphs: FxHashMap<Glyph, Option<(Area, Vec<u8>)>>,
    bitmap: Bitmap,
    /// Whether the labels that tell of the end are drawn.
    pub(super) shows_result: bool,
}

impl<'a> Raster<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        let atlas = Atlas::new(Arc::clone(&layout.theme), layout.tile);
        Self {
            layout,
            atlas,
            glyphs: FxHashMap::default(),
            bitmap: Bitmap::default(),
            shows_result: true,
        }
    }

    /// The picture from top to bottom, in strips that follow the rows of cells.
    pub(super) fn strips(&self) -> Vec<Area> {
        let picture = self.layout.picture;
        let tile = self.layout.tile;
        let height = tile * 8_usize.div_ceil(tile);
        (-((picture.y.unsigned_abs().div_ceil(height) * height) as isize)..picture.bottom())
            .step_by(height)
            .filter_map(|y| picture.overlap(Area { y, height, ..picture }))
            .collect()
    }

    pub(super) fn paint(&mut self, scene: &Scene, area: Area) -> &Bitmap {
        self.bitmap.move_to(area);
        if self.layout.field.overlap(area) != Some(area) {
            self.bitmap.pixels.fill(self.layout.theme.window().background.opaque());
            for label in &self.layout.labels {
                let reach = 2 * label.style.size as isize;
                let is_near = (area.y - reach..area.bottom() + reach).contains(&label.y);
                if is_near && (self.shows_result || !label.is_result) {
                    self.write(label);
                }
            }
        }
        self.atlas.paint(scene, &mut self.bitmap);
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
