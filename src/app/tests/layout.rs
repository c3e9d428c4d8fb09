//! What every screen's layout must hold to.

use std::fs;

use super::Driver;
use crate::app::{Input, Opening};
use crate::store::Lettering;

const SIZES: [[f32; 2]; 4] = [[640.0, 480.0], [1280.0, 720.0], [800.0, 1200.0], [1920.0, 1080.0]];
/// Each stop is after the keys that lead to it.
const TOUR: &str = ",Enter,PageDown,PageUp Enter,Right Down Left Up,h,h,Escape,Tab,Escape Enter t,Right Down Left Up,\
    Escape,Escape 2,3,Enter,Escape 4,5 Enter End,v,v e,Escape ctrl+p,Escape Tab,Escape Escape 6,Escape n,Escape o,\
    Escape v,Down Right Right,Enter,Space,F1,Escape Escape Escape Escape c,m 1 2 5 6,Enter,Right,p,Escape,Escape,Tab,Enter ctrl+l,\
    Escape Escape,Escape a,Escape Escape s,Escape F1,2,3,4,5,Escape t,Left,Escape r,Escape e,F3 Down Right,F4,ctrl+n";

#[test]
fn no_label_is_cut_short_and_nothing_is_written_over_a_field() {
    let usual = SIZES.map(|size| (size, Lettering::Normal));
    for (size, text_size) in usual.into_iter().chain([(SIZES[0], Lettering::Largest)]) {
        let mut driver = Driver::open(Opening::Menu);
        driver.app.ctx.preferences.change(move |settings| settings.text_size = text_size);
        driver.input(Input::Resized(size));
        for keys in TOUR.split(',') {
            driver.keys(keys).wait(0.1);
            let texts = &driver.app.canvas.log.texts;
            assert!(texts.len() > 4, "{size:?} {keys}");
            for (text, place) in texts {
                assert!(
                    text.len() <= 3 || !text.ends_with('…') || text.ends_with("ing…"),
                    "{size:?} {keys}: {text}"
                );
                let covers = driver.fields().any(|field| !field.overlap(*place).is_empty());
                assert!(!covers, "{size:?} {keys}: {text}");
            }
        }
    }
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
