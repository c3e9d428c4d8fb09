//! Times the solver on a folder of boards: `cargo bench --bench solver -- FOLDER`.

use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

fn main() {
    let Some(folder) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) else {
        return println!("give a folder of `.coil` boards: cargo bench --bench solver -- FOLDER");
    };
    let entries = std::fs::read_dir(folder).expect("a folder of boards").flatten();
    let mut boards: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    boards.retain(|path| path.extension().is_some_and(|extension| extension == "coil"));
    boards.sort();
    let mut solved_in: Vec<f64> = Vec::new();
    for board in &boards {
        let began = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_snakefield"));
        let output = command
            .args(["solve", "--threads", "1", "--time", "10"])
            .arg(board)
            .output()
            .expect("the program");
        let seconds = began.elapsed().as_secs_f64();
        let printed = String::from_utf8_lossy(&output.stdout);
        let status = printed.lines().next().unwrap_or("refused");
        println!(
            "{:<16} {status:<11} {seconds:6.2} s",
            board.file_name().unwrap_or_default().display()
        );
        solved_in.extend((status == "solved").then_some(seconds));
    }
    let within = |limit: f64| solved_in.iter().filter(|&&seconds| seconds <= limit).count();
    println!(
        "of {} boards, {} within 1 s and {} within 10 s",
        boards.len(),
        within(1.0),
        within(10.0)
    );
}
