//! The run inside an SVG.

use quick_xml::Reader;
use quick_xml::escape::{partial_escape, resolve_xml_entity};
use quick_xml::events::{BytesRef, Event};

use super::Diagnostic;
use super::picture::{damaged, no_run};

/// The element that holds an SVG's run.
pub(crate) fn svg_metadata(run: &str) -> String {
    format!("<metadata>{}</metadata>", partial_escape(run))
}

pub(super) fn opens_a_picture(line: &str) -> bool {
    ["<svg", "<?xml", "<!DOCTYPE svg"].iter().any(|tag| line.starts_with(tag))
}

pub(super) fn may_hold_a_run(markup: &str) -> bool {
    markup.contains("<metadata") || markup.contains(":metadata")
}

/// It reads events, because the picture may stand in a web page that is not well formed. A parser
/// that builds a tree refuses those.
pub(super) fn run_in_svg(svg: &str) -> Result<String, Diagnostic> {
    let mut reader = Reader::from_str(svg);
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    let mut depth: usize = 0;
    // The depth of the `metadata` element that is being read, and its own text so far.
    let mut metadata: Option<(usize, String)> = None;
    let mut has_unknown_entity = false;
    loop {
        let event = reader.read_event().map_err(|_| damaged())?;
        let own_text = metadata.as_mut().filter(|(own, _)| *own == depth).map(|(_, text)| text);
        match (event, own_text) {
            (Event::Start(element), _) => {
                depth += 1;
                if metadata.is_none() && element.local_name().into_inner() == "metadata" {
                    metadata = Some((depth, String::new()));
                    has_unknown_entity = false;
                }
            }
            (Event::End(_), Some(text)) if text.trim_start().starts_with("format:") => {
                return if has_unknown_entity {
                    Err(damaged())
                } else {
                    Ok(text.trim_start().to_owned())
                };
            }
            (Event::End(_), _) => {
                metadata.take_if(|(own, _)| *own == depth);
                depth = depth.saturating_sub(1);
            }
            (Event::Text(part), Some(text)) => text.push_str(&part),
            (Event::CData(part), Some(text)) => text.push_str(&part),
            (Event::GeneralRef(name), Some(text)) => match resolve(&name) {
                Some(letter) => text.push(letter),
                // Another tool's metadata may use entities of its own.
                None => has_unknown_entity = true,
            },
            (Event::Eof, _) => return Err(if metadata.is_some() { damaged() } else { no_run() }),
            _ => (),
        }
    }
}

fn resolve(name: &BytesRef) -> Option<char> {
    name.resolve_char_ref().ok()?.or_else(|| resolve_xml_entity(name)?.chars().next())
}
