//! One `hashbrown` table of byte strings in a bump arena, for one thread, with no checks.
//!
//! Invariant: a record is a [`Header`] followed by `len` bytes, all written before it enters the table and never
//! changed. It lives as long as the arena, which is never reset.
#![allow(unsafe_code)]

use bumpalo::Bump;
use hashbrown::HashTable;
use rustc_hash::FxHasher;
use std::{alloc::Layout, cell::RefCell, hash::Hasher, marker::PhantomData, ptr::NonNull, slice};

/// Uniques byte strings, each with a kind.
#[derive(Default)]
pub struct Floor {
    table: RefCell<HashTable<NonNull<Header>>>,
    arena: Bump,
}

/// What a value's bytes stand for.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    String,
    Integer,
    Array,
    Dictionary,
    IntegerType,
    Float32,
    Tensor,
    Vector,
    MemRef,
}

#[repr(C, align(8))]
struct Header {
    kind: Kind,
    len: u32,
}

/// A handle to a record in the arena of a [`Floor`] that lives for `'c`.
#[derive(Clone, Copy)]
pub struct Value<'c>(NonNull<Header>, PhantomData<&'c Floor>);

impl Floor {
    /// The one value with this kind and these bytes.
    #[inline(always)]
    pub fn intern(&self, kind: Kind, bytes: &[u8]) -> Value<'_> {
        let value = |&record: &NonNull<Header>| Value(record, PhantomData);
        let hash = hash(kind, bytes);
        let is_wanted = |value: Value| value.kind() == kind && value.bytes() == bytes;
        let found = self.table.borrow().find(hash, |record| is_wanted(value(record))).map(value);
        found.unwrap_or_else(|| self.insert(hash, kind, bytes))
    }

    #[inline(never)]
    fn insert(&self, bytes_hash: u64, kind: Kind, bytes: &[u8]) -> Value<'_> {
        let len = bytes.len().try_into().expect("a value is smaller than 4 GiB");
        let (layout, _) = Layout::new::<Header>().extend(Layout::for_value(bytes)).expect("the size was checked");
        let record = self.arena.alloc_layout(layout).cast::<Header>();
        // SAFETY: the allocation is new, and has the layout of a header followed by `bytes`.
        unsafe {
            record.write(Header { kind, len });
            record.add(1).cast().copy_from_nonoverlapping(NonNull::from(bytes).cast::<u8>(), bytes.len());
        }
        self.table.borrow_mut().insert_unique(bytes_hash, record, |&record| {
            let value = Value(record, PhantomData);
            hash(value.kind(), value.bytes())
        });
        Value(record, PhantomData)
    }
}

#[inline(always)]
fn hash(kind: Kind, bytes: &[u8]) -> u64 {
    let mut hasher = FxHasher::with_seed(kind as usize);
    hasher.write(bytes);
    hasher.finish()
}

impl<'c> Value<'c> {
    #[inline]
    fn header(self) -> &'c Header {
        // SAFETY: by the module's invariant, the header is initialized and unchanged while the arena lives.
        unsafe { self.0.as_ref() }
    }

    /// Its kind.
    #[inline]
    pub fn kind(self) -> Kind {
        self.header().kind
    }

    /// Its bytes.
    #[inline]
    pub fn bytes(self) -> &'c [u8] {
        // SAFETY: by the module's invariant, `len` bytes follow the header, and the pointer covers the whole record.
        unsafe { slice::from_raw_parts(self.0.add(1).cast().as_ptr(), self.header().len as usize) }
    }

    /// Its identity, to be made part of another value.
    #[inline]
    pub fn id(self) -> i64 {
        self.0.addr().get() as i64
    }
}
