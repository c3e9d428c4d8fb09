//! Editing a script, in its list of turns or on its field, which always shows the end of the run.

mod drag;
mod new_script;
mod title;
mod turn_keys;

use std::sync::Arc;

pub(in crate::app) use new_script::NewScript;

use super::document::{Document, OpenedWork};
use super::turn_list::TurnList;
use super::{Screen, hud, reload, sharing};
use crate::app::context::Context;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next};
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ink, Layout, Rect, TextSize, Ui, height, space};
use crate::app::user_data::UserData;
use crate::editor::EditedScript;
use crate::replay::Run;
use crate::rules::{Rules, Scenery};
use crate::scene;
use crate::text::{capitalised, tr};
use drag::Drag;
use turn_keys::TurnKeys;

/// Of four buttons that a finger can hit.
const KEYS_WIDTH: f32 = 4.0 * height::FINGER + 3.0 * space::TIGHT;
const CORNER_WIDTH: f32 = 112.0;

pub(in crate::app) struct ScriptScreen {
    document: Document<EditedScript>,
    keys: TurnKeys,
    drag: Drag,
    list: TurnList,
    stage: Stage,
    /// The run that the stage last drew.
    shown: Arc<Run>,
    letters: bool,
    /// While it is being typed.
    title: Option<String>,
}

impl ScriptScreen {
    /// The error is fit to show.
    pub(in crate::app) fn open(
        opened: OpenedWork,
        turn: usize,
        data: &UserData,
    ) -> Result<Self, String> {
        let document = Document::<EditedScript>::open(opened, data)?;
        Ok(Self {
            keys: TurnKeys::at(turn),
            drag: Drag::default(),
            list: TurnList::default(),
            stage: Stage::new(),
            shown: Arc::clone(document.work.run()),
            letters: false,
            title: None,
            document,
        })
    }

    /// Returns the command of a button under it.
    fn field(&mut self, ui: &mut Ui, ctx: &Context, mut room: Rect) -> Option<Command> {
        let mut status = room.cut_bottom(height::FINGER + space::TIGHT);
        let corner = status.cut_right(CORNER_WIDTH).cut_bottom(height::FINGER);
        if !Arc::ptr_eq(
            &std::mem::replace(&mut self.shown, Arc::clone(self.document.work.run())),
            self.document.work.run(),
        ) {
            self.stage.reset_motion();
        }
        let game = self.document.work.playback().game();
        self.stage.rulers = !ui.is_compact();
        self.stage.lay_out(ui, room, game.field());
        self.stage.draw_game(ui, true, game, &ctx.jobs);
        for waypoint in self.document.work.route().iter().filter(|it| it.turn == self.keys.selected)
        {
            self.stage.mark_cell(ui, waypoint.cell, ui.colours.accent);
        }
        if self.letters {
            self.stage.draw_letters(ui, game);
        }
        let mut status = status.inset_sides(space::HAIR);
        status.cut_top(space::TIGHT);
        let headline = status.cut_top(TextSize::Body.line());
        ui.text(headline, &scene::ending(game), Ink::bold(TextSize::Body));
        let advice = match ui.is_compact() {
            true => tr!("Drag the snake or an obstacle."),
            false => self.drag.advice(ui, &self.stage, &self.document.work),
        };
        ui.text(status, advice, Ink::dim(TextSize::Small));
        let letters = Button::new(tr!("Letters"), Command::Letters).lit(self.letters);
        ui.keycaps(corner, &[Button::new(tr!("Title"), Command::Title), letters])
    }

    fn toolbar(&self, ui: &mut Ui, row: Rect) -> Option<Command> {
        let buttons = [
            Button::undo(),
            Button::redo(),
            Button::new(tr!("Play"), Command::Play),
            Button::share(),
            Button::new(tr!("Save"), Command::Save).lit(!self.document.is_saved()),
            Button::new(tr!("Save as"), Command::SaveAs),
            Button::back(),
        ];
        ui.keycaps(row, &buttons).or_else(|| sharing::key(ui))
    }

    fn panel(&mut self, ui: &mut Ui, mut panel: Rect) -> Result<(), String> {
        let label =
            if self.document.is_saved() { tr!("SCRIPT") } else { tr!("SCRIPT  ·  NOT SAVED") };
        // An upright phone has the list beside the rest, and not in the middle of it.
        let list =
            (ui.layout() == Layout::Upright).then(|| panel.cut_left(panel.width - KEYS_WIDTH));
        hud::heading(
            ui,
            &mut panel,
            label,
            &reload::title(&self.shown.level, self.document.path()),
        );
        panel.cut_top(space::TIGHT);
        let edited = self.keys.show(ui, &mut panel, &mut self.document.work);
        let list = list.map_or(panel, |list| Rect { width: list.width - space::TIGHT, ..list });
        let selected = self.keys.selected(&self.document.work);
        if let Some(turn) = self.list.show(ui, list, self.document.work.playback(), selected) {
            self.keys = TurnKeys::at(turn);
        }
        edited
    }

    fn run_command(&mut self, command: Command, ui: &mut Ui, ctx: &mut Context) -> Next {
        let run = Arc::clone(self.document.work.run());
        match command {
            Command::Undo | Command::Redo | Command::Save | Command::SaveAs => {
                self.document.run_command(command, ui, ctx);
            }
            Command::Play => return Next::open(Destination::replay(run)),
            Command::Letters => self.letters ^= true,
            Command::Title => {
                self.title = Some(run.level.name.clone());
                ui.refocus();
            }
            Command::Back => return Next::back_if(self.document.may_leave(Command::Back, ctx)),
            _ => {
                return sharing::run_command(
                    command,
                    Arc::new(self.document.work.playback().snapshot()),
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
        if self.document.is_asking_where() || self.title.is_some() {
            Scope::Page
        } else {
            Scope::Script
        }
    }

    fn scenery(&self) -> Option<Scenery> {
        self.document.work.run().level.scenery
    }

    fn is_editor(&self) -> bool {
        true
    }

    fn help(&self) -> Option<Rules> {
        None
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if self.document.follow_file(ui, ctx) {
            self.drag = Drag::default();
        }
        if self.document.show_form(ui, ctx) {
            self.document.keep_draft(ui, ctx, false);
            return Next::Stay;
        }
        if self.title.is_some() {
            if let Some(typed) = self.title.take_if(|typed| title::ask(ui, typed)) {
                ctx.outbox.or_trouble(title::give(&mut self.document.work, &typed));
                self.keys = TurnKeys::at(self.keys.selected);
                ui.refocus();
            }
            return Next::Stay;
        }
        let (mut room, panel) = hud::beside(ui);
        let toolbar = ui.row(&mut room, height::ROW);
        let under_field = self.field(ui, ctx, room);
        // The list sees keys before the camera, which has a use for 0.
        let typed = self.panel(ui, panel);
        let command = self.toolbar(ui, toolbar).or(under_field);
        self.stage.camera_controls(ui, &[]);
        match typed.and(self.drag.follow(ui, &self.stage, &mut self.document.work)) {
            Ok(Some(turn)) => self.keys = TurnKeys::at(turn),
            Ok(None) => (),
            Err(cause) => ctx.outbox.news(capitalised(&format!("{cause}."))),
        }
        self.stage.point_out(ui);
        let next = command.map_or(Next::Stay, |command| self.run_command(command, ui, ctx));
        self.document.keep_draft(ui, ctx, !next.stays());
        next
    }

    fn leave(&mut self, ctx: &mut Context) {
        self.document.close(ctx);
        ctx.edited_script = self.document.saved_file(ctx);
    }
}
