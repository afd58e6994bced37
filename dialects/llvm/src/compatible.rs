//! Decides which types have a counterpart in LLVM IR.

use crate::*;
use irkind::{Detached, Type};
use irkind_builtin::{FloatFormat, IntegerType, Signedness, VectorType};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// Whether `ty` and all that it holds have a counterpart in LLVM IR.
///
/// Those that do are this dialect's types, signless integers, vectors of one dimension, `bf16`, `f16`, `f32`, `f64`,
/// `f80` and `f128`. It takes time linear in the number of distinct types in `ty`.
///
/// ```
/// let ctx = irkind::Context::new();
/// ctx.load::<irkind_llvm::Llvm>();
/// assert!(irkind_llvm::is_compatible(ctx.parse_type("!llvm.array<2 x vector<4xi64>>")?));
/// assert!(!irkind_llvm::is_compatible(ctx.parse_type("!llvm.array<2 x index>")?));
/// # Ok::<(), irkind::ParseError>(())
/// ```
pub fn is_compatible<'c>(ty: impl Into<Type<'c>>) -> bool {
    Verdicts::default().is_compatible(ty.into())
}

/// The answers for large and recursive types. A printer asks at every level, and would take quadratic time without.
#[derive(Default)]
pub(crate) struct Verdicts(FxHashMap<Detached<Type<'static>>, bool>);

/// A type with no more parts than this is looked through anew, which allocates nothing.
const SMALL: usize = 32;

impl Verdicts {
    pub(crate) fn is_compatible(&mut self, ty: Type<'_>) -> bool {
        self.known(ty).or_else(|| glance(ty, &mut { SMALL })).unwrap_or_else(|| self.survey(ty))
    }

    fn known(&self, ty: Type<'_>) -> Option<bool> {
        self.0.get(&Detached::new(ty)).copied()
    }

    /// Answers for all that `start` reaches: a type is compatible unless it reaches one that is not.
    fn survey(&mut self, start: Type<'_>) -> bool {
        let mut holders = FxHashMap::from_iter([(start, Vec::new())]);
        let (mut unexplored, mut incompatible) = (vec![start], Vec::new());
        while let Some(ty) = unexplored.pop() {
            match (self.known(ty), parts(ty)) {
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
        let verdict = holders.contains_key(&start);
        self.0.extend(holders.into_keys().map(|ty| (Detached::new(ty), true)));
        verdict
    }
}

/// The answer, if it takes no more than `budget` steps.
fn glance(ty: Type<'_>, budget: &mut usize) -> Option<bool> {
    *budget = budget.checked_sub(1)?;
    let Some(parts) = parts(ty) else { return Some(false) };
    parts.map(|part| glance(part, budget)).find(|&verdict| verdict != Some(true)).unwrap_or(Some(true))
}

/// The types on which the answer for `ty` rests, or `None` if it is incompatible whatever they are.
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
        || (matches!(FloatFormat::of(ty), Some(BF16 | F16 | F32 | F64 | F80 | F128))
            && ty.descriptor().dialect() == "builtin")
}
