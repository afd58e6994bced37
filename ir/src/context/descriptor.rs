//! What one context knows about one kind.

use super::{Context, facts::Facts};
use crate::{
    declare::{definition::Definition, hooks::Hooks},
    error::{ErrorKind, Result},
    handle::type_id::{Named, Root, TypeId},
    storage::{index::ValueIndex, owner::ContextLink, positions::Positions},
    sync::directory::Directory,
};
use std::{
    fmt,
    sync::{Arc, OnceLock, atomic::AtomicUsize},
};

/// A kind or an abstract kind, as one context knows it. Every value points to the descriptor of its kind.
///
/// `Display` gives the name with its root's sigil, as messages do.
///
/// ```
/// use irkind::{Context, TypeId};
/// use irkind_builtin::{StringAttr, TypedAttr};
///
/// let ctx = Context::new();
/// let kind = StringAttr::get(&ctx, "main").descriptor();
/// assert_eq!((kind.name(), kind.dialect()), ("builtin.string", "builtin"));
/// assert!(kind.interfaces().contains(&TypeId::of::<TypedAttr>()));
/// ```
// The alignment leaves the low bits of its address free for a storage's header.
#[repr(C, align(256))]
pub struct Descriptor {
    // The first fields are those that casts and checks read, so that they share a cache line. Some repeat the
    // definition's, to spare a load.
    context: ContextLink,
    slot_address: usize,
    id: TypeId,
    root: Root,
    is_recursive: bool,
    pub(crate) definition: Arc<Definition>,
    pub(crate) facts: Facts,
    pub(super) place: Place,
    /// For a kind made at run time, its values.
    pub(crate) values: OnceLock<Box<ValueIndex>>,
    /// How many calls may have published a value that is not in `values` yet.
    pub(crate) unlisted: AtomicUsize,
}

impl Descriptor {
    pub(super) fn new(context: ContextLink, place: Place, definition: Arc<Definition>, facts: Facts) -> Self {
        let (slot_address, id, root) = (definition.slot_address, definition.id, definition.name.root);
        let is_recursive = definition.body.is_some();
        Self {
            context,
            slot_address,
            id,
            root,
            is_recursive,
            definition,
            facts,
            place,
            values: OnceLock::new(),
            unlisted: AtomicUsize::new(0),
        }
    }

    /// The context that it belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        self.context.get()
    }

    /// The kind's id.
    #[inline]
    pub fn kind_id(&self) -> TypeId {
        self.id
    }

    /// [`kind_id`](Self::kind_id) under MLIR's name, which [`std::any::Any`] has too.
    #[inline]
    pub fn type_id(&self) -> TypeId {
        self.id
    }

    /// Whether its values are attributes or types.
    #[inline]
    pub fn root(&self) -> Root {
        self.root
    }

    /// `dialect.mnemonic`.
    pub fn name(&self) -> &str {
        &self.definition.name.text
    }

    /// The name of its dialect.
    pub fn dialect(&self) -> &str {
        self.definition.name.dialect()
    }

    /// Its name within the dialect.
    pub fn mnemonic(&self) -> &str {
        self.definition.name.mnemonic()
    }

    /// Whether it has no values of its own.
    pub fn is_abstract(&self) -> bool {
        self.definition.is_abstract()
    }

    /// For a compiled kind, the name of its Rust type, with no path or lifetime.
    pub fn type_name(&self) -> Option<&str> {
        self.definition.dialect.and(self.definition.origin.rsplit("::").next())
    }

    /// The address of the slot of the `Kind` that stores its values.
    #[inline]
    pub(crate) fn slot_address(&self) -> usize {
        self.slot_address
    }

    #[inline]
    pub(crate) fn is_recursive(&self) -> bool {
        self.is_recursive
    }

    pub(crate) fn try_hooks(&self) -> Result<&dyn Hooks> {
        self.definition.hooks.as_deref().ok_or_else(|| ErrorKind::Abstract { kind: self.to_string() }.into())
    }

    /// The hooks of a kind that is known to have values.
    #[inline]
    pub(crate) fn hooks(&self) -> &dyn Hooks {
        self.definition.hooks.as_deref().expect("a kind with values is not abstract")
    }
}

impl fmt::Display for Descriptor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.definition.name.fmt(f)
    }
}

impl fmt::Debug for Descriptor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Descriptor({self})")
    }
}

/// A context's descriptors. Finding one takes no lock.
#[derive(Default)]
pub(crate) struct Descriptors {
    compiled: Directory<OnceLock<Box<Descriptor>>>,
    runtime: Directory<OnceLock<Box<Descriptor>>>,
    /// From the id of a kind made at run time to its position in `runtime`.
    runtime_positions: OnceLock<Positions>,
}

/// Where a descriptor is kept.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    /// The kind's number in the process.
    Compiled(u32),
    /// The kind's position among those that the context defined.
    Runtime(u32),
}

impl Descriptors {
    #[inline]
    pub(crate) fn get(&self, place: Place) -> Option<&Descriptor> {
        let cell = match place {
            Place::Compiled(number) => self.compiled.get(number),
            Place::Runtime(position) => self.runtime.get(position),
        };
        Some(cell?.get()?)
    }

    /// The descriptor with this id, if it has been made.
    #[inline]
    pub(super) fn find(&self, id: TypeId) -> Option<&Descriptor> {
        self.get(match id.named() {
            Named::Compiled(number) => Place::Compiled(number),
            _ => Place::Runtime(self.runtime_positions.get()?.find(id.to_bits(), |at| self.runtime_id(at))?),
        })
    }

    #[inline]
    fn runtime_id(&self, position: u32) -> Option<u64> {
        Some(self.get(Place::Runtime(position))?.id.to_bits())
    }

    /// Lets `find` find the newest kind made at run time, which is at `position`.
    pub(super) fn list_runtime(&self, position: u32) {
        self.runtime_positions.get_or_init(Positions::default).push(position, |at| self.runtime_id(at));
    }

    pub(crate) fn cell(&self, place: Place) -> &OnceLock<Box<Descriptor>> {
        match place {
            Place::Compiled(number) => self.compiled.cell(number),
            Place::Runtime(position) => self.runtime.cell(position),
        }
    }
}
