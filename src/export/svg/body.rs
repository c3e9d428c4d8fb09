//! A snake's body, a coat of paint at a time, as strokes along its middle.

use std::fmt::Write as _;
use std::io;

use super::marks;
use super::writer::{SvgWriter, UNITS};
use crate::progress::pause;
use crate::rules::{Cell, Direction};
use crate::scene::{Band, Colour, DrawnSnake, Tube, coats};

/// Keeps each path short enough for any viewer.
const MOST_STRETCHES_IN_A_LINE: usize = 1000;

type Point = [isize; 2];

/// One cell of the body, or several alike in a straight line.
#[derive(Clone, Copy, Debug)]
pub(super) struct BodyLine {
    first: Cell,
    pub(super) count: usize,
    pub(super) tube: Tube,
    shade: u8,
}

impl BodyLine {
    /// The top left corner of one of its cells.
    pub(super) fn corner(&self, index: usize) -> Point {
        let (down, right) = self.tube.left.delta();
        [(self.first.col, right), (self.first.row, down)]
            .map(|(first, step)| (first as isize + step * index as isize) * UNITS as isize)
    }

    fn entry(&self) -> Point {
        middle_of_side(self.corner(0), self.tube.entered.opposite())
    }

    fn exit(&self) -> Point {
        middle_of_side(self.corner(self.count - 1), self.tube.left)
    }

    #[inline]
    fn goes_on_with(&self, next: &Self) -> bool {
        (self.tube, self.shade) == (next.tube, next.shade)
            && self.tube.is_plain()
            && self.exit() == next.entry()
    }
}

fn middle_of_side([x, y]: Point, side: Direction) -> Point {
    let (down, right) = side.delta();
    let half = UNITS as isize / 2;
    [x + half * (1 + right), y + half * (1 + down)]
}

/// The stretches of the body, from the gate or the tail to the head.
fn stretches(snake: &DrawnSnake) -> Vec<BodyLine> {
    let mut stretches: Vec<BodyLine> = Vec::new();
    for lane in snake.lanes() {
        let Some((tube, shade)) = snake.body_in(lane) else { continue };
        let next = BodyLine { first: lane.cell, count: 1, tube, shade };
        match stretches.last_mut() {
            Some(last) if last.goes_on_with(&next) => last.count += 1,
            _ => stretches.push(next),
        }
    }
    stretches
}

/// A part of the body that has one shade, and is one element in each coat.
struct BodyPiece {
    first: BodyLine,
    /// The id of the line along its middle. A cell that is not plain has its own shape instead.
    line: Option<String>,
    /// Whether the last piece ends where this begins, as it does except across an edge or a portal.
    is_joined: bool,
}

pub(super) async fn write(snake: &DrawnSnake<'_>, svg: &mut SvgWriter<'_>) -> io::Result<()> {
    let stretches = stretches(snake);
    let pieces = define_pieces(&stretches, svg).await?;
    for coat in coats(snake.skin, svg.theme) {
        writeln!(svg.out, "<g{}>", coat.style)?;
        let theme = svg.theme;
        let colour = |shade: u8| {
            coat.colour.map_or_else(|| theme.tint(snake.skin, shade), |name| theme.colour(name))
        };
        match coat.band {
            Some(band) => {
                for (index, piece) in pieces.iter().enumerate() {
                    let next = pieces.get(index + 1).filter(|next| next.is_joined);
                    write_piece(piece, next, band, colour(piece.first.shade), svg)?;
                }
            }
            None => marks::write(&stretches, colour(0), svg).await?,
        }
        writeln!(svg.out, "</g>")?;
    }
    Ok(())
}

async fn define_pieces(
    stretches: &[BodyLine],
    svg: &mut SvgWriter<'_>,
) -> io::Result<Vec<BodyPiece>> {
    let mut pieces: Vec<BodyPiece> = Vec::new();
    let mut pen: Option<Point> = None;
    let mut rest = stretches.iter().copied().peekable();
    while let Some(first) = rest.next() {
        let is_joined = pen == Some(first.entry());
        let mut line: Option<String> = None;
        pen = Some(first.exit());
        if first.tube.is_plain() {
            let mut path = String::new();
            extend_line(&mut path, None, &first);
            let belongs = |next: &BodyLine| next.tube.is_plain() && next.shade == first.shade;
            for next in std::iter::from_fn(|| rest.next_if(belongs)).take(MOST_STRETCHES_IN_A_LINE)
            {
                extend_line(&mut path, pen.replace(next.exit()), &next);
            }
            let id = line.insert(svg.new_id());
            writeln!(svg.out, "<defs><path id=\"{id}\" d=\"{path}\" fill=\"none\"/></defs>")?;
        }
        pieces.push(BodyPiece { first, line, is_joined });
        pause().await;
    }
    Ok(pieces)
}

/// `pen` is where the path has got to.
fn extend_line(path: &mut String, pen: Option<Point>, stretch: &BodyLine) {
    let [x, y] = stretch.entry();
    if pen != Some([x, y]) {
        _ = write!(path, "M{x} {y}");
    }
    let [end_x, end_y] = stretch.exit();
    let [right, down] = [end_x - x, end_y - y];
    let radius = UNITS / 2;
    let clockwise = u8::from(stretch.tube.bend() > 0.0);
    _ = match [right, down] {
        [_, 0] => write!(path, "h{right}"),
        [0, _] => write!(path, "v{down}"),
        _ => write!(path, "a{radius} {radius} 0 0 {clockwise} {right} {down}"),
    };
}

/// Ends in a disc that the `next` piece will half cover, so that their joint cannot show.
fn write_piece(
    piece: &BodyPiece,
    next: Option<&BodyPiece>,
    band: Band,
    colour: Colour,
    svg: &mut SvgWriter,
) -> io::Result<()> {
    if let Some(id) = &piece.line {
        let width = band.width();
        write!(
            svg.out,
            "<use xlink:href=\"#{id}\" stroke=\"{colour}\" stroke-width=\"{width:.1}\"/>"
        )?;
    } else {
        let [x, y] = piece.first.corner(0);
        let path = piece.first.tube.path(Some(band), svg.theme);
        write!(svg.out, "<path transform=\"translate({x} {y})\" d=\"{path}\" fill=\"{colour}\"/>")?;
    }
    if let Some(BodyPiece { first, .. }) = next {
        let [x, y] = first.entry();
        // A little less than the band, so that it stays within a tail that narrows.
        let radius = first.tube.half_width_at_entry(band) * 0.98;
        write!(svg.out, "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius:.1}\" fill=\"{colour}\"/>")?;
    }
    writeln!(svg.out)
}
