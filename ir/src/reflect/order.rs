//! Orders values by their content.

use crate::{AnyHandle, Cached, Comparison, Content, Data, Handle, Kind, Param, RootMarker, Stored};
use crate::{param::compare::Pair, storage::stored::Interned};
use rustc_hash::{FxBuildHasher, FxHashSet};
use std::{cell::RefCell, cmp::Ordering, hash::BuildHasher};

/// Orders values by content: attributes before types, then by the name of the kind, then by each parameter in turn.
///
/// The order is the same in every run and every context. Integers and strings are in their usual order, and lists
/// are ordered as words are in a dictionary. Dense elements go by their stored bytes, and an [`Owned`](crate::Owned)
/// value by what its `Hash` writes. A body is left out, since it may be set while the value is the key of a map. A kind
/// may give other [`Content`] than its parameters.
///
/// Unequal values with the same content are next to each other, in the order of their parameters and then of their
/// contexts. So distinct attributes and resources are in the order in which they were made.
impl<R: RootMarker> Ord for Handle<'_, R> {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { compare(self.erase(), other.erase()) }
    }
}

impl<R: RootMarker> PartialOrd for Handle<'_, R> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<P: Stored, C: Cached> Kind<P, C> {
    /// `cmp` for two values of this kind. It is twice as fast where no handle decides.
    pub fn order<'c, R: RootMarker>(&self, left: Interned<'c, R, P, C>, right: Interned<'c, R, P, C>) -> Ordering {
        let mut comparison = Comparison::default();
        let order = Param::compare(Self::params_of(left), Self::params_of(right), &mut comparison);
        if order.is_ne() && comparison.first.is_none() { order } else { left.handle().cmp(right.handle()) }
    }
}

fn compare<'c>(left: AnyHandle<'c>, right: AnyHandle<'c>) -> Ordering {
    // Identity decides only after all the content has tied. Otherwise the order would vary from run to run.
    by_first_difference(left, right)
        .then_with(|| by_all_parts(left, right, true))
        .then_with(|| by_all_parts(left, right, false))
        .then_with(|| identity(left).cmp(&identity(right)))
}

/// No two values have the same, even after one is freed.
fn identity(value: AnyHandle<'_>) -> (u64, usize) {
    (value.context().number(), value.raw().key())
}

fn compare_kinds(left: AnyHandle<'_>, right: AnyHandle<'_>) -> Ordering {
    left.descriptor().definition.name.cmp(&right.descriptor().definition.name)
}

/// Follows the first pair of unequal parts downwards. That settles nearly every comparison.
/// It gives `Equal` if that pair does not settle it.
fn by_first_difference<'c>(mut left: AnyHandle<'c>, mut right: AnyHandle<'c>) -> Ordering {
    let (mut comparison, mut depth, mut cached_pair, mut earlier) = (Comparison::default(), 0, None, (left, right));
    let order = loop {
        let kind = left.descriptor();
        if kind.kind_id() != right.kind_id() {
            break compare_kinds(left, right);
        }
        // Results are cached at about one value in 64. That depends on the value alone, so two descents agree on it.
        if depth > 64 && (FxBuildHasher.hash_one(left) as u8) < 4 {
            let key = [left, right].map(identity);
            if let Some((_, order)) = with_cached(key, |entry| *entry).flatten().filter(|entry| entry.0 == key) {
                break order;
            }
            cached_pair.get_or_insert(key);
        }
        let order = match Content::of(left, None).and_then(|ours| Some((ours, Content::of(right, None)?))) {
            Some((ours, theirs)) => comparison.data(&ours, &theirs),
            None => kind.hooks().compare(left, right, &mut comparison),
        };
        let Some(pair) = comparison.first.take() else { break order };
        // A kind's content may lead back to it. Brent's method finds such a cycle.
        if pair == earlier {
            break Ordering::Equal;
        }
        ((left, right), depth) = (pair, depth + 1);
        earlier = if usize::is_power_of_two(depth) { pair } else { earlier };
    };
    cached_pair.and_then(|key| with_cached(key, |entry| *entry = Some((key, order))));
    order
}

type Key = [(u64, usize); 2];

/// Lends the entry for `key` in this thread's cache of the results of long descents. Sorting deep values that contain
/// each other would repeat those. Only a thread that compares deep values allocates the cache, which takes 640 KiB.
fn with_cached<T>(key: Key, access: impl FnOnce(&mut Option<(Key, Ordering)>) -> T) -> Option<T> {
    const ENTRIES: usize = 1 << 14;
    thread_local!(static CACHE: RefCell<Vec<Option<(Key, Ordering)>>> = RefCell::new(vec![None; ENTRIES]));
    CACHE.try_with(|cache| access(&mut cache.borrow_mut()[FxBuildHasher.hash_one(key) as usize % ENTRIES])).ok()
}

/// Goes through all of both values until they differ: in their content, or else in their parameters.
fn by_all_parts<'c>(left: AnyHandle<'c>, right: AnyHandle<'c>, by_content: bool) -> Ordering {
    // Parameters form no cycle, so a pair that was met before has tied. Skipping it keeps shared parts cheap.
    let (mut pending, mut met, mut last_resort) = (vec![(left, right)], FxHashSet::<Pair>::default(), Ordering::Equal);
    while let Some((left, right)) = pending.pop() {
        if left == right || !met.insert((left, right)) {
            continue;
        }
        let mut comparison = Comparison { all: Some(Vec::new()), ..Comparison::default() };
        let content = |value| by_content.then(|| Content::of(value, None)).flatten();
        let order = compare_kinds(left, right).then_with(|| match (content(left), content(right)) {
            (None, None) if left.kind_id() == right.kind_id() => {
                left.descriptor().hooks().compare(left, right, &mut comparison)
            }
            (ours, theirs) => comparison.data(&or_parameters(ours, left), &or_parameters(theirs, right)),
        });
        if order.is_ne() {
            // Only the pairs that came before this difference can still overrule it.
            last_resort = order;
            pending.clear();
        }
        pending.extend(comparison.all.into_iter().flatten().rev());
    }
    last_resort
}

fn or_parameters<'c>(content: Option<Data<'c>>, value: AnyHandle<'c>) -> Data<'c> {
    content.unwrap_or_else(|| Data::List(value.descriptor().hooks().reflect(value)))
}

/// Keeps the `Ord` of a handle type that a macro declares. The features of this crate decide, not the dialect's.
#[doc(hidden)]
#[macro_export]
macro_rules! __if_reflect {
    ($($item:item)*) => { $($item)* };
}
