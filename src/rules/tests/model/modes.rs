//! What the modes add to the model.

use super::{Coordinates, Model};
use crate::rules::{Direction, Mode, SplitMix64};

pub(super) struct ModeState {
    pub(super) boulders: Vec<Coordinates>,
    pairs: Vec<[Coordinates; 2]>,
    /// With the steps that it has left.
    pub(super) golden: Option<(Coordinates, u64)>,
    meals: usize,
    meals_to_golden: usize,
    boulder_stream: SplitMix64,
    pair_stream: SplitMix64,
    golden_stream: SplitMix64,
}

impl ModeState {
    pub(super) fn new(seed: u64) -> Self {
        let mut golden_stream = SplitMix64::new(seed ^ 4 << 56);
        Self {
            boulders: vec![],
            pairs: vec![],
            golden: None,
            meals: 0,
            meals_to_golden: 3 + golden_stream.below(3),
            boulder_stream: SplitMix64::new(seed ^ 1 << 56),
            pair_stream: SplitMix64::new(seed ^ 2 << 56),
            golden_stream,
        }
    }
}

impl Model {
    pub(super) fn has(&self, mode: Mode) -> bool {
        self.level.modes().contains(mode)
    }

    /// A pair counts as one, and a golden fruit as none.
    pub(super) fn servings(&self) -> usize {
        self.foods.len() - self.modes.pairs.len() - self.modes.golden.iter().count()
    }

    pub(super) fn drop_partner(&mut self, first: Coordinates) {
        let free = self.free();
        if self.has(Mode::PortalFruit) && !free.is_empty() {
            let second = free[self.modes.pair_stream.below(free.len())];
            self.foods.push(second);
            self.modes.pairs.push([first, second]);
        }
    }

    /// The head is on the food.
    pub(super) fn eat(&mut self) {
        let cell = self.head.0;
        let is_golden = self.modes.golden.take_if(|golden| golden.0 == cell).is_some();
        self.take_fruit(if is_golden { 50 } else { 10 });
        if let Some(pair) = self.modes.pairs.iter().copied().find(|pair| pair.contains(&cell)) {
            self.modes.pairs.retain(|&other| other != pair);
            self.head = (if pair[0] == cell { pair[1] } else { pair[0] }, false);
            self.body.push(self.head);
            self.links.push((self.heading, true));
            self.take_fruit(10);
        }
        if self.has(Mode::Twin) && self.body.len() == self.wanted {
            self.body.reverse();
            self.head = self.body[self.body.len() - 1];
            let links = self.links.iter().rev().take(self.body.len() - 1);
            self.links = links.map(|&(way, jumps)| (way.opposite(), jumps)).collect();
            self.heading = self.links[self.links.len() - 1].0;
        }
        if is_golden {
            self.top_up_food();
        } else {
            self.drop_food();
            self.wait_for_golden();
        }
        self.modes.meals += 1;
        if self.has(Mode::Boulders) && self.modes.meals.is_multiple_of(2) {
            self.drop_boulder();
        }
    }

    fn take_fruit(&mut self, points: u64) {
        self.foods.retain(|&food| food != self.head.0);
        self.wanted += 1;
        self.points += points;
    }

    fn wait_for_golden(&mut self) {
        if !self.has(Mode::Golden) || self.modes.golden.is_some() {
            return;
        }
        self.modes.meals_to_golden -= 1;
        if self.modes.meals_to_golden == 0 {
            let free = self.free();
            if !free.is_empty() {
                let cell = free[self.modes.golden_stream.below(free.len())];
                let (row, col) = self.head.0;
                let distance = (cell.0 - row).abs() + (cell.1 - col).abs();
                self.foods.push(cell);
                // One more, since the step that brought it is counted off too.
                self.modes.golden = Some((cell, distance as u64 * 3 / 2 + 10 + 1));
            }
            self.modes.meals_to_golden = 3 + self.modes.golden_stream.below(3);
        }
    }

    pub(super) fn count_golden_down(&mut self) {
        let Some((cell, left)) = self.modes.golden else { return };
        self.modes.golden = (left > 1).then_some((cell, left - 1));
        if left == 1 {
            self.foods.retain(|&food| food != cell);
            self.top_up_food();
        }
    }

    fn drop_boulder(&mut self) {
        let free = self.free();
        let ahead = self.way_ahead();
        for _ in 0..if free.is_empty() { 0 } else { 64 } {
            let (row, col) = free[self.modes.boulder_stream.below(free.len())];
            let is_clear = (0..9)
                .map(|index| (row - 1 + index / 3, col - 1 + index % 3))
                .all(|cell| self.at(cell) == '.' && !self.modes.boulders.contains(&cell));
            if is_clear
                && !self.is_within(3, self.head.0, (row, col))
                && !ahead.contains(&(row, col))
            {
                self.modes.boulders.push((row, col));
                return;
            }
        }
    }

    /// As a ghost would go, whom only the edge of the map stops.
    fn is_within(&self, steps: usize, from: Coordinates, to: Coordinates) -> bool {
        let is_on_map = (0..self.grid.len() as isize).contains(&from.0)
            && (0..self.grid[0].len() as isize).contains(&from.1);
        let onward = |way: Direction| self.is_within(steps - 1, self.beyond(from, way), to);
        from == to || (steps > 0 && is_on_map && Direction::ALL.into_iter().any(onward))
    }

    fn way_ahead(&self) -> Vec<Coordinates> {
        let mut cells = vec![];
        let mut spot = self.head;
        while let Some(next) = self.aim(spot, self.heading)
            && self.lets_in(next.0, self.heading, true)
            && cells.len() < self.grid.len() + self.grid[0].len()
        {
            cells.push(next.0);
            spot = next;
        }
        cells
    }
}
