//! PDF. The fields are the SVG's drawing, and the words are text in an embedded font.

use std::io::{self, Write};

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Point, Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg;

use super::label::Label;
use super::page::Page;
use super::paper::PIXELS_A_POINT;
use super::{Written, svg};
use crate::progress::Progress;
use crate::scene::{Colour, TextStyle};

pub(super) async fn write(
    pages: Vec<Page<'_>>,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<Written> {
    let font = |bold: bool| {
        Font::new(TextStyle { size: 1, bold }.font_file().into(), 0)
            .expect("the built-in fonts are valid")
    };
    let fonts = [false, true].map(font);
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
        labels.iter().for_each(|label| write_label(label, &fonts, &mut surface));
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
    fonts: &[Font; 2],
    surface: &mut Surface,
) {
    let [red, green, blue] = colour.0;
    surface.set_fill(Some(Fill {
        paint: rgb::Color::new(red, green, blue).into(),
        ..Fill::default()
    }));
    let (start, font) =
        (Point::from_xy(*x as f32, *y as f32), fonts[usize::from(style.bold)].clone());
    surface.draw_text(start, font, f32::from(style.size), text, false, TextDirection::Auto);
}
