//! A chapter's map on the screen: its camera, its growing snake, and the level that is selected.

use std::ops::Range;

use super::progress::{ChapterProgress, Visit, map_of};
use crate::app::context::Context;
use crate::app::input::{Input, PointerButton};
use crate::app::keymap::Command;
use crate::app::stage::Stage;
use crate::app::ui::{Ink, Layout, Rect, TextSize, Ui, Zone, space};
use crate::rules::Direction;
use crate::scene::{Icon, JourneyMap, Site, Sprite};
use crate::store::Prize;
use crate::text::tr;

/// A map that would have fewer points to a cell is not shown whole, and follows the selection.
const SMALLEST_TILE: f32 = 7.5;
/// Large levels can be told apart with smaller cells, as long as each has so many points across.
const WIDE_LEVEL: f32 = 170.0;
const CLOSE_TILE: f32 = 12.0;
/// The snake grows by at least so many cells a second, and takes no more than so many seconds.
const GROWTH_SPEED: f32 = 26.0;
const LONGEST_GROWTH: f32 = 3.0;
/// How quickly the camera closes in on the selection.
const GLIDE_RATE: f32 = 10.0;
const TAG_HEIGHT: f32 = 20.0;
/// The seconds that the pointer rests on a level to select it, so that it may cross others to a button.
const REST_SECONDS: f32 = 0.15;
/// In points a notch.
const WHEEL_STEP: f32 = 80.0;

pub(super) struct MapView {
    pub(super) selected: usize,
    /// With the number of levels in each of its rows.
    map: Option<(usize, JourneyMap)>,
    stage: Stage,
    /// Where the camera is on its way to the selection, in cells. It rests once that is in view.
    gliding: Option<[f32; 2]>,
    /// The level from which the snake is growing, and for how many seconds it has.
    growth: Option<(usize, f32)>,
    /// The level that the pointer has moved on, and the seconds since.
    pointed_at: Option<(usize, f32)>,
}

/// So many levels to a row give a map the shape of `room`.
fn columns_for(ui: &Ui, room: Rect) -> usize {
    match ui.layout() {
        Layout::Upright if room.width < 450.0 => 2,
        _ if room.width < room.height => 3,
        _ if room.width < 1.8 * room.height => 5,
        _ => 6,
    }
}

impl MapView {
    /// The snake grows from the level `grows_from`, if there is one.
    pub(super) fn new(selected: usize, grows_from: Option<usize>) -> Self {
        Self {
            selected,
            map: None,
            stage: Stage::new(),
            gliding: None,
            growth: grows_from.map(|it| (it, 0.0)),
            pointed_at: None,
        }
    }

    /// Says whether the selected level was confirmed.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        ctx: &Context,
        room: Rect,
        progress: &ChapterProgress,
    ) -> bool {
        // The room for a message counts, so that none moves the levels about.
        let columns = columns_for(ui, Rect { height: room.height + ui.canvas.reserved, ..room });
        let laid_out = self.map.take().filter(|(before, _)| *before == columns);
        let is_new = laid_out.is_none();
        let made = || map_of(std::slice::from_ref(progress), columns).map(|map| (columns, map));
        let Some((_, map)) = laid_out.or_else(|| ctx.outbox.or_trouble(made())) else {
            return false;
        };
        if is_new {
            self.frame(ui, room, &map, columns);
        }
        self.stage.is_lively = ctx.shows_ornaments();
        self.stage.elapse(ui.elapsed());
        self.stage.lay_out(ui, room, map.field());
        self.glide(ui, ctx, &map);
        self.stage.lay_out(ui, room, map.field());
        let ungrown = self.grow(ui, ctx, &map, progress);
        self.stage.draw_map(ui, &map, ungrown);
        let is_confirmed = self.levels(ui, room, &map, progress);
        if let Some(turn) = ui.wheel(room) {
            let pixels = -turn * WHEEL_STEP * ui.canvas.scale();
            self.stage.camera.pan([0.0, pixels], &self.stage.view);
        }
        self.stage.camera_controls(ui, &[PointerButton::Left, PointerButton::Right]);
        self.map = Some((columns, map));
        is_confirmed
    }

    /// Starts a stage on a new `map`, with the selection in view.
    fn frame(&mut self, ui: &Ui, room: Rect, map: &JourneyMap, columns: usize) {
        let across = room.width / map.field().cols() as f32;
        let whole = across.min(room.height / map.field().rows() as f32);
        let level_width = whole * map.field().cols() as f32 / columns as f32;
        self.stage = Stage::new();
        self.stage.is_bare = true;
        self.stage.camera.zoom = match ui.layout() {
            Layout::Upright if across >= SMALLEST_TILE => Some(across),
            _ => (whole < SMALLEST_TILE && level_width < WIDE_LEVEL).then_some(CLOSE_TILE),
        };
        self.stage.lay_out(ui, room, map.field());
        self.stage.camera.keep_in_view(
            map.sites[self.selected].patch.middle(),
            0.0,
            &self.stage.view,
        );
    }

    fn glide(&mut self, ui: &mut Ui, ctx: &Context, map: &JourneyMap) {
        let Some(from) = self.gliding else { return };
        let to = map.sites[self.selected].patch.middle();
        let share = if ctx.settings().reduced_motion {
            1.0
        } else {
            1.0 - (-GLIDE_RATE * ui.elapsed()).exp()
        };
        let now = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
        self.stage.camera.keep_in_view(now, 0.2, &self.stage.view);
        self.gliding = ((to[0] - now[0]).hypot(to[1] - now[1]) > 0.1).then_some(now);
        ui.animate();
    }

    /// Moves the growth on, and returns the part of the snake that is still to come.
    fn grow(
        &mut self,
        ui: &mut Ui,
        ctx: &Context,
        map: &JourneyMap,
        progress: &ChapterProgress,
    ) -> Range<usize> {
        let Some((first, seconds)) = &mut self.growth else { return 0..0 };
        let waiting = (*first..map.sites.len()).find(|&it| progress.visits[it].stars == 0);
        let start = map.sites[*first].body.start + 1;
        let end = waiting.map_or(map.length(), |it| map.sites[it].body.end);
        *seconds += if ctx.settings().reduced_motion { LONGEST_GROWTH } else { ui.elapsed() };
        let speed = GROWTH_SPEED.max((end - start) as f32 / LONGEST_GROWTH);
        let ungrown = start + (*seconds * speed).ceil() as usize..end;
        self.growth.take_if(|_| ungrown.is_empty());
        self.stage.redraw_all();
        ui.animate();
        ungrown
    }

    /// Selects the level that the pointer has come to rest on.
    fn follow_pointer(&mut self, ui: &mut Ui) {
        let pointed_at = self.pointed_at.take().filter(|_| ui.input().is_none());
        match pointed_at.map(|(index, seconds)| (index, seconds + ui.elapsed())) {
            Some((index, REST_SECONDS..)) => self.selected = index,
            None => (),
            resting => {
                self.pointed_at = resting;
                ui.animate();
            }
        }
    }

    /// Tags each level, and lets the keys and the pointer choose. Says whether one was confirmed.
    fn levels(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        map: &JourneyMap,
        progress: &ChapterProgress,
    ) -> bool {
        ui.enter_zone(Zone::Main);
        let is_focused = ui.has_focus(room);
        ui.enter_zone(Zone::Frame);
        let moved = ui.take(|command| match command {
            Command::Focus(way) if is_focused => neighbour(&map.sites, self.selected, way),
            Command::First => Some(0),
            Command::Last => Some(map.sites.len() - 1),
            _ => None,
        });
        if let Some(index) = moved {
            self.gliding = self.gliding.or(Some(map.sites[self.selected].patch.middle()));
            self.selected = index;
            ui.redraw();
        }
        self.follow_pointer(ui);
        let mut is_confirmed = is_focused && ui.pressed(Command::Confirm);
        let shown = self.stage.bounds(ui);
        for (index, (site, visit)) in map.sites.iter().zip(&progress.visits).enumerate() {
            let place = self.stage.view.patch(site.patch).scaled(1.0 / ui.canvas.scale());
            let reach = place.overlap(shown);
            let most = [place.width.min(shown.width), place.height.min(shown.height)];
            if reach.width < most[0] / 2.0 || reach.height < most[1] / 2.0 {
                continue;
            }
            let is_hovered = ui.hovers(reach) && !ui.pointer.is_finger;
            if is_hovered && matches!(ui.input(), Some(Input::PointerMoved(_))) {
                self.pointed_at = Some((index, 0.0));
                ui.animate();
            }
            // A finger cannot hover, so its first tap selects, for the buttons below to act on.
            if ui.clicked_item(place.inset(-TAG_HEIGHT / 2.0).overlap(shown), visit.entry.name) {
                is_confirmed = std::mem::replace(&mut self.selected, index) == index || is_hovered;
            }
            if index == self.selected {
                brackets(ui, reach);
            }
            tag(ui, place, shown, site, visit, index == self.selected);
        }
        is_confirmed
    }
}

/// The nearest level that lies mostly that `way`.
fn neighbour(sites: &[Site], from: usize, way: Direction) -> Option<usize> {
    let (down, right) = way.delta();
    let cost = |index: usize| {
        let [x, y] =
            [0, 1].map(|axis| sites[index].patch.middle()[axis] - sites[from].patch.middle()[axis]);
        let (ahead, aside) =
            (x * right as f32 + y * down as f32, (x * down as f32 + y * right as f32).abs());
        let is_that_way = if way.is_vertical() { ahead > 4.0 } else { ahead > 0.0 && aside < 4.0 };
        is_that_way.then_some((index, 3.0 * ahead + aside))
    };
    (0..sites.len())
        .filter_map(cost)
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(index, _)| index)
}

/// Marks the four corners of `place`.
fn brackets(ui: &mut Ui, place: Rect) {
    const THICKNESS: f32 = 4.0;
    let length = 0.22 * place.width.min(place.height);
    for (edge, colour) in [(-1.5, ui.colours.background), (0.0, ui.colours.accent)] {
        for (x, y) in
            [place.x, place.right()].into_iter().flat_map(|x| [(x, place.y), (x, place.bottom())])
        {
            for [width, height] in [[length, THICKNESS], [THICKNESS, length]] {
                let arm = Rect::new(x, y, width, height).kept_within(place);
                ui.rounded(arm.inset(edge), THICKNESS, colour);
            }
        }
    }
}

/// A level's number and stars, on the wall below it, and clear of a gate in that.
fn tag(ui: &mut Ui, place: Rect, shown: Rect, site: &Site, visit: &Visit, is_selected: bool) {
    let mut edge = Rect { y: place.bottom(), height: 0.0, ..place };
    if site.patch.is_on_side(site.gate, Direction::Down) {
        let is_gate_left = site.gate.col as f32 + 0.5 < site.patch.middle()[0];
        edge.x += if is_gate_left { 0.35 } else { -0.35 } * place.width;
    }
    let name = if visit.entry.is_master() {
        tr!("Master").to_owned()
    } else {
        visit.entry.place().1.to_string()
    };
    let ink = Ink::bold(TextSize::Tiny).colour(if is_selected || visit.entry.is_master() {
        ui.colours.accent
    } else {
        ui.colours.text
    });
    let stars = if visit.stars > 0 { 42.0 } else { 0.0 };
    let badge = if visit.has_badge { 12.0 } else { 0.0 };
    let tag = edge
        .middle(ui.width(&name, ink) + stars + badge + 2.0 * space::TIGHT + 2.0, TAG_HEIGHT)
        .kept_within(shown);
    ui.rounded(tag, TAG_HEIGHT / 2.0, ui.colours.background);
    let mut inside = tag.inset_sides(space::TIGHT);
    if visit.has_badge {
        ui.icon(inside.cut_right(badge), Sprite::Icon(Icon::Bolt), ui.colours.good);
    }
    if visit.stars > 0 {
        ui.prizes(inside.cut_right(stars).inset(space::HAIR), Prize::Star, visit.stars);
    }
    ui.text(inside, &name, ink.centred());
}
