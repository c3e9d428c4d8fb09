//! Sceneries: the ground, walls and obstacles of a level that names one.
//!
//! Cells of a kind join into a [`Mass`], whose outline is painted in coats. All of that is drawn
//! about the corners of the grid, not its cells: four cells meet at a corner in only fifteen ways,
//! so few pieces make any shape, and art that is centred there hides the grid.
//!
//! A scenery is a folder of `assets/sceneries/`. Its `scenery.toml` lists the coats on each mass
//! (`wall`, `pool` and `trail`), bottom first. A coat stays `inset` from the top, right, bottom and
//! left edges, and `round`s the outer and the inner corners, in hundredths of a cell. A shadow has
//! an inset below 0, and a wall's top has a deeper bottom inset than its front. Its `[life]` names a
//! [`Stir`] and a colour for the `trail`, and may for the `wall` and the `pool`.
//!
//! Its `art.svg` is a sheet of groups. A group's `class` says where it is used, and its `transform`
//! only lays out the sheet. Each place picks among the groups of its class, by their `data-weight`,
//! and an empty group leaves it bare. `data-flame` gives the place of a fire that flickers.
//!
//! | Class | Is drawn | Coordinates |
//! |---|---|---|
//! | `floor`, `obstacle` | On one cell | 0 to 100 |
//! | `wall ##/..`, `pool .#/##` and so on | Over the coats, at each corner whose four cells are as in that small map | -100 to 100 |

mod art;
mod kit;
mod life;
mod outline;
mod piece;
mod plot;
#[cfg(test)]
mod tests;

pub(super) use kit::Flats;
pub(crate) use kit::Kit;
pub(crate) use life::Stir;
pub(crate) use outline::Outline;
pub(crate) use piece::{Mass, Piece};
pub(crate) use plot::{Landscape, Plot};

/// Columns and rows from the field's top left: a cell, or that cell's top left corner. It may lie
/// outside the field.
pub(crate) type GridPoint = [isize; 2];
