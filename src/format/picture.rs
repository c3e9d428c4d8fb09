//! The run inside a PNG, and what is said of any picture that has none.

use std::io::Cursor;

use png::{DecodeOptions, Decoder, DecodingError, Info, Limits};

use super::Diagnostic;
use crate::files::{self, MAX_INPUT};

/// The name of the `iTXt` chunk that holds a PNG's run.
pub(crate) const PNG_KEYWORD: &str = "snakefield";
pub(super) const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

pub(super) fn is_gif_or_jpeg(bytes: &[u8]) -> bool {
    let signatures: [&[u8]; 3] = [b"GIF87a", b"GIF89a", b"\xFF\xD8\xFF"];
    signatures.iter().any(|signature| bytes.starts_with(signature))
}

pub(super) fn no_run() -> Diagnostic {
    Diagnostic::new("this picture has no run inside").help(
        "snakefield puts one in a PNG or SVG, but not in a sheet or with --bare, \
         and many editors and web sites strip it",
    )
}

pub(super) fn damaged() -> Diagnostic {
    Diagnostic::new("the picture is damaged, so the run inside cannot be read")
}

/// No pixels are decoded, so the picture's size does not matter.
pub(super) fn run_in_png(png: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    let mut options = DecodeOptions::default();
    options.set_skip_ancillary_crc_failures(false);
    // A colour profile is the only chunk that the decoder would unpack unasked.
    options.set_ignore_iccp_chunk(true);
    let mut decoder = Decoder::new_with_options(Cursor::new(png), options);
    decoder.set_limits(Limits { bytes: usize::MAX });
    let mut reader = decoder.read_info().map_err(|_| damaged())?;
    // Other tools may move the run behind the pixels. One in front outlives damage to them.
    let is_whole = reader.finish().is_ok();
    match run_among_chunks(reader.info()) {
        Ok(Some(run)) => Ok(run),
        Ok(None) => Err(if is_whole { no_run() } else { damaged() }),
        Err(_) => Err(Diagnostic::new(format!(
            "the run inside cannot be unpacked: it is damaged, or {}",
            files::too_large()
        ))),
    }
}

/// Other tools rewrite the chunk as one of the two older kinds, and leave its bytes as they were.
/// The decoder takes those for Latin-1, so that is undone.
fn run_among_chunks(info: &Info) -> Result<Option<Vec<u8>>, DecodingError> {
    let latin1_bytes = |text: &str| encoding_rs::mem::encode_latin1_lossy(text).into_owned();
    if let Some(mut chunk) = info.utf8_text.iter().find(|it| it.keyword == PNG_KEYWORD).cloned() {
        chunk.decompress_text_with_limit(MAX_INPUT as usize)?;
        return Ok(Some(chunk.get_text()?.into_bytes()));
    }
    if let Some(mut chunk) =
        info.compressed_latin1_text.iter().find(|it| it.keyword == PNG_KEYWORD).cloned()
    {
        chunk.decompress_text_with_limit(MAX_INPUT as usize)?;
        return Ok(Some(latin1_bytes(&chunk.get_text()?)));
    }
    let chunk = info.uncompressed_latin1_text.iter().find(|it| it.keyword == PNG_KEYWORD);
    Ok(chunk.map(|chunk| latin1_bytes(&chunk.text)))
}
