//! Ids for kinds, abstract kinds, interfaces and roots.

/// Names a kind, an abstract kind, an interface or a root, whether compiled or made at run time.
///
/// An id means the same in every context of the process, and nothing in another process.
///
/// ```
/// use irkind::{Attribute, Context, TypeId};
/// use irkind_builtin::StringAttr;
///
/// let ctx = Context::new();
/// assert_eq!(StringAttr::get(&ctx, "a").kind_id(), TypeId::of::<StringAttr>());
/// assert!(ctx.is_subtype(TypeId::of::<StringAttr>(), TypeId::of::<Attribute>()));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
// The two lowest bits say what it names, and the rest is a number among those: see `named`.
pub struct TypeId(u64);

/// A handle type that has a [`TypeId`]: a root, a kind, an abstract kind or an interface.
pub trait Identified: 'static {
    #[doc(hidden)]
    fn identify() -> TypeId;
}

/// Whether a value is an attribute or a type.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, displaydoc::Display)]
pub enum Root {
    /// An attribute, whose text starts with `#` where a dialect is named.
    #[displaydoc("an attribute")]
    Attribute,
    /// A type, whose text starts with `!` where a dialect is named.
    #[displaydoc("a type")]
    Type,
}

/// What a [`TypeId`] names.
pub(crate) enum Named {
    Root(Root),
    Compiled(u32),
    Interface(u32),
    /// A kind made at run time, or nothing at all.
    Other,
}

impl TypeId {
    /// The id of a root, a kind, an abstract kind or an interface.
    pub fn of<T: Identified>() -> Self {
        T::identify()
    }

    /// The id as plain data, for bindings. It is never zero.
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// Undoes [`to_bits`](Self::to_bits). Other bits give an id that names nothing.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub(crate) fn compiled(number: u32) -> Self {
        Self(u64::from(number) << 2 | 1)
    }

    pub(crate) fn interface(number: u32) -> Self {
        Self(u64::from(number) << 2 | 2)
    }

    pub(crate) fn named(self) -> Named {
        match (self.0 & 3, u32::try_from(self.0 >> 2)) {
            (0, Ok(1)) => Named::Root(Root::Attribute),
            (0, Ok(2)) => Named::Root(Root::Type),
            (1, Ok(number)) => Named::Compiled(number),
            (2, Ok(number)) => Named::Interface(number),
            _ => Named::Other,
        }
    }
}

impl Root {
    /// The id of [`Attribute`](crate::Attribute) or of [`Type`](crate::Type).
    pub const fn type_id(self) -> TypeId {
        TypeId((self as u64 + 1) << 2)
    }

    pub(crate) const fn sigil(self) -> &'static str {
        match self {
            Self::Attribute => "#",
            Self::Type => "!",
        }
    }
}
