//! The screens that have a field.

use std::sync::Arc;

use super::SIZES;
use crate::app::tests::Driver;
use crate::app::{Opening, Show};
use crate::built_in::Shelf;
use crate::editor::Draft;
use crate::progress::{Progress, finish};
use crate::replay::{Playback, Run};
use crate::rules::Level;
use crate::seats::Patience;
use crate::store::Pace;

fn level(shelf: Shelf, index: usize) -> Arc<Level> {
    shelf.levels().nth(index).unwrap().open().unwrap().level().clone()
}

fn built_in(shelf: Shelf, index: usize, pace: Pace) -> Opening {
    Opening::Play(level(shelf, index), shelf.levels().nth(index), pace)
}

impl Driver {
    fn swipe_every_way(&mut self) -> &mut Self {
        for [across, down] in [[0.0, 40.0], [40.0, 0.0], [0.0, -40.0], [-40.0, 0.0]] {
            self.stroke(&[[45.0, 45.0], [45.0 + across, 45.0 + down]]).wait(0.1);
        }
        self
    }
}

#[test]
fn games_and_their_results_suit_a_phone() {
    for size in SIZES {
        Driver::on_phone(built_in(Shelf::Gate, 0, Pace::Think), size).check("Draw the route");
        let mut driver = Driver::on_phone(built_in(Shelf::Gate, 30, Pace::Think), size);
        driver.check("Rush").swipe_every_way().tap("Finish").wait(1.5).check("short of");
        driver.tap("Share").check("More choices");
        Driver::on_phone(built_in(Shelf::Gate, 8, Pace::Rush), size).check("to come in");
        Driver::on_phone(built_in(Shelf::Fill, 12, Pace::Think), size).check("Cover every cell");
        let wide = Opening::Play(Level::built_in("classic").unwrap().into(), None, Pace::Rush);
        Driver::on_phone(wide, size).check("Eat, grow");
        let mut driver = Driver::on_phone(built_in(Shelf::Classic, 2, Pace::Rush), size);
        driver.check("Steer with swipes").stroke(&[[45.0, 45.0], [45.0, 90.0]]).wait(0.2);
        driver.tap("Pause").check("Paused");
        driver.tap("Finish").wait(0.5).check("Finished");
    }
}

#[test]
fn a_trip_and_its_map_suit_a_phone() {
    for size in SIZES {
        let mut driver = Driver::on_phone(Opening::Menu, size);
        driver.tap("Endless").check("Steer with swipes").wait(2.0).tap("Pause").check("Resume");
        driver.tap("Finish").check("again to finish").tap("Sure?").settle();
        driver.wait(3.0).check("Stopped in field 1").tap("Best trips").check("Race it");
    }
}

#[test]
fn a_match_suits_a_phone() {
    for size in SIZES {
        for (seats, sign) in [("arrows easy", "starts in"), ("arrows easy easy easy", "Swipes")] {
            let seats: Vec<_> = seats.split(' ').map(|who| who.parse().unwrap()).collect();
            let mut arenas =
                Shelf::Versus.levels().map(|entry| entry.open().unwrap().level().clone());
            let level = arenas.find(|arena| arena.seat_count() == seats.len()).unwrap();
            let opening = Opening::Match {
                level,
                seats,
                patience: Patience::default(),
                keepable: Default::default(),
            };
            let mut driver = Driver::on_phone(opening, size);
            driver.wait(0.5).check(sign).tap("Pause").check("Resume").tap("Resume");
            if sign == "starts in" {
                assert!((0..120).any(|_| driver.wait(1.0).shows("Watch")), "the round never ends");
            }
            driver.check(if sign == "starts in" { "Watch" } else { sign });
        }
    }
}

#[test]
fn the_player_and_the_script_editor_suit_a_phone() {
    for size in SIZES {
        let level = level(Shelf::Gate, 20);
        let run = Arc::new(Run::new(level.clone(), level.solution.clone().unwrap()));
        let playback = finish(Playback::prepare(run, &Progress::default())).unwrap();
        let mut driver = Driver::on_phone(Opening::Show(Box::new(Show::of(playback))), size);
        driver.wait(1.0).tap("Pause").check("GATE").tap("More").check("Rulers");
        driver.tap("Edit").check("Insert").tap("Longer").tap("Back").check("is kept");
    }
}

#[test]
fn the_editor_suits_a_phone() {
    for size in SIZES {
        let draft = Draft::new(level(Shelf::Classic, 2), None);
        let mut driver = Driver::on_phone(Opening::Edit(draft, None), size);
        driver.check("Obstacle").tap("Level").check("Name").tap("Runs").check("SOLUTION");
    }
}
