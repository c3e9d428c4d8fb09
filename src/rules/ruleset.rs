//! What differs from one set of rules to another. This is the only place that decides it: all other
//! code asks a [`Ruleset`] about the one thing that it cares for.

use std::fmt;
use std::ops::RangeInclusive;

use super::{MAX_SEATS, Mode, Modes};
use crate::text::translated;

/// Which game is played on a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// An endless snake covers as much as it can. Obstacles stop it, and its own body ends it.
    #[default]
    Gate,
    /// The snake eats, grows, and must not hit anything.
    Classic,
    /// A puzzle: the snake slides until it is stopped, and must cover every cell.
    Fill,
    /// Two to four endless snakes, each of which must not hit anything. The last one alive wins.
    Duel,
    /// A trip: one snake through field after field, against the clock, with three lives.
    Endless,
}

/// How far a turn takes the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Movement {
    /// As many steps as its count.
    Step,
    /// Until something stops it. It cannot turn on the way.
    Slide,
}

/// What makes the snake longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Growth {
    /// Every step, since its tail never moves.
    Endless,
    /// Food. The level's [`ClassicOptions`](super::ClassicOptions) apply.
    Food,
}

/// What running into something does to the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hit {
    Stops,
    Kills,
}

/// What the player is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// As much of the floor as can be covered.
    CoverMost,
    /// All of the floor. Anything less counts for nothing.
    CoverAll,
    /// Food, until there is no room for more.
    Eat,
    /// To be alive when the others are not.
    Outlast,
    /// Enough of each field to open the way to the next.
    Travel,
}

/// What the score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Length,
    Points,
}

/// All that one set of rules does differently from another.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Ruleset {
    /// As files and flags spell it.
    pub(crate) name: &'static str,
    pub(crate) movement: Movement,
    pub(crate) growth: Growth,
    /// A hit on a wall or an obstacle.
    pub(crate) wall_hit: Hit,
    pub(crate) body_hit: Hit,
    pub(crate) goal: Goal,
    pub(crate) score: Score,
    /// Whether the snake goes on by itself, a step every `tick`.
    pub(crate) has_clock: bool,
    /// Whether a player may take moves back, and so may play with no clock.
    pub(crate) has_undo: bool,
    /// Whether a level may leave the first cell to the player.
    pub(crate) has_free_start: bool,
    /// Whether a game is so quick to start that any key on its result starts the next.
    pub(crate) restarts_on_any_key: bool,
    /// How many snakes a level may have.
    pub(crate) seats: RangeInclusive<usize>,
}

const GATE: Ruleset = Ruleset {
    name: "gate",
    movement: Movement::Step,
    growth: Growth::Endless,
    wall_hit: Hit::Stops,
    body_hit: Hit::Kills,
    goal: Goal::CoverMost,
    score: Score::Length,
    has_clock: true,
    has_undo: true,
    has_free_start: false,
    restarts_on_any_key: false,
    seats: 1..=1,
};

const CLASSIC: Ruleset = Ruleset {
    name: "classic",
    movement: Movement::Step,
    growth: Growth::Food,
    wall_hit: Hit::Kills,
    body_hit: Hit::Kills,
    goal: Goal::Eat,
    score: Score::Points,
    has_clock: true,
    has_undo: false,
    has_free_start: false,
    restarts_on_any_key: true,
    seats: 1..=MAX_SEATS,
};

const PEACEFUL: Ruleset = Ruleset { wall_hit: Hit::Stops, body_hit: Hit::Stops, ..CLASSIC };

const FILL: Ruleset = Ruleset {
    name: "fill",
    movement: Movement::Slide,
    growth: Growth::Endless,
    wall_hit: Hit::Stops,
    body_hit: Hit::Stops,
    goal: Goal::CoverAll,
    score: Score::Length,
    has_clock: false,
    has_undo: true,
    has_free_start: true,
    restarts_on_any_key: false,
    seats: 1..=1,
};

const DUEL: Ruleset = Ruleset {
    name: "duel",
    movement: Movement::Step,
    growth: Growth::Endless,
    wall_hit: Hit::Kills,
    body_hit: Hit::Kills,
    goal: Goal::Outlast,
    score: Score::Length,
    has_clock: true,
    has_undo: false,
    has_free_start: false,
    restarts_on_any_key: false,
    seats: 2..=MAX_SEATS,
};

const ENDLESS: Ruleset =
    Ruleset { name: "endless", goal: Goal::Travel, score: Score::Points, has_undo: false, ..GATE };

impl Ruleset {
    /// As `modes` change it. Only classic rules have any.
    pub(super) fn in_modes(&'static self, modes: Modes) -> &'static Self {
        if modes.contains(Mode::Peaceful) { &PEACEFUL } else { self }
    }

    pub(crate) fn slides(&self) -> bool {
        self.movement == Movement::Slide
    }

    /// Whether the floor can be covered down to a last cell, which is when an exit opens.
    pub(crate) fn has_exits(&self) -> bool {
        matches!(self.goal, Goal::CoverMost | Goal::CoverAll)
    }

    /// Whether the player chooses to play against the clock or without it.
    pub(crate) fn has_paces(&self) -> bool {
        self.has_clock && self.has_undo
    }

    pub(crate) fn has_matches(&self) -> bool {
        *self.seats.end() > 1
    }

    pub(crate) fn has_food(&self) -> bool {
        self.growth == Growth::Food
    }

    /// Whether its games are trips.
    pub(crate) fn travels(&self) -> bool {
        self.goal == Goal::Travel
    }
}

impl Rules {
    pub(crate) const ALL: [Self; 5] =
        [Self::Gate, Self::Classic, Self::Fill, Self::Duel, Self::Endless];

    pub(crate) const fn ruleset(self) -> &'static Ruleset {
        match self {
            Self::Gate => &GATE,
            Self::Classic => &CLASSIC,
            Self::Fill => &FILL,
            Self::Duel => &DUEL,
            Self::Endless => &ENDLESS,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        self.ruleset().name
    }

    /// In the current language.
    pub(crate) fn label(self) -> &'static str {
        translated(Some("rules"), self.name())
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
