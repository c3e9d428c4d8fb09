//! The floor, and the mortar under the stones of the walls.

use std::fmt::Write as _;
use std::io;

use super::writer::{SvgWriter, UNITS};
use crate::export::layout::Layout;
use crate::progress::pause;
use crate::rules::{Cell, Direction, Patch};
use crate::scene::{Colour, GridLines, Scene, Sprite};

/// How far the mortar reaches into each side of a gate, as in its art.
const GATE_MORTAR: usize = 9;
/// XML readers limit the length of an attribute, and some that of several in a row.
const LONGEST_PATH: usize = 1 << 16;

/// Every other row and every other column, which cancel out where they cross. They count from
/// `origin`, which is the corner of the field.
pub(super) fn write_floor(
    Patch { corner, rows, cols }: Patch,
    origin: Cell,
    [floor, alternate]: [Colour; 2],
    svg: &mut SvgWriter,
) -> io::Result<()> {
    let [left, top, width, height] =
        [corner.col, corner.row, cols, rows].map(|cells| cells * UNITS);
    let odd = |first: usize, count: usize, origin: usize| {
        (first..first + count).filter(move |at| (at - origin) % 2 == 1).map(|at| at * UNITS)
    };
    let mut path = String::new();
    odd(corner.row, rows, origin.row)
        .for_each(|y| add_rectangle(&mut path, [left, y], [width, UNITS]));
    odd(corner.col, cols, origin.col)
        .for_each(|x| add_rectangle(&mut path, [x, top], [UNITS, height]));
    writeln!(
        svg.out,
        "<rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" fill=\"{floor}\"/>\n\
         <path d=\"{path}\" fill=\"{alternate}\" fill-rule=\"evenodd\"/>"
    )
}

/// The lines are placed in pixels, so that each is sharp at the picture's own size.
pub(super) fn write_grid(grid: GridLines, layout: &Layout, svg: &mut SvgWriter) -> io::Result<()> {
    let [width, height] = [layout.field.width, layout.field.height];
    let lines = |length: usize| {
        let start = move |at: usize| at.saturating_sub(grid.width / 2).min(length - grid.width);
        (0..=length).step_by(layout.tile).map(start)
    };
    let mut path = String::new();
    lines(width).for_each(|x| add_rectangle(&mut path, [x, 0], [grid.width, height]));
    lines(height).for_each(|y| add_rectangle(&mut path, [0, y], [width, grid.width]));
    let scale = UNITS as f64 / layout.tile as f64;
    writeln!(svg.out, "<path transform=\"scale({scale})\" d=\"{path}\" fill=\"{}\"/>", grid.colour)
}

/// One path, or on a big field several, each of which repeats the last row of the one before.
pub(super) async fn write_mortar(scene: &Scene<'_>, svg: &mut SvgWriter<'_>) -> io::Result<()> {
    let mortar = svg.theme.colour("mortar");
    let mut path = String::new();
    for row in 0..scene.rows() {
        let shapes = mortar_of_row(scene, row);
        path += &shapes;
        if path.len() > LONGEST_PATH || row + 1 == scene.rows() && !path.is_empty() {
            writeln!(svg.out, "<path d=\"{path}\" fill=\"{mortar}\"/>")?;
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

pub(super) fn add_rectangle(path: &mut String, [x, y]: [usize; 2], [width, height]: [usize; 2]) {
    _ = write!(path, "M{x} {y}h{width}v{height}h-{width}z");
}
