//! Telling the snakes of a match apart: beside the field, and on it. Seats count from 0.

use super::Stage;
use crate::app::ui::{Ink, Rect, TextSize, Ui, space};
use crate::rules::SnakeView;
use crate::scene::{self, BadgeSize, Prop, Skin, Sprite};
use crate::text::trc;

const PULSE_SECONDS: f32 = 0.9;
/// What points a snake out is sized for a cell of at least so many points.
const SMALLEST_UNIT: f32 = 24.0;

/// A disc in the seat's colour with its number, in the largest square that fits.
pub(in crate::app) fn draw_seat_badge(ui: &mut Ui, rect: Rect, seat: usize) {
    let colour = ui.canvas.theme.seat_colour(seat);
    ui.icon(rect, Sprite::Badge(seat as u8, BadgeSize::Whole), colour);
}

/// A short snake as high as `rect`, and as long as fits. Its pattern shows from three cells on.
pub(in crate::app) fn draw_swatch(ui: &mut Ui, rect: Rect, skin: Skin) {
    let room = ui.pixels(rect);
    let tile = room.height.min(room.width);
    if !ui.is_drawing() || tile < 1.0 {
        return;
    }
    let cells = (room.width / tile).floor();
    let left = room.middle(cells * tile, tile).x.round();
    for Prop { sprite, skin, shade, x, .. } in scene::swatch(skin, cells as usize) {
        let tint = ui.canvas.theme.tint(skin, shade);
        ui.canvas.sprite(sprite, Rect::new(left + x * tile, room.y, tile, tile), tint, 1.0, 0.0);
    }
}

impl Stage {
    /// If its seat is pointed out, rings a head, and shows the way that it will go.
    pub(super) fn point_out_head(&self, ui: &mut Ui, head: Prop) {
        let (Sprite::Head(..), Some(seat)) = (head.sprite, head.skin.seat()) else { return };
        let Some(facing) = self.pointed_out[seat] else { return };
        let facing = self.view.orientation.shown_way(facing);
        let head = self.view.square(head.x, head.y);
        if !self.view.port.contains(head.centre()) {
            return;
        }
        let unit = self.view.tile.max(SMALLEST_UNIT * ui.canvas.scale());
        let colour = ui.canvas.theme.seat_colour(seat);
        let pulse = (self.pulse_seconds / PULSE_SECONDS).fract();
        let (down, right) = facing.delta();
        let forward = [right as f32, down as f32];
        let square = |ahead: f32, size: f32| {
            let side = (size * unit).round();
            let corner =
                |axis: usize| head.centre()[axis] + ahead * forward[axis] * unit - side / 2.0;
            Rect::new(corner(0).round(), corner(1).round(), side, side)
        };
        let ring = square(0.0, 1.7);
        ui.canvas.opacity = 1.0 - pulse;
        ui.canvas.sprite(Sprite::Halo, ring, colour, 1.0 + 0.7 * pulse, 0.0);
        ui.canvas.opacity = 1.0;
        ui.canvas.sprite(Sprite::Halo, ring, colour, 1.0, 0.0);
        let bob = 0.2 * (std::f32::consts::PI * pulse).sin();
        ui.canvas.sprite(Sprite::Pointer(facing), square(1.45 + bob, 1.1), colour, 1.0, 0.0);
    }

    /// If its seat is pointed out, puts `name` beside a head, and any `count` to the start with it.
    pub(in crate::app) fn name_head(
        &self,
        ui: &mut Ui,
        snake: SnakeView,
        name: &str,
        count: Option<u8>,
    ) {
        let seat = snake.seat();
        let head = snake.head().or_else(|| snake.game().level().seats().nth(seat)?.entry.cell());
        let (Some(facing), Some(head)) = (self.pointed_out[seat], head) else { return };
        let field = self.bounds(ui);
        let head = self.view.cell(head).scaled(1.0 / ui.canvas.scale());
        if !field.contains(head.centre()) {
            return;
        }
        let (words, size) = match count {
            Some(count) => (
                trc!("a countdown over a snake", "{name} in {count}", name, count),
                TextSize::Subheading,
            ),
            None => (name.to_owned(), TextSize::Small),
        };
        let ink = Ink::bold(size).colour(ui.canvas.theme.seat_ink(seat)).centred();
        let tag = head.middle(ui.width(&words, ink) + 2.0 * space::SMALL, size.line());
        // It goes beside the snake's way, on the side that has more field.
        let clear = head.width.max(SMALLEST_UNIT);
        let inward = |axis: usize| (field.centre()[axis] - head.centre()[axis]).signum();
        let tag = match self.view.orientation.shown_way(facing).is_vertical() {
            true => Rect { x: tag.x + inward(0) * (clear + tag.width / 2.0), ..tag },
            false => Rect { y: tag.y + inward(1) * (clear + tag.height / 2.0), ..tag },
        };
        let tag = tag.kept_within(field.inset(space::HAIR));
        ui.rounded(tag, tag.height / 2.0, ui.canvas.theme.seat_colour(seat));
        ui.text(tag, &words, ink);
    }
}
