//! The menu, the chapters and the records.

use std::collections::HashSet;

use super::Driver;
use crate::app::{Effect, Opening, Sound, Wake};
use crate::built_in::Shelf;
use crate::export::ExportOptions;
use crate::replay::Run;
use crate::rules::{Direction, Level};
use crate::scene::{EarnedSkin, Icon, Sprite, Theme};
use crate::store::{Best, Pace};

/// By its chapter and its place there, from 0.
fn level(chapter: usize, place: usize) -> Level {
    Level::built_in(Shelf::Gate.chapters()[chapter].levels[place].name).unwrap()
}

/// On the menu, with a perfect best on each of the first `count` levels of a chapter.
pub(super) fn having_solved(chapter: usize, count: usize) -> Driver {
    let driver = Driver::open(Opening::Menu);
    for level in (0..count).map(|place| level(chapter, place)) {
        let run = Run::new(level.clone(), level.solution.clone().unwrap());
        let best = Best::new(run.clone(), &run.play().unwrap(), Default::default());
        driver.app.ctx.data.offer_best(&level, best);
    }
    driver.relaunch(Opening::Menu)
}

fn head(driver: &Driver) -> [f32; 2] {
    let mut sprites = driver.app.canvas.log.sprites.iter();
    sprites.rfind(|(sprite, _)| matches!(sprite, Sprite::Head(..))).unwrap().1.centre()
}

#[test]
fn enter_leads_from_the_menu_through_a_level_to_the_next() {
    let [first, second] = [level(0, 0), level(0, 1)];
    let mut driver = Driver::open(Opening::Menu);
    driver.sees(&format!("Next: Garden 1, {}", first.name)).keys("Enter Enter").sees("THINK");
    driver.solve(&first).sees("Next level").keys("Enter");
    driver.sees(&second.name).keys("Escape").sees("Side road").keys("Enter").sees("THINK");
    driver.sees(&second.name).keys("Escape Escape").sees(&format!("Garden 2, {}", second.name));
    assert!(driver.texts().contains(&"3"), "{:?}", driver.texts());
}

#[test]
fn the_snake_grows_through_a_level_that_was_just_solved_and_the_selection_moves_on() {
    let mut driver = Driver::open(Opening::Menu);
    let waiting = head(driver.keys("Enter").sees("Play First Steps"));
    driver.keys("Enter").sees("THINK").solve(&level(0, 0)).keys("Escape");
    let on_its_way = head(driver.sees("Play Round the Corner").wait(0.3));
    let arrived = head(driver.wait(3.0));
    assert!(waiting != on_its_way && on_its_way != arrived && arrived[0] > waiting[0]);
    assert_eq!(head(driver.wait(1.0)), arrived);
}

#[test]
fn finishing_a_chapter_ends_on_a_poster_and_earns_a_skin_for_play_and_pictures() {
    let mut driver = having_solved(0, 14);
    driver.keys("1 Enter").sees("GARDEN 15").solve(&level(0, 14)).sees("See your chapter");
    driver.keys("n").sees("New skin: Blossom").sees("15 fields").wait(4.0);
    driver.keys("ctrl+s").sees("snakefield-garden.png");
    assert!(std::fs::metadata(&driver.pictures()[0]).unwrap().len() > 100_000);
    driver.keys("Enter").sees("Play Footbridge").keys("PageUp").sees("Poster");

    let mut driver = driver.relaunch(Opening::Menu);
    let skins = |driver: &Driver| {
        let preferences = &driver.app.ctx.preferences;
        [preferences.theme(), &preferences.picture.theme]
            .map(|it| it.skin().map(|skin| &*skin.name))
    };
    assert_eq!(
        skins(driver.sees("Next: Pond 1").keys("s Down Right").sees("Paper")),
        [Some("blossom"); 2]
    );
    assert_eq!(skins(driver.click("Skin").sees("Rainbow")), [None; 2]);
}

#[test]
fn the_last_level_of_an_unfinished_chapter_leads_to_what_is_left_on_the_map() {
    let mut driver = having_solved(0, 1);
    driver.keys("1 End Left Left Left").sees(&format!("Play {}", level(0, 14).name));
    driver.keys("Enter").sees("GARDEN 15").solve(&level(0, 14)).sees("To the map");
    driver.keys("Enter").sees(&format!("Play {}", level(0, 1).name));
}

#[test]
fn help_and_the_side_road_lead_back_to_the_chapter_that_was_left() {
    let mut driver = having_solved(0, 15);
    let pond = &Shelf::Gate.chapters()[1].about;
    driver.keys("1").sees(pond).keys("f PageDown PageDown F1 Escape");
    driver.sees(&Shelf::Gate.chapters()[3].about);
    driver.keys("z").sees("Main road").keys("F1 Escape").sees("Main road").keys("z").sees(pond);
}

#[test]
fn a_chapter_that_was_finished_unseen_has_its_ending_once_and_the_last_ends_the_journey() {
    let mut driver = having_solved(5, 15);
    driver.keys("1 PageUp").sees("New skin: Gold").keys("Enter").sees("The End");
    assert!(!driver.keys("Escape").sees("Poster").wait(0.5).shows("FINISHED"));
}

#[test]
fn every_chapter_of_the_main_road_earns_a_skin_that_changes_the_picture() {
    let level = level(0, 0);
    let run = Run::new(level.clone(), level.solution.clone().unwrap());
    let skins =
        Shelf::Gate.chapters()[0].road().map(|it| EarnedSkin::named(it.skin.as_ref().unwrap()));
    let pictures = skins.chain([None]).map(|skin| {
        let options =
            ExportOptions { theme: Theme::default().wearing(skin).into(), ..Default::default() };
        let mut svg = vec![];
        crate::export(&run, crate::Format::Svg, &options, &mut svg).unwrap();
        svg
    });
    assert_eq!(pictures.collect::<HashSet<_>>().len(), 7);
}

#[test]
fn a_tip_comes_only_after_a_failed_try() {
    let text = "tip: Go down first.\ntick: 20\nWWWWW\nG...W\nW.WWW\nWWWWW\n";
    let mut driver = Driver::open(super::thinking(text));
    assert!(
        !driver.shows("Go down first") && !driver.keys("Right").wait(0.3).shows("Go down first")
    );
    driver.keys("Down").wait(0.3).sees("No step is left. Go down first.");
    let mut driver = Driver::playing(text);
    assert!(!driver.shows("Go down first"));
    driver.keys("Right Down").wait(0.3).keys("r").sees("Go down first");
    let mut driver = Driver::open(super::thinking(text));
    driver.keys("Right Down").wait(0.3).sees("No step is left").keys("End").sees("Try again");
    driver.keys("Enter").sees("THINK");
    driver.relaunch(super::thinking(text)).sees("Go down first");
}

#[test]
fn the_rule_of_a_tile_is_told_before_the_first_move() {
    Driver::open(super::thinking("WWWWW\nG.KDW\nWWWWW\n")).sees("Doors open once");
}

#[test]
fn a_scenery_is_alive_until_the_player_is_idle_or_asks_for_less_motion() {
    let stirring = |driver: &mut Driver, icon: Icon| {
        (0..30).any(|_| !driver.wait(0.1).marked(icon, [1, 1]).is_empty())
    };
    let mut driver = Driver::open(Opening::Play(level(1, 0).into(), None, Pace::Think));
    assert!(stirring(&mut driver, Icon::Wavelet) && !stirring(&mut driver, Icon::Blossom));
    let way_in = format!("{:?} ", level(1, 0).inward().unwrap());
    assert!(stirring(driver.keys(&way_in.repeat(2)), Icon::Blossom));
    (0..120).for_each(|_| _ = driver.frame(0.2));
    assert_eq!(driver.app.wake(), Wake::OnInput);
    driver.app.ctx.preferences.change(|settings| settings.reduced_motion = true);
    assert!(!stirring(driver.keys("u"), Icon::Wavelet));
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
fn nothing_is_locked_and_next_follows_play_and_not_browsing() {
    let third = level(1, 2);
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("1 PageDown Right Right Enter").sees("THINK").sees(&third.name);
    driver.keys("Escape").sees("Play Lily Pad").keys("Escape").sees("Next: Garden 1");
    driver.keys("1 PageDown Right Right Enter").keys(&format!("{:?}", third.inward().unwrap()));
    driver.keys("Escape").sees("Resume Lily Pad").keys("Enter").sees("THINK").sees("1 of");
    let mut driver = driver.relaunch(Opening::Menu);
    driver.sees("Resume: Pond 3, Lily Pad").keys("Enter Enter").sees("1 of");
    driver.keys("r Escape Escape").sees("Next: Pond 3").keys("Enter Home Enter");
    driver.sees("Footbridge").sees(&Shelf::Gate.chapters()[1].about);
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

#[test]
fn a_backup_from_the_settings_brings_stars_and_a_theme_to_another_home_at_once() {
    let mut from = having_solved(0, 2);
    from.keys("s Down Right").sees("Paper").click("Back up").sees("snakefield-backup-");
    let backup = from.pictures().remove(0);
    let mut to = Driver::open(Opening::Menu);
    to.keys("s").sees("Dark").click("Restore").type_text(backup.to_str().unwrap());
    to.keys("Enter").sees("Restored 2 bests and your settings.").click("Done").sees("Paper");
    to.keys("Escape").sees("Next: Garden 3");
}
