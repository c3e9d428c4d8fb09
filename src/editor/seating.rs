//! Adding, moving and taking away a level's gates and starts.

use crate::rules::{
    Cell, Direction, Entry, Field, Level, MAX_SEATS, RuleError, Seat, Seats, Terrain,
};

/// The seats that are somewhere on the field.
pub(super) fn placed(level: &Level) -> Vec<Seat> {
    level.seats().filter(|seat| seat.entry.cell().is_some()).collect()
}

/// Gives `level` these seats, numbered in row order. Only a match has a goal.
pub(super) fn reseat(level: &mut Level, seats: Vec<Seat>) {
    if seats.len() <= 1 {
        level.goal = None;
    }
    let (seats, heading) = Seats::arrange(seats);
    level.seats = seats;
    level.classic.heading = heading.unwrap_or(level.classic.heading);
}

/// Whether a new gate or start is one more seat, and does not replace the one that there is.
pub(super) fn is_for_a_match(level: &Level) -> bool {
    level.is_match() || !level.ruleset().seats.contains(&1)
}

/// Puts a gate or a start on the first of `cells`, and its mirror image on each of the others. A
/// start that is there already turns instead.
pub(super) fn put_down(level: &mut Level, is_gate: bool, cells: &[Cell]) {
    let is_match = is_for_a_match(level);
    let most = if is_match { MAX_SEATS } else { 1 };
    let mut seats = placed(level);
    let cells = &cells[..cells.len().min(most)];
    let Some(&clicked) = cells.first() else { return };
    let heading = match seats.iter().find(|seat| seat.entry == Entry::Start(clicked)) {
        _ if !is_match => level.classic.heading,
        Some(seat) => seat.heading.turned(1),
        None => towards_middle(&level.field, clicked),
    };
    seats.retain(|seat| seat.entry.cell().is_none_or(|cell| !cells.contains(&cell)));
    while seats.len() + cells.len() > most {
        let moved = seats.remove(nearest(&seats, clicked));
        clear_stray_gate(&mut level.field, moved);
    }
    for &cell in cells {
        let entry = if is_gate { Entry::Gate(cell) } else { Entry::Start(cell) };
        let is_flipped =
            if heading.is_vertical() { cell.row != clicked.row } else { cell.col != clicked.col };
        seats.push(Seat { entry, heading: if is_flipped { heading.opposite() } else { heading } });
        level.field.set(cell, if is_gate { Terrain::Wall } else { Terrain::Floor });
    }
    reseat(level, seats);
}

/// Leaves the first seat alone, or for a match gives a lone seat an opposite one.
pub(super) fn seat_for(level: &mut Level, is_match: bool) {
    let field = &level.field;
    let mut seats = placed(level);
    // A start that a fill player picked means nothing under other rules.
    seats.retain(|seat| !matches!(seat.entry, Entry::Picked(_)));
    match seats[..] {
        [Seat { entry: Entry::Gate(cell) | Entry::Start(cell), heading }] if is_match => {
            let opposite = Cell::new(field.rows() - 1 - cell.row, field.cols() - 1 - cell.col);
            // The middle cell is its own opposite.
            let opposite = field
                .neighbour(cell, heading.turned(1), false)
                .filter(|_| opposite == cell)
                .unwrap_or(opposite);
            let (entry, terrain) = match seats[0].entry {
                Entry::Gate(_) => (Entry::Gate(opposite), Terrain::Wall),
                _ => (Entry::Start(opposite), Terrain::Floor),
            };
            seats.extend((opposite != cell).then_some(Seat { entry, heading: heading.opposite() }));
            level.field.set(opposite, terrain);
        }
        _ if !is_match => seats.truncate(1),
        _ => (),
    }
    reseat(level, seats);
}

/// A gate that was put down inside the field leaves no wall behind when it is moved.
fn clear_stray_gate(field: &mut Field, moved: Seat) {
    if let Some(gate) = moved.entry.gate()
        && field.inward(gate) == Err(RuleError::GateOffWall(gate))
    {
        field.set(gate, Terrain::Floor);
    }
}

fn nearest(seats: &[Seat], cell: Cell) -> usize {
    let distance = |other: Cell| other.row.abs_diff(cell.row) + other.col.abs_diff(cell.col);
    (0..seats.len()).min_by_key(|&index| seats[index].entry.cell().map(distance)).unwrap_or(0)
}

fn towards_middle(field: &Field, cell: Cell) -> Direction {
    match (2 * cell.col + 1).cmp(&field.cols()) {
        std::cmp::Ordering::Less => Direction::Right,
        std::cmp::Ordering::Greater => Direction::Left,
        std::cmp::Ordering::Equal if 2 * cell.row < field.rows() => Direction::Down,
        std::cmp::Ordering::Equal => Direction::Up,
    }
}
