//! Random graphs of types, built through the API, survive every way of copying them.

use crate::context;
use fastrand::Rng;
use irkind::{Aliases, Context, Replacer, Type};
use irkind_builtin::{IndexType, IntegerType, TupleType};
use irkind_llvm::*;

/// Types that refer to earlier ones, and to three structs that may then get any of them as fields.
fn graph<'c>(ctx: &'c Context, rng: &mut Rng) -> Vec<Type<'c>> {
    let named = ["", "b", "\"c\n"].map(|name| IdentifiedStructType::get(ctx, name));
    let mut types: Vec<Type> = named.map(Type::from).into();
    types.extend::<[Type; 9]>([
        IntegerType::get(ctx, 32).into(),
        IndexType::get(ctx).into(),
        PointerType::get_with(ctx, rng.u32(..3)).into(),
        VoidType::get(ctx).into(),
        TokenType::get(ctx).into(),
        LabelType::get(ctx).into(),
        MetadataType::get(ctx).into(),
        PpcFp128Type::get(ctx).into(),
        X86AmxType::get(ctx).into(),
    ]);
    let some = |rng: &mut Rng, types: &[Type<'c>]| -> Vec<_> {
        (0..rng.usize(..3)).map(|_| types[rng.usize(..types.len())]).collect()
    };
    for _ in 0..16 {
        let (one, list) = (types[rng.usize(..types.len())], some(rng, &types));
        types.extend(match rng.u8(..5) {
            0 => ArrayType::try_get(ctx, rng.u64(..), one).map(Type::from),
            1 => LiteralStructType::try_get_with(ctx, &list, rng.bool()).map(Type::from),
            2 => FunctionType::try_get_with(ctx, one, &list, rng.bool()).map(Type::from),
            3 => TargetType::try_get_with(ctx, b"\xff", &list, &[0, u32::MAX][rng.usize(..3)..]).map(Type::from),
            _ => TupleType::try_get(ctx, &list).map(Type::from),
        });
    }
    for identified in named {
        let fields = some(rng, &types);
        // A struct whose fields are refused stays with no body.
        let _ = identified.set_body(match rng.u8(..8) {
            0 => StructBody::Opaque,
            1..4 => StructBody::Packed(&fields),
            _ => StructBody::Padded(&fields),
        });
    }
    types
}

fn check(property: impl for<'c> Fn(&'c Context, &[Type<'c>])) {
    for seed in 0..200 {
        let ctx = context();
        property(&ctx, &graph(&ctx, &mut Rng::with_seed(seed)));
    }
}

#[test]
fn text_parses_back() {
    check(|ctx, types| {
        let other = context();
        for &ty in types {
            let text = ty.to_string();
            assert_eq!(other.parse_type(&text).unwrap().to_string(), text);
            assert_eq!(ctx.parse_type(&text), Ok(ty));
        }
    });
}

#[test]
fn saving_and_importing_agree() {
    check(|ctx, types| {
        let (other, mut aliases) = (context(), Aliases::new(ctx));
        for (index, &ty) in types.iter().enumerate().rev().step_by(3) {
            aliases.insert(&format!("t{index}"), ty).unwrap();
        }
        let loaded = other.parse_aliases(&aliases.to_text().unwrap()).unwrap();
        for (name, ty) in aliases.iter() {
            assert_eq!(loaded.ty(name).map(Into::into), other.import(ty).ok());
            assert_eq!(loaded.ty(name).unwrap().to_string(), ty.to_string());
        }
    });
}

#[test]
fn replacing_reaches_every_member() {
    check(|ctx, types| {
        let rename = |old: IdentifiedStructType| IdentifiedStructType::get(ctx, &[&old.name()[..], b"'"].concat());
        let mut widen = Replacer::new(ctx).rule(|_: IntegerType| IntegerType::get(ctx, 64)).rename(rename);
        for &ty in types {
            assert_eq!(widen.replace(ty).unwrap().to_string().replace('\'', ""), ty.to_string().replace("i32", "i64"));
        }
    });
}
