//! What each frame of a GIF shows, and tiles too large to be stamped.

use crate::exports::{Image, READERS};
use crate::support::{Desk, has_tools};

const FILL: &str =
    "rules: fill\n\nWWWWWWWWWWWW\nG..........W\nW..........W\nWWWWWWWWWWWW\n\nturns: RDL\n";

fn frame(desk: &Desk, number: isize) -> Image {
    Image::decoded(desk, &format!("gifsicle --unoptimize a.gif '#{number}' | giftopnm"))
}

#[test]
fn a_gif_of_a_fill_run_ends_at_its_step_and_never_goes_further() {
    if has_tools(&READERS) {
        let desk = Desk::new();
        desk.write("fill.snake", FILL);
        desk.run("run fill.snake --step 2 --tile 21 -o a.gif").ok();
        assert!(desk.shell("gifsicle --info a.gif").ok().contains(" 3 images"));
        let lanes = [0, 1, 2].map(|number| frame(&desk, number).map(21)[13..18].to_owned());
        assert_eq!(lanes, ["S....", "SS...", "SSS.."]);
    }
}

#[test]
fn frames_leave_nothing_stale_however_many_ticks_lie_between_them() {
    if !has_tools(&READERS) {
        return;
    }
    let desk = Desk::new();
    desk.run("autopilot side-doors --step 3000 -o wrapping.snake").ok();
    desk.run("autopilot front-lawn --step 40 -o unrolling.snake").ok();
    desk.run("autopilot endless --fields 2 -o trip.snake").ok();
    for input in ["wrapping.snake", "unrolling.snake", "trip.snake", "garden-walk"] {
        for seconds in [0.0, 0.3, 9.0] {
            let flags = format!("--tile 9 --duration {seconds} --caption --rulers");
            desk.run(&format!("run {input} {flags} -o a.gif -o a.png")).ok();
            let png = Image::decoded(&desk, "pngtopnm a.png");
            let last = frame(&desk, -1);
            let worst = png.pixels.iter().zip(&last.pixels).map(|(a, b)| a.abs_diff(*b)).max();
            assert!(worst < Some(70), "{input} {flags}: {worst:?}");
        }
    }
}

#[test]
fn a_tile_too_large_to_stamp_looks_like_the_svg() {
    if has_tools(&READERS) {
        let desk = Desk::new();
        desk.write("small.snake", "WGW\nO..\nturns: D 1, R 1, L 1");
        desk.run("run small.snake --tile 600 -o a.png -o a.svg -o a.gif").ok();
        let png = Image::decoded(&desk, "pngtopnm a.png");
        assert!(png.distance(&Image::decoded(&desk, "rsvg-convert a.svg | pngtopnm")) < 0.5);
        assert!(png.distance(&frame(&desk, -1)) < 2.0);
    }
}
