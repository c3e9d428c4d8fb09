//! The player's best run on a level or a friend's, played again step for step beside a new game.

use std::cmp::Ordering;

use crate::app::context::Context;
use crate::app::screens::note::Note;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::replay::{Playback, Run};
use crate::rules::{Game, RuleError, Score};
use crate::text::{grouped, tr, trn};

pub(super) struct Ghost {
    playback: Playback,
}

impl Ghost {
    pub(super) fn new(run: Run) -> Result<Self, RuleError> {
        Ok(Self { playback: Playback::new(run)? })
    }

    /// It goes by steps and not by ticks, so that it waits whenever the player does.
    pub(super) fn keep_up(&mut self, game: &Game) {
        while self.playback.game().steps() < game.steps() && self.playback.tick().is_some() {}
    }

    fn is_outlasted(&self, game: &Game) -> bool {
        self.playback.game().steps() < game.steps()
    }

    pub(super) fn draw(&self, ui: &mut Ui, ctx: &Context, stage: &Stage, game: &Game) {
        if !self.is_outlasted(game) {
            stage.draw_ghost(ui, ctx.settings().reduced_motion, game, self.playback.game());
        }
    }

    pub(super) fn note(&self, game: &Game, is_friend: bool) -> Note {
        let theirs = self.playback.game().score();
        let gap = game.score().abs_diff(theirs);
        let title = match (game.score().cmp(&theirs), game.ruleset().score) {
            (Ordering::Greater, Score::Points) => trn!("{n} point ahead", "{n} points ahead", gap),
            (Ordering::Greater, Score::Length) => trn!("{n} cell ahead", "{n} cells ahead", gap),
            (Ordering::Less, Score::Points) => trn!("{n} point behind", "{n} points behind", gap),
            (Ordering::Less, Score::Length) => trn!("{n} cell behind", "{n} cells behind", gap),
            (Ordering::Equal, _) if is_friend => tr!("Neck and neck").to_owned(),
            (Ordering::Equal, _) => tr!("Level with your best").to_owned(),
        };
        let score = grouped(theirs);
        let detail = match (is_friend, self.is_outlasted(game)) {
            (true, true) => tr!("Your friend ended on {score}.", score),
            (true, false) => tr!("Your friend has {score}.", score),
            (false, true) => tr!("Your ghost ended on {score}.", score),
            (false, false) => tr!("Your ghost has {score}.", score),
        };
        Note::new(title, detail)
    }
}
