//! The player's files, as a job uses them. Every call here may be slow.

use std::path::Path;

use super::outbox::Outbox;
use crate::built_in::{BuiltIn, Chapter, Shelf};
use crate::rules::Level;
use crate::store::{
    self, Best, Bests, DailyLog, DraftSlot, Home, Pace, Recovered, Settings, TripLog, Unfinished,
};

#[derive(Clone, Debug)]
pub(super) struct UserData {
    pub(super) home: Home,
    pub(super) outbox: Outbox,
    bests: Bests,
}

impl UserData {
    pub(super) fn new(home: Home, outbox: Outbox) -> Self {
        Self { bests: Bests::new(&home), home, outbox }
    }

    pub(super) fn best(&self, level: &Level) -> Option<Best> {
        self.outbox.with_notices(|notices| self.bests.get(level, notices))
    }

    pub(super) fn has_bests(&self) -> bool {
        !self.bests.is_empty()
    }

    /// The game on `level` that waits to be gone on with, and its pace.
    pub(super) fn in_progress(&self, level: &Level) -> Option<(Best, Pace)> {
        self.outbox.with_notices(|notices| Unfinished::find(&self.home, level, notices))
    }

    pub(super) fn unfinished(&self, pace: Pace, level: &Level) -> Option<Best> {
        self.outbox.with_notices(|notices| Unfinished::at(pace, &self.home, level).get(notices))
    }

    /// `None` forgets the game.
    pub(super) fn set_unfinished(&self, pace: Pace, level: &Level, game: Option<&Best>) {
        let store = Unfinished::at(pace, &self.home, level);
        self.outbox.with_notices(|notices| store.set(game, notices));
    }

    pub(super) fn is_in_progress(&self, entry: &'static BuiltIn) -> bool {
        entry.open().is_some_and(|document| self.in_progress(document.level()).is_some())
    }

    /// The stars of the best on a built-in level.
    pub(super) fn stars_on(&self, entry: &BuiltIn) -> usize {
        self.outbox.with_notices(|notices| self.bests.stars_on(entry, notices))
    }

    /// See [`Shelf::up_next`].
    pub(super) fn up_next(&self, shelf: Shelf, settings: &Settings) -> &'static BuiltIn {
        let is_solved = |level: &BuiltIn| self.stars_on(level) > 0;
        shelf.up_next(settings.bookmarks.on(shelf), |it| self.is_in_progress(it), is_solved)
    }

    /// Whether it lies on the journey, and each of its usual levels has a star.
    pub(super) fn has_finished(&self, chapter: &Chapter) -> bool {
        let is_done = |level: &&BuiltIn| level.shelf == Shelf::Gate && self.stars_on(level) > 0;
        chapter.usual_levels().iter().all(is_done)
    }

    pub(super) fn has_levels(&self) -> bool {
        !self.home.storage().list(&self.home.levels()).is_empty() || !self.home.packs().is_empty()
    }

    /// While they are held, no other window can have them.
    pub(super) fn drafts(&self) -> Vec<Recovered> {
        self.outbox.with_notices(|notices| DraftSlot::recover(&self.home, notices))
    }

    pub(super) fn draft(&self, path: &Path) -> Option<Recovered> {
        self.drafts().into_iter().find(|draft| draft.slot.path() == Some(path))
    }

    pub(super) fn daily_log(&self) -> DailyLog {
        self.outbox.with_notices(|notices| DailyLog::read(&self.home, notices))
    }

    pub(super) fn trip_log(&self) -> TripLog {
        self.outbox.with_notices(|notices| TripLog::read(&self.home, notices))
    }

    pub(super) fn waiting_trip(&self) -> Option<Best> {
        self.outbox.with_notices(|notices| store::waiting_trip(&self.home, notices))
    }

    /// Keeps `result` if it beats the best on `level`, and says whether it did.
    pub(super) fn offer_best(&self, level: &Level, result: Best) -> bool {
        self.outbox.with_notices(|notices| {
            let is_best = self.bests.offer(level, result, notices);
            if level.ruleset().travels() {
                store::note_trip(&self.home, level, notices);
            }
            is_best
        })
    }
}
