"""The context, which makes values and knows their kinds."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, Self, SupportsFloat, SupportsIndex, TypeVar

from . import _native, _pickling
from ._attributes import ArrayAttr, DictAttr, FloatAttr, IntegerAttr, StringAttr
from ._classes import interface_class, new_class, own_class
from ._errors import Error, Status
from ._interfaces import implemented
from ._kinds import Definition, ForeignKind, Kind, Target
from ._values import Attribute, Rule, Type, Value

V = TypeVar("V", bound=Value)

_ROOTS: dict[type[Value], str] = {Attribute: "Attribute", Type: "Type"}


class _Current:
    def __get__(self, ctx: object, owner: type) -> Context | None:
        return _native.current_context()


class Context(_native.Context):
    """Owns and uniques attributes and types. It has `builtin` loaded, and any `dialects` that are named.

    Inside `with ctx:` it is the thread's current context, which constructors use when their arguments name none. It
    lives as long as it or one of its values or kinds is referred to, or until `close`. Threads may share it.
    """

    current = _Current()

    def __init__(self, *dialects: str | type[Value], allow_unregistered: bool = False) -> None:
        # The kinds that Python has defined here. A verifier may run as soon as Rust knows its kind's name, so it is
        # found by that name.
        self._defined: dict[str, Definition] = {}
        self._defined_ids: dict[Definition, int] = {}
        self._models: dict[int, list[type[Value]]] = {}
        self._identities: _pickling.Identities | None = None
        _pickling.LIVE.add(self)
        self.allow_unregistered_dialects = bool(allow_unregistered)
        for dialect in dialects:
            self.load(dialect)

    def load(self, dialect: str | type[Value]) -> None:
        """Loads one of `available_dialects()`, or a class from `define`, so that its text parses."""
        if isinstance(dialect, str):
            self._load(dialect)
        else:
            self._id(dialect)

    def load_all_available_dialects(self) -> None:
        """Loads each of `available_dialects()`."""
        for dialect in _native.available_dialects():
            self._load(dialect)

    def enable_multithreading(self, enable: bool) -> None:
        """Does nothing, as threads may always share a context."""

    def parse_attribute(self, text: str) -> Attribute:
        """The attribute with this text."""
        return _native.parse_attribute(text, self)

    def parse_type(self, text: str) -> Type:
        """The type with this text."""
        return _native.parse_type(text, self)

    def string_attr(self, value: str | bytes) -> StringAttr:
        """A string attribute."""
        return StringAttr.get(value, self)

    def integer_attr(self, ty: Type, value: SupportsIndex) -> IntegerAttr:
        """An integer attribute of any width."""
        self._check_owns(ty)
        return IntegerAttr.get(ty, value)

    def float_attr(self, ty: Type, value: SupportsFloat) -> FloatAttr:
        """The float attribute nearest to `value`."""
        return FloatAttr.get(ty, value, context=self)

    def array_attr(self, items: Iterable[Attribute]) -> ArrayAttr:
        """An array of attributes."""
        return ArrayAttr.get(items, self)

    def dictionary_attr(self, entries: Mapping[str, Attribute]) -> DictAttr:
        """A dictionary of attributes."""
        return DictAttr.get(entries, self)

    def import_value(self, value: V) -> V:
        """A copy here of a value of another context. The kinds that Python defined there come along."""
        for definition in value.context._definitions_in(value.walk()) if value.context._defined else ():
            if definition.name not in self._defined:
                self._ensure(definition)
        copy: V = value._keep_view(self._import(value))
        return copy

    def to_aliases(self, values: Mapping[str, Value], *, mlir_version: int = 22) -> str:
        """The alias file that names these values, as that release of MLIR reads it."""
        return self._save(_entries(values), False, mlir_version).decode()

    def parse_aliases(self, text: str | bytes) -> dict[str, Any]:
        """The values of an alias file, by name. A name has its sigil only if an attribute and a type share it."""
        return _by_name(self._load_file(text.encode() if isinstance(text, str) else _as_bytes(text), False))

    def to_bytecode(self, values: Mapping[str, Value], *, mlir_version: int = 22) -> bytes:
        """`to_aliases`, in MLIR's bytecode."""
        return self._save(_entries(values), True, mlir_version)

    def parse_bytecode(self, data: bytes | bytearray | memoryview) -> dict[str, Any]:
        """`parse_aliases`, for what `to_bytecode` returned."""
        return _by_name(self._load_file(_as_bytes(data), True))

    def bytecode_values(self, data: bytes | bytearray | memoryview) -> list[Value | Error]:
        """The attributes and then the types in the tables of any bytecode file, such as one that holds operations.

        In place of one that cannot be read, as when its dialect is not loaded, there is the `Error` that says why.
        """
        return self._bytecode_values(_as_bytes(data))

    def rewrite(self, data: bytes | bytearray | memoryview, rule: Rule, *, rename: Rule | None = None) -> bytes:
        """Any bytecode file with `Attribute.replace` applied to each of its attributes and types.

        Its operations stay as they are. An entry that cannot be read is an error, so load its dialect first.
        """
        return self._rewrite(_as_bytes(data), rule, rename)

    def kind(self, name: Target) -> Kind:
        """The kind (`#builtin.string`, `!builtin.integer`), interface (`ShapedType`) or root of a name or a class."""
        return self._kind(self._id(name))

    def kinds(self, dialect: str) -> list[Kind]:
        """The kinds and abstract kinds of one of `dialects`."""
        return [self._kind(id) for id in self._kinds(dialect)]

    def define_abstract(self, name: str) -> Kind:
        """Defines an abstract kind called `#dialect.mnemonic` or `!dialect.mnemonic`."""
        return Kind(self, self._ensure(Definition(name, new_class(name, ()), None)))

    def define_foreign(
        self,
        name: str,
        params: Mapping[str, type[Value]] | None = None,
        *,
        payload: bool = False,
        parse: Callable[[str], Hashable] | None = None,
        verify: Callable[[list[Value], Any], object] | None = None,
    ) -> ForeignKind:
        """Defines a kind called `#dialect.mnemonic` or `!dialect.mnemonic`. `params` maps to `Attribute` or `Type`.

        With `payload`, each value carries an object that is uniqued by `hash` and `==`, and printed by `str`.
        `parse` undoes `str`, and implies `payload`. `verify(params, payload)` raises or returns `False` to refuse a
        new value.
        """
        params, payload = params or {}, payload or parse is not None
        if odd := [root for root in params.values() if root not in _ROOTS]:
            raise TypeError(f"expected Attribute or Type, found {odd[0]!r}")
        fields = [(param, [_ROOTS[root].lower()]) for param, root in params.items()]
        cls = new_class(name, [*params, *["payload"] * payload])
        return ForeignKind(self, self._ensure(Definition(name, cls, fields, payload, parse, verify)))

    def attach(self, kind: Target, model: type[Value]) -> None:
        """Makes the values of a kind and its descendants instances of `model`, those made earlier too.

        So they get its methods, and implement the interfaces among its bases.
        """
        id = self._id(kind)
        own = own_class(self, id)
        if issubclass(own, Type) != issubclass(model, Type):
            raise Error(Status.MIXED_ROOTS, f"`{self._name(id)}` cannot be a {model.__name__}")
        models = self._models.setdefault(id, [])
        interfaces = implemented(model, own if issubclass(model, own) else Value)
        if model not in models:
            if known := [each for each in interfaces if self._is_subtype(id, each)]:
                raise Error(Status.SECOND_MODEL, f"`{self._name(id)}` implements `{self._name(known[0])}` already")
            models.append(model)
        self._attach(id, interfaces)

    def _ensure(self, definition: Definition) -> int:
        """The id of a kind that Python defines, which is defined here now if it was not."""
        if definition not in self._defined_ids:
            parent = definition.supertype
            supertype = self._ensure(parent) if isinstance(parent, Definition) else self._id(parent) if parent else None
            if supertype and not self._describe(supertype)[1]:
                message = f"`{definition.name}` cannot descend from `{self._name(supertype)}`, which is not abstract"
                raise Error(Status.NOT_ABSTRACT, message)
            self._defined_ids[definition] = self._define(definition, supertype, self._defined)
        return self._defined_ids[definition]

    def _definitions_in(self, values: Iterable[Value]) -> list[Definition]:
        names = map(self._name, dict.fromkeys(value._kind for value in values))
        return [self._defined[name] for name in names if name in self._defined]

    def _kind(self, id: int) -> Kind:
        definition = self._defined.get(self._name(id)) if self._defined else None
        return (ForeignKind if definition and definition.fields is not None else Kind)(self, id)

    def _class(self, id: int) -> type[Value]:
        name = self._name(id)
        if name.startswith(("#", "!")):
            return own_class(self, id)
        return next((root for root in _ROOTS if self._id(root) == id), None) or interface_class(self, id)

    def _id(self, target: Target) -> int:
        if isinstance(target, str):
            return self._id_named(target)
        if isinstance(target, Kind):
            return target._id
        members = vars(target) if isinstance(target, type) and issubclass(target, Value) else {}
        if "_definition" in members:
            return self._ensure(members["_definition"])
        if "_interface_id" in members:
            return target._interface_id
        if "_kind_name" in members:
            self._load(target._kind_name[1:].partition(".")[0])
            return self._id_named(target._kind_name)
        if members and target in _ROOTS:
            return self._id_named(_ROOTS[target])
        raise TypeError(f"expected a Kind, or the name or the class of one, found {target!r}")

    def _reduce_value(self, value: Value) -> tuple[Any, ...]:
        return _pickling.reduce_value(value)

    def __reduce__(self) -> tuple[Any, ...]:
        return _pickling.reduce_context(self)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"Context({'<closed>' if self.closed else ', '.join(map(repr, self.dialects))})"


def _as_bytes(data: bytes | bytearray | memoryview) -> bytes:
    return data if isinstance(data, bytes) else memoryview(data).tobytes()


def _entries(values: Mapping[str, Value]) -> list[tuple[str, Value]]:
    return [(name.removeprefix("!" if isinstance(value, Type) else "#"), value) for name, value in values.items()]


def _by_name(entries: list[tuple[str, Value]]) -> dict[str, Any]:
    values = dict(entries)
    if len(values) == len(entries):
        return values
    shared = {name for name, value in entries if values[name] is not value}
    return {
        (("!" if isinstance(value, Type) else "#") + name if name in shared else name): value for name, value in entries
    }
