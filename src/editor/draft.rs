//! A level being made, and the edits that change it.

use std::sync::Arc;

use super::change::{Change, Patch};
use super::{RowSpan, resize, seating};
use crate::replay::{Run, Snapshot};
use crate::rules::{
    Cell, ClassicOptions, Entry, Field, Game, Level, MAX_SEATS, Outcome, RuleError, Rules, Scenery,
    Seat, Terrain, Turn, USUAL_GOAL,
};
use crate::text::printable;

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

/// The rules of a level, and whether it is for several snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Kind {
    pub(crate) rules: Rules,
    pub(crate) is_match: bool,
}

impl Kind {
    /// Those for one snake come first.
    pub(crate) fn all() -> Vec<Self> {
        let alone = Rules::ALL.into_iter().filter(|rules| rules.ruleset().seats.contains(&1));
        let matches = Rules::ALL.into_iter().rev().filter(|rules| rules.ruleset().has_matches());
        let alone = alone.map(|rules| Self { rules, is_match: false });
        alone.chain(matches.map(|rules| Self { rules, is_match: true })).collect()
    }

    pub(crate) fn of(level: &Level) -> Self {
        Self { rules: level.rules, is_match: seating::is_for_a_match(level) }
    }

    pub(crate) fn name(self) -> String {
        let could_be_alone = self.is_match && self.rules.ruleset().seats.contains(&1);
        format!("{}{}", self.rules, if could_be_alone { " match" } else { "" })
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
    Kind(Kind),
    Goal(Option<usize>),
    Scenery(Option<Scenery>),
    Tick(usize),
    Options(ClassicOptions),
    /// A run, with the game at its end.
    Keep(Slot, Arc<Snapshot>),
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
        draft.endings = Slot::ALL.map(|slot| draft.play(slot)?.ok().as_ref().map(ending));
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
        let turns = self.script(slot)?;
        Some(Game::new(Arc::clone(&self.level)).and_then(|mut game| {
            game.play(turns)?;
            game.stop();
            Ok(game)
        }))
    }

    pub(super) fn changes_for(&self, edit: Edit) -> Vec<Change> {
        let level = &self.level;
        match edit {
            Edit::Resize { rows, cols } => {
                let size = resize::allowed(rows, cols);
                let follow = |seat: Seat| {
                    Some(Seat { entry: resize::follow(seat.entry, &level.field, size)?, ..seat })
                };
                let seats = level.seats().filter_map(follow).collect();
                let resizing = Change::Size(size, Vec::new());
                [resizing].into_iter().chain(seating::reseat(level, seats)).collect()
            }
            Edit::Name(name) => vec![Change::Name(printable(name.trim()))],
            Edit::Scenery(scenery) => vec![Change::Scenery(scenery)],
            Edit::Tick(tick_ms) => vec![Change::Tick(tick_ms)],
            Edit::Options(options) => vec![Change::Options(options)],
            Edit::Goal(goal) => vec![Change::Goal(goal)],
            Edit::Kind(kind) if kind == Kind::of(level) => Vec::new(),
            Edit::Kind(Kind { rules, is_match }) => {
                let goal = (is_match && rules.ruleset().has_food()).then_some(USUAL_GOAL);
                // Options that the new rules have no use for would earn warnings in the file.
                let plain = ClassicOptions { heading: level.classic.heading, ..Default::default() };
                let options = if rules.ruleset().has_food() { level.classic } else { plain };
                // Turns mean something else under other rules, and are even spelled differently.
                self.clearing(&Slot::ALL)
                    .chain([Change::Rules(rules), Change::Goal(goal)])
                    .chain([Change::Options(options)])
                    .chain(seating::seat_for(level, is_match))
                    .collect()
            }
            Edit::Keep(slot, played) => {
                let Snapshot { run, game, .. } = &*played;
                // The run may have settled a start or a seed that the level left open.
                let options = ClassicOptions { seed: run.level.classic.seed, ..level.classic };
                let script = Change::Script(slot, Some(run.turns().to_vec()), Some(ending(game)));
                let seats = seating::reseat(level, seating::placed(&run.level));
                seats.into_iter().chain([Change::Options(options), script]).collect()
            }
            Edit::Clear(slot) => self.clearing(&[slot]).collect(),
        }
    }

    /// A start that was picked for the runs goes with the last of them.
    fn clearing(&self, slots: &[Slot]) -> impl Iterator<Item = Change> {
        let keeps_one =
            Slot::ALL.iter().any(|slot| !slots.contains(slot) && self.script(*slot).is_some());
        let frees_start = matches!(self.level.entry(), Entry::Picked(_)) && !keeps_one;
        let scripts = slots.iter().map(|&slot| Change::Script(slot, None, None));
        scripts.chain(
            frees_start.then(|| seating::reseat(&self.level, Vec::new())).into_iter().flatten(),
        )
    }

    /// The digit that the portal brush would put down.
    pub(crate) fn next_portal(&self) -> Option<u8> {
        let portals = &self.level.field.tiles().portals;
        let with_ends = |count: usize| (1..).zip(portals).find(|(_, ends)| ends.len() == count);
        with_ends(1).or(with_ends(0)).map(|(digit, _)| digit)
    }

    /// A portal or the exit goes on the first cell only, as does the seat of a lone snake.
    pub(super) fn changes_to_paint(&self, brush: Brush, spans: &[RowSpan]) -> Vec<Change> {
        let spans = spans.iter().filter_map(|span| span.within(&self.level.field));
        match brush {
            Brush::Gate | Brush::Start => {
                let mut cells: Vec<Cell> = Vec::new();
                for span in spans.take(MAX_SEATS) {
                    cells.extend((!cells.contains(&span.first)).then_some(span.first));
                }
                seating::put_down(&self.level, brush == Brush::Gate, &cells)
            }
            Brush::Portal | Brush::Exit => {
                let first: Vec<RowSpan> =
                    spans.take(1).map(|span| RowSpan::of(span.first)).collect();
                self.changes_to_place(brush, &first)
            }
            Brush::Ground(terrain) => {
                let patch = |span: RowSpan| Patch {
                    first: span.first,
                    terrain: vec![terrain; span.length],
                };
                let unseating = seating::paint_over(&self.level, spans.clone());
                spans.map(patch).map(Change::Ground).chain(unseating).collect()
            }
        }
    }

    fn changes_to_place(&self, brush: Brush, cell: &[RowSpan]) -> Vec<Change> {
        let field = &self.level.field;
        let paint = |terrain: Terrain, spans: &[RowSpan]| {
            self.changes_to_paint(Brush::Ground(terrain), spans)
        };
        let Some(under) = cell.first().and_then(|span| field.get(span.first)) else {
            return Vec::new();
        };
        match (brush, self.next_portal().and_then(Terrain::portal)) {
            (Brush::Exit, _) if under != Terrain::Exit => {
                let old: Vec<RowSpan> = field
                    .tiles()
                    .exits
                    .iter()
                    .map(|&exit| RowSpan::of(field.cell_at(exit as usize)))
                    .collect();
                paint(Terrain::Floor, &old).into_iter().chain(paint(Terrain::Exit, cell)).collect()
            }
            (Brush::Portal, Some(portal)) if under.portal_digit().is_none() => paint(portal, cell),
            _ => Vec::new(),
        }
    }
}
