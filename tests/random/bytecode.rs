//! Values survive bytecode: our own, ours read by MLIR, and MLIR's read by us.

use crate::{
    compare::{Blobs, check_same, with_fallbacks},
    forms::named,
    generator::{Unseen, context, generate, parts},
    mlir_limits::mlir_takes,
    mlir_opt::{mlir_opt, module, read_module},
    round_trips::save,
};
use irkind::{AnyHandle, Attribute, Context, Root, switch};
use irkind_builtin::{
    AffineExpr, ArrayAttr, DenseResourceElementsAttr, DictionaryAttr, DistinctAttr, FileLineColLoc, TupleType, TypeAttr,
};
use irkind_bytecode::{Cursor, Reader, Writer};

fn write<'c>(ctx: &'c Context, values: &[AnyHandle<'c>]) -> Vec<u8> {
    let (values, mut file) = (Vec::from_iter(values.iter().copied().map(with_fallbacks)), Vec::new());
    irkind_bytecode::write(&named(ctx, &values), &mut file).unwrap();
    file
}

#[test]
#[ignore = "needs mlir-opt-22, from Debian's mlir-22-tools"]
fn bytecode_travels_to_mlir_and_from_it() {
    let mut unseen = Unseen::of_mlir_22();
    for seed in 0..20 {
        let ctx = context();
        let mut values = generate(&ctx, seed, 250, mlir_takes);
        // MLIR has no text for an expression on its own.
        values.retain(|&value| !value.isa::<AffineExpr>() && parts(value).into_iter().all(mlir_bytecode_takes));
        unseen.see(&values);
        let run =
            |arguments, input: &[u8]| mlir_opt(arguments, input).unwrap_or_else(|why| panic!("seed {seed}: {why}"));

        let text = String::from_utf8(run(&[], &write(&ctx, &values))).unwrap();
        let lists = read_module(&ctx, &text).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let mut attributes = lists.lookup("irkind.attributes").unwrap().cast::<ArrayAttr>().values().iter();
        let mut types =
            lists.lookup("irkind.types").unwrap().cast::<TypeAttr>().value().cast::<TupleType>().types().iter();
        let read = values.iter().map(|value| match value.root() {
            Root::Attribute => attributes.next().unwrap().erase(),
            Root::Type => types.next().unwrap().erase(),
        });
        check_same(seed, &values, &Vec::from_iter(read), Blobs::Kept);

        let file = run(&["--emit-bytecode"], (save(&ctx, &values) + &module(&values)).as_bytes());
        let attributes = module_attributes(&ctx, file).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let read = values.iter().enumerate().map(|(index, value)| {
            let attr: Attribute = attributes.lookup(format!("test.v{index}")).unwrap();
            if value.root() == Root::Type { attr.cast::<TypeAttr>().value().erase() } else { attr.erase() }
        });
        check_same(seed, &values, &Vec::from_iter(read), Blobs::Kept);
    }
    let missed = Vec::from_iter(unseen.0.iter().filter(|kind| kind.contains("builtin.") || kind.contains("quant.")));
    assert_eq!(
        missed,
        ["!builtin.f8E5M3FNU", "!builtin.graph", "!builtin.mxi8", "!builtin.token"],
        "only what MLIR has no text for is left out"
    );
}

fn module_attributes(ctx: &Context, file: Vec<u8>) -> irkind_bytecode::Result<DictionaryAttr<'_>> {
    let mut reader = Reader::new(ctx, file)?;
    let operations = reader.operations();
    let mut cursor = Cursor::new(&operations);
    let (_block, _name, _parts, _location) = (cursor.varint()?, cursor.varint()?, cursor.byte()?, cursor.varint()?);
    Ok(reader.attribute(cursor.varint()? as usize)?.require()?)
}

/// Whether MLIR's bytecode keeps `value`, given that it keeps all that `value` contains.
fn mlir_bytecode_takes(value: AnyHandle) -> bool {
    // Any distinct attribute may come to be shared with another value, which the text of an entry cannot do.
    let mut writer = Writer::new(value.context());
    let shared = parts(value).into_iter().filter(|part| part.isa::<DistinctAttr>());
    shared.chain([value]).for_each(|part| writer.add(with_fallbacks(part)).unwrap());
    let is_portable = value.isa::<AffineExpr>() || writer.finish().unwrap().is_portable();
    is_portable
        && switch!(value, {
            // It drops the end of a range that starts a line and ends in the same one.
            range: FileLineColLoc => range.column() > 0 || range.end().is_none_or(|(line, _)| line != range.line()),
            // It encodes the scales as numbers of the expressed type, and we have no numbers of this one.
            ty: irkind_quant::SubChannelType => !ty.expressed_type().isa::<irkind_llvm::PpcFp128Type>(),
            // It wants its input as aligned as the blobs, and reads standard input to an address that is a multiple of 16.
            attr: DenseResourceElementsAttr => attr.resource().blob().is_none_or(|blob| blob.alignment() <= 16),
            _ => true,
        })
}
