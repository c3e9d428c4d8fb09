//! Why a program or the autopilot has no move.

use std::time::Duration;

use crate::rules::Direction;
use crate::text::grouped;

/// Shown as a short, printable sentence about "it", the program.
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
