//! Row and column numbers, and the coordinates of the cell under the pointer.

use crate::app::ui::{Ink, Rect, TextSize, Ui, Viewport};
use crate::rules::Cell;
use crate::scene::ruler_step;
use crate::text::tr;

/// The room that the numbers take to the left of the field and above it, in points.
pub(super) fn margins(are_large: bool) -> [f32; 2] {
    if are_large { [46.0, 38.0] } else { [30.0, 18.0] }
}

pub(super) fn draw(ui: &mut Ui, view: &Viewport, are_large: bool) {
    let [left, top] = margins(are_large);
    let scale = ui.canvas.scale();
    let shown = view.shown();
    let first = view.nearest_cell([shown.x, shown.y]);
    let last = view.nearest_cell([shown.right(), shown.bottom()]);
    let edge = shown.scaled(1.0 / scale);
    let tile = view.tile / scale;
    let ink = if are_large { Ink::bold(TextSize::Heading) } else { Ink::dim(TextSize::Tiny) };
    let middle = |cell: Cell| view.cell(cell).scaled(1.0 / scale).centre();
    let step = ruler_step((ui.width(&last.col.to_string(), ink) + 5.0) / tile);
    for col in (first.col.next_multiple_of(step)..=last.col).step_by(step) {
        let x = middle(Cell::new(0, col))[0];
        if (edge.x..=edge.right()).contains(&x) {
            ui.text(
                Rect::new(x - left, edge.y - top, 2.0 * left, top - 2.0),
                &col.to_string(),
                ink.centred(),
            );
        }
    }
    let step = ruler_step((top - 4.0) / tile);
    for row in (first.row.next_multiple_of(step)..=last.row).step_by(step) {
        let y = middle(Cell::new(row, 0))[1];
        if (edge.y..=edge.bottom()).contains(&y) {
            let place =
                Rect::new(edge.x - left - 20.0, y + 1.0 - top / 2.0, left + 15.0, top - 2.0);
            ui.text(place, &row.to_string(), ink.right());
        }
    }
}

/// A tag beside the pointer.
pub(super) fn coordinates(ui: &mut Ui, cell: Cell) {
    let text = tr!("row {row}, column {column}", row = cell.row, column = cell.col);
    let ink = Ink::plain(TextSize::Small).centred();
    let [x, y] = ui.pointer.at;
    let width = ui.width(&text, ink) + 20.0;
    let tag = Rect::new((x + 14.0).min(ui.screen().right() - width - 4.0), y + 18.0, width, 24.0);
    ui.card(tag);
    ui.text(tag, &text, ink);
}
