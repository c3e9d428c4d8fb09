//! A board on which two snakes try moves and take them back. Any other snakes lie still.

use super::board::{MatchBoard, NEVER, Ticks};
use crate::rules::{Locks, MAX_SEATS};
use crate::solvers::graph::{Node, PerNode};
use crate::solvers::ways::Ways;

/// The opponent's own snake and the nearest other, as indexes.
pub(super) const ME: usize = 0;
pub(super) const FOE: usize = 1;
/// The owner of a lane that no snake has been on.
const NOBODY: u8 = MAX_SEATS as u8;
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
    /// By owner, so that no owner is a special case. Only the first two ever eat.
    meals: [Ticks; NOBODY as usize + 1],
    locks: Locks,
}

/// What keeps a head off a lane.
#[derive(Clone, Copy, Debug)]
struct Occupant {
    /// It is [`NEVER`] while the lane is shut.
    free_at: Ticks,
    /// The number of the snake that lies here, or [`NOBODY`].
    owner: u8,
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
    /// The lanes that were shut when the search began.
    doors: Vec<Node>,
}

impl<'a> Lookahead<'a> {
    /// `board` must have two snakes or more.
    pub(super) fn new(board: &'a MatchBoard) -> Self {
        let heads = [ME, FOE].map(|side| board.snakes[side].head);
        let occupants = board.contents.iter().map(|contents| Occupant {
            free_at: contents.free_at,
            owner: contents.owner.unwrap_or(NOBODY),
        });
        let is_shut = |&node: &Node| !board.locks.lets_in(board.graph.terrain(node));
        let doors = board.graph.nodes().filter(is_shut).collect();
        let state = TickState {
            heads,
            tick: 0,
            points: [0; 2],
            haste: [0.0; 2],
            meals: Default::default(),
            locks: board.locks,
        };
        let occupants = occupants.collect();
        let mut lookahead = Self { board, state, trail: Vec::new(), occupants, doors };
        lookahead.set_doors();
        lookahead
    }

    /// Asks the locks about each door. That is needed only when a key is taken or put back.
    #[cold]
    fn set_doors(&mut self) {
        for &door in &self.doors {
            let is_open = self.state.locks.lets_in(self.board.graph.terrain(door));
            self.occupants[door].free_at = if is_open { 0 } else { NEVER };
        }
    }

    /// Whether a head may enter `node` so many ticks from now.
    #[inline(always)]
    pub(super) fn is_free(&self, node: Node, after: Ticks) -> bool {
        let Occupant { free_at, owner } = self.occupants[node];
        // Each meal holds a tail back for a tick.
        free_at + self.state.meals[usize::from(owner)] <= self.state.tick + after
    }

    /// The steps from `from` that are free so many ticks from now.
    #[inline(always)]
    pub(super) fn open_ways(&self, from: Node, after: Ticks) -> Ways {
        let graph = &self.board.graph;
        graph.ways_to(from, graph.outs(from), |to| self.is_free(to, after))
    }

    /// Whether no head has been on `node` in this search, so that food or a key is still there.
    pub(super) fn is_untouched(&self, node: Node) -> bool {
        self.occupants[node].owner == NOBODY
    }

    /// Which of two steps onto free nodes are fatal all the same.
    pub(super) fn deaths(&self, to: [Node; 2]) -> [bool; 2] {
        let heads = self.state.heads;
        if to[ME] == to[FOE] || to == [heads[FOE], heads[ME]] {
            return [true; 2];
        }
        [(ME, FOE), (FOE, ME)].map(|(side, other)| {
            let is_its_tail = self.occupants[to[side]].owner == other as u8;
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
        if self.state.locks != undo.state.locks {
            self.set_doors();
        }
        undo
    }

    pub(super) fn take_back(&mut self, undo: Undo) {
        for (node, occupant) in self.state.heads.into_iter().zip(undo.occupants) {
            self.occupants[node] = occupant;
            self.trail.pop();
        }
        if std::mem::replace(&mut self.state, undo.state).locks != undo.state.locks {
            self.set_doors();
        }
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
        self.occupants[node] = Occupant { free_at, owner: side as u8 };
        self.trail.push(node);
        state.heads[side] = node;
    }
}

/// What a meal so many ticks away is worth, as a share of one now.
pub(super) fn nearness(ticks: Ticks) -> f32 {
    const HALVED_AT: f32 = 24.0;
    HALVED_AT / (HALVED_AT + ticks as f32)
}
