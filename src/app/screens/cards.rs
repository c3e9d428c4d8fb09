//! What the level picker lists, and how one entry is drawn.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use crate::app::chosen::{ChosenLevel, LevelSource};
use crate::app::jobs::Jobs;
use crate::app::navigation::Tab;
use crate::app::stage::Thumbnail;
use crate::app::ui::{Ink, Rect, TextSize, Ui, space};
use crate::app::user_data::UserData;
use crate::format::Document;
use crate::replay::Run;
use crate::rules::{Goal, Level};
use crate::scene;
use crate::store::{self, Best, Shelf, Unfinished};
use crate::text::{counted, grouped};

pub(super) enum Target {
    Level(Box<Listing>),
    ClassicSetup,
    DailyPuzzle,
    NewPuzzle,
}

pub(super) struct Listing {
    pub(super) chosen: ChosenLevel,
    /// The level with all that its file says, for the editor.
    pub(super) as_written: Arc<Level>,
    /// The file's own turns, which make it a demo.
    pub(super) demo: Option<Arc<Run>>,
    pub(super) best: Option<Arc<Run>>,
    /// The file that the editor reads and saves, if it is the user's own and may be saved over.
    pub(super) path: Option<PathBuf>,
}

pub(super) struct Card {
    pub(super) target: Target,
    title: String,
    note: String,
    stars: Option<usize>,
    picture: Option<Thumbnail>,
}

fn shelf_of(tab: Tab) -> Option<Shelf> {
    match tab {
        Tab::Gate => Some(Shelf::Gate),
        Tab::Classic => Some(Shelf::Classic),
        Tab::Fill => Some(Shelf::Fill),
        Tab::Demos => Some(Shelf::Demos),
        Tab::Yours => None,
    }
}

pub(super) fn cards(tab: Tab, data: &UserData) -> Vec<Card> {
    let special = |target: Target, title: &str, note: &str| Card {
        target,
        title: title.to_owned(),
        note: note.to_owned(),
        stars: None,
        picture: None,
    };
    let mut cards = match tab {
        Tab::Classic => {
            vec![special(Target::ClassicSetup, "Your own field", "Size, speed, food, edges")]
        }
        Tab::Fill => vec![
            special(Target::DailyPuzzle, "Daily puzzle", "A new one every day"),
            special(Target::NewPuzzle, "New puzzle", "Any size and difficulty"),
        ],
        _ => Vec::new(),
    };
    let unfinished = if matches!(tab, Tab::Fill | Tab::Yours) {
        data.outbox.with_notices(|notices| Unfinished::all(&data.home, notices))
    } else {
        Vec::new()
    };
    let mut listings: Vec<Listing> = Vec::new();
    if let Some(shelf) = shelf_of(tab) {
        let entries = store::built_in().iter().filter(|entry| entry.shelf == shelf);
        listings.extend(entries.filter_map(|entry| {
            Some(Listing::new(entry.open()?, LevelSource::BuiltIn(entry), None))
        }));
    } else {
        let own_levels: Vec<_> =
            data.outbox.with_notices(|notices| store::user_levels(&data.home, notices).collect());
        listings.extend(own_levels.into_iter().map(|own| {
            let path = own.document.writes_back_whole().then_some(own.path);
            let mut listing = Listing::new(own.document, LevelSource::Other, path);
            if listing.chosen.level.name.is_empty() {
                Arc::make_mut(&mut listing.chosen.level).name = own.name;
            }
            listing
        }));
    }
    let is_attempt_at = |attempt: &Best, listing: &Listing| {
        listing.chosen.level.ruleset().has_undo
            && attempt.run.level.map() == listing.chosen.level.map()
    };
    // A generated puzzle has no card of its own, so one that was left half done gets one.
    let strays = unfinished.iter().filter(|&attempt| {
        tab == Tab::Fill && !listings.iter().any(|listing| is_attempt_at(attempt, listing))
    });
    let strays: Vec<Listing> =
        strays.map(|attempt| Listing::of_level(&attempt.run.level, LevelSource::Other)).collect();
    for listing in strays.into_iter().chain(listings) {
        let begun = unfinished.iter().any(|attempt| is_attempt_at(attempt, &listing));
        cards.push(Card::of(listing, begun, data));
    }
    cards
}

impl Listing {
    fn new(document: Document, source: LevelSource, path: Option<PathBuf>) -> Self {
        let listing = Self::of_level(document.level(), source);
        let demo =
            document.turns.map(|turns| Run::new(Arc::clone(&listing.as_written), turns).into());
        Self { demo, path, ..listing }
    }

    fn of_level(level: &Arc<Level>, source: LevelSource) -> Self {
        let chosen = ChosenLevel::new(Arc::clone(level), source);
        Self { chosen, as_written: Arc::clone(level), demo: None, best: None, path: None }
    }
}

impl Card {
    fn of(mut listing: Listing, begun: bool, data: &UserData) -> Self {
        let level = Arc::clone(&listing.chosen.level);
        let best = data.best(&level);
        let (score, hinted) = best.as_ref().map_or((0, false), |best| (best.score, best.hinted));
        listing.best = best.map(|best| best.run.into());
        let note = match (&listing.demo, level.ruleset().goal) {
            (Some(run), _) => counted(run.turns.len() as u64, "turn"),
            _ if begun => "Half done".to_owned(),
            _ if score == 0 => "Not played".to_owned(),
            (_, Goal::Eat) => format!("Best {}", grouped(score)),
            (_, Goal::CoverMost) => {
                format!("Best {}%", score * 100 / level.field.floor_count().max(1) as u64)
            }
            (_, Goal::CoverAll) => if hinted { "With hints" } else { "Solved" }.to_owned(),
        };
        let title = match listing.chosen.source {
            LevelSource::BuiltIn(entry) if listing.demo.is_none() => {
                format!("{}  {}", entry.number, scene::title(&level))
            }
            _ => scene::title(&level),
        };
        let stars = store::stars(&level, score, hinted).filter(|_| listing.demo.is_none());
        // A puzzle's picture must not give its solution away.
        let best = listing.best.clone().filter(|_| level.ruleset().goal != Goal::CoverAll);
        let run = listing.demo.clone().or(best);
        let picture = Some(Thumbnail::new(level, run));
        Self { target: Target::Level(Box::new(listing)), title, note, stars, picture }
    }

    pub(super) fn is_painting(&self) -> bool {
        self.picture.as_ref().is_some_and(Thumbnail::is_painting)
    }

    /// With `jobs`, it may order its picture.
    pub(super) fn draw(
        &mut self,
        ui: &mut Ui,
        place: Rect,
        selected: bool,
        today: Date,
        jobs: Option<&Jobs>,
    ) {
        if !ui.is_drawing() {
            return;
        }
        ui.plate(place, false, selected);
        let mut inside = place.inset(space::SMALL);
        let mut last_line = inside.cut_bottom(TextSize::Tiny.line());
        if let Some(earned) = self.stars {
            ui.stars(last_line.cut_right(56.0), earned);
        }
        ui.text(last_line, &self.note, Ink::dim(TextSize::Small));
        ui.text(inside.cut_bottom(TextSize::Body.line()), &self.title, Ink::bold(TextSize::Body));
        inside.cut_bottom(space::HAIR);
        let sign = Ink::bold(TextSize::Display).colour(ui.colours.accent).centred();
        match &self.target {
            Target::ClassicSetup => ui.text(inside, "…", sign),
            Target::NewPuzzle => ui.text(inside, "+", sign),
            Target::DailyPuzzle => {
                let dim = ui.colours.dim;
                let mut leaf = inside.middle(inside.width, 76.0);
                ui.text(
                    leaf.cut_top(TextSize::Tiny.line()),
                    &today.strftime("%B").to_string().to_uppercase(),
                    Ink::bold(TextSize::Small).colour(dim).centred(),
                );
                ui.text(leaf, &today.day().to_string(), sign);
            }
            Target::Level(_) => {
                self.picture.iter_mut().for_each(|picture| picture.show(ui, inside, jobs))
            }
        }
    }
}
