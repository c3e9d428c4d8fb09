//! `hard` searches against the nearest snake, and once it is walled off plans its longest route.
//! In a crowded duel the search only rules out blunders, and a [`forecast`] chooses among the rest.

use super::board::{MatchBoard, Ticks};
use super::fill::FillPlan;
use super::lookahead::{FOE, Lookahead, ME};
use super::regions::Regions;
use super::search::Search;
use super::tree::{Tree, Value};
use super::{forecast, medium, territory};
use crate::rules::{Direction, SplitMix64};
use crate::solvers::budget::Budget;

/// In a crowded duel, a step that is this much worse than the best is a blunder.
const BLUNDER: Value = 0.3;
/// The share of the budget that goes to finding those.
const SHARE_FOR_BLUNDERS: f32 = 0.25;

#[derive(Default)]
pub(super) struct Hard {
    /// The last search, and the tick of the game on which it will still hold, if any.
    last_search: Option<(Tree, Option<u64>)>,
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

        let tree = self.tree_for(board);
        let choices = choices(board, first_thought);
        // A foe with no step has none to search, and in a peaceful game it only waits.
        if choices.len() == 1 || board.exits(board.snakes[FOE].head, 1).next().is_none() {
            return Some(first_thought);
        }
        let mut judge = territory::judge_for(board)
            .unwrap_or_else(|| Box::new(Regions::new(board, ticks_unfed)));
        let search = Search { lookahead: Lookahead::new(board), judge: &mut *judge, tree };
        let is_crowded = board.is_endless() && board.is_whole && board.snakes.len() > 2;
        let mut ranked =
            search.run(if is_crowded { SHARE_FOR_BLUNDERS } else { 1.0 }, budget).await;
        ranked.retain(|(direction, _)| choices.contains(direction));
        let Some(&(best, value)) = ranked.first() else { return Some(first_thought) };
        ranked.retain(|it| it.1 >= value - BLUNDER);
        if !is_crowded || ranked.len() == 1 {
            return Some(best);
        }
        let sound: Vec<Direction> = ranked.into_iter().map(|it| it.0).collect();
        Some(forecast::best_of(board, &sound, random, budget).await)
    }

    /// The best step's value, if a search has come as far as the last choice.
    #[cfg(any(test, feature = "tools"))]
    pub(super) fn last_value(&self) -> Option<Value> {
        let (tree, _) = self.last_search.as_ref()?;
        tree.first_steps().iter().map(|step| step.value).reduce(Value::max)
    }

    /// A search holds for the next tick too if no food can fall, and there is no third snake.
    fn tree_for(&mut self, board: &MatchBoard) -> &mut Tree {
        let will_hold = board.is_endless() && board.is_whole && board.foe_count == 1;
        let tree = match self.last_search.take() {
            Some((tree, tick)) if tick == Some(board.tick) && will_hold => {
                tree.following([ME, FOE].map(|side| board.snakes[side].heading))
            }
            _ => Tree::default(),
        };
        &mut self.last_search.insert((tree, will_hold.then_some(board.tick + 1))).0
    }
}

/// The steps worth a search. It moves only the nearest snake, so steps that a further one could
/// make fatal are left out, unless the `favourite` is one.
fn choices(board: &MatchBoard, favourite: Direction) -> Vec<Direction> {
    let head = board.me().head;
    let is_risky =
        |direction: Direction| board.is_risky(board.graph.next(head, direction), FOE + 1);
    let exits = board.exits(head, 1).map(|(direction, _)| direction);
    exits.filter(|&direction| is_risky(favourite) || !is_risky(direction)).collect()
}
