//! The menu, and the pages behind it.

use super::SIZES;
use crate::app::Opening;
use crate::app::tests::Driver;

fn menu(size: [f32; 2]) -> Driver {
    Driver::on_phone(Opening::Menu, size)
}

#[test]
fn the_menu_and_the_levels_suit_a_phone() {
    for size in SIZES {
        let mut driver = menu(size);
        driver.check("Journey").tap("Journey").check("Pace: Think").tap("→").tap("Slide");
        driver.check("New puzzle").tap("New puzzle").check("Difficulty").tap("Back");
        driver.tap("Scripts").check("New script").tap("New script").check("Write it").tap("Back");
        driver.tap("Yours").check("Levels that you save");
    }
}

#[test]
fn a_first_tap_selects_a_level_and_a_second_plays_it() {
    let mut driver = menu(SIZES[0]);
    driver.tap("Journey").tap("Molehills").sees("Edit a copy").tap("Molehills").sees("GARDEN 9");
    driver.tap("Back").sees("Molehills");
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
        driver.tap("Journey").tap("Play").sees("GARDEN 1").stroke(&[[20.0, 20.0], [60.0, 20.0]]);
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
