//! Elements whose data is a resource.

use super::{
    Blob, ElementFormat, Elements, ElementsAttr, Resource, stored,
    text::{parse, print},
};
use crate::{Builtin, ShapedType, Typed, TypedAttr};
use irkind::{Attribute, Context, OrPanic, Owned, Result, Type, ensure, param::Content};

/// Elements whose data lives outside the context: `dense_resource<weights> : tensor<2xf32>`.
///
/// The data is neither hashed nor copied, and can be released. The text holds only a key, which has a meaning
/// within that one text: each parse makes new resources, and fills them from the file's resource section.
///
/// The data is never converted. A replacement of the element type succeeds if the bytes stand for the same numbers
/// in the new type, as from `si8` to `i8` or from `index` to `i64`, and fails otherwise.
///
/// ```
/// use irkind_builtin::{Blob, DenseResourceElementsAttr, Float32Type, RankedTensorType, Resource};
///
/// let ctx = irkind::Context::new();
/// let ty = RankedTensorType::get(&ctx, &[2], Float32Type::get(&ctx));
/// let weights = DenseResourceElementsAttr::get(&ctx, ty, &Resource::new("weights", Blob::from(vec![0.5f32, 2.0])));
/// assert_eq!(weights.to_string(), "dense_resource<weights> : tensor<2xf32>");
/// assert_eq!(weights.blob().unwrap().as_slice::<f32>(), Some(&[0.5, 2.0][..]));
///
/// weights.resource().release();
/// assert!(weights.blob().is_none());
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "dense_resource_elements", custom_get, build = build, fold = fold,
                   verify = verify, unprefixed, print = print::resource, parse = parse::resource,
                   content = content, implements(TypedAttr, ElementsAttr))]
pub struct DenseResourceElementsAttr<'c> {
    /// Any shaped type.
    ty: ShapedType<'c>,
    /// The holder of the elements, which are in row-major order and laid out as [`ElementFormat`] describes.
    resource: Owned<'c, Resource>,
    /// The format of the elements, if they are numeric. Pass `None` to have it taken from the element type.
    encoding: Option<ElementFormat>,
}

impl<'c> DenseResourceElementsAttr<'c> {
    /// The attribute of this type whose data `resource` holds, now or later.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[track_caller]
    pub fn get<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, resource: &Resource) -> Self {
        Self::try_get(ctx, ty, resource).or_panic()
    }

    /// The attribute of this type whose data `resource` holds, now or later.
    ///
    /// # Errors
    /// If `ty` is not shaped, or is of another context.
    pub fn try_get<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, resource: &Resource) -> Result<Self> {
        let (ty, resource) = (ty.into().require()?, Owned(resource));
        Self::from_params(ctx, DenseResourceElementsAttrParams { ty, resource, encoding: None })
    }

    /// The resource's data, if it has any. Its size is not checked against the type.
    pub fn blob(self) -> Option<Blob> {
        self.resource().blob()
    }
}

impl<'c> Typed<'c> for DenseResourceElementsAttr<'c> {
    fn ty(self) -> Type<'c> {
        self.ty().into()
    }
}

impl<'c> Elements<'c> for DenseResourceElementsAttr<'c> {
    fn shaped_type(self) -> ShapedType<'c> {
        self.ty()
    }

    /// An element is available if the elements are numeric and the blob has exactly their size.
    fn element(self, index: u64) -> Option<Attribute<'c>> {
        let format = self.encoding()?;
        let size = self.ty().element_count()?.checked_mul(format.size() as u64)?;
        let blob = self.blob().filter(|blob| blob.unaligned().len() as u64 == size)?;
        Some(format.attribute(self.ty().element_type(), format.slot(blob.unaligned(), index)?))
    }
}

/// Takes the new element type's format if the data reads the same in it. The data itself is never converted, since
/// other attributes may share it.
fn build<'c>(
    _: &'c Context,
    mut attr: DenseResourceElementsAttrParams,
    make: impl FnOnce(DenseResourceElementsAttrParams) -> Result<DenseResourceElementsAttr<'c>>,
) -> Result<DenseResourceElementsAttr<'c>> {
    let format = ElementFormat::of(attr.ty.element_type());
    let reads_alike =
        |(from, to)| stored::reads_alike(attr.resource.blob().as_ref().map_or(&[], Blob::unaligned), from, to);
    if attr.encoding.is_none() || attr.encoding.zip(format).is_some_and(reads_alike) {
        attr.encoding = format;
    }
    make(attr)
}

pub(super) fn verify(_: &Context, attr: DenseResourceElementsAttrParams) -> Result<()> {
    let ty = attr.ty.element_type();
    ensure!(attr.encoding == ElementFormat::of(ty), "the data of a resource cannot be converted to `{ty:?}`");
    Ok(())
}

/// Refuses a replacement that turns elements that are not numbers into numbers. The old attribute has no encoding then,
/// which the builder would take for "use the element type's".
fn fold<'c>(ctx: &'c Context, attr: DenseResourceElementsAttrParams) -> Result<DenseResourceElementsAttr<'c>> {
    if attr.encoding.is_none() {
        verify(ctx, attr)?;
    }
    DenseResourceElementsAttr::from_params(ctx, attr)
}

/// A resource is hashed by a serial number, which differs from run to run. So its name and its data stand for it.
fn content<'a>(attr: DenseResourceElementsAttr<'a>, content: &mut Content<'a>) {
    let DenseResourceElementsAttrParams { ty, resource: Owned(resource), encoding } = attr.params();
    content.part((ty, resource.name(), encoding));
    if let Some(blob) = resource.blob() {
        content.changing_bytes(blob.unaligned());
    }
}
