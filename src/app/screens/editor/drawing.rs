//! Painting on the field, by mouse and by keyboard.

use crate::app::input::{Input, PointerButton};
use crate::app::keymap::Command;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::editor::{Brush, Editor, LevelKind, Mirror, RowSpan, Shape};
use crate::rules::{Cell, Field, Level, Terrain};

const ERASER: Brush = Brush::Ground(Terrain::Floor);

#[derive(Clone, Copy, Debug)]
struct Stroke {
    brush: Brush,
    /// Where a shape began, or where a freehand stroke has got to.
    from: Cell,
    has_painted: bool,
}

#[derive(Debug)]
pub(super) struct Pen {
    pub(super) brush: Brush,
    pub(super) shape: Shape,
    pub(super) mirror: Mirror,
    pub(super) cursor: Cell,
    stroke: Option<Stroke>,
}

impl Pen {
    pub(super) fn new(field: &Field) -> Self {
        let cursor = Cell::new(field.rows() / 2, field.cols() / 2);
        Self {
            brush: Brush::Ground(Terrain::Obstacle),
            shape: Shape::Freehand,
            mirror: Mirror::Off,
            cursor,
            stroke: None,
        }
    }

    pub(super) fn lift(&mut self) {
        self.stroke = None;
    }

    /// Drops a shape that was begun, and says whether there was one.
    pub(super) fn lift_shape(&mut self) -> bool {
        self.stroke.take().is_some_and(|stroke| !self.is_freehand(stroke.brush))
    }

    /// Whether `brush` paints as it goes. A gate or a start is put down only where a drag ends.
    fn is_freehand(&self, brush: Brush) -> bool {
        self.shape == Shape::Freehand && matches!(brush, Brush::Ground(_))
    }

    fn spans(&self, stroke: Stroke, shape: Shape, level: &Level) -> Vec<RowSpan> {
        let cursor = vec![RowSpan::of(self.cursor)];
        match stroke.brush {
            Brush::Ground(_) => {
                self.mirror.reflect(shape.spans(stroke.from, self.cursor), &level.field)
            }
            Brush::Gate | Brush::Start if LevelKind::of(level).is_match => {
                self.mirror.reflect(cursor, &level.field)
            }
            _ => cursor,
        }
    }

    fn begin(&mut self, brush: Brush, editor: &mut Editor) {
        self.stroke = Some(Stroke { brush, from: self.cursor, has_painted: false });
        self.move_to(self.cursor, editor);
    }

    fn move_to(&mut self, cell: Cell, editor: &mut Editor) {
        self.cursor = cell;
        if let Some(stroke) = self.stroke.filter(|stroke| self.is_freehand(stroke.brush)) {
            let spans = self.spans(stroke, Shape::Freehand, &editor.draft().level);
            let has_painted =
                editor.paint(stroke.brush, &spans, stroke.has_painted) || stroke.has_painted;
            self.stroke = Some(Stroke { from: cell, has_painted, ..stroke });
        }
    }

    fn end(&mut self, editor: &mut Editor) {
        if let Some(stroke) = self.stroke.take().filter(|stroke| !self.is_freehand(stroke.brush)) {
            editor.paint(
                stroke.brush,
                &self.spans(stroke, self.shape, &editor.draft().level),
                false,
            );
        }
    }

    pub(super) fn follow_pointer(&mut self, ui: &mut Ui, stage: &Stage, editor: &mut Editor) {
        let field = stage.bounds(ui);
        let cell = stage.cell_nearest_pointer(ui);
        let held =
            ui.pointer.is_dragging_from(field).filter(|&button| button != PointerButton::Middle);
        match (ui.input(), held) {
            (Some(Input::ButtonDown(_)), Some(button)) => {
                self.cursor = cell;
                self.begin(
                    if button == PointerButton::Right { ERASER } else { self.brush },
                    editor,
                );
            }
            (Some(Input::PointerMoved(_)), Some(_)) => self.move_to(cell, editor),
            (Some(Input::PointerMoved(_)), None) if ui.hovers(field) => {
                self.stroke = self.stroke.filter(|stroke| !self.is_freehand(stroke.brush));
                self.cursor = cell;
            }
            (Some(Input::ButtonUp(_) | Input::DragLost | Input::Focus(false)), Some(_)) => {
                self.end(editor)
            }
            _ => (),
        }
    }

    /// Space paints, or marks a shape's two ends. Delete does so with floor. Shift+arrows draw.
    pub(super) fn follow_keys(&mut self, ui: &mut Ui, stage: &mut Stage, editor: &mut Editor) {
        let arrow = ui.take(|command| match command {
            Command::Cursor(direction) => Some((direction, false)),
            Command::Draw(direction) => Some((direction, true)),
            _ => None,
        });
        if let Some((direction, draws)) = arrow {
            match self.stroke {
                None if draws => self.begin(self.brush, editor),
                Some(stroke) if !draws && self.is_freehand(stroke.brush) => self.stroke = None,
                _ => (),
            }
            let next = editor.draft().level.field.neighbour(self.cursor, direction, false);
            self.move_to(next.unwrap_or(self.cursor), editor);
            stage.camera.keep_in_view(
                [self.cursor.col as f32 + 0.5, self.cursor.row as f32 + 0.5],
                0.8,
                &stage.view,
            );
        }
        let erases = ui.pressed(Command::Erase);
        if erases || ui.pressed(Command::Confirm) {
            match self.stroke {
                Some(stroke) if !self.is_freehand(stroke.brush) => self.end(editor),
                _ => self.begin(if erases { ERASER } else { self.brush }, editor),
            }
            if self.stroke.is_some_and(|stroke| !matches!(stroke.brush, Brush::Ground(_))) {
                self.end(editor);
            }
        }
    }

    /// Shows the cursor, and the cells that the stroke would paint.
    pub(super) fn draw(&mut self, ui: &mut Ui, stage: &Stage, editor: &Editor) {
        let field = &editor.draft().level.field;
        self.cursor =
            Cell::new(self.cursor.row.min(field.rows() - 1), self.cursor.col.min(field.cols() - 1));
        if !ui.is_drawing() {
            return;
        }
        let idle = Stroke { brush: self.brush, from: self.cursor, has_painted: false };
        let stroke = self.stroke.filter(|stroke| !self.is_freehand(stroke.brush)).unwrap_or(idle);
        for span in self.spans(stroke, self.shape, &editor.draft().level) {
            stage.tint_cells(ui, span.first, span.length, ui.colours.accent, 0.3);
        }
        stage.mark_cell(ui, self.cursor, ui.colours.accent);
    }
}
