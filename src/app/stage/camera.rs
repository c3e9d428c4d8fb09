//! Which part of the field is in view, and how large.

use crate::app::input::Pinch;
use crate::app::ui::{Rect, SMALLEST_TILE, Viewport};
use crate::scene::{Orientation, Shot};

/// In points.
const LARGEST_TILE: f32 = 96.0;
const ZOOM_STEP: f32 = 1.3;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::app) struct Camera {
    /// Points a cell. `None` fits the whole field.
    pub(in crate::app) zoom: Option<f32>,
    /// The place in the middle of the port, in cells across and down.
    centre: [f32; 2],
    pub(in crate::app) follows: bool,
    /// Whether fingers have moved it. They have no button to make it follow, so the next step does.
    pub(super) is_pinched: bool,
    pub(super) orientation: Orientation,
}

/// The pixels a cell at which a field of `size` cells, across and down, fits in `port`.
pub(in crate::app) fn fitting_tile(port: Rect, size: [f32; 2], scale: f32) -> f32 {
    snapped((port.width / size[0]).min(port.height / size[1]).min(LARGEST_TILE * scale))
}

fn snapped(tile: f32) -> f32 {
    if tile >= SMALLEST_TILE { tile.floor() } else { tile.max(1e-4) }
}

impl Camera {
    pub(super) fn view(&mut self, port: Rect, size: [f32; 2], scale: f32) -> Viewport {
        let fitting = fitting_tile(port, size, scale);
        let tile = self.zoom.map_or(fitting, |zoom| snapped(zoom * scale).max(fitting));
        for (axis, room) in [port.width, port.height].into_iter().enumerate() {
            let half = (room / tile / 2.0).min(size[axis] / 2.0);
            self.centre[axis] = self.centre[axis].max(half).min(size[axis] - half);
        }
        let view = Viewport::of_shot(port, Shot { centre: self.centre, tile }, size);
        Viewport { orientation: self.orientation, ..view }
    }

    /// Zooms in for a positive `turn`, keeping the place under `anchor` where it is.
    pub(super) fn zoom_by(
        &mut self,
        turn: f32,
        anchor: [f32; 2],
        view: &Viewport,
        size: [f32; 2],
        scale: f32,
    ) {
        // Rounding away from the present size makes sure that a small tile changes at all.
        let wanted = view.tile * ZOOM_STEP.powf(turn);
        let tile = snapped(
            if turn > 0.0 && wanted > SMALLEST_TILE { wanted.ceil() } else { wanted }
                .min(LARGEST_TILE * scale),
        );
        self.zoom = (tile > fitting_tile(view.port, size, scale)).then_some((tile + 0.001) / scale);
        let held = view.cells_to(anchor);
        self.centre =
            [0, 1].map(|axis| held[axis] - (anchor[axis] - view.port.centre()[axis]) / tile);
    }

    /// Keeps the place that was between two fingers between them.
    pub(super) fn pinch(&mut self, pinch: Pinch, view: &Viewport, size: [f32; 2], scale: f32) {
        let fitting = fitting_tile(view.port, size, scale);
        // The zoom keeps its fraction, so that small moves add up.
        let before = self.zoom.map_or(fitting, |zoom| (zoom * scale).max(fitting));
        let wanted = (before * pinch.growth).min(LARGEST_TILE * scale);
        self.zoom = (wanted > fitting).then_some(wanted / scale);
        let tile = snapped(wanted).max(fitting);
        let held = view.cells_to(pinch.from);
        self.centre =
            [0, 1].map(|axis| held[axis] - (pinch.to[axis] - view.port.centre()[axis]) / tile);
        self.follows = false;
        self.is_pinched = true;
    }

    pub(in crate::app) fn pan(&mut self, pixels: [f32; 2], view: &Viewport) {
        self.centre = [0, 1].map(|axis| self.centre[axis] + pixels[axis] / view.tile);
        self.follows = false;
    }

    /// Moves as little as it can to bring the cell with this `corner` into the middle `share` of the port.
    pub(in crate::app) fn keep_in_view(&mut self, corner: [f32; 2], share: f32, view: &Viewport) {
        let place = view.orientation.shown_corner(corner).map(|cells| cells + 0.5);
        for (axis, room) in [view.port.width, view.port.height].into_iter().enumerate() {
            let slack = room / view.tile * share / 2.0;
            self.centre[axis] = self.centre[axis].max(place[axis] - slack).min(place[axis] + slack);
        }
    }
}
