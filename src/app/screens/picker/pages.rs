//! What each tab of the picker lists.

use std::sync::Arc;

use super::cards::{Card, Listing};
use crate::app::chosen::{ChosenLevel, LevelSource};
use crate::app::navigation::{PickerSelection, Tab};
use crate::app::user_data::UserData;
use crate::format::Document;
use crate::replay::Run;
use crate::rules::{Rules, Scenery};
use crate::store::{self, Best, Bookmarks, BuiltIn, MOST_STARS, Shelf, Unfinished};

pub(super) struct ChapterPage {
    pub(super) name: String,
    pub(super) about: String,
    pub(super) cards: Vec<Card>,
}

impl ChapterPage {
    /// Those that are earned, and all that there are.
    pub(super) fn prizes(&self) -> [usize; 2] {
        let earned = self.cards.iter().filter_map(|card| card.prizes);
        [earned.clone().sum(), earned.count() * MOST_STARS]
    }

    pub(super) fn first_unsolved(&self) -> usize {
        self.cards.iter().position(|card| card.prizes == Some(0)).unwrap_or(0)
    }

    /// The one that all of its levels have, if they do.
    pub(super) fn scenery(&self) -> Option<Scenery> {
        let mut sceneries = self.cards.iter().map(|card| card.listing.chosen.level.scenery);
        let first = sceneries.next()?;
        first.filter(|_| sceneries.all(|other| other == first))
    }
}

fn shelf_of(tab: Tab) -> Option<Shelf> {
    match tab {
        Tab::Gate => Some(Shelf::Gate),
        Tab::Classic => Some(Shelf::Classic),
        Tab::Fill => Some(Shelf::Fill),
        Tab::Versus => Some(Shelf::Versus),
        Tab::Demos => Some(Shelf::Demos),
        Tab::Yours => None,
    }
}

/// There is at least one.
pub(super) fn of(tab: Tab, data: &UserData) -> Vec<ChapterPage> {
    let Some(shelf) = shelf_of(tab) else { return vec![own_levels(data)] };
    let card = |entry: &'static BuiltIn| {
        let document = entry.open()?;
        let level = Arc::clone(document.level());
        Some(Card::of(Listing::new(level, demo(document), LevelSource::BuiltIn(entry)), data))
    };
    let chapters = shelf.chapters().iter().map(|chapter| ChapterPage {
        name: chapter.name.clone(),
        about: chapter.about.clone(),
        cards: chapter.levels.iter().copied().filter_map(card).collect(),
    });
    let mut pages: Vec<ChapterPage> = chapters.collect();
    if tab == Tab::Fill {
        pages.extend(puzzles_in_progress(&pages, data));
    }
    pages
}

fn demo(document: Document) -> Option<Run> {
    document.is_run().then(|| document.into_run())
}

fn own_levels(data: &UserData) -> ChapterPage {
    let levels: Vec<_> =
        data.outbox.with_notices(|notices| store::user_levels(&data.home, notices).collect());
    let cards = levels.into_iter().map(|own| {
        let chosen = ChosenLevel::new(own.named_level(), LevelSource::Other);
        let editable_file = own.document.writes_back_whole().then(|| own.path.clone());
        let file = Some(own.path);
        let level = Arc::clone(own.document.level());
        Card::of(
            Listing {
                chosen,
                file,
                editable_file,
                warnings: own.document.warnings.clone(),
                ..Listing::new(level, demo(own.document), LevelSource::Other)
            },
            data,
        )
    });
    let about = "Levels and scripts of your own".to_owned();
    ChapterPage { name: "Your levels".to_owned(), about, cards: cards.collect() }
}

/// A generated puzzle has no card of its own, so one that was left in progress gets one here.
fn puzzles_in_progress(chapters: &[ChapterPage], data: &UserData) -> Option<ChapterPage> {
    let listings = || chapters.iter().flat_map(|page| &page.cards).map(|card| &card.listing);
    let is_stray = |attempt: &Best| {
        let level = &attempt.run.level;
        // The calendar leads to the daily puzzles.
        level.rules == Rules::Fill
            && store::date_of(level).is_none()
            && !listings().any(|listing| listing.chosen.level.map() == level.map())
    };
    let attempts = data.outbox.with_notices(|notices| Unfinished::all(&data.home, notices));
    let cards: Vec<Card> = (attempts.into_iter().filter(is_stray))
        .map(|attempt| Card::of(Listing::new(attempt.run.level, None, LevelSource::Other), data))
        .collect();
    let about = "Other puzzles that you have begun".to_owned();
    (!cards.is_empty()).then(|| ChapterPage { name: "In progress".to_owned(), about, cards })
}

/// The page and the card at `selection`, or the nearest that there are.
pub(super) fn locate(
    pages: &[ChapterPage],
    tab: Tab,
    selection: PickerSelection,
    bookmarks: &Bookmarks,
) -> (usize, usize) {
    let find = |name: &str| {
        pages.iter().enumerate().find_map(|(number, page)| {
            Some((number, page.cards.iter().position(|card| card.built_in_name() == Some(name))?))
        })
    };
    let found = match (selection, shelf_of(tab)) {
        (PickerSelection::Card { page, index }, _) => Some((page.min(pages.len() - 1), index)),
        (PickerSelection::Level(level), _) => find(level.name),
        (PickerSelection::UpNext, Some(shelf))
            if !matches!(shelf, Shelf::Versus | Shelf::Demos) =>
        {
            let card = |level: &BuiltIn| find(level.name).map(|(page, at)| &pages[page].cards[at]);
            let is_in_progress =
                |level: &BuiltIn| card(level).is_some_and(|it| it.waiting.is_some());
            let is_solved = |level: &BuiltIn| card(level).is_some_and(|it| it.prizes > Some(0));
            find(shelf.up_next(bookmarks.on(shelf), is_in_progress, is_solved).name)
        }
        (PickerSelection::UpNext, _) => None,
    };
    found.unwrap_or((0, 0))
}
