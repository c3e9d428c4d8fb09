//! A hint in a gate game: where the longest route from here goes next, or how far to go back.

use crate::app::chosen::{ChosenLevel, Credit};
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::screens::note::Note;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::replay::{Recorder, Run};
use crate::rules::{Cell, Direction, Game, Level};
use crate::scene::{Icon, cells_of};
use crate::solvers::puzzle::Effort;
use crate::solvers::route::{self, RouteHint};
use crate::store::Marks;
use crate::text::{tr, trn};

#[derive(Debug)]
enum Advice {
    Forced(Direction),
    Route(RouteHint),
    /// The longest route is lost, since the game had made this many steps.
    BackTo(u64),
}

/// The hint for one position. Dropping it stops its search.
#[derive(Debug, Default)]
pub(super) struct GateHint {
    search: Job<Advice>,
    advice: Option<Advice>,
    /// The steps of the position that it serves.
    steps: u64,
    /// Whether its button promised it for nothing.
    is_free: bool,
}

impl GateHint {
    /// A free hint says no more than that the move is forced, or that the longest route is lost.
    pub(super) fn ask(
        chosen: &ChosenLevel,
        recorder: &Recorder,
        marks: Option<Marks>,
        credit: Credit,
        ctx: &Context,
    ) -> Self {
        let steps = recorder.game().steps();
        // Against the clock, steps cannot be taken back one by one.
        let wanted = marks.filter(|_| !chosen.is_timed()).map(|marks| marks.top() as usize);
        let forced = super::free_hint(chosen, credit, recorder.game());
        let is_free = forced.is_some();
        if is_free && (wanted.is_none() || steps == 0) {
            let advice = forced.map(Advice::Forced);
            return Self { search: Job::default(), advice, steps, is_free };
        }
        let run = recorder.run();
        let solution = chosen.level.solution.clone();
        let search = ctx.jobs.spawn("The hint", async move |progress| {
            // The solution may spare the search.
            let run =
                Run::with_scripts(Level { solution, ..Level::clone(&run.level) }, run.scripts);
            let effort = Effort::until_cancelled(progress);
            let hint = route::hint(&run, &effort).await;
            match wanted.filter(|&wanted| steps > 0 && hint.rules_out(wanted)) {
                Some(wanted) => Advice::BackTo(route::steps_to_keep(&run, wanted, &effort).await),
                None => forced.map_or(Advice::Route(hint), Advice::Forced),
            }
        });
        Self { search, advice: None, steps, is_free }
    }

    /// Takes in the search's answer, and says whether one came that is worth its price.
    pub(super) fn has_just_helped(&mut self) -> bool {
        let Some(advice) = self.search.take() else { return false };
        let is_empty = matches!(advice, Advice::Route(RouteHint { direction: None, .. }));
        self.advice = Some(advice);
        !is_empty && !self.is_free
    }

    /// The position has changed. Only advice to go back outlasts that, for as long as it is followed.
    pub(super) fn follow(&mut self, game: &Game) {
        match self.advice {
            Some(Advice::BackTo(kept)) if (kept + 1..self.steps).contains(&game.steps()) => {
                self.steps = game.steps();
            }
            _ => *self = Self::default(),
        }
    }

    pub(super) fn mark_cells(&self, ui: &mut Ui, stage: &Stage, game: &Game) {
        let (direction, count) = match &self.advice {
            _ if !ui.is_drawing() => return,
            Some(Advice::Forced(direction)) => (*direction, 1),
            Some(Advice::Route(RouteHint { turns, .. })) if !turns.is_empty() => {
                (turns[0].direction, turns[0].count as usize)
            }
            Some(Advice::BackTo(kept)) => {
                if let Some(cell) = trail(game).nth((game.steps() - kept) as usize) {
                    stage.icon_on(ui, cell, Icon::Target, ui.colours.accent);
                }
                return;
            }
            _ => return,
        };
        for cell in game.slide_cells(direction).into_iter().take(count) {
            stage.icon_on(ui, cell, Icon::Go(direction), ui.colours.accent);
        }
    }

    pub(super) fn note(&self, game: &Game, stage: &Stage) -> Option<Note> {
        let go = |way: &Direction| stage.words_to_go(*way);
        if self.search.is_pending() {
            return Some(Note::new(tr!("Thinking…"), ""));
        }
        Some(match self.advice.as_ref()? {
            Advice::Forced(way) => Note::new(go(way), super::free_hint_words()),
            Advice::Route(RouteHint { direction: None, .. }) => {
                Note::new(tr!("No step is left"), "")
            }
            Advice::Route(RouteHint { direction: Some(way), length, is_proved, .. }) => {
                let cells = cells_of(*length, game.floor());
                let detail = match is_proved {
                    true => tr!("The most from here is {cells}.", cells),
                    false => tr!("The best found from here is {cells}.", cells),
                };
                Note::new(go(way), detail)
            }
            Advice::BackTo(kept) => Note::new(
                trn!("Undo {n} step", "Undo {n} steps", game.steps() - kept),
                tr!("The longest route turns off at the ring."),
            ),
        })
    }
}

/// Where the head was after each step, the latest first, and at last where it began.
pub(super) fn trail(game: &Game) -> impl Iterator<Item = Cell> {
    game.body().chain(game.level().entry().gate())
}
