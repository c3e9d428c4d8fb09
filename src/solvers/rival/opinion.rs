//! What `hard` has made of a position, for the tool that fits its network.

use super::network::Inputs;
use super::search::log_odds_of;
use super::view::SeatView;
use super::{Rival, SkillState, territory};
use crate::rules::Game;

pub(crate) struct Opinion {
    pub(crate) inputs: Inputs,
    /// Of a win for the first seat.
    pub(crate) log_odds: f32,
}

impl Opinion {
    /// There is one if the snakes are in touch, and either has just searched. Each search gives its
    /// foe the last word, so their mean is the fairer.
    pub(crate) fn of(rivals: &[Rival; 2], game: &Game) -> Option<Self> {
        let inputs = territory::inputs_of(&SeatView::of(game, 0)?.board())?;
        let view_of = |(rival, sign): (&Rival, f32)| {
            let SkillState::Hard(hard) = &rival.skill_state else { return None };
            Some(sign * hard.last_value()?)
        };
        let values: Vec<f32> = rivals.iter().zip([1.0, -1.0]).filter_map(view_of).collect();
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        (!values.is_empty()).then(|| Self { inputs, log_odds: log_odds_of(mean) })
    }
}
