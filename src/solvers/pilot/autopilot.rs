//! The autopilot as the library offers it.

use std::fmt;
use std::sync::Arc;

use super::{Pilot, View, refusal};
use crate::rules::{Direction, Game, Level};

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
        let pilot = refusal(game.level()).is_none().then(|| Pilot::new(&View::of(game)));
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
        self.pilot.as_mut()?.choose(&View::of(game))
    }
}

impl fmt::Debug for Autopilot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Autopilot").finish_non_exhaustive()
    }
}
