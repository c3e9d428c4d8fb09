//! The groups of closed cells that touch, by a side or by a corner.
//!
//! They tell at once whether the floor is in one piece: it falls apart exactly when closed cells
//! and snake together form a loop around some of it.

use super::board::{PlainBoard, SpotIndex};
use crate::rules::Flood;
use crate::solvers::budget::{Budget, Spent};

/// An island's number. The border's is 1.
pub(super) type Island = u32;

/// What open cells belong to.
pub(super) const NO_ISLAND: Island = 0;

#[derive(Debug)]
pub(super) struct Islands {
    labels: Vec<Island>,
    count: usize,
}

impl Islands {
    pub(super) async fn find(board: &PlainBoard, budget: &mut Budget<'_>) -> Result<Self, Spent> {
        let open = board.open();
        let mut flood: Flood<SpotIndex, Island> = Flood::new(open.len());
        let mut count: Island = 0;
        for seed in (0..open.len()).filter(|&seed| !open[seed]) {
            count += Island::from(flood.reach(seed, count + 1));
            while let Some((spot, island)) = flood.pop() {
                budget.spend(2).await?;
                for next in board.ring(spot) {
                    if open.get(next) == Some(&false) {
                        flood.reach(next, island);
                    }
                }
            }
        }
        let labels = (0..open.len()).map(|spot| flood.note(spot).unwrap_or(NO_ISLAND)).collect();
        Ok(Self { labels, count: count as usize })
    }

    #[inline]
    pub(super) fn at(&self, spot: SpotIndex) -> Island {
        self.labels[spot]
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    /// Whether the open cells are in one piece. By Euler's formula they are when cells, less links
    /// between neighbours, plus faces make 2. A face is an island or an open 2 x 2 square.
    pub(super) fn leave_floor_whole(&self, board: &PlainBoard) -> bool {
        let mut links = 0;
        let mut faces = self.count;
        for [_, row, below] in board.row_triples() {
            for col in 1..row.len() {
                let across = row[col] & row[col - 1];
                let down = row[col] & below[col];
                links += usize::from(across) + usize::from(down);
                faces += usize::from(across & down & below[col - 1]);
            }
        }
        board.open_count() + faces == links + 2
    }
}
