//! SVG: each sprite is defined once, from the same art that is rasterised, and then used.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::layout::{Label, Layout};
use crate::format::{escape_xml, svg_metadata};
use crate::progress::{Progress, pause};
use crate::rules::{Cell, Game};
use crate::scene::{self, Area, Look, Scene, Sprite, Theme};

/// Shorter stretches of one look are not worth a pattern.
const SHORTEST_STRETCH: usize = 8;

pub(super) async fn write(
    game: &Game,
    layout: &Layout,
    run: &str,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Area { x, y, width, height } = layout.picture;
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"{x} {y} {width} {height}\">"
    )?;
    writeln!(
        out,
        "<title>{}</title>\n{}",
        escape_xml(&scene::title(game.level())),
        svg_metadata(run)
    )?;
    if layout.picture != layout.field {
        let fill = layout.theme.window().background;
        writeln!(
            out,
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{fill}\"/>"
        )?;
    }
    let scene = Scene::still(game);
    let mut field =
        FieldWriter { scene, theme: &layout.theme, out, ids: BTreeMap::new(), patterns: 0 };
    field.write(layout.field, progress).await?;
    for label in &layout.labels {
        write_label(label, out)?;
    }
    writeln!(out, "</svg>")
}

struct FieldWriter<'a> {
    scene: Scene<'a>,
    theme: &'a Theme,
    out: &'a mut dyn Write,
    ids: BTreeMap<Sprite, usize>,
    patterns: usize,
}

impl FieldWriter<'_> {
    async fn write(&mut self, area: Area, progress: &Progress) -> io::Result<()> {
        let rows = self.scene.rows();
        let cols = self.scene.cols();
        let width = cols * 100;
        let height = rows * 100;
        let [floor, alternate] = ["floor", "floor-alt"].map(|name| self.theme.colour(name));
        writeln!(
            self.out,
            "<svg width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\">\n\
             <pattern id=\"floor\" width=\"200\" height=\"200\" patternUnits=\"userSpaceOnUse\">\
             <path d=\"M100 0H200V100H0V200H100Z\" fill=\"{alternate}\"/></pattern>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{floor}\"/>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"url(#floor)\"/>",
            area.width, area.height
        )?;
        // Walls go over the body, to hide where it overruns its cells.
        progress.begin(2 * rows as u64);
        for pass in [Self::write_body, Self::write_fixture] {
            for row in 0..rows {
                (0..cols).try_for_each(|col| pass(self, Cell::new(row, col)))?;
                progress.advance(1);
                pause().await;
            }
        }
        for prop in self.scene.props() {
            self.place(prop.sprite, [prop.x, prop.y], Some(prop.shade))?;
        }
        writeln!(self.out, "</svg>")
    }

    fn write_fixture(&mut self, cell: Cell) -> io::Result<()> {
        match self.scene.look(cell).fixture {
            Some(sprite) => self.place(sprite, [cell.col as f32, cell.row as f32], None),
            None => Ok(()),
        }
    }

    /// A big field's long straights become one shape each, or no viewer could open it.
    fn write_body(&mut self, cell: Cell) -> io::Result<()> {
        let Look { body: body @ Some((tube, shade)), .. } = self.scene.look(cell) else {
            return Ok(());
        };
        let (down, right) = if tube.is_horizontal() { (0, 1) } else { (1, 0) };
        let matches_at = |steps: isize| -> bool {
            let row = cell.row.wrapping_add_signed(steps * down as isize);
            let col = cell.col.wrapping_add_signed(steps * right as isize);
            row < self.scene.rows()
                && col < self.scene.cols()
                && self.scene.look(Cell::new(row, col)).body == body
        };
        if tube.is_plain_and_straight() && matches_at(-1) {
            return Ok(());
        }
        let length = 1
            + (1..).take_while(|&steps| tube.is_plain_and_straight() && matches_at(steps)).count();
        if length < SHORTEST_STRETCH {
            return (0..length).try_for_each(|step| {
                let at = [cell.col + step * right, cell.row + step * down];
                self.place(Sprite::Body(tube), at.map(|cells| cells as f32), Some(shade))
            });
        }
        self.define(Sprite::Body(tube))?;
        self.patterns += 1;
        write!(
            self.out,
            "<pattern id=\"p{}\" width=\"100\" height=\"100\" patternUnits=\"userSpaceOnUse\">",
            self.patterns
        )?;
        self.place(Sprite::Body(tube), [0.0; 2], Some(shade))?;
        let [x, y, width, height] =
            [cell.col, cell.row, 1 + (length - 1) * right, 1 + (length - 1) * down]
                .map(|cells| cells * 100);
        let id = self.patterns;
        writeln!(
            self.out,
            "</pattern><rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"url(#p{id})\"/>"
        )
    }

    fn define(&mut self, sprite: Sprite) -> io::Result<usize> {
        if let Some(&id) = self.ids.get(&sprite) {
            return Ok(id);
        }
        let id = self.ids.len();
        self.ids.insert(sprite, id);
        writeln!(self.out, "<defs><g id=\"s{id}\">{}</g></defs>", sprite.markup(self.theme))?;
        Ok(id)
    }

    /// `at` counts cells.
    fn place(&mut self, sprite: Sprite, at: [f32; 2], shade: Option<u8>) -> io::Result<()> {
        let id = self.define(sprite)?;
        write!(
            self.out,
            "<use xlink:href=\"#s{id}\" x=\"{}\" y=\"{}\"",
            at[0] * 100.0,
            at[1] * 100.0
        )?;
        if let Some(shade) = shade {
            write!(self.out, " color=\"{}\"", self.theme.shade(shade))?;
        }
        writeln!(self.out, "/>")
    }
}

/// Outlines look the same whatever fonts the viewer has, and unseen text over them can be selected
/// and searched. Letters that the font lacks are left to the viewer's fonts.
fn write_label(label: &Label, out: &mut dyn Write) -> io::Result<()> {
    let Label { text, x, y, style, colour, .. } = label;
    let outline = style.outline(text);
    if let Some(path) = &outline {
        writeln!(out, "<path transform=\"translate({x} {y})\" fill=\"{colour}\" d=\"{path}\"/>")?;
    }
    writeln!(
        out,
        "<text x=\"{x}\" y=\"{y}\" font-family=\"Noto Sans, sans-serif\" font-size=\"{}\" font-weight=\"{}\" \
         fill=\"{colour}\" fill-opacity=\"{}\" xml:space=\"preserve\">{}</text>",
        style.size,
        if style.bold { "bold" } else { "normal" },
        u8::from(outline.is_none()),
        escape_xml(text)
    )
}
