//! A gate or classic game against the clock.

mod panel;

use std::sync::Arc;

use super::ghost::Ghost;
use super::keeper::{self, Keeper};
use super::outlook::Outlook;
use super::route_hint::GateHint;
use crate::app::chosen::{ChosenLevel, Credit, Position};
use crate::app::context::Context;
use crate::app::finished::FinishedGame;
use crate::app::input::{Device, Input, PointerButton};
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next, Resumption};
use crate::app::outbox::Sound;
use crate::app::screens::{Screen, keeping};
use crate::app::session::{Live, Session};
use crate::app::ui::{Ui, cycled};
use crate::app::user_data::UserData;
use crate::replay::Recorder;
use crate::rules::{Cell, Direction, RuleError, Scenery};
use crate::solvers::pilot;
use crate::store;
use crate::text::{capitalised, grouped, tr};

const PILOT_SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 16.0, 64.0, 1024.0];
const WATCHING_SPEED: f32 = 4.0;
/// Up to this many cells a side an arena starts all in view, since food may fall anywhere.
const LARGEST_WHOLE_ARENA: usize = 100;
/// The seconds between Resume and the next step, for a hand to get back to its keys.
const RESUMING: f32 = 0.7;

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Waiting for the first key.
    Ready,
    Running,
    Paused,
    /// With the seconds that are left until the snake goes on.
    Resuming(f32),
}

pub(in crate::app) struct Play {
    chosen: ChosenLevel,
    session: Session<Live>,
    credit: Credit,
    best: Option<u64>,
    shows_tip: bool,
    state: State,
    /// Whether the game has ended, or goes on in another screen.
    is_reported: bool,
    pilot_speed: f32,
    hint: GateHint,
    outlook: Outlook,
    ghost: Option<Ghost>,
    keeper: Keeper,
    /// Whether it was left at an earlier time, and has not moved since.
    is_from_before: bool,
}

impl Play {
    pub(in crate::app) fn new(
        chosen: ChosenLevel,
        seed: u64,
        data: &UserData,
    ) -> Result<Self, RuleError> {
        if let Some((keeper, recorder, credit)) = Keeper::load(&chosen, data)? {
            let left = Self::from_position(chosen, recorder, credit, data);
            return Ok(Self { keeper, state: State::Paused, is_from_before: true, ..left });
        }
        let raced = chosen.raced(chosen.races_best.then(|| data.best(&chosen.level)).flatten());
        let seed = raced.map_or(seed, |run| run.level.classic.seed.unwrap_or(0));
        let recorder = Recorder::new(chosen.for_new_game(seed))?;
        Ok(Self::from_position(chosen, recorder, Credit::UNAIDED, data))
    }

    pub(in crate::app) fn from_position(
        chosen: ChosenLevel,
        recorder: Recorder,
        credit: Credit,
        data: &UserData,
    ) -> Self {
        let mut session = Session::new(Live::timed(recorder));
        let field = session.game().field();
        let is_vast = field.rows().max(field.cols()) > LARGEST_WHOLE_ARENA;
        session.stage.allow_turning();
        session.stage.zooms_in_if_big = is_vast || !session.game().ruleset().has_food();
        let stored = data.best(&chosen.level);
        let best = stored.as_ref().map(|best| best.score);
        let shows_tip = store::earns_tip(&chosen.level, best);
        let raced = chosen.raced(stored).filter(|_| credit != Credit::Borrowed);
        let ghost = raced.and_then(|run| data.outbox.or_trouble(Ghost::new(run)));
        Self {
            chosen,
            session,
            credit,
            best,
            shows_tip,
            state: State::Ready,
            is_reported: false,
            pilot_speed: 1.0,
            hint: GateHint::default(),
            outlook: Outlook::default(),
            ghost,
            keeper: Keeper::default(),
            is_from_before: false,
        }
    }

    /// With the autopilot at the controls.
    pub(in crate::app) fn for_watching(
        chosen: ChosenLevel,
        seed: u64,
        data: &UserData,
    ) -> Result<Self, RuleError> {
        let recorder = Recorder::new(chosen.for_new_game(seed))?;
        let mut play = Self::from_position(chosen, recorder, Credit::Borrowed, data);
        play.hand_to_autopilot();
        Ok(Self { pilot_speed: WATCHING_SPEED, ..play })
    }

    fn hand_to_autopilot(&mut self) {
        self.state = State::Running;
        self.credit = Credit::Borrowed;
        self.session.source.call_autopilot();
    }

    fn has_autopilot(&self) -> bool {
        self.session.source.has_autopilot()
    }

    /// Whether the player is steering against the clock.
    fn is_steered(&self) -> bool {
        self.state == State::Running && !self.has_autopilot()
    }

    fn is_fresh(&self) -> bool {
        self.state == State::Ready && self.session.game().steps() == 0
    }

    /// Whether the snake waits for the player.
    fn is_at_rest(&self) -> bool {
        matches!(self.state, State::Paused | State::Ready)
    }

    /// Leaves a game that is at rest. It is stored, so only one that cannot be is asked about.
    fn go_back(&mut self, ctx: &mut Context) -> Next {
        if self.chosen.is_trial() || self.is_fresh() {
            Next::Back
        } else if ctx.is_outermost {
            // The window would close on a map that has not been seen.
            self.keep(ctx);
            let mut result = self.report(ctx);
            if let Destination::Results(finished, ..) = &mut result {
                finished.was_only_left = true;
            }
            Next::replace(result)
        } else {
            let is_safe = keeper::is_stored(&self.chosen, self.credit) || self.has_autopilot();
            Next::back_if(is_safe || ctx.confirms(Command::Back, super::giving_up()))
        }
    }

    fn pause(&mut self) {
        if !self.has_autopilot() {
            self.session.source.wait_for_key();
        }
        if matches!(self.state, State::Running | State::Resuming(_)) {
            self.state = State::Paused;
        }
    }

    /// Sets the snake going as it was, once the wait after Resume is over.
    fn count_down(&mut self, ui: &mut Ui) {
        let State::Resuming(left) = &mut self.state else { return };
        *left -= ui.elapsed();
        ui.animate();
        if *left <= 0.0 {
            self.session.source.steer(0, self.session.game().heading());
            self.state = State::Running;
        }
    }

    fn keep(&mut self, ctx: &Context) {
        self.keeper.keep(&self.chosen, &self.session.source.recorder, self.credit, ctx);
    }

    /// The game goes on elsewhere, or in other hands. What was scored so far counts.
    fn keep_only_score(&mut self, ctx: &Context) {
        self.keep(ctx);
        self.keeper.forget(&self.chosen, ctx);
    }

    fn call_autopilot(&mut self, ctx: &mut Context) {
        if let Some(refusal) = pilot::refusal(&self.chosen.level) {
            return ctx.outbox.news(capitalised(&format!("{refusal}.")));
        }
        let game = self.session.game();
        let question =
            tr!("Do that again to stop your score at {score}.", score = grouped(game.score()));
        let has_price =
            self.credit != Credit::Borrowed && !self.chosen.is_trial() && !self.is_fresh();
        if has_price && !ctx.confirms(Command::TakeOver, &question) {
            return self.pause();
        }
        self.keep_only_score(ctx);
        self.hand_to_autopilot();
    }

    /// Takes back a turn, or before the first step, the restart that led here.
    fn rewind(&mut self, ctx: &Context) -> Next {
        let recorder = &self.session.source.recorder;
        let (position, how) = if recorder.game().steps() > 0 {
            let (chosen, run) = (self.chosen.clone(), recorder.run().into());
            (Position { chosen, run, credit: self.credit }, Resumption::Undo)
        } else {
            let is_here = |last: &&FinishedGame| {
                let chosen = &last.position.chosen;
                Arc::ptr_eq(&chosen.level, &self.chosen.level) && chosen.is_timed()
            };
            let Some(last) = ctx.finished.last().filter(is_here) else { return Next::Stay };
            let how = if last.was_stopped { Resumption::GoOn } else { Resumption::Undo };
            (last.position.clone(), how)
        };
        self.keep_only_score(ctx);
        self.is_reported = true;
        Next::replace(Destination::Resume(position, how))
    }

    fn steer(&mut self, direction: Direction, ctx: &Context) {
        if self.session.source.steer(0, direction) {
            self.state = State::Running;
            self.hint = GateHint::default();
            ctx.outbox.sound(Sound::Turn);
        }
    }

    /// The way that a press on the field points. In a close view a press pans instead, and a
    /// finger swipes.
    fn clicked_way(&self, ui: &Ui) -> Option<Direction> {
        let stage = &self.session.stage;
        let is_pressed = ui.input() == Some(Input::ButtonDown(PointerButton::Left))
            && ui.hovers(stage.bounds(ui))
            && !ui.pointer.is_finger
            && stage.camera.zoom.is_none();
        let game = self.session.game();
        let head = game.head().filter(|_| is_pressed && !self.has_autopilot())?;
        let target = stage.cell_nearest_pointer(ui);
        // A snake that is on its way can only mean to turn.
        let aside = if game.heading().is_vertical() {
            Cell::new(head.row, target.col)
        } else {
            Cell::new(target.row, head.col)
        };
        let turn = super::towards(head, aside).filter(|_| self.session.is_moving());
        turn.or(super::towards(head, target))
    }

    /// Sets the session's clock to suit the state.
    fn set_clock(&mut self) {
        self.session.running = self.state == State::Running;
        self.session.speed = if self.has_autopilot() { self.pilot_speed } else { 1.0 };
    }

    /// Fingers rest on a pad's buttons and stray onto a screen's, and a slip must lose nothing.
    fn may_be_slip(&self, command: Command, device: Device) -> bool {
        match device {
            Device::Keyboard => false,
            Device::Pad(_) => self.is_steered() && command == Command::Restart,
            Device::Touch => self.is_steered(),
        }
    }

    fn run_command(&mut self, command: Command, ctx: &mut Context) -> Next {
        let recorder = &self.session.source.recorder;
        match command {
            _ if self.may_be_slip(command, ctx.device) => self.pause(),
            Command::Pause | Command::Back if !self.is_at_rest() => self.pause(),
            Command::Proceed if self.is_at_rest() && !self.is_fresh() => {
                return self.run_command(Command::Pause, ctx);
            }
            Command::Pause if self.has_autopilot() => self.state = State::Running,
            Command::Pause => self.state = State::Resuming(RESUMING),
            // Until something has been eaten there is nothing to take over, so the game can count.
            Command::TakeOver if self.has_autopilot() && recorder.game().score() == 0 => {
                self.is_reported = true;
                return Next::replace(Destination::Game(self.chosen.clone()));
            }
            Command::TakeOver if self.has_autopilot() => {
                self.session.source.wait_for_key();
                self.state = State::Ready;
            }
            Command::TakeOver => self.call_autopilot(ctx),
            Command::Pace if self.has_autopilot() => {
                self.pilot_speed = cycled(&PILOT_SPEEDS, &self.pilot_speed, 1)
            }
            Command::Hint => {
                if super::grants_hint(&self.chosen, self.credit, recorder.game(), ctx) {
                    self.hint = GateHint::ask(&self.chosen, recorder, None, self.credit, ctx);
                }
                self.pause();
            }
            Command::Undo => return self.rewind(ctx),
            Command::Restart => {
                // The new game is made before this one leaves, and must not find it stored.
                self.finish(ctx);
                return Next::replace(Destination::Game(self.chosen.clone()));
            }
            Command::Pace => return super::switch_pace(&self.chosen, ctx),
            Command::Race => return super::switch_race(&self.chosen),
            Command::Keep => keeping::keep(&self.chosen.keepable, ctx),
            Command::Help => return Next::open(Destination::Help(self.chosen.level.rules)),
            Command::LastGame => {
                let last = ctx.finished.last().cloned();
                return last.map(Destination::Review).map_or(Next::Stay, Next::open);
            }
            Command::Screenshot => ctx.save_picture(recorder.snapshot()),
            // A hand that steers may slip.
            Command::Finish if self.is_steered() => self.pause(),
            Command::Finish => self.session.source.recorder.stop(),
            Command::Back => return self.go_back(ctx),
            _ => (),
        }
        Next::Stay
    }

    fn finish(&mut self, ctx: &mut Context) -> Destination {
        let result = self.report(ctx);
        self.keeper.forget(&self.chosen, ctx);
        result
    }

    fn report(&mut self, ctx: &mut Context) -> Destination {
        if !self.session.source.forfeits.is_empty() {
            ctx.outbox.news(tr!("The autopilot can get no further."));
        }
        self.is_reported = true;
        super::end_game(&mut self.session, &self.chosen, self.credit, self.best, ctx)
    }
}

impl Screen for Play {
    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn scenery(&self) -> Option<Scenery> {
        self.chosen.level.scenery
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let key = self.session.stage.steering(ui).filter(|_| !ui.is_repeat());
        if let Some(direction) = key.or_else(|| self.clicked_way(ui)) {
            ui.stop_walking();
            self.steer(direction, ctx);
        }
        let is_away = ui.is_interrupted() || ui.is_walking();
        if is_away && !self.has_autopilot() {
            self.pause();
        }
        self.count_down(ui);
        self.set_clock();
        self.session.advance(ui, ctx);
        if self.hint.has_just_helped() && self.chosen.charges_for_hints(self.credit) {
            self.credit = self.credit.hinted();
        }
        let recorder = &self.session.source.recorder;
        self.outlook.update(&self.chosen, self.credit, recorder, 0, ctx);
        let command = self.show(ui, ctx);

        let mut next = Next::Stay;
        if let Some(command) = command {
            next = self.run_command(command, ctx);
            ctx.stop_walking_unless_asking(ui);
        }
        if !next.stays() {
            self.pause();
        }
        self.set_clock();
        if !self.session.is_moving() && !self.is_reported {
            self.keep(ctx);
        }
        if self.state == State::Running {
            self.is_from_before = false;
            ui.hide_pointer();
        }
        if self.is_steered() {
            ui.forgo_pinches();
        }
        if self.session.game().outcome().is_some() && !self.is_reported {
            Next::replace(self.finish(ctx))
        } else {
            next
        }
    }

    /// A game that is left stays stored, to go on with.
    fn leave(&mut self, ctx: &mut Context) {
        if !self.is_reported {
            self.keep(ctx);
            self.report(ctx);
        }
    }
}
