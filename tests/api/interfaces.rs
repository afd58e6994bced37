//! Interfaces: methods, markers, super-interfaces, and models from elsewhere.

use crate::{support::*, toy::*};
use irkind::*;
use irkind_builtin::{
    interfaces::{MemorySpace, Shaped, TensorEncoding},
    *,
};

#[irkind::type_interface(SizedType)]
trait SizeOf {
    fn bits(&self) -> u32;

    fn times(self, factor: u32, _: &str) -> u32 {
        self.bits() * factor
    }
}

#[irkind::type_interface(ArrayLike, extends(SizedType))]
trait Sequence<'c>: SizeOf<Via> {
    fn item(self) -> Type<'c>;

    fn pick<'s>(self, short: &'s str, long: &'s str) -> &'s str {
        if self.bits() < 16 { short } else { long }
    }
}

#[irkind::dialect(name = "i", depends(Toy), kinds(Bytes, Tiled, Shared))]
struct I;

#[irkind::type_def(dialect = I, mnemonic = "bytes", implements(SizedType, ArrayLike, VectorElementType, MemRefElementType))]
struct Bytes(u32);

impl SizeOf for Bytes<'_> {
    fn bits(&self) -> u32 {
        8 * self.value()
    }
}

impl<'c> Sequence<'c> for Bytes<'c> {
    fn item(self) -> Type<'c> {
        IntegerType::get(self.context(), 8).into()
    }
}

#[test]
fn a_value_has_its_own_default_and_inherited_methods() {
    let ctx = context();
    let array = Type::from(Bytes::get(&ctx, 3)).cast::<ArrayLike>();
    assert_eq!((array.item().to_string(), array.pick("short", "long")), ("i8".into(), "long"));
    assert_eq!((array.bits(), SizedType::from(array).times(2, "")), (24, 48));
    assert_eq!(array.dyn_cast::<SizedType>().and_then(|sized| sized.dyn_cast()), Some(Bytes::get(&ctx, 3)));
    assert!(ctx.is_subtype(TypeId::of::<ArrayLike>(), TypeId::of::<SizedType>()));
    assert!(ctx.is_subtype(TypeId::of::<ArrayLike>(), TypeId::of::<Type>()));
    assert!(!ctx.is_subtype(TypeId::of::<SizedType>(), TypeId::of::<ArrayLike>()));
}

/// This crate owns neither `ShapedType` nor `ComplexType`.
#[irkind::extension(ShapedType for ComplexType)]
struct ComplexAsPair;

impl<'c> Shaped<'c, ComplexAsPair> for ComplexType<'c> {
    fn element_type(self) -> Type<'c> {
        self.element_type()
    }

    fn shape(self) -> Option<&'c [i64]> {
        Some(&[2])
    }

    fn reshaped(self, _: Option<&[i64]>, _: Type<'c>) -> Result<Type<'c>> {
        Err(Error::new("it is always a pair"))
    }
}

#[test]
fn a_third_crate_attaches_a_model_to_one_context() {
    let (ctx, other) = (Context::new(), context());
    ctx.attach::<ComplexAsPair>().unwrap();
    ctx.attach::<ComplexAsPair>().unwrap();
    assert!(ctx.dialects().is_empty());
    ctx.load::<Builtin>();
    assert_eq!(ctx.parse::<ShapedType>("complex<i1>").unwrap().element_count(), Some(2));
    assert!(!other.parse_type("complex<i1>").unwrap().isa::<ShapedType>());
}

macro_rules! model {
    ($name:ident for $kind:ident = $bits:literal) => {
        #[irkind::extension(SizedType for $kind)]
        struct $name;

        impl SizeOf<$name> for $kind<'_> {
            fn bits(&self) -> u32 {
                $bits
            }
        }
    };
}

model!(AnyTensor for TensorType = 1);
model!(Ranked for RankedTensorType = 2);
model!(Rival for RankedTensorType = 3);
model!(Declared for Bytes = 4);
model!(Anything for Type = 5);

#[test]
fn the_nearest_model_wins_and_a_second_is_refused() {
    let ctx = context();
    let bits = |text| ctx.parse_type(text).unwrap().dyn_cast::<SizedType>().map(SizedType::bits);
    assert_eq!(bits("tensor<i1>"), None);
    ctx.attach::<AnyTensor>().unwrap();
    assert_eq!(["tensor<i1>", "tensor<*xi1>"].map(bits), [Some(1), Some(1)]);
    ctx.attach::<Ranked>().unwrap();
    assert_eq!(["tensor<i1>", "tensor<*xi1>"].map(bits), [Some(2), Some(1)]);

    check_error(ctx.attach::<Rival>(), "interfaces::Ranked)` of `SizedType`, so it cannot be given");
    check_error(ctx.attach::<Declared>(), "`!i.bytes` already has the model");
    check_error(ctx.attach::<Anything>(), "attach_to");
    check_error(
        ctx.attach_to::<Ranked>(TypeId::of::<IndexType>()),
        "expected `!builtin.tensor`, found `!builtin.index`",
    );
    check_error(ctx.attach_to::<Anything>(TypeId::of::<UnitAttr>()), "expected `Type`, found `#builtin.unit`");
    assert_eq!(["tensor<i1>", "index"].map(bits), [Some(2), None]);
}

#[irkind::attr_def(dialect = I, mnemonic = "tiled", implements(TensorEncodingAttr))]
struct Tiled(i64);

impl<'c> TensorEncoding<'c> for Tiled<'c> {
    fn verify_encoding(self, shape: &[i64], _: Type<'c>) -> Result<()> {
        ensure!(shape.iter().all(|size| size % self.value() == 0), "the tiles do not fit");
        Ok(())
    }
}

#[irkind::attr_def(dialect = I, mnemonic = "shared", implements(MemorySpaceAttr))]
struct Shared;

impl<'c> MemorySpace<'c> for Shared<'c> {
    fn verify_memref(self, shape: Option<&[i64]>, _: Type<'c>) -> Result<()> {
        ensure!(shape.is_some(), "shared memory needs a shape");
        Ok(())
    }
}

#[test]
fn a_users_kinds_take_part_in_builtin_types() {
    let ctx = Context::new();
    ctx.load::<I>();
    for text in ["vector<2x!i.bytes<1>>", "memref<2x!i.bytes<1>, #i.shared>", "tensor<4x!toy.ptr<i1>, #i.tiled<2>>"] {
        check(&ctx, text, text);
    }
    check_error(ctx.parse_type("vector<2x!toy.ptr<i1>>"), "cannot be the element of a vector");
    check_error(ctx.parse_type("memref<2x!toy.ptr<i1>>"), "cannot be the element of a memref");
    check_error(ctx.parse_type("memref<*xi1, #i.shared>"), "shared memory needs a shape");
    check_error(ctx.parse_type("tensor<3xi1, #i.tiled<2>>"), "the tiles do not fit");
}

#[irkind::type_interface(RatedType, inline_for(Direct))]
trait Rated {
    fn rate(self, factor: u32) -> u32;
}

#[irkind::dialect(name = "r", kinds(Direct, Indirect, Family))]
struct R;

#[irkind::type_def(dialect = R, mnemonic = "family", abstract, implements(RatedType))]
struct Family;

#[irkind::type_def(dialect = R, mnemonic = "direct", supertype = Family, implements(RatedType))]
struct Direct(u32);

#[irkind::type_def(dialect = R, mnemonic = "indirect", supertype = Family)]
struct Indirect;

impl Rated for Family<'_> {
    fn rate(self, factor: u32) -> u32 {
        factor
    }
}

impl Rated for Direct<'_> {
    fn rate(self, factor: u32) -> u32 {
        factor * self.value()
    }
}

#[test]
fn inline_for_calls_the_model_that_the_table_would() {
    let ctx = Context::new();
    let values: [Type; 2] = [Direct::get(&ctx, 7).into(), Indirect::get(&ctx).into()];
    assert_eq!(values.map(|ty| ty.cast::<RatedType>().rate(3)), [21, 3]);
    assert_eq!(RatedType::from(values[0].cast::<Family>()).rate(3), 21);
}
