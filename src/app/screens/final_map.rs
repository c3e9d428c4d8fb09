//! The whole field from above, how the game ended, and the ways to keep it.

use std::sync::Arc;

use super::hud;
use crate::app::context::Context;
use crate::app::finished::Standing;

use crate::app::input::PointerButton;
use crate::app::keymap::Command;
use crate::app::stage::Stage;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, cycled, height, space};
use crate::export::{self, ExportOptions, Format};
use crate::replay::Snapshot;
use crate::scene;

/// `None` leaves the size to suit the field.
const TILES: [Option<usize>; 8] =
    [None, Some(64), Some(128), Some(2), Some(4), Some(8), Some(16), Some(32)];

pub(super) struct FinalMap {
    pub(super) snapshot: Arc<Snapshot>,
    pub(super) stage: Stage,
    label: String,
    pub(super) standing: Standing,
}

impl FinalMap {
    /// `stage` carries on whatever motion the game ended in.
    pub(super) fn new(snapshot: Arc<Snapshot>, stage: &Stage, label: String) -> Self {
        Self { snapshot, stage: stage.pulled_back(), label, standing: Standing::default() }
    }

    /// `rows` are the ways on from here, top first. Returns the one that was taken.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        ctx: &mut Context,
        rows: &[Vec<Button>],
    ) -> Option<Command> {
        let (room, mut panel) = hud::beside(ui);
        let game = &self.snapshot.game;
        self.stage.elapse(ui.elapsed());
        self.stage.lay_out(ui, room, game.field());
        self.stage.draw_game(ui, ctx.settings().reduced_motion, game);
        self.stage.camera_controls(ui, &[PointerButton::Left, PointerButton::Right]);

        hud::heading(ui, &mut panel, &self.label, game.level());
        ui.text(
            panel.cut_top(TextSize::Subheading.line()),
            &scene::ending(game),
            Ink::dim(TextSize::Large),
        );
        hud::scoreboard(ui, &mut panel, game, self.standing.stars, self.standing.best);
        if let Some(remark) = self.standing.remark {
            ui.text(
                panel.cut_top(TextSize::Subheading.line()),
                remark,
                Ink::bold(TextSize::Small).colour(ui.colours.good),
            );
        }
        let mut ways: Vec<(Rect, Button)> = Vec::new();
        for row in rows.iter().rev().filter(|row| !row.is_empty()) {
            let place = panel.low_row(height::BUTTON);
            let places = (0..row.len()).map(|index| place.column(index, row.len()));
            ways.splice(..0, places.zip(row.iter().copied()));
        }
        panel.cut_bottom(space::TIGHT);
        ui.enter_zone(Zone::Main);
        self.export_controls(ui, ctx, &mut panel);
        ui.buttons(ways)
    }

    fn export_controls(&self, ui: &mut Ui, ctx: &mut Context, panel: &mut Rect) {
        let game = &self.snapshot.game;
        let [caption, copy] = panel.low_row(height::COMPACT).columns();
        let [format, size] = panel.low_row(height::COMPACT).columns();
        let save = match ctx.preferences.format {
            Format::Text => "Save map",
            Format::Snake => "Save run",
            _ => "Save image",
        };
        if ui.button(panel.low_row(height::ROW), Button::new(save, Command::Save).lit(true))
            || ui.pressed(Command::Screenshot)
        {
            ctx.save_picture(Arc::clone(&self.snapshot));
        }
        let measure = |options: &ExportOptions, format: Format| {
            export::picture_size(game, format, options).ok()
        };
        let size_label = match measure(&ctx.preferences.picture, ctx.preferences.format)
            .filter(|_| ctx.preferences.format.is_picture())
        {
            Some((width, height)) => format!("{width}×{height}"),
            None => "Size".to_owned(),
        };
        if ui.button(
            format,
            Button::new(&ctx.preferences.format.extension().to_uppercase(), Command::PictureFormat),
        ) {
            ctx.preferences.format = cycled(&Format::ALL, &ctx.preferences.format, 1);
        }
        if ui.button(size, Button::new(&size_label, Command::PictureSize)) {
            let fits = |&tile: &Option<usize>| {
                measure(
                    &ExportOptions { tile, ..ctx.preferences.picture.clone() },
                    ctx.preferences.format,
                )
                .is_some()
            };
            let tiles: Vec<Option<usize>> = TILES.into_iter().filter(fits).collect();
            ctx.preferences.picture.tile = cycled(&tiles, &ctx.preferences.picture.tile, 1);
        }
        if ui.button(
            caption,
            Button::new("Caption", Command::Caption).lit(ctx.preferences.picture.caption),
        ) {
            ctx.preferences.picture.caption ^= true;
        }
        if ui.button(copy, Button::new("Copy map", Command::CopyMap)) {
            ctx.platform.copy_text(&game.map());
            ctx.outbox.news("The map is on the clipboard.");
        }
    }
}
