//! One entry of the picker: a level, as the player's best picture of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::chosen::{ChosenLevel, LevelSource};
use crate::app::jobs::Jobs;
use crate::app::screens::list::Grid;
use crate::app::screens::scoreboard::score_text;
use crate::app::stage::Thumbnail;
use crate::app::ui::{Ink, Rect, TextSize, Ui, space};
use crate::app::user_data::UserData;
use crate::built_in;
use crate::format::Diagnostic;
use crate::replay::Run;
use crate::rules::{Goal, Level};
use crate::scene::{Icon, Sprite};
use crate::store::{self, Best, MOST_STARS, Pace, Prize, UserLevel};
use crate::text::{tr, trn};

const MARGIN: f32 = 8.0;
const SMALLEST_CARD: [f32; 2] = [118.0, 130.0];
/// The least width, and the height with the gap below.
const COMPACT_CARD: [f32; 2] = [140.0, 166.0];
/// A few cards are laid out as if there were this many, so that none is huge.
const FEWEST_CARDS: usize = 6;

pub(super) struct Listing {
    pub(super) chosen: ChosenLevel,
    /// The level with all that its file says, for the editor.
    pub(super) as_written: Arc<Level>,
    /// The file's own turns, which make it a demo.
    pub(super) demo: Option<Arc<Run>>,
    pub(super) best: Option<Arc<Run>>,
    /// Its file, if it is the user's own.
    pub(super) file: Option<PathBuf>,
    /// That file, if the level editor may save over it.
    pub(super) editable_file: Option<PathBuf>,
    pub(super) warnings: Vec<Diagnostic>,
    /// The file of the draft, if it is one.
    pub(super) draft: Option<PathBuf>,
    pub(super) is_challenge: bool,
}

impl Listing {
    pub(super) fn new(level: Arc<Level>, demo: Option<Run>, source: LevelSource) -> Self {
        Self {
            chosen: ChosenLevel::new(Arc::clone(&level), source),
            demo: demo.map(Arc::new),
            as_written: level,
            best: None,
            file: None,
            editable_file: None,
            warnings: Vec::new(),
            draft: None,
            is_challenge: false,
        }
    }

    pub(super) fn of_own(own: &UserLevel, source: LevelSource) -> Self {
        let document = &own.document;
        let is_challenge = document.challenge.is_some();
        let demo = (document.is_run() && !is_challenge).then(|| document.to_run());
        Self {
            chosen: ChosenLevel::new(own.named_level(), source),
            file: own.path.clone(),
            editable_file: own.path.clone().filter(|_| document.writes_back_whole()),
            warnings: document.warnings.clone(),
            is_challenge,
            ..Self::new(Arc::clone(document.level()), demo, LevelSource::Other)
        }
    }

    /// Its run and its file, if it is a script of the user's that the level editor could only copy.
    pub(super) fn script(&self) -> Option<(&Arc<Run>, &Path)> {
        let run = self
            .demo
            .as_ref()
            .filter(|run| self.editable_file.is_none() && !run.level.is_match())?;
        Some((run, self.file.as_deref()?))
    }
}

pub(super) struct Card {
    pub(super) listing: Listing,
    /// Stars, or on an arena medals.
    pub(super) prizes: Option<usize>,
    /// The pace of the game that waits on it, if one does.
    pub(super) waiting: Option<Pace>,
    has_badge: bool,
    /// Its place in its chapter or its pack.
    pub(super) number: Option<usize>,
    pub(super) title: String,
    note: String,
    pub(super) picture: Thumbnail,
}

impl Card {
    pub(super) fn of(mut listing: Listing, data: &UserData) -> Self {
        let level = Arc::clone(&listing.chosen.level);
        let best = data.best(&level);
        let (attempt, waiting) = data.in_progress(&level).unzip();
        let (score, aids) = best.as_ref().map(|best| (best.score, best.aids)).unwrap_or_default();
        let prizes = store::prizes(&level, score, aids.hinted)
            .filter(|_| listing.demo.is_none() && listing.draft.is_none());
        let is_puzzle = level.ruleset().goal == Goal::CoverAll;
        let note = match (&listing.demo, &best) {
            _ if listing.draft.is_some() => tr!("Not saved").to_owned(),
            _ if listing.is_challenge => tr!("A challenge").to_owned(),
            (Some(_), _) if level.is_match() => tr!("A match").to_owned(),
            (Some(run), _) => trn!("{n} turn", "{n} turns", run.turns().len()),
            _ if attempt.is_some() => tr!("In progress").to_owned(),
            (_, None) => String::new(),
            _ if is_puzzle && aids.hinted => tr!("With hints").to_owned(),
            _ if is_puzzle => tr!("Solved").to_owned(),
            _ => tr!(
                "Best {score}",
                score = score_text(level.ruleset(), level.field.floor_count(), score)
            ),
        };
        let number = match listing.chosen.source {
            LevelSource::BuiltIn(entry) if listing.demo.is_none() => Some(entry.place().1),
            LevelSource::Packed(ref pack, index) => pack.levels[index].number,
            _ => None,
        };
        let title = built_in::title(&level);
        listing.best = best.map(|best| best.run.into());
        // A puzzle that has stars left to earn must not give its solution away.
        let best = listing.best.clone().filter(|_| !is_puzzle || prizes == Some(MOST_STARS));
        let attempt =
            attempt.map(|attempt: Best| attempt.with_name_and_scenery_of(&level).run.into());
        let run = listing.demo.clone().or(best).or(attempt);
        Self {
            has_badge: store::has_rush_badge(&level, prizes, aids),
            picture: Thumbnail::new(level, run),
            listing,
            waiting,
            prizes,
            number,
            title,
            note,
        }
    }

    pub(super) fn built_in_name(&self) -> Option<&'static str> {
        match self.listing.chosen.source {
            LevelSource::BuiltIn(entry) => Some(entry.name),
            _ => None,
        }
    }

    pub(super) fn picture_room(place: Rect) -> Rect {
        let mut inside = place.inset(MARGIN);
        inside.cut_bottom(TextSize::Small.line() + TextSize::Tiny.line() + space::HAIR);
        inside
    }

    pub(super) fn draw(&mut self, ui: &mut Ui, place: Rect, is_selected: bool, jobs: &Jobs) {
        if !ui.is_drawing() {
            return;
        }
        ui.plate(place, false, is_selected);
        let mut inside = place.inset_sides(MARGIN);
        inside.cut_bottom(space::TIGHT);
        let mut last_line = inside.cut_bottom(TextSize::Tiny.line());
        if let Some(earned) = self.prizes {
            ui.prizes(last_line.cut_right(42.0), Prize::of(&self.listing.chosen.level), earned);
        }
        last_line.cut_right(space::HAIR);
        let mut title = inside.cut_bottom(TextSize::Small.line());
        if self.has_badge {
            ui.icon(title.cut_right(14.0), Sprite::Icon(Icon::Bolt), ui.colours.good);
        }
        ui.text(last_line, &self.note, Ink::plain(TextSize::Tiny));
        ui.text(title, &self.title, Ink::bold(TextSize::Small));
        self.picture.show(ui, Self::picture_room(place), jobs);
        if let Some(number) = self.number {
            let tag = place.inset(4.0).cut_top(19.0).cut_left(22.0);
            ui.rounded(tag, 6.0, ui.colours.background);
            ui.text(tag, &number.to_string(), Ink::bold(TextSize::Tiny).centred());
        }
    }
}

/// All of `count` cards, cut off the top of a `room` that scrolls.
pub(super) fn compact_grid(room: &mut Rect, count: usize) -> Grid {
    let columns = ((room.width / COMPACT_CARD[0]) as usize).max(1);
    Grid::whole(room, count, columns, COMPACT_CARD[1])
}

/// The grid that shows all of `count` cards with the largest pictures, or else one that scrolls.
pub(super) fn roomiest_grid(room: Rect, count: usize) -> Grid {
    let [most_columns, most_rows] = [room.width / SMALLEST_CARD[0], room.height / SMALLEST_CARD[1]]
        .map(|cards| (cards as usize).max(1));
    let with_columns = |columns: usize| Grid {
        room,
        count,
        columns,
        rows: count.max(FEWEST_CARDS).div_ceil(columns),
    };
    // Of two that are as good, the last wins, which is the one with fewer columns.
    let whole = (1..=most_columns).rev().map(with_columns).filter(|grid| grid.rows <= most_rows);
    let roomiest = whole.max_by_key(|grid| {
        let picture = Card::picture_room(grid.place(0));
        picture.width.min(picture.height * 1.35) as u32
    });
    roomiest.unwrap_or(Grid {
        room,
        count,
        columns: (most_columns * 3).div_ceil(4),
        rows: most_rows,
    })
}
