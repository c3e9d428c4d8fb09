//! Shows how to play with no words: the cells that the snake can step to, and the keys that take it.

use crate::app::screens::hud::Hud;
use crate::app::stage::Stage;
use crate::app::ui::{Rect, Ui};
use crate::rules::{Direction, Game};
use crate::scene::{Colour, Icon, Sprite};

const LARGEST_KEY: f32 = 46.0;

pub(super) fn mark_open_ways(ui: &mut Ui, stage: &Stage, game: &Game) {
    for direction in game.open_ways() {
        if let Ok(cell) = game.ahead(direction) {
            stage.icon_on(ui, cell, Icon::Go(direction), Colour::WHITE);
        }
    }
}

/// The four arrow keys, in the room that `hud` has left. Those that would move the snake are lit.
pub(super) fn show_keys(ui: &mut Ui, hud: &Hud, game: &Game) {
    let side = LARGEST_KEY.min(hud.room.height / 2.0);
    let block = hud.room.middle(3.0 * side, 2.0 * side);
    let keys = [
        (Direction::Up, 1.0, 0.0),
        (Direction::Left, 0.0, 1.0),
        (Direction::Down, 1.0, 1.0),
        (Direction::Right, 2.0, 1.0),
    ];
    for (direction, across, down) in keys {
        let key = Rect::new(block.x + across * side, block.y + down * side, side, side).inset(2.5);
        let (ground, arrow) = if game.can_step(direction) {
            (ui.colours.text, ui.colours.background)
        } else {
            (ui.colours.surface, ui.unlit())
        };
        ui.rounded(key, side / 6.0, ground);
        ui.icon(key.inset(side * 0.22), Sprite::Arrow(direction), arrow);
    }
}
