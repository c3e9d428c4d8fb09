//! The README and the manual as a whole.

use std::fs;
use std::path::PathBuf;

use crate::support::{files_under, project};

pub fn pages() -> Vec<PathBuf> {
    [project("README.md")].into_iter().chain(files_under(&project("docs"), "md")).collect()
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
