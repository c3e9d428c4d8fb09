//! A snapshot of snake and food, in the board's terms.

use super::View;
use super::board::{Board, Grid, Spot};
use super::doors::Doors;

/// What the snake has got so far. It changes with each meal and each key, and when a golden fruit goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Gains {
    full_length: usize,
    foods: usize,
    pub(super) keys_left: usize,
}

impl Gains {
    pub(super) fn seen(view: &View) -> Self {
        Self {
            full_length: view.full_length(),
            foods: view.foods().len(),
            keys_left: view.keys_left(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Position {
    /// From tail to head.
    pub(super) body: Vec<Spot>,
    pub(super) head: Spot,
    /// The tail stays put until the body is this long.
    pub(super) full_length: usize,
    pub(super) foods: Vec<Spot>,
    /// Where a route may end: the foods, the nearest keys if they are wanted, or both.
    pub(super) targets: Vec<Spot>,
    pub(super) keys_left: usize,
    /// Whether only a meal can change the foods or end a plan. A key or a golden fruit could too.
    pub(super) is_steady: bool,
}

impl Position {
    /// What `view` shows, once the snake is out of the gate.
    pub(super) fn seen(view: &View, board: &Board, doors: Option<&Doors>) -> Option<Self> {
        let head = Spot::of(view.head()?);
        let foods: Vec<Spot> = view.foods().iter().map(|&cell| board.spot(cell)).collect();
        let mut targets = foods.clone();
        targets.extend(doors.into_iter().flat_map(|doors| doors.nearest_keys(view, board, head)));
        Some(Self {
            body: view.body().map(Spot::of).collect(),
            head,
            full_length: view.full_length(),
            foods,
            targets,
            keys_left: view.keys_left(),
            is_steady: view.keys_left() == 0 && !view.has_golden_fruit(),
        })
    }

    pub(super) fn gains(&self) -> Gains {
        Gains { full_length: self.full_length, foods: self.foods.len(), keys_left: self.keys_left }
    }

    /// Takes the foods off the targets, if that leaves any.
    pub(super) fn aim_at_keys(&mut self) {
        if self.targets.len() > self.foods.len() {
            self.targets.retain(|target| !self.foods.contains(target));
        }
    }

    /// The steps that laid the body, oldest first.
    pub(super) fn links(&self) -> impl Iterator<Item = (Spot, Spot)> {
        self.body.iter().copied().zip(self.body.iter().copied().skip(1))
    }

    /// Marks the spots whose way on is settled, which is all of the body but its head.
    pub(super) fn pinned(&self, board: &Board) -> Grid<bool> {
        let mut pinned = board.grid(false);
        for (spot, _) in self.links() {
            pinned[spot] = true;
        }
        pinned
    }

    /// The position once the head has walked `route`, without the food that may fall meanwhile.
    pub(super) fn after(&self, route: &[Spot]) -> Self {
        let mut after = self.clone();
        after.foods.retain(|food| !route.contains(food));
        after.full_length += self.foods.len() - after.foods.len();
        after.head = route.last().copied().unwrap_or(self.head);
        after.body.extend(route);
        after.body.drain(..after.body.len().saturating_sub(after.full_length));
        after
    }
}
