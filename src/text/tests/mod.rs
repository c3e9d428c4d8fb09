mod catalogues;

use super::{counted, printable, slug, suggestion};

#[test]
fn escapes_and_line_breaks_do_not_survive() {
    assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}\nΩ"), "a�[2J�� Ω");
}

#[test]
fn a_slug_cannot_leave_its_folder() {
    assert_eq!(slug("../Змея: <1>", "level"), "змея-1");
    assert_eq!(slug("/..", "level"), "level");
}

#[test]
fn only_a_close_word_is_suggested() {
    assert_eq!(suggestion("Rulse", ["name", "rules"]).unwrap(), "did you mean `rules`?");
    assert_eq!(suggestion("zebra", ["name", "rules"]), None);
}

#[test]
fn numbers_read_well() {
    assert_eq!([counted(1, "turn"), counted(1_002_003, "turn")], ["1 turn", "1,002,003 turns"]);
}

#[test]
fn a_reason_has_neither_the_system_s_number_nor_its_full_stop() {
    for text in ["It is gone (os error 2)", "It is gone. (os error 2)"] {
        assert_eq!(super::reason(&std::io::Error::other(text)), "It is gone");
    }
}
