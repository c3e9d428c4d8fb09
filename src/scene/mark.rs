//! What a figure writes over the field: letters, the numbers of turns and fields, and cells that differ.

use super::{Colour, Prop, Sprite, TextStyle, Theme, WindowColours};
use crate::rules::Cell;

/// How high a capital or a digit is, in ems.
const CAPITAL: f32 = 0.714;
/// Half the height of the plate under a number. It is narrower than the body, whose edges so show.
const PLATE: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mark {
    Letter(char),
    /// Where the turn with this number begins.
    Turn(usize),
    /// Where a turn was cut short. One that never moved has its number here.
    Stop(Option<usize>),
    Differs,
    /// The number of a field of a trip.
    Field {
        number: usize,
        is_perfect: bool,
    },
}

impl Mark {
    pub(crate) fn on(self, cell: Cell) -> Prop {
        Prop::on(cell, Sprite::Mark(self))
    }

    /// Whether a picture is unlikely to have it twice, so that its pixels are not worth keeping.
    pub(super) fn is_unique(self) -> bool {
        matches!(self, Self::Turn(_) | Self::Stop(Some(_)))
    }

    pub(super) fn markup(self, theme: &Theme) -> String {
        let window = theme.window();
        let [light, dark] = ["eye", "pupil"].map(|name| theme.colour(name));
        let alarm = window.danger;
        let on_alarm = window.background;
        match self {
            Self::Letter(letter) => lettered(letter, theme),
            Self::Turn(number) => numbered(number, PLATE, light, dark),
            Self::Stop(Some(number)) => numbered(number, 6.0, alarm, on_alarm),
            Self::Stop(None) => format!(
                "{}<path d=\"M41 41 59 59M59 41 41 59\" stroke=\"{on_alarm}\" stroke-width=\"7\" \
                 stroke-linecap=\"round\"/>",
                plate([20.0; 2], 6.0, alarm, on_alarm)
            ),
            Self::Field { number, is_perfect: true } => starred(number, theme.colour("key"), theme),
            Self::Field { number, is_perfect: false } => numbered(number, PLATE, dark, light),
            // Not red, which a snake may be too.
            Self::Differs => [(window.background, 18), (window.text, 10)]
                .map(|(colour, width)| {
                    format!(
                        "<rect x=\"9\" y=\"9\" width=\"82\" height=\"82\" rx=\"10\" fill=\"none\" \
                         stroke=\"{colour}\" stroke-width=\"{width}\"/>"
                    )
                })
                .concat(),
        }
    }
}

fn fill(colour: Colour) -> String {
    format!("fill=\"{colour}\"")
}

/// A halo sets it off from what is below. Hatching would show in its gaps, so line art has a disc.
fn lettered(letter: char, theme: &Theme) -> String {
    let WindowColours { background, text: ink, .. } = theme.window();
    let text = letter.to_string();
    if theme.is_line_art() && letter != '.' {
        let disc = plate([31.0; 2], 31.0, background, ink);
        return disc + &centred(&text, 44, &fill(ink));
    }
    let size = if letter == '.' { 80 } else { 54 };
    let halo = format!(
        "{} stroke=\"{background}\" stroke-width=\"15\" stroke-linejoin=\"round\"",
        fill(background)
    );
    centred(&text, size, &halo) + &centred(&text, size, &fill(ink))
}

fn numbered(number: usize, rounding: f32, ground: Colour, ink: Colour) -> String {
    let text = number.to_string();
    let size = match text.len() {
        1 => 38,
        2 => 32,
        digits => (120 / digits).min(28) as u16,
    };
    let half_width = (TextStyle { size, bold: true }.width(&text) / 2.0 + 7.0).max(PLATE);
    plate([half_width, PLATE], rounding, ground, ink) + &centred(&text, size, &fill(ink))
}

fn starred(number: usize, ground: Colour, theme: &Theme) -> String {
    let text = number.to_string();
    let ink = theme.colour("outline");
    let ground = if theme.is_line_art() { theme.colour("floor") } else { ground };
    let star = format!(
        "<path d=\"M50 3 67 26 95 36 78 60 78 89 50 80 22 89 22 60 5 36 33 26Z\" fill=\"{ground}\" \
         stroke=\"{ink}\" stroke-width=\"5\" stroke-linejoin=\"round\"/>"
    );
    star + &centred(&text, (76 / text.len()).min(40) as u16, &fill(ink))
}

fn plate(
    [half_width, half_height]: [f32; 2],
    rounding: f32,
    ground: Colour,
    rim: Colour,
) -> String {
    format!(
        "<rect x=\"{:.1}\" y=\"{}\" width=\"{:.1}\" height=\"{}\" rx=\"{rounding}\" fill=\"{ground}\" \
         stroke=\"{rim}\" stroke-width=\"4\"/>",
        50.0 - half_width,
        50.0 - half_height,
        2.0 * half_width,
        2.0 * half_height
    )
}

/// The outline of `text` in the middle of a cell.
fn centred(text: &str, size: u16, attributes: &str) -> String {
    let style = TextStyle { size, bold: true };
    let height = match text {
        "." => 0.14,
        "v" => 0.546,
        _ => CAPITAL,
    };
    let x = 50.0 - style.width(text) / 2.0;
    let y = 50.0 + f32::from(size) * height / 2.0;
    let path = style.outline(text).expect("the font has every digit and map letter");
    format!("<path transform=\"translate({x:.1} {y:.1})\" d=\"{path}\" {attributes}/>")
}
