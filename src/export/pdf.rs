//! PDF. The fields are the SVG's drawing, and the words are text in embedded fonts.

use std::io::{self, Write};
use std::sync::Arc;

use cosmic_text::{LayoutGlyph, fontdb};
use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Point, Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg;
use rustc_hash::FxHashMap;

use super::label::Label;
use super::page::Page;
use super::paper::PIXELS_A_POINT;
use super::{Written, svg};
use crate::progress::Progress;
use crate::scene::{Colour, FontFile, weight};

/// Each by its id, and whether it is bold.
type Fonts = FxHashMap<(fontdb::ID, bool), Option<Font>>;

pub(super) async fn write(
    pages: Vec<Page<'_>>,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<Written> {
    let mut fonts = Fonts::default();
    let mut document = Document::new();
    let title = pages.first().map(|page| page.title.clone()).unwrap_or_default();
    document.set_metadata(Metadata::new().title(title).creator("snakefield".to_owned()));
    progress.begin(pages.len() as u64);
    for mut page in pages {
        let labels = take_labels(&mut page);
        page.background.take_if(|colour| *colour == Colour::WHITE);
        let mut drawing: Vec<u8> = Vec::new();
        svg::write(&page, None, &Progress::default(), &mut drawing).await?;
        let tree =
            usvg::Tree::from_data(&drawing, &usvg::Options::default()).map_err(io::Error::other)?;

        let scale = 1.0 / PIXELS_A_POINT as f32;
        let [width, height] = [page.picture.width, page.picture.height].map(|side| side as f32);
        let size =
            |scale: f32| Size::from_wh(width * scale, height * scale).expect("paper has a size");
        let mut sheet = document.start_page_with(PageSettings::new(size(scale)));
        let mut surface = sheet.surface();
        surface.draw_svg(&tree, size(scale), SvgSettings::default());
        surface.push_transform(&Transform::from_scale(scale, scale));
        labels.iter().for_each(|label| write_label(label, &mut fonts, &mut surface));
        surface.pop();
        progress.advance(1);
    }
    let bytes = document.finish().map_err(|error| io::Error::other(format!("{error:?}")))?;
    out.write_all(&bytes)?;
    Ok(Written { bytes: bytes.len() as u64, ..Written::default() })
}

/// All the words on the page, where they lie on it.
fn take_labels(page: &mut Page) -> Vec<Label> {
    let mut labels = std::mem::take(&mut page.labels);
    for panel in &mut page.panels {
        let [right, down] = panel.corner;
        let moved = |label: Label| Label { x: label.x + right, y: label.y + down, ..label };
        labels.extend(panel.layout.labels.drain(..).map(moved));
    }
    labels
}

fn write_label(
    Label { text, x, y, style, colour }: &Label,
    fonts: &mut Fonts,
    surface: &mut Surface,
) {
    let [red, green, blue] = colour.0;
    surface.set_fill(Some(Fill {
        paint: rgb::Color::new(red, green, blue).into(),
        ..Fill::default()
    }));
    let shaped = style.shaped(text);
    // Within a run, each glyph begins where the one before it ends.
    let are_a_run = |a: &LayoutGlyph, b: &LayoutGlyph| {
        a.font_id == b.font_id && (a.x + a.w - b.x).abs() < 0.001
    };
    let size = f32::from(style.size);
    for run in shaped.glyphs.chunk_by(are_a_run) {
        let id = run[0].font_id;
        let Some(font) = fonts.entry((id, style.bold)).or_insert_with(|| font(id, style.bold))
        else {
            continue;
        };
        let glyph = |it: &LayoutGlyph| {
            let id = GlyphId::new(it.glyph_id.into());
            KrillaGlyph::new(id, it.w, it.x_offset, it.y_offset, 0.0, it.start..it.end, None)
        };
        let glyphs: Vec<KrillaGlyph> = run.iter().map(glyph).collect();
        let start = Point::from_xy(*x as f32 + run[0].x * size, *y as f32);
        surface.draw_glyphs(start, &glyphs, font.clone(), &shaped.text, size, false);
    }
}

fn font(id: fontdb::ID, bold: bool) -> Option<Font> {
    let file = FontFile::of(id, bold)?;
    let index = file.index;
    let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(file);
    Font::new_variable(bytes.into(), index, &[(Tag::new(b"wght"), f32::from(weight(bold)))])
}
