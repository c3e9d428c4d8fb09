//! What is written opens equal.

use std::sync::Arc;

use proptest::prelude::{prop, prop_assert_eq, prop_oneof, proptest};

use super::{MAP, SCRIPT, ended, opened, refusal};
use crate::format::{Severity, read_unchecked, write_numeric, write_run, write_snake};
use crate::replay::{Recorder, Run};
use crate::rules::testing::{
    any_direction, any_level, any_level_with_modes, any_tiled_level, level, seeded, turns,
};
use crate::rules::{Rules, Scenery};
use crate::text::printable;

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_keyboard_game_saves_as_a_run_that_ends_the_same_way(
        mut level in prop_oneof![any_level(), any_tiled_level(), any_level_with_modes()],
        name in prop::collection::vec(prop::char::any(), 0..12),
        keys in prop::collection::vec(any_direction(), 0..120),
        scenery in prop::option::of(prop::sample::select(Scenery::ALL.to_vec())),
    ) {
        level.scenery = scenery;
        level.name = printable(&String::from_iter(name)).trim_matches(super::super::decode::is_space).to_owned();
        let mut recorder = Recorder::new(Arc::new(level)).unwrap();
        for key in keys {
            if !recorder.game().reverses(key) {
                recorder.step(key);
            }
        }
        recorder.stop();
        let again = ended(write_run(&recorder.run()).unwrap());
        prop_assert_eq!(&*again.run, &recorder.run());
        prop_assert_eq!(again.game.map(), recorder.game().map());
        prop_assert_eq!(again.game.outcome(), recorder.game().outcome());
    }
}

#[test]
fn comments_and_own_keys_are_kept() {
    let first = opened(format!("# by me\nX-Hue: red: dark\n{MAP}solution: D 1 # short\n"));
    let text = write_snake(first.level(), None).unwrap();
    assert!(
        text.starts_with("format: 3\n# by me\n# short\nrules: gate\nx-hue: red: dark\n"),
        "{text}"
    );
    assert_eq!(opened(text).level(), first.level());
}

#[test]
fn a_scenery_is_kept_and_an_unknown_one_is_refused() {
    let pond = opened(format!("Scenery: Pond # with fish\n{MAP}"));
    let text = write_snake(pond.level(), None).unwrap();
    assert!(text.starts_with("format: 3\n# with fish\nrules: gate\nscenery: pond\n"), "{text}");
    assert_eq!(opened(format!("scenery: none\n{MAP}")).level(), opened(MAP).level());
    let error = refusal(format!("scenery: casle\n{MAP}")).render(Severity::Error, "map", false);
    assert!(error.contains("must be garden, pond, ") && error.contains("mean `castle`"), "{error}");
}

#[test]
fn a_numeric_script_is_written_as_it_was_read() {
    let run = ended(SCRIPT).run;
    assert_eq!(write_numeric(&run.level, run.turns(), Default::default()).unwrap(), SCRIPT);
}

#[test]
fn only_a_file_that_loses_nothing_is_written_back_whole() {
    let level = MAP.replace('S', ".");
    let commented = format!("# top\ntick: 90 // slow\n{level}turns: D 1, # in\n  R 1 # on\n");
    assert!(opened(&commented).writes_back_whole());
    assert!(read_unchecked(commented.replace('G', "W").as_bytes()).unwrap().writes_back_whole);
    for lossy in [format!("My notes\n{level}"), format!("```\n{level}```\n"), MAP.to_owned()] {
        assert!(!opened(&lossy).writes_back_whole(), "{lossy}");
        assert!(!read_unchecked(lossy.replace('G', "W").as_bytes()).unwrap().writes_back_whole);
    }
    assert!(!opened(SCRIPT).writes_back_whole());
}

#[test]
fn turns_with_no_first_cell_are_not_written() {
    let free = level(Rules::Fill, ".. ..");
    let error = write_run(&Run::new(free.clone(), turns("R D"))).unwrap_err();
    assert!(error.to_string().contains("nowhere to start"), "{error}");
    assert_eq!(**opened(write_run(&Run::new(free.clone(), vec![])).unwrap()).level(), free);
}

#[test]
fn modes_are_kept_and_need_classic_rules() {
    let file = |keys: &str| format!("{keys}\nH...\n....\n");
    let written = |keys: &str| write_snake(opened(file(keys)).level(), None).unwrap();
    let text = written("rules: classic\nModes: Twin golden, peaceful # three");
    assert!(text.contains("\nmodes: peaceful, twin, golden\n"), "{text}");
    assert_eq!(written("rules: classic\nmodes: none"), written("rules: classic"));
    for (keys, words) in [
        ("rules: classic\nmodes: twin, bolders", "mean `boulders`"),
        ("rules: classic\nmodes: xyz", "choose from peaceful, "),
        ("modes: twin", "write `rules: classic`"),
    ] {
        let error = refusal(file(keys)).render(Severity::Error, "map", false);
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_tip_an_author_and_medals_are_written_as_keys_however_they_were_spelled() {
    let written = |keys: &str| {
        write_snake(opened(format!("rules: classic\n{keys}\nH...\n")).level(), None).unwrap()
    };
    let text = written("Tip: Take lane #2 // twice\nauthor: Me\nmedals: 10, 20, 30 # hard");
    assert!(text.contains("medals: 10 20 30\nauthor: Me\ntip: Take lane #2 // twice\n"), "{text}");
    assert_eq!(
        written("# hard\nx-tip: Take lane #2 // twice\nx-author: Me\nx-medals: 10 20 30"),
        text
    );
    assert!(written("x-tip: old\ntip: new").contains("tip: new\nx-tip: old\n"));
    assert!(!written("medals: none").contains("medals"));
    assert!(written("x-medals: gold").contains("x-medals: gold\n"));
    let error = refusal("rules: classic\nmedals: 3 2 1\nH...").to_string();
    assert!(error.contains("`medals` must be three rising numbers"), "{error}");
}

#[test]
fn a_title_may_start_with_the_name_of_a_newer_key() {
    for title in ["Tip of the iceberg", "author unknown", "Medals for all"] {
        assert_eq!(opened(format!("{title}\n{MAP}")).level(), opened(MAP).level());
    }
    assert_eq!(ended(format!("Author: Me\nTip: go\n{SCRIPT}")).run, ended(SCRIPT).run);
}
