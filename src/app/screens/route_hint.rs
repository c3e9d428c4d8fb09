//! A hint in a gate game: where the longest route from here goes next.

use super::hud;
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::puzzle::Effort;
use crate::replay::Run;
use crate::route::{self, RouteHint};
use crate::rules::{Game, Level, Turn};
use crate::text::grouped;

/// It serves one position. Replacing it calls off its search.
#[derive(Debug, Default)]
pub(super) struct GateHint {
    search: Job<RouteHint>,
    found: Option<RouteHint>,
}

impl GateHint {
    /// Looks on from the end of `run`. A known `solution` may spare the search.
    pub(super) fn ask(run: Run, solution: Option<Vec<Turn>>, ctx: &Context) -> Self {
        let search = ctx.jobs.spawn("The hint", async move |progress| {
            let run = Run::new(Level { solution, ..Level::clone(&run.level) }, run.turns);
            route::hint(&run, &Effort::until_cancelled(progress)).await
        });
        Self { search, found: None }
    }

    /// Says whether it had anything to show.
    pub(super) fn show(&mut self, ui: &mut Ui, stage: &Stage, game: &Game) -> bool {
        self.found = self.search.take().or(self.found.take());
        let (title, detail) = match &self.found {
            None if self.search.is_pending() => ("Thinking…".to_owned(), String::new()),
            None => return false,
            Some(RouteHint { direction: None, .. }) => {
                ("No step is left".to_owned(), String::new())
            }
            Some(RouteHint { direction: Some(direction), length, is_proved, turns }) => {
                let count = turns.first().map_or(0, |turn| turn.count as usize);
                if ui.is_drawing() {
                    for cell in game.slide_cells(*direction).into_iter().take(count) {
                        stage.tint_cell(ui, cell, ui.colours.accent, 0.45);
                    }
                }
                let bound = if *is_proved { "The most" } else { "The best found" };
                let [length, floor] = [*length, game.floor()].map(|cells| grouped(cells as u64));
                (
                    format!("Go {} {}", direction.word(), direction.arrow()),
                    format!("{bound} from here is {length} of {floor} cells."),
                )
            }
        };
        hud::banner(ui, stage, game, game.head(), &title, &detail);
        true
    }
}
