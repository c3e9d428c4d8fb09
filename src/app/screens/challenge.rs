//! What a friend has sent to be beaten.

use std::sync::Arc;

use super::page::{page, picture_and_choices};
use super::{Screen, help, keeping};
use crate::app::arrivals::Rival;
use crate::app::chosen::ChosenLevel;
use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next};
use crate::app::stage::Thumbnail;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space};
use crate::app::user_data::UserData;
use crate::built_in;
use crate::format::Challenge;
use crate::rules::{Goal, Rules, Scenery};
use crate::scene;
use crate::text::{tr, trn};

const CHOICES_WIDTH: f32 = 300.0;

pub(in crate::app) struct ChallengeScreen {
    chosen: ChosenLevel,
    rival: Arc<Rival>,
    /// Whether the rival's route may be seen.
    is_revealed: bool,
    picture: Thumbnail,
}

impl ChallengeScreen {
    /// `None` unless `chosen` has a rival.
    pub(in crate::app) fn new(chosen: ChosenLevel, data: &UserData) -> Option<Self> {
        let rival = chosen.rival.clone()?;
        let is_revealed = rival.is_shown_at(data.best(&chosen.level).map_or(0, |best| best.score));
        let run = is_revealed.then(|| Arc::clone(&rival.run));
        let picture = Thumbnail::new(Arc::clone(&chosen.level), run);
        Some(Self { chosen, rival, is_revealed, picture })
    }

    /// The figure to beat, what is asked, and the label of the button that begins.
    fn words(&self) -> (String, &'static str, &'static str) {
        let score = self.rival.score;
        let cells = scene::cells_of(score as usize, self.chosen.level.field.floor_count());
        let points = trn!("{n} point", "{n} points", score);
        match (self.chosen.level.ruleset().goal, self.rival.kind) {
            (Goal::CoverAll, _) => (
                tr!("Solved").to_owned(),
                tr!("A friend has covered every cell. Can you?"),
                tr!("Solve it"),
            ),
            (_, Challenge::Puzzle) => {
                (cells, tr!("A friend found a route this long. Can you match it?"), tr!("Solve it"))
            }
            (Goal::CoverMost, _) => {
                (cells, tr!("Race a friend's ghost, against the clock."), tr!("Race it"))
            }
            (Goal::Travel, _) => {
                (points, tr!("Race a friend's ghost, through the same fields."), tr!("Race it"))
            }
            _ => (points, tr!("Race a friend's ghost, with the same food."), tr!("Race it")),
        }
    }

    /// Returns the command that was given.
    fn choices(&self, ui: &mut Ui, room: &mut Rect) -> Option<Command> {
        let (figure, task, begin) = self.words();
        let title = built_in::title(&self.chosen.level);
        ui.text(room.cut_top(TextSize::Subheading.line()), &title, Ink::bold(TextSize::Subheading));
        let ink = Ink::bold(TextSize::Heading).colour(ui.colours.accent);
        ui.text(room.cut_top(TextSize::Heading.line()), &figure, ink);
        ui.paragraph(room, task, Ink::plain(TextSize::Body));
        if !self.is_revealed {
            ui.paragraph(
                room,
                tr!("Their route is shown once you have."),
                Ink::dim(TextSize::Small),
            );
        }
        room.cut_top(space::SMALL);
        ui.enter_zone(Zone::Main);
        let begins = ui.button(room.row(height::MAIN), Button::main(begin));
        let watch = self.is_revealed.then_some(Button::new(tr!("Watch theirs"), Command::Watch));
        let others = watch.into_iter().chain(keeping::button(&self.chosen.keepable));
        let placed: Vec<(Rect, Button)> =
            others.map(|button| (ui.row(room, height::BUTTON), button)).collect();
        ui.buttons(placed).or(begins.then_some(Command::Proceed))
    }
}

impl Screen for ChallengeScreen {
    fn scope(&self) -> Scope {
        Scope::Challenge
    }

    fn help(&self) -> Option<Rules> {
        Some(help::rules_of(&self.chosen.level))
    }

    fn scenery(&self) -> Option<Scenery> {
        self.chosen.level.scenery
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (body, back) = page(ui, tr!("A challenge for you"), 1000.0);
        let (picture, choices) = picture_and_choices(ui, body, CHOICES_WIDTH);
        self.picture.show(ui, picture, &ctx.jobs);
        match ui.scrolling(choices, |ui, room| self.choices(ui, room)) {
            Some(Command::Proceed) => Next::open(Destination::Game(self.chosen.clone())),
            Some(Command::Watch) => Next::open(Destination::replay(Arc::clone(&self.rival.run))),
            Some(_) => {
                keeping::keep(&self.chosen.keepable, ctx);
                Next::Stay
            }
            None => back,
        }
    }

    /// The player may have earned the sight of the route.
    fn resume(&mut self, _: &mut Context) -> Next {
        if self.is_revealed {
            return Next::Stay;
        }
        Next::replace(Destination::Challenge(Arc::clone(&self.rival.run), self.rival.kind))
    }
}
