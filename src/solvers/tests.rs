//! The shared base, against the engine and against known answers.

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::blocks::BlockSearch;
use super::budget::{Budget, without_limit};
use super::graph::{Graph, Node};
use crate::progress::finish;
use crate::rules::testing::{any_tiled_level, level, seeded};
use crate::rules::{Direction, Level, Rules};

fn graph_of(level: &Level) -> Graph {
    let lanes = level.field.floor_lanes();
    without_limit(async |budget| {
        Graph::of_lanes(level.topology(), lanes, |_, _, _| true, budget).await
    })
}

/// The bound on a route from the first lane.
fn most_steps(graph: &Graph, search: &mut BlockSearch) -> u32 {
    let links = |node: Node| graph.links(node);
    search.start(Node::new(0), links);
    while !search.is_done() {
        if let Some(block) = search.advance(graph, links) {
            block.add_to_chain(|_| u32::MAX, |_| 0);
        }
    }
    search.chain(Node::new(0)).steps
}

#[test]
fn a_route_follows_one_chain_of_blocks_and_their_colours() {
    // A square, a choice of two dead ends, a block with too many of one colour, and a ring of
    // three through a portal.
    for (map, steps) in
        [(".. ..", 3), ("..... W.WWW", 4), ("W... .... .... ...W", 12), ("1...1", 2)]
    {
        let graph = graph_of(&level(Rules::Gate, map));
        let mut search = BlockSearch::new(&graph);
        assert_eq!([(); 2].map(|()| most_steps(&graph, &mut search)), [steps; 2], "{map}");
    }
}

#[test]
fn a_budget_ends_soon_after_its_work_is_done() {
    let mut budget = Budget::of_work(1_000_000);
    while finish(budget.spend(100)).is_ok() {}
    assert!((1_000_000..1_010_000).contains(&budget.work()));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_graph_has_the_steps_of_the_engine_and_a_link_back_for_each(level in any_tiled_level()) {
        let graph = graph_of(&level);
        for from in graph.nodes() {
            let lane = graph.lane(from);
            prop_assert_eq!(graph.node_of(lane), Some(from));
            for way in Direction::ALL {
                let in_game = level.topology().step(lane, way).ok().filter(|&to| to != lane);
                prop_assert_eq!(graph.step(from, way).map(|to| graph.lane(to)), in_game);
                if let Some(to) = graph.step(from, way) {
                    prop_assert!(graph.ins(to).has(way.opposite()));
                    prop_assert_eq!(graph.next(to, way.opposite()), from);
                }
            }
        }
    }
}
