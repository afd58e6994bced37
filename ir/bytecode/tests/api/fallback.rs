//! Kinds with no encoding keep their sharing, identity, cycles and resources, at a size in proportion to their number.

use crate::support::{PairAttr, RecordType, check_holds, contains, context, load, named, save};
use irkind::{Aliases, Attribute, Context, ParseError, Parser, Printer, Type};
use irkind_builtin::{IntegerAttr, StringAttr, UnitAttr};
use irkind_bytecode::Reader;

/// Alias files that MLIR's form of a text entry cannot keep.
pub const NOT_PORTABLE: [&str; 7] = [
    "#a = distinct[0]<>\n#b = #plain.inline<#a>",
    r#"#a = #plain.inline<dense_resource<w> : tensor<1xi8>>
       #b = dense_resource<w> : tensor<i8>
       {-# dialect_resources: { builtin: { w: "0x1000000007" } } #-}"#,
    "#a = #plain.pair<affine_set<(d0) : (d0 >= 0)>, unit>",
    "#a = distinct[0]<>\n#b = #plain.pair<#a, unit>",
    "#a = #plain.pair<distinct[0]<>, 1>\n#b = #plain.pair<distinct[0]<>, 2>",
    "#a = distinct[0]<>\n#b = #unknown.thing<#a>",
    r#"#a = #plain.pair<dense_resource<w> : tensor<1xi8>, unit>
       #b = dense_resource<w> : tensor<i8>
       {-# dialect_resources: { builtin: { w: "0x1000000007" } } #-}"#,
];

/// Checks that the values load, and returns the file.
#[track_caller]
fn check(aliases: &Aliases<'_>, is_portable: bool) -> Vec<u8> {
    let file = save(aliases);
    check_holds(&file, aliases);
    assert_eq!(!contains(&file, "irkind.file"), is_portable);
    file
}

#[test]
fn text_that_stands_alone_is_in_mlirs_form() {
    let ctx = context();
    let text = "#a = #plain.pair<distinct[0]<>, distinct[0]<>>\n#b = [#a, #a, distinct[1]<>]";
    let file = check(&ctx.parse_aliases(text).unwrap(), true);
    assert!(contains(&file, "#plain.pair<distinct[0]<>, distinct[0]<>>\0"));
    let long = StringAttr::get(&ctx, &"x".repeat(3 << 20));
    check(&named(&ctx, [PairAttr::get(&ctx, long, long)]), true);
}

#[test]
fn identity_and_resources_are_kept() {
    for text in NOT_PORTABLE {
        check(&context().parse_aliases(text).unwrap(), false);
    }
}

#[test]
fn shared_parts_are_not_repeated_without_end() {
    let ctx = context();
    let doubled =
        (0..2000).fold(Attribute::from(UnitAttr::get(&ctx)), |half, _| PairAttr::get(&ctx, half, half).into());
    assert!(check(&named(&ctx, [doubled]), false).len() < 100_000);

    let long = StringAttr::get(&ctx, &"x".repeat(100_000));
    let pairs = (0..1000).map(|index| PairAttr::get(&ctx, long, IntegerAttr::i64(&ctx, index)));
    assert!(check(&named(&ctx, pairs), false).len() < 200_000);
}

/// Records that each point to three others.
fn tangle(ctx: &Context, count: usize) -> Vec<RecordType<'_>> {
    let records = Vec::from_iter((0..count).map(|index| RecordType::get(ctx, &format!("r{index}"))));
    for (index, record) in records.iter().enumerate() {
        record.set_fields(&[1, 7, 31].map(|step| Type::from(records[(index + step) % count]))).unwrap();
    }
    records
}

#[test]
fn cycles_take_linear_room() {
    let ctx = context();
    check(&named(&ctx, tangle(&ctx, 3)), true);
    let ctx = context();
    assert!(check(&named(&ctx, tangle(&ctx, 1000)), false).len() < 150_000);
}

#[test]
fn a_failed_read_sets_no_body() {
    for count in [3, 100] {
        let (ctx, other) = (context(), context());
        let mut aliases = named(&ctx, tangle(&ctx, count));
        let last = RecordType::get(&ctx, "last");
        last.set_fields(&[]).unwrap();
        aliases.insert("last", last).unwrap();

        let taken = RecordType::get(&other, "last");
        taken.set_fields(&[taken.into()]).unwrap();
        let error = Reader::new(&other, save(&aliases)).unwrap().aliases().unwrap_err();
        assert!(error.message().contains("already has a different body"), "{error}");
        assert_eq!(RecordType::get(&other, "r0").fields(), None);
    }
}

#[irkind::dialect(name = "careless", kinds(ForgetfulAttr))]
struct Careless;

#[irkind::attr_def(dialect = Careless, mnemonic = "forgetful", print = print_nothing, parse = parse_zero)]
struct ForgetfulAttr {
    value: u32,
}

fn print_nothing(_: ForgetfulAttr<'_>, _: &mut Printer<'_>) {}

fn parse_zero<'a>(parser: &mut Parser<'a>) -> Result<ForgetfulAttr<'a>, ParseError> {
    Ok(ForgetfulAttr::try_get(parser.context(), 0)?)
}

#[test]
fn text_that_loses_a_parameter_is_an_error_that_names_the_kind() {
    let (ctx, mut file) = (context(), Vec::new());
    let [kept, lost] = [0, 1].map(|value| ForgetfulAttr::get(&ctx, value));
    assert_eq!(load(&ctx, &save(&named(&ctx, [kept]))).attribute("v0"), Some(kept.into()));
    let error = irkind_bytecode::write(&named(&ctx, [lost]), &mut file).unwrap_err();
    assert!(error.message().contains("careless.forgetful") && file.is_empty(), "{error}");
}

#[test]
fn a_module_that_holds_no_named_values_sets_no_body() {
    let (ctx, other) = (context(), context());
    let mut file = save(&named(&ctx, tangle(&ctx, 3)));
    let name = file.windows(4).position(|bytes| bytes == b"!v2 ").unwrap();
    file[name] = b'#';
    assert!(Reader::new(&other, file).unwrap().aliases().unwrap_err().message().contains("do not match"));
    assert_eq!(RecordType::get(&other, "r0").fields(), None);
}

#[test]
fn a_struct_with_no_body_loads_open() {
    let (ctx, other) = (context(), context());
    let file = save(&named(&ctx, [irkind_llvm::IdentifiedStructType::get(&ctx, "open")]));
    assert!(load(&other, &file).ty("v0").unwrap().cast::<irkind_llvm::IdentifiedStructType>().set_fields(&[]).is_ok());
}

/// Wherever the smallest thread that can read a text lies, that thread can also read the text inside other entries.
#[test]
fn a_text_inside_encoded_entries_has_the_whole_stack() {
    let ctx = context();
    let text = ctx.parse_type(&["!llvm.struct<(".repeat(60), "i8".into(), ")>".repeat(60)].concat()).unwrap();
    let inside = (0..7).fold(text, |inner, _| irkind_builtin::TupleType::get(&ctx, &[inner]).into());
    let [shallow, deep] = [text, inside].map(|ty| {
        let file = save(&named(&ctx, [ty]));
        let loads = || Reader::new(&context(), file.clone()).unwrap().aliases().is_ok();
        let on_thread = |size| {
            let builder = std::thread::Builder::new().stack_size(size);
            std::thread::scope(|scope| builder.spawn_scoped(scope, loads).unwrap().join().unwrap())
        };
        (128 << 10..).step_by(4096).find(|&size| on_thread(size)).unwrap()
    });
    assert!(deep <= shallow, "{deep} bytes of stack against {shallow}");
}

#[test]
fn a_verifiers_typed_cause_can_be_taken_back() {
    #[irkind::dialect(name = "lang", kinds(DigitType, LetterType), interfaces(irkind_bytecode::Encodings))]
    struct Lang;
    irkind_bytecode::encodings! { Lang: 0 => LetterType {} }

    #[irkind::type_def(dialect = Lang, mnemonic = "digit", verify = |ctx, _| refuse_if_strict(ctx))]
    struct DigitType;

    #[irkind::type_def(dialect = Lang, mnemonic = "letter", verify = |ctx, _| refuse_if_strict(ctx))]
    struct LetterType;

    fn refuse_if_strict(ctx: &Context) -> irkind::Result<()> {
        if ctx.allows_unregistered_dialects() { Ok(()) } else { Err(irkind::Error::from_cause(std::fmt::Error)) }
    }

    let (ctx, strict) = (context(), Context::new());
    strict.load::<Lang>();
    for ty in [Type::from(DigitType::get(&ctx)), LetterType::get(&ctx).into()] {
        let error = Reader::new(&strict, save(&named(&ctx, [ty]))).unwrap().aliases().unwrap_err();
        assert_eq!(error.downcast_ref(), Some(&std::fmt::Error), "{error}");
    }
}
