//! Branch and bound over every route. When it ends, the best that was found is the longest.
//!
//! The bound is worked out again at each choice. A position that was met before is skipped, and is
//! known by a 128-bit hash of the head and of all that it can reach.

use rustc_hash::FxHashMap;

use super::bound::Bounder;
use super::course::{Course, Found, START};
use crate::rules::{Direction, Locks, SplitMix64};
use crate::solvers::budget::{Budget, Spent, Work};
use crate::solvers::graph::{Graph, Node};
use crate::solvers::ways::Ways;

/// The table of positions would otherwise grow for as long as the search runs. These take 70 MB.
const MOST_REMEMBERED: usize = 1_500_000;

/// A search that can be broken off, and go on later with a better route to beat.
pub(super) struct Exact<'a> {
    course: &'a Course,
    graph: &'a Graph,
    bounder: Bounder<'a>,
    covered: Vec<bool>,
    route: Vec<Direction>,
    choices: Vec<Choice>,
    /// A position is the head and what it can reach. Its name is the sum of their random codes.
    codes: Vec<u128>,
    /// The most steps with which each position has been met.
    met: FxHashMap<u128, u32>,
}

#[derive(Clone, Copy, Debug)]
struct Choice {
    node: Node,
    /// As they are with the head on `node`.
    locks: Locks,
    untried: Ways,
    /// No route through here has more steps in all.
    bound: usize,
}

impl<'a> Exact<'a> {
    pub(super) fn new(course: &'a Course) -> Self {
        let graph = &course.graph;
        let mut random = SplitMix64::new(0);
        let code = |_| u128::from(random.next_u64()) << 64 | u128::from(random.next_u64());
        let mut exact = Self {
            course,
            graph,
            bounder: Bounder::new(course),
            covered: vec![false; graph.len()],
            route: Vec::new(),
            choices: Vec::new(),
            codes: (0..2 * graph.len()).map(code).collect(),
            met: FxHashMap::default(),
        };
        exact.covered[START] = true;
        exact.choices.push(Choice {
            node: START,
            locks: course.locks,
            untried: exact.open_ways(START, course.locks),
            bound: usize::MAX,
        });
        exact
    }

    /// Searches for about `work` units, and lowers the bound if that was enough.
    pub(super) async fn go_on(
        &mut self,
        work: Work,
        found: &mut Found,
        budget: &mut Budget<'_>,
    ) -> Result<(), Spent> {
        let until = budget.work() + work;
        while budget.work() < until && !found.is_proved() {
            budget.spend(4).await?;
            let Some(&Choice { node, locks, untried, bound }) = self.choices.last() else {
                found.bound = found.route.len();
                break;
            };
            // The tightest cell first, before it is cut off.
            let tightness = |&way: &Direction| {
                let onward = self.open_ways(self.graph.next(node, way), locks).len();
                (onward, self.route.last() != Some(&way))
            };
            match untried.iter().min_by_key(tightness).filter(|_| bound > found.route.len()) {
                Some(way) => {
                    self.choices[self.route.len()].untried ^= Ways::only(way);
                    self.step(self.graph.next(node, way), way, locks, bound, budget).await?;
                    if self.route.len() > found.route.len() {
                        found.offer(self.course, &self.route);
                    }
                }
                None => {
                    self.choices.pop();
                    self.route.pop();
                    self.covered[node] = false;
                }
            }
        }
        Ok(())
    }

    fn open_ways(&self, node: Node, locks: Locks) -> Ways {
        let is_open = |next: Node| !self.covered[next] && locks.lets_in(self.graph.terrain(next));
        self.graph.ways_to(node, self.graph.outs(node), is_open)
    }

    async fn step(
        &mut self,
        node: Node,
        way: Direction,
        locks: Locks,
        mut bound: usize,
        budget: &mut Budget<'_>,
    ) -> Result<(), Spent> {
        self.route.push(way);
        self.covered[node] = true;
        let locks = locks.after_covering(self.graph.terrain(node));
        let untried = self.open_ways(node, locks);
        if untried.len() > 1 {
            bound = bound.min(self.bound_at(node, locks, budget).await?);
        }
        self.choices.push(Choice { node, locks, untried, bound });
        Ok(())
    }

    /// It is 0 for a position that was searched before, with as many steps behind it.
    async fn bound_at(
        &mut self,
        head: Node,
        locks: Locks,
        budget: &mut Budget<'_>,
    ) -> Result<usize, Spent> {
        let steps = self.route.len();
        let reached = self.bounder.reach(head, &self.covered, locks, budget).await?;
        let heads_code = self.codes[self.graph.len() + head.number()];
        let name = reached.iter().fold(heads_code, |name, &node| name ^ self.codes[node]);
        if self.met.get(&name).is_some_and(|&before| before as usize >= steps) {
            return Ok(0);
        }
        if self.met.len() == MOST_REMEMBERED {
            self.met.clear();
        }
        self.met.insert(name, steps as u32);
        Ok(steps + self.bounder.best_chain(budget).await?.steps as usize)
    }
}
