//! A beam search: trial routes advance side by side, and only the most promising go on.
//!
//! A route may run into debt, by a step that is safe only once the tail has moved on. It may not
//! eat until the debt is paid, since only a meal can hold the tail back.

use super::guide::Guide;
use super::occupancy::{Occupancy, Time};
use super::prices::{Cost, Prices};
use super::tracks::Hand;
use super::trial::{Tree, Trial};
use crate::solvers::graph::Node;
use crate::solvers::pilot::arena::Arena;

/// Debt that a straight way to the food would not pay off calls for a detour. A route may need at
/// most this many steps of that, and each makes it look this much dearer.
const LONGEST_DETOUR: Time = 32;
const DETOUR_COST: Cost = 6;

#[derive(Clone, Copy)]
pub(super) struct BeamSize {
    /// How many routes go on after each step.
    pub(super) width: usize,
    /// How many steps it looks ahead. A longer way is planned in legs.
    pub(super) depth: usize,
}

/// What a route has run up so far.
#[derive(Clone, Copy, Default)]
struct Account {
    cost: Cost,
    /// The steps that the tail must yet take before the body lies on a tour again.
    debt: Time,
}

/// A step that one of the routes could take next.
struct Branch {
    /// The route's place in the beam.
    parent: usize,
    hand: Hand,
    node: Node,
    account: Account,
    /// Its cost and the estimate of the rest.
    outlook: Cost,
}

/// A route that ends on food, or that is only the first leg of the way there.
pub(super) struct Leg {
    /// The last step first.
    pub(super) route: Vec<Node>,
    pub(super) reaches_food: bool,
}

pub(super) struct BeamSearch<'a> {
    pub(super) arena: &'a Arena,
    pub(super) occupancy: &'a Occupancy,
    pub(super) prices: &'a Prices,
    pub(super) guide: &'a Guide,
    pub(super) foods: &'a [Node],
    pub(super) size: BeamSize,
    pub(super) may_owe: bool,
}

impl BeamSearch<'_> {
    /// The cheapest route to food that it finds, or else the most promising leg, which may be in
    /// debt. That is empty if every route came to a stop.
    pub(super) fn search(&self) -> Leg {
        let mut tree = Tree::new(self.occupancy);
        let mut routes = vec![(tree.root(), Account::default())];
        let mut parents = Vec::new();
        let mut branches = Vec::new();
        let mut best: Option<Trial> = None;
        let mut best_cost = Cost::MAX;
        for time in (self.occupancy.now..).take(self.size.depth.min(self.occupancy.tracks.length)) {
            std::mem::swap(&mut routes, &mut parents);
            routes.clear();
            self.branch_out(&tree, &parents, time, &mut branches);
            for branch in branches.drain(..) {
                if branch.outlook >= best_cost {
                    break;
                }
                let mut trial = parents[branch.parent].0;
                tree.extend(&mut trial, branch.hand, time);
                if self.foods.contains(&branch.node) {
                    best = Some(trial);
                    best_cost = branch.account.cost;
                } else {
                    routes.push((trial, branch.account));
                }
            }
            if routes.is_empty() {
                break;
            }
        }
        let chosen = best.or(routes.first().map(|route| route.0));
        let route = chosen.map_or_else(Vec::new, |trial| tree.route(&trial));
        Leg { route, reaches_food: best.is_some() }
    }

    /// Lists the best step to each node that the routes can reach next, the most promising first.
    fn branch_out(
        &self,
        tree: &Tree,
        routes: &[(Trial, Account)],
        time: Time,
        branches: &mut Vec<Branch>,
    ) {
        for (parent, (trial, account)) in routes.iter().enumerate() {
            for (hand, node) in self.occupancy.tracks.junctions[trial.head].ways_on() {
                if let Some(account) = self.charge(tree, trial, *account, hand, time)
                    && let Some(detour) = self.detour_to_pay(account.debt, node)
                {
                    let estimate = self.guide.estimate(self.arena, node, self.foods);
                    let outlook = account.cost + detour * DETOUR_COST + estimate;
                    branches.push(Branch { parent, hand, node, account, outlook });
                }
            }
        }
        branches.sort_by_key(|branch| (branch.outlook, branch.node));
        keep_first_to_each_node(branches, self.size.width);
    }

    /// The account after a step by `hand`, unless the body is in the way.
    #[inline]
    fn charge(
        &self,
        tree: &Tree,
        trial: &Trial,
        account: Account,
        hand: Hand,
        time: Time,
    ) -> Option<Account> {
        let occupancy = self.occupancy;
        let visits = tree.visits(trial);
        let exit = occupancy.tracks.junctions[trial.head].exits[hand];
        if occupancy.covered_for(&visits, exit, time) > 0 {
            return None;
        }
        // The step is judged against the part of the body that will be left when the debt is paid.
        let owed = account.debt.saturating_sub(1);
        let debt = owed + occupancy.wait(&visits, trial.head, hand, time + owed);
        // A straight track goes right and left by turns.
        let bends = trial.last_hand != Some(1 - hand);
        let price = self.prices.of_step(occupancy, &visits, trial.head, time, bends);
        Some(Account { cost: account.cost + price, debt })
    }

    /// The steps that a route on `node` must add to pay its debt before it eats, if it may owe that.
    #[inline]
    fn detour_to_pay(&self, debt: Time, node: Node) -> Option<Time> {
        if debt == 0 {
            return Some(0);
        }
        if !self.may_owe || self.foods.contains(&node) {
            return None;
        }
        let detour = debt.saturating_sub(self.arena.distance_to_nearest(node, self.foods));
        (detour <= LONGEST_DETOUR).then_some(detour)
    }
}

/// Routes that meet are much alike from there on, so the beam is better spent on others.
fn keep_first_to_each_node(branches: &mut Vec<Branch>, most: usize) {
    let mut kept = 0;
    for index in 0..branches.len() {
        if kept < most && branches[..kept].iter().all(|other| other.node != branches[index].node) {
            branches.swap(kept, index);
            kept += 1;
        }
    }
    branches.truncate(kept);
}
