//! Saving values and loading them into a fresh context: as text, as bytecode and through serde.

use crate::{
    inputs::{FEW, context, properties, table},
    rows::{Rows, checksum, timed},
};
use irkind::{Aliases, Attribute, Context};
use irkind_builtin::{ArrayAttr, Blob, DenseResourceElementsAttr, Resource};
use irkind_bytecode::Reader;
use memmap2::Mmap;
use std::{env, fs, process};

/// A form of file.
struct Form {
    name: &'static str,
    save: fn(&Aliases) -> Vec<u8>,
    load: fn(&Context, Vec<u8>) -> Aliases<'_>,
}

const TEXT: Form = Form {
    name: "text",
    save: |values| values.to_text().unwrap().into_bytes(),
    load: |ctx, file| ctx.parse_aliases(str::from_utf8(&file).unwrap()).unwrap(),
};

const BYTECODE: Form = Form {
    name: "bytecode",
    save: |values| {
        let mut file = Vec::new();
        irkind_bytecode::write(values, &mut file).unwrap();
        file
    },
    load: |ctx, file| Reader::new(ctx, file).unwrap().aliases().unwrap(),
};

/// `values` under the names `v0`, `v1`, and so on.
fn named<'c>(ctx: &'c Context, values: &[Attribute<'c>]) -> Aliases<'c> {
    let mut aliases = Aliases::new(ctx);
    values.iter().enumerate().for_each(|(i, &value)| aliases.insert(&format!("v{i}"), value).unwrap());
    aliases
}

/// Adds the rows that save and load `values`, which hold `count` dictionaries.
fn save_and_load(rows: &Rows, form: &Form, suffix: &str, what: &str, count: usize, values: &Aliases) {
    let name = form.name;
    rows.passes(&format!("{name}_save{suffix}: save {what} as {name}, for each"), count, || {
        let (seconds, file) = timed(|| (form.save)(values));
        (seconds, (file.len() > count).into())
    });
    let file = (form.save)(values);
    rows.passes(&format!("{name}_load{suffix}: load them"), count, || {
        let (ctx, file) = (context(), file.clone());
        let (seconds, loaded) = timed(|| (form.load)(&ctx, file));
        (seconds, checksum(loaded.attribute("v0")))
    });
    rows.report(&format!("{name}{suffix}_bytes: the size of that file, for each"), || {
        (file.len() as f64 / count as f64, 0)
    });
}

/// MLIR's rows hold the values in an attribute of a module. Its `serde` rows use its text.
pub fn saving(rows: &Rows, ctx: &Context) {
    let values = table(100 * FEW, |i| Attribute::from(properties(ctx, i)));
    let (few, all) = (named(ctx, &values[..100]), named(ctx, &values));
    for form in [&TEXT, &BYTECODE] {
        save_and_load(rows, form, "", "100 named dictionaries", 100, &few);
        save_and_load(rows, form, "_large", "100,000 of them", values.len(), &all);
    }
    let list = named(ctx, &[ArrayAttr::get(ctx, &values).into()]);
    save_and_load(rows, &BYTECODE, "_list", "one array of 100,000", values.len(), &list);

    let values = &values[..10 * FEW];
    let save = || postcard::to_stdvec(&ctx.serializable(&values)).unwrap();
    rows.passes("serde_save: save a `Vec` of 10,000 with postcard, for each", values.len(), || {
        let (seconds, file) = timed(save);
        (seconds, (file.len() > values.len()).into())
    });
    let file = save();
    rows.passes("serde_load: load them", values.len(), || {
        let ctx = context();
        let (seconds, loaded) = timed(|| ctx.deserialize(&mut postcard::Deserializer::from_bytes(&file)).unwrap());
        let loaded: Vec<Attribute> = loaded;
        (seconds, checksum([ArrayAttr::get(&ctx, &loaded)]))
    });
}

/// Opening a file with 1 GB of resources, beside reading it. MLIR has no such rows.
pub fn mapped(rows: &Rows, ctx: &Context) {
    let (ty, blob) = (ctx.parse_type("tensor<4000000xi8>").unwrap(), Blob::copy_of(&vec![7; 4_000_000], 64).unwrap());
    let weight = |i| DenseResourceElementsAttr::get(ctx, ty, &Resource::new(&format!("w{i}"), blob.clone())).into();
    let path = env::temp_dir().join(format!("irkind-bench-{}.mlirbc", process::id()));
    irkind_bytecode::write(&named(ctx, &table(250, weight)), fs::File::create(&path).unwrap()).unwrap();

    rows.passes("bytecode_open_mapped: map a file with 1 GB of resources, and load its values", 1, || {
        let ctx = context();
        let (seconds, loaded) = timed(|| {
            #[expect(unsafe_code, reason = "mapping a file is unsafe in every crate that offers it")]
            // SAFETY: the file is this process's own, and nothing changes it while it is mapped.
            let map = unsafe { Mmap::map(&fs::File::open(&path).unwrap()) }.unwrap();
            Reader::new(&ctx, map).unwrap().aliases().unwrap()
        });
        let last: DenseResourceElementsAttr = loaded.attribute("v249").unwrap().cast();
        assert!(*last.blob().unwrap() == *blob);
        (seconds, 0)
    });
    rows.passes("bytecode_read_file: read the same file from the page cache", 1, || {
        (timed(|| fs::read(&path).unwrap()).0, 0)
    });
    fs::remove_file(path).unwrap();
}
