use std::collections::HashMap;
use std::hash::Hash;

use serde::Serialize;

/// A list that holds each value once, so that the page can repeat a short index instead.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Table<T> {
    values: Vec<T>,
    #[serde(skip)]
    indexes: HashMap<T, usize>,
}

impl<T> Default for Table<T> {
    fn default() -> Table<T> {
        Table { values: Vec::new(), indexes: HashMap::new() }
    }
}

impl<T: Clone + Eq + Hash> Table<T> {
    /// The place of `value`, which is added if it is new.
    pub fn index(&mut self, value: T) -> usize {
        *self.indexes.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() - 1
        })
    }

    pub fn get(&self, index: usize) -> &T {
        &self.values[index]
    }
}
