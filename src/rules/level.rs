//! Everything that is settled before a game's first step.

use std::ops::RangeInclusive;

use super::{
    Cell, Comments, Direction, Extras, Field, Lane, MAX_SIDE, Modes, RuleError, Rules, Ruleset,
    Scenery, Seat, Seats, Topology, Turn,
};

pub(crate) const DEFAULT_TICK_MS: usize = 150;
pub(crate) const TICKS_MS: RangeInclusive<usize> = 1..=60_000;
pub(crate) const FOODS: RangeInclusive<usize> = 1..=9;
/// What a classic match is played to, when the game makes one.
pub(crate) const USUAL_GOAL: usize = 100;
pub(crate) const GOALS: RangeInclusive<usize> = 1..=1_000_000;
pub(crate) const LENGTHS: RangeInclusive<usize> = 1..=MAX_SIDE * MAX_SIDE;

/// Where the snake begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// In an opening of the outer wall: `G` on a map.
    Gate(Cell),
    /// On the floor: `H` on a map.
    Start(Cell),
    /// Wherever a fill player will pick.
    Free,
    /// Where a fill player has picked.
    Picked(Cell),
}

impl Entry {
    pub(crate) fn cell(self) -> Option<Cell> {
        match self {
            Self::Gate(cell) | Self::Start(cell) | Self::Picked(cell) => Some(cell),
            Self::Free => None,
        }
    }

    pub(crate) fn gate(self) -> Option<Cell> {
        match self {
            Self::Gate(cell) => Some(cell),
            _ => None,
        }
    }
}

/// The options that only classic rules use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassicOptions {
    /// Decides where food falls, or which fields a trip has. `None` plays as 0.
    pub seed: Option<u64>,
    /// The snake's starting length.
    pub length: usize,
    /// The way it faces at a start that is not a gate.
    pub heading: Direction,
    /// How many foods lie on the field at once, from 1 to 9.
    pub food: usize,
    /// Whether opposite edges of the map join.
    pub wrap: bool,
    pub(crate) modes: Modes,
}

impl Default for ClassicOptions {
    fn default() -> Self {
        Self {
            seed: None,
            length: 3,
            heading: Direction::Right,
            food: 1,
            wrap: false,
            modes: Modes::NONE,
        }
    }
}

/// A field, a seat for each snake, and the rules to play by.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// Shown to the player. It may be empty.
    pub name: String,
    /// Advice for the player.
    pub tip: Option<String>,
    /// Who made it.
    pub author: Option<String>,
    /// The points that earn bronze, silver and gold under classic rules. They rise.
    pub(crate) medals: Option<[u64; 3]>,
    /// Which game is played.
    pub rules: Rules,
    /// The ground.
    pub field: Field,
    pub(crate) seats: Seats,
    /// The points that win a match under classic rules.
    pub goal: Option<usize>,
    /// Milliseconds a step, in a window.
    pub tick_ms: usize,
    /// The options of classic rules. Other rules use only `heading`, for a snake with no gate, but
    /// the rest must be valid all the same.
    pub classic: ClassicOptions,
    /// The best known run.
    pub solution: Option<Vec<Turn>>,
    /// Whether the seed was picked for one game, since the level has none of its own.
    pub(crate) has_drawn_seed: bool,
    pub(crate) scenery: Option<Scenery>,
    /// Those of a trip's fields, in turn. A list that is too short starts again.
    pub(crate) sceneries: Vec<Scenery>,
    pub(crate) comments: Comments,
    pub(crate) extras: Extras,
}

impl Level {
    /// A level for one snake, with no name and with default options.
    pub fn new(rules: Rules, field: Field, entry: Entry) -> Self {
        Self {
            name: String::new(),
            tip: None,
            author: None,
            medals: None,
            rules,
            field,
            seats: Seats::alone(entry),
            goal: None,
            tick_ms: DEFAULT_TICK_MS,
            classic: ClassicOptions::default(),
            solution: None,
            has_drawn_seed: false,
            scenery: None,
            sceneries: Vec::new(),
            comments: Comments::default(),
            extras: Extras::default(),
        }
    }

    /// A classic level of `cols` x `rows` floor cells, with the tail at the left, halfway down.
    pub(crate) fn open_classic(
        cols: usize,
        rows: usize,
        options: ClassicOptions,
    ) -> Result<Self, RuleError> {
        let (field, margin) = if options.wrap {
            (Field::open(rows, cols)?, 0)
        } else {
            (Field::walled(rows.saturating_add(2), cols.saturating_add(2))?, 1)
        };
        let head = Cell::new(margin + (rows - 1) / 2, margin + options.length.clamp(1, cols) - 1);
        let mut level = Self::new(Rules::Classic, field, Entry::Start(head));
        level.name = format!("Classic {cols} x {rows}");
        level.classic = ClassicOptions { heading: Direction::Right, ..options };
        Ok(level)
    }

    pub(crate) fn without_drawn_seed(mut self) -> Self {
        if std::mem::take(&mut self.has_drawn_seed) {
            self.classic.seed = None;
        }
        self
    }

    pub(crate) fn ruleset(&self) -> &'static Ruleset {
        self.rules.ruleset()
    }

    /// Whether the snake can cross the map's edges.
    pub(crate) fn wraps(&self) -> bool {
        self.ruleset().has_food() && self.classic.wrap
    }

    /// Whether several snakes play it for points.
    pub(crate) fn can_have_goal(&self) -> bool {
        self.is_match() && self.ruleset().has_food()
    }

    pub(crate) fn goal_in_force(&self) -> Option<usize> {
        self.goal.filter(|_| self.can_have_goal())
    }

    /// The direction that a script's first step must take, or be refused. A slide that is blocked
    /// is merely not a move, and a match cannot wait for a better step, so there it is fatal.
    pub(crate) fn required_way_in(&self) -> Option<Direction> {
        self.inward().filter(|_| !self.ruleset().slides() && !self.is_match())
    }

    /// The modes in force, which under other rules than classic are none.
    pub(crate) fn modes(&self) -> Modes {
        if self.ruleset().has_food() { self.classic.modes } else { Modes::NONE }
    }

    pub(crate) fn topology(&self) -> Topology<'_> {
        Topology::new(&self.field, self.wraps())
    }

    /// The way in, if the level has a valid gate.
    pub(crate) fn inward(&self) -> Option<Direction> {
        self.field.inward(self.entry().gate()?).ok()
    }

    /// Where the snake is before its first step: on the floor, or in the gate. It must be on the field.
    pub(crate) fn entry_lane(&self) -> Option<Lane> {
        let Seat { entry, heading } = self.first_seat();
        Some(self.field.lane(entry.cell()?, heading))
    }

    /// The level as a map, with a `G` or `H` for each seat.
    pub(crate) fn map(&self) -> String {
        let mark = |seat: Seat| match seat.entry {
            Entry::Gate(cell) => Some((cell, b'G')),
            Entry::Start(cell) => Some((cell, b'H')),
            Entry::Free | Entry::Picked(_) => None,
        };
        self.field.map(|_| false, self.seats().filter_map(mark))
    }
}
