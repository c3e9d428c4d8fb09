//! An upper bound on a route, from its tree of blocks.
//!
//! A route that passes a cut cell never comes back, so it follows one chain of blocks. Dead ends
//! are blocks too. The bound is the best chain, with each block worth the most steps that its
//! colours and its [`Matching`] allow.

use super::graph::{Graph, Kind, Node, Ways, each};
use super::matching::{Block, Matching};
use super::meter::{Meter, Spent};

/// A bigger block is bounded by its size and colours alone, since matching it would take seconds.
const MOST_MATCHED: usize = 300_000;
/// Added to a chain that ends at the exit, so that it wins. No route has so many steps.
const EXIT_BONUS: u32 = 1 << 30;

/// The best chain of blocks beyond a node.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Chain {
    pub(super) steps: u32,
    /// A node in its last block.
    pub(super) end: Node,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Unreached,
    Reached,
    InBlock,
}

/// Working space, which an exact search uses again at every choice.
pub(super) struct Bounder<'a> {
    graph: &'a Graph,
    head: Node,
    marks: Vec<Mark>,
    /// The nodes that were reached, and later those that are in no block yet.
    nodes: Vec<Node>,
    /// When the depth-first search came to each node, from 1.
    times: Vec<u32>,
    /// The links that the search has yet to try, and later those within a node's block.
    links: Vec<Ways>,
    colours: Vec<u8>,
    chains: Vec<Chain>,
    /// The search's path, each node with the earliest time that is linked to it or beyond it.
    path: Vec<(Node, u32)>,
    /// Made when a block first needs it.
    matching: Option<Matching<'a>>,
}

impl<'a> Bounder<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            head: 0,
            marks: vec![Mark::Unreached; graph.len()],
            nodes: Vec::new(),
            times: vec![0; graph.len()],
            links: vec![0; graph.len()],
            colours: vec![0; graph.len()],
            chains: Vec::new(),
            path: Vec::new(),
            matching: None,
        }
    }

    /// Lists `head`, and the nodes that a route could still enter after it has made `steps` steps,
    /// taken `keys` keys and left `covered` behind.
    pub(super) async fn reach(
        &mut self,
        head: Node,
        covered: &[bool],
        (steps, mut keys): (usize, usize),
        meter: &mut Meter<'_>,
    ) -> Result<&[Node], Spent> {
        let graph = self.graph;
        self.head = head;
        self.marks.fill(Mark::Unreached);
        self.marks[head as usize] = Mark::Reached;
        self.nodes.clear();
        self.nodes.push(head);
        let mut shut: Vec<Node> = Vec::new();
        let mut done = 0;
        while done < self.nodes.len() {
            meter.spend(1).await?;
            let node = self.nodes[done];
            done += 1;
            for next in each(graph.steps[node as usize]).map(|way| graph.next(node, way)) {
                if covered[next as usize] || self.marks[next as usize] == Mark::Reached {
                    continue;
                }
                self.marks[next as usize] = Mark::Reached;
                keys += graph.keys_on(next);
                match graph.kinds[next as usize] {
                    Kind::Plain | Kind::Key => self.nodes.push(next),
                    Kind::Door | Kind::Exit => shut.push(next),
                }
            }
            if done == self.nodes.len() {
                let steps = steps + done - 1;
                self.nodes
                    .extend(shut.extract_if(.., |&mut node| graph.is_open(node, steps, keys)));
            }
        }
        for node in shut {
            self.marks[node as usize] = Mark::Unreached;
        }
        Ok(&self.nodes)
    }

    /// The bound over what [`Self::reach`] has just listed.
    pub(super) async fn best_chain(&mut self, meter: &mut Meter<'_>) -> Result<Chain, Spent> {
        let all_steps = self.nodes.len() as u32 - 1;
        if let Some(exit) =
            self.graph.exit.filter(|&exit| self.marks[exit as usize] == Mark::Reached)
        {
            if self.walk_blocks(meter).await?.steps == EXIT_BONUS + all_steps {
                return Ok(Chain { steps: all_steps, end: exit });
            }
            self.marks[exit as usize] = Mark::Unreached;
        }
        self.walk_blocks(meter).await
    }

    /// Tarjan's search, which finishes each block after all that lie beyond it.
    async fn walk_blocks(&mut self, meter: &mut Meter<'_>) -> Result<Chain, Spent> {
        self.times.fill(0);
        self.chains.resize(self.graph.len(), Chain::default());
        self.nodes.clear();
        self.path.clear();
        let mut time = 1;
        self.visit(self.head, time);
        while let Some((node, earliest)) = self.path.last_mut() {
            meter.spend(1).await?;
            let node = *node;
            let mut unvisited = None;
            for way in each(self.links[node as usize]) {
                self.links[node as usize] ^= 1 << way;
                let next = self.graph.next(node, way);
                match (self.marks[next as usize], self.times[next as usize]) {
                    (Mark::Unreached, _) => (),
                    (_, 0) => {
                        unvisited = Some(next);
                        break;
                    }
                    (_, time) => *earliest = time.min(*earliest),
                }
            }
            if let Some(next) = unvisited {
                time += 1;
                self.visit(next, time);
                continue;
            }
            let earliest = *earliest;
            self.path.pop();
            let Some((parent, parents_earliest)) = self.path.last_mut() else { break };
            *parents_earliest = earliest.min(*parents_earliest);
            let parent = *parent;
            if earliest >= self.times[parent as usize] {
                self.finish_block(parent, node, meter).await?;
            }
        }
        Ok(self.chains[self.head as usize])
    }

    fn visit(&mut self, node: Node, time: u32) {
        let steps = if self.graph.exit == Some(node) { EXIT_BONUS } else { 0 };
        self.times[node as usize] = time;
        self.links[node as usize] = self.graph.links[node as usize];
        self.colours[node as usize] = (self.path.len() % 2) as u8;
        self.chains[node as usize] = Chain { steps, end: node };
        self.nodes.push(node);
        self.path.push((node, time));
    }

    /// Offers `entry` the best chain through the block that `first` begins.
    async fn finish_block(
        &mut self,
        entry: Node,
        first: Node,
        meter: &mut Meter<'_>,
    ) -> Result<(), Spent> {
        let first_time = self.times[first as usize];
        let from = self.nodes.partition_point(|&node| self.times[node as usize] < first_time);
        let untried = self.links[entry as usize];
        self.nodes.push(entry);
        let is_bipartite = self.link_block(from, meter).await?;
        let nodes = &self.nodes[from..];
        let entry_colour = self.colours[entry as usize];
        let is_like_entry = |node: Node| self.colours[node as usize] == entry_colour;

        let mut most = nodes.len() - 1;
        if is_bipartite {
            let alike = nodes.iter().filter(|&&node| is_like_entry(node)).count();
            most = (2 * alike - 1).min(2 * (nodes.len() - alike));
        }
        let mut matching = None;
        if (3..=MOST_MATCHED).contains(&nodes.len()) {
            let colours = is_bipartite.then_some(&self.colours[..]);
            let matched = self.matching.get_or_insert_with(|| Matching::new(self.graph));
            let block = Block { nodes, links: &self.links, colours };
            most = most.min(matched.most_links(&block, meter).await?);
            matching = Some(&*matched);
        }

        for &last in &nodes[..nodes.len() - 1] {
            let mut steps = most;
            if is_bipartite {
                steps -= usize::from(matching.is_some_and(|matching| !matching.can_spare(last)));
                // A route comes back to its first colour on even steps.
                steps = steps
                    .saturating_sub(usize::from(steps.is_multiple_of(2) != is_like_entry(last)));
            }
            let beyond = self.chains[last as usize];
            let steps = steps as u32 + beyond.steps;
            if steps >= self.chains[entry as usize].steps {
                self.chains[entry as usize] = Chain { steps, end: beyond.end };
            }
        }
        self.links[entry as usize] = untried;
        self.nodes.truncate(from);
        Ok(())
    }

    /// Finds the links among the nodes from `from` on, and says whether each joins two colours.
    async fn link_block(&mut self, from: usize, meter: &mut Meter<'_>) -> Result<bool, Spent> {
        let nodes = &self.nodes[from..];
        let mut is_bipartite = true;
        nodes.iter().for_each(|&node| self.marks[node as usize] = Mark::InBlock);
        for &node in nodes {
            meter.spend(1).await?;
            self.links[node as usize] = 0;
            for way in each(self.graph.links[node as usize]) {
                let next = self.graph.next(node, way) as usize;
                if self.marks[next] == Mark::InBlock {
                    self.links[node as usize] |= 1 << way;
                    is_bipartite &= self.colours[next] != self.colours[node as usize];
                }
            }
        }
        nodes.iter().for_each(|&node| self.marks[node as usize] = Mark::Reached);
        Ok(is_bipartite)
    }
}
