//! Turns a game into the graph of its uncovered floor.

use super::graph::{Graph, Kind, NOWHERE, Node, Way, opposite};
use super::meter::{Meter, Spent};
use crate::rules::{Direction, Game, Lane, Terrain};

/// The head and every uncovered lane, reachable or not, since the exit waits for them all.
pub(super) async fn graph_of(
    game: &Game,
    head: Lane,
    meter: &mut Meter<'_>,
) -> Result<Graph, Spent> {
    let field = game.field();
    let lanes = || {
        std::iter::once(head).chain(field.floor_lanes().filter(|lane| !game.is_covered(lane.index)))
    };
    let has_shut_doors = game.keys_left() > 0 && !field.tiles().doors.is_empty();
    let mut graph = Graph {
        keys: if has_shut_doors { game.keys_left() } else { 0 },
        heading: (game.steps() > 0).then(|| game.heading() as Way),
        ..Graph::default()
    };
    let mut nodes: Vec<Node> = vec![NOWHERE; field.lane_count()];
    for (node, lane) in (0..).zip(lanes()) {
        meter.spend(1).await?;
        nodes[lane.index] = node;
        graph.kinds.push(match field.terrain_of(lane) {
            _ if lane == head => Kind::Plain,
            Terrain::Key if has_shut_doors => Kind::Key,
            Terrain::Door if has_shut_doors => Kind::Door,
            Terrain::Exit => {
                graph.exit = Some(node);
                Kind::Exit
            }
            _ => Kind::Plain,
        });
    }

    graph.neighbours = vec![[NOWHERE; 4]; graph.kinds.len()];
    graph.links = vec![0; graph.kinds.len()];
    graph.steps = vec![0; graph.kinds.len()];
    for (node, lane) in lanes().enumerate() {
        meter.spend(3).await?;
        if graph.kinds[node] == Kind::Exit {
            continue;
        }
        let only_way = game.only_way_in().filter(|_| lane == head);
        for direction in Direction::ALL {
            let Ok(to) = game.topology().step(lane, direction) else { continue };
            let next = nodes[to.index];
            let is_barred = only_way.is_some_and(|inward| inward != direction);
            if next == NOWHERE || to == lane || to == head || is_barred {
                continue;
            }
            let way = direction as Way;
            graph.steps[node] |= 1 << way;
            for (from, way, to) in [(node, way, next), (next as usize, opposite(way), node as Node)]
            {
                graph.links[from] |= 1 << way;
                graph.neighbours[from][usize::from(way)] = to;
            }
        }
    }
    Ok(graph)
}
