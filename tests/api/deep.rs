//! Values that are very deep or very shared, and text at and past the nesting limit.

use crate::{support::*, toy::*};
use irkind::{syntax::MAX_NESTING, *};
use irkind_builtin::{affine::MAX_AFFINE_DEPTH, *};

fn count(value: Type<'_>, order: Order) -> usize {
    let mut count = 0;
    value.walk(order, |_| {
        count += 1;
        Walk::Advance
    });
    count
}

fn saved(value: Type<'_>) -> Result<String> {
    let mut aliases = Aliases::new(value.context());
    aliases.insert("it", value)?;
    aliases.to_text()
}

#[test]
fn a_value_100_000_deep_survives_everything() {
    const DEPTH: usize = 100_000;
    on_small_stack(|| {
        let (ctx, other) = (context(), context());
        let nest = |leaf| (0..DEPTH / 2).fold(leaf, |ty, _| PointerType::get(&ctx, TupleType::get(&ctx, &[ty])).into());
        let (deep, none) = (nest(Type::from(IndexType::get(&ctx))), NoneType::get(&ctx));
        assert_eq!((count(deep, Order::Pre), count(deep, Order::Post)), (DEPTH + 1, DEPTH + 1));
        assert!(deep.to_string() == format!("{}index{}", "!toy.ptr<tuple<".repeat(DEPTH / 2), ">".repeat(DEPTH)));
        assert_eq!(Replacer::new(&ctx).rule(|_: IndexType| none).replace(deep), Ok(nest(none.into())));
        assert_eq!(other.parse_aliases(&saved(deep).unwrap()).unwrap().ty("it"), other.import(deep).ok());
    });
}

#[test]
fn deep_locations_and_long_cycles_print() {
    on_small_stack(|| {
        let ctx = context();
        let name = StringAttr::get(&ctx, "n");
        let deep = (0..30_000).fold(None, |child, _| Some(NameLoc::get_with(&ctx, name, child).into()));
        assert_eq!(deep.map(|deep: LocationAttr| deep.to_string().len()), Some(5 * 30_000 + 3));

        let ring: Vec<_> = (0..5000).map(|number| StructType::get(&ctx, &number.to_string())).collect();
        ring.iter().zip(ring.iter().cycle().skip(1)).for_each(|(link, &next)| link.set_fields(&[next.into()]).unwrap());
        let text = ring[0].to_string();
        assert_eq!(ctx.parse(&text), Ok(ring[0]));
        assert!(Context::new().import(ring[0]).unwrap().to_string() == text);
        assert_eq!(ctx.parse_aliases(&saved(ring[0].into()).unwrap()).unwrap().ty("it"), Some(ring[0].into()));
    });
}

#[irkind::dialect(name = "deep", depends(Builtin), kinds(Record, Tree, Hungry))]
struct Deep;

#[derive(Clone, Copy, Param)]
struct Node<'c>(&'c [Node<'c>], Option<Type<'c>>);

#[irkind::type_def(dialect = Deep, mnemonic = "record")]
struct Record<'c> {
    number: usize,
    #[body]
    r#type: Node<'c>,
}

#[irkind::type_def(dialect = Deep, mnemonic = "tree")]
struct Tree<'c>(Node<'c>);

/// Whether `value` can be saved. If so, it must load.
fn saves(value: Type<'_>) -> bool {
    let other = Context::new();
    other.load::<Deep>();
    let text = saved(value);
    match &text {
        Ok(text) => assert_eq!(other.parse_aliases(text).unwrap().ty("it"), other.import(value).ok()),
        Err(error) => assert!(error.to_string().contains("nests deeper than the limit")),
    }
    text.is_ok()
}

#[test]
fn levels_of_derived_parameters_count_when_saving() {
    fn tree<'c>(ctx: &'c Context, node: Node<'_>, levels: usize) -> Type<'c> {
        if levels == 1 { Tree::get(ctx, node).into() } else { tree(ctx, Node(&[node], None), levels - 1) }
    }
    let cycle_saves = |len: usize| {
        let ctx = Context::new();
        let link = |index| Record::get(&ctx, index % len);
        (0..len).for_each(|index| link(index).set_type(Node(&[], Some(link(index + 1).into()))).unwrap());
        saves(link(0).into())
    };
    assert_eq!([149, 150, 298].map(cycle_saves), [true; 3]);

    let ctx = Context::new();
    let chain = |links, levels| {
        (0..links).fold(IndexType::get(&ctx).into(), |inner, _| tree(&ctx, Node(&[], Some(inner)), levels))
    };
    assert_eq!([chain(100, 1), chain(100, 20), chain(3, 290), chain(1, 300)].map(saves), [true, true, true, false]);
}

#[irkind::type_def(dialect = Deep, mnemonic = "hungry")]
struct Hungry<'c>(#[text(with = hungry)] Type<'c>);

/// Stands for the parser of a kind with very many parameters.
mod hungry {
    pub fn print<'a>(ty: irkind::Type<'a>, printer: &mut irkind::Printer<'a>) {
        printer.print(ty);
    }

    pub fn parse<'a>(parser: &mut irkind::Parser<'a>) -> Result<irkind::Type<'a>, irkind::ParseError> {
        let room = [0u8; 20 << 10];
        parser.parse().inspect(|_| _ = std::hint::black_box(&room))
    }
}

#[test]
fn a_kind_that_needs_much_stack_is_refused_before_it_runs_out() {
    on_small_stack(|| {
        let ctx = Context::new();
        ctx.load::<Deep>();
        let parse = |depth| ctx.parse_type(&format!("{}i1{}", "!deep.hungry<".repeat(depth), ">".repeat(depth)));
        assert_eq!(parse(50).err(), None);
        check_error(parse(250), "too deep for this thread's stack");
    });
}

#[test]
fn sixty_four_levels_of_sharing_cost_sixty_four() {
    let (ctx, other) = (context(), context());
    let nest = |leaf| (0..64).fold(leaf, |ty, _| PairType::get(&ctx, ty, ty).into());
    let (shared, none) = (nest(Type::from(IndexType::get(&ctx))), NoneType::get(&ctx));
    assert_eq!(count(shared, Order::Post), 65);
    assert_eq!(Replacer::new(&ctx).rule(|_: IndexType| none).replace(shared), Ok(nest(none.into())));
    assert!(format!("{shared:?}").len() < 250);
    assert!(ComplexType::try_get(&ctx, shared).unwrap_err().to_string().len() < 400);
    let text = saved(shared).unwrap();
    assert!(text.len() < 64 * 80);
    assert_eq!(other.parse_aliases(&text).unwrap().ty("it"), other.import(shared).ok());
}

#[test]
fn every_construct_nests_to_the_limit_and_no_further() {
    on_small_stack(|| {
        for (before, open, leaf, close, after) in [
            ("", "[", "1", "]", ""),
            ("", "{a = ", "1.0", "}", ""),
            ("", "tuple<", "i1", ">", ""),
            ("", "(", "i1", ") -> ()", ""),
            ("", "() -> (", "i1", ")", ""),
            ("", "tensor<1xi1, ", "unit", ">", ""),
            ("", "memref<1x", "i1", ">", ""),
            ("", "!toy.ptr<", "i1", ">", ""),
            ("", "!toy<ptr<", "i1", ">>", ""),
            ("", "!builtin.graph<(", "i1", ") -> ()>", ""),
            ("", "distinct[#]<", "", ">", ""),
            ("", "!toy.struct<\"#\", [", "i1", "]>", ""),
            ("", "loc(fused<", "1", ">[unknown])", ""),
            ("loc(", "\"a\"(", "unknown", ")", ")"),
            ("loc(", "callsite(unknown at ", "unknown", ")", ")"),
            ("loc(", "fused[", "unknown", "]", ")"),
            ("#un.known<", "(", "", ")", ">"),
        ] {
            let ctx = context();
            ctx.allow_unregistered_dialects(true);
            let text = |depth: usize| {
                let opens: String = (0..depth).map(|level| open.replace('#', &level.to_string())).collect();
                format!("{before}{opens}{leaf}{}{after}", close.repeat(depth))
            };
            assert_eq!(ctx.parse_attribute(&text(MAX_NESTING - 3)).err(), None, "{open}");
            check_error(ctx.parse_attribute(&text(MAX_NESTING + 1)), "nests deeper than the limit of 300");
            check_error(ctx.parse_attribute(&text(20_000)), "nests deeper than the limit of 300");
        }
    });
}

#[test]
fn long_flat_text_parses() {
    let ctx = context();
    let keys: Vec<_> = (0..200_000u64).map(|key| format!("k{}", key * 7919 % 200_000)).collect();
    let dictionary: DictionaryAttr = ctx.parse(&format!("{{{}}}", keys.join(","))).unwrap();
    assert!(dictionary.entries().len() == 200_000 && dictionary.lookup("k199999").is_some());
    assert_eq!(ctx.parse::<ShapedType>(&format!("tensor<{}i1>", "1x".repeat(200_000))).unwrap().rank(), Some(200_000));
}

#[test]
fn text_that_prints_deeper_than_it_was_written_can_be_saved() {
    let quotients = format!("affine_map<(d0)[s0] -> (d0{})>", " floordiv s0".repeat(MAX_AFFINE_DEPTH as usize + 1));
    let lists = format!("dense<\"0x0102\"> : tensor<{}2xi8>", "1x".repeat(255));
    for (leaf, most) in [("{a = 1}", MAX_NESTING - 2), (&quotients, MAX_NESTING - 1), (&lists, MAX_NESTING - 3)] {
        for depth in (0..70).chain([most]) {
            let ctx = context();
            let file = format!("#deep = {}{leaf}{}", "[".repeat(depth), "]".repeat(depth));
            let aliases = ctx.parse_aliases(&file).unwrap();
            let loaded = ctx.parse_aliases(&aliases.to_text().unwrap()).unwrap();
            assert_eq!(loaded.attribute("deep"), aliases.attribute("deep"));
        }
    }
}

#[test]
fn debug_shows_sixteen_levels() {
    let ctx = Context::new();
    ctx.load::<Builtin>();
    let nested = |levels, core| format!("{}{core}{}", "[".repeat(levels), "]".repeat(levels));
    assert_eq!(format!("{:?}", ctx.parse_attribute(&nested(16, "")).unwrap()), nested(16, ""));
    assert_eq!(format!("{:?}", ctx.parse_attribute(&nested(90, "")).unwrap()), nested(16, "…"));
    let product = ctx.parse_attribute(&format!("affine_map<(d0)[s0] -> (d0{})>", " * s0".repeat(200))).unwrap();
    assert!(format!("{product:?}").starts_with(&format!("affine_map<(d0)[s0] -> ({}…) * s0", "(".repeat(16))));
}

#[test]
fn no_thread_is_too_small() {
    let ctx = context();
    ctx.load::<Deep>();
    let deep = (0..500).fold(Type::from(IndexType::get(&ctx)), |ty, _| PointerType::get(&ctx, ty).into());
    let (text, file) = (deep.to_string(), saved(deep).unwrap());
    for size in [64 << 10, 128 << 10, 512 << 10] {
        let work = || {
            assert!(deep.to_string() == text && format!("{deep:?}").starts_with("!toy.ptr<"));
            assert_eq!(Context::new().import(deep).map(|copy| copy.fingerprint()), Ok(deep.fingerprint()));
            check_error(ctx.parse_type(&text), "the text nests");
            match saved(deep) {
                Ok(saved) => assert!(ctx.parse_aliases(&saved).is_ok() && (size < 512 << 10 || saved == file)),
                error => check_error(error, "this thread's stack"),
            }
            let ordinary = ctx.parse_attribute("{a = [dense<[[1, 2]]> : tensor<1x2xi8>, (tuple<i1>) -> ()]}");
            // The system may give a thread more stack than it asks for, so the smallest need not refuse.
            if ordinary.is_err() {
                assert!(size < 128 << 10);
                check_error(ordinary, "this thread's stack");
            }
        };
        std::thread::scope(|scope| _ = std::thread::Builder::new().stack_size(size).spawn_scoped(scope, work).unwrap());
    }
}

#[test]
fn a_parameter_that_holds_itself_too_deep_is_refused() {
    let (ctx, arena) = (Context::new(), param::Arena::default());
    let deep = (0..200_000).fold(Node(&[], None), |node, _| Node(arena.slice(&[node]), None));
    on_small_stack(|| check_error(catch(|| Tree::get(&ctx, deep)), "too deep for this thread's stack"));
}
