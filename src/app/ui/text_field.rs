//! A line to type in, with a caret, a selection and the clipboard.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::{Ink, Rect, TextSize, Ui, space};
use crate::app::input::{Input, Key, PointerButton, Press};
use crate::rules::Direction;
use crate::text::printable_char;

const INK: Ink = Ink::bold(TextSize::Body);
const CARET_SIZE: [f32; 2] = [2.0, 18.0];

/// Places in the text that has the focus, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Caret {
    /// Of the text that the places are in, since a screen may change that at any time.
    text_hash: u64,
    at: usize,
    /// The other end of the selection.
    anchor: usize,
    first_shown: usize,
}

/// Every place in `text` that a caret can stand at.
fn places(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    text.char_indices().map(|(place, _)| place).chain([text.len()])
}

impl Caret {
    /// This one if it was left in `text`, and otherwise one at its end.
    fn or_at_end(self, text: &str) -> Self {
        let text_hash = FxBuildHasher.hash_one(text);
        let fits = [self.at, self.anchor, self.first_shown].map(|it| text.is_char_boundary(it));
        match self.text_hash == text_hash && fits == [true; 3] {
            true => self,
            false => Self { text_hash, at: text.len(), anchor: text.len(), first_shown: 0 },
        }
    }

    fn selection(self) -> Range<usize> {
        self.at.min(self.anchor)..self.at.max(self.anchor)
    }

    fn move_to(&mut self, place: usize, selects: bool) {
        self.at = place;
        self.anchor = if selects { self.anchor } else { place };
    }

    /// The next place on one side, or the next at which a word begins.
    fn beside(self, text: &str, way: Direction, by_word: bool) -> usize {
        let is_stop = |&place: &usize| {
            let (before, after) = text.split_at(place);
            !by_word
                || after.starts_with(char::is_alphanumeric)
                    && !before.ends_with(char::is_alphanumeric)
        };
        match way {
            Direction::Left => {
                places(text).rev().filter(|&it| it < self.at).find(is_stop).unwrap_or(0)
            }
            _ => places(text).filter(|&it| it > self.at).find(is_stop).unwrap_or(text.len()),
        }
    }

    /// Puts as much of `typed` in place of the selection as keeps the text within `longest` letters.
    fn insert(&mut self, text: &mut String, typed: &str, longest: usize) {
        let start = self.selection().start;
        text.replace_range(self.selection(), "");
        let room = longest.saturating_sub(text.chars().count());
        let typed: String = typed.chars().take(room).map(printable_char).collect();
        text.insert_str(start, &typed);
        self.move_to(start + typed.len(), false);
        self.first_shown = self.first_shown.min(start);
        self.text_hash = FxBuildHasher.hash_one(text.as_str());
    }
}

impl Ui<'_> {
    /// In the field that has the focus and this `text`, the next letter takes the place of it all.
    pub(in crate::app) fn select_all(&mut self, text: &str) {
        self.focus.caret = Caret { anchor: 0, ..Caret::default().or_at_end(text) };
    }

    /// It takes the keys while it has the focus. Says whether `text` changed.
    pub(in crate::app) fn text_field(
        &mut self,
        rect: Rect,
        label: &str,
        text: &mut String,
        longest: usize,
    ) -> bool {
        let focused = self.has_focus(rect);
        self.plate(rect, false, focused);
        let mut line = rect.inset_sides(space::MEDIUM);
        let label_ink = Ink::plain(TextSize::Body);
        self.text(line.cut_left(self.width(label, label_ink) + 12.0), label, label_ink);

        let before = text.clone();
        if self.clicked(rect)
            && self.pointer.is_finger
            && let Some(typed) = self.platform.ask_text(label, text)
        {
            *text = typed.chars().take(longest).map(printable_char).collect();
        }
        let mut caret = if focused { self.focus.caret } else { Caret::default() }.or_at_end(text);
        if focused {
            self.point_at_text(rect, line, text, &mut caret);
            if self.key().is_some_and(|press| self.edit_text(press, text, &mut caret, longest)) {
                self.consumed = true;
            }
        }
        let shown = self.scroll_to_caret(line.width, text, &mut caret);
        if focused {
            self.focus.caret = caret;
            self.draw_caret(line, text, shown.clone(), caret);
        }
        let mut words = text[shown.clone()].to_owned();
        // With no caret, nothing else would tell that the text has scrolled.
        if !focused && shown.start > 0 {
            words = ['…'].into_iter().chain(words.chars().skip(2)).collect();
        }
        self.text(line.cut_left(self.width(&words, INK) + 1.0), &words, INK);
        *text != before
    }

    /// A press puts the caret down, and a drag selects.
    fn point_at_text(&mut self, rect: Rect, line: Rect, text: &str, caret: &mut Caret) {
        let selects = match self.input() {
            _ if self.pointer.is_dragging_from(rect) != Some(PointerButton::Left) => return,
            Some(Input::ButtonDown(_)) => false,
            Some(Input::PointerMoved(_)) => true,
            _ => return,
        };
        let start = line.x - self.width(&text[..caret.first_shown], INK);
        let distance =
            |place: usize| (start + self.caret(text, place, INK) - self.pointer.at[0]).abs();
        let nearest = places(text).min_by_key(|&place| distance(place) as u32);
        caret.move_to(nearest.unwrap_or(0), selects);
    }

    /// Says whether `press` was one for a text.
    fn edit_text(
        &self,
        press: Press,
        text: &mut String,
        caret: &mut Caret,
        longest: usize,
    ) -> bool {
        let selected = caret.selection();
        match press.key {
            Key::Arrow(Direction::Left) if !selected.is_empty() && !press.shift => {
                caret.move_to(selected.start, false);
            }
            Key::Arrow(Direction::Right) if !selected.is_empty() && !press.shift => {
                caret.move_to(selected.end, false);
            }
            Key::Arrow(way @ (Direction::Left | Direction::Right)) => {
                caret.move_to(caret.beside(text, way, press.ctrl), press.shift);
            }
            Key::Home => caret.move_to(0, press.shift),
            Key::End => caret.move_to(text.len(), press.shift),
            Key::Backspace | Key::Delete => {
                let way = if press.key == Key::Delete { Direction::Right } else { Direction::Left };
                if selected.is_empty() {
                    caret.move_to(caret.beside(text, way, press.ctrl), true);
                }
                caret.insert(text, "", longest);
            }
            Key::Char('a') if press.ctrl => (caret.anchor, caret.at) = (0, text.len()),
            Key::Char(letter @ ('c' | 'x')) if press.ctrl && !selected.is_empty() => {
                if self.platform.copy_text(&text[selected]).is_ok() && letter == 'x' {
                    caret.insert(text, "", longest);
                }
            }
            Key::Char('v') if press.ctrl => {
                if let Some(pasted) = self.platform.pasted_text() {
                    caret.insert(text, pasted.trim().lines().next().unwrap_or(""), longest);
                }
            }
            _ => match press.text.filter(|_| !press.ctrl) {
                Some(letter) => caret.insert(text, &letter.to_string(), longest),
                None => return false,
            },
        }
        true
    }

    /// The part of `text` that shows in `width`. It moves only as far as the caret pushes it.
    fn scroll_to_caret(&self, width: f32, text: &str, caret: &mut Caret) -> Range<usize> {
        let places: Vec<usize> = places(text).collect();
        let fits = |from: usize, to: usize| {
            from >= to || self.width(&text[from..to], INK) < width - space::TIGHT
        };
        let earliest_for = |end: usize| places[places.partition_point(|&from| !fits(from, end))];
        let first = caret.first_shown.min(caret.at).min(earliest_for(text.len()));
        caret.first_shown = first.max(earliest_for(caret.at));
        caret.first_shown..places[places.partition_point(|&to| fits(caret.first_shown, to)) - 1]
    }

    fn draw_caret(&mut self, line: Rect, text: &str, shown: Range<usize>, caret: Caret) {
        let [anchor, at] = [caret.anchor, caret.at].map(|place| {
            line.x + self.caret(&text[shown.clone()], place.saturating_sub(shown.start), INK)
        });
        let bar = line.middle(CARET_SIZE[0], CARET_SIZE[1]);
        let selection = Rect { x: anchor.min(at), width: (anchor - at).abs(), ..bar };
        self.rounded(selection, 0.0, self.colours.hover.mix(self.colours.accent, 0.4));
        self.rounded(Rect { x: at - 0.5, ..bar }, 0.0, self.colours.accent);
    }
}
