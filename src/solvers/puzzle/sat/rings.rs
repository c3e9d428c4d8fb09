//! Rings of literals in which those that hold must be all in one run.

use super::trail::{Conflict, Literal, Reason, Trail};

#[derive(Debug)]
struct LiteralRing {
    literals: Vec<Literal>,
    /// The places of the first literal found to be false and the first found to hold. They are not
    /// reset when the trail is rewound, so they count only while the trail bears them out.
    anchors: [usize; 2],
}

/// Where a literal or its negation stands.
#[derive(Clone, Copy, Debug)]
struct RingPlace {
    ring: u32,
    place: u32,
}

#[derive(Debug, Default)]
pub(super) struct Rings {
    rings: Vec<LiteralRing>,
    /// The places of each variable.
    ring_places: Vec<[Option<RingPlace>; 2]>,
}

impl Rings {
    pub(super) fn add_variable(&mut self) {
        self.ring_places.push([None; 2]);
    }

    /// A variable may have up to two places, in one ring or in two.
    pub(super) fn add(&mut self, literals: Vec<Literal>) {
        let ring = self.rings.len() as u32;
        for (place, literal) in (0..).zip(&literals) {
            let ring_places = &mut self.ring_places[literal.variable()];
            *ring_places = [Some(RingPlace { ring, place }), ring_places[0]];
        }
        self.rings.push(LiteralRing { literals, anchors: [0; 2] });
    }

    /// Draws the consequences of `news` having become known.
    #[inline]
    pub(super) fn propagate(&mut self, news: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        for ring_place in self.ring_places[news.variable()].into_iter().flatten() {
            self.rings[ring_place.ring as usize].propagate(ring_place.place as usize, trail)?;
        }
        Ok(())
    }
}

impl LiteralRing {
    /// The statement that the literal at `place` has `value`.
    fn has(&self, place: usize, value: bool) -> Literal {
        if value { self.literals[place] } else { !self.literals[place] }
    }

    fn anchor(&self, value: bool) -> usize {
        self.anchors[usize::from(value)]
    }

    fn propagate(&mut self, place: usize, trail: &mut Trail) -> Result<(), Conflict> {
        let value = trail.holds(self.literals[place]);
        if !trail.holds(self.has(self.anchor(value), value)) {
            self.anchors[usize::from(value)] = place;
        }
        if !trail.holds(self.has(self.anchor(!value), !value)) {
            return Ok(());
        }
        if place != self.anchor(value) {
            return self.join_to_anchor(place, value, trail);
        }
        // Until now those with the other value could have met either way round.
        for other in (0..self.literals.len()).filter(|&other| other != self.anchor(!value)) {
            if trail.holds(self.has(other, !value)) {
                self.join_to_anchor(other, !value, trail)?;
            }
        }
        Ok(())
    }

    /// Spreads `value` from `place` towards its anchor, the way round that avoids the other anchor.
    fn join_to_anchor(&self, place: usize, value: bool, trail: &mut Trail) -> Result<(), Conflict> {
        let length = self.literals.len();
        let wrapped = |index: usize| -> usize { index.checked_sub(length).unwrap_or(index) };
        let distance = |to: usize| -> usize { wrapped(to + length - place) };
        let barrier = self.anchor(!value);
        let stride = if distance(self.anchor(value)) < distance(barrier) { 1 } else { length - 1 };

        let mut next = wrapped(place + stride);
        let mut end = next;
        while !trail.holds(self.has(end, value)) {
            end = wrapped(end + stride);
        }
        let causes = [self.has(place, !value), self.has(end, !value), self.has(barrier, value)];
        while next != end {
            trail.imply(self.has(next, value), Reason::Ring(causes))?;
            next = wrapped(next + stride);
        }
        Ok(())
    }
}
