//! An array that grows without moving, whose cells are set once and read with no lock.

use std::sync::OnceLock;

/// The length of the first segment. Each later one is as long as all before it.
const FIRST: u32 = 128;
const SEGMENTS: usize = (u32::BITS - FIRST.ilog2() + 1) as usize;

type Segment<T> = OnceLock<Box<[OnceLock<T>]>>;

pub(crate) struct Directory<T>([Segment<T>; SEGMENTS]);

/// The segment that holds `index`, its first index, and its length.
#[inline]
fn locate(index: u32) -> (usize, u32, u32) {
    if index < FIRST {
        return (0, 0, FIRST);
    }
    let power = index.ilog2();
    ((power - FIRST.ilog2() + 1) as usize, 1 << power, 1 << power)
}

impl<T> Directory<T> {
    pub(crate) const fn new() -> Self {
        Self([const { OnceLock::new() }; SEGMENTS])
    }

    #[inline]
    pub(crate) fn get(&self, index: u32) -> Option<&T> {
        let (segment, start, _) = locate(index);
        self.0[segment].get()?.get((index - start) as usize)?.get()
    }

    pub(crate) fn cell(&self, index: u32) -> &OnceLock<T> {
        let (segment, start, len) = locate(index);
        &self.0[segment].get_or_init(|| (0..len).map(|_| OnceLock::new()).collect())[(index - start) as usize]
    }
}

impl<T> Default for Directory<T> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::Directory;

    #[test]
    fn every_index_has_its_own_cell() {
        let directory = Directory::new();
        (0..2000).for_each(|index| directory.cell(index).set(index).unwrap());
        assert!((0..2000).all(|index| directory.get(index) == Some(&index)));
        assert_eq!(directory.get(2000), None);
        assert_eq!(directory.get(u32::MAX), None);
    }
}
