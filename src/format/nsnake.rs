//! nSnake's levels, as classic arenas.

use super::Diagnostic;
use super::decode::{Piece, is_space};
use super::diagnostic::Source;
use crate::rules::{Cell, Entry, Field, Level, MAX_SIDE, Rules, Terrain};
use crate::text::{printable, quoted, up_to};

/// Whether `line` is the marker `word`, with at most a comment after it.
pub(super) fn is_marker(line: Piece, word: &str) -> bool {
    let content = line.split_once(';').map_or(line, |(before, _)| before);
    content.trim(is_space).text.eq_ignore_ascii_case(word)
}

pub(super) fn parse(source: Source) -> Result<Level, Diagnostic> {
    let mut lines = Piece::whole(source.text).raw_lines();
    let mut name = String::new();
    let mut start = Piece::default();
    for line in lines.by_ref() {
        if is_marker(line, "start") {
            start = line;
            break;
        }
        if let Some((key, value)) = line.split_once('=')
            && key.trim(is_space).text.eq_ignore_ascii_case("name")
        {
            name = printable(up_to(value.text, ";").trim());
        }
    }
    if !lines.clone().any(|line| is_marker(line, "end")) {
        return Err(source
            .at(start.span(), "the grid has no `end`")
            .help("put `end` on a line after its last row"));
    }
    // Spaces are floor, so only as much indentation as `start` has is not part of the grid.
    let indent = &start.text[..start.text.len() - start.text.trim_start_matches(is_space).len()];
    let rows: Vec<Piece> = (lines.take_while(|&line| !is_marker(line, "end")))
        .filter(|line| !line.is_empty() && !line.text.trim_start().starts_with(';'))
        .map(
            |line| if line.text.starts_with(indent) { line.split_at(indent.len()).1 } else { line },
        )
        .map(|line| line.split_at(line.text.trim_end_matches(is_space).len()).0)
        .take(MAX_SIDE + 1)
        .collect();
    let cols = rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
    let mut field =
        Field::open(rows.len(), cols).map_err(|error| source.at(start.span(), error))?;

    let mut entry = Entry::Free;
    for (index, row) in rows.iter().enumerate() {
        for (col, (offset, letter)) in row.text.char_indices().enumerate() {
            let refuse = |message: String| {
                (source.at(row.start + offset..row.start + offset + letter.len_utf8(), message))
                    .help(
                        "an nSnake grid has # for wall, a space for floor, and one @ for the start",
                    )
            };
            match letter {
                '#' => _ = field.set(Cell::new(index, col), Terrain::Wall),
                '@' if entry == Entry::Free => entry = Entry::Start(Cell::new(index, col)),
                '@' => return Err(refuse("the grid has a second start".to_owned())),
                '\t' => return Err(refuse("a tab could stand for any number of cells".to_owned())),
                _ if is_space(letter) => (),
                _ => {
                    return Err(refuse(format!(
                        "unknown grid letter {}",
                        quoted(&letter.to_string())
                    )));
                }
            }
        }
    }
    if entry == Entry::Free {
        return Err(source
            .at(start.span(), "the grid has no start")
            .help("put an @ where the snake begins"));
    }
    Ok(Level { name, ..Level::new(Rules::Classic, field, entry) })
}
