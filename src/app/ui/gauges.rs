//! Stars and bars.

use super::{Rect, Ui};
use crate::scene::{Colour, Sprite};
use crate::store::MOST_STARS;

impl Ui<'_> {
    /// The colour of a star that is not earned.
    pub(in crate::app) fn unlit(&self) -> Colour {
        self.colours.hover.mix(self.colours.dim, 0.2)
    }

    /// Three stars, of which `earned` are lit. The others are smaller, so hue is not the only sign.
    pub(in crate::app) fn stars(&mut self, rect: Rect, earned: usize) {
        let mut rest = rect;
        for index in 0..MOST_STARS {
            self.star(rest.cut_left(rect.width / MOST_STARS as f32), index < earned);
        }
    }

    pub(in crate::app) fn star(&mut self, place: Rect, is_earned: bool) {
        if is_earned {
            self.icon(place, Sprite::Star, self.colours.accent);
        } else {
            self.icon(place.inset(place.width.min(place.height) * 0.1), Sprite::Star, self.unlit());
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
