//! Plays the exercise on a map of letters as a student's program would, rightly or with a mistake.

use super::letters::Letters;
use super::mistake::Mistake;
use crate::rules::{Cell, Direction, Level, Rules, Turn};

#[derive(Clone, Debug)]
pub(super) struct Walker {
    pub(super) map: Letters,
    pub(super) head: Cell,
    pub(super) is_over: bool,
    mistake: Option<Mistake>,
    turns_played: usize,
}

impl Walker {
    /// `None` if the exercise has no such level.
    pub(super) fn new(level: &Level, mistake: Option<Mistake>) -> Option<Self> {
        let is_plain = level.rules == Rules::Gate && !level.field.has_tiles();
        let head = level.entry().gate().filter(|_| is_plain)?;
        Some(Self {
            map: Letters::of(&level.map()),
            head,
            is_over: false,
            mistake,
            turns_played: 0,
        })
    }

    /// The cells ahead of the head as far as a wall, with their letters.
    pub(super) fn ahead(&self, direction: Direction) -> impl Iterator<Item = (Cell, char)> {
        let (down, right) = direction.delta();
        let next = move |&(cell, _): &(Cell, char)| {
            let row = cell.row.checked_add_signed(down)?;
            let cell = Cell::new(row, cell.col.checked_add_signed(right)?);
            Some((cell, self.map.get(cell).filter(|&letter| letter != 'W')?))
        };
        std::iter::successors(next(&(self.head, 'S')), next)
    }

    pub(super) fn after(mut self, turns: &[Turn]) -> Self {
        for index in 0..turns.len() {
            self.play_one_of(turns, index);
        }
        self
    }

    pub(super) fn play_one_of(&mut self, turns: &[Turn], index: usize) {
        if index + 1 < turns.len() || self.mistake != Some(Mistake::SkipsLastTurn) {
            self.play(turns[index]);
        }
    }

    pub(super) fn play(&mut self, turn: Turn) {
        if self.is_over {
            return;
        }
        let Turn { direction, count } = self.as_understood(turn);
        self.turns_played += 1;
        let path: Vec<(Cell, char)> = self.ahead(direction).take(count as usize).collect();
        let first_in_the_way = path.iter().map(|&(_, letter)| letter).find(|&letter| letter != '.');
        match (self.mistake, first_in_the_way) {
            (Some(Mistake::SkipsBlockedTurn), Some('O')) => (),
            (Some(Mistake::SkipsTurnIntoBody), _) if matches!(path.first(), Some((_, 'S'))) => (),
            (Some(Mistake::SkipsFatalTurn), Some('S')) => self.is_over = true,
            _ => self.walk(&path),
        }
        self.is_over |= match self.mistake {
            Some(Mistake::LooksPastObstacle) => path.iter().any(|&(_, letter)| letter == 'S'),
            Some(Mistake::EndsFacingBody) => matches!(self.ahead(direction).next(), Some((_, 'S'))),
            _ => false,
        };
    }

    fn as_understood(&self, Turn { direction, count }: Turn) -> Turn {
        let is_first = self.turns_played == 0;
        let shorter = Turn::new(direction, count.saturating_sub(1));
        let longer = Turn::new(direction, count.saturating_add(1));
        let reversed = Turn::new(direction.opposite(), count);
        match self.mistake {
            Some(Mistake::OneStepFewer) => shorter,
            Some(Mistake::CountsTheGate) if is_first => shorter,
            Some(Mistake::OneStepMore) => longer,
            Some(Mistake::StartsInside) if is_first => longer,
            Some(Mistake::SwapsUpAndDown) if direction.is_vertical() => reversed,
            Some(Mistake::SwapsLeftAndRight) if !direction.is_vertical() => reversed,
            _ => Turn::new(direction, count),
        }
    }

    fn walk(&mut self, path: &[(Cell, char)]) {
        for &(cell, letter) in path {
            match (letter, self.mistake) {
                ('.', _) | ('O', Some(Mistake::CoversObstacles)) => self.cover(cell),
                ('O', Some(Mistake::PassesObstacles)) | ('S', Some(Mistake::CrossesBody)) => {
                    self.head = cell
                }
                ('O', Some(Mistake::StopsOnObstacle)) => return self.cover(cell),
                ('O', Some(Mistake::MovesOnUnseen)) => {
                    self.head = path.last().map_or(cell, |&(end, _)| end);
                    return;
                }
                ('O', mistake) => {
                    self.is_over = mistake == Some(Mistake::EndsAtObstacle);
                    return;
                }
                (_, mistake) => {
                    self.is_over = mistake != Some(Mistake::PlaysOnAfterHit);
                    return;
                }
            }
        }
    }

    fn cover(&mut self, cell: Cell) {
        self.map.set(cell, 'S');
        self.head = cell;
    }
}
