//! Questions to a running program and lines from it. Whatever it does, nothing here waits past a
//! deadline or takes more than a little memory.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::Forfeit;
use crate::process::Process;
use crate::progress::pause;
use crate::text::reason;

/// The bytes of output that may wait to be taken as answers, and so also the longest line.
const MOST_UNREAD: usize = 1024;
/// The longest wait between two pauses.
const SLICE: Duration = Duration::from_millis(2);
/// How long a program has to exit once its input has ended.
const GRACE: Duration = Duration::from_millis(250);

/// What the threads at the two pipes report.
enum PipeEvent {
    /// The last question is all in the pipe, or nothing is left to read it.
    Sent,
    Output(Vec<u8>),
    Closed,
}

pub(super) struct Program {
    process: Process,
    questions: Sender<String>,
    mailbox: Mailbox,
}

impl Program {
    pub(super) fn start(command: &str) -> Result<Self, Forfeit> {
        Self::connect(command).map_err(|error| Forfeit::NotStarted(reason(&error)))
    }

    /// A pipe cannot be waited on with a deadline everywhere, so each gets a thread.
    fn connect(command: &str) -> io::Result<Self> {
        let (process, input, output) = Process::in_shell(command)?;
        let (questions, to_send) = mpsc::channel();
        let (sender, events) = mpsc::sync_channel(4);
        let output_sender = sender.clone();
        thread::Builder::new().spawn(move || send_questions(&to_send, input, &sender))?;
        thread::Builder::new().spawn(move || pass_output(output, &output_sender))?;
        let mailbox = Mailbox { events, unread: Vec::new(), is_sent: true, is_closed: false };
        Ok(Self { process, questions, mailbox })
    }

    /// Waits for the next line, which counts only once the question has gone, so none can pile up.
    pub(super) async fn ask(
        &mut self,
        question: String,
        allowed: Duration,
    ) -> Result<String, Forfeit> {
        let mailbox = &mut self.mailbox;
        mailbox.is_sent = self.questions.send(question).is_err();
        let asked = Instant::now();
        loop {
            // Whatever came while this was paused is heard before the program is called late.
            let is_late = asked.elapsed() > allowed;
            mailbox.collect()?;
            if let Some(line) = mailbox.take_line() {
                return Ok(line);
            }
            if mailbox.is_closed && mailbox.unread.is_empty() {
                return Err(self.process.end().map_or(Forfeit::Closed, Forfeit::Exited));
            }
            if is_late {
                return Err(mailbox.lateness(allowed));
            }
            pause().await;
        }
    }

    /// Ends its input, and then waits a moment for it to exit.
    pub(super) async fn finish(self) {
        let Self { mut process, questions, mut mailbox } = self;
        drop(questions);
        let since = Instant::now();
        while !mailbox.is_closed && since.elapsed() < GRACE && mailbox.collect().is_ok() {
            pause().await;
        }
        process.end();
    }
}

/// Collects the events from the pipes of one program.
struct Mailbox {
    events: Receiver<PipeEvent>,
    unread: Vec<u8>,
    is_sent: bool,
    is_closed: bool,
}

impl Mailbox {
    /// Takes in every event, waiting no more than a slice for the first.
    fn collect(&mut self) -> Result<(), Forfeit> {
        let mut patience = SLICE;
        loop {
            match self.events.recv_timeout(std::mem::take(&mut patience)) {
                Ok(PipeEvent::Sent) => self.is_sent = true,
                Ok(PipeEvent::Output(bytes)) => self.unread.extend(bytes),
                Ok(PipeEvent::Closed) => self.is_closed = true,
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => return Ok(()),
            }
            if self.unread.len() > MOST_UNREAD {
                return Err(Forfeit::Flood);
            }
        }
    }

    fn take_line(&mut self) -> Option<String> {
        let last_byte = self.unread.len().checked_sub(1).filter(|_| self.is_sent)?;
        let line_end = self.unread.iter().position(|&byte| byte == b'\n');
        let end = line_end.or(self.is_closed.then_some(last_byte))?;
        let line: Vec<u8> = self.unread.drain(..=end).collect();
        Some(String::from_utf8_lossy(&line).into_owned())
    }

    fn lateness(&self, allowed: Duration) -> Forfeit {
        if !self.is_sent {
            Forfeit::NotReading(allowed)
        } else if self.unread.is_empty() {
            Forfeit::Late(allowed)
        } else {
            Forfeit::UnendedLine(allowed)
        }
    }
}

fn send_questions(
    questions: &Receiver<String>,
    mut input: PipeWriter,
    sender: &SyncSender<PipeEvent>,
) {
    for question in questions {
        // If the program has gone, its output says so.
        _ = input.write_all(question.as_bytes());
        _ = sender.send(PipeEvent::Sent);
    }
}

fn pass_output(mut output: PipeReader, sender: &SyncSender<PipeEvent>) {
    let mut buffer = [0; 2 * MOST_UNREAD];
    loop {
        let event = match output.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => break,
            Ok(count) => PipeEvent::Output(buffer[..count].to_vec()),
        };
        if sender.send(event).is_err() {
            return;
        }
    }
    _ = sender.send(PipeEvent::Closed);
}
