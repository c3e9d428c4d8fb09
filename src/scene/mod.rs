//! A game becomes tiles to draw. The window and every export draw what is described here.

mod atlas;
mod bitmap;
mod coat;
mod colour;
mod damage;
mod drawing;
mod drawn_snake;
mod earned_skin;
mod font;
mod heads;
mod icon;
mod journey;
mod line_art;
mod looks;
mod mark;
mod match_words;
mod motion;
mod orientation;
mod props;
mod scenery;
mod seat_names;
mod shading;
mod shaper;
mod shot;
mod skin;
mod sprite;
mod summary;
#[cfg(test)]
mod tests;
mod theme;
mod tile_rules;
mod trip;
mod tube;

pub use theme::Theme;

pub(crate) use atlas::{Atlas, LARGEST_STAMPED_TILE, Layer, icon, lay_over, straighten};
pub(crate) use bitmap::{Area, Bitmap};
pub(crate) use coat::{Coat, coats};
pub(crate) use colour::Colour;
pub(crate) use damage::{Damage, Redraw};
pub(crate) use drawn_snake::DrawnSnake;
pub(crate) use earned_skin::EarnedSkin;
pub(crate) use font::{Glyph, SetGlyph, TextStyle};
pub(crate) use icon::Icon;
pub(crate) use journey::{JourneyMap, Site, Stop};
pub(crate) use line_art::GridLines;
pub(crate) use looks::{Look, Scene};
pub(crate) use mark::Mark;
pub(crate) use match_words::{death_label, death_sentence, reason_for_ending};
pub(crate) use motion::{Motion, SnakeMotion};
pub(crate) use orientation::Orientation;
pub(crate) use props::{Prop, swatch};
pub(crate) use scenery::{Kit, Landscape, Mass, Outline, Piece, Plot, Stir};
pub(crate) use seat_names::SeatNames;
pub(crate) use shaper::{FontFile, weight};
pub(crate) use shot::Shot;
pub(crate) use skin::Skin;
pub(crate) use sprite::{BadgeSize, COUNTDOWN_PARTS, Sprite};
pub(crate) use summary::{
    cells_of, coverage, ending, ending_among, fields_words, figures, ruler_step,
};
pub(crate) use theme::WindowColours;
pub(crate) use tile_rules::{tile_lesson, tile_rules};
pub(crate) use tube::{Band, Tube};
