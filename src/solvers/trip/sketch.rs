//! One try at a field: a shape, with its gates, rocks and tiles put in by chance.

use super::recipe::Recipe;
use crate::rules::{
    Cell, Direction, Field, LooseField, Patch, RuleError, SplitMix64, Terrain, Topology,
};

/// The size of every field, with its walls.
pub(super) const ROWS: usize = 9;
pub(super) const COLS: usize = 11;
/// The most cells between a gate and the shape.
const LONGEST_PASSAGE: usize = 2;
/// The least rows plus columns between the first cell and the exit, and between a pair of tiles.
const FAR_APART: usize = 4;

pub(super) struct Sketch {
    pub(super) loose: LooseField,
    /// Where the shape lies.
    frame: Patch,
    /// The first cell within the shape.
    doorstep: Cell,
    exit: Cell,
}

/// Whether a gate on this cell of the outer wall is far enough from the corners to face a shape.
pub(super) fn suits_a_gate(Cell { row, col }: Cell) -> bool {
    (2..ROWS - 2).contains(&row) || (2..COLS - 2).contains(&col)
}

/// The gate that faces the far gate of `last`.
pub(super) fn gate_after(last: &LooseField) -> Cell {
    let field = &last.field;
    let is_far_gate =
        |&cell: &Cell| field.is_floor(cell) && field.whole().is_on_side(cell, last.outward);
    let far_gate = field.cells().find(is_far_gate);
    far_gate.and_then(|it| field.neighbour(it, last.outward, true)).expect("a field has a far gate")
}

fn pick(cells: impl Iterator<Item = Cell>, random: &mut SplitMix64) -> Option<Cell> {
    let cells: Vec<Cell> = cells.collect();
    cells.get(random.below(cells.len())).copied()
}

impl Sketch {
    /// There is none if the parts do not fit together.
    pub(super) fn draw(
        recipe: &Recipe,
        gate: Cell,
        outward: Direction,
        random: &mut SplitMix64,
    ) -> Result<Option<Self>, RuleError> {
        let mut field = Field::open(ROWS, COLS)?;
        (0..ROWS).for_each(|row| field.row_mut(row).fill(Terrain::Wall));
        let shape = recipe.shape;
        let mut centred = |side: usize, room: usize| (room - side + random.below(2)) / 2;
        let corner = Cell::new(centred(shape.rows, ROWS), centred(shape.cols, COLS));
        let frame = Patch { corner, rows: shape.rows, cols: shape.cols };
        for (cell, terrain) in shape.cells([(); 2].map(|()| random.below(2) == 1)) {
            field.set(frame.outer(cell), terrain);
        }
        let loose = LooseField { field, gate, outward, scenery: recipe.scenery };
        let mut sketch = Self { loose, frame, doorstep: gate, exit: gate };
        Ok(sketch.furnish(recipe, random).map(|()| sketch))
    }

    fn field(&self) -> &Field {
        &self.loose.field
    }

    fn furnish(&mut self, recipe: &Recipe, random: &mut SplitMix64) -> Option<()> {
        let whole = self.field().whole();
        let outward = self.loose.outward;
        let far_gates =
            whole.cells().filter(|&it| whole.is_on_side(it, outward) && suits_a_gate(it));
        let far_gate = pick(far_gates, random)?;
        self.doorstep = self.dig_passage(self.loose.gate)?;
        self.exit = self.dig_passage(far_gate)?;
        self.loose.field.set(self.exit, Terrain::Exit);
        if self.exit.distance(self.doorstep) < FAR_APART {
            return None;
        }
        if recipe.has_portal {
            self.add_pair(Terrain::Portal1, FAR_APART, random)?;
        }
        if recipe.has_bridge {
            self.add_in_the_open(Terrain::Bridge, random)?;
        }
        // Rocks come in pairs, which look meant. An odd one may be what lets a route cover the rest.
        let rocks = random.below(recipe.most_rocks + 1);
        if rocks >= 2 {
            self.add_pair(Terrain::Obstacle, 2, random)?;
        }
        if rocks % 2 == 1 {
            self.add_in_the_open(Terrain::Obstacle, random)?;
        }
        if recipe.has_door {
            self.add_door(random)?;
        }
        self.has_no_dead_end().then_some(())
    }

    /// Opens the wall from a gate straight to the shape, and returns the cell that it comes to.
    fn dig_passage(&mut self, gate: Cell) -> Option<Cell> {
        let inward = self.field().inward(gate).ok()?;
        let mut cell = gate;
        for _ in 0..=LONGEST_PASSAGE {
            let is_wall = |way: Direction| self.beside(cell, way) == Some(Terrain::Wall);
            if !is_wall(inward.turned(1)) || !is_wall(inward.turned(3)) {
                return None;
            }
            self.loose.field.set(cell, Terrain::Floor);
            cell = self.field().neighbour(cell, inward, false)?;
            if self.field().is_floor(cell) {
                return Some(cell);
            }
        }
        None
    }

    fn beside(&self, cell: Cell, way: Direction) -> Option<Terrain> {
        self.field().get(self.field().neighbour(cell, way, false)?)
    }

    /// Whether `cell` and the eight round it are plain floor, away from the way in.
    fn is_in_the_open(&self, cell: Cell) -> bool {
        let corner = Cell::new(cell.row.saturating_sub(1), cell.col.saturating_sub(1));
        let around = Patch { corner, rows: 3, cols: 3 };
        cell.distance(self.doorstep) > 1 && around.cells().all(|it| self.field().is_floor(it))
    }

    fn add_in_the_open(&mut self, terrain: Terrain, random: &mut SplitMix64) -> Option<()> {
        let cell = pick(self.frame.cells().filter(|&it| self.is_in_the_open(it)), random)?;
        self.loose.field.set(cell, terrain).map(drop)
    }

    /// Two that stand opposite each other about the middle of the shape, and at least `apart`.
    fn add_pair(&mut self, terrain: Terrain, apart: usize, random: &mut SplitMix64) -> Option<()> {
        let frame = self.frame;
        let opposite = |cell: Cell| {
            let Cell { row, col } = frame.inner(cell);
            frame.outer(Cell::new(frame.rows - 1 - row, frame.cols - 1 - col))
        };
        let suits = |&cell: &Cell| {
            let pair = [cell, opposite(cell)];
            let is_clear =
                pair[0].row.abs_diff(pair[1].row).max(pair[0].col.abs_diff(pair[1].col)) > 1;
            is_clear
                && pair[0].distance(pair[1]) >= apart
                && pair.map(|it| self.is_in_the_open(it)) == [true; 2]
        };
        let cell = pick(frame.cells().filter(suits), random)?;
        self.loose.field.set(cell, terrain);
        self.loose.field.set(opposite(cell), terrain).map(drop)
    }

    /// A door in a gap between two things, and its key some way off.
    fn add_door(&mut self, random: &mut SplitMix64) -> Option<()> {
        let is_gap = |&cell: &Cell| {
            let open =
                Direction::ALL.map(|way| self.beside(cell, way).is_some_and(Terrain::bears_snake));
            let is_narrow = matches!(open, [true, false, true, false] | [false, true, false, true]);
            self.field().is_floor(cell) && is_narrow && cell.distance(self.doorstep) >= FAR_APART
        };
        let door = pick(self.frame.cells().filter(is_gap), random)?;
        let is_far = |&cell: &Cell| {
            self.field().is_floor(cell)
                && cell.distance(door) >= FAR_APART
                && cell.distance(self.doorstep) > 1
        };
        let key = pick(self.frame.cells().filter(is_far), random)?;
        self.loose.field.set(door, Terrain::Door);
        self.loose.field.set(key, Terrain::Key).map(drop)
    }

    /// Whether the exit can be come to from two sides, and every other cell left without it.
    fn has_no_dead_end(&self) -> bool {
        let is_open = |terrain: Terrain| terrain != Terrain::Exit && terrain.bears_snake();
        let ways = |cell: Cell| {
            Direction::ALL
                .into_iter()
                .filter(|&way| self.beside(cell, way).is_some_and(is_open))
                .count()
        };
        let is_passage =
            |cell: Cell| self.field().whole().is_edge(cell) || self.is_on_way_out(cell);
        let mut floor = self.frame.cells().filter(|&it| self.field().get(it).is_some_and(is_open));
        ways(self.exit) > 2 && floor.all(|cell| is_passage(cell) || ways(cell) >= 2)
    }

    fn is_on_way_out(&self, cell: Cell) -> bool {
        let onward = |&it: &Cell| self.field().neighbour(it, self.loose.outward, false);
        std::iter::successors(Some(self.exit), onward).any(|it| it == cell)
    }

    /// Puts arrows where `route` runs straight, so that it still covers the field.
    pub(super) fn add_one_ways(
        &mut self,
        count: usize,
        route: &[Direction],
        random: &mut SplitMix64,
    ) -> Option<()> {
        let topology = Topology::new(self.field(), false);
        let mut cell = self.loose.gate;
        let mut straights: Vec<(Cell, Direction)> = Vec::new();
        for pair in route.windows(2) {
            cell = topology.leads_to(cell, pair[0])?;
            let is_clear = [self.doorstep, self.exit].iter().all(|&end| cell.distance(end) > 2);
            if pair[0] == pair[1]
                && is_clear
                && self.frame.contains(cell)
                && self.field().is_floor(cell)
            {
                straights.push((cell, pair[0]));
            }
        }
        for _ in 0..count {
            let (cell, way) = *straights.get(random.below(straights.len()))?;
            straights.retain(|&(other, _)| other.distance(cell) > 2);
            self.loose.field.set(cell, Terrain::one_way(way));
        }
        Some(())
    }
}
