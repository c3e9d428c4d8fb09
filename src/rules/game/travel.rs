//! The tick of a trip: a lone snake's step, and what the trip makes of it.

use super::{Game, phases, referee};
use crate::rules::grid::PackedCell;
use crate::rules::snake::Snake;
use crate::rules::world::World;
use crate::rules::{
    Cell, Direction, Event, Lane, Level, LooseField, Loss, Phase, SnakeTick, Trip, TripEvent,
};

impl Game {
    /// How far it has come, under endless rules.
    #[inline]
    pub(crate) fn trip(&self) -> Option<&Trip> {
        self.world.trip.as_deref()
    }

    /// The bare cells of a trip's present field that the head can no longer get to.
    pub(crate) fn cut_off_cells(&self) -> Vec<Cell> {
        let Some(trip) = self.trip() else { return Vec::new() };
        let leg = trip.leg();
        let field = &leg.alone.field;
        let reached = within_reach(&self.world, self.snake(), trip);
        let is_bare = |lane: Lane| {
            let is_down = lane.index >= field.terrain().len();
            let way = if is_down { Direction::Down } else { Direction::Right };
            !self.is_covered(self.field().lane(leg.patch.outer(lane.cell), way).index)
        };
        let lost = field.floor_lanes().filter(|&lane| !reached[lane.index] && is_bare(lane));
        lost.map(|lane| leg.patch.outer(lane.cell)).collect()
    }

    /// Whether neither a cell that is cut off nor the clock has ruled out a perfect field.
    pub(crate) fn may_be_perfect(&self) -> bool {
        self.trip().is_some_and(|trip| match trip.phase {
            Phase::Leaving => trip.is_covered(),
            _ => {
                trip.covered + trip.ticks_left > trip.leg().floor()
                    && self.cut_off_cells().is_empty()
            }
        })
    }

    /// The level of a trip without the fields that the snake has not come to. The same turns lead
    /// to the same moment on it.
    pub(crate) fn trip_so_far(&self) -> Option<Level> {
        let trip = self.trip()?;
        // On its way out it needs the next field too, or it would stop at the end of the map.
        let goes_on = trip.phase == Phase::Leaving && self.outcome().is_none();
        let reached = trip.itinerary.legs.iter().take(trip.index + 1 + usize::from(goes_on));
        let fields: Vec<LooseField> = reached.map(|leg| leg.cut_from(self.field())).collect();
        self.level().with_fields(&fields).ok()
    }
}

fn trip_of(world: &mut World) -> &mut Trip {
    world.trip.as_deref_mut().expect("only a trip is played here")
}

#[inline(never)]
pub(super) fn tick(world: &mut World, snake: &mut Snake, order: Option<Direction>) -> SnakeTick {
    let Some(order) = order.filter(|_| snake.outcome.is_none()) else {
        snake.stop();
        return SnakeTick::ignored(order.unwrap_or(snake.heading));
    };
    world.ticks += 1;
    let trip = trip_of(world);
    let direction = trip.carried_way().unwrap_or(order);
    match trip.phase {
        Phase::InGate | Phase::OnField => step_on_field(world, snake, direction),
        Phase::Leaving => step_out(world, snake, direction),
        Phase::Hurt(_) | Phase::DrawingBack => draw_back(world, snake, direction),
    }
}

fn step_on_field(world: &mut World, snake: &mut Snake, direction: Direction) -> SnakeTick {
    let mut report = referee::step_alone(world, snake, Some(direction));
    let trip = trip_of(world);
    trip.ticks_left -= 1;
    let (points, event) = match report.event {
        Event::Blocked(_) => (0, trip.stop()),
        Event::Collided(_) => (0, None),
        _ if snake.head().is_some_and(|head| head.cell == trip.leg().exit) => trip.leave(),
        _ => trip.cover(),
    };
    snake.points += points;
    report.trip = event;
    if let Some(loss) = loss(world, snake, report.event) {
        let trip = trip_of(world);
        trip.lose_life(loss);
        snake.outcome = (trip.lives() == 0).then(|| loss.outcome());
        report.trip = Some(TripEvent::LostLife(loss));
    }
    report
}

/// What costs a life after a step that came to `event`, if anything does.
fn loss(world: &World, snake: &Snake, event: Event) -> Option<Loss> {
    let trip = world.trip.as_deref().filter(|trip| trip.phase != Phase::Leaving)?;
    let leg = trip.leg();
    let exit = leg.alone.field.index(leg.patch.inner(leg.exit));
    match event {
        Event::Collided(_) => Some(Loss::SelfHit),
        Event::Moved if !within_reach(world, snake, trip)[exit] => Some(Loss::ShutIn),
        _ => (trip.ticks_left == 0).then_some(Loss::OutOfTime),
    }
}

/// For each lane of the present field by itself, whether it is bare and the head could get there.
/// The doors and the exit count as open if what is within reach would open them.
fn within_reach(world: &World, snake: &Snake, trip: &Trip) -> Vec<bool> {
    let leg = trip.leg();
    let topology = leg.alone.topology();
    let step = |from: Lane, way: Direction| {
        let to = topology.step(from, way).ok()?;
        (!snake.covers(world.field().lane(leg.patch.outer(to.cell), way).index)).then_some(to)
    };
    let head = snake.head().map_or(leg.gate, |head| head.cell);
    let head = leg.alone.field.lane(leg.patch.inner(head), snake.heading);
    let first_steps = Direction::ALL.into_iter().filter_map(|way| step(head, way));
    topology.flood_unlocking(first_steps, phases::locks(world, std::slice::from_ref(snake)), step)
}

/// A step along the way out, or into the next field's gate. The trip stops where its map does.
fn step_out(world: &mut World, snake: &mut Snake, direction: Direction) -> SnakeTick {
    let mut report = referee::step_alone(world, snake, Some(direction));
    let trip = trip_of(world);
    let head = snake.head().map(|head| head.cell);
    match trip.itinerary.legs.get(trip.index + 1) {
        Some(next) if head == Some(next.gate) => {
            trip.stand_in_gate(trip.index + 1);
            report.trip = Some(TripEvent::Entered);
        }
        None if head == Some(trip.leg().far_gate) => snake.stop(),
        _ => (),
    }
    report
}

/// Takes one cell off the head, and puts back any key that was taken there.
fn draw_back(world: &mut World, snake: &mut Snake, order: Direction) -> SnakeTick {
    let left = snake.body.pop_head().expect("a life is lost only on the field");
    world.keys.put_back(&world.level.field, left.index);
    let trip = trip_of(world);
    trip.phase = Phase::DrawingBack;
    trip.covered -= 1;
    if trip.covered == 0 {
        trip.stand_in_gate(trip.index);
    }
    let segment = snake.body.head().and_then(|head| snake.body.segment(head.index));
    snake.heading = segment.map_or(trip.leg().inward, |segment| segment.entered);
    snake.collision = None;
    SnakeTick {
        event: Event::DrewBack,
        trip: Some(TripEvent::DrewBack),
        from: Some(PackedCell::of(left.cell)),
        to: snake.head().map(|head| PackedCell::of(head.cell)),
        ..SnakeTick::ignored(order)
    }
}
