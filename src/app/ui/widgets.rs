//! Buttons of every kind. Each shows its key.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::{Ink, Rect, TextSize, Ui, height, space};
use crate::app::keymap::Command;
use crate::scene::{Colour, Icon, Sprite};
use crate::text::tr;

const RADIUS: f32 = 9.0;
const NARROWEST_IN_GRID: f32 = 66.0;

/// Something that the player can do.
#[derive(Clone, Copy, Debug)]
pub(in crate::app) struct Button<'a> {
    pub(super) label: &'a str,
    /// What its key gives, wherever the focus is.
    pub(in crate::app) command: Option<Command>,
    note: KeyNote<'a>,
    lit: bool,
    repeats: bool,
}

/// What a button shows beside its label.
#[derive(Clone, Copy, Debug)]
enum KeyNote<'a> {
    KeyOf(Command),
    Words(&'a str),
}

impl<'a> Button<'a> {
    // These are on many screens, and have the same name on all of them.
    pub(in crate::app) fn back() -> Self {
        Self::new(tr!("Back"), Command::Back)
    }

    pub(in crate::app) fn help() -> Self {
        Self::new(tr!("Help"), Command::Help)
    }

    pub(in crate::app) fn undo() -> Self {
        Self::new(tr!("Undo"), Command::Undo).repeating()
    }

    pub(in crate::app) fn redo() -> Self {
        Self::new(tr!("Redo"), Command::Redo).repeating()
    }

    pub(in crate::app) fn restart() -> Self {
        Self::new(tr!("Restart"), Command::Restart)
    }

    pub(in crate::app) fn pause() -> Self {
        Self::new(tr!("Pause"), Command::Pause)
    }

    pub(in crate::app) fn resume() -> Self {
        Self::new(tr!("Resume"), Command::Pause)
    }

    pub(in crate::app) fn finish() -> Self {
        Self::new(tr!("Finish"), Command::Finish)
    }

    pub(in crate::app) fn watch() -> Self {
        Self::new(tr!("Watch"), Command::Watch)
    }

    pub(in crate::app) fn share() -> Self {
        Self::new(tr!("Share"), Command::Share)
    }

    pub(in crate::app) const fn new(label: &'a str, command: Command) -> Self {
        Self { command: Some(command), note: KeyNote::KeyOf(command), ..Self::keyless(label) }
    }

    /// A button for the pointer and the focus alone.
    pub(in crate::app) const fn keyless(label: &'a str) -> Self {
        Self { label, command: None, note: KeyNote::Words(""), lit: false, repeats: false }
    }

    /// The button that the focus starts on, so that confirming uses it.
    pub(in crate::app) const fn main(label: &'a str) -> Self {
        Self { note: KeyNote::KeyOf(Command::Confirm), lit: true, ..Self::keyless(label) }
    }

    /// With `words` in place of a key's name.
    pub(in crate::app) const fn noted(self, words: &'a str) -> Self {
        Self { note: KeyNote::Words(words), ..self }
    }

    /// Drawn in the accent colour: the main action, or an option that is on.
    pub(in crate::app) const fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    /// Holding its key does it again and again.
    pub(in crate::app) const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) struct CardResponse {
    pub(in crate::app) is_used: bool,
    pub(in crate::app) is_focused: bool,
}

/// Enough of a button to tell whether a second click lands on the same one.
#[derive(Clone, Copy, Debug)]
pub(in crate::app) struct PointedButton {
    pub(in crate::app) place: Rect,
    /// Of its label, or of the item that a row of a list stands for.
    name_hash: u64,
    command: Option<Command>,
    repeats: bool,
}

impl PointedButton {
    pub(in crate::app) fn is_same(self, other: Self) -> bool {
        (self.name_hash, self.command) == (other.name_hash, other.command)
    }

    /// Whether it is there to be used again and again, and `other` does so.
    pub(in crate::app) fn repeats_as(self, other: Self) -> bool {
        self.repeats && other.repeats && self.command == other.command
    }
}

/// `label` broken at the space that is nearest to its middle, or else at a soft hyphen.
fn halves(label: &str) -> Option<[String; 2]> {
    let broken_at = |mark: char, hyphen: &str| {
        let marks = label.match_indices(mark).map(|(at, _)| at);
        let at = marks.min_by_key(|at| (2 * at).abs_diff(label.len()))?;
        Some([label[..at].to_owned() + hyphen, label[at + mark.len_utf8()..].to_owned()])
    };
    broken_at(' ', "").or_else(|| broken_at('\u{AD}', "-"))
}

impl Ui<'_> {
    /// Draws a widget's ground, and returns the colours of its label and its key.
    pub(in crate::app) fn plate(
        &mut self,
        rect: Rect,
        lit: bool,
        focused: bool,
    ) -> (Colour, Colour) {
        let colours = self.colours;
        let raised = focused || self.hovers(rect);
        if focused {
            self.rounded(
                rect.inset(-space::HAIR),
                RADIUS + 2.0,
                if lit { colours.text } else { colours.accent },
            );
        }
        let ground = match (lit, raised) {
            (true, false) => colours.accent,
            (true, true) => colours.accent.mix(colours.on_accent, 0.08),
            (false, true) => colours.hover,
            (false, false) => colours.surface,
        };
        let is_held = self.points_at(rect) && self.pointer.is_dragging_from(rect).is_some();
        let shade = if lit { colours.on_accent } else { colours.accent };
        self.rounded(rect, RADIUS, if is_held { ground.mix(shade, 0.2) } else { ground });
        if lit {
            (colours.on_accent, colours.on_accent.mix(ground, 0.25))
        } else {
            (colours.text, colours.dim)
        }
    }

    /// A button that waits for a second press says so.
    fn as_shown<'b>(&self, button: Button<'b>) -> Button<'b> {
        let is_asking = self.asking.is_some() && button.command == self.asking;
        if is_asking { Button { label: tr!("Sure?"), lit: true, ..button } } else { button }
    }

    pub(super) fn note_on(&self, button: Button) -> String {
        match button.note {
            KeyNote::KeyOf(command) => self.keymap.label(command),
            KeyNote::Words(words) => words.to_owned(),
        }
    }

    /// For buttons that are out of sight, whose keys still work. Returns the command that was given.
    pub(in crate::app) fn hidden_buttons(&mut self, buttons: &[Button]) -> Option<Command> {
        buttons.iter().find(|&&button| self.is_used(Rect::default(), button, false))?.command
    }

    /// Whether the row of a list that stands for `item` was clicked. A list may move when it is.
    pub(in crate::app) fn clicked_item(&mut self, rect: Rect, item: impl Hash) -> bool {
        self.clicked_as(rect, item, Button::keyless(""))
    }

    /// Notes what is under the pointer, so that a second click can be told from a slip.
    fn clicked_as(&mut self, place: Rect, name: impl Hash, button: Button) -> bool {
        let is_clicked = self.clicked(place);
        if self.points_at(place) && !self.requests.has_clicked_button {
            let Button { command, repeats, .. } = button;
            let name_hash = FxBuildHasher.hash_one(name);
            self.requests.pointed = Some(PointedButton { place, name_hash, command, repeats });
            self.requests.has_clicked_button = is_clicked;
        }
        is_clicked
    }

    pub(super) fn is_used(&mut self, rect: Rect, button: Button, focused: bool) -> bool {
        let by_key = button.command.is_some_and(|command| self.held(command))
            || focused && self.held(Command::Confirm);
        let is_clicked = self.clicked_as(rect, button.label, button);
        let used = by_key && (button.repeats || !self.is_repeat()) || is_clicked;
        self.requests.click |= used;
        used
    }

    /// A label on the left and its key on the right. Says whether it was used.
    pub(in crate::app) fn button(&mut self, rect: Rect, button: Button) -> bool {
        let focused = self.has_focus(rect);
        self.wide_button(rect, button, focused)
    }

    /// A card that is a button, for the caller to fill.
    pub(in crate::app) fn card_button(&mut self, rect: Rect, button: Button) -> CardResponse {
        let focused = self.has_focus(rect);
        self.plate(rect, button.lit, focused);
        CardResponse { is_used: self.is_used(rect, button, focused), is_focused: focused }
    }

    /// A button that is only words until it is pointed at, unless fingers may have to find it.
    pub(in crate::app) fn link(&mut self, rect: Rect, button: Button) -> bool {
        if self.is_compact() {
            return self.keycap(rect, button);
        }
        let focused = self.has_focus(rect);
        if focused || self.hovers(rect) {
            self.plate(rect, false, focused);
        }
        let key = self.note_on(button);
        let inks = [Ink::plain(TextSize::Body), Ink::dim(TextSize::Tiny).right()];
        let gap = if key.is_empty() { 1.0 } else { space::SMALL };
        let label = self.as_shown(button).label;
        let width = self.width(label, inks[0]) + gap + self.width(&key, inks[1]);
        let inside = rect.middle(width.min(rect.width), rect.height);
        self.text(inside, label, inks[0]);
        self.text(inside, &key, inks[1]);
        self.is_used(rect, button, focused)
    }

    /// A button in a row of several, where a compact layout has no room for a key beside a label.
    pub(in crate::app) fn tab(&mut self, rect: Rect, button: Button) -> bool {
        if self.is_compact() { self.keycap(rect, button) } else { self.button(rect, button) }
    }

    /// A button that comes and goes over the screen, and so never takes the focus.
    pub(in crate::app) fn floating_button(&mut self, rect: Rect, button: Button) -> bool {
        self.wide_button(rect, button, false)
    }

    /// Lays out each button in its place, and returns the command of the one that was used.
    pub(in crate::app) fn buttons<'b>(
        &mut self,
        buttons: impl IntoIterator<Item = (Rect, Button<'b>)>,
    ) -> Option<Command> {
        let used = buttons.into_iter().filter(|&(place, button)| self.button(place, button));
        used.last()?.1.command
    }

    /// A small square that floats, and so never takes the focus.
    pub(in crate::app) fn icon_button(&mut self, rect: Rect, icon: Icon) -> bool {
        let colour = if self.hovers(rect) { self.colours.accent } else { self.colours.text };
        self.rounded(rect, RADIUS - 2.0, self.colours.background);
        self.icon(rect.inset(space::TIGHT), Sprite::Icon(icon), colour);
        self.is_used(rect, Button::keyless(""), false)
    }

    fn wide_button(&mut self, rect: Rect, button: Button, focused: bool) -> bool {
        if self.is_drawing() {
            let button = self.as_shown(button);
            let (label, key) = self.plate(rect, button.lit, focused);
            let roomy = rect.width > 200.0;
            let mut inside = rect.inset_sides(if roomy { space::MEDIUM } else { space::SMALL });
            let name = match self.note_on(button) {
                none if none.is_empty() && focused && button.lit => {
                    self.keymap.label(Command::Confirm)
                }
                name => name,
            };
            let key_ink = Ink::plain(if roomy { TextSize::Small } else { TextSize::Tiny })
                .colour(key)
                .right();
            // Larger text is for the label, which needs the room more than its key does.
            let key_width = self.width(&name, key_ink) / self.canvas.text_scale + 4.0;
            let key_place = inside.cut_right(key_width);
            inside.cut_right(if name.is_empty() { 0.0 } else { 2.0 * space::HAIR });
            let ink = Ink::bold(if roomy { TextSize::Large } else { TextSize::Body }).colour(label);
            let ink = if name.is_empty() && self.is_compact() { ink.centred() } else { ink };
            if self.is_too_wide(button.label, ink, inside.width) {
                self.stacked_words(rect, button.label, &name, [label, key]);
            } else {
                self.text(key_place, &name, key_ink);
                self.text(inside, button.label, ink);
            }
        }
        self.is_used(rect, button, focused)
    }

    /// A narrow button, with its key under its label. A long label may take both lines.
    pub(in crate::app) fn keycap(&mut self, rect: Rect, button: Button) -> bool {
        let focused = self.has_focus(rect);
        if self.is_drawing() {
            let button = self.as_shown(button);
            let (label, key) = self.plate(rect, button.lit, focused);
            self.stacked_words(rect, button.label, &self.note_on(button), [label, key]);
        }
        self.is_used(rect, button, focused)
    }

    /// Whether `words` would have to be much smaller than usual to fit in `room`.
    fn is_too_wide(&self, words: &str, ink: Ink, room: f32) -> bool {
        self.width(words, ink) / self.canvas.text_scale > 1.3 * room
    }

    /// A button's label, over the `name` of its key.
    fn stacked_words(&mut self, rect: Rect, words: &str, name: &str, [label, key]: [Colour; 2]) {
        let inks = [
            Ink::bold(TextSize::Small).colour(label).centred(),
            Ink::plain(TextSize::Tiny).colour(key).centred(),
        ];
        let width = rect.width - space::TIGHT;
        // A word is broken, or a key left out, only when the label would otherwise be tiny.
        let is_free = words.contains(' ') && (self.is_compact() || name.is_empty());
        let halves = halves(words).filter(|_| match is_free {
            true => self.width(words, inks[0]) > width - space::TIGHT,
            false => self.is_too_wide(words, inks[0], width),
        });
        let lines = match &halves {
            Some([first, second]) => {
                let ink = self.shrunk(second, self.shrunk(first, inks[0], width), width);
                vec![(first.as_str(), ink), (second.as_str(), ink)]
            }
            None if name.is_empty() => vec![(words, inks[0])],
            None => vec![(words, inks[0]), (name, inks[1])],
        };
        let pitch = TextSize::Tiny.line().min(rect.height / 2.0 - space::HAIR);
        let mut inside = rect.middle(width, lines.len() as f32 * pitch);
        for (text, ink) in lines {
            self.text(inside.cut_top(pitch), text, ink);
        }
    }

    /// Shares `row` out among the buttons, and returns the command of the one that was used.
    pub(in crate::app) fn keycaps(&mut self, row: Rect, buttons: &[Button]) -> Option<Command> {
        let placed = buttons.iter().enumerate();
        let used = placed.filter(|&(index, &it)| self.keycap(row.column(index, buttons.len()), it));
        used.last()?.1.command
    }

    /// As many to a row as a finger can tell apart, in rows that are cut off the top of `room`.
    pub(in crate::app) fn keycap_grid(
        &mut self,
        room: &mut Rect,
        buttons: &[Button],
    ) -> Option<Command> {
        let most = ((room.width / NARROWEST_IN_GRID) as usize).max(1);
        let rows =
            buttons.chunks(buttons.len().div_ceil(buttons.len().div_ceil(most).max(1)).max(1));
        rows.filter_map(|row| self.keycaps(room.row(height::FINGER), row)).last()
    }

    /// A figure's name and value, with a line under them.
    pub(in crate::app) fn figure(&mut self, rect: Rect, name: &str, value: &str) {
        let ink = Ink::bold(TextSize::Large).right();
        let mut room = rect;
        self.text(room.cut_right(self.width(value, ink) + space::TIGHT), value, ink);
        self.text(room, name, Ink::dim(TextSize::Body));
        self.underline(rect);
    }
}
