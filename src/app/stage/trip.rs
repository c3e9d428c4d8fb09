//! A trip on the stage: the field that the head is in, its exit, and what has just happened there.

use std::f32::consts::TAU;

use super::Stage;
use super::camera::fitting_tile;
use super::pull_back::PullBack;
use crate::app::jobs::Jobs;
use crate::app::ui::{Ink, Rect, TextSize, Ui, Viewport, space};
use crate::rules::{Game, Loss, Phase, Tick, Trip, TripEvent};
use crate::scene::{Colour, Icon, Scene, Sprite};
use crate::text::{grouped, tr};

/// How much of the background lies over a field that is finished, and over the next one.
const PAST_VEIL: f32 = 0.62;
const NEXT_VEIL: f32 = 0.78;
/// The seconds for which an event is shown.
const NEWS_SECONDS: f32 = 1.3;
const PULSE_SECONDS: f32 = 0.7;
const STARS: usize = 14;
/// With no more milliseconds than this on the clock, the field flashes.
pub(in crate::app) const LAST_MS: usize = 3000;

#[derive(Clone, Debug, Default)]
pub(in crate::app) struct TripView {
    /// Whether the player has asked for the whole map in place of the head's field.
    pub(super) shows_whole: bool,
    /// Whether it is only there to catch the eye, and so has no words.
    pub(in crate::app) is_ornament: bool,
    /// Whether the stage's game is a trip.
    pub(super) is_shown: bool,
    /// The room that the trip last had while it went on, in pixels.
    pub(super) close_port: Option<Rect>,
    news: Option<News>,
    seconds: f32,
    /// The index of the field whose art is being made ready, and how many of its cells are.
    prepared: (usize, usize),
}

#[derive(Clone, Copy, Debug)]
struct News {
    event: TripEvent,
    /// The index of the field that it happened in, and what leaving that was worth.
    index: usize,
    bonus: u64,
    age: f32,
}

impl TripView {
    pub(super) fn forget_motion(&mut self) {
        self.news = None;
    }

    pub(super) fn elapse(&mut self, seconds: f32) {
        self.seconds = (self.seconds + seconds) % PULSE_SECONDS;
        let older = self.news.map(|news| News { age: news.age + seconds, ..news });
        self.news = older.filter(|news| news.age < NEWS_SECONDS);
    }

    pub(super) fn note_tick(&mut self, tick: &Tick, game: &Game) {
        let (Some(event), Some(trip)) = (tick.first().trip, game.trip()) else { return };
        if matches!(event, TripEvent::ExitOpened | TripEvent::Left { .. } | TripEvent::LostLife(_))
        {
            self.news =
                Some(News { event, index: trip.index, bonus: trip.leaving_bonus(), age: 0.0 });
        }
    }
}

impl Stage {
    /// Shows the head's field while the trip goes on, and the whole map once it has ended.
    pub(super) fn draw_trip(
        &mut self,
        ui: &mut Ui,
        still: bool,
        game: &Game,
        scene: &Scene,
        jobs: &Jobs,
    ) {
        self.trip.is_shown = true;
        if self.trip.shows_whole || self.camera.zoom.is_some() {
            self.draw(ui, scene);
        } else if game.outcome().is_some() {
            self.draw_ended_trip(ui, still, game, scene, jobs);
        } else {
            self.trip.close_port = Some(self.view.port);
            self.pull_back = PullBack::default();
            self.draw_close(ui, still, game, scene, 1.0);
        }
    }

    /// The view in which the head's field fills `port`.
    pub(super) fn close_view(
        &self,
        ui: &Ui,
        port: Rect,
        still: bool,
        trip: &Trip,
        scene: &Scene,
    ) -> Viewport {
        let patch = trip.leg().patch;
        let tile = fitting_tile(port, [patch.cols as f32, patch.rows as f32], ui.canvas.scale());
        Viewport::of_shot(port, scene.close_shot(tile, !still), self.size)
    }

    /// `veil` is how much of their usual shade the other fields have.
    pub(super) fn draw_close(
        &mut self,
        ui: &mut Ui,
        still: bool,
        game: &Game,
        scene: &Scene,
        veil: f32,
    ) {
        let Some(trip) = game.trip() else { return };
        self.view = self.close_view(ui, self.view.port, still, trip, scene);
        if !ui.is_drawing() {
            return;
        }
        let shown = scene.with_fields(trip.index + 2);
        self.draw(ui, &shown);
        self.prepare_art(ui, trip, scene);
        ui.canvas.clip = Some(self.view.port);
        let glide = if still { 0.0 } else { scene.glide() };
        for (index, leg) in shown.legs_in(self.view.cells_shown()) {
            let opacity = match index.cmp(&trip.index) {
                std::cmp::Ordering::Less => PAST_VEIL,
                std::cmp::Ordering::Equal => PAST_VEIL * glide,
                std::cmp::Ordering::Greater => NEXT_VEIL * (1.0 - glide),
            };
            if opacity > 0.0 {
                let colour = ui.colours.background.with_opacity(opacity * veil);
                ui.canvas.fill(self.view.patch(leg.patch), colour, 0.0);
            }
        }
        let pulse = if still { 0.0 } else { self.trip.seconds / PULSE_SECONDS };
        if matches!(trip.phase, Phase::InGate | Phase::OnField) {
            self.mark_exit(ui, trip, pulse);
            self.warn_of_time(ui, trip, pulse);
        }
        if let Some(news) = self.trip.news {
            self.draw_news(ui, still, trip, news);
            ui.animate();
        }
        ui.canvas.clip = None;
        if matches!(trip.phase, Phase::OnField | Phase::Hurt(Loss::ShutIn)) {
            for cell in game.cut_off_cells() {
                let is_exit = cell == trip.leg().exit;
                let (icon, colour) = if is_exit {
                    (Icon::CutOff, ui.colours.danger)
                } else {
                    (Icon::Shade, Colour::WHITE)
                };
                self.icon_on(ui, cell, icon, colour);
            }
        }
        self.trip
            .news
            .filter(|_| !self.trip.is_ornament)
            .inspect(|&news| self.announce(ui, trip, news));
    }

    /// Rasterising a new scenery takes several frames' time, so each frame does one cell of it,
    /// a field or two before that is seen.
    fn prepare_art(&mut self, ui: &mut Ui, trip: &Trip, scene: &Scene) {
        let (index, done) = &mut self.trip.prepared;
        if !(trip.index + 1..=trip.index + 3).contains(index) {
            (*index, *done) = (trip.index + 1, 0);
        }
        let Some(leg) = trip.itinerary.legs.get(*index).filter(|_| *index <= trip.index + 2) else {
            return;
        };
        match leg.patch.cells().nth(*done) {
            Some(cell) => {
                ui.canvas.prepare_cell(scene, cell);
                *done += 1;
            }
            None => (*index, *done) = (*index + 1, 0),
        }
    }

    /// A shut exit tells how many cells it still asks for, and an open one beckons.
    fn mark_exit(&self, ui: &mut Ui, trip: &Trip, pulse: f32) {
        let leg = trip.leg();
        let place = self.view.cell(leg.exit);
        let colour = ui.colours.accent;
        let plate = place.inset(place.height * 0.06).scaled(1.0 / ui.canvas.scale());
        let radius = plate.height * 0.2;
        if trip.short_of_mark() == 0 {
            ui.canvas.opacity = 1.0 - pulse;
            ui.canvas.sprite(Sprite::Halo, place, colour, 1.2 + 0.9 * pulse, 0.0);
            ui.canvas.opacity = 1.0;
            ui.rounded(plate, radius, colour);
            return ui.canvas.sprite(
                Sprite::Arrow(leg.outward),
                place,
                ui.colours.on_accent,
                0.55,
                0.0,
            );
        }
        ui.rounded(plate, radius, ui.colours.dim);
        ui.rounded(plate.inset(plate.height * 0.05), radius * 0.8, ui.colours.background);
        let ink = Ink::bold(TextSize::Body).at_size(plate.height * 0.52).centred();
        ui.text(plate, &trip.short_of_mark().to_string(), ink);
    }

    fn warn_of_time(&self, ui: &mut Ui, trip: &Trip, pulse: f32) {
        if trip.ms_left() <= LAST_MS {
            let colour = ui.colours.danger.with_opacity(0.9 - 0.6 * pulse);
            self.frame_field(ui, self.view.patch(trip.leg().patch), colour);
        }
    }

    fn frame_field(&self, ui: &mut Ui, field: Rect, colour: [u8; 4]) {
        self.draw_frame(ui, field, (self.view.tile / 4.0).round(), colour);
    }

    /// A flash of the whole field, or of its edge where nothing fades, or a burst from its exit.
    fn draw_news(&self, ui: &mut Ui, still: bool, trip: &Trip, news: News) {
        let Some(leg) = trip.itinerary.legs.get(news.index).filter(|_| !still) else { return };
        let exit = self.view.cell(leg.exit);
        let left = (1.0 - news.age / 0.6).max(0.0);
        let flash = |ui: &mut Ui, colour: Colour| {
            let field = self.view.patch(leg.patch);
            if ui.canvas.fades {
                ui.canvas.fill(field, colour.with_opacity(0.45 * left * left), 0.0);
            } else {
                self.frame_field(ui, field, colour.with_opacity(left));
            }
        };
        let colours = ui.colours;
        match news.event {
            TripEvent::LostLife(_) if left > 0.0 => flash(ui, colours.danger),
            TripEvent::ExitOpened => {
                ui.canvas.opacity = left;
                ui.canvas.sprite(
                    Sprite::Halo,
                    exit,
                    colours.accent,
                    1.0 + 5.0 * (1.0 - left * left),
                    0.0,
                );
            }
            TripEvent::Left { is_perfect: true } => {
                flash(ui, colours.accent);
                let flight = 1.0 - (-4.0 * news.age).exp();
                ui.canvas.opacity = (2.0 - 2.0 * news.age / 0.9).clamp(0.0, 1.0);
                for star in 0..STARS {
                    let (down, right) = (TAU * star as f32 / STARS as f32).sin_cos();
                    let reach = flight * self.view.tile * if star % 2 == 0 { 3.2 } else { 2.0 };
                    let place =
                        Rect { x: exit.x + right * reach, y: exit.y + down * reach, ..exit };
                    // A sprite that turns cannot be clipped.
                    if self.view.port.inset(0.3 * exit.width).contains(place.centre()) {
                        ui.canvas.sprite(Sprite::Star, place, colours.accent, 0.6, 3.0 * news.age);
                    }
                }
            }
            _ => (),
        }
        ui.canvas.opacity = 1.0;
    }

    /// A few large words over the top wall, where they hide no floor.
    fn announce(&self, ui: &mut Ui, trip: &Trip, news: News) {
        let (words, ground) = match news.event {
            TripEvent::Left { is_perfect: true } => {
                (tr!("Perfect!  +{bonus}", bonus = grouped(news.bonus)), ui.colours.accent)
            }
            TripEvent::Left { .. } => (format!("+{}", grouped(news.bonus)), ui.colours.good),
            TripEvent::LostLife(Loss::SelfHit) => (tr!("Ouch!").to_owned(), ui.colours.danger),
            TripEvent::LostLife(Loss::ShutIn) => (tr!("Shut in!").to_owned(), ui.colours.danger),
            TripEvent::LostLife(Loss::OutOfTime) => {
                (tr!("Out of time!").to_owned(), ui.colours.danger)
            }
            _ => return,
        };
        let scale = ui.canvas.scale();
        let tile = self.view.tile / scale;
        let ink = Ink::bold(TextSize::Heading)
            .at_size((0.5 * tile).max(18.0))
            .colour(ui.colours.on_accent)
            .centred();
        let field =
            self.view.port.scaled(1.0 / scale).middle(0.0, tile * trip.leg().patch.rows as f32);
        let wall = Rect { height: tile.max(34.0), ..field };
        let plate = wall.middle(ui.width(&words, ink) + 2.0 * space::LARGE, wall.height * 0.84);
        ui.rounded(plate, plate.height / 2.0, ground);
        ui.text(plate, &words, ink);
    }
}
