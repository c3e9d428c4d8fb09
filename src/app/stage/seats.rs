//! Telling the snakes of a match apart: beside the field, and on it. Seats count from 0.

use super::Stage;
use crate::app::ui::{Rect, Ui};
use crate::scene::{self, BadgeSize, Prop, Sprite};

const PULSE_SECONDS: f32 = 0.9;
/// What points a snake out is sized for a cell of at least so many points.
const SMALLEST_UNIT: f32 = 24.0;

/// A disc in the seat's colour with its number, in the largest square that fits.
pub(in crate::app) fn draw_seat_badge(ui: &mut Ui, rect: Rect, seat: usize) {
    let colour = ui.canvas.theme.seat_colour(seat);
    ui.icon(rect, Sprite::Badge(seat as u8, BadgeSize::Whole), colour);
}

/// A short snake as high as `rect`, and as long as fits. Its pattern shows from three cells on.
pub(in crate::app) fn draw_seat_swatch(ui: &mut Ui, rect: Rect, seat: usize) {
    let room = ui.pixels(rect);
    let tile = room.height.min(room.width);
    if !ui.is_drawing() || tile < 1.0 {
        return;
    }
    let cells = (room.width / tile).floor();
    let left = room.middle(cells * tile, tile).x.round();
    for Prop { sprite, skin, shade, x, .. } in scene::swatch(seat, cells as usize) {
        let tint = ui.canvas.theme.tint(skin, shade);
        ui.canvas.sprite(sprite, Rect::new(left + x * tile, room.y, tile, tile), tint, 1.0, 0.0);
    }
}

impl Stage {
    /// Whether `sprite` is the small number of a seat that is pointed out by a large one.
    pub(super) fn replaces_badge(&self, sprite: Sprite) -> bool {
        matches!(sprite, Sprite::Badge(seat, BadgeSize::Small) if self.pointed_out[usize::from(seat)].is_some())
    }

    /// If its seat is pointed out, rings a head, and shows its number and the way that it will go.
    pub(super) fn point_out_head(&self, ui: &mut Ui, head: Prop) {
        let (Sprite::Head(..), Some(seat)) = (head.sprite, head.skin.seat()) else { return };
        let Some(facing) = self.pointed_out[seat] else { return };
        let head = self.view.square(head.x, head.y);
        if !self.view.port.contains(head.centre()) {
            return;
        }
        let unit = self.view.tile.max(SMALLEST_UNIT * ui.canvas.scale());
        let colour = ui.canvas.theme.seat_colour(seat);
        let pulse = (self.pulse_seconds / PULSE_SECONDS).fract();
        let (down, right) = facing.delta();
        let forward = [right as f32, down as f32];
        // The number goes on the side that has more field.
        let inward = [0, 1].map(|axis| {
            let side = (self.view.shown().centre()[axis] - head.centre()[axis]).signum();
            if forward[axis] == 0.0 { side } else { 0.0 }
        });
        let square = |ahead: f32, aside: f32, size: f32| {
            let side = (size * unit).round();
            let [x, y] = [0, 1].map(|axis| {
                let offset = (ahead * forward[axis] + aside * inward[axis]) * unit;
                (head.centre()[axis] + offset - side / 2.0).round()
            });
            Rect::new(x, y, side, side)
        };
        let ring = square(0.0, 0.0, 1.7);
        ui.canvas.opacity = 1.0 - pulse;
        ui.canvas.sprite(Sprite::Halo, ring, colour, 1.0 + 0.7 * pulse, 0.0);
        ui.canvas.opacity = 1.0;
        ui.canvas.sprite(Sprite::Halo, ring, colour, 1.0, 0.0);
        let bob = 0.2 * (std::f32::consts::PI * pulse).sin();
        ui.canvas.sprite(Sprite::Pointer(facing), square(1.45 + bob, 0.0, 1.1), colour, 1.0, 0.0);
        let badge = Sprite::Badge(seat as u8, BadgeSize::Whole);
        ui.canvas.sprite(badge, square(0.75, 1.15, 1.15), colour, 1.0, 0.0);
    }
}
