//! Runs the examples in the README and the manual.
//!
//! A block whose fence has a file name after its language is saved as that file. In a `console`
//! block each `$` line is run, and must print what follows it, if anything does. A command that
//! opens the window must get as far as looking for a display.

use std::fs;

use crate::support::{Desk, files_under, project};

fn pages() -> Vec<std::path::PathBuf> {
    [project("README.md")].into_iter().chain(files_under(&project("docs"), "md")).collect()
}

#[cfg(target_os = "linux")]
#[test]
fn the_examples_do_what_they_show() {
    let mut commands = 0;
    for page in pages() {
        let desk = Desk::new();
        let text = fs::read_to_string(&page).unwrap();
        for (fence, body) in
            text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
        {
            if let Some((_, name)) = fence.split_once(' ') {
                desk.write(&name.replace("themes/", "home/themes/"), body);
            }
            for example in format!("\n{body}").split("\n$ ").skip(1).filter(|_| fence == "console")
            {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let ran = desk.shell(command);
                let printed = format!("{}{}", ran.stderr, ran.stdout);
                let worked = ran.status == Some(0) || ran.stderr.contains("no display");
                assert!(
                    if shown.is_empty() { worked } else { printed.trim() == shown.trim() },
                    "{page:?}: {command}\n{printed}"
                );
                commands += 1;
            }
        }
    }
    assert!(commands >= 15);
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for target in text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            assert!(
                target.starts_with("https://") || page.parent().unwrap().join(target).exists(),
                "{page:?}: {target}"
            );
        }
    }
}
