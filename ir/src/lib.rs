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
//! | inspect a value | [`Handle::walk`], [`Handle::reflect`] |
//! | read and write text | [`Context::parse`], `Display`, [`Parser`], [`Printer`], and the rest of [`syntax`] |
//! | write a parameter type by hand | [`param`] |
//! | hold a value with no lifetime | [`Detached`] |
//!
//! That is the core. Each service is a Cargo feature that the core does not use. All but `serde` are on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `save` | [`Aliases`], for files of values, and [`Parser::parse_file`] |
//! | `replace` | [`Replacer`] and [`Context::import`] |
//! | `runtime` | [`RuntimeKind`], for kinds that are defined at run time |
//! | `exports` | [`OpaqueRef`], a checked reference for other languages |
//! | `fingerprint` | [`Handle::fingerprint`] |
//! | `serde` | The module `serde`, for your own structs that hold handles |

// The core has some private functions that only a service calls.
#![cfg_attr(
    not(all(
        feature = "exports",
        feature = "fingerprint",
        feature = "replace",
        feature = "runtime",
        feature = "serde"
    )),
    allow(dead_code)
)]

mod context;
mod declare;
mod error;
pub mod handle;
pub mod param;
mod storage;
mod sync;
mod text;
mod union;
mod visit;

#[cfg(feature = "exports")]
mod exports;
#[cfg(feature = "fingerprint")]
mod fingerprint;
#[cfg(feature = "replace")]
pub mod replace;
#[cfg(feature = "runtime")]
pub mod runtime;
#[cfg(feature = "save")]
pub mod save;
#[cfg(feature = "serde")]
pub mod serde;

pub use irkind_casting as casting;
#[doc(no_inline)]
pub use irkind_casting::{cast, cast_if_present, dyn_cast, dyn_cast_if_present, isa, isa_and_present, switch};
pub use irkind_macros::{Param, attr_def, attr_interface, dialect, extension, flags, type_def, type_interface, view};

pub use context::{Context, descriptor::Descriptor};
pub use declare::dialect::Dialect;
pub use error::{Error, ErrorKind, OrPanic, Result};
#[doc(inline)]
pub use handle::{AnyHandle, AsHandle, Attribute, Handle, Type, detached::Detached, type_id::Root, type_id::TypeId};
#[doc(inline)]
pub use param::{Param, bytes::Bytes, data::Data, owned::Owned};
pub use storage::{buffer::Buffer, cache::Constant};
pub use text::format::keywords::keyword_or_string;
pub use text::parse::{Parser, error::ParseError};
pub use text::{printer::Printer, resources::ResourceSection, resources::Resources};
pub use visit::walk::{Order, Walk};

#[cfg(feature = "exports")]
pub use exports::{OpaqueRef, RefError};
#[cfg(feature = "replace")]
#[doc(inline)]
pub use replace::Replacer;
#[cfg(feature = "runtime")]
#[doc(inline)]
pub use runtime::{RuntimeKind, payload::Payload};
#[cfg(feature = "save")]
pub use save::{aliases::Aliases, round_trip::assert_round_trip};

// The private names that files all over the crate import from here.
use context::body::{Staged, has_body};
use declare::definition::{Definition, Name};
use declare::dialect::{DialectInfo, DialectModel};
use declare::hooks::{Handles, Hooks};
use declare::interface::InterfaceInfo;
use declare::kind::{AnyKind, Declaration, Kind, Style};
use declare::numbering::SlotState;
use handle::RootMarker;
use param::{Arena, Comparison, Content, Copier, KeyHasher, OwnedValue, Packing, Schema, SharedBytes};
use storage::models::Model;
use storage::published::Published;
use storage::raw::DetachedRaw;
use storage::stored::{Cached, Copyable, Stored};
use sync::append_map::AppendMap;
use sync::directory::Directory;
use sync::unpoisoned;
use syntax::{Budget, Edges, MAX_NESTING, Syntax, Text, is_word};

/// For attaching interfaces and supertypes to kinds that are declared elsewhere.
pub mod hierarchy {
    pub use crate::context::hierarchy::PendingSupertype;
    pub use crate::declare::interface::{Extension, Owner};
}

/// The one rule for depth: each recursion asks how much of its thread's stack is left.
///
/// When little is left, the recursion stops with an error or goes on in a loop. It never switches to another stack,
/// since a host such as the JVM cannot be called back from there.
///
/// Linux, Android, Apple's systems, Windows and WebAssembly tell where a thread's stack ends. Elsewhere, and on a
/// coroutine's own stack, only the fixed limits hold, such as the 300 levels of a text.
pub mod stack {
    pub use crate::storage::stack::check;
}

/// For writing a kind's text, or a parameter's, by hand.
pub mod syntax {
    pub use crate::text::format::{edges::Edges, keywords::quoted, lists::bare};
    pub use crate::text::parse::lexer::{Number, NumberForm, is_word};
    pub use crate::text::parse::{MAX_NESTING, budget::Budget};
    pub use crate::text::{Syntax, Text, printer::Saving};
}

/// What the macros expand to. It is safe to use by hand, and may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::context::body::{BodyCell, body, set_body};
    pub use crate::declare::dialect::DialectInfo;
    pub use crate::declare::interface::{
        Attachment, Extends, Interface, InterfaceInfo, Registered, implementor, receiver,
    };
    pub use crate::declare::kind::{AnyKind, BodyDeclaration, Declaration, Functions, Kind, Style};
    pub use crate::declare::numbering::Slot;
    pub use crate::declare::relations::{Abstract, Declared, Lists, supertype};
    pub use crate::error::fail;
    pub use crate::handle::{
        cast::{is, same, try_cast},
        root::Includes,
    };
    pub use crate::param::flags::FlagSet;
    pub use crate::param::{data::Fields, record::debug_params};
    pub use crate::storage::models::Model;
    pub use crate::storage::stack::guard_stack;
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
    pub use crate::visit::order::order;
    pub use bitflags;
    pub use irkind_macros::{accept, refuse_attr_enum, refuse_trait, refuse_type_enum};
}

/// Without the feature `serde`, a handle type implements none of its traits.
#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __implement_serde {
    ($name:ident) => {};
}
