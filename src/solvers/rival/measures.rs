//! What there is to count about a snake's territory, which is the cells that it reaches first.

use super::bits::Bits;

pub(crate) const COUNT: usize = 16;
/// The cells this near to the front may still change hands.
const BORDERLAND_DEPTH: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Measures {
    pub(super) cells: f32,
    /// The cells with three neighbours in it or more, and those with all four.
    pub(super) forks: f32,
    pub(super) crossings: f32,
    /// The cells with only one, unless they are on the front.
    pub(super) dead_ends: f32,
    /// The cells that lie in a 2 x 2 block of it.
    pub(super) broad: f32,
    /// The cells beside the head, and the free ones that a walk of three steps could end on.
    pub(super) exits: f32,
    elbow_room: f32,
    /// The cells that touch the other's territory, and those of them that are forks.
    front: f32,
    open_front: f32,
    borderland: f32,
    /// The cells that both reach at once.
    ties: f32,
    /// The cells that it reaches before the snakes could first meet.
    safe: f32,
    /// The steps to that first meeting, to the last, and to its own furthest cell.
    first_meeting: f32,
    last_meeting: f32,
    depth: f32,
    /// How many more of its cells have one colour of a chessboard than the other.
    imbalance: f32,
}

impl Measures {
    /// Both snakes' measures, from their heads and the free cells. `dark` is one colour's cells.
    pub(super) fn of<const WORDS: usize, const STRIDE: u32>(
        heads: Bits<WORDS, STRIDE>,
        free: Bits<WORDS, STRIDE>,
        dark: Bits<WORDS, STRIDE>,
    ) -> [Self; 2] {
        let race = heads.race(free);
        let own = race.reached - race.reached.swapped();
        let front = own & race.reached.swapped().neighbours();

        let ground = own | heads;
        let either_side = ground.left() | ground.right();
        let both_sides = ground.left() & ground.right();
        let either_end = ground.up() | ground.down();
        let both_ends = ground.up() & ground.down();
        let has_two = both_sides | both_ends | (either_side & either_end);
        let has_three = (both_sides & either_end) | (both_ends & either_side);

        let pairs = own & own.right();
        let block_corners = pairs & pairs.down();
        let block_bases = block_corners | block_corners.left();

        let exits = free & heads.neighbours();
        let elbow_room = (0..2).fold(exits, |cells, _| free & cells.neighbours());
        let borderland =
            (0..BORDERLAND_DEPTH).fold(front, |zone, _| zone | own & zone.neighbours());

        let cells = own.counts();
        let forks = (own & has_three).counts();
        let crossings = (own & both_sides & both_ends).counts();
        let dead_ends = (own - has_two - front).counts();
        let broad = (block_bases | block_bases.up()).counts();
        let exits = exits.counts();
        let elbow_room = elbow_room.counts();
        let open_front = (front & has_three).counts();
        let front = front.counts();
        let borderland = borderland.counts();
        let ties = (race.reached - own).counts();
        let safe = (own - race.unreached_at_first_meeting).counts();
        let dark = (own & dark).counts();
        [0, 1].map(|side| Self {
            cells: cells[side] as f32,
            forks: forks[side] as f32,
            crossings: crossings[side] as f32,
            dead_ends: dead_ends[side] as f32,
            broad: broad[side] as f32,
            exits: exits[side] as f32,
            elbow_room: elbow_room[side] as f32,
            front: front[side] as f32,
            open_front: open_front[side] as f32,
            borderland: borderland[side] as f32,
            ties: ties[side] as f32,
            safe: safe[side] as f32,
            first_meeting: race.first_meeting as f32,
            last_meeting: race.last_meeting as f32,
            depth: race.depths[side] as f32,
            imbalance: cells[side].abs_diff(2 * dark[side]) as f32,
        })
    }

    pub(super) fn is_in_touch(self) -> bool {
        self.front + self.ties > 0.0
    }

    pub(super) fn list(self) -> [f32; COUNT] {
        [
            self.cells,
            self.forks,
            self.crossings,
            self.dead_ends,
            self.broad,
            self.exits,
            self.elbow_room,
            self.front,
            self.open_front,
            self.borderland,
            self.ties,
            self.safe,
            self.first_meeting,
            self.last_meeting,
            self.depth,
            self.imbalance,
        ]
    }
}
