//! Why a field, level or script cannot be played.

use super::{Cell, Direction, MAX_FIELDS, MAX_SEATS, MAX_SIDE, MAX_STEPS, PATCH_SIDES, Rules};
use crate::text::tr;

/// Why a field, level or script cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The walls would leave no room inside.
    #[error("a walled field needs at least 3 rows and 3 columns")]
    FieldTooSmall,
    /// A side is longer than 4,096 cells.
    #[error("a field has at most {MAX_SIDE} rows and {MAX_SIDE} columns, walls included")]
    FieldTooLarge,
    /// There is nowhere to move.
    #[error("{}", tr!("the field has no floor"))]
    NoFloor,
    /// An obstacle is in the wall or beyond it.
    #[error("{}", tr!("the obstacle at {cell} is outside the floor", cell = _0))]
    ObstacleOutside(Cell),
    /// The gate is at a corner.
    #[error("{}", tr!("the gate at {cell} is at a corner", cell = _0))]
    GateAtCorner(Cell),
    /// The gate is inside the field or beyond it.
    #[error("{}", tr!("the gate at {cell} is not in the outer wall", cell = _0))]
    GateOffWall(Cell),
    /// The step in from the gate is barred.
    #[error("{}", tr!("the entry is blocked: a step in from the gate cannot enter {cell}", cell = _0))]
    EntryBlocked(Cell),
    /// The first cell is not plain floor.
    #[error("{}", tr!("the start at {cell} is not on the floor", cell = _0))]
    StartOffFloor(Cell),
    /// Only fill rules let the player pick the first cell.
    #[error("{}", tr!("the level has no gate (G) and no start (H), and {rules} rules need one", rules = _0.label()))]
    NoEntry(Rules),
    /// These rules are for one snake, and the level has more.
    #[error("{}", tr!("the gate or start at {cell} is a second one, and {rules} rules have one snake", cell = _0, rules = _1.label()))]
    SecondSeat(Cell, Rules),
    /// The level has more than four gates and starts.
    #[error("{}", tr!("the gate or start at {cell} is one too many: a level has at most {most}", cell = _0, most = MAX_SEATS))]
    TooManySeats(Cell),
    /// Two snakes would begin on this cell.
    #[error("{}", tr!("two gates or starts are on the cell at {cell}", cell = _0))]
    SharedSeat(Cell),
    /// These rules are for a match, and the level has one snake.
    #[error("{}", tr!("{rules} rules need 2 to {most} gates (G) or starts (H), one for each snake", rules = _0.label(), most = MAX_SEATS))]
    TooFewSeats(Rules),
    /// A portal's digit does not stand exactly twice.
    #[error("{}", tr!("the portal at {cell} has no twin, or more than one: each digit must stand exactly twice", cell = _0))]
    UnpairedPortal(Cell),
    /// The level has a door and no key.
    #[error("{}", tr!("the door at {cell} needs a key (K) in the level", cell = _0))]
    DoorWithoutKey(Cell),
    /// The level has more than one exit.
    #[error("{}", tr!("the exit at {cell} is a second one, and a level has at most one", cell = _0))]
    SecondExit(Cell),
    /// These rules never cover the floor, so an exit would never open.
    #[error("{}", tr!("the exit at {cell} would never open: only gate and fill rules have exits", cell = _0))]
    ExitNotAllowed(Cell),
    /// The map of a trip does not divide into fields of a size that is allowed.
    #[error(
        "the map must divide into whole fields of one size, with {} to {} cells a side",
        PATCH_SIDES.start(),
        PATCH_SIDES.end()
    )]
    BadFieldSize,
    /// A trip has nowhere to begin.
    #[error("a trip needs a gate (G) in the outer wall of its first field")]
    TripWithoutGate,
    /// One field of a trip cannot be played.
    #[error("field {number} of the trip cannot be played: {fault}, at {cell}")]
    #[non_exhaustive]
    BadField {
        /// Its place in the trip, counted from 1.
        number: usize,
        /// Where the fault is.
        cell: Cell,
        /// What is wrong.
        fault: &'static str,
    },
    /// The map of a trip has a field that no gate leads to.
    #[error("no gate leads into the field that has the cell at {0}")]
    OffTheTrip(Cell),
    /// A trip has more than 2,000 fields.
    #[error("a trip has at most {MAX_FIELDS} fields")]
    TooManyFields,
    /// The map is that of a trip, and the rules are others.
    #[error("this is a trip of Endless, which {0} rules cannot play")]
    TripUnderOtherRules(Rules),
    /// The named option is out of its range.
    #[error("`{name}` must be from {min} to {max}")]
    #[non_exhaustive]
    OptionOutOfRange {
        /// The option's key in a `.snake` file.
        name: &'static str,
        /// The least value allowed.
        min: usize,
        /// The greatest value allowed.
        max: usize,
    },
    /// The first turn runs along the wall or out of the field.
    #[error("{}", tr!("the first turn must lead in from the gate, which is {direction} ({letter})", direction = inward.label(), letter = inward.letter()))]
    #[non_exhaustive]
    FirstTurnNotInward {
        /// The turn's index in the script.
        turn: usize,
        /// The way in.
        inward: Direction,
    },
    /// The script goes on past 100 million steps.
    #[error("the run is longer than the limit of {} million steps", MAX_STEPS / 1_000_000)]
    #[non_exhaustive]
    TooManySteps {
        /// The index of the turn that passes the limit.
        turn: usize,
    },
}

impl RuleError {
    /// The cell to point at, where there is one.
    pub(crate) fn cell(&self) -> Option<Cell> {
        match *self {
            Self::ObstacleOutside(cell)
            | Self::GateAtCorner(cell)
            | Self::GateOffWall(cell)
            | Self::EntryBlocked(cell)
            | Self::UnpairedPortal(cell)
            | Self::DoorWithoutKey(cell)
            | Self::SecondExit(cell)
            | Self::SecondSeat(cell, _)
            | Self::TooManySeats(cell)
            | Self::SharedSeat(cell)
            | Self::BadField { cell, .. }
            | Self::OffTheTrip(cell)
            | Self::ExitNotAllowed(cell)
            | Self::StartOffFloor(cell) => Some(cell),
            _ => None,
        }
    }

    /// The index of the turn to point at, where there is one.
    pub(crate) fn turn(&self) -> Option<usize> {
        match *self {
            Self::FirstTurnNotInward { turn, .. } | Self::TooManySteps { turn } => Some(turn),
            _ => None,
        }
    }
}
