//! Targets that are given by LLVM's layout string.

use crate::context;
use irkind_dlti::Endianness;
use irkind_llvm::data_layout;

const ARM: &str = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64";

/// `expected` is the size in bits, the ABI alignment and the preferred alignment.
#[track_caller]
fn check(target: &str, ty: &str, expected: [u64; 3]) {
    let ctx = context();
    let layout = data_layout(&ctx, target).unwrap().of(ctx.parse_type(ty).unwrap()).unwrap();
    assert_eq!([layout.size_in_bits, layout.abi_alignment, layout.preferred_alignment], expected, "{ty}");
}

#[test]
fn a_vector_is_packed_and_aligned_by_its_size() {
    check(ARM, "vector<4xf32>", [128, 8, 16]);
    check(ARM, "vector<3xi32>", [96, 16, 16]);
    check(ARM, "vector<12xi1>", [12, 2, 2]);
    check("e-ve", "vector<3xi32>", [96, 4, 4]);
}

#[test]
fn what_llvm_lacks_is_laid_out_as_it_is_lowered() {
    check(ARM, "index", [32, 4, 4]);
    check(ARM, "vector<2x3xi32>", [256, 16, 16]);
    check("f64:32:64", "complex<f64>", [128, 4, 8]);
}

#[test]
fn a_later_part_overrides_an_earlier_one_and_the_defaults() {
    check("", "i64", [64, 4, 8]);
    check(" i64:16-i64:64:128\r\n", "i64", [64, 8, 16]);
    check("f16:8", "bf16", [16, 1, 1]);
    check("p:16:8-pu1(far):32:16", "!llvm.ptr<1>", [32, 2, 2]);
    check("p:16:8", "!llvm.ptr<9>", [16, 1, 1]);
    check(ARM, "!llvm.struct<packed (i8, i64)>", [72, 1, 4]);
}

#[test]
fn the_specification_has_the_other_properties() {
    let ctx = context();
    let target = data_layout(&ctx, "E-m:o-n8:16-S128-A5-Fn32-ni:7").unwrap();
    assert_eq!((target.endianness(), target.stack_alignment_in_bits()), (Some(Endianness::Big), Some(128)));
    for (name, value) in [
        ("dlti.mangling_mode", r#""o""#),
        ("dlti.legal_int_widths", "array<i32: 8, 16>"),
        ("dlti.alloca_memory_space", "5 : ui64"),
        ("dlti.function_pointer_alignment", "#dlti.function_pointer_alignment<32, function_dependent = true>"),
    ] {
        assert_eq!(target.entry(name), ctx.parse_attribute(value).ok());
    }
}

#[test]
fn a_bad_string_is_an_error_that_names_the_part() {
    for (part, reason) in [
        ("", "it is empty"),
        ("x86", "no part that starts with this letter"),
        ("é", "no part that starts with this letter"),
        ("el", "expected the form `e`"),
        ("i64", "expected the form `i<size>:<abi>[:<preferred>]`"),
        ("i64:24", "not a power of two"),
        ("i64:0", "not a power of two"),
        ("i64:65536", "not a power of two from 8 to 32768"),
        ("i64:64:32", "less than the ABI alignment"),
        ("i8:16", "`i8` must be aligned to 8 bits"),
        ("v0:8", "a size is 0"),
        ("f+32:32", "expected a number"),
        ("p16777216:64:64", "expected a number below 2^24"),
        ("p:32:32:32:64", "an offset is wider than the pointer"),
        ("pu:64:64", "always integers"),
        ("p1(G):64:64", "the name of the address space is taken"),
        ("ni:0", "always integers"),
        ("a8:8", "expected the form `a:"),
        ("m:z", "expected the form `m:"),
        ("Fx8", "expected the form `Fi"),
        ("S", "expected a number"),
    ] {
        let error = data_layout(&context(), &format!("e-{part}-n8")).unwrap_err().to_string();
        assert!(error.contains(&format!("`{part}`")) && error.contains(reason), "{error}");
    }
}
