//! The autopilot for classic rules. `docs/autopilot.md` explains the method.

mod autopilot;
mod board;
mod doors;
mod lattice;
#[cfg(test)]
mod mode_tests;
mod navigator;
mod planner;
mod position;
mod roam;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tile_tests;
mod tour;
mod view;

pub use autopilot::Autopilot;

use crate::rules::{Direction, Level, Mode};
use board::{Board, Spot};
use doors::Doors;
use navigator::Navigator;
use position::{Gains, Position};
use view::View;

/// Why the autopilot cannot play a classic level, in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the autopilot plays one snake, and this level is a match")]
    Match,
    #[error("the autopilot cannot play {} mode: {difficulty}", .mode.name())]
    Mode { mode: Mode, difficulty: &'static str },
}

pub(crate) fn refusal(level: &Level) -> Option<Refusal> {
    if level.is_match() {
        return Some(Refusal::Match);
    }
    level
        .modes()
        .iter()
        .find_map(|mode| Some(Refusal::Mode { mode, difficulty: difficulty(mode)? }))
}

/// Its safety rests on a route that stays open, which some modes take away.
fn difficulty(mode: Mode) -> Option<&'static str> {
    match mode {
        Mode::Peaceful | Mode::Golden | Mode::SpeedUp => None,
        Mode::Boulders => Some("a boulder may fall on its route"),
        Mode::PortalFruit => Some("a fruit would carry it off its route"),
        Mode::Twin => Some("every meal would turn it round"),
    }
}

/// Plays one game that has no [`Refusal`], from its start or from any point in it.
struct Pilot {
    board: Board,
    /// Whether every key had been taken when the board was made.
    doors_open: bool,
    doors: Option<Doors>,
    /// Absent until the snake is out of the gate.
    navigator: Option<Navigator>,
    /// Where the head is if the last choice was followed.
    expected: Option<Spot>,
}

impl Pilot {
    /// Takes time in proportion to the field, which spares the first choice from doing so.
    fn new(view: &View) -> Self {
        let doors_open = view.keys_left() == 0;
        let board = Board::new(view, doors_open);
        let doors = Doors::worth_opening(view, &board);
        let position = Position::seen(view, &board, None).filter(|_| view.is_playable());
        Self {
            navigator: position.as_ref().map(|position| Navigator::new(&board, position)),
            expected: position.map(|position| position.head),
            board,
            doors_open,
            doors,
        }
    }

    /// The next step, which is never fatal, or `None` if no more food can be had.
    fn choose(&mut self, view: &View) -> Option<Direction> {
        if !view.is_playable() {
            return None;
        }
        let Some(head) = view.head() else {
            return view.ahead(view.heading()).map(|_| view.heading());
        };
        // If someone else has steered, no plan holds.
        let was_steered = self.expected != Some(Spot::of(head));
        let have_doors_moved =
            self.doors_open != (view.keys_left() == 0) && !view.field().tiles().doors.is_empty();
        if was_steered || have_doors_moved {
            self.navigator = None;
            if self.board.has_tiles() {
                // What can be reached depends on the doors, and on the one-ways passed.
                *self = Self::new(view);
            }
        }
        self.expected = self.next_spot(view);
        let next = self.expected?;
        Direction::ALL.into_iter().find(|&way| view.ahead(way).map(Spot::of) == Some(next))
    }

    fn next_spot(&mut self, view: &View) -> Option<Spot> {
        let board = &self.board;
        if let Some(navigator) = &mut self.navigator {
            navigator.note(Gains::seen(view));
            if let Some(next) = navigator.advance(board) {
                return Some(next);
            }
        }
        let doors = self.doors.as_ref();
        let position = Position::seen(view, board, doors)?;
        let navigator = self.navigator.get_or_insert_with(|| Navigator::new(board, &position));
        navigator.plan(board, doors, position);
        navigator.advance(board)
    }
}
