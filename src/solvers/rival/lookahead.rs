//! A board on which two snakes try moves and take them back. Any other snakes lie still.

use super::board::{Contents, MatchBoard, NEVER, Ticks};
use crate::rules::{Locks, SplitMix64, Terrain};
use crate::solvers::graph::{Node, PerNode};
use crate::solvers::ways::Ways;

/// The opponent's own snake and the nearest other, as indexes.
pub(super) const ME: usize = 0;
pub(super) const FOE: usize = 1;
/// A key counts as this many points, so that it is fetched when there is nothing better to do.
pub(super) const KEY_POINTS: f32 = 1.0;

/// What a tick changes, other than the lanes.
#[derive(Clone, Copy, Debug)]
pub(super) struct TickState {
    pub(super) heads: [Node; 2],
    pub(super) tick: Ticks,
    /// The points won since the search began.
    pub(super) points: [u32; 2],
    /// The same, with keys, and each weighted, from 1 down, by how soon it came.
    pub(super) haste: [f32; 2],
    meals: [Ticks; 2],
    locks: Locks,
    /// Tells this position from the others of a search.
    pub(super) hash: u64,
}

/// All that decides whether a lane is free, kept together.
#[derive(Clone, Copy, Debug)]
struct Occupant {
    free_at: Ticks,
    owner: Option<u8>,
    terrain: Terrain,
}

/// What a tick replaced.
pub(super) struct Undo {
    state: TickState,
    occupants: [Occupant; 2],
}

pub(super) struct Lookahead<'a> {
    pub(super) board: &'a MatchBoard,
    pub(super) state: TickState,
    /// The nodes entered so far.
    pub(super) trail: Vec<Node>,
    occupants: PerNode<Occupant>,
}

impl<'a> Lookahead<'a> {
    /// `board` must have two snakes or more. `salt` keeps hashes apart from those of other boards.
    pub(super) fn new(board: &'a MatchBoard, salt: u64) -> Self {
        let heads = [ME, FOE].map(|side| board.snakes[side].head);
        let occupants = board.graph.nodes().map(|node| {
            let Contents { free_at, owner, .. } = board.contents[node];
            Occupant { free_at, owner, terrain: board.graph.terrain(node) }
        });
        let state = TickState {
            heads,
            tick: 0,
            points: [0; 2],
            haste: [0.0; 2],
            meals: [0; 2],
            locks: board.locks,
            hash: salt,
        };
        Self { board, state, trail: Vec::new(), occupants: occupants.collect() }
    }

    /// Whether a head may enter `node` so many ticks from now.
    #[inline]
    pub(super) fn is_free(&self, node: Node, after: Ticks) -> bool {
        let occupant = self.occupants[node];
        // Each meal holds a tail back for a tick.
        let delay = occupant.owner.and_then(|owner| self.state.meals.get(usize::from(owner)));
        occupant.free_at + delay.unwrap_or(&0) <= self.state.tick + after
            && self.state.locks.lets_in(occupant.terrain)
    }

    /// The steps from `from` that are free so many ticks from now.
    #[inline(always)]
    pub(super) fn open_ways(&self, from: Node, after: Ticks) -> Ways {
        let graph = &self.board.graph;
        graph.ways_to(from, graph.outs(from), |to| self.is_free(to, after))
    }

    /// Whether no head has been on `node` in this search, so that food or a key is still there.
    pub(super) fn is_untouched(&self, node: Node) -> bool {
        self.occupants[node].owner.is_none()
    }

    /// Which of two steps onto free nodes are fatal all the same.
    pub(super) fn deaths(&self, to: [Node; 2]) -> [bool; 2] {
        let heads = self.state.heads;
        if to[ME] == to[FOE] || to == [heads[FOE], heads[ME]] {
            return [true; 2];
        }
        [(ME, FOE), (FOE, ME)].map(|(side, other)| {
            let is_its_tail = self.occupants[to[side]].owner == Some(other as u8);
            is_its_tail && !self.is_free(to[side], 0) && self.food_on(to[other]) > 0
        })
    }

    pub(super) fn food_on(&self, node: Node) -> u32 {
        if self.is_untouched(node) { self.board.contents[node].food } else { 0 }
    }

    /// Moves both heads, onto nodes where neither dies.
    pub(super) fn play(&mut self, to: [Node; 2]) -> Undo {
        let occupants = to.map(|node| self.occupants[node]);
        let undo = Undo { state: self.state, occupants };
        self.state.tick += 1;
        for side in [ME, FOE] {
            self.enter(side, to[side]);
        }
        undo
    }

    pub(super) fn take_back(&mut self, undo: Undo) {
        for (node, occupant) in self.state.heads.into_iter().zip(undo.occupants) {
            self.occupants[node] = occupant;
            self.trail.pop();
        }
        self.state = undo.state;
    }

    fn enter(&mut self, side: usize, node: Node) {
        let food = self.food_on(node);
        let takes_key = self.is_untouched(node) && self.board.contents[node].has_key;
        let state = &mut self.state;
        if food > 0 {
            state.points[side] += food;
            state.haste[side] += food as f32 * nearness(state.tick);
            state.meals[side] += 1;
        }
        if takes_key {
            state.locks = state.locks.after_taking(1);
            state.haste[side] += KEY_POINTS * nearness(state.tick);
        }

        let free_at = (state.tick + self.board.snakes[side].stay).min(NEVER);
        self.occupants[node] =
            Occupant { free_at, owner: Some(side as u8), ..self.occupants[node] };
        self.trail.push(node);

        // The order of steps counts only where tails move, and then it shows in `free_at`.
        let hash_of =
            |node: Node, what: u64| SplitMix64::new(what << 16 | node.number() as u64).next_u64();
        let head = side as u64;
        state.hash ^= hash_of(state.heads[side], head) ^ hash_of(node, head);
        state.hash ^= hash_of(node, u64::from(free_at) + 2);
        state.heads[side] = node;
    }
}

/// What a meal so many ticks away is worth, as a share of one now.
pub(super) fn nearness(ticks: Ticks) -> f32 {
    const HALVED_AT: f32 = 24.0;
    HALVED_AT / (HALVED_AT + ticks as f32)
}
