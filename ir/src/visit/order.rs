//! Orders handles by their content.

use super::content::{declared_content, owned_bytes, rank};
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
/// A body is left out, since it may be set while the value is the key of a map. A kind may give other
/// [`Content`](crate::param::Content) than its parameters.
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
    by_first_difference(left, right)
        .then_with(|| Comparison::default().run(Data::Handle(left), Data::Handle(right)))
        .then_with(|| identity(left).cmp(&identity(right)))
}

/// Follows the first pair of unequal parts downwards. That settles nearly every comparison, ten times faster than
/// reflecting both values. It gives `Equal` if that pair does not settle it, and the caller must then compare all.
fn by_first_difference<'c>(mut left: AnyHandle<'c>, mut right: AnyHandle<'c>) -> Ordering {
    while left.kind_id() == right.kind_id() {
        let kind = left.descriptor();
        if kind.definition.content.is_some() {
            return Ordering::Equal;
        }
        match kind.hooks().difference(left, right) {
            Some([Data::Handle(ours), Data::Handle(theirs)]) => (left, right) = (ours, theirs),
            Some([ours, theirs]) => {
                return compare_leaves(&ours, &theirs).unwrap_or_else(|| Comparison::default().run(ours, theirs));
            }
            None => return Ordering::Equal,
        }
    }
    compare_kinds(left, right)
}

fn compare_kinds(left: AnyHandle<'_>, right: AnyHandle<'_>) -> Ordering {
    left.descriptor().definition.name.cmp(&right.descriptor().definition.name)
}

/// The order of two pieces of data, unless it depends on their parts.
#[inline]
fn compare_leaves(left: &Data<'_>, right: &Data<'_>) -> Option<Ordering> {
    Some(match (left, right) {
        (Data::Bool(left), Data::Bool(right)) => left.cmp(right),
        (Data::Int(left), Data::Int(right)) => left.cmp(right),
        (Data::Unsigned(left), Data::Unsigned(right)) => left.cmp(right),
        (Data::Float(left), Data::Float(right)) => left.total_cmp(right),
        (Data::Str(left), Data::Str(right)) => left.cmp(right),
        (Data::Bytes(left), Data::Bytes(right)) if std::ptr::eq(*left, *right) => Ordering::Equal,
        (Data::Bytes(left), Data::Bytes(right)) => left.cmp(right),
        (Data::Owned(left), Data::Owned(right)) => owned_bytes(*left).cmp(&owned_bytes(*right)),
        (Data::Handle(_), Data::Handle(_)) | (Data::List(_), Data::List(_)) | (Data::Record(_), Data::Record(_)) => {
            return None;
        }
        _ => rank(left).cmp(&rank(right)),
    })
}

/// Goes through two values side by side, and stops at the first difference.
#[derive(Default)]
struct Comparison<'c> {
    /// For each pair of lists that is being compared, the items that are still to come.
    open: Vec<[vec::IntoIter<Data<'c>>; 2]>,
    /// The nested pairs that were met before. Parameters form no cycle, and a difference would have ended the
    /// comparison, so these have tied. Skipping them keeps shared parts from being compared over and over.
    tied: FxHashSet<(AnyHandle<'c>, AnyHandle<'c>)>,
}

impl<'c> Comparison<'c> {
    fn run(&mut self, left: Data<'c>, right: Data<'c>) -> Ordering {
        let mut order = self.step(left, right);
        while let (Ordering::Equal, Some([lefts, rights])) = (order, self.open.last_mut()) {
            match (lefts.next(), rights.next()) {
                (Some(left), Some(right)) => order = self.step(left, right),
                (None, None) => _ = self.open.pop(),
                (left, right) => order = left.is_some().cmp(&right.is_some()),
            }
        }
        order
    }

    /// Compares what can be compared at once, and opens whatever has parts.
    fn step(&mut self, left: Data<'c>, right: Data<'c>) -> Ordering {
        if let Some(order) = compare_leaves(&left, &right) {
            return order;
        }
        if let (&Data::Handle(ours), &Data::Handle(theirs)) = (&left, &right) {
            let order = compare_kinds(ours, theirs);
            if order.is_ne() || ours == theirs || !self.tied.insert((ours, theirs)) {
                return order;
            }
        }
        self.open.push([left, right].map(|data| parts(data).into_iter()));
        Ordering::Equal
    }
}

/// The parameters of a value, the items of a list, or the names and values of a record's fields in turn.
fn parts(data: Data<'_>) -> Vec<Data<'_>> {
    match data {
        Data::Handle(value) => {
            declared_content(value, false).unwrap_or_else(|| value.descriptor().hooks().reflect(value))
        }
        Data::List(items) => items,
        Data::Record(fields) => fields.into_iter().flat_map(|(name, value)| [Data::Str(name), value]).collect(),
        _ => Vec::new(),
    }
}
