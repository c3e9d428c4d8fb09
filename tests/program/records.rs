//! `records`, `backup` and `restore`, on what each release stored.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;

use crate::support::{Desk, files_under, project};

/// A desk whose home has the bests and the levels of one format's fixtures.
fn desk_with(format: &str) -> Desk {
    let desk = Desk::new();
    for folder in ["home/bests", "home/levels"] {
        for path in files_under(&project(&format!("tests/fixtures/{format}/{folder}")), "snake") {
            let name = path.file_name().unwrap().to_str().unwrap();
            desk.write(&format!("{folder}/{name}"), fs::read(&path).unwrap());
        }
    }
    desk
}

#[test]
fn each_record_names_a_file_that_replays_its_score() {
    for format in ["format-1", "format-2"] {
        let desk = desk_with(format);
        let listed = desk.run("records --json").json();
        let records = listed.as_array().unwrap();
        assert_eq!(records.len(), files_under(&desk.path("home/bests"), "snake").len());
        for record in records {
            let file = record["file"].as_str().unwrap();
            let ran = desk.run(&format!("run {file} --json"));
            let replayed: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
            assert_eq!(
                [&record["score"], &record["rules"]],
                [&replayed["score"], &replayed["rules"]]
            );
            assert_eq!(record["stars"].is_null(), record["rules"] == "classic");
            assert!(desk.run("records").ok().contains(record["level"].as_str().unwrap()));
        }
    }
}

#[test]
fn with_no_records_the_list_is_empty_and_a_damaged_one_is_named() {
    let desk = Desk::new();
    assert_eq!(desk.run("records").fails(0, "no records yet").stdout, "");
    desk.write("home/bests/gate-0.snake", "H.?");
    let ran = desk.run("records --json").fails(0, "set aside");
    assert_eq!(serde_json::from_str::<serde_json::Value>(&ran.stdout).unwrap(), json!([]));
}

#[test]
fn a_backup_carries_what_each_release_stored_to_another_home() {
    for format in ["format-1", "format-2"] {
        let (from, to) = (desk_with(format), Desk::new());
        from.run("backup all.zip").fails(0, "Wrote all.zip");
        to.write("all.zip", from.read("all.zip"));
        assert!(to.run("restore all.zip").ok().starts_with("Restored"));
        let [before, after] = [&from, &to].map(|desk| {
            let records = desk.run("records").ok();
            let lines =
                records.lines().map(|line| line.replace(desk.path("").to_str().unwrap(), ""));
            (lines.collect::<BTreeSet<_>>(), desk.run("levels").ok())
        });
        assert_eq!(before, after);
        assert!(to.run("restore all.zip").ok().contains("nothing that you lack"));
    }
}

#[test]
fn a_backup_replaces_no_other_unasked_and_a_level_is_no_backup() {
    let desk = desk_with("format-2");
    desk.write("old.zip", "H..");
    desk.run("backup old.zip").fails(1, "--force");
    desk.run("restore old.zip").fails(1, "not a backup");
    desk.run("backup old.zip --force").fails(0, "Wrote old.zip");
}

#[test]
#[cfg(unix)]
fn no_backup_is_made_without_a_folder_that_cannot_be_read() {
    let desk = Desk::new();
    desk.write("home/bests", "");
    desk.run("backup all.zip").fails(1, "bests cannot be read");
    assert!(!desk.path("all.zip").exists());
}

#[test]
fn the_route_that_sets_a_level_s_stars_is_searched_for_once_by_each_version() {
    let desk = Desk::new();
    desk.write("home/bests/a.snake", "rules: gate\nx-score: 2\nH...\nturns: R 1\n");
    let stars = || desk.run("records --json").json()[0]["stars"].as_u64();
    assert_eq!(stars(), Some(1));
    let kept = desk.text("home/found-routes.txt");
    desk.write("home/found-routes.txt", kept.replace("\n4 ", "\n2 "));
    assert_eq!(stars(), Some(3), "it is believed");
    for damaged in [kept.replace("\n4 ", "0\n2 "), kept.replace("\n4 ", "\n99 "), "\0".into()] {
        desk.write("home/found-routes.txt", damaged);
        assert_eq!((stars(), desk.text("home/found-routes.txt")), (Some(1), kept.clone()));
    }
}
