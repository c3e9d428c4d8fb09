//! Stored fill runs rely on being able to leave a gate in any direction.

use crate::support::Desk;

#[test]
fn a_fill_snake_may_leave_its_gate_sideways() {
    let desk = Desk::new();
    desk.write("side.snake", "rules: fill\n\n..G.\n....\n....\n....\n....\n....\n");
    let answer = desk.run("solve side.snake --threads 1 --json -o solved.snake").json();
    assert!(answer["turns"].as_str().unwrap().starts_with(['L', 'R']), "{answer}");
    assert_eq!(desk.run("run solved.snake --json").json()["outcome"], "filled");
    assert!(desk.run("run side.snake --turns L").ok().starts_with("SSG.\n"));
    desk.run("run side.snake --rules gate --turns L1").fails(1, "first turn");
}
