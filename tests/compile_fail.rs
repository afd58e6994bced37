//! Programs that must not compile, and what the compiler says of each.

use std::{fs, path::Path, process::Command};

/// Each diagnostic of the macros.
#[test]
#[rustversion::attr(not(stable(1.95)), ignore = "the expected messages are those of Rust 1.95")]
fn mistakes_in_declarations() {
    trybuild::TestCases::new().compile_fail("tests/ui/macros/*.rs");
}

/// What the type system refuses, in the words of one compiler.
#[test]
#[rustversion::attr(not(stable(1.95)), ignore = "the expected messages are those of Rust 1.95")]
fn unsound_programs() {
    trybuild::TestCases::new().compile_fail("tests/ui/traps/*.rs");
}

/// The same programs on any compiler. Only the failure is checked, since messages change between versions.
#[test]
#[rustversion::attr(stable(1.95), ignore = "`unsound_programs` checks more")]
fn unsound_programs_on_any_compiler() {
    let (root, package) = (Path::new(env!("CARGO_MANIFEST_DIR")), Path::new(env!("CARGO_TARGET_TMPDIR")).join("traps"));
    let manifest = format!(
        r#"package = {{ name = "trap", edition = "2024" }}
        [workspace]
        [dependencies]
        irkind = {{ path = {:?}, features = ["serde"] }}
        irkind-builtin = {{ path = {:?} }}
        serde_json = "1""#,
        root.join("ir"),
        root.join("dialects/builtin"),
    );
    fs::create_dir_all(package.join("src")).unwrap();
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root.join("Cargo.lock"), package.join("Cargo.lock")).unwrap();
    let build = |source: &str| {
        fs::write(package.join("src/main.rs"), source).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--offline", "--quiet", "--target-dir", "target"]).current_dir(&package).output().unwrap()
    };

    // Otherwise every case could fail for a reason that has nothing to do with it.
    let control = build("use {irkind as _, irkind_builtin as _, serde_json as _}; fn main() {}");
    assert!(control.status.success(), "{}", String::from_utf8_lossy(&control.stderr));
    for path in fs::read_dir(root.join("tests/ui/traps")).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|extension| extension == "rs") {
            assert!(!build(&fs::read_to_string(&path).unwrap()).status.success(), "{} compiles", path.display());
        }
    }
}
