//! Changing a script on its field, with the pointer.

use crate::app::input::{Device, Input, PointerButton};
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::editor::{EditedScript, ScriptEdit, Waypoint};
use crate::replay::Run;
use crate::rules::{Cell, Direction, Terrain, Turn};
use crate::text::tr;

/// A drag of the head that cuts a corner may skip a cell, and so it reaches this many steps.
const REACH: usize = 2;

/// What can be taken hold of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Handle {
    Head,
    Body(Waypoint),
    Obstacle,
    Entry,
    Floor,
}

impl Handle {
    fn at(cell: Cell, script: &EditedScript) -> Option<Self> {
        let game = script.playback().game();
        let passed = script.route().iter().rfind(|waypoint| waypoint.cell == cell);
        let is_covered = game.field().lanes_on(cell).any(|lane| game.is_covered(lane.index));
        match (passed.filter(|_| is_covered), game.field().get(cell)?) {
            _ if game.head() == Some(cell) => Some(Self::Head),
            (Some(&waypoint), _) => Some(Self::Body(waypoint)),
            _ if game.level().entry().cell() == Some(cell) => Some(Self::Entry),
            (_, Terrain::Obstacle) => Some(Self::Obstacle),
            (_, Terrain::Floor) => Some(Self::Floor),
            _ => None,
        }
    }
}

#[derive(Debug)]
struct HeldHandle {
    handle: Handle,
    /// Where it was taken, and the script as it then was.
    from: Cell,
    before: Run,
    /// The steps that the turn of a held part of the body had made, and the turn before that.
    steps: [u32; 2],
    /// The cell that the pointer was last in, once it has left the first.
    at: Option<Cell>,
}

#[derive(Debug, Default)]
pub(super) struct Drag {
    hold: Option<HeldHandle>,
}

impl Drag {
    /// What the pointer would do where it is.
    pub(super) fn advice(&self, ui: &Ui, stage: &Stage, script: &EditedScript) -> &'static str {
        let under = || {
            Handle::at(stage.cell_nearest_pointer(ui), script)
                .filter(|_| ui.hovers(stage.bounds(ui)))
        };
        match self.hold.as_ref().map(|hold| hold.handle).or_else(under) {
            Some(Handle::Head) => {
                tr!("Drag the head to draw on, or back along the body to take that back.")
            }
            Some(Handle::Body(_)) if script.run().level.ruleset().slides() => {
                tr!("Click to select this move.")
            }
            Some(Handle::Body(_)) => {
                tr!("Drag a stretch sideways, or a corner any way. The rest follows.")
            }
            Some(Handle::Obstacle) => {
                tr!("Drag the obstacle to move it, or click to take it away.")
            }
            Some(Handle::Entry) => tr!("Drag to move where the snake begins."),
            Some(Handle::Floor) => tr!("Click to put an obstacle here."),
            None if matches!(ui.keymap.device, Device::Pad(_)) => {
                tr!("↑ ↓ select a turn, and ← → change its length.")
            }
            None => {
                tr!(
                    "Type over the selected turn, as in R4. Enter adds a turn. Or drag things on the field."
                )
            }
        }
    }

    /// Returns a turn to select. The error is fit to show.
    pub(super) fn follow(
        &mut self,
        ui: &mut Ui,
        stage: &Stage,
        script: &mut EditedScript,
    ) -> Result<Option<usize>, String> {
        let cell = stage.cell_nearest_pointer(ui);
        let is_on_field = ui.pointer.is_dragging_from(stage.bounds(ui)).is_some();
        match ui.input() {
            Some(Input::ButtonDown(PointerButton::Left)) if is_on_field => {
                Ok(self.take_hold(cell, script))
            }
            Some(Input::ButtonDown(PointerButton::Right)) if is_on_field => {
                self.hold = None;
                script.begin_edit();
                script.apply(ScriptEdit::ToggleObstacle(cell)).map(|()| None)
            }
            Some(Input::PointerMoved(_)) => {
                Ok(self.hold.as_mut().and_then(|hold| hold.move_to(cell, script)))
            }
            Some(Input::ButtonUp(_)) => match self.hold.take() {
                Some(HeldHandle {
                    handle: Handle::Floor | Handle::Obstacle,
                    from,
                    at: None,
                    ..
                }) => script.apply(ScriptEdit::ToggleObstacle(from)).map(|()| None),
                _ => Ok(None),
            },
            Some(Input::DragLost | Input::Focus(false) | Input::Key(_) | Input::Pad(_)) => {
                self.hold = None;
                Ok(None)
            }
            _ => Ok(None),
        }
    }

    fn take_hold(&mut self, cell: Cell, script: &mut EditedScript) -> Option<usize> {
        let handle = Handle::at(cell, script)?;
        let turn = match handle {
            Handle::Body(waypoint) => Some(waypoint.turn),
            Handle::Head => script.route().last().map(|waypoint| waypoint.turn),
            _ => None,
        };
        let steps_of =
            |back: usize| Some(script.playback().report(turn?.checked_sub(back)?)?.moved);
        let steps = [0, 1].map(|back| steps_of(back).unwrap_or(0));
        self.hold = Some(HeldHandle {
            handle,
            from: cell,
            before: Run::clone(script.run()),
            steps,
            at: None,
        });
        script.begin_edit();
        turn
    }
}

impl HeldHandle {
    /// A place that would not do is passed over in silence, since the pointer is on its way.
    fn move_to(&mut self, cell: Cell, script: &mut EditedScript) -> Option<usize> {
        if self.at.unwrap_or(self.from) == cell {
            return None;
        }
        self.at = Some(cell);
        match self.handle {
            Handle::Head => {
                script.apply(drawn_to(cell, script)?).ok()?;
                return script.run().turns().len().checked_sub(1);
            }
            Handle::Body(waypoint) => _ = script.replace(self.stretched(waypoint, cell)),
            Handle::Obstacle => {
                script.apply(ScriptEdit::MoveObstacle(self.from, cell)).ok()?;
                self.from = cell;
            }
            Handle::Entry => _ = script.apply(ScriptEdit::MoveEntry(cell)),
            Handle::Floor => (),
        }
        None
    }

    /// A stretch moves sideways by the count of the turn before it, and its end by its own.
    fn stretched(&self, held: Waypoint, cell: Cell) -> Run {
        let mut run = self.before.clone();
        if run.level.ruleset().slides() {
            return run;
        }
        let lengthen = |turn: &mut Turn, steps: u32| {
            let by = self.distance_to(cell, turn.direction);
            turn.count = if by == 0 { turn.count } else { steps.saturating_add_signed(by) };
        };
        let (earlier, later) = run.turns_mut().split_at_mut(held.turn);
        let is_across =
            |turn: &&mut Turn| turn.direction.is_vertical() != later[0].direction.is_vertical();
        if let Some(turn) = earlier.last_mut().filter(is_across) {
            lengthen(turn, self.steps[1]);
        }
        if held.steps == self.steps[0] {
            lengthen(&mut later[0], self.steps[0]);
        }
        run
    }

    /// How far `cell` is from where the hold was taken, measured along `direction`.
    fn distance_to(&self, cell: Cell, direction: Direction) -> i32 {
        let (down, right) = direction.delta();
        let apart = |to: usize, from: usize| to as isize - from as isize;
        (down * apart(cell.row, self.from.row) + right * apart(cell.col, self.from.col)) as i32
    }
}

/// The head never goes round things, nor jumps back to a part of the body that it brushes.
fn drawn_to(cell: Cell, script: &EditedScript) -> Option<ScriptEdit> {
    let game = script.playback().game();
    let route = script.route();
    let last_turn = route.last().map(|waypoint| waypoint.turn);
    let is_near =
        |(back, waypoint): &(usize, &Waypoint)| *back <= REACH || Some(waypoint.turn) == last_turn;
    let mut behind = route.iter().rev().enumerate().take_while(is_near).skip(1);
    if game.ruleset().slides() {
        let corner = route.iter().rfind(|waypoint| Some(waypoint.turn) != last_turn).copied();
        if corner.map(|corner| corner.cell).or(game.level().entry().cell()) == Some(cell) {
            return Some(ScriptEdit::EndAt(corner));
        }
        let mut ways = game.open_ways();
        return ways
            .find(|&way| game.slide_cells(way).contains(&cell))
            .map(|way| ScriptEdit::GoOn(vec![way]));
    }
    if let Some((_, &waypoint)) = behind.find(|(_, waypoint)| waypoint.cell == cell) {
        return Some(ScriptEdit::EndAt(Some(waypoint)));
    }
    let ways: Vec<Direction> = game.way_to(cell)?.into_iter().map(|(way, _)| way).collect();
    let is_direct = ways.len() <= REACH || ways.iter().all(|&way| way == ways[0]);
    is_direct.then_some(ScriptEdit::GoOn(ways))
}
