use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::{home, put};
use crate::format::read_run;
use crate::rules::SplitMix64;
use crate::store::{
    DraftOrigin, DraftSlot, Home, LevelEdit, Own, SaveTarget, own_files, user_levels,
};

/// Each level's name, after that of its pack.
pub(super) fn listing(home: &Home) -> String {
    let name = |own: &crate::store::UserLevel| own.named_level().name.clone();
    let words = |own: Own| match own {
        Own::Level(level) => name(&level),
        Own::Pack(_, pack) => {
            format!(
                "{}({})",
                pack.name,
                pack.levels.iter().map(name).collect::<Vec<_>>().join(", ")
            )
        }
    };
    own_files(home, &mut vec![]).map(words).collect::<Vec<_>>().join(", ")
}

/// Every file, and every folder with nothing.
pub(super) fn tree(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut all = BTreeMap::new();
    for path in folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()) {
        all.insert(path.clone(), fs::read(&path).unwrap_or_default());
        all.extend(tree(&path));
    }
    all
}

fn filled() -> (tempfile::TempDir, Home) {
    let (folder, home) = home();
    for (file, text) in [
        ("a-10.snake", "# Mine\nname: Ten\nH..."),
        ("a-9.snake", "name: Nine\nH.."),
        ("script.txt", "3 5  0  1,0  1  R 2"),
    ] {
        put(&home.levels().join(file), text);
    }
    (folder, home)
}

#[test]
fn levels_are_renamed_copied_ordered_and_gathered() {
    let (_folder, home) = filled();
    let path = |name: &str| home.levels().join(name);
    let after = |edit: LevelEdit| {
        edit.apply(&home).unwrap();
        listing(&home)
    };
    assert_eq!(listing(&home), "Nine, Ten, script");
    assert_eq!(after(LevelEdit::Rename(path("a-9.snake"), "Zed/..".into())), "Zed/.., Ten, script");
    assert_eq!(after(LevelEdit::Rename(path("script.txt"), "Walk".into())), "Zed/.., Ten, walk");
    assert_eq!(after(LevelEdit::Duplicate(path("a-10.snake"))), "Zed/.., Ten, Ten copy, walk");
    assert_eq!(fs::read_to_string(path("ten-copy.snake")).unwrap(), "# Mine\nname: Ten copy\nH...");
    assert_eq!(
        after(LevelEdit::Swap(path("zed.snake"), path("walk.txt"))),
        "walk, Ten, Ten copy, Zed/.."
    );
    let gathered = vec![path("zed.snake"), path("a-10.snake")];
    assert_eq!(
        after(LevelEdit::NewPack("Set!".into(), gathered)),
        "walk, Ten copy, Set!(Zed/.., Ten)"
    );
    assert_eq!(
        after(LevelEdit::RenamePack(path("set"), "B".into())),
        "walk, Ten copy, B(Zed/.., Ten)"
    );
    assert_eq!(after(LevelEdit::DeletePack(path("b"))), "walk, Ten copy");
    assert_eq!(fs::read_to_string(home.deleted().join("zed.snake")).unwrap(), "name: Zed/..\nH..");
}

#[test]
fn any_edits_are_undone_and_redone_byte_for_byte() {
    let mut random = SplitMix64::new(3);
    for _ in 0..12 {
        let (_folder, home) = filled();
        let (mut changes, mut trees) = (vec![], vec![tree(&home.levels())]);
        for _ in 0..10 {
            let files: Vec<PathBuf> =
                user_levels(&home, &mut vec![]).filter_map(|it| it.path).collect();
            let Some(file) = files.get(random.below(files.len().max(1))).cloned() else { break };
            let folder = file.parent().unwrap().to_owned();
            let name = ["Nine", "ten", "Set"][random.below(3)].to_owned();
            let edit = match random.below(8) {
                0 => LevelEdit::Rename(file, name),
                1 => LevelEdit::Delete(file),
                2 => LevelEdit::NewPack(name, vec![file]),
                3 if folder != home.levels() => LevelEdit::Move(vec![file], home.levels()),
                4 if folder != home.levels() => LevelEdit::RenamePack(folder, name),
                5 if folder != home.levels() => LevelEdit::DeletePack(folder),
                _ => LevelEdit::Duplicate(file),
            };
            changes.push(edit.apply(&home).unwrap().0);
            trees.push(tree(&home.levels()));
        }
        let mut redos = vec![];
        while let Some(change) = changes.pop() {
            redos.push(change.undo().unwrap());
            assert_eq!(tree(&home.levels()), trees[changes.len()]);
        }
        redos.into_iter().rev().for_each(|redo| _ = redo.undo().unwrap());
        assert_eq!(Some(&tree(&home.levels())), trees.last());
    }
}

#[test]
fn undo_keeps_what_was_edited_since_and_a_failure_changes_nothing() {
    let (_folder, home) = filled();
    let path = |name: &str| home.levels().join(name);
    let before = tree(&home.levels());
    let gathered = vec![path("a-9.snake"), path("gone.snake")];
    assert!(LevelEdit::NewPack("Set".into(), gathered).apply(&home).is_err());
    assert_eq!(tree(&home.levels()), before);

    let (change, copy) = LevelEdit::Duplicate(path("a-9.snake")).apply(&home).unwrap();
    put(&copy.unwrap(), "name: Edited\nH.....");
    change.undo().unwrap();
    assert_eq!(listing(&home), "Nine, Ten, Edited, script");
}

#[test]
fn what_is_kept_twice_is_kept_once_and_a_pack_s_file_unpacks_whole() {
    let (_folder, home) = home();
    let run = read_run(b"name: Gift\nH..").unwrap();
    for _ in 0..2 {
        LevelEdit::Keep(run.clone()).apply(&home).unwrap();
        LevelEdit::KeepPack("Gifts".into(), vec![run.clone(), run.clone()]).apply(&home).unwrap();
    }
    assert_eq!(listing(&home), "Gift, Gifts(Gift, Gift)");
    let file = home.levels().join("two.snake");
    put(&file, "pack: Two\n---\n# Note\nname: B\nH..\n---\nname: Bad\n---\nname: A\nH...");
    LevelEdit::Unpack(file).apply(&home).unwrap();
    assert_eq!(listing(&home), "Gift, Gifts(Gift, Gift), Two(B, A)");
    assert_eq!(fs::read_to_string(home.levels().join("two/level-2.snake")).unwrap(), "name: Bad\n");
}

#[test]
fn only_a_plain_pack_is_deleted_and_a_level_with_a_draft_stays_where_it_is() {
    let (_folder, home) = filled();
    put(&home.levels().join("repository/a.snake"), "H..");
    put(&home.levels().join("repository/.git/HEAD"), "");
    let file = home.levels().join("a-9.snake");
    let target = Some(SaveTarget::new_file(file.clone()));
    let origin = DraftOrigin { target, ..DraftOrigin::new(crate::editor::EditorKind::Level) };
    DraftSlot::new(&home).save(&super::lane(), None, &origin).unwrap();
    let before = tree(&home.levels());
    for edit in [
        LevelEdit::DeletePack(home.levels()),
        LevelEdit::DeletePack(home.levels().join("repository")),
        LevelEdit::Rename(file.clone(), "New".into()),
        LevelEdit::NewPack("Set".into(), vec![file]),
    ] {
        assert!(edit.apply(&home).is_err());
        assert_eq!(tree(&home.levels()), before);
    }
}

#[test]
fn an_undo_that_fails_halfway_changes_nothing_and_can_be_tried_again() {
    let (_folder, home) = filled();
    let [pack, first, second] =
        ["pack", "pack/one.snake", "a-9.snake"].map(|it| home.levels().join(it));
    put(&first, "name: One\nH..");
    let before = listing(&home);
    let (change, _) = LevelEdit::NewPack("Both".into(), vec![first, second]).apply(&home).unwrap();
    // The second level can go back, but a file stands in the place of the first one's folder.
    put(&pack, "H.");
    let blocked = tree(&home.levels());
    assert!(change.undo().is_err());
    assert_eq!(tree(&home.levels()), blocked);
    fs::remove_file(pack).unwrap();
    change.undo().unwrap();
    assert_eq!(listing(&home), before);
}
