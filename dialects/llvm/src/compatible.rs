//! Decides which types have a counterpart in LLVM IR.

use crate::*;
use irkind::{Detached, Type};
use irkind_builtin::{FloatFormat, IntegerType, Signedness, VectorType};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::collections::hash_map::Entry;

/// Whether `ty` and all that it holds have a counterpart in LLVM IR.
///
/// The types that have one are this dialect's, signless integers, vectors of one dimension, `bf16`, `f16`, `f32`,
/// `f64`, `f80` and `f128`. The check takes time linear in the number of distinct types in `ty`.
///
/// ```
/// let ctx = irkind::Context::new();
/// ctx.load::<irkind_llvm::Llvm>();
/// assert!(irkind_llvm::is_compatible(ctx.parse_type("!llvm.array<2 x vector<4xi64>>")?));
/// assert!(!irkind_llvm::is_compatible(ctx.parse_type("!llvm.array<2 x index>")?));
/// # Ok::<(), irkind::ParseError>(())
/// ```
pub fn is_compatible<'c>(ty: impl Into<Type<'c>>) -> bool {
    Compatibility::default().is_compatible(ty.into())
}

/// A cache of which large or recursive types are compatible.
///
/// The printer asks about every member of a type. With no cache, printing a deep type would take quadratic time.
#[derive(Default)]
pub(crate) struct Compatibility(FxHashMap<Detached<Type<'static>>, bool>);

/// A type with at most this many composite parts is checked anew each time. That is faster than caching, which allocates.
const SMALL: usize = 8;

impl Compatibility {
    pub(crate) fn is_compatible(&mut self, ty: Type<'_>) -> bool {
        self.cached(ty).or_else(|| check_small(ty, &mut SmallVec::new())).unwrap_or_else(|| self.check_all(ty))
    }

    fn cached(&self, ty: Type<'_>) -> Option<bool> {
        self.0.get(&Detached::new(ty)).copied()
    }

    /// Caches the answer for every type that `start` reaches, and returns the answer for `start`.
    ///
    /// Types may form cycles, so it first finds the types that are incompatible in themselves, and who holds each type.
    /// It then marks all that hold an incompatible type. Whatever is left is compatible.
    fn check_all(&mut self, start: Type<'_>) -> bool {
        let mut holders = FxHashMap::from_iter([(start, Vec::new())]);
        let (mut unexplored, mut incompatible) = (vec![start], Vec::new());
        while let Some(ty) = unexplored.pop() {
            match (self.cached(ty), parts(ty)) {
                (Some(true), _) => {}
                (Some(false), _) | (_, None) => incompatible.push(ty),
                (None, Some(parts)) => parts.for_each(|part| match holders.entry(part) {
                    Entry::Occupied(entry) => entry.into_mut().push(ty),
                    Entry::Vacant(entry) => {
                        entry.insert(vec![ty]);
                        unexplored.push(part);
                    }
                }),
            }
        }
        while let Some(ty) = incompatible.pop() {
            self.0.insert(Detached::new(ty), false);
            incompatible.extend(holders.remove(&ty).into_iter().flatten());
        }
        let is_compatible = holders.contains_key(&start);
        self.0.extend(holders.into_keys().map(|ty| (Detached::new(ty), true)));
        is_compatible
    }
}

/// Whether `ty` is compatible, or `None` if it has too many parts to find out here. `seen` are the types that hold
/// others and have been met. None of them has turned out to be incompatible, so they are not looked at again.
fn check_small<'c>(ty: Type<'c>, seen: &mut SmallVec<[Type<'c>; SMALL]>) -> Option<bool> {
    if is_scalar(ty) || seen.contains(&ty) {
        return Some(true);
    }
    let Some(parts) = parts(ty) else { return Some(false) };
    if seen.len() == SMALL || parts.size_hint().0 > 4 * SMALL {
        return None;
    }
    seen.push(ty);
    parts.map(|part| check_small(part, seen)).find(|&result| result != Some(true)).unwrap_or(Some(true))
}

/// The types that must be compatible for `ty` to be, or `None` if `ty` is incompatible whatever it holds.
fn parts<'c>(ty: Type<'c>) -> Option<impl Iterator<Item = Type<'c>>> {
    let (first, rest): (_, &[Type<'c>]) = if is_scalar(ty) {
        (None, &[])
    } else if let Some(array) = ty.dyn_cast::<ArrayType>() {
        (Some(array.element_type()), &[])
    } else if let Some(record) = ty.dyn_cast::<StructType>() {
        (None, record.fields().unwrap_or_default())
    } else if let Some(function) = ty.dyn_cast::<FunctionType>() {
        (Some(function.result()), function.inputs())
    } else if let Some(target) = ty.dyn_cast::<TargetType>() {
        (None, target.types())
    } else {
        (Some(ty.dyn_cast::<VectorType>().filter(|vector| vector.shape().len() == 1)?.element_type()), &[])
    };
    Some(first.into_iter().chain(rest.iter().copied()))
}

fn is_scalar(ty: Type<'_>) -> bool {
    use FloatFormat::*;
    ty.dyn_cast::<IntegerType>().is_some_and(|integer| integer.signedness() == Signedness::Signless)
        || ty.isa::<(PointerType, VoidType, TokenType, LabelType, MetadataType, X86AmxType, PpcFp128Type)>()
        || ty.isa::<ByteType>()
        || (matches!(FloatFormat::of(ty), Some(BF16 | F16 | F32 | F64 | F80 | F128))
            && ty.descriptor().dialect() == "builtin")
}
