//! Elements whose data is a resource, and the section of a file that holds that data.

use super::{Blob, ElementFormat, Elements, ElementsAttr, Resource, hex, literal::parse_close, print::close};
use crate::{Builtin, ShapedType, Typed, TypedAttr, number::or_panic};
use irkind::{Attribute, Context, Error, Owned, ParseError, Parser, Printer, Resources, Result, Type, ensure, is_word};
use rustc_hash::FxHashMap;
use std::collections::HashMap;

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

/// The resources of the text being printed. Names may come from a text, so their map resists chosen keys.
#[derive(Default)]
struct Printed {
    /// Each with its key, in the order of first use.
    used: Vec<(Resource, String)>,
    places: FxHashMap<Resource, usize>,
    /// The keys that are taken, each with the last suffix that was tried on it.
    keys: HashMap<String, usize>,
    /// The first with the key of elided data and no blob. It stands for all such, so that they keep the key.
    elided: Option<Resource>,
}

impl Printed {
    fn key(&mut self, resource: &Resource) -> &str {
        let is_elided = resource.name() == super::ELIDED && resource.blob().is_none();
        let resource = if is_elided { self.elided.get_or_insert_with(|| resource.clone()) } else { resource };
        let place = *self.places.entry(resource.clone()).or_insert(self.used.len());
        if place == self.used.len() {
            let (name, mut key) = (resource.name(), resource.name().to_owned());
            while self.keys.contains_key(&key) {
                let suffix = self.keys.entry(name.into()).or_default();
                *suffix += 1;
                key = format!("{name}_{suffix}");
            }
            self.keys.insert(key.clone(), 0);
            self.used.push((resource.clone(), key_text(key)));
        }
        &self.used[place].1
    }
}

fn key_text(key: String) -> String {
    if is_word(&key) {
        return key;
    }
    let mut quoted = String::new();
    let mut printer = Printer::new(&mut quoted);
    printer.string(key);
    printer.finish().expect("a string takes any text");
    quoted
}

/// The resources of the text being parsed, by key.
#[derive(Default)]
struct Parsed(HashMap<String, Resource>);

impl Parsed {
    fn resource(&mut self, key: &str) -> &Resource {
        self.0.entry(key.into()).or_insert_with(|| Resource::new(key, None))
    }
}

fn print<'a>(attr: DenseResourceElementsAttr<'a>, printer: &mut Printer<'a>) {
    let key = printer.state::<Printed>().key(&attr.resource()).to_owned();
    printer.write("dense_resource<");
    printer.write(&key);
    close(attr.ty(), printer);
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<DenseResourceElementsAttr<'a>, ParseError> {
    parser.expect("dense_resource")?;
    parser.expect("<")?;
    let key = if parser.peek() == Some(b'"') { parser.parse()? } else { parser.word()? };
    let ty = parse_close(parser)?;
    Ok(DenseResourceElementsAttr::try_get(parser.context(), ty, parser.state::<Parsed>().resource(key))?)
}

/// A blob's text is a hex string: its alignment in four little-endian bytes, then its data.
impl Resources for Builtin {
    fn entries(&self, printer: &mut Printer<'_>) -> Vec<(String, String)> {
        let entry = |(resource, key): &(Resource, String)| {
            let blob = resource.blob()?;
            let mut text = String::with_capacity(2 * blob.len() + 12);
            text.push_str("\"0x");
            for bytes in [&blob.alignment().to_le_bytes(), &*blob] {
                hex::encode(bytes, |digits| {
                    text.push_str(digits);
                    true
                });
            }
            Some((key.clone(), text + "\""))
        };
        printer.state::<Printed>().used.iter().filter_map(entry).collect()
    }

    fn parse_entry<'a>(&self, key: &'a str, parser: &mut Parser<'a>) -> Result<(), ParseError> {
        let bytes = hex::decode(parser.string()?)?;
        let (alignment, data) = bytes.split_first_chunk().ok_or_else(|| Error::new("expected 4 bytes of alignment"))?;
        // MLIR writes 0 for a blob that never had data.
        let blob = Blob::copy_of(data, u32::from_le_bytes(*alignment).max(1))?;
        let earlier = parser.state::<Parsed>().resource(key).set_blob(blob);
        ensure!(earlier.is_none(), "the resource `{key}` is defined twice");
        Ok(())
    }
}
