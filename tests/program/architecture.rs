//! Keeps `docs/architecture.md` true.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use crate::support::{files_under, project};

/// Each module's row in the first table after `heading`.
fn documented_ranks(heading: &str) -> BTreeMap<String, usize> {
    let page = fs::read_to_string(project("docs/architecture.md")).unwrap();
    let rows = page
        .lines()
        .skip_while(|line| *line != heading)
        .skip_while(|line| !line.starts_with("| `"))
        .take_while(|line| line.starts_with("| `"));
    let modules = |(rank, row): (usize, &str)| -> Vec<_> {
        row.split('|')
            .nth(1)
            .unwrap()
            .split(',')
            .map(|name| (name.trim().replace('`', ""), rank))
            .collect()
    };
    rows.enumerate().flat_map(modules).collect()
}

/// The modules that `source` names after `prefix`, singly or in braces.
fn modules_named(source: &str, prefix: &str) -> Vec<String> {
    let is_word = |letter: &char| letter.is_alphanumeric() || *letter == '_';
    let first_word = |path: &str| path.trim().chars().take_while(is_word).collect();
    let named = |rest: &str| -> Vec<String> {
        match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').map(first_word).collect(),
            None => vec![first_word(rest)],
        }
    };
    source.split(prefix).skip(1).flat_map(named).collect()
}

struct SourceFile {
    path: PathBuf,
    /// The module directly under the folder that it was found in.
    module: String,
    /// Whether `super` in it means that folder.
    is_top: bool,
    text: String,
}

/// The code of the modules in `folder`, without their tests.
fn sources(folder: &str) -> Vec<SourceFile> {
    let root = project(folder);
    let source = |path: PathBuf| {
        let relative = path.strip_prefix(&root).unwrap().with_extension("");
        let parts: Vec<_> = relative.iter().map(|part| part.to_str().unwrap()).collect();
        let is_code = !["lib", "main", "mod"].contains(&parts[0]) && !parts.contains(&"tests");
        is_code.then(|| SourceFile {
            module: parts[0].to_owned(),
            is_top: matches!(parts[..], [_] | [_, "mod"]),
            text: fs::read_to_string(&path).unwrap(),
            path: path.clone(),
        })
    };
    files_under(&root, "rs").into_iter().filter_map(source).collect()
}

fn assert_in_order(folder: &str, prefix: &str, heading: &str) {
    let ranks = documented_ranks(heading);
    let mut seen = BTreeSet::new();
    for SourceFile { path, module, is_top, text } in sources(folder) {
        let mut used = modules_named(&text, prefix);
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        used.extend(modules_named(code, "super::").into_iter().filter(|_| is_top));
        // A type of the folder's own, such as `App`, may have methods in any of its files.
        let is_module = |used: &String| !used.starts_with(char::is_uppercase);
        for used in used.into_iter().filter(|used| *used != module && is_module(used)) {
            let is_above = ranks.get(&used).is_some_and(|rank| rank < &ranks[&module]);
            assert!(is_above, "{path:?} uses {used}");
        }
        seen.insert(module);
    }
    assert_eq!(seen, ranks.into_keys().collect());
}

fn assert_never_named(files: impl IntoIterator<Item = SourceFile>, names: &[&str]) {
    for file in files {
        let found = names.iter().find(|name| file.text.contains(**name));
        assert_eq!(found, None, "{:?}", file.path);
    }
}

#[test]
fn a_module_uses_only_those_above_it_and_only_the_window_names_macroquad() {
    assert_in_order("src", "crate::", "# Architecture");
    let others = sources("src").into_iter().filter(|file| file.module != "window");
    assert_never_named(others, &["macroquad::", "miniquad::", "maudio_sys::"]);
}

#[test]
fn the_parts_of_the_app_use_only_those_above_them() {
    assert_in_order("src/app", "crate::app::", "## The app");
}

#[test]
fn the_app_reaches_the_machine_only_through_its_platform() {
    let app = sources("src").into_iter().filter(|file| file.module == "app");
    let machine = [
        "std::fs",
        "std::env",
        "thread::",
        "Instant::",
        "SystemTime",
        "::now()",
        "RandomState",
        "store::fresh_seed",
        "Disk",
        "Home::locate",
        ".exists()",
        ".metadata()",
    ];
    assert_never_named(app, &machine);
}
