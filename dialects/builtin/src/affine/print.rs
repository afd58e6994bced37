//! Prints expressions, maps and sets.
//!
//! An operand is never replaced by an alias. A loop follows the left side of a sum, and whatever is in parentheses goes
//! through [`Printer::print_inline`], which is safe at any depth.

use super::expr::Exprs;
use crate::{AffineBinaryExpr, AffineExpr, AffineMapAttr, AffineOp, IntegerSetAttr};
use irkind::Printer;
use std::fmt;

impl AffineExpr<'_> {
    /// Its text as it stands in a map, such as `d0 + 1`. Its own `Display` wraps that in `#builtin.affine_binary<..>`.
    pub fn bare(self) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let mut printer = Printer::new(f);
            Style::Mlir.expr(&mut printer, self);
            printer.finish()
        })
    }
}

pub(super) fn print_binary<'a>(binary: AffineBinaryExpr<'a>, printer: &mut Printer<'a>) {
    printer.write("<");
    Style::Exact.expr(printer, binary.into());
    printer.write(">");
}

pub(super) fn print_map<'a>(map: AffineMapAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("affine_map<");
    print_bare_map(map, printer);
    printer.write(">");
}

pub(super) fn print_set<'a>(set: IntegerSetAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("affine_set<");
    print_bare_set(set, printer);
    printer.write(">");
}

/// Prints `(d0)[s0] -> (d0 + s0)`.
pub(crate) fn print_bare_map<'a>(map: AffineMapAttr<'a>, printer: &mut Printer<'a>) {
    print_names(printer, map.dim_count(), map.symbol_count());
    printer.write(" -> (");
    printer.separated(map.results(), ", ", |printer, &result| print_bare_expr(result, printer));
    printer.write(")");
}

/// Prints `(d0)[s0] : (-d0 + s0 >= 0)`.
pub(crate) fn print_bare_set<'a>(set: IntegerSetAttr<'a>, printer: &mut Printer<'a>) {
    print_names(printer, set.dim_count(), set.symbol_count());
    printer.write(" : (");
    printer.separated(set.constraints(), ", ", |printer, constraint| {
        print_bare_expr(constraint.expr, printer);
        printer.write(if constraint.is_equality { " == 0" } else { " >= 0" });
    });
    printer.write(")");
}

/// Prints `d0 + s0`: as MLIR does, unless the text is being saved and so must read back as the same handle.
pub(crate) fn print_bare_expr<'a>(expr: AffineExpr<'a>, printer: &mut Printer<'a>) {
    if printer.saving().is_some() { Style::Exact } else { Style::Mlir }.expr(printer, expr);
}

fn print_names(printer: &mut Printer<'_>, dim_count: u32, symbol_count: u32) {
    printer.write("(");
    printer.separated(0..dim_count, ", ", |printer, position| print_name(printer, "d", position));
    printer.write(")");
    if symbol_count > 0 {
        printer.write("[");
        printer.separated(0..symbol_count, ", ", |printer, position| print_name(printer, "s", position));
        printer.write("]");
    }
}

#[inline]
fn print_name(printer: &mut Printer<'_>, letter: &str, position: u32) {
    printer.write(letter);
    printer.print(position);
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// As MLIR prints, which loses how the terms of a sum are grouped.
    Mlir,
    /// With the parentheses and signs that make every expression read back as the same handle.
    Exact,
}

impl Style {
    fn expr<'a>(self, printer: &mut Printer<'a>, expr: AffineExpr<'a>) {
        if let Some(position) = expr.as_dim() {
            print_name(printer, "d", position);
        } else if let Some(binary) = expr.dyn_cast() {
            self.binary(printer, binary);
        } else if let Some(position) = expr.as_symbol() {
            print_name(printer, "s", position);
        } else {
            match expr.as_constant() {
                Some(i64::MIN) => printer.write("-9223372036854775807 - 1"),
                Some(value) => printer.print(value),
                None => write!(printer, "{expr}"),
            }
        }
    }

    fn binary<'a>(self, printer: &mut Printer<'a>, binary: AffineBinaryExpr<'a>) {
        match (binary.op(), binary.rhs().as_constant()) {
            _ if printer.is_stopped() => {}
            (AffineOp::Add, _) => self.sum(printer, binary.into()),
            (AffineOp::Mul, Some(-1)) => {
                printer.write("-");
                self.operand(printer, binary.lhs());
            }
            (op, _) => {
                self.operand(printer, binary.lhs());
                printer.write(op.infix());
                self.operand(printer, binary.rhs());
            }
        }
    }

    fn sum<'a>(self, printer: &mut Printer<'a>, sum: AffineExpr<'a>) {
        for (index, &term) in terms_last_first(sum).iter().rev().enumerate() {
            if index == 0 { self.expr(printer, term) } else { self.term(printer, term) }
        }
    }

    /// Prints a term after the first, with its sign as the operator.
    fn term<'a>(self, printer: &mut Printer<'a>, term: AffineExpr<'a>) {
        const NEGATABLE: i64 = -i64::MAX;
        let is_sum = |expr: AffineExpr<'_>| expr.operands_of(AffineOp::Add).is_some();
        match (term.as_constant(), term.split_constant(AffineOp::Mul)) {
            (Some(value @ NEGATABLE..0), _) => {
                printer.write(" - ");
                printer.print(-value);
            }
            (_, Some((negated, -1))) => {
                printer.write(" - ");
                self.grouped_if(is_sum(negated), printer, negated);
            }
            (_, Some((scaled, factor @ NEGATABLE..0))) if self == Self::Mlir || !ends_in_constant(scaled) => {
                printer.write(" - ");
                self.operand(printer, scaled);
                printer.write(" * ");
                printer.print(-factor);
            }
            _ => {
                printer.write(" + ");
                self.grouped_if(self == Self::Exact && is_sum(term), printer, term);
            }
        }
    }

    fn operand<'a>(self, printer: &mut Printer<'a>, expr: AffineExpr<'a>) {
        self.grouped_if(expr.isa::<AffineBinaryExpr>(), printer, expr);
    }

    /// Prints `expr`, in parentheses if `grouped` is set or it is `i64::MIN`, whose text is a difference.
    fn grouped_if<'a>(self, grouped: bool, printer: &mut Printer<'a>, expr: AffineExpr<'a>) {
        if grouped || expr.as_constant() == Some(i64::MIN) {
            printer.write("(");
            match self {
                Self::Mlir => printer.print_inline(expr, |expr, printer| Self::Mlir.expr(printer, expr.cast())),
                Self::Exact => printer.print_inline(expr, |expr, printer| Self::Exact.expr(printer, expr.cast())),
            }
            printer.write(")");
        } else {
            self.expr(printer, expr);
        }
    }
}

/// The terms of a sum, from the last to the first. A sum leans left, and may be far longer than the stack is deep.
fn terms_last_first(mut sum: AffineExpr<'_>) -> Exprs<'_> {
    let mut terms = Exprs::new();
    while let Some((rest, term)) = sum.operands_of(AffineOp::Add) {
        terms.push(term);
        sum = rest;
    }
    terms.push(sum);
    terms
}

/// Whether `expr` is a constant or a constant multiple.
///
/// `expr * -c` is then left unmerged only because the product overflows. Printed as `- expr * c` it might not overflow,
/// and would read back merged, as another handle.
fn ends_in_constant(expr: AffineExpr<'_>) -> bool {
    expr.as_constant().is_some() || expr.split_constant(AffineOp::Mul).is_some()
}
