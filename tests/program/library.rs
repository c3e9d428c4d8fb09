//! The library from outside, where its examples do not go.

use std::io::ErrorKind;
use std::time::Duration;

use snakefield::{
    Autopilot, Cell, Direction, Entry, Event, ExportOptions, Format, Game, Level, Outcome,
    Playback, RuleError, Rules, Run, Seat, SolveError, SolveOptions, SolveStatus, Turn,
    create_field, export, read_run, solve_level, write_numeric_script, write_run,
};

use crate::support::{Desk, SCRIPT};

fn level(text: &str) -> Level {
    Level::clone(&read_run(text.as_bytes()).unwrap().level)
}

#[test]
fn the_built_in_levels_are_those_that_the_command_lists() {
    let listing = Desk::new().run("levels").ok();
    let listed: Vec<&str> = listing.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(Level::built_in_names().collect::<Vec<_>>(), listed);
    assert!(listed.iter().all(|name| Level::built_in(name).is_some()));
    assert_eq!(Level::built_in("Boulder Garden"), Level::built_in("boulder-garden"));
}

#[test]
fn the_solver_picks_a_free_start() {
    let answer = solve_level(&level("rules: fill\n.O\n.."), &SolveOptions::default()).unwrap();
    let run = answer.run.unwrap();
    assert!(matches!(run.level.entry(), Entry::Picked(_)));
    assert_eq!(run.play().unwrap().outcome(), Some(Outcome::Filled));
}

#[test]
fn the_solver_says_why_it_has_no_run() {
    let mut options = SolveOptions::default();
    let answer = solve_level(&level("rules: fill\n.H."), &options).unwrap();
    assert_eq!((answer.status, answer.run), (SolveStatus::Unsolvable, None));
    assert_eq!(
        solve_level(&level("rules: classic\nH.."), &options),
        Err(SolveError::UnsupportedRules(Rules::Classic))
    );
    assert_eq!(
        solve_level(&level("rules: duel\nH.H"), &options),
        Err(SolveError::UnsupportedRules(Rules::Duel))
    );

    let mut puzzle = Level::built_in("endless-knot").unwrap();
    options.time_limit = Some(Duration::ZERO);
    assert_eq!(solve_level(&puzzle, &options).unwrap().status, SolveStatus::Unknown);
    puzzle.set_entry(Entry::Start(Cell::new(999, 999)));
    assert!(matches!(solve_level(&puzzle, &options), Err(SolveError::InvalidLevel(_))));
}

#[test]
fn an_autopilot_can_be_handed_another_game() {
    let gate_game = Game::new(level("H..")).unwrap();
    let mut autopilot = Autopilot::new(&gate_game);
    assert_eq!(autopilot.choose(&gate_game), None);
    let mut game = Game::new(level("rules: classic\nlength: 1\nH...\n....\n....")).unwrap();
    while let Some(direction) = autopilot.choose(&game) {
        game.step(direction);
    }
    assert_eq!(game.outcome(), Some(Outcome::Filled));
}

#[test]
fn a_numeric_script_is_written_only_if_it_could_be_read() {
    let run = read_run(SCRIPT.as_bytes()).unwrap();
    assert_eq!(write_numeric_script(&run).unwrap(), SCRIPT);
    let outwards = Run::new(run.level, vec![Turn::new(Direction::Up, 1)]);
    let classic = Run::new(level("rules: classic\nWWWWWW\nG....W\nWWWWWW"), Vec::new());
    for refused in [outwards, classic] {
        assert_eq!(write_numeric_script(&refused).unwrap_err().kind(), ErrorKind::InvalidInput);
    }
}

#[test]
fn a_match_is_seated_played_written_and_sought_in() {
    use Direction::{Down, Left, Right, Up};
    let mut arena = Level::new(Rules::Duel, create_field(7, 4, &[]).unwrap(), Entry::Free);
    let seat = |row, col, heading| Seat { entry: Entry::Start(Cell::new(row, col)), heading };
    arena.set_seats([seat(2, 5, Left), seat(1, 1, Right)]);
    assert_eq!(arena.seats().next(), Some(seat(1, 1, Right)));

    let mut moved = arena.clone();
    moved.set_entry(Entry::Start(Cell::new(2, 5)));
    assert_eq!(Game::new(moved.clone()).unwrap_err(), RuleError::SharedSeat(Cell::new(2, 5)));
    moved.set_seats([seat(1, 1, Up), seat(1, 2, Down)]);
    moved.set_entry(Entry::Start(Cell::new(2, 1)));
    assert!(moved.seats().eq([seat(1, 2, Down), seat(2, 1, Up)]));

    let mut game = Game::new(arena.clone()).unwrap();
    assert!(game.tick([Right, Up]).events().eq([Event::Moved; 2]));
    game.tick([Some(Down), None]);
    assert_eq!(game.winning_seat(), Some(0));
    assert!(game.snakes().map(|snake| snake.is_alive()).eq([true, false]));

    let mut run = Run::with_scripts(arena, [vec![Turn::new(Right, 2)], vec![Turn::new(Up, 1)]]);
    run.scripts[1].forfeits = true;
    assert_eq!(run.play().unwrap().map(), game.map());
    assert_eq!(read_run(write_run(&run).unwrap().as_bytes()).unwrap(), run);
    let mut playback = Playback::new(run).unwrap();
    playback.seek(1);
    assert_eq!((playback.duration(), playback.game().outcome()), (2, None));
}

#[test]
fn a_run_with_too_few_or_too_many_scripts_plays_as_its_file_would() {
    let turns = vec![Turn::new(Direction::Right, 2)];
    for (map, count) in [("H...", 0), ("H...", 5), ("rules: duel\nH...\nH...", 1)] {
        let mut run = Run::new(level(map), Vec::new());
        run.scripts = vec![turns.clone().into(); count];
        let again = read_run(write_run(&run).unwrap().as_bytes()).unwrap();
        let mut playback = Playback::new(run.clone()).unwrap();
        playback.seek(u64::MAX);
        assert_eq!(playback.game().map(), again.play().unwrap().map());
        export(&run, Format::Svg, &ExportOptions::default(), &mut Vec::new()).unwrap();
    }
}
