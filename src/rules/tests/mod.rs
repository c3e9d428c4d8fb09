//! A map and turns in, a map and an ending out.

mod model;
mod modes;
mod reach;
mod several;
mod tiles;

use super::testing::{level, play_with_warnings, turns};
use super::{
    Cell, ClassicOptions, Direction, Entry, Event, Game, Level, Outcome, Problem, RuleError, Rules,
    ScriptWarning, SplitMix64,
};

fn played(level: Level, script: &str) -> Game {
    let mut game = Game::new(level).unwrap();
    game.play(&turns(script)).unwrap();
    game.stop();
    game
}

#[track_caller]
fn expect(rules: Rules, map: &str, script: &str, after: &str, outcome: Outcome) {
    let game = played(level(rules, map), script);
    assert_eq!(game.map().trim().replace('\n', " "), after);
    assert_eq!(game.outcome(), Some(outcome));
}

/// An open 8 x 5 field whose seed keeps the food away from the snake's corner.
fn classic(length: usize) -> Level {
    let options = ClassicOptions { length, seed: Some(2), ..ClassicOptions::default() };
    Level::open_classic(8, 5, options).unwrap()
}

#[test]
fn gate_endings() {
    let map = "WGWW W..W W..W WWWW";
    expect(Rules::Gate, map, "D2 R1 U1 L9", "WGWW WSSW WSSW WWWW", Outcome::Filled);
    expect(Rules::Gate, map, "D1 U1 R1", "WGWW WS.W W..W WWWW", Outcome::SelfHit);
    expect(Rules::Gate, map, "R0 D9", "WGWW WS.W WS.W WWWW", Outcome::Stopped);
    let pocket = "WGWW W..W W.OW WWWW";
    expect(Rules::Gate, pocket, "D3", "WGWW WS.W WSOW WWWW", Outcome::Trapped);
    expect(Rules::Gate, pocket, "D2", "WGWW WS.W WSOW WWWW", Outcome::Stopped);
}

#[test]
fn a_blocked_turn_does_not_count_towards_a_reversal() {
    let mut game = Game::new(level(Rules::Gate, "WWGWW W..OW W...W WWWWW")).unwrap();
    let warnings = play_with_warnings(&mut game, &turns("D1 R1 L2 R1")).unwrap();
    assert_eq!(game.length(), 2);
    assert_eq!(
        warnings.first,
        [
            (2, ScriptWarning::HitWall { blocker: super::Blocker::Wall, moved: 1 }),
            (3, ScriptWarning::Reversed)
        ]
    );
}

#[test]
fn the_first_turn_must_lead_in() {
    let mut game = Game::new(level(Rules::Gate, "WGW W.W WWW")).unwrap();
    let error = RuleError::FirstTurnNotInward { turn: 1, inward: Direction::Down };
    assert_eq!(game.play(&turns("D0 R1")), Err(error));
}

#[test]
fn fill_slides_and_is_stopped_by_its_own_body() {
    expect(Rules::Fill, "H.. ... ...", "U R D L U R", "SSS SSS SSS", Outcome::Filled);
    expect(Rules::Fill, ".H. ... ...", "D R U", ".SS .SS .SS", Outcome::Trapped);
    let mut game = Game::new(level(Rules::Fill, "H.. ...")).unwrap();
    assert_eq!(game.step(Direction::Right), Event::Moved);
    assert_eq!(game.step(Direction::Down), Event::Ignored);
}

#[test]
fn the_default_classic_field() {
    let game = Game::new(Level::open_classic(40, 20, ClassicOptions::default()).unwrap()).unwrap();
    assert_eq!((game.field().rows(), game.field().cols()), (22, 42));
    assert_eq!((game.head(), game.tail()), (Some(Cell::new(10, 3)), Some(Cell::new(10, 1))));
}

#[test]
fn the_cell_that_the_tail_is_leaving_is_free() {
    assert_eq!(played(classic(4), "U1 L1 D1 R1").outcome(), Some(Outcome::Stopped));
    assert_eq!(played(classic(5), "U1 L1 D1").outcome(), Some(Outcome::SelfHit));
}

#[test]
fn only_a_snake_of_length_one_may_reverse() {
    assert_eq!(played(classic(1), "R1 L1").outcome(), Some(Outcome::Stopped));
    assert_eq!(played(classic(2), "R1 L1").outcome(), Some(Outcome::SelfHit));
}

#[test]
fn eating_the_last_food_wins() {
    let game = played(level(Rules::Classic, "..H.W."), "R5");
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Filled), 10));
}

#[test]
fn the_generator_matches_its_published_vector() {
    let mut random = SplitMix64::new(0);
    let drawn = [random.next_u64(), random.next_u64(), random.next_u64()];
    assert_eq!(drawn, [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4, 0x06C4_5D18_8009_454F]);
}

#[test]
fn levels_that_cannot_start() {
    let cell = Cell::new;
    let error = |map| level(Rules::Gate, map).validate().unwrap_err();
    assert_eq!(error("GWW W.W WWW"), RuleError::GateAtCorner(cell(0, 0)));
    assert_eq!(error("WWWW WG.W WWWW"), RuleError::GateOffWall(cell(1, 1)));
    assert_eq!(error("WGWW WO.W WWWW"), RuleError::EntryBlocked(cell(1, 1)));
    assert_eq!(error("WWW W.W WWW"), RuleError::NoEntry(Rules::Gate));
    assert_eq!(error(".G."), RuleError::GateOffWall(cell(0, 1)));
    assert_eq!(error("WWW WOW WWW"), RuleError::NoFloor);
    let mut far = level(Rules::Gate, "WGW W.W WWW");
    far.set_entry(Entry::Gate(cell(0, usize::MAX)));
    assert_eq!(far.validate(), Err(RuleError::GateOffWall(cell(0, usize::MAX))));
}

#[test]
fn floor_that_cannot_be_reached_is_a_problem() {
    let problem = level(Rules::Gate, "H.W..").problem();
    assert!(
        matches!(problem, Some(Problem::Unreachable { count: 2, first, .. }) if first.col == 3)
    );
    assert_eq!(level(Rules::Gate, "H....").problem(), None);
}
