//! The two operations of the programming exercise that the gate rules come from.

use super::{Cell, Entry, Field, Game, Level, RuleError, Rules, Terrain, Turn};

/// Returns a walled field of `length` columns and `width` rows, walls included.
///
/// An obstacle listed twice is one obstacle.
///
/// ```
/// use snakefield::{Cell, Terrain, create_field};
///
/// let field = create_field(10, 7, &[Cell::new(3, 6)])?;
/// assert_eq!((field.cols(), field.rows()), (10, 7));
/// assert_eq!(field.get(Cell::new(0, 0)), Some(Terrain::Wall));
/// assert_eq!(field.get(Cell::new(3, 6)), Some(Terrain::Obstacle));
/// assert!(create_field(10, 7, &[Cell::new(6, 3)]).is_err());
/// # Ok::<(), snakefield::RuleError>(())
/// ```
///
/// # Errors
/// If a side is below 3 or above 4,096, or an obstacle is not inside the walls.
pub fn create_field(length: usize, width: usize, obstacles: &[Cell]) -> Result<Field, RuleError> {
    let mut field = Field::walled(width, length)?;
    field.add_obstacles(obstacles.iter().copied())?;
    Ok(field)
}

impl Field {
    pub(crate) fn add_obstacles(
        &mut self,
        cells: impl Iterator<Item = Cell>,
    ) -> Result<(), RuleError> {
        for cell in cells {
            if matches!(self.set(cell, Terrain::Obstacle), None | Some(Terrain::Wall)) {
                return Err(RuleError::ObstacleOutside(cell));
            }
        }
        Ok(())
    }
}

/// Opens the gate, plays the turns under gate rules, and returns the finished game.
///
/// ```
/// use snakefield::Direction::{Down, Right};
/// use snakefield::{Cell, Outcome, Turn, create_field, play_game};
///
/// let field = create_field(6, 4, &[Cell::new(2, 4)])?;
/// let game = play_game(field, Cell::new(0, 1), &[Turn::new(Down, 2), Turn::new(Right, 9)])?;
/// assert_eq!(game.map(), "WGWWWW\nWS...W\nWSSSOW\nWWWWWW\n");
/// assert_eq!(game.outcome(), Some(Outcome::Stopped));
/// # Ok::<(), snakefield::RuleError>(())
/// ```
///
/// # Errors
/// If the gate is at a corner, off the wall or blocked, or the first turn does not lead in.
pub fn play_game(field: Field, gate: Cell, turns: &[Turn]) -> Result<Game, RuleError> {
    let mut game = Game::new(Level::new(Rules::Gate, field, Entry::Gate(gate)))?;
    game.play(turns)?;
    game.stop();
    Ok(game)
}
