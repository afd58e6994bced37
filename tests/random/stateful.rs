//! A user's dialect whose values need more than their own text: resources, identities, and verifiers that read a body
//! or a resource.
//!
//! The fuzz targets use it too.

use irkind::{Attribute, Context, Detached, Owned, ParseError, Parser, Printer, ResourceSection, Resources};
use std::{
    hash::{Hash, Hasher},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

#[irkind::dialect(
    name = "s",
    depends(irkind_builtin::Builtin),
    kinds(KernelAttr, LaunchAttr, FreshAttr, NodeType, RecordAttr),
    interfaces(Resources, irkind_bytecode::Encodings)
)]
pub struct Stateful;

irkind_bytecode::encodings! { Stateful: 0 => RecordAttr { ty, count } }

/// A resource, which equals only its own clones.
#[derive(Clone, Default)]
pub struct Code(pub Arc<OnceLock<String>>);

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Code {}

impl Hash for Code {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

/// What each number stands for in one text.
struct Numbered<T>(Vec<(usize, T)>);

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone + PartialEq> Numbered<T> {
    fn number(&mut self, item: &T) -> usize {
        let number = self.0.iter().position(|entry| entry.1 == *item).unwrap_or(self.0.len());
        self.item(number, || item.clone());
        number
    }

    fn item(&mut self, number: usize, make: impl FnOnce() -> T) -> T {
        let known = self.0.iter().find(|entry| entry.0 == number).map(|entry| entry.1.clone());
        known.unwrap_or_else(|| self.0.push_mut((number, make())).1.clone())
    }
}

/// `#s.kernel<0, 4>`: the number of its code, and a size. Kernels of different sizes may share their code.
#[irkind::attr_def(dialect = Stateful, mnemonic = "kernel", print = print_kernel, parse = parse_kernel)]
pub struct KernelAttr<'c> {
    code: Owned<'c, Code>,
    size: u8,
}

fn print_kernel<'a>(kernel: KernelAttr<'a>, printer: &mut Printer<'a>) {
    let number = printer.state::<Numbered<Code>>().number(&kernel.code());
    write!(printer, "<{number}, {}>", kernel.size());
}

fn parse_kernel<'a>(parser: &mut Parser<'a>) -> Result<KernelAttr<'a>, ParseError> {
    let number = parser.expect("<").and_then(|()| parser.parse())?;
    let size = parser.expect(",").and_then(|()| parser.parse())?;
    parser.expect(">")?;
    let code = parser.state::<Numbered<Code>>().item(number, Code::default);
    Ok(KernelAttr::try_get(parser.context(), &code, size)?)
}

impl Resources for Stateful {
    fn print_entries(&self, section: &mut ResourceSection<'_, '_>) {
        for (number, code) in section.printer().state::<Numbered<Code>>().0.clone() {
            code.0.get().into_iter().for_each(|text| section.entry(&format!("k{number}")).string(text));
        }
    }

    fn parse_entry<'a>(&self, key: &'a str, parser: &mut Parser<'a>) -> Result<(), ParseError> {
        let number = key.strip_prefix('k').and_then(|number| number.parse().ok());
        let (number, text): (_, &str) =
            (number.ok_or_else(|| parser.error("expected a key such as `k0`"))?, parser.parse()?);
        let code = parser.state::<Numbered<Code>>().item(number, Code::default);
        code.0.set(text.into()).map_err(|_| parser.error("the key is used twice"))
    }
}

/// It can be made only once its resource has data.
#[irkind::attr_def(dialect = Stateful, mnemonic = "launch", verify = verify_launch)]
pub struct LaunchAttr<'c> {
    program: Attribute<'c>,
}

fn verify_launch(_: &Context, LaunchAttrParams { program }: LaunchAttrParams) -> irkind::Result<()> {
    let has_data = match program.dyn_cast::<KernelAttr>() {
        Some(kernel) => kernel.code().0.0.get().is_some(),
        None => program.require::<irkind_builtin::DenseResourceElementsAttr>()?.resource().blob().is_some(),
    };
    irkind::ensure!(has_data, "the resource has no data");
    Ok(())
}

/// `#s.fresh<0>`. Each parse makes a new one, as for a distinct attribute.
#[irkind::attr_def(dialect = Stateful, mnemonic = "fresh", print = print_fresh, parse = parse_fresh)]
pub struct FreshAttr {
    serial: u64,
}

pub fn fresh(ctx: &Context) -> FreshAttr<'_> {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    FreshAttr::get(ctx, NEXT.fetch_add(1, Relaxed))
}

type FreshNumbers = Numbered<Detached<FreshAttr<'static>>>;

fn print_fresh<'a>(value: FreshAttr<'a>, printer: &mut Printer<'a>) {
    let number = printer.state::<FreshNumbers>().number(&Detached::new(value));
    write!(printer, "<{number}>");
}

fn parse_fresh<'a>(parser: &mut Parser<'a>) -> Result<FreshAttr<'a>, ParseError> {
    let (ctx, number) = (parser.context(), parser.expect("<").and_then(|()| parser.parse())?);
    parser.expect(">")?;
    let value = parser.state::<FreshNumbers>().item(number, || Detached::new(fresh(ctx)));
    Ok(value.get(ctx).expect("it was made in this context"))
}

#[irkind::type_def(dialect = Stateful, mnemonic = "node")]
pub struct NodeType<'c> {
    name: &'c str,
    #[body]
    fields: &'c [Attribute<'c>],
}

/// It can be made only once its node has a body.
#[irkind::attr_def(dialect = Stateful, mnemonic = "record", verify = verify_record)]
pub struct RecordAttr<'c> {
    ty: NodeType<'c>,
    count: usize,
}

fn verify_record(_: &Context, record: RecordAttrParams) -> irkind::Result<()> {
    irkind::ensure!(record.ty.fields().map(<[_]>::len) == Some(record.count), "the count is not that of the fields");
    Ok(())
}
