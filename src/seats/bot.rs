//! What a program is asked, and what its answers mean.

use std::time::Duration;

use super::Forfeit;
use super::program::Program;
use crate::format::{GameReport, write_contest};
use crate::rules::{Direction, Game};
use crate::text::quoted;

/// What the first move has beyond the timeout, for an interpreter to start.
const START_UP: Duration = Duration::from_secs(5);
/// The answers in a row that may leave a lone snake where it is. A bot that picks at random is
/// all but sure to find the one open way in as many.
const MOST_BUMPS: usize = 100;

#[derive(Clone, Copy, Debug)]
pub(super) enum Protocol {
    Json,
    Contest,
}

impl Protocol {
    fn question(self, game: &Game, seat: usize) -> String {
        match self {
            Self::Json => {
                let report = GameReport::for_seat(game, seat);
                serde_json::to_string(&report).expect("a report is plain data") + "\n"
            }
            Self::Contest => write_contest(game, seat),
        }
    }

    fn direction(self, answer: &str) -> Result<Direction, Forfeit> {
        match (self, answer.trim()) {
            (Self::Json, "U") | (Self::Contest, "1") => Ok(Direction::Up),
            (Self::Json, "R") | (Self::Contest, "2") => Ok(Direction::Right),
            (Self::Json, "D") | (Self::Contest, "3") => Ok(Direction::Down),
            (Self::Json, "L") | (Self::Contest, "4") => Ok(Direction::Left),
            (_, other) => Err(Forfeit::Nonsense {
                answer: if other.is_empty() { "an empty line".to_owned() } else { quoted(other) },
                expected: match self {
                    Self::Json => "U, D, L or R",
                    Self::Contest => "1, 2, 3 or 4",
                },
            }),
        }
    }
}

/// A program in a seat.
pub(super) struct Bot {
    command: String,
    protocol: Protocol,
    seat: usize,
    /// Nothing before the first move, and after a forfeit the reason.
    program: Option<Result<Program, Forfeit>>,
    /// The steps that its snake had made at the last answer, and the answers since it moved.
    steps: u64,
    bumps: usize,
}

impl Bot {
    pub(super) fn new(command: &str, protocol: Protocol, seat: usize) -> Self {
        Self { command: command.to_owned(), protocol, seat, program: None, steps: 0, bumps: 0 }
    }

    pub(super) async fn choose(
        &mut self,
        game: &Game,
        timeout: Duration,
    ) -> Result<Direction, Forfeit> {
        if game.is_sliding() {
            return Ok(game.heading());
        }
        let choice = self.ask(game, timeout).await;
        if let Err(forfeit) = &choice {
            self.program = Some(Err(forfeit.clone()));
        }
        choice
    }

    async fn ask(&mut self, game: &Game, timeout: Duration) -> Result<Direction, Forfeit> {
        if !game.is_match() {
            self.count_bumps(game.steps())?;
        }
        let allowed =
            if self.program.is_some() { timeout } else { timeout.saturating_add(START_UP) };
        let program = self.program.get_or_insert_with(|| Program::start(&self.command));
        let program = program.as_mut().map_err(|forfeit| forfeit.clone())?;
        let answer = program.ask(self.protocol.question(game, self.seat), allowed).await?;
        let direction = self.protocol.direction(&answer)?;
        let missed = game.missed_way_in(Some(direction));
        missed.map_or(Ok(direction), |inward| Err(Forfeit::MissedGate(inward)))
    }

    /// Where a wall only stops the snake, a bot that keeps to it would be asked for ever.
    fn count_bumps(&mut self, steps: u64) -> Result<(), Forfeit> {
        let has_bumped = self.program.is_some() && steps == self.steps;
        self.bumps = if has_bumped { self.bumps + 1 } else { 0 };
        self.steps = steps;
        if self.bumps < MOST_BUMPS { Ok(()) } else { Err(Forfeit::Stuck(MOST_BUMPS)) }
    }

    pub(super) async fn leave(self) {
        if let Some(Ok(program)) = self.program {
            program.finish().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

    use super::Protocol;
    use crate::rules::testing::{mutated, seeded};

    const ANSWERS: &[&str] =
        &["U\n", " L\r\n", "2\n", "3", "\x1b[31mTraceback (most recent call last): line 12\n"];

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn any_answer_is_one_direction_or_a_printable_forfeit(bytes in mutated(ANSWERS)) {
            let answer = String::from_utf8_lossy(&bytes);
            for (protocol, words) in
                [(Protocol::Json, ["U", "R", "D", "L"]), (Protocol::Contest, ["1", "2", "3", "4"])]
            {
                let meant = words.iter().position(|word| *word == answer.trim());
                match protocol.direction(&answer) {
                    Ok(direction) => prop_assert_eq!("URDL".find(direction.letter()), meant),
                    Err(forfeit) => {
                        let said = forfeit.to_string();
                        prop_assert!(meant.is_none() && !said.contains(char::is_control), "{said}");
                        prop_assert!(said.chars().count() <= 80, "{said}");
                    }
                }
            }
        }
    }
}
