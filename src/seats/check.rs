//! Whether those who are to play suit the level.

use super::Who;
use crate::format::Diagnostic;
use crate::rules::{Entry, Goal, Level};
use crate::text::counted;

/// `seats` are in the order of the level's.
pub(crate) fn check_seats(seats: &[Who], level: &Level) -> Result<(), Diagnostic> {
    if seats.len() != level.seat_count() {
        let needed = counted(level.seat_count() as u64, "player");
        return Err(Diagnostic::new(format!("the level is for {needed}, and not {}", seats.len()))
        .help(
            "give `--seat` once for each G or H on the map; `snakefield levels` lists the matches",
        ));
    }
    for (seat, who) in seats.iter().enumerate() {
        if matches!(who, Who::Person(_)) && seats[..seat].contains(who) {
            return Err(Diagnostic::new(format!("two people cannot both steer with `{who}`"))
                .help("give each their own: arrows, wasd, ijkl or keypad"));
        }
        check_one(who, level)?;
    }
    Ok(())
}

fn check_one(who: &Who, level: &Level) -> Result<(), Diagnostic> {
    let ruleset = level.ruleset();
    match who {
        Who::Tron(_) if ruleset.goal != Goal::Outlast || level.seat_count() != 2 => {
            Err(Diagnostic::new("a `tron:` program plays only a duel of two")
                .help("use a level with two seats and duel rules, or a `bot:` program"))
        }
        Who::Computer(_) if !ruleset.has_matches() => {
            Err(Diagnostic::new(format!("`{who}` does not play {} rules", level.rules))
                .help("`snakefield solve` solves them, and a `bot:` program may play them"))
        }
        Who::Bot(_) if level.entry() == Entry::Free => Err(Diagnostic::new(
            "the level leaves the first cell to the player, and a bot cannot pick one",
        )
        .help("give it, as in `--start 1,1`")),
        _ => Ok(()),
    }
}
