"""The builtin attributes, other than elements, affine maps and locations, under the names of MLIR's bindings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

from . import _native
from ._interfaces import MemRefLayoutAttr, Shape, TypedAttr
from ._native import DYNAMIC, Constructor, Getter, Parameter, make
from ._types import Singleton
from ._values import Attribute, Type

if TYPE_CHECKING:
    from collections.abc import Callable, ItemsView, KeysView, ValuesView

    from ._context import Context

T = TypeVar("T")


class Items(Attribute, Generic[T]):
    """Gives the rest of a `Sequence` to a class that has `__len__` and `__getitem__`.

    It cannot inherit from `Sequence`, whose metaclass would slow down `isinstance` for it.
    """

    __slots__ = ()

    if TYPE_CHECKING:

        def __len__(self) -> int: ...
        def __getitem__(self, index: Any, /) -> Any: ...
        def index(self, value: object, start: int = 0, stop: int = ...) -> int: ...
        def count(self, value: object) -> int: ...
    else:
        index, count = Sequence.index, Sequence.count

    def __iter__(self) -> Iterator[T]:
        return map(self.__getitem__, range(len(self)))

    def __reversed__(self) -> Iterator[T]:
        return map(self.__getitem__, reversed(range(len(self))))

    def __contains__(self, value: object) -> bool:
        return any(item == value for item in self)


Sequence.register(Items)


class UnitAttr(Attribute, Singleton, kind="#builtin.unit"):
    """`unit`"""

    __slots__ = ()


class StringAttr(_native.StringAttr, TypedAttr, kind="#builtin.string"):
    """`"text"`"""

    __slots__ = ()

    type: Getter[Type] = Getter("type")
    explicit_type: Parameter[Type | None] = Parameter("explicit_type")

    @staticmethod
    def get_typed(type: Type, value: str | bytes) -> StringAttr:
        """`"value" : type`"""
        return make("typed_string", None, type, value)


class IntegerAttr(_native.IntegerAttr, TypedAttr, kind="#builtin.integer"):
    """`42 : i32`. It works as an `int`, so zero is false."""

    __slots__ = ()

    ty: Getter[Type] = Getter("type")
    type = ty


class BoolAttr(IntegerAttr, kind="#builtin.integer", view="bool"):
    """`true` or `false`."""

    __slots__ = ()

    value: Getter[bool] = Getter("truth")

    @staticmethod
    def get(value: bool, context: Context | None = None) -> BoolAttr:  # type: ignore[override]
        """`true` or `false`."""
        return make("bool", context, bool(value))


class FloatAttr(_native.FloatAttr, TypedAttr, kind="#builtin.float"):
    """`1.5 : f32`. It works as a `float`, so zero is false."""

    __slots__ = ()

    ty: Getter[Type] = Getter("type")
    type = ty

    @staticmethod
    def get_f32(value: float, context: Context | None = None) -> FloatAttr:
        """The `f32` that is nearest to `value`."""
        return make("f32", context, value)

    @staticmethod
    def get_f64(value: float, context: Context | None = None) -> FloatAttr:
        """`value : f64`"""
        return make("f64", context, value)

    get_unchecked = staticmethod(_native.FloatAttr.get)


class TypeAttr(Attribute, kind="#builtin.type"):
    """A type where an attribute is wanted."""

    __slots__ = ()

    value: Getter[Type] = Getter("held_type")

    @staticmethod
    def get(value: Type, context: Context | None = None) -> TypeAttr:
        """The attribute that holds `value`."""
        return make("type", context, value)


class ArrayAttr(_native.ArrayAttr, Items[Attribute], kind="#builtin.array"):
    """`[1, "two"]`. It is a sequence of attributes."""

    __slots__ = ()

    values: Getter[list[Attribute]] = Getter("items")

    def __iter__(self) -> Iterator[Attribute]:
        return iter(self.values)

    def __add__(self, others: Iterable[Attribute]) -> ArrayAttr:
        return self.get([*self, *others], self.context)


class NamedAttribute(str):
    """An entry of a `DictAttr`. It is the entry's name, so it serves as a key too."""

    __slots__ = ("attr",)
    attr: Attribute

    @property
    def name(self) -> str:
        """The name as a plain `str`."""
        return str(self)


class _DictGet:
    """`DictAttr.get` makes a dictionary, as in MLIR, and `attr.get` looks a name up, as in any mapping."""

    @overload
    def __get__(self, attr: None, owner: type) -> _native.DictConstructor: ...
    @overload
    def __get__(self, attr: DictAttr, owner: type) -> Callable[..., Any]: ...
    def __get__(self, attr: DictAttr | None, owner: type) -> Any:
        return _make_dict if attr is None else attr._lookup


_make_dict = _native.DictAttr._get


class DictAttr(_native.DictAttr, Attribute, kind="#builtin.dictionary"):
    """`{name = "main"}`. It is a mapping in the order of its names, and an integer index gives a `NamedAttribute`."""

    __slots__ = ()

    entries: Parameter[list[list[Attribute]]] = Parameter("entries")
    _dict: Getter[dict[str, Attribute]] = Getter("dict")
    get = _DictGet()

    def _lookup(self, name: str, default: object = None) -> object:
        return self[name] if name in self else default  # noqa: SIM401

    def __iter__(self) -> Iterator[NamedAttribute]:
        return map(self.__getitem__, range(len(self)))

    def keys(self) -> KeysView[str]:
        """Its names."""
        return self._dict.keys()

    def values(self) -> ValuesView[Attribute]:
        """Its attributes."""
        return self._dict.values()

    def items(self) -> ItemsView[str, Attribute]:
        """Its names with their attributes."""
        return self._dict.items()

    def __or__(self, others: Mapping[str, Attribute] | DictAttr) -> DictAttr:
        return _make_dict({**self._dict, **others}, self.context)


Mapping.register(DictAttr)


class SymbolRefAttr(Attribute, kind="#builtin.symbol_ref"):
    """`@outer::@inner`"""

    __slots__ = ()

    name: Parameter[StringAttr] = Parameter("name")
    nested: Parameter[list[StringAttr]] = Parameter("nested")
    value: Getter[list[str]] = Getter("symbols")
    """Its symbols, the outermost first."""

    @staticmethod
    def get(symbols: Iterable[str], context: Context | None = None) -> SymbolRefAttr:
        """The reference through these symbols, the outermost first."""
        if isinstance(symbols, str):
            raise TypeError("expected a list of symbols, found a str")
        return make("symbol", context, symbols)


class FlatSymbolRefAttr(SymbolRefAttr, kind="#builtin.symbol_ref", view="flat"):
    """`@main`"""

    __slots__ = ()

    value: Getter[str] = Getter("symbol")  # type: ignore[assignment]

    @staticmethod
    def get(value: str, context: Context | None = None) -> FlatSymbolRefAttr:  # type: ignore[override]
        """The reference to this symbol."""
        return make("flat_symbol", context, value)


class DistinctAttr(Attribute, kind="#builtin.distinct"):
    """`distinct[0]<unit>`. It is equal to no other, whatever it refers to."""

    __slots__ = ()

    referenced: Parameter[Attribute] = Parameter("referenced")

    @staticmethod
    def create(referenced: Attribute) -> DistinctAttr:
        """A new one."""
        return make("distinct", None, referenced)


class OpaqueAttr(TypedAttr, kind="#builtin.opaque"):
    """An attribute of a dialect that is not loaded."""

    __slots__ = ()

    dialect: Parameter[str] = Parameter("dialect")
    dialect_namespace = dialect
    explicit_type: Parameter[Type | None] = Parameter("explicit_type")

    @staticmethod
    def get(dialect_namespace: str, buffer: bytes | str, type: Type, context: Context | None = None) -> OpaqueAttr:
        """`#dialect_namespace<buffer> : type`"""
        text = buffer if isinstance(buffer, str) else str(buffer, "utf-8")
        return Constructor(OpaqueAttr._kind_name)(dialect_namespace, text, type, context=context)

    @property
    def data(self) -> bytes:
        """Its text after the dialect's name."""
        return str(self.params["data"]).encode()


class StridedLayoutAttr(MemRefLayoutAttr, kind="#builtin.strided_layout"):
    """`strided<[4, 1], offset: ?>`"""

    __slots__ = ()

    offset: Getter[int] = Getter("offset")
    strides: Getter[list[int]] = Getter("strides")

    @staticmethod
    def get(offset: int, strides: Shape, context: Context | None = None) -> StridedLayoutAttr:
        """The layout with this offset and these strides, any of which may be `DYNAMIC`."""
        return make("strided", context, offset, strides)

    @staticmethod
    def get_fully_dynamic(rank: int, context: Context | None = None) -> StridedLayoutAttr:
        """The layout whose offset and strides are all `DYNAMIC`."""
        return make("strided", context, DYNAMIC, [DYNAMIC] * rank)
