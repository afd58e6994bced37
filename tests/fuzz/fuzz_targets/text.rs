//! Reads any text as a type, an attribute and an alias file, with users' kinds and opaque text in it.
//!
//! Whatever is read must be saved, unless a careless kind is at fault, and whatever is saved must load as the same
//! values in another context. Without such a kind, `Display` must read back too.
#![no_main]

mod user;

use irkind::{Aliases, AnyHandle, Order, ParseError, Walk};
use irkind_builtin::{AffineExpr, AffineOp, DenseResourceElementsAttr, DistinctAttr, OpaqueAttr, OpaqueType, opaque::UndefinedAliasAttr};
use user::{Careless, Flagged, Kept, Marked, context};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (ctx, text) = (context(), String::from_utf8_lossy(bytes));
    let values = [ctx.parse_type(&text).map(AnyHandle::from), ctx.parse_attribute(&text).map(AnyHandle::from)];
    for value in values.into_iter().filter_map(accepted) {
        check_displayed(value);
        let mut file = Aliases::new(&ctx);
        file.insert("the-value", value).unwrap();
        check_saved(&file);
    }
    if let Some(file) = accepted(ctx.parse_aliases(&text)) {
        check_saved(&file);
    }
});

fn accepted<T>(outcome: Result<T, ParseError>) -> Option<T> {
    outcome.inspect_err(|error| assert!(error.to_string().len() < 4096, "the error is too long:\n{error}")).ok()
}

fn holds<'c>(value: AnyHandle<'c>, test: impl Fn(AnyHandle<'c>) -> bool) -> bool {
    value.walk(Order::Pre, |part| if test(part) { Walk::Stop } else { Walk::Advance }) == Walk::Stop
}

fn check_saved(file: &Aliases) {
    let any = |test: fn(AnyHandle) -> bool| file.iter().any(|(_, value)| holds(value, test));
    let text = match file.to_text() {
        Ok(text) => text,
        // An alias that was undefined where it was mentioned may clash with one that the file defines later.
        Err(_) if any(|part| part.isa::<(Careless, UndefinedAliasAttr)>()) => return,
        // An alias that is a number may touch the letters after it, which no other name could.
        Err(_) if any(|part| part.isa::<(OpaqueAttr, OpaqueType, Kept)>() && touches_mention(part)) => return,
        Err(error) if error.to_string().contains("too much work") => return,
        Err(error) => panic!("what was read cannot be saved: {error}"),
    };
    let later = context();
    let loaded = later.parse_aliases(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
    let mut again = Aliases::new(&later);
    for (name, value) in file.iter() {
        let twin = loaded.iter().find(|&(other, twin)| other == name && twin.root() == value.root()).unwrap().1;
        again.insert(name, twin).unwrap();
        // Each parse makes these anew, so values that hold them are compared by their text alone.
        if !holds(value, |part| part.isa::<(DistinctAttr, DenseResourceElementsAttr)>()) && !has_no_body(value) {
            assert_eq!(later.import(value).ok(), Some(twin), "{text}");
        }
    }
    assert_eq!(again.to_text().unwrap(), text);
}

/// Whether `value` holds an LLVM struct with no body, which is saved as an opaque one.
fn has_no_body(value: AnyHandle<'_>) -> bool {
    holds(value, |part| part.dyn_cast::<irkind_llvm::IdentifiedStructType>().is_some_and(|ty| ty.body().is_none()))
}

/// The printed text is read in a new context, so that it cannot lean on a body that the first text set.
fn check_displayed(value: AnyHandle<'_>) {
    // Outside a file, nothing checks an ambiguous format.
    if holds(value, |part| part.isa::<(Careless, Flagged, Marked)>() || is_malformed_distinct(part)) {
        return;
    }
    let (text, later) = (value.to_string(), context());
    let again = match value.root() {
        irkind::Root::Type => later.parse_type(&text).map(|ty| ty.to_string()),
        irkind::Root::Attribute => later.parse_attribute(&text).map(|attr| attr.to_string()),
    };
    match again {
        Ok(again) => assert!(again == text || holds(value, regroups), "\n{text}\nprints as\n{again}"),
        // Printing adds types, parentheses and lists, which may pass the limit.
        Err(error) => assert!(error.message().contains("the text nests deeper"), "{text}\n{error}"),
    }
}

/// Whether `value` is a sum `a + (b + c)`. MLIR displays it as `a + b + c`, which may simplify further.
fn regroups(value: AnyHandle<'_>) -> bool {
    let last_term = |expr| AffineExpr::operands_of(expr, AffineOp::Add).map(|(_, term)| term);
    value.dyn_cast().and_then(last_term).and_then(last_term).is_some()
}

/// Whether `value` marks a distinct attribute in opaque text that could not be read. Its number is left as it was.
fn is_malformed_distinct(value: AnyHandle<'_>) -> bool {
    value.dyn_cast().map(UndefinedAliasAttr::name) == Some("distinct")
}

/// Whether the opaque text of `value` has part of a name right after the `#` that stands for a mention.
fn touches_mention(value: AnyHandle<'_>) -> bool {
    let text = (value.dyn_cast().map(OpaqueAttr::data).or(value.dyn_cast().map(OpaqueType::data)))
        .unwrap_or_else(|| value.cast::<Kept>().body().text);
    text.split('#').skip(1).any(|after| after.starts_with(|next: char| next.is_alphanumeric() || "_$.-".contains(next)))
}
