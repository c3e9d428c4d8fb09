//! Packs on the command line.

use crate::support::Desk;

const ONE: &str = "name: One\nWWWWW\nG...W\nWWWWW\nsolution: R 3\n";
const TWO: &str = "name: Two\nWWWW\nG..W\nWWWW\nturns: R 1\n";

/// The same pack as a file, as a folder by its name and by its path, and as a code.
fn desk_with_packs() -> (Desk, [String; 4]) {
    let desk = Desk::new();
    desk.write("set.snake", format!("pack: Set\n---\n{ONE}---\n{TWO}"));
    desk.write("home/levels/mine/9.snake", ONE);
    desk.write("home/levels/mine/10.snake", TWO);
    let code = desk.run("share mine").ok().trim().to_owned();
    (desk, ["set.snake".into(), "mine".into(), "home/levels/mine/".into(), code])
}

#[test]
fn check_and_sheet_take_every_level_and_other_commands_ask_for_one() {
    let (desk, packs) = desk_with_packs();
    for pack in &packs {
        assert_eq!(desk.run(&format!("check {pack}")).ok().matches(": ok").count(), 2);
        desk.run(&format!("sheet {pack} -o all.svg")).ok();
        assert!(["One", "Two"].iter().all(|name| desk.text("all.svg").contains(name)));
        for command in ["run", "solve", "edit", "autopilot"] {
            desk.run(&format!("{command} {pack}")).fails(1, "choose one with --level, from 1 to 2");
        }
        assert_eq!(desk.run(&format!("run {pack} --level 2")).ok(), "WWWW\nGS.W\nWWWW\n");
        desk.run(&format!("play {pack} --level 3")).fails(1, "no level 3");
        let one = desk.run(&format!("share {pack} --level 1")).ok();
        assert_eq!(desk.run(&format!("check {one}")).ok(), "the code: ok, gate rules\n");
    }
    assert!(
        desk.run("levels")
            .ok()
            .lines()
            .any(|line| line.starts_with("mine") && line.contains("pack"))
    );
    desk.run("run script.txt --level 2").fails(1, "not a pack");
}

#[test]
fn a_bad_level_is_named_and_the_rest_are_checked_but_none_is_handed_over() {
    let desk = Desk::new();
    desk.write("set.snake", format!("{ONE}---\ntick: x\nH..\n---\n{TWO}"));
    let checked = desk.run("check set.snake").fails(1, "set.snake:7:7");
    assert!(checked.stdout.contains("level 1: ok") && checked.stdout.contains("level 3: ok"));
    assert_eq!(desk.run("share set.snake").fails(1, "level 2").stdout, "");
}

#[test]
fn a_pack_is_never_written_over_by_one_of_its_levels() {
    let (desk, _) = desk_with_packs();
    for (pack, file) in [("set.snake", "set.snake"), ("mine", "home/levels/mine/9.snake")] {
        let before = desk.read(file);
        desk.run(&format!("run {pack} --level 2 -o {file}")).fails(1, "cannot write");
        assert_eq!(desk.read(file), before);
    }
}

#[test]
fn a_backup_in_the_wrong_place_is_named_as_one() {
    let desk = Desk::new();
    desk.run("backup all.zip").ok();
    desk.run("all.zip").fails(1, "snakefield restore");
    desk.run("backup -").fails(2, "give it a name");
}

#[test]
fn a_challenge_stays_one_when_it_is_shared_and_in_a_pack_loses_its_route() {
    let desk = Desk::new();
    desk.write("dare.snake", format!("{TWO}challenge: puzzle\n"));
    desk.write("set.snake", format!("{ONE}---\n{TWO}challenge: puzzle\n"));
    desk.write("plain.snake", TWO);
    let [dare, set, plain] =
        ["dare", "set", "plain"].map(|it| desk.run(&format!("share {it}.snake")).ok());
    assert!(dare != plain && desk.run(&format!("check {dare}")).ok().contains("its turns"));
    assert!(!desk.run(&format!("check {set}")).ok().contains("its turns"));
}
