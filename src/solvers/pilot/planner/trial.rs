//! Trial routes, which lie over the real snake's record of visits and leave it as it is.

use super::occupancy::{Occupancy, Time, Visits};
use super::tracks::{Hand, Ring};
use crate::solvers::graph::Node;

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

struct TrialStep {
    node: Node,
    rings: [Ring; 2],
    time: Time,
    before: Option<usize>,
}

/// A route from the snake's head. Its steps are kept in a [`Tree`].
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub(super) head: Node,
    /// The exit that its last step took, if that was through a switch.
    pub(super) last_hand: Option<Hand>,
    last_step: Option<usize>,
    nodes: Filter,
    rings: Filter,
}

/// The steps of all the trials of one search. Trials share those that they took before they forked.
pub(super) struct Tree<'a> {
    occupancy: &'a Occupancy,
    steps: Vec<TrialStep>,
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
            nodes: Filter::default(),
            rings: Filter::default(),
        }
    }

    pub(super) fn extend(&mut self, trial: &mut Trial, hand: Hand, time: Time) {
        let junctions = &self.occupancy.tracks.junctions;
        let from = &junctions[trial.head];
        let node = from.exits[hand];
        let rings = junctions[node].rings;
        self.steps.push(TrialStep { node, rings, time, before: trial.last_step });
        trial.head = node;
        trial.last_hand = from.partner.map(|_| hand);
        trial.last_step = Some(self.steps.len() - 1);
        trial.nodes.insert(node.number() as u32);
        rings.into_iter().for_each(|ring| trial.rings.insert(ring));
    }

    /// The nodes of a trial, the last first.
    pub(super) fn route(&self, trial: &Trial) -> Vec<Node> {
        self.walk_back(trial).map(|step| step.node).collect()
    }

    /// The visits as they would be if the snake had followed `trial`.
    pub(super) fn visits(&'a self, trial: &'a Trial) -> impl Visits {
        TrialVisits { tree: self, trial }
    }

    fn walk_back(&self, trial: &Trial) -> impl Iterator<Item = &TrialStep> {
        let step = |index: Option<usize>| index.map(|index| &self.steps[index]);
        std::iter::successors(step(trial.last_step), move |later| step(later.before))
    }
}

struct TrialVisits<'a> {
    tree: &'a Tree<'a>,
    trial: &'a Trial,
}

impl TrialVisits<'_> {
    fn latest(&self, is_visit: impl Fn(&TrialStep) -> bool) -> Option<Time> {
        self.tree.walk_back(self.trial).find(|step| is_visit(step)).map(|step| step.time)
    }
}

impl Visits for TrialVisits<'_> {
    #[inline]
    fn last_on_node(&self, node: Node) -> Time {
        if self.trial.nodes.may_hold(node.number() as u32)
            && let Some(time) = self.latest(|step| step.node == node)
        {
            return time;
        }
        self.tree.occupancy.last_on_node(node)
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
