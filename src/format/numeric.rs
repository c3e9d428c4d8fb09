//! The numeric script: rows, columns, obstacles, the gate and turns.

use super::Diagnostic;
use super::decode::Span;
use super::diagnostic::Source;
use super::document::{Document, Overrides, Parsed};
use super::tokens::{Meaning, Token};
use super::transcript::transcript;
use super::turns::{Script, count_under_fill};
use crate::rules::{
    Cell, Entry, Game, Level, MAX_SIDE, RuleError, Rules, ScriptWarnings, create_field,
    play_with_warnings,
};
use crate::text::{counted, quoted};

/// As much of a script as could be read.
struct Values<'a> {
    source: Source<'a>,
    /// Rows and columns.
    size: Option<(usize, usize)>,
    obstacles: Vec<Cell>,
    obstacle_spans: Vec<Span>,
    gate: Option<(Cell, Span)>,
    announced_turns: Option<u64>,
    script: Script<'a>,
}

pub(super) fn read(source: Source, overrides: &Overrides) -> Result<Document, Diagnostic> {
    let mut values = Values {
        source,
        size: None,
        obstacles: Vec::new(),
        obstacle_spans: Vec::new(),
        gate: None,
        announced_turns: None,
        script: Script::new(source),
    };
    let mut tokens = transcript(source.text);
    let stopped = values.take_from(&mut tokens);
    tokens.check_order(source)?;
    let mut warnings: Vec<Diagnostic> = Vec::new();
    if let Some(title) = tokens.title {
        warnings.push(source.at(title.span(), "this line was taken for a title and skipped"));
    }

    if let Some(aside) = tokens.aside {
        warnings.push(source.at(aside.span(), "this line holds no value, and was skipped"));
    }

    // Faults in what was read come first: they stand earlier, and often explain the stop.
    let played = values.play().map_err(|error| values.explain(&error))?;
    let (game, found) = match (stopped, played) {
        (Ok(()), Some(played)) => played,
        (Err(cut), Some(played)) if cut.wanted().is_some() && played.0.ended_by_itself() => played,
        (Err(error), _) => return Err(with_title_note(error, source, tokens.title)),
        (Ok(()), None) => return Err(source.at_end("the script is incomplete")),
    };
    if let Some(extra) = tokens.find(|token| token.meaning != Meaning::Word) {
        let announced = counted(values.announced_turns.unwrap_or(0), "turn");
        let message = format!("the script announces {announced}, so the rest is not played");
        warnings.push(source.at(extra.piece.span(), message));
    }

    if overrides.changes_play() {
        let rules = overrides.rules.unwrap_or_default();
        let keeps_turns = overrides.keeps_turns(Rules::Gate);
        if rules == Rules::Fill && keeps_turns && !values.script.turns.is_empty() {
            return Err(count_under_fill(source, values.script.span(0)));
        }
        let level = Level { rules, ..Level::clone(game.level()) };
        let script = keeps_turns.then_some(values.script);
        return Parsed { level, script, warnings }.play(overrides, |error| Diagnostic::new(error));
    }
    warnings.extend(values.script.warnings(&found));
    Ok(Document::new(game, Some(values.script.turns), warnings))
}

/// A skipped title may really have been data, which would explain why the rest makes no sense.
fn with_title_note(
    error: Diagnostic,
    source: Source,
    title: Option<super::decode::Piece>,
) -> Diagnostic {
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
        self.announced_turns = Some(announced);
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

    /// The finished game, or `None` if the script stops before the gate.
    fn play(&self) -> Result<Option<(Game, ScriptWarnings)>, RuleError> {
        let Some((rows, cols)) = self.size else { return Ok(None) };
        let field = create_field(cols, rows, &self.obstacles)?;
        let Some((gate, _)) = self.gate else { return Ok(None) };
        let mut game = Game::new(Level::new(Rules::Gate, field, Entry::Gate(gate)))?;
        let found = play_with_warnings(&mut game, &self.script.turns)?;
        game.stop();
        Ok(Some((game, found)))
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
        let (rows, cols) = self.size.unwrap_or((3, 3));
        let help = match (self.other_reading(error), error) {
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
    fn other_reading(&self, error: &RuleError) -> Option<&'static str> {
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
        let first_move = self.script.turns.iter().find(|turn| turn.count > 0);
        let fits = |&(_, swap_size, adjust): &Reading| -> bool {
            let (rows, cols) = if swap_size { (cols, rows) } else { (rows, cols) };
            let obstacles: Vec<Cell> = self.obstacles.iter().copied().map(adjust).collect();
            create_field(cols, rows, &obstacles).is_ok_and(|field| {
                let level = Level::new(Rules::Gate, field, Entry::Gate(adjust(*gate)));
                level.validate().is_ok()
                    && first_move.is_none_or(|turn| level.inward() == Some(turn.direction))
            })
        };
        let is_about_places = !matches!(error, RuleError::TooManySteps { .. });
        readings
            .into_iter()
            .find(|reading| is_about_places && fits(reading))
            .map(|reading| reading.0)
    }
}
