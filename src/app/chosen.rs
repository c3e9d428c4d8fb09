//! A level as it was chosen: where it came from, what follows it, and whether it counts.

use std::sync::Arc;

use jiff::civil::Date;

use super::arrivals::{Keepable, Rival};
use crate::built_in::{BuiltIn, Shelf};
use crate::format::Challenge;
use crate::replay::Run;
use crate::rules::{Entry, Level};
use crate::solvers::puzzle::Recipe;
use crate::store::{self, Aids, Best, OpenPack, Pace};
use crate::text::{tr, trc, trn};

#[derive(Clone, Debug)]
pub(super) enum LevelSource {
    BuiltIn(&'static BuiltIn),
    /// With its index there.
    Packed(Arc<OpenPack>, usize),
    Generated(Recipe),
    /// It is late if it was begun after its day.
    Daily {
        date: Date,
        is_late: bool,
    },
    /// A trip that counts, which one from a file does not.
    Trip {
        /// Whether the player chose its seed, and so is offered the same again after it.
        repeats: bool,
    },
    /// The editor is trying it out.
    Trial,
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct ChosenLevel {
    pub(super) level: Arc<Level>,
    pub(super) source: LevelSource,
    /// Ignored by rules that have only one.
    pub(super) pace: Pace,
    /// Whether it is played with the seed and the ghost of the best run.
    pub(super) races_best: bool,
    /// Whoever sent it as a challenge.
    pub(super) rival: Option<Arc<Rival>>,
    pub(super) keepable: Keepable,
}

/// How much of a game was the player's own doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Credit {
    Own(Aids),
    /// It was taken over from a replay, or flown by the autopilot.
    Borrowed,
}

impl Credit {
    pub(super) const UNAIDED: Self = Self::Own(Aids { hinted: false, unhurried: false });

    /// `None` for a game that is not recorded.
    pub(super) fn aids(self) -> Option<Aids> {
        match self {
            Self::Own(aids) => Some(aids),
            Self::Borrowed => None,
        }
    }

    pub(super) fn hinted(self) -> Self {
        self.aids().map_or(self, |aids| Self::Own(Aids { hinted: true, ..aids }))
    }

    pub(super) fn unhurried(self, unhurried: bool) -> Self {
        self.aids().map_or(self, |aids| Self::Own(Aids { unhurried, ..aids }))
    }
}

/// A game as far as it has been played, to go on from.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) chosen: ChosenLevel,
    pub(super) run: Arc<Run>,
    pub(super) credit: Credit,
}

/// The modes of `level` in a few words, if it has any.
pub(super) fn modes_words(level: &Level) -> Option<String> {
    match level.modes().iter().count() {
        0 => None,
        1 => level.modes().iter().next().map(|mode| mode.label().to_owned()),
        count => Some(trn!("{n} mode", "{n} modes", count)),
    }
}

/// `level` with its start free again, whatever a stored run or solution picked.
pub(super) fn with_free_start(mut level: Arc<Level>) -> Arc<Level> {
    if let Entry::Picked(_) = level.entry() {
        Arc::make_mut(&mut level).free_start();
    }
    level
}

impl ChosenLevel {
    pub(super) fn new(level: Arc<Level>, source: LevelSource) -> Self {
        Self {
            level: with_free_start(level),
            source,
            pace: Pace::default(),
            races_best: false,
            rival: None,
            keepable: Keepable::default(),
        }
    }

    pub(super) fn built_in(entry: &'static BuiltIn) -> Option<Self> {
        Some(Self::new(Arc::clone(entry.open()?.level()), LevelSource::BuiltIn(entry)))
    }

    pub(super) fn packed(pack: &Arc<OpenPack>, index: usize) -> Self {
        Self::new(pack.levels[index].named_level(), LevelSource::Packed(Arc::clone(pack), index))
    }

    /// One that came by a code, a link or a file, and is not among the player's own.
    pub(super) fn arrived(level: Arc<Level>) -> Self {
        let keepable = Keepable::of(Run::new(Arc::clone(&level), Vec::new()));
        Self { keepable, ..Self::new(level, LevelSource::Other) }
    }

    /// At the pace that `rival` played at.
    pub(super) fn against(self, rival: Rival) -> Self {
        let pace = if rival.kind == Challenge::Race { Pace::Rush } else { Pace::Think };
        Self { pace, rival: Some(Arc::new(rival)), ..self }
    }

    /// The level after it in its chapter or its pack.
    pub(super) fn next(&self) -> Option<Self> {
        match &self.source {
            LevelSource::BuiltIn(entry) => Self::built_in(entry.next()?),
            LevelSource::Packed(pack, index) => {
                Some(Self::packed(pack, pack.playable_from(index + 1)?))
            }
            _ => None,
        }
    }

    pub(super) fn is_race(&self) -> bool {
        self.races_best || self.rival.is_some()
    }

    /// The run whose seed it is played with, and whose ghost plays beside it.
    pub(super) fn raced(&self, best: Option<Best>) -> Option<Run> {
        match &self.rival {
            Some(rival) => rival.ghost(),
            None => best.filter(|_| self.races_best).map(|best| best.run),
        }
    }

    pub(super) fn is_trial(&self) -> bool {
        matches!(self.source, LevelSource::Trial)
    }

    pub(super) fn is_late(&self) -> bool {
        matches!(self.source, LevelSource::Daily { is_late: true, .. })
    }

    pub(super) fn at(self, pace: Pace) -> Self {
        Self { pace, ..self }
    }

    pub(super) fn racing(self, races_best: bool) -> Self {
        Self { races_best, ..self }
    }

    /// Whether it is played against the clock.
    pub(super) fn is_timed(&self) -> bool {
        let ruleset = self.level.ruleset();
        ruleset.has_clock && !(ruleset.has_paces() && self.pace == Pace::Think)
    }

    /// Whether a hint would take stars from a game with this `credit`.
    pub(super) fn charges_for_hints(&self, credit: Credit) -> bool {
        !self.is_trial() && credit.aids().is_some_and(|aids| !aids.hinted)
    }

    /// The small line above the level's name.
    pub(super) fn label(&self) -> String {
        let rules = self.level.rules.label();
        let mut label = match self.source {
            LevelSource::BuiltIn(entry) if entry.shelf == Shelf::Demos => tr!("Script").to_owned(),
            LevelSource::BuiltIn(_) if self.level.is_match() => {
                format!("{}  ·  {rules}", tr!("Versus"))
            }
            LevelSource::BuiltIn(entry) => entry.place_words(),
            LevelSource::Packed(ref pack, index) => {
                format!("{} {}", pack.name, pack.levels[index].number.unwrap_or_default())
            }
            LevelSource::Generated(recipe) => {
                format!("{}  ·  {}", tr!("Puzzle"), recipe.difficulty.label())
            }
            LevelSource::Daily { .. } => tr!("Daily puzzle").to_owned(),
            LevelSource::Trial => tr!("Trying out").to_owned(),
            LevelSource::Trip { .. } if store::date_of_trip(&self.level).is_some() => {
                format!("{rules}  ·  {}", trc!("a trip", "Daily"))
            }
            LevelSource::Trip { .. } | LevelSource::Other => rules.to_owned(),
        };
        if self.level.ruleset().has_paces() {
            label += &format!("  ·  {}", self.pace.label());
        }
        if let Some(modes) = modes_words(&self.level) {
            label += &format!("  ·  {modes}");
        }
        if self.is_race() {
            let kind =
                if self.races_best { trc!("noun", "Race") } else { trc!("noun", "Challenge") };
            label += &format!("  ·  {kind}");
        }
        label.to_uppercase()
    }

    /// The level with no solution for a saved picture to give away.
    pub(super) fn without_solution(&self) -> Level {
        Level { solution: None, ..Level::clone(&self.level) }
    }

    /// The level for one game, with `seed` unless it has its own.
    pub(super) fn for_new_game(&self, seed: u64) -> Arc<Level> {
        let mut level = self.without_solution();
        if level.ruleset().has_food() && level.classic.seed.is_none() {
            level.classic.seed = Some(seed);
            level.has_drawn_seed = true;
        }
        Arc::new(level)
    }
}
