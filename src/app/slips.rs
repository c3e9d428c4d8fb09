//! Keeps one slip of a finger from costing anything.
//!
//! A press that was meant for a screen or a button that has just changed is ignored. Whatever cannot
//! be undone asks first, and takes a second press that is clearly not part of the first.

use super::input::Input;
use super::keymap::{Command, Keymap};
use super::ui::PointedButton;

/// The seconds within which a second press is part of a double one, or was already on its way.
const SLIP: f64 = 0.4;
/// The seconds for which a question stands. Later, the same key is more likely meant to go on.
const PATIENCE: f64 = 5.0;

/// When the player could first see something. A slow frame must not use up the time after that.
#[derive(Clone, Copy, Debug, Default)]
struct FirstSeen(Option<f64>);

impl FirstSeen {
    fn is_recent(self, now: f64) -> bool {
        self.0.is_none_or(|time| now < time + SLIP)
    }
}

/// What has just happened under the player's hand.
#[derive(Clone, Copy, Debug, Default)]
struct RecentChange {
    is_new_screen: bool,
    /// None, if it came by itself.
    cause: Option<Input>,
    /// The button that was clicked for it.
    button: Option<PointedButton>,
    shown: FirstSeen,
}

#[derive(Debug)]
struct Question {
    command: Command,
    words: String,
    shown: FirstSeen,
    /// Whether the latest press asked it. Any other press withdraws it.
    is_renewed: bool,
}

#[derive(Debug, Default)]
pub(super) struct Slips {
    change: Option<RecentChange>,
    question: Option<Question>,
}

impl Slips {
    /// The buttons have changed their meaning by themselves, as when a round ends.
    pub(super) fn note_surprise(&mut self) {
        self.note_new_screen(None, None);
    }

    pub(super) fn note_new_screen(&mut self, cause: Option<Input>, button: Option<PointedButton>) {
        self.change =
            Some(RecentChange { is_new_screen: true, cause, button, shown: FirstSeen::default() });
        self.question = None;
    }

    /// `input` has been handled, and left the screen in place. It may have clicked a `button`.
    pub(super) fn note_input(&mut self, input: Input, button: Option<PointedButton>) {
        // Another key in between shows that the next press is no part of a double one.
        let is_other_key = |change: &mut RecentChange| {
            input.is_press() && input.is_deliberate() && change.cause.is_some_and(|it| it != input)
        };
        self.change.take_if(is_other_key);
        if button.is_some() {
            self.change =
                Some(RecentChange { cause: Some(input), button, ..RecentChange::default() });
        }
        if input.is_deliberate() {
            self.question.take_if(|question| !std::mem::take(&mut question.is_renewed));
        }
    }

    /// The screen on top has been drawn.
    pub(super) fn note_frame(&mut self, now: f64) {
        self.times().for_each(|shown| _ = shown.0.get_or_insert(now));
    }

    fn times(&mut self) -> impl Iterator<Item = &mut FirstSeen> {
        let changed = self.change.iter_mut().map(|change| &mut change.shown);
        changed.chain(self.question.iter_mut().map(|question| &mut question.shown))
    }

    fn recent_change(&self, now: f64) -> Option<RecentChange> {
        self.change.filter(|change| change.shown.is_recent(now))
    }

    /// Withdraws a question that has stood for too long, and says whether it did.
    pub(super) fn lapse(&mut self, now: f64) -> bool {
        let is_old =
            |question: &mut Question| question.shown.0.is_some_and(|it| now > it + PATIENCE);
        self.question.take_if(is_old).is_some()
    }

    /// Whether the time of the next press matters. The clock must keep running while it does.
    pub(super) fn is_wary(&self, now: f64) -> bool {
        self.recent_change(now).is_some() || self.question.is_some()
    }

    /// Whether to ignore a click `at` a place that now has the button `pointed`, if any.
    pub(super) fn is_stray_click(
        &self,
        at: [f32; 2],
        pointed: Option<PointedButton>,
        now: f64,
    ) -> bool {
        let Some(RecentChange { is_new_screen, button, .. }) = self.recent_change(now) else {
            return false;
        };
        match (button, pointed) {
            (Some(first), Some(second)) if first.repeats_as(second) => false,
            _ if is_new_screen => true,
            (Some(first), Some(second)) if first.is_same(second) => false,
            _ => button.is_some_and(|first| first.place.contains(at)),
        }
    }

    /// Whether to ignore a key or a pad's button. Only those that go on or back are ever ignored, so
    /// a player can still type ahead. Nor are they on a page of choices, where nothing is at stake.
    pub(super) fn is_stray_press(&self, input: Input, keymap: Keymap, now: f64) -> bool {
        let was_meant_for_another = |change: RecentChange| {
            change.is_new_screen && change.cause.is_none_or(|cause| cause == input)
        };
        let command = keymap.meaning(input);
        input.is_press()
            && matches!(command, Some(Command::Confirm | Command::Proceed | Command::Back))
            && !keymap.scope().walks()
            && self.recent_change(now).is_some_and(was_meant_for_another)
    }

    /// Whether `command`, which cannot be undone, has now been given twice. If not, the player is
    /// asked. `question` is what is said.
    pub(super) fn confirms(&mut self, command: Command, question: &str, now: f64) -> bool {
        let asked = self.question.take().filter(|asked| asked.command == command);
        let shown = asked.map(|asked| asked.shown).unwrap_or_default();
        if shown.is_recent(now) {
            let words = question.to_owned();
            self.question = Some(Question { command, words, shown, is_renewed: true });
        }
        self.question.is_none()
    }

    /// The command that waits for a second press, and the words that ask for it.
    pub(super) fn question(&self) -> Option<(Command, &str)> {
        self.question.as_ref().map(|question| (question.command, question.words.as_str()))
    }

    /// As if the player had taken a good look, with the game's clock standing still.
    #[cfg(test)]
    pub(super) fn let_time_pass(&mut self, now: f64) {
        let earlier = now - 2.0 * SLIP;
        self.times()
            .for_each(|shown| shown.0 = Some(shown.0.map_or(earlier, |it| it.min(earlier))));
    }
}
