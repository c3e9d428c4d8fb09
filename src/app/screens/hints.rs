//! A puzzle's hints, and the other words over its field.

use super::{help, hud};
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::puzzle::{self, Effort, Hint};
use crate::replay::Run;
use crate::rules::{Game, Level, Outcome, Turn};
use crate::text::counted;

/// The seconds that a search may take.
const PATIENCE: f64 = 30.0;

/// It serves one position. Replacing it calls off its search.
#[derive(Debug, Default)]
pub(super) struct Hints {
    search: Job<Hint>,
    give_up_at: f64,
    hint: Option<Hint>,
}

impl Hints {
    /// Looks for a hint from the end of `run`. A known `solution` may spare the search.
    pub(super) fn ask(&mut self, run: Run, solution: Option<Vec<Turn>>, ctx: &Context) {
        self.give_up_at = ctx.now + PATIENCE;
        self.search = ctx.jobs.spawn("The hint", async move |progress| {
            let level = Level { solution, ..Level::clone(&run.level) };
            puzzle::hint(&level, &run.turns, &Effort::until_cancelled(progress)).await
        });
    }

    /// Takes in the search's answer, and says whether one came that tells the player something.
    pub(super) fn has_just_helped(&mut self, now: f64) -> bool {
        if now > self.give_up_at {
            self.search.cancel();
        }
        let found = self.search.take();
        self.hint = found.or(self.hint);
        found.is_some_and(|hint| hint != Hint::Unknown)
    }

    pub(super) fn show(&self, ui: &mut Ui, stage: &Stage, game: &Game) {
        let (title, detail) = match self.hint {
            _ if self.search.is_pending() => ("Thinking…".to_owned(), ""),
            Some(Hint::Move(direction)) => {
                for cell in game.slide_cells(direction) {
                    stage.tint_cell(ui, cell, ui.colours.accent, 0.45);
                }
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
