//! The numbers of a run's turns, and the places where they were cut short.

use std::collections::VecDeque;

use crate::progress::pause;
use crate::replay::Playback;
use crate::rules::{Cell, Direction, Event, Game, MAX_SEATS, Tick};
use crate::scene::{Mark, Motion, Prop};

/// The most marks on one snake. Earlier marks are dropped.
const MOST_MARKS: usize = 9999;
pub(super) const TICKS_BETWEEN_PAUSES: u64 = 1 << 16;

/// A mark on the side of `cell` by which the head left it, or tried to.
#[derive(Clone, Copy)]
struct PlacedMark {
    mark: Mark,
    cell: Cell,
    side: Direction,
    is_fatal: bool,
    turn: usize,
    /// The steps that the snake had taken by then.
    steps: u64,
}

#[derive(Default)]
struct SeatMarks {
    placed: VecDeque<PlacedMark>,
    /// The turn of the last tick.
    turn: Option<usize>,
}

/// Follows a playback from its start.
#[derive(Default)]
pub(super) struct TurnMarks([SeatMarks; MAX_SEATS]);

impl SeatMarks {
    fn add(&mut self, new: PlacedMark) {
        if self.placed.back().is_some_and(|last| (last.cell, last.side) == (new.cell, new.side)) {
            self.placed.pop_back();
        }
        if self.placed.len() == MOST_MARKS {
            self.placed.pop_front();
        }
        self.placed.push_back(new);
    }
}

impl TurnMarks {
    pub(super) async fn play_to(&mut self, playback: &mut Playback, position: u64) {
        while playback.position() < position && self.tick(playback).is_some() {
            if playback.position().is_multiple_of(TICKS_BETWEEN_PAUSES) {
                pause().await;
            }
        }
    }

    /// Plays a tick, as [`Playback::tick`] does, and adds its marks.
    pub(super) fn tick(&mut self, playback: &mut Playback) -> Option<Tick> {
        let mut before = [None; MAX_SEATS];
        for snake in playback.game().snakes().filter(|snake| snake.is_alive()) {
            before[snake.seat()] = snake.head().map(|head| (head, snake.steps()));
        }
        let tick = playback.tick()?;
        let game = playback.game();
        let stretch = playback.current_stretch()?;
        for ((snake, marks), step) in game.snakes().zip(&mut self.0).zip(tick.snakes()) {
            let Some((cell, steps)) = before[snake.seat()] else { continue };
            let has_tried = step.event != Event::Ignored;
            let Some((turn, side)) = stretch.turn_of(snake.seat()).filter(|_| has_tried) else {
                continue;
            };
            let is_new = marks.turn.replace(turn) != Some(turn);
            let is_fatal = snake.collision().is_some();
            let mark = match (is_new, snake.steps() > steps) {
                (true, true) => Some(Mark::Turn(turn + 1)),
                (true, false) => Some(Mark::Stop(Some(turn + 1))),
                // A collision has a mark of its own.
                (false, false) if !is_fatal => Some(Mark::Stop(None)),
                (false, _) => None,
            };
            if let Some(mark) = mark {
                marks.add(PlacedMark { mark, cell, side, is_fatal, turn, steps });
            }
            // A tail that moves takes the marks with it.
            let is_passed =
                |it: &PlacedMark| snake.steps() - it.steps >= snake.full_length() as u64;
            while game.ruleset().has_food() && marks.placed.front().is_some_and(is_passed) {
                marks.placed.pop_front();
            }
        }
        Some(tick)
    }

    /// The marks on the snakes of the playback's `game`, from the turn with the index `first_turn`
    /// on.
    pub(super) fn props(&self, game: &Game, first_turn: usize) -> Vec<Prop> {
        self.props_where(game, |_, it| it.turn >= first_turn)
    }

    /// As [`Self::props`], but for the numbers that a head is still gliding under. A stop was there before
    /// the step.
    pub(super) fn props_in_motion(
        &self,
        game: &Game,
        motion: &Motion,
        first_turn: usize,
    ) -> Vec<Prop> {
        self.props_where(game, |seat, it| {
            let is_clear = matches!(it.mark, Mark::Stop(_))
                || motion.snakes[seat].lag == 0.0
                || it.steps + 1 < game.snake_at(seat).steps();
            is_clear && it.turn >= first_turn
        })
    }

    fn props_where(
        &self,
        game: &Game,
        is_wanted: impl Fn(usize, &PlacedMark) -> bool,
    ) -> Vec<Prop> {
        let mut props: Vec<Prop> = Vec::new();
        for (seat, marks) in self.0.iter().enumerate() {
            let on_snake =
                marks.placed.iter().filter(|it| matches!(game.letter(it.cell), 'S' | 'G'));
            props.extend(on_snake.filter(|it| is_wanted(seat, it)).map(|it| it.prop(game)));
        }
        props
    }
}

impl PlacedMark {
    /// The mark stands between two cells, where the body is always straight and has no pattern to
    /// hide.
    fn prop(&self, game: &Game) -> Prop {
        let mut prop = self.mark.on(self.cell).moved(self.side, 0.5);
        if self.is_fatal {
            let aside = if self.side.is_vertical() { Direction::Right } else { Direction::Up };
            prop = prop.moved(aside, 0.55);
        }
        let within = |at: f32, cells: usize| at.clamp(-0.2, cells as f32 - 0.8);
        let field = game.field();
        Prop { x: within(prop.x, field.cols()), y: within(prop.y, field.rows()), ..prop }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Run;
    use crate::rules::Rules;
    use crate::rules::testing::{level, turns};

    #[test]
    fn a_stop_stays_while_the_head_glides_away() {
        let run = Run::new(level(Rules::Gate, "WWWWW G.O.W W...W WWWWW"), turns("R2 D1"));
        let mut playback = Playback::new(run).unwrap();
        let mut marks = TurnMarks::default();
        marks.tick(&mut playback);
        marks.tick(&mut playback);
        let stopped = marks.props(playback.game(), 0);
        assert_eq!(stopped.len(), 2);
        marks.tick(&mut playback);
        assert_eq!(marks.props(playback.game(), 0).len(), 3);
        assert_eq!(marks.props_in_motion(playback.game(), &Motion::gliding(0.5), 0), stopped);
    }
}
