//! Animations that tell of each turn, and their speed.

use crate::support::{Desk, has_tools};

/// Its width, and each frame's delay in hundredths of a second.
fn gif(desk: &Desk, flags: &str) -> (u16, Vec<u16>) {
    let ran = desk.run(&format!("run script.txt {flags} -o a.gif"));
    let mut decoder = gif::Decoder::new(std::io::Cursor::new(desk.read("a.gif"))).unwrap();
    let delays: Vec<u16> =
        std::iter::from_fn(|| Some(decoder.read_next_frame().unwrap()?.delay)).collect();
    assert!(ran.stderr.contains(&format!(" {} frames", delays.len())), "{}", ran.stderr);
    (decoder.width(), delays)
}

#[test]
fn a_presented_gif_has_a_panel_and_pauses_after_each_turn() {
    let desk = Desk::new();
    let ((plain_width, plain), (width, presented)) = (gif(&desk, ""), gif(&desk, "--present"));
    let pauses =
        |delays: &[u16]| delays[..delays.len() - 1].iter().filter(|&&delay| delay >= 100).count();
    assert!(width > plain_width + 200);
    assert_eq!((pauses(&plain), pauses(&presented)), (0, 4));
}

#[test]
fn speed_and_duration_set_how_long_it_plays() {
    let desk = Desk::new();
    let length = |flags: &str| f64::from(gif(&desk, flags).1.iter().sum::<u16>() - 250);
    for present in ["", "--present"] {
        let ratio = length(&format!("{present} --speed 0.5")) / length(present);
        assert!((1.9..2.1).contains(&ratio), "{ratio}");
    }
    assert!(length("--present --duration 3") <= 300.0);
    desk.run("run first-script --speed instant -o a.gif").fails(2, "only for the window");
}

#[test]
fn a_presented_film_lasts_as_long_as_the_gif() {
    if !has_tools(&["ffmpeg", "ffprobe"]) {
        return;
    }
    let desk = Desk::new();
    let seconds =
        f64::from(gif(&desk, "--present --speed 4 --tile 16 -o a.mp4").1.iter().sum::<u16>())
            / 100.0;
    let film = desk.shell("ffprobe -v error -show_entries format=duration -of csv=p=0 a.mp4").ok();
    assert!((film.trim().parse::<f64>().unwrap() - seconds).abs() < 0.2, "{film} {seconds}");
}

#[test]
fn a_match_has_no_turns_to_present_and_says_so() {
    let ran =
        Desk::new().run("match open-circuit --seat easy --seat easy --present --tile 4 -o a.gif");
    ran.fails(0, "not a match or a trip");
}
