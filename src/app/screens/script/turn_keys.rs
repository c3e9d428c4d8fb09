//! Changing the selected turn by keys and buttons. A script can be typed as it is read: `D3R6`.

use crate::app::input::Input;
use crate::app::keymap::Command;
use crate::app::ui::{Button, Rect, Ui, Zone, height};
use crate::editor::{EditedScript, ScriptEdit};
use crate::rules::{Direction, Turn};
use crate::text::tr;

const LARGEST_COUNT: u32 = 9999;
const PAGE: usize = 10;

/// What was last typed on the selected turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Typed {
    Nothing,
    Direction,
    Count,
}

#[derive(Debug)]
pub(super) struct TurnKeys {
    /// It may be past the end, after an undo.
    pub(super) selected: usize,
    typed: Typed,
}

impl TurnKeys {
    pub(super) fn at(selected: usize) -> Self {
        Self { selected, typed: Typed::Nothing }
    }

    pub(super) fn selected(&self, script: &EditedScript) -> Option<usize> {
        Some(self.selected.min(script.run().turns().len().checked_sub(1)?))
    }

    /// Takes its room from the bottom of `panel`. The error is fit to show.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut Rect,
        script: &mut EditedScript,
    ) -> Result<(), String> {
        self.selected = self.selected(script).unwrap_or(0);
        let turn = script.run().turns().get(self.selected).copied();
        let has_counts = !script.run().level.ruleset().slides();
        let digit =
            ui.take_key(|press| press.text.filter(|_| !press.ctrl && has_counts)?.to_digit(10));
        let key = ui.take(|command| {
            let moves = [Command::First, Command::Last, Command::PageUp, Command::PageDown];
            (moves.contains(&command) || matches!(command, Command::Cursor(_) | Command::Turn(_)))
                .then_some(command)
        });
        // A click on a direction is for the selected turn, whatever was typed before.
        if matches!(ui.input(), Some(Input::ButtonDown(_))) {
            self.typed = Typed::Nothing;
        }
        match (digit.zip(turn), buttons(ui, panel, turn, has_counts).or(key)) {
            (Some((digit, turn)), _) => self.type_digit(digit, turn, script),
            (None, Some(command)) => self.run_command(command, turn, script),
            (None, None) => Ok(()),
        }
    }

    fn type_digit(
        &mut self,
        digit: u32,
        turn: Turn,
        script: &mut EditedScript,
    ) -> Result<(), String> {
        let count = match std::mem::replace(&mut self.typed, Typed::Count) {
            Typed::Count => {
                (turn.count.saturating_mul(10).saturating_add(digit)).min(LARGEST_COUNT)
            }
            Typed::Direction => digit,
            Typed::Nothing => {
                script.begin_edit();
                digit
            }
        };
        script.apply(ScriptEdit::Set(self.selected, Turn { count, ..turn }))
    }

    fn run_command(
        &mut self,
        command: Command,
        turn: Option<Turn>,
        script: &mut EditedScript,
    ) -> Result<(), String> {
        let index = self.selected;
        let typed = std::mem::replace(&mut self.typed, Typed::Nothing);
        let is_whole = typed == Typed::Count
            || typed == Typed::Direction && script.run().level.ruleset().slides();
        let with_count = |turn: Turn, count: u32| ScriptEdit::Set(index, Turn { count, ..turn });
        let edit = match (command, turn) {
            (Command::Turn(direction), Some(turn)) if !is_whole => {
                ScriptEdit::Set(index, Turn { direction, ..turn })
            }
            (Command::Turn(direction), _) => {
                return self.insert(direction, Typed::Direction, script);
            }
            (Command::Insert, _) => {
                return self.insert(likely_way(script, turn), Typed::Nothing, script);
            }
            (Command::Longer, Some(turn)) => with_count(turn, turn.count.saturating_add(1)),
            (Command::Shorter, Some(turn)) => with_count(turn, turn.count.saturating_sub(1)),
            (Command::Erase, Some(turn)) if typed == Typed::Count && turn.count > 9 => {
                self.typed = Typed::Count;
                with_count(turn, turn.count / 10)
            }
            (Command::Erase, Some(_)) => ScriptEdit::Delete(index),
            _ => {
                self.selected = moved(index, command);
                return Ok(());
            }
        };
        script.begin_edit();
        script.apply(edit)?;
        if let Command::Turn(_) = command {
            self.typed = Typed::Direction;
        }
        Ok(())
    }

    fn insert(
        &mut self,
        direction: Direction,
        typed: Typed,
        script: &mut EditedScript,
    ) -> Result<(), String> {
        let index = self.selected(script).map_or(0, |selected| selected + 1);
        script.begin_edit();
        script.apply(ScriptEdit::Insert(index, Turn::new(direction, 1)))?;
        *self = Self { selected: index, typed };
        Ok(())
    }
}

fn moved(index: usize, command: Command) -> usize {
    match command {
        Command::Cursor(Direction::Up) => index.saturating_sub(1),
        Command::Cursor(Direction::Down) => index + 1,
        Command::PageUp => index.saturating_sub(PAGE),
        Command::PageDown => index + PAGE,
        Command::First => 0,
        Command::Last => usize::MAX,
        _ => index,
    }
}

/// For a new turn: to one side of the turn before, and at the end to a side that is open.
fn likely_way(script: &EditedScript, before: Option<Turn>) -> Direction {
    let game = script.playback().game();
    let Some(before) = before else { return game.heading() };
    let sides = [1, 3].map(|quarters| before.direction.turned(quarters));
    sides.into_iter().find(|&way| game.can_step(way)).unwrap_or(sides[0])
}

fn buttons(ui: &mut Ui, panel: &mut Rect, turn: Option<Turn>, has_counts: bool) -> Option<Command> {
    let mut buttons = vec![
        Button::new(tr!("Insert"), Command::Insert),
        Button::new(tr!("Delete"), Command::Erase),
    ];
    if has_counts {
        buttons.push(Button::new(tr!("Shorter"), Command::Shorter).repeating());
        buttons.push(Button::new(tr!("Longer"), Command::Longer).repeating());
    }
    let lower = ui.low_row(panel, height::ROW);
    let upper = ui.low_row(panel, height::ROW);
    let ways = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
    let arrows = ways.map(|way| way.arrow().to_string());
    let way_buttons = ways.iter().zip(&arrows).map(|(&way, arrow)| {
        Button::new(arrow, Command::Turn(way)).lit(turn.is_some_and(|turn| turn.direction == way))
    });
    ui.enter_zone(Zone::Main);
    let command =
        ui.keycaps(upper, &way_buttons.collect::<Vec<_>>()).or(ui.keycaps(lower, &buttons));
    ui.enter_zone(Zone::Frame);
    command
}
