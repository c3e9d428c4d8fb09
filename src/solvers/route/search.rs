//! Shares the work between the bound, the searches that improve a route, and the exact search.

use super::anneal::Annealing;
use super::bound::Bounder;
use super::cover::Cover;
use super::draft::Draft;
use super::exact::Exact;
use super::found::Found;
use super::graph::{Graph, Node, START};
use super::grow::Grower;
use super::meter::{Meter, Spent};
use crate::rules::SplitMix64;

/// A bigger graph gets no exact search, which would never end.
const MOST_NODES_FOR_EXACT: usize = 2_000;
/// The work for each node that straightening a proved route takes, and the most in all.
const POLISH_PER_NODE: u64 = 80_000;
const MOST_POLISH: u64 = 40_000_000;
/// The fresh starts that are straightened too, if they reach the same length.
const FRESH_COOLINGS: usize = 6;
/// The work for each node in one cooling of a big field.
const COOLING_PER_NODE: u64 = 1_000;
/// Chances in 256 of accepting one more turn, as a route cools.
const HEATS: [u8; 6] = [100, 80, 64, 48, 32, 8];

/// Where a search may stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// At the bound, with no look at any route.
    Bound,
    /// When a route is proved the longest.
    Length,
    /// When that route has been straightened as well.
    FewTurns,
}

/// Improves `found` until `aim` is reached.
pub(super) async fn search(
    graph: &Graph,
    aim: Aim,
    found: &mut Found,
    meter: &mut Meter<'_>,
) -> Result<(), Spent> {
    let mut random = SplitMix64::new(0);
    found.bound = found.bound.min(graph.len() - 1);
    if aim != Aim::Bound {
        // Before the bound, so that a big field has an answer early.
        let mut draft = Draft::new(graph);
        draft.wander(None, 0, &mut random, meter).await?;
        found.offer(graph, &draft.route);
        draft.widen(meter).await?;
        found.offer(graph, &draft.route);
    }
    let target = bound(graph, found, meter).await?;
    if aim == Aim::Bound {
        return Ok(());
    }
    let mut search = Search { graph, target, grower: Grower::new(graph), random, found, meter };
    if graph.len() <= MOST_NODES_FOR_EXACT {
        search.prove_small().await?;
    } else {
        search.lengthen_big().await?;
    }
    if aim == Aim::FewTurns { search.polish().await } else { Ok(()) }
}

/// Lowers the bound, and returns a node near which a route that reaches it would end.
async fn bound(graph: &Graph, found: &mut Found, meter: &mut Meter<'_>) -> Result<Node, Spent> {
    let mut bounder = Bounder::new(graph);
    bounder.reach(START, &vec![false; graph.len()], (0, 0), meter).await?;
    let chain = bounder.best_chain(meter).await?;
    found.bound = found.bound.min(chain.steps as usize);
    Ok(chain.end)
}

struct Search<'a, 'b> {
    graph: &'a Graph,
    target: Node,
    grower: Grower,
    random: SplitMix64,
    found: &'a mut Found,
    meter: &'a mut Meter<'b>,
}

impl<'a> Search<'a, '_> {
    /// Takes turns at fresh starts, the best route so far, and the exact search.
    async fn prove_small(&mut self) -> Result<(), Spent> {
        let mut exact = Exact::new(self.graph);
        let mut round = 0;
        while !self.found.is_proved() {
            let began = self.meter.used();
            let mut cover = self.draft(round).await?;
            let work = self.graph.len() as u64 * (20 + 4 * round.min(100) as u64);
            for heat in [220, 160, 220, 160, 100, 64, 32] {
                self.grow(&mut cover, self.graph.len()).await?;
                if self.found.is_proved() {
                    return Ok(());
                }
                let annealing = Annealing { heat, is_loose: false, may_shrink: heat > 200 };
                self.anneal(&mut cover, annealing, work).await?;
            }
            // Once many starts have found nothing better, a proof is the likelier way to finish.
            let share = (self.meter.used() - began) * (1 + round.min(48) as u64 / 8);
            exact.go_on(share, self.found, self.meter).await?;
            round += 1;
            // Time may run out before any proof, so the best route is kept fit to show.
            if round % 4 == 0 {
                let mut best = self.best().await?;
                self.cool(&mut best, false, 24 * work).await?;
            }
        }
        Ok(())
    }

    /// Grows and straightens by turns, since a long chain of changes leaves many turns behind.
    async fn lengthen_big(&mut self) -> Result<(), Spent> {
        let mut cover = self.draft(0).await?;
        let mut round = 0;
        while !self.found.is_proved() {
            for reach in [16, 64, 256, 1024, 4096, 16_384].into_iter().take(3 + round) {
                self.grow(&mut cover, reach << (round / 8).min(8)).await?;
            }
            if self.found.is_proved() {
                break;
            }
            self.cool_big(&mut cover).await?;
            round += 1;
            // Much floor is left when the route has taken a bad way through a maze, or missed a key.
            if round % 4 == 0 && self.found.route.len() < self.found.bound / 10 * 9 {
                cover =
                    if round % 8 == 4 { self.draft(round / 4).await? } else { self.best().await? };
            }
        }
        Ok(())
    }

    /// Cools the whole field and settles it once, or if that goes wrong, settles every change.
    async fn cool_big(&mut self, cover: &mut Cover<'a>) -> Result<(), Spent> {
        let work = (COOLING_PER_NODE * self.graph.len() as u64).min(MOST_POLISH);
        if !self.graph.has_order {
            cover.settle(self.meter).await?;
            let before = cover.route().to_vec();
            self.cool(cover, true, work).await?;
            if cover.settle(self.meter).await?
                && cover.route().len() >= before.len() - before.len() / 200
            {
                cover.commit(self.found);
                return Ok(());
            }
            *cover = Cover::of(self.graph, &before, self.meter).await?;
        }
        self.cool(cover, false, work).await
    }

    /// Cools the longest route again and again, since each time it sets in another shape.
    async fn polish(&mut self) -> Result<(), Spent> {
        let nodes = self.graph.len() as u64;
        let work = (POLISH_PER_NODE * nodes).min(nodes.pow(3)).min(MOST_POLISH);
        let mut cover = self.best().await?;
        if self.graph.len() > MOST_NODES_FOR_EXACT {
            let until = self.meter.used() + work;
            while self.meter.used() < until {
                self.cool_big(&mut cover).await?;
                self.grow(&mut cover, self.graph.len()).await?;
            }
            return Ok(());
        }
        // The first are short, so that a small budget still gets the good of them.
        for share in [16, 8, 4, 4] {
            self.cool(&mut cover, false, work / share).await?;
        }
        // Cooling seldom finds another way round an island, or another place to end.
        for round in 1..=FRESH_COOLINGS {
            let mut fresh = self.draft(round).await?;
            for _ in 0..3 {
                self.grow(&mut fresh, self.graph.len()).await?;
                self.cool(&mut fresh, false, work / 256).await?;
            }
            if fresh.links.count as usize >= self.found.route.len() {
                self.cool(&mut fresh, false, work / 8).await?;
            }
        }
        Ok(())
    }

    async fn cool(
        &mut self,
        cover: &mut Cover<'a>,
        is_loose: bool,
        work: u64,
    ) -> Result<(), Spent> {
        for heat in HEATS {
            let annealing = Annealing { heat, is_loose, may_shrink: false };
            self.anneal(cover, annealing, work / HEATS.len() as u64).await?;
        }
        Ok(())
    }

    /// A fresh start. The first follows the bound and keeps straight, and later ones vary.
    async fn draft(&mut self, round: usize) -> Result<Cover<'a>, Spent> {
        let Self { graph, random, meter, .. } = self;
        let target = if round % 4 == 2 { random.below(graph.len()) as Node } else { self.target };
        let swerves = if round == 0 { 0 } else { 1 << random.below(8) };
        let mut draft = Draft::new(graph);
        if round == 0 || random.below(2) == 0 {
            draft.fetch_keys(random, meter).await?;
        }
        draft.wander(Some(target), swerves, random, meter).await?;
        draft.wander(None, swerves, random, meter).await?;
        draft.widen(meter).await?;
        let mut cover = Cover::of(graph, &draft.route, meter).await?;
        cover.commit(self.found);
        Ok(cover)
    }

    async fn best(&mut self) -> Result<Cover<'a>, Spent> {
        Cover::of(self.graph, &self.found.route, self.meter).await
    }

    async fn grow(&mut self, cover: &mut Cover<'a>, reach: usize) -> Result<(), Spent> {
        self.grower.sweep(cover, reach, &mut self.random, self.found, self.meter).await?;
        let progress = self.meter.effort.progress;
        progress.begin(self.found.bound as u64);
        progress.advance(self.found.route.len() as u64);
        Ok(())
    }

    async fn anneal(
        &mut self,
        cover: &mut Cover<'a>,
        annealing: Annealing,
        work: u64,
    ) -> Result<(), Spent> {
        annealing.run(cover, work, &mut self.random, self.found, self.meter).await
    }
}
