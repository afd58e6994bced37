//! Ordering and fingerprints, which go by a value's content.

use crate::{support::*, toy::*};
use irkind::*;
use irkind_builtin::*;
use std::{cmp::Ordering, collections::HashSet};

const SORTED: [&str; 15] = [
    "[]",
    "[-1 : i8]",
    "[-1 : i8, unit]",
    "[2 : i8]",
    "[10 : i8]",
    "-3 : i8",
    r#""""#,
    r#""a""#,
    r#""ab""#,
    r#""b""#,
    "i2",
    "i10",
    "tuple<i1, i2>",
    "tuple<i2, i1>",
    r#"!toy.struct<"a", [!toy.struct<"a">]>"#,
];

/// The values of `SORTED`, made in a shuffled order.
fn values(ctx: &Context, seed: u64) -> Vec<AnyHandle<'_>> {
    let mut texts = SORTED;
    fastrand::Rng::with_seed(seed).shuffle(&mut texts);
    texts.iter().for_each(|text| _ = ctx.parse::<AnyHandle>(text));
    SORTED.iter().map(|text| ctx.parse(text).unwrap()).collect()
}

#[test]
fn the_order_is_by_content_within_and_across_contexts() {
    let (first, second) = (context(), context());
    let (ours, theirs) = (values(&first, 1), values(&second, 2));
    for (i, j) in (0..SORTED.len()).flat_map(|i| (0..SORTED.len()).map(move |j| (i, j))) {
        assert_eq!([ours[i].cmp(&ours[j]), theirs[i].cmp(&theirs[j])], [i.cmp(&j); 2], "{i} and {j}");
        assert_eq!(ours[i].cmp(&theirs[j]), i.cmp(&j).then(Ordering::Less), "{i} and {j}");
        assert_eq!(theirs[j].cmp(&ours[i]), ours[i].cmp(&theirs[j]).reverse());
    }
}

#[test]
fn fingerprints_tell_contents_apart_and_nothing_else() {
    let fingerprints = |seed| values(&context(), seed).into_iter().map(Handle::fingerprint).collect::<Vec<_>>();
    assert_eq!(fingerprints(1), fingerprints(2));
    assert_eq!(fingerprints(1).into_iter().collect::<HashSet<_>>().len(), SORTED.len());
    // Users keep these on disk.
    assert_eq!(
        context().parse_type("!toy.ptr<!toy.struct<\"s\">, 3>").unwrap().fingerprint(),
        152983586654654572924450288713338328945
    );
}

#[test]
fn builtin_values_keep_the_fingerprints_that_users_have_stored() {
    let wide = "[distinct[0]<>, 340282366920938463463374607431768211456999 : i256, dense_resource<w> : tensor<1xi8>]";
    for (text, fingerprint) in [
        ("affine_map<(d0)[s0] -> (d0 * 2 + s0)>", 301087507444981306246117770752250688342),
        ("sparse<[[1]], [5]> : tensor<9xi8>", 328893170614465933015513055393047324362),
        ("1.5 : f16", 80901389661529357851885487629588036528),
        ("0.1 : f128", 148108986616473639603274135280968552945),
        (wide, 289900102789875229969797158003484376663),
    ] {
        assert_eq!(context().parse_attribute(text).unwrap().fingerprint(), fingerprint, "{text}");
    }
}

#[test]
fn a_body_changes_the_fingerprint_but_not_the_order() {
    let ctx = context();
    let [a, b] = ["a", "b"].map(|name| StructType::get(&ctx, name));
    let before = (Type::from(a) < Type::from(b), a.fingerprint());
    a.set_fields(&[b.into(), a.into()]).unwrap();
    let between = a.fingerprint();
    b.set_fields(&[a.into()]).unwrap();
    assert!(before.0 && Type::from(a) < Type::from(b));
    assert_eq!(HashSet::from([before.1, between, a.fingerprint()]).len(), 3);
}

#[test]
fn deep_and_shared_values_take_neither_stack_nor_exponential_time() {
    on_small_stack(|| {
        let (first, second) = (context(), context());
        let tower = |ctx, width| {
            let leaf = Type::from(IntegerType::get(ctx, 1));
            let shared = (0..20_000).fold(leaf, |ty, _| TupleType::get(ctx, &[ty, ty]).into());
            Type::from(TupleType::get(ctx, &[shared, IntegerType::get(ctx, width).into()]))
        };
        assert!(tower(&second, 1) < tower(&first, 2));
        assert_eq!(tower(&second, 1).fingerprint(), tower(&first, 1).fingerprint());
    });
}

#[test]
fn run_time_kinds_and_payloads_go_by_content_too() {
    let (first, second) = (context(), context());
    let make = |ctx, numbers: [u64; 3]| {
        let kind = Context::define(ctx, RuntimeKind::new(Root::Attribute, "host.object").payload()).unwrap();
        let mut values = numbers.map(|number| kind.get(&[], Some(&Payload::new(number))));
        values.sort();
        values.map(|value| (*value.payload().unwrap().downcast_ref::<u64>().unwrap(), value.fingerprint()))
    };
    let sorted = make(&first, [256, 1, 7]);
    assert_eq!((sorted, sorted.map(|entry| entry.0)), (make(&second, [7, 256, 1]), [1, 7, 256]));
    assert_ne!(sorted[0].1, sorted[1].1);
}

#[test]
fn parts_that_differ_only_in_identity_leave_the_order_to_later_parts() {
    let ctx = context();
    let twins = [(); 2].map(|()| ctx.parse_attribute("distinct[0]<unit>").unwrap());
    assert_ne!(twins[0], twins[1]);
    for [first, second] in [twins, [twins[1], twins[0]]] {
        let pair = |twin, text| ArrayAttr::get(&ctx, &[twin, StringAttr::get(&ctx, text).into()]);
        assert!(pair(first, "a") < pair(second, "b"));
        assert_eq!(pair(first, "a").fingerprint(), pair(second, "a").fingerprint());
    }
}

#[test]
fn every_byte_of_a_long_value_counts_for_its_fingerprint() {
    let ctx = context();
    let with_mark = |at| {
        let bytes: Vec<u8> = (0..10_000).map(|index| u8::from(index == at)).collect();
        let parts = [&bytes[..3000], &bytes[3000..9000], &bytes[9000..]];
        ArrayAttr::get(&ctx, &parts.map(|part| StringAttr::get(&ctx, part).into())).fingerprint()
    };
    assert_eq!((0..=10_000).step_by(500).map(with_mark).collect::<HashSet<_>>().len(), 21);
}

#[test]
fn a_resource_goes_by_its_name_and_its_data() {
    let ctx = context();
    let ty = ctx.parse_type("tensor<2xi8>").unwrap();
    let make =
        |name, data: [u8; 2]| DenseResourceElementsAttr::get(&ctx, ty, &Resource::new(name, Blob::from(data.to_vec())));
    let [b, a, twin, other] = [make("b", [1, 2]), make("a", [1, 2]), make("a", [1, 2]), make("a", [1, 3])];
    assert_eq!(a.fingerprint(), twin.fingerprint());
    assert!(a.fingerprint() != other.fingerprint() && a.fingerprint() != b.fingerprint());
    assert!([a, twin, other].iter().all(|&earlier| earlier < b));

    let order = a.cmp(&other);
    other.resource().set_blob(Blob::from(vec![1u8, 2]));
    assert_eq!((other.fingerprint(), a.cmp(&other)), (a.fingerprint(), order));
}

#[test]
fn a_fingerprint_tells_one_distinct_attribute_used_twice_from_two() {
    let ctx = context();
    let of = |second| ctx.parse_attribute(&format!("[distinct[0]<>, distinct[{second}]<>]")).unwrap().fingerprint();
    assert_eq!([of(0) == of(0), of(1) == of(2), of(0) == of(1)], [true, true, false]);
}

#[dialect(name = "num", depends(Builtin), kinds(HolderAttr, LooseAttr))]
struct Numbers;

#[derive(Clone, Copy, Param)]
#[param(no_text)]
enum Number<'c> {
    Int(Option<IntRef<'c>>),
    Float(FloatValue),
}

#[attr_def(dialect = Numbers, mnemonic = "holder", print = print_nothing, parse = parse_nothing)]
struct HolderAttr<'c> {
    first: Attribute<'c>,
    numbers: &'c [[Number<'c>; 1]],
}

/// Its `Hash` writes nothing.
#[derive(Clone, PartialEq, Eq)]
struct Unhashed(u8);

impl std::hash::Hash for Unhashed {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

#[attr_def(dialect = Numbers, mnemonic = "loose", print = print_nothing, parse = parse_nothing)]
struct LooseAttr<'c> {
    value: Owned<'c, Unhashed>,
}

fn print_nothing<T>(_: T, _: &mut Printer<'_>) {}

fn parse_nothing<T>(parser: &mut Parser<'_>) -> Result<T, ParseError> {
    Err(parser.error("it has no text"))
}

#[track_caller]
fn check_ascending<T: Ord>(values: &[T]) {
    for (i, j) in (0..values.len()).flat_map(|i| (0..values.len()).map(move |j| (i, j))) {
        assert_eq!(values[i].cmp(&values[j]), i.cmp(&j), "{i} and {j}");
    }
}

/// The numbers are in ascending order as the parameter of a user's kind, also after parts that tie.
#[track_caller]
fn check_ascending_numbers(numbers: &[Number<'_>]) {
    let ctx = context();
    let unit = UnitAttr::get(&ctx);
    check_ascending(&numbers.iter().map(|&it| HolderAttr::get(&ctx, unit, &[[it]])).collect::<Vec<_>>());
    let after_twin = |&it| Attribute::from(HolderAttr::get(&ctx, DistinctAttr::new(&ctx, unit).unwrap(), &[[it]]));
    let mut values: Vec<_> = numbers.iter().rev().map(after_twin).collect();
    values.reverse();
    check_ascending(&values);
}

#[test]
fn numbers_of_any_size_are_in_their_usual_order() {
    let (ctx, arena) = (context(), param::Arena::default());
    let power = |bits: u32| BigInt::from(1) << bits;
    let ints = [-power(300), -power(200), -power(64), 0.into(), power(127), power(200) + 1, power(200) + 256];
    check_ascending(&ints.clone().map(|value| IntegerAttr::get(&ctx, IntegerType::get(&ctx, 512), value)));
    check_ascending_numbers(&ints.map(|value| Number::Int(Some(IntValue::from(value).to_ref(&arena)))));

    let floats = ["-1.0e+400", "-2.0", "-1.1", "-0.0", "0.0", "0.1", "1.0", "1.0e+400"];
    let floats = floats.map(|text| ctx.parse::<FloatAttr>(&format!("{text} : f128")).unwrap());
    check_ascending(&floats);
    check_ascending_numbers(&floats.map(|attr| Number::Float(attr.value())));
    let mixed = ["-2.0 : f32", "-1.0 : f16", "1.5 : f16", "1.5 : f32", "2.0 : bf16", "3.0"];
    check_ascending_numbers(&mixed.map(|text| Number::Float(ctx.parse::<FloatAttr>(text).unwrap().value())));
}

#[test]
fn a_float_parameter_keeps_its_format() {
    let (ctx, mut fingerprints) = (context(), HashSet::new());
    for &format in FloatFormat::ALL {
        for value in [FloatValue::from(2.0).convert(format).unwrap(), format.smallest()] {
            let holder = HolderAttr::get(&ctx, UnitAttr::get(&ctx), &[[Number::Float(value)]]);
            assert!(fingerprints.insert(holder.fingerprint()), "{value:?}");
            assert_eq!(holder.descriptor().construct(&Data::Record(holder.reflect())), Ok(holder.into()));
        }
    }
    // The type of a float attribute gives its format.
    assert_eq!(ctx.parse_attribute("1.5 : f16").unwrap().reflect()[1], ("value", Data::Float(1.5)));
}

#[test]
fn values_with_one_content_are_in_their_order_of_making() {
    let (ctx, other) = (context(), context());
    let ty = ctx.parse_type("tensor<1xi8>").unwrap();
    let distinct = [(); 20].map(|()| Attribute::from(DistinctAttr::new(&ctx, UnitAttr::get(&ctx)).unwrap()));
    let resources = [(); 20].map(|()| DenseResourceElementsAttr::get(&ctx, ty, &Resource::new("w", None)).into());
    for mut values in [distinct, resources] {
        check_ascending(&values);
        values.reverse();
        let mut holders = values.map(|value| other.import(ArrayAttr::get(&ctx, &[value])).unwrap());
        holders.reverse();
        check_ascending(&holders);
    }
}

#[test]
fn deep_values_that_contain_each_other_sort() {
    let ctx = context();
    let deeper = |&ty: &Type<'_>| Some(TupleType::get(&ctx, &[ty]).into());
    let chain = |width| std::iter::successors(Some(Type::from(IntegerType::get(&ctx, width))), deeper).take(1000);
    let wanted: Vec<Type> = chain(1).zip(chain(2)).flat_map(<[_; 2]>::from).collect();
    let mut values = wanted.clone();
    fastrand::Rng::with_seed(1).shuffle(&mut values);
    values.sort();
    assert!(values == wanted);
}

#[test]
fn deep_values_with_content_of_their_own_sort() {
    let ctx = context();
    let deeper = |&attr: &Attribute<'_>| Some(DistinctAttr::new(&ctx, attr).unwrap().into());
    let chain = |value| std::iter::successors(Some(Attribute::from(IntegerAttr::i64(&ctx, value))), deeper).take(500);
    // `builtin.distinct` comes before `builtin.integer`, so the deepest values come first.
    let mut wanted: Vec<Attribute> = chain(2).zip(chain(1)).flat_map(<[_; 2]>::from).collect();
    wanted.reverse();
    let mut values = wanted.clone();
    fastrand::Rng::with_seed(1).shuffle(&mut values);
    values.sort();
    assert!(values == wanted);
}

#[test]
fn content_that_leads_back_to_its_value_is_ordered() {
    #[irkind::dialect(name = "versioned", kinds(NameType))]
    struct Versioned;

    #[irkind::type_def(dialect = Versioned, mnemonic = "name", content = first_version)]
    struct NameType<'c> {
        name: &'c str,
        version: u32,
    }

    fn first_version<'a>(name: NameType<'a>, content: &mut irkind::param::Content<'a>) {
        content.part(NameType::get(name.context(), name.name(), 0));
    }

    let ctx = context();
    assert!(NameType::get(&ctx, "a", 2) < NameType::get(&ctx, "b", 1));
}

#[test]
fn sub_elements_pair_up_only_if_all_else_agrees() {
    let ctx = context();
    let any = |text: &str| ctx.parse::<AnyHandle>(text).unwrap();
    for (left, right, pairs) in [
        ("i1", "i1", Some(&[][..])),
        ("tuple<i1, i2>", "tuple<i1, f32>", Some(&[("i1", "i1"), ("i2", "f32")])),
        ("!toy.ptr<i1, 3>", "!toy.ptr<i2, 3>", Some(&[("i1", "i2")])),
        ("!toy.ptr<i1, 3>", "!toy.ptr<i1, 4>", None),
        ("i1", "i2", None),
        ("tuple<i1>", "complex<i1>", None),
        ("tuple<i1>", "tuple<i1, i1>", None),
        ("(i1) -> ()", "() -> i1", None),
        ("tensor<1xi1>", "tensor<1xi1, unit>", None),
        ("distinct[0]<>", "distinct[1]<>", None),
    ] {
        let pairs = pairs.map(|pairs| pairs.iter().map(|&(left, right)| (any(left), any(right))).collect());
        assert_eq!(any(left).zip_sub_elements(any(right)), pairs, "{left} and {right}");
    }
    let [a, b] = [1, 2].map(|value| LooseAttr::get(&ctx, &Unhashed(value)));
    assert_eq!((a.zip_sub_elements(a), a.zip_sub_elements(b)), (Some(vec![]), None));
}
