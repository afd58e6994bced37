//! Builds a whole package with a user's dialects as one extension module.

use crate::error::Raised;
use irkind_bindings::catalog::Catalog;
use pyo3::prelude::*;

/// Defines the extension module `$name`: all of the package `irkind`, with these dialects beside the bundled ones.
///
/// `$name` must be the name of the crate's library. See the [crate's example](crate).
#[macro_export]
macro_rules! export_package {
    ($name:ident: $($dialect:ty),+ $(,)?) => {
        #[$crate::pyo3::pymodule(gil_used = true)]
        #[pyo3(crate = "::irkind_python::pyo3")]
        fn $name(module: &$crate::pyo3::Bound<'_, $crate::pyo3::types::PyModule>) -> $crate::pyo3::PyResult<()> {
            $crate::embed(module, $crate::Catalog::default()$(.with::<$dialect>())+)
        }
    };
}

macro_rules! sources {
    ($($file:literal),*) => { [$(($file, include_str!(concat!("../irkind/", $file, ".py")))),*] };
}

/// The package's Python files. Each comes after those that it imports.
const SOURCES: &[(&str, &str)] = &sources![
    "_errors",
    "_values",
    "_classes",
    "_interfaces",
    "_types",
    "_floats",
    "_attributes",
    "_elements",
    "_affine",
    "_maps",
    "_locations",
    "_kinds",
    "_declared",
    "_pickling",
    "_context",
    "_hooks",
    "_layouts",
    "_schema",
    "_llvm",
    "_quant",
    "_modules",
    "dialects/__init__",
    "_stubs",
    "__init__"
];

/// Registers `catalog`, and makes `module` a copy of the package that works on this library.
pub fn embed(module: &Bound<'_, PyModule>, catalog: Catalog) -> PyResult<()> {
    let py = module.py();
    catalog.register().map_err(Raised::from)?;
    let native = PyModule::new(py, "_native")?;
    crate::_native(&native)?;
    let scope = pyo3::types::PyDict::new(py);
    py.import("builtins")?.call_method1("exec", (include_str!("../irkind/_embed.py"), &scope))?;
    scope
        .as_any()
        .get_item("embed")?
        .call1((module, native, SOURCES.to_vec(), include_str!("../irkind/_native.pyi")))
        .map(drop)
}
