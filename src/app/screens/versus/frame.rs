//! What is around the field of a match: the seats above it, and words and buttons below.

use crate::app::keymap::Command;
use crate::app::ui::{Button, Ink, Layout, Rect, TextSize, Ui, Zone, height, space};
use crate::scene::Colour;

const BAR_HEIGHT: f32 = 56.0;
const TITLE_HEIGHT: f32 = 35.0;
/// A compact layout stacks the seats, and has the buttons under the words.
const COMPACT_CHIP: f32 = 37.0;
const COMPACT_BAR_HEIGHT: f32 = 112.0;
const PANEL_WIDTH: f32 = 260.0;
const BUTTON_WIDTH: f32 = 92.0;
/// In a wider window, the words would be far from the field.
const WIDEST_BAR: f32 = 1100.0;

/// What the bar says. Either line may be empty.
#[derive(Debug, Default)]
pub(super) struct Status {
    pub(super) title: String,
    /// With one, the title is news, and is set larger.
    pub(super) colour: Option<Colour>,
    pub(super) detail: String,
}

impl Status {
    pub(super) fn new(title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { colour: None, title: title.into(), detail: detail.into() }
    }

    pub(super) fn announced(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    fn show(&self, ui: &mut Ui, mut room: Rect) {
        let is_large = self.colour.is_some() && !ui.is_compact();
        let ink = Ink::bold(if is_large { TextSize::Heading } else { TextSize::Subheading });
        let ink = ink.colour(self.colour.unwrap_or(ui.colours.text));
        if ui.is_compact() {
            ui.text(room.cut_top(TextSize::Large.line()), &self.title, ink);
            ui.paragraph(&mut room, &self.detail, Ink::dim(TextSize::Small));
        } else {
            ui.text(room.cut_top(TITLE_HEIGHT), &self.title, ink);
            ui.text(room, &self.detail, Ink::dim(TextSize::Body));
        }
    }
}

pub(super) struct MatchLayout {
    pub(super) seats: Rect,
    pub(super) field: Rect,
    bar: Rect,
}

impl MatchLayout {
    pub(super) fn new(ui: &Ui, seat_count: usize) -> Self {
        let mut field = ui.inside();
        let stack = |room: &mut Rect| {
            let seats = room.cut_top(seat_count as f32 * COMPACT_CHIP);
            room.cut_top(space::SMALL);
            (seats, room.low_row(COMPACT_BAR_HEIGHT))
        };
        let (seats, bar) = match ui.layout() {
            Layout::Roomy => return Self::roomy(ui),
            Layout::Upright => stack(&mut field),
            Layout::Sideways => {
                let mut panel = field.cut_right(PANEL_WIDTH);
                field.cut_right(space::MEDIUM);
                stack(&mut panel)
            }
        };
        Self { seats, field, bar }
    }

    fn roomy(ui: &Ui) -> Self {
        let mut field = ui.screen().inset_sides(space::LARGE);
        field.cut_top(space::MEDIUM);
        field.cut_bottom(space::LARGE);
        let narrowed = |row: Rect| row.middle(row.width.min(WIDEST_BAR), row.height);
        let seats = narrowed(field.cut_top(height::MAIN));
        let bar = narrowed(field.cut_bottom(BAR_HEIGHT));
        field.cut_top(space::SMALL);
        field.cut_bottom(space::TIGHT);
        Self { seats, field, bar }
    }

    /// A line above the field that burns down from both ends, to be seen from the corner of an eye.
    pub(super) fn fuse(&self, ui: &mut Ui, share: f32) {
        let gap = Rect { y: self.seats.bottom(), height: space::SMALL, ..self.seats };
        ui.rounded(gap.middle(gap.width * share, 5.0), 2.5, ui.colours.accent);
    }

    /// Returns the command that was given.
    pub(super) fn bar(&self, ui: &mut Ui, status: &Status, buttons: &[Button]) -> Option<Command> {
        let mut words = self.bar;
        let row = if ui.is_compact() {
            words.low_row(height::FINGER)
        } else {
            let row = words.cut_right(BUTTON_WIDTH * buttons.len() as f32);
            words.cut_right(space::SMALL);
            row.middle(row.width, height::ROW)
        };
        status.show(ui, words);

        ui.enter_zone(Zone::Main);
        let command = ui.keycaps(row, buttons);
        ui.enter_zone(Zone::Frame);
        command
    }
}
