//! The figures of a game in progress, and its way to each star or medal.

use super::hud::Hud;
use crate::app::chosen::ChosenLevel;
use crate::app::ui::{Ink, Rect, TextSize, Ui, space};
use crate::rules::{Game, Ruleset, Score};
use crate::scene::{self, Icon, Sprite};
use crate::store::{MOST_STARS, Marks, Prize};
use crate::text::{grouped, tr};

const PRIZE_SIDE: f32 = 26.0;
const BAR_THICKNESS: f32 = 10.0;

/// A score in the terms of a game's headline figure.
pub(super) fn score_text(ruleset: &Ruleset, floor: usize, score: u64) -> String {
    match ruleset.score {
        Score::Points => grouped(score),
        Score::Length => format!("{}%", score * 100 / floor.max(1) as u64),
    }
}

pub(super) struct Scoreboard<'a> {
    pub(super) game: &'a Game,
    pub(super) best: Option<u64>,
    /// A friend's score, which is shown in place of the best.
    pub(super) to_beat: Option<u64>,
    pub(super) marks: Option<Marks>,
    /// The cells that can no longer be covered.
    pub(super) cut_off: usize,
    /// Whether a hint has cost the last star.
    pub(super) is_hinted: bool,
}

impl<'a> Scoreboard<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        Self { game, best: None, to_beat: None, marks: None, cut_off: 0, is_hinted: false }
    }

    pub(super) fn against(self, chosen: &ChosenLevel) -> Self {
        Self { to_beat: chosen.rival.as_ref().map(|rival| rival.score), ..self }
    }

    pub(super) fn show(&self, ui: &mut Ui, hud: &mut Hud) {
        let [(_, headline), ..] = scene::figures(self.game);
        if let Some(mut room) = hud.figures() {
            let place = room.cut_left(84.0);
            let ink = Ink::bold(TextSize::Heading).colour(ui.colours.accent);
            ui.text(place, &headline, ink);
            self.details(ui, &mut room.middle(room.width, 46.0));
        } else {
            let place = hud.room.cut_top(TextSize::Display.line() + space::TIGHT);
            let ink = Ink::bold(TextSize::Display).colour(ui.colours.accent);
            ui.text(place, &headline, ink);
            self.details(ui, &mut hud.room);
            hud.room.cut_top(space::MEDIUM);
        }
    }

    fn details(&self, ui: &mut Ui, room: &mut Rect) {
        let game = self.game;
        let length = grouped(game.length() as u64);
        let counts_cells = game.ruleset().score == Score::Length;
        if counts_cells || self.marks.is_some() {
            self.bar(ui, room.cut_top(PRIZE_SIDE));
        }
        let mut line = room.cut_top(TextSize::Small.line());
        let ink = Ink::dim(TextSize::Small);
        let best =
            |best: u64| tr!("Best {score}", score = score_text(game.ruleset(), game.floor(), best));
        let to_beat = self.to_beat.map(|score| tr!("Friend {score}", score = grouped(score)));
        if let Some(text) = to_beat.or(self.best.map(best)) {
            ui.text(line.cut_right(ui.width(&text, ink) + space::TIGHT), &text, ink.right());
        }
        let text = match self.marks.and_then(|marks| marks.next_after(game.score())) {
            _ if counts_cells => scene::cells_of(game.length(), game.floor()),
            Some((mark, 1)) => tr!("Bronze at {score}", score = grouped(mark)),
            Some((mark, 2)) => tr!("Silver at {score}", score = grouped(mark)),
            Some((mark, _)) => tr!("Gold at {score}", score = grouped(mark)),
            None => tr!("Length {length}", length),
        };
        ui.text(line, &text, ink);
    }

    /// It ends at the last mark, and is red where cells that are cut off have shortened it.
    fn bar(&self, ui: &mut Ui, mut room: Rect) {
        let full = self.marks.map_or(self.game.floor() as u64, Marks::top).max(1);
        let share = |score: u64| (score as f32 / full as f32).min(1.0);
        room.cut_right(if self.marks.is_some() { PRIZE_SIDE / 2.0 } else { 0.0 });
        let track = room.middle(room.width, BAR_THICKNESS);
        ui.bar(track, share(self.game.score()));
        let within_reach =
            if self.cut_off > 0 { (self.game.floor() - self.cut_off) as u64 } else { full };
        let mut rest = track;
        rest.cut_left(track.width * share(within_reach));
        ui.rounded(rest, BAR_THICKNESS / 2.0, ui.colours.danger.mix(ui.colours.background, 0.45));
        let prize = Prize::of(self.game.level());
        for (index, mark) in self.marks.into_iter().flat_map(|marks| marks.0).enumerate() {
            let place = Rect { x: track.x + track.width * share(mark), width: 0.0, ..track };
            let place = place.middle(PRIZE_SIDE, PRIZE_SIDE);
            let (sprite, colour) = ui.prize_art(prize, index);
            ui.icon(place.inset(-2.5), sprite, ui.colours.background);
            if self.is_hinted && index + 1 == MOST_STARS {
                ui.icon(place.inset(2.0), sprite, ui.unlit());
                ui.icon(place, Sprite::Icon(Icon::Cross), ui.colours.danger);
            } else if self.game.score() >= mark {
                ui.icon(place, sprite, colour);
            } else {
                let colour = match prize {
                    _ if mark > within_reach => ui.unlit(),
                    Prize::Star => ui.colours.dim.mix(ui.unlit(), 0.3),
                    Prize::Medal => colour.mix(ui.unlit(), 0.55),
                };
                ui.icon(place.inset(2.0), sprite, colour);
            }
        }
    }
}
