//! What a game against the clock shows: its field, its figures, its buttons and a note.

use super::{PILOT_SPEEDS, Play, State};
use crate::app::chosen::Credit;
use crate::app::context::Context;
use crate::app::input::{Device, PointerButton};
use crate::app::keymap::Command;
use crate::app::screens::hud::{Hud, Row};
use crate::app::screens::note::Note;
use crate::app::screens::{game, help, keeping};
use crate::app::ui::{Button, Ui};
use crate::text::tr;

impl Play {
    fn buttons(&self, ctx: &Context) -> Vec<Row<'static>> {
        let game = self.session.game();
        let ruleset = game.ruleset();
        let first = if !self.is_fresh() {
            Some(if self.is_at_rest() { Button::resume() } else { Button::pause() })
        } else if self.chosen.rival.is_some() {
            None
        } else if ruleset.has_paces() {
            Some(game::pace_button(self.chosen.pace))
        } else {
            self.best.map(|_| game::race_button(&self.chosen))
        };
        let mut rows: Vec<Row> = vec![first.into_iter().collect()];
        if ruleset.has_undo && self.is_fresh() {
            // The empty rows keep the places of the buttons that come with the first move.
            rows.extend([vec![], vec![], vec![], vec![Button::help()]]);
        } else if ruleset.has_undo {
            rows.push(vec![Button::undo()]);
            rows.push(vec![game::hint_button(&self.chosen, self.credit, game)]);
            rows.push(vec![Button::restart(), Button::help()]);
        } else {
            let is_fastest = PILOT_SPEEDS.last() == Some(&self.pilot_speed);
            let faster = Button::new(
                if is_fastest { tr!("Slow down") } else { tr!("Faster") },
                Command::Pace,
            );
            rows.push(vec![
                Button::new(tr!("Autopilot"), Command::TakeOver).lit(self.has_autopilot()),
            ]);
            rows.push(vec![if self.has_autopilot() { faster } else { Button::help() }]);
        }
        let last_game =
            ctx.finished.last().map(|_| Button::new(tr!("Last game"), Command::LastGame));
        let before_start = keeping::button(&self.chosen.keepable).or(last_game);
        rows.push(Vec::from_iter(if self.is_fresh() {
            before_start
        } else {
            Some(Button::finish())
        }));
        rows.push(vec![Button::back()]);
        rows
    }

    fn note(&self, ui: &Ui) -> Option<Note> {
        let game = self.session.game();
        let stage = &self.session.stage;
        let device = ui.keymap.device;
        let go_on = if device == Device::Touch {
            tr!("Swipe to go on.")
        } else {
            tr!("Press a direction to go on.")
        };
        let is_waiting = !self.session.is_moving() && !self.has_autopilot();
        let prompt = || match (self.state, game.only_way_in()) {
            (State::Running, _) if is_waiting && game.ruleset().has_food() => {
                Some(Note::new(tr!("Something is in the way"), go_on))
            }
            (State::Running, _) => {
                let race =
                    self.ghost.as_ref().map(|ghost| ghost.note(game, self.chosen.rival.is_some()));
                race.or_else(|| self.outlook.note(game))
            }
            (State::Paused, _) if self.has_autopilot() || ui.is_walking() => {
                Some(Note::new(tr!("Paused"), ""))
            }
            (State::Paused, _) if self.is_from_before => {
                Some(Note::new(tr!("Where you left off"), go_on))
            }
            (State::Paused, _) => Some(Note::new(tr!("Paused"), go_on)),
            (State::Resuming(_), _) => Some(Note::new(tr!("Get ready"), "")),
            (State::Ready, Some(way)) => {
                let arrow = stage.view.orientation.shown_way(way).arrow();
                Some(Note::new(
                    match device {
                        Device::Touch => tr!("Swipe {arrow} to come in", arrow),
                        _ => tr!("Press {arrow} to come in", arrow),
                    },
                    help::tip(game, self.shows_tip),
                ))
            }
            (State::Ready, None) => {
                let modes = game.modes();
                let detail = if modes.is_empty() {
                    help::tip(game, self.shows_tip).to_owned()
                } else {
                    let names: Vec<&str> = modes.iter().map(|mode| mode.label()).collect();
                    tr!("Modes: {modes}.", modes = names.join(", "))
                };
                Some(Note::new(ui.keymap.steering_words(), detail))
            }
        };
        let refusal = || game::refusal_note(stage).filter(|_| self.state == State::Running);
        self.hint.note(game, stage).or_else(refusal).or_else(prompt)
    }

    /// Returns the command that was given.
    pub(super) fn show(&mut self, ui: &mut Ui, ctx: &Context) -> Option<Command> {
        let frame = if self.session.game().ruleset().has_undo { Hud::new } else { Hud::lean };
        let mut hud = frame(ui, self.session.game().field());
        self.session.show(ui, ctx, hud.field);
        self.session.stage.camera_controls(ui, &[PointerButton::Left, PointerButton::Right]);
        let game = self.session.game();
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up(game);
            ghost.draw(ui, ctx, &self.session.stage, game);
        }
        self.outlook.mark_cells(ui, &self.session.stage, game);
        self.hint.mark_cells(ui, &self.session.stage, game);
        let is_unrecorded = self.credit == Credit::Borrowed && !self.has_autopilot();
        let label = if is_unrecorded {
            tr!("ASSISTED  ·  NOT RECORDED").to_owned()
        } else {
            self.chosen.label()
        };
        hud.title(ui, &label, game.level());
        let note = self.note(ui).filter(|_| hud.has_room_for_both() || !self.session.is_moving());
        if note.is_none() || hud.has_room_for_both() {
            self.outlook
                .scoreboard(game, self.best, self.credit)
                .against(&self.chosen)
                .show(ui, &mut hud);
        }
        let command = hud.buttons(ui, &self.buttons(ctx));
        note.inspect(|note| note.show(ui, &hud));
        let keys = [
            Command::Proceed,
            Command::Help,
            Command::LastGame,
            Command::Screenshot,
            Command::Keep,
        ];
        let aids: &[Command] = if game.ruleset().has_undo {
            &[Command::Undo, Command::Hint, Command::Restart]
        } else {
            &[]
        };
        command.or_else(|| ui.pressed_among(&keys)).or_else(|| ui.pressed_among(aids))
    }
}
