//! What the benchmarks share: the program, a scratch folder, and ways to measure a process.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Instant;

/// This build, unless `PROGRAM` gives the full path of another, to be measured in the same way.
pub static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    std::env::var("PROGRAM").unwrap_or_else(|_| env!("CARGO_BIN_EXE_snakefield").to_owned())
});

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().expect("a scratch folder"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).expect("room in the scratch folder");
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .current_dir(self.0.path())
            .env("SNAKEFIELD_HOME", self.path("home"))
            .stdin(Stdio::null());
        command
    }
}

/// A numeric script whose snake sweeps the first `rows` rows of a floor of `side` x `side`.
pub fn sweep(side: usize, rows: usize) -> String {
    let row = |index: usize| format!("D 1\n{} {}\n", ["R", "L"][index % 2], side - 1);
    format!(
        "{0}\n{0}\n0\n0,1\n{1}\n{2}",
        side + 2,
        2 * rows,
        (0..rows).map(row).collect::<String>()
    )
}

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1000.0
}

/// The value that `share` of the samples do not exceed.
pub fn percentile(mut samples: Vec<f64>, share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() - 1) as f64 * share).round() as usize]
}

/// Whether the benchmark `name` is among those asked for. With none named, all are.
pub fn is_wanted(name: &str) -> bool {
    let asked: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    asked.is_empty() || asked.iter().any(|asked| asked == name)
}
