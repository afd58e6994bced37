//! The context, and which one a call works in.

use crate::{
    Object,
    arguments::{Few, each, items, text},
    boundary::{gil::Guarded, object::Objects},
    call::{Call, Instance, enter, read},
    error::{Raised, Result},
    foreign, models,
    schema::Schema,
    tree,
    value::{Value, is_large, replacer},
};
use irkind::{AnyHandle, Order, Root, TypeId, Walk, param::SharedBytes};
use irkind_bindings::{
    catalog,
    files::{self, Form},
    ids,
};
use irkind_builtin::{Builtin, DenseResourceElementsAttr, DistinctAttr};
use pyo3::{
    PyTraverseError, PyVisit,
    exceptions::PyRuntimeError,
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyBytes, PyDict, PyList, PyTuple},
};
use rustc_hash::FxHashSet;
use std::{cell::RefCell, rc::Rc};

/// How many bytes of text take about as long as a thread's turn with the GIL is worth: some tenths of a millisecond.
pub(crate) const LONG_TEXT: usize = 16 << 10;

thread_local! {
    /// The contexts of this thread's `with` statements, the innermost last.
    static ENTERED: RefCell<Vec<Py<Context>>> = const { RefCell::new(Vec::new()) };
}

/// The native part of `irkind.Context`.
#[pyclass(frozen, subclass, module = "irkind._native")]
pub(crate) struct Context {
    instance: Guarded<RefCell<Option<Rc<Instance>>>>,
    pub(crate) objects: Objects,
}

impl Context {
    /// `None` once it is closed.
    #[inline]
    pub(crate) fn instance(&self, py: Python<'_>) -> Option<Rc<Instance>> {
        self.instance.get(py).borrow().clone()
    }
}

/// The context that a constructor works in: the one that it is given, or that of the first value among `arguments`,
/// or that of the innermost `with`.
#[inline]
pub(crate) fn choose<'a, 'py: 'a>(
    py: Python<'py>,
    given: Option<&Bound<'py, Context>>,
    arguments: impl IntoIterator<Item = &'a Object<'py>>,
) -> Result<Bound<'py, Context>> {
    given.cloned().or_else(|| arguments.into_iter().find_map(owner)).map_or_else(|| current(py), Ok)
}

#[inline]
fn owner<'py>(argument: &Object<'py>) -> Option<Bound<'py, Context>> {
    Some(argument.cast::<Value>().ok()?.get().context.bind(argument.py()).clone())
}

#[inline]
fn current(py: Python<'_>) -> Result<Bound<'_, Context>> {
    let message = "there is no context: pass `context=`, or make the call inside `with Context():`";
    current_context(py).ok_or_else(|| PyRuntimeError::new_err(message).into())
}

/// [`choose`], where an argument may also be a list of values, or a context.
#[inline]
pub(crate) fn choose_among<'a, 'py: 'a>(
    py: Python<'py>,
    given: Option<&Bound<'py, Context>>,
    arguments: impl IntoIterator<Item = &'a Object<'py>>,
) -> Result<Bound<'py, Context>> {
    let owner_in = |argument: &Object<'py>| {
        let first = match (argument.cast_exact::<PyList>(), argument.cast_exact::<PyTuple>()) {
            (Ok(list), _) => list.iter().next()?,
            (_, Ok(tuple)) => tuple.iter().next()?,
            _ => argument.clone(),
        };
        owner(&first).or_else(|| first.cast_into().ok())
    };
    given.cloned().or_else(|| arguments.into_iter().find_map(owner_in)).map_or_else(|| current(py), Ok)
}

/// The context of this thread's innermost `with`.
#[pyfunction]
#[inline]
pub(crate) fn current_context(py: Python<'_>) -> Option<Bound<'_, Context>> {
    ENTERED.with_borrow(|entered| entered.last().map(|context| context.bind(py).clone()))
}

/// [`choose_among`], for the constructors that are written in Python.
#[pyfunction]
#[pyo3(signature = (context, *values))]
pub(crate) fn choose_context<'py>(
    context: Option<&Bound<'py, Context>>,
    values: &Bound<'py, PyTuple>,
) -> Result<Bound<'py, Context>> {
    choose_among(values.py(), context, &values.iter().collect::<Few<_>>())
}

/// The names of the dialects that a context can load, in order.
#[pyfunction]
pub(crate) fn available_dialects() -> Vec<&'static str> {
    catalog::names()
}

/// The attribute with this text.
#[pyfunction]
#[pyo3(signature = (asm, context = None))]
pub(crate) fn parse_attribute<'py>(asm: &Object<'py>, context: Option<&Bound<'py, Context>>) -> Result<Object<'py>> {
    parse(Root::Attribute, asm, context)
}

/// The type with this text.
#[pyfunction]
#[pyo3(signature = (asm, context = None))]
pub(crate) fn parse_type<'py>(asm: &Object<'py>, context: Option<&Bound<'py, Context>>) -> Result<Object<'py>> {
    parse(Root::Type, asm, context)
}

fn parse<'py>(root: Root, asm: &Object<'py>, given: Option<&Bound<'py, Context>>) -> Result<Object<'py>> {
    enter(&choose(asm.py(), given, None)?, |call| {
        let (ctx, text) = (call.ctx(), files::utf8(text(asm)?, "text")?);
        call.wrap(call.reading(text.len(), || files::parse(ctx, root, text))?)
    })
}

/// [`enter`], for a call that may give kinds a supertype or an interface, even if it then fails.
fn change<'py, T>(this: &Bound<'py, Context>, body: impl for<'c> FnOnce(Call<'c, 'py>) -> Result<T>) -> Result<T> {
    enter(this, |call| {
        let result = body(call);
        call.update_classes().and(result)
    })
}

fn bits(ids: &[TypeId]) -> Vec<u64> {
    ids.iter().map(|id| id.to_bits()).collect()
}

/// A kind's Rust name, whether it is abstract, its parameters, its supertypes and its interfaces.
type Description = (Option<String>, bool, Vec<String>, Vec<u64>, Vec<u64>);

#[pymethods]
impl Context {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> Result<Self> {
        let instance = Instance::default();
        instance.ctx.try_load::<Builtin>()?;
        Ok(Self { instance: Guarded::new(RefCell::new(Some(Rc::new(instance)))), objects: Objects::new() })
    }

    /// Frees its values now, so that using it or them raises `Error`. Calls that are using it finish first, and arrays
    /// that view its data stay valid. Closing it again does nothing.
    fn close(&self, py: Python<'_>) {
        self.instance.get(py).take();
    }

    /// Whether it has been closed.
    #[getter]
    fn closed(&self, py: Python<'_>) -> bool {
        self.instance(py).is_none()
    }

    fn __enter__<'py>(this: &Bound<'py, Self>) -> Bound<'py, Self> {
        ENTERED.with_borrow_mut(|entered| entered.push(this.clone().unbind()));
        this.get().instance(this.py()).inspect(|instance| instance.recent.enter());
        this.clone()
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(this: &Bound<'_, Self>, _exception: &Bound<'_, PyTuple>) {
        // Generators and coroutines may leave their `with` statements in any order.
        let left = ENTERED.with_borrow_mut(|all| all.iter().rposition(|each| each.is(this)).map(|at| all.remove(at)));
        left.and(this.get().instance(this.py())).inspect(|instance| instance.recent.exit());
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> std::result::Result<(), PyTraverseError> {
        let Ok(instance) = self.instance.get_in_traversal(&visit).try_borrow() else { return Ok(()) };
        instance.iter().try_for_each(|instance| {
            instance.classes.traverse(&visit)?;
            instance.recent.traverse(&visit)?;
            instance.payloads.traverse(&visit)
        })
    }

    fn __clear__(&self, py: Python<'_>) {
        self.close(py);
    }

    /// Whether the text of a dialect that is not loaded is kept opaque. By default it is refused.
    #[getter]
    fn allow_unregistered_dialects(this: &Bound<'_, Self>) -> Result<bool> {
        enter(this, |call| Ok(call.ctx().allows_unregistered_dialects()))
    }

    #[setter]
    fn set_allow_unregistered_dialects(this: &Bound<'_, Self>, allow: bool) -> Result<()> {
        enter(this, |call| {
            call.ctx().allow_unregistered_dialects(allow);
            Ok(())
        })
    }

    /// The dialects that are loaded or have a kind defined.
    #[getter]
    fn dialects(this: &Bound<'_, Self>) -> Result<Vec<String>> {
        enter(this, |call| Ok(call.ctx().dialects()))
    }

    fn _check_owns(this: &Bound<'_, Self>, value: &Object<'_>) -> Result<()> {
        enter(this, |call| call.unwrap::<AnyHandle<'_>>(value).map(drop))
    }

    fn _load(this: &Bound<'_, Self>, dialect: &str) -> Result<()> {
        change(this, |call| Ok(catalog::load(call.ctx(), dialect)?))
    }

    fn _id_named(this: &Bound<'_, Self>, name: &str) -> Result<u64> {
        enter(this, |call| Ok(ids::named(call.ctx(), name)?.to_bits()))
    }

    fn _name(this: &Bound<'_, Self>, id: u64) -> Result<String> {
        enter(this, |call| Ok(ids::name(call.ctx(), TypeId::from_bits(id))?))
    }

    fn _is_type(this: &Bound<'_, Self>, id: u64) -> Result<bool> {
        enter(this, |call| Ok(call.ctx().root_of(ids::known(call.ctx(), id)?) == Some(Root::Type)))
    }

    fn _describe(this: &Bound<'_, Self>, id: u64) -> Result<Description> {
        enter(this, |call| {
            let kind = ids::kind(call.ctx(), id)?;
            let params = kind.param_names().map(String::from).collect();
            Ok((
                kind.type_name().map(String::from),
                kind.is_abstract(),
                params,
                bits(kind.supertypes()),
                bits(kind.interfaces()),
            ))
        })
    }

    fn _schema(this: &Bound<'_, Self>, id: u64) -> Result<Schema> {
        enter(this, |call| Ok(Schema(ids::kind(call.ctx(), id)?.schema())))
    }

    fn _kinds(this: &Bound<'_, Self>, dialect: &str) -> Result<Vec<u64>> {
        enter(this, |call| Ok(ids::kinds(call.ctx(), dialect)?))
    }

    fn _is_subtype(this: &Bound<'_, Self>, sub: u64, sup: u64) -> Result<bool> {
        enter(this, |call| Ok(call.ctx().is_subtype(ids::known(call.ctx(), sub)?, ids::known(call.ctx(), sup)?)))
    }

    fn _set_supertype(this: &Bound<'_, Self>, kind: u64, supertype: u64) -> Result<()> {
        change(this, |call| {
            let ctx = call.ctx();
            Ok(ctx.set_supertype(ids::kind(ctx, kind)?.type_id(), ids::kind(ctx, supertype)?.type_id())?)
        })
    }

    /// `Kind.set_supertype` by name. It takes effect when both are loaded or defined.
    fn declare_supertype(this: &Bound<'_, Self>, kind: &str, supertype: &str) -> Result<()> {
        change(this, |call| Ok(ids::declare_supertype(call.ctx(), kind, supertype)?))
    }

    /// Defines a kind and lists it in `defined`, unless it is there. No Python code runs between the steps, so neither
    /// Ctrl-C nor another thread finds it half defined.
    fn _define(
        this: &Bound<'_, Self>,
        definition: &Object<'_>,
        supertype: Option<u64>,
        defined: &Bound<'_, PyDict>,
    ) -> Result<u64> {
        let parts: foreign::Definition<'_> = definition.extract()?;
        change(this, |call| {
            let ctx = call.ctx();
            call.instance.calls_python.set(true);
            if !defined.get_item(&parts.name)?.is_some_and(|known| known.is(definition)) {
                parts.define(ctx)?;
                defined.set_item(&parts.name, definition)?;
            }
            let kind = ids::kind_named(ctx, &parts.name)?.type_id();
            supertype.map_or(Ok(()), |supertype| ctx.set_supertype(kind, TypeId::from_bits(supertype)))?;
            models::attach(ctx, kind, &parts.interfaces).map(|()| kind.to_bits())
        })
    }

    /// Takes note of a class that Python has attached to `kind`, and lets Rust call its methods for `interfaces`.
    fn _attach(this: &Bound<'_, Self>, kind: u64, interfaces: Vec<u64>) -> Result<()> {
        change(this, |call| {
            call.instance.calls_python.set(true);
            call.instance.classes.attached.update(|count| count + 1);
            models::attach(call.ctx(), TypeId::from_bits(kind), &interfaces)
        })
    }

    /// The distinct attributes and the resources in all the values that Python holds.
    fn _values_with_identity<'py>(this: &Bound<'py, Self>) -> Result<Object<'py>> {
        enter(this, |call| {
            let mut seen = FxHashSet::default();
            for object in this.get().objects.all(call.py()) {
                let value: AnyHandle<'_> = call.unwrap(&object)?;
                value.walk(Order::Pre, |part| if seen.insert(part) { Walk::Advance } else { Walk::Skip });
            }
            seen.retain(|value| value.isa::<(DistinctAttr<'_>, DenseResourceElementsAttr<'_>)>());
            call.wrap_all(&Vec::from_iter(seen))
        })
    }

    fn _construct<'py>(
        this: &Bound<'py, Self>,
        kind: u64,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> Result<Object<'py>> {
        enter(this, |call| tree::construct(call, ids::kind(call.ctx(), kind)?, &items(args)?, kwargs))
    }

    fn _foreign_get<'py>(
        this: &Bound<'py, Self>,
        kind: u64,
        params: Vec<Object<'py>>,
        payload: Option<Object<'py>>,
    ) -> Result<Object<'py>> {
        enter(this, |call| {
            let (params, payload) = (each(&params, |param| call.unwrap(param))?, payload.map(foreign::payload));
            let (kind, payload) = (ids::kind(call.ctx(), kind)?, payload.transpose()?);
            call.wrap(call.verifying(|| kind.try_get(&params, payload.as_ref()))?)
        })
    }

    fn _values<'py>(this: &Bound<'py, Self>, kind: u64) -> Result<Object<'py>> {
        enter(this, |call| call.wrap_all(&ids::kind(call.ctx(), kind)?.values()?))
    }

    fn _import<'py>(this: &Bound<'py, Self>, value: &Bound<'py, Value>) -> Result<Object<'py>> {
        read(value, |_, value| {
            change(this, |call| {
                let ctx = call.ctx();
                call.wrap(call.releasing(is_large(value), || ctx.import(value))?)
            })
        })
    }

    fn _save<'py>(
        this: &Bound<'py, Self>,
        values: Vec<(String, Object<'py>)>,
        is_bytecode: bool,
        mlir_version: u32,
    ) -> Result<Bound<'py, PyBytes>> {
        enter(this, |call| {
            let (ctx, values) = (call.ctx(), each(&values, |(name, value)| Ok((&**name, call.unwrap(value)?)))?);
            let form = if is_bytecode { Form::Bytecode } else { Form::Aliases };
            Ok(PyBytes::new(call.py(), &call.releasing(true, || files::save(ctx, &values, form, mlir_version))?))
        })
    }

    fn _load_file<'py>(
        this: &Bound<'py, Self>,
        file: PyBackedBytes,
        is_bytecode: bool,
    ) -> Result<Vec<(String, Object<'py>)>> {
        enter(this, |call| {
            let (ctx, file) = (call.ctx(), SharedBytes::from_owner(file));
            let aliases = call.reading(file.len(), || match is_bytecode {
                true => files::load_bytecode(ctx, &file),
                false => Ok(ctx.parse_aliases(files::utf8(&file, "file")?)?),
            })?;
            aliases.iter().map(|(name, value)| Ok((name.into(), call.wrap(value)?))).collect()
        })
    }

    fn _bytecode_values<'py>(this: &Bound<'py, Self>, file: PyBackedBytes) -> Result<Vec<Object<'py>>> {
        enter(this, |call| {
            let (ctx, file) = (call.ctx(), SharedBytes::from_owner(file));
            let exception = |failure| Ok(PyErr::from(Raised::from(failure)).value(call.py()).clone().into_any());
            let entries = call.reading(file.len(), || files::bytecode_entries(ctx, &file))?;
            entries.into_iter().map(|entry| entry.map_or_else(exception, |value| call.wrap(value))).collect()
        })
    }

    fn _rewrite<'py>(
        this: &Bound<'py, Self>,
        file: PyBackedBytes,
        rule: &Object<'py>,
        rename: Option<&Object<'py>>,
    ) -> Result<Bound<'py, PyBytes>> {
        enter(this, |call| {
            let (file, mut replacer) = (SharedBytes::from_owner(file), replacer(call, rule, rename)?);
            Ok(PyBytes::new(call.py(), &call.verifying(|| files::rewrite(call.ctx(), &file, &mut replacer))?))
        })
    }
}
