//! The settings screen.

use super::Screen;
use super::page::{Column, fill_columns, key_legend, page, section};
use crate::app::context::Context;
use crate::app::input::{Device, Input, Key};
use crate::app::keymap::{Command, Scope};
use crate::app::navigation::{Destination, Next, Purpose};
use crate::app::stage::Thumbnail;
use crate::app::ui::{Button, Ink, Rect, TextSize, Ui, Zone, cycled, height, space, stepped};
use crate::app::user_data::UserData;
use crate::built_in::Shelf;
use crate::format::read_run;
use crate::scene::{EarnedSkin, Theme};
use crate::store::{self, Bindings, Lettering, Settings};
use crate::text::{Language, shown_path, tr, trc};

const BOARD: &[u8] = include_bytes!("../../../assets/menu/theme.snake");
const BOARD_HEIGHT: f32 = 64.0;

/// The neighbour of `current` among `themes`, in the same skin.
pub(super) fn next_theme(themes: &[Theme], current: &Theme, step: isize) -> Theme {
    cycled(themes, &current.wearing(None), step).wearing(current.skin())
}

pub(in crate::app) struct SettingsScreen {
    themes: Vec<Theme>,
    /// None at all, and those that have been earned.
    skins: Vec<Option<&'static EarnedSkin>>,
    /// The action that the next key is for.
    rebinding: Option<usize>,
    /// A small game, to show the theme.
    board: Thumbnail,
}

impl SettingsScreen {
    pub(in crate::app) fn new(data: &UserData) -> Self {
        let themes = data.outbox.with_notices(|notices| store::all_themes(&data.home, notices));
        let run = read_run(BOARD).expect("a test opens the settings");
        let board = Thumbnail::of_run(run.into());
        let finished =
            Shelf::Gate.chapters().iter().filter(|it| it.skin.is_some() && data.has_finished(it));
        let earned = finished.map(|chapter| chapter.skin.as_deref().and_then(EarnedSkin::named));
        Self { themes, skins: [None].into_iter().chain(earned).collect(), rebinding: None, board }
    }

    fn look_and_sound(&mut self, ui: &mut Ui, ctx: &mut Context, room: &mut Rect) {
        let Settings {
            volume, music_volume, muted, reduced_motion, full_screen, text_size, ..
        } = *ctx.settings();
        section(ui, room, trc!("settings", "Look"));
        let language = ctx.preferences.language();
        let name = language.map_or(trc!("language", "Automatic"), Language::name);
        if let Some(step) = ui.stepper(ui.row(room, height::ROW), tr!("Language"), name) {
            let all: Vec<Option<Language>> =
                [None].into_iter().chain(Language::all().map(Some)).collect();
            ctx.preferences.set_language(cycled(&all, &language, step));
        }
        let name = ctx.preferences.theme().label();
        if let Some(step) = ui.stepper(ui.row(room, height::ROW), tr!("Theme"), &name) {
            ctx.preferences.set_theme(next_theme(&self.themes, ctx.preferences.theme(), step));
        }
        let worn = ctx.preferences.theme().skin();
        let name = worn.map_or(trc!("skin", "Rainbow").to_owned(), EarnedSkin::label);
        if (self.skins.len() > 1 || worn.is_some())
            && let Some(step) = ui.stepper(ui.row(room, height::ROW), tr!("Skin"), &name)
        {
            ctx.preferences.wear(cycled(&self.skins, &worn, step));
        }
        self.board.show(ui, room.row(BOARD_HEIGHT), &ctx.jobs);
        if let Some(step) =
            ui.stepper(ui.row(room, height::ROW), tr!("Text size"), text_size.name())
        {
            let text_size = cycled(&Lettering::ALL, &text_size, step);
            ctx.preferences.change(move |settings| settings.text_size = text_size);
        }
        if ui.switch(
            ui.row(room, height::ROW),
            Button::keyless(tr!("Reduced motion")),
            reduced_motion,
        ) {
            ctx.preferences.change(move |settings| settings.reduced_motion = !reduced_motion);
        }
        let label = with_key(ui, tr!("Full screen"), Command::FullScreen);
        if ui.switch(ui.row(room, height::ROW), Button::keyless(&label), full_screen) {
            ctx.preferences.toggle_full_screen();
        }
        section(ui, room, tr!("Sound"));
        let label = with_key(ui, tr!("Sound"), Command::Mute);
        if ui.switch(ui.row(room, height::ROW), Button::keyless(&label), !muted) {
            ctx.preferences.toggle_mute();
        }
        if let Some(volume) = volume_row(ui, room, tr!("Volume"), volume) {
            ctx.preferences.change(move |settings| settings.volume = volume);
        }
        if let Some(volume) = volume_row(ui, room, tr!("Music"), music_volume) {
            ctx.preferences.change(move |settings| settings.music_volume = volume);
        }
    }

    fn keys(&mut self, ui: &mut Ui, ctx: &mut Context, room: &mut Rect) {
        section(ui, room, tr!("Keys"));
        for (action, (name, letter)) in
            Bindings::names().into_iter().zip(ui.keymap.bindings().letters()).enumerate()
        {
            let waiting = self.rebinding == Some(action);
            let note =
                if waiting { tr!("type a key…").to_owned() } else { Key::Char(letter).label() };
            if ui.button(ui.row(room, height::ROW), Button::keyless(name).noted(&note).lit(waiting))
            {
                self.rebinding = Some(action);
            }
        }
        let usual = ui.keymap.usual_keys();
        if ui.button(
            ui.row(room, height::ROW),
            Button::new(tr!("Reset"), Command::Reset).noted(&usual),
        ) && ctx.confirms(Command::Reset, tr!("Do that again to reset the keys."))
        {
            ctx.preferences.change(|settings| settings.keys = Bindings::default());
        }
        ui.paragraph(
            room,
            tr!("The arrows always steer, and Space always pauses. A command whose letter you take moves to Shift and that letter."),
            Ink::dim(TextSize::Small),
        );
    }
}

/// Returns the volume that the player has changed it to.
fn volume_row(ui: &mut Ui, room: &mut Rect, name: &str, volume: usize) -> Option<usize> {
    let percent = format!("{}%", volume * 100 / Settings::LOUDEST);
    let step = ui.stepper(ui.row(room, height::ROW), name, &percent)?;
    Some(stepped(0..=Settings::LOUDEST, volume, step))
}

fn with_key(ui: &Ui, name: &str, command: Command) -> String {
    match ui.keymap.label(command) {
        key if key.is_empty() || ui.is_compact() => name.to_owned(),
        key => format!("{name} ({key})"),
    }
}

fn your_files(ui: &mut Ui, ctx: &mut Context, room: &mut Rect) -> Next {
    section(ui, room, tr!("Your files"));
    let [left, right] = ui.row(room, height::ROW).columns();
    if ui.button(left, Button::keyless(tr!("Back up"))) {
        ctx.exports.save_backup(ctx.platform.today());
    }
    let restores = ui.button(right, Button::keyless(tr!("Restore")));
    for line in where_things_go(ctx) {
        ui.paragraph(room, &line, Ink::dim(TextSize::Small));
    }
    match ctx.platform.page() {
        _ if !restores => Next::Stay,
        Some(page) => {
            page.ask_for_file(false);
            Next::Stay
        }
        None => Next::open(Destination::OpenFile(Purpose::Play)),
    }
}

fn where_things_go(ctx: &Context) -> [String; 2] {
    let home = &ctx.data.home;
    match ctx.platform.page() {
        Some(_) => [
            tr!("Pictures and backups: saved as downloads"),
            tr!("Your levels: kept in this browser"),
        ]
        .map(str::to_owned),
        None => [
            tr!("Pictures and backups: {folder}", folder = shown_path(&home.pictures)),
            tr!("Your levels: {folder}", folder = shown_path(&home.levels())),
        ],
    }
}

impl Screen for SettingsScreen {
    fn scope(&self) -> Scope {
        Scope::Page
    }

    fn update(&mut self, ui: &mut Ui, ctx: &mut Context) -> Next {
        if let Some(action) = self.rebinding {
            let typed = ui.take_key(Some).filter(|press| !press.repeat);
            if let Some(keys) = typed.and_then(|press| ui.keymap.rebound(action, press)) {
                ctx.preferences.change(move |settings| settings.keys = keys);
            }
            if typed.is_some() || matches!(ui.input(), Some(Input::ButtonDown(_) | Input::Pad(_))) {
                self.rebinding = None;
            }
        }
        let (mut body, next) = page(ui, tr!("Settings"), 900.0);
        key_legend(ui, &mut body);
        ui.enter_zone(Zone::Main);
        let mut opened = Next::Stay;
        let fill = |ui: &mut Ui, column: Column, room: &mut Rect| match column {
            Column::First => self.look_and_sound(ui, ctx, room),
            Column::Second => {
                if ctx.device != Device::Touch {
                    self.keys(ui, ctx, room);
                    room.cut_top(space::SMALL);
                }
                opened = your_files(ui, ctx, room);
            }
        };
        ui.always_scrolling(body, |ui, room| fill_columns(ui, room, body.width * 0.55, fill));
        opened.or(next)
    }

    /// A backup may have brought themes and skins.
    fn resume(&mut self, _: &mut Context) -> Next {
        Next::replace(Destination::Settings)
    }
}
