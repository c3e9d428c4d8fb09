//! What to draw for a game: a look for each cell, and a few props on top.

use std::f32::consts::FRAC_PI_2;

use super::shading::Shading;
use super::sprite::Face;
use super::tube::{PARTS, TAPER, Tube};
use super::{Area, Motion, Sprite};
use crate::rules::{Cell, Direction, Entry, Game, Level, Outcome, Segment, Terrain};

/// How far into its cell the tail's tip rests.
const TIP: f32 = 0.125;
/// Further than this from the tail and from the head, in cells, the body is plain and keeps still.
const TAIL_REACH: usize = 2;
const HEAD_REACH: usize = 8;

/// All that lies within one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Look {
    /// Which of the floor's two colours is underneath.
    pub(crate) alternate: bool,
    pub(crate) fixture: Option<Sprite>,
    /// The body and its shade.
    pub(crate) body: Option<(Tube, u8)>,
}

/// A sprite that is not tied to the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Prop {
    pub(crate) sprite: Sprite,
    pub(crate) shade: u8,
    /// Its top left corner, in cells from the field's.
    pub(crate) x: f32,
    pub(crate) y: f32,
    /// Only motion turns a prop, in radians, or changes its size.
    pub(crate) twist: f32,
    pub(crate) scale: f32,
}

impl Prop {
    fn on(cell: Cell, sprite: Sprite) -> Self {
        Self { sprite, shade: 0, x: cell.col as f32, y: cell.row as f32, twist: 0.0, scale: 1.0 }
    }

    /// The pixels that it may touch when it is still, counted from the field's corner.
    pub(crate) fn footprint(&self, tile: usize) -> Area {
        let overhang = self.sprite.overhang(tile);
        let place = |cells: f32| (cells * tile as f32).round() as isize - overhang as isize;
        Area::new(place(self.x), place(self.y), tile + 2 * overhang, tile + 2 * overhang)
    }

    fn moved(self, direction: Direction, cells: f32) -> Self {
        let (down, right) = direction.delta();
        Self { x: self.x + right as f32 * cells, y: self.y + down as f32 * cells, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scene<'a> {
    level: &'a Level,
    game: Option<&'a Game>,
    motion: Motion,
    /// The serials of the tail and the head. A gate counts as serial 0.
    tail: u32,
    head: u32,
    /// Where the tail's tip is, in cells from the tail cell's entry.
    tip: f32,
    shading: Shading,
}

impl<'a> Scene<'a> {
    /// A level that may not be playable, with a head to mark its start.
    pub(crate) fn of_level(level: &'a Level) -> Self {
        let motion = Motion::default();
        let shading = Shading::default();
        Self { level, game: None, motion, tail: 0, head: 0, tip: f32::NEG_INFINITY, shading }
    }

    pub(crate) fn still(game: &'a Game) -> Self {
        Self::moving(game, Motion::default())
    }

    pub(crate) fn moving(game: &'a Game, motion: Motion) -> Self {
        let level = game.level();
        let serial =
            |cell: Option<Cell>| cell.and_then(|cell| game.segment(cell)).map_or(0, |at| at.serial);
        let through_gate = level.entry.gate().is_some();
        let unrolling = through_gate && game.steps() <= level.classic.length as u64;
        let tail_lag = if game.vacated().is_some() || unrolling { motion.lag } else { 0.0 };
        let still_outside = if through_gate { game.full_length() - game.length() } else { 0 };
        let head = serial(game.head());
        Self {
            level,
            game: Some(game),
            motion,
            tail: serial(game.tail()).max(1),
            head,
            tip: TIP - tail_lag - still_outside as f32,
            shading: Shading::of(game, head),
        }
    }

    /// With fewer shades, for a format that has few colours.
    pub(crate) fn with_shade_step(mut self, step: u8) -> Self {
        self.shading.step = step;
        self
    }

    pub(super) fn shading(&self) -> Shading {
        self.shading
    }

    /// The cells of the body that had another shade under `before`.
    pub(super) fn reshaded_since(&self, before: &Shading) -> impl Iterator<Item = Cell> {
        let serials = self.shading.changed_since(before).into_iter();
        serials.filter_map(|serial| self.game?.cell_of_segment(serial))
    }

    /// The only cells whose shape depends on motion, or on how far off the head and the tail are.
    pub(super) fn ends(&self) -> impl Iterator<Item = Cell> {
        self.game.into_iter().flat_map(|game| {
            (game.body().take(HEAD_REACH + 1))
                .chain(game.lanes_from_tail().take(TAIL_REACH + 1).map(|lane| lane.cell))
                .chain(game.vacated().map(|(lane, _)| lane.cell))
                .chain(game.level().entry.gate())
        })
    }

    pub(crate) fn rows(&self) -> usize {
        self.level.field.rows()
    }

    pub(crate) fn cols(&self) -> usize {
        self.level.field.cols()
    }

    #[inline]
    pub(crate) fn look(&self, cell: Cell) -> Look {
        let (fixture, body) = match self.level.field.get(cell) {
            _ if self.level.entry == Entry::Gate(cell) => self.gate(cell),

            Some(Terrain::Obstacle) => (Some(Sprite::rock(noise(cell))), None),
            Some(Terrain::Wall) | None => (Some(Sprite::wall(noise(cell))), None),
            Some(_) => (None, self.segment(cell)),
        };
        Look {
            alternate: (cell.row + cell.col) % 2 == 1,
            fixture,
            body: body.and_then(|segment| {
                Some((self.tube(cell, segment)?, self.shading.shade(segment.serial)))
            }),
        }
    }

    fn gate(&self, cell: Cell) -> (Option<Sprite>, Option<Segment>) {
        // The editor also draws a gate that leads nowhere.
        let inward = self.level.field.inward(cell).unwrap_or(Direction::Right);
        let shut = self.tail > 1 || self.tip >= 0.0;
        let segment = Segment { serial: 0, entered: inward, left: inward };
        (Some(Sprite::Gate { inward, shut }), (!shut).then_some(segment))
    }

    /// The body on a floor cell, counting the cell that the tail is still gliding out of.
    #[inline]
    fn segment(&self, cell: Cell) -> Option<Segment> {
        let game = self.game?;
        let leaving =
            || game.vacated().filter(|&(left, _)| left.cell == cell).map(|(_, segment)| segment);
        game.segment(cell).or_else(leaving)
    }

    #[inline]
    fn tube(&self, cell: Cell, segment: Segment) -> Option<Tube> {
        let from_tail = i64::from(segment.serial) - i64::from(self.tail);
        let to_head = self.head - segment.serial;
        let mut tube = Tube {
            entered: segment.entered,
            left: segment.left,
            tip: None,
            reach: PARTS,
            bulge: 0,
        };
        if from_tail > TAIL_REACH as i64 && to_head as usize > HEAD_REACH {
            return Some(tube);
        }
        let starts_here = segment.serial == 1 && self.level.entry.gate().is_none();
        if starts_here || tube.left == tube.entered.opposite() {
            tube.entered = tube.left;
        }
        let parts = |cells: f32| (cells * f32::from(PARTS)).round() as i8;
        let tip = self.tip - from_tail as f32;
        tube.tip = (tip > -TAPER).then(|| parts(tip));
        tube.reach = parts((to_head as f32 + 0.5 - self.motion.lag).min(1.0));
        if self.motion.swallowed == Some(cell) {
            tube.bulge = [0, 3, 3, 3, 2, 2, 1, 1].get(to_head as usize).copied().unwrap_or(0);
        }
        let has_body = self
            .game
            .is_none_or(|game| game.has_neck() || game.steps() <= 1 && segment.serial == 0);
        (has_body && tube.reach > tube.tip.unwrap_or(0).max(0)).then_some(tube)
    }

    /// Food, the head and the mark of a collision, bottom first.
    pub(crate) fn props(&self) -> Vec<Prop> {
        let Some(game) = self.game else {
            let facing = self.level.heading_at(self.level.entry);
            let head = |cell: Cell| Prop::on(cell, Sprite::Head(Face::Awake, facing));
            return self.level.entry.cell().map(head).into_iter().collect();
        };
        let mut props: Vec<Prop> =
            game.foods().iter().map(|&cell| Prop::on(cell, Sprite::Food)).collect();
        if let Some(newest) = props.last_mut() {
            newest.scale = 1.0 - self.motion.unripe;
        }
        let Some(cell) = game.head() else { return props };
        if self.motion.swallowed == Some(cell) && self.motion.lag > 0.0 {
            props.push(Prop { scale: self.motion.lag.sqrt(), ..Prop::on(cell, Sprite::Food) });
        }
        let head = self.head_prop(game, cell);
        props.push(head);
        if self.motion.lag > 0.0 && game.topology().crosses_edge(cell, game.heading().opposite()) {
            let across = if game.heading().delta().0 == 0 { self.cols() } else { self.rows() };
            props.push(head.moved(game.heading(), across as f32));
        }
        if let Some(direction) = game.collision() {
            let burst = Prop::on(cell, Sprite::Burst).moved(direction, 0.625);
            props.push(Prop { scale: 1.0 + self.motion.flare, ..burst });
        }
        props
    }

    fn head_prop(&self, game: &Game, cell: Cell) -> Prop {
        let facing = game.collision().unwrap_or(game.heading());
        let food_ahead =
            std::iter::successors(Some(cell), |&at| game.topology().leads_to(at, facing))
                .take(4)
                .any(|at| game.foods().contains(&at));
        let face = match game.outcome() {
            Some(Outcome::SelfHit | Outcome::Crash) => Face::Hurt,
            Some(Outcome::Trapped) => Face::Puzzled,
            Some(Outcome::Filled) => Face::Glad,
            _ if food_ahead || game.steps() == 0 => Face::Tasting,
            _ => Face::Awake,
        };
        let lag = self.motion.lag;
        let resting = Prop {
            shade: self.shading.shade(self.head),
            ..Prop::on(cell, Sprite::Head(face, facing))
        };
        let mut head = resting.moved(facing, -lag);
        // In the first half of a step the head is still in the last cell, and takes its bend.
        let neck = game
            .topology()
            .leads_to(cell, facing.opposite())
            .and_then(|at| self.tube(at, self.segment(at)?));
        if let Some(neck) = neck.filter(|neck| lag > 0.5 && neck.bend() != 0.0) {
            let to_go = 2.0 * lag - 1.0;
            let on_bend = neck.point(1.5 - lag, 0.0);
            let middle = neck.point(0.5, 0.0);
            let offset =
                |axis: usize| (on_bend[axis] - 50.0 + (50.0 - middle[axis]) * to_go) / 100.0;
            head = resting.moved(facing, -1.0);
            head.x += offset(0);
            head.y += offset(1);
            head.twist = -neck.bend() * FRAC_PI_2 * to_go;
        }
        self.motion.nudge.map_or(head, |(direction, cells)| head.moved(direction, cells))
    }
}

/// A number that looks random but is always the same for a cell.
fn noise(cell: Cell) -> u32 {
    let mixed =
        (cell.row as u32).wrapping_mul(0x9E37_79B1) ^ (cell.col as u32).wrapping_mul(0x85EB_CA6B);
    (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 16
}
