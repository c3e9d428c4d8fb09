//! Job objects, which no descendant can leave.

use std::io;
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};
use windows_sys::Win32::System::Console::GetConsoleCP;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW};

pub(super) fn shell(line: &str) -> Command {
    let mut shell = Command::new("cmd");
    // With /S it takes off the outer quotes, and leaves the line's own alone. /D leaves out the
    // user's AutoRun commands, whose output would be taken for the program's.
    shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    shell
}

#[expect(unsafe_code, reason = "the standard library has no API for consoles")]
pub(super) fn grouped(command: &mut CommandWrap) -> &mut CommandWrap {
    // SAFETY: it takes no arguments.
    let has_console = unsafe { GetConsoleCP() } != 0;
    // A program shares our console for its standard error. With none, it would open its own.
    let console = if has_console { 0 } else { CREATE_NO_WINDOW };
    // The new group keeps Ctrl+C for us to pass on. `KillOnDrop` ends the job even if
    // snakefield is killed.
    command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP | console)).wrap(KillOnDrop).wrap(JobObject)
}

pub(super) fn kill(child: &mut dyn ChildWrapper) {
    _ = child.start_kill();
}

/// Its job lives on, so that whatever it has started can still be ended.
pub(super) fn await_exit(id: u32) -> io::Result<()> {
    let status = || super::running().get_mut(&id).expect("it is listed").inner_mut().try_wait();
    while status()?.is_none() {
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(())
}

/// A job has no orphans.
pub(crate) fn adopting_orphans<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    work()
}

pub(super) fn end_orphans() {}
