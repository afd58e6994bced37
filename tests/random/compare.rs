//! Compares values with what their text read back as.
//!
//! They must be the same handles, but for three kinds. An opaque location reads back as its fallback. Distinct
//! attributes and resources are made anew by each parse, and must be shared just as they were.

use crate::generator::parts;
use irkind::{AnyHandle, Attribute, Replacer};
use irkind_builtin::*;
use irkind_llvm::IdentifiedStructType;

/// Whether `value` is of one of those three kinds.
pub fn changes_in_text(value: AnyHandle) -> bool {
    value.isa::<(OpaqueLoc, DistinctAttr, DenseResourceElementsAttr)>()
}

/// Whether a text holds the data of its resources.
#[derive(Clone, Copy, PartialEq)]
pub enum Blobs {
    Kept,
    LeftOut,
}

/// Checks `read`, which came from one text, against the values that were `written` to it.
#[track_caller]
pub fn check_same<'c>(seed: u64, written: &[AnyHandle<'c>], read: &[AnyHandle<'c>], blobs: Blobs) {
    assert_eq!(written.len(), read.len());
    let written: Vec<_> = written.iter().copied().map(with_fallbacks).collect();
    let (before, after) = (Identities::of(&written, blobs), Identities::of(read, blobs));
    for (&written, &read) in written.iter().zip(read) {
        if let Some((written, read)) = difference(before.number(written), after.number(read)) {
            panic!("seed {seed}:\n{written}\nread back as\n{read}");
        }
    }
}

/// The innermost parts in which two values differ, if they do.
fn difference<'c>(left: AnyHandle<'c>, right: AnyHandle<'c>) -> Option<(AnyHandle<'c>, AnyHandle<'c>)> {
    if left == right {
        return None;
    }
    let mut pairs = left.sub_elements().into_iter().zip(right.sub_elements());
    let is_comparable = left.descriptor().name() == right.descriptor().name()
        && !left.isa::<(IdentifiedStructType, ElementsAttr, AffineMapAttr, IntegerSetAttr)>();
    let inner = pairs.find(|(left, right)| is_comparable && left != right);
    inner.and_then(|(left, right)| difference(left, right)).or(Some((left, right)))
}

/// `value` with each opaque location replaced by its fallback, without which it cannot be saved.
pub fn with_fallbacks<'c>(value: AnyHandle<'c>) -> AnyHandle<'c> {
    let fallback = |opaque: OpaqueLoc<'c>| with_fallbacks(opaque.fallback().into());
    Replacer::new(value.context()).rule(fallback).replace(value).unwrap()
}

/// The distinct attributes and the resources of some values, in the order of their first use.
struct Identities<'c> {
    distinct: Vec<DistinctAttr<'c>>,
    resources: Vec<Resource>,
    blobs: Blobs,
}

impl<'c> Identities<'c> {
    fn of(values: &[AnyHandle<'c>], blobs: Blobs) -> Self {
        let all: Vec<_> = values.iter().copied().flat_map(parts).collect();
        let resources = all.iter().filter_map(|part| part.dyn_cast::<DenseResourceElementsAttr>());
        Self {
            distinct: all.iter().filter_map(|part| part.dyn_cast()).collect(),
            resources: resources.map(|attr| Resource::clone(&attr.resource())).collect(),
            blobs,
        }
    }

    /// `value`, with each identity turned into its place in that order.
    fn number(&self, value: AnyHandle<'c>) -> AnyHandle<'c> {
        let ctx = value.context();
        let stand_in = |label: String, inner: Attribute<'c>| {
            ArrayAttr::get(ctx, &[StringAttr::get(ctx, &label).into(), self.number(inner.into()).cast()])
        };
        let distinct = |attr: DistinctAttr<'c>| {
            let place = self.distinct.iter().position(|&other| other == attr);
            stand_in(format!("distinct {place:?}"), attr.referenced())
        };
        let resource = |attr: DenseResourceElementsAttr<'c>| {
            let place = self.resources.iter().position(|other| *other == *attr.resource());
            let blob = attr.blob().filter(|_| self.blobs == Blobs::Kept).map(|blob| (blob.alignment(), blob.to_vec()));
            stand_in(format!("resource {place:?} {blob:?}"), TypeAttr::get(ctx, attr.ty()).into())
        };
        Replacer::new(ctx).rule(distinct).rule(resource).replace(value).unwrap()
    }
}
