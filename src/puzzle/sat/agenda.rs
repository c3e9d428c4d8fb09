//! Which variable to decide next: the one that has been in the most conflicts lately.

use super::literal::Variable;

/// What is left of an activity after each conflict.
const FADING: f64 = 0.95;
/// Activities are scaled down before they can overflow.
const GREATEST_REWARD: f64 = 1e100;
const ABSENT: u32 = u32::MAX;

#[derive(Debug)]
pub(super) struct Agenda {
    activities: Vec<f64>,
    /// A binary heap, most active first.
    heap: Vec<u32>,
    /// Each variable's place in the heap.
    places: Vec<u32>,
    /// Grows with each conflict, which is the same as all activities fading.
    reward: f64,
}

impl Agenda {
    pub(super) fn new() -> Self {
        Self { activities: Vec::new(), heap: Vec::new(), places: Vec::new(), reward: 1.0 }
    }

    /// `urgency`, from 0 to 1, orders the variables that have not been in a conflict.
    pub(super) fn add_variable(&mut self, urgency: f64) {
        self.activities.push(urgency * 1e-9);
        self.places.push(ABSENT);
        self.restore(self.places.len() - 1);
    }

    /// Puts back a variable that is open again.
    #[inline]
    pub(super) fn restore(&mut self, variable: Variable) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.rise(variable as u32, self.heap.len() - 1);
        }
    }

    pub(super) fn pop(&mut self) -> Option<Variable> {
        let top = *self.heap.first()?;
        let last = self.heap.pop()?;
        self.places[top as usize] = ABSENT;
        if top != last {
            self.sink(last, 0);
        }
        Some(top as Variable)
    }

    pub(super) fn reward(&mut self, variable: Variable) {
        self.activities[variable] += self.reward;
        if self.places[variable] != ABSENT {
            self.rise(variable as u32, self.places[variable] as usize);
        }
    }

    pub(super) fn fade(&mut self) {
        self.reward /= FADING;
        if self.reward > GREATEST_REWARD {
            self.activities.iter_mut().for_each(|activity| *activity /= self.reward);
            self.reward = 1.0;
        }
    }

    fn outranks(&self, one: u32, other: u32) -> bool {
        self.activities[one as usize] > self.activities[other as usize]
    }

    fn put(&mut self, variable: u32, place: usize) {
        self.heap[place] = variable;
        self.places[variable as usize] = place as u32;
    }

    fn rise(&mut self, variable: u32, mut place: usize) {
        while place > 0 && self.outranks(variable, self.heap[(place - 1) / 2]) {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    fn sink(&mut self, variable: u32, mut place: usize) {
        while let Some(&left) = self.heap.get(2 * place + 1) {
            let (child, child_place) = match self.heap.get(2 * place + 2) {
                Some(&right) if self.outranks(right, left) => (right, 2 * place + 2),
                _ => (left, 2 * place + 1),
            };
            if !self.outranks(child, variable) {
                break;
            }
            self.put(child, place);
            place = child_place;
        }
        self.put(variable, place);
    }
}
