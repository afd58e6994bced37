"""Attributes and types."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self, TypeVar, overload

from . import _abi as abi
from ._tree import Param, from_tree, to_tree

if TYPE_CHECKING:
    from ._context import Context
    from ._kinds import Kind, Target

V = TypeVar("V", bound="Value")


class Value:
    """An attribute or a type. A `Context` makes it, and it keeps that context alive.

    Its parameters are its attributes: `ty.width`. One that shares a name with a member is in `params`.
    """

    __slots__ = ("_context", "_ref")

    def __init__(self, context: Context, ref: abi.Ref) -> None:
        self._context = context
        self._ref = abi.Ref.from_buffer_copy(ref)

    @property
    def context(self) -> Context:
        """The context that owns it."""
        return self._context

    @property
    def kind(self) -> Kind:
        """Its kind."""
        return self._context._kind(self._context.library._call("kind_of", self._ref))

    @property
    def params(self) -> dict[str, Any]:
        """Its parameters, in order. `value.kind(**value.params)` is `value`."""
        return self._fields("params")

    @property
    def body(self) -> Any:
        """Its body, or `None` if that is not set or its kind is not recursive."""
        return next(iter(self._fields("body").values()), None)

    def set_body(self, body: Param) -> None:
        """Sets the body of a value of a recursive kind, once."""
        self._context.library._call("set_body", self._ref, to_tree(self._context, body))

    def isa(self, target: Target) -> bool:
        """Whether `target` is its kind, its root, one of its supertypes or one of its interfaces."""
        return bool(self._context.library._call("isa", self._ref, self._context._id(target)))

    @overload
    def cast(self, target: type[V]) -> V: ...
    @overload
    def cast(self, target: Kind | str) -> Self: ...
    def cast(self, target: Target) -> Value:
        """This value, if it `isa(target)`. Otherwise it raises `Error`."""
        self._context.library._call("cast", self._ref, self._context._id(target))
        return self

    def _fields(self, function: str) -> dict[str, Any]:
        ctx = self._context
        return dict(
            ctx.library._list(function, self._ref, convert=lambda data: (data.name.to_str(), from_tree(ctx, data)))
        )

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in (params := self.params):
            raise AttributeError(f"{type(self).__name__} has no parameter {name!r}")
        return params[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.kind.param_names]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Value):
            return NotImplemented
        return self._context is other._context and bytes(self._ref) == bytes(other._ref)

    def __hash__(self) -> int:
        return hash(bytes(self._ref))

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __str__(self) -> str:
        return self._context.library._bytes("print", self._ref).decode()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({'<closed>' if self._context.closed else self})"


class Type(Value):
    """A type of any kind."""

    __slots__ = ()


class Attribute(Value):
    """An attribute of any kind. Each `as_` method raises `Error` for one of another kind."""

    __slots__ = ()

    def as_bytes(self) -> bytes:
        """The bytes of a string attribute."""
        return self._context.library._bytes("string_attr_value", self._ref)

    def as_str(self) -> str:
        """The text of a string attribute, which must be UTF-8."""
        return self.as_bytes().decode()

    def as_int(self) -> int:
        """The value of an integer attribute of any width."""
        return int.from_bytes(self._context.library._bytes("integer_attr_value_wide", self._ref), "little", signed=True)

    def as_float(self) -> float:
        """The value of a float attribute."""
        return float(self._context.library._call("float_attr_value", self._ref))

    def as_list(self) -> list[Attribute]:
        """The items of an array."""
        ctx = self._context
        return ctx.library._list("array_attr_items", self._ref, convert=lambda ref: Attribute(ctx, ref))

    def as_dict(self) -> dict[str, Attribute]:
        """The entries of a dictionary, whose names must be UTF-8."""

        def convert(entry: abi.Entry) -> tuple[str, Attribute]:
            return entry.name.to_str(), Attribute(self._context, entry.value)

        return dict(self._context.library._list("dictionary_attr_entries", self._ref, convert=convert))
