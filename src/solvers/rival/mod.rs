//! The computer opponents of a match.
//!
//! On each tick a [`view`] of the game makes a [`board`], and one of [`easy`], [`medium`] and
//! [`hard`] chooses a step on that.

mod bits;
mod board;
mod chambers;
mod easy;
mod fill;
mod forecast;
mod hard;
mod lookahead;
pub(crate) mod measures;
mod medium;
pub(crate) mod network;
#[cfg(any(test, feature = "tools"))]
mod opinion;
mod regions;
mod search;
mod territory;
#[cfg(test)]
mod tests;
mod tree;
mod view;

use std::time::Duration;

use board::{MatchBoard, Ticks};
use easy::Easy;
use hard::Hard;
#[cfg(any(test, feature = "tools"))]
pub(crate) use opinion::Opinion;
use view::SeatView;

use super::budget::Budget;
use crate::rules::{Direction, Game, SplitMix64};
use crate::text::translated;

/// The share of a move's time that is spent. The rest is for noticing, unwinding and answering.
const USABLE_PERCENT: u32 = 96;
/// After so many ticks with no meal for any snake, an opponent may give way.
const GIVES_WAY_AFTER: Ticks = 80;
/// It then tosses a coin every so many ticks, for whether to leave the food alone.
const SPELL: Ticks = 20;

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

    /// In the current language.
    pub(crate) fn label(self) -> &'static str {
        translated(Some("skill"), self.name())
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(name))
    }
}

/// What each skill remembers from tick to tick.
enum SkillState {
    Easy(Easy),
    Medium,
    Hard(Hard),
}

/// The computer in one seat, for one game.
pub(crate) struct Rival {
    skill_state: SkillState,
    seat: usize,
    random: SplitMix64,
    stand_off: StandOff,
}

impl Rival {
    /// `seat` counts from 0. `seed` is for its own mistakes and tie-breaks, and is not the level's.
    pub(crate) fn new(skill: Skill, seat: usize, seed: u64) -> Self {
        let skill_state = match skill {
            Skill::Easy => SkillState::Easy(Easy::default()),
            Skill::Medium => SkillState::Medium,
            Skill::Hard => SkillState::Hard(Hard::default()),
        };
        // Seats that are given one seed must not make the same mistakes at the same time.
        let seed = SplitMix64::new(seed).next_u64() ^ seat as u64;
        Self { skill_state, seat, random: SplitMix64::new(seed), stand_off: StandOff::default() }
    }

    /// Its direction for the next tick, within `move_time`. It pauses every millisecond or two.
    pub(crate) async fn choose(&mut self, game: &Game, move_time: Duration) -> Direction {
        self.choose_within(game, Budget::of_time(move_time / 100 * USABLE_PERCENT)).await
    }

    /// As [`Self::choose`], with a fixed amount of work in place of the clock.
    #[cfg(any(test, feature = "tools"))]
    pub(crate) async fn choose_with_work(&mut self, game: &Game, work: u64) -> Direction {
        self.choose_within(game, Budget::of_work(work)).await
    }

    async fn choose_within(&mut self, game: &Game, mut budget: Budget<'_>) -> Direction {
        let Some(view) = SeatView::of(game, self.seat) else { return Direction::Right };
        let mut board = view.board();
        self.stand_off.tick(&mut board, &mut self.random);
        let ticks_unfed = self.stand_off.ticks_unfed;
        let choice = match &mut self.skill_state {
            SkillState::Easy(easy) => easy.choose(&board, &mut self.random),
            SkillState::Medium => medium::choose(&board, &mut self.random),
            SkillState::Hard(hard) => {
                hard.choose(&board, ticks_unfed, &mut self.random, &mut budget).await
            }
        };
        choice.unwrap_or(board.me().heading)
    }
}

/// Ends the stand-offs of a classic game, in which each snake keeps the other from the food.
#[derive(Default)]
struct StandOff {
    /// The snakes' lengths, added up. A meal changes it.
    lengths: Ticks,
    ticks_unfed: Ticks,
    is_giving_way: bool,
}

impl StandOff {
    /// Counts a tick. While it is giving way, it takes the food off `board`.
    fn tick(&mut self, board: &mut MatchBoard, random: &mut SplitMix64) {
        let lengths = board.snakes.iter().map(|snake| snake.stay).sum();
        // On a large field, or with nobody in the way, food is only a long way off.
        let may_be_stand_off = board.is_whole && board.snakes.len() > 1 && !board.is_endless();
        if lengths != self.lengths || !may_be_stand_off {
            *self = Self { lengths, ..Self::default() };
            return;
        }
        self.ticks_unfed = self.ticks_unfed.saturating_add(1);
        if self.ticks_unfed >= GIVES_WAY_AFTER && self.ticks_unfed.is_multiple_of(SPELL) {
            self.is_giving_way = random.below(2) == 0;
        }
        if self.is_giving_way {
            for contents in &mut board.contents {
                contents.food = 0;
            }
        }
    }
}
