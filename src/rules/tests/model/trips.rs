//! A trip, as `docs/endless.md` tells it: a model of each field, and a few figures between them.

use proptest::prelude::{any, prop_assert_eq, proptest};

use super::{Model, Spot, Stop};
use crate::rules::testing::{roam, seeded};
use crate::rules::{Direction, Game, Itinerary, Leg, Outcome, SplitMix64};

/// It has every kind of tile.
const PERFECT_TRIP: &[u8] = include_bytes!("../../../../tests/fixtures/format-3/trip.snake");

struct TripModel {
    legs: Vec<Leg>,
    index: usize,
    field: Model,
    /// The cells of the fields and the gates that are behind it.
    behind: usize,
    /// The ticks for which it is still carried, or draws back.
    carried: usize,
    is_drawing_back: bool,
    clock: usize,
    lives: usize,
    score: u64,
    multiplier: u64,
    streak: u64,
    is_stopped: bool,
    finished: Vec<bool>,
    outcome: Option<Outcome>,
}

impl TripModel {
    fn new(legs: Vec<Leg>) -> Self {
        let mut model = Self {
            field: Model::new(&legs[0].alone),
            legs,
            index: 0,
            behind: 0,
            carried: 0,
            is_drawing_back: false,
            clock: 0,
            lives: 3,
            score: 0,
            multiplier: 1,
            streak: 0,
            is_stopped: false,
            finished: vec![],
            outcome: None,
        };
        model.begin_field();
        model
    }

    fn floor(&self) -> usize {
        self.field.floor() - 1
    }

    fn begin_field(&mut self) {
        self.field = Model::new(&self.legs[self.index].alone);
        let floor = self.floor();
        self.field.mark = (0..).find(|cells| 5 * cells >= 3 * floor).unwrap();
        self.clock = floor + 4 + 2 * floor / (3 + self.index);
    }

    fn is_shut_in(&self) -> bool {
        let field = &self.field;
        let mut seen: Vec<Spot> = vec![field.head];
        loop {
            let doors_open = field.keys.iter().all(|&key| seen.contains(&(key, false)));
            let is_open = field.body.len() + seen.len() > field.mark;
            let steps = seen.iter().flat_map(|&spot| Direction::ALL.map(|way| (spot, way)));
            let mut new = steps
                .filter_map(|(spot, way)| Some((field.aim(spot, way)?, way)))
                .filter(|&(to, way)| {
                    let may = if field.at(to.0) == 'E' {
                        is_open
                    } else {
                        field.lets_in(to.0, way, doors_open)
                    };
                    may && !seen.contains(&to) && !field.body.contains(&to)
                });
            match new.next() {
                Some((to, _)) if field.at(to.0) == 'E' => return false,
                Some((to, _)) => seen.push(to),
                None => return true,
            }
        }
    }

    fn tick(&mut self, order: Direction) {
        if self.is_drawing_back {
            self.field.body.pop();
            if self.field.body.is_empty() {
                self.is_drawing_back = false;
                self.begin_field();
            }
        } else if self.carried > 0 {
            self.carry();
        } else {
            let leg = &self.legs[self.index];
            self.step(if self.field.body.is_empty() { leg.inward } else { order });
        }
    }

    fn carry(&mut self) {
        self.carried -= 1;
        self.behind += 1;
        if self.carried == 1 && self.index + 1 == self.legs.len() {
            self.outcome = Some(Outcome::Stopped);
        } else if self.carried == 0 {
            self.behind += self.field.body.len();
            self.index += 1;
            self.begin_field();
        }
    }

    fn step(&mut self, way: Direction) {
        self.clock -= 1;
        let was_stopped = std::mem::take(&mut self.is_stopped);
        match self.field.ahead(way) {
            Err(Stop::Body) => return self.lose(Outcome::SelfHit),
            Err(Stop::Wall) => {
                self.is_stopped = true;
                self.streak = 0;
                self.multiplier -= if was_stopped { 0 } else { self.multiplier / 2 };
            }
            Ok((cell, _)) if self.field.at(cell) == 'E' => {
                let is_perfect = self.field.body.len() == self.floor();
                let bonus = 15 * self.clock + if is_perfect { 30 * self.floor() } else { 0 };
                self.score += bonus as u64 * self.multiplier;
                self.finished.push(is_perfect);
                self.field.step(way);
                self.carried = self.legs[self.index].way_out_length();
                return;
            }
            Ok(_) => {
                self.field.step(way);
                self.score += 10 * self.multiplier;
                self.streak += 1;
                if self.streak.is_multiple_of(12) {
                    self.multiplier = (self.multiplier + 1).min(9);
                }
                if self.is_shut_in() {
                    return self.lose(Outcome::Trapped);
                }
            }
        }
        if self.clock == 0 {
            self.lose(Outcome::OutOfTime);
        }
    }

    fn lose(&mut self, outcome: Outcome) {
        self.lives -= 1;
        (self.multiplier, self.streak, self.is_stopped) = (1, 0, false);
        self.is_drawing_back = true;
        self.outcome = (self.lives == 0).then_some(outcome);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_engine_agrees_with_the_model_of_a_trip(seed in any::<u64>()) {
        let run = crate::read_run(PERFECT_TRIP).unwrap();
        let mut model = TripModel::new(Itinerary::of(&run.level).unwrap().legs);
        let mut game = Game::new(run.level.clone()).unwrap();
        let mut random = SplitMix64::new(seed);
        // It follows the perfect route for a while, so that it comes to every kind of tile.
        let perfect = run.turns().iter().flat_map(|turn| vec![turn.direction; turn.count as usize]);
        let mut perfect = perfect.take(random.below(700));
        while game.outcome().is_none() {
            let way = perfect.next().unwrap_or_else(|| roam(&game, &mut random));
            game.step(way);
            model.tick(way);
            let trip = game.trip().unwrap();
            prop_assert_eq!(game.outcome(), model.outcome);
            prop_assert_eq!(game.length(), model.behind + model.field.body.len());
            prop_assert_eq!((game.score(), trip.multiplier), (model.score, model.multiplier));
            prop_assert_eq!((trip.lives(), trip.ticks_left), (model.lives, model.clock));
            prop_assert_eq!((trip.index, &trip.finished), (model.index, &model.finished));
        }
    }
}
