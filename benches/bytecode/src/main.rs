//! Saves and loads bytecode. `mlir.cpp` does the same with MLIR's reader and writer.

use irkind::{Aliases, Attribute, Context};
use irkind_builtin::{
    ArrayAttr, Blob, DenseResourceElementsAttr, DictionaryAttr, Float32Type, FunctionType, IntegerAttr, IntegerType,
    RankedTensorType, Resource, StringAttr, TypeAttr,
};
use irkind_bytecode::{Reader, write};
use memmap2::Mmap;
use std::{env, fs, hint::black_box, process};
use workloads::{
    Suite,
    inputs::{mix, shape},
    measure::{REPEATS, SLOW_REPEATS, fastest, timed_seconds},
};

const VALUES: usize = 100_000;
const SIGNATURES: usize = 1024;
/// The mapped file has this many resources, of `RESOURCE_BYTES` each.
const RESOURCES: usize = 250;
const RESOURCE_BYTES: usize = 4_000_000;

/// How a file holds its values: each under a name of its own, or all in one array.
#[derive(Clone, Copy)]
enum Layout {
    Named,
    List,
}

fn main() -> process::ExitCode {
    let mut suite = Suite::default();
    for (suffix, layout) in [("", Layout::Named), ("_list", Layout::List)] {
        suite.add(format!("bytecode_save{suffix}"), move || save_time(layout, VALUES));
        suite.add(format!("bytecode_load{suffix}"), move || load_time(layout, VALUES));
        suite.add(format!("bytecode_size{suffix}"), move || file(layout, VALUES).len() as f64 / VALUES as f64);
    }
    suite.add("bytecode_save_10x", || save_time(Layout::Named, 10 * VALUES));
    suite.add("bytecode_load_10x", || load_time(Layout::Named, 10 * VALUES));
    suite.add_isolated("bytecode_mapped", mapped);
    suite.main()
}

/// What an operation might carry: `{index = 7, name = "symbol_7", type = (tensor<..>, f32) -> tensor<..>}`.
fn record(ctx: &Context, i: usize) -> Attribute<'_> {
    let (f32, signature) = (Float32Type::get(ctx), mix(i) % SIGNATURES);
    let tensor = |i| RankedTensorType::get(ctx, &shape(i), f32).into();
    let ty = FunctionType::get(ctx, &[tensor(signature), f32.into()], &[tensor(signature + 1)]);
    let entries = [
        ("index", IntegerAttr::i64(ctx, i as i64).into()),
        ("name", StringAttr::get(ctx, &format!("symbol_{i}")).into()),
        ("type", TypeAttr::get(ctx, ty).into()),
    ];
    DictionaryAttr::get(ctx, &entries.map(|(key, value)| (StringAttr::get(ctx, key), value))).into()
}

fn records(ctx: &Context, layout: Layout, count: usize) -> Aliases<'_> {
    let records = (0..count).map(|i| record(ctx, i));
    match layout {
        Layout::Named => named(ctx, records),
        Layout::List => named(ctx, [ArrayAttr::get(ctx, &Vec::from_iter(records)).into()].into_iter()),
    }
}

fn named<'c>(ctx: &'c Context, values: impl Iterator<Item = Attribute<'c>>) -> Aliases<'c> {
    let mut aliases = Aliases::new(ctx);
    values.enumerate().for_each(|(i, value)| aliases.insert(&format!("v{i}"), value).unwrap());
    aliases
}

fn file(layout: Layout, count: usize) -> Vec<u8> {
    let (ctx, mut file) = (Context::new(), Vec::new());
    write(&records(&ctx, layout, count), &mut file).unwrap();
    file
}

fn repeats(count: usize) -> usize {
    if count > VALUES { 1 } else { REPEATS }
}

fn save_time(layout: Layout, count: usize) -> f64 {
    let ctx = Context::new();
    let values = records(&ctx, layout, count);
    fastest(repeats(count), count, || timed_seconds(|| write(&values, black_box(&mut Vec::new())).unwrap()))
}

fn load_time(layout: Layout, count: usize) -> f64 {
    let file = file(layout, count);
    fastest(repeats(count), count, || {
        let (ctx, bytes, mut loaded) = (Context::new(), file.clone(), None);
        let seconds = timed_seconds(|| loaded = Some(Reader::new(&ctx, bytes).unwrap().aliases().unwrap()));
        let seventh = match layout {
            Layout::Named => loaded.unwrap().attribute("v7").unwrap(),
            Layout::List => loaded.unwrap().attribute("v0").unwrap().cast::<ArrayAttr>().values()[7],
        };
        assert_eq!(seventh, record(&ctx, 7));
        seconds
    })
}

/// The nanoseconds that it takes to map a file with 1 GB of resources and load all its values, and to read the same
/// file from the page cache into memory.
fn mapped() -> [(&'static str, f64); 2] {
    let (ctx, path) = (Context::new(), env::temp_dir().join(format!("irkind-bench-{}.mlirbc", process::id())));
    let ty = RankedTensorType::get(&ctx, &[RESOURCE_BYTES as i64], IntegerType::get(&ctx, 8));
    let blob = Blob::copy_of(&vec![7; RESOURCE_BYTES], 64).unwrap();
    let weights = |name: &str| DenseResourceElementsAttr::get(&ctx, ty, &Resource::new(name, blob.clone())).into();
    let values = named(&ctx, (0..RESOURCES).map(|i| weights(&format!("w{i}"))));
    write(&values, fs::File::create(&path).unwrap()).unwrap();

    let open = fastest(REPEATS, 1, || {
        let (ctx, mut loaded) = (Context::new(), None);
        let seconds = timed_seconds(|| {
            #[expect(unsafe_code, reason = "mapping a file is unsafe in every crate that offers it")]
            // SAFETY: the file is this process's own, and nothing changes it while it is mapped.
            let map = unsafe { Mmap::map(&fs::File::open(&path).unwrap()) }.unwrap();
            loaded = Some(Reader::new(&ctx, map).unwrap().aliases().unwrap());
        });
        let last: DenseResourceElementsAttr = loaded.unwrap().iter().last().unwrap().1.cast();
        assert!(*last.blob().unwrap() == *blob);
        seconds
    });
    let read = fastest(SLOW_REPEATS, 1, || {
        let mut bytes = Vec::new();
        timed_seconds(|| bytes = black_box(fs::read(&path).unwrap()))
    });
    fs::remove_file(path).unwrap();
    [("_open", open), ("_read", read)]
}
