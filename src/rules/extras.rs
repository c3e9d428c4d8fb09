//! What a file says besides the level, which is kept so that it can be written back.

use crate::text::printable;

/// A file's comments, each without its `#`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Comments(Vec<String>);

impl Comments {
    pub(crate) fn push(&mut self, comment: &str) {
        self.0.push(printable(comment));
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

/// A file's `x-` keys and their values, in the file's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extras(Vec<(String, String)>);

impl Extras {
    pub(crate) fn push(&mut self, key: &str, value: &str) {
        self.0.push((key.to_owned(), printable(value)));
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The first value of `key`.
    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.iter().find(|&(name, _)| name == key).map(|(_, value)| value)
    }

    /// Removes the first value of `key`, and returns it.
    pub(crate) fn take(&mut self, key: &str) -> Option<String> {
        let index = self.0.iter().position(|(name, _)| name == key)?;
        Some(self.0.remove(index).1)
    }

    pub(crate) fn remove(&mut self, unwanted: &str) {
        self.0.retain(|(key, _)| key != unwanted);
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}
