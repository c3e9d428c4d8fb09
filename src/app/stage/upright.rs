//! When a wide field is turned upright for a phone, and what the player's ways then mean.

use super::{Stage, size_of};
use crate::app::keymap::Command;
use crate::app::ui::{Layout, Rect, Ui};
use crate::rules::{Direction, Field};
use crate::scene::Orientation;
use crate::text::tr;

/// A field whose cells have this many points is left as it is written, and so as it is saved.
const AMPLE_TILE: f32 = 24.0;
/// Turning must make the cells this many times as large.
const LEAST_GAIN: f32 = 1.2;

#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Turning {
    /// Rulers, a list of turns or a tool would no longer match the field.
    #[default]
    Never,
    Undecided,
    /// It holds for as long as the window has this size, so that no message or result flips it.
    Decided {
        window: Rect,
        is_turned: bool,
    },
}

impl Turning {
    pub(super) fn decide(&mut self, ui: &Ui, room: Rect, field: &Field) -> Orientation {
        let is_turned = match *self {
            Self::Never => false,
            Self::Decided { window, is_turned } if window == ui.window() => is_turned,
            _ => {
                let room = Rect { height: room.height + ui.canvas.reserved, ..room };
                let is_turned = tile_in(ui, room, field) > fit(room, size_of(field));
                *self = Self::Decided { window: ui.window(), is_turned };
                is_turned
            }
        };
        if is_turned { Orientation::turning(field) } else { Orientation::AsWritten }
    }
}

fn fit(room: Rect, [cols, rows]: [f32; 2]) -> f32 {
    (room.width / cols).min(room.height / rows)
}

/// The points a cell that `field` can have in `room`, turned if that is worth it.
pub(in crate::app) fn tile_in(ui: &Ui, room: Rect, field: &Field) -> f32 {
    let as_written = fit(room, size_of(field));
    let turned = fit(room, Orientation::turning(field).shown_size(size_of(field)));
    // A trip has a camera of its own.
    let may_turn = ui.layout() == Layout::Upright
        && ui.canvas.display.is_touched
        && field.patch_size().is_none();
    let is_worth_it = as_written < AMPLE_TILE && turned > LEAST_GAIN * as_written;
    if may_turn && is_worth_it { turned } else { as_written }
}

impl Stage {
    /// For a field that is played on.
    pub(in crate::app) fn allow_turning(&mut self) {
        self.turning = Turning::Undecided;
    }

    /// Takes a key or a swipe that steers. It is true to the screen, however the field lies.
    pub(in crate::app) fn steering(&self, ui: &mut Ui) -> Option<Direction> {
        ui.take(Command::steering).map(|way| self.view.orientation.field_way(way))
    }

    /// Such as "Go up ↑", as that way is on the screen.
    pub(in crate::app) fn words_to_go(&self, way: Direction) -> String {
        let way = self.view.orientation.shown_way(way);
        let words = match way {
            Direction::Right => tr!("Go right"),
            Direction::Down => tr!("Go down"),
            Direction::Left => tr!("Go left"),
            Direction::Up => tr!("Go up"),
        };
        format!("{words} {}", way.arrow())
    }
}
