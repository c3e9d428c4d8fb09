//! Finds a numeric script's data among titles, prompts, comments and printed maps.
//!
//! It goes by shape, so that prompts may be in any language: an answer ends its line.

use std::iter::Peekable;

use super::decode::{Lines, Piece, is_padding};
use super::diagnostic::Source;
use super::map::is_printed_row;
use super::numeric::counts_add_up;
use super::order::{Label, is_any};
use super::skipped::{Reason, Skipped};
use super::tokens::{Meaning, Token, Tokens, are_all_values};

/// A line with no mark is known as a prompt by starting with one of these, or by being one below.
const ASKING_WORDS: &[&str] = &["enter", "please", "input", "how", "what", "where", "number"];
const HEADINGS: &[&str] = &["rows", "columns", "length", "width", "height", "gate", "map"];
const ITEMS: &[&str] = &["obstacle", "turn", "move", "command"];
/// No prompt is this long, so a whole script on one line is not scanned twice.
const LONGEST_PROMPT: usize = 200;
/// The most lines with values in them that a title may have.
const MOST_TITLES: usize = 100;

#[derive(Clone, Copy, Default)]
struct Seen {
    data: bool,
    turn: bool,
    label: bool,
    /// A prompt that ends in no mark, as `Enter the rows 7` does.
    unmarked_prompt: bool,
}

/// The data tokens of a numeric script. A word that may hide data is passed on, to be refused.
#[derive(Clone)]
pub(super) struct Transcript<'a> {
    lines: Peekable<Lines<'a>>,
    tokens: Tokens<'a>,
    seen: Seen,
    next_label: Option<Label<'a>>,
    /// What stands before the token that was given last.
    pub(super) label: Option<Label<'a>>,
    /// Whether the program has printed a map since that token.
    pub(super) has_output: bool,
    pub(super) skipped: Skipped<'a>,
}

impl<'a> Transcript<'a> {
    /// `Test: 12` is shaped like `Zeilen: 12`. Such lines are a title only if the counts do not add
    /// up from them, and do from bare values or a prompt that names a size, just below.
    pub(super) fn of(source: Source<'a>) -> Self {
        let mut below = Self {
            lines: Piece::whole(source.text).lines().peekable(),
            tokens: Tokens::default(),
            seen: Seen::default(),
            next_label: None,
            label: None,
            has_output: false,
            skipped: Skipped::new(source),
        };
        let (mut marked, mut unmarked): (Option<Self>, Option<Self>) = (None, None);
        for _ in 0..MOST_TITLES {
            let Some(line) = below.next_line().filter(|&line| may_be_title(line)) else { break };
            let first = if below.seen.unmarked_prompt { &mut unmarked } else { &mut marked };
            first.get_or_insert_with(|| below.clone());
            below.skipped.note(line, Reason::Title);
            (below.tokens, below.seen, below.next_label) = Default::default();
        }
        let mut starts = unmarked.iter().chain(&marked).chain(marked.as_ref().and(Some(&below)));
        starts.find(|start| counts_add_up(start)).cloned().or(marked).unwrap_or(below)
    }

    /// Moves to the next line that holds an answer, and returns it.
    fn next_line(&mut self) -> Option<Piece<'a>> {
        loop {
            let line = self.lines.next()?;
            // Among bare answers, of which there may be millions, nothing else needs asking.
            let is_bare = |line: &Piece| is_bare_answer(line.text);
            if self.seen.data && is_bare(&line) && self.lines.peek().is_none_or(is_bare) {
                self.tokens = Tokens::of(line);
                return Some(line);
            }
            let line = without_comment(line);
            if line.text.chars().all(is_padding) || line.text.starts_with("error:") {
                continue;
            }
            if self.seen.data && (is_printed_row(line) || line.text.starts_with("warning:")) {
                self.has_output = true;
            } else if self.is_asked_again() {
                if split_prompt(line).is_none() {
                    self.skipped.note(line, Reason::RefusedAnswer);
                }
            } else if let Some(answer) = self.answer_in(line).filter(|answer| !answer.is_empty()) {
                self.tokens = Tokens::of(answer);
                return Some(line);
            }
        }
    }

    /// Whether the next line refuses the answer above it, and a prompt then follows.
    fn is_asked_again(&mut self) -> bool {
        let next = self.lines.peek().map_or("", |line| line.text);
        let is_refusal =
            (next.contains("try again") || next.contains("Try again")) && !next.contains('?');
        next.starts_with("error:")
            || is_refusal && self.lines.clone().take(2).any(|line| split_prompt(line).is_some())
    }

    fn answer_in(&mut self, line: Piece<'a>) -> Option<Piece<'a>> {
        if self.seen.data && is_bare_answer(line.text) {
            return Some(line);
        }
        let is_top = !self.seen.data;
        let is_bare = starts_with_value(line);
        let marked = if is_bare { Some(line.split_at(0)) } else { split_prompt(line) };
        let (words, answer) = marked.unwrap_or_else(|| split_after_words(line));
        let is_title = is_top && has_long_word(answer) && split_prompt(answer).is_none();
        // `7 rows` holds data, and skipping it would shift the rest.
        if is_title && !(is_bare && Label::Prompt(line).names_a_size()) {
            self.skipped.note(line, Reason::Title);
        } else if marked.is_some() || !answer.is_empty() && (is_top || self.seen.unmarked_prompt) {
            self.seen.unmarked_prompt |= marked.is_none();
            self.note_prompt(words);
            return Some(answer);
        } else if asks(words) && Tokens::of(answer).nth(1).is_none() {
            self.note_prompt(line);
        } else if !is_top && !self.seen.label && Tokens::of(words).nth(1).is_none() {
            // Among bare values, `ten` and `dwon 3` are slips, and not prompts.
            return Some(line);
        } else {
            self.skipped.note(line, if is_top { Reason::Title } else { Reason::NoValue });
            self.next_label = Label::heading(line, self.next_label);
        }
        None
    }

    fn note_prompt(&mut self, words: Piece<'a>) {
        // A bare `>` stands below the words that ask.
        if words.text.contains(|letter: char| letter.is_alphabetic() || !letter.is_ascii()) {
            self.next_label = Some(Label::Prompt(words));
        }
    }

    #[inline(always)]
    fn next_token(&mut self) -> Option<Token<'a>> {
        loop {
            let from_here = self.tokens.rest;
            let Some(token) = self.tokens.next() else {
                self.next_line()?;
                continue;
            };
            let prompt = (token.meaning == Meaning::Word).then(|| split_prompt(from_here));
            let Some((words, answer)) = prompt.flatten() else { return Some(token) };
            self.note_prompt(words);
            self.tokens = Tokens::of(answer);
        }
    }

    /// Goes through what follows a whole script, as far as a value above any map, which it returns.
    pub(super) fn extra_value(&mut self) -> Option<Token<'a>> {
        loop {
            let token = self.next_token()?;
            let mut line = std::iter::once(token).chain(std::mem::take(&mut self.tokens));
            match line.find(|token| token.meaning != Meaning::Word) {
                Some(value) if !self.has_output => return Some(value),
                _ => self.skipped.note(token.piece, Reason::AfterScript),
            }
        }
    }
}

impl<'a> Iterator for Transcript<'a> {
    type Item = Token<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        let mut token = self.next_token()?;
        // Once the snake moves, what follows a map is the next turn or else a result.
        while self.has_output && self.seen.turn && !token.is_direction() {
            self.skipped.note(token.piece, Reason::AfterMap);
            self.tokens = Tokens::default();
            token = self.next_token()?;
        }
        self.label = self.next_label.take();
        self.has_output = false;
        self.seen.data = true;
        self.seen.turn |= token.is_direction();
        self.seen.label |= self.label.is_some();
        Some(token)
    }
}

fn is_bare_answer(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b' ' | b',' | b'0'..=b'9' | b'U' | b'D' | b'L' | b'R'))
}

fn may_be_title(line: Piece) -> bool {
    line.text.len() <= LONGEST_PROMPT
        && !are_all_values(line)
        && !Label::Prompt(line).names_a_size()
}

/// Drops a comment, but not the `#2` of a prompt such as `Obstacle #2:`.
fn without_comment(line: Piece) -> Piece {
    let (before, comment) = line.split_comment();
    let numbers_an_item = comment.is_some_and(|comment| comment.starts_with(char::is_numeric))
        && before.text.ends_with(char::is_alphabetic);
    let Some((_, answer)) = numbers_an_item.then(|| split_prompt(line)).flatten() else {
        return before;
    };
    line.split_at(answer.split_comment().0.span().end - line.start).0
}

/// A prompt runs to the first colon or the like that is not in brackets.
fn split_prompt(piece: Piece) -> Option<(Piece, Piece)> {
    let mut closer: Option<u8> = None;
    let end = piece.text.bytes().take(LONGEST_PROMPT).position(|byte| {
        let is_outside = closer.is_none();
        let opened = b"([<".iter().position(|&opener| opener == byte).map(|kind| b")]>"[kind]);
        closer = if is_outside { opened } else { closer.filter(|&closer| closer != byte) };
        is_outside && b":?=>".contains(&byte)
    })?;
    let rest = piece.split_at(end + 1).1.trim_start(is_padding);
    // A hint may follow, as in `Rows? (3-20) 5`, where `Gate? (0, 2)` has an answer.
    let close = |text: &str| text.bytes().take(LONGEST_PROMPT).position(|it| b")]".contains(&it));
    let bracketed = rest.text.strip_prefix(['(', '[']).and_then(close);
    let hint = bracketed.map(|end| rest.split_at(end + 2).0).filter(|&hint| {
        let is_pair = Tokens::of(hint).count() == 2 && hint.text.contains(char::is_numeric);
        hint.text.contains(['-', '–']) || has_long_word(hint) || !(is_pair || are_all_values(hint))
    });
    Some(piece.split_at(hint.map_or(rest.start, |hint| hint.span().end) - piece.start))
}

/// No answer has three values, so the first of those numbers the item, as in `Enter rock 1 3,6`.
fn split_after_words(line: Piece) -> (Piece, Piece) {
    let last_word = Tokens::of(line).filter(|token| token.meaning == Meaning::Word).last();
    let word_end = last_word.map_or(0, |word| word.piece.span().end - line.start);
    let end = word_end.max(line.text.rfind([')', ']']).map_or(0, |bracket| bracket + 1));
    let mut values = Tokens::of(line.split_at(end).1);
    let Some(first) = values.next() else { return line.split_at(line.text.len()) };
    line.split_at(if values.count() == 2 { first.piece.span().end - line.start } else { end })
}

/// Whether a line starts with data and not a prompt. `7x10` does, though it is no value. `1. Rows:`
/// and `Up or down?` do not.
fn starts_with_value(line: Piece) -> bool {
    let mut tokens = Tokens::of(line);
    match tokens.next().map(|first| first.meaning) {
        Some(Meaning::Word) => line.text.starts_with(char::is_numeric) && !has_long_word(line),
        _ if split_prompt(line).is_none() => true,
        Some(Meaning::Direction(_)) => tokens.rest.text.trim_start().starts_with(char::is_numeric),
        _ => !tokens.rest.text.starts_with(['.', ')']),
    }
}

/// Whether a word of three letters or more stands among the first six tokens. The shortest script
/// has six values.
fn has_long_word(piece: Piece) -> bool {
    let is_long = |token: Token| token.piece.text.matches(char::is_alphabetic).count() > 2;
    Tokens::of(piece).take(6).filter(|token| token.meaning == Meaning::Word).any(is_long)
}

fn asks(words: Piece) -> bool {
    let words = words.trim(is_padding);
    is_any(words.text, HEADINGS)
        || is_any(words.text.trim_end_matches(['s', 'S']), ITEMS)
        || words.words().next().is_some_and(|first| is_any(first.text, ASKING_WORDS))
}
