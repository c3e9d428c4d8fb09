//! What every fuzz target does with an input: read, play, draw, write and read again.

use std::sync::LazyLock;

use snakefield::{
    ExportOptions, Format, Game, Playback, Run, export, read_run, read_runs, write_run,
};

/// Larger games take the same paths, only more slowly.
const MOST_CELLS: usize = 2_000;
const MOST_STEPS: u64 = 2_000;

static OPTIONS: LazyLock<ExportOptions> = LazyLock::new(ExportOptions::default);

pub fn exercise(bytes: &[u8]) {
    if may_circle_for_long(bytes) {
        return;
    }
    for read in read_runs(bytes) {
        match read {
            Ok(run) => exercise_run(run, bytes.len()),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
}

fn exercise_run(run: Run, choice: usize) {
    if run.level.field.rows() * run.level.field.cols() > MOST_CELLS {
        return;
    }
    let game = run.play().expect("what was read can be played");
    let text = write_run(&run).expect("what was read can be written");
    let again = read_run(text.as_bytes()).expect("what was written can be read");
    assert_eq!(write_run(&again).expect("it was written once"), text);
    assert_same_end(&again, &game);
    if game.steps() <= MOST_STEPS {
        let mut playback = Playback::new(run.clone()).expect("it was played once");
        playback.seek(u64::MAX);
        assert_eq!(playback.game().map(), game.map());
        draw(&run, &game, choice);
    }
}

/// `choice` picks one format and one set of options, since drawing is the slow part.
fn draw(run: &Run, game: &Game, choice: usize) {
    let format = [Format::Png, Format::Svg, Format::Gif][choice % 3];
    let mut options = OPTIONS.clone();
    options.tile = Some([1, 2, 3, 5][choice / 3 % 4]);
    options.caption = choice % 5 == 0;
    options.rulers = choice % 7 == 0;
    let mut picture: Vec<u8> = Vec::new();
    export(run, format, &options, &mut picture).expect("a small field can be drawn");
    if format != Format::Gif {
        assert_same_end(&read_run(&picture).expect("a picture holds its run"), game);
    }
}

fn assert_same_end(run: &Run, game: &Game) {
    let again = run.play().expect("what was read can be played");
    assert_eq!(
        (again.map(), again.outcome(), again.steps(), again.winning_seat()),
        (game.map(), game.outcome(), game.steps(), game.winning_seat())
    );
}

/// A wrapping snake with a count in the millions would spend the whole run on the step limit.
fn may_circle_for_long(bytes: &[u8]) -> bool {
    bytes.windows(4).any(|word| word.eq_ignore_ascii_case(b"wrap"))
        && bytes.windows(6).any(|word| word.iter().all(u8::is_ascii_digit))
}
