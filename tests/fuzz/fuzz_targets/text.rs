//! Reads any text as a type, an attribute and an alias file, with users' kinds and opaque text in it.
//!
//! Whatever is read must be saved, unless a careless kind is at fault, and whatever is saved, in any form, must load
//! as the same values in a new context. Without such a kind, `Display` must read back too.
#![no_main]

#[path = "../../random/forms.rs"]
mod forms;
#[path = "../../random/stateful.rs"]
mod stateful;
mod user;

use forms::{Form, check_alike, holds};
use irkind::{AnyHandle, Context, ParseError};
use irkind_builtin::{AffineExpr, AffineOp, OpaqueAttr, OpaqueType, opaque::UndefinedAliasAttr};
use user::{Careless, Flagged, Kept, Marked, context};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (ctx, text) = (context(), String::from_utf8_lossy(bytes));
    let values = [ctx.parse_type(&text).map(AnyHandle::from), ctx.parse_attribute(&text).map(AnyHandle::from)];
    for value in values.into_iter().filter_map(accepted) {
        check_displayed(value);
        check_saved(&ctx, &[value]);
    }
    if let Some(file) = accepted(ctx.parse_aliases(&text)) {
        check_saved(&ctx, &Vec::from_iter(file.iter().map(|(_, value)| value)));
    }
});

fn accepted<T>(outcome: Result<T, ParseError>) -> Option<T> {
    outcome.inspect_err(|error| assert!(error.to_string().len() < 4096, "the error is too long:\n{error}")).ok()
}

fn check_saved<'c>(ctx: &'c Context, values: &[AnyHandle<'c>]) {
    let any = |test: fn(AnyHandle) -> bool| values.iter().any(|&value| holds(value, test));
    for form in Form::ALL {
        match form.copy(ctx, values, &context()) {
            Ok(loaded) => check_alike(form, values, &loaded),
            // An alias that was undefined where it was mentioned may clash with one that the file defines.
            Err(_) if any(|part| part.isa::<(Careless, UndefinedAliasAttr)>()) => {}
            // An alias that is a number may touch the letters after it, which no other name could.
            Err(_) if any(|part| part.isa::<(OpaqueAttr, OpaqueType, Kept)>() && touches_mention(part)) => {}
            // A piece of bytecode has a placeholder for each sub-element, which an ambiguous format may misread.
            Err(_) if matches!(form, Form::Bytecode(_)) && any(|part| part.isa::<(Flagged, Marked)>()) => {}
            Err(error) => {
                assert!(error.to_string().contains("too much work"), "{form:?} cannot save what was read: {error}")
            }
        }
    }
}

/// The printed text is read in a new context, so that it cannot lean on a body that the first text set.
fn check_displayed(value: AnyHandle<'_>) {
    // Outside a file, nothing checks an ambiguous format, or puts a body before the verifier that reads it.
    if holds(value, |part| {
        part.isa::<(Careless, Flagged, Marked, stateful::RecordAttr)>() || is_malformed_distinct(part)
    }) {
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
