//! Makes a field solvable by playing it. The snake may stop short, or leave floor behind, and every
//! cell that it never covers becomes an obstacle.
//!
//! A beam search looks for a route that needs few obstacles. Candidates compete with those that have
//! as much floor left, and one that leaves it open is taken to need fewer obstacles later.

use super::cell_set::CellSet;
use super::jumps::Jumps;
use super::{TileKind, TileSet, barriers, crossings};
use crate::rules::{Cell, Direction, Game, Level, SplitMix64, Terrain, Turn};
use crate::solvers::puzzle::solve::is_won_by;

/// The candidates kept for each number of free cells.
const BEAM_WIDTH: usize = 2;
/// What a cell that needs no obstacle is worth, where a link between free cells is worth 1.
const CELL_MERIT: usize = 2;
/// Chance adds less than this to a candidate's merit.
const NOISE: usize = 3;
/// What it is worth to have been stopped by a cell that stays free, since the level needs a few.
const BARRIER_MERIT: usize = 3;

/// A cell of a route, and the direction in which it is entered.
#[derive(Clone, Copy, Debug)]
pub(super) struct RouteStep {
    pub(super) cell: Cell,
    pub(super) direction: Direction,
}

/// What a route has done with tiles.
#[derive(Clone, Copy, Debug, Default)]
struct TileUse {
    /// The merit of its jumps.
    jumps: usize,
    /// Its stops before a cell that stays free, where a one-way or a door will go.
    barriers: usize,
}

/// A route so far.
#[derive(Clone, Debug)]
struct Candidate {
    /// The floor that the next move leads into.
    free: CellSet,
    head: Cell,
    /// The direction of the next move.
    heading: Direction,
    /// The moves made, each with the count of cells that it covered.
    moves: Vec<Turn>,
    covered: usize,
    tile_use: TileUse,
    merit: usize,
}

struct Carver<'a> {
    jumps: Jumps<'a>,
    floor: usize,
    most_barriers: usize,
    dice: &'a mut SplitMix64,
    /// The best candidates for each number of free cells, best first.
    ranks: Vec<Vec<Candidate>>,
}

/// Adds obstacles and `tiles` to a level with a gate until it has a solution, which it then holds.
pub(super) fn carve(mut level: Level, tiles: TileSet, dice: &mut SplitMix64) -> Option<Level> {
    crossings::lay(&mut level, tiles, dice);
    let mut route = steps_of(&level, &find_moves(&level, tiles, dice)?)?;
    if tiles.contains(TileKind::Exit) {
        barriers::add_exit(&mut level.field, &mut route);
    }
    let mut missed = CellSet::floor_of(&level.field);
    route.iter().for_each(|step| missed.remove(step.cell));
    for cell in level.field.cells().filter(|&cell| missed.contains(cell)) {
        level.field.set(cell, Terrain::Obstacle);
    }
    let mut turns: Vec<Turn> = route.iter().map(|step| Turn::slide(step.direction)).collect();
    turns.dedup();
    if tiles != TileSet::NONE {
        crossings::keep_used(&mut level, &route);
        barriers::add_doors_and_one_ways(&mut level, &route, tiles);
        // A bridge that has become floor may no longer stop the snake where it did.
        Game::new(level.clone()).is_ok_and(|game| is_won_by(game, &turns)).then_some(())?;
    }
    level.solution = Some(turns);
    Some(level)
}

fn find_moves(level: &Level, tiles: TileSet, dice: &mut SplitMix64) -> Option<Vec<Turn>> {
    let head = level.entry().gate()?;
    let heading = level.inward()?;
    let free = CellSet::floor_of(&level.field);
    let floor = free.size();
    let mut beam = Carver {
        jumps: Jumps::of(level),
        floor,
        most_barriers: barriers::allowance(tiles, floor),
        dice,
        ranks: vec![Vec::new(); floor],
    };
    let tile_use = TileUse::default();
    beam.extend(&Candidate {
        free,
        head,
        heading,
        moves: Vec::new(),
        covered: 0,
        tile_use,
        merit: 0,
    });
    while beam.ranks.len() > 1 {
        beam.ranks.pop()?.iter().for_each(|candidate| beam.extend(candidate));
    }
    Some(beam.ranks.pop()?.into_iter().next()?.moves)
}

/// Each step of `moves`, whose counts leave out the bridges.
fn steps_of(level: &Level, moves: &[Turn]) -> Option<Vec<RouteStep>> {
    let mut route: Vec<RouteStep> = Vec::new();
    let mut cell = level.entry().gate()?;
    for &Turn { direction, mut count, .. } in moves {
        while count > 0 {
            cell = level.topology().leads_to(cell, direction)?;
            count -= u32::from(level.field.is_floor(cell));
            route.push(RouteStep { cell, direction });
        }
    }
    Some(route)
}

impl Carver<'_> {
    fn free_beside(&self, free: &CellSet, cell: Cell, direction: Direction) -> Option<Cell> {
        self.jumps.landing(cell, direction).filter(|&next| free.contains(next))
    }

    /// Tries the next move of `candidate` at every length, and both ways to turn after it.
    fn extend(&mut self, candidate: &Candidate) {
        let mut free = candidate.free.clone();
        let mut head = candidate.head;
        let mut tile_use = candidate.tile_use;
        let mut turn = Turn::new(candidate.heading, 0);
        let mut ahead = self.free_beside(&free, head, turn.direction);
        while let Some(cell) = ahead {
            tile_use.jumps += self.jumps.merit_of_step(head, turn.direction);
            head = cell;
            turn.count += 1;
            free.remove(head);
            ahead = self.free_beside(&free, head, turn.direction);
            let headings = [turn.direction.turned(1), turn.direction.turned(3)];
            if let Some(barrier) = ahead.filter(|_| self.may_bar(candidate, head)) {
                let tile_use = TileUse { barriers: tile_use.barriers + 1, ..tile_use };
                for heading in headings {
                    let rest = self.rest_towards(&free, head, heading);
                    if let Some(rest) = rest.filter(|rest| rest.contains(barrier)) {
                        self.offer(candidate, turn, tile_use, rest, head, heading);
                    }
                }
            }
            // The cell ahead is lost either way: to an obstacle that ends the move, or to the snake.
            ahead.into_iter().for_each(|cell| free.remove(cell));
            for heading in headings {
                let rest = match self.rest_towards(&free, head, heading) {
                    Some(rest) => rest,
                    None if ahead.is_none() => CellSet::default(),
                    None => continue,
                };
                self.offer(candidate, turn, tile_use, rest, head, heading);
            }
        }
    }

    /// The floor that a move from `head` leads into.
    fn rest_towards(&self, free: &CellSet, head: Cell, heading: Direction) -> Option<CellSet> {
        Some(self.jumps.reachable_from(free, self.free_beside(free, head, heading)?))
    }

    /// Whether a barrier may stop the next move of `candidate` at `head`. They fall due at even
    /// intervals, or the search would spend them all at the start.
    fn may_bar(&self, candidate: &Candidate, head: Cell) -> bool {
        let made = candidate.tile_use.barriers;
        made < self.most_barriers
            && made * self.floor <= candidate.covered * (self.most_barriers + 1)
            && self.jumps.merit_of_step(head, candidate.heading) == 0
    }

    fn offer(
        &mut self,
        before: &Candidate,
        turn: Turn,
        tile_use: TileUse,
        free: CellSet,
        head: Cell,
        heading: Direction,
    ) {
        let covered = before.covered + turn.count as usize;
        let size = free.size();
        let noise = if size == 0 { 0 } else { self.dice.below(NOISE) };
        let of_tiles =
            tile_use.jumps + tile_use.barriers * BARRIER_MERIT + self.jumps.merit_left(&free, head);
        let merit =
            (covered + size - free.dead_ends()) * CELL_MERIT + free.links() + of_tiles + noise;
        let rivals = &mut self.ranks[size];
        let rank = rivals.partition_point(|rival| rival.merit >= merit);
        if rank < BEAM_WIDTH {
            let moves = [&before.moves[..], &[turn]].concat();
            rivals.truncate(BEAM_WIDTH - 1);
            rivals.insert(rank, Candidate { free, head, heading, moves, covered, tile_use, merit });
        }
    }
}
