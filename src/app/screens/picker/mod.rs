//! Choosing a level or a script, a chapter at a time.

mod cards;
mod chapters;
mod organise;
mod pages;
mod yours;

use std::sync::Arc;

use super::Screen;
use super::list::{Grid, Selection};
use super::page::{tabs, untitled_page};
use crate::app::chosen::ChosenLevel;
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
use crate::store::{Bookmarks, OpenPack, Pace};
use crate::text::{capitalised, file_name, shown_path, tr};
use cards::{Card, Listing, compact_grid, roomiest_grid};
pub(in crate::app) use organise::Organise;
use pages::{ChapterPage, PageKind};

const SIDEBAR_WIDTH: f32 = 168.0;
/// With less for each page, a stepper takes the place of the sidebar.
const LEAST_PAGE_HEIGHT: f32 = 50.0;
const PAGE_BUTTON_WIDTH: f32 = 150.0;
/// With less beside them, a page's buttons get a row of their own.
const LEAST_CAPTION_WIDTH: f32 = 300.0;
/// The most things that can be done with one card.
const MOST_VERBS: usize = 3;
/// The last is only for choosing a level to edit, since the journey is played from its map.
fn all_tabs() -> [(Tab, &'static str); 6] {
    [
        (Tab::Classic, tr!("Classic")),
        (Tab::Fill, tr!("Slide")),
        (Tab::Versus, tr!("Versus")),
        (Tab::Yours, tr!("Yours")),
        (Tab::Demos, tr!("Scripts")),
        (Tab::Gate, tr!("Journey")),
    ]
}

pub(in crate::app) struct Picker {
    tab: Tab,
    purpose: Purpose,
    /// There is at least one.
    pages: Vec<ChapterPage>,
    page: usize,
    selection: Selection,
    /// A pack that has been opened by itself, and so is shown with no tabs.
    lone_pack: Option<Arc<OpenPack>>,
}

impl Picker {
    pub(in crate::app) fn new(
        PickerPlace { tab, selection }: PickerPlace,
        purpose: Purpose,
        bookmarks: &Bookmarks,
        data: &UserData,
    ) -> Self {
        let pages = pages::of(tab, purpose, data);
        let (page, index) = pages::locate(&pages, tab, selection, bookmarks);
        Self { tab, purpose, pages, page, selection: Selection::at(index), lone_pack: None }
    }

    /// With no `index`, the first level that is not solved is selected.
    pub(in crate::app) fn of_pack(
        pack: &Arc<OpenPack>,
        index: Option<usize>,
        data: &UserData,
    ) -> Self {
        let page = ChapterPage::of_pack(pack, data);
        Self {
            tab: Tab::Yours,
            purpose: Purpose::Play,
            selection: Selection::at(index.unwrap_or_else(|| page.first_unsolved())),
            pages: vec![page],
            page: 0,
            lone_pack: Some(Arc::clone(pack)),
        }
    }

    fn selected(&self) -> Option<&Card> {
        self.pages[self.page].cards.get(self.selection.index)
    }

    /// The selected level, at the `usual` pace unless a game waits at the other.
    pub(in crate::app) fn selected_game(&self, usual: Pace) -> Option<ChosenLevel> {
        let card = self.selected()?;
        Some(card.listing.chosen.clone().at(usual.unless_paused(card.waiting)))
    }

    fn tabs(&self) -> Vec<(Tab, &'static str)> {
        let is_shown = |&(tab, _): &(Tab, &str)| tab != Tab::Gate || self.purpose != Purpose::Play;
        all_tabs().into_iter().filter(is_shown).collect()
    }

    /// Returns the tab that is open now, and the command that was given.
    fn roomy(
        &mut self,
        ui: &mut Ui,
        ctx: &Context,
        mut header: Rect,
        mut body: Rect,
    ) -> (Tab, Option<Command>) {
        let tab = match self.lone_pack {
            Some(_) => {
                self.pack_total(ui, &mut header);
                ui.text(header, &self.pages[0].name, Ink::bold(TextSize::Heading));
                self.tab
            }
            None => tabs(ui, header.middle(header.width, height::BUTTON), &self.tabs(), self.tab),
        };
        let footer = body.low_row(height::BUTTON).inset_sides(space::HAIR);
        let is_crowded = self.pages.len() as f32 * LEAST_PAGE_HEIGHT > body.height;
        if self.pages.len() > 1 && !is_crowded {
            self.sidebar(ui, body.cut_left(SIDEBAR_WIDTH));
            body.cut_left(space::MEDIUM);
        }
        let buttons = self.page_buttons(ctx);
        let has_widgets = is_crowded || !buttons.is_empty();
        let line = if has_widgets { height::BUTTON } else { TextSize::Subheading.line() };
        let mut caption = body.row(line).inset_sides(space::HAIR);
        let width = buttons.len() as f32 * PAGE_BUTTON_WIDTH;
        let row = match caption.width - width < LEAST_CAPTION_WIDTH && width > 0.0 {
            true => body.row(height::BUTTON).inset_sides(space::HAIR),
            false => caption.cut_right(width),
        };
        let places = (0..buttons.len()).map(|index| row.column(index, buttons.len()));
        let for_page = ui.buttons(places.zip(buttons.iter().copied()));
        if is_crowded {
            self.chapter_stepper(ui, caption);
        } else {
            self.caption(ui, caption);
        }
        let page = &self.pages[self.page];
        self.explain_if_empty(ui, ctx, &mut body.middle(560.0, 120.0));
        let asked = self.cards(ui, ctx, roomiest_grid(body, page.cards.len()));
        (tab, self.footer(ui, ctx, footer).or(asked).or(for_page))
    }

    fn caption(&self, ui: &mut Ui, mut room: Rect) {
        let page = &self.pages[self.page];
        let ink = Ink::bold(TextSize::Subheading);
        if self.lone_pack.is_none() {
            let width = (ui.width(&page.name, ink) + space::MEDIUM).min(room.width);
            ui.text(room.cut_left(width), &page.name, ink);
        }
        let ink = Ink::dim(TextSize::Body);
        if self.tab != Tab::Yours || ui.width(&page.about, ink) < room.width {
            ui.text(room, &page.about, ink);
        }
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
            let tab = match self.lone_pack {
                Some(_) => self.tab,
                None => tabs(ui, room.row(height::FINGER), &self.tabs(), self.tab),
            };
            let (page, buttons) = (&self.pages[self.page], self.page_buttons(ctx));
            let for_page = if buttons.is_empty() {
                ui.paragraph(room, &page.about, Ink::dim(TextSize::Small));
                None
            } else {
                ui.keycaps(room.row(height::FINGER), &buttons)
            };
            room.cut_top(space::HAIR);
            self.explain_if_empty(ui, ctx, room);
            let grid = compact_grid(room, page.cards.len());
            (tab, self.cards(ui, ctx, grid).or(for_page))
        });
        (tab, self.footer(ui, ctx, footer).or(asked))
    }

    fn explain_if_empty(&self, ui: &mut Ui, ctx: &Context, room: &mut Rect) {
        if !self.pages[self.page].cards.is_empty() {
            return;
        }
        let text = match (&self.pages[self.page].kind, ctx.platform.page()) {
            (PageKind::Pack(_), _) => {
                tr!("This pack has no levels yet. Organise adds some.").to_owned()
            }
            (_, Some(_)) => tr!("Levels that you save from the editor appear here.").to_owned(),
            (_, None) => tr!(
                "Levels that you save from the editor appear here, as does any that you put in {folder}",
                folder = shown_path(&ctx.data.home.levels())
            ),
        };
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
        let card = self.selected();
        let verbs = card.map_or_else(Vec::new, |card| verbs(card, self.purpose));
        let pace_label = tr!("Pace: {pace}", pace = capitalised(ctx.settings().pace.label()));
        let pace = Button::new(&pace_label, Command::Pace);
        let new_level = Button::new(tr!("New level"), Command::New);
        let new_script = Button::new(tr!("New script"), Command::NewScript);
        let new_puzzle = Button::new(tr!("New puzzle"), Command::New);
        let options = match (self.tab, self.purpose) {
            _ if self.lone_pack.is_some() => vec![pace],
            // A phone has no room for the pace, which can be switched in the game too.
            (Tab::Yours, Purpose::Play) if ui.is_compact() || card.is_none() => {
                vec![new_level, new_script]
            }
            (Tab::Yours, Purpose::Play) => vec![pace, new_level, new_script],
            (Tab::Fill, Purpose::Play) => {
                vec![Button::new(tr!("Today's puzzle"), Command::Daily), new_puzzle]
            }
            (Tab::Fill, _) => vec![new_puzzle],
            (Tab::Demos, _) => vec![Button::new(tr!("New script"), Command::New)],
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

    /// The same page, read again.
    fn afresh(&self, ctx: &mut Context) -> Destination {
        let index = ctx.last_packed.take().unwrap_or(self.selection.index);
        if let Some(pack) = &self.lone_pack {
            return Destination::Pack(Arc::clone(pack), Some(index));
        }
        let here = match self.pages[self.page].folder() {
            Some(folder) => PickerSelection::Folder(folder.to_owned(), index),
            None => PickerSelection::Card { page: self.page, index },
        };
        let selection = ctx.last_opened.take().map_or(here, PickerSelection::Level);
        Destination::Picker(PickerPlace { tab: self.tab, selection }, self.purpose)
    }

    fn run_command(&mut self, command: Command, ctx: &mut Context) -> Next {
        (ctx.last_opened, ctx.last_packed) = (None, None);
        if let Some(next) = self.run_page_command(command, ctx) {
            return next;
        }
        match (command, self.selected().map(|card| &card.listing)) {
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
            (Command::Erase, Some(Listing { draft: Some(draft), .. })) => {
                self.throw_away(draft.clone(), ctx)
            }
            (_, Some(Listing { draft: Some(draft), .. })) => {
                Next::open(Destination::Draft(draft.clone()))
            }
            (_, Some(listing)) if self.purpose == Purpose::Edit => {
                Next::replace(level_editor_for(listing))
            }
            (Command::Edit, Some(listing)) => Next::open(editor_for(listing, ctx)),
            (
                Command::Confirm,
                Some(
                    Listing { demo: Some(_), file: Some(file), .. }
                    | Listing { is_challenge: true, file: Some(file), .. },
                ),
            ) => Next::open(Destination::File(file.clone())),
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
                let game = self.selected_game(ctx.settings().pace);
                game.map(Destination::Game).map_or(Next::Stay, Next::open)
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

/// The card under the pointer has its other actions on it, within the pointer's reach.
fn corner_buttons(ui: &mut Ui, place: Rect, card: &Card, purpose: Purpose) -> Option<Command> {
    let offered =
        if ui.hovers(place) && !ui.pointer.is_finger { verbs(card, purpose) } else { Vec::new() };
    let mut corner = place.inset(space::TIGHT).cut_top(28.0);
    let mut used: Option<Command> = None;
    for (verb, _) in offered.into_iter().skip(1) {
        let icon = match verb {
            Command::Edit => Icon::Pencil,
            Command::Erase => continue,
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
        return vec![main(tr!("Edit"))];
    }
    let listing = &card.listing;
    if listing.draft.is_some() {
        return vec![main(tr!("Resume")), (Command::Erase, tr!("Delete"))];
    }
    let is_own = listing.editable_file.is_some() || listing.script().is_some();
    let edit = (Command::Edit, if is_own { tr!("Edit") } else { tr!("Edit a copy") });
    match (&listing.demo, &listing.best) {
        (Some(_), _) => {
            vec![main(tr!("Watch")), edit, (Command::TakeOver, tr!("Play it yourself"))]
        }
        (None, Some(_)) => vec![main(tr!("Play")), edit, (Command::Watch, tr!("Watch your best"))],
        (None, None) => vec![main(tr!("Play")), edit],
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
        Next::replace(self.afresh(ctx))
    }
}
