//! One level in each scenery and in none, at 1920 x 1080.

use super::Screen;
use super::support::{PROGRAM, percentile};

const LEVEL: &str = include_str!("../../docs/pictures/sceneries.snake");
const RESIZES: usize = 7;

pub fn compare(screen: &Screen) {
    for scenery in ["none", "garden", "pond", "ice", "castle", "neon", "temple"] {
        screen.scratch.write("level.snake", &format!("scenery: {scenery}\n{LEVEL}"));
        let (_process, startup) = screen.open(PROGRAM.as_str(), "demo level.snake");
        let frames_during = |commands: &str| {
            let skipped = screen.frame_times().len();
            screen.xdotool(commands);
            screen.frame_times().split_off(skipped)
        };
        screen.xdotool("sleep 1");
        let playing = frames_during("sleep 4");
        // Each size has another tile, and so needs all of the art drawn afresh, as a first frame does.
        let longest_of_resize = |round: usize| {
            let size = if round.is_multiple_of(2) { "1880 1040" } else { "1920 1080" };
            let resize = format!("search --onlyvisible --name . windowsize %@ {size} sleep 0.6");
            percentile(frames_during(&resize), 1.0)
        };
        println!(
            "{scenery}: first frame after {startup:.0} ms, median {:.1} ms, 99th percentile {:.1} ms, \
             a resize {:.0} ms",
            percentile(playing.clone(), 0.5),
            percentile(playing, 0.99),
            percentile((0..RESIZES).map(longest_of_resize).collect(), 0.5)
        );
    }
}
