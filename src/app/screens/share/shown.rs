//! Which moment of a run a picture is of.

use std::sync::Arc;

use crate::format::level_alone;
use crate::progress::Progress;
use crate::replay::{Run, Snapshot};
use crate::rules::RuleError;
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shown {
    /// The level before its first step.
    Level,
    AfterTurn(usize),
    All,
    Solution,
}

/// Those that have a moment of their own before the end. A match's seats turn at different times.
fn earlier_turns(whole: &Snapshot) -> usize {
    if whole.game.is_match() { 0 } else { whole.run.turns().len().saturating_sub(1) }
}

impl Shown {
    pub(super) fn words(self, whole: &Snapshot) -> String {
        match self {
            Self::AfterTurn(turn) => tr!("After turn {turn}", turn),
            Self::All if whole.game.duration() > 0 => tr!("The whole run").to_owned(),
            Self::Level | Self::All => tr!("The level").to_owned(),
            Self::Solution => tr!("The solution").to_owned(),
        }
    }

    /// It goes round, in the order of the variants.
    pub(super) fn stepped(self, step: isize, whole: &Snapshot) -> Self {
        let all = if whole.game.duration() > 0 { earlier_turns(whole) + 1 } else { 0 };
        let count = all + 1 + usize::from(whole.run.level.solution.is_some());
        let place = match self {
            Self::Level => 0,
            Self::AfterTurn(turn) => turn,
            Self::All => all,
            Self::Solution => all + 1,
        };
        match (place as isize + step).rem_euclid(count as isize) as usize {
            place if place == all => Self::All,
            0 => Self::Level,
            place if place < all => Self::AfterTurn(place),
            _ => Self::Solution,
        }
    }

    pub(super) async fn of(
        self,
        whole: Arc<Snapshot>,
        progress: &Progress,
    ) -> Result<Arc<Snapshot>, RuleError> {
        let level = Arc::clone(&whole.run.level);
        let run = match self {
            Self::All => return Ok(whole),
            Self::AfterTurn(turn) => {
                return Ok(whole.after_turn(turn).await?.map_or(whole, Arc::new));
            }
            Self::Level => Run::new(level_alone(&level), Vec::new()),
            Self::Solution => {
                Run::new(Arc::clone(&level), level.solution.clone().unwrap_or_default())
            }
        };
        Ok(Arc::new(Snapshot::play(run, progress).await?))
    }
}
