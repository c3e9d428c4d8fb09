//! How scripts become ticks.

use super::{Direction, Game, MAX_SEATS, Orders, RuleError, Script, Turn, TurnEnd, TurnReport};

/// Ticks in a row that have the same orders. For a lone snake that is one turn. In a match it ends
/// when any seat's turn does, or when a snake goes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub(crate) orders: Orders,
    /// The index of the turn that each seat has come to.
    pub(crate) turns: [u32; MAX_SEATS],
    pub(crate) report: TurnReport,
}

impl Stretch {
    /// The index and the direction of the turn that `seat` plays, unless it is out of the game.
    pub(crate) fn turn_of(&self, seat: usize) -> Option<(usize, Direction)> {
        Some((self.turns[seat] as usize, self.orders[seat]?))
    }
}

/// How far one seat has come in its script.
#[derive(Clone, Copy, Debug)]
struct Cursor<'a> {
    turns: &'a [Turn],
    forfeits: bool,
    /// The index of the first turn that is not over, and the ticks that it has had.
    next: usize,
    used: u32,
    /// The [`work`] of the turns that are over.
    work_done: u64,
}

/// A rough measure of the time that a turn takes to play.
fn work(turn: &Turn) -> u64 {
    1 + u64::from(turn.count)
}

impl<'a> Cursor<'a> {
    fn new(turns: &'a [Turn], forfeits: bool) -> Self {
        Self { turns, forfeits, next: 0, used: 0, work_done: 0 }
    }

    fn turn(&self) -> Option<Turn> {
        self.turns.get(self.next).copied()
    }

    fn end_turn(&mut self) {
        self.work_done += work(&self.turns[self.next]);
        self.next += 1;
        self.used = 0;
    }
}

/// Plays a script for each seat. It can break off anywhere, even within a turn, and go on later.
#[derive(Debug)]
pub(crate) struct ScriptRunner<'a> {
    /// A seat that has none goes straight on.
    cursors: [Option<Cursor<'a>>; MAX_SEATS],
    /// What the stretch under way has added to the game's duration.
    elapsed: u32,
    is_finished: bool,
}

impl Game {
    /// Plays turns until they run out or the game ends. The game is left open for more.
    /// In a match the other snakes go straight on: [`Run::play`](crate::Run::play) steers them all.
    ///
    /// # Errors
    /// If the first turn does not lead in from the gate, or the run passes 100 million steps.
    pub fn play(&mut self, turns: &[Turn]) -> Result<(), RuleError> {
        self.play_and_report(turns, |_, _| ())
    }

    /// As [`Self::play`]. `on_turn` gets the game after each turn, and how that went.
    pub(crate) fn play_and_report(
        &mut self,
        turns: &[Turn],
        on_turn: impl FnMut(&Game, &Stretch),
    ) -> Result<(), RuleError> {
        let cursors = std::array::from_fn(|seat| (seat == 0).then(|| Cursor::new(turns, false)));
        ScriptRunner { cursors, elapsed: 0, is_finished: false }.play_all(self, on_turn)
    }

    pub(crate) fn only_way_in(&self) -> Option<Direction> {
        self.snake_at(0).only_way_in()
    }

    /// The [required way in](super::Level::required_way_in), if `order` would now miss it.
    pub(crate) fn missed_way_in(&self, order: Option<Direction>) -> Option<Direction> {
        let inward = self.only_way_in().and_then(|_| self.level().required_way_in())?;
        (order? != inward).then_some(inward)
    }
}

impl<'a> ScriptRunner<'a> {
    /// A seat that `scripts` lacks has no turns.
    pub(crate) fn new(scripts: impl IntoIterator<Item = &'a Script>) -> Self {
        let mut cursors = scripts.into_iter().map(|it| Cursor::new(&it.turns, it.forfeits));
        let cursors = std::array::from_fn(|_| cursors.next().or(Some(Cursor::new(&[], false))));
        Self { cursors, elapsed: 0, is_finished: false }
    }

    /// Whether the turns have run out, or the game can take no more.
    pub(crate) fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// The ticks that the stretch under way has had.
    pub(crate) fn elapsed(&self) -> u32 {
        self.elapsed
    }

    /// For a progress bar, what there is to do in all.
    pub(crate) fn work(&self) -> u64 {
        self.cursors.iter().flatten().flat_map(|cursor| cursor.turns).map(work).sum()
    }

    /// How much of [`Self::work`] is done.
    pub(crate) fn work_done(&self) -> u64 {
        let partway = |it: &Cursor| it.turn().map_or(0, |turn| turn.count.min(it.used));
        self.cursors.iter().flatten().map(|it| it.work_done + u64::from(partway(it))).sum()
    }

    pub(crate) fn play_all(
        mut self,
        game: &mut Game,
        on_stretch: impl FnMut(&Game, &Stretch),
    ) -> Result<(), RuleError> {
        self.play(game, u64::MAX, on_stretch)
    }

    /// Plays on for at most `most` stretches and as many steps, and reports each stretch that ends.
    pub(crate) fn play(
        &mut self,
        game: &mut Game,
        most: u64,
        mut on_stretch: impl FnMut(&Game, &Stretch),
    ) -> Result<(), RuleError> {
        let last = game.duration().saturating_add(most);
        for _ in 0..most {
            let Some((orders, length)) = self.next_orders(game) else {
                self.is_finished = true;
                break;
            };
            let turns = self.cursors.each_ref().map(|it| it.map_or(0, |it| it.next as u32));
            let turn = turns[0] as usize;
            if length > 0
                && let Some(inward) = game.missed_way_in(orders[0])
            {
                return Err(RuleError::FirstTurnNotInward { turn, inward });
            }
            let start = game.duration();
            let until = last.min(start + u64::from(length));
            let played = if until > start { game.repeat(orders, until) } else { Ok(None) };
            let cut_short = played.map_err(|_| RuleError::TooManySteps { turn })?;
            let ticks = (game.duration() - start) as u32;
            self.advance(game, orders, ticks, cut_short.is_some());
            let Some(end) = cut_short.or((ticks == length).then_some(TurnEnd::Done)) else { break };
            let report = TurnReport { moved: std::mem::take(&mut self.elapsed), end };
            on_stretch(game, &Stretch { orders, turns, report });
        }
        Ok(())
    }

    /// The orders of the next tick, and for how many ticks they hold at most.
    #[inline(always)]
    fn next_orders(&mut self, game: &Game) -> Option<(Orders, u32)> {
        let mut orders: Orders = [None; MAX_SEATS];
        let mut length: Option<u32> = None;
        let mut has_run_out = false;
        let mut has_forfeit = false;
        game.head()?;
        for snake in game.snakes().filter(|snake| snake.outcome().is_none()) {
            let order = &mut orders[snake.seat()];
            *order = Some(snake.heading());
            let Some(cursor) = &mut self.cursors[snake.seat()] else { continue };
            // Only a lone snake's turns are each reported, even those that take no time.
            while game.is_match() && cursor.turn().is_some_and(|turn| turn.count == 0) {
                cursor.end_turn();
            }
            match cursor.turn() {
                Some(turn) => {
                    let left = turn.attempts(game.ruleset()) - cursor.used;
                    length = Some(length.map_or(left, |other| other.min(left)));
                    *order = Some(turn.direction);
                }
                None if cursor.forfeits && game.is_match() => (*order, has_forfeit) = (None, true),
                None => has_run_out = true,
            }
        }
        // The last snake needs no turn to win by a forfeit, since it does not move.
        if has_forfeit && orders.iter().flatten().count() <= 1 {
            return Some((orders, 1));
        }
        length.filter(|_| !has_run_out).map(|length| (orders, length))
    }

    /// Counts `ticks` against the turn of each seat that had an order.
    #[inline(always)]
    fn advance(&mut self, game: &Game, orders: Orders, ticks: u32, is_cut_short: bool) {
        self.elapsed += ticks;
        // A lone snake that is stopped drops the rest of its turn, unless its counts are time.
        let drops_rest = is_cut_short && !game.counts_ticks();
        for (cursor, order) in self.cursors.iter_mut().zip(orders).take(game.seat_count()) {
            let (Some(cursor), Some(_)) = (cursor, order) else { continue };
            let Some(turn) = cursor.turn() else { continue };
            cursor.used += ticks;
            if drops_rest || cursor.used == turn.attempts(game.ruleset()) {
                cursor.end_turn();
            }
        }
    }
}
