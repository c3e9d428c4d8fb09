//! The games of format 3, frozen: trips. The files in `tests/fixtures/corpus/format-3` were recorded
//! from that release and are never recorded again, so nothing here that feeds a hash may change.

use snakefield::{Run, Turn, read_run};

use super::games::{DIRECTIONS, Dice, Digest, replay};

/// Twelve perfect fields, with every tile. They are stored, since a seed's fields may change.
const TRIP: &[u8] = include_bytes!("../../fixtures/format-3/trip.snake");

/// Follows the stored route for a while and then wanders, to meet stops, the clock and lost lives.
pub fn trip(name: &str) -> String {
    let mut dice = Dice(name.parse().unwrap());
    let mut digest = Digest::new();
    let stored = read_run(TRIP).unwrap();
    let mut turns = stored.turns()[..dice.below(stored.turns().len())].to_vec();
    let longest = dice.pick(&[2, 4, 40]);
    for _ in 0..dice.pick(&[10, 150, 150]) {
        turns.push(Turn::new(dice.pick(&DIRECTIONS), dice.below(longest) as u32 + 1));
    }
    replay(&Run::new(stored.level, turns), &mut dice, &mut digest);
    digest.line()
}
