//! The title menu: a card for each thing to do.

mod layout;
mod showcase;
mod summary;

use jiff::civil::Date;

use super::Screen;
use super::calendar::{day_mark, streak_words};
use super::page::prize_total;
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, EditorStart, Next, Purpose, Tab, TripChoice};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, space};
use crate::app::user_data::UserData;
use crate::rules::Rules;
use crate::store::{Prize, Settings};
use layout::{MenuLayout, SMALL_CARDS, WORDS_HEIGHT};
use showcase::Showcase;
use summary::Summary;

const NAME: &str = "snakefield";
/// Beside the words of a small card.
const MARGIN: f32 = 14.0;
const DAYS_SHOWN: usize = 7;

pub(in crate::app) struct Menu {
    summary: Summary,
    /// Reads it again, after a game.
    reading: Job<Summary>,
    showcase: Showcase,
}

impl Menu {
    pub(in crate::app) fn new(settings: &Settings, today: Date, data: &UserData) -> Self {
        let summary = Summary::read(settings, today, data);
        Self { summary, reading: Job::default(), showcase: Showcase::new() }
    }

    fn header(&self, ui: &mut Ui, mut room: Rect) {
        prize_total(ui, &mut room, Prize::Star, self.summary.stars, TextSize::Heading);
        for (index, letter) in NAME.char_indices() {
            let colour = ui.canvas.theme.shade((index * 150 / NAME.len()) as u8);
            let text = letter.to_string();
            let ink = Ink::bold(TextSize::Display).colour(colour).at_size(room.height * 2.0 / 3.0);
            ui.text(room.cut_left(ui.width(&text, ink)), &text, ink);
        }
    }

    fn big_cards(&mut self, ui: &mut Ui, ctx: &Context, plan: &MenuLayout) -> Option<Command> {
        let Summary { journey, endless, .. } = &self.summary;
        let cards: [(&str, Command, &str); showcase::COUNT] =
            [("Journey", Command::Journey, journey), ("Endless", Command::Endless, endless)];
        let mut used: Option<Command> = None;
        for (index, (name, command, line)) in cards.into_iter().enumerate() {
            let place = plan.big_cards[index];
            let card = ui.card_button(place, Button::new(name, command));
            used = used.or(card.is_used.then_some(command));
            let mut inside = place.inset(space::SMALL);
            let words = inside.cut_bottom(WORDS_HEIGHT - 2.0 * space::SMALL).inset_sides(4.0);
            let key = ui.keymap.label(if card.is_focused { Command::Confirm } else { command });
            card_words(ui, words, name, &key, line);
            inside.cut_bottom(space::SMALL);
            self.showcase.show(ui, ctx, index, inside, card.is_focused);
        }
        used
    }

    fn small_cards(&self, ui: &mut Ui, ctx: &Context, plan: &MenuLayout) -> Option<Command> {
        let today = ctx.platform.today();
        let streak = streak_words(&self.summary.daily, today);
        let Summary { classic, puzzles, trips, .. } = &self.summary;
        let cards: [(&str, Command, &str); SMALL_CARDS] = [
            ("Classic", Command::ClassicGame, classic),
            ("Puzzles", Command::Puzzles, puzzles),
            ("Versus", Command::Versus, "A friend, or the computer"),
            ("Best trips", Command::BestTrips, trips),
            ("Today's puzzle", Command::Daily, &streak),
            ("Scripts", Command::Demos, "Show, write and export"),
            ("Editor", Command::Edit, "Make a level"),
        ];
        let mut used: Option<Command> = None;
        for (place, (name, command, line)) in plan.small_cards.into_iter().zip(cards) {
            let card = ui.card_button(place, Button::new(name, command));
            used = used.or(card.is_used.then_some(command));
            let mut inside =
                place.middle(place.width - 2.0 * MARGIN, WORDS_HEIGHT - 2.0 * space::SMALL);
            if command == Command::Daily {
                self.week(ui, ctx, inside.cut_right((inside.width * 0.5).min(250.0)));
                inside.cut_right(space::MEDIUM);
            }
            let key = ui.keymap.label(if card.is_focused { Command::Confirm } else { command });
            card_words(ui, inside, name, &key, line);
        }
        used
    }

    /// The days up to today, each with how it went.
    fn week(&self, ui: &mut Ui, ctx: &Context, mut room: Rect) {
        let today = ctx.platform.today();
        let pitch = room.width / DAYS_SHOWN as f32;
        for date in
            std::iter::successors(Some(today), |date| date.yesterday().ok()).take(DAYS_SHOWN)
        {
            let mut place = room.cut_right(pitch);
            let initial = &date.strftime("%a").to_string()[..1];
            ui.text(
                place.cut_top(TextSize::Tiny.line()),
                initial,
                Ink::dim(TextSize::Tiny).centred(),
            );
            day_mark(ui, place.inset(space::HAIR), self.summary.daily.day(date), date == today);
        }
    }
}

fn card_words(ui: &mut Ui, mut room: Rect, name: &str, key: &str, line: &str) {
    let mut top = room.cut_top(TextSize::Subheading.line());
    let key_ink = Ink::dim(TextSize::Tiny).right();
    ui.text(top.cut_right(ui.width(key, key_ink) + space::HAIR), key, key_ink);
    ui.fitted_text(top, name, Ink::bold(TextSize::Subheading));
    ui.fitted_text(room, line, Ink::dim(TextSize::Small));
}

fn links(ctx: &Context) -> Vec<Button<'static>> {
    let mut links = vec![
        Button::new("Records", Command::Records),
        Button::new("Autopilot", Command::Autopilot),
        Button::new("How to play", Command::Help),
        Button::new("Settings", Command::Settings),
        Button::new("New script", Command::NewScript),
        Button::new("Open a file", Command::Open),
        Button::new("Paste a code", Command::Paste),
    ];
    links.extend(ctx.platform.page().is_none().then(|| Button::new("Quit", Command::Back)));
    links.extend(ctx.finished.last().map(|_| Button::new("Last game", Command::LastGame)));
    links
}

fn follow(command: Command, ctx: &mut Context) -> Next {
    if command == Command::Back {
        return Next::back_if(ctx.confirms(command, "quit"));
    }
    let picker = |tab: Tab| Destination::Picker(tab.into(), Purpose::Play);
    Next::open(match (command, ctx.finished.last()) {
        (Command::Journey, _) => picker(Tab::Gate),
        (Command::Endless, _) => Destination::Trip(TripChoice::Usual),
        (Command::BestTrips, _) => Destination::BestTrips,
        (Command::ClassicGame, _) => Destination::ClassicSetup,
        (Command::Puzzles, _) => picker(Tab::Fill),
        (Command::Versus, _) => Destination::VersusSetup,
        (Command::Demos, _) => picker(Tab::Demos),
        (Command::NewScript, _) => Destination::NewScript,
        (Command::Open, _) => Destination::OpenFile(Purpose::Play),
        (Command::Paste, _) => match (ctx.platform.pasted_text(), ctx.platform.page()) {
            (Some(text), _) => Destination::Pasted(text),
            (None, Some(page)) => {
                page.ask_for_paste();
                return Next::Stay;
            }
            (None, None) => {
                ctx.outbox.news("Copy a code, a map or a script first. The clipboard has no text.");
                return Next::Stay;
            }
        },
        (Command::Daily, _) => Destination::Calendar,
        (Command::Levels, _) => picker(Tab::Classic),
        (Command::Edit, _) => Destination::EditorOrRecovery(EditorStart::Empty),
        (Command::Records, _) => Destination::Records,
        (Command::Autopilot, _) => Destination::Autopilot,
        (Command::Help, _) => Destination::Help(Rules::Gate),
        (Command::Settings, _) => Destination::Settings,
        (Command::LastGame, Some(last)) => Destination::Review(last.clone()),
        _ => return Next::Stay,
    })
}

impl Screen for Menu {
    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if let Some(summary) = self.reading.take() {
            self.summary = summary;
        }
        let command = ui.scrolling(ui.inside(), |ui, room| {
            let links = links(ctx);
            let plan = MenuLayout::new(ui, room, links.len());
            self.header(ui, plan.header);
            ui.enter_zone(Zone::Main);
            let big = self.big_cards(ui, ctx, &plan);
            let small = self.small_cards(ui, ctx, &plan);
            let used = plan.links.into_iter().zip(links).filter(|&(place, it)| ui.link(place, it));
            big.or(small).or(used.last().and_then(|(_, link)| link.command))
        });
        let command = command.or_else(|| ui.pressed_among(&[Command::Levels]));
        command.map_or(Next::Stay, |command| follow(command, ctx))
    }

    fn resume(&mut self, ctx: &mut Context) -> Next {
        let data = ctx.data.clone();
        let settings = ctx.settings().clone();
        let today = ctx.platform.today();
        self.reading = ctx
            .jobs
            .fetch("Counting your stars", async move |_| Summary::read(&settings, today, &data));
        Next::Stay
    }
}
