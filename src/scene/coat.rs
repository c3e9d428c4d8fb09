//! The coats of paint on the snake's body. A sprite has a cell's worth of each, and an SVG draws
//! each along the whole snake.

use super::tube::Band;
use super::{Skin, Theme};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Coat {
    /// `None` is the mark on the back of each cell.
    pub(crate) band: Option<Band>,
    /// The theme's name for its colour. `None` is the snake's shade.
    pub(crate) colour: Option<&'static str>,
    /// SVG attributes for all of it.
    pub(crate) style: &'static str,
}

/// The coats of a lone snake.
const COATS: [Coat; 5] = [
    Coat {
        band: Some(Band::Whole),
        colour: Some("shadow"),
        style: r#" transform="translate(0 6)" opacity=".28""#,
    },
    Coat { band: Some(Band::Whole), colour: Some("outline"), style: "" },
    Coat { band: Some(Band::Skin), colour: None, style: "" },
    Coat { band: Some(Band::Stripe), colour: Some("shine"), style: r#" opacity=".3""# },
    Coat { band: None, colour: Some("shine"), style: r#" opacity=".42""# },
];

/// A light mark needs a skin that is darker by this much grey.
const LEAST_CONTRAST: f32 = 75.0;

/// The coats of a snake with this skin, bottom first.
pub(crate) fn coats(skin: Skin, theme: &Theme) -> impl Iterator<Item = Coat> + use<> {
    if !theme.is_line_art() {
        return Vec::from(shaded_coats(skin, theme)).into_iter();
    }
    let [_, outline, body, _, mark] = COATS;
    let colour = if is_pale(skin, theme) { "outline" } else { "shine" };
    vec![outline, body, Coat { colour: Some(colour), style: "", ..mark }].into_iter()
}

fn is_pale(skin: Skin, theme: &Theme) -> bool {
    let middle = theme.tint(skin, u8::MAX / 2);
    theme.colour("shine").brightness() - middle.brightness() < LEAST_CONTRAST
}

/// In a match and on an earned skin the marks are bold and the stripe is faint, so that the pattern reads.
fn shaded_coats(skin: Skin, theme: &Theme) -> [Coat; 5] {
    if skin == Skin::Lone && theme.skin().is_none() {
        return COATS;
    }
    let living = skin.seat().map_or(skin, Skin::of_seat);
    let [shadow, outline, body, stripe, mark] = COATS;
    let (colour, style) = match (is_pale(living, theme), skin.is_dead()) {
        (true, false) => ("outline", r#" opacity=".62""#),
        (true, true) => ("outline", r#" opacity=".45""#),
        (false, false) => ("shine", r#" opacity=".85""#),
        (false, true) => ("shine", r#" opacity=".55""#),
    };
    let stripe = Coat { style: r#" opacity=".12""#, ..stripe };
    [shadow, outline, body, stripe, Coat { colour: Some(colour), style, ..mark }]
}
