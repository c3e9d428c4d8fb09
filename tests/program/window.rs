//! The real binary in a real window, driven by xdotool.

use crate::exports::{Image, as_seen};
use crate::support::{MAP, files_under};
use crate::xvfb::{Screen, until};

const YARD: &str = "name: Yard\ntick: 20\nWWGWWWW\nW.....W\nW....OW\nWWWWWWW\n";
const YARD_PLAYED: &str = "WWGWWWW\nW.S.S.W\nW.SSSOW\nWWWWWWW\n";

fn play_yard(screen: &mut Screen, flags: &str, keys: [&str; 3]) {
    screen.desk.write("yard.snake", YARD);
    screen.open(&format!("play yard.snake --pace rush {flags}"));
    for key in keys {
        screen.keys(key);
        screen.settle();
    }
    end_game(screen);
}

fn end_game(screen: &Screen) {
    screen.keys("End End");
    screen.settle();
}

#[test]
fn a_keyboard_game_prints_its_map_and_saves_its_picture() {
    let Some(mut screen) = Screen::start() else { return };
    play_yard(&mut screen, "-o shot.png", ["Down", "d", "Up"]);
    screen.keys("ctrl+s Shift_L Control_L alt+Tab Print Escape");
    assert_eq!(screen.finish().ok(), YARD_PLAYED, "a restart would have taken the last Esc");
    assert_eq!(Image::decoded(&screen.desk, "pngtopnm shot.png").map(48), as_seen(YARD_PLAYED));
    assert!(screen.desk.read("shot.png") == screen.desk.read("home/pictures/snakefield-yard.png"));
}

#[test]
fn at_think_pace_a_tap_is_a_step_and_a_held_key_runs() {
    let Some(mut screen) = Screen::start() else { return };
    screen.desk.write("yard.snake", YARD);
    screen.open("play yard.snake --pace think");
    screen.keys("Down Up Left BackSpace Down");
    screen.settle();
    let before = screen.frames();
    screen.shell("xdotool keydown Right");
    until("a second of frames", || screen.frames() > before + 60);
    screen.shell("xdotool keyup Right key Up");
    screen.settle();
    assert_eq!(screen.leave().ok(), YARD_PLAYED);
}

#[test]
fn later_games_get_the_next_free_numbers() {
    let Some(mut screen) = Screen::start() else { return };
    screen.desk.write("map-2.txt", MAP);
    play_yard(&mut screen, "-o map.txt", ["Down", "Right", "Up"]);
    screen.keys("Return Down");
    screen.settle();
    assert_eq!(
        screen.leave().ok(),
        [screen.desk.text("map.txt"), screen.desk.text("map-3.txt")].concat()
    );
    assert_eq!(screen.desk.text("map-3.txt").matches('S').count(), 2);
    assert_eq!(screen.desk.text("map-2.txt"), MAP);
}

#[test]
fn the_places_of_wasd_steer_and_ctrl_s_saves_under_any_layout() {
    let Some(mut screen) = Screen::start() else { return };
    // Keys are given by number. These are S, D and W on a US keyboard.
    let places = ["39", "40", "25"];
    for layout in ["fr", "dvorak", "de", "ru", "ua", "gr", "il"] {
        screen.shell(&format!("setxkbmap {layout}"));
        play_yard(&mut screen, "", places);
        let letter_s = if layout == "dvorak" { 47 } else { 39 };
        screen.shell(&format!("xdotool keydown 37 key {letter_s} keyup 37 key Escape"));
        assert_eq!(screen.finish().ok(), YARD_PLAYED, "{layout}");
        let picture = screen.desk.path("home/pictures/snakefield-yard.png");
        assert!(std::fs::remove_file(picture).is_ok(), "{layout}");
    }
}

#[test]
fn the_layout_may_change_in_a_game_and_the_keypad_steers() {
    let Some(mut screen) = Screen::start() else { return };
    screen.desk.write("yard.snake", YARD);
    screen.open("play yard.snake --pace rush");
    // Caps Lock, which is key 66, changes to the second of two layouts. 80 is the keypad's 8.
    for (layout, keys) in
        [("dvorak", "39"), ("fr,il -option grp:caps_toggle", "66 40"), ("us", "80")]
    {
        screen.shell(&format!("setxkbmap {layout}"));
        screen.keys(keys);
        screen.settle();
    }
    assert_eq!(screen.leave().ok(), YARD_PLAYED);
}

#[test]
fn a_broken_driver_or_library_is_not_called_a_missing_display() {
    let Some(screen) = Screen::start() else { return };
    let said = |setting: &str| screen.shell(&format!("{setting} snakefield 2>&1; test $? = 1"));
    let driver = said("LIBGL_DRIVERS_PATH=none GALLIUM_DRIVER=none");
    assert!(driver.contains("the graphics driver did not start OpenGL"), "{driver}");
    screen.desk.write("libraries/libXi.so", "");
    screen.desk.write("libraries/libXi.so.6", "");
    let library = said("LD_LIBRARY_PATH=libraries");
    assert!(library.contains("libXi.so.6 is missing or broken"), "{library}");
}

#[test]
fn on_a_dense_screen_the_window_grows_only_as_far_as_there_is_room() {
    let Some(mut screen) = Screen::of_size(1600, 1000) else { return };
    screen.set_resources("Xft.dpi: 192\n");
    screen.open("");
    screen.settle();
    let geometry = screen.shell("xdotool getwindowgeometry $WINDOW");
    assert!(geometry.contains("1440x810"), "{geometry}");
}

#[test]
fn demo_and_run_end_on_the_same_map_and_picture() {
    let Some(mut screen) = Screen::start() else { return };
    screen.spawn("demo script.txt --speed 4 --exit -o shown.png");
    assert_eq!([screen.finish().ok(), screen.desk.run("run script.txt -o run.png").ok()], [MAP; 2]);
    assert!(screen.desk.read("shown.png") == screen.desk.read("run.png"));
}

#[test]
fn the_window_shows_the_pixels_of_the_png() {
    let Some(mut screen) = Screen::start() else { return };
    screen.open("demo script.txt --speed instant");
    screen.settle();
    screen.shell("xwd -silent -id $WINDOW > window.xwd");
    let window = Image::decoded(&screen.desk, "xwdtopnm window.xwd | pamdepth 255");
    let is_field = |x: usize, y: usize| window.at(x, y) != window.at(0, 0);
    let left = (0..).find(|&x| is_field(x, 360)).unwrap();
    let top = (0..).find(|&y| is_field(100, y)).unwrap();
    let tile = (top..720).take_while(|&y| is_field(100, y)).count() / 7;
    screen.desk.run(&format!("run script.txt --tile {tile} -o run.png")).ok();
    let png = Image::decoded(&screen.desk, "pngtopnm run.png");
    for (x, y) in (0..png.height).flat_map(|y| (0..png.width).map(move |x| (x, y))) {
        let mut channels = png.at(x, y).iter().zip(window.at(left + x, top + y));
        assert!(channels.all(|(a, b)| a.abs_diff(*b) <= 3), "{x},{y}");
    }
}

#[test]
fn a_game_of_each_kind_from_the_menu_leaves_a_best_that_survives_a_restart() {
    let Some(mut screen) = Screen::start() else { return };
    let kinds = ["classic", "fill", "gate"];
    for rules in kinds {
        screen.desk.write(
            &format!("home/levels/{rules}.snake"),
            format!("name: {rules}\nrules: {rules}\ntick: 30\nWWWWWWW\nG.....W\nWWWWWWW"),
        );
    }
    screen.open("");
    screen.keys("6 f");
    for played in 1..=kinds.len() {
        screen.keys("Return Right");
        until("a best", || files_under(&screen.desk.path("home/bests"), "snake").len() == played);
        screen.settle();
        screen.keys("Escape Right");
    }
    screen.leave().ok();

    screen.open("");
    screen.keys(&format!("6 {}", "ctrl+r End F12 Escape Right ".repeat(kinds.len())));
    screen.leave().ok();
    for rules in kinds {
        let best =
            screen.desk.run(&format!("run home/pictures/snakefield-{rules}.png --json")).json();
        assert!(best["rules"] == rules && best["score"].as_u64() >= Some(5), "{best}");
    }
}

#[test]
fn a_game_that_is_killed_in_a_pause_goes_on_at_the_next_start() {
    let Some(mut screen) = Screen::start() else { return };
    screen.desk.write("yard.snake", YARD);
    screen.open("play yard.snake --pace rush");
    screen.keys("Down");
    screen.settle();
    until("the game to be stored", || {
        !files_under(&screen.desk.path("home/bests"), "snake").is_empty()
    });
    assert_eq!(screen.signal(libc::SIGKILL), Some(libc::SIGKILL));
    // A new game would take neither key, since it must first come in downwards.
    play_yard(&mut screen, "", ["Right", "Right", "Up"]);
    assert_eq!(screen.leave().ok(), YARD_PLAYED);
}

#[test]
fn a_level_is_drawn_with_the_mouse_played_saved_and_read_back() {
    let Some(mut screen) = Screen::start() else { return };
    screen.open("edit new.snake");
    // In a window of this size the cells are 41 px, and the middle of row 0, column 0 is here.
    let at = |row: usize, col: usize| {
        format!("mousemove --window $WINDOW {} {}", 165 + 41 * col, 121 + 41 * row)
    };
    screen.shell(&format!(
        "xdotool {} click 1 key w {} mousedown 1 {} mouseup 1",
        at(2, 4),
        at(5, 1),
        at(5, 6)
    ));
    screen.keys("F5 f Right");
    screen.settle();
    screen.keys("Down");
    screen.settle();
    screen.keys("Escape Escape F4 Return ctrl+s Escape");
    screen.finish().ok();
    let map = screen.desk.run("run new.snake").fails(0, "stopped by a wall").stdout;
    let corner: Vec<&str> = map.lines().skip(2).take(4).map(|row| &row[..8]).collect();
    assert_eq!(corner, ["GSSSO...", "W..S....", "W..S....", "WWWWWWW."]);
}

#[test]
fn a_stroke_ends_if_it_is_let_go_outside_the_window_and_goes_on_if_it_is_not() {
    let Some(mut screen) = Screen::start() else { return };
    for (file, outside, painted_later) in
        [("lost.snake", "mouseup 1", false), ("held.snake", "", true)]
    {
        screen.open(&format!("edit {file}"));
        screen.shell("xdotool windowsize --sync $WINDOW 860 640 windowmove --sync $WINDOW 0 0");
        screen.settle();
        for step in [
            "mousemove 300 200 mousedown 1",
            "mousemove 1200 700",
            outside,
            "mousemove 300 400",
            "mousemove 200 400",
        ] {
            screen.shell(&format!("xdotool {step} sleep 0.1"));
            screen.settle();
        }
        screen.shell("xdotool mouseup 1 key ctrl+s");
        screen.leave().ok();
        assert_eq!(screen.desk.text(file).matches('O').count() > 1, painted_later, "{file}");
    }
}

#[test]
fn a_window_at_rest_closes_when_it_is_asked_to() {
    let Some(mut screen) = Screen::start() else { return };
    screen.open("demo script.txt --paused");
    screen.settle();
    screen.ask_to_close();
    assert_eq!(screen.finish().ok(), MAP);
}

#[test]
fn bare_play_opens_the_journeys_next_level_at_the_pace_last_chosen() {
    let Some(mut screen) = Screen::start() else { return };
    let settings = |pace: &str| {
        format!("reduced-motion = true\npace = '{pace}'\n[bookmarks]\ngate = 'footbridge'\n")
    };
    screen.desk.write("home/settings.toml", settings("think"));
    screen.open("play");
    screen.keys("Right");
    screen.settle();
    assert_eq!(screen.leave().ok(), screen.desk.run("run footbridge --turns R1").ok());

    // At Rush one key takes the snake all the way to the wall.
    screen.desk.write("home/settings.toml", settings("rush"));
    screen.open("play footbridge --tick 20");
    screen.keys("Right");
    screen.settle();
    end_game(&screen);
    assert_eq!(screen.leave().ok(), screen.desk.run("run footbridge --turns R7").ok());
}
