//! What can be seen of any one snake of a game.

use super::{Game, phases};
use crate::rules::snake::Snake;
use crate::rules::{Blocker, Cell, Death, Direction, Lane, Outcome, Score, Segment, Warp};

/// The snake in one seat.
#[derive(Clone, Copy, Debug)]
pub struct SnakeView<'a> {
    game: &'a Game,
    snake: &'a Snake,
    seat: usize,
    /// Whether the body is told of. One that has vanished is not, unless it is asked for.
    has_body: bool,
}

impl Game {
    pub(crate) fn seat_count(&self) -> usize {
        self.snakes.len()
    }

    /// `seat` counts from 0, and must be one of the level's.
    #[inline(always)]
    pub(crate) fn snake_at(&self, seat: usize) -> SnakeView<'_> {
        let snake = &self.snakes[seat];
        SnakeView { game: self, snake, seat, has_body: !snake.has_vanished }
    }

    /// The snakes, in the order of their seats.
    pub fn snakes(&self) -> impl ExactSizeIterator<Item = SnakeView<'_>> + Clone {
        (0..self.snakes.len()).map(|seat| self.snake_at(seat))
    }
}

impl<'a> SnakeView<'a> {
    pub(crate) fn game(self) -> &'a Game {
        self.game
    }

    /// Its seat, counted from 0.
    pub fn seat(self) -> usize {
        self.seat
    }

    /// It has hit nothing that kills, and has not forfeited.
    pub fn is_alive(self) -> bool {
        match self.game.trip() {
            Some(trip) => trip.lives() > 0,
            None => self.snake.collision.is_none() && self.snake.death.is_none(),
        }
    }

    /// How its own game ended. In a match that is `Won` or `Draw` only for those that lead at the end.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        self.snake.outcome
    }

    /// How it went out of a match, and on which tick.
    pub(crate) fn death(self) -> Option<(Death, u64)> {
        self.snake.death
    }

    /// Whether it went out on the latest tick.
    pub(crate) fn has_just_died(self) -> bool {
        self.death().is_some_and(|(_, tick)| tick == self.game.duration())
    }

    /// If its body has vanished, the snake as it last lay. Others may since have come there.
    pub(crate) fn remains(self) -> Option<Self> {
        self.snake.has_vanished.then_some(Self { has_body: true, ..self })
    }

    /// In the gate before the first step, nowhere before a start is picked, and after a death where
    /// it last was.
    #[inline]
    pub(crate) fn head_lane(self) -> Option<Lane> {
        self.snake.head()
    }

    /// As [`Game::head`]. After a death, it is where the head last was.
    #[inline]
    pub fn head(self) -> Option<Cell> {
        self.head_lane().map(|lane| lane.cell)
    }

    pub(crate) fn tail_lane(self) -> Option<Lane> {
        self.snake.body.tail().filter(|_| self.has_body)
    }

    /// As [`Game::body`].
    pub fn body(self) -> impl Iterator<Item = Cell> {
        self.lanes().map(|lane| lane.cell)
    }

    /// The floor that it lies on, from head to tail.
    pub(crate) fn lanes(self) -> impl Iterator<Item = Lane> {
        self.snake.lanes(self.game.topology()).take(self.length())
    }

    pub(crate) fn lanes_from_tail(self) -> impl Iterator<Item = Lane> {
        self.snake.lanes_from_tail(self.game.topology()).take(self.length())
    }

    /// As [`Game::heading`].
    #[inline]
    pub fn heading(self) -> Direction {
        self.snake.heading
    }

    /// As [`Game::length`].
    #[inline]
    pub fn length(self) -> usize {
        if self.has_body { self.snake.body.length() } else { 0 }
    }

    /// The length that it has, or will have once it has unrolled.
    pub(crate) fn full_length(self) -> usize {
        self.snake.full_length
    }

    #[inline]
    pub(crate) fn steps(self) -> u64 {
        self.snake.steps
    }

    /// Points under classic or endless rules, else the length.
    pub fn score(self) -> u64 {
        match self.game.ruleset().score {
            Score::Points => self.snake.points,
            Score::Length => self.length() as u64,
        }
    }

    #[inline]
    pub(crate) fn segment_in(self, lane: Lane) -> Option<Segment> {
        self.snake.body.segment(lane.index).filter(|_| self.has_body)
    }

    /// Where the segment with this serial lies. Only a snake whose tail moves keeps track of that.
    pub(crate) fn cell_of_segment(self, serial: u32) -> Option<Cell> {
        self.snake.body.lane_of(serial).map(|lane| lane.cell)
    }

    /// The cell of the body that is so many behind the head.
    pub(crate) fn cell_behind_head(self, cells: usize) -> Option<Cell> {
        self.cell_of_segment(self.segment_in(self.head_lane()?)?.serial.checked_sub(cells as u32)?)
    }

    /// Whether the segment with this serial goes into a portal fruit, or comes out of one.
    #[inline]
    pub(crate) fn warp_at(self, serial: u32) -> Option<Warp> {
        self.snake.body.warp_at(serial)
    }

    /// Whether the head is where it came out of a portal fruit.
    pub(crate) fn has_just_warped(self) -> bool {
        self.snake.body.has_just_warped()
    }

    /// Whether the last step went through a portal.
    pub(crate) fn has_just_dived(self) -> bool {
        let back = self.heading().opposite();
        self.head().is_some_and(|head| {
            self.steps() > 0 && self.game.topology().portals_passed(head, back).next().is_some()
        })
    }

    /// The cell that the tail left on the last step, and what lay there.
    pub(crate) fn vacated(self) -> Option<(Lane, Segment)> {
        self.snake.vacated.filter(|_| self.has_body)
    }

    /// The direction of the fatal step.
    pub(crate) fn collision(self) -> Option<Direction> {
        self.snake.collision
    }

    /// The lane that a step would land on if the other snakes lay still, or what is in its way.
    pub(crate) fn lane_ahead(self, direction: Direction) -> Result<Lane, Blocker> {
        phases::ahead(&self.game.world, &self.game.snakes, self.seat, direction)
    }

    /// The direction that the next step must take, while the head is still in the gate.
    /// Fill rules set no such demand, since there a blocked direction is simply not a move.
    pub(crate) fn only_way_in(self) -> Option<Direction> {
        (self.snake.is_in_gate() && !self.game.ruleset().slides()).then_some(self.heading())
    }

    /// Whether a step in `direction` would move it.
    pub fn can_step(self, direction: Direction) -> bool {
        self.only_way_in().is_none_or(|way| way == direction) && self.lane_ahead(direction).is_ok()
    }

    pub(crate) fn open_ways(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.can_step(direction))
    }

    /// For each lane, whether the head could get there if no body moved and every door were open.
    pub(crate) fn room(self) -> Vec<bool> {
        let topology = self.game.topology();
        let first_steps = Direction::ALL.into_iter().filter_map(|way| self.lane_ahead(way).ok());
        topology.flood(first_steps, |from, direction| {
            topology.step(from, direction).ok().filter(|to| !self.game.is_covered(to.index))
        })
    }

    /// Whether the head is on a bridge that `direction` would lead off sideways.
    pub(crate) fn is_railing_at(self, direction: Direction) -> bool {
        self.lane_ahead(direction) == Err(Blocker::Railing)
    }

    /// Whether `direction` leads straight back into the neck.
    pub(crate) fn reverses(self, direction: Direction) -> bool {
        self.snake.reverses(direction)
    }

    /// Whether any body lies behind the head, on the floor or in the gate.
    pub(crate) fn has_neck(self) -> bool {
        self.snake.has_neck()
    }
}
