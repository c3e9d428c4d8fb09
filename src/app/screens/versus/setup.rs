//! Setting up a match: who plays, by which rules, and where.

use std::sync::Arc;

use crate::app::chosen::{ChosenLevel, LevelSource};
use crate::app::context::Context;
use crate::app::input::{Device, Input};
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next};
use crate::app::screens::Screen;
use crate::app::screens::list::Grid;
use crate::app::screens::page::{Column, key_legend, page, two_columns};
use crate::app::screens::speed::speed_stepper;
use crate::app::stage::{Thumbnail, draw_swatch};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, cycled, height, space, stepped};
use crate::app::user_data::UserData;
use crate::built_in;
use crate::built_in::Shelf;
use crate::rules::{Level, MAX_SEATS, Rules, Scenery, USUAL_GOAL};
use crate::scene::Skin;
use crate::seats::Keys;
use crate::store::{self, Lineup};
use crate::text::{capitalised, tr, trn};

const OPTIONS_WIDTH: f32 = 330.0;
const COMPACT_CARD_HEIGHT: f32 = 130.0;
const RULES: [Rules; 2] = [Rules::Duel, Rules::Classic];
/// Up to so many arenas get larger cards.
const FEW_ARENAS: usize = 4;

struct Arena {
    /// What the settings know it by.
    name: String,
    chosen: ChosenLevel,
    picture: Thumbnail,
}

impl Arena {
    fn new(name: String, chosen: ChosenLevel) -> Self {
        Self { name, picture: Thumbnail::new(Arc::clone(&chosen.level), None), chosen }
    }

    /// Says whether it was clicked.
    fn show(&mut self, ui: &mut Ui, ctx: &Context, place: Rect, is_chosen: bool) -> bool {
        let (colour, _) = ui.plate(place, is_chosen, false);
        let mut inside = place.inset(space::TIGHT);
        let title = built_in::title(&self.chosen.level);
        let ink = Ink::bold(TextSize::Small).colour(colour).centred();
        ui.text(inside.cut_bottom(TextSize::Body.line()), &title, ink);
        self.picture.show(ui, inside, &ctx.jobs);
        ui.clicked(place)
    }
}

pub(in crate::app) struct VersusSetup {
    /// The built-in ones, of which every count of seats has some, and then the player's own.
    arenas: Vec<Arena>,
    /// The indices of those that suit the lineup.
    offered: Vec<usize>,
    /// A place in `offered`.
    chosen: usize,
}

impl VersusSetup {
    pub(in crate::app) fn new(lineup: &Lineup, data: &UserData) -> Self {
        let built_in = Shelf::Versus.levels().filter_map(|entry| {
            Some(Arena::new(entry.name.to_owned(), ChosenLevel::built_in(entry)?))
        });
        let mut arenas: Vec<Arena> = built_in.collect();
        // A level that cannot be read is for the picker to report.
        let mut notices = store::Notices::new();
        for own in store::user_levels(&data.home, &mut notices) {
            if own.document.level().is_match() {
                let chosen = ChosenLevel::new(own.named_level(), LevelSource::Other);
                arenas.push(Arena::new(own.name, chosen));
            }
        }
        let mut setup = Self { arenas, offered: Vec::new(), chosen: 0 };
        setup.offer_arenas(lineup);
        setup
    }

    fn offer_arenas(&mut self, lineup: &Lineup) {
        let suits = |&index: &usize| lineup.suits(&self.arenas[index].chosen.level);
        self.offered = (0..self.arenas.len()).filter(suits).collect();
        let is_named = |&index: &usize| self.arenas[index].name == lineup.arena;
        self.chosen = self.offered.iter().position(is_named).unwrap_or(0);
    }

    fn arena(&self) -> &ChosenLevel {
        &self.arenas[self.offered[self.chosen]].chosen
    }

    fn step_arena(&self, step: Option<isize>, lineup: &mut Lineup) {
        let Some(step) = step else { return };
        let index = cycled(&self.offered, &self.offered[self.chosen], step);
        lineup.arena.clone_from(&self.arenas[index].name);
    }

    /// The keys choose by a stepper instead, so that passing over the pictures changes nothing.
    fn pictures(&mut self, ui: &mut Ui, ctx: &Context, room: &mut Rect, lineup: &mut Lineup) {
        self.step_arena(ui.wheel(*room).map(|turn| -turn as isize), lineup);
        let count = self.offered.len();
        let side = if count > FEW_ARENAS { 3 } else { 2 };
        let grid = match ui.is_compact() {
            true => Grid::whole(room, count, 2, COMPACT_CARD_HEIGHT),
            false => Grid { room: *room, count, columns: side, rows: side },
        };
        let shown = grid.columns * grid.rows;
        let first = self.chosen - self.chosen % shown;
        for (slot, &index) in self.offered[first..].iter().take(shown).enumerate() {
            let arena = &mut self.arenas[index];
            if arena.show(ui, ctx, grid.place(slot), first + slot == self.chosen) {
                lineup.arena.clone_from(&arena.name);
            }
        }
    }

    /// Says whether to play.
    fn choices(&self, ui: &mut Ui, ctx: &Context, room: &mut Rect, lineup: &mut Lineup) -> bool {
        let level = lineup.level_on(&self.arena().level);
        let was_left = ctx.left_matches.iter().any(|left| left.is_match_of(&level, &lineup.seats));
        let play =
            Button::new(if was_left { tr!("Resume") } else { tr!("Play") }, Command::Proceed)
                .lit(true);
        let plays = ui.button(room.row(height::MAIN), play);
        seats(ui, ctx, room, lineup);
        options(ui, room, lineup);
        let title = built_in::title(&self.arena().level);
        self.step_arena(ui.stepper(ui.row(room, height::BUTTON), tr!("Arena"), &title), lineup);
        let join = ui.keymap.label(Command::Join);
        if !join.is_empty() {
            let ink = Ink::bold(TextSize::Small).colour(ui.colours.accent);
            ui.paragraph(room, &tr!("{join} gives a pad a seat, or takes it away.", join), ink);
        }
        ui.paragraph(room, &about(lineup, &self.arena().level), Ink::dim(TextSize::Small));
        plays
    }
}

fn options(ui: &mut Ui, room: &mut Rect, lineup: &mut Lineup) {
    let rules = capitalised(lineup.rules.label());
    if let Some(step) = ui.stepper(ui.row(room, height::BUTTON), tr!("Rules"), &rules) {
        lineup.rules = cycled(&RULES, &lineup.rules, step);
    }
    lineup.tick =
        speed_stepper(ui, ui.row(room, height::BUTTON), lineup.tick).unwrap_or(lineup.tick);
}

fn about(lineup: &Lineup, arena: &Level) -> String {
    let goal = if arena.ruleset().has_food() { arena.goal } else { Some(USUAL_GOAL) };
    let aim = match goal {
        _ if !lineup.rules.ruleset().has_food() => {
            tr!("The snakes are endless, and any hit is fatal.").to_owned()
        }
        Some(goal) => trn!(
            "Eat and grow. The first to {n} point wins at once.",
            "Eat and grow. The first to {n} points wins at once.",
            goal
        ),
        None => tr!("Eat and grow.").to_owned(),
    };
    format!("{aim} {}", tr!("The last snake alive wins the round, and three rounds win the match."))
}

/// Fingers have the two halves of the screen, which stand in for the first two sets of keys.
fn can_steer(keys: Keys, ctx: &Context) -> bool {
    match keys {
        Keys::Arrows | Keys::Wasd => true,
        Keys::Ijkl | Keys::Keypad => ctx.device != Device::Touch,
        Keys::Pad(pad) => ctx.pads.is_plugged(pad),
    }
}

/// The count comes first, so that the focus stays put as rows come and go below it.
fn seats(ui: &mut Ui, ctx: &Context, room: &mut Rect, lineup: &mut Lineup) {
    if let Some(Input::Pad(press)) = ui.input()
        && ui.pressed(Command::Join)
    {
        lineup.join_or_leave(press.pad, |pad| ctx.pads.is_plugged(pad));
    }
    let count = lineup.seats.len();
    if let Some(step) = ui.stepper(ui.row(room, height::BUTTON), tr!("Snakes"), &count.to_string())
    {
        lineup.seats = lineup.seats_for(stepped(2..=MAX_SEATS, count, step));
    }
    for seat in 0..lineup.seats.len() {
        let mut row = ui.row(room, height::BUTTON);
        let mut label = super::label(ui, &lineup.seats, seat);
        if lineup.seats[seat].pad().is_some_and(|pad| !ctx.pads.is_plugged(pad)) {
            label = tr!("{pad}, unplugged", pad = label);
        }
        if let Some(step) = ui.stepper(row, &(seat + 1).to_string(), &label) {
            let candidates = lineup.candidates(seat, |keys| can_steer(keys, ctx));
            lineup.seats[seat] = cycled(&candidates, &lineup.seats[seat], step);
        }
        row.cut_left(34.0);
        draw_swatch(ui, row.cut_left(90.0).middle(90.0, 22.0), Skin::of_seat(seat));
    }
}

impl Screen for VersusSetup {
    fn scope(&self) -> Scope {
        Scope::Setup
    }

    fn help(&self) -> Option<Rules> {
        Some(Rules::Duel)
    }

    fn scenery(&self) -> Option<Scenery> {
        self.arena().level.scenery
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, back) = page(ui, tr!("Versus"), 1100.0);
        key_legend(ui, &mut body);
        body.cut_bottom(space::TIGHT);
        let mut lineup = ctx.settings().versus.clone();
        let mut plays = false;
        ui.enter_zone(Zone::Main);
        two_columns(ui, body, OPTIONS_WIDTH, |ui, column, room| match column {
            Column::First => plays = self.choices(ui, ctx, room, &mut lineup),
            Column::Second => self.pictures(ui, ctx, room, &mut lineup),
        });
        if lineup != ctx.settings().versus {
            self.offer_arenas(&lineup);
            ctx.preferences.change(move |settings| settings.versus.clone_from(&lineup));
            ui.redraw();
        }
        if !plays {
            return back;
        }
        let level = Arc::new(ctx.settings().versus.level_on(&self.arena().level));
        Next::open(Destination::Game(ChosenLevel { level, ..self.arena().clone() }))
    }
}
