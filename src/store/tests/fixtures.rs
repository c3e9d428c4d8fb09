//! The homes that each release left behind.

use std::fs;
use std::path::Path;

use super::organising::{listing, tree};
use super::{home, put};
use crate::built_in::{BuiltIn, Shelf};
use crate::editor::EditorKind;
use crate::files::{Disk, Storage};
use crate::format::{self, Challenge, Overrides};
use crate::rules::testing::turns;
use crate::rules::{Level, Mode, Modes, Rules};
use crate::store::bests::file_name;
use crate::store::settings_text::SettingsText;
use crate::store::{
    Bests, Bindings, Bookmarks, DailyLog, DraftSlot, Home, Lettering, Lineup, Marks, OpenField,
    Pace, Recovered, SaveTarget, Settings, SettingsFile, TripLog, Unfinished, all_themes,
    daily_level, find_theme, restore, user_levels, waiting_trip,
};

fn stored_home(format: usize) -> (tempfile::TempDir, Home) {
    let (folder, home) = home();
    let fixture =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{format}/home"));
    for (path, bytes) in tree(&fixture).iter().filter(|(path, _)| path.is_file()) {
        let copy = folder.path().join(path.strip_prefix(&fixture).unwrap());
        put(&copy, str::from_utf8(bytes).unwrap());
    }
    (folder, home)
}

#[test]
fn a_home_of_format_2_opens_whole() {
    let (_folder, home) = stored_home(2);
    let notices = &mut vec![];
    let levels: Vec<_> =
        user_levels(&home, notices).map(|own| own.document.level().clone()).collect();
    assert!(levels.iter().all(|level| level.field.has_tiles()));
    assert_eq!(Unfinished::at(Pace::Think, &home, &levels[0]).get(notices).unwrap().score, 6);
    assert_eq!(Bests::new(&home).get(&levels[1], notices).unwrap().score, 6);
    assert_eq!(levels[2].modes(), Modes::from_iter(Mode::ALL));
    assert_eq!(Bests::new(&home).get(&levels[2], notices).unwrap().score, 250);
    assert_eq!(Marks::of(&levels[2]), Some(Marks([100, 200, 400])));
    assert!(notices.is_empty());
}

/// All that a backup takes too.
#[track_caller]
fn assert_has_format_3(home: &Home) {
    let notices = &mut vec![];
    let log = TripLog::read(home, notices);
    let scores: Vec<u64> =
        log.best.iter().map(|it| it.load(home, notices).unwrap().score).collect();
    assert_eq!(scores, [72_150, 370]);
    assert_eq!(log.streak(jiff::civil::date(2027, 1, 2)), 1);
    assert_eq!(waiting_trip(home, notices).unwrap().run.level.name, "Trip 2");

    assert_eq!(listing(home), "Lane, Two lanes(Short, Long), Für Anfänger(Yard, Crook)");
    let levels: Vec<_> = user_levels(home, notices).map(|own| own.named_level()).collect();
    let [lane, .., crook] = &levels[..] else { panic!("{levels:?}") };
    let bests = [lane, crook].map(|level| Bests::new(home).get(level, notices).unwrap().score);
    assert_eq!(bests, [7, 6]);

    let settings = SettingsFile::open(home, notices).get().clone();
    assert_eq!((&*settings.language, &*settings.skin, settings.music_volume), ("de", "blossom", 2));
    assert_eq!(settings.endings, ["Garden"]);
    assert!(crate::scene::EarnedSkin::named(&settings.skin).is_some());
    assert_eq!(Shelf::Gate.chapters()[0].name, settings.endings[0]);

    for (level, route) in [(&**lane, "R3"), (&settings.classic.level().unwrap(), "U3")] {
        let paused = Unfinished::at(Pace::Rush, home, level).get(notices).unwrap();
        assert_eq!(paused.run.turns(), turns(route));
    }
    assert!(notices.is_empty(), "{notices:?}");
}

#[test]
fn a_home_of_format_3_opens_whole() {
    let (_folder, home) = stored_home(3);
    assert_has_format_3(&home);
    let [draft] = DraftSlot::recover(&home, &mut vec![]).try_into().unwrap();
    let saved = Disk.read(&home.levels().join("lane.snake")).unwrap();
    assert_eq!(draft.origin.target, Some(SaveTarget::holding("/levels/lane.snake".into(), &saved)));
    assert_eq!(draft.level.map(), "WWWWWWWWW\nG.......W\nWWWWWWOWW\n");
}

#[test]
fn a_backup_of_format_3_restores_whole() {
    let (_folder, home) = home();
    let notices = &mut vec![];
    let backup = include_bytes!("../../../tests/fixtures/format-3/backup.zip");
    crate::progress::finish(restore(backup, &home, notices)).unwrap();
    assert!(notices.is_empty(), "{notices:?}");
    assert_has_format_3(&home);
}

#[test]
fn the_challenges_of_format_3_are_still_challenges() {
    let kind = |code: &[u8]| format::read(code, &Overrides::default()).unwrap().challenge;
    let race = kind(include_bytes!("../../../tests/fixtures/format-3/race.code"));
    let puzzle = kind(include_bytes!("../../../tests/fixtures/format-3/puzzle.code"));
    assert_eq!([race, puzzle], [Some(Challenge::Race), Some(Challenge::Puzzle)]);
}

#[test]
fn the_drafts_of_format_2_open_whole() {
    let (_folder, home) = stored_home(2);
    // The second time, they have been saved in the newest format.
    for _ in 0..2 {
        let mut drafts: [Recovered; 2] = DraftSlot::recover(&home, &mut vec![]).try_into().unwrap();
        drafts.sort_by_key(|draft| draft.origin.kind == EditorKind::Script);
        for draft in &mut drafts {
            draft.slot.save(&draft.level, draft.turns.as_deref(), &draft.origin).unwrap();
        }
        let [map, script] = drafts;
        assert_eq!([map.origin.kind, script.origin.kind], [EditorKind::Level, EditorKind::Script]);
        let saved = Disk.read(&home.levels().join("gate.snake")).unwrap();
        // Saving gives a path its drive, on Windows.
        let whole = |target: SaveTarget| SaveTarget {
            path: Disk.absolute(&target.path).unwrap(),
            ..target
        };
        let targets = [&map, &script].map(|draft| whole(draft.origin.target.clone().unwrap()));
        let expected = [
            SaveTarget::holding("/levels/gate.snake".into(), &saved),
            SaveTarget::new_file("/scripts/walk.txt".into()),
        ];
        assert_eq!(targets, expected.map(whole));
        assert_eq!(map.level.field.tiles().bridges.len(), 2);
        assert_eq!(script.turns, Some(turns("R3 D1")));
    }
}

#[test]
fn a_theme_of_format_2_keeps_every_colour() {
    let (_folder, home) = stored_home(2);
    let theme = find_theme(&home, "every-key").unwrap();
    let file: toml::Table =
        fs::read_to_string(home.themes().join("every-key.toml")).unwrap().parse().unwrap();
    for (name, colour) in file["field"].as_table().unwrap() {
        assert_eq!(theme.colour(name).to_string(), colour.as_str().unwrap(), "{name}");
    }
    let seats: Vec<Vec<String>> =
        theme.seats().iter().map(|seat| seat.iter().map(ToString::to_string).collect()).collect();
    assert_eq!(toml::Value::from(seats), file["seats"]);
    assert!(theme.is_line_art());
}

/// No value in the file is the default, so a key that was renamed would be missed.
#[test]
fn the_settings_of_format_2_open_whole() {
    let (_folder, home) = stored_home(2);
    let notices = &mut vec![];
    let mut bookmarks = Bookmarks::default();
    for name in ["downhill", "orchard", "slip-knot"] {
        bookmarks.place_at(BuiltIn::named(name).unwrap());
    }
    let modes = Modes::from_iter([Mode::Boulders, Mode::Golden]);
    let seats = ["wasd", "keypad", "hard"].map(|who| who.parse().unwrap()).to_vec();
    let expected = Settings {
        theme: "every-key".to_owned(),
        language: String::new(),
        volume: 4,
        music_volume: Settings::default().music_volume,
        muted: true,
        reduced_motion: true,
        full_screen: true,
        text_size: Lettering::Large,
        pace: Pace::Rush,
        skin: String::new(),
        endings: Vec::new(),
        bookmarks,
        keys: Bindings { up: 'ш', left: 'j', down: 'k', right: 'l', pause: 'o' },
        classic: OpenField { cols: 10, rows: 9, tick: 120, food: 9, wrap: true, modes },
        versus: Lineup { seats, rules: Rules::Classic, tick: 90, arena: "carousel".to_owned() },
    };
    assert_eq!(SettingsFile::open(&home, notices).get(), &expected);
    assert!(notices.is_empty());
}

/// One file has room for only one word of each choice.
#[test]
fn the_other_words_of_format_2_are_still_settings() {
    for text in [
        "pace = 'think'\ntext-size = 'normal'\nversus.rules = 'duel'",
        "text-size = 'largest'\nversus.seats = ['arrows', 'ijkl', 'easy', 'medium']",
        "versus.seats = ['pad1', 'pad2', 'pad3', 'pad4']",
    ] {
        let faults = SettingsText::parse(text.as_bytes()).unwrap().faults;
        assert!(faults.is_empty(), "{faults:?}");
    }
}

#[test]
fn a_journey_of_format_2_opens_whole() {
    let (_folder, home) = stored_home(2);
    let notices = &mut vec![];
    let built_in = |name| Level::built_in(name).unwrap();
    assert!(Bests::new(&home).get(&built_in("first-steps"), notices).unwrap().aids.unhurried);
    assert_eq!(
        Unfinished::at(Pace::Think, &home, &built_in("downhill")).get(notices).unwrap().score,
        5
    );
    // The date still gives the puzzle that was solved.
    let date = jiff::civil::date(2026, 12, 24);
    let daily = crate::progress::finish(daily_level(date)).unwrap();
    assert!(Bests::new(&home).get(&daily, notices).is_some());
    let day = DailyLog::read(&home, notices).day(date).unwrap();
    assert!(day.stars == 3 && day.is_late && notices.is_empty());
}

#[test]
fn a_home_of_format_1_opens_whole() {
    let (_folder, home) = stored_home(1);
    let notices = &mut vec![];
    let settings = SettingsFile::open(&home, notices).get().clone();
    assert_eq!((settings.theme.as_str(), settings.volume, settings.keys.up), ("dusk", 3, 'z'));
    assert!(settings.muted && settings.reduced_motion && settings.classic.wrap);
    assert_eq!(all_themes(&home, notices).last().unwrap().name(), "dusk");
    let levels: Vec<_> =
        user_levels(&home, notices).map(|own| own.document.level().clone()).collect();
    let scores: Vec<_> = levels
        .iter()
        .map(|level| Bests::new(&home).get(level, notices).map(|best| best.score))
        .collect();
    assert_eq!(scores, [Some(10), None, Some(5)]);
    assert!(Unfinished::at(Pace::Think, &home, &levels[1]).get(notices).unwrap().aids.hinted);
    assert_eq!(DraftSlot::recover(&home, notices).pop().unwrap().level.name, "Half done");
    assert!(notices.is_empty());
}

/// A best is found by its file's name, so a new name would hide it, and break a streak.
#[test]
fn bests_are_filed_under_the_names_that_releases_gave_them() {
    let recorded = concat!(
        include_str!("../../../tests/fixtures/corpus/format-2/bests.txt"),
        include_str!("../../../tests/fixtures/corpus/format-3/bests.txt")
    );
    assert_eq!(recorded.lines().count(), 247 + 28 + 18);
    for line in recorded.lines() {
        let (name, expected) = line.split_once(' ').unwrap();
        let daily = || crate::progress::finish(daily_level(name.parse().unwrap())).unwrap();
        let level = Level::built_in(name).unwrap_or_else(daily);
        assert_eq!(file_name(&level), expected, "{name}");
    }
}
