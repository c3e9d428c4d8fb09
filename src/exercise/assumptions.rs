//! What the exercise promises of its inputs, so that a student's program need not handle the rest.

use std::sync::Arc;

use crate::rules::{Blocker, Game, Level, RuleError, Turn, TurnEnd, TurnReport};

/// How a turn breaks an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    HitsWall {
        moved: u32,
    },
    OpposesTheOneBefore,
    /// Only counts of 0 lie between it and the turn of this index.
    OpposesAnEarlierOne(usize),
}

impl Breach {
    /// What follows "turn 3".
    pub(crate) fn words(self, turn: Turn) -> String {
        match self {
            Self::HitsWall { moved } => {
                format!("is {}", turn.stopped_words(Blocker::Wall, moved))
            }
            Self::OpposesTheOneBefore => "is opposite to the one before".to_owned(),
            Self::OpposesAnEarlierOne(index) => {
                format!("is opposite to turn {}, with only counts of 0 between them", index + 1)
            }
        }
    }

    pub(crate) fn help(self) -> String {
        match self {
            Self::HitsWall { moved: 0 } => {
                "the exercise assumes that no wall is hit, so go another way".to_owned()
            }
            Self::HitsWall { moved } => {
                format!("the exercise assumes that no wall is hit, so lower the count to {moved}")
            }
            Self::OpposesTheOneBefore | Self::OpposesAnEarlierOne(_) => {
                "the exercise assumes that none is, so put a turn to the side between them"
                    .to_owned()
            }
        }
    }
}

/// The first `most` turns that break an assumption, each by its index. A turn that is never played
/// hits nothing, but a program still reads it.
pub(crate) fn breaches(
    level: &Arc<Level>,
    turns: &[Turn],
    most: usize,
) -> Result<Vec<(usize, Breach)>, RuleError> {
    let mut found: Vec<(usize, Breach)> = reversals(turns).collect();
    Game::new(Arc::clone(level))?.play_and_report(turns, |_, stretch| {
        let TurnReport { moved, end } = stretch.report;
        if matches!(end, TurnEnd::Blocked(blocker) if blocker.is_wall()) {
            found.push((stretch.turns[0] as usize, Breach::HitsWall { moved }));
        }
    })?;
    found.sort_by_key(|&(index, _)| index);
    found.truncate(most);
    Ok(found)
}

/// A count of 0 does nothing, so it does not come between two turns.
fn reversals(turns: &[Turn]) -> impl Iterator<Item = (usize, Breach)> {
    let mut last_with_steps: Option<usize> = None;
    turns.iter().enumerate().filter_map(move |(index, turn)| {
        let opposes = |&other: &usize| turn.direction == turns[other].direction.opposite();
        let earlier = if turn.count > 0 { last_with_steps.replace(index) } else { None };
        let breach = match index.checked_sub(1).filter(opposes) {
            Some(_) => Breach::OpposesTheOneBefore,
            None => Breach::OpposesAnEarlierOne(earlier.filter(opposes)?),
        };
        Some((index, breach))
    })
}
