//! A level being made, and the edits that change it.

use std::sync::Arc;

use crate::format::{self, Diagnostic, Overrides, Played};
use crate::replay::Run;
use crate::rules::{
    Cell, ClassicOptions, Entry, Field, Game, Level, Outcome, RuleError, Rules, Terrain, Turn,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Ground(Terrain),
    Gate,
    Start,
}

/// One of the two runs that a level can carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Turns,
    Solution,
}

impl Slot {
    pub(crate) const ALL: [Self; 2] = [Self::Turns, Self::Solution];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Turns => "turns",
            Self::Solution => "solution",
        }
    }
}

/// A change other than painting.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Resize { rows: usize, cols: usize },
    Name(String),
    Rules(Rules),
    Tick(usize),
    Options(ClassicOptions),
    Keep(Slot, Run),
    Clear(Slot),
}

/// Enough of a game's end to tell whether an edit has changed it.
pub(super) type Ending = (u64, u64, Option<Cell>, Option<Outcome>);

pub(super) fn ending(game: &Game) -> Ending {
    (game.steps(), game.score(), game.head(), game.outcome())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) level: Arc<Level>,
    pub(crate) turns: Option<Vec<Turn>>,
    /// How each slot's run ended when it was kept.
    pub(super) endings: [Option<Ending>; 2],
}

impl Draft {
    pub(crate) fn new(level: Arc<Level>, turns: Option<Vec<Turn>>) -> Self {
        let mut draft = Self { level, turns, endings: [None; 2] };
        draft.endings = Slot::ALL.map(|slot| draft.play(slot)?.ok().as_ref().map(ending));
        draft
    }

    /// Reads any file that the game can, or a `.snake` file that is not playable yet. Also says
    /// whether it would be written back whole, since no other file may be saved over.
    pub(crate) fn open(bytes: &[u8]) -> Result<(Self, bool), Diagnostic> {
        match format::read_and_play(bytes, &Overrides::default()) {
            Ok(Played { document, game }) => {
                let mut draft = Self::new(Arc::clone(document.level()), None);
                let writes_back_whole = document.writes_back_whole();
                draft.turns = document.turns;
                draft.endings[Slot::Turns as usize] = game.as_ref().map(ending);
                Ok((draft, writes_back_whole))
            }
            Err(error) => {
                let file = format::read_unchecked(bytes).map_err(|_| error)?;
                Ok((Self::new(Arc::new(file.level), file.turns), file.writes_back_whole))
            }
        }
    }

    /// A walled field with a gate, ready to play.
    pub(crate) fn empty() -> Result<Self, RuleError> {
        let level = Level::new(Rules::Gate, Field::walled(13, 17)?, Entry::Gate(Cell::new(2, 0)));
        Ok(Self::new(Arc::new(Level { name: "My Level".to_owned(), ..level }), None))
    }

    pub(crate) fn script(&self, slot: Slot) -> Option<&[Turn]> {
        match slot {
            Slot::Turns => self.turns.as_deref(),
            Slot::Solution => self.level.solution.as_deref(),
        }
    }

    pub(crate) fn play(&self, slot: Slot) -> Option<Result<Game, RuleError>> {
        Some(Run::new(Arc::clone(&self.level), self.script(slot)?.to_vec()).play())
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        let level = Arc::make_mut(&mut self.level);
        match edit {
            Edit::Resize { rows, cols } => resize(level, rows, cols),
            Edit::Name(name) => level.name = crate::text::printable(name.trim()),
            Edit::Tick(tick_ms) => level.tick_ms = tick_ms,
            Edit::Options(options) => level.classic = options,
            // Turns mean something else under other rules, and are even spelled differently.
            Edit::Rules(rules) if rules != level.rules => {
                level.rules = rules;
                Slot::ALL.into_iter().for_each(|slot| self.set_script(slot, None));
            }
            Edit::Rules(_) => (),
            Edit::Keep(slot, run) => {
                // The run may have settled a start or a seed that the level left open.
                level.entry = run.level.entry;
                level.classic.seed = run.level.classic.seed;
                self.set_script(slot, Some(run.turns));
            }
            Edit::Clear(slot) => self.set_script(slot, None),
        }
    }

    fn set_script(&mut self, slot: Slot, script: Option<Vec<Turn>>) {
        let level = Arc::make_mut(&mut self.level);
        match slot {
            Slot::Turns => self.turns = script,
            Slot::Solution => level.solution = script,
        }
        if self.turns.is_none()
            && level.solution.is_none()
            && matches!(level.entry, Entry::Picked(_))
        {
            level.entry = Entry::Free;
        }
        self.endings[slot as usize] = self.play(slot).and_then(Result::ok).as_ref().map(ending);
    }

    /// Returns what each changed cell was. A gate or a start goes on the first cell only.
    pub(super) fn paint(&mut self, brush: Brush, cells: &[Cell]) -> Vec<(Cell, Terrain)> {
        let level = Arc::make_mut(&mut self.level);
        let (terrain, cells) = match brush {
            Brush::Ground(terrain) => (terrain, cells),
            Brush::Gate => (Terrain::Wall, cells.get(..1).unwrap_or_default()),
            Brush::Start => (Terrain::Floor, cells.get(..1).unwrap_or_default()),
        };
        let mut before: Vec<(Cell, Terrain)> = Vec::new();
        // A gate that was put down inside the field leaves no wall behind when it is moved.
        if let (Brush::Gate | Brush::Start, Entry::Gate(gate)) = (brush, level.entry)
            && level.field.inward(gate) == Err(RuleError::GateOffWall(gate))
            && cells.iter().any(|&cell| cell != gate && level.field.contains(cell))
        {
            before.extend(level.field.set(gate, Terrain::Floor).map(|old| (gate, old)));
        }
        for &cell in cells {
            let Some(old) = level.field.set(cell, terrain) else { continue };
            before.extend((old != terrain).then_some((cell, old)));
            level.entry = match brush {
                Brush::Gate => Entry::Gate(cell),
                Brush::Start => Entry::Start(cell),
                Brush::Ground(_) if level.entry.cell() == Some(cell) => Entry::Free,
                Brush::Ground(_) => level.entry,
            };
        }
        before
    }
}

/// Grows or shrinks at the bottom and the right. The last row and column move with the edge, so
/// the outer wall stays whole, and so does a gate in it.
fn resize(level: &mut Level, rows: usize, cols: usize) {
    let Ok(mut field) = Field::open(rows.max(3), cols.max(3)) else { return };
    let old = &level.field;
    let new = (field.rows(), field.cols());
    let moved = |at: usize, from: usize, to: usize| match at {
        _ if at == from - 1 && at > 0 => Some(to - 1),
        _ => (at < to - 1).then_some(at),
    };
    for cell in field.cells() {
        let source = (moved(cell.row, new.0, old.rows()), moved(cell.col, new.1, old.cols()));
        let on_top_or_bottom = cell.row % (new.0 - 1) == 0;
        let on_a_side = cell.col % (new.1 - 1) == 0;
        let terrain = match source {
            (Some(row), Some(col)) => old.get(Cell::new(row, col)),
            // New cells at an edge are what the corner is: wall, unless the field is open.
            _ if on_top_or_bottom || on_a_side => old.get(Cell::new(0, 0)),
            _ => None,
        };
        field.set(cell, terrain.unwrap_or(Terrain::Floor));
    }
    let follow = |cell: Cell| {
        Some(Cell::new(moved(cell.row, old.rows(), new.0)?, moved(cell.col, old.cols(), new.1)?))
    };
    level.entry = match (level.entry, level.entry.cell().and_then(follow)) {
        (Entry::Gate(_), Some(cell)) => Entry::Gate(cell),
        (Entry::Start(_), Some(cell)) => Entry::Start(cell),
        (Entry::Picked(_), Some(cell)) => Entry::Picked(cell),
        _ => Entry::Free,
    };
    level.field = field;
}
