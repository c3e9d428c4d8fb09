//! A puzzle's hints, and the other words over its field.

use std::time::{Duration, Instant};

use super::{help, hud};
use crate::app::job::{self, Job};
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::puzzle::{self, Effort, Hint};
use crate::replay::Run;
use crate::rules::{Game, Level, Outcome, Turn};
use crate::text::counted;

const PATIENCE: Duration = Duration::from_secs(30);

/// It serves one position. Replacing it calls off its search.
#[derive(Debug, Default)]
pub(super) struct Hints {
    search: Option<Job<Hint>>,
    hint: Option<Hint>,
}

impl Hints {
    /// Looks for a hint from the end of `run`. A known `solution` may spare the search.
    pub(super) fn ask(&mut self, run: Run, solution: Option<Vec<Turn>>) {
        self.search = Some(Job::spawn(async move |progress| {
            let effort = Effort { threads: 1, deadline: Some(Instant::now() + PATIENCE), progress };
            puzzle::hint(&Level { solution, ..Level::clone(&run.level) }, &run.turns, &effort).await
        }));
    }

    /// Takes in the search's answer, and says whether one came that tells the player something.
    pub(super) fn has_just_helped(&mut self, ui: &mut Ui) -> bool {
        let found = job::collect(&mut self.search, ui);
        self.hint = found.or(self.hint);
        found.is_some_and(|hint| hint != Hint::Unknown)
    }

    pub(super) fn show(&self, ui: &mut Ui, stage: &Stage, game: &Game) {
        let (title, detail) = match self.hint {
            _ if self.search.is_some() => ("Thinking…".to_owned(), ""),
            Some(Hint::Move(direction)) => {
                let line = std::iter::successors(game.head(), |&cell| game.beside(cell, direction));
                let path = line.skip(1).take(game.open_cells(direction, usize::MAX));
                path.for_each(|cell| stage.tint_cell(ui, cell, ui.colours.accent, 0.45));
                (format!("Go {} {}", direction.word(), direction.arrow()), "")
            }
            Some(Hint::Start(cell)) => {
                stage.tint_cell(ui, cell, ui.colours.accent, 0.6);
                ("Start on the marked cell".to_owned(), "")
            }
            Some(Hint::Undo(moves)) => (
                format!("Undo {}", counted(moves as u64, "move")),
                "It can no longer be solved from here.",
            ),
            Some(Hint::OtherStart) => (
                "Restart, and pick another cell".to_owned(),
                "It cannot be solved from this start.",
            ),
            Some(Hint::Unsolvable) => ("This puzzle has no solution".to_owned(), ""),
            Some(Hint::Unknown) => ("No hint was found in time".to_owned(), ""),
            None if game.outcome() == Some(Outcome::Trapped) => {
                ("No move is left".to_owned(), "Undo, or restart.")
            }
            None if game.head().is_none() => {
                ("Pick a cell to start on".to_owned(), "Click it, or use the arrows and Enter.")
            }
            None if game.steps() == 0 => ("Cover every cell".to_owned(), help::tip(game)),
            None => return,
        };
        let focus = if let Some(Hint::Start(cell)) = self.hint { Some(cell) } else { game.head() };
        hud::banner(ui, stage, game, focus, &title, detail);
    }
}
