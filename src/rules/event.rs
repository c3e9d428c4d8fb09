//! What a step did, and how a game ended.

use std::fmt;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// No floor is left, or under classic rules no room for food. A win.
    Filled,
    /// The snake stepped into its own body.
    SelfHit,
    /// A classic snake hit a wall, an obstacle or a tile that barred it.
    Crash,
    /// The snake was stopped with no floor beside its head.
    Trapped,
    /// The turns ran out, or the player gave up.
    Stopped,
    /// One snake of a match has won it: see [`Game::winning_seat`](super::Game::winning_seat).
    Won,
    /// The last snakes of a match died together, or ended level.
    Draw,
    /// The clock of a trip ran out on the last life.
    OutOfTime,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Filled => "filled",
            Self::SelfHit => "self-hit",
            Self::Crash => "crash",
            Self::Trapped => "trapped",
            Self::Stopped => "stopped",
            Self::Won => "won",
            Self::Draw => "draw",
            Self::OutOfTime => "out-of-time",
        })
    }
}

/// What stood in the way of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blocker {
    /// A wall, or the edge of the map.
    Wall,
    /// An obstacle.
    Obstacle,
    /// The snake itself, in the gate too, or in a match another snake.
    Body,
    /// The side of the bridge that the head is on.
    Railing,
    /// A one-way, against its arrow.
    OneWay,
    /// A door, while a key is left.
    Door,
    /// The exit, while other floor is left.
    Exit,
}

impl Blocker {
    /// Whether the rules count it as a wall.
    pub(crate) fn is_wall(self) -> bool {
        !matches!(self, Self::Obstacle | Self::Body)
    }
}

/// How a snake went out of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Death {
    /// On the ground, or on its own body.
    Hit(Blocker),
    /// On the body of the snake in this seat.
    HitSnake(usize),
    /// Its head met another.
    HeadOn,
    /// Whoever steered it gave no direction.
    Forfeit,
}

/// What one step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The head moved one cell.
    Moved,
    /// The head moved onto food.
    Ate,
    /// The snake was stopped, unharmed.
    Blocked(Blocker),
    /// The snake hit something, which ends the game or costs a life of a trip.
    Collided(Blocker),
    /// The snake of a trip gave up a cell, on its way back to the gate after a lost life.
    DrewBack,
    /// Nothing happened: the game is over, has no start yet, or is in a slide that cannot turn.
    Ignored,
}

impl Event {
    pub(crate) fn moved(self) -> bool {
        matches!(self, Self::Moved | Self::Ate)
    }
}
