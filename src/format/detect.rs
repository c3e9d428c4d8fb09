//! Tells the text formats apart by the shape of the whole file.
//!
//! No single line decides for its letters, since a title or a script's line may be spelled in map
//! letters. A file is a numeric script if enough numbers stand before any map of several rows.

use super::decode::{Piece, is_padding};
use super::grid::{self, Likeness};
use super::tokens::{Meaning, Tokens};
use super::{coil, contest, keys, map, nsnake, svg};

/// The format that a file turned out to be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Numeric,
    Snake,
    Coil,
    NSnake,
    /// Never detected here. It is tried when the likelier format has refused the file.
    Nibbles,
    /// A map of the 2010 Google AI Challenge, which is tried in the same way.
    Contest,
    Png,
    Svg,
    /// A share code, which is looked for before any of the others.
    Code,
    /// One level of a pack's text.
    Packed,
}

/// A numeric script has at least six numbers before any printed map, and a title has fewer.
const NUMBERS_OF_A_SCRIPT: usize = 6;
/// Keys that no prompt for a numeric script would be mistaken for.
const TELLING_KEYS: [&str; 7] =
    ["format", "rules", "solution", "turns", "turns-2", "turns-3", "turns-4"];

pub(super) fn detect(text: &str) -> FileKind {
    let whole = Piece::whole(text);
    let first = whole.lines().find(|line| !line.is_empty()).unwrap_or_default();
    let is_markup = first.text.starts_with('<');
    match known_key(first) {
        // All that snakefield writes starts so, and no comment below can then mislead.
        Some("format") => FileKind::Snake,
        _ if is_markup && svg::may_hold_a_run(text) => FileKind::Svg,
        _ if coil::has_board(whole) => FileKind::Coil,
        _ if is_markup && text.contains("</svg") => FileKind::Svg,
        _ => {
            let mut survey = Survey::default();
            let mut lines = whole.lines().filter(|line| !line.is_empty());
            lines.find_map(|line| survey.take(whole, line)).unwrap_or_else(|| survey.verdict(whole))
        }
    }
}

/// Whether `text` gives two sizes, shows a walled map, and then goes on as no level does.
pub(super) fn has_map_midway(text: &str) -> bool {
    let lines = Piece::whole(text).lines().map(|line| line.split_comment().0);
    let mut lines = lines.filter(|line| !line.is_empty());
    let mut numbers = 0;
    for line in lines.by_ref().take_while(|&line| !map::is_printed_row(line)) {
        let may_be_prompt =
            known_key(line).is_some_and(|it| it == "length" || keys::holds_text(it));
        if keys::is_key_line(line) && !may_be_prompt {
            return false;
        }
        numbers += Tokens::of(line).filter(|it| matches!(it.meaning, Meaning::Number(_))).count();
    }
    let counts_turns = |line: Piece| {
        let value = keys::split(line).filter(|_| known_key(line) == Some("turns"));
        value.is_some_and(|(_, value)| value.text.starts_with(char::is_numeric))
    };
    let below = lines.find(|&line| grid::likeness(line).is_none());
    numbers >= 2 && below.is_some_and(|line| !keys::is_key_line(line) || counts_turns(line))
}

/// What the lines so far have shown.
#[derive(Default)]
struct Survey {
    numbers: usize,
    has_key: bool,
    /// Whether nSnake's `start` was met, so that its grid is looked for only once.
    has_start: bool,
    likeliest_row: Option<Likeness>,
    /// The last line that was not blank or a comment, if it could be a row.
    last_row: Option<Likeness>,
    /// Its width.
    last_width: usize,
    /// Whether something like a row has come since the last number.
    follows_row: bool,
}

impl Survey {
    /// The format, if `line` settles it.
    fn take(&mut self, whole: Piece, line: Piece) -> Option<FileKind> {
        if keys::is_key_line(line) {
            self.has_key = true;
            let is_telling = known_key(line).is_some_and(|key| TELLING_KEYS.contains(&key));
            return (is_telling && (self.numbers == 0 || self.follows_row))
                .then_some(FileKind::Snake);
        }
        if line.text.starts_with(';') {
            return None;
        }
        let content = line.split_comment().0;
        // A row of tiles may read as numbers or as a turn, and is known by the row above it.
        let goes_on = self.numbers == 0
            && self.last_row.is_some()
            && !content.text.contains(is_padding)
            && map::is_row(content)
            && map::width(content) == self.last_width;
        let likeness = grid::likeness(line).or(goes_on.then_some(Likeness::Word));
        let previous = match content.is_empty() {
            true => None,
            false => std::mem::replace(&mut self.last_row, likeness),
        };
        if likeness.is_some() {
            self.likeliest_row = self.likeliest_row.max(likeness);
            self.follows_row = true;
            self.last_width = map::width(content);
            return (previous.min(likeness) == Some(Likeness::Sure)).then_some(FileKind::Snake);
        }
        match line.text {
            _ if content.is_empty() => None,
            _ if svg::opens_a_picture(line.text) => Some(FileKind::Svg),
            _ if nsnake::is_marker(line, "start") => {
                (!std::mem::replace(&mut self.has_start, true) && has_grid(whole))
                    .then_some(FileKind::NSnake)
            }
            _ if coil::resembles_board(line) => Some(FileKind::Coil),
            // nSnake's headers hold dates, whose numbers say nothing.
            _ if line.text.contains('=') && !line.text.ends_with(char::is_numeric)
                || line.text.starts_with("date") =>
            {
                None
            }
            _ => self.count_numbers(content, whole.split_at(line.span().end).1),
        }
    }

    fn count_numbers(&mut self, line: Piece, below: Piece) -> Option<FileKind> {
        let is_number =
            |meaning: &Meaning| !matches!(meaning, Meaning::Word | Meaning::Direction(_));
        let meanings = Tokens::of(line).map(|token| token.meaning);
        let found = meanings.filter(is_number).take(NUMBERS_OF_A_SCRIPT).count();
        self.numbers += found;
        self.follows_row &= found == 0;
        if self.numbers < NUMBERS_OF_A_SCRIPT {
            return None;
        }
        let is_title = line.text.starts_with(char::is_alphabetic) && starts_with_header(below);
        Some(if is_title || grid::tops_a_map(line, below) {
            FileKind::Snake
        } else {
            FileKind::Numeric
        })
    }

    /// The format of a file that has too few numbers to be a whole script.
    fn verdict(&self, whole: Piece) -> FileKind {
        let has_map = self.follows_row
            || self.likeliest_row > Some(Likeness::Word)
            || grid::ends_in_a_maze(whole) && !contest::resembles_map(whole.text);
        if has_map || self.has_key && self.numbers == 0 {
            FileKind::Snake
        } else {
            FileKind::Numeric
        }
    }
}

fn known_key(line: Piece) -> Option<&'static str> {
    keys::known(keys::split(line)?.0.text)
}

fn has_grid(text: Piece) -> bool {
    text.text.contains('@') || text.lines().any(|line| nsnake::is_marker(line, "end"))
}

/// Whether a key comes first, which makes the line above a title however many numbers it has.
fn starts_with_header(text: Piece) -> bool {
    let first = text.lines().find(|line| !line.is_empty());
    matches!(first.and_then(known_key), Some("format" | "name" | "rules"))
}
