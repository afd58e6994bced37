//! The layouts of this dialect's types on real targets, and the types that have none.

use crate::context;
use irkind::{Context, Type};
use irkind_dlti::DataLayout;
use irkind_llvm::{ArrayType, IdentifiedStructType, LiteralStructType, PointerType};

/// The entries for types that MLIR imports from Clang's layout for x86-64 Linux.
pub const X86_64: &str = "#dlti.dl_spec<
    !llvm.ptr = dense<64> : vector<4xi64>, !llvm.ptr<270> = dense<32> : vector<4xi64>,
    !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>,
    i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>,
    i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>,
    f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f80 = dense<128> : vector<2xi64>,
    f128 = dense<128> : vector<2xi64>>";

/// The same for 32-bit x86 Linux, with the width of `index` added.
pub const I386: &str = "#dlti.dl_spec<
    index = 32, !llvm.ptr = dense<32> : vector<4xi64>, !llvm.ptr<270> = dense<32> : vector<4xi64>,
    !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>,
    i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>,
    i32 = dense<32> : vector<2xi64>, i64 = dense<[32, 64]> : vector<2xi64>, i128 = dense<128> : vector<2xi64>,
    f16 = dense<16> : vector<2xi64>, f64 = dense<[32, 64]> : vector<2xi64>, f80 = dense<32> : vector<2xi64>,
    f128 = dense<128> : vector<2xi64>>";

pub fn target<'c>(ctx: &'c Context, spec: &str) -> DataLayout<'c> {
    DataLayout::from_spec(ctx.parse(spec).unwrap()).unwrap()
}

/// `expected` is the size, the ABI alignment and the preferred alignment.
#[track_caller]
fn check(spec: &str, ty: &str, expected: [u64; 3], offsets: Option<&[u64]>) {
    let ctx = context();
    let (target, ty) = (target(&ctx, spec), ctx.parse_type(ty).unwrap());
    let layout = target.of(ty).unwrap();
    assert_eq!([layout.size(), layout.abi_alignment, layout.preferred_alignment], expected);
    assert_eq!(target.field_offsets(ty).ok().as_deref(), offsets);
}

#[track_caller]
fn check_refused(ty: &str, reason: &str) {
    let ctx = context();
    let error = target(&ctx, X86_64).of(ctx.parse_type(ty).unwrap()).unwrap_err();
    assert!(error.to_string().contains(reason), "{error}");
}

#[test]
fn a_struct_is_laid_out_as_c_does() {
    let record = r#"!llvm.struct<"s", (i8, f64, array<3 x i16>, ptr, i8)>"#;
    check(X86_64, record, [40, 8, 8], Some(&[0, 8, 16, 24, 32]));
    check(I386, record, [28, 4, 4], Some(&[0, 4, 12, 20, 24]));
    check(X86_64, "!llvm.struct<packed (i8, i64)>", [9, 1, 8], Some(&[0, 1]));
    check(X86_64, "!llvm.struct<()>", [0, 1, 1], Some(&[]));
    check(I386, "!llvm.array<2 x f80>", [24, 4, 4], None);
}

#[test]
fn a_field_takes_its_allocation_size() {
    check(X86_64, "!llvm.struct<(f80, i8)>", [32, 16, 16], Some(&[0, 16]));
    check(I386, "!llvm.struct<(f80, i8)>", [16, 4, 4], Some(&[0, 12]));
    check(X86_64, "!llvm.struct<packed (i24, byte<24>, i8)>", [9, 1, 4], Some(&[0, 4, 8]));
    check(X86_64, "!llvm.struct<(complex<f80>, i8)>", [48, 16, 16], Some(&[0, 32]));
}

#[test]
fn a_pointer_with_no_entry_is_like_one_into_address_space_0() {
    check(I386, "!llvm.ptr<5>", [4, 4, 4], None);
    check(I386, "!llvm.ptr<272>", [8, 8, 8], None);
    check("#dlti.dl_spec<!llvm.ptr<1> = dense<16> : vector<3xi64>>", "!llvm.ptr<2>", [8, 8, 8], None);
}

#[test]
fn the_entry_for_the_empty_struct_aligns_all_structs() {
    let spec = "#dlti.dl_spec<!llvm.struct<()> = dense<[32, 64]> : vector<2xi64>>";
    check(spec, "!llvm.struct<(i8)>", [1, 4, 8], Some(&[0]));
    check(spec, "!llvm.struct<packed (i8)>", [1, 1, 8], Some(&[0]));
}

#[test]
fn bad_entries_are_refused() {
    for (entry, reason) in [
        ("!llvm.ptr = dense<32> : vector<2xi64>", "expected 3 to 4"),
        ("!llvm.ptr = dense<[32, 64, 32]> : vector<3xi64>", "less than the ABI alignment"),
        ("!llvm.struct<(i8)> = dense<32> : vector<1xi64>", "only `!llvm.struct<()>`"),
        ("!llvm.array<1 x i8> = dense<32> : vector<1xi64>", "takes no entry"),
    ] {
        let ctx = context();
        let error = DataLayout::from_spec(ctx.parse(&format!("#dlti.dl_spec<{entry}>")).unwrap()).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn a_type_with_no_size_is_an_error_that_names_the_part() {
    check_refused("!llvm.struct<(i8, target<\"t\">)>", "cannot lay out `!llvm.target<\"t\">`");
    check_refused(r#"!llvm.array<2 x struct<"o", opaque>>"#, "its fields are not known");
    check_refused(r#"!llvm.struct<"a", (array<1 x struct<"b", (struct<"a">)>>)>"#, "holds itself");
    check_refused("!llvm.array<2305843009213693952 x i8>", "does not fit");
    check_refused("!llvm.struct<(array<2305843009213693951 x i8>, i16)>", "does not fit");
    check_refused("!llvm.struct<(i8, vector<[4]xi8>)>", "only some of its fields are scalable");
}

#[test]
fn a_struct_has_a_layout_once_it_has_a_body() {
    let ctx = context();
    let (target, later) = (DataLayout::new(&ctx), IdentifiedStructType::get(&ctx, "later"));
    assert!(target.of(later).is_err());
    later.set_fields(&[PointerType::get(&ctx).into()]).unwrap();
    assert_eq!(target.of(later).unwrap().size(), 8);
}

#[test]
fn deep_and_shared_types_take_linear_time_and_no_stack() {
    let ctx = context();
    let (target, pointer) = (DataLayout::new(&ctx), Type::from(PointerType::get(&ctx)));
    let deep = (0..50_000).fold(pointer, |ty, _| ArrayType::get(&ctx, 1, ty).into());
    let shared = (0..50).fold(deep, |ty, _| LiteralStructType::get(&ctx, &[ty, ty]).into());
    assert_eq!(target.of(shared).unwrap().size(), 8 << 50);
}
