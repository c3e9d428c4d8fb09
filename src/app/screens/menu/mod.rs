//! The title menu: a card for each thing to do.

mod layout;
mod showcase;
mod summary;

use jiff::civil::Date;

use super::calendar::streak_words;
use super::page::prize_total;
use super::{Screen, open_file};
use crate::app::context::Context;
use crate::app::jobs::Job;
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, JourneyPlace, Next, Purpose, Tab, TripChoice};
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, space};
use crate::app::user_data::UserData;
use crate::rules::Rules;
use crate::store::{Prize, Settings};
use crate::text::tr;
use layout::{LINKS, MenuLayout, SMALL_CARDS, WORDS_HEIGHT};
use showcase::Showcase;
use summary::Summary;

const NAME: &str = "snakefield";
/// Beside the words of a small card.
const MARGIN: f32 = 14.0;

fn link_buttons() -> [Button<'static>; LINKS] {
    [
        Button::new(tr!("Open"), Command::Open),
        Button::new(tr!("Records"), Command::Records),
        Button::new(tr!("Settings"), Command::Settings),
        Button::help(),
    ]
}

/// These lead straight to what a card or a link leads to in two presses, or else they quit.
const SHORTCUTS: [Command; 4] = [Command::Paste, Command::Daily, Command::LastGame, Command::Back];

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
        let cards: [(&str, &str); showcase::COUNT] =
            [(tr!("Journey"), journey), (tr!("Endless"), endless)];
        let mut used: Option<Command> = None;
        for (index, (name, line)) in cards.into_iter().enumerate() {
            let command = Command::Choose(index);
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
        let cards: [(&str, &str); SMALL_CARDS] = [
            (tr!("Classic"), &self.summary.classic),
            (tr!("Slide"), &streak),
            (tr!("Versus"), tr!("A friend, or the computer")),
            (tr!("Make"), tr!("Your levels and scripts")),
        ];
        let mut used: Option<Command> = None;
        for (index, (name, line)) in cards.into_iter().enumerate() {
            let (place, command) =
                (plan.small_cards[index], Command::Choose(showcase::COUNT + index));
            let card = ui.card_button(place, Button::new(name, command));
            used = used.or(card.is_used.then_some(command));
            let inside =
                place.middle(place.width - 2.0 * MARGIN, WORDS_HEIGHT - 2.0 * space::SMALL);
            let key = ui.keymap.label(if card.is_focused { Command::Confirm } else { command });
            card_words(ui, inside, name, &key, line);
        }
        used
    }
}

fn card_words(ui: &mut Ui, mut room: Rect, name: &str, key: &str, line: &str) {
    let mut top = room.cut_top(TextSize::Subheading.line());
    let key_ink = Ink::dim(TextSize::Tiny).right();
    ui.text(top.cut_right(ui.width(key, key_ink) + space::HAIR), key, key_ink);
    ui.text(top, name, Ink::bold(TextSize::Subheading));
    ui.text(room, line, Ink::dim(TextSize::Small));
}

fn follow(command: Command, ctx: &mut Context) -> Next {
    if command == Command::Back {
        let question = if ctx.left_matches.is_empty() {
            tr!("Do that again to quit.")
        } else {
            tr!("Do that again to quit, and give up the match.")
        };
        return Next::back_if(ctx.confirms(command, question));
    }
    let picker = |tab: Tab| Destination::Picker(tab.into(), Purpose::Play);
    Next::open(match (command, ctx.finished.last()) {
        (Command::Choose(0), _) => Destination::Journey(JourneyPlace::UpNext),
        (Command::Choose(1), _) => Destination::Trip(TripChoice::Usual),
        (Command::Choose(2), _) => Destination::ClassicSetup,
        (Command::Choose(3), _) => picker(Tab::Fill),
        (Command::Choose(4), _) => Destination::VersusSetup,
        (Command::Choose(5), _) => picker(Tab::Yours),
        (Command::Open, _) => Destination::OpenFile(Purpose::Play),
        (Command::Paste, _) => return open_file::open_clipboard(ctx),
        (Command::Daily, _) => Destination::Calendar,
        (Command::Records, _) => Destination::Records,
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
        if std::mem::take(&mut self.summary.is_worth_keeping)
            && ctx.platform.page().is_some_and(|page| page.warns_of_erasing())
        {
            return Next::open(Destination::BackupOffer);
        }
        let command = ui.scrolling(ui.inside(), |ui, room| {
            let plan = MenuLayout::new(ui, room);
            self.header(ui, plan.header);
            ui.enter_zone(Zone::Main);
            let big = self.big_cards(ui, ctx, &plan);
            let small = self.small_cards(ui, ctx, &plan);
            let used = plan
                .links
                .into_iter()
                .zip(link_buttons())
                .filter(|&(place, it)| ui.link(place, it));
            big.or(small).or(used.last().and_then(|(_, link)| link.command))
        });
        let command = command.or_else(|| ui.pressed_among(&SHORTCUTS));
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
