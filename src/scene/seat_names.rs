//! What the snakes of a match are called.

use super::{Colour, Theme};
use crate::rules::MAX_SEATS;
use crate::text::{listed, tr, trc};

/// A colour whose channels lie closer together than this has no hue to speak of.
const LEAST_CHROMA: f32 = 40.0;

/// By default the snakes go by their numbers, which a picture and a terminal both show.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SeatNames {
    colours: Option<[&'static str; MAX_SEATS]>,
    you: Option<usize>,
}

impl SeatNames {
    /// By their colours, if `theme` gives each its own. The seat `you` is the reader's.
    pub(crate) fn in_theme(theme: &Theme, you: Option<usize>) -> Self {
        let names: [&str; MAX_SEATS] = std::array::from_fn(|seat| name(theme.seat_colour(seat)));
        let are_distinct = (1..MAX_SEATS).all(|seat| !names[..seat].contains(&names[seat]));
        Self { colours: are_distinct.then_some(names), you }
    }

    pub(crate) fn is_you(self, seat: usize) -> bool {
        self.you == Some(seat)
    }

    /// For a sentence that has no form with "you" in it.
    pub(super) fn without_you(self) -> Self {
        Self { you: None, ..self }
    }

    /// As it stands within a sentence.
    pub(crate) fn of(self, seat: usize) -> String {
        match self.colours {
            _ if self.is_you(seat) => trc!("a label on the player's snake", "you").to_owned(),
            Some(colours) => colours[seat].to_owned(),
            None => tr!("snake {number}", number = seat + 1),
        }
    }

    pub(super) fn of_several(self, seats: &[usize]) -> String {
        if self.colours.is_none() {
            let numbers: Vec<String> = seats.iter().map(|seat| (seat + 1).to_string()).collect();
            return tr!("snakes {numbers}", numbers = listed(&numbers));
        }
        listed(&seats.iter().map(|&seat| self.of(seat)).collect::<Vec<_>>())
    }
}

fn name(colour: Colour) -> &'static str {
    let [red, green, blue] = colour.0.map(f32::from);
    if red.max(green).max(blue) - red.min(green).min(blue) < LEAST_CHROMA {
        return if colour.brightness() > 170.0 {
            trc!("a snake", "White")
        } else {
            trc!("a snake", "Grey")
        };
    }
    let angle = (3.0_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
    let hue = angle.to_degrees().rem_euclid(360.0);
    match hue {
        15.0..38.0 => trc!("a snake", "Orange"),
        38.0..70.0 => trc!("a snake", "Gold"),
        70.0..165.0 => trc!("a snake", "Green"),
        165.0..255.0 => trc!("a snake", "Blue"),
        255.0..300.0 => trc!("a snake", "Purple"),
        300.0..352.0 => trc!("a snake", "Pink"),
        _ => trc!("a snake", "Red"),
    }
}

#[cfg(test)]
mod tests {
    use super::{SeatNames, Theme};

    #[test]
    fn a_theme_names_its_seats_only_if_their_colours_differ() {
        let names = |theme: &str| {
            let names = SeatNames::in_theme(&Theme::built_in(theme).unwrap(), None);
            names.of_several(&[0, 1, 2, 3])
        };
        assert_eq!(["dark", "contrast"].map(names), ["Pink, Blue, Gold and White"; 2]);
        assert_eq!(names("paper"), "Pink, Blue, Gold and Grey");
        assert_eq!(["lcd", "print"].map(names), ["snakes 1, 2, 3 and 4"; 2]);
    }
}
