//! Splits text into numbers, directions and words, however they are separated.

use super::Diagnostic;
use super::decode::{Piece, Span, is_padding};
use super::diagnostic::Source;
use crate::rules::Direction;
use crate::text::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// A whole number. One too large to hold reads as the largest.
    Number(u64),
    Negative,
    Fraction,
    Direction(Direction),
    /// Anything else.
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) meaning: Meaning,
    pub(super) piece: Piece<'a>,
}

impl Token<'_> {
    pub(super) fn is_direction(self) -> bool {
        matches!(self.meaning, Meaning::Direction(_))
    }

    /// Whether it is directions alone, as in `RDLDR`.
    pub(super) fn is_run_of_directions(self) -> bool {
        self.piece.text.bytes().all(|letter| b"UDLR".contains(&letter.to_ascii_uppercase()))
    }

    /// The token's value, where `what` (such as "the number of rows") was expected.
    pub(super) fn number(self, source: Source, what: &str) -> Result<u64, Diagnostic> {
        let fault = match self.meaning {
            Meaning::Number(value) => return Ok(value),
            Meaning::Negative => "cannot be negative",
            Meaning::Fraction => "must be a whole number",
            Meaning::Direction(_) | Meaning::Word => "must be a number",
        };
        let found = quoted(self.piece.text);
        let error = source.at(self.piece.span(), format!("{what} {fault}, but it is {found}"));
        Err(self.slip_of_the_pen().into_iter().fold(error, Diagnostic::help))
    }

    /// Advice on a word that was surely meant as a number.
    pub(super) fn slip_of_the_pen(self) -> Option<&'static str> {
        let text = (self.meaning == Meaning::Word).then_some(self.piece.text)?;
        if text.chars().all(|letter| letter.is_ascii_digit() || matches!(letter, 'O' | 'o')) {
            return Some("this has the letter O in place of the digit 0");
        }
        text.starts_with(|letter: char| letter.is_ascii_digit())
            .then_some("write a number in digits alone, with a space before the next")
    }
}

/// The tokens of one piece of text.
#[derive(Clone, Debug, Default)]
pub(super) struct Tokens<'a> {
    pub(super) rest: Piece<'a>,
}

impl<'a> Tokens<'a> {
    pub(super) fn of(piece: Piece<'a>) -> Self {
        Self { rest: piece }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    // Handing a token back through memory takes longer than finding it.
    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        self.rest = self.rest.trim_start(is_separator);
        let text = self.rest.text;
        let first = text.chars().next()?;
        let (meaning, length) = if let Some(number) = number(text) {
            number
        } else {
            let length = leading(text, char::is_alphabetic).max(first.len_utf8());
            (direction(&text[..length]).map_or(Meaning::Word, Meaning::Direction), length)
        };
        let (piece, rest) = self.rest.split_at(length);
        self.rest = rest;
        Some(Token { meaning, piece })
    }
}

/// Whether a line holds numbers and directions, and nothing else.
pub(super) fn are_all_values(line: Piece) -> bool {
    Tokens::of(line).all(|token| token.meaning != Meaning::Word || token.is_run_of_directions())
}

/// Where the point or turn that begins at `start` was written. Only starts are kept, since there
/// may be millions.
pub(super) fn span_from(source: Source, start: u32) -> Span {
    let start = start as usize;
    let line = Piece::whole(source.text).split_at(start).1.lines().next().unwrap_or_default();
    let mut tokens = Tokens::of(line);
    match (tokens.next(), tokens.next()) {
        (_, Some(Token { meaning: Meaning::Number(_), piece })) => start..piece.span().end,
        (Some(first), _) if first.meaning != Meaning::Word => first.piece.span(),
        // One letter of a word such as `RDLDR`.
        _ => start..start + 1,
    }
}

#[inline(always)]
fn is_separator(letter: char) -> bool {
    is_padding(letter)
        || matches!(letter, '(' | ')' | '[' | ']' | '\'' | '|' | '“' | '”' | '‘' | '’')
}

/// The length in bytes of the run of `wanted` characters that `text` starts with.
fn leading(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(wanted).len()
}

/// The number that `text` starts with, and its length.
#[inline(always)]
fn number(text: &str) -> Option<(Meaning, usize)> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let magnitude = text.strip_prefix(['-', '−', '–']);
    let unsigned = magnitude.or_else(|| text.strip_prefix('+')).unwrap_or(text);
    let (digits, mut rest) = unsigned.split_at(leading(unsigned, is_digit));
    if digits.is_empty() {
        return None;
    }
    let mut meaning = Meaning::Number(digits.parse().unwrap_or(u64::MAX));
    // Spreadsheets write 3 as 3.0. Three zeros could as well be thousands, so they are refused.
    if let Some(after_point) = rest.strip_prefix('.').filter(|after| after.starts_with(is_digit)) {
        let (decimals, after_decimals) = after_point.split_at(leading(after_point, is_digit));
        rest = after_decimals;
        if !matches!(decimals, "0" | "00") {
            meaning = Meaning::Fraction;
        }
    }
    // `3R` is a count and the next turn, but `1st` is a word.
    let suffix = &rest[..leading(rest, char::is_alphabetic)];
    if !suffix.is_empty() && direction(suffix).is_none() {
        meaning = Meaning::Word;
        rest = &rest[suffix.len()..];
    } else if magnitude.is_some() {
        meaning = Meaning::Negative;
    }
    Some((meaning, text.len() - rest.len()))
}

/// A direction's letter, word or arrow, in either case.
pub(super) fn direction(word: &str) -> Option<Direction> {
    let mut letters = word.chars();
    let first = letters.next()?;
    let alone = letters.next().is_none();
    Direction::ALL.into_iter().find(|way| match alone {
        true => first.to_ascii_uppercase() == way.letter() || first == way.arrow(),
        false => word.eq_ignore_ascii_case(way.word()),
    })
}
