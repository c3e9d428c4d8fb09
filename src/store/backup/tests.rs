use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::date;
use zip::write::SimpleFileOptions;

use super::{BackupError, Part, backup, restore};
use crate::files::{MAX_INPUT, Memory};
use crate::progress::finish;
use crate::replay::Run;
use crate::rules::Level;
use crate::solvers::trip::new_trip;
use crate::store::{
    Best, Bests, DailyLog, Home, Pace, SettingsFile, TripLog, Unfinished, daily_level, waiting_trip,
};

const MARKER: (&str, &[u8]) = ("snakefield-backup.toml", b"format = 1");

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::new(Arc::new(Memory::default()), Path::new("home"));
    for (path, text) in files {
        home.storage().write(&Path::new("home").join(path), text.as_bytes()).unwrap();
    }
    home
}

fn files(home: &Home) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = Part::ALL.into_iter().flat_map(|part| part.files(home));
    paths.filter_map(|path| Some((path.clone(), home.storage().read(&path).ok()?))).collect()
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn carry(from: &Home, to: &Home) -> String {
    let mut notices = vec![];
    let restored = finish(restore(&backup(from).unwrap().0, to, &mut notices)).unwrap();
    assert_eq!(notices, [""; 0]);
    restored.to_string()
}

/// Stores the first `turns` of the level's solution as its best.
fn play(home: &Home, level: &Level, turns: usize, is_late: bool) -> u64 {
    let solution = level.solution.clone().unwrap();
    let run = Run::new(level.clone(), solution.into_iter().take(turns).collect());
    let best = Best::new(run.clone(), &run.play().unwrap(), Default::default()).late(is_late);
    let score = best.score;
    assert!(Bests::new(home).offer(level, best, &mut vec![]));
    score
}

#[test]
fn the_better_best_wins_in_both_directions_and_a_second_time_changes_nothing() {
    let levels = ["first-steps", "fountain"].map(|name| Level::built_in(name).unwrap());
    let homes = [home_with(&[]), home_with(&[])];
    let scores = [0, 1].map(|side| {
        play(&homes[side], &levels[1 - side], 1, false);
        play(&homes[side], &levels[side], 99, false)
    });
    for (from, to) in [(&homes[0], &homes[1]), (&homes[1], &homes[0])] {
        assert_eq!(carry(from, to), "Restored 1 best.");
        let best = |level| Bests::new(to).get(level, &mut vec![]).unwrap().score;
        assert_eq!(levels.each_ref().map(best), scores);
        let before = files(to);
        assert_eq!(carry(from, to), "The backup has nothing that you lack.");
        assert_eq!(files(to), before);
    }
}

#[test]
fn streaks_are_joined_and_a_day_solved_in_time_takes_the_place_of_a_late_one() {
    let days = [date(2027, 3, 1), date(2027, 3, 2)];
    let puzzles = days.map(|day| finish(daily_level(day)).unwrap());
    let phone = home_with(&[("trip-days.txt", "2027-03-01\n")]);
    let desktop = home_with(&[("trip-days.txt", "2027-03-02\n")]);
    play(&phone, &puzzles[0], 999, false);
    play(&phone, &puzzles[1], 999, true);
    play(&desktop, &puzzles[0], 999, true);
    play(&desktop, &puzzles[1], 999, false);
    assert_eq!(carry(&phone, &desktop), "Restored 1 best and 1 daily trip.");
    assert_eq!(DailyLog::read(&desktop, &mut vec![]).streak(days[1]), 2);
    assert_eq!(TripLog::read(&desktop, &mut vec![]).streak(days[1]), 2);
}

#[test]
fn two_levels_with_one_name_are_both_kept_and_do_not_multiply_on_the_way_back() {
    let one = home_with(&[("levels/a.snake", "H.."), ("themes/mine.toml", "# Mine")]);
    let other = home_with(&[("levels/a.snake", "H...")]);
    assert_eq!(carry(&one, &other), "Restored 1 level and 1 theme.");
    assert_eq!(carry(&other, &one), "Restored 1 level.");
    carry(&one, &other);
    for home in [one, other] {
        let texts: Vec<Vec<u8>> = files(&home).into_values().collect();
        assert!(
            texts.len() == 3 && texts.contains(&b"H..".into()) && texts.contains(&b"H...".into())
        );
    }
}

#[test]
fn a_setting_is_taken_only_where_none_was_chosen() {
    let theirs = "theme = 'lcd'\nvolume = 2\nfull-screen = true\nendings = ['Garden']\n\
                  bookmarks = { gate = 'tulip', fill = 'overhand' }";
    let mine = "volume = 9 # Loud\nendings = ['Pond']\nbookmarks.gate = 'clover'";
    let [from, to] = [theirs, mine].map(|text| home_with(&[("settings.toml", text)]));
    assert_eq!(carry(&from, &to), "Restored your settings.");
    let wanted = "theme = 'lcd'\nvolume = 9\nendings = ['Pond', 'Garden']\n\
                  bookmarks = { gate = 'clover', fill = 'overhand' }";
    let [merged, wanted] = [&to, &home_with(&[("settings.toml", wanted)])]
        .map(|home| SettingsFile::open(home, &mut vec![]).get().clone());
    assert_eq!(merged, wanted);
    assert_eq!(carry(&from, &to), "The backup has nothing that you lack.");
}

#[test]
fn an_unfit_archive_changes_nothing_and_says_why() {
    let level = ("levels/a.snake", &b"H.."[..]);
    let good = zipped(&[MARKER, level, ("levels/b.snake", b"H....................")]);
    let mut flipped = good.clone();
    let last_name = good.windows(7).position(|it| it == b"b.snake").unwrap();
    flipped[last_name + 8] ^= 0x10;
    let huge = vec![0; MAX_INPUT as usize / 2];
    let cases = [
        (b"H..".to_vec(), "not a backup"),
        (zipped(&[level]), "not a backup"),
        (good[..good.len() - 30].to_vec(), "damaged"),
        (flipped, "damaged"),
        (zipped(&[level, (MARKER.0, b"format = 2")]), "newer"),
        (zipped(&[MARKER, level, ("other/snakefield-backup.toml", MARKER.1)]), "several"),
        (zipped(&[MARKER, level, ("levels/../../a", b"")]), "outside"),
        (zipped(&[MARKER, level, ("levels\\..\\..\\a", b"")]), "outside"),
        (zipped(&[MARKER, level, ("/a", b"")]), "outside"),
        (zipped(&[MARKER, level, ("levels/b", &huge), ("levels/c", &huge)]), "limit of 128 MiB"),
    ];
    for (bytes, cause) in cases {
        let home = home_with(&[]);
        let error: BackupError = finish(restore(&bytes, &home, &mut vec![])).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}, not {cause}");
        assert_eq!(files(&home).len(), 0, "{cause}");
    }
}

#[test]
fn a_backup_that_was_packed_again_is_read_and_its_odd_names_become_plain_files() {
    let bytes = zipped(&[
        ("__MACOSX/mine/._levels", b""),
        ("mine/snakefield-backup.toml", MARKER.1),
        ("mine/levels/.DS_Store", b"?"),
        ("mine/levels/C:\u{1b}what?.snake", b"H.."),
        ("mine/levels/deep/CON.txt", b"H..."),
        ("mine/levels/Con.snake", b"H...."),
        ("mine/bests/gate-0.snake", b"H.?"),
        ("mine/notes.txt", b""),
        ("mine/levels/Thumbs.db", b""),
        ("mine/bests/gate-1.snake", b"format: 99\n\nH."),
        ("mine/bests/gate-2.snake", b"x-score: 2\n\nH.\n\nturns: R 1"),
    ]);
    let (home, mut notices) = (home_with(&[]), vec![]);
    finish(restore(&bytes, &home, &mut notices)).unwrap();
    let names = ["deep/my-con.txt", "my-c-what.snake", "my-con.snake"];
    assert_eq!(Vec::from_iter(files(&home).into_keys()), names.map(|it| home.levels().join(it)));
    assert!(
        notices.len() == 4
            && notices[3].contains("another level")
            && notices.iter().all(|it| it.contains("left out")),
        "{notices:?}"
    );
}

#[test]
fn the_theme_that_was_chosen_is_followed_to_its_new_name() {
    let from = home_with(&[("themes/mine.toml", "# Theirs"), ("settings.toml", "theme = 'mine'")]);
    let to = home_with(&[("themes/mine.toml", "# Mine")]);
    carry(&from, &to);
    assert_eq!(SettingsFile::open(&to, &mut vec![]).get().theme, "mine-2");
}

#[test]
fn the_trip_that_waits_here_stays_the_one_to_resume() {
    let [from, to] = [1, 2].map(|seed| {
        let (home, level) = (home_with(&[]), finish(new_trip(seed, 2)).unwrap());
        let run = Run::new(level.clone(), vec![]);
        let left = Best::new(run.clone(), &run.play().unwrap(), Default::default());
        assert!(Unfinished::at(Pace::Rush, &home, &level).set(Some(&left), &mut vec![]));
        home
    });
    assert_eq!(carry(&from, &to), "Restored 1 unfinished game.");
    assert_eq!(waiting_trip(&to, &mut vec![]).unwrap().run.level.classic.seed, Some(2));
}

#[test]
fn a_pack_arrives_with_its_name_and_its_order() {
    let index = "name = 'Set'\norder = ['b.snake', 'a.snake']";
    let from = home_with(&[
        ("levels/set/a.snake", "H..\n"),
        ("levels/set/b.snake", "H...\n"),
        ("levels/set/pack.toml", index),
    ]);
    let empty = home_with(&[]);
    assert_eq!(carry(&from, &empty), "Restored 2 levels.");
    let pack = |home: &Home| {
        let pack = crate::store::folder_pack(home, &home.levels().join("set"), &mut vec![]);
        let names = pack.levels.iter().map(|level| crate::text::stem(level.path().unwrap()));
        format!("{}: {}", pack.name, names.collect::<Vec<_>>().join(" "))
    };
    assert_eq!(pack(&empty), "Set: b a");

    let begun = home_with(&[("levels/set/z.snake", "H..\r\n"), ("levels/set/b.snake", "H.....")]);
    assert_eq!(carry(&from, &begun), "Restored 1 level.");
    assert_eq!(pack(&begun), "Set: b z b-2");
    let merged = files(&begun);
    carry(&from, &begun);
    assert_eq!(files(&begun), merged);
}

#[test]
fn with_any_one_byte_changed_a_backup_is_restored_whole_or_not_at_all() {
    let from = home_with(&[("levels/set/a.snake", "H..\n"), ("trip-days.txt", "2026-03-01\n")]);
    let (bytes, _) = backup(&from).unwrap();
    for (at, flip) in (0..bytes.len()).flat_map(|at| [(at, 1), (at, 0x80)]) {
        let (mut damaged, to) = (bytes.clone(), home_with(&[]));
        damaged[at] ^= flip;
        let is_restored = finish(restore(&damaged, &to, &mut vec![])).is_ok();
        assert_eq!(files(&to), if is_restored { files(&from) } else { BTreeMap::new() }, "{at}");
    }
}
