//! Has `cargo test` compile and run the Rust snippets of the README and the manual.

macro_rules! pages {
    ($($name:ident = $path:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!($path)]
        mod $name {}
    )*};
}

pages! {
    readme = "../README.md",
    builtin = "builtin.md",
    bytecode = "bytecode.md",
    casting = "casting.md",
    dialects = "dialects.md",
    elements = "elements.md",
    hierarchy = "hierarchy.md",
    llvm = "llvm.md",
    saving = "saving.md",
    stablehlo = "stablehlo.md",
    text = "text.md",
}
