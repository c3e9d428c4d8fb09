//! Setting up a classic field or a new puzzle, and waiting for the puzzle.

use super::page::{key_legend, page};
use super::{EditorScreen, Screen, or_notice, replace_with_game};
use crate::app::chosen::{ChosenLevel, LevelSource, fresh_seed};
use crate::app::context::Context;
use crate::app::job::{self, Job};
use crate::app::keymap::{Command, Scope};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, cycled, height, space, stepped};
use crate::editor::Draft;
use crate::puzzle::{self, Difficulty, GenerateError, Recipe};
use crate::rules::{FOODS, Game, Level};
use crate::store::OpenField;
use crate::text::{capitalised, grouped};

const PREVIEW_HEIGHT: f32 = 400.0;
const SIDES: [usize; 19] =
    [4, 6, 8, 10, 12, 14, 16, 18, 20, 24, 30, 36, 40, 50, 60, 80, 100, 200, 1000];
const TICKS: [usize; 12] = [40, 50, 60, 75, 90, 110, 130, 150, 180, 220, 280, 400];
const PUZZLE_SIDES: [usize; 14] = [4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 25, 30];

/// A stepper for a tick, on which a step up is faster.
pub(super) fn speed_stepper(ui: &mut Ui, place: Rect, tick: usize) -> Option<usize> {
    ui.stepper(place, "Speed", &format!("{tick} ms a step")).map(|step| stepped(TICKS, tick, -step))
}

/// The options of an open classic field, beside a preview of it.
pub(super) struct ClassicSetup {
    /// The game as it would start, and the best score with these options.
    preview: Option<(Game, Option<u64>)>,
    stage: Stage,
}

impl ClassicSetup {
    pub(super) fn new(ctx: &mut Context) -> Self {
        let level = or_notice(ctx.settings().classic.level(), ctx);
        let best = level
            .as_ref()
            .and_then(|level| ctx.bests.get(level, &mut ctx.notices))
            .map(|best| best.score);
        Self {
            preview: level.and_then(|level| Game::new(level).ok()).map(|game| (game, best)),
            stage: Stage::new(),
        }
    }
}

impl Screen for ClassicSetup {
    fn scope(&self) -> Scope {
        Scope::Page
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) {
        let mut body = page(ui, ctx, "Classic snake", 1040.0);
        key_legend(ui, &mut body);
        let mut rows = body.cut_left(360.0);
        body.cut_left(space::LARGE);
        let mut field = ctx.settings().classic;
        ui.enter_zone(Zone::Main);
        let starts = ui.button(rows.row(height::MAIN), Button::main("Play"));
        rows.cut_top(space::SMALL);
        for (name, side) in [("Columns", &mut field.cols), ("Rows", &mut field.rows)] {
            *side = ui
                .stepper(rows.row(height::ROW), name, &side.to_string())
                .map_or(*side, |step| stepped(SIDES, *side, step));
        }
        field.tick = speed_stepper(ui, rows.row(height::ROW), field.tick).unwrap_or(field.tick);
        if let Some(step) = ui.stepper(rows.row(height::ROW), "Foods", &field.food.to_string()) {
            field.food = stepped(FOODS, field.food, step);
        }
        field.wrap ^= ui
            .stepper(rows.row(height::ROW), "Edges", if field.wrap { "Wrapping" } else { "Solid" })
            .is_some();
        if ui.button(
            rows.row(height::ROW),
            Button::new("Use the usual options", Command::UseDefaults),
        ) {
            field = OpenField::default();
        }
        if field != ctx.settings().classic {
            ctx.change_settings(|settings| settings.classic = field);
            *self = Self::new(ctx);
        }
        let Some((game, best)) = &self.preview else { return };
        ui.figure(
            rows.cut_top(height::ROW),
            "Your best with these",
            &best.map_or("none yet".to_owned(), grouped),
        );
        self.stage.lay_out(ui, body.cut_top(PREVIEW_HEIGHT), game.field());
        self.stage.draw_game(ui, ctx, game);
        if starts {
            replace_with_game(ChosenLevel::new(game.level().clone(), LevelSource::OpenField), ctx);
        }
    }
}

/// The size and difficulty of a puzzle to generate.
pub(super) struct NewPuzzle {
    recipe: Recipe,
    for_editor: bool,
}

impl NewPuzzle {
    pub(super) fn new(for_editor: bool) -> Self {
        Self {
            recipe: Recipe {
                cols: 8,
                rows: 8,
                difficulty: Difficulty::Medium,
                seed: 0,
                unbeatable: false,
            },
            for_editor,
        }
    }
}

impl Screen for NewPuzzle {
    fn scope(&self) -> Scope {
        Scope::Page
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) {
        let mut body = page(ui, ctx, "New puzzle", 480.0);
        key_legend(ui, &mut body);
        ui.enter_zone(Zone::Main);
        if ui.button(
            body.row(height::MAIN),
            Button::main(if self.for_editor { "Edit" } else { "Play" }),
        ) {
            let generating = Generating::new(Recipe { seed: fresh_seed(), ..self.recipe });
            ctx.replace(Generating { for_editor: self.for_editor, ..generating });
        }
        body.cut_top(space::SMALL);
        let Recipe { cols, rows, difficulty, .. } = &mut self.recipe;
        for (name, side) in [("Columns", cols), ("Rows", rows)] {
            *side = ui
                .stepper(body.row(height::ROW), name, &side.to_string())
                .map_or(*side, |step| stepped(PUZZLE_SIDES, *side, step));
        }
        if let Some(step) =
            ui.stepper(body.row(height::ROW), "Difficulty", &capitalised(difficulty.name()))
        {
            *difficulty = cycled(&Difficulty::ALL, difficulty, step);
        }
        body.cut_top(space::TIGHT);
        ui.paragraph(
            &mut body,
            "Every puzzle is new, and every one can be solved.",
            Ink::dim(TextSize::Body),
        );
    }
}

/// Waits for the generator, and then plays or edits what it made.
pub(super) struct Generating {
    job: Option<Job<Result<Level, GenerateError>>>,
    source: LevelSource,
    for_editor: bool,
}

impl Generating {
    pub(super) fn new(recipe: Recipe) -> Self {
        let job = Job::spawn(async move |_| puzzle::generate(&recipe).await);
        Self { job: Some(job), source: LevelSource::Generated(recipe), for_editor: false }
    }

    /// The same for everyone on that date. The puzzles grow from Monday to Sunday.
    pub(super) fn daily(date: jiff::civil::Date) -> Self {
        use Difficulty::{Easy, Hard, Medium};
        const WEEK: [(usize, Difficulty); 7] =
            [(7, Easy), (7, Medium), (8, Medium), (9, Medium), (9, Hard), (10, Hard), (11, Hard)];
        let (side, difficulty) = WEEK[date.weekday().to_monday_zero_offset() as usize];
        let seed = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
        let recipe = Recipe { cols: side + 1, rows: side, difficulty, seed, unbeatable: false };
        let name =
            move |level: Level| Level { name: date.strftime("%-d %B %Y").to_string(), ..level };
        let job = Job::spawn(async move |_| puzzle::generate(&recipe).await.map(name));
        Self { job: Some(job), source: LevelSource::Daily, for_editor: false }
    }
}

impl Screen for Generating {
    fn scope(&self) -> Scope {
        Scope::Page
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) {
        let body = page(ui, ctx, "New puzzle", 480.0);
        ui.text(body, "Making a puzzle…", Ink::dim(TextSize::Large).centred());
        match job::collect(&mut self.job, ui).map(|made| or_notice(made, ctx)) {
            Some(Some(level)) if self.for_editor => {
                let screen = EditorScreen::new(Draft::new(level.into(), None), None, ctx);
                ctx.replace(screen);
            }
            Some(Some(level)) => {
                replace_with_game(ChosenLevel::new(level.into(), self.source), ctx)
            }
            Some(None) => ctx.back(),
            None => (),
        }
    }
}
