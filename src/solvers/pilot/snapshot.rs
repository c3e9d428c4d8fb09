//! What the pilot may see of a game, and a snapshot of that in the terms of its arena.

use super::arena::{Arena, Doors};
use crate::rules::{Cell, Direction, Game, Lane, Locks, Terrain, Topology};
use crate::solvers::graph::{Node, PerNode};

/// What a player sees of a classic game. It gives no way to the seed or to food yet to fall.
pub(super) struct PlayerView<'a> {
    game: &'a Game,
}

impl<'a> PlayerView<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        Self { game }
    }

    pub(super) fn topology(&self) -> Topology<'_> {
        self.game.topology()
    }

    pub(super) fn wraps(&self) -> bool {
        self.game.level().wraps()
    }

    /// Whether this is a classic game that has not ended.
    pub(super) fn is_playable(&self) -> bool {
        self.game.ruleset().has_food() && self.game.outcome().is_none()
    }

    /// Where the head is, once it is out of the gate.
    pub(super) fn head(&self) -> Option<Lane> {
        self.game.head_lane().filter(|_| self.game.length() > 0)
    }

    pub(super) fn heading(&self) -> Direction {
        self.game.heading()
    }

    /// The lanes that the snake lies on, from tail to head.
    pub(super) fn body(&self) -> impl Iterator<Item = Lane> {
        self.game.lanes_from_tail()
    }

    /// The snake's length, with the growth that is still to come.
    pub(super) fn full_length(&self) -> usize {
        self.game.full_length()
    }

    pub(super) fn foods(&self) -> impl ExactSizeIterator<Item = Lane> {
        self.game.foods().iter().map(|&cell| self.game.field().lane(cell, Direction::Right))
    }

    pub(super) fn has_golden_fruit(&self) -> bool {
        self.game.golden_fruit().is_some()
    }

    pub(super) fn locks(&self) -> Locks {
        self.game.locks()
    }

    pub(super) fn has_shut_doors(&self) -> bool {
        self.game.has_shut_doors()
    }

    /// Whether a key still lies on `cell`.
    pub(super) fn has_key_on(&self, cell: Cell) -> bool {
        self.game.terrain(cell) == Some(Terrain::Key)
    }

    /// The lane that a step would land on, unless that step is fatal.
    pub(super) fn ahead(&self, direction: Direction) -> Option<Lane> {
        self.game.lane_ahead(direction).ok()
    }
}

/// What the snake has got so far. Each meal and each key changes it, as does a lost golden fruit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Gains {
    full_length: usize,
    foods: usize,
    pub(super) keys_left: usize,
}

impl Gains {
    pub(super) fn seen(view: &PlayerView) -> Self {
        Self {
            full_length: view.full_length(),
            foods: view.foods().len(),
            keys_left: view.locks().keys_left,
        }
    }
}

/// The snake and the food at one moment.
#[derive(Clone)]
pub(super) struct Snapshot {
    /// From tail to head.
    pub(super) body: Vec<Node>,
    pub(super) head: Node,
    /// The tail stays put until the body is this long.
    pub(super) full_length: usize,
    pub(super) foods: Vec<Node>,
    /// Where a route may end: the foods, the nearest keys if they are wanted, or both.
    pub(super) targets: Vec<Node>,
    pub(super) locks: Locks,
    /// Whether only a meal can change the foods or end a plan. A key or a golden fruit could too.
    pub(super) is_steady: bool,
}

impl Snapshot {
    /// What `view` shows, once the snake is out of the gate.
    pub(super) fn seen(view: &PlayerView, arena: &Arena, doors: Option<&Doors>) -> Option<Self> {
        let head = arena.node(view.head()?);
        let foods: Vec<Node> = view.foods().map(|lane| arena.node(lane)).collect();
        let mut targets = foods.clone();
        targets.extend(doors.into_iter().flat_map(|doors| doors.nearest_keys(view, arena, head)));
        Some(Self {
            body: view.body().map(|lane| arena.node(lane)).collect(),
            head,
            full_length: view.full_length(),
            foods,
            targets,
            locks: view.locks(),
            is_steady: view.locks().keys_left == 0 && !view.has_golden_fruit(),
        })
    }

    pub(super) fn gains(&self) -> Gains {
        Gains {
            full_length: self.full_length,
            foods: self.foods.len(),
            keys_left: self.locks.keys_left,
        }
    }

    /// Takes the foods off the targets, if that leaves any.
    pub(super) fn aim_at_keys(&mut self) {
        if self.targets.len() > self.foods.len() {
            self.targets.retain(|target| !self.foods.contains(target));
        }
    }

    /// The steps that laid the body, oldest first.
    pub(super) fn links(&self) -> impl Iterator<Item = (Node, Node)> {
        self.body.iter().copied().zip(self.body.iter().copied().skip(1))
    }

    /// Marks the nodes whose way on is settled, which is all of the body but its head.
    pub(super) fn pinned(&self, arena: &Arena) -> PerNode<bool> {
        let mut pinned = arena.per_node(false);
        for (node, _) in self.links() {
            pinned[node] = true;
        }
        pinned
    }

    /// The snapshot once the head has walked `route`, without the food that may fall meanwhile.
    pub(super) fn after(&self, route: &[Node]) -> Self {
        let mut after = self.clone();
        after.foods.retain(|food| !route.contains(food));
        after.full_length += self.foods.len() - after.foods.len();
        after.head = route.last().copied().unwrap_or(self.head);
        after.body.extend(route);
        after.body.drain(..after.body.len().saturating_sub(after.full_length));
        after
    }
}
