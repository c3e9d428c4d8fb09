//! Exports, playback and other commands at the stated limits.

use std::process::Stdio;

use snakefield::{Direction, Playback, Run, Turn, read_run};

use crate::measure;
use crate::support::{PROGRAM, Scratch, milliseconds, percentile, sweep};

/// A classic run on the largest field, which wraps.
fn classic(length: usize, turns: &str) -> String {
    let row = format!("{}\n", ".".repeat(4096));
    let map = format!("H{}{}", &row[1..], row.repeat(4095));
    format!("rules: classic\nwrap: yes\nlength: {length}\nseed: 2\n{map}turns: {turns}")
}

pub fn exports(scratch: &Scratch) {
    scratch.write("short.snake", &classic(3, "R 600"));
    scratch.write("long.snake", &classic(3, "R 100000000"));
    scratch.write("apart.snake", &classic(1000, &"R 500, D 500, ".repeat(40)));
    scratch.write("sweep.txt", &sweep(4094, 4094));
    scratch.write("small.txt", "3 3 0 1,0 1 R 1");
    for arguments in [
        "run short.snake -o out.gif",
        "run long.snake -o out.gif",
        "run apart.snake -o out.gif",
        "run sweep.txt -o out.svg",
        "run sweep.txt --tile 4 -o out.gif",
        "run small.txt --tile 5461 -o out.gif",
        "run small.txt --tile 5461 -o out.png",
        "run short.snake apart.snake sweep.txt --out-dir out --format gif",
    ] {
        measure(scratch, arguments, arguments, 1, true);
    }
}

/// Neither ends for many minutes, so each is watched for one.
pub fn searches(scratch: &Scratch) {
    let row = |row: usize| if row % 6 == 2 { "..OO.." } else { "......" }.repeat(122) + "\n";
    scratch
        .write("board.snake", &format!("rules: fill\n{}", (0..732).map(row).collect::<String>()));
    for arguments in [
        "solve board.snake --time 100",
        "autopilot --size 4094x4094 --games 2 -o out.txt",
        "autopilot --size 4093x4093",
    ] {
        let mut command = scratch.command("time");
        command.args(["-f", "%M", "timeout", "60", PROGRAM.as_str()]).args(arguments.split(' '));
        let report = command.stdout(Stdio::null()).output().expect("GNU time").stderr;
        let report = String::from_utf8_lossy(&report);
        let peak: f64 = report.lines().last().and_then(|line| line.parse().ok()).expect("a peak");
        println!("  {arguments:<56} {:6.1} MB", peak * 1.024 / 1000.0);
    }
}

pub fn turns(_: &Scratch) {
    const TURNS: usize = 33_000_000;
    let ring = read_run(b"rules: classic\nwrap: yes\nlength: 1\nseed: 2\nH.\n..").expect("a level");
    for (name, busy_every) in [("each a step", 1), ("one in 100 a step", 100)] {
        let turn =
            |index: usize| Turn::new(Direction::Right, index.is_multiple_of(busy_every).into());
        let run = Run::new(ring.level.clone(), (0..TURNS).map(turn).collect());
        let before = resident_megabytes();
        let mut playback = Playback::new(run).expect("a playable run");
        let added = resident_megabytes() - before;
        let end = playback.duration();
        let times = (0..80).map(|index| milliseconds(|| playback.seek(end - index * end / 80)));
        println!(
            "  {TURNS} turns, {name}: {added:.0} MB beside the run, and the slowest seek takes {:.1} ms",
            percentile(times.collect(), 1.0)
        );
    }
}

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("Linux");
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).expect("a size");
    line.trim_end_matches("kB").trim().parse::<f64>().expect("a number") * 1.024 / 1000.0
}
