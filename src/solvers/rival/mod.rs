//! The computer opponents of a match. `docs/opponents.md` describes how they play.

mod bits;
mod board;
mod budget;
mod chambers;
mod easy;
mod fill;
mod hard;
mod medium;
mod ordering;
mod patience;
mod position;
mod regions;
mod search;
mod table;
mod territory;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

use budget::{Budget, Limit};
use easy::Easy;
use hard::Hard;
use patience::Patience;
use view::View;

use crate::rules::{Direction, Game, SplitMix64};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Skill {
    Easy,
    Medium,
    Hard,
}

impl Skill {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As flags spell it.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(name))
    }
}

/// What each skill remembers from tick to tick.
enum Player {
    Easy(Easy),
    Medium,
    Hard(Hard),
}

/// The computer in one seat, for one game.
pub(crate) struct Rival {
    player: Player,
    seat: usize,
    random: SplitMix64,
    patience: Patience,
}

impl Rival {
    /// `seat` counts from 0. `seed` is for its own mistakes and tie-breaks, and is not the level's.
    pub(crate) fn new(skill: Skill, seat: usize, seed: u64) -> Self {
        let player = match skill {
            Skill::Easy => Player::Easy(Easy::default()),
            Skill::Medium => Player::Medium,
            Skill::Hard => Player::Hard(Hard::default()),
        };
        // Seats that are given one seed must not make the same mistakes at the same time.
        let seed = SplitMix64::new(seed).next_u64() ^ seat as u64;
        Self { player, seat, random: SplitMix64::new(seed), patience: Patience::default() }
    }

    /// Its direction for the next tick, within `move_time`. It pauses every 2 ms or so.
    pub(crate) async fn choose(&mut self, game: &Game, move_time: Duration) -> Direction {
        self.choose_within(game, Limit::Time(move_time)).await
    }

    async fn choose_within(&mut self, game: &Game, limit: Limit) -> Direction {
        let mut budget = Budget::new(limit);
        let Some(view) = View::of(game, self.seat) else { return Direction::Right };
        let mut board = view.board();
        self.patience.tick(&mut board, &mut self.random);
        let ticks_unfed = self.patience.ticks_unfed;
        let choice = match &mut self.player {
            Player::Easy(easy) => easy.choose(&board, &mut self.random),
            Player::Medium => medium::choose(&board, &mut self.random),
            Player::Hard(hard) => {
                hard.choose(&board, ticks_unfed, &mut self.random, &mut budget).await
            }
        };
        choice.unwrap_or(board.me().heading)
    }
}
