//! A chip for each seat of a match: its name, who has it, its points and the rounds that it has won.

use crate::app::series::{ROUNDS_TO_WIN, Series};
use crate::app::stage::draw_seat_badge;
use crate::app::ui::{Ink, Rect, TextSize, Ui, space};
use crate::rules::{Game, SnakeView};
use crate::scene::{self, SeatNames, Sprite};
use crate::text::{capitalised, grouped, tr, trn};

const WIDEST_CHIP: f32 = 330.0;
const BADGE: f32 = 30.0;
const PIP: f32 = 13.0;

/// A seat that is `lit` has just pressed a key, or has won.
pub(super) fn show(
    ui: &mut Ui,
    row: Rect,
    series: &Series,
    game: &Game,
    lit: impl Fn(usize) -> bool,
) {
    let count = game.seat_count();
    let row = row.middle(row.width.min(WIDEST_CHIP * count as f32), row.height);
    for snake in game.snakes() {
        let seat = snake.seat();
        let pitch = row.height / count as f32;
        let stacked = Rect { y: row.y + pitch * seat as f32, height: pitch, ..row };
        let chip =
            if ui.is_compact() { stacked } else { row.column(seat, count) }.inset(space::HAIR);
        let colour = ui.canvas.theme.seat_colour(seat);
        if lit(seat) {
            ui.rounded(chip.inset(-space::HAIR), 11.0, colour);
        }
        ui.rounded(chip, 9.0, ui.colours.surface);
        let mut inside = chip.inset_sides(space::SMALL - space::HAIR);
        if game.is_match() {
            draw_seat_badge(ui, inside.cut_left(BADGE).middle(BADGE, BADGE), seat);
            for round in (0..ROUNDS_TO_WIN).rev() {
                let tint = if round < series.wins[seat] { colour } else { ui.unlit() };
                ui.icon(inside.cut_right(PIP + space::HAIR).middle(PIP, PIP), Sprite::Disc, tint);
            }
            inside.cut_right(space::HAIR);
        }
        inside.cut_left(space::TIGHT);
        let names = ui.seat_names(series.only_person());
        let state = state(snake, names).unwrap_or_else(|| super::label(ui, &series.players, seat));
        words(ui, inside, &capitalised(&names.of(seat)), &state, snake);
    }
}

fn words(ui: &mut Ui, mut room: Rect, label: &str, state: &str, snake: SnakeView) {
    let colour = if snake.is_alive() { ui.colours.text } else { ui.colours.dim };
    if ui.is_compact() {
        let ink = Ink::dim(TextSize::Tiny).right();
        let width = (ui.width(state, ink) + space::TIGHT).min(room.width * 0.65);
        ui.text(room.cut_right(width), state, ink);
        return ui.text(room, label, Ink::bold(TextSize::Body).colour(colour));
    }
    let mut room = room.middle(room.width, TextSize::Small.line() + TextSize::Tiny.line());
    let ink = Ink::bold(TextSize::Body).colour(colour);
    ui.text(room.cut_top(TextSize::Small.line()), label, ink);
    ui.text(room, state, Ink::dim(TextSize::Tiny));
}

/// There is none while all that can be said of a snake is who steers it.
fn state(snake: SnakeView, names: SeatNames) -> Option<String> {
    let game = snake.game();
    let score = grouped(snake.score());
    Some(match (snake.death(), game.level().goal_in_force()) {
        (Some((death, _)), _) => scene::death_label(death, snake.seat(), names),
        _ if game.duration() == 0 => return None,
        _ if !game.ruleset().has_food() && game.is_match() => return None,
        _ if !game.ruleset().has_food() => tr!("Length {length}", length = score),
        (_, Some(goal)) => trn!("{score} of {n} point", "{score} of {n} points", goal, score),
        _ => trn!("{n} point", "{n} points", snake.score()),
    })
}
