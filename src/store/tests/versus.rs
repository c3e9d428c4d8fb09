//! What every built-in arena for a match must be.

use crate::built_in::Shelf;
use crate::rules::{Cell, Direction, Game, Level, Rules, Seat, Terrain};

fn arenas() -> impl Iterator<Item = Level> {
    Shelf::Versus.levels().map(|entry| Level::clone(entry.open().unwrap().level()))
}

/// A flip and some quarter turns, or a shift round a field whose sides are joined by portals.
#[derive(Clone, Copy)]
enum Symmetry {
    Turn { flips: bool, quarters: usize },
    Shift(usize),
}

impl Symmetry {
    fn cell(self, level: &Level, cell: Cell) -> Cell {
        let mut size = [level.field.rows(), level.field.cols()];
        match self {
            Self::Shift(by) => Cell::new(cell.row, 1 + (cell.col + by - 1) % (size[1] - 2)),
            Self::Turn { flips, quarters } => {
                let col = if flips { size[1] - 1 - cell.col } else { cell.col };
                (0..quarters).fold(Cell::new(cell.row, col), |cell, _| {
                    size.reverse();
                    Cell::new(cell.col, size[1] - 1 - cell.row)
                })
            }
        }
    }

    fn way(self, way: Direction) -> Direction {
        match self {
            Self::Shift(_) => way,
            Self::Turn { flips, quarters } => {
                (if flips && !way.is_vertical() { way.opposite() } else { way }).turned(quarters)
            }
        }
    }

    fn seat(self, level: &Level, seat: Seat) -> Option<usize> {
        let image = (self.cell(level, seat.entry.cell()?), self.way(seat.heading));
        level.seats().position(|other| (other.entry.cell().unwrap(), other.heading) == image)
    }

    /// Whether every step, tile and seat has its image.
    fn holds(self, level: &Level) -> bool {
        let field = &level.field;
        let step = |cell, way| level.topology().step(field.lane(cell, way), way).ok();
        let keeps = |cell: Cell, way: Direction| {
            let image = self.cell(level, cell);
            let terrain = field.get(cell).unwrap();
            let terrain =
                terrain.arrow().map_or(terrain, |arrow| Terrain::one_way(self.way(arrow)));
            field.get(image) == Some(terrain)
                && step(cell, way).map(|to| self.cell(level, to.cell))
                    == step(image, self.way(way)).map(|to| to.cell)
        };
        level.seats().all(|seat| self.seat(level, seat).is_some())
            && field
                .floor_lanes()
                .all(|lane| Direction::ALL.iter().all(|&way| keeps(lane.cell, way)))
    }
}

fn is_fair(level: &Level) -> bool {
    let turns = (0..8).map(|index| Symmetry::Turn { flips: index > 3, quarters: index % 4 });
    let shifts = (1..level.field.cols() - 2).map(Symmetry::Shift);
    let symmetries: Vec<_> = turns.chain(shifts).filter(|it| it.holds(level)).collect();
    let first = level.seats().next().unwrap();
    (0..level.seat_count())
        .all(|seat| symmetries.iter().any(|it| it.seat(level, first) == Some(seat)))
}

#[test]
fn every_seat_of_an_arena_is_the_image_of_every_other() {
    for mut level in arenas() {
        assert!(is_fair(&level), "{}", level.name);
        let floor = level.field.floor_lanes().next().unwrap().cell;
        level.field.set(floor, Terrain::Obstacle);
        assert!(!is_fair(&level), "{}", level.name);
    }
}

#[test]
fn every_arena_gives_each_snake_time_to_steer_under_either_rules() {
    for (level, rules) in arenas().flat_map(|it| [(it.clone(), Rules::Duel), (it, Rules::Classic)])
    {
        let mut game = Game::new(Level { rules, ..level }).unwrap();
        (0..5).for_each(|_| _ = game.go_straight_on());
        assert!(game.snakes().all(|snake| snake.steps() == 5), "{}", game.level().name);
    }
}

#[test]
fn the_chapters_go_by_the_count_of_seats() {
    for (chapter, seats) in Shelf::Versus.chapters().iter().zip(2..) {
        assert!(chapter.levels.iter().all(|it| it.open().unwrap().level().seat_count() == seats));
    }
    assert!(arenas().count() >= 12 && arenas().any(|level| level.field.has_tiles()));
}
