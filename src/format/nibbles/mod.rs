//! GNOME Nibbles' `.gnl` levels, as classic arenas.

mod warps;

use super::decode::Piece;
use super::diagnostic::Source;
use super::parsed::Parsed;
use super::second_map::{self, Legend};
use super::skipped::{Reason, Skipped};
use super::{Diagnostic, Overrides};
use crate::rules::{Cell, Direction, Entry, Field, Level, MAX_SIDE, Rules, Seat, Terrain};
use crate::text::{counted, quoted};
use warps::Warps;

/// The size of that game's board. Others are read too, but a map of this width must have this height.
const BOARD_COLS: usize = 92;
const BOARD_ROWS: usize = 66;
/// One of that game's speeds. At the usual tick its board would take 14 seconds to cross.
const TICK_MS: usize = 70;
/// About as much floor to each as on the level `classic`, so that one is usually in view.
const FOODS: usize = 8;
/// That game has six worms.
const MOST_STARTS: usize = 6;
/// Enough to tell the format by, however long the file is.
const LINES_SAMPLED: usize = 100;
const LEGEND: &str = "a Nibbles level has . for floor, lines such as ━ for walls, ▲ ◀ ▼ ▶ for \
    starts and Q to Z for warps; in older ones the first three are a, b to l and m to p";

/// What a letter stands for, in either spelling.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Floor,
    Wall,
    Start(Direction),
    /// A capital is the bottom right cell of a 2 x 2 warp, and its small letter is where that leads.
    Warp,
}

fn sign(letter: char) -> Option<Sign> {
    Some(match letter {
        '.' | '+' | 'a' => Sign::Floor,
        // All of Unicode's box drawing, since the light lines are easily typed for the heavy.
        '─'..='╿' | 'b'..='l' => Sign::Wall,
        '▲' | 'm' => Sign::Start(Direction::Up),
        '◀' | 'n' => Sign::Start(Direction::Left),
        '▼' | 'o' => Sign::Start(Direction::Down),
        '▶' | 'p' => Sign::Start(Direction::Right),
        'Q'..='Z' | 'r'..='z' => Sign::Warp,
        _ => return None,
    })
}

/// Whether a line was meant as a row, though it may have a slip in it.
fn resembles_row(line: Piece) -> bool {
    let sample = || line.text.chars().take(MAX_SIDE);
    let ground = sample().filter(|&letter| sign(letter).is_some_and(|sign| sign != Sign::Warp));
    4 * ground.count() >= 3 * sample().count()
        || line.text.contains("..") && sample().all(|letter| sign(letter).is_some())
}

/// Whether a row has what no word has, and no row of another format.
fn is_telling(row: Piece) -> bool {
    row.text.contains(|letter: char| !letter.is_ascii() && sign(letter).is_some())
        || ["aaa", "ccc"].iter().any(|run| row.text.contains(run))
}

fn lines(text: &str) -> impl Iterator<Item = Piece<'_>> {
    Piece::whole(text).lines().filter(|line| !line.is_empty())
}

/// Whether `text` is a level, or what is left of one.
pub(super) fn resembles_level(text: &str) -> bool {
    let (rows, others): (Vec<Piece>, Vec<Piece>) =
        lines(text).take(LINES_SAMPLED).partition(|&line| resembles_row(line));
    rows.into_iter().filter(|&row| is_telling(row)).count() > others.len()
}

pub(super) fn parse<'a>(
    source: Source<'a>,
    overrides: &Overrides,
) -> Result<Parsed<'a>, Diagnostic> {
    let mut skipped = Skipped::new(source);
    let rows = rows(source, &mut skipped);
    let legend = Legend {
        is_wall: |letter| sign(letter) == Some(Sign::Wall),
        is_start: |letter| matches!(sign(letter), Some(Sign::Start(_))),
    };
    second_map::check(source, &rows, &legend)?;
    let NibblesMap { mut field, starts, warps } = NibblesMap::draw(source, &rows)?;
    let losses = warps.lay_portals(source, &mut field, &starts);
    if starts.is_empty() && overrides.start.is_none() {
        return Err(source
            .at_end("the Nibbles level has no start")
            .help("put one of ▲ ◀ ▼ ▶ where the snake begins, or pass --start ROW,COL"));
    }
    let seats = overrides.seats.unwrap_or(1);
    if seats > starts.len().max(1) {
        let has = counted(starts.len() as u64, "start");
        return Err(Diagnostic::new(format!(
            "the Nibbles level has {has}, too few for {seats} seats"
        ))
        .help("give fewer `--seat` flags, or add one of ▲ ◀ ▼ ▶"));
    }
    let mut level = Level { tick_ms: TICK_MS, ..Level::new(Rules::Classic, field, Entry::Free) };
    let seat = |(cell, heading): (Cell, Direction)| Seat { entry: Entry::Start(cell), heading };
    level.set_seats(starts.into_iter().take(seats).map(seat));
    level.classic.food = FOODS;
    // In that game an edge always leads to the opposite one.
    level.classic.wrap = level.field.has_open_edges();

    let mut warnings = skipped.warnings();
    warnings.extend(losses);
    Ok(Parsed::foreign(level, warnings))
}

/// The lines from the first that is like a row to the last, up to one more than a field may have.
fn rows<'a>(source: Source<'a>, skipped: &mut Skipped) -> Vec<Piece<'a>> {
    let like_rows = || lines(source.text).filter(|&line| resembles_row(line));
    let top = like_rows().next().map_or(0, |row| row.start);
    let bottom = like_rows().last().map_or(0, |row| row.start);
    let mut rows: Vec<Piece> = Vec::new();
    for line in lines(source.text) {
        if !(top..=bottom).contains(&line.start) {
            skipped.note(line, Reason::NotOfLevel);
        } else if rows.len() <= MAX_SIDE {
            rows.push(line);
        }
    }
    rows
}

/// The width of every row.
fn measure(source: Source, rows: &[Piece]) -> Result<usize, Diagnostic> {
    let width = |row: &Piece| row.text.chars().count();
    let is_full_size = rows.iter().any(|row| width(row) == BOARD_COLS);
    let cols = if is_full_size { BOARD_COLS } else { rows.first().map_or(0, width) };
    if let Some(row) = rows.iter().find(|row| width(row) != cols) {
        let cells = counted(width(row) as u64, "cell");
        let message = format!("this row of the Nibbles level has {cells}, and not {cols}");
        return Err(source.at(row.span(), message));
    }
    if is_full_size && rows.len() != BOARD_ROWS {
        let message = format!(
            "the Nibbles level has {}, and not {BOARD_ROWS}",
            counted(rows.len() as u64, "row")
        );
        return Err(match rows.get(BOARD_ROWS) {
            Some(surplus) => source.at(surplus.span(), message),
            None => source.at_end(message).help("the file may have been cut off"),
        });
    }
    Ok(cols)
}

/// What a file's letters say, before the warps are paired.
struct NibblesMap {
    field: Field,
    /// In row order, which is the order in which that game seats its players.
    starts: Vec<(Cell, Direction)>,
    warps: Warps,
}

impl NibblesMap {
    fn draw(source: Source, rows: &[Piece]) -> Result<Self, Diagnostic> {
        let cols = measure(source, rows)?;
        let field = Field::open(rows.len(), cols).map_err(|error| source.at_end(error))?;
        let mut board = Self { field, starts: Vec::new(), warps: Warps::default() };
        for (index, row) in rows.iter().enumerate() {
            for (col, (letter, span)) in row.letters().enumerate() {
                let cell = Cell::new(index, col);
                match sign(letter) {
                    Some(Sign::Floor) => (),
                    Some(Sign::Wall) => _ = board.field.set(cell, Terrain::Wall),
                    Some(Sign::Start(_)) if board.starts.len() == MOST_STARTS => (),
                    Some(Sign::Start(heading)) => board.starts.push((cell, heading)),
                    Some(Sign::Warp) => board.warps.add(source, letter, cell, span)?,
                    None => {
                        let message = format!("unknown letter {}", quoted(&letter.to_string()));
                        return Err(source.at(span, message).help(LEGEND));
                    }
                }
            }
        }
        Ok(board)
    }
}
