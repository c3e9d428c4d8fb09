//! The maps of the 2010 Google AI Challenge, which are duels of two.

use super::Diagnostic;
use super::decode::{Piece, is_space};
use super::diagnostic::Source;
use super::parsed::Parsed;
use super::skipped::{Reason, Skipped};
use crate::rules::{Cell, Direction, Entry, Field, Game, Level, Rules, Seat, Terrain};
use crate::text::{counted, quoted};

const PLAYERS: [char; 2] = ['1', '2'];
/// Enough to tell the format by, however long the file is.
const LINES_SAMPLED: usize = 100;
const LEGEND: &str =
    "a contest map has # for wall, a space for floor, and one 1 and one 2 for the starts";

/// A duel of two as the contest shows it to the program in `seat`, to which it is player 1.
pub(crate) fn write_contest(game: &Game, seat: usize) -> String {
    let field = game.field();
    let is_solid = |cell: Cell| {
        let is_open = |terrain: Terrain| terrain.bears_snake() && game.locks().lets_in(terrain);
        !field.get(cell).is_some_and(is_open)
    };
    // The contest has no tiles, so a step that one of them makes fatal is shown as a wall.
    let snake = game.snake_at(seat);
    let barred = Direction::ALL
        .map(|way| field.neighbour(snake.head()?, way, false).filter(|_| !snake.can_step(way)));
    let heads = [snake.head(), game.snake_at(1 - seat).head()];
    let mut text = format!("{} {}\n", field.cols(), field.rows());
    for (row, letters) in game.map().lines().enumerate() {
        for (col, letter) in letters.chars().enumerate() {
            let cell = Cell::new(row, col);
            text.push(match heads.iter().position(|&head| head == Some(cell)) {
                Some(player) => PLAYERS[player],
                None if letter == 'S' || is_solid(cell) || barred.contains(&Some(cell)) => '#',
                None => ' ',
            });
        }
        text.push('\n');
    }
    text
}

/// The first line, which gives the columns and then the rows.
struct SizeLine<'a> {
    line: Piece<'a>,
    cols: usize,
    rows: usize,
    /// All that follows its line.
    below: Piece<'a>,
    /// Spaces are floor, so only as much indentation as it has is not part of the map.
    indent: &'a str,
}

impl<'a> SizeLine<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let whole = Piece::whole(text);
        let line = whole.lines().find(|line| !line.is_empty())?;
        let mut sizes = line.text.split_whitespace().map(|word| word.parse().ok());
        let (cols, rows) = (sizes.next()??, sizes.next()??);
        let (above, rest) = whole.split_at(line.start);
        let indent = above.text.rsplit('\n').next()?;
        let (_, below) = rest.split_once('\n')?;
        sizes.next().is_none().then_some(Self { line, cols, rows, below, indent })
    }

    fn lines_below(&self) -> impl Iterator<Item = Piece<'a>> {
        let lines = self
            .below
            .raw_lines()
            .filter(|line| !line.is_empty() && !line.trim(is_space).is_fence());
        lines.map(|line| line.unindented(self.indent))
    }
}

fn is_row(line: Piece) -> bool {
    line.text.chars().all(|letter| letter == '#' || is_space(letter) || PLAYERS.contains(&letter))
}

/// Whether `text` is a map, or what is left of one.
pub(super) fn resembles_map(text: &str) -> bool {
    SizeLine::of(text).is_some_and(|size| {
        let sample = || size.lines_below().take(LINES_SAMPLED);
        let is_drawn = |line: &Piece| {
            is_row(*line) && (line.text.contains('#') || line.text.chars().count() == size.cols)
        };
        let drawn = sample().filter(is_drawn).count();
        size.below.text.contains(PLAYERS)
            && drawn >= size.rows.clamp(1, 2)
            && 2 * drawn > sample().count()
    })
}

pub(super) fn parse(source: Source<'_>) -> Result<Parsed<'_>, Diagnostic> {
    let size = SizeLine::of(source.text).ok_or_else(|| source.at_end("the map has no size"))?;
    let at_size = |message: String| source.at(size.line.span(), message);
    let field = Field::open(size.rows, size.cols).map_err(|error| at_size(error.to_string()))?;
    let mut map = ContestMap { field, starts: [None; 2] };
    let mut lines = size.lines_below();
    for index in 0..size.rows {
        let Some(row) = lines.next() else {
            let message =
                format!("the map has {}, and not {}", counted(index as u64, "row"), size.rows);
            return Err(at_size(message).help("the columns come first, and then the rows"));
        };
        map.draw_row(source, index, row)?;
    }
    let mut skipped = Skipped::new(source);
    for line in lines.map(|line| line.trim(is_space)).filter(|line| !line.is_empty()) {
        if is_row(line) {
            let message = format!("the map has more than {}", counted(size.rows as u64, "row"));
            return Err(source.at(line.span(), message));
        }
        skipped.note(line, Reason::NotOfLevel);
    }

    let mut seats: Vec<Seat> = Vec::new();
    for (start, player) in map.starts.into_iter().zip(PLAYERS) {
        let start = start
            .ok_or_else(|| source.at_end(format!("the map has no `{player}`")).help(LEGEND))?;
        seats.push(Seat { entry: Entry::Start(start), heading: most_open_way(&map.field, start) });
    }
    let mut level = Level::new(Rules::Duel, map.field, Entry::Free);
    level.set_seats(seats);
    Ok(Parsed::foreign(level, skipped.warnings()))
}

/// The contest has no headings, but a person's snake sets off before a key is pressed.
fn most_open_way(field: &Field, start: Cell) -> Direction {
    let room = |&way: &Direction| {
        let next =
            |&cell: &Cell| field.neighbour(cell, way, false).filter(|&cell| field.is_floor(cell));
        std::iter::successors(Some(start), next).count()
    };
    Direction::ALL.into_iter().max_by_key(room).expect("there are four directions")
}

struct ContestMap {
    field: Field,
    /// The cells of `1` and `2`.
    starts: [Option<Cell>; 2],
}

impl ContestMap {
    fn draw_row(&mut self, source: Source, index: usize, row: Piece) -> Result<(), Diagnostic> {
        let cols = self.field.cols();
        let width = row.text.chars().count();
        if width < cols || !row.text.chars().skip(cols).all(is_space) {
            let message = format!("this row has {}, and not {cols}", counted(width as u64, "cell"));
            return Err(source
                .at(row.span(), message)
                .help("the first line gives the columns, and then the rows"));
        }
        for (col, (letter, span)) in row.letters().take(cols).enumerate() {
            let cell = Cell::new(index, col);
            let refuse = |message: String| Err(source.at(span, message).help(LEGEND));
            match PLAYERS.iter().position(|&player| player == letter) {
                Some(player) if self.starts[player].is_none() => self.starts[player] = Some(cell),
                Some(_) => return refuse(format!("the map has a second `{letter}`")),
                None if letter == '#' => _ = self.field.set(cell, Terrain::Wall),
                None if letter == '\t' => {
                    return refuse("a tab could stand for any number of cells".to_owned());
                }
                None if is_space(letter) => (),
                None => {
                    return refuse(format!("unknown map letter {}", quoted(&letter.to_string())));
                }
            }
        }
        Ok(())
    }
}
