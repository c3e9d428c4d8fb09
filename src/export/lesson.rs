//! The presenter's view in an animation: each turn is announced, played, and then told of.

use super::ExportOptions;
use super::label::Label;
use super::layout::Layout;
use super::strip::turn_caption;
use crate::progress::pause;
use crate::replay::{Playback, Snapshot};
use crate::rules::Game;
use crate::scene::{self, Area, Colour, TextStyle};
use crate::text::{Language, grouped, tr};

/// Nobody would sit through more, and each has its own words.
const MOST_TURNS: usize = 1000;
/// In milliseconds: before a turn, and after it for each letter that there is to read.
const ANNOUNCING: u64 = 700;
const LEAST_READING: u64 = 900;
const READING_A_LETTER: u64 = 35;
/// A quicker step could not be counted along with.
const QUICKEST_STEP: u64 = 280;
/// In the size of the panel's smaller text.
const PANEL_WIDTH: usize = 15;
const PANEL_HEIGHT: usize = 20;
/// The lines that are kept for a note.
const NOTE_LINES: usize = 4;

/// `None` if the turns of `snapshot` can be presented.
pub(crate) fn why_not_presented(snapshot: &Snapshot) -> Option<String> {
    if snapshot.game.counts_ticks() {
        return Some(
            "only a script's turns can be presented, and not a match or a trip".to_owned(),
        );
    }
    if snapshot.whole_run().turns().is_empty() {
        return Some("there are no turns to present; a level's are shown by --solution".to_owned());
    }
    (snapshot.whole_run().turns().len() > MOST_TURNS)
        .then(|| format!("at most {} turns can be presented", grouped(MOST_TURNS as u64)))
}

pub(super) fn has_panel(game: &Game, options: &ExportOptions) -> bool {
    options.present && !game.counts_ticks()
}

/// What the panel shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cue {
    pub(super) turn: usize,
    /// Whether that turn is over, and so has its note.
    pub(super) is_told: bool,
}

/// A place in the run: by its ticks, and by the milliseconds that those take in a window.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) position: u64,
    pub(super) played_ms: u64,
}

/// A stretch of the lesson, in which the run goes evenly from one place to another.
struct Beat {
    cue: Cue,
    from: Place,
    to: Place,
    begins_ms: u64,
    lasts_ms: u64,
}

pub(super) struct Lesson {
    beats: Vec<Beat>,
    /// Every turn of the script, though the run may end before its last.
    turns: Vec<String>,
    /// For those that were played.
    notes: Vec<String>,
}

impl Lesson {
    /// Plays `playback` from its start to `end`. There is none if no turn begins by then.
    pub(super) async fn of(
        snapshot: &Snapshot,
        playback: &mut Playback,
        end: u64,
        language: Language,
    ) -> Option<Self> {
        let rules = snapshot.game.ruleset();
        let turns = snapshot.whole_run().turns().iter().map(|turn| turn.spelled(rules)).collect();
        let mut lesson = Self { beats: Vec::new(), turns, notes: Vec::new() };
        let mut here = Place::default();
        playback.seek(0);
        for turn in 0..snapshot.run.turns().len() {
            let Some(report) = playback.report(turn) else { break };
            let (start, turn_end) = (here, playback.end_of_turn(turn));
            while here.position < turn_end.min(end) {
                here.played_ms += playback.game().wait_ms() as u64;
                here.position += 1;
                playback.advance();
                if here.position.is_multiple_of(super::turn_marks::TICKS_BETWEEN_PAUSES) {
                    pause().await;
                }
            }
            let ticks = here.position - start.position;
            let so_far = (turn_end > end).then_some(ticks as u32);
            let note = language
                .speak(|| turn_caption(playback, turn, report, so_far, playback.game()))
                .lines
                .join(" ");
            let cue = Cue { turn, is_told: false };
            lesson.add(cue, [start, start], ANNOUNCING);
            lesson.add(
                cue,
                [start, here],
                (here.played_ms - start.played_ms).max(QUICKEST_STEP * ticks),
            );
            let reading = LEAST_READING + READING_A_LETTER * note.chars().count() as u64;
            lesson.add(Cue { is_told: true, ..cue }, [here, here], reading);
            lesson.notes.push(note);
        }
        (!lesson.beats.is_empty()).then_some(lesson)
    }

    fn add(&mut self, cue: Cue, [from, to]: [Place; 2], lasts_ms: u64) {
        self.beats.push(Beat { cue, from, to, begins_ms: self.length_ms(), lasts_ms });
    }

    pub(super) fn length_ms(&self) -> u64 {
        self.beats.last().map_or(0, |beat| beat.begins_ms + beat.lasts_ms)
    }

    /// What is on at `ms` into the lesson. The position is that of the tick that has begun.
    pub(super) fn at(&self, ms: u64) -> (Cue, Place) {
        let beat = &self.beats[self.beats.partition_point(|beat| beat.begins_ms <= ms) - 1];
        let (part, whole) = ((ms - beat.begins_ms).min(beat.lasts_ms), beat.lasts_ms.max(1));
        let between = |from: u64, to: u64| {
            from + (u128::from(to - from) * u128::from(part)).div_ceil(u128::from(whole)) as u64
        };
        let position = between(beat.from.position, beat.to.position);
        (beat.cue, Place { position, played_ms: between(beat.from.played_ms, beat.to.played_ms) })
    }

    /// The words of the panel, and the plate that lights the current turn. `ended` is the finished
    /// game, in the last frame.
    pub(super) fn panel(
        &self,
        cue: Cue,
        ended: Option<&Game>,
        layout: &Layout,
    ) -> (Vec<Label>, Option<Area>) {
        let Some(Panel { area, size }) = layout.panel else { return (Vec::new(), None) };
        let colours = layout.colours;
        let style = |share: usize, bold: bool| TextStyle { size: (size * share / 4) as u16, bold };
        let mut labels: Vec<Label> = Vec::new();
        let mut write = |text: &str, [x, y]: [usize; 2], style: TextStyle, colour: Colour| {
            let text = style.fit(text, (area.width - x) as f32);
            labels.push(Label {
                text,
                x: area.x + x as isize,
                y: area.y + y as isize,
                style,
                colour,
            });
        };
        let [number, count] = [cue.turn + 1, self.turns.len()].map(|it| grouped(it as u64));
        let place = layout.language.speak(|| tr!("Turn {number} of {count}", number, count));
        write(&place, [0, size], style(4, false), colours.dim);
        write(&self.turns[cue.turn], [0, size * 4], style(11, true), colours.accent);
        let mut note = if cue.is_told { self.notes[cue.turn].clone() } else { String::new() };
        if let Some(game) = ended.filter(|game| !game.ended_by_itself()) {
            note = format!("{note} {}", layout.language.speak(|| scene::ending(game)));
        }
        let (note_style, pitch) = (style(4, true), size * 3 / 2);
        let lines = note_style.wrap(&note, area.width as f32);
        for (index, line) in lines.iter().take(NOTE_LINES).enumerate() {
            write(line, [0, size * 6 + index * pitch], note_style, colours.text);
        }

        let (top, pitch) = (size * 5 + NOTE_LINES * pitch, size * 7 / 4);
        let rows = (area.height - top) / pitch;
        let first = cue.turn.saturating_sub(rows / 2).min(self.turns.len().saturating_sub(rows));
        for (row, turn) in (first..self.turns.len()).take(rows).enumerate() {
            let [number_colour, colour] = match turn {
                _ if turn == cue.turn => [colours.on_accent; 2],
                _ if turn < cue.turn => [colours.dim, colours.text],
                _ => [colours.dim; 2],
            };
            let y = top + row * pitch + size * 5 / 4;
            write(&(turn + 1).to_string(), [size / 2, y], style(4, false), number_colour);
            write(&self.turns[turn], [size * 3, y], style(4, true), colour);
        }
        let lit_top = area.y + (top + (cue.turn - first) * pitch) as isize;
        (labels, Some(Area { y: lit_top, height: pitch, ..area }))
    }
}

/// The room beside a field for the turns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Panel {
    pub(super) area: Area,
    /// Of its smaller text.
    size: usize,
}

impl Layout {
    /// Widens the picture, and makes it as tall as a panel must be.
    pub(super) fn add_panel(&mut self) {
        let Area { width, height, .. } = self.picture;
        let size = (height / (PANEL_HEIGHT + 2)).max(width / 40).max(14);
        let tall = height.max((PANEL_HEIGHT + 2) * size);
        // A field that is lower than its picture would hang from the edges.
        let rim = if tall > height { size } else { 0 };
        let (left, top) =
            (self.picture.x - rim as isize, self.picture.y - (tall - height) as isize / 2);
        let x = self.picture.right() + (size * 3 / 2) as isize;
        let area = Area::new(x, top + size as isize, PANEL_WIDTH * size, tall - 2 * size);
        self.picture = Area::new(left, top, area.right().abs_diff(left) + size, tall);
        self.panel = Some(Panel { area, size });
    }
}
