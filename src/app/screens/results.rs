//! The final map of a game that was played, and what comes next.

use std::sync::Arc;

use super::final_map::{FinalMap, Standing};
use super::hud::{self, Hud};
use super::setup::Generating;
use super::{ReplayScreen, Screen, or_notice, replace_with_game};
use crate::app::chosen::{ChosenLevel, Credit, FinishedGame, LevelSource, fresh_seed};
use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ui};
use crate::puzzle::Recipe;
use crate::replay::{Playback, Recorder, Snapshot};
use crate::rules::Outcome;

/// A player who is still steering when the game ends must not start the next one by it.
const STEERING_GUARD: f64 = 0.5;
/// How long a field that has to move to make room for the panel stays put, to show how it ended.
const LINGER: f64 = 0.7;

pub(super) struct Results {
    finished: FinishedGame,
    map: FinalMap,
    opened: f64,
    /// The stage as the game left it, while the end is still being shown there.
    lingering: Option<Stage>,
    /// Whether this looks back from a later game, which is waiting underneath.
    is_review: bool,
}

impl Results {
    /// Scores and reports the game that `recorder` has just ended.
    pub(super) fn of_game(
        chosen: &ChosenLevel,
        recorder: &Recorder,
        credit: Credit,
        stage: &Stage,
        ctx: &mut Context,
    ) -> Self {
        let snapshot = Arc::new(recorder.snapshot());
        Self::new(chosen.finish(&snapshot, credit, ctx), snapshot, stage, ctx)
    }

    fn new(finished: FinishedGame, snapshot: Arc<Snapshot>, stage: &Stage, ctx: &Context) -> Self {
        let standing =
            Standing { stars: finished.stars, best: finished.best, remark: finished.remark };
        let lingers = snapshot.game.ended_by_itself() && !ctx.settings().reduced_motion;
        Self {
            lingering: lingers.then(|| stage.clone()),
            map: FinalMap::new(snapshot, stage, finished.chosen.label(), standing),
            finished,
            opened: ctx.now,
            is_review: false,
        }
    }

    /// Opens the last game that ended before `time`.
    pub(super) fn review(time: f64, ctx: &mut Context) {
        let Some(finished) = ctx.game_before(time).cloned() else { return };
        if let Some(snapshot) = or_notice(Snapshot::at_end(finished.run.clone()), ctx) {
            let results = Self::new(finished, Arc::new(snapshot), &Stage::new(), ctx);
            ctx.open(Self { is_review: true, lingering: None, ..results });
        }
    }

    /// Draws the frame as the game had it, if that is still due.
    fn linger(&mut self, ui: &mut Ui, ctx: &Context) -> bool {
        let game = &self.map.snapshot.game;
        let moves = |stage: &Stage| hud::prefers_bars(ui, game) || stage.camera.zoom.is_some();
        self.lingering.take_if(|stage| ctx.now > self.opened + LINGER || !moves(stage));
        let Some(stage) = self.lingering.as_mut().filter(|_| ui.is_drawing()) else { return false };
        Hud { label: &self.finished.chosen.label(), game, best: self.finished.best }.show(
            ui,
            stage,
            &[],
        );
        stage.animator.elapse(ui.elapsed(), false);
        stage.draw_game(ui, ctx, game);
        self.map.stage = stage.pulled_back();
        ui.animate();
        true
    }

    fn rows(&self, ctx: &Context) -> [Vec<Button<'static>>; 4] {
        let game = &self.map.snapshot.game;
        let next = match self.finished.chosen.source {
            _ if self.is_review => None,
            LevelSource::BuiltIn(entry) => entry.next().map(|_| "Next level"),
            LevelSource::Generated(_) => Some("Another puzzle"),
            _ => None,
        };
        let resumes = game.ruleset().has_undo
            && game.outcome() != Some(Outcome::Filled)
            && !self.finished.chosen.is_trial();
        let again = if resumes { "Back to the puzzle" } else { "Play again" };
        let again = Button::new(again, Command::Play).noted("any key");
        let earlier = ctx
            .game_before(self.finished.time)
            .map(|_| Button::new("Last game", Command::LastGame));
        let replay = if earlier.is_some() { "Replay" } else { "Watch replay" };
        [
            [Button::new(replay, Command::Replay)].into_iter().chain(earlier).collect(),
            next.map(|label| Button::new(label, Command::NextLevel)).into_iter().collect(),
            (!self.is_review).then_some(again).into_iter().collect(),
            vec![Button::new("Back", Command::Back)],
        ]
    }

    fn go_on(&self, ctx: &mut Context) {
        match self.finished.chosen.source {
            LevelSource::BuiltIn(entry) => {
                entry
                    .next()
                    .and_then(ChosenLevel::built_in)
                    .into_iter()
                    .for_each(|next| replace_with_game(next, ctx));
            }
            LevelSource::Generated(recipe) => {
                ctx.replace(Generating::new(Recipe { seed: fresh_seed(), ..recipe }))
            }
            _ => (),
        }
    }
}

impl Screen for Results {
    fn scope(&self) -> Scope {
        Scope::FinalMap
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) {
        if ctx.now < self.opened + STEERING_GUARD {
            ui.take(Command::steering);
            // Keeps the clock running, so that the next key is judged by the right time.
            ui.animate();
        }
        if self.linger(ui, ctx) {
            return;
        }
        let rows = self.rows(ctx);
        let command = self.map.show(ui, ctx, &rows);
        match command.or_else(|| (!self.is_review && ui.any_key()).then_some(Command::Play)) {
            Some(Command::Replay) => {
                if let Some(playback) = or_notice(Playback::new(self.finished.run.clone()), ctx) {
                    ctx.open(ReplayScreen::replay(playback));
                }
            }
            Some(Command::LastGame) => Self::review(self.finished.time, ctx),
            Some(Command::NextLevel) => self.go_on(ctx),
            Some(Command::Play) => replace_with_game(self.finished.chosen.clone(), ctx),
            Some(Command::Back) => ctx.back(),
            _ => (),
        }
    }
}
