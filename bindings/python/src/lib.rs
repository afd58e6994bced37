//! The native part of the Python package `irkind`: the calls that must be fast, and the way into Rust for the rest.
//!
//! Rust needs this crate only to build the same package with more dialects. Depend on it from a `cdylib`, name the
//! package and its dialects, and build a wheel with maturin:
//!
//! ```
//! #[irkind::dialect(name = "toy", kinds(TokenType))]
//! pub struct Toy;
//!
//! #[irkind::type_def(dialect = Toy, mnemonic = "token")]
//! pub struct TokenType;
//!
//! irkind_python::export_package!(toy_ir: Toy);
//! ```
//!
//! `toy_ir` then has all that `irkind` has, and `toy_ir.dialects.toy.TokenType`. Build it with `panic = "unwind"`,
//! the default, since an exception in a callback unwinds to the call that caused it.

mod arguments;
#[expect(unsafe_code, reason = "it uses the parts of Python's C API that PyO3 does not wrap")]
mod boundary;
mod builtin;
mod call;
mod classes;
mod context;
mod elements;
mod error;
mod foreign;
mod layout;
mod members;
mod models;
mod package;
mod recent;
mod schema;
mod tree;
mod value;

#[doc(hidden)]
pub use {irkind_bindings::catalog::Catalog, package::embed, pyo3};

use boundary::object::add_value_class;
use builtin::{attributes, types};
use pyo3::{exceptions::PyImportError, prelude::*};

/// Any Python object.
type Object<'py> = Bound<'py, PyAny>;

#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let flags = module.py().import("sys")?.getattr_opt("abiflags")?;
    if flags.map_or(Ok(false), |flags| flags.contains("t"))? {
        return Err(PyImportError::new_err("irkind needs a build of Python that has the GIL"));
    }
    add_value_class::<value::Value>(module)?;
    add_value_class::<attributes::ArrayAttr>(module)?;
    add_value_class::<attributes::DictAttr>(module)?;
    add_value_class::<attributes::FloatAttr>(module)?;
    add_value_class::<attributes::IntegerAttr>(module)?;
    add_value_class::<attributes::StringAttr>(module)?;
    add_value_class::<boundary::buffer::Buffer>(module)?;
    add_value_class::<elements::read::Numbers>(module)?;
    add_value_class::<types::IntegerType>(module)?;
    add_value_class::<types::RankedTensorType>(module)?;
    add_value_class::<types::ShapedType>(module)?;
    module.add_class::<attributes::DictGet>()?;
    add_value_class::<boundary::buffer::Bits>(module)?;
    module.add_class::<schema::Schema>()?;
    module.add_class::<builtin::Getter>()?;
    module.add_class::<context::Context>()?;
    module.add_class::<members::Constructor>()?;
    module.add_class::<members::Parameter>()?;
    module.add_class::<tree::Owned>()?;
    for object in module.dict().values() {
        object.cast().map_or(Ok(()), boundary::object::freeze)?;
    }
    builtin::affine::add_to(module)?;
    builtin::constructors::add_to(module)?;
    module.add("DYNAMIC", irkind_builtin::DYNAMIC)?;
    module.add("INTERFACES", models::interface_ids())?;
    module.add_function(wrap_pyfunction!(boundary::gil::after_fork, module)?)?;
    module.add_function(wrap_pyfunction!(boundary::gil::before_fork, module)?)?;
    module.add_function(wrap_pyfunction!(builtin::call_method, module)?)?;
    module.add_function(wrap_pyfunction!(call::install_hooks, module)?)?;
    module.add_function(wrap_pyfunction!(context::available_dialects, module)?)?;
    module.add_function(wrap_pyfunction!(context::choose_context, module)?)?;
    module.add_function(wrap_pyfunction!(context::current_context, module)?)?;
    module.add_function(wrap_pyfunction!(context::parse_attribute, module)?)?;
    module.add_function(wrap_pyfunction!(context::parse_type, module)?)?;
    module.add_function(wrap_pyfunction!(elements::make::dense_from_buffer, module)?)?;
    module.add_function(wrap_pyfunction!(elements::make::resource_from_buffer, module)?)?;
    module.add_function(wrap_pyfunction!(elements::read::bits, module)?)?;
    module.add_function(wrap_pyfunction!(elements::read::to_dlpack, module)?)?;
    module.add_function(wrap_pyfunction!(builtin::types::broadcast_shapes, module)?)?;
    module.add_function(wrap_pyfunction!(layout::layout_of, module)?)?;
    module.add_function(wrap_pyfunction!(layout::field_offsets, module)?)?;
    module.add_function(wrap_pyfunction!(value::cast, module)?)
}
