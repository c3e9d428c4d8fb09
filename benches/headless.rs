//! Everything that needs no window: `cargo bench --bench headless [-- NAME...]`.
//!
//! It needs GNU time for memory, and Python with Pillow for the PNG comparison.

mod support;

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::Stdio;

use serde_json::Value;
use snakefield::{Playback, read_run};
use support::{PROGRAM, Scratch, is_wanted, milliseconds, percentile, sweep};

type Benchmark = fn(&Scratch);

fn main() {
    let scratch = Scratch::new();
    let benchmarks: [(&str, Benchmark); 11] = [
        ("run", run),
        ("scaling", scaling),
        ("seek", seek),
        ("png", png),
        ("gif", gif),
        ("exports", exports),
        ("generate", generate),
        ("autopilot", autopilot),
        ("arenas", arenas),
        ("records", records),
        ("mark", mark),
    ];
    for (name, benchmark) in benchmarks.into_iter().filter(|(name, _)| is_wanted(name)) {
        println!("\n{name}");
        benchmark(&scratch);
    }
}

/// The program's output, the seconds of CPU that it took, and its peak memory in MB.
fn observed(scratch: &Scratch, arguments: &str) -> (String, f64, f64) {
    let mut command = scratch.command("time");
    let output = command
        .args(["-f", "%U %S %M", PROGRAM.as_str()])
        .args(arguments.split(' '))
        .output()
        .expect("GNU time");
    let report = String::from_utf8_lossy(&output.stderr);
    let figures: Vec<f64> =
        report.lines().last().unwrap_or_default().split(' ').flat_map(str::parse).collect();
    (
        String::from_utf8_lossy(&output.stdout).into_owned(),
        figures[0] + figures[1],
        figures[2] * 1.024 / 1000.0,
    )
}

/// Prints the median time of the whole process, and its peak memory.
fn measure(scratch: &Scratch, label: &str, arguments: &str, runs: usize, succeeds: bool) {
    let once = || {
        let mut command = scratch.command(PROGRAM.as_str());
        command.args(arguments.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
        milliseconds(|| {
            assert_eq!(command.status().expect("the program").success(), succeeds, "{arguments}")
        })
    };
    let median = percentile((0..runs).map(|_| once()).collect(), 0.5);
    println!("  {label:<44} {median:8.1} ms {:6.1} MB", observed(scratch, arguments).2);
}

fn file_size(scratch: &Scratch, name: &str) -> u64 {
    scratch.path(name).metadata().expect("the export").len()
}

fn run(scratch: &Scratch) {
    for (side, runs) in [(1000, 41), (4000, 9)] {
        scratch.write("sweep.txt", &sweep(side, side));
        measure(scratch, &format!("{side} x {side}, swept full"), "run sweep.txt", runs, true);
    }
}

fn scaling(scratch: &Scratch) {
    for (times, side) in [(1, 1265), (10, 4000)] {
        let million = times * 1_000_000;
        let inputs = [
            (
                "cells in a map",
                format!("H{}", format!("{}\n", ".".repeat(side)).repeat(side).split_at(1).1),
            ),
            ("turns", format!("H.\nturns: {}", "R 0, ".repeat(million))),
            ("obstacles", format!("9 9 {million} {} 0,1 0", "3,3\n".repeat(million))),
            (
                "steps",
                format!(
                    "rules: classic\nwrap: yes\nlength: 1\nseed: 2\nH.\n..\nturns: R {}",
                    10 * million
                ),
            ),
        ];
        for (name, text) in inputs {
            scratch.write("input", &text);
            measure(scratch, &format!("{name}, {times}x"), "run input", 5, true);
        }
        scratch.write("input", &sweep(side / 4, side / 4));
        measure(
            scratch,
            &format!("pixels in a PNG, {times}x"),
            "run input --tile 8 -o out.png",
            3,
            true,
        );
    }
    scratch.write("input", "9 9 4000000000 3,3");
    measure(scratch, "a claim of four billion obstacles", "run input", 5, false);
    measure(scratch, "an endless input", "run /dev/zero", 5, false);
}

fn seek(scratch: &Scratch) {
    scratch.write("gate.txt", &sweep(1000, 1000));
    observed(scratch, "autopilot --size 80x80 --step 1000000 -o classic.snake");
    scratch.write("largest.txt", &sweep(4094, 4094));
    // It circles one row of the largest field, where the seed drops no food.
    scratch.write("longest.snake", &classic(1000, "R 100000000"));
    for name in ["gate.txt", "classic.snake", "largest.txt", "longest.snake"] {
        let run = read_run(&std::fs::read(scratch.path(name)).expect("the run")).expect("a run");
        let mut playback = Playback::new(run).expect("a playable run");
        let end = playback.duration();
        // Far jumps both ways, and then a tick at a time backwards.
        let positions = (0..60)
            .map(
                |index: u64| {
                    if index.is_multiple_of(2) { end - index } else { end - index * end / 60 }
                },
            )
            .chain((0..20).map(|back| end - back));
        let times: Vec<f64> =
            positions.map(|position| milliseconds(|| playback.seek(position))).collect();
        println!(
            "  {name:<16} {end} ticks: the slowest seek takes {:.1} ms",
            percentile(times, 1.0)
        );
    }
}

fn png(scratch: &Scratch) {
    const PILLOW: &str = "import time; from PIL import Image; image = Image.open('full.png').convert('RGB'); \
        began = time.time(); image.save('pillow.png'); print(round(1000 * (time.time() - began)))";
    scratch.write("sweep.txt", &sweep(1000, 1000));
    measure(scratch, "1000 x 1000 at 8 px", "run sweep.txt --tile 8 -o full.png", 5, true);
    let pillow = scratch.command("python3").args(["-c", PILLOW]).output().expect("Python");
    assert!(pillow.status.success(), "{}", String::from_utf8_lossy(&pillow.stderr));
    let own = file_size(scratch, "full.png");
    let theirs = file_size(scratch, "pillow.png");
    println!(
        "  {own} bytes; Pillow encodes {theirs} bytes in {} ms",
        String::from_utf8_lossy(&pillow.stdout).trim()
    );
}

fn gif(scratch: &Scratch) {
    let rows: String = (0..13).map(|row| format!("D 1 {} 39 ", ["R", "L"][row % 2])).collect();
    scratch.write("gate.txt", &format!("22 42 0 0,1 26 {rows}"));
    observed(scratch, "autopilot classic --step 500 -o classic.snake");
    for name in ["gate.txt", "classic.snake"] {
        measure(
            scratch,
            &format!("500 steps on 40 x 20, {name}"),
            &format!("run {name} --step 500 -o out.gif"),
            5,
            true,
        );
        println!("  {} bytes", file_size(scratch, "out.gif"));
    }
}

/// A classic run on the largest field, which wraps.
fn classic(length: usize, turns: &str) -> String {
    let row = format!("{}\n", ".".repeat(4096));
    let map = format!("H{}{}", &row[1..], row.repeat(4095));
    format!("rules: classic\nwrap: yes\nlength: {length}\nseed: 2\n{map}turns: {turns}")
}

/// Each is at a stated limit, and runs once.
fn exports(scratch: &Scratch) {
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

fn generate(scratch: &Scratch) {
    let plain = ["--difficulty easy", "--difficulty medium", "--difficulty hard", "--unbeatable"];
    for flags in plain.into_iter().chain(["--tiles all"]) {
        let once = |seed: usize| {
            milliseconds(|| {
                assert!(
                    !observed(scratch, &format!("generate --size 20x20 {flags} --seed {seed}"))
                        .0
                        .is_empty()
                )
            })
        };
        println!(
            "  20 x 20 {flags:<22} the slowest of 20 seeds takes {:.0} ms",
            percentile((0..20).map(once).collect(), 1.0)
        );
    }
}

fn autopilot(scratch: &Scratch) {
    let (report, cpu, _) =
        observed(scratch, "autopilot --size 30x30 --length 1 --games 1000 --json");
    assert!(!report.is_empty(), "the autopilot failed");
    println!("  30 x 30: {}, {:.3} s of CPU a game", report.trim(), cpu / 1000.0);
}

fn arenas(scratch: &Scratch) {
    let listing = observed(scratch, "levels").0;
    for name in listing
        .lines()
        .filter(|line| line.split_whitespace().nth(1) == Some("classic"))
        .filter_map(|line| line.split(' ').next())
    {
        let report: Value = serde_json::from_str(
            &observed(scratch, &format!("autopilot {name} --games 20 --json")).0,
        )
        .expect("JSON");
        println!(
            "  {name:<16} won {:>2} of 20, mean fill {:.1}%",
            report["won"].to_string(),
            100.0 * report["mean_fill"].as_f64().unwrap_or(0.0)
        );
    }
}

/// Each level is a yard of 10 x 10 with its own obstacles, and has a best of one step.
fn records(scratch: &Scratch) {
    for folder in ["home/levels", "home/bests"] {
        std::fs::create_dir_all(scratch.path(folder)).expect("room in the scratch folder");
    }
    for number in 0..2000_usize {
        let mut hash = DefaultHasher::new();
        let mut letter = |cell: usize| {
            (number, cell).hash(&mut hash);
            if cell > 1 && hash.finish().is_multiple_of(6) { 'O' } else { '.' }
        };
        let rows = (0..10).map(|row| (0..10).map(|col| letter(10 * row + col)).collect::<String>());
        let map = rows.collect::<Vec<String>>().join("\n").replacen('.', "H", 1);
        scratch.write(&format!("home/levels/{number}.snake"), &format!("rules: gate\n{map}\n"));
        let best = format!("rules: gate\nx-score: 2\n{map}\nturns: R 1\n");
        scratch.write(&format!("home/bests/{number}.snake"), &best);
    }
    measure(scratch, "2,000 levels of your own, the first time", "records", 1, true);
    measure(scratch, "and from then on", "records", 3, true);
}

/// The hand-ins are all this program, since a quicker one shows more of what marking adds.
fn mark(scratch: &Scratch) {
    observed(scratch, "cases --count 12 --seed 1 --out-dir cases");
    let names: Vec<String> = (0..200).map(|number| format!("hand-in-{number}")).collect();
    names.iter().for_each(|name| scratch.write(name, &format!("exec '{}' run", *PROGRAM)));
    let run_alone = |names: &[String]| {
        for (name, case) in names.iter().flat_map(|name| (1..=12).map(move |case| (name, case))) {
            let input = File::open(scratch.path(&format!("cases/case-{case:03}.txt")));
            let mut command = scratch.command("sh");
            command.arg(name).stdin(input.expect("a case")).stdout(Stdio::null());
            assert!(command.stderr(Stdio::null()).status().expect("a shell").success());
        }
    };
    let on_two_threads = || {
        std::thread::scope(|scope| {
            names.chunks(100).for_each(|half| _ = scope.spawn(|| run_alone(half)))
        });
    };
    let alone = percentile((0..5).map(|_| milliseconds(on_two_threads)).collect(), 0.5);
    println!("  {:<44} {alone:8.1} ms", "the programs alone");
    let arguments = format!("mark cases --threads 2 --run sh {}", names.join(" "));
    measure(scratch, "200 hand-ins on 12 cases", &arguments, 5, true);
}
