//! The end of a chapter, or of the whole journey: the view pulls back to every route, as a poster.

use std::sync::Arc;

use super::progress::{ChapterProgress, map_of};
use crate::app::context::Context;
use crate::app::input::PointerButton;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, JourneyPlace, Next, Reach};
use crate::app::outbox::Sound;
use crate::app::screens::page::{prize_total, untitled_page};
use crate::app::screens::{Screen, hud};
use crate::app::stage::{Stage, draw_swatch};
use crate::app::ui::{Button, Ink, Layout, Rect, TextSize, Ui, Zone, height, space};
use crate::app::user_data::UserData;
use crate::built_in::{BuiltIn, Chapter};
use crate::export::Poster;
use crate::rules::{Game, Patch, RuleError, Scenery};
use crate::scene::{EarnedSkin, Skin};
use crate::store::Prize;
use crate::text::{tr, trn};

/// The last ending first travels through every chapter, in so many seconds.
const TOUR_SECONDS: f32 = 11.0;
const BUTTONS_WIDTH: f32 = 400.0;
const SKIN_WIDTH: f32 = 400.0;

pub(in crate::app) struct Ending {
    level: &'static BuiltIn,
    reach: Reach,
    poster: Poster,
    stars: [usize; 2],
    /// Where the view pulls back from.
    site: Patch,
    /// The seconds that are left before it has come there.
    tour: f32,
    stage: Stage,
    /// Whether it had never been seen, which is known from its first frame on.
    is_new: Option<bool>,
    has_arrived: bool,
}

impl Ending {
    /// It begins on `level`. For a window that `is_upright`, the poster is too.
    pub(in crate::app) fn new(
        level: &'static BuiltIn,
        reach: Reach,
        is_upright: bool,
        data: &UserData,
    ) -> Result<Self, RuleError> {
        let (chapter, _) = level.place();
        let is_shown = |other: &&Chapter| reach == Reach::Journey || other.number == chapter.number;
        let chapters: Vec<ChapterProgress> =
            chapter.road().filter(is_shown).map(|it| ChapterProgress::read(it, data)).collect();
        let visits = || chapters.iter().flat_map(|it| &it.visits);
        let (columns, title, scenery) = match reach {
            Reach::Chapter => (
                if is_upright { 3 } else { 6 },
                chapter.title().to_owned(),
                Some(chapters[0].scenery),
            ),
            Reach::Journey => (9, tr!("The whole journey").to_owned(), None),
        };
        let map = Arc::new(map_of(&chapters, columns)?);
        let site =
            map.sites[visits().position(|it| it.entry.name == level.name).unwrap_or(0)].patch;
        let (site, tour) = match reach {
            Reach::Chapter => (site, 0.0),
            Reach::Journey => (map.region_of(site.corner), TOUR_SECONDS),
        };
        let stars = [0, 1].map(|part| chapters.iter().map(|it| it.stars()[part]).sum());
        // The roads are left out, since their length depends on the shape of the window.
        let routes = || chapters.iter().flat_map(|it| &it.stops).filter_map(|it| it.route.as_ref());
        let figures = format!(
            "{}, {}, {}",
            trn!("{n} field", "{n} fields", routes().count()),
            trn!("{n} cell", "{n} cells", routes().map(Game::score).sum::<u64>()),
            trn!("{n} star", "{n} stars", stars[0]),
        );
        let mut stage = Stage::new();
        stage.is_bare = true;
        let poster = Poster { map, title, figures, scenery };
        Ok(Self {
            level,
            reach,
            poster,
            stars,
            site,
            tour,
            stage,
            is_new: None,
            has_arrived: false,
        })
    }

    fn begin(&mut self, ctx: &mut Context) {
        let is_new = !ctx.preferences.has_seen_ending(self.chapter());
        if is_new {
            ctx.preferences.note_ending(self.chapter());
        }
        self.is_new = Some(is_new);
        ctx.outbox.sound(Sound::Fanfare);
    }

    fn chapter(&self) -> &'static Chapter {
        self.level.place().0
    }

    fn skin(&self) -> Option<&'static EarnedSkin> {
        self.chapter()
            .skin
            .as_deref()
            .filter(|_| self.reach == Reach::Chapter)
            .and_then(EarnedSkin::named)
    }

    /// The main button's label, if the way leads on.
    fn onward(&self) -> Option<String> {
        match (self.reach, self.chapter().next()) {
            (Reach::Chapter, Some(next)) => Some(tr!("On to {chapter}", chapter = next.title())),
            (Reach::Chapter, None) if !self.chapter().is_side_road => {
                Some(tr!("Look back").to_owned())
            }
            _ => None,
        }
    }

    fn header(&self, ui: &mut Ui, mut row: Rect) {
        prize_total(ui, &mut row, Prize::Star, self.stars, TextSize::Subheading);
        let mut row = row.middle(
            row.width,
            hud::STRIP_HEIGHT + if ui.is_compact() { 0.0 } else { space::SMALL },
        );
        match self.reach {
            Reach::Chapter => {
                hud::heading(ui, &mut row, tr!("CHAPTER FINISHED"), &self.poster.title)
            }
            Reach::Journey => {
                hud::heading(ui, &mut row, tr!("THANK YOU FOR PLAYING"), tr!("The End"))
            }
        }
    }

    /// The skin that was earned, and whether to wear it.
    fn reward(&self, ui: &mut Ui, ctx: &mut Context, mut row: Rect, skin: &'static EarnedSkin) {
        let is_worn = ctx.preferences.theme().skin() == Some(skin);
        let swatch = row.cut_left(0.33 * row.width);
        if is_worn {
            draw_swatch(ui, swatch.middle(0.9 * swatch.width, 26.0), Skin::Lone);
        }
        let name = skin.label();
        let label = if self.is_new == Some(true) {
            tr!("New skin: {name}", name)
        } else {
            tr!("Skin: {name}", name)
        };
        if ui.switch(row, Button::keyless(&label), is_worn) {
            ctx.preferences.wear((!is_worn).then_some(skin));
        }
    }

    /// Returns the command that was given.
    fn footer(&self, ui: &mut Ui, ctx: &mut Context, room: &mut Rect) -> Option<Command> {
        let onward = self.onward();
        let save = Button::new(tr!("Save poster"), Command::Save).lit(onward.is_none());
        let onward = onward.as_deref().map(|label| Button::new(label, Command::Proceed).lit(true));
        let mut row = ui.low_row(room, height::ROW);
        let (buttons, reward) = match ui.layout() {
            Layout::Upright => (row, ui.low_row(room, height::ROW)),
            _ => (
                row.cut_right(BUTTONS_WIDTH.min(0.46 * row.width)),
                row.cut_left(SKIN_WIDTH.min(row.width - space::SMALL)),
            ),
        };
        ui.enter_zone(Zone::Main);
        let command = ui.keycaps(buttons, &Vec::from_iter([save].into_iter().chain(onward)));
        match self.skin() {
            Some(skin) => self.reward(ui, ctx, reward, skin),
            None if self.reach == Reach::Journey && self.stars[0] < self.stars[1] => {
                ui.text(reward, tr!("There are stars still to earn."), Ink::dim(TextSize::Body));
            }
            None => (),
        }
        ui.enter_zone(Zone::Frame);
        ui.text(
            room.low_row(TextSize::Large.line()),
            &self.poster.figures,
            Ink::plain(TextSize::Large).centred(),
        );
        command
    }

    fn go_on(&self, ctx: &mut Context) -> Next {
        match self.chapter().next() {
            Some(next) if ctx.is_outermost => {
                Next::replace(Destination::Journey(JourneyPlace::Chapter(next)))
            }
            Some(next) => {
                ctx.last_opened = Some(next.levels[0]);
                Next::Back
            }
            None => Next::replace(Destination::Ending(self.level, Reach::Journey)),
        }
    }
}

impl Screen for Ending {
    fn scope(&self) -> Scope {
        Scope::FinalMap
    }

    fn scenery(&self) -> Option<Scenery> {
        self.poster.scenery
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if self.is_new.is_none() {
            self.begin(ctx);
        }
        let (header, mut body, back) = untitled_page(ui, f32::INFINITY);
        self.header(ui, header);
        let command = self.footer(ui, ctx, &mut body);
        let still = ctx.settings().reduced_motion;
        self.stage.is_lively = ctx.shows_ornaments();
        self.stage.elapse(ui.elapsed());
        self.stage.lay_out(ui, body, self.poster.map.field());
        self.tour -= ui.elapsed();
        if self.tour > 0.0 && !still {
            self.stage.travel_down(ui, &self.poster.map, self.site, 1.0 - self.tour / TOUR_SECONDS);
        } else if self.stage.pull_back_over(ui, still, &self.poster.map, self.site, &ctx.jobs) {
            if !std::mem::replace(&mut self.has_arrived, true) && !still {
                self.stage.celebrate();
                ui.animate();
            }
            self.stage.camera_controls(ui, &[PointerButton::Left, PointerButton::Right]);
        }
        match command.or_else(|| ui.pressed_among(&[Command::Screenshot, Command::Proceed])) {
            Some(Command::Proceed) if self.onward().is_some() => self.go_on(ctx),
            Some(_) => {
                ctx.exports.save_poster(self.poster.clone(), &ctx.preferences);
                Next::Stay
            }
            None => back,
        }
    }
}
