//! The README and the manual as a whole.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{files_under, project};

pub fn pages() -> Vec<PathBuf> {
    [project("README.md")].into_iter().chain(files_under(&project("docs"), "md")).collect()
}

/// The anchor of each heading, as GitHub makes it.
fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let prose = text.split("```").step_by(2).flat_map(str::lines);
    let mut anchors: Vec<String> = Vec::new();
    for heading in prose.filter(|line| line.starts_with('#')) {
        let mut name = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        name.retain(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
        let mut names =
            [name.clone()].into_iter().chain((1..).map(|repeat: usize| format!("{name}-{repeat}")));
        anchors.push(names.find(|name| !anchors.contains(name)).unwrap());
    }
    anchors
}

#[test]
fn every_link_leads_somewhere() {
    let mut broken: Vec<String> = Vec::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = || anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor);
            if !(link.starts_with("https://") || target.exists() && has_anchor()) {
                broken.push(format!("{page:?}: {link}"));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
