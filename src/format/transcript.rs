//! Finds a numeric script's data among titles, prompts, comments and a printed map.

use std::iter::Peekable;

use super::Diagnostic;
use super::decode::Piece;
use super::diagnostic::Source;
use super::map;
use super::tokens::{Meaning, Token, Tokens};

/// Words that show a label to be asking for the field's size, and so not to be a title.
const SIZE_WORDS: [&str; 10] =
    ["row", "cols", "column", "lines", "height", "width", "length", "size", "dimension", "enter"];
/// Words that a prompt starts with.
const ASKING_WORDS: [&str; 8] =
    ["enter", "please", "input", "how", "what", "where", "rows", "number"];
/// Words that may stand alone on a line as a heading.
const HEADINGS: [&str; 7] = ["rows", "columns", "obstacles", "gate", "turns", "moves", "map"];
/// Words after which a number tells which item is meant, and is not an answer.
const NUMBERED_ITEMS: [&str; 4] = ["obstacle", "turn", "move", "command"];
/// No title is this long, so a whole script on one line is not scanned twice.
const LONGEST_TITLE: usize = 200;

/// The data tokens of a numeric script. A word that may hide data is passed on, to be refused.
pub(super) struct Transcript<'a, Lines: Iterator<Item = Piece<'a>>> {
    lines: Peekable<Lines>,
    tokens: Tokens<'a>,
    at_line_start: bool,
    data_seen: bool,
    /// The first of the lines on top that were skipped.
    pub(super) title: Option<Piece<'a>>,
    /// The first line further down that was skipped though it was no prompt or heading.
    pub(super) aside: Option<Piece<'a>>,
    /// The last prompt before the first value.
    first_prompt: Option<Piece<'a>>,
}

pub(super) fn transcript(text: &str) -> Transcript<'_, impl Iterator<Item = Piece<'_>>> {
    Transcript {
        lines: Piece::whole(text).lines().peekable(),
        tokens: Tokens::default(),
        at_line_start: true,
        data_seen: false,
        title: None,
        aside: None,
        first_prompt: None,
    }
}

impl<'a, Lines: Iterator<Item = Piece<'a>>> Transcript<'a, Lines> {
    /// Moves to the next line that may hold data.
    fn next_line(&mut self) -> Option<()> {
        loop {
            let line = without_comment(self.lines.next()?);
            let is_error = |line: &Piece| line.text.starts_with("error:");
            if self.data_seen && (is_printed_row(line) || line.text.starts_with("warning:")) {
                // What follows is the program's answer.
                self.lines.by_ref().for_each(drop);
            } else if is_error(&line) || self.lines.peek().is_some_and(is_error) {
                // An answer that was refused is asked for again further down.
            } else if !self.data_seen && is_title(line) {
                self.title.get_or_insert(line);
            } else {
                self.tokens = Tokens::of(line);
                self.at_line_start = true;
                return Some(());
            }
        }
    }

    /// An error if the prompts show that the first value is not the number of rows.
    pub(super) fn check_order(&self, source: Source) -> Result<(), Diagnostic> {
        match self.first_prompt {
            Some(prompt) if mentions(prompt, &["column"]) && !mentions(prompt, &["row"]) => {
                Err((source.at(prompt.span(), "the columns are given before the rows"))
                    .help("a script starts with the number of rows"))
            }
            _ => Ok(()),
        }
    }
}

impl<'a, Lines: Iterator<Item = Piece<'a>>> Iterator for Transcript<'a, Lines> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let from_here = self.tokens.rest;
            let Some(token) = self.tokens.next() else {
                self.next_line()?;
                continue;
            };
            let at_line_start = std::mem::take(&mut self.at_line_start);
            if token.meaning != Meaning::Word {
                self.data_seen = true;
                return Some(token);
            }
            match split_prompt(from_here) {
                Some((prompt, answer)) => {
                    self.tokens = Tokens::of(answer);
                    if !self.data_seen {
                        self.first_prompt = Some(prompt);
                    }
                }
                None if at_line_start && holds_no_data(from_here) => {
                    let is_alone = std::mem::take(&mut self.tokens).next().is_none();
                    self.aside =
                        self.aside.or((!is_alone && !asks(from_here)).then_some(from_here));
                }
                None => return Some(token),
            }
        }
    }
}

/// Drops a comment, but not the `#2` of a prompt such as `Obstacle #2:`.
fn without_comment(line: Piece) -> Piece {
    let (before, comment) = line.split_comment();
    let numbers_an_item = |comment: &str| {
        comment.starts_with(|letter: char| letter.is_ascii_digit())
            && before.text.ends_with(char::is_alphabetic)
    };
    match split_prompt(line) {
        Some((_, answer)) if comment.is_some_and(numbers_an_item) => {
            line.split_at(answer.split_comment().0.span().end - line.start).0
        }
        _ => before,
    }
}

/// A prompt runs to the first colon or the like that is not in brackets.
fn split_prompt(piece: Piece) -> Option<(Piece, Piece)> {
    let mut depth: usize = 0;
    let end = piece.text.bytes().take(LONGEST_TITLE).position(|byte| {
        match byte {
            b'(' | b'[' | b'<' => depth += 1,
            b')' | b']' | b'>' if depth > 0 => depth -= 1,
            b':' | b'?' | b'=' | b'>' => return depth == 0,
            _ => (),
        }
        false
    })?;
    Some(piece.split_at(end + 1))
}

fn mentions(piece: Piece, stems: &[&str]) -> bool {
    let text = piece.text.to_lowercase();
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| stems.iter().any(|stem| word.starts_with(stem)))
}

fn is_any(token: &Token, words: &[&str]) -> bool {
    words.iter().any(|word| token.piece.text.eq_ignore_ascii_case(word))
}

fn asks(line: Piece) -> bool {
    Tokens::of(line).next().is_some_and(|first| is_any(&first, &ASKING_WORDS))
}

fn is_printed_row(line: Piece) -> bool {
    line.text.len() >= 3 && map::is_row(line)
}

/// Whether a line above the first value is only a title.
fn is_title(line: Piece) -> bool {
    let tokens: Vec<Token> = Tokens::of(line).take(LONGEST_TITLE).collect();
    let is_word = |token: &&Token| token.meaning == Meaning::Word;
    if !tokens.iter().any(|token| is_word(&token)) {
        return false;
    }
    // Rows, columns, obstacles, a gate and turns take six values at least.
    let looks_like_script =
        |piece: Piece| Tokens::of(piece).take(6).filter(|token| !is_word(&token)).count() == 6;
    match split_prompt(line) {
        _ if looks_like_script(line) => false,
        Some((prompt, answer)) => {
            let answered_in_words =
                split_prompt(answer).is_none() && Tokens::of(answer).any(|token| is_word(&&token));
            let asks_for_size = mentions(prompt, &SIZE_WORDS) && !answered_in_words;
            !asks_for_size && !looks_like_script(answer)
        }
        // `7 x 10`, `7 rows` and `Enter the rows 7` hold data, and skipping them would shift the rest.
        None if line.text.starts_with(char::is_numeric) => {
            let is_prose =
                |token: &Token| token.piece.text.chars().filter(|c| c.is_alphabetic()).count() > 2;
            tokens.iter().any(is_prose) && !mentions(line, &["rows"])
        }
        None => !(asks(line) && (line.text.ends_with(char::is_numeric) || holds_no_data(line))),
    }
}

/// Whether a line that starts with a word can be skipped without losing a value.
fn holds_no_data(line: Piece) -> bool {
    let tokens: Vec<Token> = Tokens::of(line).take(LONGEST_TITLE).collect();
    match tokens.as_slice() {
        [alone] => is_any(alone, &HEADINGS),
        _ if tokens.len() == LONGEST_TITLE => false,
        _ => tokens.windows(2).all(|pair| match pair[1].meaning {
            Meaning::Word | Meaning::Direction(_) => true,
            _ => is_any(&pair[0], &NUMBERED_ITEMS),
        }),
    }
}
