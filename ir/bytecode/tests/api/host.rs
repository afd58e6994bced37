//! A host writes its own operations around the tables, and reads them.

use crate::support::{context, mlir_opt};
use irkind::Context;
use irkind_bytecode::{Cursor, Emit, Reader, Writer};

const HAS_ATTRIBUTES_RESULTS_AND_PROPERTIES: u8 = 0x43;

/// `%0 = "toy.constant"() <{value = 7 : i8}> {toy.note = "seven"} : () -> i8 loc("a.toy":1:2)`
fn constant(ctx: &Context) -> Vec<u8> {
    let [location, attributes, properties] = [r#"loc("a.toy":1:2)"#, r#"{toy.note = "seven"}"#, "{value = 7 : i8}"]
        .map(|text| ctx.parse_attribute(text).unwrap());
    let result = ctx.parse_type("i8").unwrap();

    let mut writer = Writer::new(ctx);
    let [module, name] = [("builtin", "module", true), ("toy", "constant", false)]
        .map(|(dialect, name, is_registered)| writer.add_operation_name(dialect, name, is_registered));
    assert_eq!(writer.add_operation_name("toy", "constant", false), name);
    [location, attributes, properties].into_iter().try_for_each(|attr| writer.add(attr)).unwrap();
    writer.add(result).unwrap();
    let tables = writer.finish().unwrap();
    assert!(tables.is_portable());
    let index = |attr: irkind::Attribute| tables.index(attr).unwrap();

    let mut region = Vec::new();
    [1, 1, 1 << 1, name].into_iter().for_each(|number| region.emit_varint(number)); // One block, value and operation.
    region.push(HAS_ATTRIBUTES_RESULTS_AND_PROPERTIES);
    for number in [index(location), index(attributes), 0, 1, tables.index(result).unwrap()] {
        region.emit_varint(number);
    }
    let mut block = Vec::new();
    block.emit_flagged(1, false);
    block.emit_varint(module);
    block.push(0x10);
    block.emit_varint(index(location));
    block.emit_flagged(1, true);
    block.emit_section(4, &region);

    let (mut encoded_properties, mut file) = (Vec::new(), Vec::new());
    encoded_properties.emit_varint(index(properties));
    tables.write(&block, &[&encoded_properties], &mut file).unwrap();
    file
}

/// Decodes the operation in such a file.
fn describe(file: Vec<u8>) -> irkind_bytecode::Result<String> {
    let ctx = context();
    let mut reader = Reader::new(&ctx, file)?;
    let (operations, properties) = (reader.operations(), reader.properties().unwrap());
    let mut module = Cursor::new(&operations);
    module.bytes(5)?;
    let (_, mut op) = module.section()?;
    op.bytes(3)?;
    let name = reader.operation_names().nth(op.varint()? as usize).unwrap();
    let name = format!("{}.{} {:?}", name.dialect.escape_ascii(), name.name.escape_ascii(), name.is_registered);
    assert_eq!(op.byte()?, HAS_ATTRIBUTES_RESULTS_AND_PROPERTIES);
    let (location, attributes) = (reader.attribute(op.varint()? as usize)?, reader.attribute(op.varint()? as usize)?);
    assert_eq!((op.varint()?, op.count()?), (0, 1));
    let result = reader.ty(op.varint()? as usize)?;
    let mut properties = Cursor::new(&properties);
    properties.bytes(2)?;
    Ok(format!("{name} <{}> {attributes} : {result} {location}", reader.attribute(properties.varint()? as usize)?))
}

#[test]
fn a_host_reads_what_it_wrote() {
    let expected = r#"toy.constant Some(false) <{value = 7 : i8}> {toy.note = "seven"} : i8 loc("a.toy":1:2)"#;
    assert_eq!(describe(constant(&context())).unwrap(), expected);
}

#[test]
#[ignore = "needs mlir-opt-22, from Debian's mlir-22-tools"]
fn mlir_reads_a_hosts_operations() {
    let text = String::from_utf8(mlir_opt(&[], &constant(&context()))).unwrap();
    assert!(text.contains(r#"%0 = "toy.constant"() <{value = 7 : i8}> {toy.note = "seven"} : () -> i8"#), "{text}");
}

#[test]
fn strings_and_dialect_versions_reach_the_reader() {
    let (ctx, mut file) = (context(), Vec::new());
    let mut writer = Writer::new(&ctx);
    let string = writer.add_string("a property");
    writer.set_dialect_version("toy", &[1, 2]);
    writer.finish().unwrap().write(&[1], &[], &mut file).unwrap();

    let reader = Reader::new(&ctx, file).unwrap();
    assert_eq!((reader.version(), reader.producer()), (6, &b"irkind"[..]));
    assert_eq!(reader.strings().nth(string as usize), Some(&b"a property"[..]));
    let dialects = Vec::from_iter(reader.dialects().map(|each| (each.name, each.version.map(|bytes| bytes.rest()))));
    assert_eq!(dialects, [(&b"builtin"[..], None), (b"toy", Some(&[1, 2][..]))]);
}

#[test]
fn a_value_of_another_context_is_refused() {
    let (ctx, other) = (context(), context());
    let error = Writer::new(&ctx).add(other.parse_type("i8").unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "`i8` belongs to another context");
}

#[test]
fn varints_of_every_length_read_back() {
    for value in (0..64).flat_map(|bit| [1 << bit, (1u64 << bit) - 1]).chain([u64::MAX]) {
        let mut bytes = Vec::new();
        bytes.emit_varint(value);
        bytes.emit_signed(value.cast_signed());
        let mut cursor = Cursor::new(&bytes);
        assert_eq!((cursor.varint().unwrap(), cursor.signed().unwrap()), (value, value.cast_signed()));
        assert!(cursor.rest().is_empty());
    }
}
