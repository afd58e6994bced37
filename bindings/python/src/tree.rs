//! Parameters as Python data, to and from the core's `Data`.

use crate::{
    Object,
    arguments::{each, each_item, wide_integer},
    boundary::gil,
    call::{Call, hook},
    error::Result,
    value::Value,
};
use irkind::{Data, Descriptor, param::Arena};
use irkind_bindings::{IrkStatus, construct, tree};
use pyo3::{
    IntoPyObjectExt, PyTraverseError, PyVisit, intern,
    prelude::*,
    types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple},
};
use std::hash::{Hash, Hasher};

/// A Rust object or a payload that `owner` holds. It can be passed back as a parameter.
#[pyclass(frozen, eq, hash, get_all, module = "irkind._native")]
pub(crate) struct Owned {
    /// The value that holds it.
    owner: Py<Value>,
    /// Its place among the objects that the value holds.
    index: i64,
}

impl PartialEq for Owned {
    fn eq(&self, other: &Self) -> bool {
        (self.owner.get().handle, self.index) == (other.owner.get().handle, other.index)
    }
}

impl Hash for Owned {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.owner.get().handle, self.index).hash(hasher);
    }
}

#[pymethods]
impl Owned {
    #[new]
    fn new(owner: Py<Value>, index: i64) -> Self {
        Self { owner, index }
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> std::result::Result<(), PyTraverseError> {
        visit.call(&self.owner)
    }
}

/// The value of `kind` with these parameters, by position and by name.
pub(crate) fn construct<'py>(
    call: Call<'_, 'py>,
    kind: &Descriptor,
    args: &[Object<'py>],
    kwargs: Option<&Bound<'py, PyDict>>,
) -> Result<Object<'py>> {
    let arena = Arena::default();
    let mut params = Vec::with_capacity(args.len());
    for (index, arg) in args.iter().enumerate() {
        params.push((tree::name_at(kind, index, args.len())?, read(call, &arena, arg, 1)?));
    }
    if let Some(kwargs) = kwargs {
        params.extend(read_entries(call, &arena, kwargs, 1)?);
    }
    call.wrap(call.verifying(|| construct::construct(kind, params))?)
}

/// The tree for `object`, whose strings are copied into `arena`.
pub(crate) fn read<'a>(call: Call<'a, '_>, arena: &'a Arena, object: &Object<'_>, level: u32) -> Result<Data<'a>> {
    tree::check_level(level)?;
    Ok(if object.is_instance_of::<Value>() {
        Data::Handle(call.unwrap(object)?)
    } else if object.is_none() {
        Data::None
    } else if let Ok(flag) = object.cast::<PyBool>() {
        Data::Bool(flag.is_true())
    } else if object.is_instance_of::<PyInt>() {
        let value = wide_integer(object)?;
        let data = value.to_i128().map(Data::Int).or_else(|| value.to_u128().map(Data::Unsigned));
        data.ok_or_else(|| IrkStatus::OutOfRange.because("the integer does not fit in 128 bits"))?
    } else if let Ok(real) = object.cast::<PyFloat>() {
        Data::Float(real.value())
    } else if let Ok(text) = object.cast::<PyString>() {
        Data::Str(arena.str(text.to_str()?))
    } else if let Ok(bytes) = object.cast::<PyBytes>() {
        Data::Bytes(arena.slice(bytes.as_bytes()))
    } else if object.is_exact_instance_of::<PyList>() || object.is_exact_instance_of::<PyTuple>() {
        Data::List(each_item(object, |item| read(call, arena, item, level + 1))?.into_vec())
    } else if let Ok(entries) = object.cast_exact::<PyDict>() {
        Data::Record(read_entries(call, arena, entries, level + 1)?)
    } else if let Ok(owned) = object.cast::<Owned>() {
        tree::owned_object(call.unwrap(owned.get().owner.bind(object.py()))?, owned.get().index)?
    } else {
        let plain = hook(intern!(object.py(), "plain"), (object,))?;
        let data = read(call, arena, &plain, level);
        gil::release(plain);
        data?
    })
}

fn read_entries<'a>(
    call: Call<'a, '_>,
    arena: &'a Arena,
    entries: &Bound<'_, PyDict>,
    level: u32,
) -> Result<Vec<(&'a str, Data<'a>)>> {
    // Reading an item may run Python code, which could change the dictionary.
    let entries: Vec<_> = entries.iter().collect();
    let entry = |(name, item): &(Object<'_>, _)| Ok((arena.str(name.extract()?), read(call, arena, item, level)?));
    entries.iter().map(entry).collect()
}

/// Turns the trees of one value into Python data.
pub(crate) struct Writer<'c, 'py> {
    call: Call<'c, 'py>,
    /// `None` for parameters that are not yet a value's, which hold no owned object.
    owner: Option<&'c Bound<'py, Value>>,
    next_owned: i64,
}

impl<'c, 'py> Writer<'c, 'py> {
    pub(crate) fn new(call: Call<'c, 'py>, owner: impl Into<Option<&'c Bound<'py, Value>>>, next_owned: i64) -> Self {
        Self { call, owner: owner.into(), next_owned }
    }

    pub(crate) fn record(&mut self, entries: &[(&str, Data<'_>)]) -> Result<Bound<'py, PyDict>> {
        let record = PyDict::new(self.call.py());
        for (name, data) in entries {
            record.set_item(name, self.write(data)?)?;
        }
        Ok(record)
    }

    pub(crate) fn list(&mut self, items: &[Data<'_>]) -> Result<Object<'py>> {
        Ok(PyList::new(self.call.py(), each(items, |item| self.write(item))?)?.into_any())
    }

    pub(crate) fn write(&mut self, data: &Data<'_>) -> Result<Object<'py>> {
        let py = self.call.py();
        if matches!(data, Data::List(_) | Data::Record(_)) {
            gil::check_stack()?;
        }
        Ok(match *data {
            Data::None => py.None().into_bound(py),
            Data::Bool(flag) => flag.into_bound_py_any(py)?,
            Data::Int(value) => match i64::try_from(value) {
                Ok(small) => small.into_bound_py_any(py)?,
                Err(_) => value.into_bound_py_any(py)?,
            },
            Data::Unsigned(value) => value.into_bound_py_any(py)?,
            Data::Float(real) => real.into_bound_py_any(py)?,
            Data::Str(text) => text.into_bound_py_any(py)?,
            Data::Bytes(bytes) => PyBytes::new(py, bytes).into_any(),
            // A verifier may be asked about the values of a scratch context, which Python cannot hold.
            Data::Handle(value) if value.context() != self.call.ctx() => {
                self.call.wrap(self.call.ctx().import(value)?)?
            }
            Data::Handle(value) => self.call.wrap(value)?,
            Data::List(ref items) => self.list(items)?,
            Data::Record(ref entries) => self.record(entries)?.into_any(),
            Data::Owned(_) => {
                self.next_owned += 1;
                let owned = self.owner.map(|owner| Owned { owner: owner.clone().unbind(), index: self.next_owned - 1 });
                owned.into_bound_py_any(py)?
            }
            #[allow(unreachable_patterns, reason = "`Data` may grow")]
            _ => return Err(data.mismatch("a parameter that Python can hold").into()),
        })
    }
}
