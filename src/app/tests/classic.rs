//! Classic snake: its set-up, its medals, its end, and the race against a best.

use super::{Driver, playing};
use crate::app::{Opening, Texture, Wake};
use crate::built_in::Shelf;
use crate::rules::{Level, Mode};
use crate::scene::Sprite;

/// All of its food falls in the snake's way, and is eaten by going right.
const CORRIDOR: &str = "rules: classic\ntick: 20\nlength: 1\nfood: 9\nmedals: 10 30 200\nH.....\n";
const MEADOW: &str = "rules: classic\ntick: 100\nfood: 9\n..H.........\n............\n";

/// The level of a game that is started and ended at once.
fn level_played(driver: &mut Driver) -> Level {
    driver.sees("Steer with").keys("Right").end_game();
    Level::clone(&driver.games().last().unwrap().run.level)
}

fn shape(level: &Level) -> [usize; 3] {
    [level.field.cols() - 2, level.field.rows() - 2, level.tick_ms]
}

#[test]
fn sizes_and_speeds_have_names_with_a_free_choice_behind_them() {
    let mut driver = Driver::open(Opening::Menu);
    let usual = level_played(driver.keys("3").sees("Medium").sees("Normal").keys("Enter"));
    assert_eq!((shape(&usual), usual.classic.length), ([17, 15, 150], 3));
    driver.keys("Escape Down Right").sees("Original").sees("40 × 20").sees("650");
    driver.keys("Left Left Down Left").sees("Slow");
    assert_eq!(shape(&level_played(driver.sees("Small").click("Play"))), [10, 9, 220]);
    driver.keys("Escape @Any_size").click("Columns").click("A step takes").sees("Custom");
    assert_eq!(shape(&level_played(driver.click("Play"))), [12, 9, 180]);
    driver.keys("Escape @Reset @Sure?").sees("Medium");
}

#[test]
fn modes_are_switched_on_their_moving_pictures_and_kept() {
    let mut driver = Driver::open(Opening::Menu);
    let pictures = |driver: &mut Driver| -> Vec<_> {
        (0..6)
            .map(|card| driver.app.canvas.surface(Texture::Field(card)).bitmap.pixels.clone())
            .collect()
    };
    let before = pictures(driver.keys("3").wait(0.1));
    let after = pictures(driver.wait(1.0));
    assert!(before.iter().zip(&after).all(|(before, after)| before != after));
    driver.click("Golden").keys("1 4 1");
    let mut driver = driver.relaunch(Opening::Menu);
    let modes = level_played(driver.keys("3 Enter")).modes();
    assert_eq!(modes.iter().collect::<Vec<_>>(), [Mode::Twin, Mode::Golden]);
    driver.keys("Enter t").sees("cannot play twin").sees("Steer with");
}

#[test]
fn with_reduced_motion_the_set_up_rests() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("s").click("Reduced motion").keys("Escape 3").wait(0.5);
    assert_eq!((driver.app.wake(), driver.fields().count()), (Wake::OnInput, 6));
}

#[test]
fn medals_show_in_play_and_the_end_says_how_far_the_next_is() {
    let mut driver = Driver::playing(CORRIDOR);
    driver.sees("Bronze at 10").keys("Right").sees("Silver at 30").wait(1.0);
    driver.sees("You won!").sees("150 points short of gold");
    std::fs::create_dir(driver.path("levels")).unwrap();
    std::fs::write(driver.path("levels/corridor.snake"), CORRIDOR).unwrap();
    assert_eq!(driver.records(), [(Some(2), false)]);
}

#[test]
fn a_lost_game_says_so_holds_its_field_and_leads_on_only_after_a_medal() {
    let entry = Shelf::Classic.levels().next().unwrap();
    let level = entry.open().unwrap().level().clone();
    let way = format!("{:?}", level.first_seat().heading);
    let mut driver = Driver::open(Opening::Play(level, Some(entry), Default::default()));
    let field = driver.field();
    driver.keys(&way).end_game().wait(2.0).sees("Finished").sees("short of bronze");
    assert_eq!(driver.field(), field);
    assert!(!driver.shows("Next level"));
    let name = driver.games()[0].run.level.name.clone();
    driver.keys("n").sees("Finished").keys("r").sees("Bronze at").sees(&name);
}

#[test]
fn a_race_has_the_seed_and_the_ghost_of_the_best() {
    let ghost_heads = |driver: &Driver| {
        let sprites = driver.app.canvas.log.sprites.iter();
        sprites.filter(|(sprite, _)| matches!(sprite, Sprite::Head(..))).count() - 1
    };
    let mut driver = Driver::playing(MEADOW);
    assert!(!driver.shows("Race your best"));
    driver.keys("Right").wait(2.0).sees("Your best yet");
    let best = (*driver.games()[0].run).clone();
    let mut driver = driver.relaunch(playing(MEADOW));
    driver.wait(0.3).click("Race your best").sees("RACE").keys("Down Right").wait(0.45);
    assert_eq!(ghost_heads(&driver), 1);
    driver.sees("Your ghost has").wait(2.0).sees("Game over");
    assert_eq!(driver.games()[0].run.level.classic.seed, best.level.classic.seed);
    driver.keys("x").sees("RACE").keys("g Down Right").wait(0.45);
    assert_eq!(ghost_heads(&driver), 0);
}

#[test]
fn a_large_arena_starts_with_all_of_it_in_view() {
    let row = format!("{}\n", ".".repeat(92));
    let mut driver = Driver::playing(&format!("rules: classic\nH{}{}", &row[1..], row.repeat(69)));
    let shown = driver.wait(0.1).field();
    assert_eq!(driver.keys("0").wait(0.1).field(), shown);
}

#[test]
fn a_number_switches_a_mode_and_the_usual_field_has_medals() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("3 Enter").sees("Bronze at").keys("Escape 2 Enter");
    driver.sees("Modes: boulders.").keys("Escape t").sees("This game has no modes");
}

#[test]
fn a_head_that_has_jumped_waits_at_a_wall_unless_it_has_no_way_on() {
    let walls = "WWWWWWWWWWW\n";
    let floor = "W.........W\n".repeat(2);
    let warp = "rules: classic\nseed: 22\nlength: 4\nmodes: portal-fruit\n";
    let mut driver = Driver::playing(&format!("{warp}{walls}{floor}W....H....W\n{floor}{walls}"));
    driver.keys("Right").wait(2.0).sees("Something is in the way");
    let twin = "rules: classic\nseed: 0\nlength: 4\nmodes: twin\n";
    let map = "WWWWWWWW\nW...H.WW\nWWWWW..W\nWWWWW..W\nWWWWWWWW\n";
    Driver::playing(&format!("{twin}{map}")).keys("Right").wait(2.0).sees("Game over");
}

#[test]
fn food_that_is_out_of_view_is_pointed_to() {
    let row = format!("{}\n", ".".repeat(200));
    let mut driver =
        Driver::playing(&format!("rules: classic\nseed: 1\n..H{}{}", &row[3..], row.repeat(199)));
    let points = |driver: &mut Driver| {
        let sprites = &driver.wait(0.1).app.canvas.log.sprites;
        sprites.iter().any(|(sprite, _)| matches!(sprite, Sprite::Pointer(_)))
    };
    assert!(points(&mut driver) && !points(driver.keys("0")));
}
