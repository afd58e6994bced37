//! Deep and heavily shared types, on a small stack.

use crate::context;
use irkind::{Aliases, Context, Type, syntax::MAX_NESTING};
use irkind_builtin::IndexType;
use irkind_llvm::*;

fn on_small_stack(test: fn()) {
    std::thread::Builder::new().stack_size(2 << 20).spawn(test).unwrap().join().unwrap();
}

#[test]
fn text_nests_up_to_the_limit_and_no_further() {
    on_small_stack(|| {
        let shapes = [
            ("array<1 x ", ">"),
            ("struct<(", ")>"),
            (r#"struct<"@", packed ("#, ")>"),
            ("func<void (target<\"t\", ", ">)>"),
        ];
        for ((open, close), prefix) in shapes.into_iter().flat_map(|shape| [(shape, ""), (shape, "!llvm.")]) {
            let parse = |levels: usize| {
                let count = levels / open.matches('<').count();
                let opens: Vec<_> = (0..count).map(|level| open.replace('@', &level.to_string())).collect();
                context().parse_type(&format!("!llvm.{}i8{}", opens.join(prefix), close.repeat(count))).map(drop)
            };
            parse(MAX_NESTING - 1).unwrap();
            for levels in [MAX_NESTING, 10_000] {
                assert!(parse(levels).unwrap_err().message().contains("nests deeper"));
            }
        }
    });
}

fn wrap<'c>(ctx: &'c Context, ty: Type<'c>, level: usize) -> Type<'c> {
    match level % 5 {
        0 => ArrayType::get(ctx, 1, ty).into(),
        1 => LiteralStructType::get(ctx, &[ty]).into(),
        2 => FunctionType::get(ctx, ty, &[]).into(),
        3 => TargetType::get_with(ctx, "t", &[ty], &[]).into(),
        _ => {
            let identified = IdentifiedStructType::get(ctx, &level.to_string());
            identified.set_fields(&[ty]).unwrap();
            identified.into()
        }
    }
}

#[test]
fn a_type_of_any_depth_is_printed_imported_and_saved() {
    on_small_stack(|| {
        for (levels, compatible) in [(100_000, false), (10_000, true)] {
            let (ctx, other) = (context(), context());
            let core = if compatible { PointerType::get(&ctx).into() } else { IndexType::get(&ctx).into() };
            let ty = (0..levels).fold(core, |ty, level| wrap(&ctx, ty, level));
            assert_eq!(ctx.parse_type(&ty.to_string()), Ok(ty));
            let mut aliases = Aliases::new(&ctx);
            aliases.insert("deep", ty).unwrap();
            let loaded = other.parse_aliases(&aliases.to_text().unwrap()).unwrap().ty("deep");
            assert_eq!(loaded, other.import(ty).ok());
        }
    });
}

#[test]
fn shared_parts_are_looked_at_once() {
    let ctx = context();
    let pairs =
        (0..64).fold(Type::from(PointerType::get(&ctx)), |ty, _| LiteralStructType::get(&ctx, &[ty, ty]).into());
    assert!(is_compatible(pairs));
    assert!(!is_compatible(LiteralStructType::get(&ctx, &[pairs, IndexType::get(&ctx).into()])));
    assert!(format!("{pairs:?}").len() < 300);
}
