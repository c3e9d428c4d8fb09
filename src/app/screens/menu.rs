//! The title menu, with the autopilot playing beside it.

use super::help::Help;
use super::picker::{Picker, Tab};
use super::play::Play;
use super::results::Results;
use super::settings::SettingsScreen;
use super::{EditorScreen, Screen, open_game, or_notice};
use crate::app::chosen::{ChosenLevel, LevelSource, fresh_seed};
use crate::app::context::{Context, Navigation};
use crate::app::keymap::{Command, Scope};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space};
use crate::editor::Draft;
use crate::pilot::{Pilot, View};
use crate::rules::{ClassicOptions, Game, Level, Rules};
use crate::scene;
use crate::store::{self, Shelf};

const SHOWCASE_TICK: f32 = 0.085;
const WATCHING_SPEED: u32 = 4;

/// A classic game that plays itself, over and over.
struct Showcase {
    game: Game,
    pilot: Pilot,
    stage: Stage,
}

impl Showcase {
    fn new() -> Option<Self> {
        let options =
            ClassicOptions { seed: Some(fresh_seed()), length: 9, ..ClassicOptions::default() };
        let game = Game::new(Level::open_classic(14, 12, options).ok()?).ok()?;
        Some(Self { pilot: Pilot::new(&View::of(&game)), game, stage: Stage::new() })
    }

    /// Says whether there is more to show.
    fn show(&mut self, ui: &mut Ui, ctx: &Context, room: Rect) -> bool {
        let runs = ctx.focused && !ctx.settings().reduced_motion;
        self.stage.animator.elapse(ui.elapsed(), runs);
        while runs && ui.is_drawing() && self.stage.animator.is_due() {
            let choice =
                self.game.outcome().is_none().then(|| self.pilot.choose(&View::of(&self.game)));
            let Some(direction) = choice.flatten() else { return false };
            let event = self.game.step(direction);
            self.stage.animator.tick(event, direction, SHOWCASE_TICK, &self.game);
        }
        self.stage.lay_out(ui, room, self.game.field());
        self.stage.draw_game(ui, ctx, &self.game);
        true
    }
}

pub(in crate::app) struct Menu {
    /// The first gate level that has no star yet.
    up_next: Option<ChosenLevel>,
    showcase: Option<Showcase>,
}

impl Menu {
    pub(in crate::app) fn new(ctx: &mut Context) -> Self {
        let mut menu = Self { up_next: None, showcase: Showcase::new() };
        menu.resume(ctx);
        menu
    }

    fn open_field(ctx: &mut Context) -> Option<ChosenLevel> {
        or_notice(ctx.settings().classic.level(), ctx)
            .map(|level| ChosenLevel::new(level.into(), LevelSource::OpenField))
    }

    fn buttons(&self, ui: &mut Ui, ctx: &mut Context, mut column: Rect) {
        ui.enter_zone(Zone::Main);
        let name =
            self.up_next.as_ref().map(|chosen| scene::title(&chosen.level)).unwrap_or_default();
        if ui.button(column.row(height::MAIN), Button::main(&format!("Play  ·  {name}"))) {
            self.up_next.iter().for_each(|chosen| open_game(chosen.clone(), ctx));
        }
        let mut item = |label: &str, command: Command| {
            ui.button(column.row(height::BUTTON), Button::new(label, command))
        };
        if item("Classic snake", Command::ClassicGame) {
            Self::open_field(ctx).into_iter().for_each(|chosen| open_game(chosen, ctx));
        }
        for (label, command, tab) in [
            ("Fill puzzles", Command::Puzzles, Tab::Fill),
            ("Levels", Command::Levels, Tab::Gate),
            ("Demos", Command::Demos, Tab::Demos),
        ] {
            if item(label, command) {
                let picker = Picker::new(tab, ctx);
                ctx.open(picker);
            }
        }
        if item("Watch the autopilot", Command::Autopilot)
            && let Some(play) =
                Self::open_field(ctx).and_then(|chosen| or_notice(Play::new(chosen, ctx), ctx))
        {
            ctx.open(play.with_autopilot(WATCHING_SPEED));
        }
        if item("Editor", Command::Edit)
            && let Some(draft) = or_notice(Draft::empty(), ctx)
        {
            ctx.navigation = Some(Navigation::Open(EditorScreen::or_recovery(draft, None, ctx)));
        }
        if item("How to play", Command::Help) {
            ctx.open(Help::new(Rules::Gate));
        }
        if item("Settings", Command::Settings) {
            let settings = SettingsScreen::new(ctx);
            ctx.open(settings);
        }
        if !ctx.finished.is_empty() && item("Last game", Command::LastGame) {
            Results::review(f64::INFINITY, ctx);
        }
        if item("Quit", Command::Back) {
            ctx.back();
        }
    }
}

/// The height of the name, its motto, the main button and `items` more.
fn column_height(items: usize) -> f32 {
    let heading = TextSize::Display.line() + TextSize::Subheading.line() + space::MEDIUM;
    heading + height::MAIN + items as f32 * (space::TIGHT + height::BUTTON)
}

impl Screen for Menu {
    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) {
        let screen = ui.screen().inset(space::LARGE);
        let mut room = screen.middle(screen.width.min(1100.0), screen.height);
        let mut column = room
            .cut_left(330.0)
            .middle(310.0, column_height(9 + usize::from(!ctx.finished.is_empty())));
        room.cut_left(space::LARGE);

        let mut title = column.cut_top(TextSize::Display.line());
        const NAME: &str = "snakefield";
        for (index, letter) in NAME.char_indices() {
            let colour = ui.canvas.theme.shade((index * 150 / NAME.len()) as u8);
            let text = letter.to_string();
            let ink = Ink::bold(TextSize::Display).colour(colour);
            ui.text(title.cut_left(ui.width(&text, ink)), &text, ink);
        }
        ui.text(
            column.cut_top(TextSize::Subheading.line()),
            "Come in by the gate. Cover the field.",
            Ink::dim(TextSize::Large),
        );
        column.cut_top(space::MEDIUM);
        self.buttons(ui, ctx, column);

        if self.showcase.as_mut().is_some_and(|showcase| !showcase.show(ui, ctx, room)) {
            self.showcase = Showcase::new();
            self.showcase.iter_mut().for_each(|showcase| _ = showcase.show(ui, ctx, room));
        }
    }

    fn resume(&mut self, ctx: &mut Context) {
        let mut levels = store::built_in()
            .iter()
            .filter(|entry| entry.shelf == Shelf::Gate)
            .filter_map(ChosenLevel::built_in);
        let first = levels.clone().next();
        let lacks_star = |chosen: &ChosenLevel| {
            let best = ctx.bests.get(&chosen.level, &mut ctx.notices);
            best.is_none_or(|best| store::stars(&chosen.level, best.score, false) == Some(0))
        };
        self.up_next = levels.find(lacks_star).or(first);
    }
}
