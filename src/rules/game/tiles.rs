//! What has become of a game's keys, doors and exit.

use super::{Game, phases};
use crate::rules::{Cell, Locks, Terrain, Trip};

impl Game {
    /// The keys that are still on the field. With none left, every door is open. In a trip
    /// that is the field that the head is in.
    pub fn keys_left(&self) -> usize {
        self.world.keys_left()
    }

    /// What `cell` now is: a key that was taken and a door that is open are plain floor to look at,
    /// and a boulder that has fallen is an obstacle.
    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        let field = self.field();
        Some(match field.get(cell)? {
            Terrain::Key if self.world.keys.is_taken(field, field.index(cell)) => Terrain::Floor,
            Terrain::Door if self.world.keys_left_for(cell) == 0 => Terrain::Floor,
            Terrain::Floor if self.has_boulder_on(cell) => Terrain::Obstacle,
            terrain => terrain,
        })
    }

    /// Whether the last step went through a portal.
    pub(crate) fn has_just_dived(&self) -> bool {
        self.snake_at(0).has_just_dived()
    }

    /// Whether no other floor is left.
    pub(crate) fn is_exit_open(&self) -> bool {
        self.locks().lets_in(Terrain::Exit)
    }

    pub(crate) fn has_shut_doors(&self) -> bool {
        self.doors().next().is_some() && !self.world.are_doors_open()
    }

    /// The doors that the keys of [`Self::keys_left`] open.
    pub(crate) fn doors(&self) -> impl Iterator<Item = Cell> {
        let (patch, field) = match self.trip().map(Trip::leg) {
            Some(leg) => (leg.patch, &leg.alone.field),
            None => (self.field().whole(), self.field()),
        };
        field.tiles().doors.iter().map(move |&index| patch.outer(field.cell_at(index as usize)))
    }

    pub(crate) fn locks(&self) -> Locks {
        phases::locks(&self.world, &self.snakes)
    }

    /// The tiles whose letter on a map is not their own, each with the letter that it has.
    pub(super) fn changed_letters(&self) -> impl Iterator<Item = (Cell, u8)> {
        let field = self.field();
        let tiles = field.tiles();
        let cell_of = move |&index: &u32| field.cell_at(index as usize);
        let is_gone = move |&cell: &Cell| {
            self.terrain(cell) == Some(Terrain::Floor) && !self.is_covered(field.index(cell))
        };
        let gone = tiles.keys.iter().chain(&tiles.doors).map(cell_of).filter(is_gone);
        let lanes_down =
            (field.terrain().len()..field.lane_count()).filter(move |&lane| self.is_covered(lane));
        let crossed = lanes_down.map(move |lane| (field.lane_at(lane).cell, b'S'));
        gone.map(|cell| (cell, Terrain::Floor.letter())).chain(crossed)
    }
}
