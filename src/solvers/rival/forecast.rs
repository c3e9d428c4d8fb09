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
    let mut best = choices[0];
    for horizon in HORIZONS {
        let mut leads = Vec::new();
        for &choice in choices {
            let Ok(lead) = Forecast::new(board).lead(choice, horizon, random, budget).await else {
                return best;
            };
            leads.push((lead, choice));
        }
        best = leads.into_iter().rev().max_by_key(|it| it.0).map_or(best, |it| it.1);
    }
    best
}

struct Forecast {
    /// Its snakes are those that are still in touch with another.
    board: MatchBoard,
    /// Each of those snakes' number on the first board.
    numbers: Vec<usize>,
    /// By that number, the tick on which a snake will be out.
    ends: [Ticks; MAX_SEATS],
    tick: Ticks,
}

impl Forecast {
    fn new(board: &MatchBoard) -> Self {
        let numbers = (0..board.snakes.len()).collect();
        Self { board: board.clone(), numbers, ends: [0; MAX_SEATS], tick: 0 }
    }

    /// How well it outlasts the best of the others. Its own end is surer, and counts double.
    async fn lead(
        mut self,
        first: Direction,
        horizon: Ticks,
        random: &mut SplitMix64,
        budget: &mut Budget<'_>,
    ) -> Result<i64, Spent> {
        let mut chambers = Chambers::new(&self.board);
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
                let theirs = |node: Node| Arrivals::soonest(&foes, node);
                let is_apart = reach.nodes().iter().all(|&node| theirs(node) == NEVER);
                let head = self.board.snakes[index].head;
                let step = if (self.tick, index) == (0, 0) {
                    Some(first)
                } else if is_apart || self.tick == horizon {
                    None
                } else {
                    self.step_of(index, &foes, random)
                };
                self.ends[self.numbers[index]] = self.tick;
                if step.is_none() {
                    let mut floor = self.board.bare_floor();
                    reach.nodes().iter().for_each(|&it| floor[it] &= reach.at(it) < theirs(it));
                    let steps_left = chambers.most_steps(&self.board.graph, head, &floor, &[]);
                    self.ends[self.numbers[index]] += steps_left;
                }
                steps.push(step.map(|step| self.board.graph.next(head, step)));
            }
            self.play(&steps);
        }
        let best_foe = self.ends[1..].iter().copied().fold(0, Ticks::max);
        Ok(2 * i64::from(self.ends[0]) - i64::from(best_foe))
    }

    fn step_of(
        &mut self,
        index: usize,
        foes: &[&Arrivals],
        random: &mut SplitMix64,
    ) -> Option<Direction> {
        self.board.snakes.swap(0, index);
        let step = medium::choose_against(&self.board, foes, random);
        self.board.snakes.swap(0, index);
        step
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
