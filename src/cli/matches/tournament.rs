//! Plays each game of a tournament to its end.

use std::sync::Arc;

use crate::cli::terminal;
use crate::progress::finish;
use crate::replay::{Recorder, Snapshot};
use crate::rules::{Game, Level, Orders, Outcome, RuleError};
use crate::seats::{Patience, Player, Stalemate, Who};

/// All that the games share.
pub(super) struct Tournament<'a> {
    pub(super) level: Level,
    /// In the order of the flags, which is that of the first game's seats.
    pub(super) players: &'a [Who],
    pub(super) patience: Patience,
    pub(super) first_seed: u64,
}

/// How one game went for one player.
pub(super) struct Placing {
    /// Alone, that is to fill the field.
    pub(super) has_won: bool,
    pub(super) has_forfeited: bool,
    pub(super) score: u64,
}

pub(super) struct GameResult {
    /// In the order of the flags.
    pub(super) placings: Vec<Placing>,
    pub(super) is_stalemate: bool,
    /// Kept only if it is to be saved.
    pub(super) record: Option<Box<Snapshot>>,
}

/// A player at one game.
struct Entrant<'a> {
    who: &'a Who,
    seat: usize,
    /// Until it forfeits.
    player: Option<Player>,
}

impl Tournament<'_> {
    /// `number` counts from 0.
    pub(super) fn play(&self, number: usize, keep: bool) -> Result<GameResult, RuleError> {
        let seed = self.first_seed.wrapping_add(number as u64);
        let mut level = self.level.clone();
        if level.ruleset().has_food() {
            level.classic.seed = Some(seed);
        }
        let mut recorder = Recorder::new(Arc::new(level))?;
        let mut entrants: Vec<Entrant> = Vec::new();
        for (flag, who) in self.players.iter().enumerate() {
            let seat = (flag + number) % self.players.len();
            entrants.push(Entrant {
                who,
                seat,
                player: Player::new(who, seat, seed, self.patience),
            });
        }
        let is_stalemate = play_out(&mut recorder, &mut entrants, number);
        recorder.stop();
        Ok(GameResult {
            placings: entrants.into_iter().map(|entrant| entrant.leave(recorder.game())).collect(),
            is_stalemate,
            record: keep.then(|| Box::new(recorder.snapshot())),
        })
    }
}

/// Whether the game had to be cut off.
fn play_out(recorder: &mut Recorder, entrants: &mut [Entrant], number: usize) -> bool {
    let mut stalemate = Stalemate::default();
    while recorder.game().outcome().is_none() {
        if stalemate.is_reached(recorder.game()) {
            return true;
        }
        let orders = ask(recorder.game(), entrants, number);
        recorder.tick(orders);
    }
    false
}

/// One after another, so that none has to think while another has the processor.
fn ask(game: &Game, entrants: &mut [Entrant], number: usize) -> Orders {
    let mut orders = Orders::default();
    for Entrant { who, seat, player } in entrants {
        let is_in_play = game.snake_at(*seat).outcome().is_none();
        match player.as_mut().filter(|_| is_in_play).map(|player| finish(player.choose(game))) {
            Some(Ok(direction)) => orders[*seat] = Some(direction),
            Some(Err(forfeit)) => {
                *player = None;
                terminal::note_over_bar(format_args!(
                    "game {}: {} in seat {} forfeits: {forfeit}",
                    number + 1,
                    who.label(),
                    *seat + 1
                ));
            }
            None => (),
        }
    }
    orders
}

impl Entrant<'_> {
    fn leave(self, game: &Game) -> Placing {
        let snake = game.snake_at(self.seat);
        let placing = Placing {
            has_won: matches!(snake.outcome(), Some(Outcome::Won | Outcome::Filled)),
            has_forfeited: self.player.is_none(),
            score: snake.score(),
        };
        if let Some(player) = self.player {
            finish(player.leave());
        }
        placing
    }
}
