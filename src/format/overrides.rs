//! What the command line says in place of a file.

use super::{Diagnostic, SizeOrder};
use crate::rules::{Cell, Entry, Level, MAX_SEATS, Modes, RuleError, Rules};

/// Flags that take the place of a file's keys.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    pub(crate) rules: Option<Rules>,
    /// The turns to play, for each seat.
    pub(crate) turns: [Option<String>; MAX_SEATS],
    pub(crate) seed: Option<u64>,
    pub(crate) tick_ms: Option<usize>,
    pub(crate) start: Option<Cell>,
    pub(crate) wrap: bool,
    pub(crate) modes: Option<Modes>,
    pub(crate) goal: Option<usize>,
    /// The order of a numeric script's sizes, unless its prompts speak of rows or columns.
    pub(crate) size_order: Option<SizeOrder>,
    /// Which level of a pack is wanted, from 1.
    pub(crate) level: Option<usize>,
    /// How many are to play. A Nibbles level takes so many of its starts.
    pub(crate) seats: Option<usize>,
    /// Whether the level alone is wanted, so that turns written for other rules do no harm.
    pub(crate) level_only: bool,
}

impl Overrides {
    /// Applies every flag but the turns to `level`. Doing so again changes nothing more.
    pub(super) fn apply(&self, level: &mut Level) -> Result<(), Diagnostic> {
        level.change_rules(self.rules.unwrap_or(level.rules));
        level.tick_ms = self.tick_ms.unwrap_or(level.tick_ms);
        if level.ruleset().has_food() {
            level.classic.seed = self.seed.or(level.classic.seed);
            level.classic.wrap |= self.wrap;
            if let Some(modes) = self.modes.filter(|&modes| modes != level.classic.modes) {
                level.classic.modes = modes;
                // It was played in other modes.
                level.solution = None;
            }
        } else if self.modes.is_some_and(|modes| !modes.is_empty()) {
            let message = format!("modes need classic rules, but these are {} rules", level.rules);
            return Err(Diagnostic::new(message).help("add `--rules classic`"));
        }
        if self.goal.is_some() && !level.can_have_goal() {
            return Err(Diagnostic::new("a goal needs a match under classic rules")
                .help("use a level with several seats, and add `--rules classic`"));
        }
        level.goal = self.goal.or(level.goal);
        self.start.map_or(Ok(()), |cell| start_at(level, cell))
    }

    pub(super) fn changes_rules(&self, own_rules: Rules) -> bool {
        self.rules.is_some_and(|rules| rules != own_rules)
    }

    pub(super) fn has_turns(&self) -> bool {
        self.turns.iter().any(Option::is_some)
    }

    /// Whether the turns of `seat` are used, in a file written for `own_rules`.
    pub(super) fn keeps_turns(&self, own_rules: Rules, seat: usize) -> bool {
        self.turns[seat].is_none() && self.keeps_run(own_rules)
    }

    /// Whether any of the file's turns are used.
    pub(super) fn keeps_run(&self, own_rules: Rules) -> bool {
        !(self.level_only && self.changes_rules(own_rules))
    }
}

/// Starts the snake at a cell that a flag gave.
pub(super) fn start_at(level: &mut Level, cell: Cell) -> Result<(), Diagnostic> {
    match level.entry() {
        entry if entry.cell() == Some(cell) => return Ok(()),
        Entry::Gate(own) | Entry::Start(own) => {
            return Err(Diagnostic::new(format!("the level starts at {own}, and not at {cell}"))
                .help("a start can be given only where the map has no G or H"));
        }
        _ if !level.field.is_floor(cell) => {
            return Err(Diagnostic::new(RuleError::StartOffFloor(cell))
                .help("a cell is row,column, counted from 0 with the walls"));
        }
        _ if level.ruleset().has_free_start => level.set_entry(Entry::Picked(cell)),
        _ => level.set_entry(Entry::Start(cell)),
    }
    // It began elsewhere.
    level.solution = None;
    Ok(())
}
