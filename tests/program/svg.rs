//! SVGs in one page, and at sizes at which cells do not fall on whole pixels.

use std::collections::BTreeSet;

use crate::exports::{Image, READERS};
use crate::support::{Desk, has_tools};

/// What follows each `opening`, up to a quote or a bracket.
fn values(svg: &str, opening: &str) -> BTreeSet<String> {
    let value = |rest: &str| rest.split(['"', ')']).next().unwrap().to_owned();
    svg.split(opening).skip(1).map(value).collect()
}

#[test]
fn different_pictures_share_no_id() {
    let desk = Desk::new();
    desk.write("long.txt", "5 900 0 1,0 3 R 898 D 2 L 500");
    desk.write("slide.snake", "rules: fill\nH.....\nturns: R");
    let pictures = [
        "script.txt",
        "script.txt --theme paper",
        "script.txt --caption",
        "script.txt --step 3",
        "slide.snake --step 2",
        "slide.snake --step 3",
        "long.txt",
    ];
    let mut seen = BTreeSet::new();
    for flags in pictures {
        desk.run(&format!("run {flags} -o a.svg")).ok();
        let svg = desk.text("a.svg");
        let ids = values(&svg, " id=\"");
        assert_eq!(ids, &values(&svg, "href=\"#") | &values(&svg, "url(#"));
        assert!(!ids.is_empty() && !svg.contains("class=") && !svg.contains("<style"));
        assert!(ids.into_iter().all(|id| seen.insert(id)), "{flags}");
    }
}

/// All that belongs to a wall or the body is black, so any light in them is the floor's.
const SILHOUETTE: &str = "snake = ['#000000']\n[field]\nfloor = '#ffffff'\nfloor-alt = '#ffffff'\n";
const BLACK: &str = "mortar wall wall-light wall-shade gate outline shine shadow eye pupil tongue";

#[test]
fn no_hairline_crosses_a_wall_or_the_body_at_any_scale() {
    if !has_tools(&READERS) {
        return;
    }
    let desk = Desk::new();
    let black: String = BLACK.split(' ').map(|name| format!("{name} = '#000000'\n")).collect();
    desk.write("home/themes/ink.toml", format!("{SILHOUETTE}{black}"));
    let map = "WWWWWWWWWWWWW\nG...........W\nWWWWWWWWWW..W\nW...........W\nWWWWWWWWWWWWW\n";
    desk.write("lanes.snake", format!("{map}turns: R 11, D 2, L 10"));
    desk.run("run lanes.snake --theme ink -o a.svg").ok();
    // From and to, in cells: within walls, past the gate's side, and along the body.
    let lines = [
        ([0.5, 0.5], [12.5, 0.5]),
        ([12.5, 0.5], [12.5, 4.5]),
        ([0.5, 0.5], [0.5, 1.0]),
        ([0.5, 2.5], [9.5, 2.5]),
        ([0.5, 1.5], [11.0, 1.5]),
        ([11.5, 2.0], [11.5, 3.0]),
        ([11.0, 3.5], [1.5, 3.5]),
    ];
    for width in [97, 173, 301, 555, 1013] {
        let image = Image::decoded(&desk, &format!("rsvg-convert -w {width} a.svg | pngtopnm"));
        let scales = [image.width as f64 / 13.0, image.height as f64 / 5.0];
        for (from, to) in lines {
            for share in (0..=2000).map(|step| f64::from(step) / 2000.0) {
                let [x, y] = [0, 1].map(|axis| {
                    ((from[axis] + (to[axis] - from[axis]) * share) * scales[axis]) as usize
                });
                assert!(
                    image.at(x, y)[0] <= 2,
                    "{width} px wide, at {x},{y}: {:?}",
                    image.at(x, y)
                );
            }
        }
    }
}
