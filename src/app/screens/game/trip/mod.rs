//! A trip of Endless, in play.

mod gauges;
mod ghost;
mod growth;

use super::keeper::{self, Keeper};
use crate::app::chosen::{ChosenLevel, Credit, LevelSource};
use crate::app::context::Context;
use crate::app::input::Device;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next, TripChoice};
use crate::app::outbox::{Sound, Tune};
use crate::app::screens::Screen;
use crate::app::session::{Live, Session};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, height, space};
use crate::app::user_data::UserData;
use crate::built_in;
use crate::replay::Recorder;
use crate::rules::{Direction, Phase, RuleError, Rules, Scenery};
use crate::text::tr;
use gauges::Gauges;
use ghost::TripGhost;
use growth::Growth;

/// The seconds to look at the field before the snake sets off, at the start and after a pause.
const GETTING_READY: f32 = 0.8;
/// A paused field is hidden this much, or a pause would be time to plan in.
const PAUSE_VEIL: f32 = 0.96;
const PAUSE_CARD_WIDTH: f32 = 280.0;
/// The milliseconds of a tick at which the music begins to build, and at which it is all there. The
/// second is that of the 27th field.
const DRIVE_TICKS: [f32; 2] = [260.0, 130.0];

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// With the seconds that are left.
    GettingReady(f32),
    Running,
    Paused,
}

pub(in crate::app) struct TripScreen {
    chosen: ChosenLevel,
    session: Session<Live>,
    credit: Credit,
    state: State,
    /// The tick at which it last went on after a pause.
    resumed_at: Option<u64>,
    growth: Growth,
    gauges: Gauges,
    ghost: Option<TripGhost>,
    /// The best score on this seed.
    best: Option<u64>,
    keeper: Keeper,
    /// Whether no key has steered yet, and so the player may need telling.
    is_unsteered: bool,
    is_reported: bool,
}

/// The trip that follows one on `chosen`: the next, unless the player chose this one.
pub(in crate::app::screens) fn trip_after(chosen: &ChosenLevel) -> Destination {
    match chosen.source {
        LevelSource::Trip { repeats: false } => Destination::Trip(TripChoice::Next),
        _ => Destination::Game(chosen.clone()),
    }
}

impl TripScreen {
    /// Goes on with the trip that was left on this seed, if one was.
    pub(in crate::app) fn open(chosen: ChosenLevel, data: &UserData) -> Result<Self, RuleError> {
        let counts = matches!(chosen.source, LevelSource::Trip { .. });
        let left = if counts { Keeper::load(&chosen, data)? } else { None };
        let (keeper, recorder, credit) = match left {
            Some(left) => left,
            None => {
                let credit = if counts { Credit::UNAIDED } else { Credit::Borrowed };
                (Keeper::default(), Recorder::new(chosen.for_new_game(0))?, credit)
            }
        };
        // The score of a trip that was left is stored already, and is no ghost to race.
        let is_other =
            |score: u64| recorder.game().duration() == 0 || score > recorder.game().score();
        let best = data.best(&chosen.level).filter(|best| counts && is_other(best.score));
        let is_fresh = recorder.game().duration() == 0;
        let best_score = best.as_ref().map(|best| best.score);
        let ghost = chosen.rival.as_ref().map_or(best.map(|best| best.run), |rival| rival.ghost());
        Ok(Self {
            state: if is_fresh { State::GettingReady(GETTING_READY) } else { State::Paused },
            resumed_at: None,
            session: Session::new(Live::timed(recorder)),
            best: best_score,
            ghost: ghost.map(TripGhost::new).transpose()?,
            growth: Growth::default(),
            gauges: Gauges::default(),
            is_unsteered: is_fresh,
            is_reported: false,
            chosen,
            credit,
            keeper,
        })
    }

    fn pause(&mut self, ui: &mut Ui) {
        if std::mem::replace(&mut self.state, State::Paused) != State::Paused {
            self.session.source.wait_for_key();
            ui.stop_walking();
            ui.refocus();
        }
    }

    /// There is one look for each tick, or pausing again and again would be time to plan in.
    fn go_on(&mut self) {
        let now = Some(self.session.game().duration());
        let has_looked = std::mem::replace(&mut self.resumed_at, now) == now;
        self.state = State::GettingReady(if has_looked { 0.0 } else { GETTING_READY });
    }

    fn steer(&mut self, direction: Direction, ctx: &Context) {
        self.is_unsteered = false;
        if self.session.source.steer(0, direction) {
            ctx.outbox.sound(Sound::Turn);
            // A snake that stands at a wall answers at once.
            if self.session.game().trip().is_some_and(|trip| trip.is_stopped) {
                self.session.hurry();
            }
        }
    }

    fn run_clock(&mut self, ui: &mut Ui, ctx: &Context) {
        if let State::GettingReady(left) = self.state {
            let left = left - ui.elapsed();
            self.state = if left > 0.0 { State::GettingReady(left) } else { State::Running };
        }
        let has_room = self.growth.keep_ahead(&mut self.session, ctx);
        self.session.running = self.state == State::Running && has_room;
        self.session.advance(ui, ctx);
        if self.state != State::Paused {
            ui.animate();
            ui.hide_pointer();
            ui.forgo_pinches();
        }
    }

    /// Returns the command that was given.
    fn show(&mut self, ui: &mut Ui, ctx: &Context) -> Option<Command> {
        let mut room = ui.screen();
        // That is where a message goes.
        room.cut_bottom(if ui.is_compact() { 0.0 } else { space::LARGE });
        let mut bar = gauges::cut_bar(ui, &mut room);
        self.session.show(ui, ctx, room);
        let game = self.session.game();
        let lead =
            self.ghost.as_mut().and_then(|ghost| ghost.follow(ui, ctx, &self.session.stage, game));
        let pause_button = (ui.keymap.device == Device::Touch).then(|| bar.cut_right(60.0));
        bar.cut_right(pause_button.map_or(0.0, |_| space::TIGHT));
        let is_friend = self.chosen.rival.is_some();
        self.gauges.show(ui, ctx, bar, game, lead.map(|lead| (lead, is_friend)));
        if self.state == State::Paused {
            return self.show_pause(ui, room);
        }
        if self.is_unsteered && game.trip().is_some_and(|trip| trip.index == 0) {
            let words = ui.keymap.steering_words();
            let ink = Ink::bold(TextSize::Large).centred();
            let place = room.inset(space::SMALL).cut_bottom(height::BUTTON);
            let plate = place.middle(
                (ui.width(&words, ink) + 2.0 * space::MEDIUM).min(place.width),
                place.height,
            );
            ui.card(plate);
            ui.text(plate, &words, ink);
        }
        let button = Button::pause();
        let is_tapped = pause_button
            .is_some_and(|place| ui.keycap(place.middle(place.width, height::FINGER), button));
        // A hand that steers may slip, so nothing here does more than pause.
        let pausing = [Command::Pause, Command::Back, Command::Restart, Command::Finish];
        (is_tapped || ui.pressed_among(&pausing).is_some()).then_some(Command::Pause)
    }

    fn show_pause(&self, ui: &mut Ui, room: Rect) -> Option<Command> {
        if ui.is_drawing() {
            ui.canvas.fill(ui.pixels(room), ui.colours.background.with_opacity(PAUSE_VEIL), 0.0);
        }
        let buttons =
            [Button::main(tr!("Resume")), Button::finish(), Button::restart(), Button::back()];
        let rows = buttons.len() as f32 * (ui.tall(height::BUTTON) + space::TIGHT);
        let title = if ui.is_compact() { TextSize::Subheading } else { TextSize::Heading };
        let mut card =
            room.middle(PAUSE_CARD_WIDTH.min(room.width), title.line() + space::TIGHT + rows);
        let heading = card.row(title.line());
        // It would be hard to read over the number on an exit.
        ui.rounded(heading, 9.0, ui.colours.background);
        ui.text(heading, &built_in::title(&self.chosen.level), Ink::bold(title).centred());
        ui.enter_zone(Zone::Main);
        let placed = buttons.map(|button| (ui.row(&mut card, height::BUTTON), button));
        let used = placed.into_iter().filter(|&(place, button)| ui.button(place, button)).last();
        if keeper::is_stored(&self.chosen, self.credit) && !ui.is_compact() {
            let line = Rect { height: TextSize::Small.line(), ..card };
            ui.text(
                line,
                tr!("A trip that you leave waits for you."),
                Ink::dim(TextSize::Small).centred(),
            );
        }
        let command = used.map(|(_, button)| button.command.unwrap_or(Command::Proceed));
        command.or_else(|| ui.pressed(Command::Pause).then_some(Command::Proceed))
    }

    fn run_command(&mut self, command: Command, ui: &mut Ui, ctx: &mut Context) -> Next {
        let is_fresh = self.session.game().duration() == 0;
        match command {
            Command::Pause => self.pause(ui),
            Command::Proceed => self.go_on(),
            Command::Finish if is_fresh => return Next::Back,
            Command::Finish
                if ctx.confirms(
                    command,
                    tr!("Do that again to finish the trip, and see its map."),
                ) =>
            {
                self.session.source.recorder.stop()
            }
            Command::Restart
                if is_fresh || ctx.confirms(command, tr!("Do that again to restart.")) =>
            {
                self.finish(ctx);
                return Next::replace(trip_after(&self.chosen));
            }
            Command::Back
                if is_fresh
                    || keeper::is_stored(&self.chosen, self.credit)
                    || ctx.confirms(command, super::giving_up()) =>
            {
                return Next::Back;
            }
            Command::Screenshot => ctx.save_picture(self.session.source.recorder.snapshot()),
            _ => (),
        }
        Next::Stay
    }

    fn report(&mut self, ctx: &mut Context) -> Destination {
        self.is_reported = true;
        super::end_game(&mut self.session, &self.chosen, self.credit, self.best, ctx)
    }

    fn finish(&mut self, ctx: &mut Context) -> Destination {
        let result = self.report(ctx);
        self.keeper.forget(&self.chosen, ctx);
        result
    }

    fn keep(&mut self, ctx: &Context) {
        self.keeper.keep(&self.chosen, &self.session.source.recorder, self.credit, ctx);
    }
}

impl Screen for TripScreen {
    fn scope(&self) -> Scope {
        if self.state == State::Paused { Scope::PausedTrip } else { Scope::Trip }
    }

    fn tune(&self) -> Option<Tune> {
        let trip = self.session.game().trip()?;
        let [slow, fast] = DRIVE_TICKS;
        let drive = ((slow - trip.tick_ms() as f32) / (slow - fast)).clamp(0.0, 1.0);
        let scenery = trip.leg().scenery.unwrap_or(Scenery::picked_by(0));
        Some(Tune { scenery, drive: (self.state != State::Paused).then_some(drive) })
    }

    fn help(&self) -> Option<Rules> {
        None
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if let Some(direction) = ui.take(Command::steering).filter(|_| !ui.is_repeat()) {
            self.steer(direction, ctx);
        }
        let asks_for_help = ui.pressed(Command::Help);
        if ui.is_interrupted()
            || ui.is_walking() && ui.keymap.scope() == Scope::Trip
            || asks_for_help
        {
            self.pause(ui);
        }
        self.run_clock(ui, ctx);
        let command = self.show(ui, ctx).or_else(|| ui.pressed_among(&[Command::Screenshot]));
        let next = command.map_or(Next::Stay, |command| self.run_command(command, ui, ctx));
        if self.is_reported {
            return next;
        }
        if self.session.game().outcome().is_some() {
            return Next::replace(self.finish(ctx));
        }
        // Storing it in each gate means that a crash loses one field at most.
        let is_in_gate = self.session.game().trip().is_some_and(|it| it.phase == Phase::InGate);
        if self.state == State::Paused || is_in_gate {
            self.keep(ctx);
        }
        if asks_for_help { Next::open(Destination::Help(Rules::Endless)) } else { next }
    }

    /// A trip that is left stays stored, to go on with.
    fn leave(&mut self, ctx: &mut Context) {
        if !self.is_reported {
            self.keep(ctx);
            self.report(ctx);
        }
    }
}
