//! Branch and bound over every route. When it ends, the best that was found is the longest.

use rustc_hash::FxHashMap;

use super::bound::Bounder;
use super::found::Found;
use super::graph::{Graph, Node, START, Way, Ways, each};
use super::meter::{Meter, Spent};
use crate::rules::SplitMix64;

/// About 70 MB of positions.
const MOST_REMEMBERED: usize = 1_500_000;

/// A search that can be broken off, and go on later with a better route to beat.
pub(super) struct Exact<'a> {
    graph: &'a Graph,
    bounder: Bounder<'a>,
    covered: Vec<bool>,
    route: Vec<Way>,
    keys: usize,
    choices: Vec<Choice>,
    /// A position is the head and what it can reach. Its name is the sum of their random codes.
    codes: Vec<u128>,
    /// The most steps with which each position has been met.
    met: FxHashMap<u128, u32>,
}

#[derive(Clone, Copy, Debug)]
struct Choice {
    node: Node,
    untried: Ways,
    /// No route through here has more steps in all.
    bound: usize,
}

impl<'a> Exact<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let mut random = SplitMix64::new(0);
        let code = |_| u128::from(random.next_u64()) << 64 | u128::from(random.next_u64());
        let mut exact = Self {
            graph,
            bounder: Bounder::new(graph),
            covered: vec![false; graph.len()],
            route: Vec::new(),
            keys: 0,
            choices: Vec::new(),
            codes: (0..2 * graph.len()).map(code).collect(),
            met: FxHashMap::default(),
        };
        exact.covered[START as usize] = true;
        exact.choices.push(Choice {
            node: START,
            untried: exact.open_ways(START),
            bound: usize::MAX,
        });
        exact
    }

    /// Searches for about `work` units, and lowers the bound if that was enough.
    pub(super) async fn go_on(
        &mut self,
        work: u64,
        found: &mut Found,
        meter: &mut Meter<'_>,
    ) -> Result<(), Spent> {
        let until = meter.used() + work;
        while meter.used() < until && !found.is_proved() {
            meter.spend(4).await?;
            let Some(&Choice { node, untried, bound }) = self.choices.last() else {
                found.bound = found.route.len();
                break;
            };
            // The tightest cell first, before it is cut off.
            let tightness = |&way: &Way| {
                let onward = self.open_ways(self.graph.next(node, way)).count_ones();
                (onward, self.route.last() != Some(&way))
            };
            match each(untried).min_by_key(tightness).filter(|_| bound > found.route.len()) {
                Some(way) => {
                    self.choices[self.route.len()].untried ^= 1 << way;
                    self.step(self.graph.next(node, way), way, bound, meter).await?;
                    if self.route.len() > found.route.len() {
                        found.offer(self.graph, &self.route);
                    }
                }
                None => {
                    self.choices.pop();
                    self.route.pop();
                    self.covered[node as usize] = false;
                    self.keys -= self.graph.keys_on(node);
                }
            }
        }
        Ok(())
    }

    fn open_ways(&self, node: Node) -> Ways {
        let is_open = |&way: &Way| {
            let next = self.graph.next(node, way);
            !self.covered[next as usize] && self.graph.is_open(next, self.route.len(), self.keys)
        };
        each(self.graph.steps[node as usize]).filter(is_open).map(|way| 1 << way).sum()
    }

    async fn step(
        &mut self,
        node: Node,
        way: Way,
        mut bound: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Spent> {
        self.route.push(way);
        self.covered[node as usize] = true;
        self.keys += self.graph.keys_on(node);
        let untried = self.open_ways(node);
        if untried.count_ones() > 1 {
            bound = bound.min(self.bound_at(node, meter).await?);
        }
        self.choices.push(Choice { node, untried, bound });
        Ok(())
    }

    /// It is 0 for a position that was searched before, with as many steps behind it.
    async fn bound_at(&mut self, head: Node, meter: &mut Meter<'_>) -> Result<usize, Spent> {
        let steps = self.route.len();
        let reached = self.bounder.reach(head, &self.covered, (steps, self.keys), meter).await?;
        let heads_code = self.codes[self.graph.len() + head as usize];
        let name = reached.iter().fold(heads_code, |name, &node| name ^ self.codes[node as usize]);
        if self.met.get(&name).is_some_and(|&before| before as usize >= steps) {
            return Ok(0);
        }
        if self.met.len() == MOST_REMEMBERED {
            self.met.clear();
        }
        self.met.insert(name, steps as u32);
        Ok(steps + self.bounder.best_chain(meter).await?.steps as usize)
    }
}
