use std::collections::HashMap;
use std::hash::Hash;

use serde::{Serialize, Serializer};

/// A list that holds each value once, so that the page can repeat a short index instead.
pub struct Table<T> {
    indexes: HashMap<T, usize>,
}

impl<T: Eq + Hash> Table<T> {
    pub fn new() -> Table<T> {
        Table { indexes: HashMap::new() }
    }

    /// The place of `value`, which is added if it is new.
    pub fn index(&mut self, value: T) -> usize {
        let next = self.indexes.len();
        *self.indexes.entry(value).or_insert(next)
    }
}

impl<T: Serialize> Serialize for Table<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut entries: Vec<_> = self.indexes.iter().collect();
        entries.sort_by_key(|&(_, index)| index);
        serializer.collect_seq(entries.into_iter().map(|(value, _)| value))
    }
}
