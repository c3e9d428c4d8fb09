//! The notes of the steps, and the music that is asked for.

use std::fs;

use super::{Driver, thinking};
use crate::app::{Effect, Input, Music, Opening, Sound, Tune, Wake};
use crate::rules::Scenery;

const YARD: &str = "scenery: ice\nWWWWWW\nG....W\nW....W\nWWWWWW\n";

impl Driver {
    /// How many cells were covered at each note since this was last asked.
    fn notes(&mut self) -> Vec<usize> {
        let covered = |effect: Effect| match effect {
            Effect::Sound(Sound::Step { covered, .. }, _) => Some(covered),
            _ => None,
        };
        self.effects.drain(..).filter_map(covered).collect()
    }

    /// The last that was asked for since this was last asked.
    pub(super) fn music(&mut self) -> Option<Music> {
        self.effects.drain(..).rev().find_map(|effect| match effect {
            Effect::Music(music) => Some(music),
            _ => None,
        })
    }

    fn music_gain(&mut self) -> Option<f32> {
        self.music().map(|music| music.gain)
    }
}

#[test]
fn steps_climb_and_undo_walks_back_down_and_a_bump_has_no_note() {
    let mut driver = Driver::open(thinking(YARD));
    for key in ["Right", "Right", "Up", "Right", "Backspace", "Backspace"] {
        driver.keys(key).wait(0.3);
    }
    assert_eq!(driver.notes(), [1, 2, 3, 2, 1]);
}

#[test]
fn a_slide_has_fewer_notes_than_cells_and_ends_on_its_last() {
    let mut driver = Driver::open(thinking("rules: fill\nH...........\n............"));
    let notes = driver.keys("Right").wait(1.0).notes();
    assert!((3..9).contains(&notes.len()) && notes.is_sorted(), "{notes:?}");
    assert_eq!(notes.last(), Some(&12));
}

#[test]
fn the_menus_own_snake_plays_no_notes() {
    assert!(Driver::open(Opening::Menu).wait(3.0).notes().is_empty());
}

#[test]
fn music_follows_the_scenery_and_stops_when_muted_or_unfocused() {
    let mut driver = Driver::open(thinking(YARD));
    let music = driver.wait(0.2).music().unwrap();
    assert!(music.tune == Tune::calm(Scenery::named("ice").unwrap()) && music.gain > 0.0);
    assert_eq!(driver.keys("ctrl+m").music_gain(), Some(0.0));
    assert_eq!(driver.keys("ctrl+m").music(), Some(music));
    assert_eq!(driver.input(Input::Focus(false)).wait(0.1).music_gain(), Some(0.0));
    assert_eq!(driver.input(Input::Focus(true)).wait(0.1).music(), Some(music));
    assert_eq!(driver.keys("F1").wait(0.2).music(), None, "the help has no scenery of its own");
}

#[test]
fn music_is_renewed_only_by_the_player_and_keeps_no_window_awake() {
    let mut driver = Driver::open(thinking(YARD));
    let music = driver.keys("Right").wait(0.5).music();
    assert_eq!(driver.frame(30.0).wait(1.0).music(), None);
    assert_eq!(driver.app.wake(), Wake::OnInput);
    assert_eq!(driver.keys("Right").music(), music);
    assert_eq!(driver.keys("Right").music(), None);
}

#[test]
fn music_has_a_volume_of_its_own_which_is_kept() {
    let mut driver = Driver::open(Opening::Menu);
    let usual = driver.music_gain().unwrap();
    driver.keys("s").sees("Music").keys("Down Down Down Down Down Down Down Left");
    assert!(driver.music_gain().is_some_and(|gain| 0.0 < gain && gain < usual));
    assert_eq!(driver.keys(&"Left ".repeat(7)).music_gain(), Some(0.0));
    let mut driver = driver.relaunch(thinking(YARD));
    assert_eq!(driver.wait(0.2).music_gain(), Some(0.0));
    assert_eq!(driver.keys("Right").notes(), [1]);
    fs::write(driver.path("settings.toml"), "volume = 10\nmusic-volume = 99").unwrap();
    assert_eq!(driver.relaunch(Opening::Menu).music_gain(), Some(1.0));
}
