//! What a numeric script says before its turns: the level that it makes, or why it makes none.

use super::Diagnostic;
use super::diagnostic::Source;
use super::numeric::RULES;
use super::tokens::span_from;
use super::turns::WrittenScript;
use crate::rules::{Cell, Entry, Field, Level, RuleError};

/// A cell and where it was written, kept small because a long list then reads faster.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    pub(super) row: u16,
    pub(super) col: u16,
    pub(super) start: u32,
}

impl Point {
    pub(super) fn cell(self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }
}

/// As much as could be read.
#[derive(Debug, Default)]
pub(super) struct Setup {
    /// Rows and columns.
    pub(super) size: Option<(usize, usize)>,
    /// Whether they were written the other way round.
    pub(super) is_columns_first: bool,
    pub(super) obstacles: Vec<Point>,
    pub(super) gate: Option<Point>,
}

/// Turns a cell as it was written into the cell that was meant.
type Adjust = fn(Cell) -> Cell;

impl Setup {
    /// An obstacle, or after the last of those the gate.
    pub(super) fn point_mut(&mut self, place: usize) -> Option<&mut Point> {
        self.obstacles.get_mut(place).or(self.gate.as_mut())
    }

    /// The valid level, or `None` if the script stops before the gate.
    pub(super) fn level(&self, script: &WrittenScript) -> Result<Option<Level>, RuleError> {
        self.size.map_or(Ok(None), |size| self.level_as(size, |cell| cell, script))
    }

    fn level_as(
        &self,
        (rows, cols): (usize, usize),
        adjust: Adjust,
        script: &WrittenScript,
    ) -> Result<Option<Level>, RuleError> {
        let mut field = Field::walled(rows, cols)?;
        field.add_obstacles(self.obstacles.iter().map(|point| adjust(point.cell())))?;
        let Some(gate) = self.gate else { return Ok(None) };
        let level = Level::new(RULES, field, Entry::Gate(adjust(gate.cell())));
        level.validate()?;
        script.check_way_in(&level)?;
        Ok(Some(level))
    }

    pub(super) fn explain(
        &self,
        error: &RuleError,
        source: Source,
        script: &WrittenScript,
    ) -> Diagnostic {
        let obstacle = match *error {
            RuleError::ObstacleOutside(cell) | RuleError::EntryBlocked(cell) => {
                self.obstacles.iter().copied().find(|obstacle| obstacle.cell() == cell)
            }
            _ => None,
        };
        let span = match error.turn() {
            Some(turn) => script.span(turn),
            None => obstacle.or(self.gate).map_or(0..0, |point| span_from(source, point.start)),
        };
        let (rows, cols) = self.size.expect("a level has faults only once it has a size");
        let help = match (self.other_reading(script), error) {
            // Any such script makes sense when it is mirrored, so that is no sign of a swap.
            (_, RuleError::FirstTurnNotInward { inward, .. }) => format!(
                "start with `{}`, or move the gate; row 0 is at the top, and a point is row,column",
                inward.letter()
            ),
            (Some(reading), _) => format!("the script would make sense {reading}"),
            (_, RuleError::ObstacleOutside(_)) => {
                format!("the floor is rows 1 to {} and columns 1 to {}", rows - 2, cols - 2)
            }
            (_, RuleError::GateAtCorner(_) | RuleError::GateOffWall(_)) => {
                format!(
                    "put it in row 0 or {}, or in column 0 or {}, away from the corners",
                    rows - 1,
                    cols - 1
                )
            }
            (_, RuleError::EntryBlocked(_)) => "move this obstacle, or the gate".to_owned(),
            _ => "directions are as seen from above, with row 0 at the top".to_owned(),
        };
        source.at(span, error).help(help)
    }

    /// A common misunderstanding under which the script has no fault.
    fn other_reading(&self, script: &WrittenScript) -> Option<&'static str> {
        type Reading = (&'static str, bool, Adjust);
        let swap = |cell: Cell| Cell::new(cell.col, cell.row);
        let from_one = |cell: Cell| Cell::new(cell.row.wrapping_sub(1), cell.col.wrapping_sub(1));
        let other_size_order = match self.is_columns_first {
            true => "with rows and columns swapped in its size, but here the columns come first",
            false => {
                "with rows and columns swapped in its size, but the rows come first without `--size-order columns,rows`"
            }
        };
        let readings: [Reading; 4] = [
            (
                "if its cells were counted from 1, but they count from 0, walls included",
                false,
                from_one,
            ),
            ("with rows and columns swapped in its points, but a point is row,column", false, swap),
            (other_size_order, true, |cell| cell),
            (
                "with rows and columns swapped throughout, but the row always comes first",
                true,
                swap,
            ),
        ];
        let (rows, cols) = self.size?;

        let fits = |&(_, swap_size, adjust): &Reading| -> bool {
            let size = if swap_size { (cols, rows) } else { (rows, cols) };
            matches!(self.level_as(size, adjust, script), Ok(Some(_)))
        };
        readings.into_iter().find(fits).map(|reading| reading.0)
    }
}
