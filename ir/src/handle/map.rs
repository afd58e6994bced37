//! A map from handles, for walks and replacements. It allocates nothing while it is small.

/// Up to this many entries are searched one by one. Most types and attributes have no more distinct parts than that.
const FEW: usize = 8;

/// A key is a `Raw::key`, which is never zero. So the map may hold the handles of several contexts, which must outlive
/// its use.
///
/// Against std's map with `FxHasher`, this takes a third off a large walk.
#[derive(Default)]
pub(crate) struct HandleMap<V> {
    len: usize,
    /// The entries, while there are at most `FEW`.
    few: [(usize, V); FEW],
    /// Once there are more: a hash table with linear probing, at most half full. A free entry has the key zero.
    many: Box<[(usize, V)]>,
}

impl<V: Copy + Default> HandleMap<V> {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The value of `key`, or the default if it has none.
    #[inline]
    pub(crate) fn get(&self, key: usize) -> V {
        match self.few.get(..self.len) {
            Some(few) => few.iter().find(|entry| entry.0 == key).map_or_else(V::default, |entry| entry.1),
            None => self.many[position(&self.many, key)].1,
        }
    }

    /// Adds an entry unless `key` has one, and returns whether it did.
    #[inline(always)]
    pub(crate) fn insert(&mut self, key: usize, value: V) -> bool {
        if self.len <= FEW && self.few[..self.len].iter().any(|entry| entry.0 == key) {
            return false;
        }
        if self.len < FEW {
            self.few[self.len] = (key, value);
        } else {
            if 2 * self.len >= self.many.len() {
                self.grow();
            }
            let entry = &mut self.many[position(&self.many, key)];
            if entry.0 == key {
                return false;
            }
            *entry = (key, value);
        }
        self.len += 1;
        true
    }

    #[cold]
    fn grow(&mut self) {
        let old = if self.many.is_empty() { &self.few[..] } else { &self.many };
        // Growing fourfold saves rehashing. A large table only doubles, to save memory.
        let len = if old.len() < 1 << 16 { (4 * old.len()).max(8 * FEW) } else { 2 * old.len() };
        let mut new = vec![(0, V::default()); len].into_boxed_slice();
        for &entry in old.iter().filter(|entry| entry.0 != 0) {
            new[position(&new, entry.0)] = entry;
        }
        self.many = new;
    }
}

/// The position of `key` in `table`, or else of the free entry where it belongs.
#[inline]
fn position<V>(table: &[(usize, V)], key: usize) -> usize {
    // Addresses often come at regular steps. Folding the product keeps every step from forming long runs.
    let product = (key as u128) * 0x9e37_79b9_7f4a_7c15;
    let hash = (product as u64 ^ (product >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mut position = (hash >> (u64::BITS - table.len().trailing_zeros())) as usize;
    while table[position].0 != key && table[position].0 != 0 {
        position = (position + 1) & (table.len() - 1);
    }
    position
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_value_of_each_key_is_kept_at_every_size() {
        let mut map = HandleMap::default();
        for number in 1..=300 {
            assert_eq!(map.get(8 * number), 0);
            assert!(map.insert(8 * number, number));
            assert!((1..=number).all(|old| !map.insert(8 * old, 0) && map.get(8 * old) == old));
        }
    }
}
