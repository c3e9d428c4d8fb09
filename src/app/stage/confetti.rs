//! A small celebration.

use crate::app::ui::{Canvas, Rect};
use crate::rules::SplitMix64;

pub(super) const SECONDS: f32 = 2.2;
const PIECES: usize = 110;

/// Every piece's place follows from `age` alone, so there is nothing to keep between frames.
pub(super) fn draw(canvas: &mut Canvas, field: Rect, age: f32) {
    let mut random = SplitMix64::new(0);
    let fade = ((SECONDS - age) * 2.0).min(1.0);
    // Thrown up from the bottom corners, slowed by the air, and then falling.
    let flight = 1.0 - (-3.2 * age).exp();
    for piece in 0..PIECES {
        let reach = random.unit() * 0.75;
        let rise = 0.35 + random.unit() * 0.85;
        let spin = random.unit() * 14.0 - 7.0;
        let across = reach * flight + 0.012 * (age * spin).sin();
        let x = field.x + field.width * if piece % 2 == 0 { across } else { 1.0 - across };
        let y = field.bottom() - field.height * (rise * flight - 0.16 * age * age);
        let size = canvas.scale() * (8.0 + 6.0 * random.unit());
        let target = Rect::new(x, y, size, size * (0.25 + 0.4 * (age * spin).cos().abs()));
        let colour = canvas.theme.shade(random.below(256) as u8).with_opacity(fade);
        canvas.fill(target, colour, spin * (age + 1.0));
    }
}
