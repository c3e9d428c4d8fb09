//! Inputs that keep the exercise's assumptions, and between them put every rule to the test.
//!
//! A case is a random walk on a random field, which takes a turn that it needs whenever there is
//! one. It is kept only if a program that had the rule wrong would print another map.

use std::collections::BTreeSet;

use super::mistake::Mistake;
use super::walker::Walker;
use crate::replay::Run;
use crate::rules::{
    Cell, Direction, Entry, Field, Level, Outcome, Rules, SplitMix64, Terrain, Turn,
};

/// The number of cases that it takes to have a gate in each side.
pub(crate) const SIDES: usize = Direction::ALL.len();
/// A walk that has not found what it needs by then is given up.
const MOST_TURNS: usize = 16;
/// The one case that has no turns at all.
const UNPLAYED: usize = 10;

/// Something that a program must get right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rule {
    ObstaclePartway,
    ObstacleAtOnce,
    ShieldedBody,
    SelfHit,
    SelfHitAtOnce,
    FacingBody,
}

impl Rule {
    /// Four cases cover a group each. A game ends only once, so the self-hits are kept apart.
    const GROUPS: [&[Self]; 4] = [
        &[Self::ObstaclePartway],
        &[Self::ObstacleAtOnce, Self::SelfHitAtOnce],
        &[Self::ShieldedBody, Self::FacingBody],
        &[Self::SelfHit],
    ];
    /// Even one case covers these.
    const MAIN: [Self; 4] =
        [Self::ObstaclePartway, Self::ObstacleAtOnce, Self::ShieldedBody, Self::SelfHit];

    fn is_fatal(self) -> bool {
        matches!(self, Self::SelfHit | Self::SelfHitAtOnce)
    }

    fn words(self) -> &'static str {
        match self {
            Self::ObstaclePartway => "an obstacle partway",
            Self::ObstacleAtOnce => "an obstacle at once",
            Self::ShieldedBody => "an obstacle that shields the body",
            Self::SelfHit => "a self-hit with turns left",
            Self::SelfHitAtOnce => "a self-hit at once",
            Self::FacingBody => "a turn that ends facing the body",
        }
    }

    /// What a case must expose to cover this rule.
    fn mistakes(self) -> &'static [Mistake] {
        match self {
            Self::ObstaclePartway => {
                &[Mistake::EndsAtObstacle, Mistake::PassesObstacles, Mistake::SkipsBlockedTurn]
            }
            Self::ObstacleAtOnce => &[Mistake::EndsAtObstacle, Mistake::PassesObstacles],
            Self::ShieldedBody => &[Mistake::LooksPastObstacle],
            Self::SelfHit => {
                &[Mistake::PlaysOnAfterHit, Mistake::CrossesBody, Mistake::SkipsFatalTurn]
            }
            Self::SelfHitAtOnce => &[Mistake::SkipsTurnIntoBody, Mistake::PlaysOnAfterHit],
            Self::FacingBody => &[Mistake::EndsFacingBody],
        }
    }

    /// The rule that `turn` would test.
    fn of(walker: &Walker, turn: Turn) -> Option<Self> {
        let ahead: String = walker.ahead(turn.direction).map(|(_, letter)| letter).collect();
        let (path, beyond) = ahead.split_at(turn.count as usize);
        match path.trim_start_matches('.') {
            "" => beyond.starts_with('S').then_some(Self::FacingBody),
            _ if path.starts_with('S') => Some(Self::SelfHitAtOnce),
            rest if !rest.starts_with('O') => Some(Self::SelfHit),
            rest if rest.contains('S') => Some(Self::ShieldedBody),
            rest if rest == path => Some(Self::ObstacleAtOnce),
            _ => Some(Self::ObstaclePartway),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub(crate) run: Run,
    /// The right answer.
    pub(crate) map: String,
    /// What it covers, in words, the gate's side first.
    pub(crate) covers: Vec<&'static str>,
}

pub(crate) fn cases(count: usize, seed: u64) -> impl Iterator<Item = Case> {
    let mut random = SplitMix64::new(seed);
    let first_side = random.below(SIDES);
    (0..count).map(move |index| {
        let plan = CasePlan {
            inward: Direction::ALL[(first_side + index) % SIDES],
            wanted: wanted(index, count),
            is_played: index != UNPLAYED,
        };
        loop {
            if let Some(case) = plan.attempt(&mut random) {
                return case;
            }
        }
    })
}

/// Too few cases for the groups share out the main rules. Others take turns, at a stride that the
/// sides lack.
fn wanted(index: usize, count: usize) -> Vec<Rule> {
    match index % 7 {
        _ if count < Rule::GROUPS.len() => {
            Rule::MAIN.into_iter().skip(index).step_by(count).collect()
        }
        _ if index == UNPLAYED => Vec::new(),
        4 => Vec::new(),
        5 => vec![Rule::FacingBody],
        6 => Rule::MAIN.to_vec(),
        place => Rule::GROUPS[place].to_vec(),
    }
}

struct CasePlan {
    inward: Direction,
    wanted: Vec<Rule>,
    is_played: bool,
}

impl CasePlan {
    fn attempt(&self, random: &mut SplitMix64) -> Option<Case> {
        let level = self.level(random)?;
        let mut walk = Walk {
            walker: Walker::new(&level, Some(Mistake::PlaysOnAfterHit))?,
            turns: Vec::new(),
            heading: self.inward,
            tested: BTreeSet::new(),
        };
        if self.is_played {
            walk.go(&self.wanted, random)?;
        }
        let run = Run::new(level, walk.turns);
        let game = run.play().ok()?;
        let map = game.map();
        let end_with = |mistake: Option<Mistake>| {
            Some(Walker::new(&run.level, mistake)?.after(run.turns()).map)
        };
        let right = end_with(None);
        let is_exposed =
            |rule: &Rule| rule.mistakes().iter().all(|&mistake| end_with(Some(mistake)) != right);
        let is_telling = self.wanted.iter().all(is_exposed);
        let is_whole = matches!(game.outcome(), Some(Outcome::Stopped | Outcome::SelfHit));

        let mut covers = vec![gate_words(self.inward)];
        covers.extend(walk.tested.into_iter().filter(is_exposed).map(Rule::words));
        covers.extend((!map.contains('O')).then_some("no obstacles"));
        covers.extend(run.turns().is_empty().then_some("no turns"));
        (is_telling && is_whole).then_some(Case { run, map, covers })
    }

    /// Never square, so that swapping rows and columns always shows, and with no floor walled off.
    fn level(&self, random: &mut SplitMix64) -> Option<Level> {
        let rows = 6 + random.below(7);
        let cols = 7 + random.below(10);
        let inner = |random: &mut SplitMix64| {
            Cell::new(1 + random.below(rows - 2), 1 + random.below(cols - 2))
        };
        let mut field = Field::walled(rows, cols).ok().filter(|_| rows != cols)?;
        if !self.wanted.is_empty() || !self.is_played {
            for _ in 0..=random.below(field.floor_count() / 8) {
                field.set(inner(random), Terrain::Obstacle);
            }
        }
        let Cell { row, col } = inner(random);
        let gate = match self.inward {
            Direction::Right => Cell::new(row, 0),
            Direction::Down => Cell::new(0, col),
            Direction::Left => Cell::new(row, cols - 1),
            Direction::Up => Cell::new(rows - 1, col),
        };
        let level = Level::new(Rules::Gate, field, Entry::Gate(gate));
        (level.validate().is_ok() && level.problem().is_none()).then_some(level)
    }
}

fn gate_words(inward: Direction) -> &'static str {
    match inward {
        Direction::Right => "gate on the left",
        Direction::Down => "gate at the top",
        Direction::Left => "gate on the right",
        Direction::Up => "gate at the bottom",
    }
}

struct Walk {
    /// It survives a self-hit, so that the turns after one are as sound as the others.
    walker: Walker,
    turns: Vec<Turn>,
    /// The direction of the last step made, or at first the way in.
    heading: Direction,
    tested: BTreeSet<Rule>,
}

impl Walk {
    /// `None` if it gets stuck, or does not come upon all that is `wanted`.
    fn go(&mut self, wanted: &[Rule], random: &mut SplitMix64) -> Option<()> {
        loop {
            let mut needed: Vec<Rule> =
                wanted.iter().copied().filter(|rule| !self.tested.contains(rule)).collect();
            if needed.is_empty() && self.turns.len() >= 2 {
                break;
            }
            if self.turns.len() == MOST_TURNS {
                return None;
            }
            // Nothing is played after a self-hit, so it comes last.
            if needed.len() > 1 {
                needed.retain(|rule| !rule.is_fatal());
            }
            self.take_turn(&needed, random)?;
        }
        (0..=random.below(3)).try_for_each(|_| self.take_turn(&[], random))
    }

    /// Takes a turn that tests something `needed`, or else one that nothing stops.
    fn take_turn(&mut self, needed: &[Rule], random: &mut SplitMix64) -> Option<()> {
        let mut choices: Vec<(Turn, Option<Rule>)> =
            self.fair_turns().map(|turn| (turn, Rule::of(&self.walker, turn))).collect();
        let is_needed = |rule: Option<Rule>| rule.is_some_and(|rule| needed.contains(&rule));
        if choices.iter().any(|&(_, rule)| is_needed(rule)) {
            choices.retain(|&(_, rule)| is_needed(rule));
        } else {
            choices.retain(|&(_, rule)| matches!(rule, None | Some(Rule::FacingBody)));
        }
        let &(turn, rule) = choices.get(random.below(choices.len()))?;
        if !self.tested.iter().any(|rule| rule.is_fatal()) {
            self.tested.extend(rule);
        }
        let before = self.walker.head;
        self.walker.play(turn);
        if self.walker.head != before {
            self.heading = turn.direction;
        }
        self.turns.push(turn);
        Some(())
    }

    /// The turns to the side of the last turn, but not back into the neck. None would reach a wall
    /// even if nothing stopped it sooner.
    fn fair_turns(&self) -> impl Iterator<Item = Turn> {
        let is_fair = |way: &Direction| match self.turns.last() {
            Some(last) => {
                way.is_vertical() != last.direction.is_vertical() && *way != self.heading.opposite()
            }
            None => *way == self.heading,
        };
        Direction::ALL.into_iter().filter(is_fair).flat_map(|way| {
            let room = self.walker.ahead(way).take_while(|&(_, letter)| letter != 'G').count();
            (1..=room as u32).map(move |count| Turn::new(way, count))
        })
    }
}
