//! Choosing a level or a demo.

use std::sync::Arc;

use super::Screen;
use super::cards::{Card, Target, cards};
use super::page::{page, tabs};
use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, EditorStart, Next, PickerPlace, Purpose, Tab};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space};
use crate::app::user_data::UserData;
use crate::rules::Direction;
use crate::text::shown_path;

const CARD_WIDTH: f32 = 190.0;
const CARD_HEIGHT: f32 = 180.0;
/// How many pictures are painted at once. Each may hold a whole game in memory.
const PAINTERS: usize = 3;
const TABS: [(Tab, &str); 5] = [
    (Tab::Gate, "Gate"),
    (Tab::Classic, "Classic"),
    (Tab::Fill, "Fill"),
    (Tab::Demos, "Demos"),
    (Tab::Yours, "Yours"),
];

pub(in crate::app) struct Picker {
    tab: Tab,
    purpose: Purpose,
    cards: Vec<Card>,
    selected: usize,
    first_row: usize,
}

impl Picker {
    pub(in crate::app) fn new(place: PickerPlace, purpose: Purpose, data: &UserData) -> Self {
        let PickerPlace { tab, selected, first_row } = place;
        Self { tab, purpose, cards: cards(tab, data), selected, first_row }
    }

    /// Returns what was clicked, on the card that is then the selected one.
    fn grid(&mut self, ui: &mut Ui, ctx: &Context, mut room: Rect) -> Option<Command> {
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
        let shown = self.cards.iter().skip(first).take(rows * columns);
        let mut painting = shown.filter(|card| card.is_painting()).count();
        let today = ctx.platform.today();
        for (slot, card) in self.cards.iter_mut().skip(first).take(rows * columns).enumerate() {
            let row =
                Rect { y: room.y + (slot / columns) as f32 * pitch, height: pitch - 6.0, ..room };
            let place = row.column(slot % columns, columns).inset(space::HAIR);
            painting -= usize::from(card.is_painting());
            let jobs = (painting < PAINTERS).then_some(&ctx.jobs);
            card.draw(ui, place, self.selected == first + slot, today, jobs);
            painting += usize::from(card.is_painting());
            // The card under the pointer has its other actions on it, within the pointer's reach.
            let mut buttons = place.inset(space::TIGHT);
            let mut verb: Option<Command> = None;
            let offered = if ui.hovers(place) { verbs(card, self.purpose) } else { Vec::new() };
            for (other, label) in offered.into_iter().skip(1) {
                let place = buttons.row(height::COMPACT).cut_right(124.0);
                verb = verb.or(ui.floating_button(place, Button::keyless(label)).then_some(other));
            }
            if let Some(verb) = verb.or(ui.clicked(place).then_some(Command::Confirm)) {
                self.selected = first + slot;
                clicked = Some(verb);
            }
        }
        clicked
    }

    fn choose(&self, verb: Command, target: &Target, ctx: &Context) -> Next {
        Next::open(match target {
            Target::Level(listing) if self.purpose == Purpose::Edit || verb == Command::Edit => {
                let editor = Destination::Editor(match &listing.path {
                    // The file may be newer than its card.
                    Some(path) => EditorStart::File(path.clone()),
                    None => EditorStart::Level {
                        level: Arc::clone(&listing.as_written),
                        run: listing.demo.clone(),
                    },
                });
                if self.purpose == Purpose::Edit {
                    return Next::replace(editor);
                }
                editor
            }
            Target::Level(listing) => match (verb, &listing.demo, &listing.best) {
                (Command::Confirm, Some(run), _) => Destination::Demo(Arc::clone(run)),
                (Command::Replay, _, Some(best)) => Destination::Replay(Arc::clone(best)),
                _ => Destination::Game(listing.chosen.clone()),
            },
            Target::ClassicSetup => Destination::ClassicSetup,
            Target::DailyPuzzle => Destination::DailyPuzzle(ctx.platform.today(), self.purpose),
            Target::NewPuzzle => Destination::PuzzleSetup(self.purpose),
        })
    }

    fn footer(&self, ui: &mut Ui, row: Rect, card: &Card) -> Option<Command> {
        ui.text(row.column(3, 4), "← ↑ ↓ → choose", Ink::dim(TextSize::Small).right());
        let mut used: Option<Command> = None;
        for (index, (verb, label)) in verbs(card, self.purpose).into_iter().enumerate() {
            let button = if index == 0 { Button::main(label) } else { Button::new(label, verb) };
            used = used.or(ui.button(row.column(index, 4), button).then_some(verb));
        }
        used
    }
}

/// What can be done with a card, the main thing first.
fn verbs(card: &Card, purpose: Purpose) -> Vec<(Command, &'static str)> {
    let main = |label: &'static str| (Command::Confirm, label);
    let listing = match &card.target {
        _ if purpose == Purpose::Edit => return vec![main("Edit")],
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

impl Screen for Picker {
    fn scope(&self) -> Scope {
        Scope::Picker
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let title = if self.purpose == Purpose::Edit { "Choose a level to edit" } else { "Levels" };
        let (mut body, mut next) = page(ui, title, 1300.0);
        let tab = tabs(ui, body.row(height::BUTTON), &TABS, self.tab);
        if tab != self.tab {
            next = Next::replace(Destination::Picker(tab.into(), self.purpose));
        }
        body.cut_top(space::HAIR);
        let footer = body.low_row(height::BUTTON);
        let clicked = self.grid(ui, ctx, body);
        if let Some(card) = self.cards.get(self.selected)
            && let Some(verb) = self.footer(ui, footer, card).or(clicked)
        {
            next = self.choose(verb, &card.target, ctx);
        }
        if self.cards.is_empty() {
            let text = format!(
                "Levels that you save from the editor appear here, as does any that you put in {}",
                shown_path(&ctx.data.home.levels())
            );
            ui.paragraph(
                &mut body.middle(560.0, 120.0),
                &text,
                Ink::dim(TextSize::Large).centred(),
            );
        }
        next
    }

    /// A game or an edit may have changed the cards, and no key must act on the old ones.
    fn resume(&mut self, _: &mut Context) -> Next {
        let place =
            PickerPlace { tab: self.tab, selected: self.selected, first_row: self.first_row };
        Next::replace(Destination::Picker(place, self.purpose))
    }
}
