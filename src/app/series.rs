//! The rounds of a match: who plays, on what, and who has won how many.

use super::chosen::ChosenLevel;
use crate::replay::Run;
use crate::rules::{Game, Level, MAX_SEATS};
use crate::seats::{Keys, Patience, Who};

pub(super) const ROUNDS_TO_WIN: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Series {
    pub(super) chosen: ChosenLevel,
    /// One for each seat.
    pub(super) players: Vec<Who>,
    pub(super) patience: Patience,
    pub(super) wins: [usize; MAX_SEATS],
    /// The one that is being played, or was last, from 1.
    pub(super) round: usize,
    /// That round as far as it had got, if the match was left.
    pub(super) left_at: Option<Run>,
}

impl Series {
    pub(super) fn new(chosen: ChosenLevel, players: Vec<Who>, patience: Patience) -> Self {
        Self { chosen, players, patience, wins: [0; MAX_SEATS], round: 1, left_at: None }
    }

    pub(super) fn is_match_of(&self, level: &Level, players: &[Who]) -> bool {
        *self.chosen.level == *level && self.players == players
    }

    pub(super) fn rematch(&self) -> Self {
        Self::new(self.chosen.clone(), self.players.clone(), self.patience)
    }

    pub(super) fn count(&mut self, ended: &Game) {
        if let Some(seat) = ended.winning_seat() {
            self.wins[seat] += 1;
        }
    }

    pub(super) fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= ROUNDS_TO_WIN)
    }

    /// The next round, or once there is a champion the first of a rematch.
    pub(super) fn onward(&self) -> Self {
        match self.champion() {
            Some(_) => self.rematch(),
            None => Self { round: self.round + 1, ..self.clone() },
        }
    }

    pub(super) fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&seat| matches!(self.players[seat], Who::Person(_)))
    }

    /// The seat of the only person, who may be called "you".
    pub(super) fn only_person(&self) -> Option<usize> {
        let mut people = self.people();
        people.next().filter(|_| people.next().is_none())
    }

    /// Those that have seats. The only person needs none, since any keys will do.
    pub(super) fn needed_pads(&self) -> impl Iterator<Item = usize> {
        let players = self.players.iter().filter(|_| self.only_person().is_none());
        players.filter_map(Who::pad)
    }

    /// The seat that these keys steer. The only person has them all.
    pub(super) fn seat_of(&self, keys: Keys) -> Option<usize> {
        self.only_person().or(self.players.iter().position(|who| *who == Who::Person(keys)))
    }
}
