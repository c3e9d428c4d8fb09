//! What a desktop sees of the program: its entry and its icons.

use std::fs;

use crate::exports::Image;
use crate::support::{Desk, PROGRAM, has_tools, project};
use crate::xvfb::until;

#[test]
fn the_entry_starts_the_program_wherever_that_is() {
    if !has_tools(&["desktop-file-validate", "gio"]) {
        return;
    }
    for folder in ["plain", "my games", r#"it's "$HOME" `a` \ (1) & é"#, "100%f", "a=b"] {
        let desk = Desk::new();
        let program = desk.path(folder).join("snakefield");
        fs::create_dir(desk.path(folder)).unwrap();
        // Copied by another process, since a file that this one has open for writing cannot be run.
        assert!(desk.command("cp").arg(PROGRAM).arg(&program).status().unwrap().success());
        let mut extras = desk.command(program.to_str().unwrap());
        assert!(extras.args(["extras", "share"]).output().unwrap().status.success());
        let entry = "share/applications/snakefield.desktop";
        assert_eq!(desk.shell(&format!("desktop-file-validate {entry}")).ok(), "", "{folder}");
        desk.shell(&format!("PATH=/usr/bin:/bin gio launch {entry} script.txt 2> said")).ok();
        until("the program to look for a display", || desk.text("said").contains("no display"));
    }
}

#[test]
fn the_icons_for_windows_show_the_same_art() {
    if !has_tools(&["rsvg-convert", "pngtopnm", "ppmtoppm", "winicontopam", "pamtopnm"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("icon.svg", fs::read(project("assets/icon.svg")).unwrap());
    desk.write("icon.ico", fs::read(project("assets/windows/icon.ico")).unwrap());
    for (index, side) in [16, 24, 32, 48, 64, 256].into_iter().enumerate() {
        let kept = Image::decoded(
            &desk,
            &format!("winicontopam -image={index} icon.ico 2> log | pamtopnm"),
        );
        let drawn =
            Image::decoded(&desk, &format!("rsvg-convert --width {side} icon.svg | pngtopnm"));
        assert!(kept.width == side && kept.distance(&drawn) < 1.0, "{side}");
    }
}
