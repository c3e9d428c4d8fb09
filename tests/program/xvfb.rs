//! The real window, on an X server of the test's own.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::support::{Desk, PROGRAM, Ran, has_tools};

/// Ends its process when a test is over, however that comes about.
pub struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Screen {
    pub desk: Desk,
    /// A command that starts the program, if it is not started directly.
    pub launcher: &'static str,
    display: String,
    game: Option<Process>,
    window: String,
    server: Process,
}

#[track_caller]
pub fn until(what: &str, mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

/// Split at spaces, except between single quotes.
fn words(arguments: &str) -> impl Iterator<Item = &str> {
    arguments.split('\'').enumerate().flat_map(|(index, part)| match index % 2 {
        0 => part.split_whitespace().collect(),
        _ => vec![part],
    })
}

impl Screen {
    pub fn start() -> Option<Self> {
        Self::of_size(1280, 720)
    }

    pub fn of_size(width: usize, height: usize) -> Option<Self> {
        if !has_tools(&["Xvfb", "xdotool", "setxkbmap", "pngtopnm", "ppmtoppm", "xwd", "xwdtopnm"])
        {
            return None;
        }
        let desk = Desk::new();
        let options = format!("-displayfd 1 -screen 0 {width}x{height}x24 -noreset -nolisten tcp");
        let mut server = Process(
            desk.command("Xvfb")
                .args(options.split(' '))
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Some(Self {
            desk,
            launcher: "",
            display: format!(":{number}"),
            game: None,
            window: String::new(),
            server,
        })
    }

    #[track_caller]
    pub fn shell(&self, line: &str) -> String {
        self.desk
            .shell(&format!("export DISPLAY={} WINDOW={}; {line}", self.display, self.window))
            .fails(0, "")
            .stdout
    }

    /// Starts the program without waiting for its window.
    pub fn spawn(&mut self, arguments: &str) {
        let file = |name| std::fs::File::create(self.desk.path(name)).unwrap();
        let mut line = words(self.launcher).chain([PROGRAM]).chain(words(arguments));
        let mut command = self.desk.command(line.next().unwrap());
        command.args(line).env("DISPLAY", &self.display).env("SNAKEFIELD_FRAME_LOG", "frames");
        // The desktop's own services are left alone. A test that wants one starts it here.
        command
            .env("DBUS_SESSION_BUS_ADDRESS", self.bus())
            .env("PULSE_SERVER", self.sound_server());
        self.desk.write("frames", "");
        self.game =
            Some(Process(command.stdout(file("stdout")).stderr(file("stderr")).spawn().unwrap()));
    }

    pub fn open(&mut self, arguments: &str) {
        self.spawn(arguments);
        until("the first frame", || self.frames() > 0 || self.has_ended());
        assert!(self.frames() > 0, "`{arguments}` drew nothing: {}", self.desk.text("stderr"));
        self.window = self.shell("xdotool search --name '^snakefield$'").trim().to_owned();
        // With no window manager, keys are lost until the window is given the focus.
        self.shell("xdotool windowfocus --sync $WINDOW");
    }

    pub fn bus(&self) -> String {
        format!("unix:path={}", self.desk.path("bus").display())
    }

    pub fn sound_server(&self) -> String {
        format!("unix:{}", self.desk.path("sound").display())
    }

    /// Starts another program, which ends when the result is dropped.
    pub fn background(&self, line: &str) -> Process {
        Process(self.desk.command("sh").args(["-c", &format!("exec {line}")]).spawn().unwrap())
    }

    pub fn frames(&self) -> usize {
        self.desk.text("frames").lines().count()
    }

    pub fn keys(&self, keys: &str) {
        self.shell(&format!("xdotool key {keys}"));
    }

    /// Asks the window to close, as a window manager does when its close button is clicked.
    pub fn ask_to_close(&self) {
        use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom = |name: &[u8]| server.intern_atom(false, name).unwrap().reply().unwrap().atom;
        let window = self.window.parse().unwrap();
        let request = [atom(b"WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let event = ClientMessageEvent::new(32, window, atom(b"WM_PROTOCOLS"), request);
        server.send_event(false, window, EventMask::NO_EVENT, event).unwrap().check().unwrap();
    }

    /// Does what `xrdb` does, which is how a desktop tells the screen's density.
    pub fn set_resources(&self, text: &str) {
        use x11rb::connection::Connection;
        use x11rb::protocol::xproto::{AtomEnum, PropMode};
        use x11rb::wrapper::ConnectionExt;
        let (server, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let root = server.setup().roots[screen].root;
        let name = AtomEnum::RESOURCE_MANAGER;
        let change = server.change_property8(
            PropMode::REPLACE,
            root,
            name,
            AtomEnum::STRING,
            text.as_bytes(),
        );
        change.unwrap().check().unwrap();
    }

    pub fn is_screen_saver_on(&self) -> bool {
        use x11rb::protocol::screensaver::{ConnectionExt, State};
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let info = server.screensaver_query_info(self.window.parse().unwrap()).unwrap();
        info.reply().unwrap().state == u8::from(State::ON)
    }

    pub fn start_screen_saver(&self) {
        use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        server.force_screen_saver(ScreenSaver::ACTIVE).unwrap().check().unwrap();
    }

    /// Has the X server answer nothing from now on.
    pub fn freeze_server(&self) {
        self.shell(&format!("kill -STOP {}", self.server.0.id()));
    }

    /// Sends the program a signal, and gives the one that it then dies by.
    pub fn signal(&mut self, signal: i32) -> Option<i32> {
        self.shell(&format!("kill -{signal} {}", self.game.as_ref().unwrap().0.id()));
        until("the program to end", || self.has_ended());
        self.game.take().unwrap().0.wait().unwrap().signal()
    }

    /// Waits until no frame has been drawn for a while, so the snake stands still.
    pub fn settle(&self) {
        until("the window to rest", || {
            let before = self.frames();
            std::thread::sleep(Duration::from_millis(400));
            self.frames() == before
        });
    }

    fn has_ended(&mut self) -> bool {
        self.game.as_mut().unwrap().0.try_wait().unwrap().is_some()
    }

    /// Presses Esc until the program ends.
    pub fn leave(&mut self) -> Ran {
        until("Esc to end the program", || {
            self.keys("Escape");
            self.has_ended()
        });
        self.finish()
    }

    /// Waits for the program to end by itself.
    pub fn finish(&mut self) -> Ran {
        until("the program to end", || self.has_ended());
        Ran {
            status: self.game.take().unwrap().0.wait().unwrap().code(),
            stdout: self.desk.text("stdout"),
            stderr: self.desk.text("stderr"),
        }
    }
}
