//! The autopilot's only window on a game.

use crate::rules::{Cell, Direction, Field, Game, Lane, Terrain, Topology};

/// What a player sees of a classic game. It gives no way to the seed or to food yet to fall.
pub(super) struct View<'a> {
    game: &'a Game,
}

impl<'a> View<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        Self { game }
    }

    pub(super) fn field(&self) -> &Field {
        self.game.field()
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

    pub(super) fn foods(&self) -> &[Cell] {
        self.game.foods()
    }

    pub(super) fn has_golden_fruit(&self) -> bool {
        self.game.golden_fruit().is_some()
    }

    pub(super) fn keys_left(&self) -> usize {
        self.game.keys_left()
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
