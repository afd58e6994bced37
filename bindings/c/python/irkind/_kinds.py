"""Kinds, abstract kinds, interfaces and roots."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeAlias

from . import _abi as abi
from ._tree import Param, to_tree
from ._values import Value

if TYPE_CHECKING:
    from ._context import Context

# What a cast can aim at: a kind, its name, or the class `Attribute` or `Type`.
Target: TypeAlias = "Kind | str | type[Value]"


class Kind:
    """A kind, an abstract kind, an interface or a root, as one context knows it. Call a kind to make a value."""

    def __init__(self, context: Context, id: int) -> None:
        self.context = context
        self._id = id

    @property
    def name(self) -> str:
        """`#dialect.mnemonic`, `!dialect.mnemonic`, or the name of an interface or a root."""
        return self.context.library._bytes("id_name", self.context._handle, self._id).decode()

    @property
    def is_abstract(self) -> bool:
        """Whether it has no values of its own."""
        return bool(self.context._call("kind_is_abstract", self._id))

    @property
    def param_names(self) -> list[str]:
        """The names of its parameters, in order."""
        return self.context._list("kind_param_names", self._id, convert=abi.Str.to_str)

    @property
    def supertypes(self) -> list[Kind]:
        """Its supertype, then that one's, and so on."""
        return self.context._list("kind_supertypes", self._id, convert=self.context._kind)

    @property
    def interfaces(self) -> list[Kind]:
        """Its own and its inherited interfaces."""
        return self.context._list("kind_interfaces", self._id, convert=self.context._kind)

    def is_subtype(self, other: Target) -> bool:
        """Whether each of its values is an `other`."""
        return bool(self.context._call("is_subtype", self._id, self.context._id(other)))

    def set_supertype(self, supertype: Kind | str) -> None:
        """Gives it an abstract supertype, for values made earlier too."""
        self.context._call("set_supertype", self._id, self.context._id(supertype))

    def __call__(self, /, *args: Param, **kwargs: Param) -> Any:
        """The `Attribute` or `Type` with these parameters. Those with a default may be left out."""
        ctx = self.context
        params = [to_tree(ctx, arg) for arg in args] + [to_tree(ctx, arg, name) for name, arg in kwargs.items()]
        return ctx._value(ctx._call("get", abi.Str.of(self.name), abi.DataList.of(params)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Kind):
            return NotImplemented
        return self.context is other.context and self._id == other._id

    def __hash__(self) -> int:
        return hash(self._id)

    def __repr__(self) -> str:
        return f"Kind({'<closed>' if self.context.closed else self.name})"
