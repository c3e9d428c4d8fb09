//! A turn, and what became of it, in the words that every list, caption and message uses.

use super::{Blocker, Ruleset, Turn, TurnEnd, TurnReport};
use crate::text::counted;

impl Turn {
    /// As it is written: `R 6`, or `R` for a slide.
    pub(crate) fn spelled(self, rules: &Ruleset) -> String {
        if rules.slides() { self.direction.letter().to_string() } else { self.to_string() }
    }

    /// As in "stopped by an obstacle after 3 of 6".
    pub(crate) fn stopped_words(self, blocker: Blocker, moved: u32) -> String {
        let blocker = if blocker == Blocker::Body { "its own body" } else { blocker.words() };
        match moved {
            0 => format!("stopped at once by {blocker}"),
            _ => format!("stopped by {blocker} {}", self.after(moved)),
        }
    }

    fn after(self, moved: u32) -> String {
        match self.count {
            _ if moved == 0 => "at once".to_owned(),
            // A larger count reads as this one, so it may not be what was typed.
            u32::MAX => format!("after {}", counted(moved.into(), "cell")),
            count => format!("after {moved} of {count}"),
        }
    }
}

impl TurnReport {
    /// What became of `turn`, as a clause with no subject.
    pub(crate) fn words(self, turn: Turn, rules: &Ruleset) -> String {
        let Self { moved, end, .. } = self;
        let cells = counted(moved.into(), "cell");
        match end {
            TurnEnd::Blocked(blocker) if moved == 0 => turn.stopped_words(blocker, moved),
            _ if rules.slides() => format!("slid {cells}"),
            TurnEnd::Blocked(blocker) => turn.stopped_words(blocker, moved),
            TurnEnd::Collided(blocker) => {
                format!("ran into {} {}", blocker.words(), turn.after(moved))
            }
            TurnEnd::Done if moved < turn.count => {
                format!("filled the field {}", turn.after(moved))
            }
            TurnEnd::Done => format!("moved {cells}"),
        }
    }
}
