//! Integers, `index`, `none`, `token`, `mxi8` and complex numbers.

use crate::{Builtin, FloatType, MemRefElementType, VectorElementType};
use irkind::{Context, Param, ParseError, Parser, Printer, Result, Type, ensure};

/// An integer of a fixed width: `i32`, `si8` or `ui1`.
///
/// ```
/// use irkind_builtin::{IntegerType, Signedness};
///
/// let ctx = irkind::Context::new();
/// assert_eq!(IntegerType::get(&ctx, 32).to_string(), "i32");
/// assert_eq!(IntegerType::get_with(&ctx, 8, Signedness::Unsigned).to_string(), "ui8");
/// ```
#[irkind::type_def(dialect = Builtin, mnemonic = "integer", verify = verify_integer,
                   unprefixed, print = print_integer, parse = parse_integer,
                   implements(MemRefElementType, VectorElementType))]
pub struct IntegerType {
    /// The number of bits, up to [`MAX_WIDTH`](IntegerType::MAX_WIDTH).
    width: u32,
    /// How the bits are read.
    #[default(Signedness::Signless)]
    signedness: Signedness,
}

/// How an [`IntegerType`] reads its bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Param)]
pub enum Signedness {
    /// `iN`: each operation decides.
    Signless,
    /// `siN`
    Signed,
    /// `uiN`
    Unsigned,
}

impl IntegerType<'_> {
    /// The greatest width.
    pub const MAX_WIDTH: u32 = (1 << 24) - 1;
}

fn verify_integer(_: &Context, ty: IntegerTypeParams) -> Result<()> {
    ensure!(
        ty.width <= IntegerType::MAX_WIDTH,
        "the width {} is above the limit of {}",
        ty.width,
        IntegerType::MAX_WIDTH
    );
    Ok(())
}

fn print_integer<'a>(ty: IntegerType<'a>, printer: &mut Printer<'a>) {
    match ty.signedness() {
        Signedness::Signless => printer.write("i"),
        Signedness::Signed => printer.write("si"),
        Signedness::Unsigned => printer.write("ui"),
    }
    printer.print(ty.width());
}

#[inline]
fn split_integer_keyword(word: &str) -> Option<(Signedness, &str)> {
    let (signedness, digits) = match word.as_bytes() {
        [b'i', _, ..] => (Signedness::Signless, &word[1..]),
        [b's', b'i', _, ..] => (Signedness::Signed, &word[2..]),
        [b'u', b'i', _, ..] => (Signedness::Unsigned, &word[2..]),
        _ => return None,
    };
    digits.bytes().all(|byte| byte.is_ascii_digit()).then_some((signedness, digits))
}

#[inline]
pub(crate) fn is_integer_keyword(word: &str) -> bool {
    split_integer_keyword(word).is_some()
}

fn parse_integer<'a>(parser: &mut Parser<'a>) -> Result<IntegerType<'a>, ParseError> {
    let word = parser.peek_word();
    let (signedness, digits) = split_integer_keyword(word).ok_or_else(|| parser.expected("an integer type"))?;
    let width =
        digits.parse().map_err(|_| parser.expected(format_args!("a width up to {}", IntegerType::MAX_WIDTH)))?;
    parser.advance(word.len());
    Ok(IntegerType::try_get_with(parser.context(), width, signedness)?)
}

/// `index`: an integer as wide as the target's addresses. Its attributes have 64 bits.
#[irkind::type_def(dialect = Builtin, mnemonic = "index", unprefixed, format = "`index`",
                   implements(MemRefElementType, VectorElementType))]
pub struct IndexType;

/// `none`: a type with no values, which stands where a type is needed and there is none.
#[irkind::type_def(dialect = Builtin, mnemonic = "none", unprefixed, format = "`none`")]
pub struct NoneType;

/// `token`: a value that carries no data, and only links the operation that makes it to those that use it.
#[irkind::type_def(dialect = Builtin, mnemonic = "token", unprefixed, format = "`token`")]
pub struct TokenType;

/// `mxi8`: the 8-bit integer element of the microscaling (MX) formats. MLIR has it from version 24.
///
/// It is no [`IntegerType`], and no attribute has it as its type. Dense elements of it hold an `i8` each.
#[irkind::type_def(dialect = Builtin, mnemonic = "mxi8", unprefixed, format = "`mxi8`", implements(VectorElementType))]
pub struct MXInt8Type;

/// A complex number: `complex<f32>`.
#[irkind::type_def(dialect = Builtin, mnemonic = "complex", verify = verify_complex,
                   unprefixed, format = "`complex` `<` $element_type `>`", implements(MemRefElementType))]
pub struct ComplexType<'c> {
    /// The type of each part: an integer or a float.
    element_type: Type<'c>,
}

fn verify_complex(_: &Context, ComplexTypeParams { element_type }: ComplexTypeParams) -> Result<()> {
    ensure!(
        element_type.isa::<(IntegerType, FloatType)>(),
        "expected an integer or a float type, found `{element_type:?}`"
    );
    Ok(())
}
