//! Values for some elements of a shaped type, and zero for the rest.

use super::{
    DenseElementsAttr, DenseStringElementsAttr, ElementFormat, Elements, ElementsAttr,
    interface::element_count,
    text::{parse, print},
};
use crate::{Builtin, RankedTensorType, ShapedType, StringAttr, Typed, TypedAttr};
use irkind::{Attribute, Context, OrPanic, Result, Type, ensure, param::Content};
use smallvec::{SmallVec, smallvec};
use std::sync::OnceLock;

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
#[irkind::attr_def(dialect = Builtin, mnemonic = "sparse_elements", custom_get, build = build, verify = verify,
                   content = content, unprefixed, print = print::sparse, parse = parse::sparse,
                   implements(TypedAttr, ElementsAttr))]
pub struct SparseElementsAttr<'c> {
    /// A type with a static shape and fewer than 2^63 elements.
    ty: ShapedType<'c>,
    /// All positions, one after another. Each position has an index for every dimension.
    indices: &'c [i64],
    /// Dense numbers or strings, one for each position, as a tensor of rank 1 with no encoding.
    values: ElementsAttr<'c>,
    /// Whether positions of rank 1 are written `[0, 2]` and not `[[0], [2]]`. MLIR keeps the two apart.
    #[default(false)]
    flat: bool,
    /// The numbers of the positions in row-major order, or nothing if they are in that order already.
    #[cached]
    order: OnceLock<Box<[usize]>>,
}

impl<'c> SparseElementsAttr<'c> {
    /// The attribute with these [`indices`](Self::indices) and [`values`](Self::values).
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[track_caller]
    pub fn get<'a, 'b>(
        ctx: &'c Context,
        ty: impl Into<Type<'a>>,
        indices: &[i64],
        values: impl Into<Attribute<'b>>,
    ) -> Self {
        Self::try_get(ctx, ty, indices, values).or_panic()
    }

    /// The attribute with these [`indices`](Self::indices) and [`values`](Self::values).
    ///
    /// # Errors
    /// If a position is outside the shape, the values do not suit the type or the positions, or either handle
    /// is of another context.
    pub fn try_get<'a, 'b>(
        ctx: &'c Context,
        ty: impl Into<Type<'a>>,
        indices: &[i64],
        values: impl Into<Attribute<'b>>,
    ) -> Result<Self> {
        let (ty, values) = (ty.into().require()?, values.into().require()?);
        Self::from_params(ctx, SparseElementsAttrParams { ty, indices, values, flat: false })
    }

    /// [`try_get`](Self::try_get), but positions of rank 1 are written [`flat`](Self::flat).
    ///
    /// # Errors
    /// As for `try_get`.
    pub fn try_get_flat<'a, 'b>(
        ctx: &'c Context,
        ty: impl Into<Type<'a>>,
        indices: &[i64],
        values: impl Into<Attribute<'b>>,
    ) -> Result<Self> {
        let (ty, values) = (ty.into().require()?, values.into().require()?);
        Self::from_params(ctx, SparseElementsAttrParams { ty, indices, values, flat: true })
    }

    /// The position of each value.
    pub fn positions(self) -> impl ExactSizeIterator<Item = &'c [i64]> {
        let rank = self.ty().rank().unwrap_or(0);
        (0..value_count(self.values())).map(move |entry| position(self.indices(), rank, entry))
    }

    /// The number of the first entry that has the position `wanted`.
    fn find(self, wanted: &[i64]) -> Option<u64> {
        let (indices, order, count) = (
            self.indices(),
            self.order().get_or_init(|| sorted_order(self.indices(), wanted.len())),
            value_count(self.values()),
        );
        let entry = |place: usize| order.get(place).copied().unwrap_or(place);
        let position = |place| position(indices, wanted.len(), entry(place));
        let (mut low, mut high) = (0, count);
        while low < high {
            let middle = low.midpoint(high);
            if position(middle) < wanted { low = middle + 1 } else { high = middle }
        }
        (low < count && position(low) == wanted).then(|| entry(low) as u64)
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

    /// It takes time in proportion to the logarithm of the number of positions. The first call sorts them.
    fn element(self, index: u64) -> Option<Attribute<'c>> {
        let (shape, element_type) = (self.ty().shape()?, self.ty().element_type());
        let (mut wanted, mut outer): (SmallVec<[i64; 8]>, _) = (smallvec![0; shape.len()], i64::try_from(index).ok()?);
        for (inner, &size) in wanted.iter_mut().zip(shape).rev() {
            (*inner, outer) = (outer.checked_rem(size)?, outer / size);
        }
        if outer != 0 {
            return None;
        }
        if let Some(entry) = self.find(&wanted) {
            return self.values().element(entry);
        }
        let Some(format) = ElementFormat::of(element_type) else {
            return StringAttr::try_get_with(self.context(), "", Some(element_type)).ok().map(Attribute::from);
        };
        let zero: SmallVec<[u8; 32]> = smallvec![0; format.size()];
        Some(format.attribute(element_type, &zero))
    }
}

/// Equal positions keep their order, so that the first is found.
fn sorted_order(indices: &[i64], rank: usize) -> Box<[usize]> {
    if rank == 0 || indices.chunks_exact(rank).is_sorted() {
        return Box::default();
    }
    let mut order: Box<[_]> = (0..indices.len() / rank).collect();
    order.sort_by_key(|&entry| position(indices, rank, entry));
    order
}

#[inline]
fn position(indices: &[i64], rank: usize, entry: usize) -> &[i64] {
    &indices[entry * rank..][..rank]
}

#[inline]
fn value_count(values: ElementsAttr<'_>) -> usize {
    values.shaped_type().element_count().unwrap_or(0) as usize
}

/// Whether all the indices are the same number.
pub(super) fn is_uniform(indices: &[i64]) -> bool {
    indices.iter().all(|&index| index == indices[0])
}

/// The type of `count` values for a sparse attribute of `ty`.
pub(super) fn values_type<'c>(ctx: &'c Context, ty: ShapedType<'_>, count: u64) -> Result<ShapedType<'c>> {
    RankedTensorType::try_get(ctx, &[count as i64], ty.element_type())?.require()
}

/// Checks that the type, the positions and the values suit each other, and returns the number of positions.
fn check_entries(ctx: &Context, sparse: SparseElementsAttrParams) -> Result<u64> {
    let SparseElementsAttrParams { ty, indices, values, .. } = sparse;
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

/// Whether the attribute is written with at most one index and one value: it has no entries, or all its indices are
/// the same and so are all its values. Such text does not say how often the entry is repeated.
fn has_short_text(sparse: SparseElementsAttrParams) -> bool {
    value_count(sparse.values) == 0 || sparse.values.is_splat() && is_uniform(sparse.indices)
}

/// Attributes that have the same short text become one value, which has at most one entry.
fn build<'c>(
    ctx: &'c Context,
    sparse: SparseElementsAttrParams,
    make: impl FnOnce(SparseElementsAttrParams) -> Result<SparseElementsAttr<'c>>,
) -> Result<SparseElementsAttr<'c>> {
    let SparseElementsAttrParams { ty, indices, values, flat, .. } = sparse;
    let rank = ty.rank().unwrap_or(0);
    if !has_short_text(sparse) {
        return make(SparseElementsAttrParams { flat: flat && rank == 1, ..sparse });
    }
    let count = check_entries(ctx, sparse)?.min(1) as usize;
    let values_type = values_type(ctx, ty, count as u64)?;
    let values = match values.dyn_cast::<DenseElementsAttr>() {
        Some(numbers) => {
            let bytes = &numbers.stored_bytes()[..count * numbers.format().size()];
            DenseElementsAttr::from_bytes(ctx, values_type, bytes)?.into()
        }
        None => {
            let strings = &values.require::<DenseStringElementsAttr>()?.stored_strings()[..count];
            let params = crate::DenseStringElementsAttrParams { ty: values_type, stored_strings: strings };
            DenseStringElementsAttr::from_params(ctx, params)?.into()
        }
    };
    make(SparseElementsAttrParams { ty, indices: &indices[..count * rank], values, flat: false })
}

pub(super) fn verify(ctx: &Context, sparse: SparseElementsAttrParams) -> Result<()> {
    let (count, rank) = (check_entries(ctx, sparse)?, sparse.ty.rank().unwrap_or(0));
    ensure!(!sparse.flat || rank == 1, "only positions of rank 1 can be flat");
    let is_shortest = !sparse.flat && count == u64::from(sparse.values.is_splat());
    ensure!(is_shortest || !has_short_text(sparse), "a repeated entry must be stored once, and not as flat");
    Ok(())
}

/// Users store fingerprints, and those have always covered an empty parameter `order`.
fn content<'a>(sparse: SparseElementsAttr<'a>, content: &mut Content<'a>) {
    content.parameter("ty", sparse.ty());
    content.parameter("indices", sparse.indices());
    content.parameter("values", sparse.values());
    content.parameter("flat", sparse.flat());
    content.parameter("order", None::<bool>);
}
