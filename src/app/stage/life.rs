//! What makes a field look alive: water, fire, flowers behind the snake, and a shine along it.
//!
//! It is a few sprites over the field, so the cells under them are never drawn again.

use std::collections::VecDeque;
use std::f32::consts::{PI, TAU};

use super::Stage;
use crate::app::ui::{Rect, Ui};
use crate::rules::{Cell, SplitMix64};
use crate::scene::{Area, Colour, Icon, Orientation, Scene, Sprite, Stir};

/// With fewer points to a cell, nothing could be made out.
const SMALLEST_LIVELY_TILE: f32 = 9.0;
/// No more than so many things stir, however much is in view.
const MOST_SPOTS: usize = 90;
/// Each spot stirs once in about so many seconds, for this share of them.
const PERIOD: f32 = 4.5;
const ACTIVE_SHARE: f32 = 0.4;
const MOST_BLOSSOMS: usize = 24;
const BLOSSOM_SECONDS: f32 = 2.6;
/// The seconds that a win takes to run down the body, and the most cells that it lights at once.
const SHINE_SECONDS: f32 = 1.5;
const LONGEST_SHINE: usize = 48;

#[derive(Clone, Copy, Debug)]
struct Spot {
    cell: Cell,
    stir: Stir,
    colour: Colour,
    /// In cells from the cell's corner.
    place: [f32; 2],
}

#[derive(Clone, Debug, Default)]
pub(super) struct Life {
    seconds: f32,
    spots: Vec<Spot>,
    /// The view that `spots` were found in.
    surveyed: Option<(Area, Orientation)>,
    /// The cells that the head has lately left, each with the time at which it did.
    passed: VecDeque<(Cell, f32)>,
}

impl Life {
    pub(super) fn elapse(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.passed.retain(|&(_, then)| self.seconds < then + BLOSSOM_SECONDS);
    }

    pub(super) fn note_step(&mut self, left: Cell) {
        self.passed.push_front((left, self.seconds));
        self.passed.truncate(MOST_BLOSSOMS);
    }
}

/// Numbers that are always the same for a cell.
fn luck_of(cell: Cell) -> SplitMix64 {
    SplitMix64::new((cell.col << 16 | cell.row) as u64)
}

impl Stage {
    pub(super) fn draw_life(&mut self, ui: &mut Ui, scene: &Scene) {
        if !self.is_lively || self.view.tile < SMALLEST_LIVELY_TILE * ui.canvas.scale() {
            return;
        }
        let scene = scene.under(&ui.canvas.theme).oriented(self.view.orientation);
        let view = Some((self.view.cells_shown(), self.view.orientation));
        if std::mem::replace(&mut self.life.surveyed, view) != view {
            let spot = |cell: Cell| {
                scene.life_on(cell).map(|(stir, colour, place)| Spot { cell, stir, colour, place })
            };
            let mut spots: Vec<Spot> = self.cells_to_mark(ui).filter_map(spot).collect();
            spots.sort_by_key(|spot| (spot.stir != Stir::Flame, luck_of(spot.cell).next_u64()));
            spots.truncate(MOST_SPOTS);
            self.life.spots = spots;
        }
        let now = self.life.seconds;
        for &spot in &self.life.spots {
            let phase = luck_of(spot.cell).unit();
            let age = match spot.stir {
                Stir::Flame => now + phase * PERIOD,
                _ => (now / (PERIOD * (0.8 + 0.4 * phase)) + 7.0 * phase).fract() / ACTIVE_SHARE,
            };
            self.draw_spot(ui, spot, age);
            ui.animate();
        }
        for &(cell, then) in &self.life.passed {
            let Some((stir, colour)) = scene.life_behind_snake(cell) else { continue };
            // They stand at the corners, where no body lies.
            let corner = luck_of(cell).below(4);
            let place = [corner % 2, corner / 2].map(|side| side as f32);
            self.draw_spot(ui, Spot { cell, stir, colour, place }, (now - then) / BLOSSOM_SECONDS);
            ui.animate();
        }
    }

    /// `age` runs from 0 to 1 while it stirs. A fire never stops, and counts in seconds.
    fn draw_spot(&self, ui: &mut Ui, Spot { cell, stir, colour, place }: Spot, age: f32) {
        let swell = (PI * age).sin();
        let (icon, size, opacity, twist) = match stir {
            Stir::Flame => {
                let flicker = 0.6 * (1.9 * TAU * age).sin() + 0.4 * (4.3 * TAU * age).sin();
                (Icon::Glow, 1.25 + 0.12 * flicker, 0.75 + 0.25 * flicker, 0.0)
            }
            _ if age >= 1.0 => return,
            Stir::Ripple => (Icon::Wavelet, 0.1 + 0.55 * age.sqrt(), 0.7 * (1.0 - age), 0.0),
            Stir::Glint => (Icon::Sparkle, 0.42 * swell, 0.9 * swell, age),
            Stir::Blossom => {
                let open = (age * 7.0).min(1.0).sqrt() * ((1.0 - age) * 4.0).min(1.0);
                (Icon::Blossom, 0.44 * open, 1.0, 1.5 * open)
            }
        };
        let square = self.view.cell(cell);
        let [x, y] = place.map(|cells| (cells - 0.5) * square.width);
        ui.canvas.opacity = opacity;
        ui.canvas.sprite(
            Sprite::Icon(icon),
            Rect { x: square.x + x, y: square.y + y, ..square },
            colour,
            size,
            twist,
        );
        ui.canvas.opacity = 1.0;
    }

    /// After a win, lights a stretch that runs from the head to the tail of a snake of `length`.
    /// `cell_at` counts from the head.
    pub(super) fn draw_shine(
        &self,
        ui: &mut Ui,
        scene: &Scene,
        length: usize,
        cell_at: impl Fn(usize) -> Option<Cell>,
    ) {
        let Some(age) = self.celebration.filter(|&age| age < SHINE_SECONDS && ui.is_drawing())
        else {
            return;
        };
        let lit = (length / 5).clamp(4, LONGEST_SHINE) as f32;
        let front = age / SHINE_SECONDS * (length as f32 + lit);
        ui.canvas.clip = Some(self.view.shown());
        // The head is left out, since it lies over its cell's part of the body.
        for behind in ((front - lit).max(1.0) as usize..length).take_while(|&it| it as f32 <= front)
        {
            let Some(cell) = cell_at(behind) else { continue };
            let look = scene.plain_look(cell);
            let Some((tube, _)) = look.overpass.or(look.body) else { continue };
            ui.canvas.opacity = 0.85 * (PI * (front - behind as f32) / lit).sin().max(0.0);
            let body = self.view.orientation.shown_sprite(Sprite::Body(tube));
            ui.canvas.sprite(body, self.view.cell(cell), Colour::WHITE, 1.0, 0.0);
        }
        ui.canvas.opacity = 1.0;
        ui.canvas.clip = None;
    }
}
