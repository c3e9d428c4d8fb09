//! Signs that the window draws on and around the field. None is part of a picture.

use crate::rules::Direction;

macro_rules! icon {
    ($name:literal) => {
        include_str!(concat!("../../assets/icons/", $name, ".svg"))
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Icon {
    /// Marks a cell that the snake can no longer reach.
    CutOff,
    /// Marks a cell that a finished game left bare.
    Missed,
    /// Marks a bare cell more quietly, for when there are many.
    Shade,
    /// Marks the cell to step to.
    Go(Direction),
    /// Marks a cell of a route that is not taken yet.
    Dot,
    /// Marks the cell to go back to, or to start on.
    Target,
    Ring,
    Check,
    Cross,
    Bolt,
    Medal,
    Flame,
    Heart,
    Pencil,
    Play,
    /// These bring a scenery to life.
    Glow,
    Sparkle,
    Wavelet,
    Blossom,
}

impl Icon {
    pub(super) fn art(self) -> &'static str {
        match self {
            Self::CutOff => icon!("cut-off"),
            Self::Missed => icon!("missed"),
            Self::Shade => icon!("shade"),
            Self::Go(_) => icon!("go"),
            Self::Dot => icon!("dot"),
            Self::Target => icon!("target"),
            Self::Ring => icon!("ring"),
            Self::Check => icon!("check"),
            Self::Cross => icon!("cross"),
            Self::Bolt => icon!("bolt"),
            Self::Medal => icon!("medal"),
            Self::Flame => icon!("flame"),
            Self::Heart => icon!("heart"),
            Self::Pencil => icon!("pencil"),
            Self::Play => icon!("play"),
            Self::Glow => icon!("glow"),
            Self::Sparkle => icon!("sparkle"),
            Self::Wavelet => icon!("wavelet"),
            Self::Blossom => icon!("blossom"),
        }
    }
}
