//! Reads any text as a type, an attribute and an alias file. What is accepted must print to text that parses
//! and prints the same.
#![no_main]

use irkind::{AnyHandle, Context, Order, ParseError, Walk};
use irkind_builtin::{AffineExpr, AffineOp};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (ctx, text) = (context(), String::from_utf8_lossy(bytes));
    for read in [read_type, read_attribute, read_aliases] {
        check(&ctx, read, &text);
    }
});

/// What a text printed as, whether that must print the same again, and whether it is an alias file.
struct Printed {
    text: String,
    is_stable: bool,
    is_file: bool,
}

/// The printed text is read in a new context, so it cannot lean on a struct's body that the first text set.
fn check(ctx: &Context, read: fn(&Context, &str) -> Result<Printed, ParseError>, text: &str) {
    match read(ctx, text) {
        Ok(first) => {
            let second = match read(&context(), &first.text) {
                Ok(second) => second,
                // Printing adds types, parentheses and lists, which may pass the limit. An alias file may not.
                Err(error) if error.message().contains("the text nests deeper") && !first.is_file => {
                    return check(&context(), read_aliases, &format!("#deep = {text}"));
                }
                Err(error) => panic!("{}\n{error}", first.text),
            };
            assert!(!first.is_stable || first.text == second.text, "\n{}\nprints as\n{}", first.text, second.text);
        }
        Err(error) => assert!(error.to_string().len() < 4096, "the error is not of bounded length:\n{error}"),
    }
}

fn context() -> Context {
    let ctx = Context::new();
    ctx.load::<irkind_builtin::Builtin>();
    ctx.load::<irkind_arith::Arith>();
    ctx.load::<irkind_llvm::Llvm>();
    ctx.load::<irkind_quant::Quant>();
    ctx.allow_unregistered_dialects(true);
    ctx
}

fn read_type(ctx: &Context, text: &str) -> Result<Printed, ParseError> {
    ctx.parse_type(text).map(|ty| Printed { text: ty.to_string(), is_stable: !regroups(ty.into()), is_file: false })
}

fn read_attribute(ctx: &Context, text: &str) -> Result<Printed, ParseError> {
    ctx.parse_attribute(text).map(|attr| Printed {
        text: attr.to_string(),
        is_stable: !regroups(attr.into()),
        is_file: false,
    })
}

fn read_aliases(ctx: &Context, text: &str) -> Result<Printed, ParseError> {
    let aliases = ctx.parse_aliases(text)?;
    let is_stable = !aliases.iter().any(|(_, value)| regroups(value));
    let text = match aliases.to_text() {
        Err(error) if error.to_string().contains("uses a resource") => String::new(),
        text => text.expect("what was read can be saved, but for a resource in an opaque value"),
    };
    Ok(Printed { text, is_stable, is_file: true })
}

/// Whether `value` holds a sum `a + (b + c)`. MLIR prints it as `a + b + c`, which may simplify further.
fn regroups(value: AnyHandle<'_>) -> bool {
    let last_term = |expr| AffineExpr::operands_of(expr, AffineOp::Add).map(|(_, term)| term);
    let is_grouped = |each| AnyHandle::dyn_cast(each).and_then(last_term).and_then(last_term).is_some();
    value.walk(Order::Pre, |each| if is_grouped(each) { Walk::Stop } else { Walk::Advance }) == Walk::Stop
}
