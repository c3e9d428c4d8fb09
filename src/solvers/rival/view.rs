//! An opponent's only window on a game.

use super::board::{Contents, MatchBoard, NEVER, SeenSnake, Ticks};
use crate::rules::{
    Cell, Direction, Game, Hit, Lane, POINTS_PER_FOOD, POINTS_PER_GOLDEN_FRUIT, SnakeView, Terrain,
};
use crate::solvers::graph::{Graph, Node};

/// On a larger field, it sees only this many lanes round the heads.
const MAX_LANES: usize = 2400;

/// What a player sees. It gives no way to the seed, to food yet to fall, or to another seat's keys.
pub(super) struct SeatView<'a> {
    game: &'a Game,
    me: SnakeView<'a>,
}

impl<'a> SeatView<'a> {
    /// Nothing, unless a snake is in play in that seat.
    pub(super) fn of(game: &'a Game, seat: usize) -> Option<Self> {
        let me = game.snakes().nth(seat).filter(|&snake| is_in_play(snake))?;
        Some(Self { game, me })
    }

    pub(super) fn board(&self) -> MatchBoard {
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
    fn board_of(&self, snakes: &[SnakeView]) -> MatchBoard {
        let heads = || snakes.iter().filter_map(|snake| snake.head_lane());
        let may_step = |from: Lane, direction: Direction, to: Lane| {
            let head_of = heads().position(|head| head == from).map(|number| snakes[number]);
            !head_of.is_some_and(|snake| is_barred(snake, direction)) && !self.is_lost(to)
        };
        let (graph, is_whole) = Graph::around(self.game.topology(), heads(), MAX_LANES, may_step);
        let describe = |(&snake, head): (&SnakeView, Node)| self.describe(snake, head);
        let mut board = MatchBoard {
            contents: graph.nodes().map(|node| self.contents(graph.lane(node), snakes)).collect(),
            snakes: snakes.iter().zip(graph.nodes()).map(describe).collect(),
            graph,
            foe_count: self.foes().count(),
            is_whole,
            locks: self.game.locks(),
            tick: self.game.duration(),
        };
        self.lay_food(&mut board);
        board
    }

    fn describe(&self, snake: SnakeView, head: Node) -> SeenSnake {
        let has_food = self.game.ruleset().has_food();
        let stay = match snake.full_length() {
            _ if !has_food => NEVER,
            // Its tail would be gone in time, but no snake may turn back into its neck.
            2 => 3,
            length => length as Ticks,
        };
        let goal = self.game.level().goal_in_force();
        let points_to_go = goal.map(|goal| (goal as u64).saturating_sub(snake.score()) as u32);
        SeenSnake { head, heading: snake.heading(), stay, points_to_go }
    }

    /// Whether a lane is blocked for good. A door is not, since any snake may take the keys.
    fn is_lost(&self, lane: Lane) -> bool {
        let game = self.game;
        if game.ruleset().has_food() {
            return game.has_boulder_on(lane.cell);
        }
        game.is_covered(lane.index)
            || !game.locks().with_doors_open().lets_in(game.field().terrain_of(lane))
    }

    fn contents(&self, lane: Lane, snakes: &[SnakeView]) -> Contents {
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
        Contents {
            free_at,
            owner: snakes.iter().position(lies_here).map(|number| number as u8),
            has_key: terrain == Terrain::Key,
            food: 0,
        }
    }

    /// Food that is out of sight is put on the lane in sight that is nearest to it.
    fn lay_food(&self, board: &mut MatchBoard) {
        let golden = self.game.golden_fruit().map(|fruit| fruit.cell);
        let in_sight = (!board.is_whole).then(|| board.arrivals_of(board.me()));
        for &cell in self.game.foods() {
            let mut node = board.graph.node_of(self.game.field().lane(cell, Direction::Right));
            if let Some(in_sight) = &in_sight
                && node.is_none_or(|node| in_sight.at(node) == NEVER)
            {
                let bare = in_sight.nodes().iter().filter(|&&it| board.contents[it].free_at == 0);
                node = bare.copied().min_by_key(|&it| distance(board.graph.cell(it), cell));
            }
            let points =
                if golden == Some(cell) { POINTS_PER_GOLDEN_FRUIT } else { POINTS_PER_FOOD };
            if let Some(node) = node {
                board.contents[node].food = points;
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
fn gaps(board: &MatchBoard) -> Vec<Ticks> {
    let mine = board.arrivals_of(board.me());
    // Where tails move, no wall of bodies lasts.
    let apart = if board.is_endless() || !board.is_whole { NEVER } else { NEVER - 1 };
    let gap = |snake: &SeenSnake| {
        let theirs = board.arrivals_of(snake);
        theirs.nodes().iter().map(|&node| mine.at(node) + theirs.at(node)).fold(apart, Ticks::min)
    };
    std::iter::once(0).chain(board.snakes[1..].iter().map(gap)).collect()
}
