//! How large a point is, and which layout the screens take, on the display that shows them.

use super::{Rect, Ui, height, space};

/// The least room, in points, that each layout is made for.
pub(super) const ROOMY_SIZE: [f32; 2] = [860.0, 640.0];
const UPRIGHT_SIZE: [f32; 2] = [360.0, 540.0];
const SIDEWAYS_SIZE: [f32; 2] = [600.0, 300.0];
/// The roomy layout shrinks to this share of its usual size, and then gives way to a compact one.
const SMALLEST_ROOMY: f32 = 0.7;
/// A compact layout grows once its shorter side has more points than this, as on a tablet.
const LARGEST_COMPACT: f32 = 520.0;
/// What a compact screen leaves at its bottom, for a line of a message.
const MESSAGE_MARGIN: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Display {
    /// Pixels to one of the system's own units, in which a fingertip is about 44 wide.
    pub(crate) density: f32,
    /// Whether fingers are the usual way to point at it.
    pub(crate) is_touched: bool,
}

impl Default for Display {
    fn default() -> Self {
        Self { density: 1.0, is_touched: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Layout {
    Roomy,
    /// The two compact ones, for a phone or a small window.
    Upright,
    Sideways,
}

impl Display {
    /// For a window of so many pixels: its layout, and the pixels to the point.
    pub(super) fn fit(self, [width, height]: [f32; 2]) -> (Layout, f32) {
        let fitting = |least: [f32; 2]| (width / least[0]).min(height / least[1]);
        if !self.is_touched && fitting(ROOMY_SIZE) >= SMALLEST_ROOMY * self.density {
            return (Layout::Roomy, fitting(ROOMY_SIZE));
        }
        let natural = self.density.max(width.min(height) / LARGEST_COMPACT);
        if fitting(UPRIGHT_SIZE).min(natural) >= fitting(SIDEWAYS_SIZE).min(natural)
            && width < 1.2 * height
        {
            (Layout::Upright, fitting(UPRIGHT_SIZE).min(natural))
        } else {
            (Layout::Sideways, fitting(SIDEWAYS_SIZE).min(natural))
        }
    }
}

impl Ui<'_> {
    pub(in crate::app) fn layout(&self) -> Layout {
        self.canvas.layout()
    }

    pub(in crate::app) fn is_compact(&self) -> bool {
        self.layout() != Layout::Roomy
    }

    /// The height of a control that is `usual` high where there is a mouse and room.
    pub(in crate::app) fn tall(&self, usual: f32) -> f32 {
        if self.is_compact() { usual.max(height::FINGER) } else { usual }
    }

    /// Cuts a row for such a control off the top of `room`.
    pub(in crate::app) fn row(&self, room: &mut Rect, usual: f32) -> Rect {
        room.row(self.tall(usual))
    }

    /// As [`Self::row`], off the bottom.
    pub(in crate::app) fn low_row(&self, room: &mut Rect, usual: f32) -> Rect {
        room.low_row(self.tall(usual))
    }

    /// Around the screen.
    pub(in crate::app) fn margin(&self) -> f32 {
        if self.is_compact() { space::TIGHT + space::HAIR } else { space::LARGE }
    }

    /// Between the main parts of a screen that stand side by side.
    pub(in crate::app) fn gutter(&self) -> f32 {
        if self.is_compact() { space::MEDIUM } else { space::LARGE }
    }

    /// The screen within its margins.
    pub(in crate::app) fn inside(&self) -> Rect {
        let mut inside = self.screen().inset(self.margin());
        inside.cut_bottom((MESSAGE_MARGIN - self.margin()).max(0.0));
        inside
    }
}
