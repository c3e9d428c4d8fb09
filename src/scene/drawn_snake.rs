//! One snake of a scene: the shape and the shade of its body in each lane.

use super::shading::Shading;
use super::tube::{PARTS, TAPER, Tube};
use super::{Skin, SnakeMotion};
use crate::rules::{Cell, Direction, Lane, Level, Seat, Segment, SnakeView, Warp};

/// How far into its cell the tail's tip rests.
const TIP: f32 = 0.125;
/// Further than this from the tail and from the head, in cells, the body is plain and keeps still.
const TAIL_REACH: usize = 2;
const HEAD_REACH: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DrawnSnake<'a> {
    /// There is none in a level that is not being played, nor once the snake is gone from sight.
    pub(super) view: Option<SnakeView<'a>>,
    pub(crate) skin: Skin,
    /// The gate's cell, and the direction that leads in from it.
    pub(super) gate: Option<(Cell, Direction)>,
    pub(super) motion: SnakeMotion,
    /// The serials of the tail and the head. A gate counts as serial 0.
    tail: u32,
    pub(super) head: u32,
    /// Where the tail's tip is, in cells from the tail cell's entry.
    tip: f32,
    pub(super) shading: Shading,
}

impl<'a> DrawnSnake<'a> {
    /// A snake that has yet to come in.
    pub(super) fn waiting(level: &Level, seat: Seat, skin: Skin) -> Self {
        // The editor also draws a gate that leads nowhere.
        let inward = |gate: Cell| level.field.inward(gate).unwrap_or(Direction::Right);
        let gate = seat.entry.gate().map(|gate| (gate, inward(gate)));
        Self { skin, gate, tip: f32::NEG_INFINITY, ..Self::default() }
    }

    /// A body that vanishes is still shown on the tick that it died, which explains its death.
    pub(super) fn playing(snake: SnakeView<'a>, seat: Seat, motion: SnakeMotion) -> Self {
        let gate = seat.entry.gate().map(|gate| (gate, seat.heading));
        let gone = Self { skin: Skin::of(snake), gate, motion, ..Self::default() };
        match snake.remains() {
            None => gone.showing(snake),
            Some(remains) if snake.has_just_died() => gone.showing(remains),
            Some(_) => gone,
        }
    }

    pub(super) fn showing(self, snake: SnakeView<'a>) -> Self {
        let serial = |lane: Option<Lane>| {
            lane.and_then(|lane| snake.segment_in(lane)).map_or(0, |at| at.serial)
        };
        let through_gate = self.gate.is_some();
        let unrolling = through_gate && snake.steps() <= snake.game().level().classic.length as u64;
        let tail_lag = if snake.vacated().is_some() || unrolling { self.motion.lag } else { 0.0 };
        let still_outside = if through_gate { snake.full_length() - snake.length() } else { 0 };
        let head = serial(snake.head_lane());
        Self {
            view: Some(snake),
            tail: serial(snake.tail_lane()).max(1),
            head,
            tip: TIP - tail_lag - still_outside as f32,
            shading: Shading::of(snake, head),
            ..self
        }
    }

    /// Its gate and the floor that it is shown on, from tail to head.
    pub(crate) fn lanes(&self) -> impl Iterator<Item = Lane> + use<'a> {
        let gate = self.gate;
        self.view.into_iter().flat_map(move |snake| {
            let gate = gate.map(|(cell, inward)| snake.game().field().lane(cell, inward));
            gate.into_iter().chain(snake.lanes_from_tail())
        })
    }

    /// The cells of the body that had another shade under `before`.
    pub(super) fn reshaded_since(&self, before: &Shading) -> impl Iterator<Item = Cell> {
        let serials = self.shading.changed_since(before).into_iter();
        serials.filter_map(|serial| self.view?.cell_of_segment(serial))
    }

    /// The only cells whose shape depends on motion, or on how far off the head and the tail are.
    pub(super) fn ends(&self) -> impl Iterator<Item = Cell> {
        let lanes = self.view.into_iter().flat_map(|snake| {
            (snake.lanes().take(HEAD_REACH + 1))
                .chain(snake.lanes_from_tail().take(TAIL_REACH + 1))
                .chain(snake.vacated().map(|(lane, _)| lane))
        });
        lanes.map(|lane| lane.cell).chain(self.gate.map(|(gate, _)| gate))
    }

    #[inline]
    pub(super) fn way_in_at(&self, cell: Cell) -> Option<Direction> {
        self.gate.filter(|&(gate, _)| gate == cell).map(|(_, inward)| inward)
    }

    pub(super) fn is_gate_shut(&self) -> bool {
        self.tail > 1 || self.tip >= 0.0
    }

    /// A portal fruit leaves a hole, which closes once the tail is through.
    pub(super) fn has_warp_on(&self, lane: Lane) -> bool {
        let Some(snake) = self.view else { return false };
        let segment =
            if self.motion.lag > 0.0 { self.segment(lane) } else { snake.segment_in(lane) };
        segment.is_some_and(|segment| snake.warp_at(segment.serial).is_some())
    }

    /// Whether the body lies on `lane`, and the head is clear of it.
    pub(super) fn has_left_behind(&self, lane: Lane) -> bool {
        let steps_on = if self.motion.lag > 0.0 { 2 } else { 1 };
        self.segment(lane).is_some_and(|segment| segment.serial + steps_on <= self.head)
    }

    /// The body in a lane or in the gate, with its shade.
    #[inline]
    pub(crate) fn body_in(&self, lane: Lane) -> Option<(Tube, u8)> {
        let segment = self.segment(lane)?;
        Some((self.tube(lane.cell, segment)?, self.shading.shade(segment.serial)))
    }

    /// The segment in `lane`. The gate has one, and so has the lane that the tail is gliding out
    /// of.
    #[inline]
    pub(super) fn segment(&self, lane: Lane) -> Option<Segment> {
        if let Some(inward) = self.way_in_at(lane.cell) {
            let segment = Segment { serial: 0, entered: inward, left: inward };
            return (!self.is_gate_shut()).then_some(segment);
        }
        let snake = self.view?;
        let leaving =
            || snake.vacated().filter(|&(left, _)| left == lane).map(|(_, segment)| segment);
        snake.segment_in(lane).or_else(leaving)
    }

    #[inline]
    fn tube(&self, cell: Cell, segment: Segment) -> Option<Tube> {
        let from_tail = i64::from(segment.serial) - i64::from(self.tail);
        let to_head = self.head - segment.serial;
        let mut tube = Tube {
            entered: segment.entered,
            left: segment.left,
            skin: self.skin,
            tip: None,
            reach: PARTS,
            bulge: 0,
            warp: self.view.and_then(|snake| snake.warp_at(segment.serial)),
        };
        match tube.warp {
            Some(Warp::In) => tube.left = tube.entered,
            Some(Warp::Out) => tube.entered = tube.left,
            None => (),
        }
        if from_tail > TAIL_REACH as i64 && to_head as usize > HEAD_REACH {
            return Some(tube);
        }
        let starts_here = segment.serial == 1 && self.gate.is_none();
        if starts_here || tube.left == tube.entered.opposite() {
            tube.entered = tube.left;
        }
        let parts = |cells: f32| (cells * f32::from(PARTS)).round() as i8;
        let tip = self.tip - from_tail as f32;
        tube.tip = (tip > -TAPER).then(|| parts(tip));
        let cells_laid = if self.view.is_some_and(SnakeView::has_just_warped) { 2.0 } else { 1.0 };
        tube.reach = parts((to_head as f32 + 0.5 - cells_laid * self.motion.lag).min(1.0));
        if self.motion.swallowed == Some(cell) {
            tube.bulge = [0, 3, 3, 3, 2, 2, 1, 1].get(to_head as usize).copied().unwrap_or(0);
        }
        let has_body = self
            .view
            .is_none_or(|snake| snake.has_neck() || snake.steps() <= 1 && segment.serial == 0);
        (has_body && !tube.span().is_empty()).then_some(tube)
    }
}
