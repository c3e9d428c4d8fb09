//! Model players of a small gate level.
//!
//! A level's *bits* are -log2 of the chance that the careful player earns three stars with no undo.
//! That player picks at random among the steps that look safe: those from which it can go a few more
//! without cutting off floor or leaving a second dead end. The chance is exact, from a walk through
//! every position.

use std::collections::HashMap;

use crate::rules::{Direction, Lane, Level, Terrain};

/// A set of lanes, a bit for each.
type Lanes = u128;

const GATE: usize = 0;
/// How many steps ahead the careful player looks.
const FORESIGHT: usize = 4;

fn each(mut lanes: Lanes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    head: usize,
    bare: Lanes,
}

/// What lies beyond a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    /// The routes that earn three stars.
    pub(super) routes: u64,
    /// The careful player's chance of taking one, with no undo.
    pub(super) chance: f64,
    /// The most steps that can be made before the loss is plain to see.
    steps: usize,
}

/// A level as sets of lanes, since a walk through all of its positions is too slow on a `Game`.
#[derive(Default)]
pub(super) struct Board {
    steps: Vec<[Option<usize>; 4]>,
    leads_to: Vec<Lanes>,
    neighbours: Vec<Lanes>,
    floor: Lanes,
    keys: Lanes,
    doors: Lanes,
    exit: Lanes,
    /// The lanes that three stars may leave bare.
    spare: u32,
}

impl Board {
    /// `mark` is the length that earns three stars.
    pub(super) fn new(level: &Level, mark: usize) -> Self {
        let field = &level.field;
        let lanes: Vec<Lane> = level.entry_lane().into_iter().chain(field.floor_lanes()).collect();
        assert!(lanes.len() <= Lanes::BITS as usize, "{} is too big to measure", level.name);
        let having = |wanted: &dyn Fn(Terrain) -> bool| {
            (1..lanes.len())
                .filter(|&at| wanted(field.terrain_of(lanes[at])))
                .map(|at| 1 << at)
                .sum()
        };
        let mut board = Self {
            steps: vec![[None; 4]; lanes.len()],
            leads_to: vec![0; lanes.len()],
            neighbours: vec![0; lanes.len()],
            floor: having(&|_| true),
            keys: having(&|terrain| terrain == Terrain::Key),
            doors: having(&|terrain| terrain == Terrain::Door),
            exit: having(&|terrain| terrain == Terrain::Exit),
            spare: (field.floor_count() - mark) as u32,
        };
        for from in each((board.floor | 1 << GATE) & !board.exit) {
            for direction in Direction::ALL {
                let lane = level.topology().step(lanes[from], direction).ok();
                let to = lanes.iter().position(|&other| Some(other) == lane);
                let Some(to) = to.filter(|&to| to != from && to != GATE) else { continue };
                board.steps[from][direction as usize] = Some(to);
                board.leads_to[from] |= 1 << to;
                board.neighbours[from] |= 1 << to;
                board.neighbours[to] |= 1 << from;
            }
        }
        board
    }

    fn start(&self) -> Position {
        Position { head: GATE, bare: self.floor }
    }

    fn step(&self, Position { head, bare }: Position, direction: Direction) -> Option<Position> {
        let head = self.steps[head][direction as usize]?;
        let doors = if bare & self.keys == 0 { 0 } else { self.doors };
        let exit = if bare == self.exit { 0 } else { self.exit };
        (bare & !doors & !exit & 1 << head != 0).then(|| Position { head, bare: bare ^ 1 << head })
    }

    fn moves(&self, from: Position) -> impl Iterator<Item = Position> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(from, direction))
    }

    fn is_won(&self, position: Position) -> bool {
        position.bare.count_ones() <= self.spare
    }

    fn flood(&self, from: usize, within: Lanes) -> Lanes {
        let (mut reached, mut edge) = (0, self.leads_to[from] & within);
        while edge != 0 {
            reached |= edge;
            edge = each(edge).fold(0, |all, lane| all | self.leads_to[lane]) & within & !reached;
        }
        reached
    }

    /// Whether few enough lanes are cut off, or are dead ends beyond the one to finish in.
    fn looks_fine(&self, Position { head, bare }: Position) -> bool {
        let mut reached = self.flood(head, bare & !self.doors);
        if self.doors != 0 && bare & self.keys & !reached == 0 {
            reached = self.flood(head, bare);
        }
        let is_end = |&lane: &usize| {
            let ways = self.neighbours[lane] & (reached | 1 << head);
            ways & ways.wrapping_sub(1) == 0 || self.exit == 1 << lane
        };
        let ends = each(reached).filter(is_end).count() as u32;
        (bare & !reached).count_ones() + ends.saturating_sub(1) <= self.spare
    }

    /// Walks through every position that looks fine, or until `enough` routes are found.
    pub(super) fn survey(&self, enough: u64) -> Prospect {
        self.prospect(self.start(), enough, &mut HashMap::new())
    }

    fn prospect(
        &self,
        from: Position,
        enough: u64,
        known: &mut HashMap<Position, Prospect>,
    ) -> Prospect {
        if self.is_won(from) {
            return Prospect { routes: 1, chance: 1.0, steps: FORESIGHT };
        }
        if let Some(&prospect) = known.get(&from) {
            return prospect;
        }
        let mut all = Prospect::default();
        let mut choices = 0;
        for next in self.moves(from).filter(|&next| self.looks_fine(next)) {
            let beyond = self.prospect(next, enough, known);
            all.routes += beyond.routes;
            all.chance += beyond.chance;
            all.steps = all.steps.max(beyond.steps + 1);
            choices += u32::from(beyond.steps >= FORESIGHT);
            if all.routes >= enough {
                break;
            }
        }
        all.chance /= f64::from(choices.max(1));
        known.insert(from, all);
        all
    }

    /// Whether keeping a hand on the wall earns three stars.
    pub(super) fn falls_to_wall_following(&self) -> bool {
        self.falls_to(|_| 0)
    }

    /// Whether always stepping to the lane with the fewest ways on, but some, earns three stars.
    pub(super) fn falls_to_greed(&self) -> bool {
        self.falls_to(|next| self.moves(next).count().wrapping_sub(1))
    }

    /// Plays the cheapest step each time, from every first choice, with ties going to either hand.
    fn falls_to(&self, cost: impl Fn(Position) -> usize) -> bool {
        let inside = self.moves(self.start()).next().expect("the gate leads in");
        let wins = |mut heading: Direction, turns: [usize; 3]| {
            let Some(mut position) = self.step(inside, heading) else { return false };
            while let Some(best) = (turns.into_iter().map(|quarters| heading.turned(quarters)))
                .filter_map(|direction| Some((direction, self.step(position, direction)?)))
                .min_by_key(|&(_, next)| cost(next))
            {
                (heading, position) = best;
            }
            self.is_won(position)
        };
        Direction::ALL.into_iter().any(|first| wins(first, [1, 0, 3]) || wins(first, [3, 0, 1]))
    }
}
