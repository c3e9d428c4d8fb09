//! A run is found in a picture that another tool has saved again.

use png::Encoder;
use png::chunk::{ChunkType, iTXt, tEXt};

use super::{clean_map, opened, refusal};
use crate::format::{PNG_KEYWORD, svg_metadata};

const RUN: &str = "format: 1\nname: Café <&>\nH..\n";

#[test]
fn an_svg_is_read_as_xml() {
    let own = svg_metadata(RUN);
    let decoy = "<!-- 1 2 3 4 5 6\n<metadata>format: 1\n.H</metadata> -->";
    let child = "<rdf:RDF a='>'><dc:format>image/svg+xml &ns;</dc:format></rdf:RDF>";
    for svg in [
        format!("{decoy}\n<svg>{own}</svg>"),
        format!("<svg>{}</svg>", own.replace("format: 1", &format!("\n  {child}format: 1"))),
        format!("<svg>{}</svg>", own.replace("</meta", &format!("{child}<!-- x --></meta"))),
        format!("<s:svg><s:metadata/>{}</s:svg>", own.replace("metadata", "s:metadata")),
        format!("<svg><metadata>&ns;</metadata><metadata>\n<![CDATA[{RUN}]]></metadata></svg>"),
        format!("<html><p>A & B<br><svg>{}</svg></html>", own.replace('é', "&#xE9;")),
    ] {
        assert_eq!(
            (clean_map(&svg).as_str(), opened(&svg).level().name.as_str()),
            ("H..", "Café <&>"),
            "{svg}"
        );
    }
    for broken in [own.replace("</metadata>", ""), own.replace("&amp;", "&what;")] {
        assert!(refusal(format!("<svg>{broken}")).to_string().contains("damaged"), "{broken}");
    }
}

#[test]
fn a_png_may_hold_its_run_in_any_kind_of_text_chunk() {
    for kind in ["tEXt", "zTXt", "iTXt"] {
        let mut png: Vec<u8> = Vec::new();
        let mut encoder = Encoder::new(&mut png, 1, 1);
        let add = match kind {
            "tEXt" => Encoder::add_text_chunk,
            "zTXt" => Encoder::add_ztxt_chunk,
            _ => Encoder::add_itxt_chunk,
        };
        add(&mut encoder, PNG_KEYWORD.to_owned(), RUN.to_owned()).unwrap();
        encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
        // This encoder writes the two older kinds in Latin-1.
        let (name, warnings) = if kind == "iTXt" { ("Café <&>", 0) } else { ("Caf� <&>", 1) };
        let document = opened(png);
        assert_eq!((&*document.level().name, document.warnings.len()), (name, warnings), "{kind}");
    }
}

/// A picture of one pixel, with a chunk of these bytes before the pixel or after it.
fn png_with(kind: ChunkType, data: &[u8], is_last: bool) -> Vec<u8> {
    let mut png: Vec<u8> = Vec::new();
    let mut writer = Encoder::new(&mut png, 1, 1).write_header().unwrap();
    if is_last {
        writer.write_image_data(&[0]).unwrap();
    }
    writer.write_chunk(kind, data).unwrap();
    if !is_last {
        writer.write_image_data(&[0]).unwrap();
    }
    writer.finish().unwrap();
    png
}

#[test]
fn an_older_kind_of_chunk_is_read_as_utf_8_on_either_side_of_the_pixels() {
    for is_last in [false, true] {
        let png = png_with(tEXt, format!("{PNG_KEYWORD}\0{RUN}").as_bytes(), is_last);
        assert_eq!(opened(png).level().name, "Café <&>");
    }
}

#[test]
fn a_run_outlives_damage_to_the_pixels_but_not_to_itself() {
    let mut png = png_with(iTXt, format!("{PNG_KEYWORD}\0\0\0\0\0{RUN}").as_bytes(), false);
    assert_eq!(opened(&png[..png.len() - 18]).level().name, "Café <&>");
    let name = png.windows(3).position(|bytes| bytes == b"Caf").unwrap();
    png[name] = b'K';
    assert!(refusal(png).to_string().contains("damaged"));
}
