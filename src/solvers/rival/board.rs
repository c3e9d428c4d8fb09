//! The part of a game that an opponent thinks about.

use crate::rules::{Direction, Flood, Locks};
use crate::solvers::graph::{Graph, Node, PerNode};

/// A number of ticks from now.
pub(super) type Ticks = u32;

/// Far beyond any search, and small enough to add to.
pub(super) const NEVER: Ticks = 1 << 28;

/// What is on one lane.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contents {
    /// The first tick on which a head may enter, if no snake eats before then.
    pub(super) free_at: Ticks,
    /// Which of [`MatchBoard::snakes`] lies here.
    pub(super) owner: Option<u8>,
    /// The points for eating what is here.
    pub(super) food: u32,
    pub(super) has_key: bool,
}

/// A living snake.
#[derive(Clone, Copy, Debug)]
pub(super) struct SeenSnake {
    pub(super) head: Node,
    pub(super) heading: Direction,
    /// How long a lane stays covered once its head is there: its length, or [`NEVER`].
    pub(super) stay: Ticks,
    /// The points that it lacks for the goal, if there is one.
    pub(super) points_to_go: Option<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct MatchBoard {
    /// The lanes that the snakes can reach, by the steps that are not blocked for good.
    pub(super) graph: Graph,
    pub(super) contents: PerNode<Contents>,
    /// The opponent's own snake, and then the others that it could meet, nearest first.
    pub(super) snakes: Vec<SeenSnake>,
    /// All of the other living snakes, whether it could meet them or not.
    pub(super) foe_count: usize,
    /// Whether it has every lane that its snakes can reach, and is not just a window.
    pub(super) is_whole: bool,
    pub(super) locks: Locks,
    /// How many ticks the game has had.
    pub(super) tick: u64,
}

/// Where a head can get to, and when.
pub(super) struct Arrivals(Flood<Node, Ticks>);

impl Arrivals {
    pub(super) fn at(&self, node: Node) -> Ticks {
        self.0.note(node).unwrap_or(NEVER)
    }

    /// When the first of several heads could be on `node`.
    pub(super) fn soonest(all: &[&Self], node: Node) -> Ticks {
        all.iter().map(|arrivals| arrivals.at(node)).fold(NEVER, Ticks::min)
    }

    /// Soonest first.
    pub(super) fn nodes(&self) -> &[Node] {
        self.0.reached()
    }
}

impl MatchBoard {
    pub(super) fn me(&self) -> &SeenSnake {
        &self.snakes[0]
    }

    /// Whether tails stay where they are.
    pub(super) fn is_endless(&self) -> bool {
        self.me().stay == NEVER
    }

    /// Whether a head may enter `node` on the given tick, as things stand. The next tick is 1.
    pub(super) fn is_free(&self, node: Node, tick: Ticks) -> bool {
        self.contents[node].free_at <= tick && self.locks.lets_in(self.graph.terrain(node))
    }

    /// The steps from `from` that are not fatal on the given tick, and where they lead.
    pub(super) fn exits(&self, from: Node, tick: Ticks) -> impl Iterator<Item = (Direction, Node)> {
        let steps = self.graph.outs(from).iter().map(move |way| (way, self.graph.next(from, way)));
        steps.filter(move |&(_, to)| self.is_free(to, tick))
    }

    /// Whether a snake from number `first` on could make the next step onto `node` fatal: by going
    /// there too, or by eating and so leaving its tail there.
    pub(super) fn is_risky(&self, node: Node, first: usize) -> bool {
        self.snakes.iter().enumerate().skip(first).any(|(number, snake)| {
            let is_its_tail = self.contents[node].owner == Some(number as u8);
            let is_fatal = |to: Node| to == node || (is_its_tail && self.contents[to].food > 0);
            self.graph.onward(snake.head).any(is_fatal)
        })
    }

    /// The tick on which a head that is on `from` at `tick` could first be on each node, or
    /// [`NEVER`]. It stops looking once it has found `most` nodes.
    pub(super) fn arrivals(&self, from: Node, tick: Ticks, most: usize) -> Arrivals {
        let mut flood = Flood::new(self.graph.len());
        flood.reach(from, tick);
        while let Some((node, tick)) = flood.pop().filter(|_| flood.reached().len() < most) {
            for (_, to) in self.exits(node, tick + 1) {
                flood.reach(to, tick + 1);
            }
        }
        Arrivals(flood)
    }

    /// The same for a snake as it lies, with no limit.
    pub(super) fn arrivals_of(&self, snake: &SeenSnake) -> Arrivals {
        self.arrivals(snake.head, 0, usize::MAX)
    }

    /// For each node, whether an endless snake could cover it. A shut door counts if the keys on
    /// the board would open it.
    pub(super) fn bare_floor(&self) -> PerNode<bool> {
        let locks = self.locks.after_taking(self.contents.iter().filter(|it| it.has_key).count());
        let is_bare = |node: Node| {
            self.contents[node].free_at <= 1 && locks.lets_in(self.graph.terrain(node))
        };
        self.graph.nodes().map(is_bare).collect()
    }
}
