//! The daily puzzle: a month of them, the streak, and a result to share.

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;

use super::list::Grid;
use super::page::page;
use super::{Screen, hud};
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next};
use crate::app::stage::Thumbnail;
use crate::app::ui::{Button, Ink, Layout, Rect, TextSize, Ui, Zone, height, space};
use crate::app::user_data::UserData;
use crate::rules::{Direction, Rules};
use crate::scene::{Icon, Sprite};
use crate::solvers::puzzle::Recipe;
use crate::store::{self, DailyLog, Prize, SolvedDay, in_a_row};
use crate::text::{capitalised, day_and_month, month_and_year, short_weekday, tr, trc, trn};

const WEEK: usize = 7;
/// The panel's width includes the gap before it.
const PANEL_WIDTH: f32 = 294.0;
/// Under the month, on an upright phone.
const LOW_PANEL_HEIGHT: f32 = 150.0;
/// There, the month with its heading and the streaks under it.
const TALLEST_MONTH: f32 = 490.0;
/// The height of the month. Six weeks must each have room for a finger.
const COMPACT_HEIGHT: f32 = 330.0;
/// The calendar goes back no further.
const FIRST_DAY: Date = Date::constant(2000, 1, 1);

/// A disc for a day: full if it was solved on the day, and a ring with a tick if later.
fn day_mark(ui: &mut Ui, place: Rect, day: Option<SolvedDay>, is_today: bool) {
    let colours = ui.colours;
    let (disc, disc_colour, tick) = match day {
        Some(SolvedDay { is_late: false, .. }) => {
            (Sprite::Disc, colours.good, Some(colours.background))
        }
        Some(_) => (Sprite::Icon(Icon::Ring), colours.good, Some(colours.good)),
        None if is_today => (Sprite::Icon(Icon::Ring), colours.accent, None),
        None => (Sprite::Icon(Icon::Ring), ui.unlit(), None),
    };
    ui.icon(place, disc, disc_colour);
    if let Some(colour) = tick {
        ui.icon(place, Sprite::Icon(Icon::Check), colour);
    }
}

pub(super) fn streak_words(log: &DailyLog, today: Date) -> String {
    match (log.day(today), log.streak(today)) {
        (Some(_), 0 | 1) => tr!("Today's is solved").to_owned(),
        (Some(_), days) => trn!("Solved, {n} day in a row", "Solved, {n} days in a row", days),
        (None, 0) => tr!("A new puzzle every day").to_owned(),
        (None, days) => in_a_row(days),
    }
}

pub(super) fn copy_result(line: &str, ctx: &Context) {
    ctx.outbox
        .copy(line.to_owned(), tr!("Your result is on the clipboard. It gives nothing away."));
}

fn column_of(date: Date) -> usize {
    date.weekday().to_monday_zero_offset() as usize
}

pub(in crate::app) struct Calendar {
    log: DailyLog,
    reading: Job<DailyLog>,
    selected: Date,
    /// Today's date in the last pass, so that the selection can follow it past midnight.
    today: Date,
    /// The day that was last asked for.
    previewed: Option<Date>,
    generating: Job<Option<Thumbnail>>,
    preview: Option<Thumbnail>,
}

impl Calendar {
    pub(in crate::app) fn new(today: Date, data: &UserData) -> Self {
        let log = data.daily_log();
        Self {
            selected: log.overnight(today).unwrap_or(today),
            log,
            reading: Job::default(),
            today,
            previewed: None,
            generating: Job::default(),
            preview: None,
        }
    }

    fn month_header(&mut self, ui: &mut Ui, mut row: Rect, today: Date) {
        for (arrow, command, months) in [("→", Command::PageDown, 1), ("←", Command::PageUp, -1)]
        {
            if ui.tab(
                row.cut_right(if ui.is_compact() { 60.0 } else { 84.0 }),
                Button::new(arrow, command).repeating(),
            ) {
                self.select(self.selected.saturating_add(months.months()), today);
            }
            row.cut_right(space::TIGHT);
        }
        let month = month_and_year(self.selected);
        ui.text(row, &month, Ink::bold(TextSize::Subheading));
    }

    fn select(&mut self, date: Date, today: Date) {
        self.selected = date.max(FIRST_DAY).min(today);
    }

    /// Says whether the selected day was confirmed.
    fn month(&mut self, ui: &mut Ui, mut room: Rect, today: Date) -> bool {
        let names = room.cut_top(TextSize::Subheading.line());
        for date in FIRST_DAY.series(1.day()).take(WEEK) {
            let name = short_weekday(date);
            ui.text(names.column(column_of(date), WEEK), name, Ink::dim(TextSize::Small).centred());
        }
        ui.enter_zone(Zone::Main);
        let is_focused = ui.has_focus(room);
        ui.enter_zone(Zone::Frame);
        let moved = ui.take(|command| match command {
            // From today, the focus goes on to the buttons.
            Command::Focus(Direction::Right | Direction::Down) if self.selected == today => None,
            Command::Focus(way) if is_focused => {
                let (weeks, days) = way.delta();
                Some(self.selected.saturating_add((weeks as i64 * 7 + days as i64).days()))
            }
            Command::Last => Some(today),
            _ => None,
        });
        self.select(moved.unwrap_or(self.selected), today);

        let first = self.selected.first_of_month();
        let blanks = column_of(first);
        let count = first.days_in_month() as usize;
        let grid = Grid { room, count, columns: WEEK, rows: (blanks + count).div_ceil(WEEK) };
        let mut is_confirmed = is_focused && ui.pressed(Command::Confirm);
        for (slot, date) in (blanks..).zip(first.series(1.day()).take(count)) {
            let place = grid.place(slot);
            self.day(ui, place, date, today);
            if date <= today && ui.clicked(place.inset(-space::HAIR)) {
                is_confirmed = std::mem::replace(&mut self.selected, date) == date;
            }
        }
        is_confirmed
    }

    fn day(&self, ui: &mut Ui, place: Rect, date: Date, today: Date) {
        let ink = if date > today {
            Ink::plain(TextSize::Small).colour(ui.unlit())
        } else {
            ui.plate(place, false, date == self.selected);
            Ink::bold(TextSize::Small)
        };
        let mut inside = place.inset(space::TIGHT);
        ui.text(inside.cut_top(TextSize::Small.line()), &date.day().to_string(), ink.centred());
        let day = self.log.day(date);
        if day.is_some() || date == today {
            day_mark(ui, inside.middle(26.0, inside.height.min(26.0)), day, date == today);
        }
    }

    fn show_preview(&mut self, ui: &mut Ui, ctx: &Context, room: Rect) {
        let date = self.selected;
        if self.previewed.replace(date) != Some(date) {
            self.preview = None;
            self.generating = ctx.jobs.spawn("Making a puzzle", async move |_| {
                Some(Thumbnail::new(Arc::new(store::daily_level(date).await.ok()?), None))
            });
        }
        self.preview = self.generating.take().flatten().or(self.preview.take());
        self.preview.iter_mut().for_each(|preview| preview.show(ui, room, &ctx.jobs));
    }

    /// Says whether to play. Where room is short, they are side by side.
    fn buttons(&self, ui: &mut Ui, ctx: &Context, room: &mut Rect) -> bool {
        let label =
            if self.log.day(self.selected).is_some() { tr!("Play again") } else { tr!("Play") };
        let line = self.log.result_line(self.selected);
        let mut play = room.low_row(height::MAIN);
        let copy = line.as_ref().map(|_| match ui.is_compact() {
            true => {
                let [left, right] = play.columns();
                play = left;
                right
            }
            false => room.low_row(height::BUTTON),
        });
        let plays = ui.button(play, Button::main(label));
        if let Some((line, place)) = line.zip(copy)
            && ui.button(place, Button::new(tr!("Copy result"), Command::CopyResult))
        {
            copy_result(&line, ctx);
        }
        plays
    }

    fn streaks(&self, ui: &mut Ui, room: &mut Rect, today: Date) {
        let mut streak = room.cut_top(height::BUTTON);
        let days = self.log.streak(today);
        let flame = if days > 0 { ui.colours.accent } else { ui.unlit() };
        ui.icon(streak.cut_left(30.0), Sprite::Icon(Icon::Flame), flame);
        streak.cut_left(space::TIGHT);
        let words = in_a_row(days);
        ui.text(streak, &words, Ink::bold(TextSize::Subheading));
        ui.figure(
            room.cut_top(height::COMPACT),
            tr!("Longest streak"),
            &self.log.longest_streak().to_string(),
        );
        ui.figure(
            room.row(height::COMPACT),
            trc!("a count of puzzles", "Solved"),
            &self.log.solved().to_string(),
        );
    }

    /// The puzzle that Play opens. In a low `room` its picture is beside its words.
    fn selected_day(&mut self, ui: &mut Ui, ctx: &Context, mut room: Rect, today: Date) {
        let is_low = room.width > 2.0 * room.height;
        let beside = is_low.then(|| room.cut_left(room.height + space::SMALL));
        let day = self.log.day(self.selected);
        if day.is_none() && self.selected < today {
            let words = match self.log.is_late(self.selected, today) {
                true => tr!("A missed day adds nothing to a streak."),
                false => tr!("You began it in time, so it still counts."),
            };
            let line = room.low_row(TextSize::Tiny.line());
            ui.text(line, words, Ink::dim(TextSize::Tiny));
        }
        let mut state = room.low_row(TextSize::Body.line());
        let name = day_and_month(self.selected);
        ui.text(room.cut_bottom(TextSize::Large.line()), &name, Ink::bold(TextSize::Large));
        ui.prizes(state.cut_right(60.0), Prize::Star, day.map_or(0, |day| day.stars));
        let difficulty = capitalised(Recipe::daily(self.selected).difficulty.label());
        let words =
            if day.is_some() { tr!("{difficulty}, solved", difficulty) } else { difficulty };
        ui.text(state, &words, Ink::dim(TextSize::Body));
        self.show_preview(ui, ctx, beside.unwrap_or(room).inset(space::TIGHT));
    }
}

impl Screen for Calendar {
    fn scope(&self) -> Scope {
        Scope::List
    }

    fn help(&self) -> Option<Rules> {
        Some(Rules::Fill)
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if let Some(log) = self.reading.take() {
            self.log = log;
        }
        let today = ctx.platform.today();
        if std::mem::replace(&mut self.today, today) == self.selected {
            self.selected = today;
        }
        let (mut body, back) = page(ui, tr!("Daily puzzle"), 960.0);
        let month_width = (body.width - PANEL_WIDTH).max(7.0 * (height::FINGER + space::TIGHT));
        // What Play opens stays in view with it, while the month scrolls.
        let (month, mut panel) = match ui.layout() {
            Layout::Upright => {
                (body.row((body.height - LOW_PANEL_HEIGHT).min(TALLEST_MONTH)), body)
            }
            _ => hud::split(ui, body, body.width - month_width - ui.gutter()),
        };
        let mut plays = ui.scrolling(month, |ui, room| {
            self.month_header(ui, ui.row(room, height::BUTTON), today);
            let place = ui.rest_of(room, COMPACT_HEIGHT);
            let plays = self.month(ui, place, today);
            if ui.is_compact() {
                self.streaks(ui, room, today);
            }
            plays
        });
        plays |= self.buttons(ui, ctx, &mut panel);
        if !ui.is_compact() {
            self.streaks(ui, &mut panel, today);
        }
        self.selected_day(ui, ctx, panel, today);
        if plays {
            return Next::open(Destination::DailyPuzzle(self.selected));
        }
        back
    }

    fn resume(&mut self, ctx: &mut Context) -> Next {
        let data = ctx.data.clone();
        self.reading = ctx.jobs.fetch("Reading the calendar", async move |_| data.daily_log());
        Next::Stay
    }
}
