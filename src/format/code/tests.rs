use std::io::Write;
use std::sync::Arc;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, prop_oneof, proptest};

use super::{DICTIONARY, Solution, base62, checksum, deflate, share_code, spell};
use crate::files::MAX_INPUT;
use crate::format::{Diagnostic, Document, FileKind, Overrides, read, read_run};
use crate::replay::Run;
use crate::rules::testing::{
    any_level, any_level_with_modes, any_match, any_tiled_level, any_turns, seeded, wandering,
};
use crate::rules::{Entry, Scenery};

const PUZZLE: &str = "name: Ωmega #1\nrules: fill\nx-tip: Go round.\nx-draft-of: /home/me\n\
    # the answer is RD\nWWWW\nW..W\nWO.W\nWWWW\nstart: 1,1\nsolution: RD\n";

fn opened(text: &str) -> Result<Document, Diagnostic> {
    read(text.as_bytes(), &Overrides::default())
}

fn level_code(level: &crate::rules::Level, solution: Solution) -> std::io::Result<String> {
    share_code(&Run::new(level.clone(), vec![]), solution)
}

fn puzzle_code() -> String {
    level_code(opened(PUZZLE).unwrap().level(), Solution::Hidden).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_bytes_are_spelled_and_read_back(bytes in prop::collection::vec(any::<u8>(), 0..30)) {
        prop_assert_eq!(base62::decode(&base62::encode(&bytes)), Some(bytes));
    }

    #[test]
    fn a_level_and_a_run_come_back_whole(
        mut level in prop_oneof![any_level(), any_tiled_level(), any_level_with_modes()],
        choices in prop::collection::vec(any::<u8>(), 0..40),
        scenery in prop::option::of(prop::sample::select(Scenery::ALL.to_vec())),
    ) {
        level.scenery = scenery;
        let code = level_code(&level, Solution::Hidden).unwrap();
        prop_assert!(code.bytes().all(|letter| letter.is_ascii_alphanumeric()));
        let document = opened(&code).unwrap();
        prop_assert_eq!((&**document.level(), document.turns()), (&level, None));
        let turns = wandering(&level, &choices);
        proptest::prop_assume!(!turns.is_empty());
        let run = read_run(crate::format::write_run(&Run::new(level, turns)).unwrap().as_bytes()).unwrap();
        prop_assert_eq!(read_run(share_code(&run, Solution::Hidden).unwrap().as_bytes()).unwrap(), run);
    }

    #[test]
    fn a_match_keeps_every_seat(level in any_match(), first in any_turns(), second in any_turns()) {
        let mut run = Run::new(level, first);
        run.scripts[1].turns = second;
        run.scripts[1].forfeits = true;
        let again = read_run(share_code(&run, Solution::Hidden).unwrap().as_bytes()).unwrap();
        prop_assert_eq!(&again.scripts, &run.scripts);
        prop_assert_eq!(again.play().unwrap().map(), run.play().unwrap().map());
    }
}

#[test]
fn the_dictionary_and_the_digits_never_change() {
    assert_eq!(u32::from_be_bytes(checksum(DICTIONARY.as_bytes())), 0x2D1626CA);
    assert_eq!(base62::encode(&[255; 9]), "LygHa16AHYF47");
    assert_eq!([base62::decode("48"), base62::decode("LygHa16AHYG")], [None, None]);
}

#[test]
fn a_code_gives_nothing_away_unless_it_is_asked_to() {
    let level = Arc::clone(opened(PUZZLE).unwrap().level());
    let shared = Arc::clone(opened(&puzzle_code()).unwrap().level());
    assert_eq!((shared.name.as_str(), shared.entry()), ("Ωmega #1", Entry::Free));
    assert_eq!((shared.tip.as_deref(), shared.extras.iter().count()), (Some("Go round."), 0));
    assert_eq!((shared.comments.iter().count(), &shared.solution), (0, &None));

    let told = opened(&level_code(&level, Solution::Included).unwrap()).unwrap();
    assert_eq!((told.level().entry(), &told.level().solution), (level.entry(), &level.solution));
}

#[test]
fn a_code_survives_mail_and_chat() {
    let code = puzzle_code();
    let (top, end) = code.split_at(30);
    for text in [
        format!("  \n“{code}”.\r\n"),
        format!("> > {top}\r\n> > {end}\r\n"),
        format!("```text\n{top} {end}\n```"),
        format!("**`{top}\u{AD}\u{200B}{end}`**!"),
        format!("S{}", &code[1..]),
        format!("#{code}"),
        format!("<https://example.org/a-\nb/?c=1#{top}\n {end}>"),
        format!("[my level](https://example.org/#{code})"),
    ] {
        let document = opened(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!((document.kind, document.level().name.as_str()), (FileKind::Code, "Ωmega #1"));
        assert!(!document.writes_back_whole());
    }
}

#[test]
fn a_file_that_only_mentions_a_code_is_read_as_it_was() {
    let code = puzzle_code();
    for (text, kind) in [
        (format!("# https://example.org/#{code}\nH..\n"), FileKind::Snake),
        (format!("H..\n#{code}"), FileKind::Snake),
        (format!("{code}\nH..\n"), FileKind::Snake),
        ("snake1x\n3 5 0 1,0 1 R 2".to_owned(), FileKind::Numeric),
    ] {
        assert_eq!(opened(&text).unwrap().kind, kind, "{text}");
    }
}

#[test]
fn any_changed_letter_or_cut_is_refused() {
    let code = puzzle_code();
    for at in "snake1x".len()..code.len() {
        let other = if &code[at..=at] == "a" { "b" } else { "a" };
        for text in [code[..at].to_owned(), [&code[..at], other, &code[at + 1..]].concat()] {
            let error = opened(&text).unwrap_err().to_string();
            assert!(error.contains("changed or cut short"), "{text}: {error}");
        }
    }
}

#[test]
fn a_stream_must_end_where_the_code_does() {
    let packed = deflate(PUZZLE.as_bytes()).unwrap();
    assert!(opened(&spell(&packed)).is_ok());
    assert!(opened(&spell(&packed[..packed.len() - 1])).is_err());
    assert!(opened(&spell(&[&packed[..], &[0]].concat())).is_err());
}

#[test]
fn a_newer_version_is_refused_by_name() {
    let error = opened(&puzzle_code().replacen('1', "12", 1)).unwrap_err();
    assert!(error.is_newer() && error.to_string().contains("version 12 is newer"), "{error}");
}

#[test]
fn a_bomb_is_refused() {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&vec![b' '; 1 << 20]).unwrap();
    encoder.flush().unwrap();
    let bomb = encoder.get_ref().repeat((MAX_INPUT >> 20) as usize + 1);
    let error = opened(&spell(&bomb)).unwrap_err().to_string();
    assert!(error.contains("limit of 128 MiB"), "{error}");
}
