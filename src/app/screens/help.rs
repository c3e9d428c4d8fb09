//! How to play, a page for each set of rules.

use super::Screen;
use super::page::page;
use crate::app::context::Context;
use crate::app::input::{self, Key, Shortcut};
use crate::app::stage::{miniature, unique_id};
use crate::app::ui::{Button, Ink, TextSize, Ui, cycled, height, space};
use crate::format::read_run;
use crate::rules::{Direction, Game, Rules};
use crate::scene::Scene;
use crate::text::capitalised;

pub(super) const KEY: Shortcut = input::plain(Key::Function(1));

/// The level's own tip before the first step, or failing that the rules in a line.
pub(super) fn tip(game: &Game) -> &str {
    let usual = match game.rules() {
        Rules::Gate => "Cover all you can. Only your own body can end the game.",
        Rules::Classic => "Eat, grow, and hit nothing.",
        Rules::Fill => "The snake slides until something stops it. Use the arrows, or click.",
    };
    if game.steps() > 0 { "" } else { game.level().extra("x-tip").unwrap_or(usual) }
}

/// A headline, its points, and a run that shows them.
fn lesson(rules: Rules) -> (&'static str, [&'static str; 4], &'static str) {
    match rules {
        Rules::Gate => (
            "Cover as much of the field as you can.",
            [
                "An endless snake comes in through the gate. Steer it with the arrows or WASD.",
                "A wall or a boulder only stops it. It waits there until you turn, so use them to think.",
                "Running into its own body ends the game, and so does being boxed in.",
                "Half of the best known route earns a star, four fifths two, and all of it three.",
            ],
            include_str!("../../../assets/help/gate.snake"),
        ),
        Rules::Classic => (
            "Eat, grow, and hit nothing.",
            [
                "Each apple scores 10 points and makes the snake one cell longer.",
                "A wall, a boulder or its own body ends the game. Fill the field to win.",
                "Quick presses are all played in order, so a U-turn is always safe. P or Space pauses.",
                "Tab hands the snake to the autopilot, and a direction takes it back.",
            ],
            include_str!("../../../assets/help/classic.snake"),
        ),
        Rules::Fill => (
            "Cover every cell. There is no clock.",
            [
                "The snake slides until something stops it: a wall, a boulder or its own body.",
                "Choose a direction with the keys, or click where it should go.",
                "U undoes and Y redoes, as often as you like. R restarts, and that can be undone too.",
                "H gives a hint, but a hinted win earns only one star. A puzzle that you leave waits for you.",
            ],
            include_str!("../../../assets/help/fill.snake"),
        ),
    }
}

pub(super) struct Help {
    rules: Rules,
    picture_id: u64,
    example: Option<Game>,
}

impl Help {
    pub(super) fn new(rules: Rules) -> Self {
        let example = read_run(lesson(rules).2.as_bytes()).ok().and_then(|run| run.play().ok());
        Self { rules, picture_id: unique_id(), example }
    }
}

impl Screen for Help {
    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) {
        let mut body = page(ui, ctx, "How to play", 980.0);
        let tabs = body.row(height::BUTTON).columns::<3>();
        let mut rules = self.rules;
        for ((choice, place), key) in Rules::ALL.into_iter().zip(tabs).zip('1'..) {
            if ui.button(
                place,
                Button::new(&capitalised(choice.name()), input::letter(key))
                    .lit(choice == self.rules),
            ) {
                rules = choice;
            }
        }
        for (key, step) in
            [(Key::Arrow(Direction::Left), -1), (Key::Arrow(Direction::Right), 1), (Key::Tab, 1)]
        {
            if ui.pressed(input::plain(key)) {
                rules = cycled(&Rules::ALL, &rules, step);
            }
        }
        if rules != self.rules {
            *self = Self::new(rules);
        }

        let everywhere =
            "F12 saves the field  ·  F11 full screen  ·  Ctrl+M mutes  ·  + and - zoom, 0 fits";
        ui.text(
            body.cut_bottom(TextSize::Large.line()),
            everywhere,
            Ink::dim(TextSize::Small).centred(),
        );
        let mut body = body.middle(body.width, 400.0);
        let picture = body.cut_left(body.width * 0.48);
        if let Some(game) = self.example.as_ref().filter(|_| ui.is_drawing()) {
            let draw =
                |theme: &_, width, height| miniature(&Scene::still(game), theme, width, height);
            ui.canvas.thumbnail(self.picture_id, ui.pixels(picture), draw);
        }
        body.cut_left(space::LARGE);
        body.cut_top(space::LARGE);
        let (headline, points, _) = lesson(self.rules);
        ui.paragraph(
            &mut body,
            headline,
            Ink::bold(TextSize::Subheading).colour(ui.colours.accent),
        );
        for point in points {
            body.cut_top(space::MEDIUM);
            ui.paragraph(&mut body, point, Ink::plain(TextSize::Large));
        }
    }
}
