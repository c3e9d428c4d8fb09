//! The cells that a GIF's next frame must paint again.

use crate::rules::{Cell, Game, Terrain, Tick};
use crate::scene::{Damage, Redraw, Scene};

#[derive(Clone, Copy, Default)]
struct CellState {
    is_listed: bool,
    /// Whether it was last painted with anything on it.
    shows_anything: bool,
}

/// A window gives up on a long list of cells and draws its view again. A GIF's view is the whole
/// field, so this lists each cell once, however many ticks pass between two frames.
pub(super) struct StaleCells {
    cols: usize,
    /// One for each cell, in row order.
    states: Vec<CellState>,
    listed: Vec<u32>,
    /// It is given no ticks, and so tells only of shapes and shades that have moved along the body.
    damage: Damage,
    /// Whether the whole of some snake has changed.
    has_whole_change: bool,
}

impl StaleCells {
    /// Starts from a picture that shows all of `scene`, which is a scene of `game`.
    pub(super) fn new(game: &Game, scene: &Scene) -> Self {
        let field = game.field();
        let mut states = vec![CellState::default(); field.terrain().len()];
        for cell in cells_of_snakes(scene) {
            states[field.index(cell)].shows_anything = shows_anything(scene, cell);
        }
        let mut damage = Damage::default();
        damage.take(scene);
        Self { cols: field.cols(), states, listed: Vec::new(), damage, has_whole_change: false }
    }

    #[inline]
    pub(super) fn add(&mut self, tick: &Tick) {
        tick.changed_cells().for_each(|cell| self.list(cell));
        self.has_whole_change |= tick.changes_a_whole_snake();
    }

    #[inline]
    fn list(&mut self, cell: Cell) {
        let index = cell.row * self.cols + cell.col;
        if !std::mem::replace(&mut self.states[index].is_listed, true) {
            self.listed.push(index as u32);
        }
    }

    /// The cells, in row order, that may look different in `scene`, which is then taken as shown.
    pub(super) fn take(
        &mut self,
        game: &Game,
        scene: &Scene,
    ) -> impl Iterator<Item = Cell> + use<> {
        match self.damage.take(scene) {
            Redraw::Cells(cells) => cells.into_iter().for_each(|cell| self.list(cell)),
            Redraw::Everything => unreachable!("it is given nothing that could overwhelm it"),
        }
        if std::mem::take(&mut self.has_whole_change) {
            cells_of_snakes(scene).for_each(|cell| self.list(cell));
        }
        let cols = self.cols;
        let cell_at = move |index: u32| Cell::new(index as usize / cols, index as usize % cols);
        let mut listed = std::mem::take(&mut self.listed);
        listed.retain(|&index| {
            let shows_anything = shows_anything(scene, cell_at(index));
            let state = CellState { is_listed: false, shows_anything };
            let before = std::mem::replace(&mut self.states[index as usize], state);
            // Plain floor that the snake has only passed over looks as it did.
            before.shows_anything
                || shows_anything
                || game.field().terrain()[index as usize] != Terrain::Floor
        });
        if scene.has_trail() {
            listed = self.with_neighbours(listed.into_iter().map(cell_at), scene);
        }
        listed.sort_unstable();
        listed.into_iter().map(cell_at)
    }

    /// Lists each cell only once, since one frame may cover the whole field.
    fn with_neighbours(&mut self, cells: impl Iterator<Item = Cell>, scene: &Scene) -> Vec<u32> {
        cells.flat_map(|cell| scene.changed_by_covering(cell)).for_each(|cell| self.list(cell));
        let listed = std::mem::take(&mut self.listed);
        listed.iter().for_each(|&index| self.states[index as usize].is_listed = false);
        listed
    }
}

fn cells_of_snakes(scene: &Scene) -> impl Iterator<Item = Cell> {
    (0..scene.snakes().len()).flat_map(|seat| scene.cells_of_seat(seat))
}

/// On plain floor that is the body, a boulder, or the hole of a portal fruit.
fn shows_anything(scene: &Scene, cell: Cell) -> bool {
    let look = scene.plain_look(cell);
    look.body.is_some() || look.fixture.is_some()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{any, prop_assert_eq, proptest};

    use super::StaleCells;
    use crate::rules::testing::{any_match, seeded, skirmish};
    use crate::rules::{Game, SplitMix64};
    use crate::scene::{Look, Scene};

    fn looks(game: &Game) -> Vec<Look> {
        let scene = Scene::still(game);
        game.field().cells().map(|cell| scene.look(cell)).collect()
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn no_cell_of_a_match_is_left_stale(level in any_match(), seed in any::<u64>()) {
            let mut game = Game::new(level).unwrap();
            let mut random = SplitMix64::new(seed);
            let mut stale = StaleCells::new(&game, &Scene::still(&game));
            let mut shown = looks(&game);
            for _ in 0..20 {
                for _ in 0..=random.below(4) {
                    stale.add(&game.tick(skirmish(&game, &mut random)));
                }
                let scene = Scene::still(&game);
                for cell in stale.take(&game, &scene) {
                    shown[game.field().index(cell)] = scene.look(cell);
                }
                prop_assert_eq!(&shown, &looks(&game));
            }
        }
    }
}
