//! A model of a person who is new to the game. Its figures are guesses: no person was measured.

use std::collections::VecDeque;

use crate::rules::{Direction, Game, Lane, SplitMix64};

/// It sees the food and the other snakes as they were so many ticks ago: 300 ms at the usual pace.
const REACTION_TICKS: usize = 2;
/// The lanes that it looks over beyond a step.
const SIGHT: usize = 20;
/// How often a key comes a tick late, whatever is ahead.
const LATE_KEY: f32 = 0.03;
/// How often a turn goes the other way.
const WRONG_KEY: f32 = 0.01;
/// How often it turns for no reason, when there is nothing to eat.
const RESTLESS: f32 = 0.1;

pub(super) struct Beginner {
    seat: usize,
    random: SplitMix64,
    /// The last few ticks, oldest first.
    memory: VecDeque<Game>,
}

impl Beginner {
    pub(super) fn new(seat: usize, seed: u64) -> Self {
        Self { seat, random: SplitMix64::new(seed), memory: VecDeque::new() }
    }

    pub(super) fn choose(&mut self, game: &Game) -> Direction {
        self.memory.push_back(game.clone());
        if self.memory.len() > REACTION_TICKS + 1 {
            self.memory.pop_front();
        }
        let heading = game.snake_at(self.seat).heading();
        let wish = self.wish(game).unwrap_or(heading);
        match self.random.unit() {
            slip if wish == heading || slip < LATE_KEY => heading,
            slip if slip < LATE_KEY + WRONG_KEY => wish.opposite(),
            _ => wish,
        }
    }

    fn wish(&mut self, game: &Game) -> Option<Direction> {
        let me = game.snake_at(self.seat);
        let head = me.head_lane()?;
        let is_restless = self.random.unit() < RESTLESS;
        let luck = Direction::ALL.map(|_| self.random.next_u64());
        let appeal = |&(direction, to): &(Direction, Lane)| {
            let foods = self.memory[0].foods().iter().filter(|food| game.foods().contains(food));
            let distances =
                foods.map(|food| food.row.abs_diff(to.cell.row) + food.col.abs_diff(to.cell.col));
            let is_habit = (direction == me.heading()) != is_restless;
            let nearness = std::cmp::Reverse(distances.min());
            (self.room(game, to), nearness, is_habit, luck[direction as usize])
        };
        let steps = Direction::ALL.into_iter().filter(|&direction| !me.reverses(direction));
        let open = steps.filter_map(|way| Some((way, self.step(game, head, way)?)));
        open.max_by_key(appeal).map(|(direction, _)| direction)
    }

    /// Where a step leads, if it looks safe.
    fn step(&self, game: &Game, from: Lane, direction: Direction) -> Option<Lane> {
        let to = game.topology().step(from, direction).ok()?;
        let is_seen_there = |seat: usize| {
            let when = if seat == self.seat { game } else { &self.memory[0] };
            when.snake_at(seat).segment_in(to).is_some()
        };
        (!(0..game.seat_count()).any(is_seen_there)).then_some(to)
    }

    fn room(&self, game: &Game, from: Lane) -> usize {
        let mut found = vec![from];
        let mut done = 0;
        while done < found.len() && found.len() < SIGHT {
            for direction in Direction::ALL {
                let to = self.step(game, found[done], direction);
                found.extend(to.filter(|to| !found.contains(to)));
            }
            done += 1;
        }
        found.len().min(SIGHT)
    }
}
