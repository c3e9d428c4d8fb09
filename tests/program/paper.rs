//! PDF, as another program reads it.

use crate::support::{Desk, has_tools};

fn pages(desk: &Desk, file: &str) -> Vec<String> {
    let text = desk.shell(&format!("pdftotext -enc UTF-8 {file} -")).ok();
    text.split_terminator('\u{C}').map(str::to_owned).collect()
}

#[test]
fn a_worksheet_has_its_task_and_a_name_line_and_answers_only_on_request_and_apart() {
    if !has_tools(&["pdftotext"]) {
        return;
    }
    let desk = Desk::new();
    desk.run("cases --count 12 --seed 1 --out-dir cases").ok();
    let sheet = |flags: &str| {
        desk.shell(&format!("snakefield sheet cases/*.txt --title 'Ä (1) \\ Ж' {flags} -o w.pdf"))
            .ok();
        pages(&desk, "w.pdf")
    };
    let (plain, answered) = (sheet(""), sheet("--answers"));
    assert!(plain.iter().all(|page| page.starts_with("Ä (1) \\ Ж\n") && page.contains("Name __")));
    assert_eq!(plain.concat().matches("Draw the snake").count(), 1);
    assert!(
        plain[0].contains("D 2, R 3, D 2, R 1, U 1") && plain.concat().contains("12. case-012")
    );
    let has_answer = |page: &String| page.contains("Covered");
    let (tasks, answers) = answered.split_at(plain.len());
    assert!(!plain.iter().chain(tasks).any(has_answer));
    assert!(
        !answers.is_empty()
            && answers.iter().all(|page| has_answer(page) && !page.contains("Name"))
    );
}

#[test]
fn a_pack_from_a_code_is_a_book_whose_answers_are_worked_out() {
    if !has_tools(&["pdftotext"]) {
        return;
    }
    let desk = Desk::new();
    desk.write(
        "p.snake",
        "pack: Two\n---\nrules: fill\nH..\n...\n---\nrules: fill\nH.O\n.OO\nOO.\n",
    );
    let code = desk.run("share p.snake").ok();
    desk.run(&format!("sheet {code} --answers -o b.pdf")).ok();
    let [book, answers] = &pages(&desk, "b.pdf")[..] else { panic!("not two pages") };
    assert!(
        book.starts_with("Two\n") && book.contains("Cover every cell") && !book.contains("Name")
    );
    assert!(answers.contains("6 of 6 cells") && answers.contains("It has no solution."));
}

#[test]
fn pages_are_vectors_of_the_size_that_is_asked_for_and_the_same_each_time() {
    if !has_tools(&["pdfinfo", "pdfimages"]) {
        return;
    }
    let desk = Desk::new();
    for (command, size) in [
        ("run script.txt", "(A4)"),
        ("run script.txt --strip --paper letter", "(letter)"),
        ("autopilot endless --seed 7 --fields 4", "(A4)"),
    ] {
        desk.run(&format!("{command} -o a.pdf -o b.pdf")).ok();
        assert!(desk.shell("pdfinfo a.pdf").ok().contains(size), "{command}");
        assert_eq!(desk.shell("pdfimages -list a.pdf").ok().lines().count(), 2, "{command}");
        assert!(desk.read("a.pdf") == desk.read("b.pdf"));
    }
}

#[test]
fn a_field_that_no_page_has_room_for_is_refused() {
    let desk = Desk::new();
    desk.write("wide.txt", "9 60 0 1,0 1 R 3");
    desk.write("vast.txt", "900 900 0 1,0 1 R 3");
    desk.run("sheet script.txt wide.txt -o w.pdf").fails(1, "`2. wide` is too large to draw in");
    desk.run("run vast.txt -o w.pdf").fails(1, "too large for a page");
    desk.run("run script.txt --paper letter -o w.png").fails(2, "only for .pdf");
    assert!(!desk.path("w.pdf").exists());
}
