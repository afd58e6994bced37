//! The workspace's examples and tests use irkind from here, as its users do.

/// Has `cargo test` compile and run the Rust snippets of each page.
macro_rules! pages {
    ($($name:ident = $path:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!($path)]
        mod $name {}
    )*};
}

pages! {
    readme = "../README.md",
    casting = "../docs/casting.md",
    dialects = "../docs/dialects.md",
    hierarchy = "../docs/hierarchy.md",
    text = "../docs/text.md",
}
