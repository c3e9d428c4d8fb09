//! How to play, a page for each set of rules and one for the tiles.

use super::Screen;
use super::page::{Column, page, section, tabs, two_columns};
use crate::app::context::Context;
use crate::app::input::Device;
use crate::app::keymap::{Command, Keymap, Scope};
use crate::app::navigation::Next;
use crate::app::stage::Thumbnail;
use crate::app::ui::{Ink, Rect, TextSize, Ui, height, space};
use crate::built_in;
use crate::format::read_run;
use crate::rules::{Game, Level, Rules};
use crate::scene::{tile_lesson, tile_rules};
use crate::text::{tr, trc};

const COMPACT_PICTURE_HEIGHT: f32 = 170.0;

/// Before the first step, the rules in a line. The level's own tip gives its idea away, and so
/// takes their place only once the player `has_failed` a try.
pub(super) fn tip(game: &Game, has_failed: bool) -> &str {
    let usual = match game.rules() {
        Rules::Gate => tile_rules(game.level())
            .next()
            .unwrap_or(tr!("Cover all you can. Only your own body can end the game.")),
        Rules::Classic => tr!("Eat, grow, and hit nothing."),
        Rules::Fill => tr!("The snake slides until something stops it."),
        Rules::Duel => tr!("Hit nothing, and leave the others no room."),
        Rules::Endless => tr!("Cover enough to open the exit, and go on to the next field."),
    };
    if game.duration() > 0 {
        ""
    } else {
        built_in::tip(game.level()).filter(|_| has_failed).unwrap_or(usual)
    }
}

/// The page that explains `level`. Every kind of match shares the duel's.
pub(super) fn rules_of(level: &Level) -> Rules {
    if level.is_match() { Rules::Duel } else { level.rules }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Rules(Rules),
    Tiles,
}

/// By the names of the menu's cards.
fn topics() -> [(Topic, &'static str); 6] {
    [
        (Topic::Rules(Rules::Gate), tr!("Journey")),
        (Topic::Rules(Rules::Endless), tr!("Endless")),
        (Topic::Rules(Rules::Classic), tr!("Classic")),
        (Topic::Rules(Rules::Fill), tr!("Slide")),
        (Topic::Rules(Rules::Duel), tr!("Versus")),
        (Topic::Tiles, tr!("Tiles")),
    ]
}

/// A headline and its points, with the keys as the player has them.
fn lesson(topic: Topic, keymap: Keymap) -> (&'static str, [String; 4]) {
    let device = keymap.device;
    let steering = keymap.steering_words();
    // What has no key or pad button goes by the name on its button.
    let name = |scope: Scope, command: Command, button: &str| match keymap.on(scope).label(command)
    {
        label if label.is_empty() => trc!("the name on a button", "“{button}”", button),
        label => label,
    };
    let pause = name(Scope::Game, Command::Pause, tr!("Pause"));
    let autopilot = name(Scope::Game, Command::TakeOver, tr!("Autopilot"));
    let undo = name(Scope::Puzzle, Command::Undo, tr!("Undo"));
    let redo = name(Scope::Puzzle, Command::Redo, tr!("Redo"));
    let restart = name(Scope::Puzzle, Command::Restart, tr!("Restart"));
    let hint = name(Scope::Puzzle, Command::Hint, tr!("Hint"));
    match topic {
        Topic::Rules(Rules::Gate) => (
            tr!("Cover as much of the field as you can."),
            [
                tr!("An endless snake comes in through the gate. {steering}. Half of the longest route earns a star, four fifths two, and all of it three.", steering),
                device.choose(
                    tr!("At Think pace, a tap is a step and nothing can hurt you. Click or drag to draw the route. Drag back, or press {undo}, to undo.", undo),
                    tr!("At Think pace, a press is a step and nothing can hurt you. {undo} undoes it.", undo),
                    tr!("At Think pace, a swipe is a step and nothing can hurt you. Drag the head to draw the route, and drag it back to undo.").into(),
                ),
                tr!("At Rush pace it moves by itself, and its own body ends the game. {undo} undoes a turn. Three stars with no undo earn a badge.", undo),
                tr!("A cross marks a cell that is cut off. {hint} gives a hint, which costs the third star unless the move is forced.", hint),
            ],
        ),
        Topic::Rules(Rules::Endless) => (
            tr!("Field after field, faster and faster."),
            [
                tr!("{steering}. The number on the exit counts the cells to cover before it opens.", steering),
                tr!("Leave at once, and the time that is left scores. Or cover every cell first: a perfect field is worth far more.").into(),
                tr!("The multiplier climbs while the snake keeps moving. A wall or a rock does no harm, but a stop halves it.").into(),
                tr!("Running into yourself, cutting yourself off from the exit or running out of time costs one of three lives.").into(),
            ],
        ),
        Topic::Rules(Rules::Classic) => (
            tr!("Eat, grow, and hit nothing."),
            [
                tr!("Each apple scores 10 points and makes the snake one cell longer. An arena has three medals to score for. Fill the field to win.").into(),
                tr!("A wall, an obstacle or its own body ends the game, unless a mode says otherwise. The Classic card of the menu shows all six.").into(),
                device.choose(
                    tr!("Quick turns are all played in order, so a U-turn is always safe. {pause} or Space pauses.", pause),
                    tr!("Quick turns are all played in order, so a U-turn is always safe. {pause} pauses.", pause),
                    tr!("Quick turns are all played in order, so a U-turn is always safe. Any button pauses.").into(),
                ),
                tr!("{autopilot} hands the snake to the autopilot, and a direction takes it back.", autopilot),
            ],
        ),
        Topic::Rules(Rules::Fill) => (
            tr!("Cover every cell. There is no clock."),
            [
                tr!("The snake slides until something stops it: a wall, an obstacle or its own body.").into(),
                device.choose(tr!("Choose a direction with the keys, or click where it should go."), tr!("Choose a direction with the pad or the stick."), tr!("Swipe, or tap where it should go.")).into(),
                tr!("{undo} undoes and {redo} redoes, as often as you like. {restart} restarts, and that can be undone too.", undo, redo, restart),
                tr!("{hint} gives a hint, but a hinted win earns only one star. A puzzle that you leave waits for you.", hint),
            ],
        ),
        Topic::Rules(Rules::Duel) => (
            tr!("Outlast the other snakes."),
            [
                tr!("Two to four endless snakes move at once. A wall or any body is fatal, and so is meeting head on. The last snake alive wins the round.").into(),
                tr!("Wall the others into less room than you have, and then use your own room well.").into(),
                tr!("Under classic rules the snakes eat and grow instead, a dead one vanishes, and the first to the goal also wins.").into(),
                match device {
                    Device::Keyboard => tr!("Friends use gamepads, or share the keyboard: the arrows, {first}, {second} and the keypad. The computer can take any seat.", first = keymap.steering_letters(), second = keymap.second_steering_letters()),
                    _ => tr!("Friends join with a gamepad each, or share a keyboard. The computer can take any seat.").into(),
                },
            ],
        ),
        Topic::Tiles => {
            let [portal, bridge, arrow, door, exit] = tile_lesson();
            let points = [portal.into(), bridge.into(), arrow.into(), format!("{door} {exit}")];
            (tr!("Five tiles, in any game."), points)
        }
    }
}

/// A run that shows the rules.
fn example(topic: Topic) -> &'static [u8] {
    match topic {
        Topic::Rules(Rules::Gate) => include_bytes!("../../../assets/help/gate.snake"),
        Topic::Rules(Rules::Classic) => include_bytes!("../../../assets/help/classic.snake"),
        Topic::Rules(Rules::Fill) => include_bytes!("../../../assets/help/fill.snake"),
        Topic::Rules(Rules::Duel) => include_bytes!("../../../assets/help/duel.snake"),
        Topic::Rules(Rules::Endless) => include_bytes!("../../../assets/menu/endless.snake"),
        Topic::Tiles => include_bytes!("../../../assets/help/tiles.snake"),
    }
}

/// The keys that work wherever there is a field.
fn common_keys(keymap: Keymap) -> String {
    let key =
        |command: Command| Some(keymap.on(Scope::Game).label(command)).filter(|it| !it.is_empty());
    let uses = [
        key(Command::Screenshot).map(|key| tr!("{key} saves a picture", key)),
        key(Command::FullScreen).map(|key| tr!("{key} full screen", key)),
        key(Command::Mute).map(|key| tr!("{key} mutes", key)),
        key(Command::ZoomIn).map(|key| tr!("{key} zooms", key)),
        key(Command::Fit).map(|key| tr!("{key} fits", key)),
        key(Command::FocusNext).map(|key| tr!("{key} reaches the buttons", key)),
    ];
    uses.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

fn show_lesson(ui: &mut Ui, room: &mut Rect, topic: Topic) {
    let (headline, points) = lesson(topic, ui.keymap);
    match topic {
        _ if ui.is_compact() => (),
        // Scripts, the editor and the command line call the games by their rules.
        Topic::Rules(rules) => section(ui, room, &tr!("{rules} rules", rules = rules.label())),
        Topic::Tiles => section(ui, room, tr!("All rules")),
    }
    ui.paragraph(room, headline, Ink::bold(TextSize::Subheading).colour(ui.colours.accent));
    let gap = ui.margin().min(space::MEDIUM);
    let fits = |&size: &TextSize| {
        let lines = points.iter().map(|point| ui.wrap(point, Ink::plain(size), room.width).len());
        lines.map(|lines| gap + lines as f32 * size.line()).sum::<f32>() <= room.height
    };
    let sizes = &[TextSize::Large, TextSize::Body][usize::from(ui.is_compact())..];
    let size = sizes.iter().copied().find(fits).unwrap_or(TextSize::Small);
    for point in points {
        room.cut_top(gap);
        ui.paragraph(room, &point, Ink::plain(size));
    }
}

pub(in crate::app) struct Help {
    topic: Topic,
    example: Thumbnail,
}

impl Help {
    pub(in crate::app) fn new(rules: Rules) -> Self {
        Self::of(Topic::Rules(rules))
    }

    fn of(topic: Topic) -> Self {
        let run = read_run(example(topic)).expect("a test opens each lesson");
        Self { topic, example: Thumbnail::of_run(run.into()) }
    }
}

impl Screen for Help {
    fn scope(&self) -> Scope {
        Scope::Help
    }

    fn help(&self) -> Option<Rules> {
        None
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        let (mut body, next) = page(ui, tr!("How to play"), 980.0);
        let topic = tabs(ui, ui.row(&mut body, height::BUTTON), &topics(), self.topic);
        if topic != self.topic {
            *self = Self::of(topic);
            ui.refocus();
        }

        if !ui.is_compact() {
            let footer = body.cut_bottom(TextSize::Large.line());
            ui.text(footer, &common_keys(ui.keymap), Ink::dim(TextSize::Small).centred());
            body = body.middle(body.width, 440.0);
        }
        let share = if ui.is_compact() { 0.36 } else { 0.48 };
        two_columns(ui, body, body.width * share, |ui, column, room| match column {
            Column::First => {
                let place = ui.rest_of(room, COMPACT_PICTURE_HEIGHT);
                self.example.show(ui, place, &ctx.jobs);
            }
            Column::Second => show_lesson(ui, room, self.topic),
        });
        next
    }
}
