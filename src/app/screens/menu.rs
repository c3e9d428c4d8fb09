//! The title menu, with the autopilot playing beside it.

use super::Screen;
use crate::app::chosen::ChosenLevel;
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, EditorStart, Next, Purpose, Tab};
use crate::app::session::{Controller, Live, Session};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space};
use crate::app::user_data::UserData;
use crate::replay::Recorder;
use crate::rules::{ClassicOptions, Level, Rules};
use crate::scene;
use crate::store::{self, Shelf};

/// A classic game that plays itself.
fn showcase(seed: u64) -> Session<Live> {
    let options = ClassicOptions { seed: Some(seed), length: 9, ..ClassicOptions::default() };
    let recorder = Level::open_classic(14, 12, options)
        .and_then(|level| Recorder::new(Level { tick_ms: 85, ..level }.into()))
        .expect("the showcase's field is valid with any seed");
    let seats = vec![Controller::autopilot(&recorder)];
    let mut session = Session::new(Live::new(recorder, seats));
    session.is_silent = true;
    session
}

pub(in crate::app) struct Menu {
    up_next: ChosenLevel,
    /// Looks for the next level again, after a game.
    looking: Job<ChosenLevel>,
    showcase: Session<Live>,
}

impl Menu {
    pub(in crate::app) fn new(seed: u64, data: &UserData) -> Self {
        Self { up_next: Self::up_next(data), looking: Job::default(), showcase: showcase(seed) }
    }

    /// The first gate level that has no star yet.
    pub(in crate::app) fn up_next(data: &UserData) -> ChosenLevel {
        let shelf = store::built_in().iter().filter(|entry| entry.shelf == Shelf::Gate);
        let mut levels = shelf.filter_map(ChosenLevel::built_in);
        let first = levels.clone().next();
        let lacks_star = |chosen: &ChosenLevel| {
            let best = data.best(&chosen.level);
            best.is_none_or(|best| store::stars(&chosen.level, best.score, false) == Some(0))
        };
        levels.find(lacks_star).or(first).expect("gate levels are compiled in")
    }

    fn buttons(&self, ui: &mut Ui, ctx: &Context, mut column: Rect) -> Next {
        ui.enter_zone(Zone::Main);
        let name = scene::title(&self.up_next.level);
        let plays = ui.button(column.row(height::MAIN), Button::main(&format!("Play  ·  {name}")));
        let last_game = ctx.finished.last();
        let items = [
            Button::new("Classic snake", Command::ClassicGame),
            Button::new("Fill puzzles", Command::Puzzles),
            Button::new("Levels", Command::Levels),
            Button::new("Demos", Command::Demos),
            Button::new("Watch the autopilot", Command::Autopilot),
            Button::new("Editor", Command::Edit),
            Button::new("How to play", Command::Help),
            Button::new("Settings", Command::Settings),
        ]
        .into_iter()
        .chain(last_game.map(|_| Button::new("Last game", Command::LastGame)))
        .chain([Button::new("Quit", Command::Back)]);
        let picker = |tab: Tab| Some(Destination::Picker(tab.into(), Purpose::Play));
        let destination = match ui.buttons(items.map(|item| (column.row(height::BUTTON), item))) {
            _ if plays => Some(Destination::UpNext),
            Some(Command::ClassicGame) => Some(Destination::OpenField { by_autopilot: false }),
            Some(Command::Puzzles) => picker(Tab::Fill),
            Some(Command::Levels) => picker(Tab::Gate),
            Some(Command::Demos) => picker(Tab::Demos),
            Some(Command::Autopilot) => Some(Destination::OpenField { by_autopilot: true }),
            Some(Command::Edit) => Some(Destination::EditorOrRecovery(EditorStart::Empty)),
            Some(Command::Help) => Some(Destination::Help(Rules::Gate)),
            Some(Command::Settings) => Some(Destination::Settings),
            Some(Command::LastGame) => last_game.cloned().map(Destination::Review),
            Some(Command::Back) => return Next::Back,
            _ => None,
        };
        destination.map_or(Next::Stay, Next::open)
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

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if let Some(level) = self.looking.take() {
            self.up_next = level;
        }
        let screen = ui.screen().inset(space::LARGE);
        let mut room = screen.middle(screen.width.min(1100.0), screen.height);
        let mut column = room
            .cut_left(330.0)
            .middle(310.0, column_height(9 + usize::from(ctx.finished.last().is_some())));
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
        let next = self.buttons(ui, ctx, column);

        if self.showcase.game().outcome().is_some() {
            self.showcase = showcase(ctx.platform.fresh_seed());
        }
        let showcase = &mut self.showcase;
        showcase.running = ctx.focused && !ctx.settings().reduced_motion;
        showcase.advance(ui, ctx);
        showcase.stage.lay_out(ui, room, showcase.source.recorder.game().field());
        showcase.draw(ui, ctx);
        next
    }

    fn resume(&mut self, ctx: &mut Context) -> Next {
        let data = ctx.data.clone();
        self.looking =
            ctx.jobs.fetch("Finding the next level", async move |_| Self::up_next(&data));
        Next::Stay
    }
}
