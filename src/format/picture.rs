//! The run inside a picture.

use std::borrow::Cow;
use std::io::{self, Read};

use flate2::read::ZlibDecoder;

use super::Diagnostic;
use crate::files::{self, MAX_INPUT};
use crate::text::up_to;

/// The name of the `iTXt` chunk that holds a PNG's run.
pub(crate) const PNG_KEYWORD: &str = "snakefield";
pub(super) const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

pub(super) fn is_gif_or_jpeg(bytes: &[u8]) -> bool {
    let signatures: [&[u8]; 3] = [b"GIF87a", b"GIF89a", b"\xFF\xD8\xFF"];
    signatures.iter().any(|signature| bytes.starts_with(signature))
}

pub(super) fn no_run() -> Diagnostic {
    Diagnostic::new("this picture has no run inside").help(
        "only a PNG or SVG that snakefield saved has one, and many editors and web sites strip it",
    )
}

fn damaged() -> Diagnostic {
    Diagnostic::new("the picture is damaged, so the run inside cannot be read")
}

/// Walks the chunks without decoding any pixels, so the picture's size does not matter.
pub(super) fn run_in_png(png: &[u8]) -> Result<Cow<'_, [u8]>, Diagnostic> {
    let mut rest = png.strip_prefix(PNG_SIGNATURE).ok_or_else(damaged)?;
    loop {
        let (length, after_length) = rest.split_first_chunk::<4>().ok_or_else(damaged)?;
        let named_length = (u32::from_be_bytes(*length) as usize).saturating_add(4);
        let (chunk, after_chunk) =
            after_length.split_at_checked(named_length).ok_or_else(damaged)?;
        let (checksum, later_chunks) = after_chunk.split_first_chunk::<4>().ok_or_else(damaged)?;
        rest = later_chunks;
        if chunk.starts_with(b"IEND") {
            return Err(no_run());
        }
        let text =
            chunk.strip_prefix(b"iTXt").and_then(|data| data.strip_prefix(PNG_KEYWORD.as_bytes()));
        if let Some([0, compressed, _method, fields @ ..]) = text {
            let mut crc = flate2::Crc::new();
            crc.update(chunk);
            // A language tag and a translated keyword come before the text.
            let text = fields.splitn(3, |&byte| byte == 0).nth(2);
            let text = text.filter(|_| crc.sum().to_be_bytes() == *checksum).ok_or_else(damaged)?;
            return if *compressed == 0 {
                Ok(Cow::Borrowed(text))
            } else {
                inflate(text).map(Cow::Owned)
            };
        }
    }
}

fn inflate(packed: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    // Measured first, so that a bomb is refused without any memory spent on it.
    let size = io::copy(&mut ZlibDecoder::new(packed).take(MAX_INPUT + 1), &mut io::sink())
        .map_err(|_| damaged())?;
    if size > MAX_INPUT {
        return Err(Diagnostic::new(format!(
            "the run inside cannot be read: {}",
            files::too_large()
        )));
    }
    let mut text: Vec<u8> = Vec::with_capacity(size as usize);
    ZlibDecoder::new(packed).read_to_end(&mut text).map_err(|_| damaged())?;
    Ok(text)
}

pub(crate) fn escape_xml(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The element that holds an SVG's run.
pub(crate) fn svg_metadata(run: &str) -> String {
    format!("<metadata id=\"snakefield\">{}</metadata>", escape_xml(run))
}

/// Looks only at the `metadata` elements, since the rest may be a million shapes.
pub(super) fn run_in_svg(svg: &str) -> Result<String, Diagnostic> {
    for element in svg.split("<metadata").skip(1) {
        let Some((_, inside)) = element.split_once('>') else { continue };
        let content = up_to(inside, "</metadata").trim_start();
        let literal = content.strip_prefix("<![CDATA[");
        if !literal.unwrap_or(content).trim_start().starts_with("format:") {
            continue;
        }
        return match literal {
            _ if !inside.contains("</metadata") => Err(damaged()),
            Some(literal) => Ok(up_to(literal, "]]>").to_owned()),
            None => unescape_xml(content).ok_or_else(damaged),
        };
    }
    Err(no_run())
}

fn unescape_xml(text: &str) -> Option<String> {
    let mut parts = text.split('&');
    let mut plain = parts.next()?.to_owned();
    for part in parts {
        let (entity, rest) = part.split_once(';')?;
        plain.push(match entity {
            "amp" => '&',
            "lt" => '<',
            "gt" => '>',
            "quot" => '"',
            "apos" => '\'',
            _ => char::from_u32(match entity.strip_prefix("#x") {
                Some(hex) => u32::from_str_radix(hex, 16).ok()?,
                None => entity.strip_prefix('#')?.parse().ok()?,
            })?,
        });
        plain.push_str(rest);
    }
    Some(plain)
}
