//! The window under Xvfb at 1280 x 720: `cargo bench --bench window [-- NAME...]`.
//!
//! It needs Linux, Xvfb and xdotool. `PEER` may name macroquad's own snake example, to be measured
//! in the same way.

#[path = "window/answers.rs"]
mod answers;
#[path = "window/scenery.rs"]
mod scenery;
mod support;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use support::{PROGRAM, Scratch, is_wanted, milliseconds, percentile, sweep};

/// A process that ends when this is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Process {
    fn read(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.0.id())).expect("a running process")
    }

    fn megabytes(&self) -> f64 {
        self.status_megabytes("VmRSS:")
    }

    fn peak_megabytes(&self) -> f64 {
        self.status_megabytes("VmHWM:")
    }

    fn status_megabytes(&self, key: &str) -> f64 {
        let status = self.read("status");
        let kilobytes = status
            .split(key)
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next()?.parse::<f64>().ok());
        kilobytes.expect("a resident size") * 1.024 / 1000.0
    }

    /// The percentage of a core that it uses over ten seconds. Linux counts in hundredths of one.
    fn cpu_percent(&self) -> f64 {
        let used = || {
            self.read("stat").split(' ').skip(13).take(2).flat_map(str::parse::<f64>).sum::<f64>()
        };
        let before = used();
        sleep(Duration::from_secs(10));
        (used() - before) / 10.0
    }
}

struct Screen {
    scratch: Scratch,
    display: String,
    size: [usize; 2],
    _server: Process,
}

impl Screen {
    fn of_size(size @ [width, height]: [usize; 2]) -> Self {
        let scratch = Scratch::new();
        let options =
            format!("-displayfd 1 -screen 0 {width}x{height}x24 -noreset -nolisten tcp -fbdir .");
        let mut server = scratch
            .command("Xvfb")
            .args(options.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb");
        let number = server.stdout.take().and_then(|out| BufReader::new(out).lines().next()?.ok());
        Self {
            scratch,
            display: format!(":{}", number.expect("a display number")),
            size,
            _server: Process(server),
        }
    }

    fn xdotool(&self, arguments: &str) {
        let status = self
            .scratch
            .command("xdotool")
            .env("DISPLAY", &self.display)
            .args(arguments.split_whitespace())
            .status();
        assert!(status.expect("xdotool").success());
    }

    /// The pixels of some lines across the screen, which Xvfb keeps in a file.
    fn lines(&self, first: usize, count: usize) -> Vec<u8> {
        let [width, height] = self.size;
        let mut pixels = vec![0; count * width * 4];
        let mut file = File::open(self.scratch.path("Xvfb_screen0")).expect("the frame buffer");
        file.seek(SeekFrom::End(-(((height - first) * width * 4) as i64)))
            .and_then(|_| file.read_exact(&mut pixels))
            .expect("the lines");
        pixels
    }

    fn is_painted(&self) -> bool {
        self.lines(300, 1).iter().any(|&byte| byte != 0)
    }

    /// The process, and the milliseconds until its first frame was on the screen.
    fn open(&self, program: &str, arguments: &str) -> (Process, f64) {
        while self.is_painted() {
            sleep(Duration::from_millis(5));
        }
        // Each scene begins with a new game, and not with the one that the last scene left.
        _ = fs::remove_dir_all(self.scratch.path("home/paused"));
        self.go_on(program, arguments)
    }

    /// As [`Self::open`], with whatever game was left.
    fn go_on(&self, program: &str, arguments: &str) -> (Process, f64) {
        let mut command = self.scratch.command(program);
        command
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .env("SNAKEFIELD_FRAME_LOG", "frames");
        let mut process: Option<Process> = None;
        let startup = milliseconds(|| {
            process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok().map(Process);
            while process.is_some() && !self.is_painted() {
                sleep(Duration::from_millis(1));
            }
        });
        let [width, height] = self.size;
        self.xdotool(&format!(
            "search --onlyvisible --name . windowsize %@ {width} {height} windowfocus --sync %@"
        ));
        (process.expect("the program"), startup)
    }

    fn frame_times(&self) -> Vec<f64> {
        let log = fs::read_to_string(self.scratch.path("frames")).expect("the frame log");
        log.lines().flat_map(str::parse::<f64>).map(|microseconds| microseconds / 1000.0).collect()
    }
}

fn main() {
    let screen = Screen::of_size([1280, 720]);
    let peer = std::env::var("PEER").ok();
    if is_wanted("start") {
        for (program, arguments) in [(PROGRAM.as_str(), ""), (PROGRAM.as_str(), "play classic")]
            .into_iter()
            .chain(peer.as_deref().map(|peer| (peer, "")))
        {
            let startup =
                percentile((0..11).map(|_| screen.open(program, arguments).1).collect(), 0.5);
            let (process, _) = screen.open(program, arguments);
            screen.xdotool("key Right sleep 3");
            println!(
                "{program} {arguments}: first frame after {startup:.0} ms, {:.1} MB in play",
                process.megabytes()
            );
        }
    }
    if is_wanted("rest") {
        rest(&screen, peer.as_deref());
    }
    if is_wanted("frames") {
        frames(&screen);
    }
    if is_wanted("keys") {
        answers::to_keys(&Screen::of_size([1280, 720]));
    }
    if is_wanted("hundredth") {
        answers::on_the_hundredth_field(&Screen::of_size([1280, 720]));
    }
    if is_wanted("scenery") {
        scenery::compare(&Screen::of_size([1920, 1080]));
    }
    if is_wanted("opening") {
        opening(&Screen::of_size([1920, 1080]));
    }
    if is_wanted("large") {
        large(&Screen::of_size([3840, 2160]));
    }
    if is_wanted("freezes") {
        freezes(&screen);
    }
    if is_wanted("restarts") {
        let (process, _) = screen.open(PROGRAM.as_str(), "play classic --tick 1");
        for round in 1..=10 {
            screen.xdotool(&format!("key --delay 60 {} sleep 0.5", "r Up ".repeat(100)));
            println!("after {} restarts: {:.1} MB", round * 100, process.megabytes());
        }
    }
}

fn rest(screen: &Screen, peer: Option<&str>) {
    screen.scratch.write("script.txt", &sweep(8, 8));
    let states = [
        ("paused", "play classic", "key Right p"),
        ("final screen", "play classic", "key Right End End"),
        ("a paused demo that watches its file", "demo script.txt", "key space"),
        ("editor", "edit", "key Right"),
        ("unfocused menu", "", "search --maxdepth 0 --name ^$ windowfocus %1"),
    ];
    for (state, arguments, keys) in states {
        let (process, _) = screen.open(PROGRAM.as_str(), arguments);
        // The scenery stirs for 20 s after the last key.
        screen.xdotool(&format!("{keys} sleep 22"));
        println!("at rest, {state}: {:.1}% of a core", process.cpu_percent());
    }
    let (menu, _) = screen.open(PROGRAM.as_str(), "");
    sleep(Duration::from_secs(60));
    println!("the menu, left alone for a minute: {:.1}% of a core", menu.cpu_percent());
    drop(menu);
    let (game, _) = screen.open(PROGRAM.as_str(), "play classic --seed 1");
    screen.xdotool("key t sleep 2");
    println!("the level `classic`, flown: {:.1}% of a core", game.cpu_percent());
    drop(game);
    if let Some(peer) = peer {
        println!("{peer}: {:.1}% of a core", screen.open(peer, "").0.cpu_percent());
    }
}

fn frames(screen: &Screen) {
    // It sweeps half of the floor, and then goes on down and across for the frames to be timed.
    screen.scratch.write("big.txt", &sweep(1000, 502));
    for fields in [3, 500] {
        let arguments = format!("autopilot endless --fields {fields} -o trip-{fields}.snake");
        let made = screen.scratch.command(PROGRAM.as_str()).args(arguments.split(' ')).output();
        assert!(made.expect("the program").status.success());
    }
    let to_last_fields = format!("key End {} space", "Prior ".repeat(300));
    let to_half = "key End Prior Prior Prior Prior space";
    let scenes = [
        ("the level `classic`", "play classic --seed 1", "key t".to_owned()),
        ("the first fields of a trip", "demo trip-3.snake", "key Home space".to_owned()),
        ("the last of 500 fields", "demo trip-500.snake", to_last_fields),
        ("500,000 cells, zoomed out", "demo big.txt", to_half.to_owned()),
        ("500,000 cells, zoomed in and following", "demo big.txt", format!("{to_half} ctrl+f")),
    ];
    for (scene, arguments, keys) in scenes {
        let _process = screen.open(PROGRAM.as_str(), arguments);
        screen.xdotool(&format!("{keys} sleep 2"));
        let skipped = screen.frame_times().len();
        sleep(Duration::from_secs(15));
        let times = screen.frame_times().split_off(skipped);
        let rate = times.len() / 15;
        let median = percentile(times.clone(), 0.5);
        println!(
            "{scene}: median {median:.1} ms, 99th percentile {:.1} ms, {rate} frames a second",
            percentile(times, 0.99)
        );
    }
}

/// The longest frame on the way into the first puzzle of each chapter.
fn opening(screen: &Screen) {
    let _process = screen.open(PROGRAM.as_str(), "");
    screen.xdotool("sleep 1 key 4 sleep 1");
    let longest_of_opening = |_: usize| {
        screen.xdotool("key Next sleep 1");
        let skipped = screen.frame_times().len();
        screen.xdotool("key Return sleep 0.8");
        let longest = percentile(screen.frame_times().split_off(skipped), 1.0);
        screen.xdotool("key Escape sleep 0.5");
        longest
    };
    let longest: Vec<f64> = (0..7).map(longest_of_opening).collect();
    let median = percentile(longest.clone(), 0.5);
    println!(
        "opening a level: the longest frame is {median:.0} ms at the median, and {:.0} ms at most",
        percentile(longest, 1.0)
    );
}

fn large(screen: &Screen) {
    let (game, _) = screen.open(PROGRAM.as_str(), "play classic --seed 1");
    screen.xdotool("key t sleep 2");
    let skipped = screen.frame_times().len();
    let cpu = game.cpu_percent();
    let median = percentile(screen.frame_times().split_off(skipped), 0.5);
    println!("a classic game at 3840 x 2160: median {median:.1} ms, {cpu:.0}% of a core");
}

/// The longest frame while the largest and longest files are put through each screen.
fn freezes(screen: &Screen) {
    let row = |first: char| format!("{first}{}\n", ".".repeat(4095));
    let floor = format!("{}{}", row('H'), row('.').repeat(4095));
    let long = "rules: classic\nwrap: yes\nH....\n.....\n.....\n.....\nturns: R 100000000\n";
    let zigzag = format!(
        "rules: classic\nwrap: yes\nlength: 1\nseed: 1\nH.\n..\n..\nturns: {}\n",
        "R1L1".repeat(5_000_000)
    );
    let files = [
        ("long", long.to_owned()),
        ("zigzag", zigzag),
        ("fill", format!("rules: fill\n{}", floor.replace('H', "."))),
        ("arena", format!("rules: classic\nwrap: yes\n{floor}turns: R 600\n")),
        ("sweep", sweep(4094, 4094)),
    ];
    fs::create_dir_all(screen.scratch.path("home/levels")).expect("room in the scratch folder");
    for (name, text) in files {
        screen.scratch.write(&format!("home/levels/{name}.snake"), &text);
    }
    let seeking =
        "End Left Left Prior Home Next End ctrl+f Left 0 F12 t ~ Down Escape ~ Escape ~ ctrl+r ~";
    let scenes = [
        ("", "6 ~ ~ Right Right 1 4 ~ Escape 1 ~ Next ~"),
        ("demo long", seeking),
        ("demo zigzag", seeking),
        ("demo sweep", seeking),
        ("demo arena", seeking),
        ("play arena", "Right ~ t ~ t ~ ~ f f f f f ~ F12 End ~ r ~"),
        ("play fill", "Return Right Down u u u y y r u Escape ~ BackSpace ~"),
        ("play sweep --pace think", "Down Right Down Right u u y h ~ h ~ r u Escape ~ BackSpace ~"),
        (
            "edit fill",
            "s s s m m m space ctrl+z ctrl+y F3 a b c d e f Down Down Left Left Right ctrl+z ctrl+s F5 ~",
        ),
        ("edit zigzag", "space Right space F3 a b F4 Return ~ Escape ctrl+s ~"),
    ];
    for (arguments, keys) in scenes {
        let (process, _) = screen.open(PROGRAM.as_str(), arguments);
        screen.xdotool("sleep 3");
        let skipped = screen.frame_times().len();
        for key in keys.split(' ') {
            screen.xdotool(&if key == "~" {
                "sleep 2".to_owned()
            } else {
                format!("key {key} sleep 0.25")
            });
        }
        screen.xdotool("search --onlyvisible --name . windowsize %@ 1000 600 sleep 1");
        let longest = percentile(screen.frame_times().split_off(skipped), 1.0);
        println!(
            "`{arguments}`: the longest frame takes {longest:.0} ms, {:.0} MB at most",
            process.peak_megabytes()
        );
        drop(process);
        _ = fs::remove_dir_all(screen.scratch.path("home/drafts"));
    }
}
