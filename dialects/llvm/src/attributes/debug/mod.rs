//! Debug information: the groups that its nodes fall into, and how a node refers to itself.
//!
//! The fields follow LLVM's metadata nodes. A line or a column of 0 means that it is not known.

mod entities;
mod expression;
mod flags;
mod scopes;
mod types;

pub use entities::*;
pub use expression::*;
pub use flags::*;
pub use scopes::*;
pub use types::*;

use crate::Llvm;
use irkind::Result;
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

/// A node that may hold itself: a [`DiCompositeTypeAttr`] or a [`DiSubprogramAttr`].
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

macro_rules! recursive {
    ($($kind:ident)*) => {$(
        impl<'c> $kind<'c> {
            /// The placeholder for the node of this kind whose [`rec_id`](Self::rec_id) is `id`.
            ///
            /// # Errors
            /// If `id` is of another context.
            pub fn rec_self(ctx: &'c irkind::Context, id: DistinctAttr<'c>) -> Result<Self> {
                Self::get(ctx).with_params(|node| (node.rec_id, node.is_rec_self) = (Some(id), true))
            }
        }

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

recursive!(DiCompositeTypeAttr DiSubprogramAttr);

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
