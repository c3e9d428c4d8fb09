//! Bytes to text, and text to lines. Every reader starts here, so none of them meets an encoding,
//! a byte-order mark or a carriage return.

use std::borrow::Cow;
use std::ops::Range;

use super::Diagnostic;
use super::diagnostic::Source;
use crate::files::{self, MAX_INPUT};
use crate::text::printable_char;

/// DOS ends a file with Ctrl+Z, and joining files leaves byte-order marks inside.
const STRAYS: [char; 3] = ['\0', '\u{1A}', '\u{FEFF}'];

/// A range of bytes in decoded text.
pub(super) type Span = Range<usize>;

/// A file's text.
#[derive(Clone, Debug)]
pub(super) struct Decoded<'a> {
    pub(super) text: Cow<'a, str>,
    /// The encoding that it was read in, if some of its bytes did not decode.
    broken_encoding: Option<&'static str>,
    /// See [`Source::lines_above`].
    lines_above: usize,
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Diagnostic> {
    Ok(Decoded::of(bytes)?.text)
}

/// A program's output, which is never refused. Memory that it never set shows as `?`.
pub(super) fn decode_output(bytes: &[u8]) -> Cow<'_, str> {
    let mut output = Decoded::untidy(bytes);
    if output.has_zeros() {
        output.text = Cow::Owned(output.text.replace('\0', "?"));
    }
    output.tidy().text
}

impl<'a> Decoded<'a> {
    pub(super) fn of(bytes: &'a [u8]) -> Result<Self, Diagnostic> {
        let decoded = Self::untidy(bytes);
        if decoded.has_zeros() {
            return Err(Diagnostic::new("this is not a text file, nor a picture that holds a run")
                .help("text must be UTF-8, or UTF-16 with a byte-order mark"));
        }
        if decoded.text.starts_with(r"{\rtf") {
            return Err(Diagnostic::new("this is rich text").help("save it as plain text"));
        }
        if is_too_large_to_write(&decoded.text) {
            return Err(Diagnostic::new(format!("as UTF-8, {}", files::too_large())));
        }
        Ok(decoded.tidy())
    }

    /// The bytes are UTF-8, unless a byte-order mark says that they are UTF-16.
    fn untidy(bytes: &'a [u8]) -> Self {
        let (text, encoding, had_errors) = encoding_rs::UTF_8.decode(bytes);
        Self { text, broken_encoding: had_errors.then(|| encoding.name()), lines_above: 0 }
    }

    fn has_zeros(&self) -> bool {
        self.text.trim_end_matches('\0').contains('\0')
    }

    fn tidy(mut self) -> Self {
        if ['\r', '\u{1B}'].iter().chain(&STRAYS).any(|&sign| self.text.contains(sign)) {
            self.text = Cow::Owned(tidied(&self.text));
        }
        self
    }

    pub(super) fn into_owned(self) -> Decoded<'static> {
        Decoded { text: Cow::Owned(self.text.into_owned()), ..self }
    }

    /// A piece of it, as a text of its own that still knows its lines.
    pub(super) fn part(&self, piece: Piece, lines_above: usize) -> Decoded<'static> {
        Decoded { text: Cow::Owned(piece.text.to_owned()), lines_above, ..*self }
    }

    pub(super) fn source(&self) -> Source<'_> {
        Source { lines_above: self.lines_above, ..Source::file(&self.text) }
    }

    /// The number of the first line that has anything on it.
    pub(super) fn first_line(&self) -> usize {
        self.source().line_at(self.text.len() - self.text.trim_start().len())
    }

    /// A warning at the first letter that was lost, if any was.
    pub(super) fn loss(&self) -> Option<Diagnostic> {
        let encoding = self.broken_encoding?;
        let start = self.text.find(char::REPLACEMENT_CHARACTER)?;
        let span = start..start + char::REPLACEMENT_CHARACTER.len_utf8();
        let message = format!("the file is not {encoding}, so some of its letters are lost");
        Some(self.source().at(span, message).help("save it as UTF-8"))
    }
}

/// A byte may become three, by its encoding or by being made printable.
fn is_too_large_to_write(text: &str) -> bool {
    let size = |letter: char| printable_char(letter).len_utf8() as u64;
    text.len() as u64 > MAX_INPUT / 3 && text.chars().map(size).sum::<u64>() > MAX_INPUT
}

/// One kind of line end, no strays, and none of the colours that a recorded transcript is full of.
fn tidied(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let mut rest = text;
    let is_sign = |letter: char| matches!(letter, '\r' | '\u{1B}') || STRAYS.contains(&letter);
    while let Some((at, sign)) = rest.match_indices(is_sign).next() {
        tidy += &rest[..at];
        rest = &rest[at + sign.len()..];
        match sign {
            "\r" => {
                tidy.push('\n');
                rest = rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')).unwrap_or(rest);
            }
            "\u{1B}" => match after_colour(rest) {
                Some(after) => rest = after,
                None => tidy += sign,
            },
            _ => (),
        }
    }
    tidy + rest
}

/// What follows a colour code, given what follows its escape character.
fn after_colour(text: &str) -> Option<&str> {
    let is_parameter = |letter: char| letter.is_ascii_digit() || letter == ';';
    text.strip_prefix('[')?.trim_start_matches(is_parameter).strip_prefix(['m', 'K'])
}

/// A stretch of the text that remembers where it is, so that an error can point at it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Piece<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
}

impl<'a> Piece<'a> {
    pub(super) fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub(super) fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    pub(super) fn is_empty(self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn split_at(self, offset: usize) -> (Self, Self) {
        let (before, after) = self.text.split_at(offset);
        (Self { text: before, start: self.start }, Self { text: after, start: self.start + offset })
    }

    /// What lies before and after the first `mark`.
    pub(super) fn split_once(self, mark: char) -> Option<(Self, Self)> {
        let (before, rest) = self.split_at(self.text.find(mark)?);
        Some((before, rest.split_at(mark.len_utf8()).1))
    }

    #[inline(always)]
    pub(super) fn trim_start(self, unwanted: impl Fn(char) -> bool) -> Self {
        self.split_at(self.text.len() - self.text.trim_start_matches(unwanted).len()).1
    }

    pub(super) fn trim(self, unwanted: impl Fn(char) -> bool + Copy) -> Self {
        Self { text: self.text.trim_end_matches(unwanted), ..self }.trim_start(unwanted)
    }

    /// The piece before any `#` or `//`, and the comment after it.
    pub(super) fn split_comment(self) -> (Self, Option<&'a str>) {
        let hash = self.text.find('#');
        let before = &self.text[..hash.unwrap_or(self.text.len())];
        // Looking for one character is far quicker, and most lines have no slash.
        let slashes = before.contains('/').then(|| before.find("//")).flatten();
        match slashes.map(|at| (at, 2)).or(hash.map(|at| (at, 1))) {
            Some((at, width)) => {
                (self.split_at(at).0.trim(is_space), Some(&self.text[at + width..]))
            }
            None => (self, None),
        }
    }

    /// Each line, with its spaces.
    pub(super) fn raw_lines(self) -> impl Iterator<Item = Self> + Clone {
        self.text.split('\n').scan(self.start, |start: &mut usize, text| {
            let line = Self { text, start: *start };
            *start += text.len() + 1;
            Some(line)
        })
    }

    /// Each line, trimmed. The fences of a block pasted from Markdown read as blank lines.
    pub(super) fn lines(self) -> Lines<'a> {
        Lines { rest: Some(self) }
    }

    /// Each letter, and where it stands.
    pub(super) fn letters(self) -> impl Iterator<Item = (char, Span)> {
        self.text.char_indices().map(move |(offset, letter)| {
            let start = self.start + offset;
            (letter, start..start + letter.len_utf8())
        })
    }

    /// The piece without `indent`, if it starts with that.
    pub(super) fn unindented(self, indent: &str) -> Self {
        if self.text.starts_with(indent) { self.split_at(indent.len()).1 } else { self }
    }

    /// The stretches between padding.
    pub(super) fn words(self) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let from_word = rest.trim_start(is_padding);
            let length = from_word.text.find(is_padding).unwrap_or(from_word.text.len());
            let (word, after) = from_word.split_at(length);
            rest = after;
            (!word.is_empty()).then_some(word)
        })
    }

    /// Whether a trimmed line is a Markdown fence, with at most a language's name after it.
    pub(super) fn is_fence(self) -> bool {
        self.text.starts_with("```") && {
            let info = self.text.trim_start_matches('`').trim_start();
            info.is_empty()
                || info.starts_with(char::is_lowercase) && !info.contains([':', '`', '='])
        }
    }
}

/// See [`Piece::lines`].
#[derive(Clone, Debug)]
pub(super) struct Lines<'a> {
    rest: Option<Piece<'a>>,
}

fn unfenced(line: Piece) -> Piece {
    let line = line.trim(is_space);
    if line.is_fence() { line.split_at(0).0 } else { line }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        let all = self.rest.take()?;
        let Some((line, rest)) = all.split_once('\n') else { return Some(unfenced(all)) };
        self.rest = Some(rest);
        Some(unfenced(line))
    }
}

impl DoubleEndedIterator for Lines<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let all = self.rest.take()?;
        let Some(end) = all.text.rfind('\n') else { return Some(unfenced(all)) };
        self.rest = Some(all.split_at(end).0);
        Some(unfenced(all.split_at(end + 1).1))
    }
}

pub(super) fn starts_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// White space of any kind, the non-breaking and the invisible too.
pub(super) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200B}'..='\u{200F}' | '\u{2060}')
}

/// White space, or what a spreadsheet puts between and around its cells.
pub(super) fn is_padding(letter: char) -> bool {
    is_space(letter) || matches!(letter, ',' | ';' | '"')
}
