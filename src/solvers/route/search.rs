//! Shares the work between the bound, the searches that improve a route, and the exact search.

use std::ops::Range;

use super::anneal::Annealing;
use super::bound::Bounder;
use super::course::{Course, Found, START};
use super::cover::Cover;
use super::draft::Draft;
use super::exact::Exact;
use super::grow::Grower;
use crate::rules::SplitMix64;
use crate::solvers::budget::{Budget, Spent, Work};
use crate::solvers::graph::Node;

/// A bigger graph gets no exact search, which would never end.
const MOST_NODES_FOR_EXACT: usize = 2_000;
/// The work for each node that straightening a proved route takes, and the most in all.
const POLISH_PER_NODE: Work = 80_000;
const MOST_POLISH: Work = 40_000_000;
/// The fresh starts that are straightened too, if they reach the same length.
const FRESH_COOLINGS: usize = 6;
/// The work for each node in one cooling of a big field.
const COOLING_PER_NODE: Work = 1_000;
/// Chances in 256 of accepting one more turn, as a route cools.
const HEATS: [u8; 6] = [100, 80, 64, 48, 32, 8];
/// From this heat, a fresh start may give up cells.
const SHAKING_HEAT: u8 = 200;
/// A smaller field is soon proved, and on a larger one each change takes too long to settle.
const MELTED_SIZES: Range<usize> = 400..20_000;
/// A route is melted if it is short of the bound by so many thousandths. Each one more adds heat.
const MELTS_FROM: usize = 10;
const HEAT_PER_THOUSANDTH: usize = 7;
const MOST_MELTING_HEAT: usize = 220;
/// A search with less work left, such as a hint's, would end while the route was still hot.
const LEAST_WORK_TO_MELT: Work = 20_000_000;
/// A melt cools in stages, with this much work for each node in the first melt's.
const MELTING_STAGES: usize = 12;
const MELTING_PER_NODE: Work = 500;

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
    course: &Course,
    aim: Aim,
    found: &mut Found,
    budget: &mut Budget<'_>,
) -> Result<(), Spent> {
    let graph = &course.graph;
    let mut random = SplitMix64::new(0);
    found.bound = found.bound.min(graph.len() - 1);
    if aim != Aim::Bound {
        // Before the bound, so that a big field has an answer early.
        let mut draft = Draft::new(course);
        draft.wander(None, 0, &mut random, budget).await?;
        found.offer(course, &draft.route);
        draft.widen(budget).await?;
        found.offer(course, &draft.route);
    }
    let target = bound(course, found, budget).await?;
    if aim == Aim::Bound {
        return Ok(());
    }
    let mut improver =
        Improver { course, target, grower: Grower::new(graph), random, found, budget };
    if graph.len() <= MOST_NODES_FOR_EXACT {
        improver.prove_small().await?;
    } else {
        improver.lengthen_big().await?;
    }
    if aim == Aim::FewTurns { improver.polish().await } else { Ok(()) }
}

/// Lowers the bound, and returns a node near which a route that reaches it would end.
async fn bound(course: &Course, found: &mut Found, budget: &mut Budget<'_>) -> Result<Node, Spent> {
    let mut bounder = Bounder::new(course);
    bounder.reach(START, &vec![false; course.graph.len()], course.locks, budget).await?;
    let chain = bounder.best_chain(budget).await?;
    found.bound = found.bound.min(chain.steps as usize);
    Ok(chain.end)
}

struct Improver<'a, 'b> {
    course: &'a Course,
    target: Node,
    grower: Grower,
    random: SplitMix64,
    found: &'a mut Found,
    budget: &'a mut Budget<'b>,
}

impl<'a> Improver<'a, '_> {
    fn size(&self) -> usize {
        self.course.graph.len()
    }

    /// Takes turns at fresh starts, the best route so far, and the exact search.
    async fn prove_small(&mut self) -> Result<(), Spent> {
        let mut exact = Exact::new(self.course);
        let mut round = 0;
        while !self.found.is_proved() {
            let began = self.budget.work();
            let mut cover = self.draft(round).await?;
            let work = self.size() as u64 * (20 + 4 * round.min(100) as u64);
            for heat in [220, 160, 220, 160, 100, 64, 32] {
                self.grow(&mut cover, self.size()).await?;
                if self.found.is_proved() {
                    return Ok(());
                }
                let annealing = match heat {
                    SHAKING_HEAT.. => Annealing::Shaking { heat },
                    _ => Annealing::Straightening { heat },
                };
                self.anneal(&mut cover, annealing, work).await?;
            }
            // Once many starts have found nothing better, a proof is the likelier way to finish.
            let share = (self.budget.work() - began) * (1 + round.min(48) as u64 / 8);
            exact.go_on(share, self.found, self.budget).await?;
            round += 1;
            // Time may run out before any proof, so the best route is kept fit to show.
            if round % 4 == 0 {
                self.melt(round / 4 - 1).await?;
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
            if self.melt(round).await? {
                cover = self.best().await?;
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

    /// Melts the best route and lets it set again, if that is worth it, and says whether it did.
    async fn melt(&mut self, round: usize) -> Result<bool, Spent> {
        let thousandths_short = 1000 - 1000 * self.found.route.len() / self.found.bound.max(1);
        let has_time = self.budget.work_left() >= LEAST_WORK_TO_MELT;
        if !has_time || thousandths_short < MELTS_FROM || !MELTED_SIZES.contains(&self.size()) {
            return Ok(false);
        }
        let mut cover = self.best().await?;
        if self.course.has_one_ways {
            cover.keep_direction();
            cover.commit(self.found);
        }
        let work = (MELTING_PER_NODE * self.size() as u64) << round.min(2);
        let mut heat =
            MOST_MELTING_HEAT.min((thousandths_short - MELTS_FROM) * HEAT_PER_THOUSANDTH);
        for _ in 0..MELTING_STAGES {
            self.grow(&mut cover, 1024).await?;
            self.anneal(&mut cover, Annealing::Melting { heat: heat as u8 }, work).await?;
            heat = heat * 4 / 5;
        }
        Ok(true)
    }

    /// Cools the whole field and settles it once, or if that goes wrong, settles every change.
    async fn cool_big(&mut self, cover: &mut Cover<'a>) -> Result<(), Spent> {
        let work = (COOLING_PER_NODE * self.size() as u64).min(MOST_POLISH);
        if !self.course.has_one_ways && !self.course.has_shut_doors {
            cover.settle(self.budget).await?;
            let before = cover.route().to_vec();
            self.cool(cover, true, work).await?;
            if cover.settle(self.budget).await?
                && cover.route().len() >= before.len() - before.len() / 200
            {
                cover.commit(self.found);
                return Ok(());
            }
            *cover = Cover::of(self.course, &before, self.budget).await?;
        }
        self.cool(cover, false, work).await
    }

    /// Cools the longest route again and again, since each time it sets in another shape.
    async fn polish(&mut self) -> Result<(), Spent> {
        let nodes = self.size() as u64;
        let work = (POLISH_PER_NODE * nodes).min(nodes.pow(3)).min(MOST_POLISH);
        let mut cover = self.best().await?;
        if self.size() > MOST_NODES_FOR_EXACT {
            let until = self.budget.work() + work;
            while self.budget.work() < until {
                self.cool_big(&mut cover).await?;
                self.grow(&mut cover, self.size()).await?;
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
                self.grow(&mut fresh, self.size()).await?;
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
        work: Work,
    ) -> Result<(), Spent> {
        for heat in HEATS {
            let annealing = if is_loose {
                Annealing::Loose { heat }
            } else {
                Annealing::Straightening { heat }
            };
            self.anneal(cover, annealing, work / HEATS.len() as u64).await?;
        }
        Ok(())
    }

    /// A fresh start. The first follows the bound and keeps straight, and later ones vary.
    async fn draft(&mut self, round: usize) -> Result<Cover<'a>, Spent> {
        let Self { course, random, budget, .. } = self;
        let target =
            if round % 4 == 2 { Node::new(random.below(course.graph.len())) } else { self.target };
        let swerves = if round == 0 { 0 } else { 1 << random.below(8) };
        let mut draft = Draft::new(course);
        if round == 0 || random.below(2) == 0 {
            draft.fetch_keys(random, budget).await?;
        }
        draft.wander(Some(target), swerves, random, budget).await?;
        draft.wander(None, swerves, random, budget).await?;
        draft.widen(budget).await?;
        let mut cover = Cover::of(course, &draft.route, budget).await?;
        cover.commit(self.found);
        Ok(cover)
    }

    async fn best(&mut self) -> Result<Cover<'a>, Spent> {
        Cover::of(self.course, &self.found.route, self.budget).await
    }

    async fn grow(&mut self, cover: &mut Cover<'a>, reach: usize) -> Result<(), Spent> {
        self.grower.sweep(cover, reach, &mut self.random, self.found, self.budget).await?;
        let progress = self.budget.progress();
        progress.begin(self.found.bound as u64);
        progress.advance(self.found.route.len() as u64);
        Ok(())
    }

    async fn anneal(
        &mut self,
        cover: &mut Cover<'a>,
        annealing: Annealing,
        work: Work,
    ) -> Result<(), Spent> {
        annealing.run(cover, work, &mut self.random, self.found, self.budget).await
    }
}
