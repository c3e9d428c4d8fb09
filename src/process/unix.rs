//! Process groups, and on Linux the descendants that leave theirs.

use std::fs;
use std::io;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use rustix::io::retry_on_intr;
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process, waitid, waitpid,
};

static ADOPTS_ORPHANS: AtomicBool = AtomicBool::new(false);

pub(super) fn shell(line: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", line]);
    shell
}

pub(super) fn grouped(command: &mut CommandWrap) -> &mut CommandWrap {
    command.wrap(ProcessGroup::leader())
}

pub(super) fn kill(child: &mut dyn ChildWrapper) {
    // They are looked for first, since an orphan no longer tells whose it was.
    let strays = strays(child.id().cast_signed());
    _ = child.start_kill();
    // The leader may have left its own group.
    _ = child.inner_mut().start_kill();
    for stray in strays.into_iter().filter_map(Pid::from_raw) {
        _ = kill_process(stray, Signal::KILL);
    }
}

/// It leaves the program to be waited for, so that its id cannot yet be another's.
pub(super) fn await_exit(id: u32) -> io::Result<()> {
    let pid = Pid::from_raw(id.cast_signed()).expect("a program's id is not 0");
    retry_on_intr(|| waitid(WaitId::Pid(pid), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT))?;
    Ok(())
}

/// Does `work`, during which even a descendant that has left both its group and its parent is
/// ended. Linux hands those to the first thread, so `work` gets another, and every child of the
/// first is an orphan.
pub(crate) fn adopting_orphans<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    #[cfg(target_os = "linux")]
    if rustix::process::set_child_subreaper(Some(rustix::process::getpid())).is_ok() {
        ADOPTS_ORPHANS.store(true, Ordering::Relaxed);
    }
    std::thread::scope(|scope| scope.spawn(work).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// One that is still in the group of a running program is that program's business.
pub(super) fn end_orphans() {
    let list = format!("/proc/self/task/{}/children", std::process::id());
    let children = || fs::read_to_string(&list).unwrap_or_default();
    while ADOPTS_ORPHANS.load(Ordering::Relaxed) && !children().is_empty() {
        // Under this lock no other thread can wait for one, and so free its id.
        let running = super::running();
        let orphans: Vec<Pid> = (children().split_whitespace())
            .filter_map(|id| ProcessIds::of(id.parse().ok()?))
            .filter(|ids| !running.contains_key(&ids.group.cast_unsigned()))
            .filter_map(|ids| Pid::from_raw(ids.own))
            .filter(|&pid| kill_process(pid, Signal::KILL).is_ok())
            .collect();
        if orphans.is_empty() {
            return;
        }
        orphans.into_iter().for_each(|pid| _ = waitpid(Some(pid), WaitOptions::empty()));
    }
}

/// The descendants of a group that have left it. `process-wrap` signals only the group, so it
/// would leave a bot that runs under `timeout` behind. Finding them takes Linux's `/proc`.
fn strays(group: i32) -> Vec<i32> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let all = entries.filter_map(|it| ProcessIds::of(it.file_name().to_str()?.parse().ok()?));
    let (mut found, mut others): (Vec<_>, Vec<_>) = all.partition(|ids| ids.group == group);
    let members = found.len();
    let mut next = 0;
    while let Some(&ProcessIds { own, .. }) = found.get(next) {
        found.extend(others.extract_if(.., |ids| ids.parent == own));
        next += 1;
    }
    found[members..].iter().map(|ids| ids.own).collect()
}

struct ProcessIds {
    own: i32,
    parent: i32,
    group: i32,
}

impl ProcessIds {
    fn of(own: i32) -> Option<Self> {
        let stat = fs::read(format!("/proc/{own}/stat")).ok()?;
        // The process's name may hold anything. After it come its state, parent and group.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let mut numbers =
            str::from_utf8(after_name).ok()?.split_whitespace().skip(1).map(str::parse);
        Some(Self { own, parent: numbers.next()?.ok()?, group: numbers.next()?.ok()? })
    }
}
