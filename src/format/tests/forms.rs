//! Every ordinary way of writing a file gives the same game.

use super::{MAP, SCRIPT, ended, opened, refusal, snake_file, warnings};
use crate::format::{FileKind, Overrides, read_and_play, read_unchecked};
use crate::rules::{Cell, Entry, Outcome, Rules};

fn as_saved_by_people(clean: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let each_line =
        |change: fn(&str) -> String| clean.lines().map(change).collect::<String>().into();
    vec![
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        format!("\u{FEFF}{clean}").into(),
        utf16(&format!("\u{FEFF}{}", clean.replace('\n', "\r\n")), u16::to_le_bytes),
        utf16(&format!("\u{FEFF}{clean}"), u16::to_be_bytes),
        [b"# caf\xE9\n", clean.as_bytes()].concat(),
        clean.replace(' ', "\u{A0}").into(),
        clean.replace(' ', "\t").into(),
        clean.trim_end().into(),
        clean.to_lowercase().into(),
        clean.to_uppercase().into(),
        format!("\n\n{clean}\n\n\x1a").into(),
        format!("Test 1\n{clean}").into(),
        format!("Example 2 (7 rows, 10 columns)\n=====\n{clean}").into(),
        format!("2nd try, 2026\n{clean}").into(),
        format!("Test: 1\n{clean}").replacen("Test: 1\nname", "Test 1: Fog\nname", 1).into(),
        format!("```text\n{clean}```\n").into(),
        each_line(|line| format!("  {line} \t\n")),
        each_line(|line| format!("\x1b[1;32m{line}\x1b[0m\n")),
        each_line(|line| format!("{line},,,\n")),
        each_line(|line| format!("\"{line}\";;\n")),
        each_line(|line| format!("# note 12\n{line}\n")),
    ]
}

#[test]
fn encodings_and_layouts() {
    for clean in [SCRIPT, &snake_file()] {
        for input in as_saved_by_people(clean) {
            assert_eq!(ended(input).game.map(), MAP);
        }
    }
}

#[test]
fn points_and_turns() {
    for point in ["3 6", "3, 6", "(3, 6)", "3;6", "[3,6]", "3.0,6.0", "3,6 # a rock"] {
        assert_eq!(ended(SCRIPT.replace("3,6", point)).game.map(), MAP);
    }
    for turn in ["D3", "d,3", "down 3", "Down3", "↓ 3", "↓3", "(D, 3)"] {
        assert_eq!(ended(SCRIPT.replace("D 3", turn)).game.map(), MAP);
        assert_eq!(ended(snake_file().replace("D 3", turn)).game.map(), MAP);
        let flag = Overrides {
            turns: [Some(format!("{turn}\rR6D2R2")), None, None, None],
            ..Overrides::default()
        };
        assert_eq!(read_and_play(MAP.as_bytes(), &flag).unwrap().game.unwrap().map(), MAP);
    }
    assert_eq!(ended(SCRIPT.replace('\n', " ")).game.map(), MAP);
}

#[test]
fn transcripts() {
    let typed = "Enter the number of rows: 7\nEnter the number of columns: 10\nHow many obstacles? 1\n\
        Enter obstacle #1 (e.g.: 2,2): 9,9\nerror: outside\nEnter obstacle 1: 3,6\nGate:\n0,2\nTurns: 4\n\
        Turn 1 (U/D/L/R 1-9): D 3\nEnter turn 2\nR 6\n> D 2\nTurn 4: R 2\n";
    assert!(opened(typed).warnings.is_empty());
    for input in
        [typed.to_owned(), format!("$ ./snake\n{typed}The final map is\n{MAP}\nLength: 10\n")]
    {
        assert_eq!(ended(input).game.map(), MAP);
    }
    let one_line = "Rows: 7 Columns: 10 Obstacles: 1 3,6 Gate: 0,2 Turns: 4 D 3 R 6 D 2 R 2";
    assert_eq!(ended(one_line).game.map(), MAP);
}

#[test]
fn maps_with_spaces_between_letters() {
    for gap in [" ", "\t", ","] {
        let spaced: String = MAP.chars().map(|letter| format!("{letter}{gap}")).collect();
        assert_eq!(ended(spaced + "\nturns: D3 R6 D2 R2").game.map(), MAP);
    }
}

#[test]
fn map_letters_may_mix_their_cases() {
    assert_eq!(ended("Fog\nWgW\nW.w\nWwW").game.map(), "WGW\nW.W\nWWW\n");
}

#[test]
fn what_is_skipped_or_not_played_earns_a_warning() {
    assert_eq!(
        warnings(format!("Test 1\n{SCRIPT}")),
        ["line 1: this line was taken for a title and skipped"]
    );
    assert_eq!(
        warnings(format!("{SCRIPT}U 1")),
        ["line 11: the script announces 4 turns, so the rest is not played"]
    );
    assert_eq!(
        warnings(SCRIPT.replace("D 2", "D 5")),
        ["line 9: turn 3 is stopped by a wall after 2 of 5"]
    );
    assert_eq!(
        warnings(SCRIPT.replace("D 2", "L 1")),
        ["line 9: turn 3 reverses, so the snake runs into itself"]
    );
}

#[test]
fn words_among_the_values_earn_a_warning_unless_they_ask_for_one() {
    let warnings = |line: &str| {
        opened(format!("Enter the rows\n{}", SCRIPT.replace("R 6", &format!("{line}\nR 6"))))
            .warnings
    };
    assert_eq!(
        warnings("forward three")[0].to_string(),
        "line 9: this line gives no answer, and was skipped"
    );
    assert!(warnings("Please enter a turn").is_empty());
}

#[test]
fn fewer_turns_are_fine_once_the_game_has_ended() {
    assert_eq!(ended("7 10 0 0,2 9 D 3 U 1").game.outcome(), Some(Outcome::SelfHit));
}

#[test]
fn a_name_runs_to_the_end_of_its_line() {
    assert_eq!(opened(snake_file()).level().name, "Level #3");
}

#[test]
fn bytes_that_do_not_decode_earn_a_warning_and_the_file_is_not_saved_over() {
    let in_windows_1251 = [b"rules: gate\nname: \xD1\xE0\xE4\n", &b"H..\n"[..]].concat();
    let cut_short = b"\xFF\xFEH\0.\0.\0\n\0#\0a".to_vec();
    for (file, encoding) in [(in_windows_1251, "UTF-8"), (cut_short, "UTF-16LE")] {
        let warning =
            format!("line 2: the file is not {encoding}, so some of its letters are lost");
        assert_eq!(warnings(&file), [format!("{warning}; save it as UTF-8")]);
        assert_eq!(opened(&file).level().map(), "H..\n");
        assert!(!opened(&file).writes_back_whole());
        assert!(!read_unchecked(&file).unwrap().writes_back_whole);
    }
    assert!(opened("name: \u{FFFD}\nH..").writes_back_whole());
}

#[test]
fn an_error_names_the_encoding_that_may_have_caused_it() {
    let error = refusal(b"7 10 0 0,2 1 D\xA03").to_string();
    assert!(error.contains("the file is not UTF-8"), "{error}");
    let unmarked: Vec<u8> = SCRIPT.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(refusal(unmarked).to_string().contains("UTF-16 with a byte-order mark"));
}

#[test]
fn empty_turns_still_make_a_run() {
    assert_eq!(opened(MAP).turns(), None);
    assert_eq!(opened(format!("turns:\n{MAP}")).turns(), Some(&[][..]));
}

#[test]
fn other_games_levels() {
    let arena =
        opened("; mine\nname = Yard ; small\ndate=Jul 1, 2020\nstart\n#####\n# @\n#####\nend\n");
    assert_eq!((arena.kind, arena.level().name.as_str()), (FileKind::NSnake, "Yard"));
    assert_eq!(
        (arena.level().rules, arena.level().map().as_str()),
        (Rules::Classic, "WWWWW\nW.H..\nWWWWW\n")
    );
    let coil = ended("x=3&y=2&board=X..\n...\n");
    assert_eq!((coil.run.level.rules, coil.run.level.entry()), (Rules::Fill, Entry::Free));
    assert_eq!(coil.game.map(), "WWWWW\nWO..W\nW...W\nWWWWW\n");
    let picked = ended("rules: fill\n...\n...\nstart: (0, 0)\nturns: Rd left");
    assert_eq!(picked.run.level.entry(), Entry::Picked(Cell::new(0, 0)));
    assert_eq!(picked.game.outcome(), Some(Outcome::Filled));
}
