//! Whether the arrows and the doors let the head get everywhere.

use super::board::each;
use super::cuts::Marks;
use super::floor::FreeFloor;
use crate::rules::Terrain;
use crate::solvers::puzzle::board::SpotIndex;

/// Whether steps lead from `head` to every key with the doors shut, and then to all the floor.
pub(super) fn reaches_everything(floor: &FreeFloor, head: SpotIndex, marks: &mut Marks) -> bool {
    let mut keys_left = floor.keys();
    let mut doors: Vec<SpotIndex> = Vec::new();
    let mut turn: usize = 0;
    marks.set(head, 0);
    while let Some(&spot) = marks.marked().get(turn) {
        turn += 1;
        for next in each(floor.outs(spot)).map(|way| floor.board.beside(spot, way)) {
            match floor.board.terrain(next) {
                _ if marks.get(next).is_some() => (),
                Terrain::Door => doors.push(next),
                terrain => {
                    keys_left -= usize::from(terrain == Terrain::Key);
                    marks.set(next, 0);
                }
            }
        }
        while let Some(door) = doors.pop_if(|_| keys_left == 0) {
            if marks.get(door).is_none() {
                marks.set(door, 0);
            }
        }
    }
    turn > floor.count()
}
