//! Keeps `docs/architecture.md` true.

use std::collections::BTreeMap;
use std::fs;

use crate::support::{files_under, project};

/// Each module's row in the page's first table.
fn documented_ranks() -> BTreeMap<String, usize> {
    let page = fs::read_to_string(project("docs/architecture.md")).unwrap();
    let rows = page
        .lines()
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

/// The modules that `source` names after `crate::`, singly or in braces.
fn modules_named(source: &str) -> Vec<String> {
    let first_word =
        |path: &str| path.trim().chars().take_while(|letter| letter.is_alphanumeric()).collect();
    let named = |rest: &str| -> Vec<String> {
        match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').map(first_word).collect(),
            None => vec![first_word(rest)],
        }
    };
    source.split("crate::").skip(1).flat_map(named).collect()
}

#[test]
fn a_module_uses_only_those_above_it_and_only_the_window_names_macroquad() {
    let ranks = documented_ranks();
    let root = project("src");
    let mut seen = vec![];
    for path in files_under(&root, "rs") {
        let relative = path.strip_prefix(&root).unwrap().with_extension("");
        let module = relative.iter().next().unwrap().to_str().unwrap().to_owned();
        if ["lib", "main"].contains(&module.as_str()) || relative.iter().any(|part| part == "tests")
        {
            continue;
        }
        let source = fs::read_to_string(&path).unwrap();
        for used in modules_named(&source).into_iter().filter(|used| *used != module) {
            assert!(
                ranks.get(&used).is_some_and(|rank| rank < &ranks[&module]),
                "{path:?} uses {used}"
            );
        }
        let names_engine =
            ["macroquad::", "miniquad::", "maudio::"].iter().any(|name| source.contains(name));
        assert!(module == "window" || !names_engine, "{path:?}");
        seen.push(module);
    }
    seen.dedup();
    assert_eq!(seen, ranks.into_keys().collect::<Vec<_>>());
}
