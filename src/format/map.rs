//! Rows of letters to a field.

use super::Diagnostic;
use super::decode::{Piece, Span, is_padding};
use super::diagnostic::Source;
use super::second_map::Legend;
use crate::rules::{Cell, Entry, Field, MAX_SIDE, RuleError, Terrain};
use crate::text::{counted, quoted};

/// More than a level may have, so that the editor opens a draft with too many.
const MOST_ENTRIES: usize = MAX_SIDE;

pub(super) const LEGEND: Legend = Legend {
    is_wall: |letter| matches!(letter.to_ascii_uppercase(), 'W' | '#' | 'G'),
    is_start: |letter| matches!(letter.to_ascii_uppercase(), 'G' | 'H'),
};

/// Whether it is a letter of a map with no tiles. Few words and no numbers are spelled in those.
pub(super) fn is_plain_letter(letter: char) -> bool {
    matches!(letter.to_ascii_uppercase(), 'W' | '#' | '.' | '…' | 'O' | 'X' | 'G' | 'S' | 'F' | 'H')
}

fn tile(letter: char) -> Option<Terrain> {
    let letter = u8::try_from(letter).ok()?;
    let terrain = Terrain::of_letter(letter.to_ascii_uppercase())
        .or_else(|| Terrain::of_letter(letter.to_ascii_lowercase()));
    terrain.filter(|terrain| terrain.is_tile())
}

fn is_map_letter(letter: char) -> bool {
    is_plain_letter(letter) || tile(letter).is_some()
}

/// The letter of each cell of a row.
fn letters(row: Piece<'_>) -> impl Iterator<Item = char> {
    cells(row, false).map(|(letter, _)| letter)
}

/// The letter of each cell of a row, and where it stands.
fn cells(row: Piece<'_>, spaces_are_floor: bool) -> impl Iterator<Item = (char, Span)> {
    row.letters()
        .filter(move |&(letter, _)| is_cell(letter, spaces_are_floor))
        .flat_map(|(letter, span)| std::iter::repeat_n((letter, span), cells_in(letter)))
}

fn is_cell(letter: char, spaces_are_floor: bool) -> bool {
    !is_padding(letter) || spaces_are_floor && letter == ' '
}

/// Word processors turn three dots into an ellipsis.
fn cells_in(letter: char) -> usize {
    if letter == '…' { 3 } else { 1 }
}

/// Whether a line is map letters and nothing else.
pub(super) fn is_row(line: Piece) -> bool {
    is_spelled_in(line, is_map_letter)
}

/// The same, with no tiles.
pub(super) fn is_plain_row(line: Piece) -> bool {
    is_spelled_in(line, is_plain_letter)
}

fn is_spelled_in(line: Piece, is_letter: impl Fn(char) -> bool) -> bool {
    line.text.chars().all(|letter| is_letter(letter) || is_padding(letter))
        && letters(line).next().is_some()
}

/// Whether a line is a row of the exercise's map, which has a wall or the gate at each end.
pub(super) fn is_printed_row(line: Piece) -> bool {
    let row = line.trim(is_padding);
    let is_edge = |letter: char| matches!(letter, 'W' | 'G' | 'w' | 'g');
    row.text.starts_with(is_edge)
        && row.text.ends_with(is_edge)
        && row.text.len() >= 3
        && is_plain_row(row)
        && resembles_row(row)
}

/// Whether a line is a row by its floor or its walls, which `v1.2`, `e.g.` and `1.` are not.
pub(super) fn is_surely_row(line: Piece) -> bool {
    let is_walled = line.text.starts_with(['W', 'w']) && line.text.ends_with('W');
    if is_plain_row(line) {
        return is_walled || line.text.contains(['.', '…']);
    }
    let has_open_floor =
        letters(line).zip(letters(line).skip(1)).any(|pair| matches!(pair, ('.' | '…', '.' | '…')));
    is_row(line) && (is_walled || has_open_floor && has_one_case(line) && is_evenly_spaced(line))
}

pub(super) fn is_spaced(line: Piece) -> bool {
    line.words().all(|word| word.text.chars().count() == 1)
}

/// A row has spaces between all of its letters or none, where words have them between some.
fn is_evenly_spaced(line: Piece) -> bool {
    is_spaced(line) || !line.text.contains(' ')
}

/// A one-way down is `v` in any map.
fn has_one_case(line: Piece) -> bool {
    let sample = || letters(line).take(MAX_SIDE);
    !(sample().any(|letter| letter.is_lowercase() && letter != 'v')
        && sample().any(char::is_uppercase))
}

/// Whether a line was meant as a row, though it may have a slip in it. `Fog` and `Wow` are spelled
/// with map letters, but are more likely titles, and so are most lines with many of the tiles' letters.
pub(super) fn resembles_row(line: Piece) -> bool {
    if is_surely_row(line) {
        return true;
    }
    let sample = || letters(line).take(MAX_SIDE);
    let known = sample().filter(|&letter| is_plain_letter(letter)).count();
    let is_tiled = known > 0
        && is_row(line)
        && is_evenly_spaced(line)
        && !line.text.contains(|letter: char| letter.is_lowercase() && letter != 'v');
    is_tiled || has_one_case(line) && 3 * known >= 2 * sample().count().max(1)
}

pub(super) fn width(row: Piece) -> usize {
    row.text.chars().filter(|&letter| !is_padding(letter)).map(cells_in).sum()
}

/// A map, and where it was written.
#[derive(Debug)]
pub(super) struct Map {
    pub(super) field: Field,
    /// Its gates and starts, in row order.
    pub(super) entries: Vec<Entry>,
    /// Whether it shows a snake, as a printed map does.
    pub(super) shows_snake: bool,
    pub(super) shows_food: bool,
}

/// `rows` must not be empty.
pub(super) fn parse(
    source: Source,
    rows: &[Piece],
    spaces_are_floor: bool,
) -> Result<Map, Diagnostic> {
    let cols = if spaces_are_floor { width(rows[0]) } else { usual_width(rows) };
    let field = Field::open(rows.len(), cols).map_err(|error| {
        source.at(
            rows[if error == RuleError::FieldTooLarge { rows.len() - 1 } else { 0 }].span(),
            error,
        )
    })?;
    let mut map = Map { field, entries: Vec::new(), shows_snake: false, shows_food: false };
    for (index, &row) in rows.iter().enumerate() {
        let mut found = 0;
        for (letter, span) in row.letters() {
            // Floor needs no placing, and is most of a large map.
            if letter == '.' {
                found += 1;
            } else if is_cell(letter, spaces_are_floor) {
                map.place(Cell::new(index, found), letter).map_err(|(message, help)| {
                    let has_start = rows.iter().any(|row| row.text.contains(LEGEND.is_start));
                    let offer = if has_start { "" } else { "write `H` if the snake starts here; " };
                    source.at(span, message).help(format!("{offer}{help}"))
                })?;
                found += cells_in(letter);
            }
        }
        if found != cols {
            let has = counted(found as u64, "cell");
            let message = format!("row {index} of the map has {has}, but the others have {cols}");
            let help = match source.text[row.span().end..].starts_with('#') {
                true => {
                    "`#` starts a comment in a map that has a W, so write every wall the same way"
                }
                false => "write floor as `.`, and give every row the same length",
            };
            return Err(source.at(row.span(), message).help(help));
        }
    }
    Ok(map)
}

/// The width to hold the rows to, chosen so that a faulty first row is the one that is blamed.
fn usual_width(rows: &[Piece]) -> usize {
    match rows.iter().take(3).map(|&row| width(row)).collect::<Vec<usize>>()[..] {
        [_, second, third] if second == third => second,
        [first, ..] => first,
        [] => 0,
    }
}

impl Map {
    /// A failure is a message and its advice.
    fn place(&mut self, cell: Cell, letter: char) -> Result<(), (String, &'static str)> {
        let (terrain, entry) = match letter.to_ascii_uppercase() {
            '…' | ' ' => return Ok(()),
            'F' => {
                self.shows_food = true;
                return Ok(());
            }
            'S' => {
                self.shows_snake = true;
                return Ok(());
            }
            'W' | '#' => (Terrain::Wall, None),
            'O' | 'X' => (Terrain::Obstacle, None),
            'G' => (Terrain::Wall, Some(Entry::Gate(cell))),
            'H' => (Terrain::Floor, Some(Entry::Start(cell))),
            _ => {
                let help = "use W for wall, . for floor, O for obstacle, G for gate and H for start; the tiles are 1 to 9, + ^ v < >, K, D and E";
                let unknown =
                    || (format!("unknown map letter {}", quoted(&letter.to_string())), help);
                (tile(letter).ok_or_else(unknown)?, None)
            }
        };
        self.field.set(cell, terrain);
        self.entries.extend(entry);
        if self.entries.len() > MOST_ENTRIES {
            return Err((RuleError::TooManySeats(cell).to_string(), "write floor as `.`"));
        }
        Ok(())
    }
}

/// Where `cell` was written.
pub(super) fn span_of(rows: &[Piece], spaces_are_floor: bool, cell: Cell) -> Option<Span> {
    cells(*rows.get(cell.row)?, spaces_are_floor).nth(cell.col).map(|(_, span)| span)
}
