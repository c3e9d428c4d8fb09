//! Another game's snake, pale and see-through, on the same field.

use super::Stage;
use crate::app::ui::{SMALLEST_TILE, Ui};
use crate::rules::{Cell, Game, Segment};
use crate::scene::{Colour, Motion, Scene, Sprite};

const OPACITY: f32 = 0.42;
/// More of a ghost than this would look like a body in the way.
const CELLS_ON_A_TRIP: usize = 4;

impl Stage {
    /// `ghost` has made as many steps as `game`, and so glides in time with it.
    pub(in crate::app) fn draw_ghost(
        &self,
        ui: &mut Ui,
        is_still: bool,
        game: &Game,
        ghost: &Game,
    ) {
        if !ui.is_drawing() || self.view.tile < SMALLEST_TILE {
            return;
        }
        let waits = is_still || ghost.trip().is_some_and(|trip| trip.is_stopped);
        let lag = if waits { 0.0 } else { self.animator.motion(game).snakes[0].lag };
        let scene = Scene::moving(ghost, Motion::gliding(lag));
        // Two trips on one seed have the same fields, on maps that may differ in size.
        let [own, theirs] =
            [game, ghost].map(|it| it.trip().map_or(it.field().whole(), |trip| trip.leg().patch));
        let is_shown = |cell: Cell| {
            let is_near_head = |it: Segment| it.serial as usize + CELLS_ON_A_TRIP > ghost.length();
            ghost.trip().is_none() || ghost.segment(cell).is_some_and(is_near_head)
        };
        let shown = |sprite: Sprite| self.view.orientation.shown_sprite(sprite);
        ui.canvas.clip = Some(self.view.shown());
        ui.canvas.opacity = OPACITY;
        // Where the two lie on one cell, the player's own snake is the one to see.
        for cell in self
            .cells_to_mark(ui)
            .filter(|&cell| own.contains(cell) && game.segment(cell).is_none())
        {
            let Some(look) = Some(theirs.outer(own.inner(cell)))
                .filter(|&it| is_shown(it))
                .map(|it| scene.look(it))
            else {
                continue;
            };
            for (tube, _) in [look.body, look.overpass].into_iter().flatten() {
                ui.canvas.sprite(
                    shown(Sprite::Body(tube)),
                    self.view.cell(cell),
                    Colour::WHITE,
                    1.0,
                    0.0,
                );
            }
        }
        let is_apart =
            ghost.head().map(|it| theirs.inner(it)) != game.head().map(|it| own.inner(it));
        let [right, down] = [
            own.corner.col as f32 - theirs.corner.col as f32,
            own.corner.row as f32 - theirs.corner.row as f32,
        ];
        for head in scene.heads().filter(|_| is_apart) {
            let place = self.view.square(head.x + right, head.y + down);
            ui.canvas.sprite(shown(head.sprite), place, Colour::WHITE, head.scale, head.twist);
        }
        ui.canvas.opacity = 1.0;
        ui.canvas.clip = None;
    }
}
