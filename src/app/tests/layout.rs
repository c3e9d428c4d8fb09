//! What every screen's layout must hold to.

use std::fs;

use super::Driver;
use crate::app::ui::Rect;
use crate::app::{Input, Opening};
use crate::store::Lettering;

const SIZES: [[f32; 2]; 4] = [[640.0, 480.0], [1280.0, 720.0], [800.0, 1200.0], [1920.0, 1080.0]];
/// Each stop is after the keys that lead to it.
pub(super) const TOUR: &str = ",Enter,PageDown,PageUp Enter,Right Down Left Up,h,h,End,ctrl+p,@More_choices,Escape Escape f Enter,Right Down Left Up,\
    Escape,Escape,Right Right Right,Escape 6 1,2,Enter,Escape 3,5 Enter End,v,v e,Escape ctrl+p,Escape Enter,Escape Escape 4,5 ctrl+n,Escape Escape o,\
    Escape 5,Down Right Right,Up Enter,Space,F1,Escape Escape Escape 3,1 2 5 6 @Any_size_and_speed,@Play,Right,p,End,Enter ctrl+l,\
    Escape Escape,t,Escape Escape Escape s,Escape F1,2,3,4,5,6,Escape d,Left,Escape @Records,Escape 6 ctrl+n,F3 Down Right,F4,ctrl+n";

#[test]
fn no_text_is_cut_short_or_written_over_another_or_over_a_field() {
    let mut clashes = vec![];
    let usual = SIZES.map(|size| (size, Lettering::Normal));
    for (size, text_size) in usual.into_iter().chain([(SIZES[0], Lettering::Largest)]) {
        let mut driver = Driver::open(Opening::Menu);
        driver.app.ctx.preferences.change(move |settings| settings.text_size = text_size);
        driver.input(Input::Resized(size));
        for keys in TOUR.split(',') {
            driver.keys(keys).wait(0.1);
            let texts = &driver.app.canvas.log.texts;
            assert!(texts.len() > 4, "{size:?} {keys}");
            clashes.extend(
                driver.clashing_texts().into_iter().map(|it| format!("{size:?} {keys}: {it}")),
            );
            let named = texts.windows(3).filter(|three| three[1].0 == "Esc");
            let mut backs = named.map(|three| three.iter().any(|(text, _)| text == "Back"));
            assert!(backs.all(|is_back| is_back), "{keys}: {:?}", driver.texts());
            for (text, place) in texts {
                assert!(
                    text.len() <= 3 || !text.ends_with('…') || text.ends_with("ing…"),
                    "{size:?} {keys}: {text}"
                );
                assert!(!driver.hides_field(text, *place), "{size:?} {keys}: {text}");
            }
        }
    }
    assert!(clashes.is_empty(), "{clashes:?}");
}

#[test]
fn a_message_covers_nothing_and_goes_with_its_screen() {
    for size in SIZES {
        let mut driver = Driver::playing(&format!("rules: classic\n..H{}", ".".repeat(30)));
        driver.input(Input::Resized(size));
        fs::write(driver.path("pictures"), "").unwrap();
        driver
            .keys("Right Escape Escape ctrl+s")
            .sees("Could not save")
            .keys("ctrl+c")
            .sees("clipboard");
        let texts = &driver.app.canvas.log.texts;
        let first = texts.iter().position(|(text, _)| text.starts_with("Could not")).unwrap();
        let top = texts[first].1.y;
        assert!(texts[..first].iter().all(|(_, place)| place.bottom() <= top));
        assert!(driver.field().unwrap().bottom() <= top);
        driver.keys("Enter").sees("Steer with");
        assert!(!driver.shows("Could not") && !driver.shows("clipboard"));
    }
}

#[test]
fn the_menu_a_result_and_the_player_have_ten_controls_at_most() {
    for keys in ["", "1 Enter Right Down End", "6 5 Enter", "6 5 Enter ctrl+p"] {
        let mut driver = Driver::open(Opening::Menu);
        keys.split_whitespace().for_each(|key| driver.keys(key).wait(0.5).settle());
        let log = &driver.sees("e").app.canvas.log;
        // A list of turns is one control, and so is a stepper with its arrow.
        let is_control = |place: &&Rect| place.height > 30.0 && place.width > 30.0;
        let count = log.targets.iter().filter(is_control).count();
        assert!((4..=10).contains(&count), "{keys}: {count}");
    }
}

#[test]
fn a_game_offers_no_undo_redo_or_hint_before_its_first_move() {
    let mut driver = Driver::open(Opening::Menu);
    driver.keys("1 Enter").sees("GARDEN 1");
    assert!(["Undo", "Redo", "Hint"].iter().all(|word| !driver.shows(word)));
    driver.keys("Right").wait(0.5).sees("Undo").sees("Hint").keys("u").sees("Redo");
}
