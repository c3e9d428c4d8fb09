//! The field on the screen: its camera, its motion and its drawing, for every screen that has one.

mod animator;
mod camera;
mod confetti;
mod ghost;
mod journey;
mod life;
mod marks;
mod pointers;
mod pull_back;
mod rulers;
mod seats;
mod thumbnail;
mod trip;
mod upright;

use std::sync::atomic::{AtomicU64, Ordering};

pub(super) use camera::fitting_tile;
pub(super) use seats::{draw_seat_badge, draw_swatch};
pub(super) use thumbnail::Thumbnail;
pub(super) use trip::LAST_MS;
pub(super) use upright::tile_in;

use super::input::{Input, PointerButton};
use super::jobs::Jobs;
use super::keymap::Command;
use super::outbox::Sound;
use super::ui::{Button, Rect, SMALLEST_TILE, Ui, Viewport, height};
use crate::rules::{Cell, Direction, Field, Game, Level, MAX_SEATS, Tick};
use crate::scene::{Damage, Motion, Scene};
use crate::text::{tr, trc};
use animator::Animator;
use camera::Camera;
use life::Life;
use pointers::Refusal;
use pull_back::PullBack;
use trip::TripView;
use upright::Turning;

/// Below this many points a cell, a field is big: it gets camera buttons, and play follows the head.
const COMFORTABLE_TILE: f32 = 9.0;
/// Points a cell when following.
const CLOSE_TILE: f32 = 24.0;
/// The seconds in which a field appears, once its art has come.
const UNVEILING: f32 = 0.06;

/// A number that no other call returns, to tell one picture of a field from another.
pub(super) fn unique_id() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

pub(super) fn size_of(field: &Field) -> [f32; 2] {
    [field.cols() as f32, field.rows() as f32]
}

#[derive(Clone, Debug, Default)]
pub(super) struct Stage {
    animator: Animator,
    pub(super) camera: Camera,
    pub(super) rulers: bool,
    /// For the back of a room.
    pub(super) has_large_rulers: bool,
    /// Whether to move in close, when the field turns out to be big. A match is left whole.
    pub(super) zooms_in_if_big: bool,
    /// The seats of a match whose heads are ringed, with the ways that they will go.
    pub(super) pointed_out: [Option<Direction>; MAX_SEATS],
    /// Whether what only catches the eye may move, such as those rings.
    pub(super) is_lively: bool,
    /// The way that a lone snake has been told to go.
    pub(super) glance: Option<Direction>,
    /// How long the rings have pulsed.
    pulse_seconds: f32,
    /// As it was last laid out.
    pub(super) view: Viewport,
    is_big: bool,
    /// The room above a big field for the camera's buttons, where there is room to spare.
    toolbar: Option<Rect>,
    /// In cells, across and down the screen.
    size: [f32; 2],
    /// Tells the canvas whether what it holds of a field is this stage's.
    id: u64,
    damage: Damage,
    /// The seconds since a win.
    celebration: Option<f32>,
    pub(super) trip: TripView,
    pull_back: PullBack,
    life: Life,
    /// Whether a big field goes without buttons for its camera.
    pub(super) is_bare: bool,
    turning: Turning,
    refusal: Option<Refusal>,
    /// How much of the background lies over the field.
    veil: f32,
}

impl Stage {
    pub(super) fn new() -> Self {
        Self { id: unique_id(), ..Self::default() }
    }

    /// Brings the whole field into view.
    pub(super) fn show_whole_field(&mut self) {
        self.camera = Camera::default();
        self.zooms_in_if_big = false;
        self.rulers = false;
    }

    /// Takes the view that `other` has of the same field.
    pub(super) fn look_as(&mut self, other: &Self) {
        self.camera = other.camera;
        self.turning = other.turning;
    }

    /// Throws confetti, unless some is in the air.
    pub(super) fn celebrate(&mut self) {
        self.celebration.get_or_insert(0.0);
    }

    /// Forgets all motion, after the game has jumped or been replaced.
    pub(super) fn reset_motion(&mut self) {
        self.redraw_all();
        self.animator = Animator::default();
        self.celebration = None;
        self.refusal = None;
        self.trip.forget_motion();
        self.pull_back = PullBack::default();
        self.life = Life::default();
    }

    /// The game has moved on by ticks that were not shown.
    pub(super) fn redraw_all(&mut self) {
        self.damage.add_everything();
    }

    pub(super) fn elapse(&mut self, seconds: f32) {
        self.animator.elapse(seconds);
        self.trip.elapse(seconds);
        self.life.elapse(seconds);
        self.pulse_seconds =
            if self.pointed_out != [None; MAX_SEATS] { self.pulse_seconds + seconds } else { 0.0 };
        self.celebration =
            self.celebration.map(|age| age + seconds).filter(|&age| age < confetti::SECONDS);
    }

    /// Shows a tick of `period` seconds, of which `left` are still to come. Returns its sound.
    pub(super) fn show_tick(
        &mut self,
        tick: &Tick,
        period: f32,
        left: f32,
        game: &Game,
    ) -> Option<Sound> {
        self.damage.add(tick);
        self.trip.note_tick(tick, game);
        self.refusal = Refusal::of(tick, game);
        if let Some(left) = game.body().nth(1).filter(|_| tick.first().event.moved()) {
            self.life.note_step(left);
        }
        self.camera.follows |= std::mem::take(&mut self.camera.is_pinched);
        let sound = self.animator.tick(tick, period, left, game)?;
        if sound == Sound::Win {
            self.celebration = Some(0.0);
        }
        // At high speed the small sounds would be a buzz.
        (matches!(sound, Sound::Win | Sound::Crash) || period > animator::HURRIED).then_some(sound)
    }

    /// Places the field in `room`.
    pub(super) fn lay_out(&mut self, ui: &Ui, mut room: Rect, field: &Field) {
        if self.rulers {
            let [left, top] = rulers::margins(self.has_large_rulers);
            room.cut_left(left);
            room.cut_top(top);
        }
        self.camera.orientation = self.turning.decide(ui, room, field);
        let size = self.camera.orientation.shown_size(size_of(field));
        // The cells of a trip shift whenever its map changes size.
        if std::mem::replace(&mut self.size, size) != size {
            self.life = Life::default();
        }
        let scale = ui.canvas.scale();
        // A trip has a camera of its own.
        self.is_big = field.patch_size().is_none()
            && fitting_tile(ui.pixels(room), self.size, scale) < COMFORTABLE_TILE * scale;
        self.toolbar =
            (self.is_big && !self.is_bare && !ui.is_compact()).then(|| room.row(height::ROW));
        self.view = self.camera.view(ui.pixels(room), self.size, scale);
    }

    /// The part of the field that is in view, in points.
    pub(super) fn bounds(&self, ui: &Ui) -> Rect {
        self.view.shown().scaled(1.0 / ui.canvas.scale())
    }

    pub(super) fn cell_nearest_pointer(&self, ui: &Ui) -> Cell {
        self.view.nearest_cell(ui.pointer.at.map(|points| points * ui.canvas.scale()))
    }

    /// Zoom, pan, fit and follow. Dragging pans with the middle button, and with any of `pans_with`.
    /// Call it after drawing, and before anything else looks at the input.
    pub(super) fn camera_controls(&mut self, ui: &mut Ui, pans_with: &[PointerButton]) {
        let view = self.view;
        let size = self.size;
        let scale = ui.canvas.scale();
        let bounds = self.bounds(ui);
        let mut zoom = ui.take(|command| match command {
            Command::ZoomIn => Some(1.0),
            Command::ZoomOut => Some(-1.0),
            _ => None,
        });
        let mut fit = ui.pressed(Command::Fit);
        let mut follow = ui.pressed(Command::Follow);
        if let Some(mut toolbar) = self.toolbar {
            let [closer, further, whole, head] = toolbar.cut_right(250.0).columns();
            zoom = zoom.or(ui
                .keycap(closer, Button::new(trc!("zoom", "In"), Command::ZoomIn))
                .then_some(1.0));
            zoom = zoom.or(ui
                .keycap(further, Button::new(trc!("zoom", "Out"), Command::ZoomOut))
                .then_some(-1.0));
            fit |= ui.keycap(whole, Button::new(trc!("zoom", "Fit"), Command::Fit));
            follow |= ui
                .keycap(head, Button::new(tr!("Follow"), Command::Follow).lit(self.camera.follows));
        }
        let wheel = ui.wheel(bounds);
        self.trip.shows_whole =
            !follow && (self.trip.shows_whole || fit || zoom.or(wheel).is_some());
        if let Some(turn) = zoom {
            self.camera.zoom_by(turn, view.port.centre(), &view, size, scale);
        } else if let Some(turn) = wheel {
            self.camera.zoom_by(
                turn,
                ui.pointer.at.map(|points| points * scale),
                &view,
                size,
                scale,
            );
        } else if fit || follow && self.trip.is_shown {
            self.camera = Camera::default();
        } else if follow {
            self.camera.follows ^= true;
            self.camera.zoom = self.camera.zoom.or(Some(CLOSE_TILE));
        }
        let pan = |command: Command| match command {
            Command::Pan(direction) => Some(direction.delta()),
            _ => None,
        };
        if let Some((down, right)) = ui.take(pan) {
            self.camera.pan([right, down].map(|sign| sign as f32 * 80.0 * scale), &view);
        }
        if let Some(Input::Pinch(pinch)) = ui.input() {
            self.camera.pinch(pinch, &view, size, scale);
        }
        let is_swipe = ui.pointer.is_finger && ui.keymap.scope().swipes();
        let pans = |button: PointerButton| {
            button == PointerButton::Middle || pans_with.contains(&button) && !is_swipe
        };
        if matches!(ui.input(), Some(Input::PointerMoved(_)))
            && ui.pointer.is_dragging_from(bounds).is_some_and(pans)
        {
            self.camera.pan(
                [0, 1].map(|axis| (ui.pointer.was_at[axis] - ui.pointer.at[axis]) * scale),
                &view,
            );
        }
    }

    /// A `still` game is shown with no motion between its ticks.
    pub(super) fn draw_game(&mut self, ui: &mut Ui, still: bool, game: &Game, jobs: &Jobs) {
        self.celebration.take_if(|_| still);
        let pulses = self.is_lively && self.pointed_out != [None; MAX_SEATS];
        if !pulses {
            self.pulse_seconds = 0.0;
        }
        if self.animator.is_active() || self.celebration.is_some() || pulses {
            ui.animate();
        }
        let mut motion = if still { Motion::default() } else { self.animator.motion(game) };
        motion.snakes[0].glance = self.glance;
        let scene = Scene::moving(game, motion);
        match game.trip() {
            Some(_) => self.draw_trip(ui, still, game, &scene, jobs),
            None => self.draw(ui, &scene),
        }
        let winner = game.snake_at(game.winning_seat().unwrap_or(0));
        self.draw_shine(ui, &scene, winner.length(), |behind| winner.cell_behind_head(behind));
        self.mark_refusal(ui);
        self.point_to_food(ui, game);
    }

    pub(super) fn draw_level(&mut self, ui: &mut Ui, level: &Level) {
        self.draw(ui, &Scene::of_level(level));
    }

    fn draw(&mut self, ui: &mut Ui, scene: &Scene) {
        if !ui.is_drawing() {
            return;
        }
        self.aim_camera(ui, scene);
        ui.canvas.clip = Some(self.view.shown());
        let is_blank = ui.canvas.field(scene, &self.view, self.id, self.damage.take(scene));
        if is_blank {
            self.veil = if ui.canvas.fades { 1.0 } else { 0.0 };
            // The head and the food wait with the field, and their own art is made meanwhile.
            ui.canvas.clip = Some(Rect::default());
        } else {
            self.veil -= ui.elapsed() / UNVEILING;
        }
        self.draw_life(ui, scene);
        // However far the camera is, the head and the food stay large enough to find.
        let side = if self.view.tile < SMALLEST_TILE {
            (9.0 * ui.canvas.scale()).round()
        } else {
            self.view.tile
        };
        for prop in scene.props_near(self.view.cells_shown()) {
            let place = self.view.square(prop.x, prop.y);
            let tint = ui.canvas.theme.tint(prop.skin, prop.shade);
            ui.canvas.opacity = prop.opacity;
            let sprite = self.view.orientation.shown_sprite(prop.sprite);
            ui.canvas.sprite(sprite, place.middle(side, side), tint, prop.scale, prop.twist);
        }
        ui.canvas.opacity = 1.0;
        self.draw_confetti(ui);
        if self.veil > 0.0 {
            ui.canvas.fill(self.view.shown(), ui.colours.background.with_opacity(self.veil), 0.0);
        }
        if self.veil > 0.0 || ui.canvas.awaits_art() {
            ui.animate();
        }
        ui.canvas.clip = None;
        scene.heads().for_each(|head| self.point_out_head(ui, head));
        if self.rulers {
            rulers::draw(ui, &self.view, self.has_large_rulers);
        }
    }

    fn draw_confetti(&self, ui: &mut Ui) {
        if let Some(age) = self.celebration.filter(|_| ui.is_drawing()) {
            confetti::draw(ui.canvas, self.view.shown(), age);
            ui.animate();
        }
    }

    fn aim_camera(&mut self, ui: &Ui, scene: &Scene) {
        let scale = ui.canvas.scale();
        if std::mem::take(&mut self.zooms_in_if_big) && self.is_big && scene.snakes().len() == 1 {
            self.camera.zoom = Some(CLOSE_TILE);
            self.camera.follows = true;
            self.view = self.camera.view(self.view.port, self.size, scale);
        }
        let first_alive = scene.heads().min_by_key(|head| head.skin.is_dead());
        if let Some(head) = first_alive.filter(|_| self.camera.follows) {
            self.camera.keep_in_view([head.x, head.y], 0.25, &self.view);
            self.view = self.camera.view(self.view.port, self.size, scale);
        }
    }
}
