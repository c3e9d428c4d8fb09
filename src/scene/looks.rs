//! What to draw for a game: a look for each cell.

use super::journey::ShownMap;
use super::{DrawnSnake, Landscape, Motion, Orientation, Plot, Skin, Sprite, Theme, Tube};
use crate::rules::{
    Cell, Direction, Game, Lane, Level, MAX_SEATS, Mode, Patch, Scenery, Terrain, Trip,
};

/// All that lies within one cell, bottom first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Look {
    /// Whether it lies outside every field of a trip, and so shows only the background.
    pub(crate) is_void: bool,
    /// Which of the floor's two colours is underneath.
    pub(crate) alternate: bool,
    /// The cell's part of a scenery. It holds the walls and obstacles, in place of `fixture`.
    pub(crate) plot: Option<Plot>,
    pub(crate) tile: Option<Sprite>,
    /// The body and its shade.
    pub(crate) body: Option<(Tube, u8)>,
    pub(crate) fixture: Option<Sprite>,
    /// On a bridge, the later of two parts of the body.
    pub(crate) overpass: Option<(Tube, u8)>,
}

impl Look {
    /// What lies over the plot, bottom first, each with its skin and shade if it takes them.
    pub(super) fn sprites(self) -> impl Iterator<Item = (Sprite, Option<(Skin, u8)>)> {
        let layers = [
            self.tile.map(|sprite| (sprite, None)),
            self.body.map(|(tube, shade)| (Sprite::Body(tube), Some((tube.skin, shade)))),
            self.fixture.map(|sprite| (sprite, None)),
            self.overpass.map(|(tube, shade)| (Sprite::Overpass(tube), Some((tube.skin, shade)))),
        ];
        layers.into_iter().flatten()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scene<'a> {
    pub(super) level: &'a Level,
    pub(super) game: Option<&'a Game>,
    pub(super) trip: Option<&'a Trip>,
    /// With one, `level` is only its ground.
    pub(super) map: Option<ShownMap<'a>>,
    /// How many of a trip's fields are drawn.
    pub(super) fields_shown: usize,
    pub(super) shows_scenery: bool,
    pub(crate) orientation: Orientation,
    pub(super) motion: Motion,
    /// The first `seats` of these are the scene's.
    snakes: [DrawnSnake<'a>; MAX_SEATS],
    seats: usize,
}

impl<'a> Scene<'a> {
    /// A level that may not be playable, with a head to mark each start.
    pub(crate) fn of_level(level: &'a Level) -> Self {
        let skin = |seat: usize| Skin::on(level, seat);
        let seats = level.seats().enumerate();
        Self::new(level, seats.map(|(index, seat)| DrawnSnake::waiting(level, seat, skin(index))))
    }

    pub(super) fn of_map(ground: &'a Level, map: ShownMap<'a>) -> Self {
        Self { map: Some(map), seats: 0, ..Self::of_level(ground) }
    }

    pub(crate) fn still(game: &'a Game) -> Self {
        Self::moving(game, Motion::default())
    }

    pub(crate) fn moving(game: &'a Game, motion: Motion) -> Self {
        let snakes = (game.snakes().zip(game.level().seats()))
            .map(|(snake, seat)| DrawnSnake::playing(snake, seat, motion.snakes[snake.seat()]));
        Self { game: Some(game), trip: game.trip(), motion, ..Self::new(game.level(), snakes) }
    }

    fn new(level: &'a Level, mut snakes: impl Iterator<Item = DrawnSnake<'a>>) -> Self {
        Self {
            level,
            game: None,
            trip: None,
            map: None,
            fields_shown: usize::MAX,
            shows_scenery: true,
            orientation: Orientation::default(),
            motion: Motion::default(),
            snakes: std::array::from_fn(|_| snakes.next().unwrap_or_default()),
            seats: level.seat_count().min(MAX_SEATS),
        }
    }

    /// Gives the scene fewer shades, for a format that has few colours.
    pub(crate) fn with_shade_step(mut self, step: u8) -> Self {
        self.snakes.iter_mut().for_each(|snake| snake.shading.step = step);
        self
    }

    /// Removes the scenery if `theme` overrides it.
    pub(crate) fn under(self, theme: &Theme) -> Self {
        Self { shows_scenery: theme.shows_scenery(), ..self }
    }

    /// Has each look drawn for a field that is shown so. Its cells keep their rows and columns.
    pub(crate) fn oriented(self, orientation: Orientation) -> Self {
        Self { orientation, ..self }
    }

    /// The field that `cell` belongs to, and the scenery that it is drawn in.
    #[inline]
    pub(super) fn field_at(&self, cell: Cell) -> Option<(Patch, Option<Scenery>)> {
        let (patch, scenery) = match (self.trip, self.map) {
            (Some(_), _) => self.leg_at(cell).map(|(_, leg)| (leg.patch, leg.scenery))?,
            (_, Some(map)) => map.region_at(cell)?,
            _ => (self.level.field.whole(), self.level.scenery),
        };
        Some((patch, scenery.filter(|_| self.shows_scenery)))
    }

    /// The same for each field. Only a trip has several.
    pub(crate) fn fields(&self) -> Vec<(Patch, Option<Scenery>)> {
        let corners = match self.trip {
            Some(trip) => trip.itinerary.legs.iter().map(|leg| leg.patch.corner).collect(),
            None => vec![Cell::default()],
        };
        corners.into_iter().filter_map(|corner| self.field_at(corner)).collect()
    }

    /// The snakes are in the order of their seats.
    #[inline]
    pub(crate) fn snakes(&self) -> &[DrawnSnake<'a>] {
        &self.snakes[..self.seats]
    }

    /// Every cell that a seat's snake lies on, or last lay on.
    pub(super) fn cells_of_seat(&self, seat: usize) -> impl Iterator<Item = Cell> {
        let snake = self.game.map(|game| game.snake_at(seat));
        let lanes = snake.into_iter().flat_map(|snake| snake.remains().unwrap_or(snake).lanes());
        lanes.map(|lane| lane.cell).chain(self.snakes[seat].gate.map(|(gate, _)| gate))
    }

    #[inline]
    pub(super) fn is_gate(&self, cell: Cell) -> bool {
        self.snakes().iter().any(|snake| snake.way_in_at(cell).is_some())
    }

    /// Whether the doors are open, and whether the exit is.
    pub(super) fn openings(&self) -> [bool; 2] {
        self.game
            .map_or([false; 2], |game| [game.locks().lets_in(Terrain::Door), game.is_exit_open()])
    }

    /// The doors and the exit that have opened or shut since [`Self::openings`] gave `before`.
    pub(super) fn opened_since(&self, before: [bool; 2]) -> impl Iterator<Item = Cell> {
        let field = &self.level.field;
        let now = self.openings();
        let lists = [&field.tiles().doors, &field.tiles().exits].into_iter().enumerate();
        let changed = lists.filter(move |&(kind, _)| now[kind] != before[kind]);
        changed.flat_map(|(_, places)| places).map(|&index| field.cell_at(index as usize))
    }

    pub(crate) fn rows(&self) -> usize {
        self.level.field.rows()
    }

    pub(crate) fn cols(&self) -> usize {
        self.level.field.cols()
    }

    #[inline]
    pub(crate) fn look(&self, cell: Cell) -> Look {
        let plain = self.orientation.shown_look(self.plain_look(cell));
        let Some((patch, Some(scenery))) = self.field_at(cell) else { return plain };
        let fixture = match plain.fixture {
            Some(Sprite::Wall(_) | Sprite::Rock(_)) => None,
            Some(Sprite::Gate { inward, shut }) => Some(Sprite::Posts { inward, shut }),
            other => other,
        };
        Look { plot: Some(Landscape { scene: self, patch, scenery }.plot(cell)), fixture, ..plain }
    }

    /// The cell's look with no scenery. It is quicker, since it ignores the cells around.
    #[inline]
    pub(crate) fn plain_look(&self, cell: Cell) -> Look {
        if let Some(map) = self.map {
            return map.look(cell);
        }
        let field = &self.level.field;
        let place = self.lasting_place(cell);
        let bare = Look { alternate: (place.row + place.col) % 2 == 1, ..Look::default() };
        let lane = Lane { cell, index: field.index(cell) };
        for snake in self.snakes() {
            if let Some(inward) = snake.way_in_at(cell) {
                let gate = Sprite::Gate { inward, shut: snake.is_gate_shut() };
                return Look { body: snake.body_in(lane), fixture: Some(gate), ..bare };
            }
        }
        if let Some(look) = self.trip.and_then(|trip| self.look_in_trip(trip, lane, bare)) {
            return look;
        }
        match field.get(cell) {
            Some(Terrain::Floor) if self.has_boulder_on(cell) => {
                Look { fixture: Some(Sprite::Boulder), ..bare }
            }
            Some(Terrain::Floor) if self.has_warp_on(lane) => Look {
                tile: Some(Sprite::WarpRing),
                body: self.body_in(lane),
                fixture: Some(Sprite::WarpHole),
                ..bare
            },
            Some(Terrain::Floor) => Look { body: self.body_in(lane), ..bare },
            Some(Terrain::Obstacle) => Look { fixture: Some(Sprite::rock(noise(place))), ..bare },
            Some(Terrain::Wall) | None => {
                Look { fixture: Some(Sprite::wall(noise(place))), ..bare }
            }
            Some(Terrain::Bridge) => self.bridge(cell, bare),
            Some(tile) => self.tile(tile, lane, Look { body: self.body_in(lane), ..bare }),
        }
    }

    #[inline]
    fn has_boulder_on(&self, cell: Cell) -> bool {
        self.game.is_some_and(|game| game.has_boulder_on(cell))
    }

    #[inline]
    fn has_warp_on(&self, lane: Lane) -> bool {
        self.game.is_some_and(|game| game.modes().contains(Mode::PortalFruit))
            && self.snakes().iter().any(|snake| snake.has_warp_on(lane))
    }

    fn tile(&self, terrain: Terrain, lane: Lane, look: Look) -> Look {
        let is_gone = self.game.is_some_and(|game| game.terrain(lane.cell) == Some(Terrain::Floor));
        let tile = match terrain {
            // An endless snake is a record of its game, and so shows where its keys were.
            Terrain::Key if is_gone => {
                let shows = !self.level.ruleset().has_food() && self.is_left_behind(lane);
                return Look { fixture: shows.then_some(Sprite::KeyTaken), ..look };
            }
            Terrain::Door if is_gone => return Look { fixture: Some(Sprite::Doorway), ..look },
            Terrain::Key => Some(Sprite::Key),
            Terrain::Door => Some(Sprite::Door),
            Terrain::Exit => Some(Sprite::Exit { open: self.game.is_some_and(Game::is_exit_open) }),
            _ => terrain.arrow().map(Sprite::OneWay).or(terrain.portal_digit().map(Sprite::Portal)),
        };
        Look { tile, ..look }
    }

    /// The later part of a body goes over the earlier, so that the head is never hidden. Snakes lay
    /// a cell a tick, so serials tell that between two snakes as well.
    fn bridge(&self, cell: Cell, bare: Look) -> Look {
        let mut lanes =
            [Direction::Right, Direction::Down].map(|way| (way, self.level.field.lane(cell, way)));
        lanes.sort_by_key(|&(_, lane)| self.serial_in(lane).unwrap_or(u32::MAX));
        let [(_, under), (way, over)] = lanes;
        let body = self.body_in(under);
        let is_endless = !self.level.ruleset().has_food();
        let fixture = match self.serial_in(over) {
            Some(_) => Some(Sprite::Rails(way)),
            None => (is_endless && self.is_left_behind(under)).then_some(Sprite::Plank(way)),
        };
        Look { tile: Some(Sprite::Bridge), body, fixture, overpass: self.body_in(over), ..bare }
    }

    fn serial_in(&self, lane: Lane) -> Option<u32> {
        self.snakes().iter().filter_map(|snake| Some(snake.segment(lane)?.serial)).max()
    }

    fn is_left_behind(&self, lane: Lane) -> bool {
        self.snakes().iter().any(|snake| snake.has_left_behind(lane))
    }

    /// The body in a lane, with its shade. A living snake hides the remains of a dead one.
    #[inline]
    pub(super) fn body_in(&self, lane: Lane) -> Option<(Tube, u8)> {
        match self.snakes() {
            [lone] => lone.body_in(lane),
            snakes => (snakes.iter().filter_map(|snake| snake.body_in(lane)))
                .min_by_key(|(tube, _)| tube.skin.is_dead()),
        }
    }
}

/// A number that looks random but is always the same for a cell.
fn noise(cell: Cell) -> u32 {
    let mixed =
        (cell.row as u32).wrapping_mul(0x9E37_79B1) ^ (cell.col as u32).wrapping_mul(0x85EB_CA6B);
    (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 16
}
