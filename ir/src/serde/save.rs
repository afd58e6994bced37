//! Saves in two passes: the first gathers the handles, and the second writes their names after their definitions.

use super::{FIELDS, NAME, gather::Gatherer};
use crate::{Aliases, AnyHandle, Context, Detached};
use ::serde::{Serialize, Serializer, ser::Error, ser::SerializeStruct};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::{cell::RefCell, marker::PhantomData};

/// A value together with the definitions of the handles in it. [`Context::serializable`] makes one.
#[derive(Debug)]
pub struct Serializable<'a, T: ?Sized> {
    ctx: &'a Context,
    value: &'a T,
}

impl Context {
    /// `value` in a form that any serde format can save, with the handles of this context that it holds. Its
    /// `Serialize` runs twice, and must meet the same handles each time. See [the module](crate::serde).
    pub fn serializable<'a, T: Serialize + ?Sized>(&'a self, value: &'a T) -> Serializable<'a, T> {
        Serializable { ctx: self, value }
    }
}

/// The handles of the value that is being saved.
#[derive(Default)]
struct Pass {
    handles: IndexSet<Detached<AnyHandle<'static>>, FxBuildHasher>,
    /// The number in the name of each handle. It is `None` while they are being gathered.
    numbers: Option<Vec<usize>>,
}

thread_local! {
    static PASS: RefCell<Option<Pass>> = const { RefCell::new(None) };
}

impl Pass {
    /// Runs `run` with this as the thread's pass.
    fn during<T>(self, run: impl FnOnce() -> T) -> (T, Self) {
        /// Puts the pass of an enclosing value back, also after a panic.
        struct Restore(Option<Pass>);
        impl Drop for Restore {
            fn drop(&mut self) {
                PASS.set(self.0.take());
            }
        }
        let _restore = Restore(PASS.replace(Some(self)));
        (run(), PASS.take().unwrap_or_default())
    }
}

impl<T: Serialize + ?Sized> Serialize for Serializable<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (taken, is_human_readable) = (RefCell::default(), serializer.is_human_readable());
        let gatherer = Gatherer::<S::Error> { taken: &taken, is_human_readable, error: PhantomData };
        let (outcome, Pass { handles, .. }) = Pass::default().during(|| self.value.serialize(gatherer));
        outcome?;
        let numbers: Vec<_> = (0..).filter(|number| !taken.borrow().contains(number)).take(handles.len()).collect();

        let mut aliases = Aliases::new(self.ctx);
        aliases.reserve(handles.len());
        for (number, handle) in numbers.iter().zip(&handles) {
            let value = handle.get(self.ctx).ok_or_else(|| S::Error::custom("a handle belongs to another context"))?;
            aliases.insert(&format!("${number}"), value).map_err(S::Error::custom)?;
        }
        let text = aliases.to_text().map_err(S::Error::custom)?;

        let mut saved = serializer.serialize_struct(NAME, FIELDS.len())?;
        saved.serialize_field(FIELDS[0], &text)?;
        Pass { handles, numbers: Some(numbers) }.during(|| saved.serialize_field(FIELDS[1], self.value)).0?;
        saved.end()
    }
}

/// Writes the name of `value`.
pub fn serialize<S: Serializer>(value: AnyHandle<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    let number = PASS.with_borrow_mut(|pass| match pass {
        Some(Pass { handles, numbers: None }) => {
            handles.insert(Detached::new(value));
            Ok(None)
        }
        Some(Pass { handles, numbers: Some(numbers) }) => match handles.get_index_of(&Detached::new(value)) {
            Some(index) => Ok(Some(numbers[index])),
            None => Err("`Serialize` met it only the second time that it ran"),
        },
        None => Err("what holds it was not passed to `Context::serializable`"),
    });
    match number.map_err(|why| S::Error::custom(format_args!("`{value:?}` cannot be saved, as {why}")))? {
        Some(number) => serializer.collect_str(&format_args!("{}${number}", value.root().sigil())),
        None => serializer.serialize_unit(),
    }
}
