//! What is wrong with a draft.

use super::draft::ending;
use super::{Draft, RunSlot};
use crate::rules::Problem;
use crate::text::{tr, trn};

#[derive(Debug, Default)]
pub(crate) struct Review {
    pub(crate) problem: Option<Problem>,
    /// A sentence for each kept run that edits have broken.
    pub(crate) broken: Vec<String>,
}

impl Review {
    pub(crate) fn of(draft: &Draft) -> Self {
        let problem = draft.level.problem();
        let playable = !matches!(problem, Some(Problem::Invalid(_)));
        let broken = RunSlot::ALL.into_iter().filter(|_| playable).filter_map(|slot| {
            let how = match draft.play(slot)? {
                Ok(game) if Some(ending(&game)) == draft.endings[slot as usize] => return None,
                Ok(game) if game.ended_by_itself() => trn!(
                    "the game is now over after {n} step",
                    "the game is now over after {n} steps",
                    game.steps()
                ),
                Ok(game) => trn!(
                    "the snake now stops after {n} step",
                    "the snake now stops after {n} steps",
                    game.steps()
                ),
                Err(error) => error.to_string(),
            };
            Some(match slot {
                RunSlot::Turns => tr!("An edit broke the turns: {cause}.", cause = how),
                RunSlot::Solution => tr!("An edit broke the solution: {cause}.", cause = how),
            })
        });
        Self { broken: broken.collect(), problem }
    }
}
