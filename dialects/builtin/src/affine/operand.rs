//! An expression whose kind has been looked up.
//!
//! Building one node asks a dozen questions of its two operands. Answering them all from one `match` takes about a third
//! of the instructions that a cast for each question does.

use crate::{AffineBinaryExpr, AffineExpr, AffineOp};
use irkind::{Error, Result};

/// An expression, and which kind it is.
#[derive(Clone, Copy)]
pub(super) struct Operand<'c> {
    pub(super) expr: AffineExpr<'c>,
    pub(super) node: Node<'c>,
}

#[derive(Clone, Copy)]
pub(super) enum Node<'c> {
    Dim(u32),
    Symbol(u32),
    Constant(i64),
    Binary(AffineBinaryExpr<'c>),
    /// A user's kind that has [`AffineExpr`] as its supertype.
    Foreign,
}

impl<'c> Operand<'c> {
    #[inline(always)]
    pub(super) fn of(expr: AffineExpr<'c>) -> Self {
        let node = if let Some(binary) = expr.dyn_cast() {
            Node::Binary(binary)
        } else if let Some(value) = expr.as_constant() {
            Node::Constant(value)
        } else if let Some(position) = expr.as_dim() {
            Node::Dim(position)
        } else {
            expr.as_symbol().map_or(Node::Foreign, Node::Symbol)
        };
        Self { expr, node }
    }

    /// [`of`](Self::of), but it refuses a foreign kind, since no code here would know what that means.
    #[inline(always)]
    pub(super) fn builtin(expr: AffineExpr<'c>) -> Result<Self> {
        match Self::of(expr) {
            Self { node: Node::Foreign, .. } => Err(foreign(expr)),
            operand => Ok(operand),
        }
    }

    /// As [`AffineExpr::as_constant`].
    #[inline(always)]
    pub(super) fn as_constant(self) -> Option<i64> {
        if let Node::Constant(value) = self.node { Some(value) } else { None }
    }

    /// As [`AffineExpr::operands_of`].
    #[inline(always)]
    pub(super) fn operands_of(self, op: AffineOp) -> Option<(AffineExpr<'c>, AffineExpr<'c>)> {
        match self.node {
            Node::Binary(binary) if binary.op() == op => Some((binary.lhs(), binary.rhs())),
            _ => None,
        }
    }

    /// As [`AffineExpr::split_constant`].
    #[inline(always)]
    pub(super) fn split_constant(self, op: AffineOp) -> Option<(AffineExpr<'c>, i64)> {
        let (lhs, rhs) = self.operands_of(op)?;
        Some((lhs, rhs.as_constant()?))
    }
}

#[cold]
fn foreign(expr: AffineExpr<'_>) -> Error {
    Error::new(format_args!("`{expr:?}` is not one of the builtin kinds of affine expression"))
}
