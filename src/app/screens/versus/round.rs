//! One round of a match, from its countdown to what follows its end.

use super::aftermath::Aftermath;
use super::chips;
use super::frame::{MatchLayout, Status};
use crate::app::chosen::Credit;
use crate::app::context::Context;
use crate::app::input::{Input, PointerButton};
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next};
use crate::app::outbox::Sound;
use crate::app::screens::{Screen, help, keeping};
use crate::app::series::{ROUNDS_TO_WIN, Series};
use crate::app::session::{Live, Session};
use crate::app::ui::{Button, Ui};
use crate::built_in;
use crate::replay::Recorder;
use crate::rules::{MAX_SEATS, RuleError, Scenery};
use crate::text::{capitalised, tr, trn};

const COUNT_FROM: u8 = 3;
const SECONDS_A_COUNT: f32 = 0.7;
/// The seconds for which a chip shows that its keys work.
const FLASH: f32 = 0.25;
/// Once every person's snake is dead, the others are hurried.
const HURRIED: f32 = 4.0;
/// With nobody at the keys, the next round starts by itself after so many seconds.
const UNATTENDED: f32 = 1.5;
/// A program that has kept the game waiting for so many seconds is named.
const NOTICEABLE_WAIT: f32 = 0.5;

enum Phase {
    /// With the seconds that have passed.
    Countdown(f32),
    Running,
    Paused,
    Over(Box<Aftermath>),
}

pub(in crate::app) struct Round {
    series: Series,
    session: Session<Live>,
    phase: Phase,
    /// The last number that was called.
    called: Option<u8>,
    /// The seconds that are left of each chip's flash.
    flashes: [f32; MAX_SEATS],
    /// The seconds for which the next tick has lacked an answer.
    waited: f32,
    /// Why the last program to forfeit did.
    forfeit: Option<String>,
}

impl Round {
    pub(in crate::app) fn new(mut series: Series, seed: u64) -> Result<Self, RuleError> {
        let level = series.chosen.for_new_game(seed);
        let (recorder, phase) = match series.left_at.take() {
            Some(run) => (Recorder::resume(run)?, Phase::Paused),
            None if level.is_match() => (Recorder::new(level)?, Phase::Countdown(0.0)),
            None => (Recorder::new(level)?, Phase::Running),
        };
        let mut session =
            Session::new(Live::seating(recorder, &series.players, seed, series.patience));
        session.stage.allow_turning();
        Ok(Self {
            series,
            session,
            phase,
            called: None,
            flashes: [0.0; MAX_SEATS],
            waited: 0.0,
            forfeit: None,
        })
    }

    fn has_people(&self) -> bool {
        self.series.people().next().is_some()
    }

    /// A pad that has a seat and is not plugged in. The countdown waits for it.
    fn missing_pad(&self, ctx: &Context) -> Option<usize> {
        self.series.needed_pads().find(|&pad| !ctx.pads.is_plugged(pad))
    }

    fn pause(&mut self) {
        if matches!(self.phase, Phase::Countdown(_) | Phase::Running) {
            self.phase = Phase::Paused;
        }
    }

    fn follow_keys(&mut self, ui: &mut Ui, ctx: &Context) {
        let orientation = self.session.stage.view.orientation;
        let steering = ui.take(|command| match command {
            Command::Steer(way, keys) => {
                Some((self.series.seat_of(keys)?, orientation.field_way(way)))
            }
            _ => None,
        });
        match (steering.filter(|_| !ui.is_repeat()), &self.phase) {
            (Some((seat, direction)), Phase::Running) => {
                let is_taken = self.session.source.steer(seat, direction);
                if is_taken {
                    ctx.outbox.sound(Sound::Turn);
                }
            }
            (Some((seat, direction)), Phase::Countdown(_) | Phase::Paused) => {
                self.session.source.aim(seat, direction);
                self.flashes[seat] = FLASH;
            }
            _ => (),
        }
        // The keypad's + and - lie beside its steering keys.
        if self.has_people() && matches!(self.phase, Phase::Countdown(_) | Phase::Running) {
            ui.take(|command| matches!(command, Command::ZoomIn | Command::ZoomOut).then_some(()));
        }
        // A countdown waits for the focus by itself, and leaves time to turn a phone.
        let is_left = matches!(ui.input(), Some(Input::PadUnplugged(_)))
            || ui.is_interrupted() && matches!(self.phase, Phase::Running);
        if (is_left || ui.is_walking()) && self.has_people() {
            self.pause();
        }
    }

    fn count_down(&mut self, ui: &mut Ui, ctx: &Context) {
        // A window may open without the focus, and should not then need a key to start.
        let is_unwatched = !ctx.focused && self.has_people();
        let lacks_pad = self.missing_pad(ctx).is_some();
        let Phase::Countdown(passed) = &mut self.phase else { return };
        if is_unwatched || lacks_pad {
            *passed = 0.0;
            return;
        }
        *passed += ui.elapsed();
        ui.animate();
        let count = COUNT_FROM.saturating_sub((*passed / SECONDS_A_COUNT) as u8);
        if self.called.replace(count) != Some(count) {
            ctx.outbox.sound(if count > 0 { Sound::Count } else { Sound::Go });
        }
        if count == 0 {
            self.phase = Phase::Running;
        }
    }

    fn play(&mut self, ui: &mut Ui, ctx: &mut Context) {
        let is_running = matches!(self.phase, Phase::Running);
        let is_hurried = self.has_people() && !self.session.source.has_living_person();
        self.session.running = is_running;
        self.session.speed = if is_hurried { HURRIED } else { 1.0 };
        let before = self.session.game().duration();
        self.session.advance(ui, ctx);
        for (seat, cause) in self.session.source.forfeits.drain(..) {
            let name = capitalised(&ui.seat_names(None).of(seat));
            let message = self.forfeit.insert(tr!("{name} forfeits: {cause}.", name, cause));
            ctx.outbox.trouble(message.as_str());
        }
        let is_kept_waiting = is_running
            && self.session.game().duration() == before
            && self.session.source.awaited_seat().is_some();
        self.waited = if is_kept_waiting { self.waited + ui.elapsed() } else { 0.0 };
        if is_running {
            ui.animate();
            ui.hide_pointer();
        }
        if is_running && self.has_people() {
            ui.forgo_pinches();
        }
        if super::shares_screen(&self.series.players) && !matches!(self.phase, Phase::Over(_)) {
            ui.share_screen();
        }
        if self.session.game().outcome().is_some() && !matches!(self.phase, Phase::Over(_)) {
            self.finish(ctx);
        }
    }

    fn finish(&mut self, ctx: &mut Context) {
        let snapshot = self.session.source.stop();
        self.series.count(&snapshot.game);
        // One person should not be showered with confetti for losing.
        let is_welcome = |&seat: &usize| self.series.only_person().is_none_or(|you| you == seat);
        if self.series.champion().filter(is_welcome).is_some() {
            self.session.stage.celebrate();
            ctx.outbox.sound(Sound::Win);
        }
        ctx.finished.add(&self.series.chosen, &snapshot, Credit::Borrowed, None);
        self.phase = Phase::Over(Box::new(Aftermath::new(snapshot, ctx)));
        ctx.slips.note_surprise();
    }

    fn status(&self, ui: &Ui, ctx: &Context) -> Status {
        let game = self.session.game();
        let name = built_in::title(game.level());
        let title = match self.series.round {
            _ if !game.is_match() => name,
            round if game.level().name.is_empty() => tr!("Round {round}", round),
            round => tr!("{name}, round {round}", name, round),
        };
        if matches!(self.phase, Phase::Countdown(_) | Phase::Paused)
            && let Some(pad) = self.missing_pad(ctx)
        {
            return Status::new(
                tr!("Waiting for pad {number}", number = pad + 1),
                tr!("Plug it in to go on."),
            );
        }
        match (&self.phase, self.session.source.awaited_seat()) {
            (Phase::Over(aftermath), _) => {
                aftermath.status(ui, &self.series, self.forfeit.as_deref())
            }
            (Phase::Paused, _) => Status::new(tr!("Paused"), title),
            (Phase::Countdown(_), _) => {
                let count = self.called.unwrap_or(COUNT_FROM);
                Status::new(tr!("{title}, starts in {count}", title, count), self.tip())
                    .announced(ui.colours.accent)
            }
            (Phase::Running, Some(seat)) if self.waited > NOTICEABLE_WAIT => {
                Status::new(title, tr!("Waiting for {name}…", name = ui.seat_names(None).of(seat)))
            }
            (Phase::Running, _) if game.is_match() => Status::new(
                title,
                trn!(
                    "The first to win {n} round takes the match.",
                    "The first to win {n} rounds takes the match.",
                    ROUNDS_TO_WIN
                ),
            ),
            (Phase::Running, _) => Status::new(title, ""),
        }
    }

    fn tip(&self) -> String {
        let game = self.session.game();
        match game.level().goal {
            _ if !game.ruleset().has_food() => help::tip(game, self.series.round > 1).to_owned(),
            Some(goal) => trn!(
                "Be the first to {n} point, or the last alive.",
                "Be the first to {n} points, or the last alive.",
                goal
            ),
            None => tr!("Eat, grow, and be the last alive.").to_owned(),
        }
    }

    fn buttons(&self) -> Vec<Button<'static>> {
        match self.phase {
            Phase::Countdown(_) | Phase::Running => vec![Button::pause()],
            Phase::Paused => {
                let help_or_keep =
                    keeping::button(&self.series.chosen.keepable).unwrap_or(Button::help());
                vec![Button::resume().lit(true), Button::restart(), help_or_keep, Button::back()]
            }
            Phase::Over(_) => {
                let onward = match self.series.champion() {
                    _ if !self.session.game().is_match() => tr!("Play again"),
                    Some(_) => tr!("Rematch"),
                    None => tr!("Next round"),
                };
                vec![
                    Button::new(onward, Command::Proceed).lit(true),
                    Button::watch(),
                    Button::share(),
                    Button::back(),
                ]
            }
        }
    }

    /// People are looking for their snakes before a round, so the countdown is there too.
    fn name_heads(&self, ui: &mut Ui) {
        let names = ui.seat_names(self.series.only_person());
        let count = self.called.filter(|_| matches!(self.phase, Phase::Countdown(_)));
        for seat in self.series.people() {
            let snake = self.session.game().snake_at(seat);
            self.session.stage.name_head(ui, snake, &capitalised(&names.of(seat)), count);
        }
    }

    /// Returns the command that was given.
    fn show(&mut self, ui: &mut Ui, ctx: &Context) -> Option<Command> {
        let frame = MatchLayout::new(ui, self.series.players.len());
        let is_at_rest = matches!(self.phase, Phase::Countdown(_) | Phase::Paused)
            && self.series.chosen.level.is_match();
        let round = &self.session.source;
        for snake in round.recorder.game().snakes() {
            let course = (is_at_rest && snake.is_alive()).then(|| round.course(snake.seat()));
            self.session.stage.pointed_out[snake.seat()] = course;
        }
        if let Phase::Countdown(passed) = self.phase {
            frame.fuse(ui, 1.0 - passed / (f32::from(COUNT_FROM) * SECONDS_A_COUNT));
        }
        let replay =
            if let Phase::Over(aftermath) = &mut self.phase { aftermath.replay() } else { None };
        if let Some(replay) = replay {
            replay.stage.look_as(&self.session.stage);
            replay.show(ui, ctx, frame.field);
        } else {
            self.session.show(ui, ctx, frame.field);
            self.session.stage.camera_controls(ui, &[PointerButton::Left, PointerButton::Right]);
        }

        self.name_heads(ui);

        self.flashes = self.flashes.map(|left| (left - ui.elapsed()).max(0.0));
        if self.flashes != [0.0; MAX_SEATS] {
            ui.animate();
        }
        let game = match &self.phase {
            Phase::Over(aftermath) => aftermath.shown_game(),
            _ => self.session.game(),
        };
        let is_lit = |seat: usize| self.flashes[seat] > 0.0 || game.winning_seat() == Some(seat);
        chips::show(ui, frame.seats, &self.series, game, is_lit);
        let keys = [
            Command::Back,
            Command::Help,
            Command::Proceed,
            Command::Save,
            Command::Screenshot,
            Command::Keep,
        ];
        (frame.bar(ui, &self.status(ui, ctx), &self.buttons())).or_else(|| ui.pressed_among(&keys))
    }

    fn run_command(&mut self, command: Command, ctx: &mut Context) -> Next {
        match (command, &self.phase) {
            (Command::Save | Command::Screenshot, _) => {
                ctx.save_picture(self.session.source.recorder.snapshot());
            }
            (Command::Proceed, Phase::Over(_)) => {
                return Next::replace(Destination::Round(self.series.onward()));
            }
            (Command::Watch, Phase::Over(aftermath)) => {
                return Next::open(Destination::replay(aftermath.snapshot.run.clone()));
            }
            (Command::Share, Phase::Over(aftermath)) => {
                return Next::open(Destination::Share(aftermath.snapshot.clone().into()));
            }
            (Command::Pause | Command::Proceed, Phase::Paused) => {
                self.phase = if self.has_people() { Phase::Countdown(0.0) } else { Phase::Running };
                self.called = None;
            }
            (Command::Keep, _) => keeping::keep(&self.series.chosen.keepable, ctx),
            (Command::Help, _) => {
                self.pause();
                return Next::open(Destination::Help(help::rules_of(&self.series.chosen.level)));
            }
            (Command::Restart, _)
                if !self.is_at_stake()
                    || ctx.confirms(command, tr!("Do that again to restart the match.")) =>
            {
                return Next::replace(Destination::Round(self.series.rematch()));
            }
            (Command::Back, Phase::Paused | Phase::Over(_)) => {
                // A match that is left waits only for as long as the window is open.
                let is_lost = self.is_at_stake() && ctx.is_outermost;
                return Next::back_if(
                    !is_lost || ctx.confirms(command, tr!("Do that again to leave the match.")),
                );
            }
            (Command::Pause | Command::Back, _) => self.pause(),
            _ => (),
        }
        Next::Stay
    }

    /// Whether people have begun a match that has no champion yet.
    fn is_at_stake(&self) -> bool {
        let game = self.session.game();
        let has_begun = self.series.round > 1 || game.duration() > 0;
        game.is_match() && has_begun && self.series.champion().is_none() && self.has_people()
    }

    /// The match as it would go on.
    fn rest_of_match(&self) -> Series {
        match self.phase {
            Phase::Over(_) => self.series.onward(),
            _ => {
                Series { left_at: Some(self.session.source.recorder.run()), ..self.series.clone() }
            }
        }
    }

    /// Whether to go on with nobody asking.
    fn goes_on_alone(&self, ui: &mut Ui) -> bool {
        let Phase::Over(aftermath) = &self.phase else { return false };
        let game = self.session.game();
        // A program that has forfeited would most likely only do so again.
        let has_forfeit = aftermath.snapshot.run.scripts.iter().any(|script| script.forfeits);
        if self.has_people() || !game.is_match() || has_forfeit || self.series.champion().is_some()
        {
            return false;
        }
        ui.animate();
        aftermath.settled_for() > UNATTENDED
    }
}

impl Screen for Round {
    fn scope(&self) -> Scope {
        Scope::Match
    }

    fn scenery(&self) -> Option<Scenery> {
        self.series.chosen.level.scenery
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        self.follow_keys(ui, ctx);
        self.count_down(ui, ctx);
        self.play(ui, ctx);
        if let Phase::Over(aftermath) = &mut self.phase {
            aftermath.elapse(ui, ctx);
        }
        let command = self.show(ui, ctx);
        let command = command.or(self.goes_on_alone(ui).then_some(Command::Proceed));
        let Some(command) = command else { return Next::Stay };
        let next = self.run_command(command, ctx);
        ctx.stop_walking_unless_asking(ui);
        next
    }

    fn leave(&mut self, ctx: &mut Context) {
        let Series { chosen, players, .. } = &self.series;
        ctx.left_matches.retain(|left| !left.is_match_of(&chosen.level, players));
        if self.is_at_stake() && !chosen.is_trial() {
            ctx.left_matches.push(self.rest_of_match());
        }
        if self.session.game().outcome().is_none() {
            let snapshot = self.session.source.stop();
            ctx.finished.add(&self.series.chosen, &snapshot, Credit::Borrowed, None);
        }
    }
}
