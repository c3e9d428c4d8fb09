//! Turns a game into the graph of its uncovered floor.

use std::collections::VecDeque;

use super::graph::{Graph, Kind, NOWHERE, Node, Way, opposite};
use super::meter::{Meter, Spent};
use crate::rules::{Direction, Game, Lane, Terrain};

/// The head, and the uncovered lanes that it could reach were the doors open.
pub(super) async fn graph_of(
    game: &Game,
    head: Lane,
    meter: &mut Meter<'_>,
) -> Result<Graph, Spent> {
    let field = game.field();
    let reached = flood(game, head, meter).await?;
    let lanes =
        || std::iter::once(head).chain(field.floor_lanes().filter(|lane| reached[lane.index]));
    let has_shut_doors = game.keys_left() > 0 && !field.tiles().doors.is_empty();
    let mut graph = Graph {
        keys: if has_shut_doors { game.keys_left() } else { 0 },
        has_order: has_shut_doors || field.tiles().one_way_count > 0,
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
        for (direction, to) in steps_from(game, lane).filter(|(_, to)| reached[to.index]) {
            let next = nodes[to.index];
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

/// Marks the lanes that steps lead to. The exit counts only if every other lane does.
async fn flood(game: &Game, head: Lane, meter: &mut Meter<'_>) -> Result<Vec<bool>, Spent> {
    let field = game.field();
    let mut reached = vec![false; field.lane_count()];
    let mut unreached = game.floor() - game.length();
    let mut frontier = VecDeque::from([head]);
    while let Some(lane) = frontier.pop_front() {
        meter.spend(3).await?;
        for (_, to) in steps_from(game, lane) {
            if !std::mem::replace(&mut reached[to.index], true) {
                unreached -= 1;
                frontier.push_back(to);
            }
        }
    }
    if let Some(&exit) = field.tiles().exits.first().filter(|_| unreached > 0) {
        reached[exit as usize] = false;
    }
    Ok(reached)
}

/// The steps from `lane` onto uncovered floor, with nothing shut.
fn steps_from(game: &Game, lane: Lane) -> impl Iterator<Item = (Direction, Lane)> {
    let only_way = game.only_way_in().filter(|_| game.head_lane() == Some(lane));
    let is_exit = game.field().terrain_of(lane) == Terrain::Exit;
    (Direction::ALL.into_iter())
        .filter(move |&direction| !is_exit && only_way.is_none_or(|inward| inward == direction))
        .filter_map(move |direction| Some((direction, game.topology().step(lane, direction).ok()?)))
        .filter(move |&(_, to)| to != lane && !game.is_covered(to.index))
}
