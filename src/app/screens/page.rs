//! The frame of the screens that have no field: a title, a body and a way back.

use crate::app::context::Context;
use crate::app::input;
use crate::app::ui::{Button, Ink, Rect, Ui};

pub(super) const ROW: f32 = 42.0;

/// Draws the title and the Back button, and returns the room below them, at most `width` wide.
pub(super) fn page(ui: &mut Ui, ctx: &mut Context, title: &str, width: f32) -> Rect {
    let screen = ui.screen().inset(28.0);
    let mut body = screen.middle(screen.width.min(width), screen.height.min(760.0));
    let mut header = body.cut_top(44.0);
    if ui.button(header.cut_right(112.0).middle(112.0, 38.0), Button::new("Back", input::ESCAPE)) {
        ctx.back();
    }
    ui.text(header, title, Ink::bold(30.0));
    body.cut_top(18.0);
    body
}

/// A small heading over a group of rows.
pub(super) fn section(ui: &mut Ui, room: &mut Rect, name: &str) {
    ui.text(room.cut_top(28.0), &name.to_uppercase(), Ink::bold(12.5).colour(ui.colours.dim));
}

/// The keys of a page of rows.
pub(super) fn key_legend(ui: &mut Ui, room: &mut Rect) {
    ui.text(
        room.cut_bottom(22.0),
        "↑ ↓ choose     ← → change     Enter use",
        Ink::dim(13.5).centred(),
    );
}
