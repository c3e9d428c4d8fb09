//! Finds a map among a file's other lines.
//!
//! No line is a row for its letters alone, since words and numbers can be spelled in them too. A
//! map grows from one line that can be nothing else, by the lines around it of the same width.

use super::decode::{Piece, is_padding, is_space};
use super::keys;
use super::map::{
    is_plain_letter, is_plain_row, is_row, is_spaced, is_surely_row, resembles_row, width,
};
use super::tokens::{Meaning, Tokens, are_all_values};
use crate::rules::MAX_SIDE;
use crate::text::up_to;

/// How surely a line is a row, taken alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    /// It could be a title: `HW`.
    Word,
    /// It could be a comment: `#..#`.
    Hashed,
    Sure,
}

/// A map's rows, without their comments.
#[derive(Debug, Default)]
pub(super) struct Grid<'a> {
    /// There is at most one more than a field may have, which is enough to refuse the map.
    pub(super) rows: Vec<Piece<'a>>,
    /// The offset at which the keys above the map end.
    pub(super) top: usize,
    pub(super) spaces_are_floor: bool,
    cols: usize,
    hash_is_wall: bool,
}

pub(super) fn likeness(line: Piece) -> Option<Likeness> {
    // This settles most lines that are no rows, of which there may be millions.
    if !line.text.contains(|letter: char| letter != '#' && is_plain_letter(letter)) {
        return None;
    }
    let row = without_comment(line.trim(is_padding));
    if !resembles_row(row) || are_all_values(row) {
        return None;
    }
    let has_floor = row.text.contains(['.', '…']);
    if row.text.starts_with('#') {
        let is_walled = row.text.ends_with('#') && !is_solid(row);
        return (has_floor || is_walled).then_some(Likeness::Hashed);
    }
    let is_walled = row.text.starts_with(['W', 'w']) && row.text.ends_with('W');
    let is_sure = if is_row(row) { is_surely_row(row) } else { has_floor || is_walled };
    Some(if is_sure { Likeness::Sure } else { Likeness::Word })
}

/// Whether `line` is single characters, as many as in the rows that `below` goes on with.
pub(super) fn tops_a_map(line: Piece, below: Piece) -> bool {
    let cols = width(line);
    is_spaced(line)
        && (below.lines().filter(|next| !next.is_empty()).take(MAX_SIDE))
            .take_while(|&next| width(next) == cols && is_spaced(next))
            .any(|next| likeness(next) == Some(Likeness::Sure))
}

/// Whether a line starts as turns do.
pub(super) fn resembles_turns(line: Piece) -> bool {
    let first = Tokens::of(line).next().map(|token| token.meaning);
    matches!(first, Some(Meaning::Direction(_))) && (!is_row(line) || are_all_values(line))
}

/// Whether the last thing in `text` is a frame of `#` around spaces.
pub(super) fn ends_in_a_maze(text: Piece) -> bool {
    let last = text.lines().rfind(|line| !line.is_empty());
    last.is_some_and(|last| last.text.starts_with("###") && is_solid(last))
        && !Grid::unlettered_maze(text).rows.is_empty()
}

impl<'a> Grid<'a> {
    pub(super) fn find(text: Piece<'a>) -> Self {
        let Some((top, seed)) = seed(text) else { return Self::unlettered_maze(text) };
        let above = text.split_at(seed.start).0.split_at(top).1;
        let below = text.split_at(seed.span().end).1;
        if let Some(maze) = Self::maze(above, seed, below) {
            return maze;
        }
        let grow = |hash_is_wall: bool| Self::grow(above, seed, below, hash_is_wall);
        let has_w = |grid: &Self| grid.rows.iter().any(|row| row.text.contains(['W', 'w']));
        (!seed.text.starts_with('#'))
            .then(|| grow(false))
            .filter(has_w)
            .unwrap_or_else(|| grow(true))
    }

    /// A maze with no map letter in it to grow from. Its start is missing, or is some other sign.
    fn unlettered_maze(text: Piece<'a>) -> Self {
        let bottom = text.lines().rfind(|line| line.text.starts_with("###") && is_solid(*line));
        let maze = bottom.and_then(|bottom| {
            let (above, rest) = text.split_at(bottom.start);
            Self::maze(above, bottom, rest.split_at(bottom.text.len()).1)
        });
        maze.unwrap_or_default()
    }

    /// A maze as it is most often typed: framed in `#`, with spaces for floor.
    fn maze(above: Piece<'a>, seed: Piece<'a>, below: Piece<'a>) -> Option<Self> {
        let cols = seed.text.chars().count();
        let is_framed = |line: &Piece| {
            line.text.starts_with('#')
                && line.text.ends_with('#')
                && line.text.chars().count() == cols
        };
        let mut rows: Vec<Piece> =
            above.lines().rev().skip(1).take_while(is_framed).take(MAX_SIDE).collect();
        rows.reverse();
        rows.push(Some(seed).filter(is_framed)?);
        rows.extend(below.lines().skip(1).take_while(is_framed).take(MAX_SIDE));
        let is_wall = |row: &Piece| row.text.chars().all(|letter| letter == '#');
        let is_maze =
            rows.first().is_some_and(is_wall) && rows.iter().any(|row| row.text.contains(' '));
        is_maze.then_some(Self {
            rows,
            top: above.start,
            spaces_are_floor: true,
            cols,
            hash_is_wall: true,
        })
    }

    /// `above` ends, and `below` begins, within the line of `seed`.
    fn grow(above: Piece<'a>, seed: Piece<'a>, below: Piece<'a>, hash_is_wall: bool) -> Self {
        let mut grid = Self { rows: Vec::new(), top: above.start, hash_is_wall, ..Self::default() };
        let first = grid.row_in(seed);
        grid.cols = width(first);
        grid.rows.push(first);
        grid.extend(above.lines().rev().skip(1), first, Self::is_row_above);
        grid.rows.reverse();
        grid.extend(below.lines().skip(1), first, |grid, row, _, _| grid.is_row_below(row));
        grid
    }

    fn row_in(&self, line: Piece<'a>) -> Piece<'a> {
        let line = line.trim(is_padding);
        if self.hash_is_wall { without_comment(line) } else { line.split_comment().0 }
            .trim(is_padding)
    }

    /// Takes rows from `lines`, which lead away from `last`, until a line is something else.
    fn extend(
        &mut self,
        lines: impl Iterator<Item = Piece<'a>>,
        mut last: Piece<'a>,
        is_unhashed_row: fn(&Self, Piece, Piece, bool) -> bool,
    ) {
        let mut touches = true;
        for line in lines {
            let row = self.row_in(line);
            if row.is_empty()
                || row.text.starts_with('#') && !self.is_hashed_row(row, last, touches)
            {
                touches = false;
                continue;
            }
            if self.rows.len() > MAX_SIDE
                || keys::split(line).is_some()
                || !row.text.starts_with('#') && !is_unhashed_row(self, row, last, touches)
            {
                break;
            }
            self.rows.push(row);
            last = row;
            touches = true;
        }
    }

    /// A row with a slip in it is taken too, so that the slip is reported.
    fn is_row_above(&self, row: Piece, below: Piece, touches: bool) -> bool {
        let is_code = || {
            touches
                && row
                    .text
                    .chars()
                    .all(|letter| letter.is_uppercase() || letter.is_ascii_digit() || letter == '.')
        };
        let fits = if is_row(row) && !is_plain_row(row) {
            is_surely_row(row) || touches && carries_on(row, below)
        } else {
            resembles_row(row) || is_code()
        };
        width(row) == self.cols && fits && !is_size(row)
    }

    fn is_row_below(&self, row: Piece) -> bool {
        is_plain_row(row)
            || is_row(row) && width(row) == self.cols
            || !resembles_turns(row)
                && keys::without_colon(row).is_none()
                && (resembles_row(row) || width(row) == self.cols)
    }

    fn is_hashed_row(&self, row: Piece, last: Piece, touches: bool) -> bool {
        // Among rows with no spaces, a `#` that a space follows starts a comment.
        if row.text.starts_with("# ") && !last.text.contains(' ') && !last.text.starts_with('#') {
            return false;
        }
        let needs_wall = last.text.starts_with('#') && !is_solid(last);
        match width(row) {
            // A line of `#` that stands apart is a banner, unless the map lacks that side.
            cols if cols == self.cols => touches || needs_wall || !is_solid(row),
            // Amid walls of `#`, a row of another length is a slip.
            _ => {
                touches
                    && (needs_wall && row.text.len() > 2
                        || is_solid(last) && row.text.contains('.'))
            }
        }
    }

    /// The last line of the turns above the map, if it would fit as the map's first row.
    pub(super) fn turns_like_a_row(&self, text: Piece<'a>) -> Option<Piece<'a>> {
        let first = self.rows.first()?;
        let (above, indent) = text.text[..first.start].rsplit_once('\n')?;
        let line = text.split_at(above.len()).0.lines().next_back()?;
        let turns = line.split_comment().0.trim(is_padding);
        let is_indented_alike = text.text[..line.start]
            .strip_suffix(indent.trim_end_matches('"'))
            .is_some_and(|before| !before.ends_with(|letter| letter != '\n' && is_space(letter)));
        let fits = is_row(turns) && width(turns) == self.cols && is_indented_alike;
        (fits && line.start < self.top).then_some(turns)
    }

    /// Whether a line that starts with `#`, and is not one of the rows, may have been meant as one.
    pub(super) fn may_have_missed(&self, comment: Piece) -> bool {
        if comment.text == "#" {
            return self.cols == 1;
        }
        let unslashed = comment.split_at(up_to(comment.text, "//").len()).0;
        if width(unslashed) == self.cols && resembles_row(unslashed) {
            return true;
        }
        let is_wall =
            |word: Piece| self.cols > 1 && width(word) == self.cols && word.text.ends_with('#');
        let is_misfit = || {
            let row = without_comment(comment);
            // Anything shorter is an empty comment, and anything longer a banner.
            let is_near = (3..=self.cols + 2).contains(&width(row));
            is_near && is_plain_row(row) || row.text.contains('.')
        };
        let is_amid_rows = self.rows.first().is_some_and(|first| first.start < comment.start)
            && self.rows.last().is_some_and(|last| comment.start < last.start);
        let is_one_word =
            !comment.text.contains(' ') && (is_row(comment) || comment.text.contains('.'));
        let is_drawn = !is_solid(comment)
            && comment.text.len() > 2
            && (is_one_word || is_amid_rows && comment.text.ends_with('#'));
        self.hash_is_wall
            && (comment.words().next().is_some_and(is_wall) || is_drawn || is_misfit())
    }
}

/// The line that is most surely a row, after the offset at which the keys above it end.
fn seed(text: Piece) -> Option<(usize, Piece)> {
    let mut best: Option<(usize, Piece)> = None;
    let mut best_rank: Option<(Likeness, usize)> = None;
    let mut top = 0;
    let mut in_turns = false;
    let mut hashed_rows = 0;
    for line in text.lines().map(|line| line.trim(is_padding)) {
        if let Some((key, _)) = keys::split(line) {
            in_turns = keys::known(key.text).is_some_and(keys::holds_turns);
            top = line.span().end;
            hashed_rows = 0;
            continue;
        }
        in_turns &= !line.is_empty();
        let is_turns = |content: Piece| {
            let is_slides = content.text.chars().all(|letter| "UDLRudlr ".contains(letter));
            !content.is_empty() && (!is_row(content) || is_slides || are_all_values(content))
        };
        if in_turns && is_turns(line.split_comment().0) {
            top = line.span().end;
            continue;
        }
        // Below a key there are no titles, and so a row may be tiles alone, or read as numbers.
        if top > 0 && is_row(line) && !line.text.starts_with('#') && !line.text.contains(is_padding)
        {
            return Some((top, line));
        }
        let Some(likeness) = likeness(line) else { continue };
        // Titles stand above every key.
        if likeness == Likeness::Sure || likeness == Likeness::Word && top > 0 {
            return Some((top, line));
        }
        hashed_rows += usize::from(likeness == Likeness::Hashed);
        if Some((likeness, hashed_rows)) > best_rank {
            best_rank = Some((likeness, hashed_rows));
            best = Some((top, line));
        }
    }
    best
}

/// Whether a line with tiles' letters is written as the row next to it is: spaced alike, and with
/// walls at its ends if that is a wall from end to end.
fn carries_on(line: Piece, row: Piece) -> bool {
    let is_wall = |letter: char| "WwGg#".contains(letter);
    let closes_map = row.text.chars().all(|letter| is_wall(letter) || is_padding(letter));
    let is_walled = line.text.starts_with(is_wall) && line.text.ends_with(is_wall);
    let has_small_letters =
        |line: Piece| line.text.contains(|letter: char| letter.is_lowercase() && letter != 'v');
    let is_same_case = has_small_letters(row) || !has_small_letters(line) || is_walled;
    line.text.contains(is_padding) == row.text.contains(is_padding)
        && is_same_case
        && (is_walled || !closes_map)
}

/// Such as `3x3`, which would be two portals with an obstacle between them.
fn is_size(line: Piece) -> bool {
    line.text
        .split_once(['x', 'X'])
        .is_some_and(|(one, other)| [one, other].iter().all(|side| side.parse::<usize>().is_ok()))
}

fn is_solid(row: Piece) -> bool {
    row.text.chars().all(|letter| letter == '#' || is_padding(letter))
}

/// A line without its comment, where `#` may also be a wall: it starts a comment only if words follow.
fn without_comment(line: Piece) -> Piece {
    let as_usual = line.split_comment().0;
    if !line.text.contains('#') {
        return as_usual;
    }
    let line = line.split_at(line.text.find("//").unwrap_or(line.text.len())).0;
    // After a row with no spaces in it, a `#` that stands apart can only start a comment.
    let mut words = line.words();
    if let (Some(first), Some(second)) = (words.next(), words.next())
        && !first.text.starts_with('#')
        && width(first) > 1
        && second.text == "#"
    {
        return first;
    }
    let is_drawing = |word: Piece| word.text.contains('.') && resembles_row(word);
    let is_prose = |word: Piece| match width(word) {
        1 if is_spaced(line) => !is_row(word),
        1 => !is_plain_row(word),
        _ => !is_row(word) || !word.text.contains(['.', '…', '#']),
    };
    let mut mark: Option<usize> = None;
    for word in line.words() {
        if word.text.starts_with('#') && !is_drawing(word) {
            mark = Some(word.start - line.start);
        }
        if is_prose(word) {
            return match mark.map(|mark| line.split_at(mark).0.trim(is_padding)) {
                Some(row) => row,
                None if line.text.starts_with('#') => line,
                None => as_usual,
            };
        }
    }
    line.trim(is_padding)
}
