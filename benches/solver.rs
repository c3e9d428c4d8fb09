//! Times the solver on a folder of boards: `cargo bench --bench solver -- FOLDER`.

#[expect(dead_code, reason = "it needs only a part of what the benchmarks share")]
mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use support::PROGRAM;

const SECONDS_ALLOWED: &str = "60";

fn main() {
    let Some(folder) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) else {
        return println!("give a folder of `.coil` boards: cargo bench --bench solver -- FOLDER");
    };
    let entries = std::fs::read_dir(folder).expect("a folder of boards").flatten();
    let mut boards: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    boards.retain(|path| path.extension().is_some_and(|extension| extension == "coil"));
    boards.sort();
    for threads in ["1", "2"] {
        println!("--threads {threads}");
        let times: Vec<f64> = boards.iter().filter_map(|board| time(board, threads)).collect();
        let within = |limit: f64| times.iter().filter(|&&seconds| seconds <= limit).count();
        println!(
            "of {} boards, {} within 1 s, {} within 10 s and {} within {SECONDS_ALLOWED} s",
            boards.len(),
            within(1.0),
            within(10.0),
            times.len()
        );
    }
}

/// Prints a line about `board`, and returns the seconds that it took if it was solved.
fn time(board: &Path, threads: &str) -> Option<f64> {
    let began = Instant::now();
    let output = Command::new(PROGRAM.as_str())
        .args(["solve", "--threads", threads, "--time", SECONDS_ALLOWED])
        .arg(board)
        .output()
        .expect("the program");
    let seconds = began.elapsed().as_secs_f64();
    let printed = String::from_utf8_lossy(&output.stdout);
    let status = printed.lines().next().unwrap_or("refused");
    let name = board.file_name().unwrap_or_default().display();
    println!("{name:<16} {status:<11} {seconds:6.2} s");
    (status == "solved").then_some(seconds)
}
