//! Matches on the command line, with no programs in their seats.

use serde_json::json;

use crate::support::Desk;

const LANES: &str = "WWWWWW\nG....W\nW....G\nWWWWWW\n";

#[test]
fn json_describes_every_snake_and_the_released_fields_the_first() {
    let desk = Desk::new();
    desk.write("duel.snake", format!("rules: duel\n{LANES}turns: R 2, U 1\nturns-2: L 3"));
    let expected = json!({
        "wrap": false, "modes": [], "goal": null,
        "rules": "duel", "outcome": "won", "winner": 2, "rows": 4, "cols": 6,
        "length": 2, "steps": 2, "score": 2, "head": [1, 2], "foods": [],
        "map": ["WWWWWW", "GSS..W", "W.SSSG", "WWWWWW"],
        "snakes": [
            {"seat": 1, "alive": false, "heading": "R", "score": 2, "head": [1, 2], "body": [[1, 2], [1, 1]]},
            {"seat": 2, "alive": true, "heading": "L", "score": 3, "head": [2, 2], "body": [[2, 2], [2, 3], [2, 4]]},
        ],
    });
    assert_eq!(desk.run("run duel.snake --json --body").json(), expected);
    let early = desk.run("run duel.snake --json --step 1").json();
    assert_eq!([&early["outcome"], &early["winner"]], [&json!("stopped"), &json!(null)]);
    assert_eq!(desk.run("run duel.snake --json --turns-2 L2,D1").json()["outcome"], "draw");
    desk.run("run duel.snake --turns-3 L1").fails(1, "names seat 3");
    desk.run("run script.txt --turns-2 L1").fails(1, "names seat 2");
    desk.run("run duel.snake --body").fails(2, "--json");
    assert!(
        desk.run("check duel.snake")
            .ok()
            .contains("2 seats; its turns last 3 ticks (won by seat 2)")
    );
}

#[test]
fn a_vanished_snake_has_no_body_and_its_head_where_it_died() {
    let desk = Desk::new();
    desk.write("duel.snake", format!("rules: duel\n{LANES}turns: R 2, U 1\nturns-2: L 3"));
    let report = desk.run("run duel.snake --rules classic --json --body").json();
    assert_eq!(
        [&report["snakes"][0]["head"], &report["snakes"][0]["body"]],
        [&json!([1, 2]), &json!([])]
    );
    assert_eq!(report["foods"].as_array().unwrap().len(), 2);
}

#[test]
fn a_goal_ends_a_classic_match_and_nothing_else() {
    let desk = Desk::new();
    desk.run("match open-circuit --rules classic --goal 20 --seat medium --seat medium -o a.snake")
        .ok();
    assert!(desk.text("a.snake").contains("\ngoal: 20\n"));
    let report = desk.run("run a.snake --json").json();
    assert_eq!(report["snakes"][report["winner"].as_u64().unwrap() as usize - 1]["score"], 20);
    for level in ["open-circuit", "orchard", "script.txt"] {
        desk.run(&format!("run {level} --goal 20")).fails(1, "a goal needs a match under classic");
    }
}

#[test]
fn seats_rotate_and_the_figures_follow_the_flags() {
    let desk = Desk::new();
    // The first seat has the only long corridor.
    desk.write("uneven.snake", "rules: duel\nH....\nWWWWW\nH.WWW\nWWWWW\nH..WW");
    let mut report = desk
        .run("match uneven.snake --seat medium --seat hard --seat medium --games 2 --json")
        .json();
    assert_eq!(report["results"][0]["scores"], json!([4, 2, 3]));
    report.as_object_mut().unwrap().remove("results");
    let expected = json!({
        "games": 2, "players": ["medium", "hard", "medium"], "wins": [1, 0, 1], "forfeits": [0, 0, 0],
        "draws": 0, "stopped": 0, "mean_score": [3.0, 2.5, 3.5],
    });
    assert_eq!(report, expected);
}

#[test]
fn a_seed_repeats_a_series_and_each_game_has_the_next() {
    let desk = Desk::new();
    let score = |flags: &str| {
        let report = desk.run(&format!("match orchard --seat easy --json {flags}")).json();
        report["mean_score"][0].as_f64().unwrap()
    };
    assert_ne!(score("--seed 5"), score("--seed 6"));
    assert_eq!(score("--seed 5") + score("--seed 6"), 2.0 * score("--seed 5 --games 2"));
}

#[test]
fn the_first_game_is_saved_whole_in_every_format_that_holds_a_run() {
    let desk = Desk::new();
    desk.run("match windmill --seat easy --seat easy --seat easy --seat medium --tile 4 -o a.snake -o a.png -o a.svg -o a.gif").ok();
    let report = desk.run("run a.snake --json --body").json();
    assert_ne!(report["outcome"], "stopped");
    for picture in ["a.png", "a.svg"] {
        assert_eq!(desk.run(&format!("run {picture} --json --body")).json(), report);
    }
}

#[test]
fn each_command_points_to_the_one_that_suits() {
    let desk = Desk::new();
    desk.run("solve open-circuit").fails(1, "snakefield match").fails(1, "autopilot");
    desk.run("autopilot open-circuit").fails(1, "snakefield match");
    desk.run("match front-lawn --seat hard").fails(1, "snakefield solve");
    desk.run("match open-circuit --seat wasd --seat easy").fails(2, "snakefield play");
    desk.run("match open-circuit --seat easy").fails(1, "for 2 players, and not 1");
}

#[test]
fn play_checks_its_seats_before_it_opens_the_window() {
    let desk = Desk::new();
    desk.run("play --seat wasd --seat wasd").fails(1, "both steer");
    desk.run("play --seat pad5 --seat easy").fails(2, "pad4");
    desk.run("play windmill --seat wasd --seat easy").fails(1, "for 4 players, and not 2");
    desk.run(&format!("play{}", " --seat easy".repeat(5))).fails(1, "at most 4 seats");
    if cfg!(target_os = "linux") {
        for count in 1..=4 {
            desk.run(&format!("play{}", " --seat easy".repeat(count))).fails(1, "no display");
        }
    }
}

#[test]
fn every_game_is_listed_and_can_be_saved_and_played_again() {
    let desk = Desk::new();
    let command = "match open-circuit --seat medium --seat easy --games 3 --out-dir games --json";
    let tally = desk.run(&format!("{command} --game 2 -o second.snake")).json();
    let results = tally["results"].as_array().unwrap();
    assert_eq!((results.len(), &results[1]["seats"]), (3, &serde_json::json!([2, 1])));
    for game in results {
        let again = desk.run(&format!("run {} --json", game["file"].as_str().unwrap())).json();
        let seat = game["winner"].as_u64().map(|flag| game["seats"][flag as usize - 1].clone());
        assert_eq!(again["winner"], seat.unwrap_or_default());
    }
    assert_eq!(desk.text("second.snake"), desk.text("games/game-002.snake"));
    desk.run(command).fails(1, "--force");
    desk.run(&format!("{command} --force")).ok();
    desk.run(&format!("{command} --game 4 -o a.png")).fails(2, "no game 4");
}
