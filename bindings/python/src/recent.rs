//! A cache of the Python objects that a context returned last.
//!
//! Programs ask for the same few values again and again, and making and freeing an object takes more than half of a
//! short call. The objects refer to their context, so they are kept only while a `with` keeps that alive anyway.

use crate::{error::Result, value::Value};
use irkind::{AnyHandle, Detached};
use pyo3::{PyTraverseError, PyVisit, prelude::*};
use rustc_hash::FxBuildHasher;
use std::{
    cell::{Cell, RefCell},
    hash::BuildHasher,
};

const ENTRIES: usize = 64;

#[derive(Default)]
pub(crate) struct Recent {
    /// Each object, at the place that its value hashes to. Outside a `with` there are no places.
    objects: RefCell<Vec<Option<Py<Value>>>>,
    /// How many `with` statements the context is in, on all threads.
    entered: Cell<usize>,
}

impl Recent {
    pub(crate) fn enter(&self) {
        self.entered.update(|count| count + 1);
        self.objects.borrow_mut().resize_with(ENTRIES, || None);
    }

    pub(crate) fn exit(&self) {
        self.entered.update(|count| count - 1);
        if self.entered.get() == 0 {
            self.objects.take();
        }
    }

    #[inline(always)]
    pub(crate) fn get_or_make<'py>(
        &self,
        py: Python<'py>,
        value: AnyHandle<'_>,
        make: impl FnOnce() -> Result<Bound<'py, Value>>,
    ) -> Result<Bound<'py, Value>> {
        let (place, value) = (FxBuildHasher.hash_one(value) as usize % ENTRIES, Detached::new(value));
        if let Some(Some(object)) = self.objects.borrow().get(place)
            && object.get().handle == value
        {
            return Ok(object.bind(py).clone());
        }
        let object = make()?;
        let evicted = self.objects.borrow_mut().get_mut(place).and_then(|entry| entry.replace(object.clone().unbind()));
        // A finalizer may run here, so nothing is borrowed.
        drop(evicted.map(|evicted| evicted.into_bound(py)));
        Ok(object)
    }

    pub(crate) fn traverse(&self, visit: &PyVisit<'_>) -> std::result::Result<(), PyTraverseError> {
        let Ok(objects) = self.objects.try_borrow() else { return Ok(()) };
        objects.iter().try_for_each(|object| visit.call(object))
    }
}
