//! A snake on a board with tiles, which can slide, take a slide back, and see failure coming.

use super::board::{TiledBoard, each, only};
use super::chain::Chain;
use super::cuts::{Floods, Marks};
use super::floor::FreeFloor;
use super::reach::reaches_everything;
use crate::rules::Direction;
use crate::solvers::puzzle::backtrack::Walker;
use crate::solvers::puzzle::board::{Route, SpotIndex};

/// The most free lanes for which it pays to look over them all at every choice.
const LOOK_OVER_LANES: usize = 10_000;

/// Which hopeless moves a walk refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solvers::puzzle) enum Pruning {
    /// Those that cut the floor in two, or leave too many dead ends. A grade counts the others.
    AtAGlance,
    /// Also those that colours, rooms, arrows or doors rule out.
    Thorough,
}

#[derive(Clone, Copy, Debug)]
struct Slide {
    direction: Direction,
    /// Without a last step into the exit.
    lanes: u32,
}

#[derive(Debug)]
pub(in crate::solvers::puzzle) struct TiledWalk<'a> {
    board: &'a TiledBoard<'a>,
    pruning: Pruning,
    floor: FreeFloor<'a>,
    slides: Vec<Slide>,
    start: SpotIndex,
    /// It stays beside the exit when the snake goes in.
    head: SpotIndex,
    is_in_exit: bool,
    work: u64,
    /// The free lanes beside the latest slide.
    beside: Vec<SpotIndex>,
    marks: Marks,
    floods: Floods,
    chain: Chain,
}

impl<'a> TiledWalk<'a> {
    /// A walk with no snake yet, on a board whose floor is in one piece.
    pub(in crate::solvers::puzzle) fn new(board: &'a TiledBoard<'a>, pruning: Pruning) -> Self {
        Self {
            board,
            pruning,
            floor: FreeFloor::new(board),
            slides: Vec::new(),
            start: 0,
            head: 0,
            is_in_exit: false,
            work: 0,
            beside: Vec::new(),
            marks: Marks::new(board.open().len()),
            floods: Floods::default(),
            chain: Chain::default(),
        }
    }

    fn ahead(&self, direction: Direction) -> Option<SpotIndex> {
        let is_free = self.floor.outs(self.head) & only(direction) != 0;
        let next = is_free.then(|| self.board.beside(self.head, direction));
        next.filter(|&next| !self.floor.is_shut(next))
    }

    fn enter(&mut self, spot: SpotIndex) {
        self.head = spot;
        self.floor.cover(spot);
        self.work += 1;
        self.beside.extend(each(self.floor.sides(spot)).map(|way| self.board.beside(spot, way)));
    }

    /// Takes back the start or the slide just made, unless there is hope after it.
    fn keep_if_promising(&mut self) -> bool {
        let promising =
            self.floor.has_room_for_dead_ends(self.head) && !self.is_cut() && self.looks_sound();
        self.beside.clear();
        if !promising {
            self.undo();
        }
        promising
    }

    fn is_cut(&mut self) -> bool {
        let beside = self.beside.iter().copied().filter(|&spot| self.floor.is_free(spot));
        let is_cut = self.floods.find_cut(&self.floor, beside, &mut self.marks);
        self.work += self.marks.clear();
        is_cut
    }

    /// The checks that look over all the free floor. A forced move is cheaper to make.
    fn looks_sound(&mut self) -> bool {
        let is_choice = self.floor.outs(self.head).count_ones() > 1;
        if self.pruning == Pruning::AtAGlance || !is_choice || self.floor.count() > LOOK_OVER_LANES
        {
            return true;
        }
        let mut is_sound = self.chain.holds(&self.floor, self.head, &mut self.marks);
        self.work += self.marks.clear();
        if is_sound && self.board.has_doors_or_one_ways() {
            is_sound = reaches_everything(&self.floor, self.head, &mut self.marks);
            self.work += self.marks.clear();
        }
        is_sound
    }
}

impl Walker for TiledWalk<'_> {
    fn try_start(&mut self, start: SpotIndex) -> bool {
        if self.pruning == Pruning::Thorough && !self.board.colours_allow(start) {
            self.work += 1;
            return false;
        }
        self.start = start;
        self.enter(start);
        self.keep_if_promising()
    }

    fn try_slide(&mut self, direction: Direction) -> bool {
        if self.is_filled() {
            return false;
        }
        let mut lanes: u32 = 0;
        while let Some(next) = self.ahead(direction) {
            self.enter(next);
            lanes += 1;
        }
        self.is_in_exit =
            self.floor.count() == 0 && self.board.links(self.head).to_exit & only(direction) != 0;
        if lanes == 0 && !self.is_in_exit {
            return false;
        }
        self.slides.push(Slide { direction, lanes });
        self.keep_if_promising()
    }

    fn undo(&mut self) -> Option<Direction> {
        self.is_in_exit = false;
        let Some(Slide { direction, lanes }) = self.slides.pop() else {
            self.floor.uncover(self.head);
            return None;
        };
        for _ in 0..lanes {
            self.floor.uncover(self.head);
            self.head = self.board.beside(self.head, direction.opposite());
        }
        Some(direction)
    }

    fn covered(&self) -> usize {
        self.board.open_count() - self.remaining()
    }

    fn remaining(&self) -> usize {
        self.floor.count() + usize::from(self.board.has_exit() && !self.is_in_exit)
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn route(&self) -> Route {
        let moves: Vec<Direction> = self.slides.iter().map(|slide| slide.direction).collect();
        Route { start: self.start, moves }
    }
}
