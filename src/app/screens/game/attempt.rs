//! A game with no clock: its moves, their undo and redo, and keeping it for next time.

use std::sync::Arc;

use crate::app::autosave::Autosave;
use crate::app::chosen::{ChosenLevel, Credit, LevelSource, Position};
use crate::app::context::Context;
use crate::app::keymap::Command;
use crate::app::navigation::{Destination, Next, Resumption};
use crate::app::screens::keeping;
use crate::app::session::{Live, Session};
use crate::app::ui::{Button, Ui};
use crate::app::user_data::UserData;
use crate::replay::{Action, History, Recorder};
use crate::rules::{Direction, Game, Goal, Level, Outcome, RuleError};
use crate::store::{self, Best, Pace, Unfinished};

pub(in crate::app) struct Attempt {
    pub(super) chosen: ChosenLevel,
    pub(super) session: Session<Live>,
    pub(super) credit: Credit,
    pub(super) best: Option<u64>,
    /// Whether a try has come to a dead end, or been given up.
    pub(super) has_failed: bool,
    /// It rises whenever the position changes.
    pub(super) revision: u64,
    /// The last revision that `has_just_changed` reported.
    reported_revision: u64,
    /// Without its solution.
    level: Arc<Level>,
    history: History,
    /// How many of the recorder's moves the history has.
    moves_noted: usize,
    store: Option<Unfinished>,
    autosave: Autosave,
    /// Whether anything has happened that the end of the game has yet to report.
    unreported: bool,
}

impl Attempt {
    /// These work with no button too, since a move may be on its way that brings the buttons.
    pub(super) const KEYS: [Command; 7] = [
        Command::Keep,
        Command::Undo,
        Command::Redo,
        Command::Restart,
        Command::Hint,
        Command::Finish,
        Command::Screenshot,
    ];

    /// Where it was left, if it was.
    pub(in crate::app) fn open(chosen: ChosenLevel, data: &UserData) -> Result<Self, RuleError> {
        let stored = (!chosen.is_trial()).then(|| data.unfinished(Pace::Think, &chosen.level));
        match stored.flatten() {
            Some(saved) => {
                Self::new(chosen, History::of(&saved.run)?, Credit::Own(saved.aids), data)
            }
            None => {
                let mut attempt = Self::new(chosen, History::default(), Credit::UNAIDED, data)?;
                // A daily puzzle that was opened on its day still counts after midnight.
                if matches!(attempt.chosen.source, LevelSource::Daily { is_late: false, .. }) {
                    attempt.autosave.note_change();
                }
                Ok(attempt)
            }
        }
    }

    /// From the game itself and not from its file, which a borrowed game does not have.
    pub(in crate::app) fn resume(
        Position { chosen, run, credit }: Position,
        how: Resumption,
        data: &UserData,
    ) -> Result<Self, RuleError> {
        let mut history = History::of(&run)?;
        match how {
            Resumption::GoOn => (),
            Resumption::Undo => _ = history.undo(),
            Resumption::Restart => history.push(Action::Restart),
        }
        let mut attempt = Self::new(chosen, history, credit, data)?;
        attempt.has_failed |= how != Resumption::GoOn;
        attempt.autosave.note_change();
        Ok(attempt)
    }

    fn new(
        chosen: ChosenLevel,
        history: History,
        credit: Credit,
        data: &UserData,
    ) -> Result<Self, RuleError> {
        let level = Arc::new(chosen.without_solution());
        let recorder = Recorder::resume(history.run(&level))?;
        let moves_noted = recorder.moves();
        let mut session = Session::new(Live::untimed(recorder));
        session.stage.allow_turning();
        session.stage.zooms_in_if_big = level.entry().cell().is_some();
        let is_kept = credit != Credit::Borrowed && !chosen.is_trial();
        let best = data.best(&chosen.level).map(|best| best.score);
        Ok(Self {
            session,
            credit: credit.unhurried(level.ruleset().has_clock),
            best,
            has_failed: store::earns_tip(&chosen.level, best),
            revision: 0,
            reported_revision: 0,
            history,
            moves_noted,
            store: is_kept.then(|| Unfinished::at(Pace::Think, &data.home, &chosen.level)),
            autosave: Autosave::default(),
            unreported: false,
            chosen,
            level,
        })
    }

    pub(in crate::app) fn game(&self) -> &Game {
        self.session.game()
    }

    /// In a frame, plays the moves that are due.
    pub(super) fn advance(&mut self, ui: &Ui, ctx: &Context) {
        self.session.speed = if ctx.settings().reduced_motion { f32::INFINITY } else { 1.0 };
        self.session.advance(ui, ctx);
        self.has_failed |= self.game().steps() > 0 && self.game().is_stuck();
        self.note_moves();
    }

    /// Makes a move after those that are waiting.
    pub(super) fn go(&mut self, direction: Direction) {
        self.session.source.steer(0, direction);
    }

    /// Plays all the moves that are waiting, at once.
    pub(super) fn finish_moves(&mut self, ctx: &Context) {
        while self.session.is_moving() {
            self.session.tick(Some(0.0), ctx);
        }
        self.note_moves();
    }

    /// Enters in the history the moves that the session has begun.
    fn note_moves(&mut self) {
        let recorder = &self.session.source.recorder;
        let count = recorder.moves() - std::mem::replace(&mut self.moves_noted, recorder.moves());
        let latest: Vec<Direction> = recorder.latest_moves().take(count).collect();
        latest.into_iter().rev().for_each(|direction| self.history.push(Action::Go(direction)));
        if count > 0 {
            self.note_change();
        }
    }

    fn note_change(&mut self) {
        self.revision += 1;
        self.unreported = true;
        self.autosave.note_change();
    }

    /// Whether the position has changed since this was last asked.
    pub(super) fn has_just_changed(&mut self) -> bool {
        std::mem::replace(&mut self.reported_revision, self.revision) != self.revision
    }

    /// Does something that is not a move.
    pub(super) fn act(&mut self, action: Action, ctx: &Context) {
        self.history.push(action);
        self.jump(ctx);
    }

    pub(super) fn undo(&mut self, moves: usize, ctx: &Context) {
        if (0..moves).take_while(|_| self.history.undo()).count() > 0 {
            self.jump(ctx);
        }
    }

    /// Shows the history's position at once.
    fn jump(&mut self, ctx: &Context) {
        let recorder = Recorder::resume(self.history.run(&self.level));
        if let Some(recorder) = ctx.outbox.or_trouble(recorder) {
            self.moves_noted = recorder.moves();
            self.session.source = Live::untimed(recorder);
        }
        self.session.reset_motion();
        self.session.sound_step(ctx);
        self.note_change();
    }

    /// The price stays paid until the attempt is over, through any restart.
    pub(super) fn pay_for_hint(&mut self) {
        if self.chosen.charges_for_hints(self.credit) {
            self.credit = self.credit.hinted();
            self.autosave.note_change();
        }
    }

    fn has_map_to_show(&self) -> bool {
        !self.chosen.is_trial() && self.game().steps() > 0
    }

    /// The rows of buttons that every attempt has.
    pub(super) fn buttons(&self) -> Vec<Vec<Button<'static>>> {
        let mut rows = if self.history.is_empty() {
            // The empty rows keep the places of the buttons that come with the first move.
            let keep = Vec::from_iter(keeping::button(&self.chosen.keepable));
            vec![vec![], vec![], vec![], keep, vec![Button::help()]]
        } else {
            vec![
                vec![Button::undo(), Button::redo()],
                vec![super::hint_button(&self.chosen, self.credit, self.game())],
                vec![Button::restart(), Button::help()],
            ]
        };
        rows.push(vec![Button::back()]);
        rows
    }

    /// The moves that were waiting must have been played.
    pub(super) fn run_command(&mut self, command: Command, ctx: &mut Context) -> Next {
        match command {
            Command::Undo => self.undo(1, ctx),
            Command::Redo if self.history.redo() => self.jump(ctx),
            Command::Restart if !self.history.attempt().is_empty() => {
                self.has_failed = true;
                self.offer_as_best(ctx);
                self.act(Action::Restart, ctx);
            }
            Command::Keep => keeping::keep(&self.chosen.keepable, ctx),
            Command::Help => return Next::open(Destination::Help(self.level.rules)),
            Command::Screenshot => ctx.save_picture(self.session.source.recorder.snapshot()),
            Command::Finish if self.game().steps() > 0 => return self.finish(false, ctx),
            Command::Back if ctx.is_outermost && self.has_map_to_show() => {
                return self.finish(false, ctx);
            }
            Command::Back => {
                let is_lost = self.has_map_to_show() && self.unreported && self.store.is_none();
                return Next::back_if(!is_lost || ctx.confirms(command, super::giving_up()));
            }
            _ => (),
        }
        Next::Stay
    }

    /// A route that is given up may still be the best so far.
    fn offer_as_best(&mut self, ctx: &Context) {
        let counts = self.level.ruleset().goal == Goal::CoverMost && !self.chosen.is_trial();
        let Some(aids) = self.credit.aids().filter(|_| counts) else { return };
        let result = Best::new(self.session.source.recorder.run(), self.game(), aids);
        self.best = self.best.max(Some(result.score));
        let level = Arc::clone(&self.chosen.level);
        let data = ctx.data.clone();
        ctx.jobs.save(move || data.offer_best(&level, result));
    }

    /// Ends a pass that would lead to `next`. A win leads to its result instead of staying.
    pub(super) fn end_pass(
        &mut self,
        ui: &mut Ui,
        ctx: &mut Context,
        next: Next,
        is_won: bool,
    ) -> Next {
        let next = if next.stays() && is_won { self.finish(true, ctx) } else { next };
        self.save_when_due(ui, ctx, &next);
        ui.hide_pointer();
        next
    }

    fn save_when_due(&mut self, ui: &mut Ui, ctx: &Context, next: &Next) {
        // A tab that is out of sight gets no frames to play them in.
        if !ctx.focused {
            self.finish_moves(ctx);
        }
        if self.autosave.is_due(ui, ctx, !next.stays()) {
            self.save(false, ctx);
        }
    }

    /// Whether it is kept with no move made. Nothing else holds a puzzle that was generated or
    /// handed over, nor says when a daily one was begun.
    fn is_kept_empty(&self) -> bool {
        let has_card =
            matches!(self.chosen.source, LevelSource::BuiltIn(_) | LevelSource::Packed(..));
        self.level.ruleset().slides() && !has_card && self.best.is_none()
    }

    fn save(&mut self, is_won: bool, ctx: &Context) {
        let aids = self.credit.aids().unwrap_or_default();
        let has_begun = aids.hinted || !self.history.attempt().is_empty() || self.is_kept_empty();
        let run = (has_begun && !is_won).then(|| self.session.source.recorder.run());
        let is_late = self.chosen.is_late();
        // One notice is enough for a home that cannot be written.
        let complains = !self.autosave.has_failed();
        let store = self.store.clone();
        let outbox = ctx.outbox.clone();
        self.autosave.save(ctx, move || {
            let Some(store) = store else { return false };
            // The game on the screen may be partway through a slide, which a run cannot be.
            let attempt = run.and_then(|run| Some((run.play().ok()?, run)));
            let attempt = attempt.map(|(game, run)| Best::new(run, &game, aids).late(is_late));
            outbox.with_notices(|notices| {
                let is_stored = store.set(attempt.as_ref(), notices);
                notices.retain(|_| is_stored || complains);
                is_stored
            })
        });
    }

    /// Ends the game as it stands, and leads to its result. Until it is won, it is kept to go on with.
    pub(super) fn finish(&mut self, is_won: bool, ctx: &mut Context) -> Next {
        self.finish_moves(ctx);
        self.unreported = false;
        // The score is stored first, so that a win is never in neither place.
        let result = super::end_game(&mut self.session, &self.chosen, self.credit, self.best, ctx);
        // With nothing new, another window or tab may have gone further since the last save.
        if is_won || self.autosave.is_behind() {
            self.save(is_won, ctx);
        }
        Next::replace(result)
    }

    pub(super) fn leave(&mut self, ctx: &mut Context) {
        if self.unreported || self.session.is_moving() {
            self.finish_moves(ctx);
            _ = self.finish(self.game().outcome() == Some(Outcome::Filled), ctx);
        } else if self.autosave.is_behind() {
            self.save(false, ctx);
        }
    }
}
