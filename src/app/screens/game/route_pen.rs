//! Drawing a route with the pointer. A click goes to a cell or back to it, and a drag follows the
//! pointer either way. A finger draws only from the head, since elsewhere it swipes.

use super::attempt::Attempt;
use super::route_hint::trail;
use crate::app::context::Context;
use crate::app::input::{Input, PointerButton};
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::rules::{Cell, Direction};
use crate::scene::{Colour, Icon};

/// A drag that cuts a corner may skip a cell, and so it reaches this many steps either way.
const DRAG_REACH: usize = 2;
/// In points. A finger that lands this near the head's cell takes hold of it.
const FINGER_REACH: f32 = 20.0;
/// However far the pointer jumps, it is looked at in no more places than this on the way.
const MOST_SAMPLES: f32 = 256.0;

/// What a click on a cell would do.
#[derive(Debug)]
enum ClickEffect {
    Go(Vec<(Direction, Cell)>),
    Undo(usize),
    Nothing,
}

impl ClickEffect {
    fn to(target: Cell, attempt: &Attempt) -> Self {
        let game = attempt.game();
        if game.head() == Some(target) {
            return Self::Nothing;
        }
        let back = || trail(game).position(|cell| cell == target).map_or(Self::Nothing, Self::Undo);
        game.way_to(target).map_or_else(back, Self::Go)
    }

    /// A drag never goes round things, nor jumps back to a part of the body that it brushes.
    fn dragged_to(target: Cell, attempt: &Attempt) -> Self {
        let game = attempt.game();
        if let Some(steps) = trail(game).take(DRAG_REACH + 1).position(|cell| cell == target) {
            return Self::Undo(steps);
        }
        let behind = game
            .head()
            .and_then(|head| game.field().neighbour(head, game.heading().opposite(), false));
        if game.has_just_dived() && behind == Some(target) {
            return Self::Undo(1);
        }
        let is_direct = |way: &Vec<(Direction, Cell)>| {
            way.len() <= DRAG_REACH || way.iter().all(|&(direction, _)| direction == way[0].0)
        };
        game.way_to(target).filter(is_direct).map_or(Self::Nothing, Self::Go)
    }

    fn make(self, attempt: &mut Attempt, ctx: &Context) {
        match self {
            Self::Go(way) => way.into_iter().for_each(|(direction, _)| attempt.go(direction)),
            Self::Undo(steps) => attempt.undo(steps, ctx),
            Self::Nothing => (),
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct RoutePen {
    /// The cell that a drag was last over.
    dragged_over: Option<Cell>,
    /// The cell that the button went down on, while letting go may still undo to it.
    pressed_on: Option<Cell>,
    /// With the cell and the revision that it is for.
    preview: Option<((Cell, u64), ClickEffect)>,
}

impl RoutePen {
    pub(super) fn is_drawing(&self) -> bool {
        self.dragged_over.is_some()
    }

    pub(super) fn follow_pointer(&mut self, ui: &Ui, attempt: &mut Attempt, ctx: &Context) {
        let stage = &attempt.session.stage;
        if ui.pointer.is_dragging_from(stage.bounds(ui)) != Some(PointerButton::Left) {
            self.dragged_over = None;
            return;
        }
        let cell = stage.cell_nearest_pointer(ui);
        match ui.input() {
            Some(Input::ButtonDown(_)) if ui.pointer.is_finger => {
                self.pressed_on = Some(cell);
                attempt.finish_moves(ctx);
                self.dragged_over = is_near_head(ui, attempt).then_some(cell);
            }
            Some(Input::ButtonDown(_)) => {
                self.dragged_over = Some(cell);
                self.pressed_on = Some(cell);
                attempt.finish_moves(ctx);
                if let way @ ClickEffect::Go(_) = ClickEffect::to(cell, attempt) {
                    self.pressed_on = None;
                    way.make(attempt, ctx);
                }
            }
            // Going back waits for the release, so that a drag that misses the head loses nothing.
            Some(Input::ButtonUp(_))
                if self.pressed_on.take() == Some(cell) && ui.hovers(stage.bounds(ui)) =>
            {
                ClickEffect::to(cell, attempt).make(attempt, ctx);
            }
            // A drag that began on another screen draws nothing.
            Some(Input::PointerMoved(_)) if self.dragged_over.is_some() => {
                for cell in cells_crossed(ui, stage) {
                    if self.dragged_over.replace(cell) != Some(cell) {
                        self.pressed_on = None;
                        attempt.finish_moves(ctx);
                        ClickEffect::dragged_to(cell, attempt).make(attempt, ctx);
                    }
                }
            }
            _ => (),
        }
    }

    /// Shows what a click would do.
    pub(super) fn draw(&mut self, ui: &mut Ui, attempt: &Attempt) {
        let stage = &attempt.session.stage;
        let is_idle = self.dragged_over.is_none() && !attempt.session.is_moving();
        if !(ui.is_drawing() && is_idle && ui.hovers(stage.bounds(ui))) {
            return;
        }
        let cell = stage.cell_nearest_pointer(ui);
        let key = (cell, attempt.revision);
        self.preview.take_if(|(known, _)| *known != key);
        match &self.preview.get_or_insert_with(|| (key, ClickEffect::to(cell, attempt))).1 {
            ClickEffect::Go(way) => {
                way.iter().for_each(|&(_, cell)| stage.icon_on(ui, cell, Icon::Dot, Colour::WHITE));
            }
            ClickEffect::Undo(_) => stage.icon_on(ui, cell, Icon::Target, Colour::WHITE),
            ClickEffect::Nothing => (),
        }
    }
}

fn is_near_head(ui: &Ui, attempt: &Attempt) -> bool {
    let place = |head: Cell| attempt.session.stage.view.cell(head).scaled(1.0 / ui.canvas.scale());
    attempt
        .game()
        .head()
        .is_some_and(|head| place(head).inset(-FINGER_REACH).contains(ui.pointer.at))
}

/// The cells under the pointer's last move, in order. One may come several times running.
fn cells_crossed(ui: &Ui, stage: &Stage) -> Vec<Cell> {
    let [from, to] = [ui.pointer.was_at, ui.pointer.at]
        .map(|place| place.map(|points| points * ui.canvas.scale()));
    let cells = (to[0] - from[0]).hypot(to[1] - from[1]) / stage.view.tile;
    let samples = (cells * 3.0).ceil().clamp(1.0, MOST_SAMPLES);
    let place = |sample: usize| {
        [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * sample as f32 / samples)
    };
    (1..=samples as usize).map(|sample| stage.view.nearest_cell(place(sample))).collect()
}
