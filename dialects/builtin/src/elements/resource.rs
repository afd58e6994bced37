//! Elements whose data is a resource.

use super::{Blob, ElementFormat, Elements, ElementsAttr, Resource, literal::parse_close, print::close, section::Keys};
use crate::{Builtin, ShapedType, Typed, TypedAttr, number::or_panic};
use irkind::{Attribute, Context, Owned, ParseError, Parser, Printer, Result, Type, ensure};

/// Elements whose data lives outside the context: `dense_resource<weights> : tensor<2xf32>`.
///
/// The data is neither hashed nor copied, and can be released. The text holds only a key, which has a meaning
/// within that one text: each parse makes new resources, and fills them from the file's resource section.
/// Since the data cannot be converted, a replacement that changes the format of the elements fails.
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
                   unprefixed, print = print, parse = parse, implements(TypedAttr, ElementsAttr))]
pub struct DenseResourceElementsAttr<'c> {
    /// Any shaped type.
    ty: ShapedType<'c>,
    /// What holds the elements, in row-major order and laid out as [`ElementFormat`] tells.
    resource: Owned<'c, Resource>,
    /// The format of the elements, if they are numeric. Given `None` it is the element type's.
    encoding: Option<ElementFormat>,
}

impl<'c> DenseResourceElementsAttr<'c> {
    /// The attribute of this type whose data `resource` holds, now or later.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    #[track_caller]
    pub fn get<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, resource: &Resource) -> Self {
        or_panic(Self::try_get(ctx, ty, resource))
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

    /// It is available if the elements are numeric and the blob has exactly their size.
    fn element(self, index: u64) -> Option<Attribute<'c>> {
        let format = self.encoding()?;
        let size = self.ty().element_count()?.checked_mul(format.size() as u64)?;
        let blob = self.blob().filter(|blob| blob.len() as u64 == size)?;
        format.attribute(self.ty().element_type(), format.slot(&blob, index)?)
    }
}

fn check_encoding(attr: DenseResourceElementsAttrParams) -> Result<()> {
    let ty = attr.ty.element_type();
    ensure!(attr.encoding == ElementFormat::of(ty), "the data of a resource cannot be converted to `{ty:?}`");
    Ok(())
}

fn build<'c>(
    _: &'c Context,
    mut attr: DenseResourceElementsAttrParams,
    make: impl FnOnce(DenseResourceElementsAttrParams) -> Result<DenseResourceElementsAttr<'c>>,
) -> Result<DenseResourceElementsAttr<'c>> {
    attr.encoding = attr.encoding.or_else(|| ElementFormat::of(attr.ty.element_type()));
    check_encoding(attr).and_then(|()| make(attr))
}

/// The builder would take elements that were not numeric for numbers.
fn fold<'c>(ctx: &'c Context, attr: DenseResourceElementsAttrParams) -> Result<DenseResourceElementsAttr<'c>> {
    check_encoding(attr).and_then(|()| DenseResourceElementsAttr::from_params(ctx, attr))
}

fn print<'a>(attr: DenseResourceElementsAttr<'a>, printer: &mut Printer<'a>) {
    let key = printer.state::<Keys>().key(&attr.resource()).to_owned();
    printer.write("dense_resource<");
    printer.write(&key);
    close(attr.ty(), printer);
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<DenseResourceElementsAttr<'a>, ParseError> {
    parser.expect("dense_resource")?;
    parser.expect("<")?;
    let key = if parser.peek() == Some(b'"') { parser.parse()? } else { parser.word()? };
    let ty = parse_close(parser)?;
    Ok(DenseResourceElementsAttr::try_get(parser.context(), ty, parser.state::<Keys>().resource(key))?)
}
