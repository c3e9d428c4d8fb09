//! Signs for what the player cannot see: the far side of a portal, and food that is out of view.

use super::Stage;
use crate::app::ui::{Rect, Ui};
use crate::rules::{Blocker, Cell, Direction, Event, Game, Tick};
use crate::scene::{Colour, Icon, Sprite};
use crate::text::tr;

/// Of the sign for food, in points.
const SIGN_SIDE: f32 = 30.0;

/// A step into a portal that something on its far side has stopped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Refusal {
    twin: Cell,
    /// There is none at the edge of the map.
    beyond: Option<Cell>,
    blocker: Blocker,
}

impl Refusal {
    pub(super) fn of(tick: &Tick, game: &Game) -> Option<Self> {
        let step = tick.first();
        let (Event::Blocked(blocker) | Event::Collided(blocker)) = step.event else { return None };
        let head = game.head().filter(|_| blocker != Blocker::Railing && !game.is_match())?;
        let [_, twin] = game.topology().portals_passed(head, step.direction).last()?;
        Some(Self { twin, beyond: game.topology().leads_to(head, step.direction), blocker })
    }
}

impl Stage {
    /// What is in the way, if the last step was into a portal that refused it.
    pub(in crate::app) fn refusal_words(&self) -> Option<&'static str> {
        let blocker = self.refusal?.blocker;
        Some(match blocker {
            Blocker::Wall => tr!("On its far side is a wall."),
            Blocker::Obstacle => tr!("On its far side is an obstacle."),
            Blocker::Railing => tr!("On its far side is a bridge's side."),
            Blocker::OneWay => tr!("On its far side is a one-way."),
            Blocker::Door => tr!("On its far side is a shut door."),
            Blocker::Exit => tr!("On its far side is the shut exit."),
            Blocker::Body => tr!("On its far side is your own body."),
        })
    }

    pub(super) fn mark_refusal(&self, ui: &mut Ui) {
        let Some(Refusal { twin, beyond, .. }) = self.refusal else { return };
        let danger = ui.colours.danger;
        self.mark_cell(ui, twin, danger);
        if let Some(cell) = beyond {
            self.tint_cell(ui, cell, danger, 0.6);
            self.icon_on(ui, cell, Icon::Cross, Colour::WHITE);
        }
    }

    /// While no food is in view, shows the nearest at the edge of the view, with an arrow to it.
    pub(super) fn point_to_food(&self, ui: &mut Ui, game: &Game) {
        let shown = self.view.shown();
        let place = |cell: Cell| self.view.cell(cell).centre();
        let foods = game.foods().iter().copied();
        if !ui.is_drawing() || foods.clone().any(|food| shown.contains(place(food))) {
            return;
        }
        let nearest = game.head().and_then(|head| foods.min_by_key(|food| food.distance(head)));
        let Some([x, y]) = nearest.map(place) else { return };
        let side = (SIGN_SIDE * ui.canvas.scale()).round();
        let sign =
            Rect::new(x, y, 0.0, 0.0).middle(side, side).kept_within(shown.inset(0.8 * side));
        let angle = (y - sign.centre()[1]).atan2(x - sign.centre()[0]);
        let reach = 0.8 * side;
        let arrow =
            Rect { x: sign.x + reach * angle.cos(), y: sign.y + reach * angle.sin(), ..sign };
        ui.canvas.sprite(Sprite::Disc, sign, ui.colours.background, 1.0, 0.0);
        ui.canvas.sprite(Sprite::Food, sign, Colour::WHITE, 0.8, 0.0);
        ui.canvas.sprite(Sprite::Pointer(Direction::Right), arrow, ui.colours.accent, 0.8, angle);
    }
}
