//! `hard` searches against the nearest snake, and once it is walled off plans its longest route.

use super::board::{MatchBoard, Ticks};
use super::fill::FillPlan;
use super::lookahead::{FOE, Lookahead};
use super::regions::Regions;
use super::search::AlphaBeta;
use super::table::PositionTable;
use super::{medium, territory};
use crate::rules::{Direction, SplitMix64};
use crate::solvers::budget::Budget;

#[derive(Default)]
pub(super) struct Hard {
    /// Made when it is first needed, and kept only to save making it again.
    table: Option<PositionTable>,
    plan: FillPlan,
}

impl Hard {
    pub(super) async fn choose(
        &mut self,
        board: &MatchBoard,
        ticks_unfed: Ticks,
        random: &mut SplitMix64,
        budget: &mut Budget<'_>,
    ) -> Option<Direction> {
        let first_thought = medium::choose(board, random)?;
        if board.snakes.len() == 1 {
            if !board.is_endless() || !board.is_whole {
                return Some(first_thought);
            }
            self.plan.improve(board, random, budget).await;
            return self.plan.advance().or(Some(first_thought));
        }
        self.plan = FillPlan::default();

        let mut choices = choices(board, first_thought);
        if choices.len() > 1 {
            let lookahead = Lookahead::new(board, random.next_u64());
            let table = self.table.get_or_insert_with(PositionTable::new);
            let mut judge = territory::judge_for(board)
                .unwrap_or_else(|| Box::new(Regions::new(board, ticks_unfed)));
            AlphaBeta::new(lookahead, &mut *judge, table, budget).run(&mut choices).await;
        }
        choices.first().copied()
    }
}

/// The steps worth a search, with `favourite` first. The search moves only the nearest snake, so
/// steps that a further one could make fatal are left out while there are others.
fn choices(board: &MatchBoard, favourite: Direction) -> Vec<Direction> {
    let head = board.me().head;
    let mut choices: Vec<Direction> =
        board.exits(head, 1).map(|(direction, _)| direction).collect();
    choices.sort_by_key(|&direction| direction != favourite);
    let is_risky =
        |&direction: &Direction| board.is_risky(board.graph.next(head, direction), FOE + 1);
    if !is_risky(&favourite) {
        choices.retain(|direction| !is_risky(direction));
    }
    choices
}
