//! Steps written down in two bits each, for a game whose turns would take far more.

use crate::rules::{Direction, Turn};

const STEPS_IN_A_BYTE: usize = 4;

#[derive(Debug, Default)]
pub(crate) struct Trail {
    packed: Vec<u8>,
    steps: usize,
}

impl Trail {
    pub(crate) fn push(&mut self, direction: Direction) {
        let place = self.steps % STEPS_IN_A_BYTE;
        self.packed.extend((place == 0).then_some(0));
        self.packed[self.steps / STEPS_IN_A_BYTE] |= (direction as u8) << (2 * place);
        self.steps += 1;
    }

    fn step(&self, index: usize) -> Direction {
        let bits = self.packed[index / STEPS_IN_A_BYTE] >> (2 * (index % STEPS_IN_A_BYTE));
        Direction::ALL[usize::from(bits & 3)]
    }

    /// A turn for each straight stretch.
    pub(crate) fn turns(&self) -> Vec<Turn> {
        let bends = (1..self.steps).filter(|&index| self.step(index) != self.step(index - 1));
        let mut turns: Vec<Turn> = Vec::with_capacity(bends.count() + 1);
        for direction in (0..self.steps).map(|index| self.step(index)) {
            match turns.last_mut() {
                Some(turn) if turn.direction == direction => turn.count += 1,
                _ => turns.push(Turn::new(direction, 1)),
            }
        }
        turns
    }
}
