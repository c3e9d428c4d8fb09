//! A route as a set of links, so that a change anywhere along it costs only the links that it
//! touches. A change may split off loops or break a rule, which [`Cover::settle`] finds out.

use super::course::{Course, Found, START};
use super::loops::LoopJoiner;
use crate::rules::{Direction, Locks, Terrain};
use crate::solvers::budget::{Budget, Spent};
use crate::solvers::graph::{Graph, Node};
use crate::solvers::ways::Ways;

/// The steps that are traced between two looks at the budget.
const STEPS_AT_ONCE: usize = 20_000;

pub(super) struct Links<'a> {
    pub(super) graph: &'a Graph,
    /// At the start, the way back into the neck. It makes leaving the heading count as a turn.
    neck: Ways,
    pub(super) used: Vec<Ways>,
    /// The links by which the route last left each node, while changes keep to its direction. It is
    /// only a guide, since it is not taken back with them.
    forward: Option<Vec<Ways>>,
    pub(super) count: isize,
    pub(super) turns: isize,
    /// Every link that was toggled since the last commit.
    pub(super) journal: Vec<(Node, Direction)>,
}

impl Links<'_> {
    #[inline(always)]
    pub(super) fn toggle(&mut self, node: Node, way: Direction) {
        self.journal.push((node, way));
        self.flip(node, way);
    }

    /// Adds a link that the route is to follow from `node`.
    #[inline(always)]
    pub(super) fn lead(&mut self, node: Node, way: Direction) {
        self.toggle(node, way);
        if let Some(forward) = &mut self.forward {
            let next = self.graph.next(node, way);
            forward[node] |= Ways::only(way);
            forward[next] = forward[next] - Ways::only(way.opposite());
        }
    }

    /// The ways by which the route may leave `node`.
    #[inline(always)]
    pub(super) fn ways_out(&self, node: Node) -> Ways {
        if self.forward.is_some() { self.graph.outs(node) } else { Ways::ALL }
    }

    /// The links in use by which the route may have come to `node`.
    #[inline(always)]
    pub(super) fn ways_in(&self, node: Node) -> Ways {
        self.used[node] - self.forward.as_ref().map_or(Ways::NONE, |forward| forward[node])
    }

    /// Takes back all but the first `kept` entries of the journal.
    pub(super) fn undo_to(&mut self, kept: usize) {
        for index in kept..self.journal.len() {
            let (node, way) = self.journal[index];
            self.flip(node, way);
        }
        self.journal.truncate(kept);
    }

    #[inline(always)]
    fn flip(&mut self, node: Node, way: Direction) {
        self.count += if self.used[node].has(way) { -1 } else { 1 };
        for (node, way) in [(node, way), (self.graph.next(node, way), way.opposite())] {
            self.turns += self.turns_gained(node, Ways::only(way));
            self.used[node] ^= Ways::only(way);
        }
    }

    /// How the count of turns changes at `node` if `ways` are toggled there.
    #[inline(always)]
    pub(super) fn turns_gained(&self, node: Node, ways: Ways) -> isize {
        let neck = if node == START { self.neck } else { Ways::NONE };
        let turns = |used: Ways| isize::from((used | neck).is_corner());
        let mut toggled = self.used[node];
        toggled ^= ways;
        turns(toggled) - turns(self.used[node])
    }
}

pub(super) struct Cover<'a> {
    course: &'a Course,
    pub(super) links: Links<'a>,
    /// Where the route ended at the last commit.
    pub(super) end: Node,
    /// The exit, if the route ends there. It then goes on doing so.
    pinned: Option<Node>,
    /// The exit, if the route does not end there. It then stays away.
    barred: Option<Node>,
    loops: LoopJoiner,
    /// Whether changes were kept without being settled, so that loops may be anywhere.
    is_loose: bool,
    /// The route as it was last traced, and where that ended.
    route: Vec<Direction>,
    traced_end: Node,
}

impl<'a> Cover<'a> {
    pub(super) async fn of(
        course: &'a Course,
        route: &[Direction],
        budget: &mut Budget<'_>,
    ) -> Result<Self, Spent> {
        let graph = &course.graph;
        let neck = course.heading.map_or(Ways::NONE, |heading| Ways::only(heading.opposite()));
        let used = vec![Ways::NONE; graph.len()];
        let mut links =
            Links { graph, neck, used, forward: None, count: 0, turns: 0, journal: Vec::new() };
        let mut end = START;
        for &way in route {
            budget.spend(1).await?;
            links.flip(end, way);
            end = graph.next(end, way);
        }
        Ok(Self {
            course,
            links,
            end,
            pinned: course.exit.filter(|&exit| exit == end),
            barred: course.exit.filter(|&exit| exit != end),
            loops: LoopJoiner::new(graph),
            is_loose: false,
            route: route.to_vec(),
            traced_end: end,
        })
    }

    /// A node's links, and one more if an end of the route is fixed there. So 0 is a bare node, 1
    /// is a loose end, and 2 is a node that can take no more.
    #[inline(always)]
    pub(super) fn degree(&self, node: Node) -> usize {
        self.links.used[node].len() + usize::from(node == START || Some(node) == self.pinned)
    }

    /// The links that could be added at `node`.
    #[inline(always)]
    pub(super) fn unused(&self, node: Node) -> Ways {
        let graph = self.links.graph;
        let unused = graph.links(node) - self.links.used[node];
        match self.barred {
            None => unused,
            Some(barred) if node == barred => Ways::NONE,
            Some(barred) => graph.ways_to(node, unused, |next| next != barred),
        }
    }

    /// From the next commit, changes keep to the route's direction, and so break few one-ways.
    pub(super) fn keep_direction(&mut self) {
        self.links.forward = Some(self.links.used.clone());
    }

    /// The route as it was last settled, which may have been undone since.
    pub(super) fn route(&self) -> &[Direction] {
        &self.route
    }

    /// Makes one route of the links, and says whether it is legal.
    pub(super) async fn settle(&mut self, budget: &mut Budget<'_>) -> Result<bool, Spent> {
        let is_legal = self.trace(budget).await?;
        let is_loose = std::mem::take(&mut self.is_loose);
        if self.route.len() as isize == self.links.count {
            return Ok(is_legal);
        }
        self.loops.absorb(&mut self.links, is_loose, budget).await?;
        self.trace(budget).await
    }

    /// Keeps the changes that were just settled and found legal.
    pub(super) fn commit(&mut self, found: &mut Found) {
        self.links.journal.clear();
        self.end = self.traced_end;
        if let Some(forward) = &mut self.links.forward {
            let mut node = START;
            for &way in &self.route {
                forward[node] = Ways::only(way);
                node = self.links.graph.next(node, way);
            }
            forward[node] = Ways::NONE;
        }
        // A route may be pinned to the exit long before it is long enough to be let in.
        let locks = self.course.locks;
        let at_last_step = Locks { lanes_left: locks.lanes_left + 1 - self.route.len(), ..locks };
        let is_exit_shut = self.pinned.is_some() && !at_last_step.lets_in(Terrain::Exit);
        found.offer(self.course, &self.route[..self.route.len() - usize::from(is_exit_shut)]);
    }

    /// Keeps changes, and leaves them for one later settling.
    pub(super) fn commit_loosely(&mut self) {
        self.links.journal.clear();
        self.is_loose = true;
    }

    /// Follows the links from the start, and says whether the one-ways and doors allow that.
    async fn trace(&mut self, budget: &mut Budget<'_>) -> Result<bool, Spent> {
        let mut tracer =
            Tracer { node: START, back: Ways::NONE, locks: self.course.locks, is_legal: true };
        self.route.clear();
        self.loops.begin();
        loop {
            let steps = self.trace_on(&mut tracer);
            budget.spend(1 + steps / 2).await?;
            if steps < STEPS_AT_ONCE {
                self.traced_end = tracer.node;
                return Ok(tracer.is_legal);
            }
        }
    }

    fn trace_on(&mut self, tracer: &mut Tracer) -> usize {
        let graph = self.links.graph;
        for steps in 0..STEPS_AT_ONCE {
            self.loops.mark_on_route(tracer.node);
            let Some(way) = (self.links.used[tracer.node] - tracer.back).pop() else {
                return steps;
            };
            tracer.is_legal &= graph.outs(tracer.node).has(way);
            tracer.node = graph.next(tracer.node, way);
            tracer.back = Ways::only(way.opposite());
            if self.course.has_shut_doors && Some(tracer.node) != self.pinned {
                tracer.is_legal &= tracer.locks.lets_in(graph.terrain(tracer.node));
                tracer.locks = tracer.locks.after_covering(graph.terrain(tracer.node));
            }
            self.route.push(way);
        }
        STEPS_AT_ONCE
    }
}

/// How far the tracing of a route has come.
struct Tracer {
    node: Node,
    back: Ways,
    locks: Locks,
    is_legal: bool,
}
