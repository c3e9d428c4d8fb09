//! What each tab of the picker lists.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::cards::{Card, Listing};
use crate::app::chosen::LevelSource;
use crate::app::navigation::{PickerSelection, Purpose, Tab};
use crate::app::user_data::UserData;
use crate::built_in::{BuiltIn, Shelf};
use crate::editor::EditorKind;
use crate::format::Document;
use crate::replay::Run;
use crate::rules::{Rules, Scenery};
use crate::store::{
    self, Best, Bookmarks, Home, MOST_STARS, Notices, OpenPack, Own, PackPlace, Recovered,
    Unfinished, UserLevel,
};
use crate::text::{file_name, tr, trn};

pub(super) struct ChapterPage {
    pub(super) name: String,
    pub(super) about: String,
    pub(super) cards: Vec<Card>,
    pub(super) kind: PageKind,
}

pub(super) enum PageKind {
    /// The game's own levels, or the player's drafts.
    Fixed,
    /// The player's levels that are in no pack, and their folder.
    Loose(PathBuf),
    Pack(Arc<OpenPack>),
}

impl ChapterPage {
    fn fixed(name: &str, about: &str, cards: Vec<Card>) -> Self {
        Self { name: name.to_owned(), about: about.to_owned(), cards, kind: PageKind::Fixed }
    }

    pub(super) fn of_pack(pack: &Arc<OpenPack>, data: &UserData) -> Self {
        let card = |(index, own): (usize, &UserLevel)| {
            Card::of(Listing::of_own(own, LevelSource::Packed(Arc::clone(pack), index)), data)
        };
        Self {
            name: pack.name.clone(),
            about: trn!("A pack of {n} level", "A pack of {n} levels", pack.levels.len()),
            cards: pack.levels.iter().enumerate().map(card).collect(),
            kind: PageKind::Pack(Arc::clone(pack)),
        }
    }

    fn of_loose(levels: &[UserLevel], data: &UserData) -> Self {
        let card = |own: &UserLevel| Card::of(Listing::of_own(own, LevelSource::Other), data);
        let cards = levels.iter().map(card).collect();
        let kind = PageKind::Loose(data.home.levels());
        Self {
            kind,
            ..Self::fixed(tr!("Your levels"), tr!("Levels and scripts of your own"), cards)
        }
    }

    /// The pack in `folder`, or if that is none, the levels that are in no pack. A level that cannot
    /// be read is for the picker to report.
    pub(super) fn of_folder(folder: &Path, data: &UserData) -> Self {
        let (home, notices) = (&data.home, &mut Notices::new());
        if home.packs().iter().any(|it| it == folder) {
            let pack = store::folder_pack(home, folder, notices);
            let pack = OpenPack::of(pack, "", PackPlace::Folder(folder.to_owned()), notices);
            return Self::of_pack(&Arc::new(pack), data);
        }
        Self::of_loose(&loose_and_packs(home, notices).0, data)
    }

    /// Where its levels are, if each has a file of its own.
    pub(super) fn folder(&self) -> Option<&Path> {
        match &self.kind {
            PageKind::Loose(folder) => Some(folder),
            PageKind::Pack(pack) => match &pack.place {
                PackPlace::Folder(folder) => Some(folder),
                PackPlace::File(_) | PackPlace::Elsewhere => None,
            },
            PageKind::Fixed => None,
        }
    }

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
pub(super) fn of(tab: Tab, purpose: Purpose, data: &UserData) -> Vec<ChapterPage> {
    let Some(shelf) = shelf_of(tab) else { return own_pages(purpose, data) };
    let card = |entry: &'static BuiltIn| {
        let document = entry.open()?;
        let level = Arc::clone(document.level());
        Some(Card::of(Listing::new(level, demo(document), LevelSource::BuiltIn(entry)), data))
    };
    let chapters = shelf.chapters().iter().map(|chapter| {
        let cards = chapter.levels.iter().copied().filter_map(card).collect();
        ChapterPage::fixed(chapter.title(), chapter.summary(), cards)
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

fn loose_and_packs(home: &Home, notices: &mut Notices) -> (Vec<UserLevel>, Vec<OpenPack>) {
    let (mut loose, mut packs) = (Vec::new(), Vec::new());
    for own in store::own_files(home, notices) {
        match own {
            Own::Level(level) => loose.push(level),
            Own::Pack(_, pack) => packs.push(pack),
        }
    }
    (loose, packs)
}

fn own_pages(purpose: Purpose, data: &UserData) -> Vec<ChapterPage> {
    let (loose, packs) = data.outbox.with_notices(|notices| loose_and_packs(&data.home, notices));
    let mut pages = vec![ChapterPage::of_loose(&loose, data)];
    pages.extend(packs.into_iter().map(|pack| ChapterPage::of_pack(&Arc::new(pack), data)));
    pages.extend((purpose == Purpose::Play).then(|| drafts(data)).flatten());
    pages
}

fn drafts(data: &UserData) -> Option<ChapterPage> {
    let card = |Recovered { slot, mut level, turns, origin }: Recovered| {
        if let Some(target) = origin.target.filter(|_| level.name.is_empty()) {
            level.name = file_name(&target.path);
        }
        let level = Arc::new(level);
        let turns = turns.filter(|_| origin.kind == EditorKind::Script);
        let run = turns.map(|turns| Run::new(Arc::clone(&level), turns));
        let draft = slot.path().map(Path::to_owned);
        Card::of(Listing { draft, ..Listing::new(level, run, LevelSource::Other) }, data)
    };
    let cards: Vec<Card> = data.drafts().into_iter().map(card).collect();
    (!cards.is_empty())
        .then(|| ChapterPage::fixed(tr!("Drafts"), tr!("Work that you have not saved"), cards))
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
    let about = tr!("Other puzzles that you have begun");
    (!cards.is_empty()).then(|| ChapterPage::fixed(tr!("In progress"), about, cards))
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
        (PickerSelection::Folder(folder, index), _) => {
            pages.iter().position(|page| page.folder() == Some(&folder)).map(|page| (page, index))
        }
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
