//! Choosing a level or a demo.

use super::cards::{Card, Target, cards};
use super::page::{page, tabs};
use super::setup::{ClassicSetup, Generating, NewPuzzle};
use super::{EditorScreen, ReplayScreen, Screen, open_game, or_notice};
use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space};
use crate::editor::Draft;
use crate::replay::{Playback, Run};
use crate::rules::Direction;
use crate::store::Shelf;
use crate::text::shown_path;

const CARD_WIDTH: f32 = 190.0;
const CARD_HEIGHT: f32 = 180.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tab {
    Gate,
    Classic,
    Fill,
    Demos,
    Yours,
}

impl Tab {
    const NAMES: [(Self, &str); 5] = [
        (Self::Gate, "Gate"),
        (Self::Classic, "Classic"),
        (Self::Fill, "Fill"),
        (Self::Demos, "Demos"),
        (Self::Yours, "Yours"),
    ];

    pub(super) fn shelf(self) -> Option<Shelf> {
        [Shelf::Gate, Shelf::Classic, Shelf::Fill, Shelf::Demos].get(self as usize).copied()
    }
}

pub(super) struct Picker {
    tab: Tab,
    cards: Vec<Card>,
    selected: usize,
    first_row: usize,
    /// Whether a level is wanted for the editor, which then takes this screen's place.
    for_editor: bool,
}

impl Picker {
    pub(super) fn new(tab: Tab, ctx: &mut Context) -> Self {
        Self { tab, cards: cards(tab, ctx), selected: 0, first_row: 0, for_editor: false }
    }

    pub(super) fn for_editor(ctx: &mut Context) -> Self {
        Self { for_editor: true, ..Self::new(Tab::Gate, ctx) }
    }

    fn tabs(&mut self, ui: &mut Ui, ctx: &mut Context, row: Rect) {
        let tab = tabs(ui, row, &Tab::NAMES, self.tab);
        if tab != self.tab {
            ui.refocus();
            *self = Self { for_editor: self.for_editor, ..Self::new(tab, ctx) };
        }
    }

    /// Returns what was clicked, on the card that is then the selected one.
    fn grid(&mut self, ui: &mut Ui, mut room: Rect) -> Option<Command> {
        let bar = room.cut_right(12.0).cut_right(5.0);
        let columns = ((room.width / CARD_WIDTH) as usize).max(1);
        let rows = ((room.height / CARD_HEIGHT) as usize).max(1);
        let last = self.cards.len().saturating_sub(1);
        let all_rows = self.cards.len().div_ceil(columns);
        ui.enter_zone(Zone::Main);
        let focused = !self.cards.is_empty() && ui.has_focus(room);
        ui.enter_zone(Zone::Frame);
        let row = self.selected / columns;
        let jump = ui.take(|command| match command {
            // From the first row and the last, the focus goes on to the tabs and the buttons.
            Command::Focus(Direction::Up) if row == 0 => None,
            Command::Focus(Direction::Down) if row + 1 == all_rows => None,
            Command::Focus(way) if focused => {
                Some(way.delta().0 * columns as isize + way.delta().1)
            }
            Command::PageUp => Some(-((rows * columns) as isize)),
            Command::PageDown => Some((rows * columns) as isize),
            Command::First => Some(isize::MIN),
            Command::Last => Some(isize::MAX),
            _ => None,
        });
        if let Some(jump) = jump {
            self.selected = self.selected.saturating_add_signed(jump).min(last);
            let row = self.selected / columns;
            self.first_row = self.first_row.clamp(row.saturating_sub(rows - 1), row);
        }
        let scroll = ui.wheel(ui.screen()).map_or(0, |turn| -turn as isize);
        self.first_row =
            self.first_row.saturating_add_signed(scroll).min(all_rows.saturating_sub(rows));
        if all_rows > rows {
            let pitch = bar.height / all_rows as f32;
            ui.rounded(bar, 2.5, ui.colours.surface);
            ui.rounded(
                Rect {
                    y: bar.y + pitch * self.first_row as f32,
                    height: pitch * rows as f32,
                    ..bar
                },
                2.5,
                ui.colours.dim,
            );
            if ui.clicked(bar.inset(-space::TIGHT)) {
                let row = ((ui.pointer.at[1] - bar.y) / pitch) as usize;
                self.first_row = row.saturating_sub(rows / 2).min(all_rows - rows);
            }
        }
        let first = self.first_row * columns;
        self.selected = self.selected.clamp(first, first + rows * columns - 1).min(last);

        let pitch = room.height / rows as f32;
        let mut clicked = (focused && ui.pressed(Command::Confirm)).then_some(Command::Confirm);
        for (slot, card) in self.cards.iter().skip(first).take(rows * columns).enumerate() {
            let row =
                Rect { y: room.y + (slot / columns) as f32 * pitch, height: pitch - 6.0, ..room };
            let place = row.column(slot % columns, columns).inset(space::HAIR);
            card.draw(ui, place, self.selected == first + slot);
            // The card under the pointer has its other actions on it, within the pointer's reach.
            let mut buttons = place.inset(space::TIGHT);
            let mut verb: Option<Command> = None;
            let offered = if ui.hovers(place) { self.verbs(card) } else { Vec::new() };
            for (other, label) in offered.into_iter().skip(1) {
                let place = buttons.row(height::COMPACT).cut_right(124.0);
                verb = verb.or(ui.hover_button(place, label).then_some(other));
            }
            if let Some(verb) = verb.or(ui.clicked(place).then_some(Command::Confirm)) {
                self.selected = first + slot;
                clicked = Some(verb);
            }
        }
        clicked
    }

    /// What can be done with a card, the main thing first.
    fn verbs(&self, card: &Card) -> Vec<(Command, &'static str)> {
        let main = |label: &'static str| (Command::Confirm, label);
        let listing = match &card.target {
            _ if self.for_editor => return vec![main("Edit")],
            Target::Level(listing) => listing,
            _ => return vec![main("Play")],
        };
        let edit = (Command::Edit, if listing.path.is_some() { "Edit" } else { "Edit a copy" });
        match (&listing.demo, &listing.best) {
            (Some(_), _) => vec![main("Watch"), edit, (Command::Play, "Play it yourself")],
            (None, Some(_)) => vec![main("Play"), edit, (Command::Replay, "Watch your best")],
            (None, None) => vec![main("Play"), edit],
        }
    }

    fn run_command(&self, verb: Command, target: &Target, ctx: &mut Context) {
        match target {
            Target::Level(listing) if self.for_editor || verb == Command::Edit => {
                let turns = listing.demo.as_ref().map(|run| run.turns.clone());
                let draft = Draft::new(listing.as_written.clone(), turns);
                let screen = EditorScreen::new(draft, listing.path.clone(), ctx);
                if self.for_editor { ctx.replace(screen) } else { ctx.open(screen) }
            }
            Target::Level(listing) => match (verb, &listing.demo, &listing.best) {
                (Command::Confirm, Some(run), _) => watch(run, ReplayScreen::demo, ctx),
                (Command::Replay, _, Some(best)) => watch(&best.run, ReplayScreen::replay, ctx),
                _ => open_game(listing.chosen.clone(), ctx),
            },
            Target::ClassicSetup => {
                let options = ClassicSetup::new(ctx);
                ctx.open(options);
            }
            Target::DailyPuzzle => ctx.open(Generating::daily(jiff::ZonedDateTime::now().date())),
            Target::NewPuzzle => ctx.open(NewPuzzle::new(self.for_editor)),
        }
    }

    fn footer(&self, ui: &mut Ui, row: Rect, card: &Card) -> Option<Command> {
        ui.text(row.column(3, 4), "← ↑ ↓ → choose", Ink::dim(TextSize::Small).right());
        let mut used: Option<Command> = None;
        for (index, (verb, label)) in self.verbs(card).into_iter().enumerate() {
            let button = if index == 0 { Button::main(label) } else { Button::new(label, verb) };
            used = used.or(ui.button(row.column(index, 4), button).then_some(verb));
        }
        used
    }
}

fn watch(run: &Run, player: fn(Playback) -> ReplayScreen, ctx: &mut Context) {
    if let Some(playback) = or_notice(Playback::new(run.clone()), ctx) {
        ctx.open(player(playback));
    }
}

impl Screen for Picker {
    fn scope(&self) -> Scope {
        Scope::Picker
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) {
        let mut body = page(
            ui,
            ctx,
            if self.for_editor { "Choose a level to edit" } else { "Levels" },
            1300.0,
        );
        self.tabs(ui, ctx, body.row(height::BUTTON));
        body.cut_top(space::HAIR);
        let footer = body.low_row(height::BUTTON);
        let clicked = self.grid(ui, body);
        if let Some(card) = self.cards.get(self.selected)
            && let Some(verb) = self.footer(ui, footer, card).or(clicked)
        {
            self.run_command(verb, &card.target, ctx);
        }
        if self.cards.is_empty() {
            let text = format!(
                "Levels that you save from the editor appear here, as does any that you put in {}",
                shown_path(&ctx.home.levels())
            );
            ui.paragraph(
                &mut body.middle(560.0, 120.0),
                &text,
                Ink::dim(TextSize::Large).centred(),
            );
        }
    }

    fn resume(&mut self, ctx: &mut Context) {
        self.cards = cards(self.tab, ctx);
    }
}
