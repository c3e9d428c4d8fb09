//! The levels that are compiled in, in the chapters and the order that `levels/chapters.toml` gives.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use crate::format::{self, Document, Overrides};
use crate::rules::{Level, Rules};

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
    /// solved, from that one's chapter on and then from the start. With all solved it is that level.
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
        let (earlier, later) = self.chapters().split_at(marked.place().0.number - 1);
        let levels = later.iter().chain(earlier).flat_map(|chapter| &chapter.levels);
        levels.copied().find(|level| !is_solved(level)).unwrap_or(marked)
    }
}

#[derive(Debug)]
pub(crate) struct Chapter {
    pub(crate) name: String,
    pub(crate) about: String,
    /// Its place on the shelf, from 1.
    pub(crate) number: usize,
    pub(crate) levels: Vec<&'static BuiltIn>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterEntry {
    name: String,
    about: String,
    levels: Vec<String>,
}

impl Chapter {
    fn new(number: usize, ChapterEntry { name, about, levels }: ChapterEntry) -> Self {
        let level = |name: &String| BY_NAME.get(&**name).expect("a chapter names built-in levels");
        Self { name, about, number, levels: levels.iter().map(level).collect() }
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

    pub(crate) fn next(&self) -> Option<&'static Self> {
        self.shelf.levels().skip_while(|level| level.name != self.name).nth(1)
    }

    /// A test opens them all.
    pub(crate) fn open(&self) -> Option<Document> {
        format::read(self.bytes, &Overrides::default()).ok()
    }
}

/// `name` as a level's file spells it.
pub(super) fn plain_name(name: &str) -> String {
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
    fn what_is_up_next_starts_from_the_chapter_of_the_bookmark() {
        let [first, second, ..] = Shelf::Gate.chapters() else { panic!("too few chapters") };
        let next = |bookmark: &BuiltIn, unsolved: &[&BuiltIn]| {
            let is_solved = |level: &BuiltIn| unsolved.iter().all(|open| open.name != level.name);
            Shelf::Gate.up_next(bookmark.name, |_| false, is_solved).name
        };
        let (early, late, bookmark) = (first.levels[2], second.levels[1], second.levels[4]);
        assert_eq!(next(bookmark, &[early, late]), late.name);
        assert_eq!(next(bookmark, &[early]), early.name);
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
            assert!(chapter.levels.len() <= MOST_LEVELS, "{}", chapter.name);
        }
    }
}
