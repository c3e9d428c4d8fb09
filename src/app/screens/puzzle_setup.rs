//! Setting up a new puzzle.

use super::Screen;
use super::page::{key_legend, page, section};
use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next, Purpose};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, cycled, height, space, stepped};
use crate::rules::Rules;
use crate::solvers::puzzle::{Difficulty, Recipe, TileKind, TileSet};
use crate::text::{capitalised, tr};

const PUZZLE_SIDES: [usize; 14] = [4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 25, 30];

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

    /// Says whether to start.
    fn choices(&mut self, ui: &mut Ui, room: &mut Rect) -> bool {
        let label = if self.purpose == Purpose::Edit { tr!("Edit") } else { tr!("Play") };
        let starts =
            ui.button(room.row(height::MAIN), Button::new(label, Command::Proceed).lit(true));
        room.cut_top(space::SMALL);
        let Recipe { cols, rows, difficulty, tiles, .. } = &mut self.recipe;
        for (name, side) in [(tr!("Columns"), cols), (tr!("Rows"), rows)] {
            *side = ui
                .stepper(ui.row(room, height::ROW), name, &side.to_string())
                .map_or(*side, |step| stepped(PUZZLE_SIDES, *side, step));
        }
        if let Some(step) = ui.stepper(
            ui.row(room, height::ROW),
            tr!("Difficulty"),
            &capitalised(difficulty.label()),
        ) {
            *difficulty = cycled(&Difficulty::ALL, difficulty, step);
        }
        section(ui, room, tr!("Tiles"));
        for kind in TileKind::ALL {
            if ui.switch(
                ui.row(room, height::COMPACT),
                Button::keyless(&capitalised(kind.label())),
                tiles.contains(kind),
            ) {
                *tiles = tiles.toggled(kind);
            }
        }
        room.cut_top(space::TIGHT);
        ui.paragraph(
            room,
            tr!("Every puzzle is new, and can be solved. One that you leave waits in the last chapter, “In progress”."),
            Ink::dim(TextSize::Body),
        );
        starts
    }
}

impl Screen for PuzzleSetup {
    fn scope(&self) -> Scope {
        Scope::Setup
    }

    fn help(&self) -> Option<Rules> {
        Some(Rules::Fill)
    }

    fn update(&mut self, ui: &mut Ui, _: &mut Context) -> Next {
        let (mut body, next) = page(ui, tr!("New puzzle"), 480.0);
        key_legend(ui, &mut body);
        ui.enter_zone(Zone::Main);
        let starts = ui.scrolling(body, |ui, room| self.choices(ui, room));
        if starts { Next::replace(Destination::NewPuzzle(self.recipe, self.purpose)) } else { next }
    }
}
