//! The bar over a trip: its score and multiplier, how much of the field is covered, the clock and
//! the lives.

use crate::app::context::Context;
use crate::app::outbox::Sound;
use crate::app::stage::LAST_MS;
use crate::app::ui::{Ink, Layout, Rect, TextSize, Ui, space};
use crate::rules::{Game, LIVES, Phase, Trip};
use crate::scene::{COUNTDOWN_PARTS, Colour, Icon, Sprite};
use crate::text::{grouped, tr};

const ROOMY_HEIGHT: f32 = 62.0;
const COMPACT_HEIGHT: f32 = 46.0;
const WIDEST: f32 = 1000.0;
/// The seconds for which a multiplier that has changed stands out.
const FLASH_SECONDS: f32 = 0.5;

#[derive(Debug, Default)]
pub(super) struct Gauges {
    /// As they were last shown.
    multiplier: u64,
    seconds: usize,
    /// Whether the multiplier last rose or fell, and the seconds for which that is still shown.
    has_risen: bool,
    flash: f32,
}

/// Cuts the room for the gauges off the top of the window. An upright one has two rows of them.
pub(super) fn cut_bar(ui: &Ui, window: &mut Rect) -> Rect {
    let bar = window.cut_top(match ui.layout() {
        Layout::Roomy => ROOMY_HEIGHT,
        Layout::Sideways => COMPACT_HEIGHT,
        Layout::Upright => 2.0 * COMPACT_HEIGHT,
    });
    bar.middle(bar.width.min(WIDEST), bar.height).inset_sides(ui.margin())
}

impl Gauges {
    /// `lead` is how many points the snake is ahead of its ghost, and whose that is.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        ctx: &Context,
        mut bar: Rect,
        game: &Game,
        lead: Option<(i64, bool)>,
    ) {
        let Some(trip) = game.trip().filter(|_| ui.is_drawing()) else { return };
        let lower = (ui.layout() == Layout::Upright).then(|| bar.cut_bottom(COMPACT_HEIGHT));
        let unit = bar.height;
        lives(ui, bar.cut_right(1.5 * unit), trip);
        bar.cut_right(space::SMALL);
        self.clock(ui, ctx, bar.cut_right(unit), trip);
        score(ui, bar.cut_left((2.7 * unit).min(bar.width - 1.2 * unit)), game.score(), lead);
        self.multiplier(ui, bar.cut_left(1.2 * unit).middle(1.1 * unit, 0.66 * unit), trip);
        coverage(ui, lower.unwrap_or(bar.inset_sides(space::MEDIUM)), game, trip);
    }

    /// Its plate fills up towards the next rise.
    fn multiplier(&mut self, ui: &mut Ui, plate: Rect, trip: &Trip) {
        let before = std::mem::replace(&mut self.multiplier, trip.multiplier);
        self.flash = (self.flash - ui.elapsed()).max(0.0);
        if before != trip.multiplier && before > 0 {
            (self.has_risen, self.flash) = (trip.multiplier > before, FLASH_SECONDS);
        }
        let colours = ui.colours;
        let flash = if self.has_risen { colours.good } else { colours.danger };
        let share = self.flash / FLASH_SECONDS;
        let plate = plate.inset(-3.0 * share);
        ui.rounded(plate, 8.0, colours.surface.mix(flash, share));
        let width = plate.width * trip.share_of_rise();
        if width > 1.0 && share == 0.0 {
            ui.canvas.clip = Some(ui.pixels(Rect { width, ..plate }));
            ui.rounded(plate, 8.0, colours.surface.mix(colours.good, 0.25));
            ui.canvas.clip = None;
        }
        let resting = if trip.multiplier > 1 { colours.good } else { colours.dim };
        let colour = if share > 0.4 { colours.on_accent } else { resting };
        let size = if ui.is_compact() { TextSize::Subheading } else { TextSize::Heading };
        ui.text(plate, &format!("×{}", trip.multiplier), Ink::bold(size).colour(colour).centred());
    }

    /// Each of the last seconds is heard.
    fn clock(&mut self, ui: &mut Ui, ctx: &Context, room: Rect, trip: &Trip) {
        let seconds = trip.ms_left().div_ceil(1000);
        let is_urgent = trip.ms_left() <= LAST_MS && trip.phase == Phase::OnField;
        if std::mem::replace(&mut self.seconds, seconds) != seconds && is_urgent {
            ctx.outbox.sound(Sound::Hurry);
        }
        let dial = room.middle(room.height * 0.64, room.height * 0.64);
        let colours = ui.colours;
        let parts = (trip.ticks_left * usize::from(COUNTDOWN_PARTS)).div_ceil(trip.clock());
        if is_urgent || parts == 0 {
            ui.icon(dial.inset(-dial.height * 0.2), Sprite::Disc, colours.danger);
        } else {
            ui.icon(dial, Sprite::Countdown(parts as u8), Colour::WHITE);
        }
        let colour = if is_urgent || parts == 0 { colours.on_accent } else { colours.text };
        let size = dial.height * if is_urgent { 0.85 } else { 0.52 };
        ui.text(
            room,
            &seconds.to_string(),
            Ink::bold(TextSize::Body).at_size(size).colour(colour).centred(),
        );
    }
}

fn score(ui: &mut Ui, mut room: Rect, score: u64, lead: Option<(i64, bool)>) {
    let size = room.height * if lead.is_some() { 0.52 } else { 0.62 };
    if let Some((lead, is_friend)) = lead {
        let (sign, colour) =
            if lead < 0 { ("−", ui.colours.danger) } else { ("+", ui.colours.good) };
        let lead = format!("{sign}{}", grouped(lead.unsigned_abs()));
        let words = if is_friend {
            tr!("{lead} on your friend", lead)
        } else {
            tr!("{lead} on your best", lead)
        };
        room.cut_bottom(space::HAIR * 2.0);
        ui.text(
            room.cut_bottom(TextSize::Tiny.line()),
            &words,
            Ink::bold(TextSize::Tiny).colour(colour),
        );
    }
    ui.text(
        room,
        &grouped(score),
        Ink::bold(TextSize::Heading).at_size(size).colour(ui.colours.accent),
    );
}

fn lives(ui: &mut Ui, room: Rect, trip: &Trip) {
    for life in 0..LIVES {
        let place = room.column(life, LIVES);
        match life < trip.lives() {
            true => ui.icon(place, Sprite::Icon(Icon::Heart), ui.canvas.theme.colour("tongue")),
            false => ui.icon(place.inset(space::HAIR), Sprite::Icon(Icon::Heart), ui.unlit()),
        }
    }
}

/// A bar that fills as the floor is covered, with the mark that opens the exit, and at its end the
/// star of a perfect field.
fn coverage(ui: &mut Ui, room: Rect, game: &Game, trip: &Trip) {
    let colours = ui.colours;
    let leg = trip.leg();
    let is_open = trip.short_of_mark() == 0;
    let can_be_perfect = game.may_be_perfect();
    let size = if ui.is_compact() { TextSize::Tiny } else { TextSize::Body };
    let mut room = room.middle(room.width, size.line() + 22.0);
    let mut words = room.cut_top(size.line());
    let ink = Ink::bold(size);
    if can_be_perfect {
        let prize = tr!("PERFECT +{bonus}", bonus = grouped(trip.bonus_for_staying()));
        let colour = if is_open { colours.accent } else { colours.dim };
        ui.text(words.cut_right(ui.width(&prize, ink) + 1.0), &prize, ink.colour(colour).right());
    }
    if is_open {
        let prize = tr!("LEAVE +{bonus}", bonus = grouped(trip.time_bonus()));
        ui.text(words, &prize, ink.colour(colours.good));
    } else {
        let field = tr!("FIELD {number}", number = grouped(trip.index as u64 + 1));
        ui.text(words, &field, ink.colour(colours.dim));
    }

    let star = room.cut_right(room.height + space::TIGHT);
    ui.icon(star, Sprite::Star, if can_be_perfect { colours.accent } else { ui.unlit() });
    let track = room.middle(room.width, 14.0);
    let share = |lanes: usize| lanes as f32 / leg.floor().max(1) as f32;
    ui.rounded(track, 7.0, colours.hover);
    if trip.covered > 0 {
        let width = (track.width * share(trip.covered)).max(track.height);
        ui.rounded(Rect { width, ..track }, 7.0, if is_open { colours.good } else { colours.dim });
    }
    let mark = Rect { x: track.x + track.width * share(leg.mark()) - 2.0, width: 4.0, ..room };
    ui.rounded(mark, 2.0, colours.text);
}
