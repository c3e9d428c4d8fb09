use super::{opened, refusal};
use crate::format::{
    Challenge, MAX_PACKED, Overrides, Pack, Solution, challenge_code, pack_code, read, read_run,
    read_runs, renamed,
};
use crate::rules::SplitMix64;

const FIRST: &str = "name: One\nWWWWW\nG...W\nWWWWW\nsolution: R 3\n";
const SECOND: &str = "name: Two\nrules: fill\n####\n#..#\n####\n";

fn names(text: impl AsRef<[u8]>) -> Vec<String> {
    let name = |read: Result<crate::Run, _>| {
        read.map_or_else(|it| format!("{it}"), |run| run.level.name.clone())
    };
    read_runs(text.as_ref()).into_iter().map(name).collect()
}

#[test]
fn a_pack_is_read_however_people_type_it() {
    let clean = format!("pack: Both\n---\n{FIRST}---\n{SECOND}");
    let utf16: Vec<u8> =
        format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(names(utf16), ["One", "Two"]);
    for text in [
        clean.replace('\n', "\r\n"),
        clean.replace("---", "—"),
        clean.replace("---", "\n  ----------  \n"),
        clean.replacen("---\n", "", 1),
        clean.replace("pack:", "# For Monday\nformat: 3\nPack :"),
        format!("---\n{clean}---\n\n---\n# The end\n"),
        format!("```\n{clean}```\n"),
        format!("{FIRST}---\n{SECOND}"),
    ] {
        assert_eq!(names(&text), ["One", "Two"], "{text}");
        let name = Pack::find(text.as_bytes()).unwrap().name;
        assert_eq!(name, if text.contains("Both") { "Both" } else { "" });
    }
}

#[test]
fn hyphens_round_one_level_or_one_script_make_no_pack() {
    let transcript = format!("{}---\n{}---\n{}", super::SCRIPT, super::MAP, super::MAP);
    for text in [format!("My level\n---\n{FIRST}"), transcript] {
        assert!(Pack::find(text.as_bytes()).is_none(), "{text}");
    }
}

#[test]
fn a_bad_level_is_named_with_its_line_and_the_rest_open() {
    let text = format!(
        "pack: P\n---\n{FIRST}---\nname: Bad\ntick: soon\nH..\n---\n\nname: None\n---\n{SECOND}"
    );
    let read = names(text);
    assert_eq!([&read[0], &read[3]], ["One", "Two"]);
    assert!(
        read[1].starts_with("line 10: `tick`") && read[1].contains("(level 2, from line 9)"),
        "{read:?}"
    );
    assert!(read[2].contains("no map (level 3, from line 14)"), "{read:?}");
}

#[test]
fn one_level_is_picked_by_its_number_and_is_never_written_back() {
    let text = format!("{FIRST}---\n{SECOND}");
    let pick = |level| read(text.as_bytes(), &Overrides { level, ..Overrides::default() });
    let second = pick(Some(2)).unwrap();
    assert!(second.level().name == "Two" && !second.writes_back_whole());
    assert!(
        pick(None).unwrap_err().brief().contains("a pack of 2 levels; choose one with --level")
    );
    assert!(pick(Some(3)).unwrap_err().brief().contains("no level 3"));
    assert!(!opened(format!("pack: Alone\n{FIRST}")).writes_back_whole());
}

#[test]
fn a_pack_that_is_empty_newer_or_too_long_is_refused() {
    let long = format!("pack: P\n{}", "---\nH..\n".repeat(MAX_PACKED + 1));
    for (text, cause) in [
        ("pack: P\n---\n", "no levels"),
        ("format: 4\npack: P\nH..", "newer"),
        (&long, "at most 1,000 levels"),
        ("name: A\npack: P\nH..", "on its first line"),
    ] {
        assert!(refusal(text).to_string().contains(cause), "{cause}");
    }
}

#[test]
fn a_code_holds_the_pack_and_no_solution_whatever_its_names() {
    let mut runs = [FIRST, SECOND].map(|text| read_run(text.as_bytes()).unwrap());
    std::sync::Arc::make_mut(&mut runs[1].level).name = "Two\n---".to_owned();
    let code = pack_code("A\n---\nB", &runs, Solution::Hidden).unwrap();
    assert_eq!(Pack::find(code.as_bytes()).unwrap().name, "A --- B");
    assert_eq!(names(&code), ["One", "Two ---"]);
    assert_eq!(read_runs(code.as_bytes()).remove(0).unwrap().level.solution, None);
}

#[test]
fn no_shuffle_of_lines_panics_or_points_past_the_end() {
    let text = format!("pack: P\n---\n—\n\n# c\nformat: 3\n```\nturns: R 2,\n{FIRST}{SECOND}");
    let lines: Vec<&str> = text.lines().collect();
    let mut random = SplitMix64::new(5);
    for _ in 0..4000 {
        let count = random.below(24);
        let text =
            (0..count).map(|_| lines[random.below(lines.len())]).collect::<Vec<_>>().join("\n");
        for error in read_runs(text.as_bytes()).into_iter().filter_map(Result::err) {
            assert!(error.line() <= Some(count.max(1)), "{text}");
        }
    }
}

#[test]
fn a_challenge_is_its_run_and_says_which_kind_it_is() {
    let run = read_run(format!("{FIRST}turns: R 2").as_bytes()).unwrap();
    for kind in Challenge::ALL {
        let document = opened(challenge_code(&run, kind).unwrap());
        assert_eq!((document.challenge, document.turns()), (Some(kind), Some(run.turns())));
    }
    assert!(refusal("challenge: rase\nH..").brief().contains("did you mean `race`"));
}

#[test]
fn renaming_changes_nothing_else() {
    for (before, after) in [
        ("# Mine\r\nName:  Old\r\nH..\r\n", "# Mine\r\nName:  New #1\r\nH..\r\n"),
        ("format: 2\nH..  // here\n", "format: 2\nname: New #1\nH..  // here\n"),
        ("My title\nH..", "My title\nname: New #1\nH.."),
    ] {
        assert_eq!(renamed(before.as_bytes(), "New #1").unwrap(), after.as_bytes());
    }
    assert_eq!(renamed(super::SCRIPT.as_bytes(), "New"), None);
}

#[test]
fn titles_among_the_levels_are_skipped_with_a_warning_and_take_no_number() {
    for top in ["pack: P\nauthor: Me\n---\n", "Week 3\n---\n", "pack: P\n---\nThe first\n---\n"] {
        let text = format!("{top}{FIRST}---\n{SECOND}");
        assert_eq!(names(&text), ["One", "Two"], "{top}");
        let first = read(text.as_bytes(), &Overrides { level: Some(1), ..Overrides::default() });
        assert!(first.unwrap().warnings[0].to_string().contains("taken for a title"), "{top}");
    }
    assert_eq!(names("name: A\nH...\n---\nname: B\nH....."), ["A", "B"]);
}

#[test]
fn a_script_s_title_and_a_stray_row_make_no_pack() {
    assert!(opened(format!("Pack: week 3\n{}", super::SCRIPT)).is_run());
    assert!(Pack::find(b"WWWWWW\nWH...W\nW....W\n------\nW....W\nWWWWWW\n").is_none());
}
