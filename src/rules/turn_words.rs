//! What became of a turn, as a clause with no subject. Each is whole, since the name of what was in
//! the way takes another form in other languages.

use super::{Blocker, Ruleset, Turn, TurnEnd, TurnReport};
use crate::text::{tr, trc, trn};

impl TurnReport {
    pub(crate) fn words(self, turn: Turn, rules: &Ruleset) -> String {
        let Self { moved, end } = self;
        match end {
            TurnEnd::Blocked(blocker) if moved == 0 => turn.stopped_words(blocker, moved),
            _ if rules.travels() => trn!("lasted {n} tick", "lasted {n} ticks", moved),
            _ if rules.slides() => trn!("slid {n} cell", "slid {n} cells", moved),
            TurnEnd::Blocked(blocker) => turn.stopped_words(blocker, moved),
            TurnEnd::Collided(blocker) if moved == 0 => ran_at_once_into(blocker).to_owned(),
            TurnEnd::Collided(blocker) => ran_into(blocker, &turn.steps_made(moved)),
            TurnEnd::Done if moved < turn.count => {
                tr!("filled the field after {steps}", steps = turn.steps_made(moved))
            }
            TurnEnd::Done => trn!("moved {n} cell", "moved {n} cells", moved),
        }
    }
}

impl Turn {
    /// As in "stopped by an obstacle after 3 of 6".
    pub(crate) fn stopped_words(self, blocker: Blocker, moved: u32) -> String {
        match moved {
            0 => stopped_at_once_by(blocker).to_owned(),
            _ => stopped_by(blocker, &self.steps_made(moved)),
        }
    }

    fn steps_made(self, moved: u32) -> String {
        match self.count {
            // A larger count reads as this one, so it may not be what was typed.
            u32::MAX => trn!("{n} cell", "{n} cells", moved),
            count => trc!("steps made", "{moved} of {count}", moved, count),
        }
    }
}

fn stopped_at_once_by(blocker: Blocker) -> &'static str {
    match blocker {
        Blocker::Wall => tr!("stopped at once by a wall"),
        Blocker::Obstacle => tr!("stopped at once by an obstacle"),
        Blocker::Railing => tr!("stopped at once by a bridge's side"),
        Blocker::OneWay => tr!("stopped at once by a one-way"),
        Blocker::Door => tr!("stopped at once by a shut door"),
        Blocker::Exit => tr!("stopped at once by the shut exit"),
        Blocker::Body => tr!("stopped at once by its own body"),
    }
}

fn stopped_by(blocker: Blocker, steps: &str) -> String {
    match blocker {
        Blocker::Wall => tr!("stopped by a wall after {steps}", steps),
        Blocker::Obstacle => tr!("stopped by an obstacle after {steps}", steps),
        Blocker::Railing => tr!("stopped by a bridge's side after {steps}", steps),
        Blocker::OneWay => tr!("stopped by a one-way after {steps}", steps),
        Blocker::Door => tr!("stopped by a shut door after {steps}", steps),
        Blocker::Exit => tr!("stopped by the shut exit after {steps}", steps),
        Blocker::Body => tr!("stopped by its own body after {steps}", steps),
    }
}

fn ran_at_once_into(blocker: Blocker) -> &'static str {
    match blocker {
        Blocker::Wall => tr!("ran into a wall at once"),
        Blocker::Obstacle => tr!("ran into an obstacle at once"),
        Blocker::Railing => tr!("ran into a bridge's side at once"),
        Blocker::OneWay => tr!("ran into a one-way at once"),
        Blocker::Door => tr!("ran into a shut door at once"),
        Blocker::Exit => tr!("ran into the shut exit at once"),
        Blocker::Body => tr!("ran into itself at once"),
    }
}

fn ran_into(blocker: Blocker, steps: &str) -> String {
    match blocker {
        Blocker::Wall => tr!("ran into a wall after {steps}", steps),
        Blocker::Obstacle => tr!("ran into an obstacle after {steps}", steps),
        Blocker::Railing => tr!("ran into a bridge's side after {steps}", steps),
        Blocker::OneWay => tr!("ran into a one-way after {steps}", steps),
        Blocker::Door => tr!("ran into a shut door after {steps}", steps),
        Blocker::Exit => tr!("ran into the shut exit after {steps}", steps),
        Blocker::Body => tr!("ran into itself after {steps}", steps),
    }
}
