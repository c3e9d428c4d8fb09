//! The real window, with a PulseAudio server of the test's own.

use crate::support::has_tools;
use crate::xvfb::{Process, Screen, until};

fn screen_with_yard() -> Option<Screen> {
    let mut screen = Screen::start().filter(|_| has_tools(&["pulseaudio", "pactl", "parec"]))?;
    screen.desk.write("yard.snake", "WWGWWW\nW....W\nW....W\nWWWWWW\n");
    // A real card must not stand in for the server.
    screen.desk.write("alsa.conf", "");
    screen.launcher = "env ALSA_CONFIG_PATH=alsa.conf";
    Some(screen)
}

/// Starts a server and a recorder of it, which end when they are dropped.
fn listen(screen: &Screen) -> [Process; 2] {
    let server = screen.sound_server();
    let pulse = screen.background(
        "env HOME=$PWD XDG_RUNTIME_DIR=$PWD XDG_CONFIG_HOME=$PWD DBUS_SESSION_BUS_ADDRESS=disabled: \
         pulseaudio -n --use-pid-file=no --exit-idle-time=-1 --disable-shm --log-target=file:pulse.log \
         -L 'module-null-sink norewinds=yes' \
         -L \"module-native-protocol-unix auth-anonymous=yes socket=$PWD/sound\"",
    );
    let ask = format!("HOME=$PWD pactl --server={server} info");
    until("PulseAudio to start", || screen.desk.shell(&ask).status == Some(0));
    screen.desk.write("heard", "");
    let recorder = screen.background(&format!(
        "env HOME=$PWD parec --server={server} --device=null.monitor --latency-msec=50 >heard"
    ));
    [recorder, pulse]
}

fn has_heard(screen: &Screen) -> bool {
    screen.desk.read("heard").iter().any(|&byte| byte != 0)
}

#[test]
fn steps_sound_when_there_is_a_device_and_again_after_it_has_gone() {
    let Some(mut screen) = screen_with_yard() else { return };
    screen.desk.write("home/settings.toml", "music-volume = 0\n");
    screen.open("play yard.snake --pace think");
    screen.keys("Down Down BackSpace BackSpace");
    screen.settle();
    for _ in 0..2 {
        let _listening = listen(&screen);
        until("a sound", || {
            screen.keys("Down BackSpace");
            has_heard(&screen)
        });
    }
}

#[test]
fn music_plays_while_the_window_rests_and_muting_gives_the_device_back() {
    let Some(mut screen) = screen_with_yard() else { return };
    let _listening = listen(&screen);
    screen.open("play yard.snake --pace think");
    until("music", || has_heard(&screen));
    screen.settle();
    let list = format!("HOME=$PWD pactl --server={} list short sink-inputs", screen.sound_server());
    assert_ne!(screen.shell(&list).trim(), "");
    screen.keys("ctrl+m");
    until("the device to close", || screen.shell(&list).trim().is_empty());
}
