#![doc = include_str!("front_page.md")]
// The core has some private names that only a service uses.
#![cfg_attr(not(all(feature = "default", feature = "serde")), allow(dead_code, unused_imports))]

#[macro_use]
mod debug;
mod context;
mod declare;
mod error;
pub mod handle;
pub mod param;
mod storage;
mod sync;
mod text;

#[cfg(feature = "exports")]
mod exports;
#[cfg(feature = "fingerprint")]
mod fingerprint;
#[cfg(feature = "reflect")]
mod reflect;
#[cfg(feature = "replace")]
pub mod replace;
#[cfg(feature = "runtime")]
pub mod runtime;
#[cfg(feature = "save")]
pub mod save;
#[cfg(feature = "serde")]
pub mod serde;
#[cfg(feature = "union")]
mod union;

pub use irkind_casting as casting;
#[doc(no_inline)]
pub use irkind_casting::{cast, cast_if_present, dyn_cast, dyn_cast_if_present, isa, isa_and_present, switch};
pub use irkind_macros::{Param, attr_def, attr_interface, dialect, extension, flags, type_def, type_interface, view};

pub use context::{Context, descriptor::Descriptor};
pub use declare::dialect::Dialect;
pub use error::{Error, ErrorKind, OrPanic, Result};
pub use handle::walk::{Order, Walk};
#[doc(inline)]
pub use handle::{AnyHandle, AsHandle, Attribute, Handle, Type, detached::Detached, type_id::Root, type_id::TypeId};
#[doc(inline)]
pub use param::{Param, bytes::Bytes, data::Data, owned::Owned};
pub use storage::{buffer::Buffer, cache::Constant};
pub use text::format::keywords::keyword_or_string;
pub use text::parse::{Parser, error::ParseError};
pub use text::{printer::Printer, resources::ResourceSection, resources::Resources};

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
use storage::stored::{Cached, Copyable, Stored};
use storage::{models::Model, raw::DetachedRaw, rcu_cell::RcuCell};
use sync::{append_map::AppendMap, segmented_array::SegmentedArray, unpoisoned};
use syntax::{Budget, Edges, MAX_NESTING, Syntax, Text, is_word};

/// For attaching interfaces to kinds that are declared elsewhere.
pub mod hierarchy {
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
    pub use crate::declare::interface::{Attachment, Extends, Interface, InterfaceInfo};
    pub use crate::declare::interface::{Registered, implementor, receiver};
    pub use crate::declare::kind::{AnyKind, BodyDeclaration, Declaration, Functions, Kind, Style};
    pub use crate::declare::numbering::Slot;
    pub use crate::declare::relations::{Abstract, Declared, Lists, supertype};
    pub use crate::error::fail;
    pub use crate::handle::{cast::is, cast::same, cast::try_cast, root::Includes};
    pub use crate::param::{data::Fields, flags::FlagSet, record::OwnDebug, record::Probe, record::debug_params};
    pub use crate::storage::{models::Model, stack::guard_stack, stored::Interned};
    pub use crate::text::format::expect;
    pub use crate::text::format::keywords::{find_keyword, flags_from_str, parse_flags, parse_keyword};
    pub use crate::text::format::keywords::{print_flags, write_flags};
    pub use crate::text::format::lists::{Container, item_edges, parse_entries, parse_item, parse_list};
    pub use crate::text::format::lists::{print_item, print_key, print_list, print_stripped_item};
    pub use crate::text::format::{Checked, Spacing, default_in, differs, eat_all, parse_repeated_suffix, required};
    #[cfg(feature = "union")]
    pub use crate::union::{carrier_edges, member, parse_member};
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

/// Without the feature `reflect`, a handle type has no order.
#[cfg(not(feature = "reflect"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_reflect {
    ($($item:item)*) => {};
}
