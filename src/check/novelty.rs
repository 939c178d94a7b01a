//! Remembers inputs without keeping them, since one can be megabytes.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

#[derive(Default)]
pub struct Novelty(HashSet<u64>);

fn digest(input: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input)
}

impl Novelty {
    /// Also remembers it.
    pub fn is_new(&mut self, input: &impl Hash) -> bool {
        self.0.insert(digest(input))
    }

    pub fn has(&self, input: &impl Hash) -> bool {
        self.0.contains(&digest(input))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn absorb(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}
