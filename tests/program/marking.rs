//! `mark`, on hand-ins that are shell scripts round this program.

use crate::support::Desk;

const RIGHT: &str = "snakefield run\n";

fn class(hand_ins: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.run("cases --count 4 --seed 1 --out-dir cases").ok();
    hand_ins.iter().for_each(|(name, script)| desk.write(name, script));
    desk
}

#[test]
fn a_program_that_hangs_floods_crashes_or_leaves_children_costs_only_its_own_marks() {
    let leaves =
        format!("{RIGHT}sleep 600 & echo $! >> children; setsid sleep 600 & echo $! >> children\n");
    let desk = class(&[
        ("h/1", "sleep 600"),
        ("h/2", "yes"),
        ("h/3", "echo 'Oops: KeyError: 3' >&2; kill -SEGV $$"),
        ("h/4", &leaves),
        ("h/5", "echo Rows: ; snakefield run; exit 1"),
        ("h/6", "snakefield run | tr S s | tr O ."),
    ]);
    let hung =
        desk.shell("snakefield mark cases/case-001.txt --run sh h/1 --timeout 0.2 --json").json();
    assert_eq!(
        hung[0]["cases"],
        serde_json::json!([{"case": "case-001.txt", "verdict": "timeout"}])
    );
    let marks =
        desk.shell("snakefield mark cases --run 'sh {}' h/[2-6] --timeout 60 --json").json();
    let summary = |it: &serde_json::Value| {
        format!("{} {} {}", it["name"], it["right"], it["cases"][0]["verdict"])
    };
    let all: Vec<String> = marks.as_array().unwrap().iter().map(summary).collect();
    assert_eq!(
        all.join(", ").replace('"', ""),
        "h/2 0 wrong, h/3 0 crashed, h/4 4 right, h/5 4 right, h/6 0 wrong"
    );
    if cfg!(target_os = "linux") {
        assert_eq!(desk.text("children").lines().count(), 8);
        assert!(
            desk.text("children")
                .lines()
                .all(|id| !std::path::Path::new("/proc").join(id).exists())
        );
    }
}

#[test]
fn one_mistake_is_told_once_however_many_cases_and_students_have_it() {
    let short = "awk '/^[UDLR] / { $2 -= 1 } 1' | snakefield run 2>/dev/null\n";
    let desk = class(&[("ada", RIGHT), ("ben", short), ("cy", short)]);
    let report = desk.shell("snakefield mark cases --run 'sh {}' ada ben cy --timeout 60").ok();
    assert_eq!(report.matches("Perhaps").count(), 1, "{report}");
    assert!(
        report
            .contains("one step too short.\n  2 hand-ins: ben, cy\n  Smallest case: case-001.txt")
    );
    assert!(report.contains("    4  . . . .  ada\n"), "{report}");
}

#[test]
fn a_name_stays_text_in_the_command_and_in_the_spreadsheet() {
    let names = ["$(touch hacked)", "=1+1", "007", "mar24", "-c", "a,\"b\";=c"];
    let desk = class(&names.map(|name| (name, RIGHT)));
    let mut command = desk.command(crate::support::PROGRAM);
    command
        .args("mark cases/case-001.txt --run sh --timeout 60 -o marks.csv --".split(' '))
        .args(names);
    assert!(command.output().unwrap().status.success() && !desk.path("hacked").exists());
    let rows = ["./$(touch hacked)", "./=1+1", "./007", "./mar24", "./-c", "\"a,\"\"b\"\",=c\""];
    let rows = rows.map(|name| format!("{name},1,right\n")).concat();
    assert_eq!(desk.text("marks.csv"), format!("name,right,case-001.txt\n{rows}"));
}

#[test]
fn a_slip_of_the_marker_s_is_an_error_and_no_failed_class() {
    let desk = class(&[("ada", RIGHT), ("marks.csv", "my own notes")]);
    for (flags, status, words) in [
        ("cases --run 'no-such-python {}' ada", 1, "was not found"),
        ("cases --run 'sh {}' ben", 1, "no hand-in ben"),
        ("cases --run 'sh {} | tail' ada", 2, "no shell is used"),
        ("cases --run \"sh -c 'sh {}'\" ada", 2, "part of a script"),
        ("cases --run 'bash -xc {}' ada", 2, "part of a script"),
        ("cases --run 'sh -c' ada", 2, "part of a script"),
        ("cases --run sh ada --timeout 0", 2, "--timeout of 0"),
        ("cases/*.txt --run sh ada", 1, "looks like a case"),
        ("cases --run sh ada -o nowhere/marks.csv", 1, "nowhere"),
        ("cases/case-001.map --run sh ada", 1, "numeric script"),
        ("cases --run sh ada -o marks.csv", 1, "--force"),
    ] {
        desk.shell(&format!("snakefield mark {flags}")).fails(status, words);
    }
    assert_eq!(desk.text("marks.csv"), "my own notes");
}

#[test]
fn a_right_program_keeps_its_marks_however_it_is_written() {
    let scratch = |name| {
        format!(
            "cat > in.tmp; echo {name} > who; sleep 0.05; snakefield run in.tmp; [ $(cat who) = {name} ] || snakefield run in.tmp | tr S ."
        )
    };
    let desk = class(&[
        ("h/a/my snake", &scratch("a")),
        ("h/b/my snake", &scratch("b")),
        ("h/c/my snake", "snakefield run | while read -r row; do echo $row > /dev/stdout; done"),
        ("h/d/my snake", "snakefield run; head -c 9000000 /dev/zero >&2"),
        ("cases/README.txt", "Read me"),
    ]);
    let command =
        "snakefield mark cases --run 'sh -e \"{}/my snake\"' h/* --timeout 60 --threads 4";
    assert!(desk.shell(command).ok().contains("All right: 4 of 4"));
}

#[test]
fn a_whole_map_that_is_wrong_is_explained_though_the_program_then_fails() {
    let desk = class(&[("ada", "snakefield run | tr S .; exit 1")]);
    let report = desk.shell("snakefield mark cases --run sh ada --timeout 60").ok();
    assert!(report.contains("x x x x  ada") && !report.contains("crashes"), "{report}");
}

#[test]
fn cases_are_in_the_order_of_their_numbers() {
    let desk = class(&[("ada", RIGHT)]);
    for name in ["w1-10", "w1-2", "w1-1"] {
        desk.write(&format!("own/{name}.txt"), desk.read("cases/case-001.txt"));
    }
    let marks = desk.shell("snakefield mark own --run sh ada --timeout 60 --json").json();
    let names: Vec<_> =
        marks[0]["cases"].as_array().unwrap().iter().map(|it| &it["case"]).collect();
    assert_eq!(names, ["w1-1.txt", "w1-2.txt", "w1-10.txt"]);
}

#[test]
fn a_program_gets_a_case_as_plain_values_however_it_was_saved() {
    let desk = class(&[("ada", "tee -a given | snakefield run\n")]);
    let clean = "3 5\n0\n(1, 0)\n1\nright 2\n";
    let noted = "# My case\r\n3 5 // rows, columns\r\n0\r\n(1, 0)\r\n1\r\nright 2";
    desk.write("own/marked.txt", format!("\u{FEFF}{clean}"));
    desk.write("own/noted.txt", noted);
    desk.write("own/pasted.txt", clean.replace(' ', "\u{A0}"));
    let wide = format!("\u{FEFF}{noted}");
    desk.write("own/wide.txt", Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes)));
    desk.shell("snakefield mark own --run sh ada --timeout 60").ok();
    assert_eq!(desk.text("given"), clean.repeat(4));

    desk.write("own/titled.txt", format!("Week three\n{clean}"));
    desk.shell("snakefield mark own --run sh ada").fails(1, "would be given `Week` too");
}

#[test]
fn a_missing_temporary_folder_is_named_as_the_cause() {
    let desk = class(&[("ada", RIGHT)]);
    desk.shell("TMPDIR=gone snakefield mark cases --run sh ada").fails(1, "the temporary folder");
}
