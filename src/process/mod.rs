//! Starts programs, and sees that none of them, nor anything that they start, outlives its use.
//!
//! `process-wrap` puts each in a process group on Unix, and in a job object on Windows.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::collections::BTreeMap;
use std::io::{self, PipeReader, PipeWriter};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, Once, PoisonError, RwLock};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

pub(crate) use system::adopting_orphans;
use system::{grouped, kill, shell};

const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

/// By process id. Each is ended under this lock, so a signal sees all or none of that.
type Running = BTreeMap<u32, Box<dyn ChildWrapper>>;

/// Whether snakefield is closing, so that no more may start. It is held while one does.
static IS_CLOSING: RwLock<bool> = RwLock::new(false);

fn running() -> MutexGuard<'static, Running> {
    static RUNNING: Mutex<Running> = Mutex::new(BTreeMap::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end_all() -> MutexGuard<'static, Running> {
    *IS_CLOSING.write().unwrap_or_else(PoisonError::into_inner) = true;
    let mut running = running();
    running.values_mut().for_each(|child| kill(child.as_mut()));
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
    pub(crate) fn in_shell(line: &str) -> io::Result<(Self, PipeWriter, PipeReader)> {
        let (output, writer) = io::pipe()?;
        let mut command = shell(line);
        command.stdout(writer);
        let (process, input) = Self::spawn(command)?;
        Ok((process, input, output))
    }

    /// Runs `command`, and returns the pipe to it.
    pub(crate) fn spawn(mut command: Command) -> io::Result<(Self, PipeWriter)> {
        let (reader, input) = io::pipe()?;
        command.stdin(reader);
        Ok((Self::start(command)?, input))
    }

    /// Runs `command` with the streams that it has been given.
    pub(crate) fn start(command: Command) -> io::Result<Self> {
        static WATCHING: Once = Once::new();
        WATCHING.call_once(|| crate::files::before_ending(end_all));
        let is_closing = IS_CLOSING.read().unwrap_or_else(PoisonError::into_inner);
        if *is_closing {
            return Err(io::Error::other("snakefield is closing"));
        }
        let child = grouped(&mut CommandWrap::from(command)).spawn()?;
        let id = child.id();
        running().insert(id, child);
        Ok(Self { id: Some(id) })
    }

    /// Waits for the program, and then ends whatever it has left running. Meanwhile another thread
    /// asks `must_end` now and then, and kills it if the answer is yes.
    pub(crate) fn wait_or_kill(
        mut self,
        mut must_end: impl FnMut() -> bool + Send,
    ) -> io::Result<ExitStatus> {
        let id = self.id.ok_or_else(|| io::Error::other("it has been waited for"))?;
        let (waiting, exited) = mpsc::channel::<()>();
        thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, move || {
                while exited.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                    if must_end() {
                        running().get_mut(&id).into_iter().for_each(|child| kill(child.as_mut()));
                    }
                }
            })?;
            let _waiting = waiting;
            system::await_exit(id)
        })?;
        self.id = None;
        let mut child = running().remove(&id).expect("it is listed");
        _ = child.start_kill();
        let status = child.wait();
        system::end_orphans();
        status
    }

    /// Returns the exit status on the first call after the program has exited.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let Some(id) = self.id else { return Ok(None) };
        let mut running = running();
        let status = running.get_mut(&id).expect("it is listed").try_wait()?;
        if status.is_some() {
            running.remove(&id);
            self.id = None;
        }
        Ok(status)
    }

    /// Kills the program and all that it started, and returns its exit code. If it was still
    /// running, it has none on Unix, and 1 on Windows.
    pub(crate) fn end(&mut self) -> Option<i32> {
        let mut running = running();
        let mut child = running.remove(&self.id.take()?)?;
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
