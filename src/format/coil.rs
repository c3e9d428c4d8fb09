//! Mortal Coil boards, as fill levels with a free start: `x=COLUMNS&y=ROWS&board=CELLS` however
//! it is wrapped, or a grid of `X` and dots.

use super::decode::{Piece, Span, is_padding};
use super::diagnostic::Source;
use super::parameters::{Parameter, is_comment, is_wrapping, parameters};
use super::parsed::Parsed;
use super::skipped::{Reason, Skipped};
use super::{Diagnostic, keys, map};
use crate::rules::{Cell, Entry, Field, Level, RuleError, Rules, Terrain};
use crate::text::{counted, quoted};

/// The names of each parameter, the game's own first.
type Names = &'static [&'static str];
const COLS: Names = &["x", "width", "cols", "columns"];
const ROWS: Names = &["y", "height", "rows"];
const BOARD: Names = &["board", "boardStr"];

fn is_cell(letter: char) -> bool {
    matches!(letter, '.' | '…' | 'X' | 'x')
}

/// The first board that has cells. A page may well use the word for other things.
fn find_board(text: Piece) -> Option<Parameter> {
    let has_cells =
        |board: &Parameter| board.rest.trim_start(is_wrapping).text.starts_with(is_cell);
    parameters(text).find(|found| found.is_any(BOARD) && has_cells(found))
}

/// A page has other widths and heights, so the one nearest to the board is taken.
fn find_side<'a>(text: Piece<'a>, names: Names, near: usize) -> Option<Parameter<'a>> {
    let sides = parameters(text).filter(|found| found.is_any(names));
    sides.min_by_key(|found| found.name.start.abs_diff(near))
}

/// Whether a board and its size stand anywhere in `text`.
pub(super) fn has_board(text: Piece) -> bool {
    (text.text.contains("oard") || text.text.contains("OARD"))
        && find_board(text).is_some()
        && [COLS, ROWS].iter().all(|names| find_side(text, names, 0).is_some())
}

/// Whether a line was meant as a board, though it may lack a part.
pub(super) fn resembles_board(line: Piece) -> bool {
    line.text.contains('&') && parameters(line).any(|found| found.is_any(&[COLS[0], BOARD[0]]))
}

pub(super) fn parse(source: Source) -> Result<Parsed, Diagnostic> {
    let text = Piece::whole(source.text);
    let missing = |names: Names| {
        let line = text.lines().find(|&line| resembles_board(line)).unwrap_or(text);
        (source.at(line.span(), format!("the board has no `{}=`", names[0])))
            .help("a board is written `x=COLUMNS&y=ROWS&board=CELLS`")
    };
    let board = (find_board(text).or_else(|| parameters(text).find(|found| found.is_any(BOARD))))
        .ok_or_else(|| missing(BOARD))?;
    let x = find_side(text, COLS, board.name.start).ok_or_else(|| missing(COLS))?;
    let y = find_side(text, ROWS, board.name.start).ok_or_else(|| missing(ROWS))?;
    let cols = number(source, x, 1, "a size in cells")?;
    let rows = number(source, y, 1, "a size in cells")?;
    let refuse = |error: RuleError| source.at(board.name.span(), error);
    let mut field = Field::open(rows, cols).map_err(refuse)?;
    let cells = read_cells(source, board.rest, &mut field)?;

    let used = [
        x.name.start..x.value().span().end,
        y.name.start..y.value().span().end,
        board.name.start..cells.end,
    ];
    let mut skipped = Skipped::new(source);
    for line in
        text.lines().filter(|&line| !is_comment(line) && !line.text.chars().all(is_wrapping))
    {
        if !used.iter().any(|span| span.start < line.span().end && line.start < span.end) {
            skipped.note(line, Reason::NotOfLevel);
        }
    }
    Ok(Parsed::foreign(walled(&field).map_err(refuse)?, skipped.warnings()))
}

fn number(
    source: Source,
    parameter: Parameter,
    least: u32,
    what: &str,
) -> Result<usize, Diagnostic> {
    let value = parameter.value();
    let number = value.text.parse::<u32>().ok().filter(|&number| number >= least);
    number.map(|number| number as usize).ok_or_else(|| {
        let name = quoted(parameter.name.text);
        source.at(value.span(), format!("{name} must be {what}, but it is {}", quoted(value.text)))
    })
}

/// Fills `field` from the cells that `text` starts with, and returns where they stand.
fn read_cells(source: Source, text: Piece, field: &mut Field) -> Result<Span, Diagnostic> {
    let expected = field.rows() * field.cols();
    let mut count = 0;
    let mut end = text.start;
    for line in text.lines().map(|line| line.split_comment().0) {
        let rest = line.trim_start(|letter| is_cell(letter) || is_wrapping(letter));
        // The `x` that another line starts with is no cell.
        if count >= expected && !rest.is_empty() {
            break;
        }
        let cells = line.split_at(rest.start - line.start).0;
        for letter in cells.text.chars().filter(|&letter| is_cell(letter)) {
            if letter.is_alphabetic() {
                field.set(field.cell_at(count), Terrain::Obstacle);
            }
            count += if letter == '…' { 3 } else { 1 };
        }
        end = if cells.is_empty() { end } else { cells.span().end };
        let Some(stop) = rest.text.chars().next() else { continue };
        let touches = cells.text.ends_with(is_cell) || count == 0;
        if touches && !"&%<>})".contains(stop) {
            let message = format!("unknown board letter {}", quoted(&stop.to_string()));
            let span = rest.start..rest.start + stop.len_utf8();
            return Err(source.at(span, message).help("use X for blocked and . for free"));
        }
        break;
    }
    if count != expected {
        let has = counted(count as u64, "cell");
        let message = format!(
            "the board has {has}, but {} x {} makes {expected}",
            field.cols(),
            field.rows()
        );
        return Err(source
            .at(text.start..end, message)
            .help("check `x`, `y`, and that the whole board was copied"));
    }
    Ok(text.start..end)
}

/// The level that a board is: its cells, inside an added wall.
pub(super) fn walled(board: &Field) -> Result<Level, RuleError> {
    let mut field = Field::walled(board.rows() + 2, board.cols() + 2)?;
    for cell in board.cells().filter(|&cell| !board.is_floor(cell)) {
        field.set(Cell::new(cell.row + 1, cell.col + 1), Terrain::Obstacle);
    }
    if field.floor_count() == 0 {
        return Err(RuleError::NoFloor);
    }
    let name = format!("Coil {} x {}", board.cols(), board.rows());
    Ok(Level { name, ..Level::new(Rules::Fill, field, Entry::Free) })
}

fn has_only_cells(rows: &[Piece]) -> bool {
    rows.iter().all(|row| row.text.chars().all(|letter| is_cell(letter) || is_padding(letter)))
}

/// Whether a map is a board. Dots alone are a map with no wall, as in any `.snake` file.
pub(super) fn is_grid(rows: &[Piece]) -> bool {
    has_only_cells(rows) && rows.iter().any(|row| row.text.contains(['X', 'x']))
}

/// The line above a board's `rows` that gives its size, in either order.
pub(super) fn size_line<'a>(
    source: Source<'a>,
    rows: &[Piece],
) -> Result<Option<Piece<'a>>, Diagnostic> {
    let Some(&first) = rows.first() else { return Ok(None) };
    let text = Piece::whole(source.text);
    let mut above =
        text.split_at(first.start).0.lines().map(|line| line.split_comment().0.trim(is_padding));
    let Some(line) = above.rfind(|line| !line.is_empty()) else { return Ok(None) };
    let parts = line.text.split(|letter: char| is_padding(letter) || "xX×".contains(letter));
    let sides: Option<Vec<usize>> =
        parts.filter(|part| !part.is_empty()).take(3).map(|part| part.parse().ok()).collect();
    let Some(&[one, other]) = sides.as_deref().filter(|_| has_only_cells(rows)) else {
        return Ok(None);
    };
    let cols = map::width(first);
    let fits = [(one, other), (other, one)].contains(&(rows.len(), cols));
    match (is_grid(rows), fits) {
        (true, true) => Ok(Some(line)),
        (true, false) => {
            let has = format!(
                "{} of {}",
                counted(rows.len() as u64, "row"),
                counted(cols as u64, "cell")
            );
            Err((source.at(line.span(), format!("the board has {has}, which is not this size")))
                .help("check the size, and that the whole board was copied"))
        }
        (false, _) => Ok((fits && !text.lines().any(keys::is_key_line)).then_some(line)),
    }
}

/// The first cell and the moves, if `source` is an answer as that game takes it: `x=0&y=0&path=DR`.
pub(super) fn answer<'a>(
    source: Source<'a>,
    field: &Field,
) -> Result<Option<(Cell, Piece<'a>)>, Diagnostic> {
    let text = Piece::whole(source.text);
    if !parameters(text).any(|found| found.is_any(&["path", "qpath"])) {
        return Ok(None);
    }
    let find = |name: &str| {
        parameters(text).find(|found| found.is_any(&[name])).ok_or_else(|| {
            (source.at(text.span(), format!("the answer has no `{name}=`"))).help(
                "an answer is written `x=COLUMN&y=ROW&path=MOVES`, with every move spelled out",
            )
        })
    };
    let path = find("path")?.rest;
    let moves = path.split_once('&').map_or(path, |(moves, _)| moves);
    // That game counts from the first cell inside the wall.
    let margin = usize::from(has_outer_wall(field));
    let row = number(source, find("y")?, 0, "a row")?;
    let col = number(source, find("x")?, 0, "a column")?;
    let start = Cell::new(row.saturating_add(margin), col.saturating_add(margin));
    if !field.is_floor(start) {
        return Err(
            source.at(text.span(), format!("x={col}, y={row} is not a free cell of the board"))
        );
    }
    Ok(Some((start, moves)))
}

fn has_outer_wall(field: &Field) -> bool {
    let sides =
        (0..field.rows()).flat_map(|row| [0, field.cols() - 1].map(|col| Cell::new(row, col)));
    let ends =
        (0..field.cols()).flat_map(|col| [0, field.rows() - 1].map(|row| Cell::new(row, col)));
    sides.chain(ends).all(|cell| field.get(cell) == Some(Terrain::Wall))
}
