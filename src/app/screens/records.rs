//! Every best on a level, or the ten best trips, each with its replay.

use std::sync::Arc;

use jiff::civil::Date;

use super::list::{Grid, Selection};
use super::page::page;
use super::scoreboard::score_text;
use super::speed::speed_name;
use super::{Screen, hud};
use crate::app::chosen::modes_words;
use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next, TripChoice};
use crate::app::stage::Thumbnail;
use crate::app::ui::{Button, Ink, Layout, Rect, TextSize, Ui, height, space};
use crate::app::user_data::UserData;
use crate::built_in;
use crate::replay::Run;
use crate::rules::Level;
use crate::scene::{self, Icon, Sprite};
use crate::store::{self, Prize, Record, TripLog};
use crate::text::{capitalised, grouped, tr, trn};

const LOW_PANEL_HEIGHT: f32 = 150.0;

struct RecordRow {
    run: Arc<Run>,
    title: String,
    /// Its chapter, or its kind.
    group: String,
    score: String,
    prize: Prize,
    earned: Option<usize>,
    has_badge: bool,
    /// Only those count in the totals, as on the menu.
    is_built_in: bool,
    /// For a day's trip.
    result_line: Option<String>,
}

impl RecordRow {
    fn of(Record { best, prizes, has_badge, built_in, .. }: Record) -> Self {
        let level = &best.run.level;
        let group = match built_in {
            Some(entry) => entry.place_words(),
            None if store::date_of(level).is_some() => tr!("Daily puzzle").to_owned(),
            None if level.ruleset().has_food() => {
                let speed = speed_name(level.tick_ms)
                    .map_or_else(|| tr!("{tick} ms a step", tick = level.tick_ms), str::to_owned);
                modes_words(level)
                    .map_or_else(|| speed.clone(), |modes| format!("{speed}, {modes}"))
            }
            None => capitalised(level.rules.label()),
        };
        let title = built_in::title(level);
        let score = score_text(level.ruleset(), level.field.floor_count(), best.score);
        Self {
            title,
            group,
            score,
            prize: Prize::of(level),
            earned: prizes,
            has_badge,
            is_built_in: built_in.is_some(),
            result_line: None,
            run: best.run.into(),
        }
    }

    fn of_trip(place: usize, run: Run, log: &TripLog) -> Option<Self> {
        let game = run.play().ok()?;
        Some(Self {
            title: format!("{place}.  {}", built_in::title(&run.level)),
            group: scene::fields_words(&game),
            score: grouped(game.score()),
            prize: Prize::Star,
            earned: None,
            has_badge: false,
            is_built_in: false,
            result_line: log.result_line(&game),
            run: run.into(),
        })
    }

    fn draw(&self, ui: &mut Ui, place: Rect, is_selected: bool) {
        ui.plate(place, false, is_selected);
        let mut inside = place.inset_sides(space::SMALL);
        // A trip earns no prizes.
        let share = if self.run.level.ruleset().travels() { 0.0 } else { 1.0 };
        let badge = inside.cut_right(20.0 * share).middle(16.0, 16.0);
        if self.has_badge {
            ui.icon(badge, Sprite::Icon(Icon::Bolt), ui.colours.good);
        }
        let prizes = inside.cut_right(64.0 * share).middle(54.0, 18.0);
        self.earned.into_iter().for_each(|earned| ui.prizes(prizes, self.prize, earned));
        let score = inside.cut_right(80.0);
        let group = match ui.is_compact() {
            true => inside.cut_bottom(TextSize::Large.line()),
            false => inside.cut_right(134.0),
        };
        let columns = [
            (score, &self.score, Ink::bold(TextSize::Body).right()),
            (group, &self.group, Ink::dim(TextSize::Small)),
            (inside, &self.title, Ink::bold(TextSize::Body)),
        ];
        for (room, text, ink) in columns {
            ui.text(room, text, ink);
        }
    }
}

/// What sets a classic best apart from the others on its field, besides its speed.
fn options_words(level: &Level) -> String {
    let mut words = vec![trn!("{n} food", "{n} foods", level.classic.food)];
    words.push(
        if level.classic.wrap { tr!("wrapping edges") } else { tr!("solid edges") }.to_owned(),
    );
    words.extend(level.modes().iter().map(|mode| mode.label().to_owned()));
    words.join(", ")
}

/// The ways to the games that are not listed here, off the top of `room`.
fn other_records(ui: &mut Ui, ctx: &Context, room: &mut Rect) -> Option<Destination> {
    let row = ui.row(room, height::BUTTON);
    let [trips, last] = Rect { width: row.width.min(400.0), ..row }.columns();
    let last_game = (ctx.finished.last())
        .filter(|_| ui.tab(last, Button::new(tr!("Last game"), Command::LastGame)))
        .map(|game| Destination::Review(game.clone()));
    ui.tab(trips, Button::new(tr!("Best trips"), Command::BestTrips))
        .then_some(Destination::BestTrips)
        .or(last_game)
}

#[derive(Default)]
pub(in crate::app) struct Records {
    rows: Vec<RecordRow>,
    selection: Selection,
    /// With the index of its row.
    picture: Option<(usize, Thumbnail)>,
    /// In the table of the best trips, the days in a row that today's was played.
    trip_streak: Option<usize>,
    has_left_for_trip: bool,
}

impl Records {
    pub(in crate::app) fn new(data: &UserData) -> Self {
        let records = data.outbox.with_notices(|notices| store::records(&data.home, notices));
        let on_levels = records.into_iter().filter(|it| !it.best.run.level.ruleset().travels());
        let rows = on_levels.map(RecordRow::of).collect();
        Self { rows, ..Self::default() }
    }

    pub(in crate::app) fn of_trips(today: Date, data: &UserData) -> Self {
        let log = data.trip_log();
        let bests = log
            .best
            .iter()
            .filter_map(|trip| data.outbox.with_notices(|notices| trip.load(&data.home, notices)));
        let rows = (1..)
            .zip(bests)
            .filter_map(|(place, best)| RecordRow::of_trip(place, best.run, &log))
            .collect();
        Self { rows, trip_streak: Some(log.streak(today)), ..Self::default() }
    }

    fn totals(&self) -> Vec<(&'static str, usize)> {
        if let Some(streak) = self.trip_streak {
            return vec![(tr!("Daily trips in a row"), streak)];
        }
        let counted = || self.rows.iter().filter(|row| row.is_built_in);
        let total = |prize: Prize| -> usize {
            counted().filter(|row| row.prize == prize).filter_map(|row| row.earned).sum()
        };
        vec![
            (tr!("Levels with a best"), self.rows.len()),
            (tr!("Stars on built-in levels"), total(Prize::Star)),
            (tr!("Medals"), total(Prize::Medal)),
            (tr!("Badges on built-in levels"), counted().filter(|row| row.has_badge).count()),
        ]
    }

    /// The ways to a trip from the table of the best, off the bottom of `room`.
    fn trip_buttons(&self, ui: &mut Ui, ctx: &Context, room: &mut Rect) -> Option<TripChoice> {
        let RecordRow { run, result_line, .. } = &self.rows[self.selection.index];
        let mut buttons = vec![
            Button::new(tr!("Race it"), Command::Race),
            Button::new(tr!("Today's trip"), Command::Daily),
        ];
        buttons.extend(
            result_line.as_ref().map(|_| Button::new(tr!("Copy result"), Command::CopyResult)),
        );
        match (ui.keycaps(ui.low_row(room, height::ROW), &buttons)?, result_line) {
            (Command::CopyResult, Some(line)) => {
                super::calendar::copy_result(line, ctx);
                None
            }
            (Command::Race, _) => run.level.classic.seed.map(TripChoice::Seed),
            _ => Some(TripChoice::Today),
        }
    }

    /// Says whether the selected row was confirmed, which a second click does too.
    fn list(&mut self, ui: &mut Ui, room: &mut Rect) -> bool {
        let count = self.rows.len();
        let grid = if ui.is_compact() {
            Grid::whole(room, count, 1, height::FINGER + space::SMALL)
        } else {
            let rows = ((room.height / height::ROW) as usize).max(1);
            Grid { room: *room, count, columns: 1, rows }
        };
        let mut is_confirmed = self.selection.update(ui, grid);
        for (slot, index) in self.selection.shown(grid).enumerate() {
            self.rows[index].draw(ui, grid.place(slot), index == self.selection.index);
            if ui.clicked(grid.place(slot)) {
                is_confirmed = self.selection.choose(index);
            }
        }
        is_confirmed
    }

    fn panel(&mut self, ui: &mut Ui, ctx: &Context, mut room: Rect) -> Option<Destination> {
        let is_upright = ui.layout() == Layout::Upright;
        let mut column = room;
        if is_upright {
            column = room.cut_right(room.width * 0.55);
            room.cut_right(space::SMALL);
        }
        let line = if ui.is_compact() { TextSize::Large.line() } else { height::COMPACT };
        for (name, total) in self.totals() {
            ui.figure(column.cut_top(line), name, &total.to_string());
        }
        column.cut_top(space::TIGHT);
        let watches = ui.button(column.low_row(height::MAIN), Button::main(tr!("Watch")));
        let trip = self.trip_streak.and_then(|_| self.trip_buttons(ui, ctx, &mut column));
        if !is_upright {
            room = column;
        }
        let index = self.selection.index;
        let run = &self.rows[index].run;
        if run.level.ruleset().has_food() {
            let mut lines = room.low_row(2.0 * TextSize::Small.line());
            ui.paragraph(
                &mut lines,
                &options_words(&run.level),
                Ink::dim(TextSize::Small).centred(),
            );
        }
        self.picture.take_if(|(shown, _)| *shown != index);
        let fresh = || (index, Thumbnail::of_run(Arc::clone(run)));
        self.picture.get_or_insert_with(fresh).1.show(ui, room, &ctx.jobs);
        trip.map(Destination::Trip).or(watches.then(|| Destination::replay(Arc::clone(run))))
    }
}

impl Screen for Records {
    fn scope(&self) -> Scope {
        Scope::List
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, back) = page(
            ui,
            if self.trip_streak.is_some() { tr!("Best trips") } else { tr!("Records") },
            1040.0,
        );
        if let Some(other) =
            self.trip_streak.is_none().then(|| other_records(ui, ctx, &mut body)).flatten()
        {
            return Next::open(other);
        }
        if self.rows.is_empty() {
            let words = match self.trip_streak {
                Some(_) => {
                    tr!("No trips yet. Your ten best in Endless are kept here, with their maps.")
                }
                None => {
                    tr!("No records yet. Your best on each level is kept here, to watch again.")
                }
            };
            ui.paragraph(
                &mut body.middle(body.width.min(420.0), 120.0),
                words,
                Ink::dim(TextSize::Large).centred(),
            );
            let today = Button::new(tr!("Play today's trip"), Command::Daily).lit(true);
            let place = body.middle(body.width.min(240.0), 120.0).cut_bottom(height::FINGER);
            let plays = self.trip_streak.is_some() && ui.button(place, today);
            self.has_left_for_trip |= plays;
            return if plays { Next::open(Destination::Trip(TripChoice::Today)) } else { back };
        }
        let (list, panel) = if ui.layout() == Layout::Upright {
            let panel = body.low_row(LOW_PANEL_HEIGHT);
            (body, panel)
        } else {
            hud::split(ui, body, body.width * 0.34)
        };
        let is_confirmed = ui.scrolling(list, |ui, room| self.list(ui, room));
        let selected = Arc::clone(&self.rows[self.selection.index].run);
        let chosen =
            self.panel(ui, ctx, panel).or(is_confirmed.then(|| Destination::replay(selected)));
        self.has_left_for_trip |= matches!(chosen, Some(Destination::Trip(_)));
        chosen.map_or(back, Next::open)
    }

    /// A trip may have been played since.
    fn resume(&mut self, _ctx: &mut Context) -> Next {
        if self.has_left_for_trip { Next::replace(Destination::BestTrips) } else { Next::Stay }
    }
}
