//! Makes the fields of a trip from its seed.
//!
//! A field is one of the drawn [`shapes`], with gates, rocks and tiles [placed](sketch) by chance.
//! It is kept only if the route solver covers all of it, and if most [walks](walker) with no plan
//! get out. All of that counts work and uses whole numbers, so a seed is the same on any platform.

mod recipe;
mod shapes;
mod sketch;
#[cfg(test)]
mod tests;
mod walker;

use super::route::covering_route;
use crate::progress::{Progress, pause};
use crate::replay::Run;
use crate::rules::{
    Cell, Direction, Entry, Field, Game, Itinerary, Level, LooseField, MAX_FIELDS, RuleError,
    Rules, Script, SplitMix64,
};
use recipe::Recipe;
use sketch::{COLS, ROWS, Sketch};
#[cfg(any(test, feature = "tools"))]
pub(crate) use walker::is_safe;

/// The way out of the field with this index. The fields wind clockwise round the first.
fn outward(index: usize) -> Direction {
    // The straight stretches are 1, 1, 2, 2, 3, 3 and so on fields long.
    let side = index.isqrt();
    let is_second = index >= side * (side + 1);
    Direction::Up.turned(2 * side + usize::from(is_second))
}

/// A field, and a route from its gate that covers all of it and ends on its exit.
struct ProvedField {
    loose: LooseField,
    route: Vec<Direction>,
}

/// A trip that has no fields yet, and so cannot be played.
fn blank_trip(seed: u64) -> Result<Level, RuleError> {
    let mut level = Level::new(Rules::Endless, Field::open(1, 1)?, Entry::Free);
    level.name = format!("Trip {seed}");
    level.classic.seed = Some(seed);
    Ok(level)
}

/// The first `count` fields of the trip with this seed.
pub(crate) async fn new_trip(seed: u64, count: usize) -> Result<Level, RuleError> {
    let mut fields: Vec<LooseField> = Vec::new();
    add_fields(seed, &mut fields, count, &Progress::default()).await?;
    blank_trip(seed)?.with_fields(&fields)
}

/// Whether the fields of `level` are those that its seed gives. A file may hold any.
pub(crate) async fn is_of_its_seed(level: &Level) -> Result<bool, RuleError> {
    let (seed, count) = (level.classic.seed.unwrap_or(0), Itinerary::of(level)?.legs.len());
    let made = new_trip(seed, count).await?;
    Ok(made.field == level.field && made.tick_ms == level.tick_ms)
}

/// As [`new_trip`], with the turns that make every field perfect.
pub(crate) async fn perfect_trip(
    seed: u64,
    count: usize,
    progress: &Progress,
) -> Result<Run, RuleError> {
    let mut fields: Vec<LooseField> = Vec::new();
    let routes = add_fields(seed, &mut fields, count, progress).await?;
    let level = blank_trip(seed)?.with_fields(&fields)?;
    let mut script = Script::default();
    for (index, (leg, route)) in Itinerary::of(&level)?.legs.iter().zip(routes).enumerate() {
        let into_gate = (index > 0).then_some(leg.inward);
        let way_out = std::iter::repeat_n(leg.outward, leg.way_out_length() - 1);
        into_gate.into_iter().chain(route).chain(way_out).for_each(|way| script.push_step(way));
    }
    Ok(Run::with_scripts(level, [script]))
}

/// As `autopilot endless` on a command line, which this build lacks. It is public only for the corpus.
#[cfg(target_family = "wasm")]
pub fn trip_for_corpus(seed: u64, count: usize) -> Option<Run> {
    crate::progress::finish(perfect_trip(seed, count, &Progress::default())).ok()
}

/// Whether more fields can be made for the trip of `game`. One that a person has drawn may have
/// another size of field, or wind another way.
pub(crate) fn can_grow(game: &Game) -> bool {
    let Some(legs) = game.trip().map(|trip| &trip.itinerary.legs) else { return false };
    game.field().patch_size() == Some([ROWS, COLS])
        && legs.len() < MAX_FIELDS
        && legs.iter().enumerate().all(|(index, leg)| leg.outward == outward(index))
        && legs.last().is_some_and(|last| sketch::suits_a_gate(last.patch.inner(last.far_gate)))
}

/// `level` with `count` fields in all. Those that it has stay as they are. It must be one that
/// [`can_grow`].
pub(crate) async fn grown(level: &Level, count: usize) -> Result<Level, RuleError> {
    let legs = Itinerary::of(level)?.legs;
    let mut fields: Vec<LooseField> = legs.iter().map(|leg| leg.cut_from(&level.field)).collect();
    let seed = level.classic.seed.unwrap_or(0);
    add_fields(seed, &mut fields, count.min(MAX_FIELDS), &Progress::default()).await?;
    level.with_fields(&fields)
}

/// Makes `fields` up to `count`, and returns the routes of the new ones.
async fn add_fields(
    seed: u64,
    fields: &mut Vec<LooseField>,
    count: usize,
    progress: &Progress,
) -> Result<Vec<Vec<Direction>>, RuleError> {
    let mut routes: Vec<Vec<Direction>> = Vec::new();
    progress.begin(count as u64);
    for index in fields.len()..count {
        let gate = fields.last().map_or(Cell::new(ROWS / 2, 0), sketch::gate_after);
        let ProvedField { loose, route } = make_field(seed, index, gate).await?;
        fields.push(loose);
        routes.push(route);
        progress.advance(1);
    }
    Ok(routes)
}

async fn make_field(seed: u64, index: usize, gate: Cell) -> Result<ProvedField, RuleError> {
    // Each field has a stream of its own, so a trip can go on from any of them.
    let stream = SplitMix64::new(seed).next_u64() ^ SplitMix64::new(!(index as u64)).next_u64();
    let mut random = SplitMix64::new(stream);
    let blank = blank_trip(seed)?;
    for attempt in 0.. {
        let recipe = Recipe::of(seed, index, attempt);
        let Some(sketch) = Sketch::draw(&recipe, gate, outward(index), &mut random)? else {
            continue;
        };
        pause().await;
        if let Some(proved) = prove(sketch, &recipe, &blank, &mut random).await {
            return Ok(proved);
        }
    }
    unreachable!("the attempts never run out")
}

async fn prove(
    mut sketch: Sketch,
    recipe: &Recipe,
    blank: &Level,
    random: &mut SplitMix64,
) -> Option<ProvedField> {
    let start = |sketch: &Sketch| {
        Game::new(blank.with_fields(std::slice::from_ref(&sketch.loose)).ok()?).ok()
    };
    let alone = start(&sketch)?.trip()?.leg().alone.clone();
    let route = covering_route(&Game::new(alone).ok()?).await?;
    sketch.add_one_ways(recipe.one_ways, &route, random)?;

    // The engine has the last word, on the field as it will be played.
    let game = start(&sketch)?;
    let mut proof = game.clone();
    route.iter().for_each(|&way| _ = proof.step(way));
    let is_perfect = proof.trip()?.finished == [true];
    let is_forgiving = is_perfect && walker::is_forgiving(&game, random);
    (is_forgiving && (!recipe.is_first || walker::is_safe_unsteered(game)))
        .then_some(ProvedField { loose: sketch.loose, route })
}
