//! A run as a comic strip: one panel a turn, each with what happened in it.

use std::io;

use super::caption::{self, Caption};
use super::gallery::Gallery;
use super::page::{self, Page};
use super::turn_marks::TurnMarks;
use super::{ExportOptions, invalid};
use crate::progress::pause;
use crate::replay::{Playback, Snapshot};
use crate::rules::{Game, Turn, TurnEnd, TurnReport};
use crate::scene;
use crate::text::{capitalised, grouped, tr};

pub(super) async fn page(
    snapshot: &Snapshot,
    options: &ExportOptions,
) -> io::Result<Page<'static>> {
    let level = snapshot.game.level();
    let heading = options.caption.then(|| Caption::of(&snapshot.game, options));
    let colours = options.theme.window_in(level.scenery);
    panels(snapshot, options).await?.arrange(
        caption::title(level, options),
        heading,
        colours,
        options,
    )
}

pub(super) async fn panels(snapshot: &Snapshot, options: &ExportOptions) -> io::Result<Gallery> {
    let (mut playback, end) = snapshot.playback().await.map_err(invalid)?;
    let is_match = snapshot.game.is_match();
    let turns = if is_match { playback.turn_count() } else { snapshot.run.turns().len() };
    let mut gallery = Gallery::default();
    let mut marks = TurnMarks::default();
    let mut turn = 0;
    while turn < turns
        && let Some(report) = playback.report(turn)
    {
        let start = playback.position();
        let turn_end = playback.end_of_turn(turn);
        if start == end && turn_end > end {
            break;
        }
        marks.play_to(&mut playback, turn_end.min(end)).await;
        let is_last = playback.position() == end;
        let game = if is_last { snapshot.game.clone() } else { playback.game().still() };
        let mut props = if is_last { page::differences(&game, options) } else { Vec::new() };
        match (options.number_turns, is_match) {
            (true, _) => props.extend(marks.props(&game, 0)),
            (false, false) => props.extend(marks.props(&game, turn)),
            (false, true) => (),
        }
        let caption = options.language.speak(|| {
            if is_match {
                match_caption(&game, start)
            } else {
                let moved = (playback.position() - start) as u32;
                let so_far = (turn_end > end).then_some(moved);
                turn_caption(&playback, turn, report, so_far, &game)
            }
        });
        gallery.add(game, caption, props)?;
        turn += 1;
        pause().await;
    }
    if turn == 0 {
        return Err(invalid(tr!("a strip has a panel for each turn, and no turn was played")));
    }
    Ok(gallery)
}

/// `so_far` is how far it has moved, if the strip ends in the middle of the turn.
pub(super) fn turn_caption(
    playback: &Playback,
    index: usize,
    report: TurnReport,
    so_far: Option<u32>,
    game: &Game,
) -> Caption {
    let turn = playback.run().turns()[index];
    let rules = game.ruleset();
    let title = tr!(
        "Turn {number}: {turn}",
        number = grouped(index as u64 + 1),
        turn = turn.spelled(rules)
    );
    let happened = match so_far {
        Some(moved) => {
            TurnReport { moved, end: TurnEnd::Done }.words(Turn::new(turn.direction, moved), rules)
        }
        None => report.words(turn, rules),
    };
    let tells_the_end = match report.end {
        TurnEnd::Done => !rules.slides() && report.moved < turn.count,
        TurnEnd::Blocked(_) => false,
        TurnEnd::Collided(_) => true,
    };
    let ending = (game.ended_by_itself() && !tells_the_end).then(|| scene::ending(game));
    Caption::new(title, [capitalised(&happened) + "."].into_iter().chain(ending).collect())
}

/// A turn of a match is a stretch in which no snake turns or goes out.
fn match_caption(game: &Game, start: u64) -> Caption {
    let [first, last] = [start + 1, game.duration()].map(grouped);
    let title = if first == last {
        tr!("Tick {last}", last)
    } else {
        tr!("Ticks {first}–{last}", first, last)
    };
    if game.outcome().is_some() {
        return Caption::new(title, vec![scene::ending(game)]);
    }
    let ways: Vec<String> = (game.snakes().filter(|snake| snake.is_alive()))
        .map(|snake| format!("{}: {}", snake.seat() + 1, snake.heading().letter()))
        .collect();
    let deaths = game.snakes().filter_map(|snake| {
        let (death, _) = snake.death().filter(|&(_, tick)| tick > start)?;
        Some(scene::death_sentence(death, snake.seat(), scene::SeatNames::default()))
    });
    Caption::new(title, [ways.join(caption::BETWEEN_FIGURES)].into_iter().chain(deaths).collect())
}
