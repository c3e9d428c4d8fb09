//! How quickly the window answers a player.

use std::fs;
use std::io::Write;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use super::support::{PROGRAM, milliseconds, percentile};
use super::{Process, Screen};

/// From a key to the first pixel of the field that changes. Motion is reduced, so that nothing else
/// stirs, and in Endless the snake has come to a stand at a rock.
pub fn to_keys(screen: &Screen) {
    fs::create_dir_all(screen.scratch.path("home")).expect("room in the scratch folder");
    let mut xdotool = screen.scratch.command("xdotool");
    xdotool.arg("-").env("DISPLAY", &screen.display).stdin(Stdio::piped());
    let mut xdotool = Process(xdotool.spawn().expect("xdotool"));
    let mut script = xdotool.0.stdin.take().expect("a pipe");
    let scenes = [("play front-lawn --pace think", "Right"), ("play endless --seed 2", "Up")];
    for (arguments, key) in scenes {
        let time_key = |_: usize| {
            _ = fs::remove_dir_all(screen.scratch.path("home/unfinished"));
            screen.scratch.write("home/settings.toml", "reduced-motion = true\n");
            let _process = screen.open(PROGRAM.as_str(), arguments);
            sleep(Duration::from_secs(3));
            let field = || screen.lines(150, 450);
            let before = field();
            milliseconds(|| {
                writeln!(script, "key {key}").expect("xdotool is listening");
                let has_changed = |_: &usize| {
                    sleep(Duration::from_micros(200));
                    field() != before
                };
                (0..2000).find(has_changed).expect("the key moves the snake");
            })
        };
        let times: Vec<f64> = (0..9).map(time_key).collect();
        let [median, most] = [0.5, 1.0].map(|share| percentile(times.clone(), share));
        println!("`{arguments}`: a key shows after {median:.1} ms, and {most:.1} ms at most");
    }
}

/// A trip that was left just before its hundredth field goes on, and more fields are made for it.
pub fn on_the_hundredth_field(screen: &Screen) {
    let trip_of = |fields: usize| {
        let arguments = format!("autopilot endless --seed 2 --fields {fields} -o {fields}.snake");
        let made = screen.scratch.command(PROGRAM.as_str()).args(arguments.split(' ')).output();
        assert!(made.expect("the program").status.success());
        let file = fs::read(screen.scratch.path(&format!("{fields}.snake"))).expect("a trip");
        snakefield::read_run(&file).expect("a trip")
    };
    let mut run = trip_of(101);
    run.scripts = trip_of(99).scripts;
    let score = run.play().expect("a legal trip").score();
    let text = snakefield::write_run(&run).expect("a trip");
    fs::create_dir_all(screen.scratch.path("home/paused")).expect("room in the scratch folder");
    let text = text.replacen("seed:", &format!("x-score: {score}\nseed:"), 1);
    screen.scratch.write("home/paused/endless-2.snake", &text);

    let _process = screen.go_on(PROGRAM.as_str(), "play endless --seed 2");
    screen.xdotool("sleep 1");
    let skipped = screen.frame_times().len();
    screen.xdotool(&format!(
        "key Return sleep 1 key --delay 300 {}",
        "Up Left Down Right ".repeat(6)
    ));
    let times = screen.frame_times().split_off(skipped);
    let [median, most] = [0.5, 1.0].map(|share| percentile(times.clone(), share));
    println!("the hundredth field: median {median:.1} ms, longest {most:.1} ms of {}", times.len());
}
