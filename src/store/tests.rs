mod arenas;
mod damage;
mod fixtures;
mod journey;
mod organising;
mod versus;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::{
    Aids, Best, Bests, DraftOrigin, DraftSlot, Found, Home, Pace, Settings, SettingsFile,
    Unfinished, all_themes, find_level, find_theme, playable_own_files, stars, user_levels,
};
use crate::built_in::{Shelf, built_in};
use crate::editor::EditorKind;
use crate::files::{Disk, Memory, Storage};
use crate::format::Overrides;
use crate::replay::Run;
use crate::rules::testing::{level, play_with_warnings, turns};
use crate::rules::{Entry, Game, Level, Outcome, Rules};

fn home() -> (tempfile::TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::under(folder.path());
    (folder, home)
}

fn lane() -> Level {
    level(Rules::Gate, "H.........")
}

fn result(script: &str) -> Best {
    let run = Run::new(lane(), turns(script));
    Best::new(run.clone(), &run.play().unwrap(), Aids::default())
}

fn put(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn every_built_in_level_is_sound_and_every_star_can_be_earned() {
    for entry in built_in() {
        let document = entry.open().unwrap_or_else(|| panic!("{} does not open", entry.name));
        let level = document.level();
        assert!(document.warnings.is_empty() && level.problem().is_none(), "{}", entry.name);
        assert_eq!(built_in().filter(|other| other.name == entry.name).count(), 1);
        assert_eq!(document.is_run(), entry.shelf == Shelf::Demos);
        if matches!(entry.shelf, Shelf::Gate | Shelf::Fill) {
            let mut game = Game::new(level.clone()).unwrap();
            let warnings = play_with_warnings(&mut game, document.show().unwrap().turns()).unwrap();
            assert!(warnings.first.is_empty() && game.outcome() != Some(Outcome::SelfHit));
            assert_eq!(stars(level, game.score(), false), Some(3), "{}", entry.name);
        }
    }
    let count = |shelf| built_in().filter(|level| level.shelf == shelf).count();
    assert!(count(Shelf::Gate) >= 24 && count(Shelf::Classic) >= 12 && count(Shelf::Demos) >= 3);
}

#[test]
fn the_puzzles_rise_in_measured_effort() {
    let effort = |entry: &crate::built_in::BuiltIn| {
        let mut level = Level::clone(entry.open().unwrap().level());
        if let Entry::Picked(_) = level.entry() {
            level.set_entry(Entry::Free);
        }
        crate::solvers::puzzle::grade(&level).unwrap().effort
    };
    // Tiles start again from the beginning, in groups of their own.
    for (has_tiles, least) in [(false, 55), (true, 20)] {
        let is_of_kind = |entry: &&crate::built_in::BuiltIn| {
            entry.open().unwrap().level().field.has_tiles() == has_tiles
        };
        let efforts: Vec<_> = Shelf::Fill.levels().filter(is_of_kind).map(effort).collect();
        assert!(efforts.len() >= least && efforts.is_sorted() && efforts[0] == 0.0, "{efforts:?}");
    }
}

#[test]
fn stars_come_at_half_four_fifths_and_all_of_the_solution() {
    let level = Level { solution: Some(turns("R9")), ..lane() };
    assert_eq!([4, 5, 8, 9, 10].map(|score| stars(&level, score, false).unwrap()), [0, 1, 2, 2, 3]);
}

#[test]
fn a_level_with_no_solution_takes_its_mark_from_the_solver() {
    let level = level(Rules::Gate, "...H.........");
    assert_eq!([0, 4, 5, 8, 10].map(|score| stars(&level, score, false).unwrap()), [0, 0, 1, 2, 3]);
}

#[test]
fn each_set_of_modes_has_a_best_of_its_own() {
    let name = |modes: &str| {
        let mut arena = level(Rules::Classic, "H...");
        arena.classic.modes = modes.parse().unwrap();
        super::bests::file_name(&arena)
    };
    assert_eq!(name("twin golden"), name("golden twin"));
    assert!(name("none") != name("twin") && name("twin") != name("twin golden"));
}

#[test]
fn a_released_best_keeps_its_stars() {
    let (_folder, home) = home();
    let name = "gate-56894fc54bb3d3ae.snake";
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1/home/bests");
    put(&home.bests().join(name), &fs::read_to_string(released.join(name)).unwrap());
    let lane = Level { tick_ms: 30, ..level(Rules::Gate, "WWWWWWW G.....W WWWWWWW") };
    let best = Bests::new(&home).get(&lane, &mut vec![]).unwrap();
    assert_eq!(stars(&lane, best.score, best.aids.hinted), Some(3));
}

#[test]
fn two_windows_keep_the_better_score_and_an_edited_level_starts_afresh() {
    let (_folder, home) = home();
    let notices = &mut vec![];
    let one = Bests::new(&home);
    let other = Bests::new(&home);
    assert!(one.offer(&lane(), result("R5"), notices));
    assert!(!other.offer(&lane(), result("R3"), notices));
    let renamed = Level { name: "Lane".to_owned(), ..lane() };
    assert_eq!(other.get(&renamed, notices).unwrap().run.turns(), turns("R5"));
    assert!(other.get(&level(Rules::Gate, "H........O"), notices).is_none());
    assert!(notices.is_empty());
}

#[test]
fn two_windows_keep_each_others_settings() {
    let (_folder, home) = home();
    let notices = &mut vec![];
    let mut one = SettingsFile::open(&home, notices);
    let mut other = SettingsFile::open(&home, notices);
    one.apply(|settings| settings.volume = 2)(notices);
    other.apply(|settings| settings.keys.bind(0, 'ц'))(notices);
    let reopened = SettingsFile::open(&home, notices);
    assert_eq!((reopened.get().volume, reopened.get().keys.up), (2, 'ц'));
}

#[test]
fn damaged_files_are_set_aside_with_a_notice() {
    let (_folder, home) = home();
    let notices = &mut vec![];
    Bests::new(&home).offer(&lane(), result("R5"), notices);
    let best = Disk.list(&home.bests()).remove(0);
    let cut = fs::read_to_string(&best).unwrap().replace("turns: R 5", "");
    put(&best, &cut);
    put(&home.settings(), "format = 1\nvolume = [");
    assert!(Bests::new(&home).offer(&lane(), result("R1"), notices));
    assert_eq!(SettingsFile::open(&home, notices).get(), &Settings::default());
    assert_eq!(notices.iter().filter(|notice| notice.contains("set aside")).count(), 2);
    assert_eq!(fs::read_to_string(best.with_extension("snake.damaged")).unwrap(), cut);
}

#[test]
fn a_newer_release_s_file_is_left_alone() {
    let (_folder, home) = home();
    let notices = &mut vec![];
    put(&home.settings(), "format = 2\nvolume = 'loud'");
    let mut file = SettingsFile::open(&home, notices);
    file.apply(|settings| settings.muted = true)(notices);
    assert!(file.get().muted && notices[1].contains("newer"));
    assert_eq!(fs::read_to_string(home.settings()).unwrap(), "format = 2\nvolume = 'loud'");
}

#[test]
fn a_home_that_cannot_be_written_keeps_scores_until_the_window_closes() {
    let (folder, _) = home();
    let notices = &mut vec![];
    put(&folder.path().join("file"), "");
    let bests = Bests::new(&Home::under(&folder.path().join("file")));
    assert!(
        bests.offer(&lane(), result("R5"), notices) && !bests.offer(&lane(), result("R2"), notices)
    );
    assert_eq!((bests.get(&lane(), notices).unwrap().score, notices.len()), (6, 1));
    let in_job = bests.clone();
    std::thread::spawn(move || in_job.offer(&lane(), result("R7"), &mut vec![])).join().unwrap();
    assert_eq!(bests.get(&lane(), notices).unwrap().score, 8);
}

#[test]
fn bad_user_files_are_named_and_the_rest_load() {
    let (_folder, home) = home();
    let mut notices = vec![];
    put(&home.levels().join("bad.snake"), "rules: no");
    put(&home.levels().join("good.snake"), "H..");
    put(&home.themes().join("bad.toml"), "snake = 1");
    put(&home.themes().join("good.toml"), "snake = ['#112233']");
    assert_eq!(
        user_levels(&home, &mut notices).map(|level| level.name).collect::<Vec<_>>(),
        ["good"]
    );
    assert_eq!(all_themes(&home, &mut notices).last().unwrap().name(), "good");
    assert!(notices[0].contains("bad.snake") && notices[1].contains("bad.toml"));
}

#[test]
fn a_draft_is_offered_only_once_its_editor_is_gone() {
    let (_folder, home) = home();
    let notices = &mut vec![];
    let unplayable = level(Rules::Gate, "G.. ...");
    let target = super::SaveTarget::holding(home.levels().join("a \"b\".snake"), b"old");
    let mut slot = DraftSlot::new(&home);
    let origin = DraftOrigin { target: Some(target), ..DraftOrigin::new(EditorKind::Level) };
    slot.save(&unplayable, None, &origin).unwrap();
    assert!(DraftSlot::recover(&home, notices).pop().is_none());
    drop(slot);
    let mut recovered = DraftSlot::recover(&home, notices).pop().unwrap();
    assert_eq!((&recovered.level, &recovered.origin), (&unplayable, &origin));
    recovered.slot.discard();
    assert!(Disk.list(&home.drafts()).is_empty());
}

#[test]
fn a_setting_changes_at_once_and_reaches_its_file_when_it_is_saved() {
    let (_folder, home) = home();
    let notices = &mut vec![];
    let mut file = SettingsFile::open(&home, notices);
    let save = file.apply(|settings| settings.volume = 3);
    assert!(file.get().volume == 3 && !home.settings().exists());
    std::thread::spawn(move || save(&mut vec![])).join().unwrap();
    assert_eq!(SettingsFile::open(&home, notices).get().volume, 3);
}

#[test]
fn a_run_that_is_too_long_is_found_only_by_playing_it() {
    let (_folder, home) = home();
    let notices = &mut vec![];
    let path = home.levels().join("long.snake");
    put(&path, "rules: classic\nwrap: yes\nlength: 1\nseed: 2\nH.\n..\nturns: R 999999999");
    assert_eq!(user_levels(&home, notices).count(), 1);
    assert_eq!(playable_own_files(&home, notices).count(), 0);
    assert!(notices[0].contains("line 7: the run is longer"), "{notices:?}");
}

#[test]
fn a_home_needs_no_file_system() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::new(Arc::new(Memory::default()), folder.path());
    let storage = home.storage();
    let notices = &mut vec![];

    storage.write(&home.settings(), b"volume = [").unwrap();
    SettingsFile::open(&home, notices).apply(|settings| settings.volume = 2)(notices);
    assert!(notices.remove(0).contains("set aside"));
    assert_eq!(SettingsFile::open(&home, notices).get().volume, 2);

    assert!(Bests::new(&home).offer(&lane(), result("R5"), notices));
    assert_eq!(Bests::new(&home).get(&lane(), notices).unwrap().score, 6);

    let attempt = Unfinished::at(Pace::Think, &home, &lane());
    assert!(attempt.set(Some(&result("R2")), notices));
    assert!(
        Unfinished::at(Pace::Think, &home, &level(Rules::Gate, "H."))
            .set(Some(&result("R1")), notices)
    );
    let scores = |all: Vec<Best>| all.iter().map(|best| best.score).collect::<Vec<u64>>();
    assert_eq!(scores(Unfinished::all(&home, notices)), [2, 3]);
    assert!(attempt.set(None, notices) && attempt.get(notices).is_none());

    let mut slot = DraftSlot::new(&home);
    slot.save(&lane(), None, &DraftOrigin::new(EditorKind::Level)).unwrap();
    assert!(DraftSlot::recover(&home, notices).pop().is_none());
    drop(slot);
    DraftSlot::recover(&home, notices).pop().unwrap().slot.discard();
    assert!(storage.list(&home.drafts()).is_empty());

    let own = storage.write_fresh(&home.levels().join("own.snake"), b"H..").unwrap();
    storage.write(&home.themes().join("own.toml"), b"snake = ['#112233']").unwrap();
    assert_eq!(user_levels(&home, notices).next().unwrap().path, Some(own.clone()));
    assert_eq!(home.read_document(&own, &Overrides::default()).unwrap().level().map(), "H..\n");
    assert!(find_level(&home, "own").is_ok() && find_theme(&home, "own").is_ok());

    assert!(notices.is_empty(), "{notices:?}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn every_user_level_is_listed_under_a_name_that_reaches_it() {
    let (_folder, home) = home();
    let files = [
        "Boulder Garden.txt",
        "boulder-garden-2.snake",
        "boulder-garden.snake",
        "a.snake",
        "a.txt",
    ];
    for file in files {
        put(&home.levels().join(file), "H..");
    }
    let levels: Vec<_> = user_levels(&home, &mut vec![]).collect();
    let names: Vec<&str> = levels.iter().map(|own| own.name.as_str()).collect();
    assert_eq!(names, ["a", "a-2", "Boulder Garden-3", "boulder-garden-3", "boulder-garden-2"]);
    for own in &levels {
        assert!(
            matches!(find_level(&home, &own.name), Ok(Found::User(path)) if Some(&path) == own.path.as_ref())
        );
    }
    assert!(matches!(find_level(&home, "boulder-garden"), Ok(Found::BuiltIn(_))));
}

#[test]
fn a_copy_of_a_built_in_level_gets_a_name_of_its_own() {
    let (_folder, home) = home();
    let path = |name: &str| home.new_level_path(name, "snake");
    assert_eq!(path("Boulder Garden"), home.levels().join("my-boulder-garden.snake"));
    assert_eq!(path("Rock Pile"), home.levels().join("rock-pile.snake"));
}

#[test]
fn a_bad_setting_is_named_once_and_the_file_stays() {
    let (_folder, home) = home();
    let notices = &mut vec![];
    put(&home.settings(), "format = 1\nvolume = 2 # Quiet\n[classic]\nfood = 10\n");
    SettingsFile::open(&home, notices).apply(|settings| settings.muted = true)(notices);
    assert!(
        matches!(&notices[..], [notice] if notice.contains("`classic.food = 10`")),
        "{notices:?}"
    );
    assert!(fs::read_to_string(home.settings()).unwrap().contains("volume = 2 # Quiet"));
}

#[test]
fn nothing_newer_is_taken_for_damaged_whatever_is_in_it() {
    let (_folder, home) = home();
    let notices = &mut vec![];
    Bests::new(&home).offer(&lane(), result("R5"), notices);
    let best = Disk.list(&home.bests()).remove(0);
    let newer = "format: 4\nglow: yes\nrules: swim\n\nH~~1\n\nturns: jump 3\n";
    let paths = [
        home.unfinished().join(best.file_name().unwrap()),
        best,
        home.drafts().join("draft.snake"),
        home.levels().join("own.snake"),
        home.themes().join("own.toml"),
        home.settings(),
    ];
    let text = |path: &Path| {
        if path.extension().unwrap() == "toml" { "format = 5000000000\nglow: yes" } else { newer }
    };
    paths.iter().for_each(|path| put(path, text(path)));
    Bests::new(&home).offer(&lane(), result("R7"), notices);
    Unfinished::at(Pace::Think, &home, &lane()).set(None, notices);
    assert!(DraftSlot::recover(&home, notices).pop().is_none());
    assert_eq!(user_levels(&home, notices).count() + all_themes(&home, notices).len(), 5);
    SettingsFile::open(&home, notices);
    assert!(
        notices.len() == 5 && notices.iter().all(|notice| notice.contains("newer")),
        "{notices:?}"
    );
    assert!(paths.iter().all(|path| fs::read_to_string(path).unwrap() == text(path)));
}

#[test]
fn a_draft_that_another_editor_has_changed_is_neither_replaced_nor_removed() {
    let home = Home::new(std::sync::Arc::new(crate::files::Memory::default()), "home".as_ref());
    let level = crate::rules::Level::built_in("first-steps").unwrap();
    let storage = home.storage();
    for ending in [DraftSlot::discard, |_: &mut DraftSlot| ()] {
        let mut slot = DraftSlot::new(&home);
        slot.save(&level, None, &DraftOrigin::new(EditorKind::Level)).unwrap();
        let before = storage.list(&home.drafts());
        before.iter().for_each(|path| storage.write(path, b"theirs").unwrap());
        ending(&mut slot);
        slot.save(&level, None, &DraftOrigin::new(EditorKind::Level)).unwrap();
        assert!(before.iter().all(|path| storage.read(path).unwrap() == b"theirs"));
        assert_eq!(storage.list(&home.drafts()).len(), before.len() + 1);
    }
}
