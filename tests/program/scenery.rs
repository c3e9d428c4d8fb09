//! Sceneries, in every kind of picture.

use std::fs;

use crate::exports::{Image, READERS};
use crate::support::{Desk, has_tools, project};

/// It has every way that walls can meet at a corner, a pool, and a trail that passes a bridge.
const LEVEL: &str = "\
WWWWWWWWWWW
G.....W.WWW
W.O.+..W.WW
W....OO...W
WW...OO.W.W
WWW....W...
WWWWWWWWWWW
turns: R 4, D 3, L 1, U 2, R 3
";

fn sceneries() -> Vec<String> {
    let folders = fs::read_dir(project("assets/sceneries")).unwrap();
    folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect()
}

fn png(desk: &Desk) -> Image {
    Image::decoded(desk, "pngtopnm a.png")
}

fn svg(desk: &Desk) -> Image {
    Image::decoded(desk, "rsvg-convert a.svg | pngtopnm")
}

/// How many channels of pixels are further apart than smoothing or a palette could make them.
pub fn faults(one: &Image, other: &Image) -> usize {
    one.pixels.iter().zip(&other.pixels).filter(|&(a, b)| a.abs_diff(*b) > 70).count()
}

/// An SVG has each mass as one shape, so a seam between a PNG's pieces would show against it.
#[test]
fn every_scenery_looks_the_same_in_every_format() {
    if !has_tools(&READERS) {
        return;
    }
    let desk = Desk::new();
    for scenery in sceneries() {
        desk.write("a.snake", format!("scenery: {scenery}\n{LEVEL}"));
        for flags in ["--tile 37 --duration 9", "--tile 20 --duration 0.1"] {
            desk.run(&format!("run a.snake {flags} -o a.png -o a.svg -o a.gif")).ok();
            let png = png(&desk);
            let gif = Image::decoded(&desk, "gifsicle --unoptimize a.gif '#-1' | giftopnm");
            for (format, other) in [("SVG", svg(&desk)), ("GIF", gif)] {
                let [distance, faults] = [png.distance(&other), faults(&png, &other) as f64];
                assert!(
                    distance < 2.0 && faults < 30.0,
                    "{scenery} {format} {flags}: {distance} {faults}"
                );
            }
        }
    }
}

#[test]
fn scenery_is_drawn_at_a_tile_too_large_to_stamp_and_on_a_field_too_large_for_one_path() {
    if !has_tools(&READERS) {
        return;
    }
    let desk = Desk::new();
    desk.write("small.snake", "scenery: garden\nWGW\nO..\nturns: D 1");
    desk.run("run small.snake --tile 601 -o a.png -o a.svg").ok();
    assert!(png(&desk).distance(&svg(&desk)) < 0.5);

    let rows = format!("{}\n", ".WW.".repeat(64)).repeat(257);
    desk.write("tall.snake", format!("scenery: pond\nH{}turns: D 256", &rows[1..]));
    desk.run("run tall.snake --tile 5 -o a.svg").ok();
    // The first band has 256 rows. Beside the snake, the shores run on through the joint.
    let image = svg(&desk);
    for x in 5..image.width {
        assert_eq!(image.at(x, 256 * 5 - 1), image.at(x, 254 * 5 - 1), "{x}");
    }
}

#[test]
fn a_picture_keeps_its_scenery() {
    let desk = Desk::new();
    desk.write("a.snake", format!("scenery: ice\n{LEVEL}"));
    desk.run("run a.snake --theme paper -o a.png -o a.svg").ok();
    for picture in ["a.png", "a.svg"] {
        desk.run(&format!("run {picture} -o b.snake")).ok();
        assert!(desk.text("b.snake").starts_with("format: 3\nrules: gate\nscenery: ice\n"));
    }
}
