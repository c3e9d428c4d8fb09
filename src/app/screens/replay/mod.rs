//! Shows a run, with the controls of a video player.

mod controls;
mod panel;
mod presenter;

use std::sync::Arc;

use super::final_map::FinalMap;
use super::reload::{self, Reloader};
use super::turn_list::TurnList;
use super::{Screen, help, hud, sharing};
use crate::app::arrivals::Keepable;
use crate::app::chosen::{ChosenLevel, Credit, LevelSource, Position};
use crate::app::context::Context;
use crate::app::exports::{Printable, PrintedRun, Subject};
use crate::app::input::PointerButton;
use crate::app::keymap::{Command, Scope};
use crate::app::launch::{Manner, Playlist, Show, Slide};
use crate::app::navigation::{Destination, EditorStart, Next, Resumption};
use crate::app::outbox::Effect;
use crate::app::screens::keeping;
use crate::app::session::Session;
use crate::app::ui::{Button, Ui};
use crate::replay::{Playback, Run, Snapshot};
use crate::rules::{Direction, Rules, Scenery};
use crate::store::Pace;
use crate::text::{stem, tr};

/// How long the end of a run stays before it loops, or the next file comes on by itself.
const HOLD_SECONDS: f32 = 0.8;

pub(in crate::app) struct ReplayScreen {
    session: Session<Playback>,
    /// The speed in it is only the first. The session has the present one.
    manner: Manner,
    playlist: Playlist,
    keepable: Keepable,
    turn_list: TurnList,
    /// Whether the rarer choices have taken the place of the turns.
    shows_buttons: bool,
    reloader: Option<Reloader>,
    /// How long the run has stood at its end.
    held: f32,
    final_map: Option<FinalMap>,
    /// Whether the command line is still owed this run's result.
    unreported: bool,
}

impl ReplayScreen {
    pub(in crate::app) fn new(Show { playback, watch, manner, playlist, keepable }: Show) -> Self {
        let mut session = Session::new(playback);
        session.speed = manner.speed;
        session.running = !manner.starts_paused;
        let is_reported =
            playlist.slides.get(playlist.index).is_some_and(|slide| slide.is_reported);
        Self {
            session,
            manner,
            playlist,
            keepable,
            turn_list: TurnList::default(),
            shows_buttons: false,
            reloader: watch.map(Reloader::new),
            held: 0.0,
            final_map: None,
            unreported: manner.reports && !is_reported,
        }
    }

    fn label(&self) -> String {
        let rules = self.session.source.run().level.rules.label().to_uppercase();
        match self.playlist.slides.len() {
            0 | 1 => rules,
            count => format!(
                "{rules}  ·  {}",
                tr!("{count} of {all}", count = self.playlist.index + 1, all = count)
                    .to_uppercase()
            ),
        }
    }

    fn title(&self) -> String {
        let path = self.reloader.as_ref().map(|reloader| reloader.watch().path.as_path());
        reload::title(self.session.game().level(), path)
    }

    fn snapshot(&self) -> Arc<Snapshot> {
        Arc::new(self.session.source.snapshot())
    }

    /// The whole playlist, with the run that is on as it is now.
    fn printable(&self) -> Printable {
        let named = |(index, slide): (usize, &Slide)| {
            let run =
                if index == self.playlist.index { self.session.source.run() } else { &slide.run };
            // A level's solution is its answer, and no script to be traced.
            let is_level = run.level.solution.as_deref() == Some(run.turns());
            PrintedRun {
                run: if is_level {
                    Run::new(Arc::clone(&run.level), Vec::new()).into()
                } else {
                    Arc::clone(run)
                },
                is_level,
                file_name: slide.watch.as_ref().map(|watch| stem(&watch.path)),
            }
        };
        let runs = self.playlist.slides.iter().enumerate().map(named).collect();
        Printable { runs, pack_name: None, with_answers: false }
    }

    /// Gives the command line the run's result, if that is owed.
    fn report(&mut self, ctx: &Context) {
        if !std::mem::take(&mut self.unreported) {
            return;
        }
        if self.session.source.is_at_end() {
            ctx.outbox.effect(Effect::ShowEnded(self.snapshot()));
            return;
        }
        let run = Arc::clone(self.session.source.run());
        let outbox = ctx.outbox.clone();
        // As a save, it is finished before the program ends.
        ctx.jobs.save(move || {
            if let Some(snapshot) = outbox.or_trouble(Snapshot::at_end(run)) {
                outbox.effect(Effect::ShowEnded(Arc::new(snapshot)));
            }
        });
    }

    fn go_to_end(&mut self, ctx: &Context) {
        if !self.session.source.is_at_end() {
            self.session.seek(u64::MAX);
        }
        self.session.running = false;
        self.report(ctx);
    }

    /// Moves the run on, and decides what follows its end.
    fn run_clock(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        self.session.advance(ui, ctx);
        if self.session.running {
            ui.animate();
        }
        if self.session.source.is_at_end() {
            self.report(ctx);
        }
        let ended = self.session.running && self.session.source.is_at_end();
        self.held = if ended { self.held + ui.elapsed() } else { 0.0 };
        let Manner { looping, exit_at_end, .. } = self.manner;
        let hold = if looping { HOLD_SECONDS } else { HOLD_SECONDS / self.session.speed.max(1.0) };
        if !ended || self.held < hold && (looping || exit_at_end) {
            return Next::Stay;
        }
        self.session.running = false;
        match self.playlist.moved(1) {
            _ if !looping && !exit_at_end => Next::Stay,
            Some(playlist) => self.turn_to(playlist),
            None if exit_at_end => Next::Back,
            None if self.playlist.index > 0 => {
                self.turn_to(Playlist { index: 0, opens_at_end: false, ..self.playlist.clone() })
            }
            None => {
                self.session.play();
                Next::Stay
            }
        }
    }

    fn turn_to(&self, mut playlist: Playlist) -> Next {
        let left = &mut playlist.slides[self.playlist.index];
        left.is_reported = true;
        Next::replace(Destination::Slide(
            playlist,
            Manner { speed: self.session.speed, ..self.manner },
        ))
    }

    fn take_over(&mut self) -> Next {
        self.session.running = false;
        let playback = &self.session.source;
        // From a game that is over there is nothing to play, so go back to just before its end.
        if playback.game().ended_by_itself() {
            let before = if playback.game().ruleset().slides() {
                playback.previous_turn_end()
            } else {
                playback.position().saturating_sub(1)
            };
            self.session.seek(before);
        }
        let playback = &self.session.source;
        let mut run = playback.run_so_far();
        if run.level.ruleset().slides() {
            run = Run::new(run.level, playback.moves_so_far());
        }
        let chosen = ChosenLevel::new(Arc::clone(&run.level), LevelSource::Other).at(Pace::Rush);
        let position = Position { chosen, run: run.into(), credit: Credit::Borrowed };
        Next::open(Destination::Resume(position, Resumption::GoOn))
    }

    fn run_command(&mut self, command: Command, ctx: &mut Context) -> Next {
        let playback = &self.session.source;
        let step = if command == Command::Next { 1 } else { -1 };
        match command {
            Command::Back if self.manner.is_presented => self.manner.is_presented = false,
            Command::Back if self.skips_to_end(ctx) => self.go_to_end(ctx),
            Command::Back => return Next::Back,
            Command::Restart => {
                self.session.seek(0);
                self.session.play();
            }
            Command::Loop => self.manner.looping ^= true,
            Command::Rulers => self.manner.rulers ^= true,
            Command::Letters => self.manner.letters ^= true,
            Command::Present => self.manner.is_presented ^= true,
            Command::TakeOver => return self.take_over(),
            Command::Keep => keeping::keep(&self.keepable, ctx),
            Command::Print => {
                self.session.running = false;
                return Next::open(Destination::Print(self.printable()));
            }
            Command::Race => {
                self.session.running = false;
                return Next::open(Destination::Race(Arc::clone(playback.run())));
            }
            Command::Edit => {
                ctx.edited_script = None;
                self.session.running = false;
                let watch = self.reloader.as_ref().map(|reloader| reloader.watch().clone());
                let (run, turn) =
                    (Arc::clone(playback.run()), playback.current_turn().unwrap_or(0));
                let start = EditorStart::Script { run, watch, turn };
                return Next::open(Destination::EditorOrRecovery(start));
            }
            Command::Next | Command::Previous => {
                return self
                    .playlist
                    .moved(step)
                    .map_or(Next::Stay, |playlist| self.turn_to(playlist));
            }
            Command::Proceed => {
                self.go_to_end(ctx);
                let mut stage = self.session.stage.clone();
                stage.show_whole_field();
                let mut map = FinalMap::new(self.snapshot(), stage, self.label());
                map.title = self.title();
                self.final_map = Some(map);
            }
            Command::CopyPicture => return sharing::run_command(command, self.snapshot(), ctx),
            Command::Screenshot if self.saves_moment(ctx) => ctx.save_picture(self.snapshot()),
            _ => {
                return sharing::run_command(
                    command,
                    Subject::Run(Arc::clone(playback.run())),
                    ctx,
                );
            }
        }
        Next::Stay
    }

    /// Whether Save takes the run only as far as it has been shown. An animation has all of it.
    fn saves_moment(&self, ctx: &Context) -> bool {
        !self.session.source.is_at_end() && !ctx.preferences.format.is_animated()
    }

    /// Whether Back shows the end first, as it would close the window on a run that is playing.
    fn skips_to_end(&self, ctx: &Context) -> bool {
        self.session.is_moving() && ctx.is_outermost && !self.manner.exit_at_end
    }

    /// Takes up a changed script, and plays it from the first turn that differs.
    fn reload(&mut self, playback: Playback) {
        let old = &self.session.source;
        let is_same = |&turn: &usize| {
            playback.stretch(turn).is_some_and(|new| old.stretch(turn) == Some(new))
        };
        let kept = (0..).take_while(is_same).last();
        let kept = kept.filter(|_| old.game().field() == playback.game().field());
        let position =
            kept.map_or(0, |turn| playback.end_of_turn(turn)).min(self.session.source.position());
        self.session.source = playback;
        self.session.seek(position);
        self.session.running = !self.manner.starts_paused;
        self.final_map = None;
        self.unreported = self.manner.reports;
    }

    fn show_player(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let is_presented = self.manner.is_presented;
        let (mut room, panel) = hud::beside(ui);
        self.reloader.iter().for_each(|reloader| reloader.show_error(ui, &mut room));
        let controls = (!is_presented).then(|| room.low_row(controls::height(ui)));
        let stage = &mut self.session.stage;
        stage.rulers = self.manner.rulers;
        stage.has_large_rulers = is_presented;
        self.session.show(ui, ctx, room);
        if self.manner.letters {
            self.session.stage.draw_letters(ui, self.session.game());
        }
        self.session.stage.camera_controls(ui, &[PointerButton::Left, PointerButton::Right]);
        // A presenter's clicker has two keys, and with them goes through every file.
        let playback = &self.session.source;
        let is_clicked_on = playback.is_at_end() && ui.pressed(Command::PageDown);
        let is_clicked_back = playback.position() == 0 && ui.pressed(Command::PageUp);
        self.session.controls(ui, controls, ctx);
        let command = (self.panel(ui, ctx, panel)).or(is_clicked_on.then_some(Command::Next));
        self.session.stage.point_out(ui);
        if let Some(playlist) = is_clicked_back.then(|| self.playlist.moved(-1)).flatten() {
            return self.turn_to(Playlist { opens_at_end: true, ..playlist });
        }
        command.map_or(Next::Stay, |command| self.run_command(command, ctx))
    }

    fn show_final_map(&mut self, mut map: FinalMap, ui: &mut Ui, ctx: &mut Context) -> Next {
        let main = Button::new(tr!("Watch"), Command::Proceed).lit(true);
        let command = map.show(ui, ctx, vec![vec![main], vec![Button::share()]]);
        let steps_back = ui.take(Command::steering) == Some(Direction::Left);
        match command.or((ui.pressed(Command::Watch) || ui.any_key()).then_some(Command::Proceed)) {
            _ if steps_back => self.session.seek(self.session.source.duration().saturating_sub(1)),
            Some(Command::Proceed) => self.session.play(),
            Some(Command::Back) => (),
            other => {
                let snapshot = Arc::clone(&self.final_map.insert(map).snapshot);
                return other
                    .map_or(Next::Stay, |other| sharing::run_command(other, snapshot, ctx));
            }
        }
        ui.redraw();
        Next::Stay
    }
}

impl Screen for ReplayScreen {
    fn scope(&self) -> Scope {
        if self.final_map.is_some() { Scope::FinalMap } else { Scope::Replay }
    }

    fn help(&self) -> Option<Rules> {
        Some(help::rules_of(self.session.game().level()))
    }

    fn scenery(&self) -> Option<Scenery> {
        self.session.source.run().level.scenery
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if let Some(playback) = self.reloader.as_mut().and_then(|reloader| reloader.poll(ui, ctx)) {
            self.reload(playback);
        }
        if self.reloader.is_some() {
            ctx.preferences.picture.file_name = Some(self.title());
        }
        // A final map that has an error to show gives way to the player, which has room for it.
        let has_error = self.reloader.as_ref().is_some_and(Reloader::has_error);
        match self.final_map.take().filter(|_| !has_error) {
            Some(map) => self.show_final_map(map, ui, ctx),
            None => self.run_clock(ui, ctx).or(self.show_player(ui, ctx)),
        }
    }

    /// The script may have been saved in another file, and no longer needs the flags that it had.
    fn resume(&mut self, ctx: &mut Context) -> Next {
        if let Some(watch) = ctx.edited_script.take() {
            if let Some(slide) = self.playlist.slides.get_mut(self.playlist.index) {
                slide.watch = Some(watch.clone());
            }
            self.reloader = Some(Reloader::new(watch));
        }
        Next::Stay
    }

    fn leave(&mut self, ctx: &mut Context) {
        ctx.preferences.picture.file_name.take_if(|_| self.reloader.is_some());
        self.report(ctx);
    }
}
