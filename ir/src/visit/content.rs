//! A value's content: what ordering and fingerprints go by.

use crate::{
    handle::AnyHandle,
    param::{content::Content, data::Data, owned::OwnedValue},
};
use std::hash::Hasher;

/// What the kind of `value` gives in place of its parameters, if it has a `content` function.
pub(crate) fn declared_content(value: AnyHandle<'_>, is_for_fingerprint: bool) -> Option<Vec<Data<'_>>> {
    let describe = value.descriptor().definition.content?;
    let mut content = Content { parts: Vec::new(), is_for_fingerprint };
    describe(value, &mut content);
    Some(content.parts)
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
