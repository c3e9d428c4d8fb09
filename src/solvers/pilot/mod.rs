//! The autopilot for classic rules.
//!
//! It builds on the cell tree method of [Twan van Laarhoven](https://github.com/twanvl/snake). The
//! 2 x 2 blocks and the one-way traffic within them are from there.
//!
//! A [`tour`] is a closed loop over the floor, with the whole body lying along it. A snake that
//! follows a tour of all the floor must win, but slowly. So the [`planner`] treats each place where
//! the tour passes itself as a switch, and looks for quick routes that leave some tour open. The
//! [`navigator`] decides when to change the tour, and when to leave it and [`roam`].
//!
//! # Why it cannot lose on an open field
//!
//! At every meal the body lies on a tour of the whole floor. The next cell of that tour is free
//! until the field is full, however much the snake grows, so there is always a way on. The head
//! never needs the cell that the tail is leaving.
//!
//! A route with no debts keeps the body on such a tour at every step. A route with debts is taken
//! only if it is planned all the way to a food, and is paid off when it gets there. Nothing can
//! disturb it, because the pilot runs up no debts while a key or a golden fruit is on the field.
//!
//! Every food is reached. If the searches find no way on, or have led the snake for as many steps
//! as the tour is long, the pilot follows the tour to the food.

mod arena;
mod lattice;
mod navigator;
mod planner;
mod roam;
mod snapshot;
#[cfg(test)]
mod tests;
mod tour;

use std::fmt;
use std::sync::Arc;

use super::graph::Node;
use crate::rules::{Direction, Game, Level, Mode};
use crate::text::tr;
use arena::{Arena, Doors};
use navigator::Navigator;
use snapshot::{Gains, PlayerView, Snapshot};

/// Plays a classic game, from its start or from any point in it. It sees only what a player sees.
///
/// ```
/// use snakefield::{Autopilot, Game, Outcome, read_run};
///
/// let run = read_run(b"rules: classic\nlength: 1\nH...\n....\n....\n....")?;
/// let mut game = Game::new(run.level)?;
/// let mut autopilot = Autopilot::new(&game);
/// while let Some(direction) = autopilot.choose(&game) {
///     game.step(direction);
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Filled));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Autopilot {
    /// What the pilot's plans were made for.
    level: Arc<Level>,
    /// Absent on a level that it refuses.
    pilot: Option<Pilot>,
}

impl Autopilot {
    /// Plans for `game`, in a time that is in proportion to its field.
    pub fn new(game: &Game) -> Self {
        let pilot = refusal(game.level()).is_none().then(|| Pilot::new(&PlayerView::of(game)));
        Self { level: Arc::clone(game.level()), pilot }
    }

    /// The next step, which is never fatal. `None` if no more food can be had, the game has ended,
    /// its rules are not classic, it is a match, or it is in `boulders`, `portal-fruit` or `twin` mode.
    ///
    /// It plans afresh if its last choice was not followed, or if `game` is on another level.
    pub fn choose(&mut self, game: &Game) -> Option<Direction> {
        if !Arc::ptr_eq(&self.level, game.level()) {
            *self = Self::new(game);
        }
        self.pilot.as_mut()?.choose(&PlayerView::of(game))
    }
}

impl fmt::Debug for Autopilot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Autopilot").finish_non_exhaustive()
    }
}

/// Why the autopilot cannot play a classic level, in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", tr!("the autopilot plays one snake, and this level is a match"))]
    Match,
    #[error("{}", tr!("the autopilot cannot play {mode} mode: {cause}", mode = mode.label(), cause = difficulty))]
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
        Mode::Boulders => Some(tr!("a boulder may fall on its route")),
        Mode::PortalFruit => Some(tr!("a fruit would carry it off its route")),
        Mode::Twin => Some(tr!("every meal would turn it round")),
    }
}

/// Plays one game that has no [`Refusal`], from its start or from any point in it.
struct Pilot {
    arena: Arena,
    /// Whether doors were shut when the arena was made.
    has_shut_doors: bool,
    doors: Option<Doors>,
    /// Absent until the snake is out of the gate.
    navigator: Option<Navigator>,
    /// Where the head is if the last choice was followed.
    expected: Option<Node>,
}

impl Pilot {
    /// Takes time in proportion to the field, which spares the first choice from doing so.
    fn new(view: &PlayerView) -> Self {
        let arena = Arena::new(view, view.locks());
        let doors = Doors::worth_opening(view, &arena);
        let snapshot = Snapshot::seen(view, &arena, None).filter(|_| view.is_playable());
        Self {
            navigator: snapshot.as_ref().map(|snapshot| Navigator::new(&arena, snapshot)),
            expected: snapshot.map(|snapshot| snapshot.head),
            arena,
            has_shut_doors: view.has_shut_doors(),
            doors,
        }
    }

    /// The next step, which is never fatal, or `None` if no more food can be had.
    fn choose(&mut self, view: &PlayerView) -> Option<Direction> {
        if !view.is_playable() {
            return None;
        }
        let Some(head) = view.head() else {
            return view.ahead(view.heading()).map(|_| view.heading());
        };
        // If someone else has steered, no plan holds.
        let was_steered = self.expected != Some(self.arena.node(head));
        if was_steered || self.has_shut_doors != view.has_shut_doors() {
            self.navigator = None;
            if self.arena.has_tiles {
                // What can be reached depends on the doors, and on the one-ways passed.
                *self = Self::new(view);
            }
        }
        self.expected = self.next_node(view);
        let next = self.arena.graph.lane(self.expected?);
        Direction::ALL.into_iter().find(|&way| view.ahead(way) == Some(next))
    }

    fn next_node(&mut self, view: &PlayerView) -> Option<Node> {
        let arena = &self.arena;
        if let Some(navigator) = &mut self.navigator {
            navigator.note(Gains::seen(view));
            if let Some(next) = navigator.advance(arena) {
                return Some(next);
            }
        }
        let doors = self.doors.as_ref();
        let snapshot = Snapshot::seen(view, arena, doors)?;
        let navigator = self.navigator.get_or_insert_with(|| Navigator::new(arena, &snapshot));
        navigator.plan(arena, doors, snapshot);
        navigator.advance(arena)
    }
}
