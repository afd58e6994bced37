//! Keeps the cost of reading an input in proportion to its length.

use crate::Result;

/// The work and memory that one input may still cause.
///
/// Most syntax costs no more than its own length, and needs no accounting. A kind spends from the budget wherever
/// a short input can stand for much more: a `0` that fills a million bits, or an alias whose parts are copied or
/// looked through. The unit is one byte of memory, or one step of work.
///
/// ```
/// let mut budget = irkind::syntax::Budget::for_input(100);
/// assert!(budget.spend(1 << 20).is_ok());
/// assert!(budget.spend(1 << 30).is_err());
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    left: u64,
}

/// What any input may spend, however short it is.
const BASE: u64 = 128 << 20;
/// What each byte of input adds.
const PER_BYTE: u64 = 64;

impl Budget {
    /// The budget for an input of `len` bytes: 128 MiB, and 64 bytes more for each byte.
    pub fn for_input(len: usize) -> Self {
        Self { left: BASE }.with_input(len)
    }

    /// This budget, for an input that goes on for `len` more bytes.
    pub(crate) fn with_input(self, len: usize) -> Self {
        Self { left: self.left.saturating_add(PER_BYTE.saturating_mul(len as u64)) }
    }

    /// Takes `cost` from the budget. Call it before the work is done or the memory is allocated.
    ///
    /// # Errors
    /// If less than `cost` is left.
    #[inline]
    pub fn spend(&mut self, cost: u64) -> Result<()> {
        crate::ensure!(cost <= self.left, "the input needs too much work or memory for its length");
        self.left -= cost;
        Ok(())
    }
}
