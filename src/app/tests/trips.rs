//! Endless, in the window.

use jiff::civil::date;

use super::{Driver, FRAME};
use crate::app::{Input, Key, Opening, Press};
use crate::progress::{Progress, finish};
use crate::rules::{Direction, Game, Outcome};
use crate::solvers::trip::perfect_trip;
use crate::text::grouped;

/// The first field of this seed has room to turn up after two steps.
const SEED: u64 = 1;

impl Driver {
    /// Lets time pass in frames that are few, but short enough to count in full.
    fn pass(&mut self, seconds: f32) -> &mut Self {
        let frames = (seconds / 0.1).ceil();
        (0..frames as usize).fold(self, |driver, _| driver.frame(seconds / frames))
    }

    /// Lets a fresh trip set off, and stops a little after its first tick.
    fn set_off(&mut self) -> &mut Self {
        self.sees("FIELD 1").settle();
        for _ in 0..200 {
            if self.frame(0.01).texts().contains(&"10") {
                return self.frame(0.03);
            }
        }
        panic!("it never set off: {:?}", self.texts());
    }

    /// Steers a fresh trip through so many perfect `fields`, into the gate after them. Returns the
    /// same game, played with no window.
    fn travel(&mut self, seed: u64, fields: usize) -> Game {
        self.travel_until(seed, fields + 1, |game| game.trip().unwrap().index == fields)
    }

    fn travel_until(&mut self, seed: u64, fields: usize, stops: impl Fn(&Game) -> bool) -> Game {
        let run = finish(perfect_trip(seed, fields, &Progress::default())).unwrap();
        let mut game = Game::new(run.level.clone()).unwrap();
        self.set_off();
        let ways = run.turns().iter().flat_map(|turn| vec![turn.direction; turn.count as usize]);
        for way in ways {
            if stops(&game) {
                break;
            }
            if game.duration() > 0 {
                self.input(Input::Key(Press::of(Key::Arrow(way)))).input(Input::KeyUp);
                self.pass(game.wait_ms() as f32 / 1000.0).settle();
            }
            game.step(way);
        }
        game
    }

    fn end_trip(&mut self) -> &mut Self {
        self.keys("Space End End").pass(3.0).sees("Best trips")
    }

    fn head_column(&mut self) -> usize {
        self.end_trip().games().last().unwrap().game.head().unwrap().col
    }
}

#[test]
fn one_key_starts_a_trip_which_ends_by_itself_and_one_more_starts_the_next() {
    let mut driver = Driver::open(Opening::Menu);
    driver.sees("Endless").keys("2").sees("Steer with").pass(60.0).sees("in field 1");
    assert_eq!(driver.games()[0].game.outcome(), Some(Outcome::OutOfTime));
    driver.pass(3.0).keys("Enter").sees("FIELD 1");
}

#[test]
fn keys_steer_through_fields_that_are_made_on_the_way() {
    let mut driver = Driver::open(Opening::Trip(Some(SEED)));
    let expected = driver.travel(SEED, 7);
    driver.sees("FIELD 8").end_trip().sees("7 fields, all perfect");
    let ended = driver.games()[0];
    assert_eq!((ended.game.score(), ended.game.map()), (expected.score(), expected.map()));
    assert_eq!(ended.run.play().unwrap().score(), expected.score());
}

#[test]
fn a_trip_that_is_left_goes_on_later() {
    let mut driver = Driver::open(Opening::Trip(Some(SEED)));
    let score = grouped(driver.travel(SEED, 1).score());
    let mut driver = driver.relaunch(Opening::Menu);
    driver.sees(&format!("Resume from {score}")).keys("2").sees("FIELD 2").sees("Resume");
    driver.pass(30.0).sees(&score).keys("Enter").pass(60.0).sees("in field 2");
    driver.pass(3.0).keys("Escape").sees("Best ");
    assert!(!driver.shows("Resume from"));
}

#[test]
fn a_trip_that_is_left_in_its_far_gate_goes_on_too() {
    let mut driver = Driver::open(Opening::Trip(Some(SEED)));
    driver.travel_until(SEED, 2, |game| game.head() == Some(game.trip().unwrap().leg().far_gate));
    let mut driver = driver.relaunch(Opening::Menu);
    driver.keys("2").sees("waits for you").keys("Enter").pass(2.0).sees("FIELD 2");
}

#[test]
fn a_trip_is_stored_in_each_gate_and_todays_follows_it() {
    let mut crashed = Driver::open(Opening::Trip(Some(SEED)));
    let score = grouped(crashed.travel(SEED, 2).score());
    crashed.app.ctx.jobs.finish_saves();
    let mut driver = Driver::in_home(crashed.home.clone(), Opening::Menu);
    driver.sees(&format!("Resume from {score}")).keys("2").sees("Resume");
    driver.keys("Down Enter Enter").pass(3.0).sees("2 fields, all perfect");
    driver.keys("Enter").sees("FIELD 1").keys("Space").sees("Trip of 11 March");
}

#[test]
fn the_prize_that_is_shown_for_a_perfect_field_is_the_one_that_is_paid() {
    let mut driver = Driver::open(Opening::Trip(Some(SEED)));
    let prize = |text: &&str| text.strip_prefix("PERFECT ").map(str::to_owned);
    let promised = driver.sees("PERFECT").texts().iter().find_map(prize).unwrap();
    driver.travel(SEED, 1);
    driver.sees(&format!("Perfect!  {promised}"));
}

#[test]
fn pausing_again_and_again_gives_no_time_to_plan() {
    let mut driver = Driver::open(Opening::Trip(Some(SEED)));
    driver.set_off();
    for _ in 0..6 {
        driver.keys("Space Enter").pass(0.5);
    }
    assert!(driver.end_trip().games()[0].game.duration() > 3);
}

#[test]
fn todays_trip_has_a_streak_and_a_line_to_copy() {
    let mut driver = Driver::open(Opening::Menu);
    let mut score = String::new();
    for (day, seed) in [(9, 20260309), (10, 20260310)] {
        driver.platform.today.set(date(2026, 3, day));
        score = grouped(driver.keys("s Escape 2").travel(seed, 1).score());
        driver.end_trip().sees("Copy result").keys("c").sees("on the clipboard").keys("Escape");
    }
    let line = format!("snakefield trip 2026-03-10: {score} points, 1 field ★, 2 days in a row");
    assert_eq!(*driver.platform.clipboard.borrow(), line);
    driver
        .sees("2 days in a row")
        .keys("@Records @Best_trips")
        .sees("Trip of 9 March")
        .sees("Trip of 10 March");
    assert!(
        driver.keys("c").sees("on the clipboard").platform.clipboard.borrow().contains("trip 2026")
    );
    driver.keys("Escape Escape 2").sees("FIELD 1").keys("Space").sees("Resume");
    assert!(!driver.shows("Trip of"), "the day's trip comes only once by itself");
}

#[test]
fn a_second_trip_on_a_seed_races_the_best() {
    let mut driver = Driver::open(Opening::Trip(Some(SEED)));
    let best = grouped(driver.travel(SEED, 1).score());
    driver.end_trip().keys("Enter").set_off().sees("+0 on your best").pass(4.0).sees("−");
    driver.end_trip().sees(&format!("Your best is {best}"));
}

#[test]
fn a_turn_may_be_pressed_a_step_early_and_a_reversal_is_never_taken() {
    let mut early = Driver::open(Opening::Trip(Some(SEED)));
    assert_eq!(early.set_off().keys("Up").pass(1.5).head_column(), 2);
    let mut reversed = Driver::open(Opening::Trip(Some(SEED)));
    reversed.set_off().keys("Left").pass(0.6).end_trip();
    assert_eq!(reversed.games()[0].game.trip().unwrap().lives(), 3);
}

#[test]
fn a_swipe_steers_and_a_finger_pauses() {
    let mut driver = Driver::on_phone(Opening::Trip(Some(SEED)), [360.0, 640.0]);
    driver.tap("Resume").set_off().stroke(&[[180.0, 560.0], [180.0, 480.0]]).pass(1.5);
    driver.tap("Pause").tap("Finish").tap("Sure?").pass(3.0);
    assert_eq!(driver.games()[0].game.heading(), Direction::Up);
}

#[test]
fn a_pad_steers_pauses_and_ends_a_trip() {
    let mut driver = Driver::open(Opening::Trip(Some(SEED)));
    driver.plug(0).set_off().buttons(0, "↑").pass(1.5).buttons(0, "Start").sees("Resume");
    driver.buttons(0, "Y Y").pass(3.0).frame(FRAME);
    assert_eq!(driver.games()[0].game.heading(), Direction::Up);
}

#[test]
fn only_the_ten_best_trips_are_listed_and_old_poor_ones_are_dropped() {
    let mut driver = Driver::confined(Opening::Menu);
    for seed in 0..32 {
        driver = driver.relaunch(Opening::Trip(Some(seed)));
        if seed == 0 {
            driver.travel(seed, 1);
        } else {
            driver.set_off();
        }
        driver.keys("Space End End").settle();
    }
    let mut driver = driver.relaunch(Opening::Menu);
    driver.keys("@Records @Best_trips").sees("1.  Trip 0").sees("10.  Trip");
    assert!(!driver.shows("11.  Trip"));
    let stored = driver.platform.home.storage().list(&driver.path("bests"));
    assert_eq!(stored.iter().filter(|path| path.extension().is_some()).count(), 30);
}

#[test]
fn a_trips_music_is_that_of_its_field_and_builds_with_the_speed_until_a_pause() {
    let mut driver = Driver::open(Opening::Trip(Some(SEED)));
    assert_eq!(driver.sees("FIELD 1").music().unwrap().tune.drive, Some(0.0));
    let game = driver.travel(SEED, 3);
    let tune = driver.music().unwrap().tune;
    assert_eq!(Some(tune.scenery), game.trip().unwrap().leg().scenery);
    assert!(tune.drive.is_some_and(|drive| (0.2..0.4).contains(&drive)), "{tune:?}");
    assert_eq!(driver.keys("Space").music().unwrap().tune.drive, None);
}

#[test]
fn a_friend_s_trip_is_raced_and_counts_only_on_the_fields_of_its_seed() {
    let mut sender = Driver::open(Opening::Trip(Some(SEED)));
    sender.travel(SEED, 1);
    let code = sender.end_trip().fits_every_window().click("Challenge").copied();
    let mut run = crate::read_run(code.as_bytes()).unwrap();
    std::sync::Arc::make_mut(&mut run.level).classic.seed = Some(SEED + 1);
    let forged = crate::format::challenge_code(&run, crate::format::Challenge::Race).unwrap();
    for (code, counts) in [(code, true), (forged, false)] {
        let mut driver = Driver::pasting(&code);
        driver.sees("the same fields").fits_every_window().keys("Enter").travel(SEED, 2);
        driver.sees("on your friend").keys("Space End End").pass(3.0).sees("You win!");
        assert!(driver.fits_every_window().keys("Enter").copied().starts_with("snake1x"));
        assert_eq!(driver.records().len(), usize::from(counts));
    }
}

#[test]
fn the_head_looks_the_way_of_a_key_before_the_next_tick() {
    let mut driver = Driver::open(Opening::Trip(Some(SEED)));
    let looks_left = |driver: &mut Driver| {
        driver.frame(0.0).app.canvas.quads().iter().any(|quad| quad.twist == -0.25)
    };
    assert!(!looks_left(driver.set_off()));
    assert!(looks_left(driver.keys("Up")));
}

#[test]
fn with_no_graphics_card_a_lost_life_flashes_only_the_edge_of_the_field() {
    let thickest_flash = |draws_in_software: bool| {
        let mut driver = Driver::open(Opening::Menu);
        driver.app.draws_in_software = draws_in_software;
        driver.keys("2");
        (0..600).find(|_| driver.frame(0.1).texts().contains(&"Out of time!")).unwrap();
        let canvas = &driver.app.canvas;
        let danger = canvas.colours.danger.opaque();
        let red = canvas.quads().iter().filter(|it| it.colour[..3] == danger[..3]);
        let long = red.map(|it| it.target).filter(|it| it.width.max(it.height) > 300.0);
        long.map(|it| it.width.min(it.height)).reduce(f32::max).unwrap()
    };
    assert!(thickest_flash(false) > 300.0);
    assert!(thickest_flash(true) < 30.0);
}
