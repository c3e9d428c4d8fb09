//! `medium` looks one step ahead, and sees the whole board from there.

use super::board::{Arrivals, MatchBoard};
use super::chambers::Chambers;
use super::lookahead::{KEY_POINTS, nearness};
use crate::rules::{Direction, SplitMix64};
use crate::solvers::graph::Node;

/// What a step that another snake could make fatal costs, as a share of the room.
const RISK: f32 = 0.6;
/// What a lane that another snake reaches first is worth, beside one of its own.
const CONTESTED: f32 = 0.3;
/// What each way out of a lane costs an endless snake, in lanes, so that it keeps to the walls.
const OPENNESS: f32 = 1.0;

pub(super) fn choose(board: &MatchBoard, random: &mut SplitMix64) -> Option<Direction> {
    let foes: Vec<Arrivals> = board.snakes[1..].iter().map(|foe| board.arrivals_of(foe)).collect();
    choose_against(board, &foes.iter().collect::<Vec<_>>(), random)
}

/// The same, where it is known already when the other snakes could be on each lane.
pub(super) fn choose_against(
    board: &MatchBoard,
    foes: &[&Arrivals],
    random: &mut SplitMix64,
) -> Option<Direction> {
    let mut rate = |(direction, to): (Direction, Node)| {
        let outlook = Outlook { board, foes, to, mine: board.arrivals(to, 1, usize::MAX) };
        let worth = if board.is_endless() { outlook.for_duel() } else { outlook.for_classic() };
        let safety = if board.is_risky(to, 1) { 1.0 - RISK } else { 1.0 };
        (direction, worth * safety, random.next_u64())
    };
    let rated = board.exits(board.me().head, 1).map(&mut rate);
    let best = rated.max_by(|one, other| one.1.total_cmp(&other.1).then(one.2.cmp(&other.2)));
    best.map(|(direction, ..)| direction)
}

/// How things would stand after a step.
struct Outlook<'a> {
    board: &'a MatchBoard,
    foes: &'a [&'a Arrivals],
    to: Node,
    mine: Arrivals,
}

impl Outlook<'_> {
    /// All of a lane that it reaches before any other snake, and otherwise a little.
    fn share_of(&self, node: Node) -> f32 {
        if self.mine.at(node) < Arrivals::soonest(self.foes, node) { 1.0 } else { CONTESTED }
    }

    fn territory(&self) -> f32 {
        self.mine.nodes().iter().map(|&node| self.share_of(node)).sum()
    }

    fn for_duel(&self) -> f32 {
        let room = if self.foes.is_empty() {
            let floor = self.board.bare_floor();
            Chambers::new(self.board).most_steps(&self.board.graph, self.to, &floor, &[]) as f32
        } else {
            self.territory()
        };
        room + OPENNESS * (4 - self.board.exits(self.to, 2).count()) as f32
    }

    /// Room for its whole body comes first, and then food.
    fn for_classic(&self) -> f32 {
        let needed = (2.0 * self.board.me().stay as f32).min(self.board.graph.len() as f32);
        let room = (self.territory() / needed).min(1.0);
        let appeal = |&node: &Node| {
            let contents = self.board.contents[node];
            let points = if contents.has_key { KEY_POINTS } else { contents.food as f32 };
            points * self.share_of(node) * nearness(self.mine.at(node))
        };
        let food = self.mine.nodes().iter().map(appeal).fold(0.0, f32::max);
        room * (100.0 + food)
    }
}
