//! Shut doors that are worth opening, and the keys to fetch for them.

use super::View;
use super::board::{Board, Spot};

/// A search asks at each step whether it has found a target, so there must be few.
const KEYS_IN_SIGHT: usize = 8;

pub(super) struct Doors {
    /// Every key that had not been taken when the doors were last looked at.
    keys: Vec<Spot>,
    /// The board as it will be once they open. A huge one is not kept twice.
    opened: Option<Board>,
}

impl Doors {
    /// There are none if no door is shut, or if some key is out of reach.
    pub(super) fn worth_opening(view: &View, board: &Board) -> Option<Self> {
        let field = view.field();
        if view.keys_left() == 0 || field.tiles().doors.is_empty() {
            return None;
        }
        let cells = field.tiles().keys.iter().map(|&index| field.cell_at(index as usize));
        let keys: Vec<Spot> =
            cells.filter(|&cell| view.has_key_on(cell)).map(|cell| board.spot(cell)).collect();
        let are_in_reach = keys.iter().all(|key| board.floor().binary_search(key).is_ok());
        are_in_reach
            .then(|| Self { keys, opened: (!board.is_huge()).then(|| Board::new(view, true)) })
    }

    /// The few keys that are nearest to `head`.
    pub(super) fn nearest_keys(&self, view: &View, board: &Board, head: Spot) -> Vec<Spot> {
        let mut nearest: Vec<(u32, Spot)> = Vec::new();
        for &key in &self.keys {
            let entry = (board.distance(head, key), key);
            let rank = nearest.partition_point(|&other| other < entry);
            if rank < KEYS_IN_SIGHT && view.has_key_on(board.cell(key)) {
                nearest.insert(rank, entry);
                nearest.truncate(KEYS_IN_SIGHT);
            }
        }
        nearest.into_iter().map(|(_, key)| key).collect()
    }

    pub(super) fn opened(&self) -> Option<&Board> {
        self.opened.as_ref()
    }
}
