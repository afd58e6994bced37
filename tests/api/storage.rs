//! Parameters come back as they were given, however they are packed. Cached fields and constants.

use irkind::*;
use irkind_builtin::*;
use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

#[irkind::dialect(name = "packed", kinds(Mixed, Crowded, Counted, Plain))]
struct Packed;

#[irkind::type_def(dialect = Packed, mnemonic = "mixed")]
struct Mixed<'c> {
    flag: u8,
    name: &'c str,
    wide: Option<u128>,
    types: &'c [Type<'c>],
    aligned: &'c [u128],
    nested: &'c [&'c str],
    last: Option<&'c str>,
}

/// It wants more bits than a header has.
#[irkind::type_def(dialect = Packed, mnemonic = "crowded")]
struct Crowded<'c>(
    &'c str,
    &'c [u8],
    Option<u8>,
    &'c str,
    Option<u16>,
    Bytes<'c>,
    u8,
    (&'c str, Option<u8>),
    &'c [u16],
    Option<u8>,
);

#[test]
fn parameters_of_every_size_come_back_whole() {
    let (ctx, mut rng) = (Context::new(), fastrand::Rng::with_seed(1));
    let (text, types) = ("é".repeat(300), [IndexType::get(&ctx).into(); 300]);
    let (bytes, halves) = (text.as_bytes(), [7u16; 300]);
    let mut made = Vec::new();
    for _ in 0..3000 {
        let mut len =
            || if rng.bool() { rng.usize(..3) } else { rng.choice([3, 4, 8, 63, 64, 127, 128, 290]).unwrap() };
        let [a, b, c, d, e] = [(); 5].map(|()| len());
        let (name, nested) = (&text[..2 * a], &[&text[..2 * b]][..c % 2]);
        let mixed = (
            a as u8,
            name,
            (b > 1).then_some(u128::MAX),
            &types[..c],
            &[1, 2][..d % 3],
            nested,
            (e > 3).then_some(name),
        );
        let crowded = (
            name,
            &bytes[..b],
            Some(1).filter(|_| c > 0),
            &text[..2 * d],
            None,
            Bytes(&bytes[..e]),
            9,
            (name, Some(2)),
            &halves[..c],
            Some(3).filter(|_| a > 0),
        );
        let get = |(a, b, c, d, e, f, g), (h, i, j, k, l, m, n, o, p, q)| {
            (Mixed::get(&ctx, a, b, c, d, e, f, g), Crowded::get(&ctx, h, i, j, k, l, m, n, o, p, q))
        };
        let values = get(mixed, crowded);
        assert_eq!(values, get(mixed, crowded));
        made.push((values, mixed.0, a, mixed.2, c, d, nested.to_vec(), mixed.6, crowded));
    }
    for ((mixed, crowded), flag, a, wide, c, d, nested, last, given) in made {
        let it = mixed.params();
        assert_eq!((it.flag, it.name, it.wide, it.types), (flag, &text[..2 * a], wide, &types[..c]));
        assert_eq!((it.aligned, it.nested, it.last), (&[1, 2][..d % 3], &nested[..], last));
        assert!(it.aligned.as_ptr().is_aligned());
        let it = crowded.params();
        assert_eq!(
            (
                it.value0, it.value1, it.value2, it.value3, it.value4, it.value5, it.value6, it.value7, it.value8,
                it.value9
            ),
            given
        );
    }
}

static DROPS: AtomicUsize = AtomicUsize::new(0);

#[derive(Default)]
struct Guard(OnceLock<Arc<str>>);

impl Drop for Guard {
    fn drop(&mut self) {
        DROPS.fetch_add(1, Relaxed);
    }
}

#[irkind::type_def(dialect = Packed, mnemonic = "counted")]
struct Counted<'c> {
    name: &'c str,
    #[cached(|_, counted: CountedParams| counted.name.chars().count())]
    characters: usize,
    #[body]
    next: Type<'c>,
    #[cached]
    upper: Guard,
}

#[irkind::type_def(dialect = Packed, mnemonic = "plain")]
struct Plain<'c> {
    #[cached(sum)]
    sum: u8,
    items: &'c [u8],
}

fn sum(_: &Context, plain: PlainParams) -> u8 {
    plain.items.iter().sum()
}

#[test]
fn cached_fields_are_derived_once_and_are_no_parameters() {
    let ctx = Context::new();
    let value = Counted::get(&ctx, "né");
    value.upper().0.get_or_init(|| "NÉ".into());
    value.set_next(value.into()).unwrap();
    let again = Counted::get(&ctx, "né");
    assert_eq!((*again.characters(), again.upper().0.get().map(|upper| &**upper)), (2, Some("NÉ")));
    assert_eq!((again.next(), again.reflect().len()), (Some(value.into()), 1));

    let plain: Plain = ctx.parse("!packed.plain<[1, 2]>").unwrap();
    assert_eq!((*plain.sum(), plain.items(), *Context::new().import(plain).unwrap().sum()), (3, &[1, 2][..], 3));
    assert_eq!(DROPS.load(Relaxed), 0);
    drop(ctx);
    assert_eq!(DROPS.load(Relaxed), 1);
}

#[test]
fn a_constant_is_made_once_for_each_context() {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    static NAME: Constant<StringAttr> = Constant::new(|ctx| {
        MADE.fetch_add(1, Relaxed);
        StringAttr::get(ctx, "name")
    });
    for ctx in [Context::new(), Context::new()] {
        assert_eq!([NAME.get(&ctx), NAME.get(&ctx)], [StringAttr::get(&ctx, "name"); 2]);
    }
    assert_eq!(MADE.load(Relaxed), 2);
}

#[test]
fn reserving_room_keeps_every_value() {
    let ctx = Context::new();
    let get = |number: u32| StringAttr::get(&ctx, &number.to_string());
    let before: Vec<_> = (0..3000).map(get).collect();
    ctx.reserve(50_000);
    assert!((0..3000).map(get).eq(before));
}

/// The newest values of a large table are not in their buckets yet.
#[test]
fn a_large_context_finds_each_value_as_soon_as_it_is_made() {
    let ctx = Context::new();
    let get = |number| IntegerAttr::i64(&ctx, number);
    let made: Vec<_> = (0..100_000).map(|number| [get(number), get(number)]).collect();
    assert!((0..).zip(made).all(|(number, both)| both == [get(number); 2]));
}
