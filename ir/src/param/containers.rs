//! Slices, arrays, options and tuples of parameters as parameters.

use super::record::for_each_tuple;
use crate::{AnyHandle, Arena, Comparison, Copier, Data, KeyHasher, Packing, Param, Result, Schema};
use smallvec::SmallVec;
use std::{cmp::Ordering, hash::Hasher};

impl<'a, T: Param<'a>> Param<'a> for &'a [T] {
    type At<'b> = &'b [T::At<'b>];
    const ABSENT: Option<Self> = Some(&[]);
    const PACKING: Packing<'a, Self> = Packing::SLICE;
    const SCHEMA: Schema = Schema::List(|| T::SCHEMA);

    #[inline]
    fn hash(this: Self, hasher: &mut KeyHasher) {
        T::hash_slice(this, hasher);
    }

    #[inline]
    fn same(this: Self, other: Self) -> bool {
        // In a debug build this loop takes a quarter of the time of a chain of iterators.
        let mut index = 0;
        while this.len() == other.len() && index < this.len() && T::same(this[index], other[index]) {
            index += 1;
        }
        index == this.len() && index == other.len()
    }

    fn visit(this: Self, visit: &mut impl FnMut(AnyHandle<'a>)) {
        this.iter().for_each(|&item| T::visit(item, visit));
    }

    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Self::At<'b>> {
        T::copy_slice(this, to)
    }

    fn to_data(this: Self) -> Data<'a> {
        Data::List(this.iter().map(|&item| T::to_data(item)).collect())
    }

    fn compare(this: Self, other: Self, comparison: &mut Comparison<'a>) -> Ordering {
        Comparison::lists(this, other, |&ours, &theirs| T::compare(ours, theirs, comparison))
    }

    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        let Data::List(items) = data else { return Err(data.mismatch("a list")) };
        arena.fill(items.len(), |index| T::from_data(&items[index], arena))
    }
}

impl<'a, T: Param<'a>, const N: usize> Param<'a> for [T; N] {
    type At<'b> = [T::At<'b>; N];
    const SCHEMA: Schema = Schema::List(|| T::SCHEMA);

    fn hash(this: Self, hasher: &mut KeyHasher) {
        T::hash_slice(&this, hasher);
    }

    fn same(this: Self, other: Self) -> bool {
        this.into_iter().zip(other).all(|(ours, theirs)| T::same(ours, theirs))
    }

    fn visit(this: Self, visit: &mut impl FnMut(AnyHandle<'a>)) {
        this.into_iter().for_each(|item| T::visit(item, visit));
    }

    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Self::At<'b>> {
        try_array(|index| T::copy(this[index], to))
    }

    fn compare(this: Self, other: Self, comparison: &mut Comparison<'a>) -> Ordering {
        Comparison::lists(&this, &other, |&ours, &theirs| T::compare(ours, theirs, comparison))
    }

    fn to_data(this: Self) -> Data<'a> {
        Data::List(this.into_iter().map(T::to_data).collect())
    }

    fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
        let items = data.list_of(N)?;
        try_array(|index| T::from_data(&items[index], arena))
    }
}

fn try_array<T: Copy, const N: usize>(item: impl FnMut(usize) -> Result<T>) -> Result<[T; N]> {
    let items: SmallVec<[T; N]> = (0..N).map(item).collect::<Result<_>>()?;
    Ok(std::array::from_fn(|index| items[index]))
}

impl<'a, T: Param<'a>> Param<'a> for Option<T> {
    type At<'b> = Option<T::At<'b>>;
    const ABSENT: Option<Self> = Some(None);
    const PACKING: Packing<'a, Self> = Packing::OPTION;
    const SCHEMA: Schema = Schema::Option(&T::SCHEMA);

    fn hash(this: Self, hasher: &mut KeyHasher) {
        hasher.write_usize(this.is_some().into());
        if let Some(value) = this {
            T::hash(value, hasher);
        }
    }

    fn same(this: Self, other: Self) -> bool {
        match (this, other) {
            (Some(ours), Some(theirs)) => T::same(ours, theirs),
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        }
    }

    fn visit(this: Self, visit: &mut impl FnMut(AnyHandle<'a>)) {
        if let Some(value) = this {
            T::visit(value, visit);
        }
    }

    fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Self::At<'b>> {
        this.map(|value| T::copy(value, to)).transpose()
    }

    fn compare(this: Self, other: Self, comparison: &mut Comparison<'a>) -> Ordering {
        Comparison::lists(this.as_slice(), other.as_slice(), |&ours, &theirs| T::compare(ours, theirs, comparison))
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

/// Whether `T` can itself reflect as `Data::None`. If so, `Some` of it reflects as a list of one, so that `Some(None)`
/// differs from `None`.
fn nests<'a, T: Param<'a>>() -> bool {
    T::ABSENT.is_some_and(|absent| matches!(T::to_data(absent), Data::None))
}

/// Runs the statements in each pair of braces, the last pair first.
macro_rules! backwards {
    () => {};
    ({ $($first:tt)* } $($rest:tt)*) => { backwards!($($rest)*); $($first)* };
}

macro_rules! tuple {
    ($($ty:ident $index:tt),* $(; $rest:ident $last:tt)?) => { tuple!(@ $($ty $index)* $($rest $last)?); };
    (@ $($ty:ident $index:tt)*) => {
        #[allow(unused_variables, non_snake_case, reason = "the tuple may be empty, and its items are named as their types")]
        impl<'a, $($ty: Param<'a>),*> Param<'a> for ($($ty,)*) {
            type At<'b> = ($($ty::At<'b>,)*);
            const PACKING: Packing<'a, Self> = Packing::<Self>::TUPLE;
            const SCHEMA: Schema = Schema::Tuple(&[$($ty::SCHEMA),*]);

            #[inline(always)]
            fn hash(this: Self, hasher: &mut KeyHasher) {
                $($ty::hash(this.$index, hasher);)*
            }

            #[inline(always)]
            fn same(this: Self, other: Self) -> bool {
                $($ty::same(this.$index, other.$index) &&)* true
            }

            #[inline]
            fn visit(this: Self, visit: &mut impl FnMut(AnyHandle<'a>)) {
                $($ty::visit(this.$index, visit);)*
            }

            #[inline]
            fn copy<'b>(this: Self, to: &Copier<'b>) -> Result<Self::At<'b>> {
                // Packing expects the data of the first item nearest to the header, which is allocated next.
                backwards!($({ let $ty = $ty::copy(this.$index, to)?; })*);
                Ok(($($ty,)*))
            }

            fn to_data(this: Self) -> Data<'a> {
                Data::List(vec![$($ty::to_data(this.$index)),*])
            }

            fn compare(this: Self, other: Self, comparison: &mut Comparison<'a>) -> Ordering {
                Ordering::Equal$(.then_with(|| $ty::compare(this.$index, other.$index, comparison)))*
            }

            fn from_data(data: &'a Data<'a>, arena: &'a Arena) -> Result<Self> {
                let items = data.list_of(<[u8]>::len(&[$($index),*]))?;
                Ok(($($ty::from_data(&items[$index], arena)?,)*))
            }
        }
    };
}

for_each_tuple!(tuple);
