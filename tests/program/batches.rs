//! Many inputs in one command.

use crate::support::{Desk, MAP, native};

#[test]
fn a_slow_input_and_a_stream_are_reported_in_the_order_given() {
    let desk = Desk::new();
    desk.write("largest.txt", "4096 4096 0 0,1 1 D 5");
    let batch = "run largest.txt - first-script --out-dir out --format txt";
    assert_eq!(
        desk.run_from("script.txt", batch).ok(),
        native("out/largest.txt\nout/-.txt\nout/first-script.txt\n")
    );
    assert_eq!(
        (desk.read("out/largest.txt").len(), desk.text("out/-.txt")),
        (4096 * 4097, MAP.into())
    );
}
