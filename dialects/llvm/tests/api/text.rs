//! What each text reads as, and which are refused.

#[track_caller]
fn check(text: &str, expected: &str) {
    let ctx = crate::context();
    let ty = ctx.parse_type(text).unwrap();
    assert_eq!(ty.to_string(), expected);
    assert_eq!(ctx.parse_type(expected), Ok(ty));
}

#[track_caller]
fn check_kept(text: &str) {
    check(text, text);
}

#[track_caller]
fn check_refused(text: &str, reason: &str) {
    let error = crate::context().parse_type(text).unwrap_err();
    assert!(error.message().contains(reason), "{error}");
}

#[test]
fn canonical_text_is_kept() {
    check_kept("!llvm.func<token (label, metadata, x86_amx, ptr<7>, ...)>");
    check_kept("!llvm.array<18446744073709551615 x struct<packed ()>>");
    check_kept(r#"!llvm.target<"t\00", i1, !llvm.label, 4294967295>"#);
    check_kept(r#"!llvm.struct<"\FE", packed (struct<"x", opaque>, array<0 x struct<"\FE">>)>"#);
    check_kept("!llvm.array<1 x struct<(bf16, f16, f32, f64, f80, vector<[2]xf128>)>>");
    check_kept("vector<3x!llvm.ptr<2>>");
    check_kept("memref<3xcomplex<!llvm.ppc_fp128>>");
}

#[test]
fn other_text_is_made_canonical() {
    check("!llvm<array <0x11 x ptr <0>>>", "!llvm.array<17 x ptr>");
    check("!llvm.func<!llvm.token(...)>", "!llvm.func<token (...)>");
    check(r#"!llvm.target<"t",token,7>"#, r#"!llvm.target<"t", !llvm.token, 7>"#);
    check("!llvm.func<ppc_fp128 ()>", "!llvm.func<!llvm.ppc_fp128 ()>");
}

#[test]
fn a_member_keeps_its_prefix_if_it_reaches_an_incompatible_type() {
    for ty in ["index", "si8", "tf32", "vector<2x2xi8>", "vector<i8>", "tuple<>"] {
        let text = format!("!llvm.struct<(struct<(array<1 x {ty}>, ptr)>, array<1 x i8>)>");
        check(&text, &format!("!llvm.struct<(!llvm.struct<(!llvm.array<1 x {ty}>, ptr)>, array<1 x i8>)>"));
    }
    check_kept(r#"!llvm.struct<"p", (!llvm.struct<"q", (!llvm.struct<"p">, struct<"r", (struct<"r">)>)>, index)>"#);
}

#[test]
fn verifiers_refuse_members() {
    for ty in ["void", "token", "label", "metadata", "func<i1 ()>"] {
        check_refused(&format!("!llvm.array<1 x {ty}>"), "cannot be stored");
        check_refused(&format!("!llvm.struct<(i1, {ty})>"), "cannot be stored");
        check_refused(&format!(r#"!llvm.struct<"s", packed ({ty})>"#), "cannot be stored");
    }
    check_refused("!llvm.func<label (i1)>", "cannot return");
    check_refused("!llvm.func<i1 (i1, void)>", "cannot take");
}

#[test]
fn bad_text_is_refused() {
    check_refused("!llvm.func<i1 (..., ...)>", "must be the last");
    check_refused(r#"!llvm.target<"t", 2, i1>"#, "expected a number");
    check_refused(r#"!llvm.struct<(struct<"s", ()>, struct<"s">)>"#, "the body of the struct");
    check_refused(r#"!llvm.struct<(struct<"s", ()>, struct<"s", packed ()>)>"#, "a different body");
    check_refused("!llvm.literal_struct<()>", "another name");
}

#[test]
fn what_mlir_wraps_or_ignores_is_refused() {
    for text in ["!llvm.ptr<-2>", "!llvm.array<-2 x i1>", r#"!llvm.target<"t", -2>"#] {
        check_refused(text, "expected an integer from 0");
    }
    check_refused("!llvm.ptr<true>", "expected a number");
    check_refused("!llvm.label<i1>", "expected the end");
    check_refused("!llvm<void void>", "expected `>`");
    check_refused(r#"!llvm.struct<"s", (struct<"s", opaque>)>"#, "by its name alone");
}

#[test]
fn token_inside_a_type_is_this_dialects_and_the_builtin_one_is_refused() {
    use irkind_llvm::{ArrayType, FunctionType, IdentifiedStructType, TargetType, TokenType};

    let ctx = crate::context();
    assert!(ctx.parse::<FunctionType>("!llvm.func<token ()>").unwrap().result().isa::<TokenType>());
    let (builtin, ours) = (ctx.parse_type("token").unwrap(), TokenType::get(&ctx));
    let errors = [
        FunctionType::try_get(&ctx, builtin, &[]).err(),
        FunctionType::try_get(&ctx, ours, &[builtin]).err(),
        TargetType::try_get_with(&ctx, "t", &[builtin], &[]).err(),
        ArrayType::try_get(&ctx, 1, builtin).err(),
        IdentifiedStructType::get(&ctx, "s").set_fields(&[builtin]).err(),
    ];
    for error in errors {
        assert!(error.unwrap().to_string().contains("use `!llvm.token`"));
    }
}
