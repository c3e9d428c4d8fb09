//! The camera of an animated trip. It shows one field at a time, and at the end pulls back.

use rustc_hash::FxHashMap;

use super::ExportOptions;
use super::layout::Layout;
use super::raster::{FieldView, Raster};
use crate::rules::Game;
use crate::scene::{Area, Bitmap};

pub(super) struct Camera {
    /// Pixels a cell, with one field in view and with all of them.
    close_tile: usize,
    wide_tile: usize,
    glides: bool,
    /// What it fills, which is where a still picture has the map.
    frame: Area,
    options: ExportOptions,
    /// Art is rasterised at only a few sizes, and shrunk to those between.
    painters: FxHashMap<usize, (Layout, Raster)>,
}

impl Camera {
    /// There is none unless `game` is a trip of several fields. Rulers need the map to stand still.
    pub(super) fn of(
        game: &Game,
        layout: &Layout,
        options: &ExportOptions,
        glides: bool,
    ) -> Option<Self> {
        let patch =
            game.trip().filter(|it| it.itinerary.legs.len() > 1 && !options.rulers)?.leg().patch;
        let frame = layout.field;
        Some(Self {
            close_tile: (frame.width / patch.cols).min(frame.height / patch.rows),
            wide_tile: layout.tile,
            glides,
            frame,
            options: options.clone(),
            painters: FxHashMap::default(),
        })
    }

    /// What it sees of `view` when it has pulled back by a `share` of the way.
    pub(super) fn paint(&mut self, view: &FieldView, share: f32) -> Bitmap {
        let close = view.scene.close_shot(self.close_tile as f32, self.glides);
        let shot = close.pulled_back(view.scene.wide_shot(self.wide_tile as f32), share);
        let halves = std::iter::successors(Some(self.close_tile), |tile| Some(tile / 2));
        let tile =
            halves.take_while(|&tile| tile as f32 >= shot.tile).last().unwrap_or(self.close_tile);
        let (layout, raster) = self.painters.entry(tile).or_insert_with(|| {
            let mut layout = Layout::uncaptioned(view.game, tile, &self.options);
            layout.is_transparent = false;
            let raster = Raster::new(&layout);
            (layout, raster)
        });

        let Area { width, height, .. } = self.frame;
        let size = [width, height].map(|side| (side as f32 * tile as f32 / shot.tile).round());
        let [x, y] = [0, 1]
            .map(|axis| (shot.centre[axis] * tile as f32 - size[axis] / 2.0).round() as isize);
        let seen = Area::new(x, y, size[0] as usize, size[1] as usize);
        let painted = raster.paint(&FieldView { layout, results: &[], ..*view }, seen);
        let is_exact = (seen.width, seen.height) == (width, height);
        let pixels =
            if is_exact { painted.pixels.clone() } else { painted.shrunk(width, height).pixels };
        Bitmap { area: self.frame, pixels }
    }
}
