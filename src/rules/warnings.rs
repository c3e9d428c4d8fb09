//! Turns that are legal, but that their author probably did not mean.

use super::{Blocker, Direction, Game, Hit, Stretch, TurnEnd, TurnReport};

/// The most warnings that are kept for a script. The rest are only counted.
const WARNINGS_KEPT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScriptWarning {
    /// Or anything that counts as one.
    HitWall {
        blocker: Blocker,
        moved: u32,
    },
    Reversed,
    /// It reverses only because the turn of this index, which led aside, made no step.
    TurnedBackAfter {
        blocked: usize,
    },
}

/// What a script's author should be told.
#[derive(Clone, Debug, Default)]
pub(crate) struct ScriptWarnings {
    /// The first few, each with its turn's index.
    pub(crate) first: Vec<(usize, ScriptWarning)>,
    /// How many more there were.
    pub(crate) more: usize,
    /// The turn in each direction that was last blocked where the head now is.
    blocked: [Option<usize>; 4],
}

impl ScriptWarnings {
    /// Looks at a stretch that `game` has just played. A match has none that earn a warning.
    #[inline]
    pub(crate) fn review(&mut self, game: &Game, stretch: &Stretch) {
        let Some((turn, direction)) = stretch.turn_of(0) else { return };
        match self.warning(game, direction, stretch.report) {
            Some(warning) if self.first.len() < WARNINGS_KEPT => self.first.push((turn, warning)),
            Some(_) => self.more += 1,
            None => (),
        }
        if stretch.report.moved > 0 {
            self.blocked = [None; 4];
        } else if matches!(stretch.report.end, TurnEnd::Blocked(_)) {
            self.blocked[direction as usize] = Some(turn);
        }
    }

    fn warning(
        &self,
        game: &Game,
        direction: Direction,
        TurnReport { moved, end }: TurnReport,
    ) -> Option<ScriptWarning> {
        match end {
            TurnEnd::Collided(Blocker::Body) if moved == 0 && game.reverses(direction) => {
                let [right, left] =
                    [1, 3].map(|turn| self.blocked[direction.turned(turn) as usize]);
                Some(match right.max(left) {
                    Some(blocked) => ScriptWarning::TurnedBackAfter { blocked },
                    None => ScriptWarning::Reversed,
                })
            }
            // A slide is meant to end at a wall, and a peaceful snake to wait at one.
            TurnEnd::Blocked(blocker)
                if blocker.is_wall() && game.ruleset().body_hit == Hit::Kills =>
            {
                Some(ScriptWarning::HitWall { blocker, moved })
            }
            _ => None,
        }
    }
}
