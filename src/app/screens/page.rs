//! The frame of the screens that have no field: a title, a body and a way back.

use crate::app::context::Context;
use crate::app::input;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, height, space};

const BACK_WIDTH: f32 = 112.0;
const TALLEST: f32 = 760.0;

/// Draws the title and the Back button, and returns the room below them, at most `width` wide.
pub(super) fn page(ui: &mut Ui, ctx: &mut Context, title: &str, width: f32) -> Rect {
    let screen = ui.screen().inset(space::LARGE);
    let mut body = screen.middle(screen.width.min(width), screen.height.min(TALLEST));
    let mut header = body.cut_top(height::ROW);
    if ui.button(
        header.cut_right(BACK_WIDTH).middle(BACK_WIDTH, height::BUTTON),
        Button::new("Back", input::ESCAPE),
    ) {
        ctx.back();
    }
    ui.text(header, title, Ink::bold(TextSize::Heading));
    body.cut_top(space::MEDIUM);
    body
}

/// A small heading over a group of rows.
pub(super) fn section(ui: &mut Ui, room: &mut Rect, name: &str) {
    ui.text(
        room.cut_top(TextSize::Subheading.line()),
        &name.to_uppercase(),
        Ink::bold(TextSize::Tiny).colour(ui.colours.dim),
    );
}

/// The keys of a page of rows.
pub(super) fn key_legend(ui: &mut Ui, room: &mut Rect) {
    ui.text(
        room.cut_bottom(TextSize::Body.line()),
        "↑ ↓ choose     ← → change     Enter use",
        Ink::dim(TextSize::Small).centred(),
    );
}
