//! Strings, bytes, slices, options and tuples as parameters.

use super::{Copier, KeyHasher, Param, data::Data};
use crate::{error::Result, handle::AnyHandle, storage::arena::Arena};
use std::{fmt, hash::Hasher, ops::Deref};

/// A parameter that is a string of any bytes. Its stored copy is aligned to 8 bytes.
///
/// It prints as a quoted string, where a `&[u8]` prints as a list of numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a, T: AsRef<[u8]> + ?Sized> From<&'a T> for Bytes<'a> {
    #[inline]
    fn from(bytes: &'a T) -> Self {
        Self(bytes.as_ref())
    }
}

impl Deref for Bytes<'_> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        self.0
    }
}

impl fmt::Debug for Bytes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.escape_ascii())
    }
}

/// Most strings are short names, which a word from each end covers in less time than a call takes.
#[inline(always)]
fn same_bytes(ours: &[u8], theirs: &[u8]) -> bool {
    fn same_ends<const N: usize>(ours: &[u8], theirs: &[u8]) -> bool {
        ours.first_chunk::<N>() == theirs.first_chunk() && ours.last_chunk::<N>() == theirs.last_chunk()
    }
    ours.len() == theirs.len()
        && match ours.len() {
            8..=16 => same_ends::<8>(ours, theirs),
            4..8 => same_ends::<4>(ours, theirs),
            _ => ours == theirs,
        }
}

impl<'a> Param<'a> for Bytes<'a> {
    type At<'b> = Bytes<'b>;
    const ABSENT: Option<Self> = Some(Bytes(&[]));

    #[inline]
    fn hash(this: Self, hasher: &mut KeyHasher) {
        hasher.write(this.0);
    }

    #[inline]
    fn same(this: Self, other: Self) -> bool {
        same_bytes(this.0, other.0)
    }

    #[inline]
    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'a>)) {}

    #[inline]
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Bytes<'b>> {
        Ok(Bytes(to.slice(this.0)))
    }

    fn to_data(this: Self) -> Data<'a> {
        Data::Bytes(this.0)
    }

    fn from_data(data: &'a Data<'a>, _: &'a Arena) -> Result<Self> {
        match *data {
            Data::Bytes(bytes) => Ok(Bytes(bytes)),
            Data::Str(text) => Ok(text.into()),
            _ => Err(data.mismatch("a string")),
        }
    }
}

impl<'a> Param<'a> for &'a str {
    type At<'b> = &'b str;
    const ABSENT: Option<Self> = Some("");

    #[inline]
    fn hash(this: Self, hasher: &mut KeyHasher) {
        hasher.write(this.as_bytes());
    }

    #[inline]
    fn same(this: Self, other: Self) -> bool {
        same_bytes(this.as_bytes(), other.as_bytes())
    }

    #[inline]
    fn visit(_: Self, _: &mut impl FnMut(AnyHandle<'a>)) {}

    #[inline]
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<&'b str> {
        Ok(to.arena.str(this))
    }

    fn to_data(this: Self) -> Data<'a> {
        Data::Str(this)
    }

    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        str::from_utf8(Bytes::from_data(data, arena)?.0).map_err(|_| data.mismatch("a UTF-8 string"))
    }
}

impl<'a, T: Param<'a>> Param<'a> for &'a [T] {
    type At<'b> = &'b [T::At<'b>];
    const ABSENT: Option<Self> = Some(&[]);

    #[inline]
    fn hash(this: Self, hasher: &mut KeyHasher) {
        T::hash_slice(this, hasher);
    }

    #[inline]
    fn same(this: Self, other: Self) -> bool {
        this.len() == other.len() && this.iter().zip(other).all(|(&ours, &theirs)| T::same(ours, theirs))
    }

    #[inline]
    fn visit(this: Self, visit: &mut impl FnMut(AnyHandle<'a>)) {
        this.iter().for_each(|&item| T::visit(item, visit));
    }

    #[inline]
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Self::At<'b>> {
        to.arena.fill(this.len(), |index| T::copy(this[index], to))
    }

    fn to_data(this: Self) -> Data<'a> {
        Data::List(this.iter().map(|&item| T::to_data(item)).collect())
    }

    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        let Data::List(items) = data else { return Err(data.mismatch("a list")) };
        arena.fill(items.len(), |index| T::from_data(&items[index], arena))
    }
}

impl<'a, T: Param<'a>> Param<'a> for Option<T> {
    type At<'b> = Option<T::At<'b>>;
    const ABSENT: Option<Self> = Some(None);

    #[inline]
    fn hash(this: Self, hasher: &mut KeyHasher) {
        hasher.write_usize(this.is_some().into());
        this.inspect(|&value| T::hash(value, hasher));
    }

    #[inline]
    fn same(this: Self, other: Self) -> bool {
        match (this, other) {
            (Some(ours), Some(theirs)) => T::same(ours, theirs),
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        }
    }

    #[inline]
    fn visit(this: Self, visit: &mut impl FnMut(AnyHandle<'a>)) {
        this.inspect(|&value| T::visit(value, visit));
    }

    #[inline]
    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Self::At<'b>> {
        this.map(|value| T::copy(value, to)).transpose()
    }

    fn to_data(this: Self) -> Data<'a> {
        match this.map(T::to_data) {
            Some(data) if nests::<T>() => Data::List(vec![data]),
            data => data.unwrap_or(Data::None),
        }
    }

    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        match data {
            Data::None => Ok(None),
            _ if nests::<T>() => <(T,)>::from_data(data, arena).map(|(value,)| Some(value)),
            _ => T::from_data(data, arena).map(Some),
        }
    }
}

/// Whether `T` has a `None` of its own, which an option of it must keep apart from the outer one.
fn nests<'a, T: Param<'a>>() -> bool {
    T::ABSENT.is_some_and(|absent| matches!(T::to_data(absent), Data::None))
}

macro_rules! tuple {
    ($len:literal: $($ty:ident $index:tt),+) => {
        impl<'a, $($ty: Param<'a>),+> Param<'a> for ($($ty,)+) {
            type At<'b> = ($($ty::At<'b>,)+);

            #[inline]
            fn hash(this: Self, hasher: &mut KeyHasher) {
                $($ty::hash(this.$index, hasher);)+
            }

            #[inline]
            fn same(this: Self, other: Self) -> bool {
                $($ty::same(this.$index, other.$index))&&+
            }

            #[inline]
            fn visit(this: Self, visit: &mut impl FnMut(AnyHandle<'a>)) {
                $($ty::visit(this.$index, visit);)+
            }

            #[inline]
            fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Self::At<'b>> {
                Ok(($($ty::copy(this.$index, to)?,)+))
            }

            fn to_data(this: Self) -> Data<'a> {
                Data::List(vec![$($ty::to_data(this.$index)),+])
            }

            fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
                match data {
                    Data::List(items) if items.len() == $len => Ok(($($ty::from_data(&items[$index], arena)?,)+)),
                    _ => Err(data.mismatch(concat!("a list of ", $len))),
                }
            }
        }
    };
}

tuple!(1: A 0);
tuple!(2: A 0, B 1);
tuple!(3: A 0, B 1, C 2);
tuple!(4: A 0, B 1, C 2, D 3);
