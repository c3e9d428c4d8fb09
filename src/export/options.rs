//! What to export, and how.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::scene::Theme;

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
}

impl Format {
    pub(crate) const ALL: [Self; 5] = [Self::Png, Self::Svg, Self::Gif, Self::Text, Self::Snake];

    pub(crate) const fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
            Self::Text => "txt",
            Self::Snake => "snake",
        }
    }

    pub(crate) fn with_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        Self::with_extension(path.extension()?.to_str()?)
    }

    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Gif)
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
    /// The longest that a GIF plays before it holds its last frame. A longer run is sped up.
    pub duration: Duration,
}

impl Default for ExportOptions {
    fn default() -> Self {
        let duration = Duration::from_secs(20);
        Self { tile: None, theme: Arc::default(), caption: false, rulers: false, duration }
    }
}
