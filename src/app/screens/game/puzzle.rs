//! A fill puzzle.

use super::attempt::Attempt;
use super::hints::PuzzleHint;
use crate::app::context::Context;
use crate::app::input::{Input, PointerButton};
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::Next;
use crate::app::screens::Screen;
use crate::app::screens::hud::Hud;
use crate::app::screens::scoreboard::Scoreboard;
use crate::app::ui::{Button, Ui};
use crate::replay::Action;
use crate::rules::{Cell, Outcome, Scenery};
use crate::scene::{Colour, Icon};

pub(in crate::app) struct Puzzle {
    attempt: Attempt,
    /// For picking a start by keyboard.
    cursor: Cell,
    hints: PuzzleHint,
}

impl Puzzle {
    pub(in crate::app) fn new(attempt: Attempt) -> Self {
        let field = attempt.game().field();
        let cursor = field.cells().find(|&cell| field.is_floor(cell));
        Self {
            cursor: cursor.expect("a level that a game has begun on has floor"),
            hints: PuzzleHint::default(),
            attempt,
        }
    }

    fn pick_start(&mut self, ui: &mut Ui, ctx: &Context) {
        let stage = &mut self.attempt.session.stage;
        let field = &self.attempt.chosen.level.field;
        let bounds = stage.bounds(ui);
        if let Some(direction) = stage.steering(ui) {
            self.cursor = field.neighbour(self.cursor, direction, false).unwrap_or(self.cursor);
            let place = [self.cursor.col as f32, self.cursor.row as f32];
            stage.camera.keep_in_view(place, 0.8, &stage.view);
        } else if matches!(ui.input(), Some(Input::PointerMoved(_) | Input::ButtonDown(_)))
            && ui.hovers(bounds)
        {
            self.cursor = stage.cell_nearest_pointer(ui);
        }
        stage.mark_cell(ui, self.cursor, ui.colours.accent);
        let picks = !ui.is_walking() && ui.pressed(Command::Confirm) || ui.clicked(bounds);
        if picks && field.is_floor(self.cursor) {
            self.attempt.act(Action::Pick(self.cursor), ctx);
        }
    }

    /// Takes a key or a click, and shows the slide that a click would make.
    fn slide(&mut self, ui: &mut Ui, head: Cell) {
        let session = &self.attempt.session;
        let bounds = session.stage.bounds(ui);
        let pointed = super::towards(head, session.stage.cell_nearest_pointer(ui));
        if let Some(direction) = pointed
            && ui.is_drawing()
            && ui.hovers(bounds)
            && !session.is_moving()
        {
            let mut cells = session.game().slide_cells(direction);
            if let Some(end) = cells.pop() {
                session.stage.icon_on(ui, end, Icon::Go(direction), Colour::WHITE);
            }
            for cell in cells {
                session.stage.icon_on(ui, cell, Icon::Dot, Colour::WHITE);
            }
        }
        let steered = session.stage.steering(ui).filter(|_| !ui.is_repeat());
        if let Some(direction) = steered.or(pointed.filter(|_| ui.clicked(bounds))) {
            self.attempt.go(direction);
        }
    }

    fn is_won(&self) -> bool {
        self.attempt.game().outcome() == Some(Outcome::Filled)
    }

    /// Brings the hints up to the position.
    fn follow_hints(&mut self, ctx: &Context) {
        if self.attempt.has_just_changed() {
            self.hints = PuzzleHint::default();
        }
        if self.hints.has_just_helped(ctx.now) {
            self.attempt.pay_for_hint();
        }
    }

    fn run_command(&mut self, command: Command, ctx: &mut Context) -> Next {
        self.attempt.finish_moves(ctx);
        self.follow_hints(ctx);
        let Attempt { chosen, session, credit, .. } = &self.attempt;
        match command {
            _ if self.is_won() => (),
            Command::Hint if !super::grants_hint(chosen, *credit, session.game(), ctx) => (),
            Command::Hint => {
                self.hints = PuzzleHint::ask(chosen, &session.source.recorder, *credit, ctx);
            }
            _ => return self.attempt.run_command(command, ctx),
        }
        Next::Stay
    }
}

impl Screen for Puzzle {
    fn scope(&self) -> Scope {
        Scope::Puzzle
    }

    fn scenery(&self) -> Option<Scenery> {
        self.attempt.chosen.level.scenery
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        self.attempt.advance(ui, ctx);
        self.follow_hints(ctx);
        let chosen = &self.attempt.chosen;
        let game = self.attempt.game();
        let mut hud = Hud::new(ui, game.field());
        hud.title(ui, &chosen.label(), game.level());
        Scoreboard::of(game).show(ui, &mut hud);
        let finish = (game.steps() > 0).then_some(Button::finish());
        let rows = [vec![Vec::from_iter(finish)], self.attempt.buttons()].concat();
        let command = hud.buttons(ui, &rows).or_else(|| ui.pressed_among(&Attempt::KEYS));
        let stage = &self.attempt.session.stage;
        self.hints
            .note(&self.attempt, ctx.device)
            .or_else(|| super::refusal_note(stage))
            .inspect(|note| note.show(ui, &hud));

        let session = &mut self.attempt.session;
        session.show(ui, ctx, hud.field);
        session.stage.camera_controls(ui, &[PointerButton::Right]);
        match session.game().head() {
            Some(head) => self.slide(ui, head),
            None => self.pick_start(ui, ctx),
        }
        self.hints.mark_cells(ui, &self.attempt.session.stage, self.attempt.game());

        let next = command.map_or(Next::Stay, |command| self.run_command(command, ctx));
        self.attempt.end_pass(ui, ctx, next, self.is_won())
    }

    fn leave(&mut self, ctx: &mut Context) {
        self.attempt.leave(ctx);
    }
}
