//! Levels and runs to text.

use std::error::Error;
use std::fmt::Write as _;
use std::io;

use super::keys::{HEADINGS, TURNS, VERSION};
use super::{SizeOrder, numeric};
use crate::files::{self, MAX_INPUT};
use crate::replay::Run;
use crate::rules::{
    ClassicOptions, DEFAULT_TICK_MS, Entry, Level, Scenery, Script, Seat, Terrain, Turn,
    create_field,
};
use crate::text::printable;

const LINE_WIDTH: usize = 78;

/// The run as the text of a `.snake` file, which holds all that is needed to play it again.
///
/// # Errors
/// If it could not be read back: it cannot be played, has turns but no first cell, or is larger than
/// 128 MiB.
pub fn write_run(run: &Run) -> io::Result<String> {
    run.play().map_err(invalid)?;
    write_turns(&run.level, &run.scripts)
}

/// As [`write_run`], for turns that are known to play. With none it writes a level, which opens as
/// a game and is tied to no seed but its own.
pub(crate) fn write_played(level: &Level, scripts: &[Script]) -> io::Result<String> {
    if scripts.iter().all(Script::is_idle) {
        write_snake(&level.clone().without_drawn_seed(), None)
    } else {
        write_turns(level, scripts)
    }
}

fn write_turns(level: &Level, scripts: &[Script]) -> io::Result<String> {
    if level.entry().cell().is_none() && !scripts.iter().all(Script::is_idle) {
        return Err(invalid("the turns have nowhere to start from: pick the level's first cell"));
    }
    write_all_seats(level, Some(scripts))
}

/// A gate run as a numeric script, the input of the programming exercise.
///
/// ```
/// let run = snakefield::read_run(b"WWWWW\nG..OW\nWWWWW\nturns: R 2")?;
/// assert_eq!(snakefield::write_numeric_script(&run)?, "3\n5\n1\n1,3\n1,0\n1\nR 2\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`write_run`], or if the level lacks gate rules, a gate or an unbroken outer wall, or has
/// tiles or inner walls.
pub fn write_numeric_script(run: &Run) -> io::Result<String> {
    run.play().map_err(invalid)?;
    within_limit(write_numeric(&run.level, run.turns(), SizeOrder::default()).map_err(invalid)?)
}

pub(crate) fn invalid(cause: impl Into<Box<dyn Error + Send + Sync>>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, cause)
}

pub(super) fn within_limit(text: String) -> io::Result<String> {
    if text.len() as u64 > MAX_INPUT { Err(files::too_large()) } else { Ok(text) }
}

/// A `.snake` file: a run if it has `turns`, else a level.
pub(crate) fn write_snake(level: &Level, turns: Option<&[Turn]>) -> io::Result<String> {
    let script = turns.map(|turns| Script::from(turns.to_vec()));
    write_all_seats(level, script.as_ref().map(std::slice::from_ref))
}

/// The same, with a script for each seat. Those of seats that the level lacks are left out.
fn write_all_seats(level: &Level, scripts: Option<&[Script]>) -> io::Result<String> {
    let mut text = format!("format: {VERSION}\n");
    for comment in level.comments.iter() {
        text.extend(["#", comment.trim_end(), "\n"]);
    }
    let header = header(level, scripts.is_some());
    let stated = header.iter().map(|(key, value)| (*key, value.as_str()));
    for (key, value) in stated.chain(level.extras.iter()) {
        let value = value.trim_end();
        text.extend([key, if value.is_empty() { ":" } else { ": " }, value, "\n"]);
    }
    text.push('\n');
    text += &level.map();
    let play = play_keys(level, scripts);
    if !play.is_empty() {
        text.extend(["\n", &play]);
    }
    within_limit(text)
}

/// The keys below the map, which say how it is played.
fn play_keys(level: &Level, scripts: Option<&[Script]>) -> String {
    let mut text = String::new();
    let slides = level.ruleset().slides();
    if let Entry::Picked(start) = level.entry() {
        _ = writeln!(text, "start: {start}");
    }
    let is_match = level.is_match() && level.ruleset().has_matches();
    if let Some(solution) = level.solution.as_ref().filter(|_| !is_match) {
        push_turns(&mut text, "solution", solution, slides);
    }
    let Some(scripts) = scripts else { return text };
    let mut forfeits: Vec<String> = Vec::new();
    for (seat, key) in TURNS.into_iter().enumerate().take(level.seat_count()) {
        let script = scripts.get(seat);
        push_turns(&mut text, key, script.map_or(&[], |script| &script.turns), slides);
        if is_match && script.is_some_and(|script| script.forfeits) {
            forfeits.push((seat + 1).to_string());
        }
    }
    if !forfeits.is_empty() {
        _ = writeln!(text, "forfeits: {}", forfeits.join(", "));
    }
    text
}

/// Classic levels state every option, so that they do not depend on a default.
fn header(level: &Level, is_run: bool) -> Vec<(&'static str, String)> {
    let options = level.classic;
    let usual = ClassicOptions::default();
    let classic = level.ruleset().has_food();
    let seed = options.seed.or((classic && is_run).then_some(0));
    let text = |text: Option<&str>| printable(text.unwrap_or_default()).trim().to_owned();
    let name = text(Some(&level.name));
    let [bronze, silver, gold] = level.medals.unwrap_or_default();
    let goal = level.goal_in_force();
    let own_heading = |(key, seat): (&'static str, Seat)| {
        let differs = seat.entry.gate().is_none() && seat.heading != options.heading;
        (key, differs, seat.heading.word().to_owned())
    };
    let headings = HEADINGS.into_iter().zip(level.seats()).skip(1).map(own_heading);
    let [rows, cols] = level.field.patch_size().unwrap_or_default();
    let sceneries: Vec<&str> = level.sceneries.iter().map(|it| it.name()).collect();
    let before_headings = [
        ("name", !name.is_empty(), name),
        ("rules", true, level.rules.to_string()),
        ("scenery", level.scenery.is_some(), level.scenery.map_or("", Scenery::name).to_owned()),
        ("field-size", level.field.patch_size().is_some(), format!("{cols}x{rows}")),
        ("sceneries", !sceneries.is_empty(), sceneries.join(" ")),
        ("tick", classic || level.tick_ms != DEFAULT_TICK_MS, level.tick_ms.to_string()),
        ("seed", seed.is_some(), seed.unwrap_or(0).to_string()),
        ("length", classic || options.length != usual.length, options.length.to_string()),
        ("heading", classic || options.heading != usual.heading, options.heading.word().to_owned()),
    ];
    let after_headings = [
        ("food", classic || options.food != usual.food, options.food.to_string()),
        ("wrap", classic || options.wrap, if options.wrap { "yes" } else { "no" }.to_owned()),
        ("modes", !level.modes().is_empty(), level.modes().to_string()),
        ("goal", goal.is_some(), goal.unwrap_or(0).to_string()),
        ("medals", level.medals.is_some(), format!("{bronze} {silver} {gold}")),
        ("author", level.author.is_some(), text(level.author.as_deref())),
        ("tip", level.tip.is_some(), text(level.tip.as_deref())),
    ];
    let keys = before_headings.into_iter().chain(headings).chain(after_headings);
    keys.filter_map(|(key, stated, value)| stated.then_some((key, value))).collect()
}

/// Slides are written as one word of directions, and other turns as a list.
fn push_turns(text: &mut String, key: &str, turns: &[Turn], slides: bool) {
    let mut line_start = text.len();
    *text += key;
    text.push(':');
    let moves = turns.iter().filter(|turn| !slides || turn.count > 0);
    for (index, turn) in moves.enumerate() {
        if index > 0 && !slides {
            text.push(',');
        }
        let wraps = text.len() - line_start > LINE_WIDTH - 8;
        if wraps {
            line_start = text.len() + 1;
            *text += "\n ";
        }
        if index == 0 || wraps || !slides {
            text.push(' ');
        }
        if slides {
            text.push(turn.direction.letter());
        } else {
            _ = write!(text, "{turn}");
        }
    }
    text.push('\n');
}

/// Fill moves as one word, such as `RDLDR`.
pub(crate) fn spell_turns(turns: &[Turn]) -> String {
    turns.iter().map(|turn| turn.direction.letter()).collect()
}

/// A gate run as an input to the exercise.
///
/// The error says what the numeric format cannot express.
pub(crate) fn write_numeric(
    level: &Level,
    turns: &[Turn],
    order: SizeOrder,
) -> Result<String, &'static str> {
    let gate = (level.entry().gate().filter(|_| level.rules == numeric::RULES))
        .ok_or("a numeric script needs gate rules and a gate")?;
    if level.field.has_tiles() {
        return Err("a numeric script cannot hold portals, bridges or any other tile");
    }
    let rows = level.field.rows();
    let cols = level.field.cols();
    let no_wall = "a numeric script needs an unbroken outer wall";
    let empty = create_field(cols, rows, &[]).map_err(|_| no_wall)?;
    if empty
        .cells()
        .any(|cell| !empty.is_floor(cell) && level.field.get(cell) != Some(Terrain::Wall))
    {
        return Err(no_wall);
    }
    let obstacles =
        || empty.cells().filter(|&cell| empty.is_floor(cell) && !level.field.is_floor(cell));
    // As obstacles they would stop the snake alike, but the printed map would be another.
    if obstacles().any(|cell| level.field.get(cell) == Some(Terrain::Wall)) {
        return Err("a numeric script cannot hold inner walls, so draw them as obstacles");
    }
    let (first, second) = if order == SizeOrder::RowsFirst { (rows, cols) } else { (cols, rows) };
    let mut text = format!("{first}\n{second}\n{}\n", obstacles().count());
    obstacles().for_each(|cell| _ = writeln!(text, "{cell}"));
    _ = writeln!(text, "{gate}\n{}", turns.len());
    turns.iter().for_each(|turn| _ = writeln!(text, "{turn}"));
    Ok(text)
}
