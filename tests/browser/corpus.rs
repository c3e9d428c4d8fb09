//! Plays the frozen games for `corpus.test.js`, as WebAssembly, where `usize` has 32 bits.
#![cfg(target_family = "wasm")]
#![expect(unsafe_code, reason = "calls to and from the test")]

#[path = "../program/corpus/format_2.rs"]
mod format_2;
#[path = "../program/corpus/format_3.rs"]
mod format_3;
#[path = "../program/corpus/games.rs"]
mod games;

use include_dir::{Dir, include_dir};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
static CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/corpus");

#[link(wasm_import_module = "test")]
unsafe extern "C" {
    fn print(text: *const u8, length: usize);
}

/// Prints what each line of `file` should be.
fn print_lines(file: &str, play: impl Fn(&str) -> String) {
    for line in CORPUS.get_file(file).unwrap().contents_utf8().unwrap().lines() {
        let (name, _) = line.split_once(' ').unwrap();
        let line = format!("{name} {}\n", play(name));
        // SAFETY: The test only reads it.
        unsafe { print(line.as_ptr(), line.len()) };
    }
}

fn level_file(folder: &Dir<'static>, name: &str) -> Option<&'static [u8]> {
    let own = folder.files().find(|file| file.path().file_stem().is_some_and(|stem| stem == name));
    own.map(|file| file.contents()).or_else(|| folder.dirs().find_map(|it| level_file(it, name)))
}

#[unsafe(no_mangle)]
extern "C" fn seeded() {
    print_lines("seeded.txt", games::seeded);
}

#[unsafe(export_name = "built-in")]
extern "C" fn built_in() {
    print_lines("built-in.txt", |name| games::built_in(name, level_file(&LEVELS, name).unwrap()));
}

#[unsafe(no_mangle)]
extern "C" fn generated() {
    print_lines("generated.txt", |name| {
        let [size, kind, seed] = name.split('/').collect::<Vec<_>>()[..] else { panic!() };
        let (cols, rows) = size.split_once('x').unwrap();
        let size = [cols, rows].map(|side| side.parse().unwrap());
        let level = snakefield::generate_for_corpus(size, kind, seed.parse().unwrap()).unwrap();
        let run = snakefield::Run::new(level, Vec::new());
        games::generated(snakefield::write_run(&run).unwrap().as_bytes())
    });
}

#[unsafe(no_mangle)]
extern "C" fn trips() {
    print_lines("trips.txt", |seed| {
        let run = snakefield::trip_for_corpus(seed.parse().unwrap(), 16).unwrap();
        games::generated(snakefield::write_run(&run).unwrap().as_bytes())
    });
}

#[unsafe(export_name = "format-2/alone")]
extern "C" fn alone() {
    print_lines("format-2/alone.txt", format_2::alone);
}

#[unsafe(export_name = "format-2/matches")]
extern "C" fn matches() {
    print_lines("format-2/matches.txt", format_2::seeded_match);
}

#[unsafe(export_name = "format-2/built-in")]
extern "C" fn built_in_of_format_2() {
    print_lines("format-2/built-in.txt", format_2::built_in);
}

#[unsafe(export_name = "format-3/built-in")]
extern "C" fn built_in_of_format_3() {
    print_lines("format-3/built-in.txt", format_2::built_in);
}

#[unsafe(export_name = "format-3/trips")]
extern "C" fn stored_trips() {
    print_lines("format-3/trips.txt", format_3::trip);
}
