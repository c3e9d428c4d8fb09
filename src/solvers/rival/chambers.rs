//! The most steps that an endless snake could still make, left to itself.
//!
//! Cut cells divide its floor into chambers, and it cannot come back through one. So it visits one
//! chain of chambers, and in each it alternates between the colours of a chessboard.

use super::board::{Board, Node, Spot};
use super::position::{FOE, ME, Position};

/// The order in which the depth-first search came to a node.
type Order = u16;

const UNSEEN: Order = 0;
/// Higher than any real order, so that a covered node is never a way back.
const COVERED: Order = Order::MAX;

/// The floor that a head can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Room {
    /// No route is longer. With one-ways it is only an estimate.
    pub(super) steps: u32,
    /// The head's own is one of them.
    pub(super) lanes: usize,
}

/// The part of one chamber that lies below a node of the search.
#[derive(Clone, Copy)]
struct Part {
    /// The earliest node that it touches.
    earliest: Order,
    /// Its lanes of each colour.
    lanes: [u16; 2],
    /// For each colour, the most steps that lie beyond a cut cell of that colour.
    beyond: [u16; 2],
}

/// The nodes that are covered, in the form that [`Chambers`] starts from.
#[derive(Clone, Debug, Hash)]
pub(super) struct Covered(Vec<Order>);

impl Covered {
    /// A shut door counts as floor if every key is on the board.
    pub(super) fn of(board: &Board) -> Self {
        let has_keys = board.spots.iter().filter(|spot| spot.has_key).count() == board.keys_left;
        let is_floor = |spot: &Spot| spot.free_at <= 1 && (has_keys || !spot.is_shut);
        Self(board.spots.iter().map(|spot| if is_floor(spot) { UNSEEN } else { COVERED }).collect())
    }

    pub(super) fn contains(&self, node: Node) -> bool {
        self.0[usize::from(node)] == COVERED
    }

    pub(super) fn insert(&mut self, node: Node) {
        self.0[usize::from(node)] = COVERED;
    }
}

pub(super) struct Chambers {
    links: Vec<[Node; 4]>,
    colours: Vec<u8>,
    /// Whether every step changes colour. Portals and wrapping can break that.
    alternates: bool,
    orders: Vec<Order>,
    /// The nodes that the search has come to.
    found: Order,
}

impl Chambers {
    pub(super) fn new(board: &Board) -> Self {
        let changes_colour =
            |from: Node| board.exits(from, 1).all(|(_, to)| board.colour(to) != board.colour(from));
        let mut links: Vec<[Node; 4]> = board.spots.iter().map(|spot| spot.links).collect();
        // No step leads back to a head, but the search must see that its ways out are joined by it.
        for snake in &board.snakes {
            for (direction, to) in board.exits(snake.head, 1) {
                links[usize::from(to)][direction.opposite() as usize] = snake.head;
            }
        }
        Self {
            links,
            colours: (0..board.spots.len()).map(|node| board.colour(node as Node) as u8).collect(),
            alternates: board.nodes().all(changes_colour),
            orders: Vec::new(),
            found: 0,
        }
    }

    /// The room of a head on `head`, if `trail` is covered too.
    pub(super) fn room(&mut self, head: Node, covered: &Covered, trail: &[Node]) -> Room {
        self.orders.clone_from(&covered.0);
        for &node in trail {
            self.orders[usize::from(node)] = COVERED;
        }
        self.found = 0;
        let part = self.explore(head);
        let steps = part.beyond[usize::from(self.colours[usize::from(head)])];
        Room { steps: steps.into(), lanes: self.found.into() }
    }

    /// How many more steps the opponent has than the foe, once they are apart.
    pub(super) fn lead(&mut self, position: &Position, covered: &Covered) -> f32 {
        let steps =
            position.state.heads.map(|head| self.room(head, covered, &position.trail).steps);
        steps[ME] as f32 - steps[FOE] as f32
    }

    /// What the last call of [`Self::room`] did not reach counts as covered in this.
    pub(super) fn out_of_reach(&self) -> Covered {
        let flip =
            |&order: &Order| if order == UNSEEN || order == COVERED { COVERED } else { UNSEEN };
        Covered(self.orders.iter().map(flip).collect())
    }

    /// Hopcroft and Tarjan's search for cut cells.
    fn explore(&mut self, node: Node) -> Part {
        self.found += 1;
        let order = self.found;
        self.orders[usize::from(node)] = order;
        let colour = usize::from(self.colours[usize::from(node)]);
        let mut part = Part { earliest: order, lanes: [0; 2], beyond: [0; 2] };
        part.lanes[colour] = 1;
        for next in self.links[usize::from(node)] {
            let seen = self.orders[usize::from(next)];
            if seen != UNSEEN {
                part.earliest = part.earliest.min(seen);
                continue;
            }
            let below = self.explore(next);
            if below.earliest >= order {
                part.beyond[colour] = part.beyond[colour].max(self.steps_in(below, colour));
                continue;
            }
            part.earliest = part.earliest.min(below.earliest);
            for colour in 0..2 {
                part.lanes[colour] += below.lanes[colour];
                part.beyond[colour] = part.beyond[colour].max(below.beyond[colour]);
            }
        }
        part
    }

    /// The most steps in a whole chamber and beyond it, from a cut cell of the given colour.
    fn steps_in(&self, chamber: Part, colour: usize) -> u16 {
        let same = chamber.lanes[colour];
        let other = chamber.lanes[1 - colour];
        if !self.alternates {
            return same + other + chamber.beyond[0].max(chamber.beyond[1]);
        }
        let ending_on_same = 2 * same.min(other);
        let ending_on_other = (2 * (same + 1).min(other)).saturating_sub(1);
        (ending_on_same + chamber.beyond[colour]).max(ending_on_other + chamber.beyond[1 - colour])
    }
}
