//! MLIR's `dlti` dialect, which describes a target, and the sizes and alignments that follow from it.
//!
//! ```
//! use irkind_dlti::{DataLayout, Dlti};
//!
//! let ctx = irkind::Context::new();
//! ctx.load::<Dlti>();
//! let layout = DataLayout::from_spec(ctx.parse("#dlti.dl_spec<index = 32, f80 = dense<32> : vector<2xi64>>")?)?;
//! let long_double = layout.of(ctx.parse_type("f80")?)?;
//! assert_eq!((long_double.size(), long_double.abi_alignment, long_double.stride()), (10, 4, 12));
//! assert_eq!(layout.of(ctx.parse_type("vector<4xindex>")?)?.size(), 16);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | ask for a size, an alignment or the offsets of fields | [`DataLayout`] |
//! | give your own kind of type a layout | [`LaidOut`] |
//! | give a target rules that no entry can state | [`LayoutRules`] |
//! | look up a key in any description of a target | [`QueryAttr`] |
#![forbid(unsafe_code)]

mod entry;
mod layout;
mod tables;

pub use entry::{DataLayoutEntryAttr, DataLayoutEntryAttrParams, EntryKey, Query, QueryAttr};
pub use layout::DataLayout;
pub use layout::interface::{LaidOut, LaidOutType, LayoutRules};
pub use layout::spec::{Alignments, Endianness, entry_numbers};
pub use layout::type_layout::TypeLayout;
pub use tables::{
    DataLayoutSpecAttr, DataLayoutSpecAttrParams, FunctionPointerAlignmentAttr, FunctionPointerAlignmentAttrParams,
    MapAttr, MapAttrParams, TargetDeviceSpecAttr, TargetDeviceSpecAttrParams, TargetSystemSpecAttr,
    TargetSystemSpecAttrParams,
};

use irkind_builtin::{Builtin, ComplexType, FloatType, IndexType, IntegerType, VectorType};

/// The `dlti` dialect. Loading it also gives the builtin types their layouts.
#[irkind::dialect(
    name = "dlti",
    depends(Builtin),
    kinds(DataLayoutEntryAttr, DataLayoutSpecAttr, MapAttr, TargetDeviceSpecAttr, TargetSystemSpecAttr),
    kinds(FunctionPointerAlignmentAttr),
    attach(LaidOutType for IntegerType, LaidOutType for IndexType, LaidOutType for FloatType),
    attach(LaidOutType for ComplexType, LaidOutType for VectorType)
)]
pub struct Dlti;
