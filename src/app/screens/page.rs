//! The frame of the screens that have no field: a title, a body and a way back.

use super::hud;
use crate::app::input::Device;
use crate::app::keymap::Command;
use crate::app::navigation::Next;
use crate::app::ui::{Button, Ink, Layout, Rect, TextSize, Ui, cycled, height, space};
use crate::store::{MOST_STARS, Prize};
use crate::text::tr;

const BACK_WIDTH: f32 = 112.0;
const COMPACT_BACK_WIDTH: f32 = 68.0;
const TALLEST: f32 = 760.0;

/// Draws the title and the Back button. Returns the room below them, at most `width` wide, and
/// whether to go back.
pub(super) fn page(ui: &mut Ui, title: &str, width: f32) -> (Rect, Next) {
    let (header, body, next) = untitled_page(ui, width);
    let size = if ui.is_compact() { TextSize::Subheading } else { TextSize::Heading };
    ui.text(header, title, Ink::bold(size));
    (body, next)
}

/// As [`page`], with the room for a title first. With no limit to its `width`, it fills the window.
pub(super) fn untitled_page(ui: &mut Ui, width: f32) -> (Rect, Rect, Next) {
    let screen = ui.inside();
    let tallest = if ui.is_compact() || width.is_infinite() { screen.height } else { TALLEST };
    let mut body = screen.middle(screen.width.min(width), screen.height.min(tallest));
    let mut header = body.cut_top(ui.tall(height::ROW));
    let back = header.cut_right(if ui.is_compact() { COMPACT_BACK_WIDTH } else { BACK_WIDTH });
    let back = back.middle(back.width, ui.tall(height::BUTTON));
    let goes_back = ui.tab(back, Button::back());
    header.cut_right(ui.margin());
    body.cut_top(ui.margin().min(space::MEDIUM));
    (header, body, Next::back_if(goes_back))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    First,
    Second,
}

/// Has `fill` lay out each of two columns, which scroll together. On an upright phone the second
/// is under the first.
pub(super) fn two_columns(
    ui: &mut Ui,
    body: Rect,
    first_width: f32,
    fill: impl FnMut(&mut Ui, Column, &mut Rect),
) {
    ui.scrolling(body, |ui, room| fill_columns(ui, room, first_width, fill));
}

/// As [`two_columns`], within something that scrolls.
pub(super) fn fill_columns(
    ui: &mut Ui,
    room: &mut Rect,
    first_width: f32,
    mut fill: impl FnMut(&mut Ui, Column, &mut Rect),
) {
    if ui.layout() == Layout::Upright {
        fill(ui, Column::First, room);
        room.cut_top(space::TIGHT);
        return fill(ui, Column::Second, room);
    }
    let mut second = *room;
    let mut first = second.cut_left(first_width);
    second.cut_left(ui.gutter());
    fill(ui, Column::First, &mut first);
    fill(ui, Column::Second, &mut second);
    room.cut_top(first.y.max(second.y) - room.y);
}

/// The room for a picture that stays in view, and for the choices beside it or under it.
pub(super) fn picture_and_choices(ui: &Ui, mut body: Rect, choices_width: f32) -> (Rect, Rect) {
    if ui.layout() == Layout::Upright {
        return (body.row(body.height * 0.45), body);
    }
    hud::split(ui, body, choices_width.min(body.width * 0.55))
}

/// A star or medal and a count of them, at the right of `room`.
pub(super) fn prize_total(
    ui: &mut Ui,
    room: &mut Rect,
    prize: Prize,
    [earned, all]: [usize; 2],
    size: TextSize,
) {
    let parts =
        [(format!(" / {all}"), Ink::dim(TextSize::Small)), (earned.to_string(), Ink::bold(size))];
    for (text, ink) in parts {
        ui.text(room.cut_right(ui.width(&text, ink) + 1.0), &text, ink);
    }
    room.cut_right(space::TIGHT - space::HAIR);
    let side = size.points() * 1.15;
    ui.prize(room.cut_right(side).middle(side, side), prize, MOST_STARS - 1, true);
}

/// A small heading over a group of rows.
pub(super) fn section(ui: &mut Ui, room: &mut Rect, name: &str) {
    ui.text(
        room.cut_top(TextSize::Subheading.line()),
        &name.to_uppercase(),
        Ink::bold(TextSize::Tiny).colour(ui.colours.dim),
    );
}

/// The keys of a page of rows, where there is room to tell of them.
pub(super) fn key_legend(ui: &mut Ui, room: &mut Rect) {
    if ui.is_compact() {
        return;
    }
    let confirm = ui.keymap.label(Command::Confirm);
    ui.text(
        room.cut_bottom(TextSize::Body.line()),
        &tr!("↑ ↓ to choose     ← → to change     {confirm} to use", confirm),
        Ink::dim(TextSize::Small).centred(),
    );
}

/// A row of tabs, each with its name. Returns the one that is open now.
pub(super) fn tabs<T: Copy + PartialEq>(
    ui: &mut Ui,
    row: Rect,
    tabs: &[(T, impl AsRef<str>)],
    open: T,
) -> T {
    let step = ui.take(|command| match command {
        Command::NextTab => Some(1),
        Command::PreviousTab => Some(-1),
        _ => None,
    });
    let all: Vec<T> = tabs.iter().map(|&(tab, _)| tab).collect();
    let mut chosen = cycled(&all, &open, step.unwrap_or(0));
    // They all look alike, so if one has no room for a key beside its name, none has.
    let room = row.column(0, tabs.len()).width - height::ROW;
    let width = |name: &str| ui.width(name, Ink::bold(TextSize::Body)) / ui.canvas.text_scale;
    let are_narrow = tabs.iter().any(|(_, name)| width(name.as_ref()) > room);
    let show = if are_narrow { Ui::keycap } else { Ui::tab };
    for (index, (tab, name)) in tabs.iter().enumerate() {
        let button = Button::new(name.as_ref(), Command::Choose(index)).lit(*tab == open);
        // A pad has no button for each tab, but one for each neighbour of the open one.
        let neighbours = [(-1, Command::PreviousTab), (1, Command::NextTab)];
        let turn = neighbours.into_iter().find(|&(step, _)| cycled(&all, &open, step) == *tab);
        let shoulder = turn.filter(|_| matches!(ui.keymap.device, Device::Pad(_)));
        let label = shoulder.map(|(_, command)| ui.keymap.label(command));
        let button = label.as_ref().map_or(button, |label| button.noted(label));
        if show(ui, row.column(index, tabs.len()), button) {
            chosen = *tab;
        }
    }
    chosen
}
