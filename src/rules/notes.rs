//! What a file says besides the level. Each kind is kept in one string, a line an entry, since a
//! file may hold millions.

use crate::text::printable_char;

/// A file's comments, each without its `#`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Comments(String);

impl Comments {
    pub(crate) fn push(&mut self, comment: &str) {
        self.0.extend(comment.chars().map(printable_char));
        self.0.push('\n');
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_terminator('\n')
    }
}

/// A file's `x-` keys and their values, in the file's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extras(String);

impl Extras {
    /// `key` is a name, and so has no colon or line break.
    pub(crate) fn push(&mut self, key: &str, value: &str) {
        self.0.push_str(key);
        self.0.push(':');
        self.0.extend(value.chars().map(printable_char));
        self.0.push('\n');
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.split_terminator('\n').filter_map(|line| line.split_once(':'))
    }

    pub(crate) fn remove(&mut self, unwanted: &str) {
        let all = std::mem::take(self);
        for (key, value) in all.iter().filter(|&(key, _)| key != unwanted) {
            self.push(key, value);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}
