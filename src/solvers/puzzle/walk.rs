//! A snake on a board, which can slide, take a slide back, and see two kinds of failure at a
//! glance: floor cut in two, and more than one dead end.
//!
//! Both take constant time. The floor is cut exactly when the snake touches an island, or itself,
//! for a second time, and each cell keeps a count of its free neighbours.

use super::backtrack::{Slide, Walker};
use super::board::{PlainBoard, Route, SpotIndex};
use super::islands::{Island, Islands, NO_ISLAND};
use crate::rules::Direction;
use crate::solvers::budget::Work;

/// For each pattern of free cells in a [`PlainBoard::ring`], one blocked cell from each barrier
/// that lies between two free sides.
const BARRIERS: [u8; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < 256 * 4 {
        let free = (index / 4) as u8;
        let side = index as u32 % 4 * 2;
        let from_side = free.rotate_right(side);
        let first_blocked = from_side.trailing_ones();
        if first_blocked == 1 || first_blocked == 2 {
            table[index / 4] |= 1 << ((side + first_blocked) % 8);
        }
        index += 1;
    }
    table
};

#[derive(Debug)]
pub(super) struct PlainWalk<'a> {
    board: &'a PlainBoard,
    islands: &'a Islands,
    free: Vec<bool>,
    /// For each spot, the free cells beside it.
    exits: Vec<u8>,
    /// For each island, whether the snake touches it. Covered cells count as [`NO_ISLAND`].
    touched: Vec<bool>,
    /// Each touched island, after the cell that first touched it.
    contacts: Vec<(u32, Island)>,
    slides: Vec<Slide>,
    start: SpotIndex,
    head: SpotIndex,
    remaining: usize,
    /// The free cells with at most one exit.
    dead_ends: usize,
    work: Work,
}

impl<'a> PlainWalk<'a> {
    /// A walk with no snake yet, on a board whose floor is in one piece.
    pub(super) fn new(board: &'a PlainBoard, islands: &'a Islands) -> Self {
        let free = board.open().to_vec();
        let exits = board.open_neighbour_counts();
        let dead_ends =
            free.iter().zip(&exits).filter(|&(&free, &exits)| free & (exits <= 1)).count();
        let mut touched = vec![false; islands.count() + 1];
        touched[NO_ISLAND as usize] = true;
        Self {
            board,
            islands,
            free,
            exits,
            touched,
            contacts: Vec::new(),
            slides: Vec::new(),
            start: 0,
            head: 0,
            remaining: board.open_count(),
            dead_ends,
            work: 0,
        }
    }

    /// The route can end in one dead end, and go on through another that is beside the head.
    fn has_few_dead_ends(&self) -> bool {
        let is_dead_end = |spot: SpotIndex| -> bool { self.free[spot] && self.exits[spot] <= 1 };
        self.dead_ends <= 1
            || self.dead_ends == 2
                && Direction::ALL.iter().any(|&way| is_dead_end(self.board.beside(self.head, way)))
    }

    /// Returns whether the free cells are still in one piece.
    fn cover_head(&mut self) -> bool {
        let ring = self.board.ring(self.head);
        self.free[self.head] = false;
        self.remaining -= 1;
        self.work += 1;
        self.dead_ends -= usize::from(self.exits[self.head] <= 1);
        let mut pattern = 0;
        for (place, &spot) in ring.iter().enumerate() {
            pattern |= usize::from(self.free[spot]) << place;
            if place % 2 == 0 && self.free[spot] {
                self.exits[spot] -= 1;
                self.dead_ends += usize::from(self.exits[spot] == 1);
            }
        }
        self.touch(&ring, BARRIERS[pattern])
    }

    /// Joins the barriers around the head to the snake. Returns false if that closes a loop, which
    /// is when a barrier other than the snake's own neck was joined to it already.
    fn touch(&mut self, ring: &[SpotIndex; 8], mut barriers: u8) -> bool {
        let mut loops = usize::from(self.head == self.start);
        while barriers != 0 {
            let island = self.islands.at(ring[barriers.trailing_zeros() as usize % 8]);
            barriers &= barriers - 1;
            if std::mem::replace(&mut self.touched[island as usize], true) {
                loops += 1;
            } else {
                self.contacts.push((self.head as u32, island));
            }
        }
        loops <= 1
    }

    fn uncover_head(&mut self) {
        let head = self.head;
        while let Some((_, island)) = self.contacts.pop_if(|(spot, _)| *spot as SpotIndex == head) {
            self.touched[island as usize] = false;
        }
        for spot in Direction::ALL.map(|way| self.board.beside(head, way)) {
            if self.free[spot] {
                self.dead_ends -= usize::from(self.exits[spot] == 1);
                self.exits[spot] += 1;
            }
        }
        self.dead_ends += usize::from(self.exits[head] <= 1);
        self.remaining += 1;
        self.free[head] = true;
    }
}

impl Walker for PlainWalk<'_> {
    fn try_start(&mut self, start: SpotIndex) -> bool {
        self.start = start;
        self.head = start;
        let promising = self.cover_head() && self.has_few_dead_ends();
        if !promising {
            self.uncover_head();
        }
        promising
    }

    fn try_slide(&mut self, direction: Direction) -> bool {
        let mut lanes: u32 = 0;
        let mut whole = true;
        while whole && self.free[self.board.beside(self.head, direction)] {
            self.head = self.board.beside(self.head, direction);
            whole = self.cover_head();
            lanes += 1;
        }
        if lanes == 0 {
            return false;
        }
        self.slides.push(Slide { direction, lanes });
        let promising = whole && self.has_few_dead_ends();
        if !promising {
            self.undo();
        }
        promising
    }

    fn undo(&mut self) -> Option<Direction> {
        let Some(Slide { direction, lanes }) = self.slides.pop() else {
            self.uncover_head();
            return None;
        };
        for _ in 0..lanes {
            self.uncover_head();
            self.head = self.board.beside(self.head, direction.opposite());
        }
        Some(direction)
    }

    fn covered(&self) -> usize {
        self.board.open_count() - self.remaining
    }

    fn remaining(&self) -> usize {
        self.remaining
    }

    fn work(&self) -> Work {
        self.work
    }

    fn route(&self) -> Route {
        Route::of(self.start, &self.slides)
    }
}
