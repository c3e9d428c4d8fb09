//! What can be done with a level or a run that came from elsewhere: keeping it, and beating it.

use std::cmp::Ordering;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::format::Challenge;
use crate::replay::{Run, Snapshot};
use crate::rules::{Game, Goal, Outcome};
use crate::text::tr;

/// The offer to keep something among the player's levels. Its clones are all taken up together.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keepable(Option<Arc<Offer>>);

#[derive(Debug)]
struct Offer {
    run: Run,
    is_kept: AtomicBool,
}

impl Keepable {
    /// A run with no turns is kept as a level.
    pub(crate) fn of(run: Run) -> Self {
        Self(Some(Arc::new(Offer { run, is_kept: AtomicBool::new(false) })))
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn is_on_offer(&self) -> bool {
        self.0.as_ref().is_some_and(|offer| !offer.is_kept.load(Relaxed))
    }

    /// Gives what is to be kept, and ends the offer.
    pub(super) fn take(&self) -> Option<Run> {
        let offer = self.0.as_ref().filter(|offer| !offer.is_kept.swap(true, Relaxed))?;
        Some(offer.run.clone())
    }

    /// For when it could not be kept after all.
    pub(super) fn offer_again(&self) {
        self.0.iter().for_each(|offer| offer.is_kept.store(false, Relaxed));
    }
}

/// Somebody else's run, to be beaten.
#[derive(Debug)]
pub(super) struct Rival {
    pub(super) run: Arc<Run>,
    /// It comes from playing the run, and never from what its file says.
    pub(super) score: u64,
    pub(super) kind: Challenge,
}

impl Rival {
    /// `None` for a run that nobody could take on. The rules have the last word on its kind.
    pub(super) fn of(Snapshot { run, game, .. }: &Snapshot, wanted: Challenge) -> Option<Self> {
        let ruleset = game.ruleset();
        let kind = match wanted {
            _ if ruleset.has_paces() => wanted,
            _ if ruleset.has_clock => Challenge::Race,
            _ => Challenge::Puzzle,
        };
        is_worth_beating(game).then(|| Self { run: Arc::clone(run), score: game.score(), kind })
    }

    /// A puzzle has no ghost, which would give its route away.
    pub(super) fn ghost(&self) -> Option<Run> {
        (self.kind == Challenge::Race).then(|| Run::clone(&self.run))
    }

    /// Whether a player who has reached `score` may see its route.
    pub(super) fn is_shown_at(&self, score: u64) -> bool {
        self.kind == Challenge::Race || score >= self.score
    }

    /// Who won, as it is told to the player of `game`.
    pub(super) fn verdict(&self, game: &Game) -> &'static str {
        match game.score().cmp(&self.score) {
            Ordering::Less if game.ruleset().goal == Goal::CoverAll => tr!("Not solved yet"),
            Ordering::Equal if game.ruleset().goal == Goal::CoverAll => tr!("You both did it!"),
            Ordering::Less => tr!("Your friend wins"),
            Ordering::Equal => tr!("A draw"),
            Ordering::Greater => tr!("You win!"),
        }
    }
}

/// Whether a finished `game` makes a challenge. A puzzle does once it is solved.
pub(super) fn is_worth_beating(game: &Game) -> bool {
    !game.is_match()
        && game.steps() > 0
        && (game.ruleset().goal != Goal::CoverAll || game.outcome() == Some(Outcome::Filled))
}
