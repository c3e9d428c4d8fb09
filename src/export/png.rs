//! PNG, painted and compressed a strip at a time.

use std::io::{self, Write};

use png::text_metadata::ITXtChunk;
use png::{ColorType, DeflateCompression, Encoder, Filter};

use super::page::{Page, PagePainter};
use crate::format::PNG_KEYWORD;
use crate::progress::{Progress, pause};
use crate::scene::{Area, straighten};

/// Runs of these sizes are compressed. A shorter one stays readable to `strings`, and Pillow
/// refuses a whole picture over a text chunk that unpacks to more.
const COMPRESSED_SIZES: std::ops::Range<usize> = 4 << 10..1 << 20;

pub(super) async fn write(
    page: &Page<'_>,
    run: Option<String>,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Area { width, height, .. } = page.picture;
    let is_opaque = page.background.is_some();
    let mut encoder = Encoder::new(out, width as u32, height as u32);
    encoder.set_color(if is_opaque { ColorType::Rgb } else { ColorType::Rgba });
    // Tiles repeat exactly, so plain matching finds more than any filter would.
    encoder.set_filter(Filter::NoFilter);
    encoder.set_deflate_compression(DeflateCompression::Level(7));
    let mut writer = encoder.write_header().map_err(into_io_error)?;
    if let Some(run) = run {
        let compressed = COMPRESSED_SIZES.contains(&run.len());
        let mut chunk = ITXtChunk::new(PNG_KEYWORD, run);
        chunk.compressed = compressed;
        writer.write_text_chunk(&chunk).map_err(into_io_error)?;
    }

    let mut painter = PagePainter::default();
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(into_io_error)?;
    let mut line: Vec<[u8; 3]> = vec![[0; 3]; width];
    progress.begin(height as u64);
    for strip in page.strips() {
        for row in painter.paint(page, strip).pixels.chunks_exact(width) {
            if is_opaque {
                for (target, &[red, green, blue, _]) in line.iter_mut().zip(row) {
                    *target = [red, green, blue];
                }
                stream.write_all(line.as_flattened())?;
            } else {
                let straight: Vec<[u8; 4]> = row.iter().copied().map(straighten).collect();
                stream.write_all(straight.as_flattened())?;
            }
        }
        progress.advance(strip.height as u64);
        pause().await;
    }
    stream.finish().map_err(into_io_error)?;
    writer.finish().map_err(into_io_error)
}

fn into_io_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(cause) => cause,
        other => io::Error::other(other),
    }
}
