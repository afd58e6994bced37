//! What one context knows about one kind.

use crate::{
    declare::{definition::Definition, hooks::Hooks},
    error::{ErrorKind, Result},
    handle::type_id::{Root, TypeId},
    storage::{
        models::ModelIndex,
        owner::{Alias, Context},
        published::Published,
        raw::DetachedRaw,
    },
    sync::{RwLock, directory::Directory},
};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;
use std::{
    fmt,
    sync::{Arc, OnceLock},
};

/// A kind or an abstract kind, as one context knows it. Every value points to its kind's.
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
// The alignment frees address bits for a storage's header.
#[repr(C, align(256))]
pub struct Descriptor {
    // The first fields are those that casts and checks read, so that they share a cache line.
    context: Alias,
    layout: usize,
    id: TypeId,
    root: Root,
    pub(crate) definition: Arc<Definition>,
    pub(crate) facts: Published<Facts>,
    /// For a kind made at run time, its values.
    pub(crate) values: RwLock<IndexSet<DetachedRaw, FxBuildHasher>>,
}

/// The part of a descriptor that the open hierarchy changes.
#[derive(PartialEq)]
pub(crate) struct Facts {
    pub(crate) models: ModelIndex,
    pub(crate) supertypes: SmallVec<[TypeId; 4]>,
    pub(crate) interfaces: SmallVec<[TypeId; 4]>,
}

impl Descriptor {
    pub(crate) fn new(context: Alias, definition: Arc<Definition>, facts: Facts) -> Self {
        let (layout, id, root) = (definition.layout, definition.id, definition.name.root);
        Self { context, layout, id, root, definition, facts: Published::new(facts), values: RwLock::default() }
    }

    /// The context that it belongs to.
    #[inline]
    pub fn context(&self) -> &Context {
        self.context.get()
    }

    /// The kind's id.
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

    /// Its supertype, then that one's, and so on, as they stand now.
    #[inline]
    pub fn supertypes(&self) -> &[TypeId] {
        &self.facts.get().supertypes
    }

    /// Its own and its inherited interfaces as they stand now, in the order of their names.
    pub fn interfaces(&self) -> &[TypeId] {
        &self.facts.get().interfaces
    }

    /// Whether `id` names this kind, its root, one of its supertypes or one of its interfaces.
    pub fn is_a(&self, id: TypeId) -> bool {
        let facts = self.facts.get();
        id == self.id || id == self.root.type_id() || facts.supertypes.contains(&id) || facts.interfaces.contains(&id)
    }

    #[inline]
    pub(crate) fn layout(&self) -> usize {
        self.layout
    }

    #[inline]
    pub(crate) fn is_recursive(&self) -> bool {
        self.definition.body.is_some()
    }

    pub(crate) fn try_hooks(&self) -> Result<&dyn Hooks> {
        self.definition.hooks.as_deref().ok_or_else(|| ErrorKind::Abstract { kind: self.to_string() }.into())
    }

    /// For the descriptor of a value.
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

/// A context's descriptors. Each is made when it is first needed, so that loading a dialect is cheap.
#[derive(Default)]
pub(crate) struct Descriptors {
    compiled: Directory<Box<Descriptor>>,
    runtime: Directory<Box<Descriptor>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Place {
    /// The kind's number in the process.
    Compiled(u32),
    /// The kind's position among those that the context defined.
    Runtime(u32),
}

impl Descriptors {
    #[inline]
    pub(crate) fn get(&self, place: Place) -> Option<&Descriptor> {
        match place {
            Place::Compiled(number) => self.compiled.get(number),
            Place::Runtime(position) => self.runtime.get(position),
        }
        .map(|descriptor| &**descriptor)
    }

    pub(crate) fn cell(&self, place: Place) -> &OnceLock<Box<Descriptor>> {
        match place {
            Place::Compiled(number) => self.compiled.cell(number),
            Place::Runtime(position) => self.runtime.cell(position),
        }
    }
}
