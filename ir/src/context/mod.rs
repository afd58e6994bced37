//! What a context holds, and its methods that belong to no other module.

pub(crate) mod descriptor;
pub(crate) mod exports;
pub(crate) mod hierarchy;

use crate::{
    error::{ErrorKind, Result},
    handle::{AnyHandle, AsHandle, Handle},
    param::Param,
    storage::{arena::Arenas, owner::Context, published::Published, table::Table, uniquer::Shortcuts},
    sync::{Mutex, RwLock},
    text::Syntax,
};
use descriptor::Descriptors;
use exports::Exports;
use hierarchy::registry::Registry;
use std::{
    fmt,
    hash::{BuildHasher, RandomState},
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

/// The heap part of a [`Context`].
pub(crate) struct Shared {
    number: u64,
    pub(crate) seed: usize,
    pub(crate) table: Table,
    pub(crate) shortcuts: Shortcuts,
    pub(crate) descriptors: Descriptors,
    pub(crate) setting_bodies: Mutex<()>,
    pub(crate) registry: RwLock<Registry>,
    pub(crate) syntaxes: Published<Vec<&'static dyn Syntax>>,
    pub(crate) exports: Exports,
    allow_unregistered: AtomicBool,
    pub(crate) arenas: Arenas,
}

static NEXT_NUMBER: AtomicU64 = AtomicU64::new(1);

/// Whether a context, alive or not, has had this number.
pub(crate) fn was_issued(number: u64) -> bool {
    (1..NEXT_NUMBER.load(Relaxed)).contains(&number)
}

impl Shared {
    pub(crate) fn new() -> Self {
        let number = NEXT_NUMBER.fetch_add(1, Relaxed);
        Self {
            number,
            // Model checking replays each run, so it needs the same hashes each time.
            seed: if cfg!(loom) { 0 } else { RandomState::new().hash_one(number) as usize },
            table: Table::default(),
            shortcuts: Shortcuts::default(),
            descriptors: Descriptors::default(),
            setting_bodies: Mutex::default(),
            registry: RwLock::default(),
            syntaxes: Published::new(Vec::new()),
            exports: Exports::default(),
            allow_unregistered: AtomicBool::new(false),
            arenas: Arenas::default(),
        }
    }
}

impl Context {
    /// A number that no other context of this process has had or will have. It is never zero.
    #[inline]
    pub fn number(&self) -> u64 {
        self.shared().number
    }

    /// Whether the text of a dialect that is not loaded is kept opaque. By default it is refused.
    pub fn allow_unregistered_dialects(&self, allow: bool) {
        self.shared().allow_unregistered.store(allow, Relaxed);
    }

    /// What [`allow_unregistered_dialects`](Self::allow_unregistered_dialects) last set.
    pub fn allows_unregistered_dialects(&self) -> bool {
        self.shared().allow_unregistered.load(Relaxed)
    }

    /// A handle of this context whose lifetime has been shortened, with the full one restored.
    ///
    /// # Errors
    /// If it belongs to another context. [`import`](Self::import) copies such a value.
    #[inline]
    pub fn adopt<'a, H: AsHandle<'a>>(&self, handle: H) -> Result<H::At<'_>> {
        let handle = handle.as_handle().erase();
        AnyHandle::from_raw(handle.raw().adopt(self).ok_or_else(|| foreign(handle))?).require()
    }

    /// Checks that every handle in `params` is of this context.
    #[inline]
    pub(crate) fn check_owns<'a>(&self, params: impl Param<'a>) -> Result<()> {
        let mut stranger = None;
        Param::visit(params, &mut |handle: Handle<'a, _>| {
            if handle.context() != self {
                stranger.get_or_insert(handle);
            }
        });
        stranger.map_or(Ok(()), |handle| Err(foreign(handle)))
    }
}

#[cold]
fn foreign(handle: AnyHandle<'_>) -> crate::Error {
    ErrorKind::ForeignHandle { value: format!("{handle:?}") }.into()
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("number", &self.number()).field("dialects", &self.dialects()).finish()
    }
}
