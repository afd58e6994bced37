"""The roots of all classes: `Value`, `Attribute` and `Type`, and `Items` for those that are sequences."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from types import BuiltinFunctionType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeAlias, TypeGuard, TypeVar, overload

from . import _native
from ._native import Getter

if TYPE_CHECKING:
    from ._attributes import NamedAttribute
    from ._kinds import Kind, Target

T = TypeVar("T")
V = TypeVar("V", bound="Value")

# An enum's variant is its keyword, or a mapping from the keyword to its fields. Flags are a sequence of keywords.
Param: TypeAlias = (
    "bool | int | float | str | bytes | Value | _native.Owned | Sequence[Param] | Mapping[str, Param] | None"
)
Rule: TypeAlias = "Callable[[Value], Value | None] | Mapping[Any, Value]"

# The classes of compiled kinds and of their views, by the kind's name and the view's.
CLASSES: dict[tuple[str, str | None], type[Value]] = {}


class Walk(StrEnum):
    """How `Value.walk` goes on."""

    ADVANCE = "advance"
    SKIP = "skip"
    STOP = "stop"


def name_kind(cls: type[Value], kind: str) -> None:
    """Gives a class the members by which MLIR's bindings name its kind."""
    cls.static_typeid = kind
    setattr(cls, "type_name" if kind.startswith("!") else "attr_name", kind[1:])


def _unwrap_static_methods(cls: type[Value]) -> None:
    """A native function needs no `staticmethod` around it, and without one Python caches its lookup on the class."""
    for owner in cls, *cls.__bases__:
        for name, member in list(vars(owner).items()):
            is_native = isinstance(member, staticmethod) and isinstance(member.__func__, BuiltinFunctionType)
            if is_native and not name.startswith("_") and getattr(cls, name) is member.__func__:
                setattr(cls, name, member.__func__)


class Value(_native.Value):
    """An attribute or a type. It never changes, and it keeps its context alive.

    Its class is that of its kind, and its parameters are its attributes: `ty.width`. One that shares a name with
    another member gets a `_` at its end. Calling a class casts to it: `IntegerType(ty)`.
    """

    # The compiled kind or the interface that a class stands for. Each is read only from the class's own `vars`.
    _kind_name: ClassVar[str]
    _interface_id: ClassVar[int]
    # Where the values of one kind have several classes, the name of this one.
    _view: ClassVar[str | None] = None

    static_typeid: ClassVar[str]
    """The `typeid` of the values of its kind."""

    def __init_subclass__(cls, *, kind: str | None = None, view: str | None = None) -> None:
        super().__init_subclass__()
        if cls.__basicsize__ != _native.Value.__basicsize__:
            raise TypeError(f"{cls.__name__} cannot have slots, as attributes and types never change")
        _unwrap_static_methods(cls)
        cls._view = view or cls._view
        if kind is not None:
            CLASSES.setdefault((kind, view), cls)
            if view is None:
                cls._kind_name = kind
                name_kind(cls, kind)

    if TYPE_CHECKING:

        def __new__(cls, value: Value, /) -> Self: ...
    else:
        __new__ = staticmethod(_native.cast)

    @property
    def kind(self) -> Kind:
        """Its kind."""
        return self.context._kind(self._kind)

    @property
    def typeid(self) -> str:
        """The name of its kind, which serves where MLIR's bindings have a `TypeID`."""
        return self.kind.name

    def isa(self, target: Target) -> bool:
        """Whether `target` is its kind, its root, one of its supertypes or one of its interfaces."""
        return isinstance(self, target) if isinstance(target, type) else self._is_a(self.context._id(target))

    @overload
    def cast(self, target: type[V]) -> V: ...
    @overload
    def cast(self, target: Kind | str) -> Self: ...
    def cast(self, target: Target) -> Value:
        """This value, if it `isa(target)`. Otherwise it raises `Error`."""
        if isinstance(target, type):
            return _native.cast(target, self)
        self._require(self.context._id(target))
        return self

    def maybe_downcast(self) -> Self:
        """This value, which already has the class of its kind."""
        return self

    def dump(self) -> None:
        """Prints its text to standard error."""
        print(self, file=sys.stderr)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({'<closed>' if self.context.closed else self._brief()})"

    def _keep_view(self, other: Value) -> Any:
        """A copy or a replacement of this value, with its class if they are of one kind."""
        return other._viewed(self._view) if self._view and other._kind == self._kind else other

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return self.context._reduce_value(self)

    @classmethod
    def isinstance(cls, other: object) -> TypeGuard[Self]:
        """`isinstance(other, cls)`."""
        return isinstance(other, cls)


class Type(Value):
    """A type of any kind."""

    type_name: ClassVar[str]
    """The name of its kind, with no sigil."""
    parse = staticmethod(_native.parse_type)

    def replace(self, rule: Rule, *, rename: Rule | None = None) -> Type:
        """This type with its sub-elements rewritten, as in `Attribute.replace`."""
        return self._replace(rule, rename)


class Attribute(Value):
    """An attribute of any kind. Each `as_` method raises `Error` for one of another kind."""

    attr_name: ClassVar[str]
    """The name of its kind, with no sigil."""
    parse = staticmethod(_native.parse_attribute)

    def replace(self, rule: Rule, *, rename: Rule | None = None) -> Attribute:
        """This attribute with its sub-elements rewritten.

        `rule` is a mapping, or a function that returns a replacement or `None`. It sees a value before its
        sub-elements, and its result is used as it stands. `rename` names the successor of a recursive value whose
        body changes.
        """
        return Attribute(self._keep_view(self._replace(rule, rename)))

    def _as(self, kind: str) -> Any:
        return self.cast(kind)

    def as_bytes(self) -> bytes:
        """The bytes of a string attribute."""
        return bytes(self._as("#builtin.string").value_bytes)

    def as_str(self) -> str:
        """The text of a string attribute, which must be UTF-8."""
        return self.as_bytes().decode()

    def as_int(self) -> int:
        """The value of an integer attribute of any width."""
        return int(self._as("#builtin.integer"))

    def as_float(self) -> float:
        """The value of a float attribute."""
        return float(self._as("#builtin.float"))

    def as_list(self) -> list[Attribute]:
        """The items of an array."""
        return list(self._as("#builtin.array"))

    def as_dict(self) -> dict[str, Attribute]:
        """The entries of a dictionary, whose names must be UTF-8."""
        return dict(self._as("#builtin.dictionary").items())

    def get_named(self, name: str, /) -> NamedAttribute:
        """This attribute as the entry of a dictionary."""
        from ._attributes import NamedAttribute

        entry = NamedAttribute(name)
        entry.attr = self
        return entry

    if TYPE_CHECKING:

        @property
        def type(self) -> Type:
            """Its type if it is a `TypedAttr`, and otherwise `none`."""
    else:
        type = Getter("type")


class Items(Value, Generic[T]):
    """Gives the rest of a `Sequence` to a class that has `__len__` and `__getitem__`.

    It cannot inherit from `Sequence`, whose metaclass would slow down `isinstance` for it.
    """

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
