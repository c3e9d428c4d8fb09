//! Finds the map in whatever else a program printed.
//!
//! Unlike a level's reader it refuses nothing: a wrong letter or a wrong size is what is looked for.

use std::collections::{BTreeSet, VecDeque};

use super::Diagnostic;
use super::decode::{Piece, decode_output, is_padding};
use super::diagnostic::Source;
use super::second_map::gaps;
use crate::exercise::{Letters, compare};
use crate::rules::{Game, MAX_SIDE, Turn};
use crate::text::printable_char;

/// Room for the widest map as a printed list, such as `['W', 'W']`.
const LONGEST_ROW: usize = 6 * MAX_SIDE;
/// Enough for the largest map twice, so that one which is printed again can be told from its copy.
const MOST_ROWS: usize = 2 * MAX_SIDE + 1;
/// Enough for the message of an exception.
const LONGEST_QUOTE: usize = 120;
const EXERCISE_LETTERS: &str = "WGSO.";

/// The last map in `output`, or an empty one. `right` tells what to look for.
pub(crate) fn find_printed_map(output: &[u8], right: &Letters) -> Letters {
    let finder = MapFinder::new(right);
    finder.letters(&finder.last_map(&decode_output(output)))
}

/// The last map in a transcript whose sizes may be the other way round.
pub(super) fn map_in_transcript(source: Source, rows: usize, cols: usize) -> Letters {
    let finder = MapFinder { rows, cols, own: EXERCISE_LETTERS.chars().collect() };
    finder.letters(&finder.last_map(source.text))
}

/// The last `count` lines of `output` that are not blank, fit to be shown.
pub(crate) fn last_printed_lines(output: &[u8], count: usize) -> Vec<String> {
    let text = decode_output(output);
    let shown = |line: &str| -> String {
        let more = line.chars().nth(LONGEST_QUOTE).map(|_| '…');
        line.chars().take(LONGEST_QUOTE).map(printable_char).chain(more).collect()
    };
    let lines = text.lines().rev().map(str::trim).filter(|line| !line.is_empty());
    let mut last: Vec<String> = lines.take(count).map(shown).collect();
    last.reverse();
    last
}

/// A warning, if the map at the end of a transcript is not where its `turns` lead.
pub(super) fn check_transcript(source: Source, game: &Game, turns: &[Turn]) -> Option<Diagnostic> {
    let right = Letters::of(&game.map());
    let finder = MapFinder::new(&right);
    let rows = finder.last_map(source.text);
    let comparison = compare(game, turns, &right, &finder.letters(&rows));
    let first = comparison.differences.first()?;
    let row = rows.get(first.row).or(rows.last())?;
    let warning = source.at(row.span(), format!("the printed map {}", comparison.verdict));
    let findings = comparison.findings.into_iter();
    let blame = comparison.blame.map(|blame| format!("it goes wrong at {}", blame.words));
    let causes = comparison.causes.iter().map(|cause| format!("perhaps {cause}"));
    let help: Vec<String> = findings.chain(blame).chain(causes).collect();
    Some(if help.is_empty() { warning } else { warning.help(help.join("; ")) })
}

fn is_gap(letter: char) -> bool {
    is_padding(letter) || matches!(letter, '[' | ']' | '\'' | '|')
}

/// A row's letters in the case that a map has them, each with its offset.
fn cells(row: Piece<'_>) -> impl DoubleEndedIterator<Item = (usize, char)> {
    row.text
        .char_indices()
        .filter(|&(_, letter)| !is_gap(letter))
        .map(|(at, letter)| (at, as_in_a_map(letter)))
}

fn as_in_a_map(letter: char) -> char {
    if matches!(letter, 'v' | 'V') { 'v' } else { letter.to_ascii_uppercase() }
}

fn width(row: Piece) -> usize {
    cells(row).count()
}

fn has_wall(row: Piece) -> bool {
    cells(row).any(|(_, letter)| letter == 'W')
}

/// Two different small letters in a row are prose, as in "Well done W".
fn has_word(line: Piece) -> bool {
    let is_prose = |two: &[u8]| two[0] != two[1] && two.iter().all(u8::is_ascii_lowercase);
    line.text.as_bytes().windows(2).any(is_prose)
}

fn is_spelled_in(row: Piece, letters: &str) -> bool {
    cells(row).all(|(_, letter)| letters.contains(letter))
}

/// Whether it could be the top or the bottom of a walled map, even one that was written over.
fn is_mostly_wall(row: Piece) -> bool {
    let walls = cells(row).filter(|&(_, letter)| matches!(letter, 'W' | '#' | 'G')).count();
    walls > 2 && 2 * walls > width(row)
}

fn is_outer_wall(row: Piece) -> bool {
    let walls = cells(row).filter(|&(_, letter)| matches!(letter, 'W' | '#')).count();
    2 * walls > width(row) && !row.text.contains('.')
}

/// Whether these rows could be one walled map.
fn are_closed(rows: &[Piece]) -> bool {
    matches!(rows, [top, inside @ .., bottom] if is_mostly_wall(*top)
        && is_mostly_wall(*bottom)
        && inside.iter().any(|&row| !is_spelled_in(row, "WG#")))
}

/// How many of the letters that lead away from `row` are more of its cells, and not part of a word.
fn more_cells(row: Piece, beyond: impl Iterator<Item = char>) -> usize {
    let is_spaced = row.text.trim().contains(' ');
    let mut taken = 0;
    for (index, letter) in beyond.chain(['\n']).enumerate() {
        match letter {
            'W' | 'G' | 'S' | 'O' => (),
            '.' if !is_spaced => (),
            ' ' if is_spaced => taken = index,
            _ if letter.is_alphanumeric() => break,
            _ => return index,
        }
    }
    taken
}

struct MapFinder {
    rows: usize,
    cols: usize,
    /// The letters of the exercise, and any others that the right map has.
    own: BTreeSet<char>,
}

impl MapFinder {
    fn new(right: &Letters) -> Self {
        let letters = right.rows.iter().flatten().copied();
        Self {
            rows: right.rows.len(),
            cols: right.width(),
            own: letters.chain(EXERCISE_LETTERS.chars()).collect(),
        }
    }

    /// Whether a line is a row. A row with stray letters is known by the wall at each end, or by
    /// its floor and its width.
    fn is_row(&self, line: Piece) -> bool {
        let is_wall = |cell: Option<(usize, char)>| matches!(cell, Some((_, 'W' | 'G' | '#')));
        let is_walled = || is_wall(cells(line).next()) && is_wall(cells(line).next_back());
        let is_floor = || {
            2 * line.text.matches('.').count() > self.cols
                && width(line) == self.cols
                && cells(line).all(|(_, it)| self.own.contains(&it) || !it.is_alphanumeric())
        };
        line.text.len() <= LONGEST_ROW
            && (width(line) >= self.cols.min(2) || line.text == "W")
            && (self.is_sure(line) || is_walled() && !has_word(line) || is_floor())
    }

    fn is_sure(&self, line: Piece) -> bool {
        cells(line).all(|(_, letter)| self.own.contains(&letter) || matches!(letter, '#' | 'X'))
    }

    /// Dots alone may be a program's way to say that it is busy, so they never outrank a map.
    fn last_map<'a>(&self, text: &'a str) -> Vec<Piece<'a>> {
        let is_drawn = |map: &[Piece]| {
            map.iter().any(|&row| has_wall(row) || row.text.contains('S') && row.text.contains('.'))
        };
        let mut best: Vec<Piece> = Vec::new();
        let mut is_best_drawn = false;
        let mut above = Piece::default();
        let mut block: VecDeque<Piece> = VecDeque::new();
        let lines = Piece::whole(text).lines().filter(|line| !line.text.chars().all(is_gap));
        for line in lines.chain([Piece::default()]) {
            if self.is_row(line) {
                block.push_back(line);
                block.drain(..block.len().saturating_sub(MOST_ROWS));
                continue;
            }
            if !block.is_empty() {
                let mut rows = self.rows_between(above, block.drain(..).collect(), line);
                let map = rows.split_off(self.start_of_last(text, &rows));
                if map.len() >= self.rows.min(2) && (is_drawn(&map) || !is_best_drawn) {
                    is_best_drawn = is_drawn(&map);
                    best = map;
                }
            }
            above = line;
        }
        best
    }

    /// `rows` without the banners and words around them, and with any row that shares the line
    /// `above` or `below` with a prompt.
    fn rows_between<'a>(
        &self,
        above: Piece<'a>,
        mut rows: Vec<Piece<'a>>,
        below: Piece<'a>,
    ) -> Vec<Piece<'a>> {
        if rows.iter().copied().any(has_wall) {
            let is_of_map = |row: &Piece| self.is_of_map(*row);
            rows.truncate(rows.iter().rposition(is_of_map).map_or(0, |last| last + 1));
            rows.drain(..rows.iter().position(is_of_map).unwrap_or(0));
        }
        let top = rows.first().and_then(|&first| self.row_ending(above, first));
        let bottom = rows.last().and_then(|&last| self.row_starting(below, last));
        top.into_iter().chain(rows).chain(bottom).collect()
    }

    /// Whether a line at the edge of a map is one of its rows, though it may be one too many.
    fn is_of_map(&self, row: Piece) -> bool {
        if width(row) == self.cols {
            return cells(row).any(|(_, letter)| self.own.contains(&letter));
        }
        let has_floor_and_more = row.text.contains('.')
            && !is_spelled_in(row, ".")
            && !row.text.contains(char::is_lowercase);
        // Three dots say that a program is busy, on a map of any width.
        let is_nearly_as_wide = width(row) > 3 && width(row).abs_diff(self.cols) == 1;
        self.is_sure(row) && (has_wall(row) || has_floor_and_more || is_nearly_as_wide)
    }

    /// The row at the end of `line`, which stands above `first`.
    fn row_ending<'a>(&self, line: Piece<'a>, first: Piece) -> Option<Piece<'a>> {
        let (start, _) = cells(line).rev().nth(width(first) - 1)?;
        let (lead, row) = line.split_at(start);
        // Dots alone belong to the word before them, as in `Working ........`.
        let lead_end = if is_spelled_in(row, ".") { lead.text.trim_end() } else { lead.text };
        let is_apart = !lead_end.ends_with(|it: char| it.is_alphanumeric() || it == '.');
        let start = start - more_cells(row, lead.text.chars().rev());
        self.goes_on_from(first, row, is_apart).then(|| line.split_at(start).1)
    }

    /// The row at the start of `line`, which stands below `last`.
    fn row_starting<'a>(&self, line: Piece<'a>, last: Piece) -> Option<Piece<'a>> {
        let (at, letter) = cells(line).nth(width(last) - 1)?;
        let (row, trail) = line.split_at(at + letter.len_utf8());
        let is_apart = !trail.text.starts_with(|it: char| it.is_lowercase() || it == '.');
        let end = row.text.len() + more_cells(row, trail.text.chars());
        self.goes_on_from(last, row, is_apart).then(|| line.split_at(end).0)
    }

    /// Whether `part` of a line is the wall that `neighbour` lacks, or can be nothing but a row.
    fn goes_on_from(&self, neighbour: Piece, part: Piece, is_apart: bool) -> bool {
        let is_floor = is_apart && part.text.contains('.') && self.is_sure(part);
        !is_outer_wall(neighbour) && is_outer_wall(part)
            || (is_floor || is_spelled_in(part, "WGS") && width(part) > 2)
                && !part.text.contains(char::is_lowercase)
    }

    /// Rows are several maps only if the last has a whole one above it. Otherwise they are one map
    /// of the wrong size.
    fn start_of_last(&self, text: &str, rows: &[Piece]) -> usize {
        let count = rows.len();
        if count <= self.rows {
            return 0;
        }
        let first_height =
            (3..count).find(|&top| is_mostly_wall(rows[top - 1]) && is_mostly_wall(rows[top]));
        let repeats =
            |&height: &usize| count >= 2 * height && rows.rchunks(height).take(2).all(are_closed);
        let parts_maps = |&gap: &usize| {
            gap.min(count - gap) >= self.rows
                || are_closed(&rows[..gap]) && are_closed(&rows[gap..])
        };
        match std::iter::once(self.rows).chain(first_height).find(repeats) {
            Some(height) => count - height,
            None => gaps(text, rows).pop().filter(parts_maps).unwrap_or(0),
        }
    }

    /// Where rows differ in length, spaces may be cells that were printed wrongly.
    fn letters(&self, rows: &[Piece]) -> Letters {
        let is_ragged = rows.windows(2).any(|two| width(two[0]) != width(two[1]));
        let letters = |row: &Piece| -> Vec<char> {
            let length = row.text.chars().count();
            let all = row.text.chars().map(as_in_a_map);
            match is_ragged && width(*row) < self.cols {
                true if length == self.cols => all.collect(),
                true if length + 1 == 2 * self.cols => all.step_by(2).collect(),
                _ => cells(*row).map(|(_, letter)| letter).take(MAX_SIDE + 1).collect(),
            }
        };
        Letters { rows: rows.iter().map(letters).collect() }
    }
}
