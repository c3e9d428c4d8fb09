//! The `.snake` file: keys, a map, more keys.

use super::decode::{Piece, is_space};
use super::diagnostic::Source;
use super::keys::{CHALLENGE, TURNS};
use super::map::{self, Map};
use super::outline::Outline;
use super::parsed::{Parsed, Validated};
use super::turns::{MAX_TURNS, WrittenScript};
use super::{Diagnostic, Overrides, coil, idle, seats};
use crate::rules::{Entry, Level, RuleError, Rules};

pub(super) fn read<'a>(
    source: Source<'a>,
    overrides: &'a Overrides,
) -> Result<Validated<'a>, Diagnostic> {
    let mut outline = Outline::of(source)?;
    let (mut parsed, shows_snake) = parse(&mut outline, overrides)?;
    seats::check_rules(&outline, &parsed.level)?;
    let stray_key = seats::check_keys(&outline, &parsed.level);
    parsed.warnings.extend(idle::keys(&outline, &parsed.level, overrides));
    // A wrong count of seats is the likelier slip, and so is told first.
    let validated = parsed.validate(overrides, |error| explain(&outline, error, shows_snake))?;
    stray_key?;
    Ok(Validated { challenge: outline.keys.challenge()?, ..validated })
}

/// The level and its turns, not yet validated, and whether the map shows a snake.
pub(super) fn parse<'a>(
    outline: &mut Outline<'a>,
    overrides: &Overrides,
) -> Result<(Parsed<'a>, bool), Diagnostic> {
    let source = outline.source;
    let Map { field, entries, shows_snake, shows_food } =
        map::parse(source, &outline.grid.rows, outline.grid.spaces_are_floor)?;
    let mut level = match outline.is_board {
        true => coil::walled(&field).map_err(|error| explain(outline, &error, false))?,
        false => Level::new(Rules::default(), field, Entry::Free),
    };
    let named_rules = outline.keys.rules()?;
    outline.keys.configure(&mut level)?;
    seats::place_seats(&outline.keys, entries, &mut level)?;
    level.comments = std::mem::take(&mut outline.comments);
    place_start(outline, &mut level)?;
    let is_bare = named_rules.is_none() && overrides.rules.is_none() && !outline.is_board;
    let implied = implied_rules(outline, &level, overrides).filter(|_| is_bare && !shows_snake);
    let own_rules = named_rules.or(implied.map(|(rules, _)| rules)).unwrap_or(level.rules);
    level.rules = own_rules;
    check_modes(outline, &level, overrides)?;

    let mut warnings = outline.skipped.warnings();
    let mut room = MAX_TURNS;
    let mut read_script = |name: &str, level: &Level| -> Result<WrittenScript<'a>, Diagnostic> {
        let empty = WrittenScript::with_room(source, room);
        let Some(piece) = outline.keys.get(name) else { return Ok(empty) };
        empty.read(piece, level).inspect(|script| room -= script.turns().len())
    };
    // A solution means nothing under other rules than its own.
    let has_solution =
        outline.keys.get("solution").is_some() && !overrides.changes_rules(own_rules);
    level.solution = Some(read_script("solution", &level)?.script.turns).filter(|_| has_solution);
    overrides.apply(&mut level)?;
    let is_run = TURNS.iter().chain(&["forfeits"]).any(|name| outline.keys.get(name).is_some());
    let mut scripts: Vec<WrittenScript> = Vec::new();
    if is_run && overrides.keeps_run(own_rules) {
        for (seat, forfeits) in outline.keys.forfeits()?.into_iter().enumerate() {
            let is_kept = overrides.keeps_turns(own_rules, seat);
            let mut written = if is_kept {
                read_script(TURNS[seat], &level)?
            } else {
                WrittenScript::new(source)
            };
            written.script.forfeits = forfeits;
            scripts.push(written);
        }
        scripts.truncate(level.seat_count());
    }

    let has_fence = source.text.contains("```")
        && Piece::whole(source.text).raw_lines().any(|line| line.trim(is_space).is_fence());
    // Headings would survive as comments, but gathered at the top, away from what they head.
    let has_headings = outline.keys.get("format").is_none()
        && Piece::whole(source.text).lines().any(|line| line.text.starts_with("## "));
    let writes_back_whole = warnings.is_empty()
        && seats::check_keys(outline, &level).is_ok()
        && outline.keys.get(CHALLENGE).is_none()
        && !(has_fence || has_headings || shows_snake || shows_food || outline.is_board);
    warnings.extend(implied.map(|(rules, cause)| {
        Diagnostic::new(format!("the map names no rules and {cause}, so {rules} rules are used"))
            .help(format!("say so with the line `rules: {rules}`, or give the map one G or H"))
    }));
    Ok((Parsed { level, scripts, warnings, writes_back_whole }, shows_snake))
}

/// The rules for a map that gate rules cannot play, and why they cannot.
fn implied_rules(
    outline: &Outline,
    level: &Level,
    overrides: &Overrides,
) -> Option<(Rules, &'static str)> {
    // Turns with nowhere to start show that a G or an H was forgotten.
    let needs_start = overrides.start.is_some()
        || overrides.turns[0].is_some()
        || outline.keys.get("turns").is_some();
    match level.entry() {
        _ if level.is_match() => Some((Rules::Duel, "has several starts")),
        Entry::Free if needs_start => None,
        Entry::Free | Entry::Picked(_) => Some((Rules::Fill, "has no G or H")),
        Entry::Gate(_) | Entry::Start(_) => None,
    }
}

/// Modes that nothing would play are a mistake, most often a forgotten `rules` line.
fn check_modes(outline: &Outline, level: &Level, overrides: &Overrides) -> Result<(), Diagnostic> {
    let are_played = level.modes() == level.classic.modes
        || overrides.rules.is_some_and(|rules| rules.ruleset().has_food());
    match outline.keys.get("modes") {
        Some(modes) if !are_played => {
            let message = format!("modes need classic rules, but these are {} rules", level.rules);
            Err(outline.source.at(modes.span(), message).help("write `rules: classic`"))
        }
        _ => Ok(()),
    }
}

fn place_start(outline: &Outline, level: &mut Level) -> Result<(), Diagnostic> {
    match (outline.keys.start()?, level.entry()) {
        (Some(cell), Entry::Free) => level.set_entry(Entry::Picked(cell)),
        (Some(cell), entry) if entry.cell() != Some(cell) => {
            let span = outline.keys.get("start").expect("the cell came from this key").span();
            return Err((outline.source.at(span, "the map already says where the snake starts"))
                .help("`start` is for fill levels with no G or H"));
        }
        _ => (),
    }
    Ok(())
}

fn explain(outline: &Outline, error: &RuleError, shows_snake: bool) -> Diagnostic {
    let span = match (error, outline.keys.get("start")) {
        (RuleError::StartOffFloor(_), Some(start)) => Some(start.span()),
        (RuleError::BadFieldSize | RuleError::TripUnderOtherRules(_), _) => {
            outline.keys.get("field-size").map(Piece::span)
        }
        _ => error
            .cell()
            .and_then(|cell| map::span_of(&outline.grid.rows, outline.grid.spaces_are_floor, cell)),
    };
    let help = match error {
        RuleError::NoEntry(_) if shows_snake => {
            "a printed map with no gate has lost its start: put an H where the snake began"
        }
        RuleError::NoEntry(_) => "put a G in the outer wall or an H on the floor",
        RuleError::GateAtCorner(_) | RuleError::GateOffWall(_) => {
            "put the G in the outer wall, away from the corners"
        }
        RuleError::UnpairedPortal(_) => {
            "a portal is a digit from 1 to 9, written at both of its ends"
        }
        RuleError::TooFewSeats(_) => "add a G or an H, or change the rules",
        RuleError::TooManySeats(_) => "each G or H is a seat, so make this one wall or floor",
        RuleError::DoorWithoutKey(_) => "put a K on the floor, or make the door a wall",
        RuleError::SecondExit(_) => "keep one E",
        RuleError::ExitNotAllowed(_) => "make it floor, or change the rules",
        RuleError::EntryBlocked(_) => "clear this cell, or move the gate",
        RuleError::StartOffFloor(_) => "a cell is row,column, counted from 0 with the walls",
        RuleError::BadFieldSize => "`field-size` gives their columns and rows, as in `11x9`",
        RuleError::TripWithoutGate => "put a G where the snake comes in",
        RuleError::BadField { .. } => {
            "`field-size` divides the map into fields. Each is walled but for its two gates, and its exit leads straight to the far one"
        }
        RuleError::OffTheTrip(_) => "open its wall opposite the last far gate, or make it all W",
        RuleError::TooManyFields => "keep only the first of them",
        RuleError::TripUnderOtherRules(_) => "a trip needs `rules: endless`",
        _ => "write floor as `.`",
    };
    outline.source.at(span.unwrap_or_else(|| outline.grid.rows[0].span()), error).help(help)
}
