//! Reads any bytes as a bytecode file, entry by entry. Each error must have an offset, and the values that are read
//! must save and load again as themselves.
#![no_main]

mod user;

use irkind::{Aliases, AnyHandle};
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

    let mut read = Vec::from_iter((0..reader.attribute_count()).map(|index| reader.attribute(index).map(Into::into)));
    read.extend((0..reader.type_count()).map(|index| reader.ty(index).map(AnyHandle::from)));
    match reader.aliases() {
        Ok(aliases) => read.extend(aliases.iter().map(|(_, value)| Ok(value))),
        Err(error) => check(error),
    }
    let mut aliases = Aliases::new(&ctx);
    for (index, value) in read.into_iter().filter_map(|value| value.map_err(check).ok()).enumerate() {
        aliases.insert(&index.to_string(), value).expect("a number is a name");
    }

    // A value may be one that no text holds, and so be refused. What is saved must load, and save as the same bytes.
    let Ok(file) = save(&aliases) else { return };
    let other = context();
    let loaded = Reader::new(&other, file.clone()).and_then(|mut reader| reader.aliases()).expect("a saved file loads");
    assert!(save(&loaded).expect("what was saved once can be saved again") == file, "it loads as other values");
});

fn save(aliases: &Aliases<'_>) -> Result<Vec<u8>, Error> {
    let mut file = Vec::new();
    irkind_bytecode::write(aliases, &mut file).map(|()| file)
}
