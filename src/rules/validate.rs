//! The one validation, behind every reader, `check` and the editor.

use std::fmt;
use std::ops::RangeInclusive;

use super::{
    Cell, Entry, FOODS, GOALS, Itinerary, LENGTHS, Lane, Level, Locks, MAX_SEATS, RuleError, Seat,
    TICKS_MS, Terrain,
};
use crate::text::{tr, trn};

/// Something wrong with a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    /// It cannot be played.
    Invalid(RuleError),
    /// It can be played, but not all of it. `mask` marks the lost cells, in row order.
    Unreachable { first: Cell, count: usize, mask: Vec<bool> },
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(error) => error.fmt(f),
            Self::Unreachable { first, count: 1, .. } => {
                f.write_str(&tr!("the floor at {first} cannot be reached", first))
            }
            Self::Unreachable { first, count, .. } => f.write_str(&trn!(
                "{n} floor cell cannot be reached, the first at {first}",
                "{n} floor cells cannot be reached, the first at {first}",
                *count,
                first
            )),
        }
    }
}

impl Level {
    /// Whether a game can start.
    pub(crate) fn validate(&self) -> Result<(), RuleError> {
        within("tick", self.tick_ms, TICKS_MS)?;
        within("length", self.classic.length, LENGTHS)?;
        within("food", self.classic.food, FOODS)?;
        self.goal.map_or(Ok(()), |goal| within("goal", goal, GOALS))?;
        if self.ruleset().travels() {
            return self.validate_seat_count().and_then(|()| Itinerary::of(self).map(drop));
        }
        if self.field.patch_size().is_some() {
            return Err(RuleError::TripUnderOtherRules(self.rules));
        }
        self.validate_tiles()?;
        self.seats().try_for_each(|seat| self.validate_entry(seat.entry))?;
        self.validate_seat_count()?;
        let cells: Vec<Cell> = self.seats().filter_map(|seat| seat.entry.cell()).collect();
        let shared = cells.windows(2).find(|two| two[0] == two[1]);
        shared.map_or(Ok(()), |two| Err(RuleError::SharedSeat(two[0])))
    }

    fn validate_seat_count(&self) -> Result<(), RuleError> {
        let allowed = &self.ruleset().seats;
        let surplus = self.seats().nth(*allowed.end()).and_then(|seat| seat.entry.cell());
        match surplus {
            Some(cell) if *allowed.end() == MAX_SEATS => Err(RuleError::TooManySeats(cell)),
            Some(cell) => Err(RuleError::SecondSeat(cell, self.rules)),
            None if self.seat_count() < *allowed.start() => Err(RuleError::TooFewSeats(self.rules)),
            None => Ok(()),
        }
    }

    fn validate_entry(&self, entry: Entry) -> Result<(), RuleError> {
        match entry {
            Entry::Gate(gate) => self.validate_gate(gate),
            _ if self.field.tiles().plain_count == 0 => Err(RuleError::NoFloor),
            Entry::Free | Entry::Picked(_) if !self.ruleset().has_free_start => {
                Err(RuleError::NoEntry(self.rules))
            }
            Entry::Start(cell) | Entry::Picked(cell) if !self.field.is_floor(cell) => {
                Err(RuleError::StartOffFloor(cell))
            }
            _ => Ok(()),
        }
    }

    fn validate_tiles(&self) -> Result<(), RuleError> {
        let tiles = self.field.tiles();
        let refuse = |place: Option<&u32>, error: fn(Cell) -> RuleError| {
            place.map_or(Ok(()), |&index| Err(error(self.field.cell_at(index as usize))))
        };
        let unpaired =
            tiles.portals.iter().filter(|ends| ends.len() != 2).filter_map(|ends| ends.last());
        refuse(unpaired.min(), RuleError::UnpairedPortal)?;
        refuse(tiles.doors.first().filter(|_| tiles.keys.is_empty()), RuleError::DoorWithoutKey)?;
        refuse(
            tiles.exits.first().filter(|_| !self.ruleset().has_exits()),
            RuleError::ExitNotAllowed,
        )?;
        refuse(tiles.exits.get(1), RuleError::SecondExit)
    }

    fn validate_gate(&self, gate: Cell) -> Result<(), RuleError> {
        let field = &self.field;
        let inward = field.inward(gate)?;
        // The way in never crosses an edge, or on a field of one row it would be the gate itself.
        let inside = field.neighbour(gate, inward, false);
        let is_wall = matches!(field.get(gate), Some(Terrain::Wall | Terrain::Obstacle));
        let inside = inside.filter(|_| is_wall).ok_or(RuleError::GateOffWall(gate))?;
        let landing = self.topology().step(field.lane(gate, inward), inward);
        let is_open = landing.is_ok_and(|lane| Locks::of(field).lets_in(field.terrain_of(lane)));
        if is_open { Ok(()) } else { Err(RuleError::EntryBlocked(inside)) }
    }

    /// The worst thing that is wrong with the level.
    pub(crate) fn problem(&self) -> Option<Problem> {
        if let Err(error) = self.validate() {
            return Some(Problem::Invalid(error));
        }
        // Floor out of reach makes a trip invalid.
        if self.ruleset().travels() {
            return None;
        }
        let field = &self.field;
        let mut mask = self.reachable_lanes();
        let down_bridges = mask.split_off(field.terrain().len());
        for (marked, &terrain) in mask.iter_mut().zip(field.terrain()) {
            *marked = terrain.bears_snake() && !*marked;
        }
        for (&bridge, reached) in field.tiles().bridges.iter().zip(down_bridges) {
            mask[bridge as usize] |= !reached;
        }
        let first = field.cell_at(mask.iter().position(|&lost| lost)?);
        let count = mask.iter().filter(|&&lost| lost).count();
        Some(Problem::Unreachable { first, count, mask })
    }

    /// For each lane of a valid level, whether a snake with no body could get there.
    fn reachable_lanes(&self) -> Vec<bool> {
        let field = &self.field;
        let topology = self.topology();
        let origins: Vec<Lane> = self.seats().filter_map(|seat| self.first_floor(seat)).collect();
        if origins.is_empty() {
            let floor = field.terrain().iter().position(|&terrain| terrain == Terrain::Floor);
            return topology.joined_to(field.lane_at(floor.expect("a free start has floor")));
        }
        // Floor that is lost is reported by itself, and not once more for keeping the exit shut.
        let locks = Locks::of(field).with_exit_open();
        topology.flood_unlocking(origins, locks, |from, way| topology.step(from, way).ok())
    }

    /// A gate leads only inward, though on an open field there may be floor beside it.
    pub(super) fn first_floor(&self, seat: Seat) -> Option<Lane> {
        let entry = self.field.lane(seat.entry.cell()?, seat.heading);
        match seat.entry {
            Entry::Gate(_) => self.topology().next_lane(entry, seat.heading),
            _ => Some(entry),
        }
    }
}

fn within(name: &'static str, value: usize, range: RangeInclusive<usize>) -> Result<(), RuleError> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(RuleError::OptionOutOfRange { name, min: *range.start(), max: *range.end() })
}
