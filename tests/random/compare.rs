//! Compares values with what their text read back as.
//!
//! They must be the same handles, but for three kinds. An opaque location reads back as its fallback. Distinct
//! attributes and resources are made anew by each parse, and must be shared just as they were.

use crate::generator::parts;
use irkind::{AnyHandle, Attribute, Replacer};
use irkind_builtin::*;
use irkind_llvm::IdentifiedStructType;
use std::{cell::RefCell, collections::HashMap};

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
    let stand_ins = StandIns::default();
    let (before, after) = (Identities::of(&written, blobs, &stand_ins), Identities::of(read, blobs, &stand_ins));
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

/// One distinct attribute for each place in the order of first use and each referenced attribute. Both sides of a
/// comparison get theirs from here, since some kinds take nothing but a distinct attribute as their id.
type StandIns<'c> = RefCell<HashMap<(Option<usize>, Attribute<'c>), DistinctAttr<'c>>>;

/// The distinct attributes and the resources of some values, in the order of their first use.
struct Identities<'s, 'c> {
    stand_ins: &'s StandIns<'c>,
    distinct: Vec<DistinctAttr<'c>>,
    resources: Vec<Resource>,
    blobs: Blobs,
}

impl<'s, 'c> Identities<'s, 'c> {
    fn of(values: &[AnyHandle<'c>], blobs: Blobs, stand_ins: &'s StandIns<'c>) -> Self {
        let all: Vec<_> = values.iter().copied().flat_map(parts).collect();
        let resources = all.iter().filter_map(|part| part.dyn_cast::<DenseResourceElementsAttr>());
        Self {
            stand_ins,
            distinct: all.iter().filter_map(|part| part.dyn_cast()).collect(),
            resources: resources.map(|attr| Resource::clone(&attr.resource())).collect(),
            blobs,
        }
    }

    /// `value`, with each identity turned into its place in that order.
    fn number(&self, value: AnyHandle<'c>) -> AnyHandle<'c> {
        let ctx = value.context();
        let distinct = |attr: DistinctAttr<'c>| {
            let place = self.distinct.iter().position(|&other| other == attr);
            let referenced: Attribute = self.number(attr.referenced().into()).cast();
            let make = || DistinctAttr::new(ctx, referenced).unwrap();
            *self.stand_ins.borrow_mut().entry((place, referenced)).or_insert_with(make)
        };
        let resource = |attr: DenseResourceElementsAttr<'c>| {
            let place = self.resources.iter().position(|other| *other == *attr.resource());
            let blob = attr.blob().filter(|_| self.blobs == Blobs::Kept).map(|blob| (blob.alignment(), blob.to_vec()));
            let label = StringAttr::get(ctx, &format!("resource {place:?} {blob:?}"));
            ArrayAttr::get(ctx, &[label.into(), self.number(TypeAttr::get(ctx, attr.ty()).into()).cast()])
        };
        Replacer::new(ctx).rule(distinct).rule(resource).replace(value).unwrap()
    }
}
