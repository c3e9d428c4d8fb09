//! The best that the searches have found so far, which outlives one that is cut short.

use super::graph::{Graph, Way};

#[derive(Debug)]
pub(super) struct Found {
    pub(super) route: Vec<Way>,
    /// No route has more steps.
    pub(super) bound: usize,
    turns: usize,
}

impl Found {
    /// A known route, which any other of its length replaces.
    pub(super) fn new(route: Vec<Way>, bound: usize) -> Self {
        Self { route, bound, turns: usize::MAX }
    }

    pub(super) fn is_proved(&self) -> bool {
        self.route.len() >= self.bound
    }

    /// Keeps a legal route if it is longer, or as long with fewer turns.
    pub(super) fn offer(&mut self, graph: &Graph, route: &[Way]) {
        if route.len() < self.route.len() {
            return;
        }
        let turns = graph.turns_in(route);
        if route.len() > self.route.len() || turns < self.turns {
            route.clone_into(&mut self.route);
            self.turns = turns;
        }
    }
}
