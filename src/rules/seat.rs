//! The places at which a level's snakes begin. A level with more than one is a match.

use super::{Direction, Entry, Goal, Level, Rules, USUAL_GOAL};

/// The most snakes in one game.
pub(crate) const MAX_SEATS: usize = 4;

/// Where one snake begins, and the way that it faces there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    /// Its gate or its start.
    pub entry: Entry,
    /// A snake in a gate faces inward, whatever this says.
    pub heading: Direction,
}

/// A level's seats, of which there is always one. As in a file, the first faces the level's
/// `heading`, and each of the others may have its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seats(pub(super) Vec<(Entry, Option<Direction>)>);

impl Seats {
    pub(super) fn alone(entry: Entry) -> Self {
        Self(vec![(entry, None)])
    }

    /// `seats` in row order, and the `heading` for their level if the first one calls for any.
    /// With none, the entry is left free.
    pub(crate) fn arrange(mut seats: Vec<Seat>) -> (Self, Option<Direction>) {
        seats.sort_by_key(|seat| seat.entry.cell().map(|cell| (cell.row, cell.col)));
        let own = |seat: &Seat| (seat.entry, seat.entry.gate().is_none().then_some(seat.heading));
        let mut kept: Vec<(Entry, Option<Direction>)> = seats.iter().map(own).collect();
        match kept.first_mut().map(|(_, heading)| heading.take()) {
            Some(heading) => (Self(kept), heading),
            None => (Self::alone(Entry::Free), None),
        }
    }
}

impl Level {
    /// Its seats, in row order. Code counts them from 0, and players from 1.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + Clone {
        self.seats.0.iter().map(|&(entry, own)| {
            let inward = entry.gate().and_then(|gate| self.field.inward(gate).ok());
            Seat { entry, heading: inward.or(own).unwrap_or(self.classic.heading) }
        })
    }

    /// Replaces every seat. Two to four make a match. With none, the player picks the start.
    pub fn set_seats(&mut self, seats: impl IntoIterator<Item = Seat>) {
        let (seats, heading) = Seats::arrange(seats.into_iter().collect());
        self.seats = seats;
        self.classic.heading = heading.unwrap_or(self.classic.heading);
    }

    /// How many snakes play it: one, or in a match two to four.
    pub fn seat_count(&self) -> usize {
        self.seats.0.len()
    }

    pub(crate) fn is_match(&self) -> bool {
        self.seat_count() > 1
    }

    pub(crate) fn first_seat(&self) -> Seat {
        self.seats().next().expect("a level has a seat")
    }

    /// Where the first snake begins.
    pub fn entry(&self) -> Entry {
        self.seats.0[0].0
    }

    /// Moves the first seat. In a match, the seats are then numbered in row order again.
    pub fn set_entry(&mut self, entry: Entry) {
        self.seats.0[0].0 = entry;
        if self.is_match() {
            self.set_seats(self.seats().collect::<Vec<Seat>>());
        }
    }

    /// Forgets the first cell that a player picked, and with it any solution from there.
    pub(crate) fn free_start(&mut self) {
        if let Entry::Picked(_) = self.entry() {
            self.set_entry(Entry::Free);
            self.solution = None;
        }
    }

    /// An arena for a duel has no options for food, so under classic rules it gets the usual ones.
    pub(crate) fn change_rules(&mut self, rules: Rules) {
        let was_duel = self.ruleset().goal == Goal::Outlast;
        self.rules = rules;
        if was_duel && self.ruleset().has_food() {
            self.goal.get_or_insert(USUAL_GOAL);
            self.classic.food = self.classic.food.max(self.seat_count());
        }
    }
}
