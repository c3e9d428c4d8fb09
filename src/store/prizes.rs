//! What a score is worth: stars for covering a field, and medals for eating.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::bests::file_name;
use super::{Aids, found_routes};
use crate::built_in::{BuiltIn, Shelf};
use crate::rules::{Game, Goal, Level};

pub(crate) const MOST_STARS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prize {
    Star,
    Medal,
}

impl Prize {
    pub(crate) fn of(level: &Level) -> Self {
        if level.ruleset().goal == Goal::Eat { Self::Medal } else { Self::Star }
    }

    /// What a player has with `count` of them, from 1 to 3.
    pub(crate) fn words(self, count: usize) -> &'static str {
        let all = match self {
            Self::Star => ["a star", "two stars", "three stars"],
            Self::Medal => ["bronze", "silver", "gold"],
        };
        all[count - 1]
    }
}

/// The scores that earn a level's first, second and third star or medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marks(pub(crate) [u64; MOST_STARS]);

impl Marks {
    /// On a gate level that is not built in the first call runs the solver, so it belongs in a job.
    pub(crate) fn of(level: &Level) -> Option<Self> {
        match level.ruleset().goal {
            Goal::CoverAll | Goal::Outlast | Goal::Travel => None,
            Goal::CoverMost => {
                let longest = longest_known(level)? as u64;
                Some(Self([50, 80, 100].map(|percent| (longest * percent).div_ceil(100).max(1))))
            }
            Goal::Eat => level.medals.map(Self),
        }
    }

    pub(crate) fn top(self) -> u64 {
        self.0[MOST_STARS - 1]
    }

    /// The next mark above `score`, and how many prizes it brings the count to.
    pub(crate) fn next_after(self, score: u64) -> Option<(u64, usize)> {
        self.0.into_iter().zip(1..).find(|&(mark, _)| mark > score)
    }

    /// Before any hint is paid for.
    pub(crate) fn earned(self, score: u64) -> usize {
        self.0.iter().filter(|&&mark| score >= mark).count()
    }
}

/// The most stars that a game with hints can earn.
pub(crate) fn stars_with_hints(goal: Goal) -> usize {
    if goal == Goal::CoverAll { 1 } else { 2 }
}

/// From 0 to 3, or `None` for a level that has no mark to reach. It may be as slow as
/// [`Marks::of`].
pub(crate) fn stars(level: &Level, score: u64, hinted: bool) -> Option<usize> {
    let goal = level.ruleset().goal;
    let earned = match goal {
        Goal::Eat | Goal::Outlast | Goal::Travel => return None,
        _ if score == 0 => 0,
        Goal::CoverAll if score < level.field.floor_count() as u64 => 0,
        Goal::CoverAll => MOST_STARS,
        Goal::CoverMost => Marks::of(level)?.earned(score),
    };
    Some(if hinted { earned.min(stars_with_hints(goal)) } else { earned })
}

/// As [`stars`], or on an arena its medals.
pub(crate) fn prizes(level: &Level, score: u64, hinted: bool) -> Option<usize> {
    match Prize::of(level) {
        Prize::Star => stars(level, score, hinted),
        Prize::Medal => Some(Marks::of(level)?.earned(score)),
    }
}

/// Whether a game earned every star against the clock, and was never rewound.
pub(crate) fn has_rush_badge(level: &Level, stars: Option<usize>, aids: Aids) -> bool {
    level.ruleset().has_paces() && stars == Some(MOST_STARS) && !aids.unhurried
}

/// All of `level` that decides its marks.
fn bare_level(level: &Level) -> Level {
    Level::new(level.rules, level.field.clone(), level.entry())
}

/// A kept route may be any try, so it is only a lower bound. A built-in level's is the longest.
fn longest_known(level: &Level) -> Option<usize> {
    static BUILT_IN: LazyLock<BTreeMap<String, Option<usize>>> = LazyLock::new(|| {
        let documents = Shelf::Gate.levels().filter_map(BuiltIn::open);
        documents.map(|it| (file_name(it.level()), stored_length(it.level()))).collect()
    });
    let stored = stored_length(level);
    if stored == Some(level.field.floor_count()) {
        return stored;
    }
    let built_in = BUILT_IN.get(&file_name(level)).copied().flatten();
    stored.max(built_in.or_else(|| found_routes::length(level, || bare_level(level))))
}

fn stored_length(level: &Level) -> Option<usize> {
    let solution = level.solution.as_ref()?;
    let mut game = Game::new(bare_level(level)).ok()?;
    game.play(solution).ok()?;
    Some(game.length())
}

/// Whether a player whose best on `level` is `best` has tried it and fallen short, and so gets its tip.
pub(crate) fn earns_tip(level: &Level, best: Option<u64>) -> bool {
    let falls_short = |best: u64| Marks::of(level).is_some_and(|marks| best < marks.top());
    level.tip.is_some() && best.is_some_and(falls_short)
}
