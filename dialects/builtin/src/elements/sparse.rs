//! Values for some elements of a shaped type, and zero for the rest.

use super::{
    DenseElementsAttr, DenseStringElementsAttr, DenseStringElementsAttrParams, ElementFormat, Elements, ElementsAttr,
    ScalarFormat,
    interface::element_count,
    literal::{Literal, parse_close},
    print,
};
use crate::{Builtin, IntFormat, RankedTensorType, ShapedType, StringAttr, Typed, TypedAttr, number::or_panic};
use irkind::{Attribute, Context, ParseError, Parser, Printer, Result, Type, ensure};

/// Values for the elements at some positions; the others are zero, or empty strings:
/// `sparse<[[0, 1], [2, 0]], [5, 7]> : tensor<3x4xi32>`.
///
/// The positions keep their order. Where one is given twice, the first value counts.
///
/// ```
/// use irkind_builtin::{DenseElementsAttr, IntegerType, RankedTensorType, SparseElementsAttr};
///
/// let ctx = irkind::Context::new();
/// let tensor = |shape| RankedTensorType::get(&ctx, shape, IntegerType::get(&ctx, 32));
/// let values = DenseElementsAttr::get(&ctx, tensor(&[2]), &[5, 7]);
/// let sparse = SparseElementsAttr::get(&ctx, tensor(&[3, 4]), &[0, 1, 2, 0], values);
/// assert_eq!(sparse.to_string(), "sparse<[[0, 1], [2, 0]], [5, 7]> : tensor<3x4xi32>");
/// assert!(sparse.positions().eq([[0, 1], [2, 0]]));
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "sparse_elements", custom_get, build = build,
                   unprefixed, print = print, parse = parse, implements(TypedAttr, ElementsAttr))]
pub struct SparseElementsAttr<'c> {
    /// A type with a static shape and fewer than 2^63 elements.
    ty: ShapedType<'c>,
    /// The positions, end to end. Each has an index for every dimension.
    indices: &'c [i64],
    /// Dense numbers or strings, one for each position, as a plain tensor of rank 1.
    values: ElementsAttr<'c>,
    /// Whether positions of rank 1 are written `[0, 2]` and not `[[0], [2]]`. MLIR keeps the two apart.
    #[default(false)]
    flat: bool,
}

impl<'c> SparseElementsAttr<'c> {
    /// The attribute with these [`indices`](Self::indices) and [`values`](Self::values).
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[track_caller]
    pub fn get<'a>(
        ctx: &'c Context,
        ty: impl Into<Type<'a>>,
        indices: &[i64],
        values: impl Into<Attribute<'a>>,
    ) -> Self {
        or_panic(Self::try_get(ctx, ty, indices, values))
    }

    /// The attribute with these [`indices`](Self::indices) and [`values`](Self::values).
    ///
    /// # Errors
    /// If a position is outside the shape, the values do not suit the type or the positions, or either handle
    /// is of another context.
    pub fn try_get<'a>(
        ctx: &'c Context,
        ty: impl Into<Type<'a>>,
        indices: &[i64],
        values: impl Into<Attribute<'a>>,
    ) -> Result<Self> {
        let (ty, values) = (ty.into().require()?, values.into().require()?);
        Self::from_params(ctx, SparseElementsAttrParams { ty, indices, values, flat: false })
    }

    /// The position of each value.
    pub fn positions(self) -> impl ExactSizeIterator<Item = &'c [i64]> {
        let rank = self.ty().rank().unwrap_or(0);
        let count = self.values().shaped_type().element_count().unwrap_or(0) as usize;
        (0..count).map(move |index| &self.indices()[index * rank..][..rank])
    }
}

impl<'c> Typed<'c> for SparseElementsAttr<'c> {
    fn ty(self) -> Type<'c> {
        self.ty().into()
    }
}

impl<'c> Elements<'c> for SparseElementsAttr<'c> {
    fn shaped_type(self) -> ShapedType<'c> {
        self.ty()
    }

    /// It takes time in proportion to the number of positions.
    fn element(self, index: u64) -> Option<Attribute<'c>> {
        let (shape, element_type) = (self.ty().shape()?, self.ty().element_type());
        if index >= self.ty().element_count()? {
            return None;
        }
        let row_major =
            |position: &[i64]| shape.iter().zip(position).fold(0, |outer, (size, index)| outer * size + index);
        match (
            self.positions().position(|position| row_major(position) as u64 == index),
            ElementFormat::of(element_type),
        ) {
            (Some(entry), _) => self.values().element(entry as u64),
            (None, Some(format)) => format.attribute(element_type, &vec![0; format.size()]),
            (None, None) => StringAttr::try_get_with(self.context(), "", Some(element_type)).ok().map(Attribute::from),
        }
    }
}

/// The type of `count` values for a sparse attribute of `ty`.
fn values_type<'c>(ctx: &'c Context, ty: ShapedType<'_>, count: u64) -> Result<ShapedType<'c>> {
    RankedTensorType::try_get(ctx, &[count as i64], ty.element_type())?.require()
}

/// Checks the parameters, and returns the number of positions.
fn check(ctx: &Context, SparseElementsAttrParams { ty, indices, values, .. }: SparseElementsAttrParams) -> Result<u64> {
    element_count(ty)?;
    ensure!(values.isa::<(DenseElementsAttr, DenseStringElementsAttr)>(), "expected dense values, found `{values:?}`");
    let (shape, found) = (ty.shape().unwrap_or_default(), ctx.adopt(values)?.shaped_type());
    let (count, rank) = (element_count(found)?, shape.len());
    let wanted = values_type(ctx, ty, count)?;
    ensure!(found == wanted, "expected values of the type `{wanted:?}`, found `{found:?}`");
    ensure!(
        count.checked_mul(rank as u64) == Some(indices.len() as u64),
        "expected {rank} indices for each of {count} values, found {}",
        indices.len()
    );
    for (index, size) in indices.iter().zip(shape.iter().cycle()) {
        ensure!((0..*size).contains(index), "the index {index} is outside a dimension of size {size}");
    }
    Ok(count)
}

/// Makes one value of those that have one text: with no positions, or with one entry however often repeated.
fn build<'c>(
    ctx: &'c Context,
    sparse: SparseElementsAttrParams,
    make: impl FnOnce(SparseElementsAttrParams) -> Result<SparseElementsAttr<'c>>,
) -> Result<SparseElementsAttr<'c>> {
    let SparseElementsAttrParams { ty, indices, values, flat } = sparse;
    let (count, rank) = (check(ctx, sparse)?, ty.rank().unwrap_or(0));
    if count > 0 && !(values.is_splat() && is_uniform(indices)) {
        return make(SparseElementsAttrParams { ty, indices, values, flat: flat && rank == 1 });
    }
    let count = count.min(1) as usize;
    let values_type = values_type(ctx, ty, count as u64)?;
    let values = match values.dyn_cast::<DenseElementsAttr>() {
        Some(numbers) => {
            DenseElementsAttr::packed(ctx, values_type, &numbers.data()[..count * numbers.format().size()])?.require()
        }
        None => {
            let strings = &values.require::<DenseStringElementsAttr>()?.strings()[..count];
            DenseStringElementsAttr::from_params(ctx, DenseStringElementsAttrParams { ty: values_type, strings })?
                .require()
        }
    };
    make(SparseElementsAttrParams { ty, indices: &indices[..count * rank], values: values?, flat: false })
}

fn is_uniform(indices: &[i64]) -> bool {
    indices.iter().all(|&index| index == indices[0])
}

fn print<'a>(sparse: SparseElementsAttr<'a>, printer: &mut Printer<'a>) {
    printer.write("sparse<");
    match (sparse.positions().len(), sparse.indices()) {
        (0, _) => return print::close(sparse.ty(), printer),
        // A lone index reads back as one position, so several equal positions are spelled out.
        (1, indices @ [index, ..]) if is_uniform(indices) => printer.print(*index),
        (_, indices) if sparse.flat() => printer.print(indices),
        _ => {
            printer.write("[");
            printer.separated(sparse.positions(), ", ", Printer::print);
            printer.write("]");
        }
    }
    printer.write(", ");
    match sparse.values().dyn_cast() {
        Some(numbers) => print::numbers(numbers, printer),
        None => print::string_values(sparse.values().cast(), printer),
    }
    print::close(sparse.ty(), printer);
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<SparseElementsAttr<'a>, ParseError> {
    parser.expect("sparse")?;
    parser.expect("<")?;
    let mut literals = Box::<[Literal; 2]>::default();
    let is_empty = parser.peek() == Some(b'>');
    if !is_empty {
        literals[0].parse(parser)?;
        parser.expect(",")?;
        literals[1].parse(parser)?;
    }
    let ty = parse_close(parser)?;
    from_literals(parser, ty, &literals, is_empty)
}

#[inline(never)]
fn from_literals<'a>(
    parser: &Parser<'a>,
    ty: ShapedType<'a>,
    [positions, values]: &[Literal<'a>; 2],
    is_empty: bool,
) -> Result<SparseElementsAttr<'a>, ParseError> {
    element_count(ty)?;
    let rank = ty.rank().unwrap_or(0);
    let packed = positions.numbers(parser, ScalarFormat::Int(IntFormat::I64).into())?;
    let mut indices: Vec<_> = packed.bytes().as_chunks().0.iter().copied().map(i64::from_le_bytes).collect();
    let mut lengths = positions.shape();
    let (count, flat) = match [(); 3].map(|()| lengths.next()) {
        _ if is_empty => (0, false),
        [None, ..] => {
            indices = indices.repeat(rank);
            (1, false)
        }
        [Some(count), None, _] if rank == 1 => (count, true),
        [Some(count), Some(len), None] if len == rank as i64 => (count, false),
        _ => return Err(positions.error(parser, format_args!("expected a list of positions of rank {rank}"))),
    };
    let values = values.to_attribute(parser, values_type(parser.context(), ty, count as u64)?)?.require()?;
    Ok(SparseElementsAttr::from_params(
        parser.context(),
        SparseElementsAttrParams { ty, indices: &indices, values, flat },
    )?)
}
