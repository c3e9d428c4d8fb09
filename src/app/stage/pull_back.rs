//! The end of a trip or of a chapter, where the view pulls back from the last field to the whole map.
//!
//! Art cannot be rasterised at a new size for each frame. So a job paints the map once, and that
//! picture is scaled.

use std::sync::Arc;

use super::Stage;
use crate::app::jobs::{Job, Jobs};
use crate::app::ui::{Rect, Ui, Viewport};
use crate::progress::pause;
use crate::rules::Game;
use crate::scene::{Area, Atlas, Bitmap, Scene, Shot, Theme};

/// The last field stays for so many seconds, to show how the trip ended.
const HOLD_SECONDS: f32 = 1.0;
const MOVING_SECONDS: f32 = 1.7;
/// Any graphics card takes a texture of this many pixels a side.
const LONGEST_SIDE: usize = 2048;

#[derive(Debug, Default)]
pub(super) struct PullBack {
    state: State,
    seconds: f32,
}

#[derive(Debug, Default)]
enum State {
    #[default]
    NotBegun,
    Holding(Job<Bitmap>),
    Moving,
    Done,
}

/// A copy of a stage pulls back afresh, since a job has one owner.
impl Clone for PullBack {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PullBack {
    pub(super) fn is_done(&self) -> bool {
        matches!(self.state, State::Done)
    }
}

/// What is left for the caller to draw.
pub(super) enum Pulling {
    /// The close view, with this much of the usual shade on the other fields.
    Holding {
        veil: f32,
    },
    Drawn,
}

pub(super) async fn paint(scene: Scene<'_>, theme: Arc<Theme>, close_tile: usize) -> Bitmap {
    let tile = (LONGEST_SIDE / scene.rows().max(scene.cols())).min(close_tile).max(1);
    let mut atlas = Atlas::new(theme, tile);
    let mut whole = Bitmap::new(Area::new(0, 0, scene.cols() * tile, scene.rows() * tile));
    for row in 0..scene.rows() {
        let mut strip = Bitmap::new(Area { y: (row * tile) as isize, height: tile, ..whole.area });
        atlas.paint(&scene, &mut strip);
        whole.stamp(strip.area, &strip.pixels);
        pause().await;
    }
    whole
}

impl Stage {
    /// A trip that was never seen from close by is shown whole at once. Another may have had all
    /// of the window, and then uncovers what is drawn beside the map as it pulls back.
    pub(super) fn draw_ended_trip(
        &mut self,
        ui: &mut Ui,
        still: bool,
        game: &Game,
        scene: &Scene,
        jobs: &Jobs,
    ) {
        let begun = self
            .trip
            .close_port
            .zip(game.trip())
            .filter(|_| !self.pull_back.is_done() && ui.is_drawing());
        let Some((port, trip)) = begun else { return self.draw(ui, scene) };
        let close = self.close_view(ui, port, still, trip, scene);
        let curtain = if port == self.view.port { port } else { ui.canvas.bounds() };
        let start = |theme: Arc<Theme>| {
            let game = game.still();
            jobs.spawn("Drawing the map", async move |_| {
                paint(Scene::still(&game), theme, close.tile as usize).await
            })
        };
        if let Pulling::Holding { veil } = self.pull_back(ui, still, close, curtain, start) {
            self.view.port = port;
            self.draw_close(ui, still, game, scene, veil);
        }
    }

    /// Moves from the `close` view to the one that was laid out, drawing back a `curtain` of the
    /// background. `start` begins the job that paints the picture.
    pub(super) fn pull_back(
        &mut self,
        ui: &mut Ui,
        still: bool,
        close: Viewport,
        curtain: Rect,
        start: impl FnOnce(Arc<Theme>) -> Job<Bitmap>,
    ) -> Pulling {
        let (wide, port) = (self.view, close.port);
        ui.animate();
        let PullBack { state, seconds } = &mut self.pull_back;
        *seconds += ui.elapsed();
        match state {
            State::NotBegun => *state = State::Holding(start(Arc::clone(&ui.canvas.theme))),
            State::Holding(_) if *seconds >= HOLD_SECONDS && still => *state = State::Done,
            State::Holding(job) if *seconds >= HOLD_SECONDS => match job.take() {
                Some(picture) => {
                    ui.canvas.set_picture(picture);
                    (*state, *seconds) = (State::Moving, 0.0);
                }
                None if !job.is_pending() => *state = State::Done,
                None => (),
            },
            _ => (),
        }
        let background = ui.colours.background.opaque();
        if let State::Moving = state {
            let share = *seconds / MOVING_SECONDS;
            let shot_of = |view: Viewport| Shot {
                centre: view.cells_to(view.port.centre()),
                tile: view.tile,
            };
            let shot = shot_of(close).pulled_back(shot_of(wide), share);
            let settled = 1.0 - (1.0 - share.min(1.0)).powi(3);
            let view = Viewport::of_shot(port.towards(wide.port, settled), shot, self.size);
            ui.canvas.fill(curtain.towards(wide.port, settled), background, 0.0);
            ui.canvas.clip = Some(view.port);
            if !ui.canvas.picture(view.field) || share >= 1.0 {
                *state = State::Done;
            }
            ui.canvas.clip = None;
            Pulling::Drawn
        } else {
            ui.canvas.fill(curtain, background, 0.0);
            Pulling::Holding { veil: (2.0 - 2.0 * *seconds / HOLD_SECONDS).clamp(0.0, 1.0) }
        }
    }
}
