//! Defines a dialect: two types, two attributes and an interface. Then it rewrites one of its values.

use irkind::{Context, Replacer, Result, Type, ensure};
use irkind_builtin::{Builtin, FunctionType, IntegerType};

/// The dialect lists its kinds, and the models that it has for other dialects' kinds.
#[irkind::dialect(name = "toy", depends(Builtin), kinds(PointerType, StructType, RoundingAttr, AccessAttr),
                  attach(SizedType for IntegerType))]
struct Toy;

// A pointer type with a verifier.
#[irkind::type_def(dialect = Toy, mnemonic = "ptr", verify = pointee_is_data, implements(SizedType),
                   format = "`<` $pointee (`,` $address_space^)? `>`")]
struct PointerType<'c> {
    pointee: Type<'c>,
    #[default(0)]
    address_space: u32,
}

fn pointee_is_data(_: &Context, ptr: PointerTypeParams) -> Result<()> {
    ensure!(!ptr.pointee.isa::<FunctionType>(), "cannot point to the function `{:?}`", ptr.pointee);
    Ok(())
}

// A named recursive struct. Its name is its identity, and its fields are set once, afterwards.
#[irkind::type_def(dialect = Toy, mnemonic = "struct", implements(SizedType),
                   format = "`<` $name (`,` `(` list($fields) `)`)? `>`")]
struct StructType<'c> {
    name: &'c str,
    #[body]
    fields: &'c [Type<'c>],
}

// An enum attribute. This declares `Rounding` and `RoundingAttr`.
#[irkind::attr_def(dialect = Toy, mnemonic = "rounding")]
enum Rounding {
    Up,
    Down,
    NearestEven,
}

// Bit flags. This declares `Access` and `AccessAttr`.
#[irkind::attr_def(dialect = Toy, mnemonic = "access", flags)]
enum Access {
    Read,
    Write,
    Execute,
}

// An interface. Kinds implement `SizeOf`, and casts give a `SizedType`.
#[irkind::type_interface(SizedType)]
trait SizeOf {
    fn bits(self) -> Option<u64>;

    fn bytes(self) -> Option<u64> {
        self.bits().map(|bits| bits.div_ceil(8))
    }
}

impl SizeOf for PointerType<'_> {
    fn bits(self) -> Option<u64> {
        Some(if self.address_space() == 0 { 64 } else { 32 })
    }
}

impl SizeOf for StructType<'_> {
    fn bits(self) -> Option<u64> {
        self.fields()?.iter().map(|field| field.dyn_cast::<SizedType>()?.bits()).sum()
    }
}

// A model for another dialect's kind names the dialect that attaches it.
impl SizeOf<Toy> for IntegerType<'_> {
    fn bits(self) -> Option<u64> {
        Some(self.width().into())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let ctx = Context::new();
    let (i32, i64) = (IntegerType::get(&ctx, 32), IntegerType::get(&ctx, 64));

    let node = StructType::get(&ctx, "node");
    node.set_fields(&[i32.into(), PointerType::get(&ctx, node).into()])?;
    assert_eq!(node.to_string(), r#"!toy.struct<"node", (i32, !toy.ptr<!toy.struct<"node">>)>"#);
    assert_eq!(ctx.parse(&node.to_string()), Ok(node));
    assert_eq!(node.cast::<SizedType>().bytes(), Some(12));
    println!("{node}");

    let (rounding, access) = (RoundingAttr::get(&ctx, Rounding::NearestEven), AccessAttr::get(&ctx, Access::all()));
    assert_eq!(ctx.parse("#toy.rounding<nearest_even>"), Ok(rounding));
    assert_eq!(ctx.parse("#toy.access<execute | read | write>"), Ok(access));
    println!("{rounding} {access}");
    println!("{}", ctx.parse_type("!toy.ptr<() -> i32>").unwrap_err());

    // Replacing `i32` by `i64`, through every kind. A struct whose fields change needs a new name.
    let widen = Replacer::new(&ctx).rule(|ty: IntegerType| (ty == i32).then_some(i64));
    let mut widen = widen.rename(|old: StructType| StructType::get(&ctx, &format!("{}64", old.name())));
    let wide = widen.replace(node)?;

    assert_eq!(wide.to_string(), r#"!toy.struct<"node64", (i64, !toy.ptr<!toy.struct<"node64">>)>"#);
    assert_eq!(wide.cast::<SizedType>().bytes(), Some(16));
    println!("{wide}");
    Ok(())
}
