//! Nibbles' warps, as portals.
//!
//! A warp is 2 x 2 cells. Two with one capital lead to each other. One with a small letter leads to
//! that cell, and not back. `Q` leads to a random place.
//!
//! Warps that lead to each other become two pairs of portals on their diagonals, so that a straight
//! crossing from any side stays in its lane. When the nine pairs run out, or a warp leads one way
//! only, it becomes one pair on its letters. One that has no other end becomes floor.

use crate::format::Diagnostic;
use crate::format::decode::Span;
use crate::format::diagnostic::Source;
use crate::rules::{Cell, Direction, Field, Terrain};

const RANDOM: char = 'Q';

/// Where a warp's letter stands.
#[derive(Clone)]
struct WarpLetter {
    letter: char,
    cell: Cell,
    span: Span,
}

impl WarpLetter {
    fn is_warp(&self) -> bool {
        self.letter.is_ascii_uppercase()
    }

    /// The top left cell of a warp.
    fn far_corner(&self) -> Cell {
        Cell::new(self.cell.row - 1, self.cell.col - 1)
    }

    /// Whether `cell` is in this warp or touches it.
    fn touches(&self, cell: Cell) -> bool {
        let is_near = |own: usize, other: usize| own <= other + 2 && other <= own + 1;
        is_near(self.cell.row, cell.row) && is_near(self.cell.col, cell.col)
    }
}

/// A warp, and the warp or cell that it leads to.
#[derive(Clone, Copy)]
struct Link<'a> {
    from: &'a WarpLetter,
    to: &'a WarpLetter,
}

impl Link<'_> {
    /// Whether each lands beside the other's warp, which is how older files spell a two-way pair.
    fn returns_by(self, back: Self) -> bool {
        self.from.letter != back.from.letter
            && !(self.to.is_warp() || back.to.is_warp())
            && back.from.touches(self.to.cell)
            && self.from.touches(back.to.cell)
    }
}

/// In row order: at most two marks of each letter, and the first `Q`.
#[derive(Default)]
pub(super) struct Warps(Vec<WarpLetter>);

impl Warps {
    pub(super) fn add(
        &mut self,
        source: Source,
        letter: char,
        cell: Cell,
        span: Span,
    ) -> Result<(), Diagnostic> {
        let mark = WarpLetter { letter, cell, span };
        let name = letter.to_ascii_uppercase();
        if mark.is_warp() && (cell.row == 0 || cell.col == 0) {
            return Err(source
                .at(mark.span, format!("the warp {name} is partly outside the map"))
                .help("its letter is the bottom right cell of four"));
        }
        match self.named(name).count() {
            1 if name == RANDOM => (),
            2 => return Err(source.at(mark.span, format!("the warp {name} has a third end"))),
            _ => self.0.push(mark),
        }
        Ok(())
    }

    fn named(&self, name: char) -> impl Iterator<Item = &WarpLetter> {
        self.0.iter().filter(move |mark| mark.letter.to_ascii_uppercase() == name)
    }

    /// There are nine letters that can pair, and so never more links than portals.
    fn links(&self) -> Vec<Link<'_>> {
        let link = |name: char| {
            let from = self.named(name).find(|mark| mark.is_warp())?;
            Some(Link { from, to: self.named(name).find(|mark| mark.cell != from.cell)? })
        };
        let mut links: Vec<Link> = Vec::new();
        for back in ('R'..='Z').filter_map(link) {
            match links.iter_mut().find(|out| out.returns_by(back)) {
                Some(out) => out.to = back.from,
                None => links.push(back),
            }
        }
        links
    }

    /// Puts the portals on `field`, and gives one warning of all that they do differently.
    pub(super) fn lay_portals(
        &self,
        source: Source,
        field: &mut Field,
        starts: &[(Cell, Direction)],
    ) -> Option<Diagnostic> {
        let links = self.links();
        let mut portals = Terrain::PORTALS.into_iter();
        for (link, portal) in links.iter().zip(&mut portals) {
            field.set(link.from.cell, portal);
            field.set(link.to.cell, portal);
        }
        // Two portals on a diagonal catch every row and column of a warp, and keep the snake in its
        // lane. Four would send it into one and straight back out of the next.
        let (two_way, one_way): (Vec<Link>, Vec<Link>) =
            links.iter().partition(|link| link.to.is_warp());
        let mut narrowed: Vec<&WarpLetter> = Vec::new();
        for Link { from, to } in two_way {
            let corners = [from.far_corner(), to.far_corner()];
            let is_bare = |cell: &Cell| {
                field.is_floor(*cell) && starts.iter().all(|(start, _)| start != cell)
            };
            match corners.iter().all(is_bare).then(|| portals.next()).flatten() {
                Some(portal) => corners.into_iter().for_each(|cell| _ = field.set(cell, portal)),
                None => narrowed.push(from),
            }
        }

        let is_lone = |mark: &&WarpLetter| {
            let ends = || self.named(mark.letter.to_ascii_uppercase());
            mark.letter != RANDOM && (ends().count() < 2 || !ends().any(WarpLetter::is_warp))
        };
        let losses: [(&str, Vec<&WarpLetter>); 4] = [
            ("one-way warps work both ways", one_way.iter().map(|link| link.from).collect()),
            ("warps to a random place are floor", self.named(RANDOM).collect()),
            ("warps with an end missing are floor", self.0.iter().filter(is_lone).collect()),
            ("some warps are one cell wide", narrowed),
        ];
        warning(source, &losses)
    }
}

/// It points at the first warp that it names.
fn warning(source: Source, losses: &[(&str, Vec<&WarpLetter>)]) -> Option<Diagnostic> {
    let first = losses.iter().find_map(|(_, marks)| marks.first())?;
    let clause = |(words, marks): &(&str, Vec<&WarpLetter>)| {
        let letters: Vec<String> = marks.iter().map(|mark| mark.letter.to_string()).collect();
        (!marks.is_empty()).then(|| format!("{words} ({})", letters.join(", ")))
    };
    let clauses: Vec<String> = losses.iter().filter_map(clause).collect();
    Some(source.at(first.span.clone(), format!("unlike in Nibbles, {}", clauses.join("; "))))
}
