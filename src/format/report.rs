//! A game as JSON, for `run --json` and for a bot. The seed is no part of it.

use serde::Serialize;

use crate::rules::{Cell, Game, Mode, Outcome, SnakeView};

/// `length`, `steps`, `score` and `head` are the first seat's.
#[derive(Serialize)]
pub(crate) struct GameReport {
    rules: &'static str,
    outcome: Option<String>,
    rows: usize,
    cols: usize,
    length: usize,
    steps: u64,
    score: u64,
    head: Option<[usize; 2]>,
    map: Vec<String>,
    foods: Vec<[usize; 2]>,
    snakes: Vec<SnakeReport>,
    winner: Option<usize>,
    wrap: bool,
    modes: Vec<&'static str>,
    goal: Option<usize>,
    #[serde(flatten)]
    trip: Option<TripReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    you: Option<usize>,
}

#[derive(Serialize)]
struct TripReport {
    /// Those that are finished.
    fields: usize,
    perfect: usize,
    lives: usize,
    ticks: u64,
}

#[derive(Serialize)]
struct SnakeReport {
    seat: usize,
    alive: bool,
    heading: char,
    score: u64,
    head: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    body: Option<Vec<[usize; 2]>>,
}

/// A cell as all JSON gives it.
pub(crate) fn cell_pair(cell: Cell) -> [usize; 2] {
    [cell.row, cell.col]
}

impl GameReport {
    /// A game that has not ended counts as stopped.
    pub(crate) fn at_end(game: &Game, with_bodies: bool) -> Self {
        let snake = |snake: SnakeView| SnakeReport {
            seat: snake.seat() + 1,
            alive: snake.is_alive(),
            heading: snake.heading().letter(),
            score: snake.score(),
            head: snake.head().map(cell_pair),
            body: with_bodies.then(|| snake.lanes().map(|lane| cell_pair(lane.cell)).collect()),
        };
        Self {
            rules: game.rules().name(),
            outcome: Some(game.outcome().unwrap_or(Outcome::Stopped).to_string()),
            rows: game.field().rows(),
            cols: game.field().cols(),
            length: game.length(),
            steps: game.steps(),
            score: game.score(),
            head: game.head().map(cell_pair),
            map: game.map().lines().map(str::to_owned).collect(),
            foods: game.foods().iter().copied().map(cell_pair).collect(),
            snakes: game.snakes().map(snake).collect(),
            winner: game.winning_seat().map(|seat| seat + 1),
            wrap: game.level().wraps(),
            modes: game.modes().iter().map(Mode::name).collect(),
            goal: game.level().goal_in_force(),
            trip: game.trip().map(|trip| TripReport {
                fields: trip.finished.len(),
                perfect: trip.perfect_fields(),
                lives: trip.lives(),
                ticks: game.duration(),
            }),
            you: None,
        }
    }

    /// A game in progress, for whoever is to move in `seat`.
    pub(crate) fn for_seat(game: &Game, seat: usize) -> Self {
        Self { outcome: None, you: Some(seat + 1), ..Self::at_end(game, true) }
    }
}
