//! What each tile does, in a sentence.

use crate::rules::Level;
use crate::text::tr;

/// For portals, bridges, one-ways, doors and the exit.
pub(crate) fn tile_lesson() -> [&'static str; 5] {
    [
        tr!("A portal leads out of the one with the same sign, in the same direction."),
        tr!("A bridge can be crossed twice, once each way. You cannot turn on it."),
        tr!("A one-way arrow is entered only the way that it points, and left any way."),
        tr!("Doors open once you have every key."),
        tr!("The chequered exit opens when it is the last cell left."),
    ]
}

/// Those of the tiles on `level`. The one that the journey brings in last comes first.
pub(crate) fn tile_rules(level: &Level) -> impl Iterator<Item = &'static str> + use<> {
    let [portal, bridge, arrow, door, exit] = tile_lesson();
    let tiles = level.field.tiles();
    let rules = [
        (tiles.exits.len(), exit),
        (tiles.doors.len(), door),
        (tiles.portals.iter().map(Vec::len).sum(), portal),
        (tiles.one_way_count, arrow),
        (tiles.bridges.len(), bridge),
    ];
    rules.into_iter().filter(|&(count, _)| count > 0).map(|(_, rule)| rule)
}
