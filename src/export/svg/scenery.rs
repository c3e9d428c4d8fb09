//! A scenery, all of which lies under the snake. Each coat of a mass is one shape.

use std::io;

use super::ground::{add_rectangle, write_floor};
use super::writer::{SvgWriter, UNITS};
use crate::progress::pause;
use crate::rules::{Cell, Direction, Patch};
use crate::scene::{Area, Kit, Landscape, Mass, Outline, Piece, Plot, Sprite};

/// A field of more cells is written in bands of this many, so that no path is too long for an XML
/// reader. It also goes without trims and tufts, which would take megabytes.
const CELLS_IN_A_BAND: usize = 1 << 16;

pub(super) async fn write(
    landscape: Landscape<'_>,
    has_floor: bool,
    svg: &mut SvgWriter<'_>,
) -> io::Result<()> {
    let patch = landscape.patch;
    let Patch { rows, cols, .. } = patch;
    let step = CELLS_IN_A_BAND.div_ceil(cols);
    for first in (0..rows).step_by(step) {
        // Each shows half a row of the next, so that no joint shows, and knows of the rows beyond.
        let Cell { row, col } = patch.outer(Cell::new(first, 0));
        let [left, top, width] = [col, row, cols].map(|cells| cells * UNITS);
        let height = (step * UNITS + UNITS / 2).min((rows - first) * UNITS);
        writeln!(
            svg.out,
            "<svg x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" viewBox=\"{left} {top} {width} {height}\">"
        )?;
        let known = first.saturating_sub(1)..(first + step + 1).min(rows);
        let cells =
            Patch { corner: patch.outer(Cell::new(known.start, 0)), rows: known.len(), cols };
        RowBand { landscape, cells, has_floor, is_decorated: rows <= step }.write(svg).await?;
        writeln!(svg.out, "</svg>")?;
    }
    Ok(())
}

struct RowBand<'a> {
    landscape: Landscape<'a>,
    cells: Patch,
    has_floor: bool,
    is_decorated: bool,
}

impl RowBand<'_> {
    /// Writes the pieces in the order of [`Plot::pieces`].
    async fn write(&self, svg: &mut SvgWriter<'_>) -> io::Result<()> {
        let kit = Kit::of(self.landscape.scenery);
        let plots = self.plots().await;
        if self.has_floor {
            write_floor(self.cells, self.landscape.patch.corner, kit.ground, svg)?;
            if self.is_decorated {
                self.place_all(&plots, Plot::floor, svg)?;
            }
            if let Some(colour) = plots.first().map(|(_, plot)| plot.backdrop(svg.theme)) {
                writeln!(svg.out, "<path d=\"{}\" fill=\"{colour}\"/>", backdrop(&plots))?;
            }
        }
        let Patch { corner, rows, cols } = self.cells;
        let cells = Area::new(corner.col as isize, corner.row as isize, cols, rows);
        for mass in Mass::ALL.into_iter().filter(|&mass| self.has_floor || mass != Mass::Trail) {
            let outline = Outline::trace(cells, |point| self.landscape.holds(mass, point));
            writeln!(svg.out, "{}", kit.painted(mass, &outline))?;
            if self.is_decorated {
                self.place_trims(mass, cells, svg)?;
            }
            pause().await;
        }
        self.place_all(&plots, Plot::obstacle, svg)
    }

    async fn plots(&self) -> Vec<(Cell, Plot)> {
        let mut plots = Vec::new();
        for row in 0..self.cells.rows {
            let cells = (0..self.cells.cols).map(|col| self.cells.outer(Cell::new(row, col)));
            plots.extend(
                cells.filter_map(|cell| Some((cell, self.landscape.scene.look(cell).plot?))),
            );
            pause().await;
        }
        plots
    }

    fn place_all(
        &self,
        plots: &[(Cell, Plot)],
        piece_of: fn(&Plot) -> Option<Piece>,
        svg: &mut SvgWriter,
    ) -> io::Result<()> {
        for (cell, plot) in plots {
            if let Some(piece) = piece_of(plot) {
                let at = [cell.col as f32, cell.row as f32];
                svg.place(Sprite::Scenery(self.landscape.scenery, piece), at, None)?;
            }
        }
        Ok(())
    }

    fn place_trims(&self, mass: Mass, cells: Area, svg: &mut SvgWriter) -> io::Result<()> {
        for y in cells.y..=cells.bottom() {
            for x in cells.x..=cells.right() {
                if let Some(trim) = self.landscape.trim(mass, [x, y]) {
                    svg.place(
                        Sprite::Scenery(self.landscape.scenery, trim),
                        [x as f32, y as f32],
                        None,
                    )?;
                }
            }
        }
        Ok(())
    }
}

/// Every [`Piece::Backdrop`] as one path.
fn backdrop(plots: &[(Cell, Plot)]) -> String {
    let half = UNITS / 2;
    let mut path = String::new();
    for (cell, plot) in plots {
        let [x, y] = [cell.col, cell.row].map(|cells| cells * UNITS);
        for side in plot.outer_sides() {
            match side {
                Direction::Left => add_rectangle(&mut path, [x, y], [half, UNITS]),
                Direction::Right => add_rectangle(&mut path, [x + half, y], [half, UNITS]),
                Direction::Up => add_rectangle(&mut path, [x, y], [UNITS, half]),
                Direction::Down => add_rectangle(&mut path, [x, y + half], [UNITS, half]),
            }
        }
    }
    path
}
