//! What tells one snake from another: its colours, and the pattern on its back.

use super::Theme;
use crate::rules::{Level, MAX_SEATS, SnakeView};

/// Seats count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Skin {
    /// The only snake of its game.
    #[default]
    Lone,
    Alive(u8),
    Dead(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Pattern {
    /// A lone snake's pattern is small, since there is no other snake to tell it from.
    Arrowheads,
    Chevrons,
    Dots,
    Bands,
    Diamonds,
    Flowers,
    Stars,
}

const PATTERNS: [Pattern; MAX_SEATS] =
    [Pattern::Chevrons, Pattern::Dots, Pattern::Bands, Pattern::Diamonds];

impl Skin {
    pub(crate) fn of_seat(seat: usize) -> Self {
        Self::Alive(seat as u8)
    }

    /// That of a living snake on `level`.
    pub(super) fn on(level: &Level, seat: usize) -> Self {
        if level.is_match() { Self::of_seat(seat) } else { Self::Lone }
    }

    pub(super) fn of(snake: SnakeView) -> Self {
        match snake.death() {
            None => Self::on(snake.game().level(), snake.seat()),
            Some(_) => Self::Dead(snake.seat() as u8),
        }
    }

    #[inline]
    pub(crate) fn seat(self) -> Option<usize> {
        match self {
            Self::Lone => None,
            Self::Alive(seat) | Self::Dead(seat) => Some(seat.into()),
        }
    }

    pub(crate) fn is_dead(self) -> bool {
        matches!(self, Self::Dead(_))
    }

    pub(super) fn pattern(self, theme: &Theme) -> Pattern {
        let own = theme.skin().map_or(Pattern::Arrowheads, |skin| skin.pattern);
        self.seat().map_or(own, |seat| PATTERNS[seat])
    }
}
