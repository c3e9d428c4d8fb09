//! Whether a move has cut the free floor in two.
//!
//! A flood spreads from each free lane beside the move, and floods that meet become one. It stops
//! when one is left, or one has run dry, so it seldom goes far from the move.

use super::board::each;
use super::floor::FreeFloor;
use crate::solvers::puzzle::board::SpotIndex;

/// After this many lanes the floor is given the benefit of the doubt, so that no check is long.
const MOST_LANES: usize = 1 << 17;

/// A number for each of the few lanes that one check visits.
#[derive(Debug)]
pub(super) struct Marks {
    /// For each spot, 0 unless it is marked.
    numbers: Vec<u32>,
    /// In the order of marking, so that it is also the queue of a flood.
    marked: Vec<SpotIndex>,
}

impl Marks {
    pub(super) fn new(spots: usize) -> Self {
        Self { numbers: vec![0; spots], marked: Vec::new() }
    }

    pub(super) fn get(&self, spot: SpotIndex) -> Option<usize> {
        (self.numbers[spot] as usize).checked_sub(1)
    }

    pub(super) fn set(&mut self, spot: SpotIndex, number: usize) {
        self.numbers[spot] = number as u32 + 1;
        self.marked.push(spot);
    }

    pub(super) fn marked(&self) -> &[SpotIndex] {
        &self.marked
    }

    /// Returns how many there were, which is what the check cost.
    pub(super) fn clear(&mut self) -> u64 {
        self.marked.iter().for_each(|&spot| self.numbers[spot] = 0);
        self.marked.drain(..).len() as u64
    }
}

#[derive(Clone, Copy, Debug)]
struct Flood {
    /// Its own number, until it meets another.
    joined_to: usize,
    /// Its lanes that have yet to spread.
    waiting: usize,
}

#[derive(Debug, Default)]
pub(super) struct Floods(Vec<Flood>);

impl Floods {
    /// Whether the free lanes `beside` a move are not all in one piece.
    pub(super) fn find_cut(
        &mut self,
        floor: &FreeFloor,
        beside: impl Iterator<Item = SpotIndex>,
        marks: &mut Marks,
    ) -> bool {
        self.0.clear();
        for spot in beside {
            if marks.get(spot).is_none() {
                marks.set(spot, self.0.len());
                self.0.push(Flood { joined_to: self.0.len(), waiting: 1 });
            }
        }
        let mut apart = self.0.len();
        for turn in 0..MOST_LANES {
            if apart <= 1 {
                break;
            }
            let spot = marks.marked()[turn];
            let flood = self.leader(marks.get(spot).unwrap_or_default());
            for next in each(floor.sides(spot)).map(|way| floor.board.beside(spot, way)) {
                match marks.get(next).map(|other| self.leader(other)) {
                    None => {
                        marks.set(next, flood);
                        self.0[flood].waiting += 1;
                    }
                    Some(other) if other != flood => {
                        self.0[other].joined_to = flood;
                        self.0[flood].waiting += self.0[other].waiting;
                        apart -= 1;
                    }
                    Some(_) => (),
                }
            }
            self.0[flood].waiting -= 1;
            if self.0[flood].waiting == 0 {
                return apart > 1;
            }
        }
        false
    }

    fn leader(&mut self, mut flood: usize) -> usize {
        while self.0[flood].joined_to != flood {
            self.0[flood].joined_to = self.0[self.0[flood].joined_to].joined_to;
            flood = self.0[flood].joined_to;
        }
        flood
    }
}
