//! A frame as textured quads. Everything here is in pixels.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::display::{Display, Layout, ROOMY_SIZE};
use super::field_layer::FieldLayer;
use super::sheet::{Placed, Sheet, SheetItem, Surface};
use super::{Rect, Viewport};
use crate::app::jobs::Jobs;
use crate::rules::{Cell, Direction};
use crate::scene::{
    Area, Bitmap, Colour, Layer, Redraw, Scene, SetGlyph, Sprite, TextStyle, Theme, WindowColours,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Texture {
    Sheet,
    /// The fields of a frame are numbered in the order that they are drawn.
    Field(usize),
    /// One large picture, which can be shown at any size.
    Picture,
}

impl Texture {
    /// Sprites turn and grow, but a field is only ever shown pixel for pixel, or as an overview.
    pub(crate) fn is_smoothed(self) -> bool {
        !matches!(self, Self::Field(_))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Quad {
    pub(crate) texture: Texture,
    pub(crate) target: Rect,
    /// In the texture's pixels.
    pub(crate) source: Rect,
    pub(crate) colour: [u8; 4],
    /// Radians clockwise about its centre.
    pub(crate) twist: f32,
}

impl Quad {
    /// The part of it that lies in `room`, if any does. One that is turned stays whole.
    pub(super) fn cut_to(self, room: Rect) -> Option<Self> {
        let shown = Some(self.target.overlap(room)).filter(|it| !it.is_empty())?;
        if self.twist != 0.0 || shown == self.target {
            return Some(self);
        }
        Some(Self { source: mapped(shown, self.target, self.source), target: shown, ..self })
    }

    /// Where it shows an area of its texture. That is empty if it does not.
    pub(super) fn target_of(self, area: Rect) -> Rect {
        let shown = area.overlap(self.source);
        if shown.is_empty() { shown } else { mapped(shown, self.source, self.target) }
    }
}

/// What is to `to` as `part` is to `from`.
fn mapped(part: Rect, from: Rect, to: Rect) -> Rect {
    let across = to.width / from.width;
    let down = to.height / from.height;
    let x = to.x + (part.x - from.x) * across;
    let y = to.y + (part.y - from.y) * down;
    Rect::new(x, y, part.width * across, part.height * down)
}

pub(crate) struct Canvas {
    jobs: Jobs,
    quads: Vec<Quad>,
    sheet: Sheet,
    layers: FxHashMap<(Sprite, usize), Layer>,
    fields: Vec<FieldLayer>,
    fields_drawn: usize,
    picture: Option<Surface>,
    is_picture_drawn: bool,
    pub(in crate::app) theme: Arc<Theme>,
    /// The theme's, as the screen on top has them.
    pub(in crate::app) colours: WindowColours,
    size: [f32; 2],
    pub(in crate::app) display: Display,
    /// The points at the bottom that are kept from the screens, for messages.
    pub(in crate::app) reserved: f32,
    /// Nothing is drawn outside this.
    pub(in crate::app) clip: Option<Rect>,
    /// Nor outside this, which is the view of what scrolls.
    pub(super) scroll_clip: Option<Rect>,
    /// Of the sprites that are drawn next.
    pub(in crate::app) opacity: f32,
    /// How much larger than usual words are set, wherever they have the room.
    pub(in crate::app) text_scale: f32,
    /// Whether screens and fields fade in, and flash.
    pub(in crate::app) fades: bool,
    #[cfg(test)]
    pub(in crate::app) log: FrameLog,
}

/// What a frame holds, for tests to read and click.
#[cfg(test)]
#[derive(Debug, Default)]
pub(in crate::app) struct FrameLog {
    pub(in crate::app) texts: Vec<(String, Rect)>,
    /// Where the letters of each text really are, unless a plate has been drawn over them.
    pub(in crate::app) inked: Vec<(String, Rect)>,
    /// The texts and lines that found too little room.
    pub(in crate::app) cut: Vec<String>,
    pub(in crate::app) sprites: Vec<(Sprite, Rect)>,
    /// The part of each field that is in view, whether or not its art has come.
    pub(in crate::app) fields: Vec<Rect>,
    /// All that can be clicked, in points.
    pub(in crate::app) targets: Vec<Rect>,
    pub(in crate::app) scroll_view: Option<Rect>,
}

pub(super) fn rect_of(area: Area) -> Rect {
    Rect::new(area.x as f32, area.y as f32, area.width as f32, area.height as f32)
}

impl Canvas {
    pub(in crate::app) fn new(theme: Arc<Theme>, jobs: Jobs) -> Self {
        Self {
            jobs,
            quads: Vec::new(),
            sheet: Sheet::default(),
            layers: FxHashMap::default(),
            fields: Vec::new(),
            fields_drawn: 0,
            picture: None,
            is_picture_drawn: false,
            colours: theme.window(),
            theme,
            size: ROOMY_SIZE,
            display: Display::default(),
            reserved: 0.0,
            clip: None,
            scroll_clip: None,
            opacity: 1.0,
            text_scale: 1.0,
            fades: true,
            #[cfg(test)]
            log: FrameLog::default(),
        }
    }

    pub(crate) fn background(&self) -> Colour {
        self.colours.background
    }

    pub(crate) fn quads(&self) -> &[Quad] {
        &self.quads
    }

    /// Those that this frame uses.
    pub(crate) fn textures(&self) -> impl Iterator<Item = Texture> + use<> {
        let picture = self.is_picture_drawn.then_some(Texture::Picture);
        [Texture::Sheet]
            .into_iter()
            .chain(picture)
            .chain((0..self.fields_drawn).map(Texture::Field))
    }

    pub(crate) fn surface(&mut self, texture: Texture) -> &mut Surface {
        match texture {
            Texture::Sheet => &mut self.sheet.surface,
            Texture::Field(number) => &mut self.fields[number].surface,
            Texture::Picture => self.picture.get_or_insert_default(),
        }
    }

    pub(in crate::app) fn resize(&mut self, size: [f32; 2]) {
        self.size = size.map(|side| side.max(1.0));
    }

    /// Pixels to the point. It follows the window, so HiDPI and a projector need no setting.
    pub(in crate::app) fn scale(&self) -> f32 {
        self.display.fit(self.size).1
    }

    pub(in crate::app) fn layout(&self) -> Layout {
        self.display.fit(self.size).0
    }

    pub(in crate::app) fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size[0], self.size[1])
    }

    pub(in crate::app) fn begin(&mut self, theme: &Arc<Theme>) {
        if !Arc::ptr_eq(theme, &self.theme) {
            *self = Self {
                size: self.size,
                display: self.display,
                reserved: self.reserved,
                ..Self::new(Arc::clone(theme), self.jobs.clone())
            };
        }
        if self.layers.len() > 64 {
            self.layers.clear();
        }
        self.quads.clear();
        self.fields_drawn = 0;
        self.picture.take_if(|_| !std::mem::take(&mut self.is_picture_drawn));
        #[cfg(test)]
        std::mem::take(&mut self.log);
    }

    /// Whether the frame is whole.
    pub(in crate::app) fn end(&mut self) -> bool {
        self.sheet.end_frame()
    }

    fn clipped(&self, quad: Quad) -> Option<Quad> {
        quad.cut_to(self.clip.into_iter().chain(self.scroll_clip).fold(quad.target, Rect::overlap))
    }

    fn push(&mut self, quad: Quad) {
        self.quads.extend(self.clipped(quad));
    }

    /// The background, as a quad that is no part of the frame.
    pub(super) fn backdrop(&mut self) -> Option<Quad> {
        self.plain(self.bounds(), self.background().opaque(), 0.0)
    }

    /// Draws the cells in view. `redraw` is what has changed since the stage with the number `stage`
    /// was last drawn. Says whether its art is yet to come, in which case nothing is drawn.
    pub(in crate::app) fn field(
        &mut self,
        scene: &Scene,
        view: &Viewport,
        stage: u64,
        redraw: Redraw,
    ) -> bool {
        let number = self.fields_drawn;
        self.fields_drawn += 1;
        if number == self.fields.len() {
            self.fields.push(FieldLayer::new(Arc::clone(&self.theme), Texture::Field(number)));
        }
        let quad = self.fields[number].update(scene, view, stage, redraw, &self.jobs);
        #[cfg(test)]
        self.log.fields.extend(self.clipped(quad).map(|it| it.target));
        let is_blank = self.fields[number].is_blank();
        if !is_blank {
            self.push(quad);
        }
        is_blank
    }

    /// Whether a field that was drawn is waiting for its art.
    pub(in crate::app) fn awaits_art(&self) -> bool {
        self.fields[..self.fields_drawn].iter().any(FieldLayer::is_waiting)
    }

    /// Rasterises the art of a cell for the field that was drawn last, before it comes into view.
    pub(in crate::app) fn prepare_cell(&mut self, scene: &Scene, cell: Cell) {
        if let Some(layer) = self.fields[..self.fields_drawn].last_mut() {
            layer.prepare(scene, cell);
        }
    }

    /// It is kept for as long as every frame draws it.
    pub(in crate::app) fn set_picture(&mut self, bitmap: Bitmap) {
        self.picture = Some(Surface { changed: vec![bitmap.area], bitmap });
    }

    /// Says whether there is a picture to draw.
    pub(in crate::app) fn picture(&mut self, target: Rect) -> bool {
        let Some(area) = self.picture.as_ref().map(|surface| surface.bitmap.area) else {
            return false;
        };
        self.is_picture_drawn = true;
        let (source, colour) = (rect_of(area), [u8::MAX; 4]);
        self.push(Quad { texture: Texture::Picture, target, source, colour, twist: 0.0 });
        true
    }

    fn push_from_sheet(&mut self, source: Rect, target: Rect, colour: [u8; 4], twist: f32) {
        self.push(Quad { texture: Texture::Sheet, target, source, colour, twist });
    }

    fn plain(&mut self, target: Rect, colour: [u8; 4], twist: f32) -> Option<Quad> {
        let white = || Bitmap { area: Area::new(0, 0, 3, 3), pixels: vec![[u8::MAX; 4]; 9] };
        let source = rect_of(self.sheet.find(SheetItem::White, white)?.on_sheet).inset(1.5);
        Some(Quad { texture: Texture::Sheet, target, source, colour, twist })
    }

    pub(in crate::app) fn fill(&mut self, target: Rect, colour: [u8; 4], twist: f32) {
        if let Some(quad) = self.plain(target, colour, twist) {
            self.push(quad);
        }
    }

    /// The corners are the quarters of a disc.
    pub(super) fn rounded(&mut self, target: Rect, radius: f32, colour: [u8; 4]) {
        #[cfg(test)]
        self.log.inked.retain(|(_, letters)| !target.contains(letters.centre()));
        let radius = radius.round().min((target.width.min(target.height) / 2.0).floor());
        let Some(disc) = self.find_sprite(Sprite::Disc, 2 * radius as usize, Colour::WHITE) else {
            return self.fill(target, colour, 0.0);
        };
        let mut middle = target;
        let mut source = rect_of(disc.on_sheet);
        for (mut strip, mut half) in
            [(middle.cut_top(radius), source.cut_top(radius)), (middle.cut_bottom(radius), source)]
        {
            self.push_from_sheet(half.cut_left(radius), strip.cut_left(radius), colour, 0.0);
            self.push_from_sheet(half, strip.cut_right(radius), colour, 0.0);
            self.fill(strip, colour, 0.0);
        }
        self.fill(middle, colour, 0.0);
    }

    /// `x`, `y` is the left end of the baseline.
    pub(super) fn text(&mut self, text: &str, style: TextStyle, [x, y]: [f32; 2], colour: Colour) {
        for SetGlyph { glyph, letter, place: [advance, drop] } in style.glyphs(text) {
            if let Some(direction) = letter.and_then(Direction::of_arrow) {
                let em = f32::from(style.size);
                let side = (f32::from(style.size) * 0.88).round();
                let left = x + advance as f32 + (em - side) / 2.0;
                let top = y - em * 0.36 - side / 2.0;
                self.sprite(
                    Sprite::Arrow(direction),
                    Rect::new(left.round(), top.round(), side, side),
                    colour,
                    1.0,
                    0.0,
                );
                continue;
            }
            let draw = || {
                let (area, ink) = glyph.rasterise().unwrap_or_default();
                Bitmap {
                    area,
                    pixels: ink.into_iter().map(|ink| [u8::MAX, u8::MAX, u8::MAX, ink]).collect(),
                }
            };
            if let Some(placed) = self.sheet.find(SheetItem::Glyph(glyph), draw) {
                let target = rect_of(
                    placed.own.shifted(x.round() as isize + advance, y.round() as isize + drop),
                );
                self.push_from_sheet(rect_of(placed.on_sheet), target, colour.opaque(), 0.0);
            }
        }
    }

    fn find_sprite(&mut self, sprite: Sprite, tile: usize, tint: Colour) -> Option<Placed> {
        let draw = || {
            let layer = self
                .layers
                .entry((sprite, tile))
                .or_insert_with(|| Layer::new(sprite, &self.theme, tile));
            Bitmap {
                area: Area::new(0, 0, layer.side, layer.side),
                pixels: layer.straight_pixels(tint),
            }
        };
        if tile == 0 {
            None
        } else {
            self.sheet.find(SheetItem::Sprite { sprite, tile, tint }, draw)
        }
    }

    /// Draws a sprite for the square `cell`, grown by `scale` about its centre.
    pub(in crate::app) fn sprite(
        &mut self,
        sprite: Sprite,
        cell: Rect,
        tint: Colour,
        scale: f32,
        twist: f32,
    ) {
        #[cfg(test)]
        self.log.sprites.push((sprite, cell));
        if let Some(placed) = self.find_sprite(sprite, cell.width as usize, tint) {
            let side = placed.own.width as f32 * scale;
            self.push_from_sheet(
                rect_of(placed.on_sheet),
                cell.middle(side, side),
                Colour::WHITE.with_opacity(self.opacity),
                twist,
            );
        }
    }

    /// Centres `picture` in `room`, shrunk if it must be. `id` tells pictures apart.
    pub(in crate::app) fn thumbnail(&mut self, id: u64, room: Rect, picture: &Bitmap) {
        if let Some(placed) = self.sheet.find(SheetItem::Thumbnail(id), || picture.clone()) {
            let own = rect_of(placed.own);
            let fitted =
                own.scaled((room.width / own.width).min(room.height / own.height).min(1.0));
            let target = room.middle(fitted.width, fitted.height);
            let target = Rect { x: target.x.round(), y: target.y.round(), ..target };
            self.push_from_sheet(rect_of(placed.on_sheet), target, [u8::MAX; 4], 0.0);
        }
    }
}
