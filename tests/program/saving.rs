//! Links, signals and damaged settings: nothing is lost or left behind without a word.

use std::fs;
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};

use crate::support::{Desk, MAP, PROGRAM, Ran};

#[test]
fn a_link_s_target_is_written_though_it_does_not_exist() {
    let desk = Desk::new();
    fs::create_dir(desk.path("maps")).unwrap();
    symlink("maps/next.txt", desk.path("link.txt")).unwrap();
    symlink("target.txt", desk.path("maps/next.txt")).unwrap();
    desk.run("run script.txt -o link.txt").ok();
    assert_eq!(desk.text("maps/target.txt"), MAP);
    assert!(desk.path("link.txt").is_symlink() && desk.path("maps/next.txt").is_symlink());
}

#[test]
fn a_link_that_leads_nowhere_is_named_and_kept() {
    let desk = Desk::new();
    symlink("missing/a.txt", desk.path("lost.txt")).unwrap();
    symlink("ring.txt", desk.path("ring.txt")).unwrap();
    desk.run("run script.txt -o lost.txt -o ring.txt")
        .fails(1, "cannot write lost.txt: it leads to missing/a.txt")
        .fails(1, "cannot write ring.txt");
    assert!(desk.path("lost.txt").is_symlink() && desk.path("ring.txt").is_symlink());
}

/// A long export into `out`, once it has begun to write. `signals` are flags of `env`.
fn exporting(desk: &Desk, signals: &str) -> Child {
    fs::create_dir_all(desk.path("out")).unwrap();
    let mut child = (desk.command("env").args(signals.split(' ')).arg(PROGRAM))
        .args("run hilbert-curve --tile 400 -o out/a.gif".split(' '))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while desk.path("out").read_dir().unwrap().count() == 0 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    child
}

#[test]
fn a_signal_ends_an_export_as_usual_and_leaves_nothing() {
    let desk = Desk::new();
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let mut child = exporting(&desk, "--default-signal");
        desk.shell(&format!("kill -{signal} {}", child.id())).ok();
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!(desk.path("out").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_signal_that_was_ignored_stays_so() {
    let desk = Desk::new();
    let mut child = exporting(&desk, "--default-signal=TERM --ignore-signal=HUP");
    desk.shell(&format!("kill -HUP {0}; kill -TERM {0}", child.id())).ok();
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGTERM));
}

#[test]
fn damaged_settings_are_never_set_aside_in_silence() {
    let desk = Desk::new();
    desk.write("home/settings.toml", "volume = [");
    desk.run("").fails(1, "no display");
    assert_eq!(desk.text("home/settings.toml"), "volume = [");
    // It is set, but names no display, so the app starts before that is found out.
    Ran::from(desk.command(PROGRAM).env("DISPLAY", "none").output().unwrap())
        .fails(1, "no display")
        .fails(1, "set aside as");
}
