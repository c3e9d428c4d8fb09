//! The shape of the snake's body within one cell.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::fmt::Write as _;
use std::ops::Range;

use super::skin::Pattern;
use super::{Skin, Theme};
use crate::rules::{Direction, Warp};

/// Places along a cell are rounded to this many parts, which bounds the number of sprites.
pub(super) const PARTS: i8 = 16;
/// The cells over which the tail widens.
pub(super) const TAPER: f32 = 2.0;
/// In hundredths of a cell, as all the art is.
const HALF_WIDTH: f32 = 37.0;
const OUTLINE: f32 = 6.0;
/// The share of its width that is left where the body goes into a portal fruit.
const FUNNEL: f32 = 0.4;

type Point = [f32; 2];

/// A strip along the middle of the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Band {
    Whole,
    /// The whole width of the body, except its outline.
    Skin,
    Stripe,
}

impl Band {
    /// Half of its width, where that of the body is `half`.
    fn half_of(self, half: f32) -> f32 {
        match self {
            Self::Whole => half,
            Self::Skin => (half - OUTLINE).max(0.0),
            Self::Stripe => Self::Skin.half_of(half) * 0.36,
        }
    }

    /// Its width wherever the body is plain.
    pub(crate) fn width(self) -> f32 {
        2.0 * self.half_of(HALF_WIDTH)
    }
}

/// A stretch of body, from the edge where it enters a cell to the edge where it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tube {
    pub(crate) entered: Direction,
    pub(crate) left: Direction,
    pub(crate) skin: Skin,
    /// Where the tail's tip is, in parts from the entry. It may be in an earlier cell.
    pub(super) tip: Option<i8>,
    /// How many parts of the cell the body has come through.
    pub(super) reach: i8,
    /// How swollen it is by food, from 0 to 3.
    pub(super) bulge: u8,
    /// Where a portal fruit lay, it ends or begins in the middle of the cell.
    pub(super) warp: Option<Warp>,
}

impl Tube {
    /// Whether it is of the usual width from edge to edge.
    pub(crate) fn is_plain(self) -> bool {
        self.tip.is_none() && self.reach == PARTS && self.bulge == 0 && self.warp.is_none()
    }

    /// The parts of the cell that it lies on, from the entry.
    pub(super) fn span(self) -> Range<i8> {
        let start = self.tip.unwrap_or(0).max(0);
        match self.warp {
            None => start..self.reach,
            Some(Warp::In) => start..self.reach.min(PARTS / 2),
            Some(Warp::Out) => start.max(PARTS / 2)..self.reach,
        }
    }

    /// 1 for a bend to the snake's right, -1 to its left, 0 for none.
    pub(crate) fn bend(self) -> f32 {
        [0.0, 1.0, 0.0, -1.0][(4 + self.left as usize - self.entered as usize) % 4]
    }

    /// The point `along` the cell, from 0 to 1, and `aside` to the snake's right.
    pub(crate) fn point(self, along: f32, aside: f32) -> Point {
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

    pub(super) fn half_width(self, along: f32) -> f32 {
        let grown = self.tip.map_or(1.0, |tip| (along - fraction(tip)) / TAPER).clamp(0.0, 1.0);
        let swelling = f32::from(self.bulge) * 3.6 * (along * PI).sin().powi(2);
        let funnel = match self.warp {
            None => 1.0,
            Some(Warp::Out) if along < 0.5 => 0.0,
            Some(_) => 1.0 - (1.0 - FUNNEL) * (along * PI).sin().powi(2),
        };
        funnel * (HALF_WIDTH + swelling) * (grown * FRAC_PI_2).sin().powf(0.62)
    }

    /// Half the width of `band` where it comes into the cell.
    pub(crate) fn half_width_at_entry(self, band: Band) -> f32 {
        band.half_of(self.half_width(0.0))
    }

    /// SVG path data for a band, or with none for the mark.
    pub(crate) fn path(self, band: Option<Band>, theme: &Theme) -> String {
        let corners = band.map_or_else(|| self.mark(theme), |band| self.outline(band));
        let mut path = String::new();
        for [x, y] in corners {
            _ = write!(path, "{}{x:.1} {y:.1}", if path.is_empty() { "M" } else { " " });
        }
        if path.is_empty() { "M0 0".to_owned() } else { path + "Z" }
    }

    fn outline(self, band: Band) -> Vec<Point> {
        let from = fraction(self.span().start);
        let to = fraction(self.span().end);
        let samples = if self.is_plain() && self.entered == self.left { 1 } else { 28 };
        // The outline turns fastest at the tip of the tail, so the samples crowd there.
        let crowding = if self.tip.is_some_and(|tip| tip >= 0) { 2 } else { 1 };
        let edge = |index: usize, side: f32| -> Point {
            let along = from + (to - from) * (index as f32 / samples as f32).powi(crowding);
            self.point(along, side * band.half_of(self.half_width(along)))
        };
        let right_side = (0..=samples).map(|index| edge(index, 1.0));
        right_side.chain((0..=samples).rev().map(|index| edge(index, -1.0))).collect()
    }

    /// The corners of the mark on the back, which shows the way that the snake went, or which snake
    /// it is, even without colour. It has none where there is no room for it.
    pub(crate) fn mark(self, theme: &Theme) -> Vec<Point> {
        let size = Band::Stripe.half_of(self.half_width(0.5));
        if self.reach < PARTS || self.warp.is_some() || size < 7.0 {
            return Vec::new();
        }
        // `ahead` is in cells, and `aside` in halves of the stripe.
        let flat = |(ahead, aside): (f32, f32)| self.beside_middle(ahead, aside * size);
        match self.skin.pattern(theme) {
            Pattern::Arrowheads => {
                let stretch = if self.bend() == 0.0 { 1.0 } else { 4.0 / PI };
                let bent =
                    |(ahead, aside): (f32, f32)| self.point(0.5 + ahead * stretch, aside * size);
                chevron(0.13, 1.0).map(bent).into()
            }
            Pattern::Chevrons => chevron(0.19, 1.7).map(flat).into(),
            Pattern::Dots => round(self.point(0.5, 0.0), 24, |_| 1.35 * size),
            Pattern::Flowers => round(self.point(0.5, 0.0), 40, |angle| {
                size * (0.8 + 1.15 * (2.5 * angle).sin().abs().sqrt())
            }),
            Pattern::Stars => {
                round(self.point(0.5, 0.0), 8, |angle| size * (1.4 + 0.75 * (4.0 * angle).cos()))
            }
            Pattern::Bands => {
                let edge = |(ahead, side): (f32, f32)| {
                    let skin = Band::Skin.half_of(self.half_width(0.5 + ahead));
                    self.beside_middle(ahead, side * (skin + 1.0))
                };
                [(-0.1, 1.0), (0.1, 1.0), (0.1, -1.0), (-0.1, -1.0)].map(edge).into()
            }
            Pattern::Diamonds => {
                [(-0.27, 0.0), (0.0, 1.6), (0.27, 0.0), (0.0, -1.6)].map(flat).into()
            }
        }
    }

    /// As [`Self::point`], but straight on from the middle. A large mark loses its shape if it bends.
    fn beside_middle(self, ahead: f32, aside: f32) -> Point {
        let [x, y] = self.point(0.5, 0.0);
        let [right_x, right_y] = self.point(0.5, 1.0);
        let [across, down] = [right_x - x, right_y - y];
        let ahead = 100.0 * ahead;
        [x + across * aside + down * ahead, y + down * aside - across * ahead]
    }
}

/// Its corners, each ahead of its middle and aside.
fn chevron(length: f32, width: f32) -> [(f32, f32); 6] {
    [(-length, width), (0.0, width), (length, 0.0), (0.0, -width), (-length, -width), (0.0, 0.0)]
}

/// So many `corners` round a middle, each as far out as `radius` says for its angle.
fn round([x, y]: Point, corners: u8, radius: impl Fn(f32) -> f32) -> Vec<Point> {
    let angles = (0..corners).map(|corner| TAU * f32::from(corner) / f32::from(corners));
    angles.map(|angle| [x + radius(angle) * angle.cos(), y + radius(angle) * angle.sin()]).collect()
}

fn fraction(parts: i8) -> f32 {
    f32::from(parts) / f32::from(PARTS)
}
