//! Trial routes, which lie over the real snake's record of visits and leave it as it is.

use super::lanes::{Hand, Ring};
use super::occupancy::{Occupancy, Time, Visits};
use crate::solvers::pilot::board::Spot;

/// A prime, so that the cells of a column seldom share a bit.
const FILTER_BITS: usize = 1021;

/// A set of numbers that may claim some too many. It spares most walks back along a route.
#[derive(Clone, Copy, Default)]
struct Filter([u64; FILTER_BITS.div_ceil(64)]);

impl Filter {
    fn insert(&mut self, number: u32) {
        let bit = number as usize % FILTER_BITS;
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    fn may_hold(&self, number: u32) -> bool {
        let bit = number as usize % FILTER_BITS;
        self.0[bit / 64] >> (bit % 64) & 1 != 0
    }
}

struct Step {
    spot: Spot,
    rings: [Ring; 2],
    time: Time,
    before: Option<usize>,
}

/// A route from the snake's head. Its steps are kept in a [`Tree`].
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub(super) head: Spot,
    /// The exit that its last step took, if that was through a switch.
    pub(super) last_hand: Option<Hand>,
    last_step: Option<usize>,
    spots: Filter,
    rings: Filter,
}

/// The steps of all the trials of one search. Trials share those that they took before they forked.
pub(super) struct Tree<'a> {
    occupancy: &'a Occupancy,
    steps: Vec<Step>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(occupancy: &'a Occupancy) -> Self {
        Self { occupancy, steps: Vec::new() }
    }

    /// The trial that has taken no step.
    pub(super) fn root(&self) -> Trial {
        Trial {
            head: self.occupancy.head,
            last_hand: None,
            last_step: None,
            spots: Filter::default(),
            rings: Filter::default(),
        }
    }

    pub(super) fn extend(&mut self, trial: &mut Trial, hand: Hand, time: Time) {
        let junctions = &self.occupancy.lanes.junctions;
        let from = &junctions[trial.head];
        let spot = from.exits[hand];
        let rings = junctions[spot].rings;
        self.steps.push(Step { spot, rings, time, before: trial.last_step });
        trial.head = spot;
        trial.last_hand = from.partner.map(|_| hand);
        trial.last_step = Some(self.steps.len() - 1);
        trial.spots.insert(spot.number());
        rings.into_iter().for_each(|ring| trial.rings.insert(ring));
    }

    /// The spots of a trial, the last first.
    pub(super) fn route(&self, trial: &Trial) -> Vec<Spot> {
        self.walk_back(trial).map(|step| step.spot).collect()
    }

    /// The visits as they would be if the snake had followed `trial`.
    pub(super) fn visits(&'a self, trial: &'a Trial) -> impl Visits {
        TrialVisits { tree: self, trial }
    }

    fn walk_back(&self, trial: &Trial) -> impl Iterator<Item = &Step> {
        let step = |index: Option<usize>| index.map(|index| &self.steps[index]);
        std::iter::successors(step(trial.last_step), move |later| step(later.before))
    }
}

struct TrialVisits<'a> {
    tree: &'a Tree<'a>,
    trial: &'a Trial,
}

impl TrialVisits<'_> {
    fn latest(&self, is_visit: impl Fn(&Step) -> bool) -> Option<Time> {
        self.tree.walk_back(self.trial).find(|step| is_visit(step)).map(|step| step.time)
    }
}

impl Visits for TrialVisits<'_> {
    #[inline]
    fn last_on_spot(&self, spot: Spot) -> Time {
        if self.trial.spots.may_hold(spot.number())
            && let Some(time) = self.latest(|step| step.spot == spot)
        {
            return time;
        }
        self.tree.occupancy.last_on_spot(spot)
    }

    #[inline]
    fn last_on_ring(&self, ring: Ring) -> Time {
        if self.trial.rings.may_hold(ring)
            && let Some(time) = self.latest(|step| step.rings.contains(&ring))
        {
            return time;
        }
        self.tree.occupancy.last_on_ring(ring)
    }
}
