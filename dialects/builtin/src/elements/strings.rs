//! A string for every element of a shaped type.

use super::{
    ElementFormat, Elements, ElementsAttr,
    interface::check_count,
    literal,
    print::{self, MAX_LIST_RANK},
};
use crate::{Builtin, ShapedType, StringAttr, Typed, TypedAttr, number::or_panic};
use irkind::{Attribute, Bytes, Context, Result, Type, ensure};
use smallvec::SmallVec;

/// A string for every element of a shaped type whose elements are not numbers:
/// `dense<["a", "b"]> : tensor<2x!tf.string>`.
///
/// Strings that are all the same are a splat, and are stored once. Any others need a rank of at most 256,
/// since their text nests as deep.
///
/// ```
/// use irkind_builtin::{Builtin, DenseStringElementsAttr};
///
/// let ctx = irkind::Context::new();
/// ctx.load::<Builtin>();
/// ctx.allow_unregistered_dialects(true);
/// let labels = DenseStringElementsAttr::get(&ctx, ctx.parse_type("tensor<2x!tf.string>")?, &["cat", "dog"]);
/// assert_eq!(labels.to_string(), r#"dense<["cat", "dog"]> : tensor<2x!tf.string>"#);
/// assert_eq!(labels.values().last(), Some(&b"dog"[..]));
/// # Ok::<(), irkind::ParseError>(())
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "dense_string_elements", custom_get, build = build, verify = verify,
                   unprefixed, print = print::strings, parse = literal::parse_kind,
                   implements(TypedAttr, ElementsAttr))]
pub struct DenseStringElementsAttr<'c> {
    /// A type with a static shape, fewer than 2^63 elements, and an element type that is not numeric.
    ty: ShapedType<'c>,
    /// The strings in row-major order, or one for a splat.
    strings: &'c [Bytes<'c>],
}

impl<'c> DenseStringElementsAttr<'c> {
    /// The attribute with these strings in row-major order, or with one for all its elements.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[track_caller]
    pub fn get<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, strings: &[impl AsRef<[u8]>]) -> Self {
        or_panic(Self::try_get(ctx, ty, strings))
    }

    /// The attribute with these strings in row-major order, or with one for all its elements.
    ///
    /// # Errors
    /// If `ty` is unsuitable or of another context, or the count is wrong.
    pub fn try_get<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, strings: &[impl AsRef<[u8]>]) -> Result<Self> {
        let strings: SmallVec<[Bytes; 8]> = strings.iter().map(Bytes::from).collect();
        Self::from_params(ctx, DenseStringElementsAttrParams { ty: ty.into().require()?, strings: &strings })
    }

    /// The number of elements, stored or not.
    pub fn element_count(self) -> u64 {
        self.ty().element_count().unwrap_or(0)
    }

    /// Whether one stored string stands for every element.
    pub fn is_splat(self) -> bool {
        self.strings().len() == 1
    }

    /// Every element in row-major order.
    pub fn values(self) -> impl Iterator<Item = &'c [u8]> {
        (0..self.element_count()).map(move |index| self.string(index))
    }

    fn string(self, index: u64) -> &'c [u8] {
        self.strings()[if self.is_splat() { 0 } else { index as usize }].0
    }
}

impl<'c> Typed<'c> for DenseStringElementsAttr<'c> {
    fn ty(self) -> Type<'c> {
        self.ty().into()
    }
}

impl<'c> Elements<'c> for DenseStringElementsAttr<'c> {
    fn shaped_type(self) -> ShapedType<'c> {
        self.ty()
    }

    fn element(self, index: u64) -> Option<Attribute<'c>> {
        let string = (index < self.element_count()).then(|| self.string(index))?;
        StringAttr::try_get_with(self.context(), string, Some(self.ty().element_type())).ok().map(Attribute::from)
    }

    fn is_splat(self) -> bool {
        self.is_splat()
    }
}

fn build<'c>(
    _: &'c Context,
    DenseStringElementsAttrParams { ty, mut strings }: DenseStringElementsAttrParams,
    make: impl FnOnce(DenseStringElementsAttrParams) -> Result<DenseStringElementsAttr<'c>>,
) -> Result<DenseStringElementsAttr<'c>> {
    check_count(ty, strings.len())?;
    if strings.len() > 1 && strings.iter().all(|string| *string == strings[0]) {
        strings = &strings[..1];
    }
    make(DenseStringElementsAttrParams { ty, strings })
}

fn verify(_: &Context, DenseStringElementsAttrParams { ty, strings }: DenseStringElementsAttrParams) -> Result<()> {
    ensure!(ElementFormat::of(ty.element_type()).is_none(), "expected numbers for `{ty:?}`, found strings");
    let rank = ty.rank().unwrap_or(0);
    ensure!(strings.len() <= 1 || rank <= MAX_LIST_RANK, "the rank {rank} is above the limit of {MAX_LIST_RANK}");
    Ok(())
}
