//! The coats of paint on the snake's body. A sprite has a cell's worth of each, and an SVG draws
//! each along the whole snake.

use super::tube::Band;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Coat {
    /// `None` is the arrowhead on the back of each cell.
    pub(crate) band: Option<Band>,
    /// The theme's name for its colour. `None` is the snake's shade.
    pub(crate) colour: Option<&'static str>,
    /// SVG attributes for all of it.
    pub(crate) style: &'static str,
}

/// Bottom first.
pub(crate) const COATS: [Coat; 5] = [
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
