//! The rules for parameters that cross to a host as trees.

use crate::{IrkStatus, Result};
use irkind::{AnyHandle, Data, Descriptor};
use smallvec::SmallVec;

/// How many levels a tree that is passed in may have. A parameter or a body is at level 1.
pub const MAX_DEPTH: u32 = 64;

/// Refuses a level past [`MAX_DEPTH`], which also ends a tree that contains itself.
#[inline]
pub fn check_level(level: u32) -> Result<()> {
    if level > MAX_DEPTH {
        return Err(IrkStatus::TooDeep.because(format_args!("the tree has more than {MAX_DEPTH} levels")));
    }
    check_stack()
}

/// For each level of a recursion over a tree.
#[inline]
pub fn check_stack() -> Result<()> {
    irkind::stack::check().map_err(|error| IrkStatus::TooDeep.because(error))
}

/// The name of the parameter of `kind` at `index`, for a caller that was given `count` parameters.
#[inline]
pub fn name_at(kind: &Descriptor, index: usize, count: usize) -> Result<&str> {
    kind.param_names().nth(index).ok_or_else(|| {
        let most = kind.param_names().len();
        IrkStatus::Invalid.because(format_args!("`{kind}` has {most} parameters, not {count}"))
    })
}

/// The Rust object or payload that a host names by its owner and its place. The objects in the owner's parameters
/// are numbered in order from zero, and those in its body follow.
pub fn owned_object(owner: AnyHandle<'_>, index: i64) -> Result<Data<'_>> {
    let mut objects = Vec::new();
    for tree in owner.reflect().into_iter().map(|param| param.1).chain(owner.reflect_body()) {
        each_owned(&tree, &mut |object| objects.push(object.clone()));
    }
    let found = usize::try_from(index).ok().and_then(|index| objects.into_iter().nth(index));
    found.ok_or_else(|| IrkStatus::OutOfRange.because(format_args!("`{owner:?}` owns no object {index}")))
}

/// How many owned objects `params` hold, which is the number of the first one after them.
pub fn owned_count(params: &[(&str, Data<'_>)]) -> i64 {
    let mut count = 0;
    params.iter().for_each(|param| each_owned(&param.1, &mut |_| count += 1));
    count
}

fn each_owned<'a>(tree: &Data<'a>, visit: &mut impl FnMut(&Data<'a>)) {
    let mut pending = SmallVec::<[_; 16]>::from_elem(tree, 1);
    while let Some(tree) = pending.pop() {
        match tree {
            Data::List(items) => pending.extend(items.iter().rev()),
            Data::Record(entries) => pending.extend(entries.iter().rev().map(|entry| &entry.1)),
            Data::Owned(_) => visit(tree),
            _ => {}
        }
    }
}
