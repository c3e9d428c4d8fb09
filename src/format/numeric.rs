//! The numeric script: rows, columns, obstacles, the gate and turns.

use std::sync::Arc;

use super::decode::Piece;
use super::diagnostic::Source;
use super::doubts::Doubts;
use super::order::{self, Label, Order, SizeOrder};
use super::parsed::{Parsed, Validated};
use super::setup::{Point, Setup};
use super::skipped::{Reason, Skipped};
use super::tokens::{Meaning, Token};
use super::transcript::Transcript;
use super::turns::{self, WrittenScript, count_under_fill};
use super::{Diagnostic, Overrides};
use crate::rules::{MAX_SIDE, RuleError, Rules};
use crate::text::{counted, quoted};

/// The only rules that the exercise has.
pub(super) const RULES: Rules = Rules::Gate;

/// Takes a script's values in their order.
struct NumericReader<'a> {
    source: Source<'a>,
    tokens: Transcript<'a>,
    setup: Setup,
    /// The order of row and column in the last prompt that gave one for a point.
    point_order: Order,
    doubts: Doubts,
    /// The number of turns, in words.
    announced: String,
    /// The first turn whose prompt is not that of turn 1, as when a program repeats what was typed.
    echo: Option<Piece<'a>>,
    script: WrittenScript<'a>,
}

pub(super) fn read<'a>(
    source: Source<'a>,
    overrides: &'a Overrides,
) -> Result<Validated<'a>, Diagnostic> {
    let mut reader = NumericReader {
        source,
        tokens: Transcript::of(source),
        setup: Setup::default(),
        point_order: Order::RowFirst,
        doubts: Doubts::default(),
        announced: String::new(),
        echo: None,
        script: WrittenScript::new(source),
    };
    let stopped = reader.take_setup(overrides.size_order).and_then(|()| reader.take_turns());
    let NumericReader { mut tokens, mut setup, doubts, announced, echo, script, .. } = reader;
    let guess = doubts.settle(&mut setup, source, &script)?;

    let refuse = |error| with_skip_note(with_count_note(error, source), source, &tokens.skipped);
    // Faults in what was read come first: they stand earlier, and often explain the stop.
    let level = (setup.level(&script))
        .map_err(|error| refuse(setup.explain(&error, source, &script)))?
        .map(Arc::new);
    let (level, mut miscount) = match (stopped, level) {
        (Ok(()), level) => (level.expect("a whole script has a size and a gate"), None),
        // Turns may be missing once the game has ended, which only playing can tell.
        (Err(cut), Some(level)) if cut.wanted().is_some() => {
            let result = turns::play(std::slice::from_ref(&script), &level)?;
            if !result.game.ended_by_itself() {
                return Err(refuse(cut));
            }
            (level, Some(cut))
        }
        (Err(error), _) => return Err(refuse(error)),
    };
    let extra = tokens.extra_value();
    if let Some(echo) = echo.filter(|_| extra.is_some()) {
        let message = format!("there are more than {announced}, and this may be no answer");
        return Err(source.at(echo.span(), message).help("start a line that is not one with `#`"));
    }
    let mut warnings = tokens.skipped.warnings();
    warnings.extend(guess);
    if let Some(extra) = extra {
        let message = format!("the script announces {announced}, so the rest is not played");
        let surplus = source.at(extra.piece.span(), message);
        warnings.push(surplus.clone());
        miscount = Some(surplus.help("raise the number of turns, or remove the rest"));
    }
    let transcript = tokens.has_output.then_some(source);
    let as_written = Validated {
        challenge: None,
        level,
        scripts: vec![script],
        warnings,
        writes_back_whole: false,
        transcript,
        miscount,
    };
    with_overrides(as_written, source, overrides)
}

/// A script must be sound as it is written, even where flags then change it.
fn with_overrides<'a>(
    as_written: Validated<'a>,
    source: Source,
    overrides: &'a Overrides,
) -> Result<Validated<'a>, Diagnostic> {
    let changes_play =
        overrides.changes_rules(RULES) || overrides.has_turns() || overrides.start.is_some();
    if !changes_play
        && overrides.goal.is_none()
        && overrides.tick_ms.is_none()
        && overrides.modes.is_none()
    {
        return Ok(as_written);
    }
    let Validated { level, mut scripts, warnings, writes_back_whole, .. } = as_written;
    let mut level = Arc::unwrap_or_clone(level);
    level.rules = overrides.rules.unwrap_or(RULES);
    scripts.retain(|_| overrides.keeps_turns(RULES, 0));
    if let Some(script) = scripts.first()
        && level.ruleset().slides()
        && !script.turns().is_empty()
    {
        return Err(count_under_fill(source, script.span(0)));
    }
    Parsed { level, scripts, warnings, writes_back_whole }
        .validate(overrides, |error| Diagnostic::new(error))
}

/// A wrong number of obstacles shifts every later value, so the fault shows far from its cause.
fn with_count_note(error: Diagnostic, source: Source) -> Diagnostic {
    match obstacle_counts(Transcript::of(source)) {
        Some([said, listed]) if said != listed && error.wanted().is_none() => {
            // The last obstacle would then have been taken for the gate.
            let other_cause = if said == listed + 1 { ", or else has no gate" } else { "" };
            error.help(format!(
                "the number of obstacles is {said}, but the script lists {listed}{other_cause}"
            ))
        }
        _ => error,
    }
}

/// Whether a script that started here would list as many obstacles as it says.
pub(super) fn counts_add_up(tokens: &Transcript) -> bool {
    obstacle_counts(tokens.clone()).is_some_and(|[said, listed]| said == listed)
}

/// The number of obstacles as it is given, and as the values before the first turn make it.
fn obstacle_counts<'a>(tokens: impl Iterator<Item = Token<'a>>) -> Option<[u64; 2]> {
    let mut meanings = tokens.map(|token| token.meaning);
    let [Meaning::Number(3..), Meaning::Number(3..), Meaning::Number(said)] =
        [meanings.next()?, meanings.next()?, meanings.next()?]
    else {
        return None;
    };
    let mut numbers: u64 = 0;
    let mut last: Option<u64> = None;
    loop {
        match meanings.next() {
            Some(Meaning::Number(value)) => (numbers, last) = (numbers + 1, Some(value)),
            Some(Meaning::Direction(_)) => break,
            None if last == Some(0) => break,
            _ => return None,
        }
    }
    // The gate and the number of turns take three.
    let of_obstacles = numbers.checked_sub(3).filter(|rest| rest.is_multiple_of(2))?;
    Some([said, of_obstacles / 2])
}

/// A skipped line may really have been data, which would explain why the rest makes no sense.
fn with_skip_note(error: Diagnostic, source: Source, skipped: &Skipped) -> Diagnostic {
    match (skipped.first(Reason::Title), skipped.first(Reason::NoValue)) {
        (Some(title), _) if Transcript::of(source).next().is_none() => (source
            .at(title.span(), "this is neither a numeric script nor a level"))
        .help("a script starts with the number of rows, and a level has a map of W . O G H"),
        (_, Some(line)) => error.more_help(format!(
            "{} was skipped, so if it holds an answer, end its prompt with `:`",
            quoted(line.text)
        )),
        (Some(title), None)
            if error.wanted().is_some() || title.text.contains(char::is_numeric) =>
        {
            error.more_help(format!("{} was taken for a title and skipped", quoted(title.text)))
        }
        _ => error,
    }
}

impl<'a> NumericReader<'a> {
    fn take_setup(&mut self, flag: Option<SizeOrder>) -> Result<(), Diagnostic> {
        let name =
            |is_rows: bool| if is_rows { "the number of rows" } else { "the number of columns" };
        let (one, typed) = self.side(name(flag != Some(SizeOrder::ColumnsFirst)))?;
        let first_label = self.tokens.label;
        let rows_are_next = order::of_sizes(flag, [first_label, None]) == Some(Order::ColumnFirst);
        let (other, _) = self.side(name(rows_are_next))?;
        let order = order::of_sizes(flag, [first_label, self.tokens.label]);
        let was_asked =
            self.tokens.label.is_some() || matches!(first_label, Some(Label::Prompt(_)));
        self.doubts.unnamed_size = (order.is_none() && was_asked).then(|| typed.span());
        self.doubts.unsure_size = (order == Some(Order::Unsure)).then(|| typed.span());
        let columns_first = order == Some(Order::ColumnFirst);
        self.setup.is_columns_first = columns_first;
        self.setup.size = Some(if columns_first { (other, one) } else { (one, other) });
        let (count, _) = self.number("the number of obstacles")?;
        self.update_point_order(self.tokens.label, None);
        // A count is only ever counted down, so a false one allocates nothing.
        for number in 1..=count {
            let obstacle = self.point(&|| format!("obstacle {number}"))?;
            self.setup.obstacles.push(obstacle);
        }
        self.setup.gate = Some(self.point(&|| "the gate".to_owned())?);
        Ok(())
    }

    fn take_turns(&mut self) -> Result<(), Diagnostic> {
        let (count, typed) = self.number("the number of turns")?;
        self.announced = match count {
            // A larger number reads as this one.
            u64::MAX => format!("{} turns", quoted(typed.text)),
            _ => counted(count, "turn"),
        };
        let mut first_prompt: Vec<&str> = Vec::new();
        for number in 1..=count {
            let way = self.tokens.next().ok_or_else(|| {
                let given = format!("{} of {}", number - 1, self.announced);
                (self.source.at_end(format!("the script is cut short after {given}")))
                    .help("add the missing turns, or lower the number of turns")
                    .wanting(format!("turn {number} (direction and count)"))
            })?;
            match self.tokens.label {
                label if number == 1 => first_prompt = order::words(label),
                label @ Some(Label::Prompt(_)) if order::words(label) != first_prompt => {
                    self.echo.get_or_insert(way.piece);
                }
                _ => (),
            }
            self.script.push_counted(way, self.tokens.next())?;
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

    fn number(&mut self, what: &str) -> Result<(u64, Piece<'a>), Diagnostic> {
        let token = self.tokens.next().ok_or_else(|| self.cut_short(what, ""))?;
        Ok((self.value(token, what)?, token.piece))
    }

    fn value(&self, token: Token, what: &str) -> Result<u64, Diagnostic> {
        token.number(self.source, what).map_err(|error| match token.meaning {
            Meaning::Word if token.slip_of_the_pen().is_none() => {
                error.help("end a prompt with `:`, and start a note with `#`")
            }
            Meaning::Direction(_) => {
                error.help("a value above is missing, or the number of obstacles is too high")
            }
            _ => error,
        })
    }

    fn side(&mut self, what: &str) -> Result<(usize, Piece<'a>), Diagnostic> {
        match self.number(what)? {
            (..3, typed) => Err(self.source.at(typed.span(), RuleError::FieldTooSmall)),
            (side, typed) if side > MAX_SIDE as u64 => {
                Err(self.source.at(typed.span(), RuleError::FieldTooLarge))
            }
            (side, typed) => Ok((side as usize, typed)),
        }
    }

    fn update_point_order(&mut self, first: Option<Label>, second: Option<Label>) {
        // A doubt is not passed on to another prompt, or that point would seem to settle it.
        let is_kept = self.point_order != Order::Unsure || first.is_none();
        let before = if is_kept { self.point_order } else { Order::RowFirst };
        self.point_order = order::of_point([first, second]).unwrap_or(before);
    }

    /// `what` is only spelled out for an error, since there may be millions of points.
    fn point(&mut self, what: &dyn Fn() -> String) -> Result<Point, Diagnostic> {
        let first = self.tokens.next().ok_or_else(|| self.cut_short(&what(), " (row,column)"))?;
        let first_label = self.tokens.label;
        let one = self.coordinate(first, &|| format!("the row of {}", what()))?;
        let column = || format!("the column of {}", what());
        let second = self.tokens.next().ok_or_else(|| self.cut_short(&column(), ""))?;
        let other = self.coordinate(second, &column)?;
        self.update_point_order(first_label, self.tokens.label);
        if self.point_order == Order::Unsure && one != other {
            self.doubts.unsure_points.push(self.setup.obstacles.len());
        }
        let (row, col) =
            if self.point_order == Order::ColumnFirst { (other, one) } else { (one, other) };
        Ok(Point { row, col, start: first.piece.start as u32 })
    }

    fn coordinate(&self, token: Token, what: &dyn Fn() -> String) -> Result<u16, Diagnostic> {
        let value = match token.meaning {
            Meaning::Number(value) => value,
            _ => self.value(token, &what())?,
        };
        u16::try_from(value).map_err(|_| {
            let message =
                format!("{} is outside the field: it is {}", what(), quoted(token.piece.text));
            self.source.at(token.piece.span(), message)
        })
    }
}
