//! Levels set into one place, with roads between them, and one snake along the player's routes.
//!
//! A route may end anywhere, so there the snake goes to earth, and it comes up again on the road
//! outside. No game can be played on all of that, and so each cell's look is worked out beforehand.

mod layout;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use super::shading::wave_shade;
use super::sprite::Face;
use super::tube::PARTS;
use super::{Look, Prop, Scene, Skin, Sprite, Tube};
use crate::rules::{
    Cell, Direction, Entry, Field, Game, Level, Patch, RuleError, Rules, Scenery, Terrain, Warp,
};
use layout::Layout;

/// One level of a map.
pub(crate) struct Stop {
    pub(crate) level: Arc<Level>,
    /// The player's route, if it has earned a star.
    pub(crate) route: Option<Game>,
}

/// Where a stop lies on the map.
#[derive(Clone, Debug)]
pub(crate) struct Site {
    pub(crate) patch: Patch,
    pub(crate) gate: Cell,
    /// The part of the snake that lies on it. That of a level that waits is its head in the gate.
    pub(crate) body: Range<usize>,
}

/// A cell, as it is before the snake has come and after.
#[derive(Clone, Copy, Debug)]
struct MapCell {
    bare: Look,
    /// With its place along the snake.
    covered: Option<(usize, Look)>,
}

#[derive(Debug)]
pub(crate) struct JourneyMap {
    /// Only its walls and obstacles, for the scenery to be laid on.
    ground: Level,
    regions: Vec<(Patch, Scenery)>,
    cells: Vec<MapCell>,
    /// Each with the place along the snake that it comes with, if it is part of that.
    props: Vec<(Option<usize>, Prop)>,
    /// From the first cell to the last, each with the way that it was entered.
    snake: Vec<(Cell, Direction)>,
    pub(crate) sites: Vec<Site>,
}

/// A map as it is drawn at one moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct ShownMap<'a> {
    map: &'a JourneyMap,
    /// The places along the snake from which it is yet to grow, and up to which.
    ungrown: [usize; 2],
}

impl JourneyMap {
    /// Each region has a scenery and its stops, which are laid out in rows of `columns`.
    pub(crate) fn new(regions: &[(Scenery, &[Stop])], columns: usize) -> Result<Self, RuleError> {
        let fields =
            regions.iter().map(|(_, stops)| stops.iter().map(|it| &it.level.field).collect());
        let layout = Layout::new(&fields.collect::<Vec<_>>(), columns);
        let stops: Vec<&Stop> = regions.iter().flat_map(|(_, stops)| stops.iter()).collect();
        let way_in = |(stop, site): (&&Stop, &Patch)| {
            let seat = stop.level.first_seat();
            (site.outer(seat.entry.cell().unwrap_or_default()), seat.heading)
        };
        let gates: Vec<(Cell, Direction)> = stops.iter().zip(&layout.sites).map(way_in).collect();
        let roads = layout.roads(&gates);

        let mut field = Field::open(layout.whole.rows, layout.whole.cols)?;
        layout.whole.cells().for_each(|cell| _ = field.set(cell, Terrain::Wall));
        for (stop, site) in stops.iter().zip(&layout.sites) {
            for cell in stop.level.field.cells() {
                let solid = stop
                    .level
                    .field
                    .get(cell)
                    .filter(|it| matches!(it, Terrain::Wall | Terrain::Obstacle));
                field.set(site.outer(cell), solid.unwrap_or(Terrain::Floor));
            }
        }
        roads
            .iter()
            .flatten()
            .chain(&gates)
            .for_each(|&(cell, _)| _ = field.set(cell, Terrain::Floor));
        let ground = Level::new(Rules::Gate, field, Entry::Free);
        let scene = Scene::of_level(&ground);
        let cells = layout
            .whole
            .cells()
            .map(|cell| MapCell { bare: scene.plain_look(cell), covered: None })
            .collect();
        let regions =
            layout.regions.iter().zip(regions).map(|(&patch, region)| (patch, region.0)).collect();

        let mut map = Self {
            ground,
            regions,
            cells,
            props: Vec::new(),
            snake: Vec::new(),
            sites: Vec::new(),
        };
        for (index, stop) in stops.iter().enumerate() {
            let is_reached = stop.route.is_some() || index == 0 || stops[index - 1].route.is_some();
            map.add_road(&roads[index], index > 0, is_reached);
            map.add_stop(
                stop,
                layout.sites[index],
                gates[index],
                is_reached,
                index + 1 < stops.len(),
            );
        }
        Ok(map)
    }

    pub(crate) fn field(&self) -> &Field {
        &self.ground.field
    }

    /// The band of the map that `cell` lies in.
    pub(crate) fn region_of(&self, cell: Cell) -> Patch {
        let mut regions = self.regions.iter().map(|&(patch, _)| patch);
        regions.find(|it| it.contains(cell)).unwrap_or(self.field().whole())
    }

    /// The cells of the snake, roads and all.
    pub(crate) fn length(&self) -> usize {
        self.snake.len()
    }

    pub(crate) fn cell_of_snake(&self, place: usize) -> Option<Cell> {
        self.snake.get(place).map(|&(cell, _)| cell)
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        self.growing_scene(0..0)
    }

    /// Without the `ungrown` part of the snake, and with a head where that begins.
    pub(crate) fn growing_scene(&self, ungrown: Range<usize>) -> Scene<'_> {
        Scene::of_map(&self.ground, ShownMap { map: self, ungrown: [ungrown.start, ungrown.end] })
    }

    fn cell_mut(&mut self, cell: Cell) -> &mut MapCell {
        &mut self.cells[self.ground.field.index(cell)]
    }

    fn add_road(&mut self, road: &[(Cell, Direction)], has_burrow: bool, is_reached: bool) {
        let mut entered = road[0].1;
        for (index, &(cell, left)) in road.iter().enumerate() {
            let comes_up = has_burrow && index == 0;
            if comes_up {
                self.cell_mut(cell).bare = burrowed(self.cell_mut(cell).bare);
            }
            if is_reached {
                let warp = comes_up.then_some(Warp::Out);
                let tube = Tube {
                    entered,
                    left,
                    skin: Skin::Lone,
                    tip: None,
                    reach: PARTS,
                    bulge: 0,
                    warp,
                };
                let place = self.length();
                let here = self.cell_mut(cell);
                here.covered =
                    Some((place, Look { body: Some((tube, wave_shade(place))), ..here.bare }));
                self.snake.push((cell, entered));
            }
            entered = left;
        }
    }

    fn add_stop(
        &mut self,
        stop: &Stop,
        patch: Patch,
        (gate, inward): (Cell, Direction),
        is_reached: bool,
        goes_on: bool,
    ) {
        let first = self.length();
        let bare = Scene::of_level(&stop.level);
        for cell in stop.level.field.cells() {
            let here = &mut self.cell_mut(patch.outer(cell)).bare;
            *here = Look { alternate: here.alternate, body: None, ..bare.plain_look(cell) };
        }
        let played = stop.route.as_ref().map_or(bare, Scene::still);
        let dives = goes_on && stop.route.is_some();
        if is_reached {
            self.snake.push((gate, inward));
            let snake = played.snakes()[0];
            let segments =
                snake.lanes().skip(1).filter_map(|lane| Some((lane.cell, snake.segment(lane)?)));
            self.snake.extend(segments.map(|(cell, segment)| (patch.outer(cell), segment.entered)));
            self.cover(&played, patch, first, dives);
        }
        let last = self.length().saturating_sub(1);
        for prop in played.props() {
            let prop = Prop {
                x: prop.x + patch.corner.col as f32,
                y: prop.y + patch.corner.row as f32,
                ..prop
            };
            match prop.sprite {
                Sprite::Head(..) if dives || !is_reached => (),
                Sprite::Head(_, way) => {
                    let face = if stop.route.is_some() { Face::Glad } else { Face::Awake };
                    let head =
                        Prop { sprite: Sprite::Head(face, way), shade: wave_shade(last), ..prop };
                    self.props.push((Some(last), head));
                }
                Sprite::Dive { side, .. } => {
                    let beside = Cell::new(prop.y as usize, prop.x as usize);
                    let beside = self.field().neighbour(beside, side, false);
                    let place =
                        beside.and_then(|it| self.cell_mut(it).covered).map_or(last, |it| it.0);
                    self.props.push((Some(place), Prop { shade: wave_shade(place), ..prop }));
                }
                Sprite::PortalSign(_) => self.props.push((None, prop)),
                _ => (),
            }
        }
        self.sites.push(Site { patch, gate, body: first..self.length() });
    }

    /// Gives the snake from `first` on the looks that it has in `played`, in the map's own shades.
    fn cover(&mut self, played: &Scene, patch: Patch, first: usize, dives: bool) {
        let last = self.length() - 1;
        for place in first..=last {
            let (cell, entered) = self.snake[place];
            let here = self.cell_mut(cell);
            let look =
                here.covered.map_or_else(|| played.plain_look(patch.inner(cell)), |(_, look)| look);
            let mut look = Look { alternate: here.bare.alternate, ..look };
            let goes_down = dives && place == last;
            // The second time on a bridge is the one that goes over.
            let part = if here.covered.is_some() { &mut look.overpass } else { &mut look.body };
            if let Some((tube, shade)) = part {
                *shade = wave_shade(place);
                if goes_down {
                    *tube = Tube { left: entered, warp: Some(Warp::In), ..*tube };
                }
            }
            if goes_down {
                look = burrowed(look);
            }
            here.covered = Some((place, look));
        }
    }
}

fn burrowed(look: Look) -> Look {
    // The hole would lie under the part that goes over a bridge.
    let body = look.overpass.or(look.body);
    Look {
        tile: Some(Sprite::Burrow),
        body,
        fixture: Some(Sprite::WarpHole),
        overpass: None,
        ..look
    }
}

impl ShownMap<'_> {
    fn is_grown(self, place: usize) -> bool {
        !(self.ungrown[0]..self.ungrown[1]).contains(&place)
    }

    /// The place along the snake of a head that is on its way.
    fn growing_head(self) -> Option<usize> {
        self.ungrown[0].checked_sub(1).filter(|_| self.ungrown[0] < self.ungrown[1])
    }

    pub(super) fn look(self, cell: Cell) -> Look {
        let MapCell { bare, covered } = self.map.cells[self.map.field().index(cell)];
        match covered.filter(|&(place, _)| self.is_grown(place)) {
            Some((place, look)) if Some(place) == self.growing_head() => {
                let neck = |(tube, shade): (Tube, u8)| {
                    (Tube { left: tube.entered, reach: PARTS / 2, ..tube }, shade)
                };
                Look { body: look.body.map(neck), ..look }
            }
            Some((_, look)) => look,
            None => bare,
        }
    }

    pub(super) fn is_trail(self, cell: Cell) -> bool {
        let covered = self.map.cells[self.map.field().index(cell)].covered;
        covered.is_some_and(|(place, _)| self.is_grown(place))
    }

    pub(super) fn has_several_regions(self) -> bool {
        self.map.regions.len() > 1
    }

    pub(super) fn region_at(self, cell: Cell) -> Option<(Patch, Option<Scenery>)> {
        let (patch, scenery) = self.map.regions.iter().find(|(patch, _)| patch.contains(cell))?;
        Some((*patch, Some(*scenery)))
    }

    pub(super) fn props(self) -> Vec<Prop> {
        let shown =
            self.map.props.iter().filter(|(place, _)| place.is_none_or(|it| self.is_grown(it)));
        let head = self.growing_head().map(|place| {
            let (cell, way) = self.map.snake[place];
            Prop { shade: wave_shade(place), ..Prop::on(cell, Sprite::Head(Face::Glad, way)) }
        });
        shown.map(|&(_, prop)| prop).chain(head).collect()
    }
}
