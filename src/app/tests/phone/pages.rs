//! The menu, and the pages behind it.

use super::SIZES;
use crate::app::tests::Driver;
use crate::app::{Display, Input, Opening};

fn menu(size: [f32; 2]) -> Driver {
    Driver::on_phone(Opening::Menu, size)
}

#[test]
fn the_menu_and_the_levels_suit_a_phone() {
    for size in SIZES {
        let mut driver = menu(size);
        driver
            .check("Journey")
            .tap("Journey")
            .check("Side road")
            .tap("→")
            .check("Pond")
            .tap("Side road")
            .check("Main road");
        driver.tap("Back").tap("Slide");
        driver.check("New puzzle").tap("New puzzle").check("Difficulty").tap("Back");
        driver.tap("Scripts").check("New script").tap("New script").check("Write it").tap("Back");
        driver.tap("Yours").check("Levels that you save");
    }
}

#[test]
fn a_first_tap_selects_a_level_and_a_second_plays_it() {
    let mut driver = menu(SIZES[0]);
    driver.tap("Slide").tap("Bobbin").sees("Edit a copy").tap("Bobbin").sees("LOOPS 7");
    driver
        .tap("Back")
        .tap("Back")
        .tap("Journey")
        .tap("3")
        .sees("Play Fountain")
        .tap("3")
        .sees("GARDEN 3");
}

#[test]
fn the_set_ups_suit_a_phone() {
    for size in SIZES {
        let mut driver = menu(size);
        driver.tap("Classic").tap("Any size and speed").check("Classic snake").tap("Back");
        driver.tap("Versus").check("Snakes").tap("Back");
        driver.tap("Slide").tap("Today's puzzle").check("Daily puzzle").tap("Back").tap("Back");
        driver.tap("Settings").check("Theme").tap("Back").tap("Help");
        for topic in ["Endless", "Classic", "Slide", "Versus", "Tiles", "Journey"] {
            driver.tap(topic).check("How to play");
        }
    }
}

#[test]
fn records_pictures_and_the_editors_pages_suit_a_phone() {
    for size in SIZES {
        let mut driver = menu(size);
        driver
            .tap("Journey")
            .tap("Play First Steps")
            .sees("GARDEN 1")
            .stroke(&[[20.0, 20.0], [60.0, 20.0]]);
        driver.wait(0.3).tap("Finish").tap("Share").tap("More choices").check("Save PNG");
        driver.tap("Back").tap("Back").tap("Back");
        driver
            .tap("Records")
            .check("Badges on")
            .tap("Back")
            .tap("Make")
            .check("New level")
            .tap("New level");
        let centre = driver.sees("Obstacle").field().unwrap().centre();
        driver.stroke(&[centre]).tap("Save as").check("It will be").tap("Back");
        driver.tap("New").check("Start from").tap("Back").tap("Back");
        driver.tap("New level").check("unsaved");
    }
}

#[test]
fn the_endings_suit_a_phone() {
    for size in SIZES {
        let mut driver = crate::app::tests::journey::having_solved(5, 15);
        driver.app.set_display(Display { density: 1.0, is_touched: true });
        driver.input(Input::Resized(size)).frame(0.0).tap("Journey").tap("←").sees("New skin");
        driver.wait(1.1).settle();
        driver.wait(2.0).check("New skin").tap("Look back").check("The End");
    }
}
