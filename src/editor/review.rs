//! What is wrong with a draft.

use super::draft::ending;
use super::{Draft, RunSlot};
use crate::rules::Problem;
use crate::text::counted;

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
                Ok(game) => format!(
                    "the run now ends as {} after {}",
                    game.outcome()?,
                    counted(game.steps(), "step")
                ),
                Err(error) => error.to_string(),
            };
            Some(format!("An edit broke the {}: {how}.", slot.name()))
        });
        Self { broken: broken.collect(), problem }
    }
}
