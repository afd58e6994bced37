//! A string for every element of a shaped type.

use super::{
    ElementFormat, Elements, ElementsAttr,
    interface::check_count,
    text::print::{self, MAX_LIST_RANK},
};
use crate::{Builtin, ShapedType, StringAttr, Typed, TypedAttr, syntax::parse_member};
use irkind::{Attribute, Bytes, Context, OrPanic, Result, Type, ensure};
use smallvec::SmallVec;

/// A string for every element of a shaped type whose elements are not numbers:
/// `dense<["a", "b"]> : tensor<2x!tf.string>`.
///
/// Strings that are all the same are a splat, and are stored once. Strings that differ need a rank of at
/// most 256, because their text is lists that nest as deep as the rank.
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
                   unprefixed, print = print::strings, parse = parse_member,
                   implements(TypedAttr, ElementsAttr))]
pub struct DenseStringElementsAttr<'c> {
    /// A type with a static shape, fewer than 2^63 elements, and an element type that is not numeric.
    ty: ShapedType<'c>,
    /// The strings in row-major order, but **only one for a splat**.
    stored_strings: &'c [Bytes<'c>],
}

impl<'c> DenseStringElementsAttr<'c> {
    /// The attribute with these strings in row-major order, or with one for all its elements.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[track_caller]
    pub fn get<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, strings: &[impl AsRef<[u8]>]) -> Self {
        Self::try_get(ctx, ty, strings).or_panic()
    }

    /// The attribute with these strings in row-major order, or with one for all its elements.
    ///
    /// # Errors
    /// If `ty` is unsuitable or of another context, or the count is wrong.
    pub fn try_get<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, strings: &[impl AsRef<[u8]>]) -> Result<Self> {
        let strings: SmallVec<[Bytes; 8]> = strings.iter().map(Bytes::from).collect();
        Self::from_params(ctx, DenseStringElementsAttrParams { ty: ty.into().require()?, stored_strings: &strings })
    }

    /// The number of elements, stored or not.
    pub fn element_count(self) -> u64 {
        self.ty().element_count().unwrap_or(0)
    }

    /// Whether one stored string stands for every element.
    pub fn is_splat(self) -> bool {
        self.stored_strings().len() == 1
    }

    /// Every element in row-major order, in place. It is `None` for a splat of several elements, which stores only
    /// one; [`values`](Self::values) serves those too.
    pub fn as_slice(self) -> Option<&'c [Bytes<'c>]> {
        self.stored_strings().get(..self.element_count().try_into().ok()?)
    }

    /// The element at `index` in row-major order, or `None` if there is none.
    pub fn value(self, index: u64) -> Option<&'c [u8]> {
        (index < self.element_count()).then(|| self.string(index))
    }

    /// The string that every element has, if this is a splat.
    pub fn splat_value(self) -> Option<&'c [u8]> {
        self.is_splat().then(|| self.string(0))
    }

    /// Every element in row-major order.
    pub fn values(self) -> impl Iterator<Item = &'c [u8]> {
        (0..self.element_count()).map(move |index| self.string(index))
    }

    fn string(self, index: u64) -> &'c [u8] {
        self.stored_strings()[if self.is_splat() { 0 } else { index as usize }].0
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
        let string = self.value(index)?;
        StringAttr::try_get_with(self.context(), string, Some(self.ty().element_type())).ok().map(Attribute::from)
    }

    fn is_splat(self) -> bool {
        self.is_splat()
    }
}

fn repeats_one_string(strings: &[Bytes<'_>]) -> bool {
    strings.len() > 1 && strings.iter().all(|string| *string == strings[0])
}

fn build<'c>(
    _: &'c Context,
    mut attr: DenseStringElementsAttrParams,
    make: impl FnOnce(DenseStringElementsAttrParams) -> Result<DenseStringElementsAttr<'c>>,
) -> Result<DenseStringElementsAttr<'c>> {
    if repeats_one_string(attr.stored_strings) {
        check_count(attr.ty, attr.stored_strings.len())?;
        attr.stored_strings = &attr.stored_strings[..1];
    }
    make(attr)
}

pub(super) fn verify(_: &Context, attr: DenseStringElementsAttrParams) -> Result<()> {
    let (ty, strings) = (attr.ty, attr.stored_strings);
    ensure!(ElementFormat::of(ty.element_type()).is_none(), "expected numbers for `{ty:?}`, found strings");
    check_count(ty, strings.len())?;
    ensure!(!repeats_one_string(strings), "equal strings must be stored as a splat");
    let rank = ty.rank().unwrap_or(0);
    ensure!(strings.len() <= 1 || rank <= MAX_LIST_RANK, "the rank {rank} is above the limit of {MAX_LIST_RANK}");
    Ok(())
}
