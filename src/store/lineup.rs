//! The match that the menu starts.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::{DEFAULT_TICK_MS, Level, MAX_SEATS, Rules, TICKS_MS};
use crate::seats::{Keys, Who};
use crate::solvers::rival::Skill;
use crate::text::quoted;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Lineup {
    /// Two to four, each a person or the computer. A setting never names a program.
    #[serde(serialize_with = "write_seats", deserialize_with = "read_seats")]
    pub(crate) seats: Vec<Who>,
    #[serde(serialize_with = "write_rules", deserialize_with = "read_rules")]
    pub(crate) rules: Rules,
    #[serde(deserialize_with = "read_tick")]
    pub(crate) tick: usize,
    /// The name of a level. If none of that name has these seats, the first that has is played.
    pub(crate) arena: String,
}

impl Default for Lineup {
    fn default() -> Self {
        Self {
            seats: vec![Who::Person(Keys::Arrows), Who::Computer(Skill::Easy)],
            rules: Rules::Duel,
            tick: DEFAULT_TICK_MS,
            arena: String::new(),
        }
    }
}

impl Lineup {
    /// Who could take `seat`: any keys that are at hand and that no other seat has, or the computer.
    pub(crate) fn candidates(&self, seat: usize, are_at_hand: impl Fn(Keys) -> bool) -> Vec<Who> {
        let is_free = |keys: Keys| !self.seats.contains(&Who::Person(keys)) && are_at_hand(keys);
        let is_open = |&keys: &Keys| self.seats[seat] == Who::Person(keys) || is_free(keys);
        let people = Keys::ALL.into_iter().filter(is_open).map(Who::Person);
        people.chain(Skill::ALL.map(Who::Computer)).collect()
    }

    /// Seats `pad`, or hands its seat to the computer if it has one. It takes the seat of an absent
    /// pad first, and then the keyboard's, so that friends with a pad each have nothing more to set.
    pub(crate) fn join_or_leave(&mut self, pad: usize, is_plugged: impl Fn(usize) -> bool) {
        let claim = |who: &Who| match who.pad() {
            Some(own) if own == pad => Some(0),
            Some(other) => (!is_plugged(other)).then_some(1),
            None => Some(if matches!(who, Who::Person(_)) { 2 } else { 3 }),
        };
        let open = self.seats.iter_mut().filter(|who| claim(who).is_some());
        match open.min_by_key(|who| claim(who)) {
            Some(own) if own.pad() == Some(pad) => *own = Who::Computer(Skill::Easy),
            Some(seat) => *seat = Who::Person(Keys::Pad(pad)),
            None => self.seats.push(Who::Person(Keys::Pad(pad))),
        }
    }

    /// The first `count` seats. Any more go to the computer, as strong as it already is.
    pub(crate) fn seats_for(&self, count: usize) -> Vec<Who> {
        let computer = self.seats.iter().rfind(|who| matches!(who, Who::Computer(_)));
        let mut seats = self.seats.clone();
        seats.resize(count, computer.cloned().unwrap_or(Who::Computer(Skill::Easy)));
        seats
    }

    /// Only under classic rules do edges wrap, so an arena that needs that is for them alone.
    pub(crate) fn suits(&self, arena: &Level) -> bool {
        arena.seat_count() == self.seats.len()
            && (self.rules.ruleset().has_food() || !arena.wraps())
    }

    /// `arena` under these rules and at this speed.
    pub(crate) fn level_on(&self, arena: &Level) -> Level {
        let mut level = Level { tick_ms: self.tick, ..arena.clone() };
        level.change_rules(self.rules);
        level
    }
}

fn write_seats<To: Serializer>(seats: &[Who], to: To) -> Result<To::Ok, To::Error> {
    to.collect_seq(seats.iter().map(Who::to_string))
}

fn read_seats<'a, From: Deserializer<'a>>(from: From) -> Result<Vec<Who>, From::Error> {
    let mut seats: Vec<Who> = Vec::new();
    for name in Vec::<String>::deserialize(from)? {
        match name.parse() {
            Ok(who @ Who::Computer(_)) => seats.push(who),
            Ok(who @ Who::Person(_)) if !seats.contains(&who) => seats.push(who),
            _ => return Err(Error::custom(format!("{} cannot take that seat", quoted(&name)))),
        }
    }
    if !(2..=MAX_SEATS).contains(&seats.len()) {
        return Err(Error::custom(format!("a match has 2 to {MAX_SEATS} seats")));
    }
    Ok(seats)
}

fn write_rules<To: Serializer>(rules: &Rules, to: To) -> Result<To::Ok, To::Error> {
    to.serialize_str(rules.name())
}

fn read_rules<'a, From: Deserializer<'a>>(from: From) -> Result<Rules, From::Error> {
    let rules = Rules::named(&String::deserialize(from)?);
    let rules = rules.filter(|rules| rules.ruleset().has_matches());
    rules.ok_or_else(|| Error::custom("a match has duel or classic rules"))
}

fn read_tick<'a, From: Deserializer<'a>>(from: From) -> Result<usize, From::Error> {
    let tick = Some(usize::deserialize(from)?).filter(|tick| TICKS_MS.contains(tick));
    let (least, most) = TICKS_MS.into_inner();
    tick.ok_or_else(|| Error::custom(format!("a tick is from {least} to {most} ms")))
}
