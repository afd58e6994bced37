//! What tells LLVM that two accesses to memory cannot overlap: alias scopes, and type-based alias analysis (TBAA).

use crate::Llvm;
use irkind::{Attribute, Bytes, Context, Result, ensure};
use irkind_builtin::{DistinctAttr, StringAttr};

/// A family of alias scopes, such as those of one function: `#llvm.alias_scope_domain<id = distinct[0]<>>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "alias_scope_domain", alias = "alias_scope_domain",
                   format = "`<` struct(params) `>`")]
pub struct AliasScopeDomainAttr<'c> {
    /// What tells it from other domains: usually a distinct attribute or a string.
    id: Attribute<'c>,
    /// A name for people to read.
    #[default(None)]
    description: Option<StringAttr<'c>>,
}

/// A set of accesses that other accesses can promise not to overlap:
/// `#llvm.alias_scope<id = distinct[1]<>, domain = #domain>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "alias_scope", alias = "alias_scope", verify = verify_scope,
                   format = "`<` struct(params) `>`", stripped)]
pub struct AliasScopeAttr<'c> {
    /// What tells it from other scopes: a distinct attribute or a string.
    id: Attribute<'c>,
    /// The family that it belongs to.
    domain: AliasScopeDomainAttr<'c>,
    /// A name for people to read.
    #[default(None)]
    description: Option<StringAttr<'c>>,
}

fn verify_scope(_: &Context, AliasScopeAttrParams { id, .. }: AliasScopeAttrParams) -> Result<()> {
    ensure!(id.isa::<(DistinctAttr, StringAttr)>(), "the id `{id:?}` is neither a distinct attribute nor a string");
    Ok(())
}

/// A [`TbaaRootAttr`] or a [`TbaaTypeDescriptorAttr`].
#[irkind::attr_def(dialect = Llvm, mnemonic = "tbaa_node", abstract)]
pub struct TbaaNodeAttr;

/// The top of one language's tree of types: `#llvm.tbaa_root<id = "Simple C/C++ TBAA">`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "tbaa_root", alias = "tbaa_root", supertype = TbaaNodeAttr,
                   format = "(`<` struct(params)^ `>`)?")]
pub struct TbaaRootAttr<'c> {
    /// The name of the tree.
    #[default(None)]
    id: Option<StringAttr<'c>>,
}

/// A type of the source language, as alias analysis sees it: `#llvm.tbaa_type_desc<id = "int", members = {<#char, 0>}>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "tbaa_type_desc", alias = "tbaa_type_desc", supertype = TbaaNodeAttr,
                   format = "`<` struct(params) `>`")]
pub struct TbaaTypeDescriptorAttr<'c> {
    /// The name of the type.
    #[text(required)]
    id: Bytes<'c>,
    /// A struct's fields. A scalar has one member: the more general type that may also access it.
    #[text(with = braces, required)]
    members: &'c [TbaaMemberAttr<'c>],
}

/// The text of a type's members, `{<#int, 0>, <#int, 4>}`, which is the format of a one-field parameter.
mod braces {
    use super::TbaaMemberAttr;
    use irkind::{Param, ParseError, Parser, Printer};

    #[derive(Clone, Copy, Param)]
    #[param(format = "`{` list($value) `}`", stripped)]
    struct Members<'c>(&'c [TbaaMemberAttr<'c>]);

    pub(super) fn print<'a>(members: &'a [TbaaMemberAttr<'a>], printer: &mut Printer<'a>) {
        printer.print(Members(members));
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<&'a [TbaaMemberAttr<'a>], ParseError> {
        parser.parse().map(|Members(members)| members)
    }
}

/// A field of a [`TbaaTypeDescriptorAttr`]: `#llvm.tbaa_member<#int, 4>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "tbaa_member", format = "`<` params `>`")]
pub struct TbaaMemberAttr<'c> {
    /// The field's type.
    type_desc: TbaaNodeAttr<'c>,
    /// Where the field starts, in bytes.
    offset: i64,
}

/// What a load or a store accesses: `#llvm.tbaa_tag<base_type = #point, access_type = #int, offset = 4>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "tbaa_tag", alias = "tbaa_tag", format = "`<` struct(params) `>`",
                   stripped)]
pub struct TbaaTagAttr<'c> {
    /// The type of the whole object.
    base_type: TbaaTypeDescriptorAttr<'c>,
    /// The type of the part that is accessed.
    access_type: TbaaTypeDescriptorAttr<'c>,
    /// Where that part starts, in bytes.
    offset: i64,
    /// Whether the memory never changes.
    #[default(false)]
    #[text(key = "constant")]
    is_constant: bool,
}
