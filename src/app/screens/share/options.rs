//! The rows of choices for a picture. Each is there only for a format that has a use for it.

use std::sync::Arc;
use std::time::Duration;

use crate::app::preferences::Preferences;
use crate::app::screens::settings::next_theme;
use crate::app::ui::{Button, Rect, Ui, cycled, height, stepped};
use crate::export::{ExportOptions, Format, Paper, PictureOption, why_not_presented};
use crate::replay::Snapshot;
use crate::rules::Game;
use crate::scene::Theme;
use crate::text::{capitalised, tr, trc};

const LONGEST_TITLE: usize = 80;
const SECONDS: [u64; 9] = [3, 5, 8, 12, 20, 30, 60, 120, 300];
const SPEEDS: [f32; 7] = [0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0];
const MEGABYTES: [f64; 7] = [0.5, 1.0, 2.0, 5.0, 10.0, 25.0, 100.0];

type Switch = (PictureOption, &'static str, fn(&mut ExportOptions) -> &mut bool);

fn all_switches() -> [Switch; 8] {
    [
        (PictureOption::Caption, tr!("Caption"), |options| &mut options.caption),
        (PictureOption::Rulers, tr!("Rulers"), |options| &mut options.rulers),
        (PictureOption::NumberTurns, tr!("Number the turns"), |options| &mut options.number_turns),
        (PictureOption::Letters, tr!("Map letters"), |options| &mut options.letters),
        (PictureOption::Strip, tr!("Turn by turn"), |options| &mut options.strip),
        (PictureOption::Transparent, tr!("No background"), |options| &mut options.transparent),
        (PictureOption::Bare, tr!("Picture only"), |options| &mut options.bare),
        (PictureOption::Once, tr!("Play once"), |options| &mut options.once),
    ]
}

/// `options` without the switches that `format` ignores, which a preview should not show either.
pub(super) fn in_force(format: Format, options: &ExportOptions) -> ExportOptions {
    let mut options = options.clone();
    for (option, _, switch) in all_switches() {
        *switch(&mut options) &= format.takes(option);
    }
    options
}

fn format_name(format: Format) -> String {
    match format {
        Format::Text => tr!("Map, as text").to_owned(),
        Format::Snake => tr!("Run, .snake").to_owned(),
        Format::Numeric => tr!("Numeric script").to_owned(),
        _ => format.extension().to_uppercase(),
    }
}

/// Says whether it was changed.
pub(super) fn format(ui: &mut Ui, row: Rect, preferences: &mut Preferences) -> bool {
    let step = ui.stepper(row, tr!("Format"), &format_name(preferences.format));
    let Some(step) = step else { return false };
    preferences.format = cycled(&Format::offered(), &preferences.format, step);
    true
}

/// The speed of an animation, and whether it tells of each turn. Says whether either was changed.
pub(super) fn timing(
    ui: &mut Ui,
    room: &mut Rect,
    preferences: &mut Preferences,
    subject: &Snapshot,
) -> bool {
    if !preferences.format.takes(PictureOption::Speed) {
        return false;
    }
    let options = &mut preferences.picture;
    let step =
        ui.stepper(ui.row(room, height::COMPACT), tr!("Speed"), &format!("{}×", options.speed));
    options.speed = step.map_or(options.speed, |step| stepped(SPEEDS, options.speed, step));
    let button = Button::keyless(tr!("Pause at each turn"));
    let is_flipped = (options.present || why_not_presented(subject).is_none())
        && ui.switch(ui.row(room, height::COMPACT), button, options.present);
    if is_flipped {
        let limits = [ExportOptions::default().duration, ExportOptions::PRESENTING];
        // A limit that the player has chosen stays.
        if options.duration == limits[usize::from(options.present)] {
            options.duration = limits[usize::from(!options.present)];
        }
        options.present ^= true;
    }
    step.is_some() || is_flipped
}

/// Says whether it was changed.
pub(super) fn paper(ui: &mut Ui, room: &mut Rect, options: &mut ExportOptions) -> bool {
    let step =
        ui.stepper(ui.row(room, height::COMPACT), tr!("Paper"), &capitalised(options.paper.name()));
    step.inspect(|&step| options.paper = cycled(&Paper::ALL, &options.paper, step)).is_some()
}

/// Says whether anything was changed.
pub(super) fn show(
    ui: &mut Ui,
    room: &mut Rect,
    preferences: &mut Preferences,
    themes: &[Theme],
    game: &Game,
) -> bool {
    let mut has_changed = false;
    let mut stepper = |name: &str, value: String| {
        ui.stepper(ui.row(room, height::COMPACT), name, &value).inspect(|_| has_changed = true)
    };
    let format = preferences.format;
    let mut row = |option: PictureOption, name: &str, value: String| {
        format.takes(option).then(|| stepper(name, value)).flatten()
    };
    let cell = preferences
        .picture
        .tile
        .map_or(trc!("size", "Automatic").to_owned(), |tile| format!("{tile} px"));
    if let Some(step) = row(PictureOption::Tile, tr!("Cell size"), cell) {
        preferences.step_tile(game, step);
    }
    let options = &mut preferences.picture;
    if let Some(step) = row(PictureOption::Theme, tr!("Theme"), options.theme.label()) {
        options.theme = Arc::new(next_theme(themes, &options.theme, step));
    }
    let seconds = options.duration.as_secs();
    if let Some(step) =
        row(PictureOption::Duration, tr!("Longest time"), tr!("{seconds} s", seconds))
    {
        options.duration = Duration::from_secs(stepped(SECONDS, seconds, step));
    }
    if let Some(step) =
        row(PictureOption::MaxSize, tr!("Largest file"), tr!("{size} MB", size = options.max_size))
    {
        options.max_size = stepped(MEGABYTES, options.max_size, step);
    }
    has_changed |= format.takes(PictureOption::Paper) && paper(ui, room, options);
    switches(ui, room, format, options) || has_changed
}

fn switches(ui: &mut Ui, room: &mut Rect, format: Format, options: &mut ExportOptions) -> bool {
    let mut has_changed = false;
    for (_, name, switch) in all_switches().into_iter().filter(|&(option, ..)| format.takes(option))
    {
        let is_on = switch(options);
        let is_flipped = ui.switch(ui.row(room, height::COMPACT), Button::keyless(name), *is_on);
        *is_on ^= is_flipped;
        has_changed |= is_flipped;
    }
    has_changed
}

/// Says whether `title` was changed.
pub(super) fn title(ui: &mut Ui, room: &mut Rect, format: Format, title: &mut String) -> bool {
    format.takes(PictureOption::Title)
        && ui.text_field(ui.row(room, height::COMPACT), tr!("Title"), title, LONGEST_TITLE)
}
