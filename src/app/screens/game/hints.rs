//! A puzzle's hints, and the other words beside its field.

use super::Attempt;
use crate::app::chosen::{ChosenLevel, Credit};
use crate::app::context::Context;
use crate::app::input::Device;
use crate::app::jobs::Job;
use crate::app::screens::help;
use crate::app::screens::note::Note;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::replay::Recorder;
use crate::rules::{Direction, Game, Level, Outcome};
use crate::scene::Icon;
use crate::solvers::puzzle::{self, Effort, Hint};
use crate::text::{tr, trn};

/// The seconds that a search may take.
const PATIENCE: f64 = 30.0;

/// The hint for one position. Dropping it stops its search.
#[derive(Debug, Default)]
pub(super) struct PuzzleHint {
    search: Job<Hint>,
    give_up_at: f64,
    hint: Option<Hint>,
    /// The only move, which makes the hint free.
    forced: Option<Direction>,
}

impl PuzzleHint {
    /// A free hint says no more than that the move is forced, or that the puzzle is lost.
    pub(super) fn ask(
        chosen: &ChosenLevel,
        recorder: &Recorder,
        credit: Credit,
        ctx: &Context,
    ) -> Self {
        let forced = super::free_hint(chosen, credit, recorder.game());
        let run = recorder.run();
        // The solution may spare the search.
        let solution = chosen.level.solution.clone();
        let search = ctx.jobs.spawn("The hint", async move |progress| {
            let level = Level { solution, ..Level::clone(&run.level) };
            puzzle::hint(&level, run.turns(), &Effort::until_cancelled(progress)).await
        });
        Self { search, give_up_at: ctx.now + PATIENCE, hint: None, forced }
    }

    /// Takes in the search's answer, and says whether one came that tells the player something.
    pub(super) fn has_just_helped(&mut self, now: f64) -> bool {
        if now > self.give_up_at {
            self.search.cancel();
        }
        let found = self.search.take();
        self.hint = match (found, self.forced) {
            (Some(Hint::Unknown), Some(way)) => Some(Hint::Move(way)),
            _ => found.or(self.hint),
        };
        self.forced.is_none() && found.is_some_and(|hint| hint != Hint::Unknown)
    }

    pub(super) fn mark_cells(&self, ui: &mut Ui, stage: &Stage, game: &Game) {
        match self.hint {
            Some(Hint::Move(direction)) if ui.is_drawing() => {
                for cell in game.slide_cells(direction) {
                    stage.icon_on(ui, cell, Icon::Go(direction), ui.colours.accent);
                }
            }
            Some(Hint::Start(cell)) => {
                stage.tint_cell(ui, cell, ui.colours.accent, 0.4);
                stage.icon_on(ui, cell, Icon::Target, ui.colours.accent);
            }
            _ => (),
        }
    }

    pub(super) fn note(&self, attempt: &Attempt, device: Device) -> Option<Note> {
        let (game, stage) = (attempt.game(), &attempt.session.stage);
        Some(match self.hint {
            _ if self.search.is_pending() => Note::new(tr!("Thinking…"), ""),
            Some(Hint::Move(direction)) => Note::new(
                stage.words_to_go(direction),
                if self.forced.is_some() { super::free_hint_words() } else { "" },
            ),
            Some(Hint::Start(_)) => Note::new(tr!("Start on the marked cell"), ""),
            Some(Hint::Undo(moves)) => Note::new(
                trn!("Undo {n} move", "Undo {n} moves", moves),
                tr!("It can no longer be solved from here."),
            ),
            Some(Hint::OtherStart) => Note::new(
                tr!("Restart, and pick another cell"),
                tr!("It cannot be solved from this start."),
            ),
            Some(Hint::Unsolvable) => Note::new(tr!("This puzzle has no solution"), ""),
            Some(Hint::Unknown) => Note::new(tr!("No hint was found in time"), ""),
            None if game.outcome() == Some(Outcome::Trapped) => {
                Note::new(tr!("No move is left."), tr!("Undo, or restart."))
            }
            None if game.head().is_none() => {
                let how = device.choose(
                    tr!("Click it, or use the arrows and Enter."),
                    tr!("Move the mark to it, and confirm."),
                    tr!("Tap it."),
                );
                Note::new(tr!("Pick a cell to start on"), how)
            }
            None if game.steps() == 0 => {
                let how =
                    device.choose(tr!("Use the arrows, or click."), "", tr!("Swipe, or tap."));
                let how = if attempt.has_failed && game.level().tip.is_some() { "" } else { how };
                Note::new(
                    tr!("Cover every cell."),
                    format!("{} {how}", help::tip(game, attempt.has_failed)).trim_end(),
                )
            }
            None => return None,
        })
    }
}
