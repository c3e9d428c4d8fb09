//! A route as a set of links, so that a change anywhere along it costs only the links that it
//! touches. A change may split off loops or break a rule, which [`Cover::settle`] finds out.

use super::found::Found;
use super::graph::{Graph, NOWHERE, Node, START, Way, Ways, each, has, opposite};
use super::loops::Loops;
use super::meter::{Meter, Spent};

/// The steps that are traced between two looks at the meter.
const STEPS_AT_ONCE: usize = 20_000;

pub(super) struct Links<'a> {
    pub(super) graph: &'a Graph,
    pub(super) used: Vec<Ways>,
    pub(super) count: isize,
    pub(super) turns: isize,
    /// Every link that was toggled since the last commit.
    pub(super) journal: Vec<(Node, Way)>,
}

impl Links<'_> {
    #[inline(always)]
    pub(super) fn toggle(&mut self, node: Node, way: Way) {
        self.journal.push((node, way));
        self.flip(node, way);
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
    fn flip(&mut self, node: Node, way: Way) {
        self.count += if has(self.used[node as usize], way) { -1 } else { 1 };
        for (node, way) in [(node, way), (self.graph.next(node, way), opposite(way))] {
            self.turns += self.turns_gained(node, 1 << way);
            self.used[node as usize] ^= 1 << way;
        }
    }

    /// How the count of turns changes at `node` if `ways` are toggled there.
    #[inline(always)]
    pub(super) fn turns_gained(&self, node: Node, ways: Ways) -> isize {
        /// A bit for each set of ways that is a corner.
        const CORNERS: u16 = 1 << 0b0011 | 1 << 0b0110 | 1 << 0b1100 | 1 << 0b1001;
        let neck = match (node, self.graph.heading) {
            (START, Some(heading)) => 1 << opposite(heading),
            _ => 0,
        };
        let turns = |used: Ways| (CORNERS >> (used | neck) & 1) as isize;
        turns(self.used[node as usize] ^ ways) - turns(self.used[node as usize])
    }
}

pub(super) struct Cover<'a> {
    pub(super) links: Links<'a>,
    /// Where the route ended at the last commit.
    pub(super) end: Node,
    /// The exit, if the route ends there. It then goes on doing so.
    pinned: Node,
    /// The exit, if the route does not end there. It then stays away.
    barred: Node,
    loops: Loops,
    /// Whether changes were kept without being settled, so that loops may be anywhere.
    is_loose: bool,
    /// The route as it was last traced, and where that ended.
    route: Vec<Way>,
    traced_end: Node,
}

impl<'a> Cover<'a> {
    pub(super) async fn of(
        graph: &'a Graph,
        route: &[Way],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Spent> {
        let mut links =
            Links { graph, used: vec![0; graph.len()], count: 0, turns: 0, journal: Vec::new() };
        let mut end = START;
        for &way in route {
            meter.spend(1).await?;
            links.flip(end, way);
            end = graph.next(end, way);
        }
        let exit = graph.exit.unwrap_or(NOWHERE);
        Ok(Self {
            links,
            end,
            pinned: if end == exit { exit } else { NOWHERE },
            barred: if end == exit { NOWHERE } else { exit },
            loops: Loops::new(graph),
            is_loose: false,
            route: route.to_vec(),
            traced_end: end,
        })
    }

    /// A node's links, and one more if an end of the route is fixed there. So 0 is a bare node, 1
    /// is a loose end, and 2 is a node that can take no more.
    #[inline(always)]
    pub(super) fn degree(&self, node: Node) -> u32 {
        const COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let links = COUNTS[usize::from(self.links.used[node as usize] & 0b1111)];
        u32::from(links) + u32::from(node == START || node == self.pinned)
    }

    /// The links that could be added at `node`.
    #[inline(always)]
    pub(super) fn unused(&self, node: Node) -> Ways {
        let graph = self.links.graph;
        let unused = graph.links[node as usize] & !self.links.used[node as usize];
        if self.barred == NOWHERE {
            return unused;
        }
        let is_allowed = |&way: &Way| node != self.barred && graph.next(node, way) != self.barred;
        each(unused).filter(is_allowed).map(|way| 1 << way).sum()
    }

    /// The route as it was last settled, which may have been undone since.
    pub(super) fn route(&self) -> &[Way] {
        &self.route
    }

    /// Makes one route of the links, and says whether it is legal.
    pub(super) async fn settle(&mut self, meter: &mut Meter<'_>) -> Result<bool, Spent> {
        let is_legal = self.trace(meter).await?;
        let is_loose = std::mem::take(&mut self.is_loose);
        if self.route.len() as isize == self.links.count {
            return Ok(is_legal);
        }
        self.loops.absorb(&mut self.links, is_loose, meter).await?;
        self.trace(meter).await
    }

    /// Keeps the changes that were just settled and found legal.
    pub(super) fn commit(&mut self, found: &mut Found) {
        self.links.journal.clear();
        self.end = self.traced_end;
        let graph = self.links.graph;
        let is_exit_shut = self.pinned != NOWHERE && self.route.len() + 1 < graph.len();
        found.offer(graph, &self.route[..self.route.len() - usize::from(is_exit_shut)]);
    }

    /// Keeps changes, and leaves them for one later settling.
    pub(super) fn commit_loosely(&mut self) {
        self.links.journal.clear();
        self.is_loose = true;
    }

    /// Follows the links from the start, and says whether the one-ways and doors allow that.
    async fn trace(&mut self, meter: &mut Meter<'_>) -> Result<bool, Spent> {
        let mut walk = Walk { node: START, back: 0, keys: 0, is_legal: true };
        self.route.clear();
        self.loops.begin();
        loop {
            let steps = self.trace_on(&mut walk);
            meter.spend(1 + steps / 2).await?;
            if steps < STEPS_AT_ONCE {
                self.traced_end = walk.node;
                return Ok(walk.is_legal);
            }
        }
    }

    fn trace_on(&mut self, walk: &mut Walk) -> usize {
        let graph = self.links.graph;
        for steps in 0..STEPS_AT_ONCE {
            self.loops.mark_on_route(walk.node);
            let Some(way) = each(self.links.used[walk.node as usize] & !walk.back).next() else {
                return steps;
            };
            walk.is_legal &= has(graph.steps[walk.node as usize], way);
            walk.node = graph.next(walk.node, way);
            walk.back = 1 << opposite(way);
            if graph.keys > 0 && walk.node != self.pinned {
                walk.is_legal &= graph.is_open(walk.node, self.route.len(), walk.keys);
                walk.keys += graph.keys_on(walk.node);
            }
            self.route.push(way);
        }
        STEPS_AT_ONCE
    }
}

struct Walk {
    node: Node,
    back: Ways,
    keys: usize,
    is_legal: bool,
}
