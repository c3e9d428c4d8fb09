//! The player's own levels, their packs and their drafts.

use std::fs;

use super::{Driver, in_editor};
use crate::app::{Input, Opening};

const NAMES: [&str; 3] = ["Ant", "Bee", "Cat"];

fn lane(name: &str, length: usize) -> String {
    format!("name: {name}\nH{}\n", ".".repeat(length))
}

fn with_levels() -> Driver {
    let driver = Driver::open(Opening::Menu);
    fs::create_dir(driver.path("levels")).unwrap();
    for (name, length) in NAMES.into_iter().zip(2..) {
        fs::write(driver.path(format!("levels/{name}.snake")), lane(name, length)).unwrap();
    }
    driver
}

impl Driver {
    /// The cards whose titles begin with one of the names.
    fn titles(&mut self) -> String {
        self.wait(0.2);
        let is_title = |text: &&str| NAMES.iter().any(|name| text.starts_with(name));
        self.texts().into_iter().filter(is_title).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn pasting(code: &str) -> Self {
        let mut driver = Self::open(Opening::Menu);
        driver.platform.clipboard.replace(code.to_owned());
        driver.keys("ctrl+v");
        driver
    }

    pub(super) fn copied(&mut self) -> String {
        self.sees("on the clipboard").platform.clipboard.take()
    }

    #[track_caller]
    pub(super) fn fits_every_window(&mut self) -> &mut Self {
        for size in
            [[360.0, 640.0], [640.0, 360.0], [640.0, 480.0], [1920.0, 1080.0], [1280.0, 720.0]]
        {
            self.input(Input::Resized(size)).wait(0.1);
            assert_eq!(self.clashing_texts(), [""; 0], "{size:?}");
            let is_cut = |text: &&str| text.len() > 3 && text.ends_with('…');
            assert_eq!(self.texts().into_iter().find(is_cut), None, "{size:?}");
            assert_eq!(self.faults_in_other_languages(), [""; 0]);
        }
        self
    }
}

#[test]
fn a_level_is_renamed_copied_moved_and_deleted_and_all_of_it_is_undone() {
    let mut driver = with_levels();
    driver.keys("6").fits_every_window().keys("@Organise").fits_every_window();
    assert_eq!(
        driver.keys("Enter").type_text("Anteater").keys("Enter").titles(),
        "Anteater, Bee, Cat",
        "the old name is selected"
    );
    assert_eq!(driver.keys("shift+Right shift+Right shift+Right").titles(), "Bee, Cat, Anteater");
    assert_eq!(driver.keys("Left @Duplicate").titles(), "Bee, Cat, Cat copy, Anteater");
    assert_eq!(driver.keys("Home Delete Delete").titles(), "Cat copy, Anteater");
    assert_eq!(driver.keys("Escape").sees("New level").titles(), "Cat copy, Anteater");
    assert_eq!(driver.keys("@Organise").keys(&"ctrl+z ".repeat(9)).titles(), "Ant, Bee, Cat");
    assert_eq!(driver.keys("ctrl+y").titles(), "Anteater, Bee, Cat");
    driver.keys("Escape @Open_folder");
    assert_eq!(*driver.platform.shown_folder.borrow(), driver.path("levels"));
}

#[test]
fn a_pack_is_gathered_sent_played_in_order_and_kept() {
    let mut maker = with_levels();
    maker
        .keys("6 @New_pack")
        .fits_every_window()
        .type_text("Zoo")
        .keys("Enter @Cat @Bee @Ant @Bee");
    assert_eq!(
        maker.fits_every_window().keys("@Make_a_pack_of_2").sees("Add levels").titles(),
        "Cat, Ant"
    );
    maker.fits_every_window().keys("@Add_levels").sees("Choose levels").keys("Enter ctrl+s");
    assert_eq!(maker.sees("Add levels").titles(), "Cat, Ant, Bee");
    maker.keys("Escape").sees("A pack of 3 levels").fits_every_window();
    maker.keys("@Save_file").sees("zoo.snake");
    assert_eq!(crate::read_runs(&fs::read(maker.path("pictures/zoo.snake")).unwrap()).len(), 3);

    let mut friend = Driver::pasting(&maker.keys("ctrl+d").copied());
    friend.sees("A pack of 3 levels").fits_every_window().keys("Enter");
    for (label, steps, onward) in
        [("ZOO 1", 4, "Next level"), ("ZOO 2", 2, "Next level"), ("ZOO 3", 3, "To the pack")]
    {
        friend.sees(label).keys(&"Right ".repeat(steps)).wait(2.0).sees(onward).keys("Enter");
    }
    friend.sees("/ 9 9").keys("@Keep").sees("Organise").sees("/ 9 9");
    assert_eq!(friend.titles(), "Cat, Ant, Bee");
}

#[test]
fn a_pack_opens_without_its_bad_level_and_names_it() {
    let text =
        format!("pack: Zoo\n---\n{}---\ntick: x\nH..\n---\n{}", lane("Ant", 2), lane("Cat", 3));
    let mut driver = Driver::pasting(&text);
    assert_eq!(driver.sees("line 6").sees("level 2").titles(), "Ant, Cat");
}

#[test]
fn a_level_from_elsewhere_is_kept_once_with_all_that_it_says() {
    for rules in ["gate", "classic", "fill"] {
        let mut driver =
            Driver::pasting(&format!("# Note\nname: Ant\nrules: {rules}\n..H...\n......"));
        driver.sees("Keep").fits_every_window().click("Keep").sees("It is kept");
        assert!(!driver.wait(0.1).texts().contains(&"Keep"));
        driver.keys("Escape ctrl+v ctrl+k").sees("You have it already");
        assert!(fs::read_to_string(driver.path("levels/ant.snake")).unwrap().contains("# Note"));
        assert!(!driver.keys("Escape 6 Enter").wait(0.1).texts().contains(&"Keep"));
    }
}

#[test]
fn every_draft_is_listed_and_can_be_resumed_or_thrown_away() {
    let mut driver = Driver::open(in_editor(&lane("Ant", 4)));
    driver.keys("Right Right o Space");
    let mut driver = driver.relaunch(Opening::Menu);
    driver.keys("@Keep_it_for_later 6 @Drafts").sees("Not saved").fits_every_window();
    driver.keys("Enter").sees("EDITOR").keys("Escape").sees("Not saved");
    driver.keys("Delete Delete").wait(0.2);
    assert!(!driver.shows("Drafts"));
    assert!(!driver.relaunch(Opening::Menu).wait(0.2).shows("unsaved"));
}

#[test]
fn a_pack_is_printed_with_its_answers_only_when_they_are_asked_for() {
    let mut driver =
        Driver::pasting(&format!("pack: Zoo\n---\n{}---\n{}", lane("Ant", 2), lane("Cat", 3)));
    driver
        .click("Print")
        .sees("1 page")
        .fits_every_window()
        .click("Answers at the end")
        .sees("2 pages");
    driver.keys("ctrl+s").sees("snakefield-zoo.pdf");
    assert!(fs::read(driver.path("pictures/snakefield-zoo.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn each_new_level_has_a_name_of_its_own() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("6");
    for _ in 0..2 {
        driver.keys("ctrl+n").sees("EDITOR").keys("ctrl+s").sees("Saved").keys("Escape").settle();
    }
    driver.keys("@Organise").sees("My Level 2");
}
