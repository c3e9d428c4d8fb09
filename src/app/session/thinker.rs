//! The computer or a program in a seat. It thinks in a job, on a copy of the game, while the last
//! tick is still being shown. So it costs no frame, and sees no key that a person has pressed since.

use std::collections::VecDeque;

use crate::app::jobs::{Job, Jobs};
use crate::progress::pause;
use crate::replay::Run;
use crate::rules::{Direction, Game, Orders};
use crate::seats::Player;

/// The autopilot plans ever more moves at a time, so that it sets off soon and can then be hurried.
const MOST_PLANNED: usize = 2048;
const MOVES_BETWEEN_PAUSES: usize = 64;

/// A direction, or why there is none.
pub(super) type Answer = Result<Direction, String>;

/// What the job works on.
struct SeatedPlayer {
    player: Player,
    /// What was played before it took its seat.
    start: Run,
    /// The first job makes it, since that may take many frames.
    game: Option<Game>,
}

pub(super) struct Thinker {
    /// The job has it while it is thinking.
    seated: Option<Box<SeatedPlayer>>,
    thinking: Job<(Box<SeatedPlayer>, Vec<Answer>)>,
    answers: VecDeque<Answer>,
    /// The ticks that its copy of the game has not had yet.
    unseen: Vec<Orders>,
    /// The autopilot waits for nobody else's move, and so plays its copy ahead of the game.
    pub(super) is_autopilot: bool,
    /// How many answers a job is asked for.
    batch: usize,
    leaving: Job<()>,
}

impl Thinker {
    /// It plays on from the end of `start`.
    pub(super) fn new(player: Player, start: Run) -> Self {
        Self {
            is_autopilot: player.is_autopilot(),
            seated: Some(Box::new(SeatedPlayer { player, start, game: None })),
            thinking: Job::default(),
            answers: VecDeque::new(),
            unseen: Vec::new(),
            batch: 1,
            leaving: Job::default(),
        }
    }

    /// Takes in its answers, and asks for more before they run out.
    pub(super) fn think(&mut self, jobs: &Jobs) {
        if let Some((seated, answers)) = self.thinking.take() {
            self.seated = Some(seated);
            self.answers.extend(answers);
            if self.is_autopilot {
                self.batch = (4 * self.batch).min(MOST_PLANNED);
            }
        }
        let has_given_up = self.answers.back().is_some_and(Result::is_err);
        if has_given_up || self.answers.len() >= self.batch || self.thinking.is_pending() {
            return;
        }
        let Some(mut seated) = self.seated.take() else {
            return self.answers.push_back(Err("it could not go on".to_owned()));
        };
        let (unseen, batch) = (std::mem::take(&mut self.unseen), self.batch);
        self.thinking = jobs.spawn("A computer player", async move |_| {
            let answers = seated.answer(unseen, batch).await;
            (seated, answers)
        });
    }

    pub(super) fn is_ready(&self) -> bool {
        !self.answers.is_empty()
    }

    pub(super) fn take_answer(&mut self) -> Option<Answer> {
        self.answers.pop_front()
    }

    pub(super) fn follow_tick(&mut self, orders: Orders) {
        if !self.is_autopilot {
            self.unseen.push(orders);
        }
    }

    /// Its snake's game is over, so its program may go.
    pub(super) fn retire(&mut self, jobs: &Jobs) {
        self.thinking = Job::default();
        if let Some(seated) = self.seated.take() {
            self.leaving = jobs.spawn("A computer player", async |_| seated.player.leave().await);
        }
    }
}

impl SeatedPlayer {
    /// Catches up with the game, and gives the next `count` answers or as many as there are.
    async fn answer(&mut self, unseen: Vec<Orders>, count: usize) -> Vec<Answer> {
        let Self { player, start, game } = self;
        let game = game.get_or_insert_with(|| start.play_so_far().expect("it was played before"));
        unseen.into_iter().for_each(|orders| _ = game.tick(orders));
        let mut answers: Vec<Answer> = Vec::new();
        while answers.len() < count && answers.last().is_none_or(Result::is_ok) {
            let answer = player.choose(game).await.map_err(|forfeit| forfeit.to_string());
            if let (Ok(direction), true) = (&answer, player.is_autopilot()) {
                game.step(*direction);
            }
            answers.push(answer);
            if answers.len().is_multiple_of(MOVES_BETWEEN_PAUSES) {
                pause().await;
            }
        }
        answers
    }
}
