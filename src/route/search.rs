//! Finds a long route in a graph.

use super::graph::{Graph, START, Way, each};
use super::meter::{Meter, Spent};

/// The best that a search has found so far.
#[derive(Debug)]
pub(super) struct Found {
    pub(super) route: Vec<Way>,
    /// No route has more steps.
    pub(super) bound: usize,
}

/// Hugs the walls.
pub(super) async fn search(
    graph: &Graph,
    found: &mut Found,
    meter: &mut Meter<'_>,
) -> Result<(), Spent> {
    let mut covered = vec![false; graph.len()];
    let mut route: Vec<Way> = Vec::new();
    let mut head = START;
    let mut keys = 0;
    loop {
        meter.spend(4).await?;
        covered[head as usize] = true;
        let free = |node| {
            each(graph.steps[node as usize])
                .map(move |way| (way, graph.next(node, way)))
                .filter(|&(_, next)| !covered[next as usize])
        };
        let open = free(head).filter(|&(_, next)| graph.is_open(next, route.len(), keys));
        let Some((way, next)) = open.min_by_key(|&(_, next)| free(next).count().wrapping_sub(1))
        else {
            break;
        };
        route.push(way);
        keys += graph.keys_on(next);
        head = next;
    }
    if route.len() > found.route.len() {
        found.route = route;
    }
    Ok(())
}
