//! The player's best run on a level or a friend's, played again step for step beside a new game.

use crate::app::context::Context;
use crate::app::screens::note::Note;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::replay::{Playback, Run};
use crate::rules::{Game, RuleError, Score};
use crate::text::{counted, grouped};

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
        let unit = if game.ruleset().score == Score::Points { "point" } else { "cell" };
        let gap = counted(game.score().abs_diff(theirs), unit);
        let title = match game.score().cmp(&theirs) {
            std::cmp::Ordering::Greater => format!("{gap} ahead"),
            std::cmp::Ordering::Less => format!("{gap} behind"),
            std::cmp::Ordering::Equal if is_friend => "Neck and neck".to_owned(),
            std::cmp::Ordering::Equal => "Level with your best".to_owned(),
        };
        let verb = if self.is_outlasted(game) { "ended on" } else { "has" };
        let who = if is_friend { "friend" } else { "ghost" };
        Note::new(title, format!("Your {who} {verb} {}.", grouped(theirs)))
    }
}
