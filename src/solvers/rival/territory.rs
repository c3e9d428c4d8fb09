//! Judges a duel of two on a plain grid, from the [`Measures`] of each snake's territory.

use rustc_hash::FxHashMap;

use super::bits::{Bits, Place};
use super::board::MatchBoard;
use super::chambers::Chambers;
use super::lookahead::{FOE, Lookahead, ME};
use super::measures::Measures;
use super::network::{FITTED, Inputs, lead_scale};
use super::search::{Judge, Judgement};
use crate::rules::{Cell, Direction};
use crate::solvers::budget::Budget;
use crate::solvers::graph::{Node, PerNode};

/// Once apart, what each step that a snake's chambers allow is worth.
const STEP: f32 = 5.25;
/// With so many forks for each cell of the other's, a guess at the steps will do.
const CLEAR_LEAD: f32 = 1.2;
const STEPS_PER_CELL: f32 = 0.8;

/// What the shape of a territory adds to that, since the chambers give only a bound.
fn worth_once_apart(it: Measures) -> f32 {
    2.7 * it.cells + 1.3 * it.forks + 0.6 * it.crossings - 3.4 * it.dead_ends - 0.5 * it.broad
        + 2.3 * it.exits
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

/// What the network would be told of a board, if its snakes can meet. The board must be plain.
#[cfg(any(test, feature = "tools"))]
pub(super) fn inputs_of(board: &MatchBoard) -> Option<Inputs> {
    let territory = Territory::<30, 64>::new(board).filter(|_| board.snakes.len() == 2)?;
    Some(Inputs::of(territory.measure(&Lookahead::new(board))))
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
    dark: Bits<WORDS, STRIDE>,
    chambers: Chambers,
    floor: PerNode<bool>,
}

impl<const WORDS: usize, const STRIDE: u32> Territory<WORDS, STRIDE> {
    fn boxed(board: &MatchBoard) -> Option<Box<dyn Judge>> {
        Some(Box::new(Self::new(board)?))
    }

    fn new(board: &MatchBoard) -> Option<Self> {
        let cells = || board.graph.nodes().map(|node| board.graph.cell(node));
        let top = cells().map(|cell| cell.row).min()?;
        let left = cells().map(|cell| cell.col).min()?;
        let mut places = vec![0; board.graph.len()];
        let mut free = Bits::<WORDS, STRIDE>::EMPTY;
        let mut dark = free;
        for (node, cell) in board.graph.nodes().zip(cells()) {
            let place =
                Bits::<WORDS, STRIDE>::place_of(Cell::new(cell.row - top, cell.col - left))?;
            places[node] = place;
            for side in [ME, FOE].into_iter().filter(|_| board.is_free(node, 1)) {
                free.insert(side, place);
                if (cell.row + cell.col).is_multiple_of(2) {
                    dark.insert(side, place);
                }
            }
        }
        let chambers = Chambers::new(board);
        Some(Self { places, free, dark, chambers, floor: board.bare_floor() })
    }

    fn measure(&self, lookahead: &Lookahead) -> [Measures; 2] {
        let mut free = self.free;
        for &node in &lookahead.trail {
            free.remove_from_both(self.places[node]);
        }
        let mut heads = Bits::EMPTY;
        for side in [ME, FOE] {
            heads.insert(side, self.places[lookahead.state.heads[side]]);
        }
        Measures::of(heads, free, self.dark)
    }
}

impl<const WORDS: usize, const STRIDE: u32> Judge for Territory<WORDS, STRIDE> {
    fn judge(&mut self, lookahead: &Lookahead, budget: &mut Budget) -> Judgement {
        let [mine, theirs] = self.measure(lookahead);
        budget.count(6 * WORDS);
        if mine.is_in_touch() || theirs.is_in_touch() {
            let inputs = Inputs::of([mine, theirs]);
            return Judgement {
                log_odds: FITTED.log_odds(&FITTED.units(&inputs)),
                is_settled: false,
            };
        }
        let floor = mine.cells + theirs.cells;
        let dwarfs = |one: Measures, other: Measures| one.forks > CLEAR_LEAD * other.cells;
        let steps = if dwarfs(mine, theirs) || dwarfs(theirs, mine) {
            STEPS_PER_CELL * (mine.cells - theirs.cells)
        } else {
            budget.count(floor as usize);
            self.chambers.lead(lookahead, &self.floor)
        };
        let lead = worth_once_apart(mine) - worth_once_apart(theirs) + STEP * steps;
        Judgement { log_odds: lead * lead_scale(floor), is_settled: true }
    }
}
