//! One snake: its body, its figures, and what it can tell without a look at any other.

use super::body::Body;
use super::world::World;
use super::{
    Blocker, Cell, Death, Direction, Entry, Growth, Lane, Outcome, Seat, Segment, Topology,
};

#[derive(Clone, Debug)]
pub(super) struct Snake {
    pub(super) body: Body,
    pub(super) gate: Option<Lane>,
    /// The last step really made, or before that the way that the level faces the snake.
    pub(super) heading: Direction,
    /// The tail stays put until the snake is this long.
    pub(super) full_length: usize,
    pub(super) steps: u64,
    /// The straight stretches travelled.
    pub(super) turns_made: u64,
    /// Its meals, and what they were worth.
    pub(super) eaten: u64,
    pub(super) points: u64,
    /// The step on which its head and tail last swapped.
    pub(super) swapped_at: Option<u64>,
    /// The cell that the tail left on the last step, and what lay there.
    pub(super) vacated: Option<(Lane, Segment)>,
    /// The direction of the fatal step.
    pub(super) collision: Option<Direction>,
    /// How its game ended. From then on it lies still.
    pub(super) outcome: Option<Outcome>,
    /// How it went out of a match, and on which tick.
    pub(super) death: Option<(Death, u64)>,
    /// Its body is then in nobody's way, and is kept only to be drawn.
    pub(super) has_vanished: bool,
}

impl Snake {
    /// At a start on the floor, the cells that its body would lie on if it were alone, from the
    /// head on: as many as fit in a straight line on plain floor.
    pub(super) fn starting_cells(world: &World, Seat { entry, heading }: Seat) -> Vec<Cell> {
        let (Entry::Start(head) | Entry::Picked(head)) = entry else { return Vec::new() };
        let field = world.field();
        let length = if world.ruleset.has_food() { world.level.classic.length } else { 1 };
        let behind = |&cell: &Cell| {
            let next = field.neighbour(cell, heading.opposite(), world.wraps)?;
            (field.is_floor(next) && next != head).then_some(next)
        };
        std::iter::successors(Some(head), behind).take(length).collect()
    }

    /// It lies on `cells`, from the head on.
    pub(super) fn new(world: &World, Seat { entry, heading }: Seat, cells: &[Cell]) -> Self {
        let full_length = match world.ruleset.growth {
            Growth::Endless => usize::MAX,
            Growth::Food => world.level.classic.length,
        };
        let field = world.field();
        let mut body = Body::new(field, world.ruleset.has_food() || world.ruleset.travels());
        for &cell in cells.iter().rev() {
            body.push_head(field.lane(cell, heading), heading);
        }
        Self {
            body,
            gate: entry.gate().map(|gate| field.lane(gate, heading)),
            heading,
            full_length,
            steps: 0,
            turns_made: 0,
            eaten: 0,
            points: 0,
            swapped_at: None,
            vacated: None,
            collision: None,
            outcome: None,
            death: None,
            has_vanished: false,
        }
    }

    /// Whether it is in the way on the lane with this index.
    #[inline]
    pub(super) fn covers(&self, index: usize) -> bool {
        !self.has_vanished && self.body.covers(index)
    }

    pub(super) fn is_in_gate(&self) -> bool {
        self.gate.is_some() && self.steps == 0
    }

    /// In the gate before the first step, and nowhere before a start is picked.
    #[inline(always)]
    pub(super) fn head(&self) -> Option<Lane> {
        self.body.head().or(self.gate)
    }

    /// The floor that it lies on, from head to tail.
    pub(super) fn lanes(&self, topology: Topology) -> impl Iterator<Item = Lane> {
        let behind = move |&lane: &Lane| {
            let Segment { serial, entered, .. } = self.body.segment(lane.index)?;
            self.body.lane_of(serial - 1).or_else(|| topology.next_lane(lane, entered.opposite()))
        };
        std::iter::successors(self.body.head(), behind).take(self.body.length())
    }

    /// The same, from tail to head.
    pub(super) fn lanes_from_tail(&self, topology: Topology) -> impl Iterator<Item = Lane> {
        let onward = move |&lane: &Lane| {
            let Segment { serial, left, .. } = self.body.segment(lane.index)?;
            self.body.lane_of(serial + 1).or_else(|| topology.next_lane(lane, left))
        };
        std::iter::successors(self.body.tail(), onward).take(self.body.length())
    }

    /// Whether the tail will stay put on the next step, food aside.
    #[inline(always)]
    pub(super) fn is_growing(&self) -> bool {
        self.body.length() < self.full_length
    }

    /// Whether any body lies behind the head, on the floor or in the gate.
    pub(super) fn has_neck(&self) -> bool {
        self.body.length() > 1 || (self.gate.is_some() && self.is_growing())
    }

    /// Whether `direction` leads straight back into the neck.
    pub(super) fn reverses(&self, direction: Direction) -> bool {
        direction == self.heading.opposite() && self.has_neck() && !self.body.has_just_warped()
    }

    /// The floor that a step is aimed at if the snake were alone and every tile let it in, or what
    /// is in its way.
    #[inline(always)]
    pub(super) fn ahead(&self, world: &World, direction: Direction) -> Result<Lane, Blocker> {
        let head = self.head().ok_or(Blocker::Wall)?;
        match world.topology().aim(head, direction) {
            Ok(lane) if !self.body.covers(lane.index) => Ok(lane),
            Ok(lane) if self.tail_leaves(lane) && !self.reverses(direction) => Ok(lane),
            Ok(_) => Err(Blocker::Body),
            Err(Blocker::Railing) => Err(Blocker::Railing),
            Err(_) if self.lies_in_gate(world.topology().leads_to(head.cell, direction)) => {
                Err(Blocker::Body)
            }
            Err(ground) => Err(ground),
        }
    }

    /// Whether the tail is on `lane`, and will be gone after a step that finds no food.
    pub(super) fn tail_leaves(&self, lane: Lane) -> bool {
        self.body.tail() == Some(lane) && !self.is_growing()
    }

    fn lies_in_gate(&self, cell: Option<Cell>) -> bool {
        cell.is_some() && cell == self.gate.map(|gate| gate.cell) && self.is_growing()
    }

    /// The first half of a step in `direction`. Returns the lane that the tail left, if it did.
    #[inline(always)]
    pub(super) fn move_tail(&mut self, direction: Direction, eats: bool) -> Option<Lane> {
        if eats || self.is_growing() {
            self.vacated = None;
            return None;
        }
        let (lane, mut segment) = self.body.pop_tail().expect("a snake at full length has a tail");
        if self.body.length() == 0 {
            segment.left = direction;
        }
        self.vacated = Some((lane, segment));
        Some(lane)
    }

    /// The second half.
    #[inline(always)]
    pub(super) fn move_head(&mut self, lane: Lane, direction: Direction) {
        self.body.push_head(lane, direction);
        self.turns_made += u64::from(self.steps == 0 || direction != self.heading);
        self.steps += 1;
        self.heading = direction;
    }

    /// Counts a fruit, whose cell the snake has just been laid on.
    pub(super) fn grow(&mut self, points: u32) {
        self.full_length += 1;
        self.points += u64::from(points);
    }

    /// Ends its game, unless that has ended by itself.
    pub(super) fn stop(&mut self) {
        self.outcome.get_or_insert(Outcome::Stopped);
    }

    pub(super) fn swap_ends(&mut self) {
        self.heading = self.body.reverse().expect("a snake that eats has a tail that moves");
        self.swapped_at = Some(self.steps);
    }
}
