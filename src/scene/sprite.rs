//! The art, as SVG that is 100 units to a cell.

use std::f32::consts::TAU;

use super::{Band, Coat, Colour, Icon, Kit, Mark, Piece, Theme, Tube, coats, line_art};
use crate::rules::{Direction, MAX_SEATS, Scenery};

macro_rules! art {
    ($name:literal) => {
        include_str!(concat!("../../assets/art/", $name, ".svg"))
    };
}

pub(super) const FULL_GIRTH: u8 = 8;
/// The parts of the ring that counts down round a golden fruit.
pub(crate) const COUNTDOWN_PARTS: u8 = 24;
/// As in its art.
const COUNTDOWN_RADIUS: f32 = 56.0;

const SIGNS: [&str; 9] = [
    art!("sign-1"),
    art!("sign-2"),
    art!("sign-3"),
    art!("sign-4"),
    art!("sign-5"),
    art!("sign-6"),
    art!("sign-7"),
    art!("sign-8"),
    art!("sign-9"),
];

const NUMBERS: [&str; MAX_SEATS] =
    [art!("number-1"), art!("number-2"), art!("number-3"), art!("number-4")];

/// A badge's size is in hundredths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum BadgeSize {
    /// Beside a head.
    Small = 62,
    /// In a gate.
    Medium = 80,
    Whole = 100,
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
    /// A boulder that fell in play. It is the same in any scenery, so that it is known on sight.
    Boulder,
    Gate {
        inward: Direction,
        shut: bool,
    },
    /// A gate without its mortar, for a scenery's walls.
    Posts {
        inward: Direction,
        shut: bool,
    },
    Scenery(Scenery, Piece),
    /// A portal's ring, by its digit.
    Portal(u8),
    /// A portal's dark middle and its sign, which go over a snake that dives in.
    PortalSign(u8),
    /// The body between a portal's middle and one `side`, with a `girth` from 1 to [`FULL_GIRTH`].
    Dive {
        side: Direction,
        girth: u8,
    },
    Bridge,
    /// A bridge's free lane, over the snake in the other. Like the next, it runs right or down.
    Plank(Direction),
    /// The sides of the lane that goes over.
    Rails(Direction),
    /// The body in that lane.
    Overpass(Tube),
    OneWay(Direction),
    Key,
    /// A mark on the back of the snake, where it took a key.
    KeyTaken,
    Door,
    /// What is left of a door that is open.
    Doorway,
    Exit {
        open: bool,
    },
    Body(Tube),
    Head(Face, Direction),
    /// A disc with the number of a seat, which here counts from 0.
    Badge(u8, BadgeSize),
    /// This goes round a head that is pointed out, and the pointer goes ahead of it.
    Halo,
    Pointer(Direction),
    Food,
    /// One of a pair, with the colour and the sign of the portal that has this digit.
    PortalFruit(u8),
    /// What a portal fruit leaves under the body that passes through it, and over it.
    WarpRing,
    WarpHole,
    /// The earth round such a hole, where the snake of a map goes from a level to the next road.
    Burrow,
    GoldenFruit,
    /// The time that a golden fruit has left, from 1 to [`COUNTDOWN_PARTS`].
    Countdown(u8),
    /// A life that a trip has lost.
    BrokenHeart,
    Ripple,
    Burst,
    Star,
    Disc,
    Arrow(Direction),
    Mark(Mark),
    Icon(Icon),
}

impl Sprite {
    /// A plain wall, a worn one or a cracked one, mostly the first.
    pub(super) fn wall(noise: u32) -> Self {
        Self::Wall([0, 1, 0, 0, 1, 0, 2, 0, 1, 0, 0][noise as usize % 11])
    }

    pub(super) fn rock(noise: u32) -> Self {
        Self::Rock((noise % 3) as u8)
    }

    /// Whatever can be a [`Look::tile`](super::Look::tile).
    pub(super) fn tiles() -> impl Iterator<Item = Self> {
        let others = [
            Self::Bridge,
            Self::Key,
            Self::Door,
            Self::Exit { open: false },
            Self::Exit { open: true },
        ];
        (1..=9).map(Self::Portal).chain(Direction::ALL.map(Self::OneWay)).chain(others)
    }

    /// How far it may reach beyond its cell, in pixels at this tile size.
    pub(crate) fn overhang(self, tile: usize) -> usize {
        match self {
            Self::Head(..) | Self::Countdown(_) => (tile * 3).div_ceil(10),
            _ => 0,
        }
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
            Self::Boulder => vec![art!("boulder")],
            Self::Gate { shut: false, .. } => vec![art!("gate-mortar"), art!("gate")],
            Self::Gate { shut: true, .. } => {
                vec![art!("gate-bars"), art!("gate-mortar"), art!("gate")]
            }
            Self::Posts { shut: false, .. } => vec![art!("gate")],
            Self::Posts { shut: true, .. } => vec![art!("gate-bars"), art!("gate")],
            Self::Portal(_) => vec![art!("portal")],
            Self::PortalSign(digit) => vec![art!("portal-hole"), SIGNS[usize::from(digit - 1)]],
            Self::Dive { .. } => vec![art!("dive")],
            Self::Bridge => vec![art!("bridge"), art!("plank")],
            Self::Plank(_) => vec![art!("plank")],
            Self::Rails(_) => vec![art!("rails")],
            Self::OneWay(_) => vec![art!("one-way")],
            Self::Key => vec![art!("key")],
            Self::KeyTaken => vec![art!("key-taken")],
            Self::Door => vec![art!("door")],
            Self::Doorway => vec![art!("doorway")],
            Self::Exit { open: false } => vec![art!("exit"), art!("exit-lock")],
            Self::Exit { open: true } => vec![art!("exit"), art!("exit-glow")],
            // Their shapes are computed, or come from a scenery's own files.
            Self::Body(_) | Self::Overpass(_) | Self::Mark(_) | Self::Scenery(..) => Vec::new(),
            Self::Head(Face::Awake, _) => head(art!("face-awake")),
            Self::Head(Face::Tasting, _) => {
                [vec![art!("tongue")], head(art!("face-awake"))].concat()
            }
            Self::Head(Face::Hurt, _) => head(art!("face-hurt")),
            Self::Head(Face::Puzzled, _) => head(art!("face-puzzled")),
            Self::Head(Face::Glad, _) => head(art!("face-glad")),
            Self::Badge(seat, _) => vec![art!("badge"), NUMBERS[usize::from(seat)]],
            Self::Halo => vec![art!("halo")],
            Self::Pointer(_) => vec![art!("pointer")],
            Self::Food => vec![art!("food")],
            Self::PortalFruit(digit) => vec![art!("portal-fruit"), SIGNS[usize::from(digit - 1)]],
            Self::WarpRing => vec![art!("warp-ring")],
            Self::WarpHole => vec![art!("warp-hole")],
            Self::Burrow => vec![art!("burrow")],
            Self::GoldenFruit => vec![art!("golden-fruit")],
            Self::Countdown(_) => vec![art!("countdown")],
            Self::BrokenHeart => vec![art!("broken-heart")],
            Self::Ripple => vec![art!("ripple")],
            Self::Burst => vec![art!("burst")],
            Self::Star => vec![art!("star")],
            Self::Disc => vec![art!("disc")],
            Self::Arrow(_) => vec![art!("arrow")],
            Self::Icon(icon) => vec![icon.art()],
        }
    }

    /// SVG elements with the theme's colours filled in.
    pub(crate) fn markup(self, theme: &Theme) -> String {
        match self {
            Self::Body(tube) => {
                return coats(tube.skin, theme)
                    .map(|coat| coat_markup(coat, tube, theme))
                    .collect();
            }
            Self::Overpass(tube) => return overpass_markup(tube, theme),
            Self::Scenery(scenery, piece) => return Kit::of(scenery).markup(piece, theme),
            Self::Mark(mark) => return mark.markup(theme),
            _ => (),
        }
        let inside = |file: &'static str| -> &str {
            let content = file.split_once('>').map_or(file, |(_, content)| content);
            content.trim_end().trim_end_matches("</svg>").trim()
        };
        let layers = self.layers().into_iter().map(inside);
        let template: String = match self {
            _ if !theme.is_line_art() => layers.collect(),
            Self::Icon(_) => layers.collect(),
            Self::Wall(_) | Self::Stone(_) => inside(art!("wall-hatched")).to_owned(),
            _ => layers.map(line_art::solid).collect(),
        };
        let mut parts = template.split("var(--");
        let mut markup = parts.next().expect("a split has a part").to_owned();
        for (name, rest) in parts.filter_map(|part| part.split_once(')')) {
            let colour = match self {
                Self::Portal(digit) | Self::PortalFruit(digit) if name == "portal" => {
                    theme.portal(digit)
                }
                Self::Badge(seat, _) if name == "ink" => theme.seat_ink(seat.into()),
                _ => theme.colour(name),
            };
            markup += &colour.to_string();
            markup += rest;
        }
        // The files face right.
        let turned = |way: Direction, more: &str| {
            format!("<g transform=\"rotate({} 50 50){more}\">{markup}</g>", 90 * way as usize)
        };
        match self {
            Self::Gate { inward: way, .. }
            | Self::Posts { inward: way, .. }
            | Self::Head(_, way)
            | Self::Arrow(way)
            | Self::Pointer(way)
            | Self::Icon(Icon::Go(way))
            | Self::OneWay(way)
            | Self::Plank(way)
            | Self::Rails(way) => turned(way, ""),
            Self::Dive { side, girth } => {
                let share = f32::from(girth) / f32::from(FULL_GIRTH);
                turned(side, &format!(" translate(0 50) scale(1 {share}) translate(0 -50)"))
            }
            Self::Countdown(parts) => {
                let round = TAU * COUNTDOWN_RADIUS;
                let arc = round * f32::from(parts) / f32::from(COUNTDOWN_PARTS);
                format!("<g stroke-dasharray=\"{arc:.1} {round:.1}\">{markup}</g>")
            }
            Self::Badge(_, size) => {
                let share = f32::from(size as u8) / 100.0;
                format!(
                    "<g transform=\"translate(50 50) scale({share}) translate(-50 -50)\">{markup}</g>"
                )
            }
            _ => markup,
        }
    }

    /// The theme's colour for all of it, in a cell that is too small for art.
    pub(super) fn flat_colour(self, theme: &Theme) -> Option<Colour> {
        Some(match self {
            _ if theme.is_line_art() => theme.colour("outline"),
            Self::Portal(digit) => theme.portal(digit),
            Self::Bridge => theme.colour("wood"),
            Self::OneWay(_) => theme.colour("arrow"),
            Self::Key => theme.colour("key"),
            Self::Door => theme.colour("wood-shade"),
            Self::Exit { .. } => theme.colour("exit-light"),
            _ => return None,
        })
    }
}

/// The inner coats run a little into the next cells, so that in an SVG no joint shows.
fn overpass_markup(tube: Tube, theme: &Theme) -> String {
    let scale = if tube.left.is_vertical() { "1 1.04" } else { "1.04 1" };
    // The body below has cast its shadow already.
    let coats = coats(tube.skin, theme).filter(|coat| coat.colour != Some("shadow"));
    let markups = coats.map(|coat| match (coat.band, coat_markup(coat, tube, theme)) {
        (Some(Band::Skin | Band::Stripe), markup) if tube.is_plain() => {
            format!(
                "<g transform=\"translate(50 50) scale({scale}) translate(-50 -50)\">{markup}</g>"
            )
        }
        (_, markup) => markup,
    });
    markups.collect()
}

fn coat_markup(Coat { band, colour, style }: Coat, tube: Tube, theme: &Theme) -> String {
    let fill = colour.map_or("currentColor".to_owned(), |name| theme.colour(name).to_string());
    format!("<path d=\"{}\" fill=\"{fill}\"{style}/>", tube.path(band, theme))
}
