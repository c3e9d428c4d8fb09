//! Starts programs, and sees that none of them, nor anything that they start, outlives its use.
//!
//! `process-wrap` puts each in a process group on Unix, and in a job object on Windows.

use std::collections::BTreeMap;
use std::io::{self, PipeReader};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

use system::{grouped, kill, shell};

/// Each program is started and ended under the lock on this, so a signal sees all or none of that.
struct Running {
    /// By process id.
    children: BTreeMap<u32, Box<dyn ChildWrapper>>,
    /// Whether snakefield is closing, so that no more may start.
    is_closing: bool,
}

fn running() -> MutexGuard<'static, Running> {
    static RUNNING: Mutex<Running> =
        Mutex::new(Running { children: BTreeMap::new(), is_closing: false });
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end_all() -> MutexGuard<'static, Running> {
    let mut running = running();
    running.is_closing = true;
    running.children.values_mut().for_each(|child| kill(child.as_mut()));
    running
}

/// Dropping it ends every program for good. `main` holds one, since other threads drop nothing
/// when that returns.
pub(crate) struct EndPrograms;

impl Drop for EndPrograms {
    fn drop(&mut self) {
        drop(end_all());
    }
}

/// A program that was started. Dropping it ends the program.
pub(crate) struct Process {
    /// `None` once the program has been waited for, since the id may then be another's.
    id: Option<u32>,
}

impl Process {
    /// Runs `line` in the system's shell, and returns the pipes to and from it. It shares our
    /// standard error.
    pub(crate) fn in_shell(line: &str) -> io::Result<(Self, ChildStdin, PipeReader)> {
        let (output, writer) = io::pipe()?;
        let mut command = shell(line);
        command.stdout(writer);
        let (process, input) = Self::spawn(command)?;
        Ok((process, input, output))
    }

    /// Runs `command`, and returns the pipe to it.
    pub(crate) fn spawn(mut command: Command) -> io::Result<(Self, ChildStdin)> {
        static WATCHING: Once = Once::new();
        WATCHING.call_once(|| crate::files::before_ending(end_all));
        let mut running = running();
        if running.is_closing {
            return Err(io::Error::other("snakefield is closing"));
        }
        command.stdin(Stdio::piped());
        let mut child = grouped(&mut CommandWrap::from(command)).spawn()?;
        let input = child.stdin().take().expect("it is piped");
        let id = child.id();
        running.children.insert(id, child);
        Ok((Self { id: Some(id) }, input))
    }

    /// Returns the exit status on the first call after the program has exited.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let Some(id) = self.id else { return Ok(None) };
        let mut running = running();
        let status = running.children.get_mut(&id).expect("it is listed").try_wait()?;
        if status.is_some() {
            running.children.remove(&id);
            self.id = None;
        }
        Ok(status)
    }

    /// Kills the program and all that it started, and returns its exit code. If it was still
    /// running, it has none on Unix, and 1 on Windows.
    pub(crate) fn end(&mut self) -> Option<i32> {
        let mut running = running();
        let mut child = running.children.remove(&self.id.take()?)?;
        kill(child.as_mut());
        drop(running);
        child.wait().ok()?.code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

#[cfg(unix)]
mod system {
    use std::fs;
    use std::process::Command;

    use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
    use rustix::process::{Pid, Signal, kill_process};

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
}

#[cfg(windows)]
mod system {
    use std::os::windows::process::CommandExt;
    use std::process::Command;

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
        command
            .wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP | console))
            .wrap(KillOnDrop)
            .wrap(JobObject)
    }

    pub(super) fn kill(child: &mut dyn ChildWrapper) {
        _ = child.start_kill();
    }
}
