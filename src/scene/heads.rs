//! The props that belong to one snake: its head, the mark of its collision, and its fading away.

use std::f32::consts::FRAC_PI_2;

use super::sprite::Face;
use super::{DrawnSnake, Prop, Skin, SnakeMotion, Sprite};
use crate::rules::{Cell, Death, Loss, Outcome, Phase, Seat, SnakeView};

/// The size of a head in the middle of a portal.
const DIVED: f32 = 0.4;
/// How far ahead of a head the mark of its collision is, in cells.
const BURST_AHEAD: f32 = 0.625;
/// The radians by which a head looks to one side.
const GLANCE: f32 = 0.25;
/// More of a body than this just vanishes.
const MOST_CELLS_FADED: usize = 1000;

impl<'a> DrawnSnake<'a> {
    /// In a match a head has the colour of its badge, however short the snake is.
    fn head_on(&self, cell: Cell, sprite: Sprite) -> Prop {
        let shade = if self.skin == Skin::Lone { self.shading.shade(self.head) } else { u8::MAX };
        Prop { skin: self.skin, shade, ..Prop::on(cell, sprite) }
    }

    /// The head in a level that is not being played. Each seat of a match shows its own heading.
    pub(super) fn waiting_head(&self, Seat { entry, heading }: Seat) -> Option<Prop> {
        let face = if self.skin == Skin::Lone { Face::Awake } else { Face::Tasting };
        Some(self.head_on(entry.cell()?, Sprite::Head(face, heading)))
    }

    /// Adds the head and what it is taking. It is added twice while it crosses an edge of the field.
    pub(super) fn add_head(&self, props: &mut Vec<Prop>) {
        let Some(snake) = self.view else { return };
        let Some(cell) = snake.head() else { return };
        let SnakeMotion { lag, swallowed, was_golden, took_key, .. } = self.motion;
        let food = if was_golden { Sprite::GoldenFruit } else { Sprite::Food };
        let taken =
            if took_key { Some(Sprite::Key) } else { (swallowed == Some(cell)).then_some(food) };
        props.extend(
            taken
                .filter(|_| lag > 0.0)
                .map(|sprite| Prop { scale: lag.sqrt(), ..Prop::on(cell, sprite) }),
        );
        let head = self.moving_head(snake, cell);
        props.push(head);
        let game = snake.game();
        let heading = snake.heading();
        if lag > 0.0
            && game.topology().crosses_edge(cell, heading.opposite())
            && !snake.has_just_dived()
            && !snake.has_just_warped()
        {
            let field = game.field();
            let across = if heading.is_vertical() { field.rows() } else { field.cols() };
            props.push(head.moved(heading, across as f32));
        }
    }

    /// The mark of a collision. Heads that met share one: between them, or on the cell that both
    /// wanted.
    pub(super) fn burst(&self) -> Option<Prop> {
        let snake = self.view?;
        let direction = snake.collision()?;
        let head = snake.head_lane()?;
        let on =
            |cell: Cell| Prop { scale: 1.0 + self.motion.flare, ..Prop::on(cell, Sprite::Burst) };
        let game = snake.game();
        let Some((Death::HeadOn, _)) = snake.death() else {
            return Some(on(head.cell).moved(direction, BURST_AHEAD));
        };
        let wanted = game.topology().next_lane(head, direction)?;
        let is_met_there =
            |other: SnakeView| other.death() == snake.death() && other.head_lane() == Some(wanted);
        let is_swap = game.snakes().any(is_met_there);
        Some(if is_swap { on(head.cell).moved(direction, 0.5) } else { on(wanted.cell) })
    }

    /// The props of this snake's `remains`, which break up into cells that shrink and fade.
    pub(super) fn fading(&self, remains: SnakeView<'a>) -> Vec<Prop> {
        let left = self.motion.fade_left;
        if left <= 0.0 || self.view.is_some() {
            return Vec::new();
        }
        let snake = self.showing(remains);
        let cells = remains.lanes().take(MOST_CELLS_FADED).filter_map(|lane| {
            let (tube, shade) = snake.body_in(lane)?;
            // Each shade is one more sprite to rasterise.
            Some(Prop {
                skin: self.skin,
                shade: shade | 0x1f,
                ..Prop::on(lane.cell, Sprite::Body(tube))
            })
        });
        let parts = cells.chain(snake.head_prop()).chain(snake.burst());
        parts.map(|part| Prop { scale: 0.3 + 0.7 * left, opacity: left, ..part }).collect()
    }

    pub(super) fn head_prop(&self) -> Option<Prop> {
        let snake = self.view?;
        Some(self.moving_head(snake, snake.head()?))
    }

    fn moving_head(&self, snake: SnakeView, cell: Cell) -> Prop {
        let game = snake.game();
        let facing = snake.collision().unwrap_or(snake.heading());
        let lag = self.motion.lag;
        let sprite = Sprite::Head(face(snake), facing);
        let on = |cell: Cell| self.head_on(cell, sprite);
        let resting = on(cell);
        if let Some(fruit) = snake.lanes().nth(1).filter(|_| lag > 0.0 && snake.has_just_warped()) {
            // It shrinks into one fruit in the first half of the step, and grows out of the other.
            let depth = 1.0 - (2.0 * lag - 1.0).abs();
            let going_in = on(fruit.cell);
            let head = if lag > 0.5 { going_in.moved(facing, depth - 1.0) } else { resting };
            return Prop { scale: 1.0 - (1.0 - DIVED) * depth * depth, ..head };
        }
        let neck =
            snake.head_lane().and_then(|head| game.topology().next_lane(head, facing.opposite()));
        if let Some(neck) = neck.filter(|_| lag > 0.0 && snake.has_just_dived()) {
            // It shrinks into one portal in the first half of the step, and grows out of the other.
            let depth = 1.0 - (2.0 * lag - 1.0).abs();
            let start = on(neck.cell);
            let head =
                if lag > 0.5 { start.moved(facing, depth) } else { resting.moved(facing, -depth) };
            return Prop { scale: 1.0 - (1.0 - DIVED) * depth * depth, ..head };
        }
        let mut head = resting.moved(facing, -lag);
        // In the first half of a step the head is still in the last cell, and takes its bend.
        let neck = neck.and_then(|lane| self.body_in(lane)).map(|(tube, _)| tube);
        if let Some(neck) = neck.filter(|neck| lag > 0.5 && neck.bend() != 0.0) {
            let to_go = 2.0 * lag - 1.0;
            let on_bend = neck.point(1.5 - lag, 0.0);
            let middle = neck.point(0.5, 0.0);
            let offset =
                |axis: usize| (on_bend[axis] - 50.0 + (50.0 - middle[axis]) * to_go) / 100.0;
            head = resting.moved(facing, -1.0);
            head.x += offset(0);
            head.y += offset(1);
            head.twist = -neck.bend() * FRAC_PI_2 * to_go;
        }
        for (quarter_turns, twist) in [(1, GLANCE), (3, -GLANCE)] {
            if self.motion.glance == Some(facing.turned(quarter_turns)) {
                head.twist += twist;
            }
        }
        self.motion.nudge.map_or(head, |(direction, cells)| head.moved(direction, cells))
    }
}

fn face(snake: SnakeView) -> Face {
    let game = snake.game();
    let food_ahead =
        std::iter::successors(snake.head(), |&at| game.topology().leads_to(at, snake.heading()))
            .take(4)
            .any(|at| game.foods().contains(&at));
    let has_lost = snake.death().is_some() || game.winning_seat().is_some();
    match game.trip().map(|trip| trip.phase) {
        Some(Phase::Hurt(Loss::ShutIn)) => return Face::Puzzled,
        Some(Phase::Hurt(_) | Phase::DrawingBack) => return Face::Hurt,
        Some(Phase::Leaving) => return Face::Glad,
        Some(Phase::InGate) => return Face::Tasting,
        Some(Phase::OnField) | None => (),
    }
    match snake.outcome() {
        Some(Outcome::SelfHit | Outcome::Crash) => Face::Hurt,
        Some(Outcome::Filled | Outcome::Won) => Face::Glad,
        Some(Outcome::Trapped) => Face::Puzzled,
        Some(Outcome::Stopped) if has_lost => Face::Puzzled,
        _ if food_ahead || snake.steps() == 0 => Face::Tasting,
        _ => Face::Awake,
    }
}
