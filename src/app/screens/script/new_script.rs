//! The size of a new script's field. All else can be changed once it is being edited.

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, EditorStart, Next};
use crate::app::screens::Screen;
use crate::app::screens::page::{key_legend, page, picture_and_choices};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ink, TextSize, Ui, Zone, height, space, stepped};
use crate::replay::Run;
use crate::rules::{Cell, Direction, Entry, Field, Level, Rules, Turn};
use crate::text::tr;

const OPTIONS_WIDTH: f32 = 280.0;

pub(in crate::app) struct NewScript {
    level: Level,
    stage: Stage,
}

fn sides() -> impl Iterator<Item = usize> {
    (3..40).chain((40..=200).step_by(10))
}

fn level(rows: usize, cols: usize) -> Level {
    let field = Field::walled(rows, cols).expect("the sides on offer are within the limits");
    Level::new(Rules::Gate, field, Entry::Gate(Cell::new(0, 2.min(cols - 2))))
}

impl Default for NewScript {
    fn default() -> Self {
        let mut stage = Stage::new();
        stage.rulers = true;
        Self { level: level(9, 12), stage }
    }
}

impl Screen for NewScript {
    fn scope(&self) -> Scope {
        Scope::Setup
    }

    fn update(&mut self, ui: &mut Ui, _: &mut Context) -> Next {
        let (mut body, back) = page(ui, tr!("New script"), 980.0);
        key_legend(ui, &mut body);
        let (body, mut column) = picture_and_choices(ui, body, OPTIONS_WIDTH);
        ui.enter_zone(Zone::Main);
        let begins = ui.button(
            column.row(height::MAIN),
            Button::new(tr!("Write it"), Command::Proceed).lit(true),
        );
        let before =
            [(tr!("Rows"), self.level.field.rows()), (tr!("Columns"), self.level.field.cols())];
        let [rows, cols] = before.map(|(name, side)| {
            let step = ui.stepper(ui.row(&mut column, height::BUTTON), name, &side.to_string());
            step.map_or(side, |step| stepped(sides(), side, step))
        });
        if [rows, cols] != before.map(|(_, side)| side) {
            self.level = level(rows, cols);
            self.stage.reset_motion();
        }
        let about = tr!(
            "Rows and columns count the walls. The gate, the obstacles and the turns come next."
        );
        ui.paragraph(&mut column, about, Ink::dim(TextSize::Small));
        self.stage.lay_out(ui, body.inset(space::SMALL), &self.level.field);
        self.stage.draw_level(ui, &self.level);
        if !begins {
            return back;
        }
        let run = Run::new(self.level.clone(), vec![Turn::new(Direction::Down, 1)]);
        Next::replace(Destination::Editor(EditorStart::Script {
            run: Arc::new(run),
            watch: None,
            turn: 0,
        }))
    }
}
