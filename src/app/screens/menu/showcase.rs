//! The pictures on the menu's cards. The one with the focus plays its run.

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::session::Session;
use crate::app::stage::{self, Thumbnail};
use crate::app::ui::{Rect, Ui};
use crate::format::read_run;
use crate::replay::{Playback, Run};

pub(super) const COUNT: usize = 2;
const RUNS: [&[u8]; COUNT] = [
    include_bytes!("../../../../assets/menu/journey.snake"),
    include_bytes!("../../../../assets/menu/endless.snake"),
];

pub(super) struct Showcase {
    pictures: [(Arc<Run>, Thumbnail); COUNT],
    /// With the index of its card.
    playing: Option<(usize, Session<Playback>)>,
}

impl Showcase {
    pub(super) fn new() -> Self {
        let pictures = RUNS.map(|bytes| {
            let run = Arc::new(read_run(bytes).expect("a test opens the menu"));
            (Arc::clone(&run), Thumbnail::of_run(run))
        });
        Self { pictures, playing: None }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        ctx: &Context,
        index: usize,
        room: Rect,
        plays: bool,
    ) {
        let (run, picture) = &mut self.pictures[index];
        // Cells of whole pixels, so that the picture and the run that plays over it are one size.
        let size = stage::size_of(&run.level.field);
        let scale = ui.canvas.scale();
        let tile = stage::fitting_tile(ui.pixels(room), size, scale);
        let [width, height] = size.map(|cells| (cells * tile + 0.5) / scale);
        let room = room.middle(width, height);
        picture.show(ui, room, &ctx.jobs);

        if !plays || !ctx.shows_ornaments() {
            self.playing.take_if(|(playing, _)| *playing == index);
            return;
        }
        self.playing.take_if(|(playing, _)| *playing != index);
        let (_, session) = self.playing.get_or_insert_with(|| {
            let playback = Playback::new(Run::clone(run)).expect("a test plays the menu's runs");
            let mut session = Session::new(playback);
            session.is_silent = true;
            session.stage.trip.is_ornament = true;
            (index, session)
        });
        session.advance(ui, ctx);
        session.show(ui, ctx, room);
    }
}
