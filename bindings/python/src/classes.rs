//! Remembers which Python class a context's values of each kind get. The package's `_classes` chooses it.

use crate::{boundary::object::ValueClass, call::hook, context::Context, error::Result};
use irkind::{AnyHandle, TypeId};
use irkind_builtin::{
    AffineBinaryExpr, AffineOp, BoolAttr, DenseArrayAttr, DenseElementsAttr, FlatSymbolRefAttr, FloatFormat,
    IntegerAttr, Signedness, SymbolRefAttr, elements::ScalarFormat,
};
use pyo3::{PyTraverseError, PyVisit, intern, prelude::*};
use rustc_hash::FxHashMap;
use std::{cell::RefCell, iter};

/// The view of an affine map or set that MLIR's bindings do not count as an attribute.
pub(crate) static BARE: &str = "bare";

/// A kind, and the address of a view's name or zero.
type Key = (TypeId, usize);

/// Each class, and how many supertypes and interfaces the kind had when it was chosen.
/// A kind only gains those, so the same count means that the class is still right.
#[derive(Default)]
pub(crate) struct Classes(RefCell<FxHashMap<Key, (ValueClass, usize)>>);

impl Classes {
    #[inline(always)]
    pub(crate) fn of(
        &self,
        context: &Bound<'_, Context>,
        value: AnyHandle<'_>,
        view: Option<&'static str>,
    ) -> Result<ValueClass> {
        let (kind, view) = (value.descriptor(), view.or_else(|| view_of(value)));
        let key = (kind.type_id(), view.map_or(0, |name| name.as_ptr().addr()));
        let relations = iter::successors(kind.supertype(), |kind| kind.supertype()).count() + kind.interfaces().len();
        if let Some((class, _)) = self.0.borrow().get(&key).filter(|known| known.1 == relations) {
            return Ok(class.clone_ref(context.py()));
        }
        self.choose(context, key, view, relations)
    }

    #[cold]
    fn choose(
        &self,
        context: &Bound<'_, Context>,
        key: Key,
        view: Option<&str>,
        relations: usize,
    ) -> Result<ValueClass> {
        let class = ValueClass::new(hook(intern!(context.py(), "class_of"), (context, key.0.to_bits(), view))?)?;
        let _outdated = self.0.borrow_mut().insert(key, (class.clone_ref(context.py()), relations));
        Ok(class)
    }

    /// For a change that only Python knows of.
    pub(crate) fn forget(&self) {
        self.0.take();
    }

    pub(crate) fn traverse(&self, visit: &PyVisit<'_>) -> std::result::Result<(), PyTraverseError> {
        let Ok(classes) = self.0.try_borrow() else { return Ok(()) };
        classes.values().try_for_each(|(class, _)| visit.call(class.get()))
    }
}

/// Tells apart the values of one kind that MLIR's bindings give different classes.
#[inline(always)]
fn view_of(value: AnyHandle<'_>) -> Option<&'static str> {
    if value.isa::<IntegerAttr<'_>>() {
        value.isa::<BoolAttr<'_>>().then_some("bool")
    } else if value.isa::<(SymbolRefAttr<'_>, DenseElementsAttr<'_>, DenseArrayAttr<'_>, AffineBinaryExpr<'_>)>() {
        rarer_view_of(value)
    } else {
        None
    }
}

/// Out of line, so that the values of other kinds pay for none of it.
#[inline(never)]
fn rarer_view_of(value: AnyHandle<'_>) -> Option<&'static str> {
    if value.isa::<FlatSymbolRefAttr<'_>>() {
        Some("flat")
    } else if let Some(dense) = value.dyn_cast::<DenseElementsAttr<'_>>() {
        let format = dense.format();
        (!format.is_complex).then_some(if matches!(format.scalar, ScalarFormat::Int(_)) { "int" } else { "float" })
    } else if let Some(array) = value.dyn_cast::<DenseArrayAttr<'_>>() {
        match array.format() {
            ScalarFormat::Int(int) if int.signedness() == Signedness::Signless => {
                let names = [(1, "i1"), (8, "i8"), (16, "i16"), (32, "i32"), (64, "i64")];
                names.into_iter().find(|name| name.0 == int.width()).map(|name| name.1)
            }
            ScalarFormat::Float(FloatFormat::F32) => Some("f32"),
            ScalarFormat::Float(FloatFormat::F64) => Some("f64"),
            _ => None,
        }
    } else {
        value.dyn_cast::<AffineBinaryExpr<'_>>().map(|expr| match expr.op() {
            AffineOp::Add => "add",
            AffineOp::Mul => "mul",
            AffineOp::FloorDiv => "floordiv",
            AffineOp::CeilDiv => "ceildiv",
            AffineOp::Mod => "mod",
        })
    }
}
