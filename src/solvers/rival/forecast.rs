//! Plays a duel of three or four ahead, with every snake steered as [`medium`] would steer it.
//!
//! A search against one snake takes the rest to lie still, and that one to think of nothing else.
//! In a crowd it is nearer the truth that each grabs what floor it can.

use super::board::{Arrivals, MatchBoard, NEVER, SeenSnake, Ticks};
use super::chambers::Chambers;
use super::medium;
use crate::rules::{Direction, MAX_SEATS, SplitMix64};
use crate::solvers::budget::{Budget, Spent};
use crate::solvers::graph::Node;

/// How many ticks ahead it looks, in turn.
const HORIZONS: [Ticks; 5] = [2, 4, 8, 16, 32];
/// A snake floods the board once for its head, and once for each of its steps.
const FLOODS_PER_SNAKE: usize = 4;

/// The best of `choices`, or the first if the budget allows no forecast. They must not be empty.
pub(super) async fn best_of(
    board: &MatchBoard,
    choices: &[Direction],
    random: &mut SplitMix64,
    budget: &mut Budget<'_>,
) -> Direction {
    let mut chambers = Chambers::new(board);
    let mut best = choices[0];
    for horizon in HORIZONS {
        let mut leads = Vec::new();
        for &first in choices {
            let forecast = Forecast::new(board, first, horizon, &mut chambers);
            let Ok(lead) = forecast.lead(random, budget).await else { return best };
            leads.push((lead, first));
        }
        best = leads.into_iter().rev().max_by_key(|it| it.0).map_or(best, |it| it.1);
    }
    best
}

struct Forecast<'a> {
    /// Its snakes are those that are still in touch with another.
    board: MatchBoard,
    /// Each of those snakes' number on the first board.
    numbers: Vec<usize>,
    /// By that number, the tick on which a snake will be out.
    ends: [Ticks; MAX_SEATS],
    tick: Ticks,
    /// The step of our own snake that is being tried.
    first: Direction,
    horizon: Ticks,
    chambers: &'a mut Chambers,
}

impl<'a> Forecast<'a> {
    fn new(
        board: &MatchBoard,
        first: Direction,
        horizon: Ticks,
        chambers: &'a mut Chambers,
    ) -> Self {
        let numbers = (0..board.snakes.len()).collect();
        let ends = [0; MAX_SEATS];
        Self { board: board.clone(), numbers, ends, tick: 0, first, horizon, chambers }
    }

    /// How well it outlasts the best of the others. Its own end is surer, and counts double.
    async fn lead(
        mut self,
        random: &mut SplitMix64,
        budget: &mut Budget<'_>,
    ) -> Result<i64, Spent> {
        while !self.numbers.is_empty() {
            let board = &self.board;
            let reaches: Vec<Arrivals> =
                board.snakes.iter().map(|it| board.arrivals_of(it)).collect();
            let lanes: usize = reaches.iter().map(|reach| reach.nodes().len()).sum();
            budget.spend(FLOODS_PER_SNAKE * lanes).await?;
            let mut steps = Vec::new();
            for (index, reach) in reaches.iter().enumerate() {
                let foes: Vec<&Arrivals> =
                    reaches[..index].iter().chain(&reaches[index + 1..]).collect();
                let head = self.board.snakes[index].head;
                let step = self.steer(index, reach, &foes, random);
                let left = if step.is_none() { self.steps_left(head, reach, &foes) } else { 0 };
                self.ends[self.numbers[index]] = self.tick + left;
                steps.push(step.map(|step| self.board.graph.next(head, step)));
            }
            self.play(&steps);
        }
        let best_foe = self.ends[1..].iter().copied().fold(0, Ticks::max);
        Ok(2 * i64::from(self.ends[0]) - i64::from(best_foe))
    }

    /// `None` once the snake is stuck, walled off from its foes, or at the horizon.
    fn steer(
        &mut self,
        index: usize,
        reach: &Arrivals,
        foes: &[&Arrivals],
        random: &mut SplitMix64,
    ) -> Option<Direction> {
        if (self.tick, index) == (0, 0) {
            return Some(self.first);
        }
        let is_apart = reach.nodes().iter().all(|&node| Arrivals::soonest(foes, node) == NEVER);
        if is_apart || self.tick == self.horizon {
            return None;
        }
        self.board.snakes.swap(0, index);
        let step = medium::choose_against(&self.board, foes, random);
        self.board.snakes.swap(0, index);
        step
    }

    /// The most that a snake can take on the floor that it reaches before its foes.
    fn steps_left(&mut self, head: Node, reach: &Arrivals, foes: &[&Arrivals]) -> Ticks {
        let mut floor = self.board.bare_floor();
        for &node in reach.nodes() {
            floor[node] &= reach.at(node) < Arrivals::soonest(foes, node);
        }
        self.chambers.most_steps(&self.board.graph, head, &floor, &[])
    }

    /// Moves each snake that has a node to go to by itself, and drops the others.
    fn play(&mut self, steps: &[Option<Node>]) {
        let snakes = std::mem::take(&mut self.board.snakes);
        let numbers = std::mem::take(&mut self.numbers);
        for ((snake, number), &step) in snakes.into_iter().zip(numbers).zip(steps) {
            let is_alone = steps.iter().filter(|&&other| other == step).count() == 1;
            let Some(head) = step.filter(|_| is_alone) else { continue };
            let contents = &mut self.board.contents[head];
            contents.free_at = NEVER;
            let keys = usize::from(std::mem::take(&mut contents.has_key));
            self.board.locks = self.board.locks.after_taking(keys);
            self.board.snakes.push(SeenSnake { head, ..snake });
            self.numbers.push(number);
        }
        self.tick += 1;
    }
}
