//! A gate or classic game against the clock.

use std::sync::Arc;

use super::Screen;
use super::help;
use super::hud::{self, Hud};
use crate::app::chosen::{ChosenLevel, Credit, LevelSource};
use crate::app::context::Context;
use crate::app::navigation::{Destination, Next};
use crate::app::outbox::Sound;
use crate::app::user_data::UserData;

use crate::app::input::{Input, PointerButton};
use crate::app::jobs::Job;
use crate::app::keymap::{Command, Scope};
use crate::app::stage::Stage;
use crate::app::steering::Steering;
use crate::app::ui::{Button, Ui, cycled};
use crate::pilot::{Pilot, View};
use crate::replay::Recorder;
use crate::rules::{Direction, RuleError};

const PILOT_SPEEDS: [u32; 6] = [1, 2, 4, 16, 64, 1024];
/// How much of a frame a hurried autopilot may use.
const PILOT_BUDGET: f64 = 0.005;
const WATCHING_SPEED: u32 = 4;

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
    recorder: Recorder,
    credit: Credit,
    best: Option<u64>,
    state: State,
    steering: Steering,
    /// A pilot that is still making its first plan, which on a big field takes many frames.
    pilot_planning: Job<Pilot>,
    pilot: Option<Pilot>,
    pilot_speed: u32,
    stage: Stage,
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
        let mut stage = Stage::new();
        stage.closes_in = true;
        let best = data.best(&chosen.level).map(|best| best.score);
        let state = State::Ready;
        let steering = Steering::default();
        Self {
            chosen,
            recorder,
            credit,
            best,
            state,
            steering,
            pilot_planning: Job::default(),
            pilot: None,
            pilot_speed: 1,
            stage,
        }
    }

    /// With the autopilot at the controls.
    pub(in crate::app) fn for_watching(self) -> Self {
        let pilot = Some(Pilot::new(&View::of(self.recorder.game())));
        Self {
            pilot,
            pilot_speed: WATCHING_SPEED,
            state: State::Running,
            credit: Credit::Borrowed,
            ..self
        }
    }

    fn toggle_pilot(&mut self, ctx: &Context) {
        self.steering = Steering::default();
        if self.has_autopilot() {
            self.state = State::Ready;
            self.pilot_planning = Job::default();
            self.pilot = None;
        } else {
            let game = self.recorder.game().clone();
            self.pilot_planning =
                ctx.jobs.spawn("The autopilot", async move |_| Pilot::new(&View::of(&game)));
            self.state = State::Running;
            self.credit = Credit::Borrowed;
        }
    }

    fn has_autopilot(&self) -> bool {
        self.pilot.is_some() || self.pilot_planning.is_pending()
    }

    fn pause(&mut self) {
        self.steering = Steering::default();
        if self.state == State::Running {
            self.state = State::Paused;
        }
    }

    fn steer(&mut self, direction: Direction, ctx: &mut Context) {
        if self.steering.press(direction, self.recorder.game()) {
            self.state = State::Running;
            self.pilot_planning = Job::default();
            self.pilot = None;
            ctx.outbox.sound(Sound::Turn);
        }
    }

    fn run_clock(&mut self, seconds: f32, ctx: &mut Context) {
        let speed = if self.pilot.is_some() { self.pilot_speed } else { 1 };
        let period = self.chosen.level.tick_ms as f32 / 1000.0 / speed as f32;
        self.stage.animator.elapse(seconds, self.is_moving());
        let began = ctx.platform.seconds();
        while self.is_moving() && self.stage.animator.is_due() {
            let game = self.recorder.game();
            let choice = match &mut self.pilot {
                Some(pilot) => pilot.choose(&View::of(game)),
                None => self.steering.next(game),
            };
            let Some(direction) = choice else {
                if self.pilot.is_some() {
                    ctx.outbox.news("The autopilot can get no further.");
                    self.recorder.stop();
                }
                return;
            };
            let event = self.recorder.step(direction);
            if !event.moved() {
                self.steering.halt();
            }
            self.stage.tick(event, direction, period, self.recorder.game(), ctx);
            if self.pilot.is_some() && ctx.platform.seconds() - began > PILOT_BUDGET {
                self.stage.animator.drop_overdue_ticks();
            }
        }
    }

    fn is_moving(&self) -> bool {
        let driven = self.pilot.is_some() || !self.steering.is_waiting();
        self.state == State::Running && driven && self.recorder.game().outcome().is_none()
    }

    fn actions(&self, ctx: &Context, faster: &'static str) -> Vec<Button<'static>> {
        let game = self.recorder.game();
        let pause = if self.state == State::Paused { "Resume" } else { "Pause" };
        let fresh = self.state == State::Ready && game.steps() == 0;
        [
            (!fresh, Button::new(pause, Command::Pause)),
            (
                fresh && matches!(self.chosen.source, LevelSource::OpenField),
                Button::new("Options", Command::Options),
            ),
            (
                game.ruleset().has_food(),
                Button::new("Autopilot", Command::Autopilot).lit(self.has_autopilot()),
            ),
            (self.has_autopilot(), Button::new(faster, Command::Faster)),
            (!self.has_autopilot(), Button::new("How to play", Command::Help)),
            (ctx.finished.last().is_some(), Button::new("Last game", Command::LastGame)),
            (true, Button::new("Save image", Command::Screenshot)),
            (
                true,
                Button::new(
                    if self.chosen.is_trial() { "Editor" } else { "End game" },
                    Command::Back,
                ),
            ),
        ]
        .into_iter()
        .filter_map(|(offered, button)| offered.then_some(button))
        .collect()
    }

    fn run_command(&mut self, command: Command, ctx: &mut Context) -> Next {
        let mut next = Next::Stay;
        match command {
            Command::Pause if self.state != State::Paused => self.pause(),
            Command::Pause => {
                self.state = if self.has_autopilot() { State::Running } else { State::Ready }
            }
            Command::Autopilot => self.toggle_pilot(ctx),
            Command::Faster => self.pilot_speed = cycled(&PILOT_SPEEDS, &self.pilot_speed, 1),
            Command::Options => next = Next::replace(Destination::ClassicSetup),
            Command::Help => next = Next::open(Destination::Help(self.chosen.level.rules)),
            Command::LastGame => {
                next =
                    ctx.finished.last().cloned().map(Destination::Review).map_or(next, Next::open)
            }
            Command::Screenshot => ctx.save_picture(self.recorder.snapshot()),
            Command::Back if self.chosen.is_trial() => next = Next::Back,
            Command::Back => self.recorder.stop(),
            _ => (),
        }
        if !next.stays() {
            self.pause();
        }
        next
    }

    fn prompt(&self, ui: &mut Ui) {
        let game = self.recorder.game();
        let keys = ui.keymap.steering_letters();
        let (title, detail) = match (self.state, game.only_way_in()) {
            (State::Paused, _) if self.has_autopilot() => ("Paused".to_owned(), ""),
            (State::Paused, _) => ("Paused".to_owned(), "Press a direction to go on."),
            (State::Ready, Some(way)) => {
                (format!("Press {} to come in", way.arrow()), help::tip(game))
            }
            (State::Ready, None) => (format!("Steer with the arrows or {keys}"), help::tip(game)),
            _ => return,
        };
        hud::banner(ui, &self.stage, game, game.head(), &title, detail);
    }

    fn finish(&mut self, ctx: &mut Context) -> Destination {
        self.recorder.stop();
        self.state = State::Over;
        let snapshot = Arc::new(self.recorder.snapshot());
        let finished = ctx.finished.add(&self.chosen, &snapshot, self.credit);
        Destination::Results(finished, snapshot, self.stage.clone())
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
        if let Some(pilot) = self.pilot_planning.take() {
            self.pilot = Some(pilot);
        }
        if ui.is_drawing() {
            self.run_clock(ui.elapsed(), ctx);
        }

        let faster = if self.pilot_speed == PILOT_SPEEDS[PILOT_SPEEDS.len() - 1] {
            "Slow down"
        } else {
            "Faster"
        };
        let hud = Hud { label: &self.chosen.label(), game: self.recorder.game(), best: self.best };
        let actions = self.actions(ctx, faster);
        let command = hud.show(ui, &mut self.stage, &actions);
        self.stage.draw_game(ui, ctx, self.recorder.game());
        self.stage.camera_controls(
            ui,
            self.recorder.game().field(),
            &[PointerButton::Left, PointerButton::Right],
        );
        self.prompt(ui);
        let next = command.map_or(Next::Stay, |command| {
            ui.stop_walking();
            self.run_command(command, ctx)
        });

        if self.state == State::Running {
            ui.hide_pointer();
        }
        if self.is_moving() {
            ui.animate();
        }
        if self.recorder.game().outcome().is_some() {
            Next::replace(self.finish(ctx))
        } else {
            next
        }
    }

    fn leave(&mut self, ctx: &mut Context) {
        if self.state != State::Over {
            self.finish(ctx);
        }
    }
}
