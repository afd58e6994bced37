"""The builtin attributes, other than elements, affine maps and locations, under the names of MLIR's bindings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from . import _native
from ._interfaces import MemRefLayoutAttr, TypedAttr
from ._native import DYNAMIC, Constructor, Getter, Parameter
from ._types import Singleton
from ._values import Attribute, Items, Type

if TYPE_CHECKING:
    from collections.abc import ItemsView, KeysView, ValuesView

    from ._context import Context


class UnitAttr(Attribute, Singleton, kind="#builtin.unit"):
    """`unit`"""


class StringAttr(_native.StringAttr, TypedAttr, kind="#builtin.string"):
    """`"text"`"""

    type: Getter[Type] = Getter("type")
    explicit_type: Parameter[Type | None] = Parameter("explicit_type")
    get_typed = staticmethod(_native.typed_string_attr)


class IntegerAttr(_native.IntegerAttr, TypedAttr, kind="#builtin.integer"):
    """`42 : i32`. It works as an `int`, so zero is false."""

    ty: Getter[Type] = Getter("type")
    type = ty


class BoolAttr(IntegerAttr, kind="#builtin.integer", view="bool"):
    """`true` or `false`."""

    value: Getter[bool] = Getter("truth")
    get = staticmethod(_native.bool_attr)  # type: ignore[assignment]


class FloatAttr(_native.FloatAttr, TypedAttr, kind="#builtin.float"):
    """`1.5 : f32`. It works as a `float`, so zero is false."""

    ty: Getter[Type] = Getter("type")
    type = ty
    get_f32 = staticmethod(_native.f32_attr)
    get_f64 = staticmethod(_native.f64_attr)
    get_unchecked = staticmethod(_native.FloatAttr.get)


class TypeAttr(Attribute, kind="#builtin.type"):
    """A type where an attribute is wanted."""

    value: Getter[Type] = Getter("held_type")
    get = staticmethod(_native.type_attr)


class ArrayAttr(_native.ArrayAttr, Attribute, Items[Attribute], kind="#builtin.array"):
    """`[1, "two"]`. It is a sequence of attributes."""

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


class DictAttr(_native.DictAttr, Attribute, kind="#builtin.dictionary"):
    """`{name = "main"}`. It is a mapping in the order of its names, and an integer index gives a `NamedAttribute`."""

    entries: Parameter[list[list[Attribute]]] = Parameter("entries")
    _dict: Getter[dict[str, Attribute]] = Getter("dict")
    get = _native.DictGet(_native.DictAttr._get)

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
        return DictAttr.get({**self._dict, **others}, self.context)


Mapping.register(DictAttr)


class SymbolRefAttr(Attribute, kind="#builtin.symbol_ref"):
    """`@outer::@inner`"""

    _view = "path"
    name: Parameter[StringAttr] = Parameter("name")
    nested: Parameter[list[StringAttr]] = Parameter("nested")
    value: Getter[list[str]] = Getter("symbols")
    """Its symbols, the outermost first."""

    get = staticmethod(_native.symbol_attr)


class FlatSymbolRefAttr(SymbolRefAttr, kind="#builtin.symbol_ref", view="flat"):
    """`@main`"""

    value: Getter[str] = Getter("symbol")  # type: ignore[assignment]
    get = staticmethod(_native.flat_symbol_attr)  # type: ignore[assignment]


class DistinctAttr(Attribute, kind="#builtin.distinct"):
    """`distinct[0]<unit>`. It is equal to no other, whatever it refers to."""

    referenced: Parameter[Attribute] = Parameter("referenced")
    create = staticmethod(_native.distinct_attr)


class OpaqueAttr(TypedAttr, kind="#builtin.opaque"):
    """An attribute of a dialect that is not loaded."""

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

    offset: Getter[int] = Getter("offset")
    strides: Getter[list[int]] = Getter("strides")
    get = staticmethod(_native.strided_layout)

    @staticmethod
    def get_fully_dynamic(rank: int, context: Context | None = None) -> StridedLayoutAttr:
        """The layout whose offset and strides are all `DYNAMIC`."""
        return _native.strided_layout(DYNAMIC, [DYNAMIC] * rank, context=context)
