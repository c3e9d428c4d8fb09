//! Where a screen can lead, as plain data, so that no screen needs to know another.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::chosen::{ChosenLevel, LevelSource, Position};
use super::exports::{Printable, Subject};
use super::finished::FinishedGame;
use super::launch::{Manner, Opening, Playlist, Show, Watch};
use super::series::Series;
use super::stage::Stage;
use crate::built_in::{BuiltIn, Chapter};
use crate::editor::Draft;
use crate::format::{Challenge, Overrides};
use crate::replay::{Run, Snapshot};
use crate::rules::{Level, Rules};
use crate::solvers::puzzle::Recipe;
use crate::store::{LevelEdit, OpenPack, Pace, Recovered, SaveTarget};
use crate::text::tr;

/// What a screen answers each time that it has run.
#[must_use]
#[derive(Default)]
pub(super) enum Next {
    #[default]
    Stay,
    Back,
    /// This screen waits underneath.
    Open(Box<Destination>),
    Replace(Box<Destination>),
}

impl Next {
    pub(super) fn open(destination: Destination) -> Self {
        Self::Open(Box::new(destination))
    }

    pub(super) fn replace(destination: Destination) -> Self {
        Self::Replace(Box::new(destination))
    }

    pub(super) fn back_if(goes_back: bool) -> Self {
        if goes_back { Self::Back } else { Self::Stay }
    }

    pub(super) fn stays(&self) -> bool {
        matches!(self, Self::Stay)
    }

    /// `self`, unless that is to stay.
    pub(super) fn or(self, other: Self) -> Self {
        if self.stays() { other } else { self }
    }
}

pub(super) enum Destination {
    /// With any unsaved work offered over it.
    Menu,
    Journey(JourneyPlace),
    /// It pulls back from this level.
    Ending(&'static BuiltIn, Reach),
    Picker(PickerPlace, Purpose),
    /// The page of a pack that is not among the player's own, with the card to select.
    Pack(Arc<OpenPack>, Option<usize>),
    /// That page, with the game of [`Opening::Pack`] over it.
    PlayPack(Arc<OpenPack>, Option<usize>, Option<Pace>),
    /// The player's levels after this has been done to them.
    Edited(LevelEdit),
    /// The levels in one of the player's folders, with a level to select.
    Organise(PathBuf, usize),
    NewPack,
    Help(Rules),
    Settings,
    BackupOffer,
    Records,
    BestTrips,
    Calendar,
    ClassicSetup,
    PuzzleSetup(Purpose),
    VersusSetup,

    /// A level with several seats is played by those that the settings name.
    Game(ChosenLevel),
    /// What a run that was sent asks of the player.
    Challenge(Arc<Run>, Challenge),
    /// The game against that run.
    Race(Arc<Run>),
    Round(Series),
    Trip(TripChoice),
    /// The autopilot, on the classic field that the settings describe.
    Autopilot,
    NewPuzzle(Recipe, Purpose),
    DailyPuzzle(Date),
    Resume(Position, Resumption),
    /// The game that has just ended, and its stage as it was left.
    Results(FinishedGame, Arc<Snapshot>, Box<Stage>),
    /// The choices for a picture of it.
    Share(Subject),
    Print(Printable),
    /// An earlier game.
    Review(FinishedGame),

    /// The run that the program was started for.
    Show(Box<Show>),
    /// Another of its files.
    Slide(Playlist, Manner),
    Playback(Arc<Run>),
    /// Any file: a run is shown, and a level is played.
    File(PathBuf),
    /// The same for the text of one, or a code.
    Pasted(String),
    /// The same for the fragment of a link, which must be a code.
    Link(String),
    OpenFile(Purpose),
    NewScript,
    Editor(EditorStart),
    /// An editor, unless there is unsaved work to offer first.
    EditorOrRecovery(EditorStart),
    /// The editor of the draft in this file.
    Draft(PathBuf),
    StartFrom,
}

impl Destination {
    pub(super) fn replay(run: impl Into<Arc<Run>>) -> Self {
        Self::Playback(run.into())
    }

    /// What to show if it takes long to open.
    pub(super) fn waiting_words(&self) -> &'static str {
        match self {
            Self::NewPuzzle(..) | Self::DailyPuzzle(_) => tr!("Making a puzzle…"),
            _ => tr!("Opening…"),
        }
    }
}

impl From<Opening> for Destination {
    fn from(opening: Opening) -> Self {
        match opening {
            Opening::Menu => Self::Menu,
            Opening::Link(fragment) => Self::Link(fragment),
            Opening::Play(level, entry, pace) => {
                let source = entry.map_or(LevelSource::Other, LevelSource::BuiltIn);
                Self::Game(ChosenLevel::new(level, source).at(pace))
            }
            Opening::Visit(level, pace) => Self::Game(ChosenLevel::arrived(level).at(pace)),
            Opening::Challenge(run, challenge) => Self::Challenge(run.into(), challenge),
            Opening::Pack(pack, first, pace) => Self::PlayPack(pack.into(), first, pace),
            Opening::Trip(seed) => Self::Trip(seed.map_or(TripChoice::New, TripChoice::Seed)),
            Opening::Match { level, seats, patience, keepable } => Self::Round(Series::new(
                ChosenLevel { keepable, ..ChosenLevel::new(level, LevelSource::Other) },
                seats,
                patience,
            )),
            Opening::Show(show) => Self::Show(show),
            Opening::EditFile(path, overrides) => {
                Self::EditorOrRecovery(EditorStart::File(path, overrides))
            }
            Opening::Edit(draft, target) => {
                Self::EditorOrRecovery(EditorStart::Draft { draft, target })
            }
        }
    }
}

/// Where on the journey's maps the player is.
pub(super) enum JourneyPlace {
    UpNext,
    /// Where play has come to on that road.
    Road {
        is_side_road: bool,
    },
    Chapter(&'static Chapter),
    /// Back from `level`. Before that, the levels with these names had a star.
    Back {
        level: &'static BuiltIn,
        solved: Vec<&'static str>,
    },
}

/// How much an ending looks back on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Chapter,
    Journey,
}

/// Which trip of Endless to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TripChoice {
    /// One that was left, or else the next.
    Usual,
    /// Today's if that has not been played, or else a new one.
    Next,
    New,
    Today,
    Seed(u64),
}

/// How a game is taken up again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Resumption {
    GoOn,
    /// A move earlier, or against the clock a turn.
    Undo,
    /// From the start, in a way that can be undone.
    Restart,
}

/// What a level is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Play,
    Edit,
}

/// A page of the level picker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tab {
    Gate,
    Classic,
    Fill,
    Versus,
    Demos,
    Yours,
}

/// Where in the picker the player is.
#[derive(Clone, Debug)]
pub(super) struct PickerPlace {
    pub(super) tab: Tab,
    pub(super) selection: PickerSelection,
}

#[derive(Clone, Debug)]
pub(super) enum PickerSelection {
    /// The first level that is not solved.
    UpNext,
    Level(&'static BuiltIn),
    /// In one of the player's folders, with the card's index.
    Folder(PathBuf, usize),
    Card {
        page: usize,
        index: usize,
    },
}

impl PickerPlace {
    pub(super) fn in_folder(folder: PathBuf, index: usize) -> Self {
        Self { tab: Tab::Yours, selection: PickerSelection::Folder(folder, index) }
    }
}

impl From<Tab> for PickerPlace {
    fn from(tab: Tab) -> Self {
        Self { tab, selection: PickerSelection::UpNext }
    }
}

/// What an editor opens on. A `target` is the `.snake` file to save to.
pub(super) enum EditorStart {
    Empty,
    Draft {
        draft: Draft,
        target: Option<SaveTarget>,
    },
    Level {
        level: Arc<Level>,
        run: Option<Arc<Run>>,
    },
    File(PathBuf, Overrides),
    /// A run, with its file and the turn to select.
    Script {
        run: Arc<Run>,
        watch: Option<Watch>,
        turn: usize,
    },
    Recovered(Box<Recovered>),
}
