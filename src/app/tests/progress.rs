//! What the player has earned or made is stored as it happens, and recorded rightly.

use std::sync::Arc;

use super::editing::ROOM;
use super::{Driver, FRAME, TestPlatform, level_of, playing, thinking};
use crate::app::{Input, Opening};
use crate::editor::Draft;
use crate::progress::finish;
use crate::replay::Run;
use crate::rules::{Direction, Game, Level, SplitMix64, Terrain, Turn};
use crate::store::{self, Bests, DailyLog, DraftSlot, Pace, Unfinished};

/// Every step is onto food or nearly so, and nothing is in the way.
const FEAST: &str = "rules: classic\nwrap: yes\nfood: 9\nlength: 1\nseed: 1\n\
    H...........\n............\n............\n............\n............\n";
const TODAY: jiff::civil::Date = jiff::civil::date(2026, 3, 11);

impl Driver {
    /// Ends the program with no chance to save, and starts it again.
    fn kill(self, opening: Opening) -> Self {
        let platform =
            TestPlatform { home: self.platform.home.clone(), ..TestPlatform::at(self.home.path()) };
        platform.today.set(self.platform.today.get());
        let home = self.home.clone();
        drop(self);
        Self::on(platform, home, opening)
    }

    fn frames(&mut self, count: usize) -> &mut Self {
        (0..count).fold(self, |driver, _| driver.frame(FRAME))
    }

    fn best_on(&self, level: &str) -> Option<u64> {
        Some(Bests::new(&self.platform.home).get(&level_of(level), &mut vec![])?.score)
    }

    fn daily_log(&mut self) -> DailyLog {
        self.app.ctx.jobs.finish_saves();
        DailyLog::read(&self.platform.home, &mut vec![])
    }

    /// What a game that stands still has come to, as its saved picture tells it.
    fn game_so_far(&mut self) -> Run {
        self.app.ctx.preferences.format = crate::Format::Snake;
        self.keys("F12").settle();
        let storage = self.platform.home.storage();
        let path = storage.list(&self.path("pictures")).pop().unwrap();
        let run = crate::read_run(&storage.read(&path).unwrap()).unwrap();
        storage.remove(&path).unwrap();
        run
    }
}

fn daily() -> Level {
    finish(store::daily_level(TODAY)).unwrap()
}

#[test]
fn a_kill_at_any_moment_of_a_game_with_no_clock_loses_no_move_but_the_last() {
    let mut random = SplitMix64::new(1);
    for round in 0..24 {
        let rules = ["gate", "fill"][round % 2];
        let floor = "W..O......O..W\nW......O.....W\nW.O........O.W\n".repeat(3);
        let text = format!("rules: {rules}\nWWWWWWWWWWWWWW\nW.....H......W\n{floor}WWWWWWWWWWWWWW");
        let level = level_of(&text);
        let mut driver = Driver::confined(thinking(&text));
        let mut games = vec![Game::new(level.clone()).unwrap()];
        let mut maps = vec![games[0].map()];
        for _ in 0..=random.below(12) {
            // Long enough for a slide to end, and shorter than any delay that would wait for quiet.
            driver.frames(if rules == "fill" { 30 } else { 7 });
            let mut game = games.last().unwrap().clone();
            let ways: Vec<Direction> = game.open_ways().collect();
            if ways.is_empty() || games.len() > 1 && random.below(5) == 0 {
                games.pop();
                driver.keys("u");
            } else {
                let way = ways[random.below(ways.len())];
                game.play(&[Turn::new(way, 1)]).unwrap();
                games.push(game);
                driver.keys(&format!("{way:?}"));
            }
            maps.push(games.last().unwrap().map());
        }
        let waited = random.below(6);
        driver.frames(waited);
        let found = driver.kill(thinking(&text)).game_so_far().play().unwrap().map();
        let oldest = maps.len() - if waited < 3 { 2 } else { 1 };
        assert!(maps[oldest..].contains(&found), "{round}: {found}");
    }
}

#[test]
fn a_kill_at_any_moment_against_the_clock_loses_nothing_from_before_the_last_pause() {
    let mut random = SplitMix64::new(2);
    let text = FEAST.replace("seed: 1\n", "");
    for _ in 0..12 {
        let mut driver = Driver::confined(playing(&text));
        let mut paused = None;
        // Never left or up, so the snake stays clear of itself.
        let steer = |driver: &mut Driver, random: &mut SplitMix64| {
            driver.keys("Right").frames(random.below(20)).keys("Down").frames(random.below(12));
        };
        for _ in 0..=random.below(3) {
            steer(&mut driver, &mut random);
            match random.below(3) {
                0 => driver.app.hide(),
                1 => _ = driver.input(Input::Focus(false)),
                _ => _ = driver.keys("Space"),
            }
            paused = Some(driver.input(Input::Focus(true)).game_so_far());
        }
        steer(&mut driver, &mut random);
        let paused = paused.unwrap();
        let mut driver = driver.kill(playing(&text));
        assert_eq!(driver.sees("Where you left off").game_so_far(), paused);
        assert_eq!(driver.best_on(&text).unwrap_or(0), paused.play().unwrap().score());
    }
}

#[test]
fn a_kill_at_any_moment_of_editing_loses_no_stroke_but_the_last() {
    let mut random = SplitMix64::new(3);
    for _ in 0..8 {
        let mut driver = Driver::confined(Opening::Edit(Draft::empty(|_| false).unwrap(), None));
        let strokes = 2 + random.below(6);
        for _ in 0..strokes {
            driver.frames(1 + random.below(4)).keys("Right Space");
        }
        let home = driver.platform.home.clone();
        drop(driver);
        let level = DraftSlot::recover(&home, &mut vec![]).pop().unwrap().level;
        let rocks = level.field.terrain().iter().filter(|&&it| it == Terrain::Obstacle).count();
        assert!(rocks + 1 >= strokes, "{rocks} of {strokes}");
    }
}

#[test]
fn a_game_that_the_window_closes_on_goes_on_and_one_that_was_ended_does_not() {
    let mut driver = Driver::confined(playing(FEAST));
    driver.keys("Down").wait(0.5).keys("Right").wait(1.5);
    let mut driver = driver.relaunch(playing(FEAST));
    let score = driver.sees("Where you left off").best_on(FEAST).unwrap();
    driver.keys("Down").wait(0.2).keys("Right").wait(1.5).keys("Space").end_game();
    assert!(driver.sees("Your best yet!").best_on(FEAST) > Some(score));
    driver.relaunch(playing(FEAST)).sees("Steer with");
}

#[test]
fn what_was_scored_by_hand_counts_when_the_autopilot_takes_over() {
    let mut driver = Driver::confined(playing(FEAST));
    driver.keys("Down").wait(0.5).keys("Right").wait(1.5).keys("t");
    let score = driver.game_so_far().play().unwrap().score();
    assert!(score > 0);
    driver.keys("t").sees(&format!("stop your score at {score}")).keys("t").wait(3.0);
    driver.end_game().sees("Assisted play is not recorded");
    assert!(driver.games()[0].game.score() > score);
    assert_eq!(driver.best_on(FEAST), Some(score));
}

#[test]
fn a_new_puzzle_waits_after_a_restart() {
    let mut driver = Driver::confined(Opening::Menu);
    driver
        .keys("4 ctrl+n Enter")
        .sees("Cover every cell")
        .keys("Up Down Left Right")
        .wait(2.0)
        .keys("r Escape");
    let mut driver = driver.relaunch(Opening::Menu);
    driver.keys("4 PageUp").sees("Other puzzles that you have begun");
}

#[test]
fn a_daily_puzzle_that_was_begun_on_its_day_counts_on_the_next() {
    for (days_later, is_late) in [(1, false), (2, true)] {
        let mut driver = Driver::confined(Opening::Menu);
        driver.keys("d Enter").sees("DAILY").frames(2);
        driver.platform.today.set(TODAY + jiff::Span::new().days(days_later));
        let mut driver = driver.kill(Opening::Menu);
        match is_late {
            true => driver.keys("d Left Left").sees("adds nothing"),
            false => driver.keys("d").sees("it still counts"),
        };
        driver.keys("Enter").sees("DAILY").solve(&daily());
        assert_eq!(driver.daily_log().day(TODAY).unwrap().is_late, is_late);
    }
}

#[test]
fn the_day_turns_while_the_menu_or_the_calendar_is_open() {
    for (before, after) in [("", "d Enter"), ("d", "Enter")] {
        let mut driver = Driver::confined(Opening::Menu);
        driver.keys(before).wait(30.0).settle();
        assert!(!driver.app.poll(1.0));
        driver.platform.today.set(TODAY.tomorrow().unwrap());
        assert!(driver.app.poll(1.0));
        driver.keys(after).sees("DAILY").sees("12 March");
    }
}

#[test]
fn no_copy_of_a_daily_puzzle_replaces_its_first_solve() {
    let mut driver = Driver::confined(Opening::Menu);
    driver.keys("d Enter").sees("DAILY");
    // Its first move may be forced, and so have a free hint.
    let level = daily();
    let mut rest = level.solution.clone().unwrap();
    while !driver.shows("costs two stars") {
        driver.keys(&format!("{:?}", rest.remove(0).direction)).wait(1.0);
    }
    driver.keys("h h").sees("paid for").solve(&Level { solution: Some(rest), ..level.clone() });
    for name in [level.name.as_str(), "A copy"] {
        let copy = Arc::new(Level { name: name.to_owned(), ..level.clone() });
        driver = driver.relaunch(Opening::Play(copy, None, Pace::Think));
        driver.sees("Cover every cell").solve(&level).sees("Try again");
        assert_eq!(driver.daily_log().day(TODAY).unwrap().stars, 1, "{name}");
    }
}

#[test]
fn only_the_puzzle_of_a_day_can_mark_that_day() {
    let level = daily();
    let mut driver = Driver::confined(Opening::Menu);
    driver.platform.today.set(TODAY + jiff::Span::new().days(5));
    driver = driver.kill(Opening::Play(Arc::new(level.clone()), None, Pace::Think));
    assert!(driver.sees("DAILY").solve(&level).daily_log().day(TODAY).unwrap().is_late);

    let [rows, cols] = [level.field.rows(), level.field.cols()];
    let lane = format!(
        "WH{}W\n{}",
        ".".repeat(cols - 3),
        format!("{}\n", "W".repeat(cols)).repeat(rows - 1)
    );
    let mut driver =
        Driver::confined(thinking(&format!("name: {}\nrules: fill\n{lane}", level.name)));
    driver.sees("Cover every cell").keys("Right").wait(2.0).sees("Try again");
    assert_eq!(driver.daily_log().solved(), 0);
}

#[test]
fn a_kept_route_is_only_a_lower_bound() {
    // A short try, and a route that an obstacle has broken.
    for text in
        [ROOM.to_owned() + "solution: R 4", ROOM.replace("G....", "G...O") + "solution: R 4, D 2"]
    {
        let level = level_of(&text);
        let floor = level.field.floor_count() as u64;
        assert!(store::Marks::of(&level).unwrap().top() >= floor - 1, "{text}");
        let mut driver = Driver::confined(Opening::Edit(Draft::new(level, None), None));
        driver.sees(&format!("Longest: {floor} of {floor}"));
    }
}

#[test]
fn a_win_at_rush_closes_the_attempt_at_think() {
    let lane = "tick: 20\nWWWWW\nG...W\nWWWWW\n";
    let mut driver = Driver::confined(thinking(lane));
    driver.keys("Right").wait(0.5);
    let mut driver = driver.relaunch(playing(lane));
    let attempts = |driver: &Driver| Unfinished::all(&driver.platform.home, &mut vec![]).len();
    assert_eq!(attempts(&driver), 1);
    assert_eq!(attempts(driver.keys("Right").wait(1.0).sees("Rush badge")), 0);
}

#[test]
fn the_journey_offers_the_level_that_is_in_progress_though_it_has_a_star() {
    let mut level = Level::built_in("first-steps").unwrap();
    level.solution.as_mut().unwrap().pop();
    let mut driver = Driver::confined(Opening::Menu);
    driver.keys("1 Enter").solve(&level);
    let mut driver = driver.relaunch(Opening::Menu);
    assert!(driver.records()[0].0 > Some(0));
    driver.sees("Resume: Garden 1").keys("1 Enter").sees("Undo").sees(&level.name);
}

#[test]
fn a_game_that_waits_is_spared_by_a_race_and_by_a_look() {
    let mut driver = Driver::confined(Opening::Menu);
    driver.app.ctx.preferences.change(|settings| {
        settings.classic =
            store::OpenField { cols: 6, rows: 4, food: 9, wrap: true, ..settings.classic };
    });
    driver
        .keys("3 Enter Down")
        .wait(0.4)
        .keys("Right")
        .wait(0.5)
        .keys("Down")
        .wait(0.15)
        .keys("Space");
    let waiting = driver.game_so_far();
    let mut driver = driver.relaunch(Opening::Menu);
    driver.keys("3").sees("Resume").click("Race your best").sees("RACE").keys("Up").wait(0.2);
    driver.keys("Space").end_game().sees("stopped here");
    let mut driver = driver.relaunch(Opening::Menu);
    driver.keys("3 Enter").sees("Where you left off").keys("Escape").sees("Resume");
    assert_eq!(driver.keys("Enter").sees("Where you left off").game_so_far(), waiting);
}

#[test]
fn a_paused_rush_game_opens_from_its_card_and_comes_back_whole_after_a_restart() {
    let level = Level::built_in("first-steps").unwrap();
    let mut driver = Driver::confined(Opening::Play(Arc::new(level), None, Pace::Rush));
    driver.keys("Right").wait(2.0).keys("Down").wait(2.0);
    let paused = driver.game_so_far();
    let mut driver = driver.relaunch(Opening::Menu);
    driver
        .keys("1 Enter")
        .sees("Where you left off")
        .keys("r")
        .sees("to come in")
        .keys("Backspace");
    assert_eq!(driver.sees("Resume").game_so_far(), paused);
    let stored = Unfinished::at(Pace::Rush, &driver.platform.home, &paused.level).get(&mut vec![]);
    assert!(!stored.unwrap().aids.unhurried);
}

#[test]
fn a_win_at_think_closes_the_game_at_rush() {
    let lane = "tick: 500\nWWWWW\nG...W\nWWWWW\n";
    let mut driver = Driver::confined(playing(lane));
    driver.keys("Right").wait(0.1);
    let driver = driver.relaunch(playing(lane));
    let store = Unfinished::at(Pace::Rush, &driver.platform.home, &level_of(lane));
    let mut driver = driver.relaunch(thinking(lane));
    assert!(store.get(&mut vec![]).is_some());
    driver.keys("Right Right Right").wait(2.0).sees("Try again");
    assert!(store.get(&mut vec![]).is_none());
}

#[test]
fn a_game_counts_if_the_autopilot_was_dismissed_at_once_and_says_so_if_it_does_not() {
    let mut driver = Driver::confined(playing(&FEAST.replace("food: 9", "food: 1")));
    driver.keys("t t").sees("Steer with");
    assert!(!driver.shows("NOT RECORDED"));
    driver.keys("t").wait(5.0).keys("t").sees("NOT RECORDED");
}

#[test]
fn saving_goes_on_once_the_home_can_be_written_again() {
    let mut driver = Driver::open(thinking(ROOM));
    let blocked = driver.path("unfinished");
    std::fs::write(&blocked, "").unwrap();
    driver.keys("Right").wait(0.5).sees("Could not save your progress").keys("Right").wait(0.5);
    std::fs::remove_file(blocked).unwrap();
    let played = driver.keys("Right").wait(0.5).game_so_far();
    assert_eq!(driver.kill(thinking(ROOM)).game_so_far(), played);
}
