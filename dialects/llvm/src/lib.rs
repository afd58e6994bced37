//! The types and attributes of MLIR's `llvm` dialect.
//!
//! ```
//! use irkind_builtin::IntegerType;
//! use irkind_llvm::{ArrayType, IdentifiedStructType, PointerType};
//!
//! let ctx = irkind::Context::new();
//! let name = ArrayType::get(&ctx, 16, IntegerType::get(&ctx, 8));
//! let node = IdentifiedStructType::get(&ctx, "node");
//! node.set_fields(&[name.into(), PointerType::get(&ctx).into()])?;
//! assert_eq!(node.to_string(), r#"!llvm.struct<"node", (array<16 x i8>, ptr)>"#);
//! assert_eq!(ctx.parse(&node.to_string()), Ok(node));
//! # Ok::<(), irkind::Error>(())
//! ```
//!
//! Integers, floats and vectors are builtin types. Inside an array, a struct or a function, this dialect's types
//! may be written with no `!llvm.`, and are printed so if they [are compatible](is_compatible) with LLVM IR.
//!
//! Pointers, arrays and structs have sizes and alignments under an [`irkind_dlti::DataLayout`], which [`data_layout`]
//! makes for any target.
//!
//! # Attributes
//!
//! The default feature `attributes` has every `#llvm` attribute of MLIR 22 to 24. The module `attributes` lists them by
//! topic, and all are at the root too. Without the feature their text is kept opaque.
//!
//! `get` takes the parameters that MLIR 22's text requires. `with_params` then sets others by name, and `get_with`
//! takes them all in order.
//!
//! ```
//! # #[cfg(feature = "attributes")] {
//! use irkind_builtin::StringAttr;
//! use irkind_llvm::{DiBasicTypeAttr, DwarfEncoding};
//!
//! let ctx = irkind::Context::new();
//! let int = DiBasicTypeAttr::get(&ctx, StringAttr::get(&ctx, "int")).with_params(|int| {
//!     int.size_in_bits = 32;
//!     int.encoding = Some(DwarfEncoding::Signed);
//! })?;
//! assert_eq!(int.to_string(), r#"#llvm.di_basic_type<name = "int", sizeInBits = 32, encoding = DW_ATE_signed>"#);
//! # }
//! # Ok::<(), irkind::Error>(())
//! ```
//!
//! # Differences from MLIR
//!
//! | Text | MLIR | Here |
//! |---|---|---|
//! | A negative number, `true` or `false` where an unsigned number is wanted | converts it | refused |
//! | Text after a complete value, as in `!llvm.token<1>` or `#llvm.zero : i32` | ignores it | refused |
//! | A struct declared `opaque` inside its own body | ignores `opaque` | refused |
//! | `opaque` for a struct that has no body yet | leaves it open | makes it opaque for good, so files `declare` it |
//! | An opaque struct as a function's argument | 22 reads it, and 24 does not | read |
//! | `token` in a function type | 24 prints `void` | kept |
//! | A number of the type `!llvm.ppc_fp128` | reads it | refused |
//! | The prefix of a struct in a cycle that holds an incompatible type | depends on which types it looked at before | always printed |
//! | A bound of a `#llvm.constant_range` that does not fit its width | cuts it | refused |
//! | A key after a list, as in `retainedNodes = #a, annotations = #b` | prints it, but cannot read it | read |
//! | No `members`, `detailed_summary` or `dependent_libraries` | prints it, but cannot read it | read |
//! | A `#llvm<di_expression_elem ..>` outside an expression, or only the inheritance bit as `flags` | prints what it cannot read | prints what MLIR reads |
#![forbid(unsafe_code)]

#[cfg(feature = "attributes")]
pub mod attributes;
#[cfg(feature = "bytecode")]
mod bytecode;
mod compatible;
mod dialect;
mod function;
mod layout;
mod member;
mod simple;
mod structs;
mod target;

#[cfg(feature = "attributes")]
#[doc(no_inline)]
pub use attributes::{
    aliasing::*, debug::*, dwarf::*, functions::*, instructions::*, loops::*, metadata::*, modules::*, profiles::*,
    symbols::*, targets::*,
};
pub use compatible::is_compatible;
pub use dialect::Llvm;
pub use function::*;
pub use layout::data_layout;
pub use simple::*;
pub use structs::*;
pub use target::*;
