//! Orders handles by their content.

use super::content::{fixed, owned_bytes, rank};
use crate::{
    handle::{AnyHandle, Handle, RootMarker},
    param::data::Data,
};
use rustc_hash::FxHashSet;
use std::{cmp::Ordering, vec};

/// Orders values by content: attributes before types, then by the name of the kind, then by each parameter in turn.
///
/// The order is the same in every run and every context. Integers and strings are in their usual order, and lists
/// are ordered as words are in a dictionary. An [`Owned`](crate::Owned) value is ordered by what its `Hash` writes.
/// A body is left out, since it may be set while the value is the key of a map.
///
/// Unequal values with the same content, such as two distinct attributes or one value in two contexts, are next to
/// each other in an order that lasts for as long as they live.
impl<R: RootMarker> Ord for Handle<'_, R> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { compare(self.erase(), other.erase()) }
    }
}

impl<R: RootMarker> PartialOrd for Handle<'_, R> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn compare<'c>(left: AnyHandle<'c>, right: AnyHandle<'c>) -> Ordering {
    // Identity decides only after all the content has tied. Otherwise the order would vary from run to run.
    let identity = |value: AnyHandle<'_>| (value.context().number(), value.raw().key());
    Comparison::default()
        .run(Data::Handle(left), Data::Handle(right))
        .then_with(|| identity(left).cmp(&identity(right)))
}

/// The items of a list, or the fields of a record, that are still to be compared.
enum Items<'c> {
    List(vec::IntoIter<Data<'c>>),
    Record(vec::IntoIter<(&'c str, Data<'c>)>),
}

impl<'c> Items<'c> {
    fn next(&mut self) -> Option<(&'c str, Data<'c>)> {
        match self {
            Self::List(items) => Some(("", items.next()?)),
            Self::Record(fields) => fields.next(),
        }
    }
}

/// Goes through two values side by side, and stops at the first difference.
#[derive(Default)]
struct Comparison<'c> {
    open: smallvec::SmallVec<[(Items<'c>, Items<'c>); 4]>,
    /// The nested pairs that were met before. Parameters form no cycle, and a difference would have ended the
    /// comparison, so these have tied. Skipping them keeps shared parts from being compared over and over.
    tied: FxHashSet<(AnyHandle<'c>, AnyHandle<'c>)>,
}

impl<'c> Comparison<'c> {
    fn run(&mut self, left: Data<'c>, right: Data<'c>) -> Ordering {
        let mut order = self.step(left, right);
        while let (Ordering::Equal, Some((lefts, rights))) = (order, self.open.last_mut()) {
            match (lefts.next(), rights.next()) {
                (Some(left), Some(right)) => order = left.0.cmp(right.0).then_with(|| self.step(left.1, right.1)),
                (None, None) => _ = self.open.pop(),
                (left, right) => order = left.is_some().cmp(&right.is_some()),
            }
        }
        order
    }

    /// Compares what can be compared at once, and opens whatever has parts.
    fn step(&mut self, mut left: Data<'c>, mut right: Data<'c>) -> Ordering {
        while let (&Data::Handle(ours), &Data::Handle(theirs)) = (&left, &right) {
            if ours == theirs {
                return Ordering::Equal;
            }
            let order = ours.descriptor().definition.name.cmp(&theirs.descriptor().definition.name);
            if order.is_ne() || !self.open.is_empty() && !self.tied.insert((ours, theirs)) {
                return order;
            }
            (left, right) = (fixed(ours), fixed(theirs));
        }
        let opened = match (left, right) {
            (Data::Bool(left), Data::Bool(right)) => return left.cmp(&right),
            (Data::Int(left), Data::Int(right)) => return left.cmp(&right),
            (Data::Unsigned(left), Data::Unsigned(right)) => return left.cmp(&right),
            (Data::Float(left), Data::Float(right)) => return left.total_cmp(&right),
            (Data::Str(left), Data::Str(right)) => return left.cmp(right),
            (Data::Bytes(left), Data::Bytes(right)) if std::ptr::eq(left, right) => return Ordering::Equal,
            (Data::Bytes(left), Data::Bytes(right)) => return left.cmp(right),
            (Data::Owned(left), Data::Owned(right)) => return owned_bytes(left).cmp(&owned_bytes(right)),
            (Data::List(left), Data::List(right)) => (Items::List(left.into_iter()), Items::List(right.into_iter())),
            (Data::Record(left), Data::Record(right)) => {
                (Items::Record(left.into_iter()), Items::Record(right.into_iter()))
            }
            (left, right) => return rank(&left).cmp(&rank(&right)),
        };
        self.open.push(opened);
        Ordering::Equal
    }
}
