//! Function types.

use crate::{LabelType, Llvm, MetadataType, VoidType, member};
use irkind::{Context, ParseError, Parser, Printer, Result, Type, ensure};
use smallvec::SmallVec;

/// A function's signature, with exactly one result: `!llvm.func<i32 (ptr, ...)>`.
///
/// ```
/// use irkind_llvm::{FunctionType, PointerType, VoidType};
///
/// let ctx = irkind::Context::new();
/// let log = FunctionType::get_with(&ctx, VoidType::get(&ctx), &[PointerType::get(&ctx).into()], true);
/// assert_eq!(log.to_string(), "!llvm.func<void (ptr, ...)>");
/// ```
#[irkind::type_def(dialect = Llvm, mnemonic = "func", verify = verify, print = print, parse = parse)]
pub struct FunctionType<'c> {
    /// What it returns: any type but a function, `label` and `metadata`.
    result: Type<'c>,
    /// The types of its fixed arguments: any but functions and `void`.
    inputs: &'c [Type<'c>],
    /// Whether more arguments may follow the fixed ones.
    #[default(false)]
    is_variadic: bool,
}

fn verify(_: &Context, FunctionTypeParams { result, inputs, .. }: FunctionTypeParams) -> Result<()> {
    ensure!(!result.isa::<(FunctionType, LabelType, MetadataType)>(), "a function cannot return `{result:?}`");
    for input in inputs {
        ensure!(!input.isa::<(FunctionType, VoidType)>(), "a function cannot take `{input:?}`");
    }
    member::verify_spelling(&[result]).and(member::verify_spelling(inputs))
}

fn print<'a>(function: FunctionType<'a>, printer: &mut Printer<'a>) {
    printer.write("<");
    member::print(function.result(), printer);
    printer.write(" (");
    member::print_all(function.inputs(), printer);
    if function.is_variadic() {
        printer.write(if function.inputs().is_empty() { "..." } else { ", ..." });
    }
    printer.write(")>");
}

fn parse<'a>(parser: &mut Parser<'a>) -> Result<FunctionType<'a>, ParseError> {
    parser.expect("<")?;
    let (result, mut inputs, mut is_variadic) = (member::parse(parser)?, SmallVec::<[_; 8]>::new(), false);
    parser.expect("(")?;
    parser.each_until(")", |parser| {
        if is_variadic {
            return Err(parser.error("`...` must be the last argument"));
        }
        is_variadic = parser.eat("...");
        if is_variadic { Ok(()) } else { member::parse(parser).map(|input| inputs.push(input)) }
    })?;
    parser.expect(">")?;
    Ok(FunctionType::try_get_with(parser.context(), result, &inputs, is_variadic)?)
}
