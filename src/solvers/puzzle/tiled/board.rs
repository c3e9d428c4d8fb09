//! The lanes that are left to cover, and the steps between them.

use std::collections::VecDeque;

use crate::rules::{Cell, Direction, Field, Game, Lane, Level, Terrain, Topology};
use crate::solvers::puzzle::board::SpotIndex;

const LANES_BETWEEN_POLLS: usize = 1 << 16;

/// Some directions, a bit each in the order of [`Direction::ALL`].
pub(super) type Ways = u8;

pub(super) fn only(way: Direction) -> Ways {
    1 << way as u8
}

pub(super) fn each(mut ways: Ways) -> impl Iterator<Item = Direction> {
    std::iter::from_fn(move || {
        let way = *Direction::ALL.get(ways.trailing_zeros() as usize)?;
        ways &= ways - 1;
        Some(way)
    })
}

/// The steps at one lane. Doors count as open.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Links {
    /// The ways that a step may leave by, other than to the exit.
    pub(super) outs: Ways,
    /// The sides that a step may come in from.
    pub(super) ins: Ways,
    pub(super) to_exit: Ways,
    /// Those of all these whose other end is not one stride away.
    jumps: Ways,
}

impl Links {
    pub(super) fn sides(self) -> Ways {
        self.outs | self.ins
    }
}

/// Two colours that alternate along every link.
#[derive(Debug)]
struct Colouring {
    /// For each lane, 1 or -1.
    signs: Vec<i8>,
    sum: isize,
}

/// A spot is a [`Lane::index`]. The exit is no part of the floor: it is one last step, once all
/// the rest is covered.
#[derive(Debug)]
pub(in crate::solvers::puzzle) struct TiledBoard<'a> {
    field: &'a Field,
    topology: Topology<'a>,
    strides: [isize; 4],
    open: Vec<bool>,
    open_count: usize,
    links: Vec<Links>,
    start: Option<SpotIndex>,
    has_exit: bool,
    is_whole: bool,
    /// A portal may join two cells of one checkerboard colour, and then there is none.
    colouring: Option<Colouring>,
}

impl<'a> TiledBoard<'a> {
    /// A valid level before its first move. `None` if `give_up` said so on the way.
    pub(in crate::solvers::puzzle) fn of_level(
        level: &'a Level,
        give_up: impl Fn() -> bool,
    ) -> Option<Self> {
        Self::new(&level.field, level.entry_lane(), |_| false, give_up)
    }

    /// What is left of a fill game, between two moves.
    pub(in crate::solvers::puzzle) fn of_game(
        game: &'a Game,
        give_up: impl Fn() -> bool,
    ) -> Option<Self> {
        Self::new(game.field(), game.head_lane(), |spot| game.is_covered(spot), give_up)
    }

    fn new(
        field: &'a Field,
        start: Option<Lane>,
        is_covered: impl Fn(SpotIndex) -> bool,
        give_up: impl Fn() -> bool,
    ) -> Option<Self> {
        let is_open = |spot: SpotIndex| -> bool {
            let terrain = field.terrain().get(spot).copied().unwrap_or(Terrain::Bridge);
            let is_floor = terrain.bears_snake() && terrain != Terrain::Exit;
            is_floor && !is_covered(spot) || start.is_some_and(|lane| lane.index == spot)
        };
        let open: Vec<bool> = (0..field.lane_count()).map(is_open).collect();
        let mut board = Self {
            field,
            topology: Topology::new(field, false),
            strides: Direction::ALL.map(|way| way.stride(field.cols())),
            open_count: open.iter().filter(|&&open| open).count(),
            links: vec![Links::default(); open.len()],
            open,
            start: start.map(|lane| lane.index),
            has_exit: field.tiles().exits.iter().any(|&exit| !is_covered(exit as usize)),
            is_whole: false,
            colouring: None,
        };
        for spot in 0..board.open.len() {
            if spot.is_multiple_of(LANES_BETWEEN_POLLS) && give_up() {
                return None;
            }
            if board.open[spot] {
                board.link(field.lane_at(spot));
            }
        }
        board.colour(give_up)?;
        Some(board)
    }

    fn link(&mut self, from: Lane) {
        for way in Direction::ALL {
            // Portals can lead a step back to where it began.
            let Some(to) = self.topology.step(from, way).ok().filter(|&to| to != from) else {
                continue;
            };
            if self.field.terrain_of(to) == Terrain::Exit {
                self.links[from.index].to_exit |= only(way);
            } else if self.open[to.index] {
                self.links[from.index].outs |= only(way);
                self.links[to.index].ins |= only(way.opposite());
            }
            if from.index.wrapping_add_signed(self.strides[way as usize]) != to.index {
                self.links[from.index].jumps |= only(way);
                self.links[to.index].jumps |= only(way.opposite());
            }
        }
    }

    /// Finds out whether the floor is in one piece, and whether it has two colours.
    fn colour(&mut self, give_up: impl Fn() -> bool) -> Option<()> {
        let mut signs: Vec<i8> = vec![0; self.open.len()];
        let mut frontier: VecDeque<SpotIndex> =
            self.open.iter().position(|&open| open).into_iter().collect();
        frontier.iter().for_each(|&seed| signs[seed] = 1);
        let mut reached: usize = 0;
        let mut sum: isize = 0;
        let mut alternates = true;
        while let Some(spot) = frontier.pop_front() {
            reached += 1;
            sum += isize::from(signs[spot]);
            if reached.is_multiple_of(LANES_BETWEEN_POLLS) && give_up() {
                return None;
            }
            for next in each(self.links[spot].sides()).map(|way| self.beside(spot, way)) {
                if signs[next] == 0 {
                    signs[next] = -signs[spot];
                    frontier.push_back(next);
                }
                alternates &= signs[next] != signs[spot];
            }
        }
        self.is_whole = reached == self.open_count;
        self.colouring = alternates.then_some(Colouring { signs, sum });
        Some(())
    }

    pub(in crate::solvers::puzzle) fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// For each spot, whether the snake must cover it before the exit. A gate counts.
    pub(in crate::solvers::puzzle) fn open(&self) -> &[bool] {
        &self.open
    }

    /// With the exit.
    pub(in crate::solvers::puzzle) fn open_count(&self) -> usize {
        self.open_count + usize::from(self.has_exit)
    }

    pub(in crate::solvers::puzzle) fn cell(&self, spot: SpotIndex) -> Cell {
        self.field.lane_at(spot).cell
    }

    pub(in crate::solvers::puzzle) fn start_count(&self) -> usize {
        self.start.map_or(self.field.tiles().plain_count, |_| 1)
    }

    /// The first spot where a route may start that is not before `from`.
    pub(in crate::solvers::puzzle) fn next_start(&self, from: SpotIndex) -> Option<SpotIndex> {
        match self.start {
            Some(start) => (start >= from).then_some(start),
            None => (from..self.open.len()).find(|&spot| self.terrain(spot) == Terrain::Floor),
        }
    }

    pub(in crate::solvers::puzzle) fn starts(&self) -> impl Iterator<Item = SpotIndex> {
        std::iter::successors(self.next_start(0), |&start| self.next_start(start + 1))
    }

    /// Where colours alternate, a route starts on one that is level with the other, or one ahead.
    pub(super) fn colours_allow(&self, start: SpotIndex) -> bool {
        let surplus = |colouring: &Colouring| colouring.sum * isize::from(colouring.signs[start]);
        self.colouring.as_ref().is_none_or(|colouring| matches!(surplus(colouring), 0 | 1))
    }

    pub(super) fn has_exit(&self) -> bool {
        self.has_exit
    }

    /// Whether `spot` may be the last of the floor to be covered.
    pub(super) fn may_end_at(&self, spot: SpotIndex) -> bool {
        !self.has_exit || self.links[spot].to_exit != 0
    }

    /// Whether a step can be barred in one direction, or for a while.
    pub(super) fn has_doors_or_one_ways(&self) -> bool {
        let tiles = self.field.tiles();
        !tiles.doors.is_empty() || tiles.one_way_count > 0
    }

    #[inline]
    pub(super) fn terrain(&self, spot: SpotIndex) -> Terrain {
        self.field.terrain().get(spot).copied().unwrap_or(Terrain::Bridge)
    }

    #[inline]
    pub(super) fn links(&self, spot: SpotIndex) -> Links {
        self.links[spot]
    }

    /// The other end of one of the links of `spot`.
    #[inline]
    pub(super) fn beside(&self, spot: SpotIndex, way: Direction) -> SpotIndex {
        if self.links[spot].jumps & only(way) == 0 {
            return spot.wrapping_add_signed(self.strides[way as usize]);
        }
        self.topology.next_lane(self.field.lane_at(spot), way).map_or(spot, |lane| lane.index)
    }
}
