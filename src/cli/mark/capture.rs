//! What a program writes to one of its streams.
//!
//! A file would be simpler, but a program that opens `/dev/stdout` would empty it.

use std::io::{self, PipeWriter, Read};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// A child that could not be ended may hold the pipe open for good.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
struct Written {
    count: AtomicU64,
    last: Mutex<Vec<u8>>,
}

pub(super) struct Capture {
    written: Arc<Written>,
    /// It is hung up once every writer has closed the pipe.
    closed: Mutex<Receiver<()>>,
}

impl Capture {
    /// Keeps at least the last `kept` bytes of what goes into the pipe.
    pub(super) fn start(kept: usize) -> io::Result<(Self, PipeWriter)> {
        let (mut reader, writer) = io::pipe()?;
        let (reading, closed) = mpsc::channel::<()>();
        let capture = Self { written: Arc::default(), closed: Mutex::new(closed) };
        let written = Arc::clone(&capture.written);
        thread::Builder::new().spawn(move || {
            let _reading = reading;
            let mut piece = [0; 16 << 10];
            while let Ok(count @ 1..) = reader.read(&mut piece) {
                written.count.fetch_add(count as u64, Ordering::Relaxed);
                let mut last = written.last.lock().unwrap_or_else(PoisonError::into_inner);
                last.extend(&piece[..count]);
                if last.len() > 2 * kept {
                    let surplus = last.len() - kept;
                    last.drain(..surplus);
                }
            }
        })?;
        Ok((capture, writer))
    }

    /// How many bytes there have been.
    pub(super) fn count(&self) -> u64 {
        self.written.count.load(Ordering::Relaxed)
    }

    /// For when the program has ended.
    pub(super) fn finish(self) -> Vec<u8> {
        _ = self.closed.into_inner().map(|closed| closed.recv_timeout(PATIENCE));
        std::mem::take(&mut self.written.last.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
