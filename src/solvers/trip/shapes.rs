//! The outlines that fields are made from. They are maps in one file, with blank lines between.

use std::sync::LazyLock;

use crate::rules::{Cell, Terrain};

#[derive(Debug)]
pub(super) struct Shape {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) floor: usize,
    cells: Vec<(Cell, Terrain)>,
}

pub(super) fn all() -> &'static [Shape] {
    static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
        let lines: Vec<&str> = include_str!("../../../assets/endless/shapes.txt").lines().collect();
        lines.split(|line| line.is_empty()).map(Shape::read).collect()
    });
    &SHAPES
}

impl Shape {
    fn read(rows: &[&str]) -> Self {
        let terrain = |letter: u8| Terrain::of_letter(letter).expect("a test reads every shape");
        let mut cells: Vec<(Cell, Terrain)> = Vec::new();
        for (row, letters) in rows.iter().enumerate() {
            cells.extend(
                letters.bytes().enumerate().map(|(col, it)| (Cell::new(row, col), terrain(it))),
            );
        }
        let floor = cells.iter().filter(|&&(_, terrain)| terrain == Terrain::Floor).count();
        Self { rows: rows.len(), cols: rows[0].len(), floor, cells }
    }

    /// Its cells, mirrored from top to bottom and from left to right as `flips` say.
    pub(super) fn cells(&self, flips: [bool; 2]) -> impl Iterator<Item = (Cell, Terrain)> {
        let along = |at: usize, side: usize, flips: bool| if flips { side - 1 - at } else { at };
        self.cells.iter().map(move |&(Cell { row, col }, terrain)| {
            (Cell::new(along(row, self.rows, flips[0]), along(col, self.cols, flips[1])), terrain)
        })
    }
}
