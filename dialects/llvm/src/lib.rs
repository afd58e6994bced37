//! The types of MLIR's `llvm` dialect.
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
//! # Differences from MLIR
//!
//! | Text | MLIR | Here |
//! |---|---|---|
//! | A negative number, `true` or `false` as a length, an address space or a target's parameter | converts it | refused |
//! | Text after a complete type, as in `!llvm.token<1>` | ignores it | refused |
//! | A struct declared `opaque` inside its own body | ignores `opaque` | refused |
//! | An `opaque` struct that the API made and has not given a body yet | stays open | becomes opaque for good |
//! | A number of the type `!llvm.ppc_fp128` | reads it | refused |
//! | The prefix of a struct in a cycle that holds an incompatible type | depends on which types it looked at before | always printed |
//!
//! The dialect's attributes, such as `#llvm.linkage<..>`, are not defined, so their text is refused once it is loaded.
#![forbid(unsafe_code)]

mod compatible;
mod function;
mod member;
mod simple;
mod structs;
mod target;

pub use compatible::is_compatible;
pub use function::*;
pub use simple::*;
pub use structs::*;
pub use target::*;

/// The `llvm` dialect.
#[irkind::dialect(
    name = "llvm",
    depends(irkind_builtin::Builtin),
    kinds(VoidType, TokenType, LabelType, MetadataType, PpcFp128Type, X86AmxType, PointerType, ArrayType),
    kinds(FunctionType, StructType, LiteralStructType, IdentifiedStructType, TargetType)
)]
pub struct Llvm;
