//! A level being made, and the edits that change it.

use std::sync::Arc;

use super::{RowSpan, resize, seating};
use crate::replay::{Run, Snapshot};
use crate::rules::{
    Cell, ClassicOptions, Entry, Field, Game, Level, MAX_SEATS, Outcome, RuleError, Rules, Scenery,
    Terrain, Turn, USUAL_GOAL,
};
use crate::text::{printable, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Ground(Terrain),
    Gate,
    Start,
    /// The end that a portal lacks, or else the first of a new one.
    Portal,
    /// It moves the exit, if there is one.
    Exit,
}

/// One of the two runs that a level can carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunSlot {
    Turns,
    Solution,
}

impl RunSlot {
    pub(crate) const ALL: [Self; 2] = [Self::Turns, Self::Solution];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Turns => tr!("turns"),
            Self::Solution => tr!("solution"),
        }
    }
}

/// The rules of a level, and whether it is for several snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelKind {
    pub(crate) rules: Rules,
    pub(crate) is_match: bool,
}

impl LevelKind {
    /// Those for one snake come first.
    pub(crate) fn all() -> Vec<Self> {
        let alone = Rules::ALL
            .into_iter()
            .filter(|rules| rules.ruleset().seats.contains(&1) && !rules.ruleset().travels());
        let matches = Rules::ALL.into_iter().rev().filter(|rules| rules.ruleset().has_matches());
        let alone = alone.map(|rules| Self { rules, is_match: false });
        alone.chain(matches.map(|rules| Self { rules, is_match: true })).collect()
    }

    pub(crate) fn of(level: &Level) -> Self {
        Self { rules: level.rules, is_match: seating::is_for_a_match(level) }
    }

    pub(crate) fn name(self) -> String {
        let could_be_alone = self.is_match && self.rules.ruleset().seats.contains(&1);
        if could_be_alone { tr!("classic match") } else { self.rules.label() }.to_owned()
    }
}

/// A change other than painting.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Resize {
        rows: usize,
        cols: usize,
    },
    Name(String),
    Kind(LevelKind),
    Goal(Option<usize>),
    Scenery(Option<Scenery>),
    Tick(usize),
    Options(ClassicOptions),
    /// A run, with the game at its end.
    Keep(RunSlot, Arc<Snapshot>),
    Clear(RunSlot),
}

/// Enough of a game's end to tell whether an edit has changed it.
pub(super) type Ending = (u64, u64, Option<Cell>, Option<Outcome>);

pub(super) fn ending(game: &Game) -> Ending {
    (game.steps(), game.score(), game.head(), game.outcome())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) level: Arc<Level>,
    /// Shared, like the level, so that a job can have a copy of the draft for nothing.
    pub(crate) turns: Arc<Option<Vec<Turn>>>,
    /// How each slot's run ended when it was kept.
    pub(super) endings: [Option<Ending>; 2],
}

impl Draft {
    /// Of a match it takes only the arena.
    pub(crate) fn new(level: Arc<Level>, turns: Option<Vec<Turn>>) -> Self {
        let turns = turns.filter(|_| !level.is_match());
        let mut draft = Self { level, turns: Arc::new(turns), endings: [None; 2] };
        draft.endings = RunSlot::ALL.map(|slot| draft.play(slot)?.ok().as_ref().map(ending));
        draft
    }

    /// A script, which is played by whoever edits it.
    pub(crate) fn of_run(run: &Run) -> Self {
        let turns = Arc::new(Some(run.turns().to_vec()));
        Self { level: Arc::clone(&run.level), turns, endings: [None; 2] }
    }

    pub(crate) fn to_run(&self) -> Run {
        Run::new(Arc::clone(&self.level), self.turns.as_deref().unwrap_or_default().to_vec())
    }

    /// A walled field with a gate, ready to play. It has a number in its name if that `is_taken`.
    pub(crate) fn empty(is_taken: impl Fn(&str) -> bool) -> Result<Self, RuleError> {
        let numbered = (2..usize::MAX).map(|number| format!("My Level {number}"));
        let mut names = ["My Level".to_owned()].into_iter().chain(numbered);
        let name = names.find(|name| !is_taken(name)).unwrap_or_default();
        let level = Level::new(Rules::Gate, Field::walled(13, 17)?, Entry::Gate(Cell::new(2, 0)));
        Ok(Self::new(Arc::new(Level { name, ..level }), None))
    }

    pub(crate) fn script(&self, slot: RunSlot) -> Option<&[Turn]> {
        match slot {
            RunSlot::Turns => self.turns.as_deref(),
            RunSlot::Solution => self.level.solution.as_deref(),
        }
    }

    pub(crate) fn play(&self, slot: RunSlot) -> Option<Result<Game, RuleError>> {
        let turns = self.script(slot)?;
        Some(Game::new(Arc::clone(&self.level)).and_then(|mut game| {
            game.play(turns)?;
            game.stop();
            Ok(game)
        }))
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        let level = Arc::make_mut(&mut self.level);
        match edit {
            Edit::Resize { rows, cols } => resize::resize(level, rows, cols),
            Edit::Name(name) => level.name = printable(name.trim()),
            Edit::Scenery(scenery) => level.scenery = scenery,
            Edit::Tick(tick_ms) => level.tick_ms = tick_ms,
            Edit::Options(options) => level.classic = options,
            Edit::Goal(goal) => level.goal = goal,
            Edit::Kind(kind) if kind == LevelKind::of(level) => (),
            Edit::Kind(LevelKind { rules, is_match }) => {
                level.rules = rules;
                level.goal = (is_match && rules.ruleset().has_food()).then_some(USUAL_GOAL);
                // Options that the new rules have no use for would earn warnings in the file.
                if !rules.ruleset().has_food() {
                    let heading = level.classic.heading;
                    level.classic = ClassicOptions { heading, ..Default::default() };
                }
                seating::seat_for(level, is_match);
                // Turns mean something else under other rules, and are even spelled differently.
                for slot in RunSlot::ALL {
                    self.set_script(slot, None, None);
                }
            }
            Edit::Keep(slot, played) => {
                let Snapshot { run, game, .. } = &*played;
                // The run may have settled a start or a seed that the level left open.
                let options = ClassicOptions { seed: run.level.classic.seed, ..level.classic };
                seating::reseat(level, seating::placed(&run.level));
                level.classic = options;
                self.set_script(slot, Some(run.turns().to_vec()), Some(ending(game)));
            }
            Edit::Clear(slot) => {
                self.set_script(slot, None, None);
                // A start that was picked for the runs goes with the last of them.
                let has_runs = RunSlot::ALL.into_iter().any(|slot| self.script(slot).is_some());
                if matches!(self.level.entry(), Entry::Picked(_)) && !has_runs {
                    seating::reseat(Arc::make_mut(&mut self.level), Vec::new());
                }
            }
        }
    }

    fn set_script(&mut self, slot: RunSlot, turns: Option<Vec<Turn>>, ending: Option<Ending>) {
        self.endings[slot as usize] = ending;
        match slot {
            RunSlot::Turns => self.turns = Arc::new(turns),
            RunSlot::Solution => Arc::make_mut(&mut self.level).solution = turns,
        }
    }

    /// The digit that the portal brush would put down.
    pub(crate) fn next_portal(&self) -> Option<u8> {
        let portals = &self.level.field.tiles().portals;
        let with_ends = |count: usize| (1..).zip(portals).find(|(_, ends)| ends.len() == count);
        with_ends(1).or(with_ends(0)).map(|(digit, _)| digit)
    }

    /// A portal or the exit goes on the first cell only, as does the seat of a lone snake.
    pub(super) fn paint(&mut self, brush: Brush, spans: &[RowSpan]) {
        let spans: Vec<RowSpan> =
            spans.iter().filter_map(|span| span.within(&self.level.field)).collect();
        let Some(&RowSpan { first, .. }) = spans.first() else { return };
        let field = &self.level.field;
        match brush {
            Brush::Ground(terrain) => self.fill(&spans, terrain),
            Brush::Gate | Brush::Start => {
                let mut cells: Vec<Cell> = Vec::new();
                for span in spans.iter().take(MAX_SEATS) {
                    cells.extend((!cells.contains(&span.first)).then_some(span.first));
                }
                seating::put_down(Arc::make_mut(&mut self.level), brush == Brush::Gate, &cells);
            }
            Brush::Portal if field.get(first).and_then(Terrain::portal_digit).is_some() => (),
            Brush::Portal => {
                if let Some(portal) = self.next_portal().and_then(Terrain::portal) {
                    self.fill(&[RowSpan::of(first)], portal);
                }
            }
            Brush::Exit if field.get(first) == Some(Terrain::Exit) => (),
            Brush::Exit => {
                let exits = field.tiles().exits.iter().map(|&exit| field.cell_at(exit as usize));
                let old: Vec<RowSpan> = exits.map(RowSpan::of).collect();
                self.fill(&old, Terrain::Floor);
                self.fill(&[RowSpan::of(first)], Terrain::Exit);
            }
        }
    }

    /// Any seat on those cells goes. They must lie within the field.
    fn fill(&mut self, spans: &[RowSpan], terrain: Terrain) {
        let level = Arc::make_mut(&mut self.level);
        for &RowSpan { first, length } in spans {
            level.field.row_mut(first.row)[first.col..][..length].fill(terrain);
        }
        let is_covered = |cell: Cell| spans.iter().any(|span| span.contains(cell));
        let mut seats = seating::placed(level);
        seats.retain(|seat| !seat.entry.cell().is_some_and(is_covered));
        seating::reseat(level, seats);
    }
}
