//! What a release stored opens whole in every later one. These files are never rewritten.

use std::fs;

use crate::support::{Desk, PROGRAM, Ran, files_under, project};

#[test]
fn every_stored_run_ends_as_it_did() {
    let desk = Desk::new();
    let mut results = files_under(&project("tests/fixtures"), "json");
    results.retain(|path| !path.ends_with("drafts/draft.json"));
    assert_eq!(results.len(), 29);
    for result in results {
        // `gate.png.json` is what `run --json` printed for `gate.png`.
        let ran: Ran = desk
            .command(PROGRAM)
            .args(["run", "--json"])
            .arg(result.with_extension(""))
            .output()
            .unwrap()
            .into();
        let expected: serde_json::Value =
            serde_json::from_slice(&fs::read(&result).unwrap()).unwrap();
        let actual = ran.json();
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&actual[field], value, "{field} of {result:?}");
        }
    }
}

#[test]
fn a_stored_tip_is_still_the_levels_tip() {
    for (name, tip) in [
        ("format-1/gate.png", "Boulders cut turns short"),
        ("format-2/level.code", "Let an obstacle stop you"),
        ("format-3/about.png", "Take lane #2."),
    ] {
        let run = snakefield::read_run(&fs::read(project("tests/fixtures").join(name)).unwrap());
        assert!(run.unwrap().level.tip.as_ref().unwrap().starts_with(tip), "{name}");
    }
}

#[test]
fn a_stored_code_of_a_pack_has_all_of_its_levels() {
    let code = fs::read(project("tests/fixtures/format-3/pack.code")).unwrap();
    let ends: Vec<_> = (snakefield::read_runs(&code).into_iter().map(Result::unwrap))
        .map(|run| format!("{} {}", run.level.name, run.play().unwrap().map()))
        .collect();
    assert_eq!(ends, ["Short S...\n", "Long SSS...\n"]);
}
