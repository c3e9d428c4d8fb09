//! A gate or classic game against the clock.

use std::sync::Arc;

use super::hud::{self, Hud};
use super::route_hint::GateHint;
use super::{Screen, help};
use crate::app::chosen::{ChosenLevel, Credit, LevelSource};
use crate::app::context::Context;
use crate::app::input::{Input, PointerButton};
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next};
use crate::app::outbox::Sound;
use crate::app::session::{Controller, Live, Session};
use crate::app::ui::{Button, Ui, cycled};
use crate::app::user_data::UserData;
use crate::replay::Recorder;
use crate::rules::{Direction, Goal, RuleError};

const PILOT_SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 16.0, 64.0, 1024.0];
const WATCHING_SPEED: f32 = 4.0;
/// The player's seat.
const SEAT: usize = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Waiting for the first key, at the start or after a pause.
    Ready,
    Running,
    Paused,
    Over,
}

pub(in crate::app) struct Play {
    chosen: ChosenLevel,
    session: Session<Live>,
    credit: Credit,
    best: Option<u64>,
    state: State,
    pilot_speed: f32,
    hint: GateHint,
}

impl Play {
    pub(in crate::app) fn new(
        chosen: ChosenLevel,
        seed: u64,
        data: &UserData,
    ) -> Result<Self, RuleError> {
        let recorder = Recorder::new(chosen.for_new_game(seed))?;
        Ok(Self::from_position(chosen, recorder, Credit::Own, data))
    }

    pub(in crate::app) fn from_position(
        chosen: ChosenLevel,
        recorder: Recorder,
        credit: Credit,
        data: &UserData,
    ) -> Self {
        let mut session = Session::new(Live::solo(recorder));
        session.stage.closes_in = true;
        let best = data.best(&chosen.level).map(|best| best.score);
        Self {
            chosen,
            session,
            credit,
            best,
            state: State::Ready,
            pilot_speed: 1.0,
            hint: GateHint::default(),
        }
    }

    /// With the autopilot at the controls.
    pub(in crate::app) fn for_watching(mut self) -> Self {
        self.hand_over(Controller::autopilot(&self.session.source.recorder));
        Self { pilot_speed: WATCHING_SPEED, ..self }
    }

    fn hand_over(&mut self, controller: Controller) {
        if controller.is_computer() {
            self.state = State::Running;
            self.credit = Credit::Borrowed;
        } else {
            self.state = State::Ready;
        }
        self.session.source.seats[SEAT] = controller;
    }

    fn has_autopilot(&self) -> bool {
        self.session.source.seats[SEAT].is_computer()
    }

    fn pause(&mut self) {
        self.session.source.forget_keys();
        if self.state == State::Running {
            self.state = State::Paused;
        }
    }

    fn steer(&mut self, direction: Direction, ctx: &Context) {
        if self.session.source.steer(SEAT, direction) {
            self.state = State::Running;
            self.hint = GateHint::default();
            ctx.outbox.sound(Sound::Turn);
        }
    }

    /// Sets the session's clock to suit the state.
    fn set_clock(&mut self) {
        self.session.running = self.state == State::Running;
        self.session.speed = if self.has_autopilot() { self.pilot_speed } else { 1.0 };
    }

    fn buttons(&self, ctx: &Context) -> Vec<Button<'static>> {
        let game = self.session.game();
        let fresh = self.state == State::Ready && game.steps() == 0;
        let has_options = fresh && matches!(self.chosen.source, LevelSource::OpenField);
        let pause = if self.state == State::Paused { "Resume" } else { "Pause" };
        let faster =
            if PILOT_SPEEDS.last() == Some(&self.pilot_speed) { "Slow down" } else { "Faster" };
        let end = if self.chosen.is_trial() { "Editor" } else { "End game" };
        let hint = if self.credit == Credit::Own && !self.chosen.is_trial() {
            "Hint, sets no best"
        } else {
            "Hint"
        };
        let autopilot = Button::new("Autopilot", Command::Autopilot).lit(self.has_autopilot());
        [
            (!fresh, Button::new(pause, Command::Pause)),
            (has_options, Button::new("Options", Command::Options)),
            (game.ruleset().has_food(), autopilot),
            (game.ruleset().goal == Goal::CoverMost, Button::new(hint, Command::Hint)),
            (self.has_autopilot(), Button::new(faster, Command::Faster)),
            (!self.has_autopilot(), Button::new("How to play", Command::Help)),
            (ctx.finished.last().is_some(), Button::new("Last game", Command::LastGame)),
            (true, Button::new("Save image", Command::Screenshot)),
            (true, Button::new(end, Command::Back)),
        ]
        .into_iter()
        .filter_map(|(offered, button)| offered.then_some(button))
        .collect()
    }

    fn run_command(&mut self, command: Command, ctx: &mut Context) -> Next {
        let game = self.session.game();
        match command {
            Command::Pause if self.state != State::Paused => self.pause(),
            Command::Pause if self.has_autopilot() => self.state = State::Running,
            Command::Pause => self.state = State::Ready,
            Command::Autopilot if self.has_autopilot() => self.hand_over(Controller::person(game)),
            Command::Autopilot => {
                self.hand_over(Controller::autopilot(&self.session.source.recorder))
            }
            Command::Faster => self.pilot_speed = cycled(&PILOT_SPEEDS, &self.pilot_speed, 1),
            Command::Hint => {
                self.pause();
                self.credit = Credit::Borrowed;
                self.hint = GateHint::ask(
                    self.session.source.recorder.run(),
                    self.chosen.level.solution.clone(),
                    ctx,
                );
            }
            Command::Options => return Next::replace(Destination::ClassicSetup),
            Command::Help => return Next::open(Destination::Help(self.chosen.level.rules)),
            Command::LastGame => {
                return ctx
                    .finished
                    .last()
                    .cloned()
                    .map(Destination::Review)
                    .map_or(Next::Stay, Next::open);
            }
            Command::Screenshot => ctx.save_picture(self.session.source.recorder.snapshot()),
            Command::Back if self.chosen.is_trial() => return Next::Back,
            Command::Back => self.session.source.recorder.stop(),
            _ => (),
        }
        Next::Stay
    }

    fn prompt(&self, ui: &mut Ui) {
        let game = self.session.game();
        let keys = ui.keymap.steering_letters();
        let (title, detail) = match (self.state, game.only_way_in()) {
            (State::Paused, _) if self.has_autopilot() || ui.is_walking() => {
                ("Paused".to_owned(), "")
            }
            (State::Paused, _) => ("Paused".to_owned(), "Press a direction to go on."),
            (State::Ready, Some(way)) => {
                (format!("Press {} to come in", way.arrow()), help::tip(game))
            }
            (State::Ready, None) => (format!("Steer with the arrows or {keys}"), help::tip(game)),
            _ => return,
        };
        hud::banner(ui, &self.session.stage, game, game.head(), &title, detail);
    }

    fn finish(&mut self, ctx: &mut Context) -> Destination {
        let live = &mut self.session.source;
        if live.is_given_up {
            ctx.outbox.news("The autopilot can get no further.");
        }
        live.recorder.stop();
        self.state = State::Over;
        let snapshot = Arc::new(live.recorder.snapshot());
        let finished = ctx.finished.add(&self.chosen, &snapshot, self.credit);
        Destination::Results(finished, snapshot, self.session.stage.clone())
    }
}

impl Screen for Play {
    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if let Some(direction) = ui.take(Command::steering).filter(|_| !ui.is_repeat()) {
            ui.stop_walking();
            self.steer(direction, ctx);
        }
        let is_away = ui.input() == Some(Input::Focus(false)) || ui.is_walking();
        if is_away && !self.has_autopilot() {
            self.pause();
        }
        self.set_clock();
        self.session.advance(ui, ctx);

        let buttons = self.buttons(ctx);
        let game = self.session.source.recorder.game();
        let hud = Hud { label: &self.chosen.label(), game, best: self.best };
        let command = hud.show(ui, &mut self.session.stage, &buttons);
        self.session.draw(ui, ctx);
        self.session.stage.camera_controls(ui, &[PointerButton::Left, PointerButton::Right]);
        if !self.hint.show(ui, &self.session.stage, self.session.source.recorder.game()) {
            self.prompt(ui);
        }

        let mut next = Next::Stay;
        if let Some(command) = command {
            ui.stop_walking();
            next = self.run_command(command, ctx);
        }
        if !next.stays() {
            self.pause();
        }
        if self.state == State::Running {
            ui.hide_pointer();
        }
        if self.session.game().outcome().is_some() { Next::replace(self.finish(ctx)) } else { next }
    }

    fn leave(&mut self, ctx: &mut Context) {
        if self.state != State::Over {
            self.finish(ctx);
        }
    }
}
