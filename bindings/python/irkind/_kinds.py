"""Kinds, abstract kinds, interfaces and roots, as one context knows them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from ._errors import Error, Status
from ._values import Param, Value

if TYPE_CHECKING:
    from ._context import Context

# What a cast can aim at: a kind, its name, or a class.
Target: TypeAlias = "Kind | str | type[Value]"


@dataclass(frozen=True, eq=False)
class Definition:
    """A kind that Python defines. Several contexts may share it."""

    name: str
    cls: type[Value]
    # Each name with the words for its type, from the outside in. An abstract kind has `None`.
    fields: Sequence[tuple[str, list[str]]] | None
    has_payload: bool = False
    parse: Callable[[str], Hashable] | None = None
    verify: Callable[[list[Any], Any], object] | None = None
    supertype: Definition | type[Value] | None = None
    interfaces: Sequence[int] = ()


class Kind:
    """A kind, an abstract kind, an interface or a root, as one context knows it. Call a kind to make a value."""

    def __init__(self, context: Context, id: int) -> None:
        self.context = context
        self._id = id

    @property
    def name(self) -> str:
        """`#dialect.mnemonic`, `!dialect.mnemonic`, or the name of an interface or a root."""
        return self.context._name(self._id)

    @property
    def cls(self) -> type[Any]:
        """Its class, for `isinstance` and `match`."""
        return self.context._class(self._id)

    @property
    def is_abstract(self) -> bool:
        """Whether it has no values of its own."""
        return self.context._describe(self._id)[1]

    @property
    def param_names(self) -> list[str]:
        """The names of its parameters, in order."""
        return self.context._describe(self._id)[2]

    @property
    def supertypes(self) -> list[Kind]:
        """Its supertype, then that one's, and so on."""
        return [self.context._kind(id) for id in self.context._describe(self._id)[3]]

    @property
    def interfaces(self) -> list[Kind]:
        """Its own and its inherited interfaces."""
        return [self.context._kind(id) for id in self.context._describe(self._id)[4]]

    def is_subtype(self, other: Target) -> bool:
        """Whether each of its values is an `other`."""
        return self.context._is_subtype(self._id, self.context._id(other))

    def set_supertype(self, supertype: Target) -> None:
        """Gives it an abstract supertype, for values made earlier too."""
        self.context._set_supertype(self._id, self.context._id(supertype))

    def __call__(self, /, *args: Param, **kwargs: Param) -> Any:
        """The `Attribute` or `Type` with these parameters. Those with a default may be left out."""
        return self.context._construct(self._id, args, kwargs)

    def __instancecheck__(self, value: object) -> bool:
        return isinstance(value, Value) and value.context is self.context and value._is_a(self._id)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Kind):
            return NotImplemented
        return self.context is other.context and self._id == other._id

    def __hash__(self) -> int:
        return hash(self._id)

    def __repr__(self) -> str:
        return f"Kind({'<closed>' if self.context.closed else self.name})"


class ForeignKind(Kind):
    """A kind that Python has defined."""

    def get(self, *params: Value, payload: Hashable = None) -> Any:
        """The `Attribute` or `Type` with these parameters and this payload, where `None` is no payload."""
        return self.context._foreign_get(self._id, params, payload)

    def payload(self, value: Value) -> Any:
        """The payload of one of its values: the first of the equal objects that were given."""
        if (payload := value.cast(self)._payload()) is None:
            raise Error(Status.WRONG_KIND, f"`{self.name}` has no payload")
        return payload

    def values(self) -> list[Value]:
        """Its values so far, oldest first."""
        return self.context._values(self._id)
