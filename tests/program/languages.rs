//! `--language`, and letters that come from the system's fonts.

use crate::support::{Desk, PROGRAM, Ran, has_tools};

#[test]
fn a_picture_speaks_the_language_that_is_asked_for_and_the_terminal_does_not() {
    let desk = Desk::new();
    let mut in_russia = desk.command(PROGRAM);
    in_russia.env("LANGUAGE", "ru").args("run tulip --solution --caption -o en.svg".split(' '));
    let english = Ran::from(in_russia.output().unwrap()).ok();
    let german =
        desk.run("run tulip --solution --caption --language de -o de.svg -o de.snake").ok();
    assert_eq!(german, english);
    assert!(desk.text("en.svg").contains(">Tulip<") && desk.text("de.svg").contains(">Tulpe<"));
    assert!(desk.text("de.snake").contains("name: Tulip"));
    assert_eq!(desk.run("share de.svg").ok(), desk.run("share en.svg").ok());
    desk.run("run tulip --strip --language de -o a.png").fails(1, "no turn was played");
    desk.run("run tulip --language tlh -o a.png").fails(2, "choose from en, de, es, fr, pt, ru");
}

#[test]
fn no_english_is_left_on_a_worksheet_or_in_a_strip() {
    if !has_tools(&["pdftotext"]) {
        return;
    }
    for command in ["sheet first-script tulip --answers", "run first-script --strip"] {
        let desk = Desk::new();
        desk.run(&format!("{command} --language ru -o a.pdf")).ok();
        let text = desk.shell("pdftotext a.pdf -").ok();
        let words = text.split(|letter: char| !letter.is_alphabetic());
        let (english, russian): (Vec<_>, Vec<_>) =
            words.filter(|it| it.len() > 1).partition(|it| it.is_ascii());
        assert!(english.is_empty() && russian.len() > 20, "{english:?}");
    }
}

#[test]
fn a_letter_that_our_font_lacks_comes_from_the_system_s() {
    if !has_tools(&["fc-list", "pdftotext"]) {
        return;
    }
    let desk = Desk::new();
    if desk.shell("fc-list :lang=hy").ok().is_empty() {
        return assert!(std::env::var("CI").is_err(), "a font with Armenian must be installed");
    }
    let ran = desk.shell("snakefield run script.txt --title Այգի -o a.svg -o a.pdf 2>&1").ok();
    assert!(!ran.contains("warning"), "{ran}");
    assert!(!desk.text("a.svg").contains("textLength"), "it has outlines");
    assert!(desk.shell("pdftotext a.pdf -").ok().contains("Այգի"));
}
