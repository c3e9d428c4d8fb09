//! What is left of a game, as a plain graph. The searches know nothing else of it.

/// A lane of floor. They are numbered in the order of the field.
pub(super) type Node = u32;
/// A direction, as quarter turns clockwise from right.
pub(super) type Way = u8;
/// A set of ways, a bit for each.
pub(super) type Ways = u8;

/// Where the head is.
pub(super) const START: Node = 0;
pub(super) const NOWHERE: Node = Node::MAX;

pub(super) const fn opposite(way: Way) -> Way {
    way ^ 2
}

pub(super) fn each(mut ways: Ways) -> impl Iterator<Item = Way> {
    std::iter::from_fn(move || {
        let way = (ways != 0).then(|| ways.trailing_zeros() as Way)?;
        ways &= ways - 1;
        Some(way)
    })
}

/// As [`each`], clockwise from `first`.
pub(super) fn each_from(ways: Ways, first: Way) -> impl Iterator<Item = Way> {
    each((ways | ways << 4) >> first & 0b1111).map(move |way| (way + first) % 4)
}

pub(super) const fn has(ways: Ways, way: Way) -> bool {
    ways >> way & 1 == 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    Key,
    /// A door that is still shut.
    Door,
    Exit,
}

/// A link joins two nodes if a step can pass either way, and its ends have opposite ways.
#[derive(Debug, Default)]
pub(super) struct Graph {
    pub(super) neighbours: Vec<[Node; 4]>,
    pub(super) links: Vec<Ways>,
    /// The links that a step may leave by, once nothing is shut.
    pub(super) steps: Vec<Ways>,
    pub(super) kinds: Vec<Kind>,
    /// The keys that the doors wait for. With no door it is 0, and keys are plain.
    pub(super) keys: usize,
    /// It is in the graph only if all other uncovered floor is.
    pub(super) exit: Option<Node>,
    /// Whether one-ways or doors make the order of a route matter.
    pub(super) has_order: bool,
    /// The way that the snake faces, if leaving it would be a turn.
    pub(super) heading: Option<Way>,
}

impl Graph {
    pub(super) fn len(&self) -> usize {
        self.links.len()
    }

    #[inline(always)]
    pub(super) fn next(&self, node: Node, way: Way) -> Node {
        self.neighbours[node as usize][usize::from(way)]
    }

    /// The turns that a player makes along `route`.
    pub(super) fn turns_in(&self, route: &[Way]) -> usize {
        let first = route.first().zip(self.heading).is_some_and(|(&way, heading)| way != heading);
        usize::from(first) + route.windows(2).filter(|pair| pair[0] != pair[1]).count()
    }

    /// Whether a route that has made `steps` steps and taken `keys` keys may enter `node`.
    #[inline(always)]
    pub(super) fn is_open(&self, node: Node, steps: usize, keys: usize) -> bool {
        match self.kinds[node as usize] {
            Kind::Plain | Kind::Key => true,
            Kind::Door => keys == self.keys,
            Kind::Exit => steps + 2 == self.len(),
        }
    }

    #[inline(always)]
    pub(super) fn keys_on(&self, node: Node) -> usize {
        usize::from(self.kinds[node as usize] == Kind::Key)
    }
}
