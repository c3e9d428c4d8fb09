//! nSnake's levels, as classic arenas.

use super::decode::{Piece, is_space};
use super::diagnostic::Source;
use super::parsed::Parsed;
use super::skipped::{Reason, Skipped};
use super::{Diagnostic, Overrides, keys};
use crate::rules::{Cell, Entry, Extras, Field, Level, MAX_SIDE, Problem, Rules, Terrain};
use crate::text::{printable, quoted, up_to};

/// Whether `line` is the marker `word`, with at most a comment after it.
pub(super) fn is_marker(line: Piece, word: &str) -> bool {
    let content = line.split_once(';').map_or(line, |(before, _)| before);
    content.trim(is_space).text.eq_ignore_ascii_case(word)
}

/// Where that game starts a snake that has no `@`.
const USUAL_START: Cell = Cell::new(1, 1);
const LEGEND: &str = "an nSnake grid has # for wall, a space for floor, and one @ for the start";

fn is_blank_or_comment(line: Piece) -> bool {
    let line = line.trim(is_space);
    line.is_empty() || line.is_fence() || line.text.starts_with(';')
}

pub(super) fn parse<'a>(
    source: Source<'a>,
    overrides: &Overrides,
) -> Result<Parsed<'a>, Diagnostic> {
    let mut lines = Piece::whole(source.text).raw_lines();
    let mut skipped = Skipped::new(source);
    let mut name: Option<String> = None;
    let mut extras = Extras::default();
    let mut start = Piece::default();
    for line in lines.by_ref().filter(|&line| !is_blank_or_comment(line)) {
        if is_marker(line, "start") {
            start = line;
            break;
        }
        match header(line) {
            Some((key, value)) if key != "name" => extras.push(&format!("x-{key}"), value),
            Some((_, value)) if name.is_none() => name = Some(printable(value)),
            _ => skipped.note(line, Reason::NotOfLevel),
        }
    }
    if !lines.clone().any(|line| is_marker(line, "end")) {
        return Err(source
            .at(start.span(), "the grid has no `end`")
            .help("put `end` on a line after its last row"));
    }
    let rows = rows(start, lines.clone().take_while(|&line| !is_marker(line, "end")), &mut skipped);
    let after = lines.skip_while(|&line| !is_marker(line, "end")).skip(1);
    for line in after.filter(|&line| !is_blank_or_comment(line)) {
        skipped.note(line, Reason::NotOfLevel);
    }

    let (field, mut entry) = draw(source, start, &rows)?;
    if entry == Entry::Free && overrides.start.is_none() {
        if !field.is_floor(USUAL_START) {
            let message = format!("the grid has no start, and {USUAL_START} is not floor");
            return Err(source.at(start.span(), message).help("put an @ where the snake begins"));
        }
        entry = Entry::Start(USUAL_START);
    }
    let mut level = Level {
        name: name.unwrap_or_default(),
        extras,
        ..Level::new(Rules::Classic, field, entry)
    };
    keys::adopt_x_keys(&mut level);
    overrides.apply(&mut level)?;
    let mut warnings = skipped.warnings();
    if needs_wrap(&mut level) {
        let message = "some of the floor can be reached only across the open edges";
        warnings.push(source.at(start.span(), message).help("pass --wrap to join them"));
    }
    Ok(Parsed::foreign(level, warnings))
}

/// The key, in lower case, and the value of a line such as `author=Me`.
fn header(line: Piece<'_>) -> Option<(String, &str)> {
    let (key, value) = line.split_once('=')?;
    let key = key.trim(is_space).text;
    let is_name = !key.is_empty()
        && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    is_name.then(|| (key.to_ascii_lowercase(), up_to(value.text, ";").trim()))
}

/// The grid's rows, up to one more than a field may have.
fn rows<'a>(
    start: Piece,
    lines: impl Iterator<Item = Piece<'a>> + Clone,
    skipped: &mut Skipped,
) -> Vec<Piece<'a>> {
    // Spaces are floor, so only as much indentation as `start` has is not part of the grid.
    let indent = &start.text[..start.text.len() - start.text.trim_start_matches(is_space).len()];
    let rows: Vec<Piece> = (lines.clone())
        .filter(|line| !line.is_empty() && !line.text.trim_start().starts_with(';'))
        .map(|line| line.unindented(indent))
        .take(MAX_SIDE + 1)
        .collect();
    let walled_rows = rows.iter().filter(|row| row.text.starts_with('#')).count();
    if walled_rows < rows.len() {
        lines
            .filter(|line| line.is_empty())
            .for_each(|line| skipped.note(line, Reason::DoubtfulBlank));
    }
    // With no wall at the sides, spaces that make the rows equally long are all that gives the width.
    let width = |row: &Piece| row.text.chars().count();
    if walled_rows == 0 && rows.windows(2).all(|pair| width(&pair[0]) == width(&pair[1])) {
        return rows;
    }
    rows.into_iter().map(|row| row.split_at(row.text.trim_end_matches(is_space).len()).0).collect()
}

/// Whether joining the edges would make all of the floor reachable, as it is not now.
fn needs_wrap(level: &mut Level) -> bool {
    if level.classic.wrap || !matches!(level.problem(), Some(Problem::Unreachable { .. })) {
        return false;
    }
    level.classic.wrap = true;
    let is_whole = level.problem().is_none();
    level.classic.wrap = false;
    is_whole
}

fn draw(source: Source, start: Piece, rows: &[Piece]) -> Result<(Field, Entry), Diagnostic> {
    let cols = rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
    let mut field =
        Field::open(rows.len(), cols).map_err(|error| source.at(start.span(), error))?;
    let mut entry = Entry::Free;
    for (index, row) in rows.iter().enumerate() {
        for (col, (letter, span)) in row.letters().enumerate() {
            let refuse = |message: String| Err(source.at(span, message).help(LEGEND));
            match letter {
                '#' => _ = field.set(Cell::new(index, col), Terrain::Wall),
                '@' if entry == Entry::Free => entry = Entry::Start(Cell::new(index, col)),
                '@' => return refuse("the grid has a second start".to_owned()),
                '\t' => return refuse("a tab could stand for any number of cells".to_owned()),
                _ if is_space(letter) => (),
                _ => {
                    return refuse(format!("unknown grid letter {}", quoted(&letter.to_string())));
                }
            }
        }
    }
    Ok((field, entry))
}
