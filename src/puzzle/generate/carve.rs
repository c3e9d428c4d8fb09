//! Makes a field solvable by playing it. The snake may stop short, or leave floor behind, and every
//! cell that it never covers becomes a boulder.
//!
//! A beam search looks for a route that needs few boulders. Candidates compete with those that have
//! as much floor left, and one that leaves it open is taken to need fewer boulders later.

use super::cell_set::CellSet;
use crate::rules::{Cell, Direction, Level, SplitMix64, Terrain, Topology, Turn};

/// The candidates kept for each number of free cells.
const BEAM_WIDTH: usize = 2;
/// What a cell that needs no boulder is worth, where a link between free cells is worth 1.
const CELL_MERIT: usize = 2;
/// Chance adds less than this to a candidate's merit.
const NOISE: usize = 3;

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
    merit: usize,
}

struct Beam<'a> {
    topology: Topology<'a>,
    dice: &'a mut SplitMix64,
    /// The best candidates for each number of free cells, best first.
    ranks: Vec<Vec<Candidate>>,
}

/// Adds boulders to a level with a gate until it has a solution, which it then holds.
pub(super) fn carve(mut level: Level, dice: &mut SplitMix64) -> Option<Level> {
    let gate = level.entry.gate()?;
    let heading = level.inward()?;
    let floor = CellSet::floor_of(&level.field);
    let ranks = vec![Vec::new(); floor.size()];
    let mut beam = Beam { topology: level.topology(), dice, ranks };
    beam.extend(&Candidate {
        free: floor,
        head: gate,
        heading,
        moves: Vec::new(),
        covered: 0,
        merit: 0,
    });
    while beam.ranks.len() > 1 {
        beam.ranks.pop()?.iter().for_each(|candidate| beam.extend(candidate));
    }
    let moves = beam.ranks.pop()?.into_iter().next()?.moves;

    let mut missed = CellSet::floor_of(&level.field);
    let mut head = gate;
    for turn in &moves {
        for _ in 0..turn.count {
            head = level.topology().leads_to(head, turn.direction)?;
            missed.remove(head);
        }
    }
    for cell in level.field.cells().filter(|&cell| missed.contains(cell)) {
        level.field.set(cell, Terrain::Obstacle);
    }
    level.solution = Some(moves.iter().map(|turn| Turn::slide(turn.direction)).collect());
    Some(level)
}

impl Beam<'_> {
    fn free_beside(&self, free: &CellSet, cell: Cell, direction: Direction) -> Option<Cell> {
        self.topology.leads_to(cell, direction).filter(|&next| free.contains(next))
    }

    /// Tries the next move of `candidate` at every length, and both ways to turn after it.
    fn extend(&mut self, candidate: &Candidate) {
        let mut free = candidate.free.clone();
        let mut head = candidate.head;
        let mut turn = Turn::new(candidate.heading, 0);
        let mut ahead = self.free_beside(&free, head, turn.direction);
        while let Some(cell) = ahead {
            head = cell;
            turn.count += 1;
            free.remove(head);
            ahead = self.free_beside(&free, head, turn.direction);
            // The cell ahead is lost either way: to a boulder that ends the move, or to the snake.
            ahead.into_iter().for_each(|cell| free.remove(cell));
            for heading in [turn.direction.turned(1), turn.direction.turned(3)] {
                let rest = match self.free_beside(&free, head, heading) {
                    Some(side) => free.reachable_from(side),
                    None if ahead.is_none() => CellSet::default(),
                    None => continue,
                };
                self.offer(candidate, turn, rest, head, heading);
            }
        }
    }

    fn offer(
        &mut self,
        before: &Candidate,
        turn: Turn,
        free: CellSet,
        head: Cell,
        heading: Direction,
    ) {
        let covered = before.covered + turn.count as usize;
        let size = free.size();
        let noise = if size == 0 { 0 } else { self.dice.below(NOISE) };
        let merit = (covered + size - free.dead_ends()) * CELL_MERIT + free.links() + noise;
        let rivals = &mut self.ranks[size];
        let rank = rivals.partition_point(|rival| rival.merit >= merit);
        if rank < BEAM_WIDTH {
            let moves = [&before.moves[..], &[turn]].concat();
            rivals.truncate(BEAM_WIDTH - 1);
            rivals.insert(rank, Candidate { free, head, heading, moves, covered, merit });
        }
    }
}
