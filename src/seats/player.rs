//! The computer or a program, in one seat for one game.

use std::time::Duration;

use super::Who;
#[cfg(not(target_family = "wasm"))]
use super::bot::{Bot, Protocol};
use crate::rules::{Direction, Game};
use crate::solvers::pilot::Autopilot;
use crate::solvers::rival::{Rival, Skill};
use crate::text::grouped;

/// How long a move may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patience {
    /// The most that the computer thinks.
    pub(crate) move_time: Duration,
    /// After this a program forfeits. Its first move has longer.
    pub(crate) timeout: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self { move_time: Duration::from_millis(20), timeout: Duration::from_secs(1) }
    }
}

/// Dropping it ends its program at once.
pub(crate) struct Player {
    mind: Mind,
    patience: Patience,
}

enum Mind {
    Computer(Box<Computer>),
    /// It gives up when it has no safe move. It is made at its first move, which may take long.
    Autopilot(Option<Box<Autopilot>>),
    #[cfg(not(target_family = "wasm"))]
    Program(Bot),
}

struct Computer {
    skill: Skill,
    rival: Rival,
    autopilot: Option<Autopilot>,
}

impl Player {
    /// `None` for a person. `seat` counts from 0, and only the computer is told `seed`. A program
    /// is not started until its first move.
    pub(crate) fn new(who: &Who, seat: usize, seed: u64, patience: Patience) -> Option<Self> {
        let mind = match *who {
            Who::Person(_) => return None,
            Who::Computer(skill) => {
                let rival = Rival::new(skill, seat, seed);
                Mind::Computer(Box::new(Computer { skill, rival, autopilot: None }))
            }
            #[cfg(not(target_family = "wasm"))]
            Who::Bot(ref command) => Mind::Program(Bot::new(command, Protocol::Json, seat)),
            // Only a command line can name one.
            #[cfg(target_family = "wasm")]
            Who::Bot(_) | Who::Tron(_) => return None,
            #[cfg(not(target_family = "wasm"))]
            Who::Tron(ref command) => Mind::Program(Bot::new(command, Protocol::Contest, seat)),
        };
        Some(Self { mind, patience })
    }

    pub(crate) fn autopilot() -> Self {
        Self { mind: Mind::Autopilot(None), patience: Patience::default() }
    }

    /// The autopilot plays alone, takes no heed of the clock, and knows when to give up.
    pub(crate) fn is_autopilot(&self) -> bool {
        matches!(self.mind, Mind::Autopilot(_))
    }

    /// Its direction for the next tick of a game that [`check_seats`](super::check_seats) allows.
    /// It is asked once a tick, during a slide too. A program's time starts only now, and one that
    /// forfeits has been ended.
    pub(crate) async fn choose(&mut self, game: &Game) -> Result<Direction, Forfeit> {
        match &mut self.mind {
            Mind::Computer(computer) => Ok(computer.choose(game, self.patience.move_time).await),
            Mind::Autopilot(autopilot) => {
                let autopilot = autopilot.get_or_insert_with(|| Box::new(Autopilot::new(game)));
                autopilot.choose(game).ok_or(Forfeit::NoWayOn)
            }
            #[cfg(not(target_family = "wasm"))]
            Mind::Program(bot) => bot.choose(game, self.patience.timeout).await,
        }
    }

    /// Gives a program a moment to finish by itself, now that its game is over.
    pub(crate) async fn leave(self) {
        #[cfg(not(target_family = "wasm"))]
        if let Mind::Program(bot) = self.mind {
            bot.leave().await;
        }
    }
}

impl Computer {
    /// With nobody to beat, the best play is the autopilot's, wherever that has a move.
    async fn choose(&mut self, game: &Game, move_time: Duration) -> Direction {
        if self.skill == Skill::Hard {
            let autopilot = self.autopilot.get_or_insert_with(|| Autopilot::new(game));
            if let Some(direction) = autopilot.choose(game) {
                return direction;
            }
        }
        self.rival.choose(game, move_time).await
    }
}

/// Why a program or the autopilot has no move, as a short, printable sentence about "it".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Forfeit {
    #[error("it could not be started: {0}")]
    NotStarted(String),
    #[error("it gave no answer within {} ms (does it flush its output?)", millis(.0))]
    Late(Duration),
    #[error("it did not read its input within {} ms", millis(.0))]
    NotReading(Duration),
    #[error("it did not end its line within {} ms", millis(.0))]
    UnendedLine(Duration),
    #[error("it printed far more than it was asked for")]
    Flood,
    /// `answer` is already quoted.
    #[error("it answered {answer}, and not {expected}")]
    Nonsense { answer: String, expected: &'static str },
    #[error("it exited with status {0}")]
    Exited(i32),
    #[error("it crashed or closed its output")]
    Closed,
    #[error("its first step did not lead in from the gate, which is {}", .0.letter())]
    MissedGate(Direction),
    #[error("it was blocked {0} times in a row")]
    Stuck(usize),
    #[error("it can get no further")]
    NoWayOn,
}

fn millis(time: &Duration) -> String {
    grouped(time.as_millis() as u64)
}
