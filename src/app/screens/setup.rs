//! Setting up a classic field or a new puzzle.

use super::Screen;
use super::page::{key_legend, page, section};
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next, Purpose};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, cycled, height, space, stepped};
use crate::puzzle::{Difficulty, Recipe, TileKind, TileSet};
use crate::rules::{DEFAULT_TICK_MS, FOODS, Game};
use crate::store::OpenField;
use crate::text::{capitalised, grouped};

const PREVIEW_HEIGHT: f32 = 400.0;
const SIDES: [usize; 19] =
    [4, 6, 8, 10, 12, 14, 16, 18, 20, 24, 30, 36, 40, 50, 60, 80, 100, 200, 1000];
const TICKS: [usize; 12] = [40, 50, 60, 75, 90, 110, 130, 150, 180, 220, 280, 400];
const SPEEDS: [(usize, &str); 3] = [(90, "Fast"), (DEFAULT_TICK_MS, "Normal"), (220, "Slow")];
const PUZZLE_SIDES: [usize; 14] = [4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 25, 30];

/// A stepper for any tick, on which a step up is faster.
pub(super) fn tick_stepper(ui: &mut Ui, place: Rect, tick: usize) -> Option<usize> {
    ui.stepper(place, "A step takes", &format!("{tick} ms")).map(|step| stepped(TICKS, tick, -step))
}

/// A stepper for the ticks that have a name.
pub(super) fn speed_stepper(ui: &mut Ui, place: Rect, tick: usize) -> Option<usize> {
    let name = SPEEDS.iter().find(|&&(named, _)| named == tick).map_or("Custom", |&(_, name)| name);
    let step = ui.stepper(place, "Speed", name)?;
    Some(stepped(SPEEDS.map(|(tick, _)| tick), tick, -step))
}

/// The game as it would start, and the best score with its options.
struct Preview {
    game: Game,
    best: Option<u64>,
}

/// The options of an open classic field, beside a preview of it.
pub(in crate::app) struct ClassicSetup {
    preview: Option<Preview>,
    next_preview: Job<Option<Preview>>,
    stage: Stage,
}

impl ClassicSetup {
    pub(in crate::app) fn new(ctx: &Context) -> Self {
        Self { preview: None, next_preview: order_preview(ctx), stage: Stage::new() }
    }
}

fn order_preview(ctx: &Context) -> Job<Option<Preview>> {
    let field = ctx.settings().classic;
    let data = ctx.data.clone();
    ctx.jobs.fetch("The preview", async move |_| {
        let game = data.outbox.or_trouble(field.level().and_then(Game::new))?;
        Some(Preview { best: data.best(game.level()).map(|best| best.score), game })
    })
}

impl Screen for ClassicSetup {
    fn scope(&self) -> Scope {
        Scope::Page
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, next) = page(ui, "Classic snake", 1040.0);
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
        field.tick = tick_stepper(ui, rows.row(height::ROW), field.tick).unwrap_or(field.tick);
        if ui.button(rows.row(height::ROW), Button::new("Reset", Command::Reset)) {
            field = OpenField::default();
        }
        if field != ctx.settings().classic {
            ctx.preferences.change(move |settings| settings.classic = field);
            self.next_preview = order_preview(ctx);
        }
        if let Some(preview) = self.next_preview.take() {
            self.preview = preview;
            self.stage.cut();
        }
        if let Some(Preview { game, best }) = &self.preview {
            let best = best.map_or("none yet".to_owned(), grouped);
            ui.figure(rows.cut_top(height::ROW), "Your best with these", &best);
            self.stage.lay_out(ui, body.cut_top(PREVIEW_HEIGHT), game.field());
            self.stage.draw_game(ui, ctx.settings().reduced_motion, game);
        }
        if starts { Next::replace(Destination::OpenField { by_autopilot: false }) } else { next }
    }
}

/// The size and difficulty of a puzzle to generate.
pub(in crate::app) struct PuzzleSetup {
    recipe: Recipe,
    purpose: Purpose,
}

impl PuzzleSetup {
    pub(in crate::app) fn new(purpose: Purpose) -> Self {
        let recipe = Recipe {
            cols: 8,
            rows: 8,
            difficulty: Difficulty::Medium,
            seed: 0,
            unbeatable: false,
            tiles: TileSet::NONE,
        };
        Self { recipe, purpose }
    }
}

impl Screen for PuzzleSetup {
    fn scope(&self) -> Scope {
        Scope::Page
    }

    fn update(&mut self, ui: &mut Ui, _: &mut Context) -> Next {
        let (mut body, next) = page(ui, "New puzzle", 480.0);
        key_legend(ui, &mut body);
        ui.enter_zone(Zone::Main);
        let label = if self.purpose == Purpose::Edit { "Edit" } else { "Play" };
        let starts = ui.button(body.row(height::MAIN), Button::main(label));
        body.cut_top(space::SMALL);
        let Recipe { cols, rows, difficulty, tiles, .. } = &mut self.recipe;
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
        section(ui, &mut body, "Tiles");
        for kind in TileKind::ALL {
            if ui.switch(body.row(height::COMPACT), &capitalised(kind.name()), tiles.contains(kind))
            {
                *tiles = tiles.toggled(kind);
            }
        }
        body.cut_top(space::TIGHT);
        ui.paragraph(
            &mut body,
            "Every puzzle is new, and every one can be solved.",
            Ink::dim(TextSize::Body),
        );
        if starts { Next::replace(Destination::NewPuzzle(self.recipe, self.purpose)) } else { next }
    }
}
