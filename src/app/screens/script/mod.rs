//! Editing a script, in its list of turns or on its field, which always shows the end of the run.

mod drag;
mod file;
mod new_script;
mod turn_keys;

use std::sync::Arc;

pub(in crate::app) use new_script::NewScript;

use super::save_as::SaveAsAnswer;
use super::turn_list::TurnList;
use super::{Screen, hud, sharing};
use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::launch::Watch;
use crate::app::navigation::{Destination, Next};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ink, Layout, Rect, TextSize, Ui, height, space};
use crate::app::user_data::UserData;
use crate::editor::Script;
use crate::format::Overrides;
use crate::replay::Run;
use crate::rules::{Rules, Scenery};
use crate::scene;
use crate::store::{Recovered, SaveTarget};
use crate::text::capitalised;
use drag::Drag;
use file::ScriptFile;
use turn_keys::TurnKeys;

/// Of four buttons that a finger can hit.
const KEYS_WIDTH: f32 = 4.0 * height::FINGER + 3.0 * space::TIGHT;

pub(in crate::app) struct ScriptScreen {
    script: Script,
    file: ScriptFile,
    keys: TurnKeys,
    drag: Drag,
    list: TurnList,
    stage: Stage,
    /// The run that the stage last drew.
    shown: Arc<Run>,
    letters: bool,
    /// Whether Back has just been refused, since the script is not saved.
    is_warned: bool,
}

impl ScriptScreen {
    /// The error is fit to show.
    pub(in crate::app) fn new(
        run: Run,
        watch: Option<Watch>,
        turn: Option<usize>,
        data: &UserData,
    ) -> Result<Self, String> {
        let script = Script::new(run)?;
        Ok(Self {
            file: ScriptFile::new(Arc::clone(script.run()), watch, data),
            keys: TurnKeys::at(turn.unwrap_or(0)),
            drag: Drag::default(),
            list: TurnList::default(),
            stage: Stage::new(),
            shown: Arc::clone(script.run()),
            letters: false,
            is_warned: false,
            script,
        })
    }

    /// The draft is an edit to its file as that now is, so undo shows what saving would replace.
    pub(in crate::app) fn recovered(found: Recovered, data: &UserData) -> Result<Self, String> {
        let Recovered { slot, level, turns, target, .. } = found;
        let run = Run::new(level, turns.unwrap_or_default());
        let in_file = target.and_then(|SaveTarget { path, .. }| {
            let watch = Watch::new(path, Overrides::default(), data.home.storage());
            Some((
                data.home.read_document(&watch.path, &watch.overrides).ok()?.show()?,
                Some(watch),
            ))
        });
        let (saved, watch) =
            in_file.unwrap_or((Run::new(Arc::clone(&run.level), Vec::new()), None));
        let mut screen = Self::new(saved, watch, None, data)?;
        screen.script.replace(run)?;
        screen.file.adopt(slot);
        Ok(screen)
    }

    fn field(&mut self, ui: &mut Ui, mut room: Rect) {
        let status = room.cut_bottom(2.0 * TextSize::Body.line() + space::TIGHT);
        if !Arc::ptr_eq(
            &std::mem::replace(&mut self.shown, Arc::clone(self.script.run())),
            self.script.run(),
        ) {
            self.stage.cut();
            self.is_warned = false;
        }
        let game = self.script.playback().game();
        self.stage.rulers = !ui.is_compact();
        self.stage.lay_out(ui, room, game.field());
        self.stage.draw_game(ui, true, game);
        for waypoint in self.script.route().iter().filter(|it| it.turn == self.keys.selected) {
            self.stage.mark_cell(ui, waypoint.cell, ui.colours.accent);
        }
        if self.letters {
            self.stage.draw_letters(ui, game);
        }
        let mut status = status.inset_sides(space::HAIR);
        status.cut_top(space::TIGHT);
        let (headline, colour) = match self.is_warned {
            true => {
                let back = ui.keymap.device.choose("Esc", "Back", "Back");
                (format!("Not saved. {back} again leaves without your changes."), ui.colours.danger)
            }
            false => (scene::ending(game), ui.colours.text),
        };
        let ink = Ink::bold(TextSize::Body).colour(colour);
        ui.fitted_text(status.cut_top(TextSize::Body.line()), &headline, ink);
        let advice = match ui.is_compact() {
            true => "Drag the head, the body or an obstacle.",
            false => self.drag.advice(ui, &self.stage, &self.script),
        };
        ui.fitted_text(status, advice, Ink::dim(TextSize::Small));
    }

    fn toolbar(&self, ui: &mut Ui, row: Rect) -> Option<Command> {
        let buttons = [
            Button::new("Undo", Command::Undo).repeating(),
            Button::new("Redo", Command::Redo).repeating(),
            Button::new("Play", Command::Play),
            Button::new("Letters", Command::Letters).lit(self.letters),
            Button::new("Save", Command::Save).lit(!self.file.holds(self.script.run())),
            Button::new("Save as", Command::SaveAs),
            Button::new("Back", Command::Back),
        ];
        ui.keycaps(row, &buttons).or_else(|| sharing::key(ui))
    }

    fn panel(&mut self, ui: &mut Ui, mut panel: Rect) -> Result<(), String> {
        let label =
            if self.file.holds(self.script.run()) { "SCRIPT" } else { "SCRIPT  ·  NOT SAVED" };
        // An upright phone has the list beside the rest, and not in the middle of it.
        let list =
            (ui.layout() == Layout::Upright).then(|| panel.cut_left(panel.width - KEYS_WIDTH));
        hud::heading(ui, &mut panel, label, &self.file.title());
        panel.cut_top(space::TIGHT);
        let edited = self.keys.show(ui, &mut panel, &mut self.script);
        let list = list.map_or(panel, |list| Rect { width: list.width - space::TIGHT, ..list });
        let selected = self.keys.selected(&self.script);
        if let Some(turn) = self.list.show(ui, list, self.script.playback(), selected) {
            self.keys = TurnKeys::at(turn);
        }
        edited
    }

    fn run_command(&mut self, command: Command, ui: &mut Ui, ctx: &mut Context) -> Next {
        let run = Arc::clone(self.script.run());
        match command {
            Command::Undo => self.script.undo(),
            Command::Redo => self.script.redo(),
            Command::Play => return Next::open(Destination::Rehearsal(run)),
            Command::Letters => self.letters ^= true,
            Command::Save => self.file.save(run, ui, ctx),
            Command::SaveAs => self.file.ask_where(&run, ui, ctx),
            Command::Back if self.file.holds(&run) || self.is_warned => {
                self.file.let_go(run);
                return Next::Back;
            }
            Command::Back => self.is_warned = true,
            _ => {
                return sharing::run_command(
                    command,
                    Arc::new(self.script.playback().snapshot()),
                    ctx,
                );
            }
        }
        self.keys = TurnKeys::at(self.keys.selected);
        self.drag = Drag::default();
        Next::Stay
    }
}

impl Screen for ScriptScreen {
    fn scope(&self) -> Scope {
        if self.file.form.is_some() { Scope::Page } else { Scope::Script }
    }

    fn scenery(&self) -> Option<Scenery> {
        self.script.run().level.scenery
    }

    fn help(&self) -> Option<Rules> {
        None
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if self.file.keep_in_step(&mut self.script, ui, ctx) {
            self.drag = Drag::default();
        }
        if let Some(form) = &mut self.file.form {
            if let Some(answer) = form.show(ui, &ctx.data.home.levels()) {
                self.file.form = None;
                if let SaveAsAnswer::Save(path) = answer {
                    self.file.save_as(path, Arc::clone(self.script.run()), ui, ctx);
                }
            }
            return Next::Stay;
        }
        let (mut room, panel) = hud::beside(ui);
        let toolbar = ui.row(&mut room, height::ROW);
        self.file.show_error(ui, &mut room);
        self.field(ui, room);
        // The list sees keys before the camera, which has a use for 0.
        let typed = self.panel(ui, panel);
        let command = self.toolbar(ui, toolbar);
        self.stage.camera_controls(ui, &[]);
        match typed.and(self.drag.follow(ui, &self.stage, &mut self.script)) {
            Ok(Some(turn)) => self.keys = TurnKeys::at(turn),
            Ok(None) => (),
            Err(cause) => ctx.outbox.news(capitalised(&format!("{cause}."))),
        }
        self.stage.point_out(ui);
        let next = command.map_or(Next::Stay, |command| self.run_command(command, ui, ctx));
        self.file.keep_draft(self.script.run(), ctx);
        next
    }

    fn leave(&mut self, ctx: &mut Context) {
        ctx.edited_script = self.file.fresh_watch();
    }
}
