//! SVG. Each sprite is defined once, from the same art that is rasterised, and then used.
//!
//! Where two shapes only touch, a viewer smooths each edge by itself, and what lies below shows
//! through as a hairline. So whatever runs from cell to cell is one shape, or shapes that overlap.

mod body;
mod ground;
mod marks;
mod scenery;
mod writer;

use std::io::{self, Write};

use quick_xml::escape::partial_escape;

use super::label::Label;
use super::page::{Page, Panel};
use crate::format::svg_metadata;
use crate::progress::{Progress, pause};
use crate::rules::{Cell, Mode};
use crate::scene::{Area, Colour, GridLines, Landscape, Mark, Prop, Scene, Sprite};
use writer::{SvgWriter, UNITS};

/// Each shade of a body is several elements, so a page of more panels than this has fewer shades.
const MANY_PANELS: usize = 24;
const SHADE_STEP_OF_MANY: u8 = 16;

pub(super) async fn write(
    page: &Page<'_>,
    run: Option<&str>,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Area { x, y, width, height } = page.picture;
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"{x} {y} {width} {height}\">"
    )?;
    writeln!(out, "<title>{}</title>", partial_escape(&page.title))?;
    if let Some(run) = run {
        writeln!(out, "{}", svg_metadata(run))?;
    }
    let first = &page.panels[0].layout;
    if let Some(fill) = page
        .background
        .filter(|_| page.picture != first.field || page.panels[0].game.trip().is_some())
    {
        write_rectangle(page.picture, fill, out)?;
    }
    let identity = [env!("CARGO_PKG_VERSION").to_owned(), run.unwrap_or_default().to_owned()];
    let identity =
        identity.into_iter().chain(page.panels.iter().map(|it| subject(it, run.is_some())));
    let mut svg = SvgWriter::new(out, &first.theme, identity);
    progress.begin(page.panels.iter().map(|panel| panel.game.field().rows() as u64).sum());
    let shade_step = if page.panels.len() > MANY_PANELS { SHADE_STEP_OF_MANY } else { 1 };
    for panel in &page.panels {
        let Panel { layout, corner: [x, y], .. } = panel;
        let is_moved = panel.corner != [0, 0];
        if is_moved {
            writeln!(svg.out, "<g transform=\"translate({x} {y})\">")?;
        }
        if page.background.is_some_and(|fill| fill != layout.colours.background) {
            write_rectangle(layout.picture, layout.colours.background, svg.out)?;
        }
        write_field(panel, shade_step, progress, &mut svg).await?;
        for label in layout.labels.iter().chain(&layout.results) {
            write_label(label, svg.out)?;
        }
        if is_moved {
            writeln!(svg.out, "</g>")?;
        }
    }
    page.labels.iter().try_for_each(|label| write_label(label, out))?;
    writeln!(out, "</svg>")
}

/// What tells a panel from any other. Even a run does not tell how much of a slide is shown, nor
/// whether the game was stopped.
fn subject(Panel { game, layout, marks, .. }: &Panel, has_run: bool) -> String {
    let mut subject = format!("{} {:?} {layout:?} {marks:?}", game.duration(), game.outcome());
    if !has_run {
        subject += &format!("{:?} {}", game.level().scenery, game.map());
        subject.extend(game.level().sceneries.iter().map(|scenery| scenery.name()));
        let lanes = game.snakes().flat_map(|snake| snake.lanes());
        subject.extend(lanes.map(|lane| lane.index.to_string()));
    }
    subject
}

fn write_rectangle(area: Area, fill: Colour, out: &mut dyn Write) -> io::Result<()> {
    let Area { x, y, width, height } = area;
    writeln!(
        out,
        "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{fill}\"/>"
    )
}

async fn write_field(
    panel: &Panel<'_>,
    shade_step: u8,
    progress: &Progress,
    svg: &mut SvgWriter<'_>,
) -> io::Result<()> {
    let Panel { game, layout, marks, .. } = panel;
    let area = layout.field;
    let has_floor = !layout.is_transparent;
    let grid = GridLines::of(svg.theme, layout.tile);
    let scene = Scene::still(game).with_shade_step(shade_step).under(svg.theme);
    let [width, height] = [scene.cols(), scene.rows()].map(|cells| cells * UNITS);
    writeln!(
        svg.out,
        "<svg width=\"{}\" height=\"{}\" viewBox=\"0 0 {width} {height}\">",
        area.width, area.height
    )?;
    let fields = scene.fields();
    for &(patch, scenery) in &fields {
        match scenery {
            Some(scenery) => {
                scenery::write(Landscape { scene: &scene, patch, scenery }, has_floor, svg).await?;
            }
            None if has_floor => ground::write_floor(patch, patch.corner, svg.theme.floors(), svg)?,
            None => (),
        }
    }
    if let Some(grid) = grid {
        ground::write_grid(grid, layout, svg)?;
    }
    if game.field().has_tiles() || game.modes().contains(Mode::PortalFruit) {
        for row in 0..scene.rows() {
            for col in 0..scene.cols() {
                if let Some(tile) = scene.plain_look(Cell::new(row, col)).tile {
                    svg.place(tile, [col as f32, row as f32], None)?;
                }
            }
            pause().await;
        }
    }
    // Walls go over the body, to hide where its shadow overruns its cells.
    for is_dead in [true, false] {
        for snake in scene.snakes().iter().filter(|snake| snake.skin.is_dead() == is_dead) {
            body::write(snake, svg).await?;
        }
    }
    if fields.iter().all(|(_, scenery)| scenery.is_none()) && !svg.theme.is_line_art() {
        ground::write_mortar(&scene, svg).await?;
    }
    for row in 0..scene.rows() {
        for col in 0..scene.cols() {
            let look = scene.look(Cell::new(row, col));
            let at = [col as f32, row as f32];
            let sprite = match look.fixture {
                Some(Sprite::Wall(kind)) => Sprite::Stone(kind),
                Some(sprite) => sprite,
                None => continue,
            };
            svg.place(sprite, at, None)?;
            if let Some((tube, shade)) = look.overpass {
                svg.place(Sprite::Overpass(tube), at, Some((tube.skin, shade)))?;
            }
        }
        progress.advance(1);
        pause().await;
    }
    scene.props().iter().try_for_each(|prop| place_prop(prop, svg))?;
    if layout.letters {
        for row in 0..scene.rows() {
            for cell in (0..scene.cols()).map(|col| Cell::new(row, col)) {
                let letter = Sprite::Mark(Mark::Letter(game.letter(cell)));
                svg.place(letter, [cell.col as f32, row as f32], None)?;
            }
            pause().await;
        }
    }
    marks.iter().try_for_each(|mark| place_prop(mark, svg))?;
    writeln!(svg.out, "</svg>")
}

fn place_prop(prop: &Prop, svg: &mut SvgWriter) -> io::Result<()> {
    svg.place(prop.sprite, [prop.x, prop.y], Some((prop.skin, prop.shade)))
}

/// Outlines look the same whatever fonts the viewer has, and unseen text over them can be selected
/// and searched. Letters that no font here has are left to the viewer's fonts.
fn write_label(label: &Label, out: &mut dyn Write) -> io::Result<()> {
    let Label { text, x, y, style, colour } = label;
    let outline = style.outline(text);
    if let Some(path) = &outline {
        writeln!(out, "<path transform=\"translate({x} {y})\" fill=\"{colour}\" d=\"{path}\"/>")?;
    }
    // The viewer's font may be wider than the one that the picture was laid out for.
    let length = match outline {
        Some(_) => String::new(),
        None => {
            format!(" textLength=\"{:.1}\" lengthAdjust=\"spacingAndGlyphs\"", style.width(text))
        }
    };
    writeln!(
        out,
        "<text x=\"{x}\" y=\"{y}\" font-family=\"Noto Sans, sans-serif\" font-size=\"{}\" font-weight=\"{}\" \
         fill=\"{colour}\" fill-opacity=\"{}\" xml:space=\"preserve\"{length}>{}</text>",
        style.size,
        if style.bold { "bold" } else { "normal" },
        u8::from(outline.is_none()),
        partial_escape(text)
    )
}
