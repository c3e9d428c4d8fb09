//! Sceneries: the ground, walls and obstacles of a level that names one.
//!
//! Cells of a kind join into a [`Mass`], whose outline is painted in coats. All of that is drawn
//! about the corners of the grid, not its cells: four cells meet at a corner in only fifteen ways,
//! so few pieces make any shape, and art that is centred there hides the grid.

mod art;
mod kit;
mod outline;
mod piece;
mod plot;
#[cfg(test)]
mod tests;

pub(super) use kit::Flats;
pub(crate) use kit::Kit;
pub(crate) use outline::Outline;
pub(crate) use piece::{Mass, Piece};
pub(crate) use plot::Plot;

/// Columns and rows from the field's top left: a cell, or that cell's top left corner. It may lie
/// outside the field.
pub(crate) type GridPoint = [isize; 2];
