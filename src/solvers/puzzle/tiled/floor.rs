//! The floor that is still free, and the lanes of it that a route cannot pass through.

use super::board::{TiledBoard, Ways, each, only};
use crate::rules::Terrain;
use crate::solvers::puzzle::board::SpotIndex;

#[derive(Debug)]
pub(super) struct FreeFloor<'a> {
    pub(super) board: &'a TiledBoard<'a>,
    free: Vec<bool>,
    /// For each spot, its links to free lanes, whichever way they may be taken.
    free_sides: Vec<Ways>,
    count: usize,
    keys: usize,
    /// The free lanes that a route may end at.
    ends: usize,
    dead_end_count: usize,
    /// All their spots under exclusive or, which names the last that is left.
    dead_end_bits: SpotIndex,
}

impl<'a> FreeFloor<'a> {
    pub(super) fn new(board: &'a TiledBoard<'a>) -> Self {
        let spots = 0..board.open().len();
        let mut floor = Self {
            board,
            free: board.open().to_vec(),
            free_sides: spots.clone().map(|spot| board.links(spot).sides()).collect(),
            count: 0,
            keys: 0,
            ends: 0,
            dead_end_count: 0,
            dead_end_bits: 0,
        };
        spots.filter(|&spot| board.open()[spot]).for_each(|spot| floor.tally(spot, 1));
        floor
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn is_free(&self, spot: SpotIndex) -> bool {
        self.free[spot]
    }

    pub(super) fn keys(&self) -> usize {
        self.keys
    }

    pub(super) fn sides(&self, spot: SpotIndex) -> Ways {
        self.free_sides[spot]
    }

    /// The steps from `spot` to free lanes, with doors counted as open.
    pub(super) fn outs(&self, spot: SpotIndex) -> Ways {
        self.free_sides[spot] & self.board.links(spot).outs
    }

    fn ins(&self, spot: SpotIndex) -> Ways {
        self.free_sides[spot] & self.board.links(spot).ins
    }

    pub(super) fn is_shut(&self, spot: SpotIndex) -> bool {
        self.keys > 0 && self.board.terrain(spot) == Terrain::Door
    }

    pub(super) fn cover(&mut self, spot: SpotIndex) {
        self.free[spot] = false;
        self.tally(spot, -1);
        self.flip_links_to(spot);
    }

    /// Takes back the latest [`Self::cover`] that still stands, which must be of `spot`.
    pub(super) fn uncover(&mut self, spot: SpotIndex) {
        self.flip_links_to(spot);
        self.tally(spot, 1);
        self.free[spot] = true;
    }

    /// A dead end can only be the first or the last of the free lanes to be covered. Says whether
    /// some step from `head` and some last lane account for them all.
    pub(super) fn has_room_for_dead_ends(&self, head: SpotIndex) -> bool {
        if self.count == 0 {
            return self.board.may_end_at(head);
        }
        let may_be_first = |first: SpotIndex| -> bool {
            let is_dead_end = self.is_dead_end(first);
            let last = self.dead_end_bits ^ if is_dead_end { first } else { 0 };
            let leaves_an_end = match self.dead_end_count - usize::from(is_dead_end) {
                0 => self.ends > 0,
                1 => self.ins(last) != 0 && self.board.may_end_at(last),
                _ => false,
            };
            leaves_an_end && !self.is_shut(first) && (self.count == 1 || self.outs(first) != 0)
        };
        each(self.outs(head)).any(|way| may_be_first(self.board.beside(head, way)))
    }

    /// Whether it lacks a way in from free floor, or another way out to it.
    fn is_dead_end(&self, spot: SpotIndex) -> bool {
        self.sides(spot).is_power_of_two() || self.ins(spot) == 0 || self.outs(spot) == 0
    }

    fn flip_links_to(&mut self, spot: SpotIndex) {
        for way in each(self.sides(spot)) {
            let next = self.board.beside(spot, way);
            self.tally_dead_end(next, -1);
            self.free_sides[next] ^= only(way.opposite());
            self.tally_dead_end(next, 1);
        }
    }

    fn tally(&mut self, spot: SpotIndex, change: isize) {
        let add = |total: &mut usize, counts: bool| {
            *total = total.wrapping_add_signed(change * isize::from(counts));
        };
        add(&mut self.count, true);
        add(&mut self.keys, self.board.terrain(spot) == Terrain::Key);
        add(&mut self.ends, self.board.may_end_at(spot));
        self.tally_dead_end(spot, change);
    }

    fn tally_dead_end(&mut self, spot: SpotIndex, change: isize) {
        if self.is_dead_end(spot) {
            self.dead_end_count = self.dead_end_count.wrapping_add_signed(change);
            self.dead_end_bits ^= spot;
        }
    }
}
