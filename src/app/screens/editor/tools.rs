//! The Draw pane: brushes, the shape and the mirror.

use super::drawing::Pen;
use crate::app::input::Device;
use crate::app::keymap::Command;
use crate::app::screens::page::section;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, cycled, height, space};
use crate::editor::{Brush, Draft, LevelKind, Mirror, Shape};
use crate::rules::{Direction, Terrain};
use crate::text::{tr, trc};

impl Pen {
    pub(super) fn tools(&mut self, ui: &mut Ui, room: &mut Rect, draft: &Draft) {
        let held = self.brush;
        let arrow = if let Brush::Ground(terrain) = held { terrain.arrow() } else { None };
        let brush =
            |name, brush: Brush| Button::new(name, Command::Brush(brush)).lit(held == brush);
        let ground = |name, terrain: Terrain| brush(name, Brush::Ground(terrain));
        let portal = draft
            .next_portal()
            .map_or(tr!("No portal left").to_owned(), |digit| tr!("Portal {digit}", digit));
        let one_way = tr!("One-way {arrow}", arrow = arrow.unwrap_or(Direction::Right).arrow());
        let basics = [
            ground(tr!("Wall"), Terrain::Wall),
            ground(tr!("Obstacle"), Terrain::Obstacle),
            brush(tr!("Gate"), Brush::Gate),
            brush(trc!("tile", "Start"), Brush::Start),
            ground(tr!("Erase"), Terrain::Floor),
        ];
        let tiles = [
            brush(&portal, Brush::Portal),
            ground(tr!("Bridge"), Terrain::Bridge),
            ground(trc!("tile", "Key"), Terrain::Key),
            ground(tr!("Door"), Terrain::Door),
            Button::new(&one_way, Command::OneWay).lit(arrow.is_some()).repeating(),
            brush(trc!("tile", "Exit"), Brush::Exit),
        ];
        let mirror = tr!("Mirror: {mirror}", mirror = self.mirror.name().to_lowercase());
        let strokes =
            [Button::new(self.shape.name(), Command::Shape), Button::new(&mirror, Command::Mirror)]
                .map(Button::repeating);
        let mut command: Option<Command> = None;
        for (name, buttons, columns) in [
            (tr!("Brush"), &basics[..], 2),
            (tr!("Tiles"), &tiles, 2),
            (tr!("Shape and mirror"), &strokes, 1),
        ] {
            if ui.is_compact() {
                command = command.or(ui.keycap_grid(room, buttons));
                continue;
            }
            section(ui, room, name);
            for buttons in buttons.chunks(columns) {
                let row = room.row(height::COMPACT);
                let places = (0..).map(|column| row.column(column, buttons.len()));
                command = command.or(ui.buttons(places.zip(buttons.iter().copied())));
            }
        }
        match command {
            Some(Command::Brush(brush)) => self.brush = brush,
            Some(Command::OneWay) => {
                self.brush = Brush::Ground(Terrain::one_way(
                    arrow.map_or(Direction::Right, |way| way.turned(1)),
                ));
            }
            Some(Command::Shape) => self.shape = cycled(&Shape::ALL, &self.shape, 1),
            Some(Command::Mirror) => self.mirror = cycled(&Mirror::ALL, &self.mirror, 1),
            _ => (),
        }
        if command.is_some_and(|command| command != Command::Mirror) {
            self.lift();
        }
        room.cut_top(space::TIGHT);
        ui.paragraph(
            room,
            advice(self.brush, LevelKind::of(&draft.level).is_match, ui.keymap.device),
            Ink::dim(TextSize::Small),
        );
    }
}

fn advice(brush: Brush, is_match: bool, device: Device) -> &'static str {
    match brush {
        Brush::Gate if is_match => {
            tr!("Each gate is a seat, up to four. A mirror keeps the arena fair.")
        }
        Brush::Start if is_match => {
            tr!("Each start is a seat, up to four. Put one down again to turn it.")
        }
        Brush::Portal => {
            tr!("Put down both ends. A step into one lands on the cell beyond the other.")
        }
        Brush::Exit => {
            tr!("The exit is shut until it is the last cell left. A level has one at most.")
        }
        Brush::Ground(Terrain::Bridge) => {
            tr!("A bridge is crossed twice, once each way, with no turning on it.")
        }
        Brush::Ground(Terrain::Key | Terrain::Door) => {
            tr!("Every door opens once every key is taken.")
        }
        Brush::Ground(terrain) if terrain.arrow().is_some() => {
            tr!("Only a step along the arrow may enter. Choose it again to turn it.")
        }
        _ if device == Device::Touch => tr!("One finger paints. Two zoom and move the field."),
        _ => {
            tr!(
                "The left button or Space paints, and the right button or Del erases. Arrows move, and with Shift draw. The wheel zooms, and the middle button pans."
            )
        }
    }
}
