//! How a finished game went: its stars, one by one, its figure, and how far the next star is.

use std::sync::Arc;

use super::hud::Hud;
use super::scoreboard;
use crate::app::arrivals::Rival;
use crate::app::context::Context;
use crate::app::finished::Standing;
use crate::app::outbox::Sound;
use crate::app::stage::draw_seat_badge;
use crate::app::ui::{Ink, Rect, TextSize, Ui, height, space};
use crate::rules::{Game, Goal, Outcome};
use crate::scene::{self, Icon, Sprite};
use crate::store::{self, MOST_STARS, Prize};
use crate::text::{grouped, tr, trn};

/// The seconds before the first star, and from one to the next.
const STAR_INTERVAL: f32 = 0.32;
/// The seconds in which a star springs to its size.
const SPRING: f32 = 0.28;
const STAR_SOUNDS: [Sound; MOST_STARS] = [Sound::FirstStar, Sound::SecondStar, Sound::ThirdStar];

#[derive(Debug, Default)]
pub(super) struct ResultPanel {
    pub(super) standing: Standing,
    /// Whom the game was played against.
    pub(super) rival: Option<Arc<Rival>>,
    /// The seconds since the stars were known.
    age: f32,
}

impl ResultPanel {
    /// For a game whose stars have arrived before.
    pub(super) fn settle(&mut self) {
        self.age = f32::INFINITY;
    }

    /// A game of eating is lost or won, and so is any challenge.
    fn headline(&self, game: &Game) -> Option<&'static str> {
        if let Some(rival) = &self.rival {
            return Some(rival.verdict(game));
        }
        match game.outcome().filter(|_| game.ruleset().has_food())? {
            Outcome::Filled => Some(tr!("You won!")),
            Outcome::Stopped => Some(tr!("Finished")),
            _ => Some(tr!("Game over")),
        }
    }

    /// Moves the stars on, and says whether the last of three has just arrived.
    pub(super) fn elapse(&mut self, ui: &mut Ui, ctx: &Context) -> bool {
        let Some(earned) = self.standing.prizes else { return false };
        let arrived = |age: f32| ((age / STAR_INTERVAL) as usize).min(earned);
        let before = arrived(self.age);
        self.age += if ctx.settings().reduced_motion { f32::INFINITY } else { ui.elapsed() };
        if self.age < earned as f32 * STAR_INTERVAL + SPRING {
            ui.animate();
        }
        let now = arrived(self.age);
        if now > before {
            ctx.outbox.sound(STAR_SOUNDS[now - 1]);
        }
        now > before && now == MOST_STARS
    }

    pub(super) fn show(&self, ui: &mut Ui, hud: &mut Hud, game: &Game) {
        if game.is_match() {
            return show_match(ui, hud, game);
        }
        let [(_, figure), ..] = scene::figures(game);
        let figure = if self.is_best_route(game) { tr!("Perfect").to_owned() } else { figure };
        let lines = self.lines(ui, game, hud.has_bars());
        if let Some(mut score) = hud.figures() {
            let ink = Ink::bold(TextSize::Subheading);
            let line = TextSize::Subheading.line();
            match self.headline(game) {
                Some(words) if hud.room.height >= line + 3.0 * TextSize::Small.line() => {
                    ui.text(hud.room.cut_top(line), words, ink);
                }
                Some(words) => {
                    ui.text(hud.room.cut_left(ui.width(words, ink) + space::MEDIUM), words, ink);
                }
                None => (),
            }
            self.prizes(ui, game, score.cut_right(160.0));
            let ink = Ink::bold(TextSize::Heading).colour(ui.colours.accent);
            ui.text(score, &figure, ink);
            let mut room =
                hud.room.middle(hud.room.width, lines.len() as f32 * TextSize::Small.line());
            for (text, ink) in lines {
                ui.text(room.cut_top(TextSize::Small.line()), &text, ink);
            }
            return;
        }
        let room = &mut hud.room;
        if let Some(words) = self.headline(game) {
            room.cut_top(space::TIGHT);
            ui.text(
                room.cut_top(TextSize::Heading.line()),
                words,
                Ink::bold(TextSize::Heading).centred(),
            );
        }
        if self.standing.prizes.is_some() {
            room.cut_top(space::TIGHT);
            self.prizes(
                ui,
                game,
                room.cut_top(if self.headline(game).is_some() { 56.0 } else { 84.0 }),
            );
        }
        let ink = Ink::bold(TextSize::Display).colour(ui.colours.accent).centred();
        let place = room.cut_top(TextSize::Display.line());
        ui.text(place, &figure, ink);
        for (text, ink) in lines {
            ui.text(room.cut_top(TextSize::Body.line()), &text, ink.centred());
        }
    }

    /// Whether no known route through a gate level is longer.
    fn is_best_route(&self, game: &Game) -> bool {
        let longest = self.standing.marks.map_or(game.floor() as u64, store::Marks::top);
        game.ruleset().goal == Goal::CoverMost && game.score() >= longest
    }

    /// The middle star stands higher, and bears any badge.
    fn prizes(&self, ui: &mut Ui, game: &Game, room: Rect) {
        let prize = Prize::of(game.level());
        let Some(earned) = self.standing.prizes else { return };
        let side = room.height * 0.78;
        let row = room.middle(side * MOST_STARS as f32, room.height);
        for index in 0..MOST_STARS {
            let top = if index == 1 && prize == Prize::Star { row.y } else { row.bottom() - side };
            let place = Rect::new(row.x + side * index as f32, top, side, side);
            let sprung = (self.age - (index + 1) as f32 * STAR_INTERVAL) / SPRING;
            if index >= earned || sprung < 1.0 {
                ui.prize(place, prize, index, false);
            }
            if index < earned && sprung > 0.0 {
                let (sprite, colour) = ui.prize_art(prize, index);
                ui.grown_icon(place, sprite, colour, overshoot(sprung.min(1.0)));
            }
            if index == 1 && self.standing.has_badge && sprung > 1.0 {
                let bolt = place.inset(side * 0.3);
                let bolt = Rect { y: bolt.y + side * 0.04, ..bolt };
                ui.icon(bolt, Sprite::Icon(Icon::Bolt), ui.colours.on_accent);
            }
        }
    }

    /// A bar has room for three.
    fn lines(&self, ui: &Ui, game: &Game, is_short_of_room: bool) -> Vec<(String, Ink)> {
        let size = if is_short_of_room { TextSize::Small } else { TextSize::Body };
        let standing = &self.standing;
        let ending = match self.is_best_route(game) && game.length() < game.floor() {
            true => tr!("{percent}% of the field", percent = scene::coverage(game)),
            false => scene::ending(game),
        };
        let mut lines = vec![(ending, Ink::dim(size))];
        let theirs = self.rival.as_ref().filter(|_| game.ruleset().goal != Goal::CoverAll);
        let scores = theirs.map(|it| {
            tr!(
                "You {yours}, your friend {theirs}",
                yours = grouped(game.score()),
                theirs = grouped(it.score)
            )
        });
        lines.push((scores.unwrap_or_else(|| self.progress(game)), Ink::plain(size)));
        if game.trip().is_some() && !is_short_of_room {
            let length =
                trn!("One snake, {n} cell long", "One snake, {n} cells long", game.length());
            lines.push((length, Ink::plain(size)));
        }
        let remark = if standing.has_badge {
            Some(tr!("Rush badge: no undo!").to_owned())
        } else {
            standing.remark.clone()
        };
        let best = standing.best.filter(|&best| best > game.score()).map(|best| {
            let figure = scoreboard::score_text(game.ruleset(), game.floor(), best);
            (tr!("Your best is {figure}", figure), Ink::dim(size))
        });
        lines.extend(
            remark.map(|remark| (remark, Ink::bold(size).colour(ui.colours.good))).or(best),
        );
        lines
    }

    /// What stands between this game and the next star.
    fn progress(&self, game: &Game) -> String {
        let Standing { prizes, marks, is_hinted, .. } = self.standing;
        let goal = game.ruleset().goal;
        let [length, floor] = [game.length(), game.floor()].map(|cells| cells as u64);
        match (goal, marks.and_then(|marks| marks.next_after(game.score()))) {
            (Goal::Travel, _) => scene::fields_words(game),
            (Goal::Eat, Some((mark, medal))) => match medal {
                1 => trn!(
                    "{n} point short of bronze",
                    "{n} points short of bronze",
                    mark - game.score()
                ),
                2 => trn!(
                    "{n} point short of silver",
                    "{n} points short of silver",
                    mark - game.score()
                ),
                _ => {
                    trn!("{n} point short of gold", "{n} points short of gold", mark - game.score())
                }
            },
            (Goal::Eat, None) => trn!(
                "Length {length}, in {n} step",
                "Length {length}, in {n} steps",
                game.steps(),
                length = grouped(length)
            ),
            (Goal::CoverAll, _) if length < floor => {
                trn!("{n} cell still to cover", "{n} cells still to cover", floor - length)
            }
            (_, Some((mark, star))) if !is_hinted || star <= store::stars_with_hints(goal) => {
                match star {
                    1 => {
                        trn!("{n} cell short of a star", "{n} cells short of a star", mark - length)
                    }
                    2 => trn!(
                        "{n} cell short of two stars",
                        "{n} cells short of two stars",
                        mark - length
                    ),
                    _ => trn!(
                        "{n} cell short of three stars",
                        "{n} cells short of three stars",
                        mark - length
                    ),
                }
            }
            (_, Some((mark, _))) => trn!(
                "{n} cell short of the longest route",
                "{n} cells short of the longest route",
                mark - length
            ),
            _ if is_hinted && goal == Goal::CoverAll => tr!("Solved with hints").to_owned(),
            _ if is_hinted => tr!("A hint cost the third star").to_owned(),
            _ if prizes == Some(MOST_STARS) && length < floor => {
                tr!("No known route is longer").to_owned()
            }
            _ => scene::cells_of(game.length(), game.floor()),
        }
    }
}

/// How a match ended, and beside a field with room for it, each snake's score.
fn show_match(ui: &mut Ui, hud: &mut Hud, game: &Game) {
    hud.room.cut_top(space::SMALL);
    let ending = scene::ending_among(game, ui.seat_names(None));
    ui.paragraph(&mut hud.room, &ending, Ink::bold(TextSize::Large));
    if hud.has_bars() {
        return;
    }
    hud.room.cut_top(space::SMALL);
    let name = if game.ruleset().has_food() { tr!("Points") } else { tr!("Length") };
    for snake in game.snakes() {
        let mut row = hud.room.cut_top(height::COMPACT);
        draw_seat_badge(ui, row.cut_left(row.height).inset(space::HAIR * 2.0), snake.seat());
        row.cut_left(space::TIGHT);
        ui.figure(row, name, &grouped(snake.score()));
    }
}

/// From 0 to 1 as `time` goes from 0 to 1, by way of a little more.
fn overshoot(time: f32) -> f32 {
    let left = time - 1.0;
    1.0 + 3.6 * left.powi(3) + 2.6 * left.powi(2)
}
