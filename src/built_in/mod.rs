//! The levels that are compiled in, in the chapters and the order that `levels/chapters.toml` gives.

mod names;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use crate::format::{self, Document, Overrides};
use crate::rules::{Level, Rules};
use crate::text::{tr, translated};
pub(crate) use names::{DAILY_TRIP, DATE_IN_NAMES, tip, title};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
/// A level is found by its name without reading the chapters, which would slow every command.
static BY_NAME: LazyLock<BTreeMap<&str, BuiltIn>> = LazyLock::new(|| {
    let on_shelf = |shelf: Shelf| {
        FILES.get_dir(shelf.folder()).into_iter().flat_map(Dir::files).filter_map(move |file| {
            let name = file.path().file_stem()?.to_str()?;
            Some((name, BuiltIn { name, shelf, bytes: file.contents() }))
        })
    };
    Shelf::ALL.into_iter().flat_map(on_shelf).collect()
});

/// A folder of `levels/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shelf {
    Gate,
    Classic,
    Fill,
    Versus,
    Demos,
}

impl Shelf {
    pub(crate) const ALL: [Self; 5] =
        [Self::Gate, Self::Classic, Self::Fill, Self::Versus, Self::Demos];

    /// Where the levels for `rules` are.
    pub(crate) fn of(rules: Rules) -> Self {
        match rules {
            Rules::Gate | Rules::Endless => Self::Gate,
            Rules::Classic => Self::Classic,
            Rules::Fill => Self::Fill,
            Rules::Duel => Self::Versus,
        }
    }

    fn folder(self) -> &'static str {
        match self {
            Self::Gate => "gate",
            Self::Classic => "classic",
            Self::Fill => "fill",
            Self::Versus => "versus",
            Self::Demos => "demos",
        }
    }

    pub(crate) fn chapters(self) -> &'static [Chapter] {
        static CHAPTERS: LazyLock<BTreeMap<Shelf, Vec<Chapter>>> = LazyLock::new(|| {
            let file: BTreeMap<Shelf, Vec<ChapterEntry>> =
                toml::from_str(include_str!("../../levels/chapters.toml"))
                    .expect("a test reads the chapters");
            let chapters = |(shelf, entries): (Shelf, Vec<ChapterEntry>)| {
                let numbered = (1..).zip(entries);
                (shelf, numbered.map(|(number, it)| Chapter::new(number, it)).collect())
            };
            file.into_iter().map(chapters).collect()
        });
        &CHAPTERS[&self]
    }

    /// In the order of play.
    pub(crate) fn levels(self) -> impl Iterator<Item = &'static BuiltIn> + Clone {
        self.chapters().iter().flat_map(|chapter| chapter.levels.iter().copied())
    }

    /// The level called `bookmark` while that is in progress. Otherwise it is the first that is not
    /// solved: from that one on, then in the rest of its chapter, and then along its road. Master
    /// levels come last, unless it is one. With all solved it is that level.
    pub(crate) fn up_next(
        self,
        bookmark: &str,
        is_in_progress: impl FnOnce(&'static BuiltIn) -> bool,
        mut is_solved: impl FnMut(&BuiltIn) -> bool,
    ) -> &'static BuiltIn {
        let marked = self.levels().find(|level| level.name == bookmark);
        let marked = marked.unwrap_or(self.chapters()[0].levels[0]);
        if is_in_progress(marked) {
            return marked;
        }
        let (chapter, _) = marked.place();
        let (earlier, later) = self.chapters().split_at(chapter.number - 1);
        let road = later.iter().chain(earlier).filter(|it| it.is_side_road == chapter.is_side_road);
        let usual = road.clone().flat_map(Chapter::usual_levels);
        let mut levels =
            marked.rest_of_run().iter().chain(usual).chain(road.flat_map(Chapter::masters));
        levels.find(|level| !is_solved(level)).unwrap_or(&marked)
    }
}

#[derive(Debug)]
pub(crate) struct Chapter {
    /// In English, as the settings store it.
    pub(crate) name: String,
    pub(crate) about: String,
    /// Its place on the shelf, from 1.
    pub(crate) number: usize,
    /// The usual ones, and then its master levels.
    pub(crate) levels: Vec<&'static BuiltIn>,
    first_master: usize,
    /// The name of the skin that finishing it earns.
    pub(crate) skin: Option<String>,
    pub(crate) is_side_road: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct ChapterEntry {
    name: String,
    about: String,
    levels: Vec<String>,
    #[serde(default)]
    masters: Vec<String>,
    skin: Option<String>,
    #[serde(default)]
    side_road: bool,
}

impl Chapter {
    fn new(number: usize, entry: ChapterEntry) -> Self {
        let ChapterEntry { name, about, levels, masters, skin, side_road } = entry;
        let level = |name: &String| BY_NAME.get(&**name).expect("a chapter names built-in levels");
        let first_master = levels.len();
        let levels = levels.iter().chain(&masters).map(level).collect();
        Self { name, about, number, levels, first_master, skin, is_side_road: side_road }
    }

    pub(crate) fn title(&self) -> &str {
        translated(Some("chapter"), &self.name)
    }

    pub(crate) fn summary(&self) -> &str {
        translated(Some("about a chapter"), &self.about)
    }

    pub(crate) fn usual_levels(&self) -> &[&'static BuiltIn] {
        &self.levels[..self.first_master]
    }

    pub(crate) fn masters(&self) -> &[&'static BuiltIn] {
        &self.levels[self.first_master..]
    }

    /// The chapters of its shelf that lie on the same road.
    pub(crate) fn road(&self) -> impl Iterator<Item = &'static Self> + Clone {
        self.levels[0].shelf.chapters().iter().filter(|it| it.is_side_road == self.is_side_road)
    }

    /// The one after it on its road.
    pub(crate) fn next(&self) -> Option<&'static Self> {
        self.road().find(|it| it.number > self.number)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BuiltIn {
    /// What it is called on the command line.
    pub(crate) name: &'static str,
    pub(crate) shelf: Shelf,
    pub(crate) bytes: &'static [u8],
}

/// Every built-in level, shelf by shelf in the order of play.
pub(crate) fn built_in() -> impl Iterator<Item = &'static BuiltIn> + Clone {
    Shelf::ALL.into_iter().flat_map(Shelf::levels)
}

impl BuiltIn {
    /// Looks a name up, whatever its case or spaces.
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        BY_NAME.get(plain_name(name).as_str())
    }

    /// Its chapter, and its place there from 1.
    pub(crate) fn place(&self) -> (&'static Chapter, usize) {
        let within = |chapter: &'static Chapter| {
            Some((chapter, chapter.levels.iter().position(|level| level.name == self.name)? + 1))
        };
        self.shelf.chapters().iter().find_map(within).expect("every level is in a chapter")
    }

    pub(crate) fn is_master(&self) -> bool {
        let (chapter, place) = self.place();
        place > chapter.first_master
    }

    /// Such as "Garden 3" or "Garden master 1".
    pub(crate) fn place_words(&self) -> String {
        let (chapter, place) = self.place();
        match self.is_master() {
            true => tr!(
                "{chapter} master {number}",
                chapter = chapter.title(),
                number = place - chapter.first_master
            ),
            false => format!("{} {place}", chapter.title()),
        }
    }

    /// It and those after it, among its chapter's usual levels or among its master levels.
    fn rest_of_run(&self) -> &'static [&'static Self] {
        let (chapter, place) = self.place();
        if self.is_master() {
            &chapter.levels[place - 1..]
        } else {
            &chapter.usual_levels()[place - 1..]
        }
    }

    /// On the journey, the last usual level and the last master level lead back to the map instead.
    pub(crate) fn next(&self) -> Option<&'static Self> {
        let onward =
            || Some(self.place().0.next().filter(|_| self.shelf != Shelf::Gate)?.levels[0]);
        self.rest_of_run().get(1).copied().or_else(onward)
    }

    /// A test opens them all.
    pub(crate) fn open(&self) -> Option<Document> {
        format::read(self.bytes, &Overrides::default()).ok()
    }
}

/// `name` as a level's file spells it.
pub(crate) fn plain_name(name: &str) -> String {
    name.to_lowercase().replace([' ', '_'], "-")
}

impl Level {
    /// The built-in level with this name, whatever its case or spaces. A demo gives the level that
    /// it is played on.
    ///
    /// ```
    /// use snakefield::{Level, Rules};
    ///
    /// assert_eq!(Level::built_in("boulder-garden").map(|level| level.rules), Some(Rules::Gate));
    /// assert_eq!(Level::built_in("nowhere"), None);
    /// ```
    pub fn built_in(name: &str) -> Option<Self> {
        let document = BuiltIn::named(name)?.open().expect("a test opens every built-in level");
        Some(Self::clone(document.level()))
    }

    /// The names that [`Level::built_in`] knows, in the order of `snakefield levels`.
    ///
    /// ```
    /// assert_eq!(snakefield::Level::built_in_names().next(), Some("first-steps"));
    /// ```
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        built_in().map(|level| level.name)
    }
}

#[cfg(test)]
mod tests {
    use super::{BuiltIn, FILES, Shelf, built_in};

    /// The most levels that a page of the picker shows at once.
    const MOST_LEVELS: usize = 15;

    #[test]
    fn what_is_up_next_starts_from_the_bookmark_and_keeps_to_its_road() {
        let [first, second, ..] = Shelf::Gate.chapters() else { panic!("too few chapters") };
        let next = |bookmark: &BuiltIn, unsolved: &[&BuiltIn]| {
            let is_solved = |level: &BuiltIn| unsolved.iter().all(|open| open.name != level.name);
            Shelf::Gate.up_next(bookmark.name, |_| false, is_solved).name
        };
        let (early, late, bookmark) = (first.levels[2], second.levels[1], second.levels[4]);
        assert_eq!(next(bookmark, &[early, late]), late.name);
        assert_eq!(next(bookmark, &[late, second.levels[9]]), second.levels[9].name);
        assert_eq!(next(bookmark, &[early]), early.name);
        let aside = BuiltIn::named("front-lawn").unwrap();
        assert_eq!(next(bookmark, &[aside]), bookmark.name);
        assert!(BuiltIn::named("ouroboros").unwrap().next().is_none());
        assert_eq!(next(bookmark, &[]), bookmark.name);
        assert_eq!(
            Shelf::Gate.up_next("no such level", |_| false, |_| false).name,
            first.levels[0].name
        );
    }

    #[test]
    fn every_level_is_in_one_chapter_of_its_shelf() {
        let files = FILES.dirs().flat_map(|folder| folder.files());
        assert_eq!(files.count(), built_in().count());
        for level in built_in() {
            let listed = level.shelf.levels().filter(|other| other.name == level.name);
            assert_eq!(listed.count(), 1, "{}", level.name);
            let (chapter, place) = level.place();
            assert_eq!(chapter.levels[place - 1].name, level.name);
            assert!(chapter.usual_levels().len() <= MOST_LEVELS, "{}", chapter.name);
        }
    }
}
