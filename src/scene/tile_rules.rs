//! What each tile does, in a sentence.

use crate::rules::Level;

pub(crate) const PORTAL_RULE: &str =
    "A portal leads out of the one with the same sign, in the same direction.";
pub(crate) const BRIDGE_RULE: &str =
    "A bridge can be crossed twice, once each way. You cannot turn on it.";
pub(crate) const ARROW_RULE: &str =
    "A one-way arrow is entered only the way that it points, and left any way.";
pub(crate) const DOOR_RULE: &str = "Doors open once you have every key.";
pub(crate) const EXIT_RULE: &str = "The chequered exit opens when it is the last cell left.";

/// Those of the tiles on `level`. The one that the journey brings in last comes first.
pub(crate) fn tile_rules(level: &Level) -> impl Iterator<Item = &'static str> + use<> {
    let tiles = level.field.tiles();
    let rules = [
        (tiles.exits.len(), EXIT_RULE),
        (tiles.doors.len(), DOOR_RULE),
        (tiles.portals.iter().map(Vec::len).sum(), PORTAL_RULE),
        (tiles.one_way_count, ARROW_RULE),
        (tiles.bridges.len(), BRIDGE_RULE),
    ];
    rules.into_iter().filter(|&(count, _)| count > 0).map(|(_, rule)| rule)
}
