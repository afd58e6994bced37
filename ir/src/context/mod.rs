//! `Context`, and the state behind it.

pub(crate) mod body;
pub(crate) mod descriptor;
pub(crate) mod hierarchy;
pub(crate) mod relations;

use crate::param::hasher::{Seed, random};
use crate::storage::{cache::Cache, owner::StatePointer, table::Table, thread_arenas::ThreadArenas};
use crate::{AnyHandle, AppendMap, AsHandle, DetachedRaw, Error, ErrorKind, RcuCell, Result, SegmentedArray};
use crate::{Syntax, sync::RwLock};
use body::Bodies;
use descriptor::Descriptors;
use hierarchy::registry::Registry;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{LazyLock, OnceLock};
use std::{any::Any, sync::atomic::Ordering::Relaxed};

/// Owns and uniques attributes and types, and knows the dialects that define them.
///
/// Everything works through `&Context`, from any number of threads. Values live until the context drops.
///
/// ```
/// use irkind::Context;
/// use irkind_builtin::StringAttr;
///
/// let ctx = Context::new();
/// let name = StringAttr::get(&ctx, "main");
/// assert_eq!(name, StringAttr::get(&ctx, "main"));
/// assert_eq!(name.context(), &ctx);
/// ```
///
/// # Several copies of irkind in one process
///
/// A plugin that links its own copy of this crate numbers its kinds differently from its host. So each copy refuses
/// the other's contexts: making a value, loading, parsing, [`Detached::get`](crate::Detached::get) and
/// [`resolve`](Self::resolve) all fail. A handle has no room for such a check, and **must not be passed from one copy
/// to another**. Exchange text or bytecode, or go through the host's C API.
// Each method is defined beside what it belongs to: in `hierarchy`, `text` and the optional features.
#[derive(PartialEq, Eq)]
pub struct Context(pub(crate) StatePointer);

/// Everything that a [`Context`] owns.
// Another linked copy of this crate may lay out any struct differently, so `copy` is pinned to the start.
#[derive(Default)]
#[repr(C)]
pub(crate) struct State {
    /// `this_copy()` in the copy that made the context.
    copy: usize,
    number: u64,
    pub(crate) seed: Seed,
    /// The values that have been given a number, so that code outside Rust can refer to them.
    pub(crate) numbered_values: OnceLock<Box<AppendMap<DetachedRaw, ()>>>,
    pub(crate) table: Table,
    pub(crate) cache: Cache,
    pub(crate) descriptors: Descriptors,
    pub(crate) bodies: Bodies,
    pub(crate) registry: RwLock<Registry>,
    /// A bit for each of the first 64 dialects of the process, set once it is loaded. Loading it again takes no lock.
    loaded: crate::sync::AtomicU64,
    /// The loaded dialects that claim text with no prefix.
    pub(crate) syntaxes: RcuCell<Vec<&'static dyn Syntax>>,
    allow_unregistered: AtomicBool,
    pub(crate) arenas: ThreadArenas,
    /// What optional features keep for as long as the context lives, one value of each type.
    services: OnceLock<Box<SegmentedArray<Service>>>,
}

type Service = OnceLock<Box<dyn Any + Send + Sync>>;

/// How many contexts this copy of the crate has made.
pub(crate) static COUNT: AtomicU64 = AtomicU64::new(0);
/// The number of the first context. It is random, so that another linked copy does not give out the same numbers.
pub(crate) static FIRST_NUMBER: LazyLock<u64> = LazyLock::new(|| (random() >> 2) + 1);

/// An address that differs between linked copies of this crate.
#[inline(always)]
fn this_copy() -> usize {
    (&raw const COUNT).addr()
}

impl Context {
    /// An empty context, with no dialect loaded.
    pub fn new() -> Self {
        let number = *FIRST_NUMBER + COUNT.fetch_add(1, Relaxed);
        Self(StatePointer::new(Box::new(State { copy: this_copy(), number, ..State::default() })))
    }

    #[inline(always)]
    pub(crate) fn state(&self) -> &State {
        self.0.state()
    }

    /// This context's one `T`, which `make` supplies on first use.
    pub(crate) fn service<T: Any + Send + Sync>(&self, make: impl Fn() -> T) -> &T {
        let services = self.state().services.get_or_init(Box::default);
        let found = (0..).find_map(|index| services.cell(index).get_or_init(|| Box::new(make())).downcast_ref());
        found.expect("the first free cell is given a `T`")
    }

    /// A number that no other context of this process has had or will have. It is never zero.
    pub fn number(&self) -> u64 {
        self.state().number
    }

    /// Sets whether the text of a dialect that is not loaded is kept opaque. By default it is refused.
    pub fn allow_unregistered_dialects(&self, allow: bool) {
        self.state().allow_unregistered.store(allow, Relaxed);
    }

    /// What [`allow_unregistered_dialects`](Self::allow_unregistered_dialects) last set.
    pub fn allows_unregistered_dialects(&self) -> bool {
        self.state().allow_unregistered.load(Relaxed)
    }

    /// The same handle, valid for as long as this context is borrowed. Use it on a handle whose lifetime has been
    /// shortened, such as one that a hand-written parser or a [`Replacer`](crate::Replacer) gave.
    ///
    /// # Errors
    /// If it belongs to another context. [`import`](Self::import) copies such a value.
    pub fn adopt<'a, H: AsHandle<'a>>(&self, handle: H) -> Result<H::At<'_>> {
        self.adopt_erased(handle.as_handle().erase())?.require()
    }

    #[inline]
    pub(crate) fn adopt_erased(&self, handle: AnyHandle<'_>) -> Result<AnyHandle<'_>> {
        handle.raw().adopt(self).map(AnyHandle::from_raw).ok_or_else(|| foreign(handle))
    }

    /// Whether the copy of this crate that is asking also made the context.
    #[inline(always)]
    pub(crate) fn is_from_this_crate_copy(&self) -> bool {
        self.state().copy == this_copy()
    }

    #[inline]
    pub(crate) fn check_same_copy(&self) -> Result<()> {
        if self.is_from_this_crate_copy() { Ok(()) } else { Err(ErrorKind::ForeignContext.into()) }
    }
}

#[cold]
fn foreign(handle: AnyHandle<'_>) -> Error {
    ErrorKind::ForeignHandle { value: format!("{handle:?}") }.into()
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

impl_debug!(for Context, |it| number: it.number(), dialects: it.dialects());
