//! The autopilot in the window. One decision on a big field can take many frames, so a job plays a
//! copy of the game ahead, and the frames only follow its route.

use std::collections::VecDeque;

use crate::app::jobs::{Job, Jobs};
use crate::progress::pause;
use crate::replay::{Recorder, Run};
use crate::rules::{Direction, Game};
use crate::solvers::pilot::Autopilot;

/// Stretches grow, so that the snake sets off soon and can then be hurried.
const SHORTEST_STRETCH: usize = 8;
const LONGEST_STRETCH: usize = 2048;
const STEPS_A_SLICE: usize = 64;

/// The game as far as it has been planned.
enum Frontier {
    Start(Run),
    Planned(Box<(Autopilot, Game)>),
}

/// More of the route, and where to plan on from unless it ends there.
type Stretch = (Vec<Direction>, Option<Frontier>);

pub(in crate::app) struct Lookahead {
    route: VecDeque<Direction>,
    /// The job has it while it is planning.
    frontier: Option<Frontier>,
    planning: Job<Stretch>,
    stretch: usize,
}

impl Lookahead {
    /// It plays on from the end of `run`.
    pub(super) fn new(run: Run) -> Self {
        Self {
            route: VecDeque::new(),
            frontier: Some(Frontier::Start(run)),
            planning: Job::default(),
            stretch: SHORTEST_STRETCH,
        }
    }

    /// Takes in what has been planned, and orders more before that runs out.
    pub(super) fn keep_ahead(&mut self, jobs: &Jobs) {
        if let Some((route, frontier)) = self.planning.take() {
            self.route.extend(route);
            self.frontier = frontier;
            self.stretch = (2 * self.stretch).min(LONGEST_STRETCH);
        }
        let steps = self.stretch;
        if let Some(frontier) = self.frontier.take_if(|_| self.route.len() < steps) {
            self.planning = jobs.spawn("The autopilot", async move |_| plan(frontier, steps).await);
        }
    }

    /// Whether it knows its next step, or that there is none.
    pub(super) fn is_ready(&self) -> bool {
        !self.route.is_empty() || (self.frontier.is_none() && !self.planning.is_pending())
    }

    pub(super) fn next(&mut self) -> Option<Direction> {
        self.route.pop_front()
    }
}

async fn plan(frontier: Frontier, steps: usize) -> Stretch {
    let mut planned = match frontier {
        Frontier::Planned(planned) => planned,
        Frontier::Start(run) => {
            let game = Recorder::resume(run).expect("the run has been played before").into_game();
            Box::new((Autopilot::new(&game), game))
        }
    };
    let (pilot, game) = &mut *planned;
    let mut route: Vec<Direction> = Vec::new();
    while route.len() < steps {
        let Some(direction) = pilot.choose(game) else { return (route, None) };
        game.step(direction);
        route.push(direction);
        if route.len().is_multiple_of(STEPS_A_SLICE) {
            pause().await;
        }
    }
    (route, Some(Frontier::Planned(planned)))
}
