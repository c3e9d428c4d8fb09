//! What is drawn over the cells: food, the heads, and whatever moves.

use super::sprite::{COUNTDOWN_PARTS, FULL_GIRTH, Face};
use super::tube::PARTS;
use super::{Area, BadgeSize, Band, DrawnSnake, Scene, Skin, SnakeMotion, Sprite, Tube};
use crate::rules::{Cell, Direction, Field, Game, Patch, Warp};

/// How many cells wider than its own a ripple begins.
const RIPPLE: f32 = 2.0;
/// More doors than this just vanish.
const MOST_DOORS_ANIMATED: usize = 64;
/// How far a head's number is from its middle, in cells each way: on a corner, where no body lies.
const BADGE_OFFSET: f32 = 0.5;

/// A sprite that is not tied to the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Prop {
    pub(crate) sprite: Sprite,
    pub(crate) skin: Skin,
    pub(crate) shade: u8,
    /// Its top left corner, in cells from the field's.
    pub(crate) x: f32,
    pub(crate) y: f32,
    /// Only motion turns a prop, in radians, changes its size or fades it.
    pub(crate) twist: f32,
    pub(crate) scale: f32,
    pub(crate) opacity: f32,
}

impl Prop {
    pub(super) fn on(cell: Cell, sprite: Sprite) -> Self {
        Self {
            sprite,
            skin: Skin::Lone,
            shade: 0,
            x: cell.col as f32,
            y: cell.row as f32,
            twist: 0.0,
            scale: 1.0,
            opacity: 1.0,
        }
    }

    /// A seat's number, which keeps its colour when the snake is dead.
    fn badge(cell: Cell, seat: usize, size: BadgeSize) -> Self {
        let sprite = Sprite::Badge(seat as u8, size);
        Self { skin: Skin::of_seat(seat), shade: u8::MAX, ..Self::on(cell, sprite) }
    }

    /// The pixels that it may touch when it is still, counted from the field's corner.
    pub(crate) fn footprint(&self, tile: usize) -> Area {
        let overhang = self.sprite.overhang(tile);
        let place = |cells: f32| (cells * tile as f32).round() as isize - overhang as isize;
        Area::new(place(self.x), place(self.y), tile + 2 * overhang, tile + 2 * overhang)
    }

    /// Whether it is turned, scaled or faded.
    pub(super) fn is_transformed(&self) -> bool {
        self.twist != 0.0 || self.scale != 1.0 || self.opacity != 1.0
    }

    pub(crate) fn moved(self, direction: Direction, cells: f32) -> Self {
        let (down, right) = direction.delta();
        Self { x: self.x + right as f32 * cells, y: self.y + down as f32 * cells, ..self }
    }
}

impl Scene<'_> {
    /// The scene's props, bottom first.
    pub(crate) fn props(&self) -> Vec<Prop> {
        self.props_near(Area::new(0, 0, self.cols(), self.rows()))
    }

    /// The same, without those of a trip's fields that have none of `cells`.
    pub(crate) fn props_near(&self, cells: Area) -> Vec<Prop> {
        if let Some(map) = self.map {
            return map.props();
        }
        let mut props = self.signs(cells);
        match self.trip {
            Some(_) => self
                .legs_in(cells)
                .for_each(|(_, leg)| self.add_portals(leg.patch, &leg.alone.field, &mut props)),
            None => self.add_portals(self.level.field.whole(), &self.level.field, &mut props),
        }
        props.extend(self.snakes().iter().filter_map(|snake| {
            Some(Prop::badge(snake.gate?.0, snake.skin.seat()?, BadgeSize::Medium))
        }));
        match self.game {
            Some(game) => self.add_play(game, &mut props),
            None => props.extend(self.heads()),
        }
        props.extend(self.heads().filter_map(|head| self.badge_beside(head)));
        props
    }

    /// Each head that is shown, in the order of the seats.
    pub(crate) fn heads(&self) -> impl Iterator<Item = Prop> {
        (self.snakes().iter().zip(self.level.seats())).filter_map(|(snake, seat)| {
            if self.game.is_some() { snake.head_prop() } else { snake.waiting_head(seat) }
        })
    }

    fn badge_beside(&self, head: Prop) -> Option<Prop> {
        let badge = Prop::badge(Cell::new(0, 0), head.skin.seat()?, BadgeSize::Small);
        // At an edge it changes corners, to stay on the field.
        let right = if head.x + 1.5 > self.cols() as f32 { -BADGE_OFFSET } else { BADGE_OFFSET };
        let down = if head.y < 0.5 { BADGE_OFFSET } else { -BADGE_OFFSET };
        Some(Prop { x: head.x + right, y: head.y + down, ..badge })
    }

    fn add_play(&self, game: &Game, props: &mut Vec<Prop>) {
        let doors_left = self.motion.doors_left;
        if doors_left > 0.0 {
            let doors = game.doors().take(MOST_DOORS_ANIMATED);
            let door = |cell: Cell| Prop::on(cell, Sprite::Door);
            props.extend(doors.map(door).map(|door| Prop {
                scale: doors_left,
                twist: 1.0 - doors_left,
                ..door
            }));
        }
        for (snake, view) in self.snakes().iter().zip(game.snakes()) {
            props.extend(view.remains().into_iter().flat_map(|remains| snake.fading(remains)));
        }
        self.add_food(game, props);
        for snake in self.snakes() {
            let SnakeMotion { ripples, ripple_left, .. } = snake.motion;
            let ripple = |cell: Cell| Prop {
                scale: 1.0 + RIPPLE * ripple_left,
                ..Prop::on(cell, Sprite::Ripple)
            };
            props.extend(ripples.into_iter().flatten().filter(|_| ripple_left > 0.0).map(ripple));
        }
        // Nothing that is dead may hide a living head.
        for is_dead in [true, false] {
            let snakes = self.snakes().iter().filter(|snake| snake.skin.is_dead() == is_dead);
            snakes.clone().for_each(|snake| snake.add_head(props));
            props.extend(snakes.filter_map(DrawnSnake::burst));
        }
    }

    fn add_food(&self, game: &Game, props: &mut Vec<Prop>) {
        for (index, &cell) in game.foods().iter().enumerate() {
            let is_new = index + self.motion.new_foods >= game.foods().len();
            let scale = if is_new { 1.0 - self.motion.unripe } else { 1.0 };
            let mut add = |sprite: Sprite| props.push(Prop { scale, ..Prop::on(cell, sprite) });
            match game.golden_fruit().filter(|fruit| fruit.cell == cell) {
                Some(fruit) => {
                    let left = (fruit.last_step - game.duration()) * u64::from(COUNTDOWN_PARTS);
                    add(Sprite::Countdown(left.div_ceil(fruit.lifetime) as u8));
                    add(Sprite::GoldenFruit);
                }
                None => add(game.pair_at(cell).map_or(Sprite::Food, Sprite::PortalFruit)),
            }
        }
    }

    /// Each portal's sign, over the parts of the body that go into it and come out. `field` is
    /// what lies on `patch`.
    fn add_portals(&self, patch: Patch, field: &Field, props: &mut Vec<Prop>) {
        for (ends, digit) in field.tiles().portals.iter().zip(1..) {
            for portal in ends.iter().map(|&index| patch.outer(field.cell_at(index as usize))) {
                props.extend(Direction::ALL.into_iter().filter_map(|side| self.dive(portal, side)));
                props.push(Prop::on(portal, Sprite::PortalSign(digit)));
            }
        }
    }

    /// The body that crosses one side of a portal, in either direction.
    fn dive(&self, portal: Cell, side: Direction) -> Option<Prop> {
        let game = self.game?;
        let beyond = game.field().lane(game.topology().leads_to(portal, side)?, side);
        let (tube, shade) = self.body_in(beyond)?;
        let goes_in = tube.left == side.opposite() && tube.span().end == PARTS;
        let comes_out = tube.entered == side && tube.warp != Some(Warp::Out);
        let along = if goes_in { 1.0 } else { comes_out.then_some(0.0)? };
        let girth = (2.0 * tube.half_width(along) / Band::Whole.width() * f32::from(FULL_GIRTH))
            .round() as u8;
        (girth > 0).then(|| Prop {
            skin: tube.skin,
            shade,
            ..Prop::on(portal, Sprite::Dive { side, girth })
        })
    }
}

/// A straight snake of `cells` that faces right, to know a skin by.
pub(crate) fn swatch(skin: Skin, cells: usize) -> Vec<Prop> {
    let way = Direction::Right;
    let last = cells.saturating_sub(1);
    let part = |col: usize, sprite: Sprite| {
        // So few cells would be stripes if they had all of the shades.
        let shade = u8::MAX - (16 * (last - col)).min(160) as u8;
        Prop { skin, shade, ..Prop::on(Cell::new(0, col), sprite) }
    };
    let body = (0..=last).map(|col| {
        let tip = (col < 2).then(|| -PARTS * col as i8);
        let reach = if col == last { PARTS / 2 } else { PARTS };
        let tube = Tube { entered: way, left: way, skin, tip, reach, bulge: 0, warp: None };
        part(col, Sprite::Body(tube))
    });
    body.chain([part(last, Sprite::Head(Face::Awake, way))]).collect()
}
