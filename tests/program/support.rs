//! A folder to work in, and the program run inside it with no display.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_snakefield");
pub const SCRIPT: &str = "7\n10\n1\n3,6\n0,2\n4\nD 3\nR 6\nD 2\nR 2\n";
pub const MAP: &str =
    "WWGWWWWWWW\nW.S......W\nW.S......W\nW.SSSSO..W\nW....S...W\nW....SSS.W\nWWWWWWWWWW\n";

pub fn project(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// The files under `folder` with this extension, at any depth.
pub fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = vec![];
    for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files_under(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found.sort();
    found
}

/// Whether these programs are installed. If not the test says that it was skipped, or under
/// `CI=true` fails.
pub fn has_tools(tools: &[&str]) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_missing = |tool: &&&str| {
        let name = format!("{tool}{}", std::env::consts::EXE_SUFFIX);
        !std::env::split_paths(&path).any(|folder| folder.join(&name).is_file())
    };
    let missing: Vec<_> = tools.iter().filter(is_missing).collect();
    if !missing.is_empty() {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "{missing:?} must be installed");
        // Written past the test harness, which would hide it.
        let test = std::thread::current();
        let notice = format!("skipped {}: it needs {missing:?}\n", test.name().unwrap_or_default());
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    missing.is_empty()
}

pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Ran {
    /// Standard error, without the notes that tell an animation's size.
    pub fn complaints(&self) -> String {
        self.stderr.split_inclusive('\n').filter(|line| !line.starts_with("Wrote ")).collect()
    }

    /// Standard output, from a run that had nothing to complain of.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.status, self.complaints().as_str()), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    pub fn fails(self, status: i32, words: &str) -> Self {
        assert!(
            self.status == Some(status) && self.stderr.contains(words),
            "{:?}: {}",
            self.status,
            self.stderr
        );
        self
    }
}

/// It starts with the example script in it, as `script.txt`.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("script.txt", SCRIPT);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let folders = Path::new(PROGRAM)
            .parent()
            .map(Path::to_owned)
            .into_iter()
            .chain(std::env::split_paths(&inherited));
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("SNAKEFIELD_HOME", self.path("home"))
            .stdin(Stdio::null());
        command
            .env("PATH", std::env::join_paths(folders).unwrap())
            .env("LANGUAGE", "en")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Runs the program with arguments that spaces separate.
    pub fn run(&self, arguments: &str) -> Ran {
        self.command(PROGRAM).args(arguments.split_whitespace()).output().unwrap().into()
    }

    pub fn shell(&self, line: &str) -> Ran {
        self.command("sh").args(["-c", line]).output().unwrap().into()
    }

    /// As [`Self::run`], with the file `input` as standard input.
    pub fn run_from(&self, input: &str, arguments: &str) -> Ran {
        let mut command = self.command(PROGRAM);
        command.args(arguments.split_whitespace());
        command.stdin(fs::File::open(self.path(input)).unwrap()).output().unwrap().into()
    }
}

/// `text` with its paths written as this system prints them.
pub fn native(text: &str) -> String {
    text.replace('/', std::path::MAIN_SEPARATOR_STR)
}
