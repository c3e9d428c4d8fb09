//! Bytes to text, and text to lines. Every reader starts here, so none of them meets an encoding,
//! a byte-order mark or a carriage return.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Diagnostic;

/// A range of bytes in decoded text.
pub(super) type Span = Range<usize>;

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Diagnostic> {
    if bytes.starts_with(b"\xFF\xFE\0\0") || bytes.starts_with(b"\0\0\xFE\xFF") {
        return Err(Diagnostic::new("the text is in UTF-32").help("save it as UTF-8"));
    }
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    if text.trim_end_matches('\0').contains('\0') {
        return Err(Diagnostic::new("this is not a text file, nor a picture that holds a run"));
    }
    // DOS ends a file with Ctrl+Z, and joining files leaves byte-order marks inside.
    let strays = ['\0', '\u{1A}', '\u{FEFF}'];
    if !['\r', '\u{1B}'].iter().chain(&strays).any(|&sign| text.contains(sign)) {
        return Ok(text);
    }
    let unified = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    Ok(Cow::Owned(without_colours(&unified.replace(strays, ""))))
}

/// Drops the sequences that colour a terminal's text, which a recorded transcript is full of.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1B}[");
    let mut plain = parts.next().expect("a split has at least one part").to_owned();
    for part in parts {
        let parameters = |letter: char| letter.is_ascii_digit() || letter == ';';
        match part.trim_start_matches(parameters).strip_prefix(['m', 'K']) {
            Some(rest) => plain += rest,
            None => plain.extend(["\u{1B}[", part]),
        }
    }
    plain
}

/// The encoding to use if no byte-order mark says otherwise.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(512)];
    let zeros = |parity: usize| sample.iter().skip(parity).step_by(2).filter(|&&b| b == 0).count();
    let mostly = sample.len() / 4;
    match (zeros(0) > mostly, zeros(1) > mostly) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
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

    pub(super) fn trim_start(self, unwanted: impl Fn(char) -> bool) -> Self {
        self.split_at(self.text.len() - self.text.trim_start_matches(unwanted).len()).1
    }

    pub(super) fn trim(self, unwanted: impl Fn(char) -> bool + Copy) -> Self {
        Self { text: self.text.trim_end_matches(unwanted), ..self }.trim_start(unwanted)
    }

    /// The piece before any `#` or `//`, and the comment after it.
    pub(super) fn split_comment(self) -> (Self, Option<&'a str>) {
        let marks = [self.text.find('#').map(|at| (at, 1)), self.text.find("//").map(|at| (at, 2))];
        match marks.into_iter().flatten().min() {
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
    pub(super) fn lines(self) -> impl Iterator<Item = Self> + Clone {
        let unfenced =
            |line: Self| if line.text.starts_with("```") { line.split_at(0).0 } else { line };
        self.raw_lines().map(move |line| unfenced(line.trim(is_space)))
    }
}

/// White space of any kind, the non-breaking and the invisible too.
pub(super) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200B}'..='\u{200F}' | '\u{2060}')
}

/// White space, or what a spreadsheet puts between and around its cells.
pub(super) fn is_padding(letter: char) -> bool {
    is_space(letter) || matches!(letter, ',' | ';' | '"')
}
