//! The groups of closed cells that touch, by a side or by a corner.
//!
//! They tell at once whether the floor is in one piece: it falls apart exactly when closed cells
//! and snake together form a loop around some of it.

use std::collections::VecDeque;

use super::board::{PuzzleBoard, SpotIndex};

/// An island's number. The border's is 1.
pub(super) type Island = u32;

/// What open cells belong to.
pub(super) const NO_ISLAND: Island = 0;

const CELLS_BETWEEN_POLLS: usize = 1 << 16;

#[derive(Debug)]
pub(super) struct Islands {
    labels: Vec<Island>,
    count: usize,
}

impl Islands {
    /// `None` if `give_up` said so on the way.
    pub(super) fn find(board: &PuzzleBoard, give_up: impl Fn() -> bool) -> Option<Self> {
        let open = board.open();
        let mut labels = vec![NO_ISLAND; open.len()];
        let mut frontier: VecDeque<SpotIndex> = VecDeque::new();
        let mut count: Island = 0;
        let mut labelled: usize = 0;
        for seed in 0..open.len() {
            if open[seed] || labels[seed] != NO_ISLAND {
                continue;
            }
            count += 1;
            labels[seed] = count;
            frontier.push_back(seed);
            while let Some(spot) = frontier.pop_front() {
                labelled += 1;
                if labelled.is_multiple_of(CELLS_BETWEEN_POLLS) && give_up() {
                    return None;
                }
                for next in board.ring(spot) {
                    if open.get(next) == Some(&false) && labels[next] == NO_ISLAND {
                        labels[next] = count;
                        frontier.push_back(next);
                    }
                }
            }
        }
        Some(Self { labels, count: count as usize })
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
    pub(super) fn leave_floor_whole(&self, board: &PuzzleBoard) -> bool {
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
