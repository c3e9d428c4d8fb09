//! A gate game at Think pace: a step at a time, by keys or by the pointer.

use super::attempt::Attempt;
use super::outlook::Outlook;
use super::route_hint::GateHint;
use super::route_pen::RoutePen;
use super::tutor;
use crate::app::chosen::LevelSource;
use crate::app::context::Context;
use crate::app::input::{Device, Input, PointerButton};
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::Next;
use crate::app::screens::Screen;
use crate::app::screens::hud::{Hud, Row};
use crate::app::screens::note::Note;
use crate::app::session::SECONDS_A_STEP;
use crate::app::ui::{Button, Ui};
use crate::built_in;
use crate::built_in::Shelf;
use crate::rules::{Direction, Outcome, Scenery};
use crate::scene;
use crate::text::tr;

/// A key that is down for longer than this many seconds is held, and the snake runs.
const HOLD_DELAY: f32 = 0.26;

pub(in crate::app) struct Think {
    attempt: Attempt,
    outlook: Outlook,
    hint: GateHint,
    pen: RoutePen,
    /// The key that is down, and the seconds until it makes another step.
    held: Option<(Direction, f32)>,
    /// Whether this is the first level of all.
    teaches: bool,
}

impl Think {
    pub(in crate::app) fn new(attempt: Attempt) -> Self {
        let first = Shelf::Gate.levels().next().map(|level| level.name);
        Self {
            teaches: matches!(attempt.chosen.source, LevelSource::BuiltIn(entry) if Some(entry.name) == first),
            attempt,
            outlook: Outlook::default(),
            hint: GateHint::default(),
            pen: RoutePen::default(),
            held: None,
        }
    }

    /// The system's own key repeat is too late to start and too quick to stop on a cell.
    fn follow_keys(&mut self, ui: &mut Ui) {
        if let Some(direction) = self.attempt.session.stage.steering(ui) {
            let is_pen_stroke = ui.pointer.is_finger && self.pen.is_drawing();
            if !ui.is_repeat() && !is_pen_stroke {
                ui.stop_walking();
                self.attempt.go(direction);
                self.held = Some((direction, HOLD_DELAY));
            }
        } else if ui.is_interrupted()
            || ui.input().is_some_and(|it| it.is_press() || it == Input::KeyUp)
        {
            self.held = None;
        }
        let Some((direction, left)) = &mut self.held else { return };
        ui.animate();
        *left -= ui.elapsed();
        if *left > 0.0 || self.attempt.session.is_moving() {
            return;
        }
        *left = (*left + SECONDS_A_STEP).max(0.0);
        if self.attempt.game().can_step(*direction) {
            self.attempt.go(*direction);
        } else {
            self.held = None;
        }
    }

    /// Brings the hint and the outlook up to the position.
    fn look_ahead(&mut self, ctx: &Context) {
        let attempt = &mut self.attempt;
        if attempt.has_just_changed() {
            self.hint.follow(attempt.game());
        }
        if self.hint.has_just_helped() {
            attempt.pay_for_hint();
        }
        let recorder = &attempt.session.source.recorder;
        self.outlook.update(&attempt.chosen, attempt.credit, recorder, attempt.revision, ctx);
    }

    /// A dead end short of the last star waits, since the player may only want to undo.
    fn is_won(&self) -> bool {
        let game = self.attempt.game();
        let is_longest = self.outlook.marks.is_some_and(|marks| game.score() >= marks.top());
        game.outcome() == Some(Outcome::Filled) || is_longest && game.is_stuck()
    }

    fn buttons(&self) -> Vec<Row<'static>> {
        let chosen = &self.attempt.chosen;
        let first = match self.attempt.game() {
            game if game.is_stuck() => Some(Button::new(tr!("Finish"), Command::Proceed).lit(true)),
            game if game.steps() > 0 => Some(Button::finish()),
            _ => chosen.rival.is_none().then(|| super::pace_button(chosen.pace)),
        };
        [vec![Vec::from_iter(first)], self.attempt.buttons()].concat()
    }

    /// A chapter's first level says what is new in it.
    fn introduction(&self) -> Option<&'static str> {
        let LevelSource::BuiltIn(entry) = self.attempt.chosen.source else { return None };
        let (chapter, place) = entry.place();
        (place == 1 && !self.teaches).then(|| chapter.summary())
    }

    fn note(&self, device: Device) -> Option<Note> {
        let game = self.attempt.game();
        let tip = built_in::tip(game.level()).filter(|_| self.attempt.has_failed);
        let advice = tip.unwrap_or(tr!("Undo, and try another way."));
        let stuck = || game.is_stuck().then(|| Note::new(tr!("No step is left."), advice));
        let tip = tip.or_else(|| self.introduction());
        let how = device.choose(
            tr!("Tap the arrows, or draw the route."),
            tr!("Each press is a step."),
            tr!("Draw the route from the head, swipe, or tap a cell."),
        );
        // The first level shows keys in place of words, where there are keys.
        let explains = if self.teaches { device == Device::Touch } else { game.steps() == 0 };
        let how = scene::tile_rules(game.level()).next().unwrap_or(how);
        let start = || explains.then(|| Note::new(tr!("Cover the field."), how));
        let stage = &self.attempt.session.stage;
        (self.hint.note(game, stage).or_else(|| super::refusal_note(stage)))
            .or_else(stuck)
            .or_else(|| self.outlook.note(game))
            .or_else(|| tip.map(|tip| Note::new("", tip)))
            .or_else(start)
    }

    /// Returns the command that was given.
    fn show(&mut self, ui: &mut Ui, ctx: &Context) -> Option<Command> {
        let mut hud = Hud::new(ui, self.attempt.game().field());
        let session = &mut self.attempt.session;
        session.show(ui, ctx, hud.field);
        session.stage.camera_controls(ui, &[PointerButton::Right]);

        let Attempt { chosen, session, best, credit, .. } = &self.attempt;
        let game = session.game();
        self.outlook.mark_cells(ui, &session.stage, game);
        self.pen.draw(ui, &self.attempt);
        if self.teaches || game.steps() == 0 {
            tutor::mark_open_ways(ui, &session.stage, game);
        }
        self.hint.mark_cells(ui, &session.stage, game);

        hud.title(ui, &chosen.label(), game.level());
        self.outlook.scoreboard(game, *best, *credit).against(chosen).show(ui, &mut hud);
        let command = hud.buttons(ui, &self.buttons());
        match self.note(ctx.device) {
            Some(note) => note.show(ui, &hud),
            None if self.teaches => tutor::show_keys(ui, &hud, game),
            None => (),
        }
        // These keys work with no button.
        let keys = [Command::Proceed, Command::Pace];
        command.or_else(|| ui.pressed_among(&keys)).or_else(|| ui.pressed_among(&Attempt::KEYS))
    }

    fn run_command(&mut self, command: Command, ctx: &mut Context) -> Next {
        self.attempt.finish_moves(ctx);
        self.look_ahead(ctx);
        let Attempt { chosen, session, credit, .. } = &self.attempt;
        match command {
            _ if self.is_won() => (),
            Command::Hint if !super::grants_hint(chosen, *credit, session.game(), ctx) => (),
            Command::Hint => {
                let recorder = &session.source.recorder;
                self.hint = GateHint::ask(chosen, recorder, self.outlook.marks, *credit, ctx);
            }
            Command::Pace if session.game().steps() == 0 => {
                return super::switch_pace(chosen, ctx);
            }
            Command::Proceed if self.attempt.game().is_stuck() => {
                return self.attempt.finish(false, ctx);
            }
            _ => return self.attempt.run_command(command, ctx),
        }
        Next::Stay
    }
}

impl Screen for Think {
    fn scope(&self) -> Scope {
        Scope::Think
    }

    fn scenery(&self) -> Option<Scenery> {
        self.attempt.chosen.level.scenery
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        self.follow_keys(ui);
        self.pen.follow_pointer(ui, &mut self.attempt, ctx);
        self.attempt.advance(ui, ctx);
        self.look_ahead(ctx);
        let command = self.show(ui, ctx);
        let next = command.map_or(Next::Stay, |command| self.run_command(command, ctx));
        self.attempt.end_pass(ui, ctx, next, self.is_won())
    }

    fn leave(&mut self, ctx: &mut Context) {
        self.attempt.leave(ctx);
    }
}
