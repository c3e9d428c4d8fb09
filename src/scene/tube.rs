//! The shape of the snake's body within one cell.

use std::f32::consts::{FRAC_PI_2, PI};
use std::fmt::Write as _;

use crate::rules::Direction;

/// Places along a cell are rounded to this many parts, which bounds the number of sprites.
pub(super) const PARTS: i8 = 16;
/// The cells over which the tail widens.
pub(super) const TAPER: f32 = 2.0;
/// In hundredths of a cell, as all the art is.
const HALF_WIDTH: f32 = 37.0;
const OUTLINE: f32 = 6.0;

type Point = [f32; 2];

/// A stretch of body, from the edge where it enters a cell to the edge where it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tube {
    pub(super) entered: Direction,
    pub(super) left: Direction,
    /// Where the tail's tip is, in parts from the entry. It may be in an earlier cell.
    pub(super) tip: Option<i8>,
    /// How many parts of the cell the body has come through.
    pub(super) reach: i8,
    /// How swollen it is by food, from 0 to 3.
    pub(super) bulge: u8,
}

impl Tube {
    /// Whether a row of these can be drawn as one long one.
    pub(crate) fn is_plain_and_straight(self) -> bool {
        self.entered == self.left && self.tip.is_none() && self.reach == PARTS && self.bulge == 0
    }

    pub(crate) fn is_horizontal(self) -> bool {
        self.entered.delta().0 == 0
    }

    /// 1 for a bend to the snake's right, -1 to its left, 0 for none.
    pub(super) fn bend(self) -> f32 {
        [0.0, 1.0, 0.0, -1.0][(4 + self.left as usize - self.entered as usize) % 4]
    }

    /// The point `along` the cell, from 0 to 1, and `aside` to the snake's right.
    pub(super) fn point(self, along: f32, aside: f32) -> Point {
        let bend = self.bend();
        let (ahead, across) = if bend == 0.0 {
            (along * 100.0 - 50.0, aside)
        } else {
            let radius = 50.0 - bend * aside;
            let angle = along * FRAC_PI_2;
            (radius * angle.sin() - 50.0, bend * (50.0 - radius * angle.cos()))
        };
        let (down, right) = self.entered.delta();
        let down = down as f32;
        let right = right as f32;
        [50.0 + ahead * right - across * down, 50.0 + ahead * down + across * right]
    }

    fn half_width(self, along: f32) -> f32 {
        let grown = self.tip.map_or(1.0, |tip| (along - fraction(tip)) / TAPER).clamp(0.0, 1.0);
        let swelling = f32::from(self.bulge) * 3.6 * (along * PI).sin().powi(2);
        (HALF_WIDTH + swelling) * (grown * FRAC_PI_2).sin().powf(0.62)
    }

    /// The path data that the body's art calls `var(--name)`.
    pub(super) fn path(self, name: &str) -> Option<String> {
        // In an SVG, layers run a little into the next cell so that no seam shows when it is scaled.
        Some(match name {
            "footprint" => self.band(0.0, |half| half),
            "edge" => self.band(0.008, |half| half),
            "skin" => self.band(0.016, |half| half - OUTLINE),
            "stripe" => self.band(0.016, |half| (half - OUTLINE) * 0.36),
            "scale" => self.scale(),
            _ => return None,
        })
    }

    fn band(self, overrun: f32, width: impl Fn(f32) -> f32) -> String {
        let from = self.tip.map_or(-overrun, |tip| fraction(tip).max(-overrun));
        let to = if self.reach == PARTS { 1.0 + overrun } else { fraction(self.reach) };
        let samples = if self.is_plain_and_straight() { 1 } else { 28 };
        // The outline turns fastest at the tip of the tail, so the samples crowd there.
        let crowding = if from >= 0.0 && self.tip.is_some() { 2 } else { 1 };
        let edge = |index: usize, side: f32| -> Point {
            let along = from + (to - from) * (index as f32 / samples as f32).powi(crowding);
            self.point(along, side * width(self.half_width(along)).max(0.0))
        };
        let right_side = (0..=samples).map(|index| edge(index, 1.0));
        polygon(right_side.chain((0..=samples).rev().map(|index| edge(index, -1.0))))
    }

    /// An arrowhead on the back, which shows the way that the snake went even without colour.
    fn scale(self) -> String {
        let size = (self.half_width(0.5) - OUTLINE) * 0.36;
        if self.reach < PARTS || size < 7.0 {
            return "M0 0".to_owned();
        }
        let stretch = if self.bend() == 0.0 { 1.0 } else { 4.0 / PI };
        let corners =
            [(-0.13, 1.0), (0.0, 1.0), (0.13, 0.0), (0.0, -1.0), (-0.13, -1.0), (0.0, 0.0)];
        polygon(
            corners
                .into_iter()
                .map(|(ahead, aside)| self.point(0.5 + ahead * stretch, aside * size)),
        )
    }
}

fn fraction(parts: i8) -> f32 {
    f32::from(parts) / f32::from(PARTS)
}

fn polygon(points: impl Iterator<Item = Point>) -> String {
    let mut path = String::new();
    for [x, y] in points {
        _ = write!(path, "{}{x:.1} {y:.1}", if path.is_empty() { "M" } else { " " });
    }
    path + "Z"
}
