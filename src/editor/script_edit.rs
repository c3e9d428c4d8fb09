//! The changes that can be made to a script.

use std::sync::Arc;

use super::Waypoint;
use crate::replay::{Playback, Run};
use crate::rules::{Cell, Direction, Entry, Level, Terrain, Turn, TurnEnd};
use crate::text::tr;

/// An index must be that of a turn, or for an insertion one more.
#[derive(Clone, Debug)]
pub(crate) enum ScriptEdit {
    Set(usize, Turn),
    Insert(usize, Turn),
    Delete(usize),
    /// Ends the script at this place of its route, or with none before its first turn.
    EndAt(Option<Waypoint>),
    /// Goes on from where the head is, by a step or a slide each way.
    GoOn(Vec<Direction>),
    /// Puts an obstacle on bare floor, or takes one away.
    ToggleObstacle(Cell),
    MoveObstacle(Cell, Cell),
    /// Moves the gate or the start. The first turn is kept leading in.
    MoveEntry(Cell),
}

impl ScriptEdit {
    /// The run that it makes of `played`, which may not be playable. The error is fit to show.
    pub(crate) fn applied_to(self, played: &Playback) -> Result<Run, String> {
        let mut run = Run::clone(played.run());
        let slides = run.level.ruleset().slides();
        match self {
            Self::Set(index, turn) => run.turns_mut()[index] = turn,
            Self::Insert(index, turn) => run.turns_mut().insert(index, turn),
            Self::Delete(index) => _ = run.turns_mut().remove(index),
            Self::EndAt(None) => run.turns_mut().clear(),
            Self::EndAt(Some(Waypoint { turn, steps, .. })) => {
                run.turns_mut().truncate(turn + 1);
                run.turns_mut()[turn].count = if slides { 1 } else { steps };
            }
            Self::GoOn(ways) => go_on(run.turns_mut(), played, ways),
            Self::ToggleObstacle(cell) => toggle_obstacle(Arc::make_mut(&mut run.level), cell)?,
            Self::MoveObstacle(from, to) if from == to => (),
            Self::MoveObstacle(_, to) if !run.level.field.is_floor(to) => {
                return Err(not_floor());
            }
            Self::MoveObstacle(from, to) => {
                toggle_obstacle(Arc::make_mut(&mut run.level), to)?;
                toggle_obstacle(Arc::make_mut(&mut run.level), from)?;
            }
            Self::MoveEntry(cell) => {
                let level = Arc::make_mut(&mut run.level);
                level.set_entry(match level.entry() {
                    Entry::Gate(_) => Entry::Gate(cell),
                    Entry::Start(_) => Entry::Start(cell),
                    Entry::Picked(_) | Entry::Free => Entry::Picked(cell),
                });
                let inward = level.inward();
                let first = run.turns_mut().iter_mut().find(|turn| turn.count > 0);
                if let Some((turn, inward)) = first.zip(inward) {
                    turn.direction = inward;
                }
            }
        }
        Ok(run)
    }
}

fn not_floor() -> String {
    tr!("an obstacle stands on plain floor").to_owned()
}

fn toggle_obstacle(level: &mut Level, cell: Cell) -> Result<(), String> {
    let terrain = match level.field.get(cell) {
        Some(Terrain::Floor) => Terrain::Obstacle,
        Some(Terrain::Obstacle) => Terrain::Floor,
        _ => return Err(not_floor()),
    };
    level.field.set(cell, terrain);
    Ok(())
}

/// Whatever ended the game is taken back first, with the turns that were never played.
fn go_on(turns: &mut Vec<Turn>, played: &Playback, ways: Vec<Direction>) {
    turns.truncate((0..turns.len()).take_while(|&turn| played.report(turn).is_some()).count());
    let last = turns.len().checked_sub(1).and_then(|turn| played.report(turn));
    let slides = played.game().ruleset().slides();
    let mut can_lengthen = !slides && last.is_some_and(|last| last.end == TurnEnd::Done);
    if let Some(last) = last.filter(|last| matches!(last.end, TurnEnd::Collided(_))) {
        let fatal = turns.pop().map(|turn| Turn::new(turn.direction, last.moved));
        turns.extend(fatal.filter(|turn| turn.count > 0));
    }
    for way in ways {
        match turns.last_mut() {
            Some(turn) if can_lengthen && turn.direction == way => turn.count += 1,
            _ => turns.push(Turn::new(way, 1)),
        }
        can_lengthen = !slides;
    }
}
