//! Debug information: the groups that its nodes fall into, and how a node refers to itself.
//!
//! The fields follow LLVM's metadata nodes. A line or a column of 0 means that it is not known.

mod entities;
mod expression;
mod flags;
mod scopes;
mod types;
mod unit;

pub use entities::*;
pub use expression::*;
pub use flags::*;
pub use scopes::*;
pub use types::*;
pub use unit::*;

use crate::Llvm;
use irkind::{Attribute, Context, Result, ensure};
use irkind_builtin::DistinctAttr;

/// Any node of debug information. Expressions are not nodes.
///
/// ```
/// use irkind_llvm::{DiNodeAttr, DiScopeAttr, DiTypeAttr, Llvm};
///
/// let ctx = irkind::Context::new();
/// ctx.load::<Llvm>();
/// let class: DiNodeAttr = ctx.parse("#llvm.di_composite_type<tag = DW_TAG_class_type>")?;
/// assert!(class.isa::<DiTypeAttr>() && class.isa::<DiScopeAttr>());
/// # Ok::<(), irkind::ParseError>(())
/// ```
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_node", abstract)]
pub struct DiNodeAttr;

/// An attribute that stands where a node does: a static variable among a function's `retained_nodes`, or an integer
/// as a member's `extra_data`.
///
/// MLIR has no such kind, since it gives those two fields no type. In them it is written as the attribute alone.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_attribute_node", supertype = DiNodeAttr, verify = verify_wrapped)]
pub struct DiAttributeNodeAttr<'c> {
    /// Any attribute that is not a node itself.
    value: Attribute<'c>,
}

fn verify_wrapped(_: &Context, DiAttributeNodeAttrParams { value }: DiAttributeNodeAttrParams) -> Result<()> {
    ensure!(!value.isa::<DiNodeAttr>(), "`{value:?}` is a node already");
    Ok(())
}

impl<'c> DiNodeAttr<'c> {
    /// `attribute` itself if it is a node, and otherwise the [`DiAttributeNodeAttr`] that holds it.
    pub fn from_attribute(attribute: impl Into<Attribute<'c>>) -> Self {
        let attribute = attribute.into();
        attribute.dyn_cast().unwrap_or_else(|| DiAttributeNodeAttr::get(attribute.context(), attribute).into())
    }

    /// The inverse of [`from_attribute`](Self::from_attribute).
    pub fn to_attribute(self) -> Attribute<'c> {
        self.dyn_cast().map_or(self.into(), DiAttributeNodeAttr::value)
    }
}

/// The text of a node in a field that takes other attributes too.
pub(super) mod any_attribute {
    use super::DiNodeAttr;
    use irkind::{Attribute, ParseError, Parser, Printer};

    pub(crate) fn print<'a>(node: DiNodeAttr<'a>, printer: &mut Printer<'a>) {
        printer.print(node.to_attribute());
    }

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>) -> Result<DiNodeAttr<'a>, ParseError> {
        parser.parse::<Attribute>().map(DiNodeAttr::from_attribute)
    }
}

/// A node that describes a type of the source language.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_type", abstract, supertype = DiNodeAttr)]
pub struct DiTypeAttr;

/// A [`DiLocalVariableAttr`] or a [`DiGlobalVariableAttr`].
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_variable", abstract, supertype = DiNodeAttr)]
pub struct DiVariableAttr;

/// A node in which others can be declared: a file, a compile unit, a module, a namespace, a common block, a
/// composite or derived type, or a [`DiLocalScopeAttr`].
///
/// It is an interface and not an abstract kind, because some types are scopes and a kind has only one supertype.
#[irkind::attr_interface]
pub struct DiScopeAttr;

/// A function, or a block inside one.
#[irkind::attr_def(dialect = Llvm, mnemonic = "di_local_scope", abstract, supertype = DiNodeAttr,
                   implements(DiScopeAttr))]
pub struct DiLocalScopeAttr;

/// A node that may hold itself: a [`DiCompositeTypeAttr`], a [`DiSubprogramAttr`] or a [`DiCompileUnitAttr`].
///
/// Such a node is not a cycle of handles. It carries an id, and where it would hold itself it holds a placeholder:
/// an otherwise empty node with the same id and `isRecSelf = true`.
///
/// ```
/// use irkind_builtin::{DistinctAttr, UnitAttr};
/// use irkind_llvm::{DiCompositeTypeAttr, DiDerivedTypeAttr, DwarfTag};
///
/// let ctx = irkind::Context::new();
/// let id = DistinctAttr::new(&ctx, UnitAttr::get(&ctx))?;
/// let itself = DiCompositeTypeAttr::rec_self(&ctx, id)?;
/// let next = DiDerivedTypeAttr::get(&ctx).with_params(|next| {
///     next.tag = DwarfTag::PointerType;
///     next.base_type = Some(itself.into());
/// })?;
/// let elements = [next.into()];
/// let list = DiCompositeTypeAttr::get(&ctx).with_params(|list| {
///     list.rec_id = Some(id);
///     list.elements = &elements;
/// })?;
/// assert_eq!(list.to_string().matches("recId = distinct[0]<>").count(), 2);
/// # Ok::<(), irkind::Error>(())
/// ```
#[irkind::attr_interface(DiRecursiveAttr)]
pub trait DiRecursive<'c> {
    /// The id that the node shares with its placeholders, if it has any.
    fn rec_id(self) -> Option<DistinctAttr<'c>>;

    /// Whether it is a placeholder for the enclosing node with the same id.
    fn is_rec_self(self) -> bool;

    /// A copy with another id. The placeholders inside it keep theirs.
    ///
    /// # Errors
    /// If `id` is of another context.
    fn with_rec_id(self, id: DistinctAttr<'c>) -> Result<DiRecursiveAttr<'c>>;
}

macro_rules! placeholders {
    ($($kind:ident)*) => {$(
        impl<'c> $kind<'c> {
            /// The placeholder for the node of this kind whose [`rec_id`](Self::rec_id) is `id`.
            ///
            /// # Errors
            /// If `id` is of another context.
            pub fn rec_self(ctx: &'c Context, id: DistinctAttr<'c>) -> Result<Self> {
                Self::get(ctx).with_params(|node| (node.rec_id, node.is_rec_self) = (Some(id), true))
            }
        }
    )*};
}

placeholders!(DiCompositeTypeAttr DiSubprogramAttr);

macro_rules! recursive {
    ($($kind:ident)*) => {$(
        impl<'c> DiRecursive<'c> for $kind<'c> {
            fn rec_id(self) -> Option<DistinctAttr<'c>> {
                self.rec_id()
            }

            fn is_rec_self(self) -> bool {
                self.is_rec_self()
            }

            fn with_rec_id(self, id: DistinctAttr<'c>) -> Result<DiRecursiveAttr<'c>> {
                self.with_params(|node| node.rec_id = Some(id)).map(Into::into)
            }
        }
    )*};
}

recursive!(DiCompositeTypeAttr DiSubprogramAttr DiCompileUnitAttr);

/// A declaration converts a kind to its own supertype. This adds the conversions to the groups above that one.
macro_rules! belong_to {
    ($group:ident: $($kind:ident)*) => {$(
        impl<'c> From<$kind<'c>> for $group<'c> {
            fn from(node: $kind<'c>) -> Self {
                node.cast()
            }
        }
    )*};
}

belong_to!(DiNodeAttr: DiNullTypeAttr DiBasicTypeAttr DiStringTypeAttr DiDerivedTypeAttr DiCompositeTypeAttr);
belong_to!(DiNodeAttr: DiSubroutineTypeAttr DiLocalVariableAttr DiGlobalVariableAttr);
belong_to!(DiNodeAttr: DiSubprogramAttr DiLexicalBlockAttr DiLexicalBlockFileAttr);
belong_to!(DiScopeAttr: DiSubprogramAttr DiLexicalBlockAttr DiLexicalBlockFileAttr);
