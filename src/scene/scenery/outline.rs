//! The edge of a mass of cells, and the coats of paint that follow it.

use std::fmt::Write as _;

use serde::Deserialize;

use super::GridPoint;
use crate::rules::Direction;
use crate::scene::{Area, Colour};

/// One flat colour over a whole mass. Lengths are in hundredths of a cell.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EdgeCoat {
    pub(super) colour: Colour,
    pub(super) opacity: Option<f32>,
    /// How far it stays within the top, right, bottom and left edges. Below 0 it spills over.
    pub(super) inset: [isize; 4],
    /// The radius of its outer corners, and of its inner ones.
    pub(super) round: [isize; 2],
}

#[derive(Clone, Copy, Debug)]
struct Bend {
    corner: GridPoint,
    from: Direction,
    to: Direction,
}

/// Closed loops, each with the mass on its right hand. Cells that touch only at a corner stay apart.
#[derive(Debug)]
pub(crate) struct Outline(Vec<Vec<Bend>>);

fn moved([x, y]: GridPoint, way: Direction, distance: isize) -> GridPoint {
    let (down, right) = way.delta();
    [x + right * distance, y + down * distance]
}

impl Outline {
    /// Traces the edge of those of `cells` that the mass `holds`.
    pub(crate) fn trace(cells: Area, holds: impl Fn(GridPoint) -> bool) -> Self {
        let is_inside = |[x, y]: GridPoint| {
            (cells.x..cells.right()).contains(&x)
                && (cells.y..cells.bottom()).contains(&y)
                && holds([x, y])
        };
        // Every loop runs along the top of some cell.
        let mut tops_traced = vec![false; cells.width * cells.height];
        let mut loops = Vec::new();
        for y in cells.y..cells.bottom() {
            for x in cells.x..cells.right() {
                if !tops_traced[cells.offset(x, y)] && is_inside([x, y]) && !is_inside([x, y - 1]) {
                    let mark = |[x, y]: GridPoint| tops_traced[cells.offset(x, y)] = true;
                    loops.push(walk([x, y], is_inside, mark));
                }
            }
        }
        Self(loops)
    }

    /// An SVG element, or nothing if there are no loops.
    pub(super) fn painted(&self, coat: &EdgeCoat) -> String {
        if self.0.is_empty() {
            return String::new();
        }
        let path: String = self.0.iter().map(|bends| path(bends, coat)).collect();
        let opacity = coat.opacity.map(|share| format!(" fill-opacity=\"{share}\""));
        format!("<path d=\"{path}\" fill=\"{}\"{}/>", coat.colour, opacity.unwrap_or_default())
    }
}

/// Goes once round the loop that runs along the top of `start`, and `mark`s each such top.
fn walk(
    start: GridPoint,
    is_inside: impl Fn(GridPoint) -> bool,
    mut mark: impl FnMut(GridPoint),
) -> Vec<Bend> {
    let mut bends = Vec::new();
    let mut cell = start;
    let mut way = Direction::Right;
    loop {
        let from = way;
        let outward = way.turned(3);
        let ahead = moved(cell, way, 1);
        let across = moved(ahead, outward, 1);
        // Of two cells that touch at a corner, the further one's column and row name it.
        let corner = [cell[0].max(across[0]), cell[1].max(across[1])];
        if way == Direction::Right {
            mark(cell);
        }
        if !is_inside(ahead) {
            way = way.turned(1);
        } else if is_inside(across) {
            cell = across;
            way = outward;
        } else {
            cell = ahead;
        }
        if way != from {
            bends.push(Bend { corner, from, to: way });
        }
        if cell == start && way == Direction::Right {
            return bends;
        }
    }
}

fn path(bends: &[Bend], coat: &EdgeCoat) -> String {
    let mut path = String::new();
    for &Bend { corner, from, to } in bends {
        // An edge that runs to the right is a top edge, and so on round.
        let inset = |point: GridPoint, edge: Direction| {
            moved(point, edge.turned(1), coat.inset[edge as usize])
        };
        let tip = inset(inset(corner.map(|cells| cells * 100), from), to);
        let is_outer = to == from.turned(1);
        let radius = coat.round[usize::from(!is_outer)];
        let [x, y] = moved(tip, from, -radius);
        _ = match (path.is_empty(), from.is_vertical()) {
            (true, _) => write!(path, "M{x} {y}"),
            (false, true) => write!(path, "V{y}"),
            (false, false) => write!(path, "H{x}"),
        };
        if radius > 0 {
            let [right, down] = moved(moved([0, 0], from, radius), to, radius);
            _ = write!(path, "a{radius} {radius} 0 0 {} {right} {down}", u8::from(is_outer));
        }
    }
    path + "z"
}
