//! Stars, medals and bars.

use super::{Rect, Ui};
use crate::scene::{Colour, Icon, Sprite};
use crate::store::{MOST_STARS, Prize};

/// Bronze, silver and gold.
const METALS: [Colour; MOST_STARS] =
    [Colour([0xD0, 0x8A, 0x52]), Colour([0xB8, 0xC4, 0xD2]), Colour([0xFF, 0xC8, 0x3D])];

impl Ui<'_> {
    /// The colour of a star or medal that is not earned.
    pub(in crate::app) fn unlit(&self) -> Colour {
        self.colours.hover.mix(self.colours.dim, 0.2)
    }

    /// The picture and the colour of the `index`th star or medal.
    pub(in crate::app) fn prize_art(&self, prize: Prize, index: usize) -> (Sprite, Colour) {
        match prize {
            Prize::Star => (Sprite::Star, self.colours.accent),
            Prize::Medal => (Sprite::Icon(Icon::Medal), METALS[index]),
        }
    }

    /// Three, of which `earned` are lit.
    pub(in crate::app) fn prizes(&mut self, rect: Rect, prize: Prize, earned: usize) {
        let mut rest = rect;
        for index in 0..MOST_STARS {
            self.prize(rest.cut_left(rect.width / MOST_STARS as f32), prize, index, index < earned);
        }
    }

    /// One that is not earned is smaller, so hue is not the only sign.
    pub(in crate::app) fn prize(
        &mut self,
        place: Rect,
        prize: Prize,
        index: usize,
        is_earned: bool,
    ) {
        let (sprite, colour) = self.prize_art(prize, index);
        if is_earned {
            self.icon(place, sprite, colour);
        } else {
            self.icon(place.inset(place.width.min(place.height) * 0.1), sprite, self.unlit());
        }
    }

    /// A rounded bar, filled from the left to `share`.
    pub(in crate::app) fn bar(&mut self, track: Rect, share: f32) {
        let radius = track.height / 2.0;
        self.rounded(track, radius, self.colours.hover);
        if share > 0.0 {
            let width = (track.width * share.min(1.0)).max(track.height);
            self.rounded(Rect { width, ..track }, radius, self.colours.accent);
        }
    }
}
