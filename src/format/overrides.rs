//! What the command line says in place of a file.

use crate::rules::Rules;

/// Flags that take the place of a file's keys.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    pub(crate) rules: Option<Rules>,
    pub(crate) turns: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) tick_ms: Option<usize>,
    /// Whether the level alone is wanted, so that turns written for other rules do no harm.
    pub(crate) level_only: bool,
}

impl Overrides {
    pub(super) fn changes_rules(&self, own_rules: Rules) -> bool {
        self.rules.is_some_and(|rules| rules != own_rules)
    }

    /// Whether the turns of a file written for `own_rules` are used.
    pub(super) fn keeps_turns(&self, own_rules: Rules) -> bool {
        self.turns.is_none() && !(self.level_only && self.changes_rules(own_rules))
    }
}
