//! How far a trip has come: its field, its lives, its multiplier and its clock.

use std::sync::Arc;

use super::figures::{
    self, BONUS_PER_CELL, BONUS_PER_TICK, CELLS_PER_RISE, MOST_MULTIPLIER, POINTS_PER_CELL,
};
use super::{Itinerary, LIVES, Leg};
use crate::rules::{Direction, Outcome};

/// What cost a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    SelfHit,
    /// The snake can no longer reach the exit, or no longer open it.
    ShutIn,
    OutOfTime,
}

impl Loss {
    /// How the trip ends, if that was the last life.
    pub(in crate::rules) fn outcome(self) -> Outcome {
        match self {
            Self::SelfHit => Outcome::SelfHit,
            Self::ShutIn => Outcome::Trapped,
            Self::OutOfTime => Outcome::OutOfTime,
        }
    }
}

/// The snake follows orders only on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    InGate,
    OnField,
    /// On the way from the exit to the far gate.
    Leaving,
    /// A life was lost on the last tick.
    Hurt(Loss),
    DrawingBack,
}

/// What a tick did to a trip, besides moving the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TripEvent {
    /// The snake was blocked on the tick before as well.
    Waited,
    MultiplierRose,
    ExitOpened,
    Left {
        is_perfect: bool,
    },
    /// The head has come into the next field's gate.
    Entered,
    LostLife(Loss),
    DrewBack,
}

#[derive(Clone, Debug)]
pub(crate) struct Trip {
    pub(crate) itinerary: Arc<Itinerary>,
    /// The index of the leg that the head is in.
    pub(crate) index: usize,
    pub(crate) phase: Phase,
    pub(crate) multiplier: u64,
    /// The cells covered since the multiplier last changed.
    streak: u64,
    /// Whether the last tick was blocked.
    pub(crate) is_stopped: bool,
    pub(crate) ticks_left: usize,
    /// The lanes of this field that are covered, which do not include its gates or its way out.
    pub(crate) covered: usize,
    /// For each field that is finished, whether it was perfect.
    pub(crate) finished: Vec<bool>,
    /// For each life that is lost, the index of its leg.
    pub(crate) losses: Vec<usize>,
}

impl Trip {
    pub(in crate::rules) fn new(itinerary: Itinerary) -> Self {
        let mut trip = Self {
            itinerary: Arc::new(itinerary),
            index: 0,
            phase: Phase::InGate,
            multiplier: 1,
            streak: 0,
            is_stopped: false,
            ticks_left: 0,
            covered: 0,
            finished: Vec::new(),
            losses: Vec::new(),
        };
        trip.stand_in_gate(0);
        trip
    }

    #[inline]
    pub(crate) fn leg(&self) -> &Leg {
        &self.itinerary.legs[self.index]
    }

    pub(crate) fn lives(&self) -> usize {
        LIVES - self.losses.len()
    }

    pub(crate) fn perfect_fields(&self) -> usize {
        self.finished.iter().filter(|&&is_perfect| is_perfect).count()
    }

    /// The lanes still to cover before the exit opens.
    pub(crate) fn short_of_mark(&self) -> usize {
        self.leg().mark().saturating_sub(self.covered)
    }

    /// How far the multiplier is towards its next rise, from 0 to 1.
    pub(crate) fn share_of_rise(&self) -> f32 {
        if self.multiplier == MOST_MULTIPLIER {
            1.0
        } else {
            self.streak as f32 / CELLS_PER_RISE as f32
        }
    }

    /// What leaving now would add for the time that is left.
    pub(crate) fn time_bonus(&self) -> u64 {
        BONUS_PER_TICK * self.ticks_left as u64 * self.multiplier
    }

    /// What a perfect field would add besides.
    fn perfect_bonus(&self) -> u64 {
        BONUS_PER_CELL * self.leg().floor() as u64 * self.multiplier
    }

    pub(crate) fn is_covered(&self) -> bool {
        self.covered == self.leg().floor()
    }

    /// All that the step onto the exit adds.
    pub(crate) fn leaving_bonus(&self) -> u64 {
        self.time_bonus() + if self.is_covered() { self.perfect_bonus() } else { 0 }
    }

    /// What it would add if the snake first covered the rest of the floor, with no stop.
    pub(crate) fn bonus_for_staying(&self) -> u64 {
        let mut later = self.clone();
        if self.phase != Phase::Leaving {
            let left = self.leg().floor() - self.covered;
            (0..left).for_each(|_| _ = later.cover());
            later.ticks_left = self.ticks_left.saturating_sub(left + 1);
        }
        later.leaving_bonus()
    }

    /// The ticks on this field's clock when it starts.
    pub(crate) fn clock(&self) -> usize {
        figures::clock(self.leg().floor(), self.index)
    }

    /// The milliseconds of a step on this field.
    pub(crate) fn tick_ms(&self) -> usize {
        figures::tick_ms(self.index)
    }

    /// The time on the clock.
    pub(crate) fn ms_left(&self) -> usize {
        self.ticks_left * self.tick_ms()
    }

    /// The milliseconds until the next tick.
    pub(in crate::rules) fn wait_ms(&self) -> usize {
        match self.phase {
            Phase::InGate => figures::GATE_MS,
            Phase::OnField => self.tick_ms(),
            Phase::Leaving => figures::LEAVING_MS / self.leg().way_out_length(),
            Phase::Hurt(_) => figures::HURT_MS,
            Phase::DrawingBack => figures::DRAWING_BACK_MS,
        }
    }

    /// The way that the snake goes through a gate, whatever its orders.
    pub(crate) fn carried_way(&self) -> Option<Direction> {
        match self.phase {
            Phase::InGate => Some(self.leg().inward),
            Phase::Leaving => Some(self.leg().outward),
            Phase::OnField | Phase::Hurt(_) | Phase::DrawingBack => None,
        }
    }

    pub(in crate::rules) fn stand_in_gate(&mut self, index: usize) {
        self.index = index;
        self.phase = Phase::InGate;
        self.covered = 0;
        self.ticks_left = self.clock();
    }

    /// Counts a lane of the field's floor. Returns its points, and what came of it.
    pub(in crate::rules) fn cover(&mut self) -> (u64, Option<TripEvent>) {
        let points = POINTS_PER_CELL * self.multiplier;
        self.phase = Phase::OnField;
        self.is_stopped = false;
        self.covered += 1;
        self.streak = (self.streak + 1) % CELLS_PER_RISE;
        let rises = self.streak == 0 && self.multiplier < MOST_MULTIPLIER;
        self.multiplier += u64::from(rises);
        let opens = (self.covered == self.leg().mark()).then_some(TripEvent::ExitOpened);
        (points, opens.or(rises.then_some(TripEvent::MultiplierRose)))
    }

    /// Counts a blocked tick. Only the first of a stop lowers the multiplier.
    pub(in crate::rules) fn stop(&mut self) -> Option<TripEvent> {
        if std::mem::replace(&mut self.is_stopped, true) {
            return Some(TripEvent::Waited);
        }
        self.multiplier = self.multiplier.div_ceil(2);
        self.streak = 0;
        None
    }

    /// Counts the step onto the exit. Returns its points, and what came of it.
    pub(in crate::rules) fn leave(&mut self) -> (u64, Option<TripEvent>) {
        let is_perfect = self.is_covered();
        self.phase = Phase::Leaving;
        self.is_stopped = false;
        self.finished.push(is_perfect);
        (self.leaving_bonus(), Some(TripEvent::Left { is_perfect }))
    }

    pub(in crate::rules) fn lose_life(&mut self, loss: Loss) {
        self.phase = Phase::Hurt(loss);
        self.losses.push(self.index);
        self.multiplier = 1;
        self.streak = 0;
        self.is_stopped = false;
    }
}
