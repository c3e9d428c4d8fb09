//! Pictures, decoded by readers that share no code with the writers: libpng, gifsicle and librsvg.

use crate::support::{Desk, MAP, has_tools};

pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Image {
    /// `pipeline` must print a netpbm image.
    pub fn decoded(desk: &Desk, pipeline: &str) -> Self {
        desk.shell(&format!("{pipeline} | ppmtoppm > decoded.ppm")).fails(0, "");
        let bytes = desk.read("decoded.ppm");
        let mut parts = bytes.splitn(5, u8::is_ascii_whitespace).skip(1);
        let mut number = || str::from_utf8(parts.next().unwrap()).unwrap().parse().unwrap();
        let width = number();
        let height = number();
        let _ = number();
        Self { width, height, pixels: parts.next().unwrap().to_vec() }
    }

    pub fn at(&self, x: usize, y: usize) -> &[u8] {
        &self.pixels[(y * self.width + x) * 3..][..3]
    }

    /// The mean difference of a channel, from 0 to 255.
    pub fn distance(&self, other: &Self) -> f64 {
        assert_eq!((self.width, self.height), (other.width, other.height));
        self.pixels.iter().zip(&other.pixels).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>()
            / self.pixels.len() as f64
    }

    /// The map that a dark-theme picture shows, told from the colour in each cell's middle.
    pub fn map(&self, tile: usize) -> String {
        let letter = |x, y| match *self.at(x * tile + tile / 2, y * tile + tile / 2) {
            [red, green, blue] if red < 50 && green < 90 && blue < 90 => '.',
            [red, _, blue] if blue > red && blue - red < 50 => '#',
            _ => 'S',
        };
        (0..self.height / tile)
            .flat_map(|y| (0..self.width / tile).map(move |x| letter(x, y)).chain(['\n']))
            .collect()
    }
}

/// A map as `Image::map` would see it.
pub fn as_seen(map: &str) -> String {
    map.replace(['W', 'O'], "#").replace('G', "S")
}

pub const READERS: [&str; 5] = ["pngtopnm", "ppmtoppm", "giftopnm", "gifsicle", "rsvg-convert"];

#[test]
fn a_png_is_the_field_from_above_at_exactly_its_tile_size() {
    if has_tools(&READERS) {
        let desk = Desk::new();
        desk.run("run script.txt --tile 21 -o field.png").ok();
        let image = Image::decoded(&desk, "pngtopnm field.png");
        assert_eq!((image.width, image.height, image.map(21)), (210, 147, as_seen(MAP)));
    }
}

#[test]
fn an_svg_is_vector_art_that_looks_like_the_png() {
    if !has_tools(&READERS) {
        return;
    }
    let desk = Desk::new();
    desk.write("long.txt", "5 900 0 1,0 3 R 898 D 2 L 500");
    desk.run("autopilot burrow --step 300 -o classic.snake").ok();
    desk.run("autopilot endless --fields 7 -o trip.snake").ok();
    for flags in [
        "garden-walk --caption --rulers",
        "classic.snake --theme paper",
        "long.txt --tile 16",
        "trip.snake",
        "trip.snake --theme paper --step 100",
    ] {
        desk.run(&format!("run {flags} -o field.png -o field.svg")).ok();
        let png = Image::decoded(&desk, "pngtopnm field.png");
        let svg = Image::decoded(&desk, "rsvg-convert field.svg | pngtopnm");
        assert!(png.distance(&svg) < 1.5, "{flags}: {}", png.distance(&svg));
        assert!(!desk.text("field.svg").contains("<image"));
    }
}

#[test]
fn a_gif_stores_changes_holds_its_last_frame_and_fits_its_duration() {
    if !has_tools(&READERS) {
        return;
    }
    let desk = Desk::new();
    desk.run("autopilot orchard --step 200 -o classic.snake").ok();
    for (input, most_changed) in [("greek-key", 0.05), ("classic.snake", 0.8)] {
        desk.run(&format!("run {input} --tile 16 --duration 6 -o run.gif -o end.png")).ok();
        let info = desk.shell("gifsicle --info run.gif").ok();
        let delays: Vec<f64> = info
            .split("delay ")
            .skip(1)
            .map(|rest| rest.split('s').next().unwrap().parse().unwrap())
            .collect();
        let (last, played) = delays.split_last().unwrap();
        assert!(*last >= 2.0 && (played.iter().sum::<f64>() - 6.0).abs() < 0.01, "{delays:?}");
        let area = |rest: &str| {
            rest.split([' ', 'x', '\n'])
                .skip(1)
                .take(2)
                .map(|side| side.parse::<f64>().unwrap())
                .product()
        };
        let areas: Vec<f64> = info.split("+ image #").skip(1).map(area).collect();
        assert!(areas[1..].iter().sum::<f64>() / played.len() as f64 <= most_changed * areas[0]);
        let end = Image::decoded(&desk, "gifsicle --unoptimize run.gif '#-1' | giftopnm");
        assert!(end.distance(&Image::decoded(&desk, "pngtopnm end.png")) < 2.0);
    }
}

#[test]
fn a_picture_is_also_a_replay_and_always_the_same_bytes() {
    let desk = Desk::new();
    desk.write("named.snake", "name: <a> & \"b\" 'c' ]]> Ωμέγα Змея\nH..\nturns: R 2");
    desk.run("run named.snake --caption -o a.png -o a.svg -o a.gif -o a.snake").ok();
    for picture in ["a.png", "a.svg"] {
        desk.run(&format!("run {picture} --caption -o b.png -o b.svg -o b.gif -o b.snake")).ok();
        for kind in ["png", "svg", "gif", "snake"] {
            assert!(
                desk.read(&format!("a.{kind}")) == desk.read(&format!("b.{kind}")),
                "{kind} from {picture}"
            );
        }
    }
    assert!(desk.text("a.svg").contains(">&lt;a&gt; &amp; \"b\" 'c' ]]&gt; Ωμέγα Змея</text>"));
    desk.run("run a.gif").fails(1, "no run inside");
}

#[test]
fn a_png_that_lost_its_run_says_so() {
    if has_tools(&["pngtopnm", "pnmtopng"]) {
        let desk = Desk::new();
        desk.shell("snakefield run script.txt -o a.png && pngtopnm a.png | pnmtopng > plain.png")
            .fails(0, "");
        desk.run("run plain.png").fails(1, "no run inside");
    }
}

#[test]
fn a_step_gives_a_picture_of_the_run_that_far() {
    let desk = Desk::new();
    let partway = desk.run("run script.txt --step 7 -o partway.png").ok();
    assert_eq!((partway.matches('S').count(), desk.run("run partway.png").ok()), (7, partway));
}
