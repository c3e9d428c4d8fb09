//! The colours of the field, the snake and the window.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Colour, EarnedSkin, Kit, Skin};
use crate::format::Diagnostic;
use crate::rules::{MAX_SEATS, Scenery};
use crate::text::{
    capitalised, parse_toml, printable, quoted, suggestion, toml_format, translated,
};

const VERSION: i64 = 1;
const BUILT_IN: [(&str, &str); 5] = [
    ("dark", include_str!("../../assets/themes/dark.toml")),
    ("paper", include_str!("../../assets/themes/paper.toml")),
    ("contrast", include_str!("../../assets/themes/contrast.toml")),
    ("lcd", include_str!("../../assets/themes/lcd.toml")),
    (Theme::PRINT, include_str!("../../assets/themes/print.toml")),
];

/// How far a dead snake's colours have gone towards the floor's.
const DIMMED: f32 = 0.45;

type NamedColours = BTreeMap<String, Colour>;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ThemeFile {
    /// It is checked before the rest is read.
    #[serde(rename = "format")]
    _format: u32,
    /// The built-in theme that supplies whatever is left out.
    base: Option<String>,
    snake: Vec<Colour>,
    seats: Vec<Vec<Colour>>,
    field: NamedColours,
    window: NamedColours,
}

/// A set of colours to draw with. The default is `dark`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    name: String,
    snake: Vec<Colour>,
    /// As `snake`, for each seat of a match.
    seats: Vec<Vec<Colour>>,
    field: NamedColours,
    window: NamedColours,
    /// Whether a level's scenery takes the place of the field's colours, and of the window's.
    /// Only those of `dark` give way, since any others were chosen for their own sake.
    yields_field: bool,
    yields_window: bool,
    /// Whether it is `print`, or is based on that.
    is_line_art: bool,
    skin: Option<&'static EarnedSkin>,
}

/// The colours of everything around the field.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WindowColours {
    pub(crate) background: Colour,
    pub(crate) surface: Colour,
    pub(crate) hover: Colour,
    pub(crate) line: Colour,
    pub(crate) text: Colour,
    pub(crate) dim: Colour,
    pub(crate) accent: Colour,
    pub(crate) on_accent: Colour,
    pub(crate) danger: Colour,
    pub(crate) good: Colour,
}

impl Default for Theme {
    fn default() -> Self {
        Self::compiled_in(BUILT_IN[0])
    }
}

impl Theme {
    pub(crate) const PRINT: &'static str = "print";

    /// Its name for a player, in the current language if it is built in.
    pub(crate) fn label(&self) -> String {
        match self.name() {
            "lcd" => "LCD".to_owned(),
            name => capitalised(translated(Some("theme"), name)),
        }
    }

    /// The built-in theme `dark`, `paper`, `contrast`, `lcd` or `print`.
    pub fn built_in(name: &str) -> Option<Self> {
        let entry = BUILT_IN.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(Self::compiled_in(entry))
    }

    /// Line art, in black on white.
    pub(crate) fn print() -> Self {
        Self::built_in("print").expect("it is built in")
    }

    pub(crate) fn built_in_names() -> [&'static str; 5] {
        BUILT_IN.map(|(name, _)| name)
    }

    /// A test holds these files to the same checks as a user's.
    fn compiled_in((name, text): (&str, &str)) -> Self {
        let ThemeFile { snake, seats, field, window, .. } =
            toml::from_str(text).expect("a built-in theme is valid");
        let yields = name == BUILT_IN[0].0;
        Self {
            name: name.to_owned(),
            snake,
            seats,
            field,
            window,
            yields_field: yields,
            yields_window: yields,
            is_line_art: name == Self::PRINT,
            skin: None,
        }
    }

    /// Reads the text of a theme file.
    ///
    /// # Errors
    /// If it is not TOML, is of a newer format, or has an unknown key or a bad colour.
    pub fn parse(name: &str, text: &str) -> Result<Self, Diagnostic> {
        Self::from_toml(name, text).map_err(Diagnostic::new)
    }

    fn from_toml(name: &str, text: &str) -> Result<Self, String> {
        if let Some(format) = toml_format(text).filter(|&format| format > VERSION) {
            return Err(format!("format {format} is newer than this snakefield"));
        }
        let file: ThemeFile = parse_toml(text)?;
        let base = file.base.as_deref().unwrap_or(BUILT_IN[0].0);
        let mut theme =
            Self::built_in(base).ok_or_else(|| unknown("base", base, Self::built_in_names()))?;
        theme.name = printable(name);
        if !file.snake.is_empty() {
            theme.snake = file.snake;
        }
        if file.seats.len() > MAX_SEATS {
            return Err(format!("`seats` has colours for at most {MAX_SEATS} snakes"));
        }
        for (seat, colours) in theme.seats.iter_mut().zip(file.seats) {
            if !colours.is_empty() {
                *seat = colours;
            }
        }
        let keeps = |palette: &NamedColours, changes: &NamedColours| {
            changes.iter().all(|(name, colour)| palette.get(name) == Some(colour))
        };
        theme.yields_field &= keeps(&theme.field, &file.field);
        theme.yields_window &= theme.yields_field && keeps(&theme.window, &file.window);
        for (palette, changes) in [(&mut theme.field, file.field), (&mut theme.window, file.window)]
        {
            if let Some(key) = changes.keys().find(|&key| !palette.contains_key(key)) {
                return Err(unknown("colour", key, palette.keys().map(String::as_str)));
            }
            palette.extend(changes);
        }
        Ok(theme)
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// With a lone snake in `skin`.
    pub(crate) fn wearing(&self, skin: Option<&'static EarnedSkin>) -> Self {
        Self { skin, ..self.clone() }
    }

    pub(crate) fn skin(&self) -> Option<&'static EarnedSkin> {
        self.skin
    }

    /// A theme that has its own field keeps its own snake, and takes only a skin's pattern.
    fn snake(&self) -> &[Colour] {
        self.skin.filter(|_| self.yields_field).map_or(&self.snake, |skin| &skin.colours)
    }

    pub(super) fn shows_scenery(&self) -> bool {
        self.yields_field
    }

    pub(crate) fn is_line_art(&self) -> bool {
        self.is_line_art
    }

    /// The two colours of the floor's chequer.
    pub(crate) fn floors(&self) -> [Colour; 2] {
        ["floor", "floor-alt"].map(|name| self.colour(name))
    }

    /// The field colour that the art calls `var(--name)`.
    pub(crate) fn colour(&self, name: &str) -> Colour {
        *self.field.get(name).expect("a theme has every colour that the art names")
    }

    pub(crate) fn portal(&self, digit: u8) -> Colour {
        self.colour(&format!("portal-{digit}"))
    }

    /// The snake's colour, from 0 at the gate to 255 at the head of a snake that fills the field.
    pub(crate) fn shade(&self, shade: u8) -> Colour {
        graded(self.snake(), shade)
    }

    #[cfg(test)]
    pub(crate) fn seats(&self) -> &[Vec<Colour>] {
        &self.seats
    }

    /// As [`Self::shade`], for any snake.
    pub(crate) fn tint(&self, skin: Skin, shade: u8) -> Colour {
        let colour = graded(skin.seat().map_or(self.snake(), |seat| &self.seats[seat]), shade);
        if skin.is_dead() && !self.is_line_art {
            colour.mix(self.colour("floor"), DIMMED)
        } else {
            colour
        }
    }

    /// The colour of the head and the badge of a seat, which counts from 0.
    pub(crate) fn seat_colour(&self, seat: usize) -> Colour {
        self.tint(Skin::of_seat(seat), u8::MAX)
    }

    /// The colour of what is written on [`Self::seat_colour`].
    pub(crate) fn seat_ink(&self, seat: usize) -> Colour {
        let ground = self.seat_colour(seat).brightness();
        let contrast = |ink: Colour| (ink.brightness() - ground).abs();
        let [light, dark] = ["eye", "pupil"].map(|name| self.colour(name));
        if contrast(light) > contrast(dark) { light } else { dark }
    }

    pub(crate) fn window(&self) -> WindowColours {
        self.window_in(None)
    }

    /// The window's colours around a level, tinted to suit its scenery if this theme shows that.
    pub(crate) fn window_in(&self, scenery: Option<Scenery>) -> WindowColours {
        let tints = scenery.filter(|_| self.yields_window).map(|scenery| &Kit::of(scenery).window);
        let colour = |name: &str| {
            let tint = tints.and_then(|tints| tints.get(name));
            *tint.or(self.window.get(name)).expect("a theme has every window colour")
        };
        WindowColours {
            background: colour("background"),
            surface: colour("surface"),
            hover: colour("hover"),
            line: colour("line"),
            text: colour("text"),
            dim: colour("dim"),
            accent: colour("accent"),
            on_accent: colour("on-accent"),
            danger: colour("danger"),
            good: colour("good"),
        }
    }
}

fn graded(stops: &[Colour], shade: u8) -> Colour {
    let last = stops.len().checked_sub(1).expect("a theme has a colour for each snake");
    let along = f32::from(shade) / 255.0 * last as f32;
    let stop = |index: usize| stops[index.min(last)];
    stop(along as usize).mix(stop(along as usize + 1), along.fract())
}

fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let help = suggestion(name, known).map(|help| format!("; {help}")).unwrap_or_default();
    format!("unknown {what} {}{help}", quoted(name))
}

#[cfg(test)]
mod tests {
    use super::{BUILT_IN, Colour, Scenery, Theme};

    #[test]
    fn built_in_themes_are_complete_and_readable_in_grey() {
        for (name, text) in BUILT_IN {
            let theme = Theme::built_in(name).unwrap();
            assert_eq!(Theme::parse(name, text).unwrap(), theme);
            if theme.is_line_art() {
                // Its things are told by their outlines.
                continue;
            }
            let floor = theme.colour("floor").brightness();
            let things = ["wall", "rock", "gate", "food", "wood", "key", "arrow"]
                .map(|thing| theme.colour(thing));
            let things = things.into_iter().chain((1..=9).map(|digit| theme.portal(digit)));
            for colour in things.chain((0..=255).map(|shade| theme.shade(shade))) {
                assert!((colour.brightness() - floor).abs() > 30.0, "{colour} in {name}");
            }
        }
    }

    #[test]
    fn a_users_theme_changes_only_what_it_names() {
        let theme = Theme::parse("mine", "base = 'paper'\n[field]\nwall = '#010203'").unwrap();
        assert_eq!(theme.colour("wall"), Colour([1, 2, 3]));
        assert_eq!(theme.colour("floor"), Theme::built_in("paper").unwrap().colour("floor"));
        let refusal = |text| Theme::parse("mine", text).unwrap_err().to_string();
        assert!(refusal("[field]\nwal = '#010203'").contains("did you mean `wall`"));
        assert!(refusal("\nsnake = ['red']").starts_with("line 2: `red` is not a colour"));
    }

    #[test]
    fn a_users_theme_may_colour_some_seats_and_leave_the_rest() {
        let theme = Theme::parse("mine", "seats = [[], ['#000000', '#010203']]").unwrap();
        let dark = Theme::default();
        assert_eq!(
            [0, 1, 2].map(|seat| theme.seat_colour(seat)),
            [dark.seat_colour(0), Colour([1, 2, 3]), dark.seat_colour(2)]
        );
        assert_eq!([0, 1].map(|seat| theme.seat_ink(seat)), [dark.colour("pupil"), Colour::WHITE]);
        let refusal = Theme::parse("mine", "seats = [[], [], [], [], []]").unwrap_err();
        assert!(refusal.to_string().contains("at most 4 snakes"));
    }

    #[test]
    fn scenery_tints_the_window_unless_a_theme_has_colours_of_its_own() {
        let is_tinted = |text: &str| {
            let theme = Theme::parse("mine", text).unwrap();
            Scenery::ALL.map(|it| theme.window_in(Some(it)).background != theme.window().background)
        };
        assert_eq!(is_tinted("snake = ['#010203']"), [true; _]);
        for own in ["base = 'lcd'", "field.wall = '#010203'", "window.text = '#010203'"] {
            assert_eq!(is_tinted(own), [false; _], "{own}");
        }
    }

    #[test]
    fn a_newer_theme_is_called_newer_whatever_is_in_it() {
        for rest in ["glow = true", "snake = ['red']", "[field]\nlava = 1", "not TOML"] {
            let refusal = Theme::parse("mine", &format!("format = 2\n{rest}")).unwrap_err();
            assert_eq!(refusal.to_string(), "format 2 is newer than this snakefield");
        }
    }
}
