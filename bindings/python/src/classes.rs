//! Keeps each value of a context in the Python class that suits its kind. The package's `_classes` chooses it.
//!
//! When a kind gains a supertype or an interface, its values need a class with one more base. The Python objects that
//! exist already are moved to that class, so that they cannot be told from new ones.

use crate::{
    boundary::object::ValueClass,
    call::{Call, hook},
    error::Result,
};
use irkind::{AnyHandle, Descriptor, TypeId};
use irkind_builtin::{
    AffineBinaryExpr, AffineOp, BoolAttr, DenseArrayAttr, DenseElementsAttr, FlatSymbolRefAttr, FloatFormat,
    IntegerAttr, Signedness, SymbolRefAttr, elements::ScalarFormat,
};
use pyo3::{PyTraverseError, PyVisit, intern, prelude::*};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};

/// A kind, and one of the views that tell its values apart.
type Key = (TypeId, Option<&'static str>);

#[derive(Default)]
pub(crate) struct Classes {
    /// Each class, with the [`generation`](Call::generation) of its kind for which it was chosen.
    chosen: RefCell<FxHashMap<Key, (ValueClass, usize)>>,
    /// How many classes Python has attached to kinds. Rust's hierarchy does not show them.
    pub(crate) attached: Cell<usize>,
    /// Whether an update has begun and not ended, as after Ctrl-C.
    is_outdated: Cell<bool>,
}

impl Classes {
    pub(crate) fn traverse(&self, visit: &PyVisit<'_>) -> std::result::Result<(), PyTraverseError> {
        let Ok(chosen) = self.chosen.try_borrow() else { return Ok(()) };
        chosen.values().try_for_each(|(class, _)| visit.call(class.get()))
    }
}

impl Call<'_, '_> {
    /// The class for `value`: that of `view`, or by default of the view that suits it.
    #[inline(always)]
    pub(crate) fn class_of(self, value: AnyHandle<'_>, view: Option<&'static str>) -> Result<ValueClass> {
        let (classes, key) = (&self.instance.classes, (value.type_id(), view.or_else(|| view_of(value))));
        if let Some((class, _)) = classes.chosen.borrow().get(&key).filter(|_| !classes.is_outdated.get()) {
            return Ok(class.clone_ref(self.py()));
        }
        self.first_class_of(key)
    }

    #[cold]
    fn first_class_of(self, key: Key) -> Result<ValueClass> {
        let (chosen, class) = (&self.instance.classes.chosen, self.choose_class(key)?);
        chosen.borrow_mut().entry(key).or_insert_with(|| (class.0.clone_ref(self.py()), class.1));
        // The first use of a kind may have loaded a dialect that gives other kinds an interface.
        self.update_classes()?;
        Ok(chosen.borrow()[&key].0.clone_ref(self.py()))
    }

    fn choose_class(self, (kind, view): Key) -> Result<(ValueClass, usize)> {
        let generation = self.generation(self.ctx().descriptor(kind)?);
        let class = hook(intern!(self.py(), "class_of"), (self.context, kind.to_bits(), view))?;
        Ok((ValueClass::new(class)?, generation))
    }

    /// A number that grows whenever `kind` may need another class. A kind never loses a relation.
    fn generation(self, kind: &Descriptor) -> usize {
        kind.supertypes().len() + kind.interfaces().len() + self.instance.classes.attached.get()
    }

    /// Gives each kind whose relations have changed its new class, and moves its Python objects there.
    pub(crate) fn update_classes(self) -> Result<()> {
        let Classes { chosen, is_outdated, .. } = &self.instance.classes;
        let is_old = |key: &Key, age| self.ctx().descriptor(key.0).is_ok_and(|kind| self.generation(kind) != age);
        loop {
            let old: Vec<Key> = chosen.borrow().iter().filter(|(key, at)| is_old(key, at.1)).map(|at| *at.0).collect();
            is_outdated.set(!old.is_empty());
            if old.is_empty() {
                return Ok(());
            }
            // Choosing runs Python code, which may be interrupted or change the hierarchy again. What follows runs none.
            let new = old.iter().map(|&key| self.choose_class(key)).collect::<Result<Vec<_>>>()?;
            let mut moves = FxHashMap::default();
            for (key, (new, generation)) in old.into_iter().zip(new) {
                let old = chosen.borrow_mut().insert(key, (new.clone_ref(self.py()), generation));
                let old = old.filter(|old| !old.0.get().is(new.get()));
                moves.extend(old.map(|(old, _)| (old.get().as_ptr(), (old, new))));
            }
            if moves.is_empty() {
                continue;
            }
            for object in self.context.get().objects.all(self.py()) {
                moves.get(&object.get_type_ptr().cast()).map_or(Ok(()), |(_, new)| new.adopt(&object))?;
            }
        }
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
