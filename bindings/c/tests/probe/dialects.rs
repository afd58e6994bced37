//! Dialects with what the C and Python tests cannot count on finding in the bundled ones.

use irkind::{Attribute, Bytes, Context, Owned, Param, Result, Type};

#[irkind::dialect(name = "probe", kinds(ShapesAttr, NodeType, PanicAttr))]
pub struct Probe;

/// A parameter for each tag of a tree.
#[irkind::attr_def(dialect = Probe, mnemonic = "shapes")]
pub struct ShapesAttr<'c> {
    none: Option<u8>,
    flag: bool,
    small: i64,
    low: i128,
    high: u128,
    real: f64,
    text: &'c str,
    bytes: Bytes<'c>,
    attr: Attribute<'c>,
    steps: &'c [Step],
    owned: &'c [Owned<'c, String>],
}

#[derive(Clone, Copy, Param)]
pub enum Step {
    Stop,
    Go { by: i32 },
}

#[irkind::type_def(dialect = Probe, mnemonic = "node", format = "`<` $name (`(` list($fields) `)`)? `>`")]
pub struct NodeType<'c> {
    name: &'c str,
    #[body]
    fields: &'c [Type<'c>],
}

#[irkind::attr_def(dialect = Probe, mnemonic = "panic", verify = panic_unless_calm)]
pub struct PanicAttr {
    calm: bool,
}

fn panic_unless_calm(_: &Context, attr: PanicAttrParams) -> Result<()> {
    assert!(attr.calm, "the probe's verifier panics on purpose");
    Ok(())
}

/// Makes a second interface called `TypedAttr` reachable.
#[irkind::dialect(name = "twin", kinds(TwinAttr))]
pub struct Twin;

#[irkind::attr_interface]
pub struct TypedAttr;

#[irkind::attr_def(dialect = Twin, mnemonic = "twin", implements(TypedAttr))]
pub struct TwinAttr;
