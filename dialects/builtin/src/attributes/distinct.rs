//! Attributes that equal no other.

use crate::{Builtin, UnitAttr};
use irkind::{Attribute, Context, Detached, ParseError, Parser, Printer, Result, ensure, param::Content};
use rustc_hash::FxHashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// An attribute with an identity of its own: `distinct[0]<"scope">`.
///
/// The number in its text only tells the distinct attributes of that one text apart, so each parse makes new ones.
///
/// ```
/// use irkind_builtin::{ArrayAttr, DistinctAttr, UnitAttr};
///
/// let ctx = irkind::Context::new();
/// let [a, b] = [(); 2].map(|()| DistinctAttr::new(&ctx, UnitAttr::get(&ctx)).unwrap().into());
/// assert_eq!(ArrayAttr::get(&ctx, &[b, a, b]).to_string(), "[distinct[0]<>, distinct[1]<>, distinct[0]<>]");
/// ```
#[irkind::attr_def(dialect = Builtin, mnemonic = "distinct", custom_get, verify = verify, content = content,
                   unprefixed, print = print, parse = parse)]
pub struct DistinctAttr<'c> {
    /// The attribute that it carries.
    referenced: Attribute<'c>,
    /// What sets it apart in this process. Importing it keeps this.
    identity: u64,
}

static NEXT_IDENTITY: AtomicU64 = AtomicU64::new(0);

impl<'c> DistinctAttr<'c> {
    /// A new one, unequal to all others.
    ///
    /// # Errors
    /// If `referenced` is of another context.
    pub fn new<'a>(ctx: &'c Context, referenced: impl Into<Attribute<'a>>) -> Result<Self> {
        let identity = NEXT_IDENTITY.fetch_add(1, Relaxed);
        Self::from_params(ctx, DistinctAttrParams { referenced: referenced.into(), identity })
    }
}

fn verify(_: &Context, DistinctAttrParams { identity, .. }: DistinctAttrParams) -> Result<()> {
    ensure!(identity < NEXT_IDENTITY.load(Relaxed), "the identity {identity} was not given out by `DistinctAttr::new`");
    Ok(())
}

/// The identity depends on how many others the process has made, so it is left out.
fn content<'a>(distinct: DistinctAttr<'a>, content: &mut Content<'a>) {
    content.part(distinct.referenced());
}

/// The numbers of the distinct attributes in one text.
///
/// Printers and parsers keep the same type of state. So a parser that is given a printer's state, to check what was
/// printed, reads each number as the very attribute that it was printed for.
#[derive(Default)]
struct Numbers {
    of_attribute: FxHashMap<Detached<DistinctAttr<'static>>, u64>,
    /// The numbers are the text's, so this map needs the hasher that resists chosen keys.
    attributes: std::collections::HashMap<u64, Detached<DistinctAttr<'static>>>,
}

impl Numbers {
    /// The number to print for an attribute. The first use of it takes the next one.
    fn number(&mut self, attribute: Detached<DistinctAttr<'static>>) -> u64 {
        let next = self.of_attribute.len() as u64;
        *self.of_attribute.entry(attribute).or_insert_with(|| {
            self.attributes.insert(next, attribute);
            next
        })
    }
}

fn print<'a>(distinct: DistinctAttr<'a>, printer: &mut Printer<'a>) {
    let number = printer.state::<Numbers>().number(Detached::new(distinct));
    printer.list("distinct[", &[number], "]<");
    if !distinct.referenced().isa::<UnitAttr>() {
        printer.print(distinct.referenced());
    }
    printer.write(">");
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<DistinctAttr<'a>, ParseError> {
    let number = parse_head(parser)?;
    let referenced = if parser.peek() == Some(b'>') { None } else { Some(parser.parse()?) };
    parser.expect(">")?;
    Ok(numbered(parser, number, referenced)?)
}

fn parse_head(parser: &mut Parser<'_>) -> Result<u64, ParseError> {
    parser.expect("distinct")?;
    parser.expect("[")?;
    let number = crate::syntax::parse_unsigned(parser)?;
    parser.expect("]")?;
    parser.expect("<").map(|()| number)
}

fn numbered<'a>(parser: &mut Parser<'a>, number: u64, referenced: Option<Attribute<'a>>) -> Result<DistinctAttr<'a>> {
    let ctx = parser.context();
    let referenced = referenced.unwrap_or_else(|| UnitAttr::get(ctx).into());
    let known = &mut parser.state::<Numbers>().attributes;
    if let Some(distinct) = known.get(&number).and_then(|distinct| distinct.get(ctx)) {
        let earlier = distinct.referenced();
        ensure!(
            earlier == referenced,
            "`distinct[{number}]` held `{earlier:?}` before, and holds `{referenced:?}` here"
        );
        return Ok(distinct);
    }
    let distinct = DistinctAttr::new(ctx, referenced)?;
    known.insert(number, Detached::new(distinct));
    Ok(distinct)
}
