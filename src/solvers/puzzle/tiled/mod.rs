//! Backtracking on a level with tiles.
//!
//! Portals and bridges take the floor out of the plane, and one-ways, doors and the exit stop a
//! slide short of floor that is still free. So nothing here rests on the grid: the floor is a
//! graph, and every argument holds on any graph.
//!
//! | A move is dropped if | When that is checked |
//! |---|---|
//! | It cuts the free floor in two | At a glance |
//! | It leaves a dead end that can be neither the next lane nor the last | At a glance |
//! | No chain of [blocks](crate::solvers::blocks) could cover the floor | At a choice |
//! | The arrows or the doors keep the head from some of the floor | At a choice |

mod board;
mod checks;
mod floor;

pub(super) use board::TiledBoard;

use super::backtrack::{Slide, Walker};
use super::board::{Route, SpotIndex};
use crate::rules::{Direction, Terrain};
use crate::solvers::budget::Work;
use crate::solvers::graph::Node;
use checks::Checks;
use floor::FreeFloor;

/// The most free lanes for which it pays to look over them all at every choice.
const LOOK_OVER_LANES: usize = 10_000;

/// Which hopeless moves a walk refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pruning {
    /// Those that cut the floor in two, or leave too many dead ends. A grade counts the others.
    AtAGlance,
    /// Also those that colours, blocks, arrows or doors rule out.
    Thorough,
}

/// A snake on a board with tiles, which can slide, take a slide back, and see failure coming.
#[derive(Debug)]
pub(super) struct TiledWalk<'a> {
    board: &'a TiledBoard,
    pruning: Pruning,
    floor: FreeFloor<'a>,
    /// A last step into the exit is not counted in its slide.
    slides: Vec<Slide>,
    start: SpotIndex,
    /// It stays beside the exit when the snake goes in.
    head: Node,
    is_in_exit: bool,
    lanes_entered: Work,
    /// The free lanes beside the latest slide.
    beside: Vec<Node>,
    checks: Checks,
}

impl<'a> TiledWalk<'a> {
    /// A walk with no snake yet, on a board whose floor is in one piece.
    pub(super) fn new(board: &'a TiledBoard, pruning: Pruning) -> Self {
        let floor = FreeFloor::new(board);
        Self {
            board,
            pruning,
            checks: Checks::new(&floor),
            floor,
            slides: Vec::new(),
            start: 0,
            head: Node::default(),
            is_in_exit: false,
            lanes_entered: 0,
            beside: Vec::new(),
        }
    }

    fn ahead(&self, direction: Direction) -> Option<Node> {
        let is_free = self.floor.outs(self.head).has(direction);
        let next = is_free.then(|| self.board.graph.next(self.head, direction));
        next.filter(|&next| !self.floor.is_shut(next))
    }

    fn enter(&mut self, node: Node) {
        self.head = node;
        self.floor.cover(node);
        self.lanes_entered += 1;
        self.beside.extend(self.board.graph.along(node, self.floor.sides(node)));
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
        let beside = self.beside.iter().copied().filter(|&node| self.floor.is_free(node));
        self.checks.is_cut(&self.floor, beside)
    }

    /// The checks that look over all the free floor. A forced move is cheaper to make.
    fn looks_sound(&mut self) -> bool {
        let is_choice = self.floor.outs(self.head).len() > 1;
        if self.pruning == Pruning::AtAGlance || !is_choice || self.floor.count() > LOOK_OVER_LANES
        {
            return true;
        }
        self.checks.has_whole_chain(&self.floor, self.head)
            && (!self.board.has_doors_or_one_ways
                || self.checks.reaches_everything(&self.floor, self.head))
    }
}

impl Walker for TiledWalk<'_> {
    fn try_start(&mut self, start: SpotIndex) -> bool {
        if self.pruning == Pruning::Thorough && !self.board.colours_allow(Node::new(start)) {
            self.checks.work += 1;
            return false;
        }
        self.start = start;
        self.enter(Node::new(start));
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
        self.is_in_exit = self.floor.locks.lets_in(Terrain::Exit)
            && self.board.leads_to_exit(self.head, direction);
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
            self.head = self.board.graph.next(self.head, direction.opposite());
        }
        Some(direction)
    }

    fn covered(&self) -> usize {
        self.board.graph.len() - self.remaining()
    }

    fn remaining(&self) -> usize {
        self.floor.locks.lanes_left - usize::from(self.is_in_exit)
    }

    fn work(&self) -> Work {
        self.lanes_entered + self.checks.work
    }

    fn route(&self) -> Route {
        Route::of(self.start, &self.slides)
    }
}
