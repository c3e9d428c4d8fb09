//! Signs that the window draws on and around the field. None is part of a picture.

use crate::rules::Direction;

macro_rules! icon {
    ($name:literal) => {
        include_str!(concat!("../../assets/icons/", $name, ".svg"))
    };
}

#[allow(dead_code)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Icon {
    /// On a cell that the snake can no longer reach.
    CutOff,
    /// On a cell that a finished game left bare.
    Missed,
    /// On the cell to step to.
    Go(Direction),
    /// On a cell of a route that is not taken yet.
    Dot,
    Ring,
    Check,
    Bolt,
    Flame,
    Script,
    Pencil,
    Plus,
    Sliders,
}

impl Icon {
    pub(super) fn art(self) -> &'static str {
        match self {
            Self::CutOff => icon!("cut-off"),
            Self::Missed => icon!("missed"),
            Self::Go(_) => icon!("go"),
            Self::Dot => icon!("dot"),
            Self::Ring => icon!("ring"),
            Self::Check => icon!("check"),
            Self::Bolt => icon!("bolt"),
            Self::Flame => icon!("flame"),
            Self::Script => icon!("script"),
            Self::Pencil => icon!("pencil"),
            Self::Plus => icon!("plus"),
            Self::Sliders => icon!("sliders"),
        }
    }
}
