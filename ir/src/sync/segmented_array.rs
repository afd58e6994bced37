//! An array that grows without moving its cells, so that they can be read with no lock.

use std::sync::OnceLock;

/// The length of the first segment. Each later segment is as long as all those before it.
const FIRST: u32 = 16;
const SEGMENTS: usize = (u32::BITS - FIRST.ilog2() + 1) as usize;

/// `T` is a cell that can be set through a shared reference, such as a `OnceLock` or an atomic.
pub(crate) struct SegmentedArray<T>([OnceLock<Box<[T]>>; SEGMENTS]);

/// The segment that holds `index`, the segment's first index, and its length.
#[inline]
fn locate(index: u32) -> (usize, u32, u32) {
    if index < FIRST {
        return (0, 0, FIRST);
    }
    let power = index.ilog2();
    ((power - FIRST.ilog2() + 1) as usize, 1 << power, 1 << power)
}

impl<T: Default> SegmentedArray<T> {
    pub(crate) const fn new() -> Self {
        Self([const { OnceLock::new() }; SEGMENTS])
    }

    /// The cell at `index`, if its segment has been allocated.
    pub(crate) fn get(&self, index: u32) -> Option<&T> {
        let (segment, start, _) = locate(index);
        self.0[segment].get()?.get((index - start) as usize)
    }

    /// The cell at `index`, whose segment is allocated if need be.
    pub(crate) fn cell(&self, index: u32) -> &T {
        let (segment, start, len) = locate(index);
        &self.0[segment].get_or_init(|| (0..len).map(|_| T::default()).collect())[(index - start) as usize]
    }
}

impl<T: Default> Default for SegmentedArray<T> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests;
