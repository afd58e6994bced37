//! Programs that must not compile, and what the compiler says of each.

/// Each diagnostic of the macros.
#[test]
fn mistakes_in_declarations() {
    trybuild::TestCases::new().compile_fail("tests/ui/macros/*.rs");
}

/// What the type system refuses. These messages are the compiler's, and change from one version to the next.
#[test]
#[rustversion::attr(not(stable(1.95)), ignore = "the expected messages are those of Rust 1.95")]
fn unsound_programs() {
    trybuild::TestCases::new().compile_fail("tests/ui/traps/*.rs");
}
