//! Moving without a tour: out of a tangle, or to food that no tour passes.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::board::{Board, Grid, Spot};
use super::doors::Doors;
use super::lattice::Lattice;
use super::position::Position;

/// The steps that the search for a way out of a pocket may try.
const WRIGGLE_EFFORT: usize = 10_000;

/// The floor as it will be while the tail moves off it.
struct Forecast<'a> {
    board: &'a Board,
    position: &'a Position,
    /// How far the tail must move before each spot is free.
    covered_for: Grid<u32>,
}

/// A spot, and how far the tail has moved when the head gets there.
type Arrival = (Spot, u32);

impl<'a> Forecast<'a> {
    fn new(board: &'a Board, position: &'a Position) -> Self {
        let mut covered_for = board.grid(0);
        for (behind_head, &spot) in position.body.iter().rev().enumerate() {
            // Even a neck that is also the tail cannot be turned back into.
            let least = if behind_head == 1 { 2 } else { 1 };
            covered_for[spot] = (position.full_length - behind_head).max(least) as u32;
        }
        Self { board, position, covered_for }
    }

    fn start(&self) -> Arrival {
        (self.position.head, 0)
    }

    fn is_body(&self, spot: Spot) -> bool {
        self.covered_for[spot] > 0
    }

    fn onward(&self, (spot, tail_moves): Arrival) -> impl Iterator<Item = Arrival> {
        self.board
            .neighbours(spot)
            .map(move |next| (next, tail_moves + u32::from(!self.position.foods.contains(&next))))
            .filter(|&(next, tail_moves)| self.covered_for[next] <= tail_moves)
    }

    /// The shortest route to a spot that `is_goal`.
    fn route(&self, is_goal: impl Fn(Spot) -> bool) -> Option<Vec<Spot>> {
        let head = self.position.head;
        let mut came_from = self.board.grid(None);
        came_from[head] = Some(head);
        let mut frontier: VecDeque<Arrival> = [self.start()].into();
        let goal = loop {
            let (spot, tail_moves) = frontier.pop_front()?;
            if spot != head && is_goal(spot) {
                break spot;
            }
            for arrival in self.onward((spot, tail_moves)) {
                if came_from[arrival.0].is_none() {
                    came_from[arrival.0] = Some(spot);
                    frontier.push_back(arrival);
                }
            }
        };
        let backwards = std::iter::successors(Some(goal), |&spot| came_from[spot]);
        let mut route: Vec<Spot> = backwards.take_while(|&spot| spot != head).collect();
        route.reverse();
        Some(route)
    }

    /// The spots that the head could reach if the tail stayed put.
    fn room(&self) -> usize {
        count_reachable(self.board, self.position.head, |spot| !self.is_body(spot))
    }

    /// Whether the head has room to spare, or a way on to its own trail, which it could follow for
    /// ever.
    fn is_safe(&self) -> bool {
        self.route(|spot| self.is_body(spot)).is_some()
            || self.room() > 2 * self.position.full_length
    }

    /// The first step of a walk that winds about a pocket until the tail opens it, or failing that
    /// of the longest walk found. It tries the tightest spots first, as those waste the least room.
    fn wriggle(&self) -> Option<Spot> {
        let mut walk: Vec<Spot> = Vec::new();
        let mut walked = self.board.grid(false);
        let mut pending = vec![(0, self.start())];
        let mut longest = (0, None);
        for _ in 0..WRIGGLE_EFFORT {
            let Some((depth, arrival)) = pending.pop() else { break };
            for abandoned in walk.drain(depth..) {
                walked[abandoned] = false;
            }
            walk.push(arrival.0);
            walked[arrival.0] = true;
            if depth > 0 && self.is_body(arrival.0) {
                return walk.get(1).copied();
            }
            longest = longest.max((depth, walk.get(1).copied()));
            let open = |from: Arrival| self.onward(from).filter(|&(next, _)| !walked[next]);
            let first_new = pending.len();
            pending.extend(open(arrival).map(|next| (depth + 1, next)));
            pending[first_new..].sort_by_key(|&(_, next)| Reverse(open(next).count()));
        }
        longest.1
    }
}

/// The spots that one step or more over open spots lead to.
fn count_reachable(board: &Board, from: Spot, is_open: impl Fn(Spot) -> bool) -> usize {
    let mut seen = board.grid(false);
    let mut pending = vec![from];
    let mut count = 0;
    while let Some(spot) = pending.pop() {
        for next in board.neighbours(spot).filter(|&next| is_open(next)) {
            if !std::mem::replace(&mut seen[next], true) {
                pending.push(next);
                count += 1;
            }
        }
    }
    count
}

/// The shortest route to any target, whatever comes after.
pub(super) fn direct_route(board: &Board, position: &Position) -> Option<Vec<Spot>> {
    Forecast::new(board, position).route(|spot| position.targets.contains(&spot))
}

/// Whether the snake can expect to live on after walking `route` to a target, and to have no
/// one-way between it and most of the floor.
pub(super) fn is_prudent(
    board: &Board,
    doors: Option<&Doors>,
    position: &Position,
    route: &[Spot],
) -> bool {
    let after = position.after(route);
    let takes_last_key = position.keys_left == 1 && !position.foods.contains(&after.head);
    let opened = doors.and_then(Doors::opened).filter(|_| takes_last_key);
    let board_after = opened.unwrap_or(board);
    let is_trap = || {
        2 * count_reachable(board_after, after.head, |_| true)
            < count_reachable(board, position.head, |_| true)
    };
    Forecast::new(board_after, &after).is_safe() && !(board.has_one_ways() && is_trap())
}

/// The safe step with the most room, and of equals one with the traffic, which leads back to a
/// tour. With no safe step it plays for time.
pub(super) fn escape(board: &Board, lattice: Lattice, position: &Position) -> Option<Spot> {
    let rate = |(next, _): Arrival| -> Option<(usize, bool, Spot)> {
        let after = position.after(&[next]);
        let forecast = Forecast::new(board, &after);
        let with_traffic = lattice.leads(board, position.head, next);
        forecast.is_safe().then(|| (forecast.room(), with_traffic, next))
    };
    let now = Forecast::new(board, position);
    let safest = now.onward(now.start()).filter_map(rate).max();
    safest.map(|(_, _, next)| next).or_else(|| now.wriggle())
}
