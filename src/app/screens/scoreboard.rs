//! The figures of a game in progress, and its way to each star.

use super::hud::Hud;
use crate::app::ui::{Ink, Rect, TextSize, Ui, height, space};
use crate::rules::{Game, Level, Score};
use crate::scene::{self, Sprite};
use crate::store::StarMarks;
use crate::text::grouped;

const STAR_SIDE: f32 = 26.0;
const BAR_THICKNESS: f32 = 10.0;
/// Of a scoreboard in a bar.
pub(super) const WIDTH: f32 = 270.0;

/// A score in the terms of a game's headline figure.
pub(super) fn score_text(level: &Level, score: u64) -> String {
    match level.ruleset().score {
        Score::Points => grouped(score),
        Score::Length => format!("{}%", score * 100 / level.field.floor_count().max(1) as u64),
    }
}

pub(super) struct Scoreboard<'a> {
    pub(super) game: &'a Game,
    pub(super) best: Option<u64>,
    pub(super) marks: Option<StarMarks>,
    /// The cells that can no longer be covered.
    pub(super) cut_off: usize,
}

impl<'a> Scoreboard<'a> {
    pub(super) fn of(game: &'a Game, best: Option<u64>) -> Self {
        Self { game, best, marks: None, cut_off: 0 }
    }

    pub(super) fn show(&self, ui: &mut Ui, hud: &mut Hud) {
        let [(_, headline), ..] = scene::figures(self.game);
        if hud.has_bars() {
            let mut room = hud.room.cut_right(WIDTH);
            hud.room.cut_right(space::MEDIUM);
            let place = room.cut_left(84.0);
            let ink = Ink::bold(TextSize::Heading).colour(ui.colours.accent);
            ui.text(place, &headline, ui.shrunk(&headline, ink, place.width));
            self.details(ui, &mut room.middle(room.width, 46.0), TextSize::Small.line() + 4.0);
        } else {
            let place = hud.room.cut_top(TextSize::Display.line() + space::TIGHT);
            let ink = Ink::bold(TextSize::Display).colour(ui.colours.accent);
            ui.text(place, &headline, ui.shrunk(&headline, ink, place.width));
            self.details(ui, &mut hud.room, height::COMPACT);
            hud.room.cut_top(space::MEDIUM);
        }
    }

    fn details(&self, ui: &mut Ui, room: &mut Rect, row_height: f32) {
        let game = self.game;
        let length = grouped(game.length() as u64);
        match game.ruleset().score {
            Score::Points => {
                ui.figure(room.cut_top(row_height), "Length", &length);
                if let Some(best) = self.best {
                    ui.figure(room.cut_top(row_height), "Your best", &grouped(best));
                }
            }
            Score::Length => {
                self.star_bar(ui, room.cut_top(STAR_SIDE));
                let mut line = room.cut_top(TextSize::Small.line());
                let ink = Ink::dim(TextSize::Small);
                if let Some(best) = self.best {
                    let text = format!("Best {}%", best * 100 / game.floor().max(1) as u64);
                    ui.text(
                        line.cut_right(ui.width(&text, ink) + space::TIGHT),
                        &text,
                        ink.right(),
                    );
                }
                let text = format!("{length} of {} cells", grouped(game.floor() as u64));
                ui.text(line, &text, ui.shrunk(&text, ink, line.width));
            }
        }
    }

    /// It ends at the last star, and is marked where cells that are cut off have shortened it.
    fn star_bar(&self, ui: &mut Ui, mut room: Rect) {
        let full = self.marks.map_or(self.game.floor() as u64, StarMarks::top).max(1);
        let share = |cells: u64| (cells as f32 / full as f32).min(1.0);
        room.cut_right(if self.marks.is_some() { STAR_SIDE / 2.0 } else { 0.0 });
        let track = room.middle(room.width, BAR_THICKNESS);
        ui.bar(track, share(self.game.score()));
        let within_reach = (self.game.floor() - self.cut_off) as u64;
        let mut rest = track;
        rest.cut_left(track.width * share(within_reach));
        ui.rounded(rest, BAR_THICKNESS / 2.0, ui.colours.danger.mix(ui.colours.background, 0.45));
        for mark in self.marks.into_iter().flat_map(|marks| marks.0) {
            let place = Rect { x: track.x + track.width * share(mark), width: 0.0, ..track };
            let place = place.middle(STAR_SIDE, STAR_SIDE);
            ui.icon(place.inset(-2.5), Sprite::Star, ui.colours.background);
            if self.game.score() >= mark {
                ui.star(place, true);
            } else {
                let colour = if mark > within_reach { ui.unlit() } else { ui.colours.dim };
                ui.icon(place.inset(2.0), Sprite::Star, colour);
            }
        }
    }
}
