//! Backtracking on a level with tiles.
//!
//! Portals and bridges take the floor out of the plane, and one-ways, doors and the exit stop a
//! slide short of floor that is still free. So nothing here rests on the grid: the floor is a
//! graph, and every argument holds on any graph.

mod board;
mod chain;
mod cuts;
mod floor;
mod reach;
mod walk;

pub(super) use board::TiledBoard;
pub(super) use walk::{Pruning, TiledWalk};
