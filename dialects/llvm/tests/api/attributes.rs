//! What the attributes' text reads as, what their verifiers refuse, and the groups that they fall into.

use crate::context;
use irkind_builtin::{DistinctAttr, UnitAttr};
use irkind_dlti::QueryAttr;
use irkind_llvm::*;

#[track_caller]
fn check(text: &str, expected: &str) {
    let ctx = context();
    let attr = ctx.parse_attribute(text).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(attr.to_string(), expected);
    assert_eq!(ctx.parse_attribute(expected), Ok(attr));
}

#[track_caller]
fn check_kept(text: &str) {
    check(text, text);
}

#[track_caller]
fn check_refused(text: &str, reason: &str) {
    let error = context().parse_attribute(text).unwrap_err();
    assert!(error.message().contains(reason), "{error}");
}

#[test]
fn canonical_text_is_kept() {
    check_kept("#llvm.di_expression<[DW_OP_LLVM_convert(5, DW_ATE_signed, 99, 4294967301), DW_OP_lit31]>");
    check_kept(r#"#llvm.di_composite_type<tag = DW_TAG_LLVM_ptrauth_type, flags = "Public|FwdDecl">"#);
    check_kept("#llvm.di_subroutine_type<callingConvention = DW_CC_LLVM_Swift, types = #llvm.di_null_type>");
    check_kept(r#"#llvm.mmra_tag<"\FF":"">"#);
    check_kept(r#"#llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<to = @f, count = 1>]>"#);
    check_kept(concat!(
        r#"#llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = CSInstrProf, "#,
        "total_count = 1, max_count = 2, max_internal_count = 3, max_function_count = 4, num_counts = 5, ",
        "num_functions = 6, is_partial_profile = 0, detailed_summary = <cut_off = 7, min_count = 8, num_counts = 9>>>"
    ));
    check_kept("memref<4xi8, #llvm.address_space<3>>");
}

#[test]
fn what_mlir_prints_but_cannot_read_is_read() {
    check_kept("#llvm.di_subprogram<retainedNodes = #llvm.di_null_type, annotations = #llvm.di_null_type>");
    check_kept(r#"#llvm.tbaa_type_desc<id = "empty", members = {}>"#);
    check_kept("#llvm.dependent_libraries<>");
    check_kept("#llvm<di_expression_elem DW_OP_constu(3)>");
}

#[test]
fn other_text_is_made_canonical() {
    check("#llvm.di_derived_type<sizeInBits = 0, tag = DW_TAG_null>", "#llvm.di_derived_type<>");
    check(r#"#llvm.di_composite_type<flags = "Bit0|Bit1">"#, "#llvm.di_composite_type<flags = Public>");
    check(
        r#"#llvm.di_composite_type<flags = "VirtualInheritance|Bit0">"#,
        r#"#llvm.di_composite_type<flags = "Private|SingleInheritance|MultipleInheritance|VirtualInheritance">"#,
    );
    check(
        "#llvm.loop_annotation<licm = #llvm.loop_licm<disable = 1 : i1>>",
        "#llvm.loop_annotation<licm = <disable = true>>",
    );
}

#[test]
fn the_bounds_of_a_range_are_kept_as_signed() {
    check("#llvm.constant_range<ui8, -128, 255>", "#llvm.constant_range<i8, -128, -1>");
    check("#llvm.constant_range<i1, 0, 1>", "#llvm.constant_range<i1, 0, -1>");
    check("#llvm.constant_range<i64, 0x7F, 18446744073709551615>", "#llvm.constant_range<i64, 127, -1>");
    check_kept("#llvm.constant_range<i65, -18446744073709551616, 18446744073709551615>");
    check_kept("#llvm.constant_range<i0, 0, 0>");
    check_refused("#llvm.constant_range<i8, -129, 0>", "the lower bound does not fit in 8 bits");
    check_refused("#llvm.constant_range<i64, 0, 18446744073709551616>", "the upper bound does not fit");
    check_refused("#llvm.constant_range<i0, 0, -1>", "the upper bound does not fit");
}

#[test]
fn verifiers_refuse() {
    check_refused("#llvm.alias_scope<id = 1, domain = <id = 1>>", "neither a distinct attribute nor a string");
    check_refused(r#"#llvm.target_features<[""]>"#, "starts with neither");
    check_refused(r#"#llvm.target_features<["+a,+b"]>"#, "has a comma");
    check_refused(r#"#llvm.mlir.module_flag<max, "CG Profile", [1]>"#, "takes an array of `#llvm.cgprofile_entry`");
    check_refused(r#"#llvm.mlir.module_flag<max, "ProfileSummary", 1>"#, "takes a `#llvm.profile_summary`");
    check_refused(r#"#llvm.mlir.module_flag<max, "other", 1.5>"#, "takes an integer, a string or");
    check_refused(r#"#llvm.di_label<scope = #llvm.di_basic_type<name = "int">>"#, "DiScopeAttr");
    check_refused("#llvm.di_expression<[DW_OP_constu(DW_ATE_signed)]>", "expected a number");
}

#[test]
fn nodes_are_grouped_as_in_mlir() {
    let ctx = context();
    let groups = |text| {
        let attr = ctx.parse_attribute(text).unwrap();
        [attr.isa::<DiNodeAttr>(), attr.isa::<DiTypeAttr>(), attr.isa::<DiScopeAttr>(), attr.isa::<DiLocalScopeAttr>()]
    };
    assert_eq!(groups("#llvm.di_null_type"), [true, true, false, false]);
    assert_eq!(groups("#llvm.di_derived_type<>"), [true, true, true, false]);
    assert_eq!(groups("#llvm.di_module<>"), [true, false, true, false]);
    assert_eq!(groups("#llvm.di_subprogram<>"), [true, false, true, true]);
    assert_eq!(groups("#llvm.di_expression<>"), [false; 4]);
}

#[test]
fn a_recursive_node_takes_another_id() {
    let ctx = context();
    let [old, new] = [(); 2].map(|()| DistinctAttr::new(&ctx, UnitAttr::get(&ctx)).unwrap());
    let placeholder = DiRecursiveAttr::from(DiSubprogramAttr::rec_self(&ctx, old).unwrap());
    assert!(placeholder.is_rec_self() && placeholder.rec_id() == Some(old));
    assert_eq!(placeholder.with_rec_id(new).unwrap().cast::<DiSubprogramAttr>().rec_id(), Some(new));
}

#[test]
fn a_target_answers_queries() {
    let ctx = context();
    let target: QueryAttr = ctx.parse(r#"#llvm.target<triple = "t", chip = "c", features = <["+a", "-b"]>>"#).unwrap();
    let feature = |name: &str| target.query_path(&["features".into(), name.into()]).map(|attr| attr.to_string());
    assert_eq!(["a", "b", "+a"].map(|name| feature(name).unwrap()), ["true", "false", "unit"]);
    assert_eq!((feature("+b"), target.query("chip".into())), (None, ctx.parse_attribute(r#""c""#).ok()));
}
