//! What the player has done in a chapter, as its map and its ending need it.

use std::sync::Arc;

use crate::app::user_data::UserData;
use crate::built_in::{BuiltIn, Chapter};
use crate::replay::Run;
use crate::rules::{RuleError, Scenery};
use crate::scene::{JourneyMap, Stop};
use crate::store::{self, MOST_STARS, Pace};

/// One level, beside its stop on the map.
pub(super) struct Visit {
    pub(super) entry: &'static BuiltIn,
    pub(super) stars: usize,
    pub(super) has_badge: bool,
    pub(super) best: Option<Arc<Run>>,
    /// The pace of the game that waits on it, if one does.
    pub(super) waiting: Option<Pace>,
}

pub(super) struct ChapterProgress {
    pub(super) chapter: &'static Chapter,
    pub(super) scenery: Scenery,
    pub(super) is_finished: bool,
    /// One of each for every level.
    pub(super) visits: Vec<Visit>,
    pub(super) stops: Vec<Stop>,
}

impl ChapterProgress {
    pub(super) fn read(chapter: &'static Chapter, data: &UserData) -> Self {
        let read = |&entry: &&'static BuiltIn| {
            let level = Arc::clone(entry.open()?.level());
            let best = data.best(&level);
            let (score, aids) =
                best.as_ref().map(|best| (best.score, best.aids)).unwrap_or_default();
            let stars = store::stars(&level, score, aids.hinted);
            let has_badge = store::has_rush_badge(&level, stars, aids);
            let stars = stars.unwrap_or(0);
            let best: Option<Arc<Run>> = best.map(|best| best.run.into());
            // A file of another level may have been put in the place of this one's.
            let route = best.as_ref().filter(|run| stars > 0 && run.level.map() == level.map());
            let route = route.and_then(|run| run.play().ok());
            let waiting = data.in_progress(&level).map(|(_, pace)| pace);
            let stop = Stop { level, route };
            Some((Visit { entry, stars, has_badge, best, waiting }, stop))
        };
        let (visits, stops): (Vec<Visit>, Vec<Stop>) =
            chapter.levels.iter().filter_map(read).unzip();
        let scenery = stops.iter().find_map(|stop| stop.level.scenery).unwrap_or(Scenery::ALL[0]);
        Self { chapter, scenery, is_finished: data.has_finished(chapter), visits, stops }
    }

    /// Those that are earned, and all that there are.
    pub(super) fn stars(&self) -> [usize; 2] {
        [self.visits.iter().map(|visit| visit.stars).sum(), self.visits.len() * MOST_STARS]
    }
}

/// All of `chapters` as one map.
pub(super) fn map_of(
    chapters: &[ChapterProgress],
    columns: usize,
) -> Result<JourneyMap, RuleError> {
    let regions: Vec<(Scenery, &[Stop])> =
        chapters.iter().map(|it| (it.scenery, &it.stops[..])).collect();
    JourneyMap::new(&regions, columns)
}
