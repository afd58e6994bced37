//! Compares the parameters of two values, and leaves the handles in them to the caller.

use crate::{AnyHandle, Data, OwnedValue};
use std::{cmp::Ordering, hash::Hasher};

pub(crate) type Pair<'a> = (AnyHandle<'a>, AnyHandle<'a>);

/// The state of a [`Param::compare`](super::Param::compare), which passes it on to the parameter's parts.
///
/// Comparing two handles on the spot would recurse. So pairs of handles are noted here, for the caller to compare.
#[derive(Default, Debug)]
pub struct Comparison<'a> {
    /// If it is set, every pair is added and counts as equal.
    pub(crate) all: Option<Vec<Pair<'a>>>,
    /// Otherwise the first unequal pair is put here, and ends the comparison.
    pub(crate) first: Option<Pair<'a>>,
    /// Whether two owned values were unequal. They tie all the same if their `Hash` writes the same.
    pub(crate) has_unequal_owned: bool,
}

impl<'a> Comparison<'a> {
    #[inline]
    pub(super) fn handles(&mut self, left: AnyHandle<'a>, right: AnyHandle<'a>) -> Ordering {
        match &mut self.all {
            Some(all) => all.push((left, right)),
            None if left == right => {}
            None => {
                self.first = Some((left, right));
                return Ordering::Less;
            }
        }
        Ordering::Equal
    }

    /// Orders two lists as words are in a dictionary.
    pub(crate) fn lists<T>(left: &[T], right: &[T], mut compare: impl FnMut(&T, &T) -> Ordering) -> Ordering {
        let first = left.iter().zip(right).map(|(left, right)| compare(left, right)).find(|order| order.is_ne());
        first.unwrap_or(left.len().cmp(&right.len()))
    }

    /// Orders two parameters by their reflection.
    pub fn data(&mut self, left: &Data<'a>, right: &Data<'a>) -> Ordering {
        match (left, right) {
            (Data::Bool(left), Data::Bool(right)) => left.cmp(right),
            (Data::Int(left), Data::Int(right)) => left.cmp(right),
            (Data::Unsigned(left), Data::Unsigned(right)) => left.cmp(right),
            (Data::Float(left), Data::Float(right)) => left.total_cmp(right),
            (Data::Str(left), Data::Str(right)) => left.cmp(right),
            (Data::Bytes(left), Data::Bytes(right)) if std::ptr::eq(*left, *right) => Ordering::Equal,
            (Data::Bytes(left), Data::Bytes(right)) => left.cmp(right),
            (Data::Owned(left), Data::Owned(right)) => {
                self.has_unequal_owned |= **left != **right;
                owned_bytes(*left).cmp(&owned_bytes(*right))
            }
            (Data::Handle(left), Data::Handle(right)) => self.handles(*left, *right),
            (Data::List(left), Data::List(right)) => Self::lists(left, right, |left, right| self.data(left, right)),
            (Data::Record(left), Data::Record(right)) => {
                Self::lists(left, right, |left, right| left.0.cmp(right.0).then_with(|| self.data(&left.1, &right.1)))
            }
            _ => rank(left).cmp(&rank(right)),
        }
    }
}

/// A number for each variant of `Data`. Fingerprints depend on these numbers.
pub(crate) fn rank(data: &Data<'_>) -> u8 {
    match data {
        Data::None => 0,
        Data::Bool(_) => 1,
        Data::Int(_) => 2,
        Data::Unsigned(_) => 3,
        Data::Float(_) => 4,
        Data::Str(_) => 5,
        Data::Bytes(_) => 6,
        Data::Handle(_) => 7,
        Data::List(_) => 8,
        Data::Record(_) => 9,
        Data::Owned(_) => 10,
    }
}

/// The content of an owned value, which is whatever its `Hash` writes.
pub(crate) fn owned_bytes(value: &dyn OwnedValue) -> Vec<u8> {
    let mut recorder = Recorder(Vec::new());
    value.dyn_hash(&mut recorder);
    recorder.0
}

/// Keeps what is written to it. A single integer is big-endian and a `usize` has 64 bits, so that its bytes are the
/// same on every target, and unsigned integers sort by their values. A slice of integers is an exception: std writes
/// it as it lies in memory, so its bytes depend on the target.
struct Recorder(Vec<u8>);

macro_rules! big_endian {
    ($($method:ident($ty:ty) as $wide:ty),*) => {$(
        fn $method(&mut self, value: $ty) {
            self.write(&(value as $wide).to_be_bytes());
        }
    )*};
}

impl Hasher for Recorder {
    fn finish(&self) -> u64 {
        0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    big_endian!(
        write_u16(u16) as u16,
        write_u32(u32) as u32,
        write_u64(u64) as u64,
        write_u128(u128) as u128,
        write_usize(usize) as u64,
        write_isize(isize) as i64
    );
}
