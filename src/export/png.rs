//! PNG, painted and compressed a strip at a time.

use std::io::{self, Write};

use png::text_metadata::ITXtChunk;
use png::{ColorType, DeflateCompression, Encoder, Filter};

use super::layout::Layout;
use super::raster::Raster;
use crate::format::PNG_KEYWORD;
use crate::progress::{Progress, pause};
use crate::rules::Game;
use crate::scene::{Area, Scene};

/// Runs of these sizes are compressed. A shorter one stays readable to `strings`, and Pillow
/// refuses a whole picture over a text chunk that unpacks to more.
const COMPRESSED_SIZES: std::ops::Range<usize> = 4 << 10..1 << 20;

pub(super) async fn write(
    game: &Game,
    layout: &Layout,
    run: String,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Area { width, height, .. } = layout.picture;
    let mut encoder = Encoder::new(out, width as u32, height as u32);
    encoder.set_color(ColorType::Rgb);
    // Tiles repeat exactly, so plain matching finds more than any filter would.
    encoder.set_filter(Filter::NoFilter);
    encoder.set_deflate_compression(DeflateCompression::Level(7));
    let mut writer = encoder.write_header().map_err(unwrap_io)?;
    let compressed = COMPRESSED_SIZES.contains(&run.len());
    let mut chunk = ITXtChunk::new(PNG_KEYWORD, run);
    chunk.compressed = compressed;
    writer.write_text_chunk(&chunk).map_err(unwrap_io)?;

    let scene = Scene::still(game);
    let mut raster = Raster::new(layout);
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(unwrap_io)?;
    let mut line: Vec<[u8; 3]> = vec![[0; 3]; width];
    progress.begin(height as u64);
    for strip in raster.strips(layout.picture) {
        for row in raster.paint(&scene, strip).pixels.chunks_exact(width) {
            for (target, &[red, green, blue, _]) in line.iter_mut().zip(row) {
                *target = [red, green, blue];
            }
            stream.write_all(line.as_flattened())?;
        }
        progress.advance(strip.height as u64);
        pause().await;
    }
    stream.finish().map_err(unwrap_io)?;
    writer.finish().map_err(unwrap_io)
}

fn unwrap_io(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(cause) => cause,
        other => io::Error::other(other),
    }
}
