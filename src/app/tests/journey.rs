//! The menu, the chapters and the records.

use super::Driver;
use crate::app::{Effect, Opening, Sound};
use crate::rules::{Direction, Level};
use crate::scene::Icon;
use crate::store::Shelf;

/// By its chapter and its place there, from 0.
fn level(chapter: usize, place: usize) -> Level {
    Level::built_in(Shelf::Gate.chapters()[chapter].levels[place].name).unwrap()
}

#[test]
fn enter_leads_from_the_menu_through_a_level_to_the_next() {
    let [first, second] = [level(0, 0), level(0, 1)];
    let mut driver = Driver::open(Opening::Menu);
    driver.sees(&format!("Next: 1-1 {}", first.name)).keys("Enter Enter").sees("THINK");
    driver.solve(&first).sees("Next level").keys("Enter");
    driver.sees(&second.name).keys("Escape").sees("Best 100%").keys("Enter").sees("THINK");
    driver.sees(&second.name).keys("Escape Escape").sees(&format!("Next: 1-2 {}", second.name));
    assert!(driver.texts().contains(&"3"), "{:?}", driver.texts());
}

#[test]
fn stars_arrive_one_by_one() {
    let mut driver = Driver::open(super::thinking("H.."));
    driver.keys("Right Right");
    let mut heard = vec![];
    for _ in 0..12 {
        driver.effects.clear();
        let sounds = driver.wait(0.1).effects.iter().filter_map(|effect| match effect {
            Effect::Sound(sound, _) if *sound >= Sound::FirstStar => Some(vec![*sound]),
            _ => None,
        });
        heard.extend(sounds.reduce(|all, next| [all, next].concat()));
    }
    assert_eq!(heard, [[Sound::FirstStar], [Sound::SecondStar], [Sound::ThirdStar]]);
}

#[test]
fn the_first_level_marks_the_open_ways_at_every_step() {
    let first = level(0, 0);
    let size = [first.field.rows(), first.field.cols()];
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("Enter Enter").keys(&format!("{:?}", first.inward().unwrap())).wait(0.3);
    let marks = Direction::ALL.map(|way| driver.marked(Icon::Go(way), size).len());
    assert!(marks.iter().sum::<usize>() >= 1 && marks.iter().all(|&count| count <= 1));
}

#[test]
fn nothing_is_locked_and_the_place_is_kept_for_the_next_launch() {
    let [first, third] = [level(1, 0), level(1, 2)];
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("1 PageDown Right Right Enter").sees("THINK").sees(&third.name);
    driver.keys(&format!("{:?}", third.inward().unwrap())).keys("Escape").sees("In progress");
    driver.keys("Enter").sees("THINK").sees(&third.name).sees("1 of");
    let mut driver = driver.relaunch(Opening::Menu);
    driver.sees(&format!("Go on: 2-3 {}", third.name)).keys("Enter Enter").sees("1 of");
    driver.keys("r Escape Escape").sees(&format!("Next: 2-1 {}", first.name)).keys("Enter Enter");
    driver.sees(&first.name).sees(&Shelf::Gate.chapters()[1].about);
}

#[test]
fn the_pace_is_chosen_in_a_chapter_or_a_game_and_kept() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("1").click("Pace: Think");
    let mut driver = driver.relaunch(Opening::Menu);
    driver.keys("1 Enter").sees("RUSH").click("Switch to Think").sees("THINK");
    driver.keys("Escape").sees("Pace: Think");
}

#[test]
fn the_records_list_each_best_and_play_it() {
    let mut driver = Driver::open(Opening::Menu);
    driver.click("Records").sees("No records yet").keys("Escape 1 Enter").solve(&level(0, 0));
    let mut driver = driver.relaunch(super::playing("name: Lane\ntick: 20\nH.."));
    driver.keys("Right").wait(0.5);
    let mut driver = driver.relaunch(Opening::Menu);
    driver.click("Records").sees(&level(0, 0).name).keys("Down Enter").sees("More").sees("Lane");
}
