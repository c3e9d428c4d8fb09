//! An opponent's only window on a game.

use rustc_hash::FxHashMap;

use super::board::{Board, NEVER, NOWHERE, Node, Snake, Spot, Ticks};
use crate::rules::{
    Cell, Direction, Game, Hit, Lane, POINTS_PER_FOOD, POINTS_PER_GOLDEN_FRUIT, SnakeView, Terrain,
};

/// On a larger field, it sees only this many lanes round the heads.
const MAX_LANES: usize = 2400;

/// What a player sees. It gives no way to the seed, to food yet to fall, or to another seat's keys.
pub(super) struct View<'a> {
    game: &'a Game,
    me: SnakeView<'a>,
}

/// The lanes of a board that is being built, in the order of their nodes.
struct Lanes {
    in_order: Vec<Lane>,
    nodes: FxHashMap<usize, Node>,
    is_whole: bool,
}

impl Lanes {
    fn node_for(&mut self, lane: Lane) -> Node {
        if let Some(&node) = self.nodes.get(&lane.index) {
            return node;
        }
        if self.in_order.len() == MAX_LANES {
            self.is_whole = false;
            return NOWHERE;
        }
        self.in_order.push(lane);
        let node = self.in_order.len() as Node;
        self.nodes.insert(lane.index, node);
        node
    }
}

impl<'a> View<'a> {
    /// Nothing, unless a snake is in play in that seat.
    pub(super) fn of(game: &'a Game, seat: usize) -> Option<Self> {
        let me = game.snakes().nth(seat).filter(|&snake| is_in_play(snake))?;
        Some(Self { game, me })
    }

    pub(super) fn board(&self) -> Board {
        let mut snakes: Vec<SnakeView> = std::iter::once(self.me).chain(self.foes()).collect();
        let board = self.board_of(&snakes);
        let gaps = gaps(&board);
        let mut order: Vec<usize> = (0..snakes.len()).filter(|&it| gaps[it] < NEVER).collect();
        order.sort_by_key(|&number| gaps[number]);
        if order.iter().copied().eq(0..snakes.len()) {
            return board;
        }
        snakes = order.into_iter().map(|number| snakes[number]).collect();
        self.board_of(&snakes)
    }

    fn foes(&self) -> impl Iterator<Item = SnakeView<'a>> {
        self.game.snakes().filter(|&snake| snake.seat() != self.me.seat() && is_in_play(snake))
    }

    /// The lanes that `snakes` can reach, nearest to their heads first.
    fn board_of(&self, snakes: &[SnakeView]) -> Board {
        let mut lanes = Lanes { in_order: vec![], nodes: FxHashMap::default(), is_whole: true };
        let mut seen_snakes = Vec::new();
        for &snake in snakes {
            let head = snake.head_lane().map_or(NOWHERE, |lane| lanes.node_for(lane));
            seen_snakes.push(self.describe(snake, head));
        }
        let mut spots = vec![Spot { free_at: NEVER, ..Spot::default() }];
        while let Some(&lane) = lanes.in_order.get(spots.len() - 1) {
            let head_of = snakes.get(spots.len() - 1);
            let mut spot = self.spot(lane, snakes);
            spot.links = Direction::ALL.map(|direction| {
                let is_barred = head_of.is_some_and(|&snake| is_barred(snake, direction));
                let to = self.step(lane, direction).filter(|_| !is_barred);
                to.map_or(NOWHERE, |to| lanes.node_for(to))
            });
            spots.push(spot);
        }
        let mut board = Board {
            spots,
            snakes: seen_snakes,
            foe_count: self.foes().count(),
            is_whole: lanes.is_whole,
            keys_left: self.game.keys_left(),
        };
        self.lay_food(&mut board, &lanes);
        board
    }

    fn describe(&self, snake: SnakeView, head: Node) -> Snake {
        let has_food = self.game.ruleset().has_food();
        let stay = match snake.full_length() {
            _ if !has_food => NEVER,
            // Its tail would be gone in time, but no snake may turn back into its neck.
            2 => 3,
            length => length as Ticks,
        };
        let goal = self.game.level().goal.filter(|_| has_food && self.game.is_match());
        let points_to_go = goal.map(|goal| (goal as u64).saturating_sub(snake.score()) as u32);
        Snake { head, heading: snake.heading(), stay, points_to_go }
    }

    /// The lane that a step leads to, unless that is blocked for good.
    fn step(&self, from: Lane, direction: Direction) -> Option<Lane> {
        let to = self.game.topology().step(from, direction).ok()?;
        let is_blocked = if self.game.ruleset().has_food() {
            self.game.has_boulder_on(to.cell)
        } else {
            let is_exit = self.game.field().terrain_of(to) == Terrain::Exit;
            self.game.is_covered(to.index) || (is_exit && !self.game.is_exit_open())
        };
        (!is_blocked).then_some(to)
    }

    fn spot(&self, lane: Lane, snakes: &[SnakeView]) -> Spot {
        let terrain = self.game.terrain(lane.cell).unwrap_or(Terrain::Wall);
        let lies_here = |snake: &SnakeView| snake.segment_in(lane).is_some();
        let free_at = match self.game.snakes().find(lies_here) {
            Some(snake) if self.game.ruleset().has_food() => {
                // Where nothing kills, another snake may be stuck, and its tail with it.
                let may_wait =
                    self.game.ruleset().body_hit == Hit::Stops && snake.seat() != self.me.seat();
                leaves_at(snake, lane).map_or(NEVER, |tick| tick + Ticks::from(may_wait))
            }
            None if terrain.bears_snake() => 0,
            _ => NEVER,
        };
        Spot {
            cell: lane.cell,
            free_at,
            owner: snakes.iter().position(lies_here).map(|number| number as u8),
            has_key: terrain == Terrain::Key,
            is_shut: terrain == Terrain::Door,
            ..Spot::default()
        }
    }

    /// Food that is out of sight is put on the lane in sight that is nearest to it.
    fn lay_food(&self, board: &mut Board, lanes: &Lanes) {
        let golden = self.game.golden_fruit().map(|fruit| fruit.cell);
        let in_sight = (!board.is_whole).then(|| board.arrivals_of(board.me()));
        for &cell in self.game.foods() {
            let mut node = lanes.nodes.get(&self.game.field().index(cell)).copied();
            if let Some(in_sight) = &in_sight
                && node.is_none_or(|node| in_sight.at(node) == NEVER)
            {
                let bare = in_sight.nodes.iter().filter(|&&it| board.spot(it).free_at == 0);
                node = bare.copied().min_by_key(|&it| distance(board.spot(it).cell, cell));
            }
            let points =
                if golden == Some(cell) { POINTS_PER_GOLDEN_FRUIT } else { POINTS_PER_FOOD };
            if let Some(node) = node {
                board.spots[usize::from(node)].food = points;
            }
        }
    }
}

/// Rows plus columns.
fn distance(from: Cell, to: Cell) -> usize {
    from.row.abs_diff(to.row) + from.col.abs_diff(to.col)
}

fn is_in_play(snake: SnakeView) -> bool {
    snake.outcome().is_none() && snake.head_lane().is_some()
}

/// Whether the next step may not go this way, even if the lane there will be free.
fn is_barred(snake: SnakeView, direction: Direction) -> bool {
    let is_into_tail = snake.reverses(direction) && snake.length() <= 2;
    is_into_tail || snake.only_way_in().is_some_and(|inward| inward != direction)
}

/// The tick on which the tail will leave `lane`, if the snake does not eat.
fn leaves_at(snake: SnakeView, lane: Lane) -> Option<Ticks> {
    let tail = snake.segment_in(snake.tail_lane()?)?;
    let still_to_unroll = snake.full_length().saturating_sub(snake.length()) as Ticks;
    Some(snake.segment_in(lane)?.serial.abs_diff(tail.serial) + 1 + still_to_unroll)
}

/// For each snake, the steps that it and the first need between them to meet, or [`NEVER`].
fn gaps(board: &Board) -> Vec<Ticks> {
    let mine = board.arrivals_of(board.me());
    // Where tails move, no wall of bodies lasts.
    let apart = if board.is_endless() || !board.is_whole { NEVER } else { NEVER - 1 };
    let gap = |snake: &Snake| {
        let theirs = board.arrivals_of(snake);
        theirs.nodes.iter().map(|&node| mine.at(node) + theirs.at(node)).fold(apart, Ticks::min)
    };
    std::iter::once(0).chain(board.snakes[1..].iter().map(gap)).collect()
}
