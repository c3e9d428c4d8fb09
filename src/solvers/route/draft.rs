//! A first route, in linear time, for the other searches to improve.

use super::course::{Course, START, sides_of};
use crate::rules::{Direction, Flood, Locks, SplitMix64, Terrain};
use crate::solvers::budget::{Budget, Spent};
use crate::solvers::graph::{Graph, Node};
use crate::solvers::ways::direction;

/// A legal route that only ever grows. It enters the exit early if it is sent there.
pub(super) struct Draft<'a> {
    course: &'a Course,
    graph: &'a Graph,
    pub(super) route: Vec<Direction>,
    head: Node,
    covered: Vec<bool>,
    locks: Locks,
    /// The nodes that the present search has come to, each with the way that it came.
    came: Flood<Node, Direction>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(course: &'a Course) -> Self {
        let graph = &course.graph;
        let mut covered = vec![false; graph.len()];
        covered[START] = true;
        let came = Flood::new(graph.len());
        Self { course, graph, route: Vec::new(), head: START, covered, locks: course.locks, came }
    }

    /// Goes to the nearest key, for as long as there is one and a door waits for it.
    pub(super) async fn fetch_keys(
        &mut self,
        random: &mut SplitMix64,
        budget: &mut Budget<'_>,
    ) -> Result<(), Spent> {
        while self.course.has_shut_doors
            && self.locks.keys_left > 0
            && let Some(key) = self.nearest_key(random, budget).await?
        {
            self.go_to(key, budget).await?;
        }
        self.came.clear();
        Ok(())
    }

    async fn nearest_key(
        &mut self,
        random: &mut SplitMix64,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Node>, Spent> {
        let mut node = self.head;
        budget.spend(2).await?;
        loop {
            for way in self.graph.outs(node).iter_from(direction(random.below(4) as u64)) {
                let next = self.graph.next(node, way);
                if self.is_new(next, self.locks, None) {
                    self.came.reach(next, way);
                }
            }
            budget.spend(2).await?;
            match self.came.pop() {
                Some((next, _)) if self.graph.terrain(next) != Terrain::Key => node = next,
                found => return Ok(found.map(|(key, _)| key)),
            }
        }
    }

    /// Goes depth first to `target` if it can, or else as deep as it can. It keeps straight on,
    /// but for a random turn in about `swerves` of 256 steps.
    pub(super) async fn wander(
        &mut self,
        target: Option<Node>,
        swerves: usize,
        random: &mut SplitMix64,
        budget: &mut Budget<'_>,
    ) -> Result<(), Spent> {
        let graph = self.graph;
        let mut node = self.head;
        let mut locks = self.locks;
        let mut depth = 0;
        let mut deepest = (depth, node);
        while Some(node) != target {
            budget.spend(2).await?;
            let came = self.came.note(node);
            let swerves = swerves > 0 && random.below(256) < swerves;
            let straight_on = came.unwrap_or(Direction::Right);
            let first = if swerves { direction(random.below(4) as u64) } else { straight_on };
            let onward = graph
                .outs(node)
                .iter_from(first)
                .find(|&way| self.is_new(graph.next(node, way), locks, target));
            match (onward, came) {
                (Some(way), _) => {
                    node = graph.next(node, way);
                    self.came.reach(node, way);
                    locks = locks.after_covering(graph.terrain(node));
                    depth += 1;
                    deepest = deepest.max((depth, node));
                }
                (None, Some(way)) => {
                    locks = locks.before_covering(graph.terrain(node));
                    depth -= 1;
                    node = graph.next(node, way.opposite());
                }
                (None, None) => break,
            }
        }
        self.go_to(if Some(node) == target { node } else { deepest.1 }, budget).await
    }

    fn is_new(&self, node: Node, locks: Locks, target: Option<Node>) -> bool {
        let is_open = match self.graph.terrain(node) {
            Terrain::Exit => target == Some(node),
            terrain => locks.lets_in(terrain),
        };
        is_open && !self.covered[node] && !self.came.has(node)
    }

    /// Follows the present search from the head to `goal`, and ends that search.
    async fn go_to(&mut self, goal: Node, budget: &mut Budget<'_>) -> Result<(), Spent> {
        let from = self.route.len();
        let mut node = goal;
        while let Some(way) = self.came.note(node) {
            budget.spend(1).await?;
            self.covered[node] = true;
            self.locks = self.locks.after_covering(self.graph.terrain(node));
            self.route.push(way);
            node = self.graph.next(node, way.opposite());
        }
        self.route[from..].reverse();
        self.head = goal;
        self.came.clear();
        Ok(())
    }

    /// Pushes each step sideways over bare floor, as far as it goes: out by one lane and back by
    /// the next. That keeps the order of the route, and so keeps it legal.
    pub(super) async fn widen(&mut self, budget: &mut Budget<'_>) -> Result<(), Spent> {
        let mut ahead = std::mem::take(&mut self.route);
        ahead.reverse();
        let mut node = START;
        let mut locks = self.course.locks;
        while let Some(way) = ahead.pop() {
            budget.spend(3).await?;
            let mut sides = sides_of(way).into_iter();
            match sides.find_map(|side| Some(side).zip(self.push_out(node, way, side, locks))) {
                Some((side, depth)) => {
                    ahead.extend(std::iter::repeat_n(side.opposite(), depth));
                    ahead.push(way);
                    ahead.extend(std::iter::repeat_n(side, depth));
                }
                None => {
                    self.route.push(way);
                    node = self.graph.next(node, way);
                    locks = locks.after_covering(self.graph.terrain(node));
                }
            }
        }
        Ok(())
    }

    /// Covers the pairs of nodes to one side of a step, and says how many there were, if any.
    fn push_out(
        &mut self,
        mut from: Node,
        way: Direction,
        side: Direction,
        locks: Locks,
    ) -> Option<usize> {
        let graph = self.graph;
        let mut depth = 0;
        while let Some(out) = graph.step(from, side)
            && let Some(back) = graph.step(out, way)
            && graph.step(back, side.opposite()) == Some(graph.next(from, way))
            && [out, back].iter().all(|&node| self.is_new(node, locks, None))
        {
            self.covered[out] = true;
            self.covered[back] = true;
            from = out;
            depth += 1;
        }
        (depth > 0).then_some(depth)
    }
}
