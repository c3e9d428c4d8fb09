//! The final map of a game that was played, and what comes next.

use std::sync::Arc;

use super::Screen;
use super::final_map::FinalMap;
use super::hud::{self, Hud};
use crate::app::chosen::{ChosenLevel, LevelSource};
use crate::app::context::Context;
use crate::app::finished::FinishedGame;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next, Purpose};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ui};
use crate::replay::Snapshot;
use crate::rules::Outcome;

/// A player who is still steering when the game ends must not start the next one by it.
const STEERING_GUARD: f64 = 0.5;
/// How long a field that has to move to make room for the panel stays put, to show how it ended.
const LINGER: f64 = 0.7;

pub(in crate::app) struct Results {
    finished: FinishedGame,
    map: FinalMap,
    opened: f64,
    /// The stage as the game left it, while the end is still being shown there.
    lingering: Option<Stage>,
    /// Whether this looks back from a later game, which is waiting underneath.
    is_review: bool,
}

impl Results {
    /// For a game that has just ended on `stage`.
    pub(in crate::app) fn new(
        finished: FinishedGame,
        snapshot: Arc<Snapshot>,
        stage: Stage,
        ctx: &Context,
    ) -> Self {
        let lingers = snapshot.game.ended_by_itself() && !ctx.settings().reduced_motion;
        Self {
            map: FinalMap::new(snapshot, &stage, finished.chosen.label()),
            lingering: lingers.then_some(stage),
            finished,
            opened: ctx.now,
            is_review: false,
        }
    }

    pub(in crate::app) fn review(finished: FinishedGame, snapshot: Arc<Snapshot>) -> Self {
        let map = FinalMap::new(snapshot, &Stage::new(), finished.chosen.label());
        Self { finished, map, opened: f64::NEG_INFINITY, lingering: None, is_review: true }
    }

    /// Draws the frame as the game had it, if that is still due.
    fn linger(&mut self, ui: &mut Ui, ctx: &Context) -> bool {
        let game = &self.map.snapshot.game;
        let moves = |stage: &Stage| hud::prefers_bars(ui, game) || stage.camera.zoom.is_some();
        self.lingering.take_if(|stage| ctx.now > self.opened + LINGER || !moves(stage));
        let Some(stage) = self.lingering.as_mut().filter(|_| ui.is_drawing()) else { return false };
        Hud { label: &self.finished.chosen.label(), game, best: self.map.standing.best }.show(
            ui,
            stage,
            &[],
        );
        stage.elapse(ui.elapsed());
        stage.draw_game(ui, ctx.settings().reduced_motion, game);
        self.map.stage = stage.pulled_back();
        ui.animate();
        true
    }

    fn rows(&self, ctx: &Context) -> [Vec<Button<'static>>; 4] {
        let next = match self.finished.chosen.source {
            _ if self.is_review => None,
            LevelSource::BuiltIn(entry) => entry.next().map(|_| "Next level"),
            LevelSource::Generated(_) => Some("Another puzzle"),
            _ => None,
        };
        let again = if self.resumes() { "Back to the puzzle" } else { "Play again" };
        let again = Button::new(again, Command::Play).noted("any key");
        let earlier = ctx
            .finished
            .before(&self.finished)
            .map(|_| Button::new("Last game", Command::LastGame));
        let replay = if earlier.is_some() { "Replay" } else { "Watch replay" };
        [
            [Button::new(replay, Command::Replay)].into_iter().chain(earlier).collect(),
            next.map(|label| Button::new(label, Command::NextLevel)).into_iter().collect(),
            (!self.is_review).then_some(again).into_iter().collect(),
            vec![Button::new("Back", Command::Back)],
        ]
    }

    /// Whether this is a puzzle that can be taken up where it was left.
    fn resumes(&self) -> bool {
        let game = &self.map.snapshot.game;
        game.ruleset().has_undo
            && game.outcome() != Some(Outcome::Filled)
            && !self.finished.chosen.is_trial()
    }

    /// What follows this level, if anything does.
    fn sequel(&self) -> Option<Destination> {
        match self.finished.chosen.source {
            LevelSource::BuiltIn(entry) => {
                ChosenLevel::built_in(entry.next()?).map(Destination::Game)
            }
            LevelSource::Generated(recipe) => Some(Destination::NewPuzzle(recipe, Purpose::Play)),
            _ => None,
        }
    }
}

impl Screen for Results {
    fn scope(&self) -> Scope {
        Scope::FinalMap
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if ctx.now < self.opened + STEERING_GUARD {
            ui.take(Command::steering);
            // Keeps the clock running, so that the next key is judged by the right time.
            ui.animate();
        }
        self.map.standing = self.finished.standing();
        if self.linger(ui, ctx) {
            return Next::Stay;
        }
        let rows = self.rows(ctx);
        let command = self.map.show(ui, ctx, &rows);
        match command.or_else(|| (!self.is_review && ui.any_key()).then_some(Command::Play)) {
            Some(Command::Replay) => Next::open(Destination::Replay(self.finished.run.shared())),
            Some(Command::LastGame) => {
                let earlier = ctx.finished.before(&self.finished).cloned();
                earlier.map(Destination::Review).map_or(Next::Stay, Next::open)
            }
            Some(Command::NextLevel) => self.sequel().map_or(Next::Stay, Next::replace),
            Some(Command::Play) if self.resumes() => {
                Next::replace(Destination::Resume(self.finished.clone()))
            }
            Some(Command::Play) => Next::replace(Destination::Game(self.finished.chosen.clone())),
            Some(Command::Back) => Next::Back,
            _ => Next::Stay,
        }
    }
}
