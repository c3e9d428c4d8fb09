//! Who takes a seat, and how the computer or a program is asked for its moves. `docs/bots.md` gives
//! the protocols.

#[cfg(not(target_family = "wasm"))]
mod bot;
mod player;
#[cfg(not(target_family = "wasm"))]
mod program;
mod stalemate;
#[cfg(test)]
mod tests;
mod who;

pub(crate) use player::{Forfeit, Patience, Player};
pub(crate) use stalemate::Stalemate;
pub(crate) use who::{Keys, MOST_PADS, Who, check_seats};
