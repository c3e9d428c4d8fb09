//! Model players of Endless, with human faults. Their figures are guesses: no person was measured.
//!
//! Each keeps to the walls and to its own body, and can plan only the last cells of a field. Its
//! keys come a little off their time, and after a slip it runs on for a moment before it reacts.

use std::sync::Arc;

use crate::progress::finish;
use crate::rules::{Blocker, Direction, Event, GRACE_MS, Game, Phase, SplitMix64, Trip};
use crate::solvers::route::covering_route;
use crate::solvers::trip::is_safe;

/// A player who chooses leaves if, with a turn at each cell that is left, more would come too late.
const MOST_SLIPS: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    pub(super) name: &'static str,
    /// The standard deviation of the time at which a key comes.
    timing_ms: f32,
    /// The least time from one key to the next.
    finger_ms: f32,
    /// How long it takes to see a slip, or to find a way on from a stop.
    reaction_ms: usize,
    /// The chance that it does not see where a step would lead.
    oversight: f32,
    /// The steps beyond the next that it checks for danger.
    lookahead: usize,
    /// The chance that it lets a wall stop it, to think.
    hesitation: f32,
    /// It finds a way to cover so many cells.
    foresight: usize,
}

pub(super) const SKILLS: [Skill; 3] = [
    Skill {
        name: "beginner",
        timing_ms: 90.0,
        finger_ms: 260.0,
        reaction_ms: 600,
        oversight: 0.2,
        lookahead: 1,
        hesitation: 0.5,
        foresight: 8,
    },
    Skill {
        name: "regular",
        timing_ms: 55.0,
        finger_ms: 180.0,
        reaction_ms: 400,
        oversight: 0.04,
        lookahead: 3,
        hesitation: 0.15,
        foresight: 16,
    },
    Skill {
        name: "strong",
        timing_ms: 30.0,
        finger_ms: 110.0,
        reaction_ms: 250,
        oversight: 0.005,
        lookahead: 6,
        hesitation: 0.02,
        foresight: 28,
    },
];

/// What a player does once the exit is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Policy {
    Leave,
    /// It stays for as long as it sees a safe step.
    Perfect,
    /// It stays only while the field still looks as if it could be perfect, and it can keep up.
    Choose,
}

pub(super) struct Traveller {
    skill: Skill,
    policy: Policy,
    random: SplitMix64,
    /// The present try at a field, under gate rules for the route solver, and as a trip of one
    /// field, which is quick to copy.
    alone: Option<[Game; 2]>,
    /// The milliseconds since its last turn, and those until it reacts again.
    since_turn: f32,
    dazed_ms: usize,
}

impl Traveller {
    pub(super) fn new(skill: Skill, policy: Policy, seed: u64) -> Self {
        Self {
            skill,
            policy,
            random: SplitMix64::new(seed),
            alone: None,
            since_turn: 0.0,
            dazed_ms: 0,
        }
    }

    /// Plays one tick.
    pub(super) fn play(&mut self, game: &mut Game) {
        let Some(trip) = game.trip() else { return };
        let (phase, was_stopped, tick_ms) = (trip.phase, trip.is_stopped, trip.tick_ms());
        if phase == Phase::InGate {
            let leg = trip.leg();
            let short = game.level().with_fields(&[leg.cut_from(game.field())]).and_then(Game::new);
            self.alone = Game::new(Arc::clone(&leg.alone)).ok().zip(short.ok()).map(Into::into);
            (self.since_turn, self.dazed_ms) = (f32::MAX, 0);
        }
        let way = if phase == Phase::OnField { self.key(game, trip) } else { game.heading() };
        self.since_turn =
            if way == game.heading() { self.since_turn } else { 0.0 } + tick_ms as f32;
        match game.step(way) {
            Event::Moved => self.alone.iter_mut().flatten().for_each(|it| _ = it.step(way)),
            Event::Blocked(_) if !was_stopped => {
                self.dazed_ms = self.dazed_ms.max(self.skill.reaction_ms)
            }
            _ => (),
        }
    }

    /// The chance that a turn comes too late, with `slack` milliseconds to spare.
    fn chance_of_slip(&self, slack: f32) -> f32 {
        // This curve is within 1% of the normal distribution's tail.
        1.0 / (1.0 + (1.702 * slack / self.skill.timing_ms).exp())
    }

    /// The milliseconds by which a turn may be late, so long after the last one.
    fn slack(&self, trip: &Trip, since_turn: f32) -> f32 {
        trip.tick_ms() as f32 / 2.0 - (self.skill.finger_ms - since_turn).max(0.0)
    }

    /// The way that the snake really goes.
    fn key(&mut self, game: &Game, trip: &Trip) -> Direction {
        let heading = game.heading();
        let tick_ms = trip.tick_ms();
        self.dazed_ms = self.dazed_ms.saturating_sub(tick_ms);
        if self.dazed_ms > 0 {
            return heading;
        }
        let wish = self.wish(trip).unwrap_or(heading);
        let is_at_wall = game.ahead(heading).is_err_and(|blocker| blocker != Blocker::Body);
        if is_at_wall && !trip.is_stopped && self.random.unit() < self.skill.hesitation {
            return heading;
        }
        let grace = if game.can_step(heading) { 0.0 } else { GRACE_MS };
        let slack = self.slack(trip, self.since_turn) + grace;
        if wish == heading || trip.is_stopped || self.random.unit() >= self.chance_of_slip(slack) {
            return wish;
        }
        // The late key still comes, so the daze is shorter than that of a surprise.
        self.dazed_ms = self.skill.reaction_ms / 2;
        heading
    }

    fn wish(&mut self, trip: &Trip) -> Option<Direction> {
        let is_careful = self.random.unit() >= self.skill.oversight;
        let side = 1 + 2 * self.random.below(2);
        // It does not make the same mistake again and again.
        let strays = trip.losses.last() == Some(&trip.index) && self.random.below(4) == 0;
        let [alone, game] = self.alone.as_ref()?;
        let left = trip.leg().floor() - trip.covered;
        let can_plan = left <= self.skill.foresight;
        let plan = can_plan.then(|| finish(covering_route(alone))).flatten();
        let slips = left as f32 * self.chance_of_slip(self.slack(trip, trip.tick_ms() as f32));
        let stays = match self.policy {
            _ if left == 0 => false,
            Policy::Leave => false,
            Policy::Perfect => true,
            Policy::Choose => {
                slips <= MOST_SLIPS && game.may_be_perfect() && (plan.is_some() || !can_plan)
            }
        };
        if let Some(plan) = plan.filter(|_| stays) {
            return plan.first().copied();
        }
        match game.way_to(game.trip()?.leg().exit).filter(|_| !stays) {
            Some(way_out) => Some(way_out[0].0),
            None => {
                tidiest_step(game, side, is_careful.then_some(self.skill.lookahead), stays, strays)
            }
        }
    }
}

/// The step that looks safe, leaves the floor in one piece, and keeps closest to what is there.
/// A player with no `lookahead` does not look at all. `side` is the quarter turns that it prefers.
fn tidiest_step(
    game: &Game,
    side: usize,
    lookahead: Option<usize>,
    stays: bool,
    strays: bool,
) -> Option<Direction> {
    let untidiness = |&way: &Direction| {
        let mut next = game.clone();
        next.step(way);
        let is_fatal = lookahead.is_some_and(|steps| !is_safe(game, way, steps));
        let leaves = next.trip().is_some_and(|trip| trip.phase == Phase::Leaving);
        let lost = if lookahead.is_some() && stays { next.cut_off_cells().len() } else { 0 };
        let room = next.open_ways().count();
        (is_fatal, leaves, lost, if strays { 4 - room } else { room })
    };
    let ways = [0, side, 4 - side].map(|quarters| game.heading().turned(quarters));
    ways.into_iter().filter(|&way| game.can_step(way)).min_by_key(untidiness)
}
