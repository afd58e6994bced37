//! The command's output, its report and its errors.

use std::process::Command;

const IMPORTED: &str = include_str!("files/imported.rs");
const FINISH: &str = "--finish=tests/ods/finish.rs";

struct Outcome {
    status: Option<i32>,
    code: String,
    report: String,
}

fn run(arguments: &[&str]) -> Outcome {
    // The files are named from another folder, so that their includes are found only if their own is searched.
    let is_file = |name: &str| (name.ends_with(".td") || name.ends_with(".json")) && !name.contains('/');
    let arguments =
        arguments.iter().map(|&each| if is_file(each) { format!("tests/ods/files/{each}") } else { each.into() });
    let output = Command::new(env!("CARGO_BIN_EXE_irkind-ods")).args(arguments).output().unwrap();
    let [code, report] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code(), code, report }
}

/// Writes a copy of `hw.json` with `from` replaced by `to`, and returns its path.
fn edited(name: &str, from: &str, to: &str) -> String {
    let (json, path) = (include_str!("files/hw.json"), format!("{}/{name}.json", env!("CARGO_TARGET_TMPDIR")));
    assert!(json.contains(from));
    std::fs::write(&path, json.replace(from, to)).unwrap();
    path
}

#[track_caller]
fn check_refused(arguments: &[&str], status: i32, message: &str) {
    let outcome = run(arguments);
    assert_eq!((outcome.status, outcome.code.as_str()), (Some(status), ""), "{arguments:?}");
    assert!(outcome.report.contains(message), "{}", outcome.report);
}

#[test]
fn the_output_is_the_same_in_any_order_and_with_repeated_records() {
    assert_eq!(run(&[FINISH, "toy.json", "hw.json", "odd.json", "cc.json", "cc_bytecode.json"]).code, IMPORTED);
    assert_eq!(run(&["cc_bytecode.json", "odd.json", "cc.json", "toy.json", "odd.json", FINISH]).code, IMPORTED);
}

#[test]
fn the_report_lists_what_only_cpp_knows() {
    let Outcome { status, report, .. } = run(&["toy.json"]);
    assert_eq!(status, Some(0));
    for part in [
        "written in C++:\n  #toy.layout: write `FORMAT`, or `print` and `parse`, in `impl LayoutAttr`, and a parameter type",
        "  #toy.path: write `mod steps` with `print` and `parse`\n",
        "  !toy.tile: write `TileType::verify`\n",
        "may make the parameters canonical:\n  !toy.view: if it does, write `ViewType::build`\n",
        "  #toy.target: `None` stands for the default of `cores`, `countCores()`\n",
        "Dialects: 2. Kinds declared in full: 18. Kinds kept as text: 3.\n",
    ] {
        assert!(report.contains(part), "{report}");
    }
}

#[test]
fn the_report_says_what_to_write_until_it_is_written() {
    let before = run(&["cc.json", "cc_bytecode.json"]).report;
    for part in [
        "  #cc.window: write `mod named_list` with `print` and `parse`, and `mod cc_hex` with `print` and `parse`\n",
        "  #cc.level: write `FORMAT`, or `print` and `parse`, in `impl LevelAttr`, and a parameter type `Order` for `cc::Order`\n",
        "  #cc.axis, code 2: write `mod optional_int` with `write` and `read`\n",
        "  #cc.axis, code 3: write `mod negated_axis` with `write` and `read`\n",
        "  !cc.array, code 0: finish the kind first\n",
        "kept opaque:\n  cc: it has its own parser in C++\n",
        "Kinds kept as text: 3.\nBytecode encodings: 1.\n",
    ] {
        assert!(before.contains(part), "{before}");
    }
    let after = "With a C++ builder, which may make the parameters canonical:\n  #cc.axis: if it does, write `AxisAttr::build`\n\
        Declared `partial`, so that the text of any other kind is kept opaque:\n  cc: it has its own parser in C++\n\
        Dialects: 1. Kinds declared in full: 4. Kinds kept as text: 0.\nBytecode encodings: 4.\n";
    let report = run(&[FINISH, "cc.json", "cc_bytecode.json"]).report;
    assert!(report.starts_with(after), "{report}");
}

#[test]
fn a_mistake_in_the_users_file_is_an_error() {
    let path = format!("{}/mistaken.rs", env!("CARGO_TARGET_TMPDIR"));
    for (source, message) in [
        ("\nfn f() -> {}", "mistaken.rs:2:11: expected"),
        ("impl ArayType<'_> { fn verify() {} }", "`impl ArayType` is for no kind of these files"),
        ("impl toy::ArrayType<'_> { fn verify() {} }", "`impl ArrayType` is for no kind"),
        ("impl ArrayType<'_> { fn print() {} }", "needs either `FORMAT`, or both `print` and `parse`"),
        ("impl ArrayType<'_> { const FORMAT: &str = OTHER; }", "`ArrayType::FORMAT` must be a string literal"),
        (
            r#"impl ArrayType<'_> { const FORMAT: &str = "$shape"; }"#,
            "!cc.array: its format has `$elementType` 0 times",
        ),
        (r#"impl ArrayType<'_> { const FORMAT: &str = "$ty"; }"#, "no parameter among [`$shape`, `$elementType`]"),
        (r#"impl ArrayType<'_> { const FORMAT: &str = "custom<Own>($shape, $elementType)"; }"#, "write `mod own`"),
        (
            "impl LevelAttr<'_> { fn print() {} fn parse() {} }",
            "cannot finish #cc.level: write a parameter type `Order`",
        ),
    ] {
        std::fs::write(&path, source).unwrap();
        check_refused(&["--finish", &path, "cc.json", "toy.json"], 1, message);
    }
    check_refused(&["--finish=missing.rs", "cc.json"], 1, "cannot read `missing.rs`");
}

#[test]
fn a_chosen_dialect_comes_with_only_what_it_refers_to() {
    let hw = run(&["--dialect", "hw", "toy.json", "odd.json"]).code;
    assert_eq!(hw, run(&["hw.json"]).code);

    let toy = run(&["--dialect=toy", "toy.json", "odd.json"]);
    assert!(toy.code.contains("partial,") && toy.code.contains("kinds(SpaceAttr),"));
    assert!(!toy.code.contains("CacheAttr") && !toy.code.contains("r#async"));
    assert!(toy.report.contains("refer to them:\n  hw\n"));
}

#[test]
fn a_failure_names_its_cause_and_writes_nothing() {
    check_refused(&[], 2, "expected at least one");
    check_refused(&["--dialects", "toy.json"], 2, "--dialects");
    check_refused(&["toy.json", "missing.td"], 1, "cannot read `tests/ods/files/missing.td`");
    check_refused(
        &["--dialect", "gpu", "toy.json"],
        1,
        "no dialect `gpu` to import; besides `builtin`, the files define `hw`, `toy`",
    );
    check_refused(&["--tblgen", "./missing-tblgen", "toy.td"], 1, "cannot run `./missing-tblgen`");
    // The command itself serves as a program that refuses the arguments.
    check_refused(&["--tblgen", env!("CARGO_BIN_EXE_irkind-ods"), "toy.td"], 1, "refused `tests/ods/files/toy.td`");
    check_refused(&["cc_bytecode.json"], 1, "no file defines the dialect `CC`, which has encodings");
    check_refused(&[&edited("builtin", "\"hw\"", "\"builtin\"")], 1, "the files define no dialect besides `builtin`");
    check_refused(&[&edited("torn", "}}", "")], 1, "it is not JSON");
    check_refused(&[&edited("other", "!instanceof", "classes")], 1, "no `!instanceof` table");
    check_refused(&["hw.json", &edited("renamed", "\"cache\"", "\"cash\"")], 1, "`acme::hw::CacheAttr` a second time");
}

#[test]
fn a_format_that_tablegen_would_refuse_is_kept_as_text() {
    let deep = "(".repeat(100_000);
    for (format, reason) in [
        ("`<` $lanes `>`", "has `$access` 0 times"),
        ("params $lanes", "has `$lanes` 2 times"),
        ("params $nothing", "`$nothing`, which is no parameter"),
        ("(`<` params^ `>`)?", "`lanes` is in an optional group, but has no default"),
        ("(`<`)? params", "needs a first element and one anchor"),
        ("`é` params", "is not understood"),
        ("struct(params", "is not understood"),
        (&deep, "nests groups"),
    ] {
        let outcome = run(&[&edited("format", "`<` struct(params) `>`", format)]);
        assert!(outcome.report.contains(reason), "{}", outcome.report);
        assert!(outcome.code.contains("pub struct CacheAttr<'c> {\n        body: builtin::opaque::OpaqueText<'c>,"));
    }
}

#[test]
fn help_goes_to_standard_output() {
    let outcome = run(&["--help"]);
    assert_eq!(outcome.status, Some(0));
    assert!(outcome.code.contains("Usage: irkind-ods [-I DIR]... [--dialect NAME]... [--finish FILE.rs]... FILE..."));
}

#[test]
#[ignore = "needs llvm-config-22, llvm-tblgen and MLIR's include folder"]
fn tablegen_files_give_the_same_output_with_mlirs_own_classes() {
    let prefix = Command::new("llvm-config-22").arg("--prefix").output().unwrap().stdout;
    let prefix = String::from_utf8(prefix).unwrap();
    let (tblgen, include) = (format!("{}/bin/llvm-tblgen", prefix.trim()), format!("-I{}/include", prefix.trim()));
    let all = ["--tblgen", &tblgen, FINISH, "toy.td", "odd.td", "cc.td", "cc_bytecode.td"];
    assert_eq!(run(&all).code, IMPORTED);
    assert_eq!(run(&[&all[..], &[&include, "-DMLIR"]].concat()).code, IMPORTED);
    check_refused(&["--tblgen", &tblgen, "-DMLIR", "toy.td"], 1, "could not find include file");
}
