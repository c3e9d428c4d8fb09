//! Signs on single cells of a stage.

use super::{Stage, rulers};
use crate::app::ui::{Ink, Rect, SMALLEST_TILE, TextSize, Ui};
use crate::rules::{Cell, Game, Patch};
use crate::scene::{Area, Colour, Icon, Sprite};

/// With more cells than this in view, none is marked by a test of every cell.
const MOST_CELLS_TESTED: usize = 6000;

impl Stage {
    /// The cells in view in a frame, or none if they are too many to mark one by one.
    pub(in crate::app) fn cells_to_mark(&self, ui: &Ui) -> impl Iterator<Item = Cell> + use<> {
        let Area { x, y, width, height } = self.view.cells_shown();
        let are_few = (width - 1) * (height - 1) <= MOST_CELLS_TESTED;
        let rows = if are_few && ui.is_drawing() { height } else { 0 };
        Patch { corner: Cell::new(y as usize, x as usize), rows, cols: width }.cells()
    }

    pub(in crate::app) fn icon_on(&self, ui: &mut Ui, cell: Cell, icon: Icon, colour: Colour) {
        if ui.is_drawing() && self.view.tile >= SMALLEST_TILE {
            ui.canvas.clip = Some(self.view.shown());
            let sprite = self.view.orientation.shown_sprite(Sprite::Icon(icon));
            ui.canvas.sprite(sprite, self.view.cell(cell), colour, 1.0, 0.0);
            ui.canvas.clip = None;
        }
    }

    /// Writes on each cell in view the letter that a printed map has there.
    pub(in crate::app) fn draw_letters(&self, ui: &mut Ui, game: &Game) {
        let scale = ui.canvas.scale();
        let side = 0.62 * self.view.tile / scale;
        for cell in self.cells_to_mark(ui) {
            let place = self.view.cell(cell).scaled(1.0 / scale).middle(side, side);
            if !self.view.shown().contains(self.view.cell(cell).centre()) {
                continue;
            }
            let letter = game.letter(cell);
            // The snake's letters are what an audience is asked for, so they stand out.
            let colours = ui.colours;
            let (ground, colour) = match letter {
                'S' => (colours.text, colours.background),
                _ => (colours.background, colours.text),
            };
            if letter == '.' {
                // Most cells are floor, and a plate on each would hide the field.
                ui.rounded(place.middle(side / 3.0, side / 3.0), side / 6.0, ground);
                ui.rounded(place.middle(side / 6.0, side / 6.0), side / 12.0, colour);
                continue;
            }
            ui.rounded(place, side / 5.0, ground);
            let ink = Ink::bold(TextSize::Body).at_size(0.8 * side).colour(colour).centred();
            ui.text(place, &letter.to_string(), ink);
        }
    }

    /// Washes a cell with a colour.
    pub(in crate::app) fn tint_cell(&self, ui: &mut Ui, cell: Cell, colour: Colour, opacity: f32) {
        self.tint_cells(ui, cell, 1, colour, opacity);
    }

    /// Washes `count` cells of a row, from `first` on.
    pub(in crate::app) fn tint_cells(
        &self,
        ui: &mut Ui,
        first: Cell,
        count: usize,
        colour: Colour,
        opacity: f32,
    ) {
        if ui.is_drawing() {
            let cells = Rect { width: count as f32 * self.view.tile, ..self.view.cell(first) };
            ui.canvas.fill(cells.overlap(self.view.port), colour.with_opacity(opacity), 0.0);
        }
    }

    /// Draws a frame around a cell.
    pub(in crate::app) fn mark_cell(&self, ui: &mut Ui, cell: Cell, colour: Colour) {
        let thickness = (2.5 * ui.canvas.scale()).round().max(1.0);
        let side = self.view.tile.max(4.0 * thickness);
        self.draw_frame(ui, self.view.cell(cell).middle(side, side), thickness, colour.opaque());
    }

    /// `frame` and `thickness` are in pixels.
    pub(super) fn draw_frame(&self, ui: &mut Ui, mut frame: Rect, thickness: f32, colour: [u8; 4]) {
        let edges = [
            frame.cut_top(thickness),
            frame.cut_bottom(thickness),
            frame.cut_left(thickness),
            frame.cut_right(thickness),
        ];
        if ui.is_drawing() {
            edges
                .into_iter()
                .for_each(|edge| ui.canvas.fill(edge.overlap(self.view.port), colour, 0.0));
        }
    }

    /// Marks the cell under the pointer, and gives its coordinates.
    pub(in crate::app) fn point_out(&self, ui: &mut Ui) {
        if ui.hovers(self.bounds(ui)) {
            let cell = self.cell_nearest_pointer(ui);
            self.mark_cell(ui, cell, ui.colours.accent);
            rulers::coordinates(ui, cell);
        }
    }
}
