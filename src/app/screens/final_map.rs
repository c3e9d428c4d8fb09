//! The whole field from above, how the game ended, and the ways to keep it.

use std::sync::Arc;

use super::hud::{Hud, Row};
use super::verdict::Verdict;
use crate::app::context::Context;
use crate::app::input::PointerButton;
use crate::app::keymap::Command;
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ui, cycled};
use crate::export::{self, ExportOptions, Format};
use crate::replay::Snapshot;
use crate::rules::Game;
use crate::scene::{Colour, Icon};

/// `None` leaves the size to suit the field.
const TILES: [Option<usize>; 8] =
    [None, Some(64), Some(128), Some(2), Some(4), Some(8), Some(16), Some(32)];

/// The ways on from a final map.
pub(super) struct Ways<'a> {
    pub(super) main: Button<'a>,
    /// Under the main one, until the rest is unfolded.
    pub(super) usual: Vec<Button<'a>>,
    /// Folded away with the choices for a picture.
    pub(super) rare: Vec<Button<'a>>,
}

pub(super) struct FinalMap {
    pub(super) snapshot: Arc<Snapshot>,
    pub(super) stage: Stage,
    pub(super) verdict: Verdict,
    pub(super) marks_missed: bool,
    label: String,
    is_unfolded: bool,
}

impl FinalMap {
    /// `stage` carries on whatever motion the game ended in.
    pub(super) fn new(snapshot: Arc<Snapshot>, stage: Stage, label: String) -> Self {
        let verdict = Verdict::default();
        Self { snapshot, stage, verdict, marks_missed: false, label, is_unfolded: false }
    }

    /// Returns the way that was taken.
    pub(super) fn show(&mut self, ui: &mut Ui, ctx: &mut Context, ways: Ways) -> Option<Command> {
        let game = &self.snapshot.game;
        let mut hud = Hud::new(ui, game.field());
        if self.verdict.elapse(ui, ctx) {
            self.stage.celebrate();
        }
        self.stage.elapse(ui.elapsed());
        self.stage.lay_out(ui, hud.field, game.field());
        self.stage.draw_game(ui, ctx.settings().reduced_motion, game);
        if self.marks_missed {
            mark_missed(ui, &self.stage, game);
        }
        self.stage.camera_controls(ui, &[PointerButton::Left, PointerButton::Right]);
        hud.title(ui, &self.label, game.level());
        self.verdict.show(ui, &mut hud, game);
        let command = self.buttons(ui, ctx, &mut hud, ways)?;
        self.run_command(command, ctx)
    }

    fn buttons(&self, ui: &mut Ui, ctx: &Context, hud: &mut Hud, ways: Ways) -> Option<Command> {
        let format = ctx.preferences.format;
        let picture = &ctx.preferences.picture;
        let save = match format {
            Format::Text => "Save map",
            Format::Snake => "Save run",
            _ => "Save image",
        };
        let extension = format.extension().to_uppercase();
        let size = export::picture_size(&self.snapshot.game, format, picture).ok();
        let size = (size.filter(|_| format.is_picture()))
            .map_or("Size".to_owned(), |(width, height)| format!("{width}×{height}"));
        let more = match (self.is_unfolded, ways.rare.is_empty()) {
            (true, _) => "Fewer choices",
            (false, true) => "More formats",
            (false, false) => "Replay and more",
        };
        let usual: Vec<Row> = ways.usual.into_iter().map(|button| vec![button]).collect();
        let rare: Vec<Row> = vec![
            ways.rare,
            vec![
                Button::new(&extension, Command::PictureFormat),
                Button::new(&size, Command::PictureSize),
            ],
            vec![
                Button::new("Caption", Command::Caption).lit(picture.caption),
                Button::new("Copy map", Command::CopyMap),
            ],
        ];
        let (shown, hidden) = if self.is_unfolded { (rare, usual) } else { (usual, rare) };
        let always = [(save, Command::Save), (more, Command::More), ("Back", Command::Back)]
            .map(|(label, command)| vec![Button::new(label, command)]);
        let mut rows = [&[vec![ways.main.lit(true)]], &shown[..], &always].concat();
        rows.retain(|row| !row.is_empty());
        let used = hud.buttons(ui, &rows);
        let screenshot = ui.pressed(Command::Screenshot).then_some(Command::Save);
        used.or(screenshot).or_else(|| {
            hidden.concat().into_iter().find(|&button| ui.hidden_button(button))?.command
        })
    }

    /// Returns a command that is not its own.
    fn run_command(&mut self, command: Command, ctx: &mut Context) -> Option<Command> {
        let game = &self.snapshot.game;
        let preferences = &mut ctx.preferences;
        match command {
            Command::Save => ctx.save_picture(Arc::clone(&self.snapshot)),
            Command::More => self.is_unfolded ^= true,
            Command::PictureFormat => {
                preferences.format = cycled(&Format::ALL, &preferences.format, 1);
            }
            Command::PictureSize => {
                let fits = |&tile: &Option<usize>| {
                    let options = ExportOptions { tile, ..preferences.picture.clone() };
                    export::picture_size(game, preferences.format, &options).is_ok()
                };
                let tiles: Vec<Option<usize>> = TILES.into_iter().filter(fits).collect();
                preferences.picture.tile = cycled(&tiles, &preferences.picture.tile, 1);
            }
            Command::Caption => preferences.picture.caption ^= true,
            Command::CopyMap => {
                ctx.platform.copy_text(&game.map());
                ctx.outbox.news("The map is on the clipboard.");
            }
            _ => return Some(command),
        }
        // A choice that is changed by its key should be seen to change.
        self.is_unfolded |=
            matches!(command, Command::PictureFormat | Command::PictureSize | Command::Caption);
        None
    }
}

fn mark_missed(ui: &mut Ui, stage: &Stage, game: &Game) {
    let are_few = game.floor() - game.length() <= (game.floor() / 5).max(6);
    let icon = if are_few { Icon::Missed } else { Icon::Shade };
    for cell in stage.cells_to_mark(ui) {
        if game.field().lanes_on(cell).any(|lane| !game.is_covered(lane.index)) {
            stage.icon_on(ui, cell, icon, Colour::WHITE);
        }
    }
}
