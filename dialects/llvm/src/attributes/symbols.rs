//! How the linker treats a symbol, and the constants that refer to one.

use crate::Llvm;
use irkind_builtin::FlatSymbolRefAttr;

/// Who can see a symbol, and what happens when several modules define it: `#llvm.linkage<internal>`.
///
/// ```
/// use irkind_llvm::{Linkage, LinkageAttr};
///
/// let ctx = irkind::Context::new();
/// assert_eq!(LinkageAttr::get(&ctx, Linkage::WeakOdr).to_string(), "#llvm.linkage<weak_odr>");
/// ```
#[irkind::attr_def(dialect = Llvm, mnemonic = "linkage")]
pub enum Linkage {
    /// Every module can see it, and one defines it.
    External,
    /// Another module defines it. The body here serves only the optimizer.
    AvailableExternally,
    /// Definitions are merged, and an unused one may be dropped.
    Linkonce,
    /// As `Linkonce`, and all definitions are equivalent.
    LinkonceOdr,
    /// Definitions are merged, and an unused one is kept.
    Weak,
    /// As `Weak`, and all definitions are equivalent.
    WeakOdr,
    /// It is an array, and definitions are joined end to end.
    Appending,
    /// Only this module can see it.
    Internal,
    /// As `Internal`, and the symbol table leaves it out.
    Private,
    /// It is only declared, and its address is null if no module defines it.
    ExternWeak,
    /// It is a tentative definition of C: zeroed, and merged with others.
    Common,
}

/// How the linker chooses among groups of sections with the same name: `#llvm<comdat any>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "comdat", format = "$value")]
pub enum Comdat {
    /// It keeps any one.
    Any,
    /// It keeps one, and all must have the same content.
    #[param(keyword = "exactmatch")]
    ExactMatch,
    /// It keeps the largest.
    Largest,
    /// It keeps all.
    #[param(keyword = "nodeduplicate")]
    NoDeduplicate,
    /// It keeps one, and all must have the same size.
    #[param(keyword = "samesize")]
    SameSize,
}

/// A function that acts like the named one and lies in this shared object: `#llvm<dso_local_equivalent @f>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "dso_local_equivalent", format = "$symbol")]
pub struct DsoLocalEquivalentAttr<'c> {
    /// The function that it stands in for.
    symbol: FlatSymbolRefAttr<'c>,
}

/// A number that names a basic block within its function: `#llvm.blocktag<id = 1>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "blocktag", format = "`<` struct(params) `>`")]
pub struct BlockTagAttr {
    /// The number.
    id: u32,
}

/// The address of a basic block, for an indirect branch: `#llvm.blockaddress<function = @f, tag = <id = 1>>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "blockaddress", format = "`<` struct(params) `>`", stripped)]
pub struct BlockAddressAttr<'c> {
    /// The function that has the block.
    function: FlatSymbolRefAttr<'c>,
    /// The block.
    tag: BlockTagAttr<'c>,
}
