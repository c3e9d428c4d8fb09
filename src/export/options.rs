//! What to export, and how.

use std::borrow::Cow;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::caption;
use crate::format::{SizeOrder, has_secret_start, level_alone};
use crate::replay::{Run, Snapshot};
use crate::rules::Cell;
use crate::scene::Theme;
use crate::text::Language;

/// A kind of file to export.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The field as pixels, with the run inside.
    Png,
    /// The field as vector art, with the run inside.
    Svg,
    /// The whole run, animated.
    Gif,
    /// The map, one letter a cell.
    Text,
    /// The run, as a `.snake` file.
    Snake,
    /// The whole run as H.264 video. It needs `ffmpeg` on the `PATH`.
    Mp4,
    /// The whole run as VP9 video. It needs `ffmpeg` on the `PATH`.
    Webm,
    /// The run as a numeric script, the input of the programming exercise.
    Numeric,
    /// The field as vector art on a sheet of paper. It cannot be made in a browser.
    Pdf,
}

/// The size of a PDF's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(crate) const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }
}

/// One of the [`ExportOptions`], which not every format has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureOption {
    Tile,
    Theme,
    Caption,
    Title,
    Rulers,
    NumberTurns,
    Letters,
    Strip,
    Transparent,
    Bare,
    Duration,
    MaxSize,
    Once,
    Present,
    Speed,
    Paper,
}

impl Format {
    pub(crate) const ALL: [Self; 9] = [
        Self::Png,
        Self::Svg,
        Self::Pdf,
        Self::Gif,
        Self::Mp4,
        Self::Webm,
        Self::Text,
        Self::Snake,
        Self::Numeric,
    ];

    /// The formats that can be made here. A film needs `ffmpeg`, which a browser cannot run, and a
    /// PDF a library that would add much to every visitor's download.
    pub(crate) fn offered() -> Vec<Self> {
        let needs_desktop = |format: Self| format.is_film() || format == Self::Pdf;
        let is_offered = |format: &Self| !(cfg!(target_family = "wasm") && needs_desktop(*format));
        Self::ALL.into_iter().filter(is_offered).collect()
    }

    pub(crate) const fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Gif => "gif",
            Self::Text => "txt",
            Self::Snake => "snake",
            Self::Mp4 => "mp4",
            Self::Webm => "webm",
            Self::Numeric => "in",
        }
    }

    pub(crate) fn with_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        Self::with_extension(path.extension()?.to_str()?)
    }

    pub(crate) fn is_picture(self) -> bool {
        self.is_still() || self.is_animated() || self == Self::Pdf
    }

    pub(crate) fn is_still(self) -> bool {
        matches!(self, Self::Png | Self::Svg)
    }

    pub(crate) fn is_animated(self) -> bool {
        self == Self::Gif || self.is_film()
    }

    pub(crate) fn is_film(self) -> bool {
        matches!(self, Self::Mp4 | Self::Webm)
    }

    /// Whether `option` changes a file of this format. An export ignores those that do not.
    pub(crate) fn takes(self, option: PictureOption) -> bool {
        match option {
            PictureOption::Theme
            | PictureOption::Caption
            | PictureOption::Title
            | PictureOption::Rulers
            | PictureOption::NumberTurns
            | PictureOption::Letters => self.is_picture(),
            PictureOption::Tile => self.is_still() || self.is_animated(),
            PictureOption::Strip => self.is_still() || self == Self::Pdf,
            PictureOption::Transparent | PictureOption::Bare => self.is_still(),
            PictureOption::Paper => self == Self::Pdf,
            PictureOption::Duration | PictureOption::Present | PictureOption::Speed => {
                self.is_animated()
            }
            PictureOption::MaxSize | PictureOption::Once => self == Self::Gif,
        }
    }
}

/// How a picture is drawn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ExportOptions {
    /// Pixels a cell. `None` picks a size to suit the field.
    pub tile: Option<usize>,
    /// The colours.
    pub theme: Arc<Theme>,
    /// Whether the name, outcome and figures are written under the field.
    pub caption: bool,
    /// Whether rows and columns are numbered.
    pub rulers: bool,
    /// The longest that a GIF or a film plays before it holds its last frame. A longer run is sped up.
    pub duration: Duration,
    /// Of its words.
    pub(crate) language: Language,
    /// Whether each turn is numbered on the route, and marked where it was cut short.
    pub(crate) number_turns: bool,
    /// Whether each cell shows its letter on the map.
    pub(crate) letters: bool,
    /// Whether there is a panel for each turn.
    pub(crate) strip: bool,
    /// Whether the floor and the background are left out.
    pub(crate) transparent: bool,
    /// Whether a picture goes without the run inside.
    pub(crate) bare: bool,
    /// Whether a GIF stops at its end.
    pub(crate) once: bool,
    /// Whether an animation lists its turns, and pauses to tell of each.
    pub(crate) present: bool,
    /// An animation's, as a multiple of the level's own.
    pub(crate) speed: f32,
    pub(crate) paper: Paper,
    /// The caption's name, in place of the level's.
    pub(crate) title: Option<String>,
    /// The caption's name if there is no other.
    pub(crate) file_name: Option<String>,
    /// The turn after which the run was cut off, for the caption to say.
    pub(crate) after_turn: Option<usize>,
    /// Whether the level's solution takes the place of the run. Its turns to come are not listed.
    pub(crate) is_solution: bool,
    /// The turns, for the caption to list. [`Self::listing_turns`] sets it.
    pub(crate) turns: String,
    /// How many of them are listed.
    pub(crate) most_turns: usize,
    /// How many panels stand in a row of a strip or a sheet.
    pub(crate) columns: Option<usize>,
    /// A GIF's budget, in millions of bytes.
    pub(crate) max_size: f64,
    /// Cells to point out, as differing from another map.
    pub(crate) marked: Vec<Cell>,
    /// How that map compares, for the caption to say.
    pub(crate) finding: Option<String>,
    /// The order in which a numeric script gives the field's sizes.
    pub(crate) size_order: SizeOrder,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            tile: None,
            theme: Arc::default(),
            caption: false,
            rulers: false,
            duration: Duration::from_secs(20),
            number_turns: false,
            letters: false,
            strip: false,
            transparent: false,
            bare: false,
            once: false,
            present: false,
            speed: 1.0,
            paper: Paper::default(),
            title: None,
            file_name: None,
            after_turn: None,
            is_solution: false,
            turns: String::new(),
            language: Language::ENGLISH,
            // More would dwarf the field.
            most_turns: 100,
            columns: None,
            max_size: 5.0,
            marked: Vec::new(),
            finding: None,
            size_order: SizeOrder::default(),
        }
    }
}

impl ExportOptions {
    /// What takes the place of the usual `duration` when turns are presented, so that none is hurried.
    pub(crate) const PRESENTING: Duration = Duration::from_secs(300);

    /// What is drawn for `snapshot`. An unplayed puzzle does not show where its solution begins.
    pub(crate) fn shown<'a>(&self, snapshot: &'a Snapshot) -> io::Result<Cow<'a, Snapshot>> {
        let level = &snapshot.run.level;
        if self.is_solution || snapshot.game.duration() > 0 || !has_secret_start(level) {
            return Ok(Cow::Borrowed(snapshot));
        }
        let unplayed = Snapshot::at_end(Run::new(level_alone(level), Vec::new()));
        unplayed.map(Cow::Owned).map_err(super::invalid)
    }

    /// Returns these options with the turns of `snapshot`, if the caption has a use for them.
    pub(crate) fn listing_turns(&self, snapshot: &Snapshot) -> Self {
        Self { turns: self.language.speak(|| caption::turns(snapshot, self)), ..self.clone() }
    }

    /// Whether anything is to be read on the field, which a very small tile has no room for.
    pub(super) fn has_writing(&self) -> bool {
        self.letters || self.number_turns
    }
}
