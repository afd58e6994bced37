//! How one tensor is split along the axes of a mesh.

use super::{AxisRefAttr, MeshAttr, Sdy, decimal};
use irkind::{Attribute, Context, Param, ParseError, Parser, Printer, Result, Root, ensure, syntax::Text};
use irkind_builtin::FlatSymbolRefAttr;

/// How a tensor is spread over a mesh: `#sdy.sharding<@mesh, [{"data"}, {?}], replicated={"model"}>`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "sharding", verify = verify_sharding, stripped,
                   format = "`<` $mesh_or_ref `,` $dim_shardings ``
                             custom<other_axes>($replicated_axes, $unreduced_axes, $reduction_op) `>`")]
pub struct TensorShardingAttr<'c> {
    /// A [`MeshAttr`], or a [`FlatSymbolRefAttr`] that names a mesh.
    #[text(with = mesh_or_ref)]
    mesh_or_ref: Attribute<'c>,
    /// How each dimension is split.
    dim_shardings: &'c [DimensionShardingAttr<'c>],
    /// Axes along which the tensor is copied, and must stay so.
    #[default(&[])]
    replicated_axes: &'c [AxisRefAttr<'c>],
    /// Axes along which the devices hold partial results that have yet to be combined.
    #[default(&[])]
    unreduced_axes: &'c [AxisRefAttr<'c>],
    /// How those are combined. It is `Sum` if there are none.
    #[default(ReductionOp::Sum)]
    reduction_op: ReductionOp,
}

/// How the partial results on several devices are combined.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
pub enum ReductionOp {
    /// They are added.
    Sum,
    /// The greatest is taken.
    Max,
    /// The least is taken.
    Min,
}

fn verify_sharding(_: &Context, sharding: TensorShardingAttrParams) -> Result<()> {
    let TensorShardingAttrParams { mesh_or_ref: mesh, unreduced_axes, reduction_op: op, .. } = sharding;
    ensure!(mesh.isa::<(MeshAttr, FlatSymbolRefAttr)>(), "expected a mesh or the symbol of one, found `{mesh:?}`");
    ensure!(op == ReductionOp::Sum || !unreduced_axes.is_empty(), "the reduction `{op}` needs unreduced axes");
    Ok(())
}

/// `@name`, or `mesh<..>` with no dialect.
mod mesh_or_ref {
    use super::*;

    pub(super) fn print<'a>(mesh: Attribute<'a>, printer: &mut Printer<'a>) {
        printer.print_as(mesh, if mesh.isa::<MeshAttr>() { Printer::print_mnemonic } else { Printer::print_whole });
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<Attribute<'a>, ParseError> {
        match parser.peek_word() {
            "mesh" => Ok(parser.parse_mnemonic(Root::Attribute, "sdy")?.require()?),
            _ => parser.parse(),
        }
    }
}

/// `, replicated={..}` and `, unreduced=max{..}`. Each may be left out, and they are read in either order.
mod other_axes {
    use super::*;

    type Axes<'a> = &'a [AxisRefAttr<'a>];

    pub(super) fn print<'a>(replicated: Axes<'a>, unreduced: Axes<'a>, op: ReductionOp, printer: &mut Printer<'a>) {
        for (key, axes, op) in [("replicated", replicated, ReductionOp::Sum), ("unreduced", unreduced, op)] {
            if !axes.is_empty() {
                write!(printer, ", {key}=");
                if op != ReductionOp::Sum {
                    printer.print(op);
                }
                printer.write("{");
                printer.separated(axes.iter().copied(), ", ", |printer, axis| Text::print_stripped(axis, printer));
                printer.write("}");
            }
        }
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<(Axes<'a>, Axes<'a>, ReductionOp), ParseError> {
        let (mut replicated, mut unreduced, mut op) = (None, None, None);
        while parser.eat(",") {
            let list = if replicated.is_none() && parser.eat("replicated") {
                parser.expect("=")?;
                &mut replicated
            } else if unreduced.is_none() && parser.eat("unreduced") {
                op = if parser.eat("=") { parser.optional(Parser::parse)? } else { None };
                &mut unreduced
            } else {
                return Err(parser.expected("`replicated` or `unreduced`, each at most once"));
            };
            *list = Some(parser.arena().slice(&parser.list("{", "}", Parser::parse)?));
        }
        Ok((replicated.unwrap_or_default(), unreduced.unwrap_or_default(), op.unwrap_or(ReductionOp::Sum)))
    }
}

/// The sharding of each operand or result of an operation: `#sdy.sharding_per_value<[<@mesh, [{"data"}]>]>`.
#[irkind::attr_def(dialect = Sdy, mnemonic = "sharding_per_value", stripped)]
pub struct TensorShardingPerValueAttr<'c> {
    /// The shardings.
    shardings: &'c [TensorShardingAttr<'c>],
}

/// How one dimension of a tensor is split: `{"data", "model"}`, or `{"data", ?}p1` if it is open and has a priority.
#[irkind::attr_def(dialect = Sdy, mnemonic = "dimension_sharding", verify = verify_dimension,
                   format = "`` `{` custom<open_axes>($axes, $is_closed) `}` ($priority^)?")]
pub struct DimensionShardingAttr<'c> {
    /// The axes that split it, outermost first.
    axes: &'c [AxisRefAttr<'c>],
    /// Whether the compiler must add no more axes.
    is_closed: bool,
    /// The round in which it is propagated to other tensors, from 0. Without one it is in the first.
    #[default(None)]
    #[text(each = priority)]
    priority: Option<i64>,
}

fn verify_dimension(_: &Context, dimension: DimensionShardingAttrParams) -> Result<()> {
    ensure!(dimension.priority.is_none_or(|priority| priority >= 0), "the priority is negative");
    Ok(())
}

/// Axes with commas between them, and a last item `?` unless the list is closed.
mod open_axes {
    use super::*;

    pub(super) fn print<'a>(axes: &[AxisRefAttr<'a>], is_closed: bool, printer: &mut Printer<'a>) {
        let items = axes.iter().copied().map(Some).chain((!is_closed).then_some(None));
        printer.separated(items, ", ", |printer, item| Text::print_stripped(item, printer));
    }

    pub(super) fn parse<'a>(parser: &mut Parser<'a>) -> Result<(&'a [AxisRefAttr<'a>], bool), ParseError> {
        let (mut axes, mut is_closed) = (Vec::new(), true);
        while is_closed && parser.peek() != Some(b'}') {
            if !axes.is_empty() && !parser.eat(",") {
                return Err(parser.expected_one_of(&[",", "}"]));
            }
            let item: Option<AxisRefAttr> = parser.parse()?;
            axes.extend(item);
            is_closed = item.is_some();
        }
        Ok((parser.arena().slice(&axes), is_closed))
    }
}

/// `p` and a number, as one word.
mod priority {
    use super::*;

    pub(super) fn print(priority: i64, printer: &mut Printer<'_>) {
        write!(printer, "p{priority}");
    }

    pub(super) fn parse(parser: &mut Parser<'_>) -> Result<i64, ParseError> {
        let (start, word) = (parser.start(), parser.word()?);
        let priority = word.strip_prefix('p').and_then(decimal);
        priority.ok_or_else(|| parser.error_at(start..parser.position(), "expected a priority such as `p0` or `p12`"))
    }
}
