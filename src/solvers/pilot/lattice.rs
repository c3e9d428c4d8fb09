//! The one-way system that the pilot prefers: 2 x 2 blocks, all circled the same way round.
//!
//! Rows then run right and left by turns, and columns up and down.

use std::cmp::Reverse;

use super::arena::Arena;
use super::snapshot::Snapshot;
use crate::rules::{Cell, Direction};
use crate::solvers::graph::Node;

#[derive(Clone, Copy)]
pub(super) struct Lattice {
    /// The top left cell of some block. Only its parity matters.
    origin: Cell,
    clockwise: bool,
}

impl Lattice {
    /// The lattice that fits the most blocks on the floor.
    pub(super) fn fitting(arena: &Arena, snapshot: &Snapshot) -> Self {
        let mut blocks: [usize; 4] = [0; 4];
        let mut remoteness = [0; 4];
        let head = arena.graph.cell(snapshot.head);
        for &node in arena.floor().iter().filter(|&&node| square(arena, node).is_some()) {
            let Cell { row, col } = arena.graph.cell(node);
            let parity = row % 2 * 2 + col % 2;
            blocks[parity] += 1;
            remoteness[parity] += ((2 * row + 1).abs_diff(2 * head.row)
                + (2 * col + 1).abs_diff(2 * head.col)) as u64;
        }
        // An odd side leaves a line over, which is best kept far from the head.
        let best = (0..4)
            .max_by_key(|&parity| (blocks[parity], Reverse(remoteness[parity])))
            .expect("there are four parities");
        Self { origin: Cell::new(best / 2, best % 2), clockwise: true }
    }

    /// The same blocks, circled the way that most of the body goes.
    pub(super) fn turned_with(self, arena: &Arena, snapshot: &Snapshot) -> Self {
        let against = snapshot.links().filter(|&(from, to)| !self.leads(arena, from, to)).count();
        Self { clockwise: self.clockwise != (2 * against > snapshot.links().count()), ..self }
    }

    /// Whether `node` is in the top row of its block, and whether in the left column.
    fn corner(self, arena: &Arena, node: Node) -> (bool, bool) {
        let cell = arena.graph.cell(node);
        (cell.row % 2 == self.origin.row, cell.col % 2 == self.origin.col)
    }

    /// Whether the step between two nodes goes with the traffic.
    pub(super) fn leads(self, arena: &Arena, from: Node, to: Node) -> bool {
        let (top, left) = self.corner(arena, from);
        let across = if top == self.clockwise { Direction::Right } else { Direction::Left };
        let along = if left == self.clockwise { Direction::Up } else { Direction::Down };
        arena.graph.step(from, across) == Some(to) || arena.graph.step(from, along) == Some(to)
    }

    /// The whole block whose top left is `node`, in the order that it is circled.
    pub(super) fn block(self, arena: &Arena, node: Node) -> Option<[Node; 4]> {
        let mut block = square(arena, node).filter(|_| self.corner(arena, node) == (true, true))?;
        if !self.clockwise {
            block.reverse();
        }
        let has_step = |place: usize| arena.has_step(block[place], block[(place + 1) % 4]);
        (!arena.has_tiles || (0..4).all(has_step)).then_some(block)
    }

    /// The floor to the right of `node` and below it that is in the same block, whole or not,
    /// and has a step back.
    pub(super) fn mates(self, arena: &Arena, node: Node) -> impl Iterator<Item = Node> {
        let (top, left) = self.corner(arena, node);
        let mate = move |way: Direction| -> Option<Node> {
            if arena.has_tiles {
                arena.adjoining(node, way).filter(|&mate| arena.has_step(mate, node))
            } else {
                arena.graph.step(node, way)
            }
        };
        [(left, Direction::Right), (top, Direction::Down)]
            .into_iter()
            .filter_map(move |(inside, way)| mate(way).filter(|_| inside))
    }
}

/// The 2 x 2 of floor whose top left is `node`, clockwise, unless it straddles the map's edge.
fn square(arena: &Arena, node: Node) -> Option<[Node; 4]> {
    let right = arena.adjoining(node, Direction::Right)?;
    let below = arena.adjoining(node, Direction::Down)?;
    Some([node, right, arena.adjoining(right, Direction::Down)?, below])
}
