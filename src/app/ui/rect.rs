//! Rectangles, laid out by cutting pieces off them.

use super::space;

/// In points, which `Canvas::scale` turns into pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Rect {
    pub(crate) fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width: width.max(0.0), height: height.max(0.0) }
    }

    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn centre(self) -> [f32; 2] {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    pub(crate) fn contains(self, [x, y]: [f32; 2]) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub(crate) fn inset(self, margin: f32) -> Self {
        Self::new(
            self.x + margin,
            self.y + margin,
            self.width - 2.0 * margin,
            self.height - 2.0 * margin,
        )
    }

    pub(crate) fn inset_sides(self, margin: f32) -> Self {
        Self::new(self.x + margin, self.y, self.width - 2.0 * margin, self.height)
    }

    /// A rectangle of this size with the same centre.
    pub(crate) fn middle(self, width: f32, height: f32) -> Self {
        let [x, y] = self.centre();
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.width * factor, self.height * factor)
    }

    /// The rectangle that is `share` of the way to `other`.
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share.clamp(0.0, 1.0);
        Self::new(
            mix(self.x, other.x),
            mix(self.y, other.y),
            mix(self.width, other.width),
            mix(self.height, other.height),
        )
    }

    /// Moved as little as it takes to lie in `room`.
    pub(crate) fn kept_within(self, room: Self) -> Self {
        let x = self.x.min(room.right() - self.width).max(room.x);
        Self { x, y: self.y.min(room.bottom() - self.height).max(room.y), ..self }
    }

    pub(crate) fn overlap(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.width <= 0.0 || self.height <= 0.0
    }

    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        let piece = Self { height: height.min(self.height), ..*self };
        self.y = piece.bottom();
        self.height -= piece.height;
        piece
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        let height = height.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        let piece = Self { width: width.min(self.width), ..*self };
        self.x = piece.right();
        self.width -= piece.width;
        piece
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        let width = width.min(self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// Cuts a row off the top, and the usual gap after it.
    pub(crate) fn row(&mut self, height: f32) -> Self {
        let row = self.cut_top(height);
        self.cut_top(space::TIGHT);
        row
    }

    /// Cuts a row off the bottom, and the usual gap above it.
    pub(crate) fn low_row(&mut self, height: f32) -> Self {
        let row = self.cut_bottom(height);
        self.cut_bottom(space::TIGHT);
        row
    }

    /// The `index`th of `count` equal columns, with the usual gap between them.
    pub(crate) fn column(self, index: usize, count: usize) -> Self {
        let pitch = (self.width + space::TIGHT) / count as f32;
        Self::new(self.x + pitch * index as f32, self.y, pitch - space::TIGHT, self.height)
    }

    pub(crate) fn columns<const COUNT: usize>(self) -> [Self; COUNT] {
        std::array::from_fn(|index| self.column(index, COUNT))
    }
}
