"""The context, which makes values and knows their kinds."""

from __future__ import annotations

import operator
import weakref
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, Self, TypeVar

from . import _abi as abi
from . import _foreign
from ._errors import Error, Status
from ._foreign import ForeignKind
from ._kinds import Kind, Target
from ._library import Library, default_library
from ._values import Attribute, Type, Value

T = TypeVar("T")


class Context:
    """Owns and uniques attributes and types. It has `builtin` loaded, and any `dialects` that are named.

    It lives as long as it or one of its values or kinds is referred to, or until `close`. Threads may share it.
    """

    def __init__(self, *dialects: str, allow_unregistered: bool = False, library: Library | None = None) -> None:
        self.library = library or default_library()
        self._handle: abi.Context = self.library._call("context_create")
        self._objects: dict[int, object] = {}
        self._foreign: set[int] = set()
        self._destroy = weakref.finalize(self, self.library._dll.irk_context_destroy, self._handle)
        self._destroy.atexit = False  # Other exit handlers may still use its values.
        self._call("context_allow_unregistered", bool(allow_unregistered))
        for dialect in dialects:
            self.load(dialect)

    def close(self) -> None:
        """Destroys it now, so that using it or its values raises `Error`. Closing it again does nothing."""
        self._destroy()

    @property
    def closed(self) -> bool:
        """Whether it has been closed."""
        return not self._destroy.alive

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def load(self, dialect: str) -> None:
        """Loads one of `library.dialects`."""
        self._call("context_load_dialect", abi.Str.of(dialect))

    @property
    def dialects(self) -> list[str]:
        """The dialects that are loaded or have a kind defined."""
        return self._list("context_dialects", convert=abi.Str.to_str)

    def parse_attribute(self, text: str) -> Attribute:
        """The attribute with this text."""
        return Attribute(self, self._call("parse", abi.ATTRIBUTE, abi.Str.of(text)))

    def parse_type(self, text: str) -> Type:
        """The type with this text."""
        return Type(self, self._call("parse", abi.TYPE, abi.Str.of(text)))

    def string_attr(self, value: str | bytes) -> Attribute:
        """A string attribute."""
        return Attribute(self, self._call("string_attr_get", abi.Str.of(value)))

    def integer_attr(self, ty: Type, value: int) -> Attribute:
        """An integer attribute of any width."""
        value = operator.index(value)
        data = value.to_bytes(value.bit_length() // 8 + 1, "little", signed=True)
        return Attribute(self, self._call("integer_attr_get_wide", self._ref(ty), abi.Str.of(data)))

    def float_attr(self, ty: Type, value: float) -> Attribute:
        """The float attribute nearest to `value`."""
        return Attribute(self, self._call("float_attr_get", self._ref(ty), float(value)))

    def array_attr(self, items: Iterable[Attribute]) -> Attribute:
        """An array of attributes."""
        return Attribute(self, self._call("array_attr_get", abi.RefList.of(map(self._ref, items))))

    def dictionary_attr(self, entries: Mapping[str, Attribute]) -> Attribute:
        """A dictionary of attributes."""
        items = (abi.Entry(abi.Str.of(name), self._ref(value)) for name, value in entries.items())
        return Attribute(self, self._call("dictionary_attr_get", abi.EntryList.of(items)))

    def kind(self, name: str) -> Kind:
        """The kind (`#builtin.string`, `!builtin.integer`), interface (`ShapedType`) or root of this name."""
        return self._kind(self._id(name))

    def kinds(self, dialect: str) -> list[Kind]:
        """The kinds and abstract kinds of one of `dialects`."""
        return self._list("dialect_kinds", abi.Str.of(dialect), convert=self._kind)

    def define_abstract(self, name: str) -> Kind:
        """Defines an abstract kind called `#dialect.mnemonic` or `!dialect.mnemonic`."""
        return Kind(self, self._call("define_abstract", abi.Str.of(name)))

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
        `parse` undoes `str`, and implies `payload`. `verify(params, payload)` raises to refuse a new value.
        """
        kind = _foreign.define(self, name, params or {}, payload, _foreign.Hooks(parse, verify))
        self._foreign.add(kind._id)
        return kind

    def declare_supertype(self, kind: str, supertype: str) -> None:
        """`Kind.set_supertype` by name. It takes effect when both are loaded or defined."""
        self._call("declare_supertype", abi.Str.of(kind), abi.Str.of(supertype))

    def _call(self, name: str, *args: object) -> Any:
        return self.library._call(name, self._handle, *args)

    def _list(self, name: str, *args: object, convert: Callable[[Any], T]) -> list[T]:
        return self.library._list(name, self._handle, *args, convert=convert)

    def _value(self, ref: abi.Ref) -> Value:
        return (Type if self.library._call("isa", ref, abi.TYPE) else Attribute)(self, ref)

    def _kind(self, id: int) -> Kind:
        return (ForeignKind if id in self._foreign else Kind)(self, id)

    def _ref(self, value: Value) -> abi.Ref:
        if not isinstance(value, Value):
            raise TypeError(f"expected an Attribute or a Type, found {type(value).__name__}")
        self._check_library(value.context)
        return value._ref

    def _id(self, target: Target) -> int:
        if isinstance(target, str):
            return int(self._call("id_named", abi.Str.of(target)))
        if isinstance(target, Kind):
            self._check_library(target.context)
            return target._id
        if target not in (Attribute, Type):
            raise TypeError(f"expected a Kind, a name, Attribute or Type, found {target!r}")
        return abi.TYPE if target is Type else abi.ATTRIBUTE

    def _check_library(self, other: Context) -> None:
        # Each library numbers its own contexts and kinds, so it cannot tell another's from its own.
        if other.library._dll._handle != self.library._dll._handle:
            raise Error(Status.OTHER_CONTEXT, "it belongs to a context of another library")
