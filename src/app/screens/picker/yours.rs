//! What can be done with a whole page of the player's own levels, or with a pack.

use std::path::PathBuf;
use std::sync::Arc;

use super::Picker;
use super::pages::PageKind;
use crate::app::context::Context;
use crate::app::exports::{Printable, PrintedRun, Shared};
use crate::app::keymap::Command;
use crate::app::navigation::{Destination, Next, Purpose};
use crate::app::screens::sharing;
use crate::app::ui::Button;
use crate::replay::Run;
use crate::store::{LevelEdit, PackPlace, UserLevel};
use crate::text::tr;

fn organise_button() -> Button<'static> {
    Button::new(tr!("Organise"), Command::Organise)
}

impl Picker {
    pub(super) fn page_buttons(&self, ctx: &Context) -> Vec<Button<'static>> {
        let page = &self.pages[self.page];
        let copy = Button::new(sharing::copy_code_label(), Command::CopyCode);
        let save = Button::new(tr!("Save file"), Command::Save);
        let print =
            ctx.platform.page().is_none().then_some(Button::new(tr!("Print"), Command::Print));
        let with_print =
            |first: &[Button<'static>], last| [first, print.as_slice(), &[last]].concat();
        match &page.kind {
            _ if self.purpose == Purpose::Edit => Vec::new(),
            PageKind::Fixed => Vec::new(),
            PageKind::Loose(_) => {
                let has_levels = !page.cards.is_empty();
                let open = Button::new(tr!("Open folder"), Command::OpenFolder);
                let offered = [
                    (ctx.platform.page().is_none(), open),
                    (has_levels, Button::new(tr!("New pack"), Command::NewPack)),
                    (has_levels || ctx.level_history.has_entries(), organise_button()),
                ];
                offered
                    .into_iter()
                    .filter_map(|(is_offered, it)| is_offered.then_some(it))
                    .collect()
            }
            PageKind::Pack(pack) => match pack.place {
                PackPlace::Elsewhere => {
                    with_print(&[copy], Button::new(tr!("Keep"), Command::Keep))
                }
                PackPlace::File(_) => {
                    with_print(&[copy, save], Button::new(tr!("Unpack"), Command::Unpack))
                }
                PackPlace::Folder(_) if page.cards.is_empty() => vec![organise_button()],
                PackPlace::Folder(_) => with_print(&[copy, save], organise_button()),
            },
        }
    }

    /// `None` if `command` is not one of [`Self::page_buttons`].
    pub(super) fn run_page_command(&self, command: Command, ctx: &mut Context) -> Option<Next> {
        let page = &self.pages[self.page];
        let go = |destination: Destination| Some(Next::replace(destination));
        match (command, &page.kind) {
            (Command::OpenFolder, _) => open_levels_folder(ctx),
            (Command::NewPack, _) => return go(Destination::NewPack),
            (Command::Unpack, PageKind::Pack(pack)) => {
                let PackPlace::File(file) = &pack.place else { return None };
                return go(Destination::Edited(LevelEdit::Unpack(file.clone())));
            }
            (Command::Organise, _) => {
                return go(Destination::Organise(page.folder()?.to_owned(), self.selection.index));
            }
            (Command::CopyCode, PageKind::Pack(pack)) => {
                sharing::copy_code(Shared::Pack(Arc::clone(pack)), ctx);
            }
            (Command::Save, PageKind::Pack(pack)) => ctx.exports.save_pack(Arc::clone(pack)),
            (Command::Print, PageKind::Pack(pack)) => {
                let named = |own: &UserLevel| PrintedRun {
                    run: own.document.to_run().into(),
                    is_level: !own.document.is_run(),
                    file_name: Some(own.name.clone()),
                };
                let (runs, pack_name) =
                    (pack.levels.iter().map(named).collect(), Some(pack.name.clone()));
                return Some(Next::open(Destination::Print(Printable {
                    runs,
                    pack_name,
                    with_answers: false,
                })));
            }
            (Command::Keep, PageKind::Pack(pack)) => {
                let kept =
                    |own: &UserLevel| Run { level: own.named_level(), ..own.document.to_run() };
                let levels = pack.levels.iter().map(kept).collect();
                return go(Destination::Edited(LevelEdit::KeepPack(pack.name.clone(), levels)));
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    pub(super) fn throw_away(&self, draft: PathBuf, ctx: &mut Context) -> Next {
        if !ctx.confirms(Command::Erase, tr!("Do that again to throw this draft away.")) {
            return Next::Stay;
        }
        let data = ctx.data.clone();
        ctx.jobs.save(move || data.draft(&draft).map(|mut draft| draft.slot.discard()));
        Next::replace(self.afresh(ctx))
    }
}

fn open_levels_folder(ctx: &Context) {
    let home = &ctx.data.home;
    // Beginning a file makes its folder, and dropping it leaves nothing else.
    drop(home.storage().create_fresh(&home.new_level_path("", "snake")));
    ctx.outbox.or_trouble(ctx.platform.show_folder(&home.levels()));
}
