//! Choosing a level or a script, a chapter at a time.

mod cards;
mod chapters;
mod pages;

use std::sync::Arc;

use super::Screen;
use super::list::{Grid, Selection};
use super::page::{tabs, untitled_page};
use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::launch::Watch;
use crate::app::navigation::{
    Destination, EditorStart, Next, PickerPlace, PickerSelection, Purpose, Tab,
};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space};
use crate::app::user_data::UserData;
use crate::format::Overrides;
use crate::rules::{Rules, Scenery};
use crate::scene::Icon;
use crate::store::Bookmarks;
use crate::text::{capitalised, file_name, shown_path};
use cards::{Card, Listing};
use pages::ChapterPage;

const SIDEBAR_WIDTH: f32 = 168.0;
const SMALLEST_CARD: [f32; 2] = [118.0, 130.0];
/// The least width, and the height with the gap below.
const COMPACT_CARD: [f32; 2] = [140.0, 166.0];
/// A few cards are laid out as if there were this many, so that none is huge.
const FEWEST_CARDS: usize = 6;
/// The most things that can be done with one card.
const MOST_VERBS: usize = 3;
/// The last is only for choosing a level to edit, since the journey is played from its map.
const TABS: [(Tab, &str); 6] = [
    (Tab::Classic, "Classic"),
    (Tab::Fill, "Slide"),
    (Tab::Versus, "Versus"),
    (Tab::Yours, "Yours"),
    (Tab::Demos, "Scripts"),
    (Tab::Gate, "Journey"),
];

pub(in crate::app) struct Picker {
    tab: Tab,
    purpose: Purpose,
    /// There is at least one.
    pages: Vec<ChapterPage>,
    page: usize,
    selection: Selection,
}

impl Picker {
    pub(in crate::app) fn new(
        PickerPlace { tab, selection }: PickerPlace,
        purpose: Purpose,
        bookmarks: &Bookmarks,
        data: &UserData,
    ) -> Self {
        let pages = pages::of(tab, data);
        let (page, index) = pages::locate(&pages, tab, selection, bookmarks);
        Self { tab, purpose, pages, page, selection: Selection::at(index) }
    }

    fn tabs(&self) -> &'static [(Tab, &'static str)] {
        &TABS[..TABS.len() - usize::from(self.purpose == Purpose::Play)]
    }

    /// Returns the tab that is open now, and the command that was given.
    fn roomy(
        &mut self,
        ui: &mut Ui,
        ctx: &Context,
        header: Rect,
        mut body: Rect,
    ) -> (Tab, Option<Command>) {
        let tab = tabs(ui, header.middle(header.width, height::BUTTON), self.tabs(), self.tab);
        if self.pages.len() > 1 {
            self.sidebar(ui, body.cut_left(SIDEBAR_WIDTH));
            body.cut_left(space::MEDIUM);
        }
        let footer = body.low_row(height::BUTTON).inset_sides(space::HAIR);
        let page = &self.pages[self.page];
        let mut caption = body.row(TextSize::Subheading.line()).inset_sides(space::HAIR);
        let ink = Ink::bold(TextSize::Subheading);
        ui.text(caption.cut_left(ui.width(&page.name, ink) + space::MEDIUM), &page.name, ink);
        ui.fitted_text(caption, &page.about, Ink::dim(TextSize::Body));
        self.explain_if_empty(ui, ctx, &mut body.middle(560.0, 120.0));
        let asked = self.cards(ui, ctx, roomiest_grid(body, page.cards.len()));
        (tab, self.footer(ui, ctx, footer).or(asked))
    }

    /// As [`Self::roomy`]. The tabs scroll away with the cards.
    fn compact(
        &mut self,
        ui: &mut Ui,
        ctx: &Context,
        header: Rect,
        mut body: Rect,
    ) -> (Tab, Option<Command>) {
        self.chapter_stepper(ui, header);
        let footer = body.low_row(height::FINGER);
        let (tab, asked) = ui.scrolling(body, |ui, room| {
            let tab = tabs(ui, room.row(height::FINGER), self.tabs(), self.tab);
            let page = &self.pages[self.page];
            ui.paragraph(room, &page.about, Ink::dim(TextSize::Small));
            room.cut_top(space::HAIR);
            self.explain_if_empty(ui, ctx, room);
            let columns = ((room.width / COMPACT_CARD[0]) as usize).max(1);
            let grid = Grid::whole(room, page.cards.len(), columns, COMPACT_CARD[1]);
            (tab, self.cards(ui, ctx, grid))
        });
        (tab, self.footer(ui, ctx, footer).or(asked))
    }

    fn explain_if_empty(&self, ui: &mut Ui, ctx: &Context, room: &mut Rect) {
        if !self.pages[self.page].cards.is_empty() {
            return;
        }
        let others = match ctx.platform.page() {
            Some(_) => ".".to_owned(),
            None => {
                format!(", as does any that you put in {}", shown_path(&ctx.data.home.levels()))
            }
        };
        let text = format!("Levels that you save from the editor appear here{others}");
        room.cut_top(space::LARGE);
        ui.paragraph(room, &text, Ink::dim(TextSize::Large).centred());
    }

    /// Returns what was asked of the card that is then the selected one.
    fn cards(&mut self, ui: &mut Ui, ctx: &Context, grid: Grid) -> Option<Command> {
        let cards = &mut self.pages[self.page].cards;
        let mut asked = self.selection.update(ui, grid).then_some(Command::Confirm);
        for (slot, index) in self.selection.shown(grid).enumerate() {
            let card = &mut cards[index];
            let place = grid.place(slot);
            if !ui.is_in_view(place) {
                continue;
            }
            card.draw(ui, place, self.selection.index == index, &ctx.jobs);
            let verb = corner_buttons(ui, place, card, self.purpose);
            if let Some(verb) = verb.or(ui.clicked(place).then_some(Command::Confirm)) {
                // A finger cannot hover, so its first tap selects, for the buttons below to act on.
                let is_meant = self.selection.choose(index) || !ui.pointer.is_finger;
                asked = is_meant.then_some(verb);
            }
        }
        asked
    }

    fn footer(&self, ui: &mut Ui, ctx: &Context, row: Rect) -> Option<Command> {
        let card = self.pages[self.page].cards.get(self.selection.index);
        let verbs = card.map_or_else(Vec::new, |card| verbs(card, self.purpose));
        let pace_label = format!("Pace: {}", capitalised(ctx.settings().pace.name()));
        let pace = Button::new(&pace_label, Command::Pace);
        let new_level = Button::new("New level", Command::New);
        let new_script = Button::new("New script", Command::NewScript);
        let new_puzzle = Button::new("New puzzle", Command::New);
        let options = match (self.tab, self.purpose) {
            // A phone has no room for the pace, which can be switched in the game too.
            (Tab::Yours, Purpose::Play) if ui.is_compact() || card.is_none() => {
                vec![new_level, new_script]
            }
            (Tab::Yours, Purpose::Play) => vec![pace, new_level, new_script],
            (Tab::Fill, Purpose::Play) => {
                vec![Button::new("Today's puzzle", Command::Daily), new_puzzle]
            }
            (Tab::Fill, _) => vec![new_puzzle],
            (Tab::Demos, _) => vec![Button::new("New script", Command::New)],
            _ => Vec::new(),
        };
        let first_option = if card.is_none() && ui.is_compact() { 0 } else { MOST_VERBS };
        let columns = first_option + options.len().max(1);
        if card.is_none() {
            ui.enter_zone(Zone::Main);
        }
        let mut used: Option<Command> = None;
        for (index, (verb, label)) in verbs.into_iter().enumerate() {
            let button = if index == 0 { Button::main(label) } else { Button::new(label, verb) };
            used = used.or(ui.tab(row.column(index, columns), button).then_some(verb));
        }
        for (index, button) in (first_option..).zip(options) {
            used = used.or(button.command.filter(|_| ui.tab(row.column(index, columns), button)));
        }
        used
    }

    fn run_command(&mut self, command: Command, ctx: &mut Context) -> Next {
        ctx.last_opened = None;
        let card = self.pages[self.page].cards.get(self.selection.index);
        match (command, card.map(|card| &card.listing)) {
            (Command::Pace, _) => {
                ctx.preferences.set_pace(ctx.settings().pace.other());
                Next::Stay
            }
            (Command::Daily, _) => Next::open(Destination::Calendar),
            (Command::New, _) => Next::open(match self.tab {
                Tab::Fill => Destination::PuzzleSetup(self.purpose),
                Tab::Demos => Destination::NewScript,
                _ => Destination::EditorOrRecovery(EditorStart::Empty),
            }),
            (Command::NewScript, _) => Next::open(Destination::NewScript),
            (_, None) => Next::Stay,
            (_, Some(listing)) if self.purpose == Purpose::Edit => {
                Next::replace(level_editor_for(listing))
            }
            (Command::Edit, Some(listing)) => Next::open(editor_for(listing, ctx)),
            (Command::Confirm, Some(Listing { demo: Some(_), file: Some(file), .. })) => {
                Next::open(Destination::File(file.clone()))
            }
            (Command::Confirm, Some(Listing { demo: Some(run), .. })) => {
                Next::open(Destination::replay(Arc::clone(run)))
            }
            (Command::Watch, Some(Listing { best: Some(run), .. })) => {
                Next::open(Destination::replay(Arc::clone(run)))
            }
            (_, Some(listing)) => {
                if let Some(file) = &listing.file {
                    ctx.outbox.warn_of(&file_name(file), &listing.warnings);
                }
                let pace = ctx.settings().pace.unless_paused(card.and_then(|card| card.waiting));
                Next::open(Destination::Game(listing.chosen.clone().at(pace)))
            }
        }
    }
}

fn editor_for(listing: &Listing, ctx: &Context) -> Destination {
    let Some((run, file)) = listing.script() else { return level_editor_for(listing) };
    let watch = Some(Watch::new(file.to_owned(), Overrides::default(), ctx.data.home.storage()));
    Destination::EditorOrRecovery(EditorStart::Script { run: Arc::clone(run), watch, turn: 0 })
}

fn level_editor_for(listing: &Listing) -> Destination {
    Destination::EditorOrRecovery(match &listing.editable_file {
        // The file may be newer than its card.
        Some(path) => EditorStart::File(path.clone(), Overrides::default()),
        None => {
            EditorStart::Level { level: Arc::clone(&listing.as_written), run: listing.demo.clone() }
        }
    })
}

/// The grid that shows all of `count` cards with the largest pictures, or else one that scrolls.
fn roomiest_grid(room: Rect, count: usize) -> Grid {
    let [most_columns, most_rows] = [room.width / SMALLEST_CARD[0], room.height / SMALLEST_CARD[1]]
        .map(|cards| (cards as usize).max(1));
    let with_columns = |columns: usize| Grid {
        room,
        count,
        columns,
        rows: count.max(FEWEST_CARDS).div_ceil(columns),
    };
    // Of two that are as good, the last wins, which is the one with fewer columns.
    let whole = (1..=most_columns).rev().map(with_columns).filter(|grid| grid.rows <= most_rows);
    let roomiest = whole.max_by_key(|grid| {
        let picture = Card::picture_room(grid.place(0));
        picture.width.min(picture.height * 1.35) as u32
    });
    roomiest.unwrap_or(Grid {
        room,
        count,
        columns: (most_columns * 3).div_ceil(4),
        rows: most_rows,
    })
}

/// The card under the pointer has its other actions on it, within the pointer's reach.
fn corner_buttons(ui: &mut Ui, place: Rect, card: &Card, purpose: Purpose) -> Option<Command> {
    let offered =
        if ui.hovers(place) && !ui.pointer.is_finger { verbs(card, purpose) } else { Vec::new() };
    let mut corner = place.inset(space::TIGHT).cut_top(28.0);
    let mut used: Option<Command> = None;
    for (verb, _) in offered.into_iter().skip(1) {
        let icon = match verb {
            Command::Edit => Icon::Pencil,
            _ => Icon::Play,
        };
        used = used.or(ui.icon_button(corner.cut_right(corner.height), icon).then_some(verb));
        corner.cut_right(space::HAIR);
    }
    used
}

/// What can be done with a card, the main thing first.
fn verbs(card: &Card, purpose: Purpose) -> Vec<(Command, &'static str)> {
    let main = |label: &'static str| (Command::Confirm, label);
    if purpose == Purpose::Edit {
        return vec![main("Edit")];
    }
    let listing = &card.listing;
    let is_own = listing.editable_file.is_some() || listing.script().is_some();
    let edit = (Command::Edit, if is_own { "Edit" } else { "Edit a copy" });
    match (&listing.demo, &listing.best) {
        (Some(_), _) => vec![main("Watch"), edit, (Command::TakeOver, "Play it yourself")],
        (None, Some(_)) => vec![main("Play"), edit, (Command::Watch, "Watch your best")],
        (None, None) => vec![main("Play"), edit],
    }
}

impl Screen for Picker {
    fn scope(&self) -> Scope {
        Scope::Picker
    }

    fn help(&self) -> Option<Rules> {
        Some(match self.tab {
            Tab::Classic => Rules::Classic,
            Tab::Fill => Rules::Fill,
            Tab::Versus => Rules::Duel,
            Tab::Gate | Tab::Demos | Tab::Yours => Rules::Gate,
        })
    }

    fn scenery(&self) -> Option<Scenery> {
        self.pages[self.page].scenery()
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (header, body, back) = untitled_page(ui, 1300.0);
        let lay_out = if ui.is_compact() { Self::compact } else { Self::roomy };
        let (tab, command) = lay_out(self, ui, ctx, header, body);
        if tab != self.tab {
            return Next::replace(Destination::Picker(tab.into(), self.purpose));
        }
        command.map_or(back, |command| self.run_command(command, ctx))
    }

    /// A game or an edit may have changed the cards, and no key must act on the old ones.
    fn resume(&mut self, ctx: &mut Context) -> Next {
        let here = PickerSelection::Card { page: self.page, index: self.selection.index };
        let selection = ctx.last_opened.take().map_or(here, PickerSelection::Level);
        Next::replace(Destination::Picker(PickerPlace { tab: self.tab, selection }, self.purpose))
    }
}
