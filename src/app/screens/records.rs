//! Every best, each with its replay.

use std::sync::Arc;

use super::list::{Grid, Selection};
use super::page::page;
use super::scoreboard::score_text;
use super::speed::speed_name;
use super::{Screen, hud};
use crate::app::chosen::modes_words;
use crate::app::context::Context;
use crate::app::keymap::Scope;
use crate::app::navigation::{Destination, Next};
use crate::app::stage::Thumbnail;
use crate::app::ui::{Button, Ink, Layout, Rect, TextSize, Ui, height, space};
use crate::app::user_data::UserData;
use crate::replay::Run;
use crate::rules::Level;
use crate::scene::{self, Icon, Sprite};
use crate::store::{self, Prize, Record};
use crate::text::{capitalised, counted};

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
}

impl RecordRow {
    fn of(Record { best, prizes, has_badge, built_in, .. }: Record) -> Self {
        let level = &best.run.level;
        let group = match built_in.map(|entry| entry.place()) {
            Some((chapter, place)) => format!("{} {place}", chapter.name),
            None if store::date_of(level).is_some() => "Daily puzzle".to_owned(),
            None if level.ruleset().has_food() => {
                let speed = speed_name(level.tick_ms)
                    .map_or_else(|| format!("{} ms a step", level.tick_ms), str::to_owned);
                modes_words(level)
                    .map_or_else(|| speed.clone(), |modes| format!("{speed}, {modes}"))
            }
            None => capitalised(level.rules.name()),
        };
        let title = scene::title(level);
        let score = score_text(level.ruleset(), level.field.floor_count(), best.score);
        Self {
            title,
            group,
            score,
            prize: Prize::of(level),
            earned: prizes,
            has_badge,
            is_built_in: built_in.is_some(),
            run: best.run.into(),
        }
    }

    fn draw(&self, ui: &mut Ui, place: Rect, is_selected: bool) {
        ui.plate(place, false, is_selected);
        let mut inside = place.inset_sides(space::SMALL);
        let badge = inside.cut_right(20.0).middle(16.0, 16.0);
        if self.has_badge {
            ui.icon(badge, Sprite::Icon(Icon::Bolt), ui.colours.good);
        }
        let prizes = inside.cut_right(64.0).middle(54.0, 18.0);
        self.earned.into_iter().for_each(|earned| ui.prizes(prizes, self.prize, earned));
        let score = inside.cut_right(70.0);
        let group = match ui.is_compact() {
            true => inside.cut_bottom(TextSize::Large.line()),
            false => inside.cut_right(124.0),
        };
        let columns = [
            (score, &self.score, Ink::bold(TextSize::Body).right()),
            (group, &self.group, Ink::dim(TextSize::Small)),
            (inside, &self.title, Ink::bold(TextSize::Body)),
        ];
        for (room, text, ink) in columns {
            ui.fitted_text(room, text, ink);
        }
    }
}

/// What sets a classic best apart from the others on its field, besides its speed.
fn options_words(level: &Level) -> String {
    let mut words = vec![counted(level.classic.food as u64, "food")];
    words.push(if level.classic.wrap { "wrapping edges" } else { "solid edges" }.to_owned());
    words.extend(level.modes().iter().map(|mode| mode.name().to_owned()));
    words.join(", ")
}

pub(in crate::app) struct Records {
    rows: Vec<RecordRow>,
    selection: Selection,
    /// With the index of its row.
    picture: Option<(usize, Thumbnail)>,
}

impl Records {
    pub(in crate::app) fn new(data: &UserData) -> Self {
        let records = data.outbox.with_notices(|notices| store::records(&data.home, notices));
        let rows = records.into_iter().map(RecordRow::of).collect();
        Self { rows, selection: Selection::default(), picture: None }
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

    /// Says whether to watch.
    fn panel(&mut self, ui: &mut Ui, ctx: &Context, mut room: Rect) -> bool {
        let counted = || self.rows.iter().filter(|row| row.is_built_in);
        let total = |prize: Prize| -> usize {
            counted().filter(|row| row.prize == prize).filter_map(|row| row.earned).sum()
        };
        let totals = [
            ("Levels with a best", self.rows.len()),
            ("Stars on built-in levels", total(Prize::Star)),
            ("Medals", total(Prize::Medal)),
            ("Badges on built-in levels", counted().filter(|row| row.has_badge).count()),
        ];
        let is_upright = ui.layout() == Layout::Upright;
        let mut column = room;
        if is_upright {
            column = room.cut_right(room.width * 0.55);
            room.cut_right(space::SMALL);
        }
        let line = if ui.is_compact() { TextSize::Large.line() } else { height::COMPACT };
        for (name, total) in totals {
            ui.figure(column.cut_top(line), name, &total.to_string());
        }
        column.cut_top(space::TIGHT);
        let watches = ui.button(column.low_row(height::MAIN), Button::main("Watch replay"));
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
        watches
    }
}

impl Screen for Records {
    fn scope(&self) -> Scope {
        Scope::List
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, back) = page(ui, "Records", 1040.0);
        if self.rows.is_empty() {
            let words = "No records yet. Your best on each level is kept here, with its replay.";
            ui.paragraph(
                &mut body.middle(body.width.min(420.0), 120.0),
                words,
                Ink::dim(TextSize::Large).centred(),
            );
            return back;
        }
        let (list, panel) = if ui.layout() == Layout::Upright {
            let panel = body.low_row(LOW_PANEL_HEIGHT);
            (body, panel)
        } else {
            hud::split(ui, body, body.width * 0.34)
        };
        let is_confirmed = ui.scrolling(list, |ui, room| self.list(ui, room));
        if self.panel(ui, ctx, panel) || is_confirmed {
            return Next::open(Destination::replay(Arc::clone(
                &self.rows[self.selection.index].run,
            )));
        }
        back
    }
}
