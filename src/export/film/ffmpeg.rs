//! The user's `ffmpeg`, fed one frame at a time.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, thread};

use super::FRAMES_A_SECOND;
use crate::export::Format;
use crate::files::{Staged, read_stream};
use crate::process::Process;
use crate::progress::pause;
use crate::scene::Area;
use crate::text::{printable, reason, temp_folder_error, tr};

/// The name of one of ffmpeg's encoders, and its flags.
type Codec = (&'static str, &'static str);

const HOW_TO_GET_IT: &str = if cfg!(windows) {
    "`winget install ffmpeg`"
} else if cfg!(target_os = "macos") {
    "`brew install ffmpeg`"
} else {
    "`sudo apt install ffmpeg`"
};
const INPUT: &str = "-loglevel error -y -f rawvideo -pixel_format rgb24";
/// The one pixel format that every player has, with its colours named so that none must guess.
/// They are set on the frames, since ffmpeg 8 and later pass over the flags for them.
const COLOURS: &str = "out_color_matrix=bt709:out_range=tv,format=yuv420p,\
    setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";
/// Nothing may differ from one encode to the next.
const OUTPUT: &str = "-fflags +bitexact -flags:v +bitexact";
const MP4: &str = "-movflags +faststart -f mp4";
const WEBM: &str = "-f webm";
/// The best comes first. A build under the LGPL has no libx264.
const H264_ENCODERS: [Codec; 2] =
    [("libx264", "-preset veryfast -crf 20"), ("libopenh264", "-qmin 20 -qmax 24")];
const VP9_ENCODERS: [Codec; 1] =
    [("libvpx-vp9", "-crf 32 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1")];
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// How much of ffmpeg's standard error is read for a message.
const MOST_STDERR_BYTES: u64 = 300;

/// If ffmpeg is missing, the error says how to install it.
pub(crate) fn find_ffmpeg() -> io::Result<PathBuf> {
    which::which("ffmpeg").map_err(|_| {
        let help = tr!(
            "a film needs ffmpeg: install it with {command}, or save a GIF",
            command = HOW_TO_GET_IT
        );
        io::Error::new(io::ErrorKind::NotFound, help)
    })
}

fn spawn_error(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("ffmpeg would not start: {}", reason(&error)))
}

async fn exit_of(process: &mut Process) -> io::Result<ExitStatus> {
    loop {
        if let Some(status) = process.try_wait()? {
            return Ok(status);
        }
        thread::sleep(POLL_INTERVAL);
        pause().await;
    }
}

/// The first of `encoders` that `program` has.
async fn choose_encoder(program: &Path, encoders: &[Codec]) -> io::Result<Codec> {
    let mut listing = tempfile::tempfile().map_err(temp_folder_error)?;
    let mut command = Command::new(program);
    command.arg("-encoders").stdout(listing.try_clone()?).stderr(Stdio::null());
    let (mut process, _) = Process::spawn(command).map_err(spawn_error)?;
    if !exit_of(&mut process).await?.success() {
        // It will fail again when it is given the film, and that error is reported.
        return Ok(encoders[0]);
    }
    listing.rewind()?;
    let listing = read_stream(listing)?;
    let listing = String::from_utf8_lossy(&listing);
    let is_listed = |(name, _): &Codec| listing.split_whitespace().any(|word| word == *name);
    encoders.iter().copied().find(is_listed).ok_or_else(|| {
        let names: Vec<&str> = encoders.iter().map(|&(name, _)| name).collect();
        io::Error::other(format!(
            "this ffmpeg was built without {}: install another with {HOW_TO_GET_IT}, or save a GIF",
            names.join(" or ")
        ))
    })
}

/// Dropping it ends the program, and then removes its file.
pub(super) struct Encoder {
    process: Process,
    input: Option<io::PipeWriter>,
    stderr: File,
    /// A file and not a pipe, since an MP4's index is moved to its front at the end.
    film: Staged,
}

impl Encoder {
    /// Frames of the size of `frame` are scaled to `width` and `height`.
    pub(super) async fn start(
        format: Format,
        frame: Area,
        (width, height): (usize, usize),
    ) -> io::Result<Self> {
        let program = find_ffmpeg()?;
        let (encoders, container) = match format {
            Format::Webm => (VP9_ENCODERS.as_slice(), WEBM),
            _ => (H264_ENCODERS.as_slice(), MP4),
        };
        let (encoder, flags) = choose_encoder(&program, encoders).await?;
        let (_, film) = Staged::new_in(&env::temp_dir()).map_err(temp_folder_error)?;
        let stderr = tempfile::tempfile().map_err(temp_folder_error)?;
        let mut command = Command::new(program);
        command
            .args(INPUT.split_whitespace())
            .args(["-video_size", &format!("{}x{}", frame.width, frame.height)])
            .args(["-framerate", &FRAMES_A_SECOND.to_string(), "-i", "-"])
            .args(["-vf", &format!("scale={width}:{height}:{COLOURS},setsar=1"), "-c:v", encoder])
            .args([flags, OUTPUT, container].into_iter().flat_map(str::split_whitespace))
            .arg(std::path::absolute(film.path())?)
            .stdout(Stdio::null())
            .stderr(stderr.try_clone()?);
        let (process, input) = Process::spawn(command).map_err(spawn_error)?;
        Ok(Self { process, input: Some(input), stderr, film })
    }

    /// `frame` has red, green and blue for each pixel.
    pub(super) async fn add(&mut self, frame: &[u8]) -> io::Result<()> {
        if self.input.as_mut().is_some_and(|input| input.write_all(frame).is_ok()) {
            return Ok(());
        }
        let status = self.wait().await?;
        Err(self.failure(status))
    }

    /// Copies the film to `out`, and returns its size.
    pub(super) async fn finish(mut self, out: &mut dyn Write) -> io::Result<u64> {
        let status = self.wait().await?;
        if !status.success() {
            return Err(self.failure(status));
        }
        match io::copy(&mut File::open(self.film.path())?, out)? {
            0 => Err(self.failure(status)),
            bytes => Ok(bytes),
        }
    }

    async fn wait(&mut self) -> io::Result<ExitStatus> {
        self.input = None;
        exit_of(&mut self.process).await
    }

    /// Reports the first line of ffmpeg's standard error, since the others follow from it.
    fn failure(&mut self, status: ExitStatus) -> io::Error {
        let mut said: Vec<u8> = Vec::new();
        if self.stderr.rewind().is_ok() {
            _ = (&self.stderr).take(MOST_STDERR_BYTES).read_to_end(&mut said);
        }
        let said = String::from_utf8_lossy(&said);
        io::Error::other(match said.lines().map(str::trim).find(|line| !line.is_empty()) {
            Some(line) => format!("ffmpeg failed: {}", printable(line)),
            None if status.success() => "ffmpeg ended without making the film".to_owned(),
            None => format!("ffmpeg failed ({status})"),
        })
    }
}
