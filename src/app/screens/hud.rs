//! Where a field goes, and its name, figures and buttons around it. A game and its result share
//! this, so that the field stays where it was.

use crate::app::keymap::Command;
use crate::app::stage;
use crate::app::ui::{Button, Ink, Layout, Rect, TextSize, Ui, Zone, height, space};
use crate::built_in;
use crate::rules::{Field, Level};

const TOOL_PANEL_WIDTH: f32 = 268.0;
const GAME_PANEL_WIDTH: f32 = 232.0;
/// The least, of a panel of tools under a field.
const LOW_PANEL_HEIGHT: f32 = 200.0;
const HEADER_HEIGHT: f32 = 62.0;
const TITLE_WIDTH: f32 = 190.0;
const FIGURES_WIDTH: f32 = 270.0;
/// Of the title, and of the figures, in a compact layout.
pub(super) const STRIP_HEIGHT: f32 = 46.0;
/// Up to so many buttons share one row of a compact layout.
const FEW_BUTTONS: usize = 3;
/// With cells of this many points a field keeps its panel, so that buttons stay put from one small
/// level to the next.
const ROOMY_TILE: f32 = 32.0;
/// Another frame must make the cells this many times as large.
const LEAST_GAIN: f32 = 1.14;
/// In a wider window, the panel would be far from the field.
const WIDEST: f32 = 1200.0;

/// The room for the field, and a panel of tools to its right, or on an upright phone below it.
pub(super) fn beside(ui: &Ui) -> (Rect, Rect) {
    let mut room = ui.inside();
    match ui.layout() {
        Layout::Roomy => split(ui, room, TOOL_PANEL_WIDTH),
        Layout::Sideways => split(ui, room, (room.width * 0.37).min(TOOL_PANEL_WIDTH)),
        Layout::Upright => {
            let panel = room.low_row(LOW_PANEL_HEIGHT.max(room.height - room.width - 150.0));
            (room, panel)
        }
    }
}

/// What is left of `room`, and a panel at its right.
pub(super) fn split(ui: &Ui, mut room: Rect, panel_width: f32) -> (Rect, Rect) {
    let panel = room.cut_right(panel_width);
    room.cut_right(ui.gutter());
    (room, panel)
}

pub(super) fn heading(ui: &mut Ui, room: &mut Rect, label: &str, title: &str) {
    let ink = Ink::bold(TextSize::Tiny).colour(ui.colours.dim);
    ui.text(room.cut_top(TextSize::Tiny.line()), label, ink);
    let size = if ui.is_compact() { TextSize::Subheading } else { TextSize::Heading };
    let line = room.cut_top(size.line());
    ui.text(line, title, Ink::bold(size));
}

/// One row of buttons in a panel. An empty one keeps a place in a bar, so that no button moves
/// under the pointer when another comes or goes.
pub(super) type Row<'a> = Vec<Button<'a>>;

pub(super) struct Hud {
    pub(super) field: Rect,
    /// What is left for words. In a panel, the title, figures and buttons come out of it too.
    pub(super) room: Rect,
    bars: Option<Bars>,
}

/// Where there is no tall panel, each thing has a low place of its own.
#[derive(Clone, Copy)]
struct Bars {
    title: Rect,
    figures: Rect,
    buttons: Rect,
}

impl Hud {
    pub(super) fn new(ui: &Ui, field: &Field) -> Self {
        match ui.layout() {
            Layout::Roomy if Self::needs_bars(ui, field) => Self::bars(ui.screen()),
            Layout::Roomy => Self::panel(ui, ui.screen()),
            Layout::Upright => {
                let (mut field, bars) = Bars::stacked_in(ui.inside());
                let room = field.low_row(HEADER_HEIGHT);
                Self { field, room, bars: Some(bars) }
            }
            Layout::Sideways => {
                let inside = ui.inside();
                let (field, panel) = split(ui, inside, (inside.width * 0.4).clamp(270.0, 330.0));
                let (room, bars) = Bars::stacked_in(panel);
                Self { field, room, bars: Some(bars) }
            }
        }
    }

    /// As [`Self::new`] for a game with few buttons. On an upright phone a cramped field also gets
    /// the room of the title, and a note takes the place of the figures.
    pub(super) fn lean(ui: &Ui, field: &Field) -> Self {
        let usual = Self::new(ui, field);
        let mut room = ui.inside();
        let mut figures = room.row(HEADER_HEIGHT);
        let buttons = room.low_row(height::FINGER);
        // The room for a message counts, so that none changes the choice.
        let tile = |room: Rect| {
            stage::tile_in(ui, Rect { height: room.height + ui.canvas.reserved, ..room }, field)
        };
        let is_cramped =
            tile(usual.field) < ROOMY_TILE && tile(room) > LEAST_GAIN * tile(usual.field);
        if ui.layout() != Layout::Upright || !is_cramped {
            return usual;
        }
        let note = figures;
        figures = figures.middle(figures.width, STRIP_HEIGHT);
        Self {
            field: room,
            room: note,
            bars: Some(Bars { title: Rect::default(), figures, buttons }),
        }
    }

    /// Whether there is room for both a note and the figures.
    pub(super) fn has_room_for_both(&self) -> bool {
        self.figures().is_none_or(|figures| figures.overlap(self.room).is_empty())
    }

    /// Whether bars give a cramped `field` clearly more room than a panel does. It depends on the
    /// window alone, so that a long message does not change it.
    fn needs_bars(ui: &Ui, field: &Field) -> bool {
        let tile = |hud: Self| {
            stage::fitting_tile(hud.field.scaled(8.0), stage::size_of(field), 8.0) / 8.0
        };
        let beside_panel = tile(Self::panel(ui, ui.window()));
        beside_panel < ROOMY_TILE && tile(Self::bars(ui.window())) > LEAST_GAIN * beside_panel
    }

    fn panel(ui: &Ui, screen: Rect) -> Self {
        let inside = screen.middle(screen.width.min(WIDEST), screen.height).inset(space::LARGE);
        let (field, room) = split(ui, inside, GAME_PANEL_WIDTH);
        Self { field, room, bars: None }
    }

    fn bars(screen: Rect) -> Self {
        let mut field = screen.inset_sides(space::LARGE);
        field.cut_top(space::SMALL);
        field.cut_bottom(space::LARGE);
        let mut header = field.row(HEADER_HEIGHT);
        let bars = Bars {
            title: header.cut_left(TITLE_WIDTH),
            figures: header.cut_right(FIGURES_WIDTH),
            buttons: field.low_row(height::ROW),
        };
        Self { field, room: header.inset_sides(space::MEDIUM), bars: Some(bars) }
    }

    pub(super) fn has_bars(&self) -> bool {
        self.bars.is_some()
    }

    /// The low place for figures, unless they go in a panel.
    pub(super) fn figures(&self) -> Option<Rect> {
        self.bars.map(|bars| bars.figures)
    }

    pub(super) fn title(&mut self, ui: &mut Ui, label: &str, level: &Level) {
        self.named(ui, label, &built_in::title(level));
    }

    pub(super) fn named(&mut self, ui: &mut Ui, label: &str, title: &str) {
        match self.bars {
            Some(mut bars) => heading(ui, &mut bars.title, label, title),
            None => heading(ui, &mut self.room, label, title),
        }
    }

    /// Returns the command that was given.
    pub(super) fn buttons(&mut self, ui: &mut Ui, rows: &[Row]) -> Option<Command> {
        ui.enter_zone(Zone::Main);
        let command = match self.bars {
            Some(bars) => in_a_bar(ui, bars.buttons, rows),
            None => ui.buttons(self.stacked(rows)),
        };
        ui.enter_zone(Zone::Frame);
        command
    }

    fn stacked<'a>(&mut self, rows: &[Row<'a>]) -> Vec<(Rect, Button<'a>)> {
        let mut placed: Vec<(Rect, Button)> = Vec::new();
        for (number, row) in rows.iter().enumerate().rev().filter(|(_, row)| !row.is_empty()) {
            let is_main = number == 0 && row[0].command == Some(Command::Proceed);
            let place = self.room.low_row(if is_main { height::MAIN } else { height::BUTTON });
            let places = (0..row.len()).map(|index| place.column(index, row.len()));
            placed.splice(..0, places.zip(row.iter().copied()));
        }
        placed
    }
}

impl Bars {
    /// At the top and the bottom of `room`. Returns what is left between them too.
    fn stacked_in(mut room: Rect) -> (Rect, Self) {
        let bars = Self {
            title: room.cut_top(STRIP_HEIGHT),
            figures: room.row(STRIP_HEIGHT),
            buttons: room.low_row(2.0 * height::FINGER + space::TIGHT),
        };
        (room, bars)
    }
}

fn in_a_bar(ui: &mut Ui, mut bar: Rect, rows: &[Row]) -> Option<Command> {
    let slots: Vec<Option<Button>> = (rows.iter())
        .flat_map(|row| (0..row.len().max(1)).map(|index| row.get(index).copied()))
        .collect();
    let has_two_rows = bar.height > 2.0 * height::FINGER && slots.len() > FEW_BUTTONS;
    let (upper, lower) = slots.split_at(if has_two_rows { slots.len() / 2 } else { 0 });
    let last = ui.low_row(&mut bar, height::ROW);
    let mut used: Option<Command> = None;
    for (row, slots) in [(bar, upper), (last, lower)] {
        let row = row.middle(row.width.min(slots.len() as f32 * 150.0), row.height);
        for (index, slot) in slots.iter().enumerate() {
            let button = slot.filter(|&it| ui.keycap(row.column(index, slots.len()), it));
            used = used.or(button.and_then(|button| button.command));
        }
    }
    used
}
