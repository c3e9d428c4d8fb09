//! The part of a game that an opponent thinks about, as a graph, so that tiles need no special case.

use crate::rules::{Cell, Direction};

/// A lane's place in [`Board::spots`].
pub(super) type Node = u16;
/// A number of ticks from now.
pub(super) type Ticks = u32;

/// Where every fatal step leads. It is never free.
pub(super) const NOWHERE: Node = 0;
/// Far beyond any search, and small enough to add to.
pub(super) const NEVER: Ticks = 1 << 28;

/// One lane.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spot {
    pub(super) cell: Cell,
    /// Where each step leads, in the order of [`Direction::ALL`].
    pub(super) links: [Node; 4],
    /// The first tick on which a head may enter, if no snake eats before then.
    pub(super) free_at: Ticks,
    /// Which of [`Board::snakes`] lies here.
    pub(super) owner: Option<u8>,
    /// The points for eating what is here.
    pub(super) food: u32,
    pub(super) has_key: bool,
    /// Whether a door is here that is still shut.
    pub(super) is_shut: bool,
}

/// A living snake.
#[derive(Clone, Copy, Debug)]
pub(super) struct Snake {
    pub(super) head: Node,
    pub(super) heading: Direction,
    /// How long a lane stays covered once its head is there: its length, or [`NEVER`].
    pub(super) stay: Ticks,
    /// The points that it lacks for the goal, if there is one.
    pub(super) points_to_go: Option<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    /// The first is [`NOWHERE`].
    pub(super) spots: Vec<Spot>,
    /// The opponent's own snake, and then the others that it could meet, nearest first.
    pub(super) snakes: Vec<Snake>,
    /// All of the other living snakes, whether it could meet them or not.
    pub(super) foe_count: usize,
    /// Whether it has every lane that its snakes can reach, and is not just a window.
    pub(super) is_whole: bool,
    pub(super) keys_left: usize,
}

/// Where a head can get to, and when.
pub(super) struct Arrivals {
    ticks: Vec<Ticks>,
    /// Soonest first.
    pub(super) nodes: Vec<Node>,
}

impl Arrivals {
    pub(super) fn at(&self, node: Node) -> Ticks {
        self.ticks[usize::from(node)]
    }
}

impl Board {
    pub(super) fn me(&self) -> &Snake {
        &self.snakes[0]
    }

    pub(super) fn spot(&self, node: Node) -> &Spot {
        &self.spots[usize::from(node)]
    }

    pub(super) fn step(&self, from: Node, direction: Direction) -> Node {
        self.spot(from).links[direction as usize]
    }

    /// Whether tails stay where they are.
    pub(super) fn is_endless(&self) -> bool {
        self.me().stay == NEVER
    }

    /// Whether a head may enter `node` on the given tick, as things stand. The next tick is 1.
    pub(super) fn is_free(&self, node: Node, tick: Ticks) -> bool {
        let spot = self.spot(node);
        spot.free_at <= tick && !spot.is_shut
    }

    /// The steps from `from` that are not fatal on the given tick, and where they lead.
    pub(super) fn exits(&self, from: Node, tick: Ticks) -> impl Iterator<Item = (Direction, Node)> {
        let steps = Direction::ALL.into_iter().zip(self.spot(from).links);
        steps.filter(move |&(_, to)| self.is_free(to, tick))
    }

    /// Whether a snake from number `first` on could make the next step onto `node` fatal: by going
    /// there too, or by eating and so leaving its tail there.
    pub(super) fn is_risky(&self, node: Node, first: usize) -> bool {
        self.snakes.iter().enumerate().skip(first).any(|(number, snake)| {
            let is_its_tail = self.spot(node).owner == Some(number as u8);
            let is_fatal = |to: Node| to == node || (is_its_tail && self.spot(to).food > 0);
            self.spot(snake.head).links.into_iter().any(is_fatal)
        })
    }

    /// The tick on which a head that is on `from` at `tick` could first be on each node, or
    /// [`NEVER`]. It stops looking once it has found `most` nodes.
    pub(super) fn arrivals(&self, from: Node, tick: Ticks, most: usize) -> Arrivals {
        let mut ticks = vec![NEVER; self.spots.len()];
        ticks[usize::from(from)] = tick;
        let mut nodes = vec![from];
        let mut done = 0;
        while let Some(&node) = nodes.get(done).filter(|_| nodes.len() < most) {
            done += 1;
            let next_tick = ticks[usize::from(node)] + 1;
            for (_, to) in self.exits(node, next_tick) {
                if ticks[usize::from(to)] == NEVER {
                    ticks[usize::from(to)] = next_tick;
                    nodes.push(to);
                }
            }
        }
        Arrivals { ticks, nodes }
    }

    /// The same for a snake as it lies, with no limit.
    pub(super) fn arrivals_of(&self, snake: &Snake) -> Arrivals {
        self.arrivals(snake.head, 0, usize::MAX)
    }

    /// The colour of `node` on a chessboard, as 0 or 1.
    pub(super) fn colour(&self, node: Node) -> usize {
        let cell = self.spot(node).cell;
        (cell.row + cell.col) % 2
    }

    /// Every node but [`NOWHERE`].
    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        1..self.spots.len() as Node
    }
}
