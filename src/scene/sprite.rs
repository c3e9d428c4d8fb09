//! The art, as SVG that is 100 units to a cell.

use super::{COATS, Coat, Theme, Tube};
use crate::rules::Direction;

macro_rules! art {
    ($name:literal) => {
        include_str!(concat!("../../assets/art/", $name, ".svg"))
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Face {
    Awake,
    /// Awake, with the tongue out.
    Tasting,
    Hurt,
    Puzzled,
    Glad,
}

/// One picture of the art. Where it says `currentColor`, it takes a tint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Sprite {
    /// Any number picks a stone, so that a wall does not repeat.
    Wall(u8),
    /// A wall without its mortar, for a picture that lays all of that at once.
    Stone(u8),
    Rock(u8),
    Gate {
        inward: Direction,
        shut: bool,
    },
    Body(Tube),
    Head(Face, Direction),
    Food,
    Burst,
    Star,
    Disc,
    Arrow(Direction),
}

impl Sprite {
    /// A plain wall, a worn one or a cracked one, mostly the first.
    pub(super) fn wall(noise: u32) -> Self {
        Self::Wall([0, 1, 0, 0, 1, 0, 2, 0, 1, 0, 0][noise as usize % 11])
    }

    pub(super) fn rock(noise: u32) -> Self {
        Self::Rock((noise % 3) as u8)
    }

    /// How far it may reach beyond its cell, in pixels at this tile size.
    pub(crate) fn overhang(self, tile: usize) -> usize {
        if matches!(self, Self::Head(..)) { (tile * 3).div_ceil(10) } else { 0 }
    }

    /// Its files, bottom first.
    fn layers(self) -> Vec<&'static str> {
        let head = |face: &'static str| vec![art!("head"), art!("eyes"), face];
        match self {
            Self::Wall(kind) => [vec![art!("mortar")], Self::Stone(kind).layers()].concat(),
            Self::Stone(0) => vec![art!("wall")],
            Self::Stone(1) => vec![art!("wall"), art!("wall-worn")],
            Self::Stone(_) => vec![art!("wall"), art!("wall-cracked")],
            Self::Rock(0) => vec![art!("rock-1")],
            Self::Rock(1) => vec![art!("rock-2")],
            Self::Rock(_) => vec![art!("rock-3")],
            Self::Gate { shut: false, .. } => vec![art!("gate")],
            Self::Gate { shut: true, .. } => vec![art!("gate-bars"), art!("gate")],
            // Its shapes are computed.
            Self::Body(_) => Vec::new(),
            Self::Head(Face::Awake, _) => head(art!("face-awake")),
            Self::Head(Face::Tasting, _) => {
                [vec![art!("tongue")], head(art!("face-awake"))].concat()
            }
            Self::Head(Face::Hurt, _) => head(art!("face-hurt")),
            Self::Head(Face::Puzzled, _) => head(art!("face-puzzled")),
            Self::Head(Face::Glad, _) => head(art!("face-glad")),
            Self::Food => vec![art!("food")],
            Self::Burst => vec![art!("burst")],
            Self::Star => vec![art!("star")],
            Self::Disc => vec![art!("disc")],
            Self::Arrow(_) => vec![art!("arrow")],
        }
    }

    /// SVG elements with the theme's colours filled in.
    pub(crate) fn markup(self, theme: &Theme) -> String {
        if let Self::Body(tube) = self {
            return COATS.map(|coat| coat_markup(coat, tube, theme)).concat();
        }
        let inside = |file: &'static str| -> &str {
            let content = file.split_once('>').map_or(file, |(_, content)| content);
            content.trim_end().trim_end_matches("</svg>").trim()
        };
        let template: String = self.layers().into_iter().map(inside).collect();
        let mut parts = template.split("var(--");
        let mut markup = parts.next().expect("a split has a part").to_owned();
        for (name, rest) in parts.filter_map(|part| part.split_once(')')) {
            markup += &theme.colour(name).to_string();
            markup += rest;
        }
        match self {
            // The files face right.
            Self::Gate { inward: way, .. } | Self::Head(_, way) | Self::Arrow(way) => {
                format!("<g transform=\"rotate({} 50 50)\">{markup}</g>", 90 * way as usize)
            }
            _ => markup,
        }
    }
}

fn coat_markup(Coat { band, colour, style }: Coat, tube: Tube, theme: &Theme) -> String {
    let fill = colour.map_or("currentColor".to_owned(), |name| theme.colour(name).to_string());
    format!("<path d=\"{}\" fill=\"{fill}\"{style}/>", tube.path(band))
}
