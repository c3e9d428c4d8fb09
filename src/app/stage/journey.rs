//! A map of the journey on the stage.

use std::ops::Range;
use std::sync::Arc;

use super::Stage;
use super::camera::fitting_tile;
use super::pull_back::{self, Pulling};
use crate::app::jobs::Jobs;
use crate::app::ui::{SMALLEST_TILE, Ui, Viewport};
use crate::rules::Patch;
use crate::scene::{JourneyMap, Shot, Theme};

/// An ending begins no closer than this many points a cell, or its picture would look soft.
const CLOSEST_TILE: f32 = 36.0;

impl Stage {
    /// The `ungrown` part of its snake is left out.
    pub(in crate::app) fn draw_map(
        &mut self,
        ui: &mut Ui,
        map: &JourneyMap,
        ungrown: Range<usize>,
    ) {
        let scene = map.growing_scene(ungrown);
        self.draw(ui, &scene);
        self.draw_shine(ui, &scene, map.length(), |behind| {
            map.cell_of_snake(map.length() - 1 - behind)
        });
    }

    /// As close as lets `site` fit, and as near to `centre` as the edges of the map allow.
    fn view_of(&self, ui: &Ui, site: Patch, centre: [f32; 2]) -> Viewport {
        let (port, scale) = (self.view.port, ui.canvas.scale());
        let fitting = fitting_tile(port, [site.cols as f32, site.rows as f32], scale);
        let tile = fitting.min((CLOSEST_TILE * scale).floor());
        let centre = [(0, port.width), (1, port.height)].map(|(axis, room)| {
            let half = (room / tile).min(self.size[axis]) / 2.0;
            centre[axis].max(half).min(self.size[axis] - half)
        });
        Viewport::of_shot(port, Shot { centre, tile }, self.size)
    }

    /// Shows `map` when the view has come `share` of the way from its top down to `site`.
    pub(in crate::app) fn travel_down(
        &mut self,
        ui: &mut Ui,
        map: &JourneyMap,
        site: Patch,
        share: f32,
    ) {
        let [x, y] = site.middle();
        let top = site.rows as f32 / 2.0;
        self.view = self.view_of(ui, site, [x, top + (y - top) * share]);
        self.draw_map(ui, map, 0..0);
        ui.animate();
    }

    /// Pulls back from `site` to all of `map`, and says whether it has got there.
    pub(in crate::app) fn pull_back_over(
        &mut self,
        ui: &mut Ui,
        still: bool,
        map: &Arc<JourneyMap>,
        site: Patch,
        jobs: &Jobs,
    ) -> bool {
        if still || self.pull_back.is_done() {
            // Cells that are too small for art look better in the picture that was pulled back.
            let is_tiny = self.view.tile < SMALLEST_TILE && self.camera.zoom.is_none();
            if is_tiny && ui.is_drawing() && ui.canvas.picture(self.view.field) {
                self.draw_confetti(ui);
            } else {
                self.draw_map(ui, map, 0..0);
            }
            return true;
        }
        if ui.is_drawing() {
            let close = self.view_of(ui, site, site.middle());
            let (port, tile) = (close.port, close.tile);
            let start = |theme: Arc<Theme>| {
                let map = Arc::clone(map);
                jobs.spawn("Drawing the map", async move |_| {
                    pull_back::paint(map.scene(), theme, tile as usize).await
                })
            };
            if let Pulling::Holding { .. } = self.pull_back(ui, false, close, port, start) {
                self.view = close;
                self.draw_map(ui, map, 0..0);
            }
        }
        false
    }
}
