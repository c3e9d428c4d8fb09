//! Judges a duel of two on a plain grid, with bitboards and fitted weights.
//!
//! The weights are a logistic regression on 339,000 positions from 9,000 games of self-play with
//! some random steps. Each position's target was the game's result, blended with the values of the
//! searches that followed it.

use rustc_hash::FxHashMap;

use super::bits::{Bits, Place};
use super::board::MatchBoard;
use super::chambers::Chambers;
use super::lookahead::{FOE, Lookahead, ME};
use super::search::{Judge, Judgement, Value};
use crate::rules::{Cell, Direction};
use crate::solvers::budget::Budget;
use crate::solvers::graph::{Node, PerNode};

/// The measures of a territory, which is the cells that a snake reaches before the other, or
/// what each of those measures is worth.
#[derive(Clone, Copy)]
struct Measures {
    cells: f32,
    /// The cells with three neighbours in it or more, and those with all four.
    forks: f32,
    crossings: f32,
    /// The cells with only one, unless they touch the other's territory.
    dead_ends: f32,
    /// The cells that lie in a 2 x 2 block of it.
    broad: f32,
    /// The cells beside the head.
    exits: f32,
}

const WHILE_IN_TOUCH: Measures = Measures {
    cells: 1.56,
    forks: 6.56,
    crossings: 3.48,
    dead_ends: -8.16,
    broad: -3.52,
    exits: -9.56,
};
const ONCE_APART: Measures = Measures {
    cells: 1.92,
    forks: 0.93,
    crossings: 0.44,
    dead_ends: -2.45,
    broad: -0.37,
    exits: 1.63,
};
/// Once apart, each step that a snake's chambers allow.
const STEP: f32 = 3.75;
/// A lead means less the more floor is left: it is divided by the root of that plus this.
const FLOOR_OFFSET: f32 = 20.0;
/// It is also divided by the length of the front plus this, since a long front can still move far.
const FRONT_OFFSET: f32 = 2.0;
/// What a cell that both reach at once adds to the front.
const TIE: f32 = 0.3;
/// From the logarithm of the odds to a [`Value`].
const SCALE: f32 = 1000.0;

impl Measures {
    fn worth(self, weights: Self) -> f32 {
        self.cells * weights.cells
            + self.forks * weights.forks
            + self.crossings * weights.crossings
            + self.dead_ends * weights.dead_ends
            + self.broad * weights.broad
            + self.exits * weights.exits
    }
}

/// The judge with the fewest bits that hold the board, if the board suits any.
pub(super) fn judge_for(board: &MatchBoard) -> Option<Box<dyn Judge>> {
    if !board.is_endless() || board.foe_count != 1 || !board.is_whole || !is_plain(board) {
        return None;
    }
    Territory::<4, 16>::boxed(board)
        .or_else(|| Territory::<6, 21>::boxed(board))
        .or_else(|| Territory::<8, 21>::boxed(board))
        .or_else(|| Territory::<12, 32>::boxed(board))
        .or_else(|| Territory::<16, 32>::boxed(board))
        .or_else(|| Territory::<30, 64>::boxed(board))
}

/// Whether steps lead to just the free cells alongside. Tiles that are out of play do not matter.
fn is_plain(board: &MatchBoard) -> bool {
    let free = || board.graph.nodes().filter(|&node| board.contents[node].free_at == 0);
    let nodes: FxHashMap<Cell, Node> = free().map(|node| (board.graph.cell(node), node)).collect();
    let is_plain_step = |from: Node, direction: Direction| {
        let Cell { row, col } = board.graph.cell(from);
        let (down, right) = direction.delta();
        let beside = Cell::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        board.graph.step(from, direction) == nodes.get(&beside).copied()
    };
    board.graph.nodes().all(|node| {
        board.locks.lets_in(board.graph.terrain(node))
            && Direction::ALL.into_iter().all(|way| is_plain_step(node, way))
    })
}

struct Territory<const WORDS: usize, const STRIDE: u32> {
    /// Each node's bit.
    places: PerNode<Place>,
    free: Bits<WORDS, STRIDE>,
    chambers: Chambers,
    floor: PerNode<bool>,
}

impl<const WORDS: usize, const STRIDE: u32> Territory<WORDS, STRIDE> {
    fn boxed(board: &MatchBoard) -> Option<Box<dyn Judge>> {
        let cells = || board.graph.nodes().map(|node| board.graph.cell(node));
        let top = cells().map(|cell| cell.row).min()?;
        let left = cells().map(|cell| cell.col).min()?;
        let mut places = vec![0; board.graph.len()];
        let mut free = Bits::<WORDS, STRIDE>::EMPTY;
        for (node, cell) in board.graph.nodes().zip(cells()) {
            let place =
                Bits::<WORDS, STRIDE>::place_of(Cell::new(cell.row - top, cell.col - left))?;
            places[node] = place;
            if board.is_free(node, 1) {
                free.insert(ME, place);
                free.insert(FOE, place);
            }
        }
        let chambers = Chambers::new(board);
        Some(Box::new(Self { places, free, chambers, floor: board.bare_floor() }))
    }

    /// `front` is the cells of each territory that touch the other.
    fn measure(
        heads: Bits<WORDS, STRIDE>,
        own: Bits<WORDS, STRIDE>,
        front: Bits<WORDS, STRIDE>,
    ) -> [Measures; 2] {
        let ground = own | heads;
        let either_side = ground.left() | ground.right();
        let both_sides = ground.left() & ground.right();
        let either_end = ground.up() | ground.down();
        let both_ends = ground.up() & ground.down();
        let has_two = both_sides | both_ends | (either_side & either_end);
        let has_three = (both_sides & either_end) | (both_ends & either_side);

        let pairs = own & own.right();
        let block_corners = pairs & pairs.down();
        let block_bases = block_corners | block_corners.left();

        let cells = own.counts();
        let forks = (own & has_three).counts();
        let crossings = (own & both_sides & both_ends).counts();
        let dead_ends = (own - has_two - front).counts();
        let broad = (block_bases | block_bases.up()).counts();
        let exits = (own & heads.neighbours()).counts();
        let of = |side: usize| Measures {
            cells: cells[side] as f32,
            forks: forks[side] as f32,
            crossings: crossings[side] as f32,
            dead_ends: dead_ends[side] as f32,
            broad: broad[side] as f32,
            exits: exits[side] as f32,
        };
        [of(ME), of(FOE)]
    }
}

impl<const WORDS: usize, const STRIDE: u32> Judge for Territory<WORDS, STRIDE> {
    fn judge(&mut self, lookahead: &Lookahead, budget: &mut Budget) -> Judgement {
        let mut free = self.free;
        for &node in &lookahead.trail {
            free.remove_from_both(self.places[node]);
        }
        let mut heads = Bits::EMPTY;
        for side in [ME, FOE] {
            heads.insert(side, self.places[lookahead.state.heads[side]]);
        }
        let reached = heads.race(free);
        let own = reached - reached.swapped();
        let front = own & reached.swapped().neighbours();
        let [mine, theirs] = Self::measure(heads, own, front);
        let ties = (reached - own).counts()[ME] as f32;
        let front_length = front.counts().iter().sum::<u32>() as f32 + TIE * ties;
        let floor = mine.cells + theirs.cells;
        budget.count(4 * WORDS);

        let is_settled = front_length == 0.0;
        let lead = if is_settled {
            budget.count(floor as usize);
            let steps = self.chambers.lead(lookahead, &self.floor);
            mine.worth(ONCE_APART) - theirs.worth(ONCE_APART) + STEP * steps
        } else {
            (mine.worth(WHILE_IN_TOUCH) - theirs.worth(WHILE_IN_TOUCH))
                / (front_length + FRONT_OFFSET)
        };
        Judgement { value: (SCALE * lead / (floor + FLOOR_OFFSET).sqrt()) as Value, is_settled }
    }
}
