//! What is left of a game, and the best route over it so far. The searches know nothing else.

use crate::rules::{Direction, Game, Lane, Locks, UnlockingFlood};
use crate::solvers::budget::{Budget, Spent};
use crate::solvers::graph::{Graph, Node};

/// Where the head is.
pub(super) const START: Node = Node::new(0);

/// The head, and the uncovered lanes that it could reach if the doors were open.
#[derive(Debug)]
pub(super) struct Course {
    pub(super) graph: Graph,
    /// As they are at the start.
    pub(super) locks: Locks,
    /// It is in the graph only if all the other uncovered floor is.
    pub(super) exit: Option<Node>,
    pub(super) has_shut_doors: bool,
    pub(super) has_one_ways: bool,
    /// The way that the snake faces, if leaving it would be a turn.
    pub(super) heading: Option<Direction>,
}

impl Course {
    pub(super) async fn of(
        game: &Game,
        head: Lane,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Spent> {
        let field = game.field();
        let locks = game.locks();
        let mut flood = UnlockingFlood::new(field.lane_count(), locks);
        flood.restart(head.index, locks.with_doors_open());
        while let Some(from) = flood.pop().map(|index| field.lane_at(index)) {
            budget.spend(3).await?;
            for to in Direction::ALL.into_iter().filter_map(|way| game.bare_lane(from, way)) {
                flood.offer(to.index, field.terrain_of(to));
            }
        }
        let reached = flood.into_mask();
        let others = field.floor_lanes().filter(|&lane| reached[lane.index] && lane != head);
        let lanes = std::iter::once(head).chain(others);
        let may_step = |from: Lane, way: Direction, to: Lane| {
            to != head && (from != head || game.bare_lane(from, way).is_some())
        };
        let graph = Graph::of_lanes(game.topology(), lanes, may_step, budget).await?;

        let tiles = field.tiles();
        Ok(Self {
            exit: tiles.exits.first().and_then(|&exit| graph.node_of(field.lane_at(exit as usize))),
            graph,
            locks,
            has_shut_doors: game.has_shut_doors(),
            has_one_ways: tiles.one_way_count > 0,
            heading: (game.steps() > 0).then(|| game.heading()),
        })
    }

    /// The turns that a player makes along `route`.
    fn turns_in(&self, route: &[Direction]) -> usize {
        let first = route.first().zip(self.heading).is_some_and(|(&way, heading)| way != heading);
        usize::from(first) + route.windows(2).filter(|pair| pair[0] != pair[1]).count()
    }
}

/// The two directions at a right angle to `way`.
#[inline(always)]
pub(super) fn sides_of(way: Direction) -> [Direction; 2] {
    match way {
        Direction::Right => [Direction::Down, Direction::Up],
        Direction::Down => [Direction::Right, Direction::Left],
        Direction::Left => [Direction::Up, Direction::Down],
        Direction::Up => [Direction::Left, Direction::Right],
    }
}

/// The best that the searches have found so far. It outlives a search that is cut short.
#[derive(Debug)]
pub(super) struct Found {
    pub(super) route: Vec<Direction>,
    /// No route has more steps.
    pub(super) bound: usize,
    turns: usize,
}

impl Found {
    /// A known route, which any other of its length replaces.
    pub(super) fn new(route: Vec<Direction>, bound: usize) -> Self {
        Self { route, bound, turns: usize::MAX }
    }

    pub(super) fn is_proved(&self) -> bool {
        self.route.len() >= self.bound
    }

    /// Keeps a legal route if it is longer, or as long with fewer turns.
    pub(super) fn offer(&mut self, course: &Course, route: &[Direction]) {
        if route.len() < self.route.len() {
            return;
        }
        let turns = course.turns_in(route);
        if route.len() > self.route.len() || turns < self.turns {
            route.clone_into(&mut self.route);
            self.turns = turns;
        }
    }
}
