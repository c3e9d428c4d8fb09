//! Trips of Endless, on the command line.

use crate::support::Desk;

fn desk_with_trip() -> Desk {
    let desk = Desk::new();
    desk.run("autopilot endless --seed 7 --fields 4 -o trip.snake").ok();
    desk
}

#[test]
fn the_autopilot_finishes_nine_fields_unless_it_is_told_otherwise() {
    let desk = Desk::new();
    let nine = desk.run("autopilot endless --json").json();
    assert_eq!([&nine["rules"], &nine["outcome"]], ["endless", "stopped"]);
    assert_eq!([&nine["fields"], &nine["perfect"], &nine["lives"]], [9, 9, 3]);
    assert_eq!(desk.run("autopilot endless --fields 2 --json").json()["fields"], 2);
    assert_ne!(desk.run("autopilot endless --seed 1 --json").json()["map"], nine["map"]);
    desk.run("autopilot endless --fields 2001").fails(2, "2,000");
    desk.run("autopilot classic --fields 3").fails(2, "only for `autopilot endless`");
}

#[test]
fn a_trip_comes_back_whole_from_a_picture_and_a_code() {
    let desk = desk_with_trip();
    let played = desk.run("run trip.snake --json -o trip.png -o trip.svg -o trip.gif").json();
    assert_eq!(played, desk.run("autopilot endless --seed 7 --fields 4 --json").json());
    let code = desk.run("share trip.snake").ok();
    for source in ["trip.png", "trip.svg", code.trim()] {
        assert_eq!(desk.run(&format!("run {source} --json")).json(), played, "{source}");
    }
}

#[test]
fn a_stored_trip_keeps_its_fields_whatever_its_seed_would_make() {
    let desk = desk_with_trip();
    desk.write("other.snake", desk.text("trip.snake").replace("seed: 7", "seed: 8"));
    assert_eq!(desk.run("run other.snake --json").json(), desk.run("run trip.snake --json").json());
}

#[test]
fn a_snake_that_never_turns_loses_its_three_lives() {
    let ended = desk_with_trip().run("run trip.snake --turns R1000000 --json").json();
    assert_eq!((&ended["outcome"], &ended["lives"]), (&"out-of-time".into(), &0.into()));
}

#[test]
fn what_cannot_take_a_trip_says_so() {
    let desk = desk_with_trip();
    desk.run("solve trip.snake").fails(1, "no solver for a trip");
    desk.run("run trip.snake --rules classic").fails(1, "classic rules cannot play");
    desk.run("run front-lawn --rules endless").fails(1, "error");
    desk.run("run trip.snake -o trip.in").fails(1, "error");
}
