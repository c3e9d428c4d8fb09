//! The mark on the back of each cell of the body.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io;

use super::body::BodyLine;
use super::writer::{SvgWriter, UNITS};
use crate::progress::pause;
use crate::scene::{Colour, Theme, Tube};

/// A straight of this many cells is filled with a pattern, or no viewer could open a big field.
const SHORTEST_PATTERN: usize = 32;
/// Keeps each path short enough for any viewer.
const LONGEST_PATH: usize = 1 << 15;

pub(super) async fn write(
    stretches: &[BodyLine],
    colour: Colour,
    svg: &mut SvgWriter<'_>,
) -> io::Result<()> {
    let mut patterns: BTreeMap<Tube, String> = BTreeMap::new();
    let mut path = String::new();
    for (index, stretch) in stretches.iter().enumerate() {
        if stretch.count < SHORTEST_PATTERN {
            add_each(&mut path, stretch, svg.theme);
        } else {
            write_patterned(stretch, colour, &mut patterns, svg)?;
            pause().await;
        }
        if path.len() > LONGEST_PATH || index + 1 == stretches.len() && !path.is_empty() {
            writeln!(svg.out, "<path d=\"{}\" fill=\"{colour}\"/>", std::mem::take(&mut path))?;
            pause().await;
        }
    }
    Ok(())
}

/// Each corner is given in whole units from the one before, to keep a long snake's file small.
fn add_each(path: &mut String, stretch: &BodyLine, theme: &Theme) {
    let corners: Vec<[isize; 2]> = stretch
        .tube
        .mark(theme)
        .iter()
        .map(|corner| corner.map(|at| at.round() as isize))
        .collect();
    let Some([first_x, first_y]) = corners.first() else { return };
    let sides: Vec<String> = (corners.windows(2))
        .map(|pair| format!("{} {}", pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]))
        .collect();
    let sides = sides.join(" ").replace(" -", "-");
    for index in 0..stretch.count {
        let [x, y] = stretch.corner(index);
        _ = write!(path, "M{} {}l{sides}z", x + first_x, y + first_y);
    }
}

/// A pattern's tile is clear all round its edge, so no seam can show between two.
fn write_patterned(
    stretch: &BodyLine,
    colour: Colour,
    patterns: &mut BTreeMap<Tube, String>,
    svg: &mut SvgWriter,
) -> io::Result<()> {
    let id = match patterns.get(&stretch.tube) {
        Some(id) => id,
        None => {
            let id = svg.new_id();
            writeln!(
                svg.out,
                "<pattern id=\"{id}\" width=\"{UNITS}\" height=\"{UNITS}\" patternUnits=\"userSpaceOnUse\">\
                 <path d=\"{}\" fill=\"{colour}\"/></pattern>",
                stretch.tube.path(None, svg.theme)
            )?;
            &*patterns.entry(stretch.tube).or_insert(id)
        }
    };
    let [first, last] = [0, stretch.count - 1].map(|index| stretch.corner(index));
    let [x, y] = [0, 1].map(|axis| first[axis].min(last[axis]));
    let [width, height] = [0, 1].map(|axis| first[axis].abs_diff(last[axis]) + UNITS);
    writeln!(
        svg.out,
        "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"url(#{id})\"/>"
    )
}
