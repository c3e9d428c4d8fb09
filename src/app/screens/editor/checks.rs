//! What is wrong with the level, found in the background and shown on the cells concerned.

use std::sync::Arc;

use crate::app::chosen::with_free_start;
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::stage::Stage;
use crate::app::ui::{Ink, Rect, TextSize, Ui, space};
use crate::editor::{Editor, Review};
use crate::progress::Progress;
use crate::replay::{Run, Snapshot};
use crate::rules::{Cell, Goal, Level, Problem};
use crate::solvers::puzzle::{self, Effort, Verdict};
use crate::solvers::route;
use crate::text::{capitalised, grouped, tr};

pub(super) const HEIGHT: f32 = 54.0;
/// In seconds.
const SOLVER_PATIENCE: f64 = 60.0;

#[derive(Debug)]
pub(super) enum Solvability {
    /// With the solution played out.
    Solvable(Arc<Snapshot>),
    Unsolvable,
    Unknown,
    /// A gate level's longest known route, played out, and whether none is longer.
    Route(Arc<Snapshot>, bool),
}

impl Solvability {
    pub(super) fn solution(&self) -> Option<&Arc<Snapshot>> {
        match self {
            Self::Solvable(played) | Self::Route(played, _) => Some(played),
            Self::Unsolvable | Self::Unknown => None,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Checks {
    /// The revision that was last sent to be checked.
    revision: Option<u64>,
    reviewing: Job<Review>,
    review: Review,
    solving: Job<Solvability>,
    give_up_at: f64,
    pub(super) verdict: Option<Solvability>,
}

impl Checks {
    pub(super) fn update(&mut self, editor: &Editor, ctx: &Context) {
        let is_current = self.revision == Some(editor.revision());
        if let Some(review) = self.reviewing.take() {
            self.review = review;
            if is_current {
                self.start_solver(editor, ctx);
            }
        }
        if is_current {
            if ctx.now > self.give_up_at {
                self.solving.cancel();
            }
            self.verdict = self.solving.take().or(self.verdict.take());
            return;
        }
        self.solving = Job::default();
        self.verdict = None;
        // One review at a time, so that drawing on a big field does not pile them up.
        if !self.reviewing.is_pending() {
            self.revision = Some(editor.revision());
            let draft = editor.draft().clone();
            self.reviewing =
                ctx.jobs.spawn("Checking the level", async move |_| Review::of(&draft));
        }
    }

    fn start_solver(&mut self, editor: &Editor, ctx: &Context) {
        let level = Arc::clone(&editor.draft().level);
        let is_valid = !matches!(self.review.problem, Some(Problem::Invalid(_)));
        self.give_up_at = ctx.now + SOLVER_PATIENCE;
        self.solving = match level.ruleset().goal {
            Goal::CoverAll if is_valid => {
                ctx.jobs.spawn("The solver", async |progress| solve_puzzle(level, progress).await)
            }
            Goal::CoverMost if is_valid => {
                ctx.jobs.spawn("The solver", async |progress| find_route(level, progress).await)
            }
            _ => Job::default(),
        };
    }

    pub(super) fn mark(&self, ui: &mut Ui, stage: &Stage, editor: &Editor) {
        let field = &editor.draft().level.field;
        let danger = ui.colours.danger;
        let culprit = match &self.review.problem {
            Some(Problem::Unreachable { first, mask, .. }) if ui.is_drawing() => {
                if mask.len() == field.terrain().len() {
                    let in_view = stage.cells_to_mark(ui);
                    let lost = in_view.filter(|&cell| mask.get(field.index(cell)) == Some(&true));
                    lost.for_each(|cell| stage.tint_cell(ui, cell, danger, 0.35));
                }
                Some(*first)
            }
            Some(Problem::Invalid(error)) => {
                error.cell().inspect(|&cell| stage.tint_cell(ui, cell, danger, 0.45))
            }
            _ => None,
        };
        culprit.into_iter().for_each(|cell| stage.mark_cell(ui, cell, danger));
    }

    /// The cursor's place, the solver's badge, and a line on each trouble.
    pub(super) fn report(&self, ui: &mut Ui, mut room: Rect, cursor: Cell) {
        room.cut_top(space::TIGHT);
        let mut first = room.cut_top(TextSize::Large.line());
        let second = room;
        ui.text(
            first.cut_right(if ui.is_compact() { 0.0 } else { 150.0 }),
            &tr!("row {row}, column {column}", row = cursor.row, column = cursor.col),
            Ink::dim(TextSize::Small).right(),
        );
        let colours = ui.colours;
        let badge = match &self.verdict {
            Some(Solvability::Solvable(_)) => Some((tr!("Solvable").to_owned(), colours.good)),
            Some(Solvability::Unsolvable) => Some((tr!("Unsolvable").to_owned(), colours.danger)),
            Some(Solvability::Unknown) => Some((tr!("Too hard to tell").to_owned(), colours.dim)),
            Some(Solvability::Route(played, is_proved)) => {
                let [length, floor] =
                    [played.game.length(), played.game.floor()].map(|cells| grouped(cells as u64));
                Some(match is_proved {
                    true => (tr!("Longest: {length} of {floor}", length, floor), colours.good),
                    false => (tr!("Best found: {length} of {floor}", length, floor), colours.dim),
                })
            }
            None => self.solving.is_pending().then(|| (tr!("Searching…").to_owned(), colours.dim)),
        };
        if let Some((text, colour)) = badge {
            let ink = Ink::bold(TextSize::Small).colour(colours.background).centred();
            let place = first.cut_left(ui.width(&text, ink) + 22.0);
            ui.rounded(place, 12.0, colour);
            ui.text(place, &text, ink);
            first.cut_left(space::SMALL);
        }
        let problem =
            self.review.problem.as_ref().map(|problem| capitalised(&format!("{problem}.")));
        let troubles: Vec<String> =
            problem.into_iter().chain(self.review.broken.iter().cloned()).collect();
        let (lines, colour) = match troubles.split_first() {
            Some((worst, rest)) => ([worst.clone(), rest.join(" ")], colours.danger),
            None => ([tr!("Ready to play.").to_owned(), String::new()], colours.good),
        };
        // A long line gets the whole width of the second row when that is free.
        let ink = Ink::plain(TextSize::Small).colour(colour);
        let places = if troubles.len() <= 1 && ui.width(&lines[0], ink) > first.width {
            [second, first]
        } else {
            [first, second]
        };
        for (line, place) in lines.iter().zip(places) {
            ui.text(place, line, ink);
        }
    }
}

async fn solve_puzzle(level: Arc<Level>, progress: &Progress) -> Solvability {
    let free = with_free_start(Arc::clone(&level));
    match puzzle::solve(&free, &Effort::until_cancelled(progress)).await {
        Verdict::Solved(solution) => {
            Snapshot::at_end(Run::solved(&level, solution.start, solution.turns))
                .map_or(Solvability::Unknown, |played| Solvability::Solvable(played.into()))
        }
        Verdict::Unsolvable => Solvability::Unsolvable,
        Verdict::Unknown => Solvability::Unknown,
    }
}

async fn find_route(level: Arc<Level>, progress: &Progress) -> Solvability {
    let start = Run::new(Arc::clone(&level), Vec::new());
    let found = route::hint(&start, &Effort::until_cancelled(progress)).await;
    Snapshot::at_end(Run::new(level, found.turns))
        .map_or(Solvability::Unknown, |played| Solvability::Route(played.into(), found.is_proved))
}
