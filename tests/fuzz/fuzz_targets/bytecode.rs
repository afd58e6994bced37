//! Reads any bytes as a bytecode file, entry by entry. Each error must have an offset, and the values that are read
//! must load again as themselves from each form that saves them. A file that is read whole must survive a rewrite.
#![no_main]

#[path = "../../random/forms.rs"]
mod forms;
#[path = "../../random/stateful.rs"]
mod stateful;
mod user;

use forms::{Form, check_alike};
use irkind::{AnyHandle, Context, Replacer};
use irkind_builtin::{IntegerType, StringAttr};
use irkind_bytecode::{Error, Reader};
use user::context;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let check = |error: Error| {
        assert!(error.offset().is_some_and(|offset| offset <= bytes.len()), "the offset is wrong: {error}");
        assert!(error.to_string().len() < 4096, "the error is not of bounded length: {error}");
    };
    let ctx = context();
    let Ok(mut reader) = Reader::new(&ctx, bytes.to_vec()).map_err(check) else { return };
    assert!(reader.strings().len() + reader.dialects().len() + reader.operation_names().len() <= bytes.len());

    reader.external_resources().chain(reader.dialect_resources()).filter_map(Result::err).for_each(check);

    let mut values = Vec::from_iter(entries(&mut reader).into_iter().filter_map(|value| value.map_err(check).ok()));
    match reader.aliases() {
        Ok(aliases) => values.extend(aliases.iter().map(|(_, value)| value)),
        Err(error) => check(error),
    }
    // A value may be one that no text holds, and so be refused.
    let form = Form::ALL[bytes.iter().map(|&byte| usize::from(byte)).sum::<usize>() % Form::ALL.len()];
    form.copy(&ctx, &values, &context()).into_iter().for_each(|loaded| check_alike(form, &values, &loaded));
    check_rewrite(&ctx, &mut reader);
});

fn entries<'c>(reader: &mut Reader<'c>) -> Vec<Result<AnyHandle<'c>, Error>> {
    let mut read = Vec::from_iter((0..reader.attribute_count()).map(|index| reader.attribute(index).map(Into::into)));
    read.extend((0..reader.type_count()).map(|index| reader.ty(index).map(AnyHandle::from)));
    read
}

/// Each index of a rewritten file must stand for the replacement of what it stood for.
fn check_rewrite<'c>(ctx: &'c Context, reader: &mut Reader<'c>) {
    let mut replacer = Replacer::new(ctx)
        .rule(|ty: IntegerType| (ty.width() == 8).then(|| IntegerType::get(ctx, 16)))
        .rule(|name: StringAttr| (name.as_bytes().len() == 1).then(|| StringAttr::get(ctx, "longer")));
    let (mut file, later) = (Vec::new(), context());
    // The values of a file that `write` has wrapped are written anew, with new indices.
    if reader.strings().any(|string| string == b"irkind.file") || reader.rewrite(&mut replacer, &mut file).is_err() {
        return;
    }
    let expected = Vec::from_iter(entries(reader).into_iter().map(|value| replacer.replace(value.unwrap()).unwrap()));
    let mut again = Reader::new(&later, file).expect("a rewritten file opens");
    let mut loaded = Vec::from_iter(entries(&mut again).into_iter().map(|value| value.expect("each entry loads")));
    loaded.drain(reader.attribute_count()..again.attribute_count());
    check_alike(Form::Bytecode(22), &expected, &loaded[..expected.len()]);
}
