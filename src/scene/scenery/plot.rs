//! Which pieces of a scenery fall on each cell.

use super::art::Art;
use super::piece::Quarters;
use super::{GridPoint, Kit, Mass, Piece};
use crate::rules::{Cell, Direction, Growth, Patch, Scenery, Terrain};
use crate::scene::journey::ShownMap;
use crate::scene::{Colour, Scene, Theme};

/// The corners of a cell, counted from its top left one.
const CORNERS: [GridPoint; 4] = [[0, 0], [1, 0], [0, 1], [1, 1]];

/// What one mass has at one corner of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Corner {
    quarters: Quarters,
    trim: Option<u8>,
}

/// All the scenery within one cell. It depends on the cells around it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plot {
    pub(crate) scenery: Scenery,
    floor: Option<u8>,
    obstacle: Option<u8>,
    /// A bit for each side on which it is a wall at the edge of the field.
    outer_sides: u8,
    is_one_of_many: bool,
    corners: [[Corner; CORNERS.len()]; Mass::ALL.len()],
}

impl Plot {
    pub(crate) fn floor(&self) -> Option<Piece> {
        self.floor.map(Piece::Floor)
    }

    pub(crate) fn obstacle(&self) -> Option<Piece> {
        self.obstacle.map(Piece::Obstacle)
    }

    /// Where its obstacle, or the wall at its top left corner, has a fire.
    pub(super) fn flame(&self) -> Option<[f32; 2]> {
        let art = &Kit::of(self.scenery).art;
        let Corner { quarters, trim } = self.corners[Mass::Wall as usize][0];
        let on_wall = || art.trims(Mass::Wall, quarters).flames[usize::from(trim?)];
        self.obstacle.and_then(|it| art.obstacle.flames[usize::from(it)]).or_else(on_wall)
    }

    /// Whether the cell is part of `mass`, which must be what its terrain could be part of.
    pub(super) fn lies_in(&self, mass: Mass) -> bool {
        self.corners[mass as usize].iter().all(|corner| corner.quarters != Quarters::EMPTY)
    }

    /// What lies beyond the outer wall.
    pub(crate) fn backdrop(&self, theme: &Theme) -> Colour {
        Kit::of(self.scenery).backdrop(self.is_one_of_many, theme)
    }

    pub(crate) fn outer_sides(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| self.outer_sides >> side as u8 & 1 == 1)
    }

    /// The pieces, bottom first, each with the corner that it stands on.
    pub(in crate::scene) fn pieces(&self) -> Vec<(Piece, GridPoint)> {
        let backdrop =
            |side: Direction| Piece::Backdrop { side, is_one_of_many: self.is_one_of_many };
        let ground = self.floor().into_iter().chain(self.outer_sides().map(backdrop));
        let mut pieces: Vec<(Piece, GridPoint)> = ground.map(|piece| (piece, [0, 0])).collect();
        for (mass, corners) in Mass::ALL.into_iter().zip(self.corners) {
            let corners = corners.into_iter().zip(CORNERS);
            let touched = corners.filter(|(corner, _)| corner.quarters != Quarters::EMPTY);
            pieces.extend(touched.clone().map(|(it, at)| (Piece::Coats(mass, it.quarters), at)));
            pieces.extend(
                touched.filter_map(|(it, at)| Some((Piece::Trim(mass, it.quarters, it.trim?), at))),
            );
        }
        pieces.extend(self.obstacle().map(|piece| (piece, [0, 0])));
        pieces
    }
}

/// One field of a scene, in its scenery. No mass reaches beyond its edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landscape<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) patch: Patch,
    pub(crate) scenery: Scenery,
}

impl Landscape<'_> {
    pub(in crate::scene) fn plot(&self, cell: Cell) -> Plot {
        let art = &Kit::of(self.scenery).art;
        let orientation = self.scene.orientation;
        let shown = orientation.shown_cell(cell);
        let [x, y] = [shown.col as isize, shown.row as isize];
        let mut plot = Plot {
            scenery: self.scenery,
            floor: None,
            obstacle: None,
            outer_sides: 0,
            is_one_of_many: self.scene.trip.is_some()
                || self.scene.map.is_some_and(ShownMap::has_several_regions),
            corners: Mass::ALL.map(|mass| self.corners_of(art, mass, [x, y])),
        };
        if self.holds(Mass::Wall, [x, y]) {
            let sides =
                Direction::ALL.into_iter().filter(|&side| self.patch.is_on_side(cell, side));
            plot.outer_sides = sides.map(|side| 1 << orientation.shown_way(side) as u8).sum();
        } else if !self.is_pool([x, y]) && !self.is_trail([x, y]) {
            plot.floor = art.floor_at(self.lasting([x, y]));
            if self.is(Terrain::Obstacle, [x, y]) {
                plot.obstacle = art.obstacle_at(self.lasting([x, y]));
            }
        }
        plot
    }

    /// As [`Scene::lasting_place`], for any point on or beside this field.
    #[inline]
    fn lasting(&self, [x, y]: GridPoint) -> GridPoint {
        let corner = self.patch.corner;
        let place = self.scene.lasting_place(corner);
        [x + place.col as isize - corner.col as isize, y + place.row as isize - corner.row as isize]
    }

    #[inline]
    fn corners_of(&self, art: &Art, mass: Mass, [x, y]: GridPoint) -> [Corner; 4] {
        // Four corners share nine cells, so each is looked at once.
        let around =
            [-1, 0, 1].map(|down| [-1, 0, 1].map(|right| self.holds(mass, [x + right, y + down])));
        if around == [[false; 3]; 3] {
            return Default::default();
        }
        CORNERS.map(|[right, down]| {
            let quarters =
                Quarters::around([right + 1, down + 1], |[x, y]| around[y as usize][x as usize]);
            Corner {
                quarters,
                trim: art.trim_at(mass, quarters, self.lasting([x + right, y + down])),
            }
        })
    }

    /// What a mass has over its coats at one corner.
    pub(crate) fn trim(&self, mass: Mass, corner: GridPoint) -> Option<Piece> {
        let quarters = Quarters::around(corner, |point| self.holds(mass, point));
        let number = Kit::of(self.scenery).art.trim_at(mass, quarters, self.lasting(corner))?;
        Some(Piece::Trim(mass, quarters, number))
    }

    #[inline]
    pub(crate) fn holds(&self, mass: Mass, point: GridPoint) -> bool {
        match mass {
            Mass::Trail => self.is_trail(point),
            Mass::Pool => self.is_pool(point),
            Mass::Wall => self.is(Terrain::Wall, point) && !self.scene.is_gate(self.cell_at(point)),
        }
    }

    /// A bridge counts once both of its lanes are covered, since until then it is still to do.
    #[inline]
    fn is_trail(&self, point: GridPoint) -> bool {
        let cell = self.cell_at(point);
        if let Some(map) = self.scene.map {
            return self.patch.contains(cell) && map.is_trail(cell);
        }
        let Some(game) = self.scene.game.filter(|_| self.scene.has_trail()) else { return false };
        let field = game.field();
        let is_covered = |way: Direction| game.is_covered(field.lane(cell, way).index);
        self.patch.contains(cell)
            && (is_covered(Direction::Right) && is_covered(Direction::Down)
                || self.scene.is_gate(cell))
    }

    #[inline]
    fn is_pool(&self, [x, y]: GridPoint) -> bool {
        let is_obstacle = |point: GridPoint| self.is(Terrain::Obstacle, point);
        let is_block = |[right, down]: GridPoint| {
            Quarters::around([x + right, y + down], is_obstacle) == Quarters::FULL
        };
        is_obstacle([x, y]) && CORNERS.into_iter().any(is_block)
    }

    #[inline]
    fn is(&self, terrain: Terrain, point: GridPoint) -> bool {
        let cell = self.cell_at(point);
        self.patch.contains(cell) && self.scene.level.field.get(cell) == Some(terrain)
    }

    /// Points are counted as the field is shown. One above or left of it becomes a cell far beyond.
    #[inline]
    fn cell_at(&self, [x, y]: GridPoint) -> Cell {
        self.scene.orientation.field_cell(Cell::new(y as usize, x as usize))
    }
}

impl Scene<'_> {
    /// Whether covered ground is drawn as a trail. It is not if the tail moves or in a match, since
    /// those games are not about the ground that is covered.
    #[inline]
    pub(in crate::scene) fn has_trail(&self) -> bool {
        self.shows_scenery
            && (self.level.scenery.is_some() || self.trip.is_some())
            && self
                .game
                .is_some_and(|game| game.ruleset().growth == Growth::Endless && !game.is_match())
    }

    /// The cells whose look may change when a trail reaches `cell`: itself and those around it.
    pub(in crate::scene) fn changed_by_covering(
        &self,
        cell: Cell,
    ) -> impl Iterator<Item = Cell> + use<> {
        let span = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
        let cols = span(cell.col, self.cols());
        span(cell.row, self.rows())
            .flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }
}
