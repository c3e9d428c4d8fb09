//! The numeric script: rows, columns, obstacles, the gate and turns.

use std::sync::Arc;

use super::decode::{Piece, Span};
use super::diagnostic::Source;
use super::parsed::{Parsed, Validated};
use super::tokens::{Meaning, Token};
use super::transcript::transcript;
use super::turns::{Script, count_under_fill};
use super::{Diagnostic, Overrides};
use crate::rules::{Cell, Entry, Level, MAX_SIDE, RuleError, Rules, create_field};
use crate::text::{counted, quoted};

/// The exercise knows no others.
pub(super) const RULES: Rules = Rules::Gate;

/// As much of a script as could be read.
struct Values<'a> {
    source: Source<'a>,
    /// Rows and columns.
    size: Option<(usize, usize)>,
    obstacles: Vec<Cell>,
    obstacle_spans: Vec<Span>,
    gate: Option<(Cell, Span)>,
    announced_turns: u64,
    script: Script<'a>,
}

pub(super) fn read<'a>(
    source: Source<'a>,
    overrides: &'a Overrides,
) -> Result<Validated<'a>, Diagnostic> {
    let mut values = Values {
        source,
        size: None,
        obstacles: Vec::new(),
        obstacle_spans: Vec::new(),
        gate: None,
        announced_turns: 0,
        script: Script::new(source),
    };
    let mut tokens = transcript(source.text);
    let stopped = values.take_from(&mut tokens);
    tokens.check_order(source)?;
    let mut warnings = Vec::new();
    if let Some(title) = tokens.title {
        warnings.push(source.at(title.span(), "this line was taken for a title and skipped"));
    }
    if let Some(aside) = tokens.aside {
        warnings.push(source.at(aside.span(), "this line holds no value, and was skipped"));
    }

    // Faults in what was read come first: they stand earlier, and often explain the stop.
    let level = values.level().map_err(|error| values.explain(&error))?.map(Arc::new);
    let title = tokens.title;
    let refuse = |error| with_title_note(error, source, title);
    let (level, result) = match (stopped, level) {
        (Ok(()), level) => (level.expect("a whole script has a size and a gate"), None),
        // Turns may be missing once the game has ended, which only playing can tell.
        (Err(cut), Some(level)) if cut.wanted().is_some() => {
            let result = values.script.play(&level)?;
            if !result.game.ended_by_itself() {
                return Err(refuse(cut));
            }
            (level, Some(result))
        }
        (Err(error), _) => return Err(refuse(error)),
    };
    if let Some(extra) = tokens.find(|token| token.meaning != Meaning::Word) {
        let announced = counted(values.announced_turns, "turn");
        let message = format!("the script announces {announced}, so the rest is not played");
        warnings.push(source.at(extra.piece.span(), message));
    }
    let as_written = Validated {
        level,
        script: Some(values.script),
        warnings,
        writes_back_whole: false,
        result,
    };
    with_overrides(as_written, source, overrides)
}

/// A script must be sound as it is written, even where flags then change it.
fn with_overrides<'a>(
    as_written: Validated<'a>,
    source: Source,
    overrides: &'a Overrides,
) -> Result<Validated<'a>, Diagnostic> {
    if !overrides.changes_rules(RULES) && overrides.turns.is_none() && overrides.tick_ms.is_none() {
        return Ok(as_written);
    }
    let Validated { level, script, warnings, writes_back_whole, result } = as_written;
    // Its game shares the level, which would then have to be copied.
    drop(result);
    let mut level = Arc::unwrap_or_clone(level);
    level.rules = overrides.rules.unwrap_or(RULES);
    let script = script.filter(|_| overrides.keeps_turns(RULES));
    if let Some(script) = &script
        && level.ruleset().slides()
        && !script.turns.is_empty()
    {
        return Err(count_under_fill(source, script.span(0)));
    }
    Parsed { level, script, warnings, writes_back_whole }
        .validate(overrides, |error| Diagnostic::new(error))
}

/// A skipped title may really have been data, which would explain why the rest makes no sense.
fn with_title_note(error: Diagnostic, source: Source, title: Option<Piece>) -> Diagnostic {
    match title {
        Some(title) if transcript(source.text).next().is_none() => (source
            .at(title.span(), "this is neither a numeric script nor a level"))
        .help("a script starts with the number of rows, and a level has a map of W . O G H"),
        Some(title) if error.wanted().is_some() => {
            error.help(format!("{} was taken for a title and skipped", quoted(title.text)))
        }
        _ => error,
    }
}

impl<'a> Values<'a> {
    fn take_from(
        &mut self,
        tokens: &mut impl Iterator<Item = Token<'a>>,
    ) -> Result<(), Diagnostic> {
        let rows = self.side(tokens, "the number of rows")?;
        self.size = Some((rows, self.side(tokens, "the number of columns")?));
        // A count is only ever counted down, so a false one allocates nothing.
        for number in 1..=self.number(tokens, "the number of obstacles")?.0 {
            let (cell, span) = self.point(tokens, &|| format!("obstacle {number}"))?;
            self.obstacles.push(cell);
            self.obstacle_spans.push(span);
        }
        self.gate = Some(self.point(tokens, &|| "the gate".to_owned())?);
        let announced = self.number(tokens, "the number of turns")?.0;
        self.announced_turns = announced;
        for number in 1..=announced {
            let way = tokens.next().ok_or_else(|| {
                let given = format!("{} of {}", number - 1, counted(announced, "turn"));
                (self.source.at_end(format!("the script is cut short after {given}")))
                    .help("add the missing turns, or lower the number of turns")
                    .wanting(format!("turn {number} (direction and count)"))
            })?;
            self.script.push_counted(way, tokens.next())?;
        }
        Ok(())
    }

    fn cut_short(&self, what: &str, form: &str) -> Diagnostic {
        let error = match self.source.text.trim() {
            "" => Diagnostic::new("the input is empty"),
            _ => self.source.at_end(format!("the script is cut short: {what} is missing")),
        };
        error.wanting(format!("{what}{form}"))
    }

    fn number(
        &self,
        tokens: &mut impl Iterator<Item = Token<'a>>,
        what: &str,
    ) -> Result<(u64, Span), Diagnostic> {
        let token = tokens.next().ok_or_else(|| self.cut_short(what, ""))?;
        Ok((self.value(token, what)?, token.piece.span()))
    }

    fn value(&self, token: Token, what: &str) -> Result<u64, Diagnostic> {
        token.number(self.source, what).map_err(|error| match token.meaning {
            Meaning::Word => error.help("end a prompt with `:`, and start a note with `#`"),
            Meaning::Direction(_) => {
                error.help("a value above is missing, or the number of obstacles is too high")
            }
            _ => error,
        })
    }

    fn side(
        &self,
        tokens: &mut impl Iterator<Item = Token<'a>>,
        what: &str,
    ) -> Result<usize, Diagnostic> {
        match self.number(tokens, what)? {
            (..3, span) => Err(self.source.at(span, RuleError::FieldTooSmall)),
            (side, span) if side > MAX_SIDE as u64 => {
                Err(self.source.at(span, RuleError::FieldTooLarge))
            }
            (side, _) => Ok(side as usize),
        }
    }

    /// `what` is only spelled out for an error, since there may be millions of points.
    fn point(
        &self,
        tokens: &mut impl Iterator<Item = Token<'a>>,
        what: &dyn Fn() -> String,
    ) -> Result<(Cell, Span), Diagnostic> {
        let coordinate = |token: Token, part: &str| -> Result<usize, Diagnostic> {
            let value = match token.meaning {
                Meaning::Number(value) => value,
                _ => self.value(token, &format!("the {part} of {}", what()))?,
            };
            Ok(usize::try_from(value).unwrap_or(usize::MAX))
        };
        let first = tokens.next().ok_or_else(|| self.cut_short(&what(), " (row,column)"))?;
        let row = coordinate(first, "row")?;
        let second = tokens
            .next()
            .ok_or_else(|| self.cut_short(&format!("the column of {}", what()), ""))?;
        let cell = Cell::new(row, coordinate(second, "column")?);
        Ok((cell, first.piece.start..second.piece.span().end))
    }

    /// The valid level, or `None` if the script stops before the gate.
    fn level(&self) -> Result<Option<Level>, RuleError> {
        let Some((rows, cols)) = self.size else { return Ok(None) };
        let field = create_field(cols, rows, &self.obstacles)?;
        let Some((gate, _)) = self.gate else { return Ok(None) };
        let level = Level::new(RULES, field, Entry::Gate(gate));
        level.validate()?;
        self.script.check_way_in(&level)?;
        Ok(Some(level))
    }

    fn explain(&self, error: &RuleError) -> Diagnostic {
        let obstacle = match *error {
            RuleError::ObstacleOutside(cell) | RuleError::EntryBlocked(cell) => {
                self.obstacles.iter().position(|&obstacle| obstacle == cell)
            }
            _ => None,
        };
        let span = match (obstacle, error.turn(), &self.gate) {
            (Some(index), _, _) => self.obstacle_spans[index].clone(),
            (_, Some(turn), _) => self.script.span(turn),
            (_, _, gate) => gate.as_ref().map_or(0..0, |(_, span)| span.clone()),
        };
        let (rows, cols) = self.size.expect("a level has faults only once it has a size");
        let help = match (self.other_reading(), error) {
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
        self.source.at(span, error).help(help)
    }

    /// A common misunderstanding under which the script has no fault.
    fn other_reading(&self) -> Option<&'static str> {
        type Reading = (&'static str, bool, fn(Cell) -> Cell);
        let swap = |cell: Cell| Cell::new(cell.col, cell.row);
        let from_one = |cell: Cell| Cell::new(cell.row.wrapping_sub(1), cell.col.wrapping_sub(1));
        let readings: [Reading; 4] = [
            (
                "if its cells were counted from 1, but they count from 0, walls included",
                false,
                from_one,
            ),
            ("with rows and columns swapped in its points, but a point is row,column", false, swap),
            ("with rows and columns swapped in its size, but the rows come first", true, |cell| {
                cell
            }),
            (
                "with rows and columns swapped throughout, but the row always comes first",
                true,
                swap,
            ),
        ];
        let (rows, cols) = self.size?;
        let (gate, _) = self.gate.as_ref()?;
        let fits = |&(_, swap_size, adjust): &Reading| -> bool {
            let (rows, cols) = if swap_size { (cols, rows) } else { (rows, cols) };
            let obstacles: Vec<Cell> = self.obstacles.iter().copied().map(adjust).collect();
            create_field(cols, rows, &obstacles).is_ok_and(|field| {
                let level = Level::new(RULES, field, Entry::Gate(adjust(*gate)));
                level.validate().is_ok() && self.script.check_way_in(&level).is_ok()
            })
        };
        readings.into_iter().find(fits).map(|reading| reading.0)
    }
}
