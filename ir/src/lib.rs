//! Uniqued attributes and types for compilers, after MLIR's model.
//!
//! A [`Context`] owns every value. A handle such as [`Attribute`], [`Type`] or a kind's own is one word, and
//! equal handles are the same value. This crate defines no kind: dialect crates such as `irkind-builtin`
//! do, with the same macros as you.
//!
//! ```
//! use irkind::{Context, Result, Type, dyn_cast};
//! use irkind_builtin::{FunctionType, IntegerType};
//!
//! #[irkind::dialect(name = "toy", kinds(PointerType))]
//! pub struct Toy;
//!
//! #[irkind::type_def(dialect = Toy, mnemonic = "ptr", verify = pointee_is_data,
//!                    format = "`<` $pointee (`,` $address_space^)? `>`")]
//! pub struct PointerType<'c> {
//!     pointee: Type<'c>,
//!     #[default(0)]
//!     address_space: u32,
//! }
//!
//! fn pointee_is_data(_: &Context, ptr: PointerTypeParams) -> Result<()> {
//!     irkind::ensure!(!ptr.pointee.isa::<FunctionType>(), "cannot point to a function");
//!     Ok(())
//! }
//!
//! let ctx = Context::new();
//! let ty: Type = PointerType::get(&ctx, IntegerType::get(&ctx, 8)).into();
//! assert_eq!(ctx.parse_type("!toy.ptr<i8, 0>")?, ty);
//! assert_eq!(dyn_cast::<PointerType>(ty).map(|ptr| ptr.address_space()), Some(0));
//! # Ok::<(), irkind::ParseError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | define a dialect and its kinds | [`dialect`](macro@dialect), [`attr_def`], [`type_def`], [`Param`](macro@Param), [`flags`], [`view`] |
//! | cast | [`isa`], [`cast`], [`dyn_cast`], [`switch!`], [`union!`], and the rest of [`casting`] |
//! | relate kinds | [`attr_interface`], [`type_interface`], [`extension`], [`Context::set_supertype`] |
//! | define kinds at run time | [`RuntimeKind`], [`Payload`] |
//! | inspect and rewrite | [`Handle::walk`], [`Handle::reflect`], [`Replacer`], [`Context::import`] |
//! | read and write text | [`Context::parse`], `Display`, [`Aliases`], [`Parser`], [`Printer`] |
//! | hold a value with no lifetime | [`Detached`], [`OpaqueRef`] |

mod context;
mod definition;
mod descriptor;
mod dialect;
mod directory;
mod error;
mod handle;
mod hierarchy;
mod hooks;
mod interface;
mod kind;
mod numbering;
mod opaque;
mod param;
mod reflect;
mod replace;
mod runtime;
mod storage;
mod sync;
mod text;
mod type_id;
mod walk;

pub use irkind_casting as casting;
#[doc(no_inline)]
pub use irkind_casting::{cast, cast_if_present, dyn_cast, dyn_cast_if_present, isa, isa_and_present, switch, union};
pub use irkind_macros::{Param, attr_def, attr_interface, dialect, extension, flags, type_def, type_interface, view};

pub use descriptor::Descriptor;
pub use dialect::Dialect;
pub use error::{Error, ErrorKind, Result};
pub use handle::{
    AnyHandle, AnyRoot, AsHandle, AttrRoot, Attribute, Detached, Handle, Meets, RootMarker, Type, TypeRoot,
};
pub use hierarchy::PendingSupertype;
pub use interface::{Extension, Owner};
pub use opaque::{OpaqueRef, RefError};
pub use param::{Bytes, Copier, Data, KeyHasher, Owned, Param};
pub use replace::{Answer, Replacer};
pub use runtime::{Payload, RuntimeKind};
pub use storage::{arena::Arena, owner::Context};
pub use text::{
    Aliases, Edges, MAX_NESTING, Number, NumberForm, ParseError, Parser, Printer, Resources, Saving, Syntax, Text,
    is_word,
};
pub use type_id::{Identified, Root, TypeId};
pub use walk::{Order, Walk};

/// What the macros expand to. It is safe to use by hand, and may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::{
        definition::{Declaration, Definition, Lists, Style},
        dialect::DialectInfo,
        error::or_panic,
        handle::Includes,
        interface::{Attachment, Extends, Interface, InterfaceInfo, Registered, implementor, receiver},
        kind::*,
        numbering::Slot,
        param::{Fields, FlagSet},
        storage::{models::Model, uniquer::Interned},
        text::format::*,
    };
    pub use bitflags;
}
