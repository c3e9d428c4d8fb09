//! Which cells must be drawn again, for a picture that is kept from one frame to the next.

use super::shading::Shading;
use super::{DrawnSnake, Look, Scene, Skin};
use crate::rules::{Cell, SnakeTick, Tick, TripEvent};

/// The most cells that are listed. Sorting this many takes as long as drawing a big view.
const MOST_CELLS_OF_VIEW: usize = 1 << 17;
/// The same for the whole of the largest field.
const MOST_CELLS_OF_FIELD: usize = 1 << 22;

/// What to draw again. Props are not part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Redraw {
    Everything,
    /// These cells are in row order, each once. No other cell's [`Look`] has changed.
    Cells(Vec<Cell>),
}

/// What has happened to a game since it was last drawn. At first that is everything.
///
/// Give it every tick, and ask it once for each frame. It follows a scene's motion by itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct Damage {
    /// Absent while everything must be drawn.
    drawn: Option<LastFrame>,
    shows_whole_field: bool,
}

#[derive(Clone, Debug)]
struct LastFrame {
    snakes: Vec<Colouring>,
    openings: [bool; 2],
    ends: Vec<(Cell, Look)>,
    /// The cells that ticks have changed since that frame.
    changed: Vec<Cell>,
    /// With more changed cells than this, it is quicker to draw everything.
    most_changed: usize,
    /// Whether a snake has swapped its ends or gone out since that frame.
    has_whole_snake_changed: bool,
    is_trip: bool,
}

#[derive(Clone, Copy, Debug)]
struct Colouring {
    /// Absent once the snake is gone from sight.
    skin: Option<Skin>,
    shading: Shading,
}

impl Colouring {
    fn of(snake: &DrawnSnake) -> Self {
        Self { skin: snake.view.map(|_| snake.skin), shading: snake.shading }
    }
}

impl Damage {
    /// For a picture that has every cell, where a window has only those in view.
    pub(crate) fn of_whole_field() -> Self {
        Self { shows_whole_field: true, ..Self::default() }
    }

    pub(crate) fn add(&mut self, tick: &Tick) {
        let Some(drawn) = &mut self.drawn else { return };
        tick.changed_cells().for_each(|cell| {
            // A head leaves the cell that it entered a tick ago.
            if drawn.changed.last() != Some(&cell) {
                drawn.changed.push(cell);
            }
        });
        drawn.has_whole_snake_changed |= tick.changes_a_whole_snake();
        // A trip's doors and gates are not listed, since any number of fields may pass in a frame.
        let SnakeTick { trip, took_key, .. } = tick.first();
        let moves_gates =
            trip.is_some_and(|it| it != TripEvent::Waited) || took_key && drawn.is_trip;
        if moves_gates || drawn.changed.len() > drawn.most_changed {
            self.add_everything();
        }
    }

    /// Call this when a game has changed by other means than ticks, such as a seek or an undo.
    pub(crate) fn add_everything(&mut self) {
        self.drawn = None;
    }

    /// Returns what to draw so that the picture shows `scene`, and assumes that it is then drawn.
    pub(crate) fn take(&mut self, scene: &Scene) -> Redraw {
        let ends = scene.snakes().iter().flat_map(DrawnSnake::ends);
        let cells_for_each = if scene.has_trail() { 9 } else { 1 };
        let most = if self.shows_whole_field { MOST_CELLS_OF_FIELD } else { MOST_CELLS_OF_VIEW };
        let frame = LastFrame {
            snakes: scene.snakes().iter().map(Colouring::of).collect(),
            openings: scene.openings(),
            ends: ends.map(|cell| (cell, scene.look(cell))).collect(),
            changed: Vec::new(),
            most_changed: (scene.rows() * scene.cols()).min(most / cells_for_each),
            has_whole_snake_changed: false,
            is_trip: scene.trip.is_some(),
        };
        let redraw = self.drawn.take().map_or(Redraw::Everything, |before| {
            let mut cells = before.changed;
            if scene.has_trail() {
                cells = cells.iter().flat_map(|&cell| scene.changed_by_covering(cell)).collect();
            }
            cells.extend(missing_from(&frame.ends, &before.ends));
            cells.extend(missing_from(&before.ends, &frame.ends));
            for (seat, (snake, old)) in scene.snakes().iter().zip(before.snakes).enumerate() {
                if frame.snakes[seat].skin == old.skin && !before.has_whole_snake_changed {
                    cells.extend(snake.reshaded_since(&old.shading));
                } else {
                    cells.extend(scene.cells_of_seat(seat));
                }
            }
            cells.extend(scene.opened_since(before.openings));
            // A snake lays its cells in runs, which the stable sort makes use of.
            cells.sort();
            cells.dedup();
            Redraw::Cells(cells)
        });
        self.drawn = Some(frame);
        redraw
    }
}

/// The cells of `looks` that `others` does not have with the same look.
fn missing_from(others: &[(Cell, Look)], looks: &[(Cell, Look)]) -> impl Iterator<Item = Cell> {
    looks.iter().filter(|look| !others.contains(look)).map(|&(cell, _)| cell)
}
