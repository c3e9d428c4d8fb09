//! A snapshot of snake and food, in the board's terms.

use super::View;
use super::board::{Board, Grid, Spot};

#[derive(Clone)]
pub(super) struct Position {
    /// From tail to head.
    pub(super) body: Vec<Spot>,
    pub(super) head: Spot,
    /// The tail stays put until the body is this long.
    pub(super) full_length: usize,
    pub(super) foods: Vec<Spot>,
}

impl Position {
    /// What `view` shows, once the snake is out of the gate.
    pub(super) fn seen(view: &View, board: &Board) -> Option<Self> {
        Some(Self {
            body: view.body().map(|cell| board.spot(cell)).collect(),
            head: board.spot(view.head()?),
            full_length: view.full_length(),
            foods: view.foods().iter().map(|&cell| board.spot(cell)).collect(),
        })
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
