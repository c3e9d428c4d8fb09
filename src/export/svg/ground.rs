//! The floor, and the mortar under the stones of the walls.

use std::fmt::Write as _;
use std::io;

use super::sheet::{Sheet, UNITS};
use crate::progress::pause;
use crate::rules::{Cell, Direction};
use crate::scene::{Scene, Sprite};

/// How far the mortar reaches into each side of a gate, as in its art.
const GATE_MORTAR: usize = 9;
/// XML readers limit the length of an attribute, and some that of several in a row.
const LONGEST_PATH: usize = 1 << 16;

/// Every other row and every other column, which cancel out where they cross.
pub(super) fn write_floor(scene: &Scene, sheet: &mut Sheet) -> io::Result<()> {
    let [width, height] = [scene.cols(), scene.rows()].map(|cells| cells * UNITS);
    let odd = |side: usize| (UNITS..side).step_by(2 * UNITS);
    let mut path = String::new();
    odd(height).for_each(|y| add_rectangle(&mut path, [0, y], [width, UNITS]));
    odd(width).for_each(|x| add_rectangle(&mut path, [x, 0], [UNITS, height]));
    let [floor, alternate] = ["floor", "floor-alt"].map(|name| sheet.theme.colour(name));
    writeln!(
        sheet.out,
        "<rect width=\"{width}\" height=\"{height}\" fill=\"{floor}\"/>\n\
         <path d=\"{path}\" fill=\"{alternate}\" fill-rule=\"evenodd\"/>"
    )
}

/// One path, or on a big field several, each of which repeats the last row of the one before.
pub(super) async fn write_mortar(scene: &Scene<'_>, sheet: &mut Sheet<'_>) -> io::Result<()> {
    let mortar = sheet.theme.colour("mortar");
    let mut path = String::new();
    for row in 0..scene.rows() {
        let shapes = mortar_of_row(scene, row);
        path += &shapes;
        if path.len() > LONGEST_PATH || row + 1 == scene.rows() && !path.is_empty() {
            writeln!(sheet.out, "<path d=\"{path}\" fill=\"{mortar}\"/>")?;
            path = shapes;
        }
        pause().await;
    }
    Ok(())
}

fn mortar_of_row(scene: &Scene, row: usize) -> String {
    let fixtures: Vec<Option<Sprite>> =
        (0..scene.cols()).map(|col| scene.look(Cell::new(row, col)).fixture).collect();
    let is_wall = |fixture: &Option<Sprite>| matches!(fixture, Some(Sprite::Wall(_)));
    let mut path = String::new();
    let mut x = 0;
    let y = row * UNITS;
    for stretch in fixtures.chunk_by(|one, next| is_wall(one) && is_wall(next)) {
        let width = stretch.len() * UNITS;
        let sides = [0, UNITS - GATE_MORTAR].into_iter();
        match stretch[0] {
            Some(Sprite::Wall(_)) => add_rectangle(&mut path, [x, y], [width, UNITS]),
            Some(Sprite::Gate { inward: Direction::Left | Direction::Right, .. }) => {
                sides
                    .for_each(|side| add_rectangle(&mut path, [x, y + side], [UNITS, GATE_MORTAR]));
            }
            Some(Sprite::Gate { .. }) => {
                sides
                    .for_each(|side| add_rectangle(&mut path, [x + side, y], [GATE_MORTAR, UNITS]));
            }
            _ => (),
        }
        x += width;
    }
    path
}

fn add_rectangle(path: &mut String, [x, y]: [usize; 2], [width, height]: [usize; 2]) {
    _ = write!(path, "M{x} {y}h{width}v{height}h-{width}z");
}
