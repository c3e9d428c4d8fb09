//! A fill puzzle, with undo and hints.

use std::sync::Arc;

use super::Screen;
use super::hints::Hints;
use super::hud::Hud;
use crate::app::chosen::{ChosenLevel, Credit};
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::navigation::{Destination, Next};
use crate::app::outbox::Sound;
use crate::app::user_data::UserData;

use crate::app::finished::FinishedGame;
use crate::app::input::{Input, PointerButton};
use crate::app::keymap::{Command, Scope};
use crate::app::session::{Live, Session};
use crate::app::ui::{Button, Ui};
use crate::replay::{History, PuzzleAction, Recorder};
use crate::rules::{Cell, Direction, Level, Outcome, RuleError};
use crate::store::{Best, Unfinished};

/// The attempt is stored once the player has been still for this many seconds.
const SAVE_DELAY: f64 = 0.3;

pub(in crate::app) struct Puzzle {
    chosen: ChosenLevel,
    level: Arc<Level>,
    history: History,
    session: Session<Live>,
    /// How many of the recorder's moves the history has.
    moves_noted: usize,
    credit: Credit,
    /// For picking a start by keyboard.
    cursor: Cell,
    hints: Hints,
    store: Option<Unfinished>,
    save_at: Option<f64>,
    /// Says whether the last save worked.
    saving: Job<bool>,
    /// Whether anything has happened that the end of the game has yet to report.
    unreported: bool,
}

impl Puzzle {
    pub(in crate::app) fn new(chosen: ChosenLevel, data: &UserData) -> Result<Self, RuleError> {
        let store = (!chosen.is_trial()).then(|| Unfinished::of(&data.home, &chosen.level));
        let saved =
            store.as_ref().and_then(|store| data.outbox.with_notices(|notices| store.get(notices)));
        let credit = if saved.as_ref().is_some_and(|saved| saved.hinted) {
            Credit::Hinted
        } else {
            Credit::Own
        };
        let history = saved.map(|saved| History::of(&saved.run)).unwrap_or_default();
        Ok(Self { store, ..Self::from_position(chosen, history, credit)? })
    }

    /// From the game itself and not from its file, which a borrowed game does not have.
    pub(in crate::app) fn resume(
        stopped: FinishedGame,
        data: &UserData,
    ) -> Result<Self, RuleError> {
        let FinishedGame { chosen, run, credit, .. } = stopped;
        let store = (credit != Credit::Borrowed).then(|| Unfinished::of(&data.home, &chosen.level));
        Ok(Self { store, ..Self::from_position(chosen, History::of(&run.shared()), credit)? })
    }

    pub(in crate::app) fn from_position(
        chosen: ChosenLevel,
        history: History,
        credit: Credit,
    ) -> Result<Self, RuleError> {
        let level = Arc::new(chosen.without_solution());
        let run = history.run(&level);
        let moves_noted = run.turns.len();
        let mut session = Session::new(Live::solo(Recorder::resume(run)?));
        session.stage.closes_in = level.entry.cell().is_some();
        Ok(Self {
            session,
            moves_noted,
            cursor: level
                .field
                .cells()
                .find(|&cell| level.field.is_floor(cell))
                .expect("a level that a game has begun on has floor"),
            chosen,
            level,
            history,
            credit,

            hints: Hints::default(),
            store: None,
            save_at: None,
            saving: Job::default(),
            unreported: false,
        })
    }

    fn note_change(&mut self, ctx: &Context) {
        self.hints = Hints::default();
        self.unreported = true;
        self.save_at = Some(ctx.now + SAVE_DELAY);
    }

    /// Shows the history's position at once.
    fn jump(&mut self, ctx: &mut Context) {
        if let Some(recorder) =
            ctx.outbox.or_trouble(Recorder::resume(self.history.run(&self.level)))
        {
            self.moves_noted = recorder.turns().len();
            self.session.source = Live::solo(recorder);
        }
        self.session.cut();
        self.note_change(ctx);
    }

    /// Enters in the history the moves that the session has begun.
    fn note_moves(&mut self, ctx: &Context) {
        let turns = self.session.source.recorder.turns();
        let noted = std::mem::replace(&mut self.moves_noted, turns.len());
        for turn in &turns[noted..] {
            self.history.push(PuzzleAction::Slide(turn.direction));
            ctx.outbox.sound(Sound::Turn);
        }
        if noted < self.moves_noted {
            self.note_change(ctx);
        }
    }

    /// Plays all the moves that are waiting, at once.
    fn finish_moves(&mut self, ctx: &Context) {
        while self.session.is_moving() {
            self.session.tick(Some(0.0), ctx);
        }
        self.note_moves(ctx);
    }

    fn take_input(&mut self, ui: &mut Ui, ctx: &mut Context) {
        let steered = ui.take(Command::steering);
        let bounds = self.session.stage.bounds(ui);
        let pointed = self.session.stage.cell_nearest_pointer(ui);
        let Some(head) = self.session.game().head() else {
            if let Some(direction) = steered {
                self.cursor = self
                    .level
                    .field
                    .neighbour(self.cursor, direction, false)
                    .unwrap_or(self.cursor);
                self.session.stage.camera.keep_in_view(
                    [self.cursor.col as f32, self.cursor.row as f32],
                    0.8,
                    &self.session.stage.view,
                );
            } else if matches!(ui.input(), Some(Input::PointerMoved(_) | Input::ButtonDown(_)))
                && ui.hovers(bounds)
            {
                self.cursor = pointed;
            }
            let picks = !ui.is_walking() && ui.pressed(Command::Confirm) || ui.clicked(bounds);
            if picks && self.level.field.is_floor(self.cursor) {
                self.history.push(PuzzleAction::Pick(self.cursor));
                self.jump(ctx);
            }
            return;
        };
        let clicked = ui.clicked(bounds).then(|| towards(head, pointed)).flatten();
        if let Some(direction) = steered.filter(|_| !ui.is_repeat()).or(clicked) {
            self.session.source.steer(0, direction);
        }
    }

    fn run_command(&mut self, command: Command, ctx: &mut Context) -> Next {
        self.finish_moves(ctx);
        if self.is_won() {
            return Next::Stay;
        }
        match command {
            Command::Undo if self.history.undo() => self.jump(ctx),
            Command::Redo if self.history.redo() => self.jump(ctx),
            Command::Restart if !self.history.attempt().is_empty() => {
                self.history.push(PuzzleAction::Restart);
                self.jump(ctx);
            }

            Command::Hint => self.hints.ask(
                self.session.source.recorder.run(),
                self.chosen.level.solution.clone(),
                ctx,
            ),
            Command::Help => return Next::open(Destination::Help(self.level.rules)),
            Command::Screenshot => ctx.save_picture(self.session.source.recorder.snapshot()),
            Command::Back if self.chosen.is_trial() => return Next::Back,
            Command::Back => return Next::replace(self.finish(ctx)),
            _ => (),
        }
        Next::Stay
    }

    fn is_won(&self) -> bool {
        self.session.game().outcome() == Some(Outcome::Filled)
    }

    /// A screen that is covered does not run, so it saves before that.
    fn is_save_due(&self, now: f64, next: &Next) -> bool {
        !self.session.is_moving() && self.save_at.is_some_and(|time| time <= now || !next.stays())
    }

    fn save(&mut self, ctx: &mut Context) {
        self.save_at = None;
        let hinted = self.credit == Credit::Hinted;
        let worth_keeping = !self.is_won() && (hinted || !self.history.attempt().is_empty());
        let attempt = worth_keeping
            .then(|| Best::new(self.session.source.recorder.run(), self.session.game(), hinted));
        // One notice is enough for a home that cannot be written.
        self.store.take_if(|_| self.saving.take() == Some(false));
        if let Some(store) = self.store.clone() {
            let outbox = ctx.outbox.clone();
            self.saving = ctx
                .jobs
                .save(move || outbox.with_notices(|notices| store.set(attempt.as_ref(), notices)));
        }
    }

    fn finish(&mut self, ctx: &mut Context) -> Destination {
        self.finish_moves(ctx);
        self.save(ctx);
        self.session.source.recorder.stop();
        self.unreported = false;
        let snapshot = Arc::new(self.session.source.recorder.snapshot());
        let finished = ctx.finished.add(&self.chosen, &snapshot, self.credit);
        Destination::Results(finished, snapshot, self.session.stage.clone())
    }
}

/// The direction in which `target` mostly lies.
fn towards(head: Cell, target: Cell) -> Option<Direction> {
    match head.row.abs_diff(target.row).cmp(&head.col.abs_diff(target.col)) {
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => {
            Some(if target.row > head.row { Direction::Down } else { Direction::Up })
        }
        std::cmp::Ordering::Less => {
            Some(if target.col > head.col { Direction::Right } else { Direction::Left })
        }
    }
}

impl Screen for Puzzle {
    fn scope(&self) -> Scope {
        Scope::Puzzle
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        self.session.speed = if ctx.settings().reduced_motion { f32::INFINITY } else { 1.0 };
        self.session.advance(ui, ctx);
        self.note_moves(ctx);
        if self.hints.has_just_helped(ctx.now) && self.credit == Credit::Own {
            self.credit = Credit::Hinted;
            self.save_at = Some(ctx.now);
        }
        let buttons = [
            Button::new("Undo", Command::Undo).repeating(),
            Button::new("Redo", Command::Redo).repeating(),
            Button::new("Restart", Command::Restart),
            Button::new("Hint", Command::Hint),
            Button::new("How to play", Command::Help),
            Button::new("Save image", Command::Screenshot),
            Button::new(if self.chosen.is_trial() { "Editor" } else { "Stop" }, Command::Back),
        ];
        let hud = Hud {
            label: &self.chosen.label(),
            game: self.session.source.recorder.game(),
            best: None,
        };
        let command = hud.show(ui, &mut self.session.stage, &buttons);
        self.session.draw(ui, ctx);
        if self.session.game().head().is_none() {
            self.session.stage.mark_cell(ui, self.cursor, ui.colours.accent);
        }
        self.session.stage.camera_controls(ui, &[PointerButton::Right]);
        self.take_input(ui, ctx);
        self.hints.show(ui, &self.session.stage, self.session.game());
        let mut next = command.map_or(Next::Stay, |command| self.run_command(command, ctx));

        ui.hide_pointer();
        if self.is_won() && next.stays() {
            next = Next::replace(self.finish(ctx));
        } else if self.is_save_due(ctx.now, &next) {
            self.save(ctx);
        }
        if self.save_at.is_some() {
            ui.keep_polling();
        }
        next
    }

    fn leave(&mut self, ctx: &mut Context) {
        if self.unreported || self.session.is_moving() {
            self.finish(ctx);
        } else if self.save_at.is_some() {
            self.save(ctx);
        }
    }
}
