//! A first route, in linear time, for the other searches to improve.

use super::graph::{Graph, Kind, Node, START, Way, each_from, has, opposite};
use super::meter::{Meter, Spent};
use crate::rules::SplitMix64;

/// A legal route that only ever grows. It enters the exit early if it is sent there.
pub(super) struct Draft<'a> {
    graph: &'a Graph,
    pub(super) route: Vec<Way>,
    head: Node,
    covered: Vec<bool>,
    keys: usize,
    /// The way by which the present search came to each node.
    came: Vec<Option<Way>>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let mut covered = vec![false; graph.len()];
        covered[START as usize] = true;
        Self {
            graph,
            route: Vec::new(),
            head: START,
            covered,
            keys: 0,
            came: vec![None; graph.len()],
        }
    }

    /// Goes to the nearest key, for as long as there is one.
    pub(super) async fn fetch_keys(
        &mut self,
        random: &mut SplitMix64,
        meter: &mut Meter<'_>,
    ) -> Result<(), Spent> {
        while self.keys < self.graph.keys {
            let mut queue = vec![self.head];
            let mut done = 0;
            let key = loop {
                meter.spend(2).await?;
                let Some(&node) = queue.get(done) else { break None };
                if done > 0 && self.graph.keys_on(node) > 0 {
                    break Some(node);
                }
                done += 1;
                for way in each_from(self.graph.steps[node as usize], random.below(4) as Way) {
                    let next = self.graph.next(node, way);
                    if self.is_new(next, self.keys, None) {
                        self.came[next as usize] = Some(way);
                        queue.push(next);
                    }
                }
            };
            self.go_to(key.unwrap_or(self.head), meter).await?;
            queue.iter().for_each(|&node| self.came[node as usize] = None);
            if key.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Goes depth first to `target` if it can, or else as deep as it can. It keeps straight on,
    /// but for a random turn in about `swerves` of 256 steps.
    pub(super) async fn wander(
        &mut self,
        target: Option<Node>,
        swerves: usize,
        random: &mut SplitMix64,
        meter: &mut Meter<'_>,
    ) -> Result<(), Spent> {
        let graph = self.graph;
        let mut node = self.head;
        let mut keys = self.keys;
        let mut depth = 0;
        let mut deepest = (depth, node);
        while Some(node) != target {
            meter.spend(2).await?;
            let came = self.came[node as usize];
            let swerves = swerves > 0 && random.below(256) < swerves;
            let first = if swerves { random.below(4) as Way } else { came.unwrap_or(0) };
            let onward = each_from(graph.steps[node as usize], first)
                .find(|&way| self.is_new(graph.next(node, way), keys, target));
            match (onward, came) {
                (Some(way), _) => {
                    node = graph.next(node, way);
                    self.came[node as usize] = Some(way);
                    keys += graph.keys_on(node);
                    depth += 1;
                    deepest = deepest.max((depth, node));
                }
                (None, Some(way)) => {
                    keys -= graph.keys_on(node);
                    depth -= 1;
                    node = graph.next(node, opposite(way));
                }
                (None, None) => break,
            }
        }
        self.go_to(if Some(node) == target { node } else { deepest.1 }, meter).await?;
        self.came.fill(None);
        Ok(())
    }

    fn is_new(&self, node: Node, keys: usize, target: Option<Node>) -> bool {
        let is_open = match self.graph.kinds[node as usize] {
            Kind::Plain | Kind::Key => true,
            Kind::Door => keys == self.graph.keys,
            Kind::Exit => target == Some(node),
        };
        is_open && !self.covered[node as usize] && self.came[node as usize].is_none()
    }

    /// Follows the present search from the head to `goal`.
    async fn go_to(&mut self, goal: Node, meter: &mut Meter<'_>) -> Result<(), Spent> {
        let from = self.route.len();
        let mut node = goal;
        while let Some(way) = self.came[node as usize] {
            meter.spend(1).await?;
            self.covered[node as usize] = true;
            self.keys += self.graph.keys_on(node);
            self.route.push(way);
            node = self.graph.next(node, opposite(way));
        }
        self.route[from..].reverse();
        self.head = goal;
        Ok(())
    }

    /// Pushes each step sideways over bare floor, as far as it goes: out by one lane and back by
    /// the next. That keeps the order of the route, and so keeps it legal.
    pub(super) async fn widen(&mut self, meter: &mut Meter<'_>) -> Result<(), Spent> {
        let mut ahead = std::mem::take(&mut self.route);
        ahead.reverse();
        let mut node = START;
        let mut keys = 0;
        while let Some(way) = ahead.pop() {
            meter.spend(3).await?;
            let mut sides = [way ^ 1, way ^ 3].into_iter();
            match sides.find_map(|side| Some(side).zip(self.push_out(node, way, side, keys))) {
                Some((side, depth)) => {
                    ahead.extend(std::iter::repeat_n(opposite(side), depth));
                    ahead.push(way);
                    ahead.extend(std::iter::repeat_n(side, depth));
                }
                None => {
                    self.route.push(way);
                    node = self.graph.next(node, way);
                    keys += self.graph.keys_on(node);
                }
            }
        }
        Ok(())
    }

    /// Covers the pairs of nodes to one side of a step, and says how many there were, if any.
    fn push_out(&mut self, mut from: Node, way: Way, side: Way, keys: usize) -> Option<usize> {
        let graph = self.graph;
        let step = |node: Node, way: Way| {
            has(graph.steps[node as usize], way).then(|| graph.next(node, way))
        };
        let mut depth = 0;
        while let Some(out) = step(from, side)
            && let Some(back) = step(out, way)
            && step(back, opposite(side)) == Some(graph.next(from, way))
            && [out, back].iter().all(|&node| self.is_new(node, keys, None))
        {
            self.covered[out as usize] = true;
            self.covered[back as usize] = true;
            from = out;
            depth += 1;
        }
        (depth > 0).then_some(depth)
    }
}
