//! The lanes that are left to cover, and what can be told of them before any move.

use crate::rules::{Cell, Direction, Field, Flood, Game, Lane, Level, Terrain, Topology};
use crate::solvers::budget::{Budget, Spent};
use crate::solvers::graph::{Graph, Node, PerNode};
use crate::solvers::puzzle::board::SpotIndex;
use crate::solvers::ways::Ways;

/// Two colours that alternate along every link.
#[derive(Debug)]
struct Colouring {
    /// For each lane, 1 or -1.
    signs: Flood<Node, i8>,
    sum: isize,
}

/// A spot is the number of a node. The exit is the last node, and is no part of the floor: it is
/// one last step, once all the rest is covered.
#[derive(Debug)]
pub(in crate::solvers::puzzle) struct TiledBoard {
    pub(super) graph: Graph,
    to_exit: PerNode<Ways>,
    start: Option<Node>,
    pub(super) has_exit: bool,
    /// Whether a step can be barred in one direction, or for a while.
    pub(super) has_doors_or_one_ways: bool,
    is_whole: bool,
    /// A portal may join two cells of one chessboard colour, and then there is none.
    colouring: Option<Colouring>,
}

impl TiledBoard {
    /// A valid level before its first move.
    pub(in crate::solvers::puzzle) async fn of_level(
        level: &Level,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Spent> {
        Self::new(&level.field, level.entry_lane(), |_| false, budget).await
    }

    /// What is left of a fill game, between two moves.
    pub(in crate::solvers::puzzle) async fn of_game(
        game: &Game,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Spent> {
        Self::new(game.field(), game.head_lane(), |lane| game.is_covered(lane.index), budget).await
    }

    async fn new(
        field: &Field,
        start: Option<Lane>,
        is_covered: impl Fn(Lane) -> bool,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Spent> {
        let tiles = field.tiles();
        let exit = tiles.exits.first().map(|&exit| field.lane_at(exit as usize));
        let exit = exit.filter(|&exit| !is_covered(exit));
        // A gate counts as floor, since under fill rules it plays just like a start.
        let is_floor = |&lane: &Lane| {
            let is_bare = field.terrain_of(lane).bears_snake() && !is_covered(lane);
            is_bare && Some(lane) != exit || Some(lane) == start
        };
        let lanes = (0..field.lane_count()).map(|index| field.lane_at(index));
        let lanes = lanes.filter(is_floor).chain(exit);
        let topology = Topology::new(field, false);
        let graph = Graph::of_lanes(topology, lanes, |_, _, _| true, budget).await?;

        let mut to_exit: PerNode<Ways> = vec![Ways::NONE; graph.len()];
        if let Some(exit) = exit.and_then(|exit| graph.node_of(exit)) {
            for side in graph.ins(exit).iter() {
                to_exit[graph.next(exit, side)] |= Ways::only(side.opposite());
            }
        }
        let mut board = Self {
            start: start.and_then(|lane| graph.node_of(lane)),
            graph,
            to_exit,
            has_exit: exit.is_some(),
            has_doors_or_one_ways: !tiles.doors.is_empty() || tiles.one_way_count > 0,
            is_whole: false,
            colouring: None,
        };
        board.colour(budget).await?;
        Ok(board)
    }

    /// Finds out whether the floor is in one piece, and whether it has two colours.
    async fn colour(&mut self, budget: &mut Budget<'_>) -> Result<(), Spent> {
        let mut signs: Flood<Node, i8> = Flood::new(self.graph.len());
        self.floor().take(1).for_each(|seed| _ = signs.reach(seed, 1));
        let mut sum: isize = 0;
        let mut alternates = true;
        while let Some((node, sign)) = signs.pop() {
            budget.spend(1).await?;
            sum += isize::from(sign);
            for next in self.graph.along(node, self.sides(node)) {
                signs.reach(next, -sign);
                alternates &= signs.note(next) != Some(sign);
            }
        }
        self.is_whole = signs.reached().len() == self.floor().count();
        self.colouring = alternates.then_some(Colouring { signs, sum });
        Ok(())
    }

    pub(in crate::solvers::puzzle) fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The nodes that the snake must cover before the exit.
    pub(super) fn floor(&self) -> impl Iterator<Item = Node> + use<> {
        self.graph.nodes().take(self.graph.len() - usize::from(self.has_exit))
    }

    pub(in crate::solvers::puzzle) fn cell(&self, spot: SpotIndex) -> Cell {
        self.graph.cell(Node::new(spot))
    }

    /// The first spot where a route may start that is not before `from`.
    pub(in crate::solvers::puzzle) fn next_start(&self, from: SpotIndex) -> Option<SpotIndex> {
        let is_plain = |&spot: &SpotIndex| self.graph.terrain(Node::new(spot)) == Terrain::Floor;
        match self.start {
            Some(start) => Some(start.number()).filter(|&start| start >= from),
            None => (from..self.graph.len()).find(is_plain),
        }
    }

    pub(in crate::solvers::puzzle) fn starts(&self) -> impl Iterator<Item = SpotIndex> {
        std::iter::successors(self.next_start(0), |&start| self.next_start(start + 1))
    }

    /// Where colours alternate, a route starts on one that is level with the other, or one ahead.
    pub(super) fn colours_allow(&self, start: Node) -> bool {
        self.colouring.as_ref().is_none_or(|Colouring { signs, sum }| {
            signs.note(start).is_some_and(|sign| matches!(sum * isize::from(sign), 0 | 1))
        })
    }

    /// A node's links to the rest of the floor.
    pub(super) fn sides(&self, node: Node) -> Ways {
        self.graph.links(node) - self.to_exit[node]
    }

    pub(super) fn leads_to_exit(&self, node: Node, way: Direction) -> bool {
        self.to_exit[node].has(way)
    }

    /// Whether `node` may be the last of the floor to be covered.
    pub(super) fn may_end_at(&self, node: Node) -> bool {
        !self.has_exit || !self.to_exit[node].is_empty()
    }
}
