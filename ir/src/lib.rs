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
//! | hold large data | [`Buffer`], [`SharedBytes`] |
//! | read and write text | [`Context::parse`], `Display`, [`Aliases`], [`Parser`], [`Printer`] |
//! | save a struct that holds handles | the module `serde`, with the feature of that name |
//! | hold a value with no lifetime | [`Detached`], [`OpaqueRef`] |

mod context;
mod declare;
mod error;
mod handle;
mod param;
mod runtime;
#[cfg(feature = "serde")]
pub mod serde;
mod storage;
mod sync;
mod text;
mod union;
mod visit;

pub use irkind_casting as casting;
#[doc(no_inline)]
pub use irkind_casting::{cast, cast_if_present, dyn_cast, dyn_cast_if_present, isa, isa_and_present, switch};
pub use irkind_macros::{Param, attr_def, attr_interface, dialect, extension, flags, type_def, type_interface, view};

pub use context::Context;
pub use context::descriptor::Descriptor;
pub use context::hierarchy::PendingSupertype;
pub use declare::dialect::Dialect;
pub use declare::interface::{Extension, Owner};
pub use error::{Error, ErrorKind, OrPanic, Result};
pub use handle::detached::Detached;
pub use handle::exports::{OpaqueRef, RefError};
pub use handle::type_id::{Identified, Root, TypeId};
pub use handle::{AnyHandle, AnyRoot, AsHandle, AttrRoot, Attribute, Handle, Meets, RootMarker, Type, TypeRoot};
pub use param::bytes::Bytes;
pub use param::content::Content;
pub use param::data::Data;
pub use param::hasher::KeyHasher;
pub use param::owned::{Owned, OwnedValue};
pub use param::{Copier, Param};
pub use runtime::RuntimeKind;
pub use runtime::fields::Field;
pub use runtime::payload::Payload;
pub use storage::arena::Arena;
pub use storage::buffer::Buffer;
pub use storage::shared_bytes::SharedBytes;
pub use storage::stack;
pub use text::aliases::Aliases;
pub use text::format::{
    edges::Edges,
    keywords::{keyword_or_string, quoted},
    lists::bare,
};
pub use text::parse::lexer::{Number, NumberForm, is_word};
pub use text::parse::{MAX_NESTING, Parser, budget::Budget, definitions::Defined, error::ParseError};
pub use text::save::piece::{Piece, assert_round_trip};
pub use text::save::resources::{ResourceSection, Resources};
pub use text::{Syntax, Text, printer::Printer, save::Saving};
pub use visit::replace::{Answer, Local, Replacer, Sendable, Threads};
pub use visit::walk::{Order, Walk};

/// What the macros expand to. It is safe to use by hand, and may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::declare::dialect::DialectInfo;
    pub use crate::declare::interface::{
        Attachment, Extends, Interface, InterfaceInfo, Registered, implementor, receiver,
    };
    pub use crate::declare::kind::{AnyKind, Declaration, Functions, Kind, Style};
    pub use crate::declare::numbering::Slot;
    pub use crate::declare::relations::{Abstract, Declared, Lists, supertype};
    pub use crate::error::fail;
    pub use crate::handle::{
        Includes,
        cast::{is, same, try_cast},
    };
    pub use crate::param::flags::FlagSet;
    pub use crate::param::{data::Fields, record::debug_params};
    pub use crate::storage::models::Model;
    pub use crate::storage::stored::Interned;
    pub use crate::text::format::keywords::{
        find_keyword, flags_from_str, parse_flags, parse_keyword, print_flags, write_flags,
    };
    pub use crate::text::format::lists::{
        Container, Item, parse_entries, parse_item, parse_list, print_item, print_key, print_list, print_stripped_item,
    };
    pub use crate::text::format::{
        Checked, Spacing, default_in, differs, eat_all, expect, parse_repeated_suffix, required,
    };
    pub use crate::union::{carrier_edges, copy_member, member, parse_member};
    pub use bitflags;
}

/// Implements serde's traits for a handle type. The features of this crate decide, not those of the dialect's.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! __implement_serde {
    ($name:ident) => {
        const _: () = {
            use $crate::serde::__private as __serde;

            impl __serde::Serialize for $name<'_> {
                fn serialize<__S: __serde::Serializer>(&self, to: __S) -> ::core::result::Result<__S::Ok, __S::Error> {
                    __serde::serialize($crate::AsHandle::as_handle(*self).erase(), to)
                }
            }

            impl<'de: 'c, 'c> __serde::Deserialize<'de> for $name<'c> {
                fn deserialize<__D: __serde::Deserializer<'de>>(from: __D) -> ::core::result::Result<Self, __D::Error> {
                    __serde::deserialize(from)
                }
            }
        };
    };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __implement_serde {
    ($name:ident) => {};
}
