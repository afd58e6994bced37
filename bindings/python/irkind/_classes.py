"""Chooses the class of a value, and makes classes for the interfaces and the foreign kinds.

A kind has one class in the process, whose bases are the supertypes and interfaces that it has in every context. Where
one context has given it more, its values there get a subclass with those as further bases.
"""

from __future__ import annotations

import functools
import importlib
import keyword
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

from . import _native
from ._values import CLASSES, Attribute, Type, Value, name_kind

if TYPE_CHECKING:
    from ._context import Context

# The classes of interfaces, by id, since two interfaces may have one name.
INTERFACES: dict[int, type[Value]] = {}


def class_of(ctx: Context, id: int, view: str | None) -> type[Value]:
    """The class for the values of a kind, as the hierarchy of `ctx` stands now."""
    *_, params, supertypes, interfaces = ctx._describe(id)
    own = own_class(ctx, id, view)
    # A class that is written out declares only the parameters that users read.
    for param in params:
        if not hasattr(own, param) and not hasattr(own, f"{param}_"):
            setattr(own, param, _native.Parameter(param))
    related = [model for kind in (id, *supertypes) for model in ctx._models.get(kind, ())]
    related += [own_class(ctx, kind) for kind in supertypes]
    related += [interface_class(ctx, interface) for interface in interfaces]
    bases: list[Any] = [own, *(cls for cls in related if not issubclass(own, cls))]
    return _extended(*bases) if len(bases) > 1 else own


def own_class(ctx: Context, id: int, view: str | None = None) -> type[Value]:
    """The class of a kind or an abstract kind, without what it has gained in `ctx`."""
    name = ctx._name(id)
    if defined := ctx._defined.get(name):
        return defined.cls
    if (name, None) not in CLASSES:
        importlib.import_module(f"{__package__}.dialects.{name[1:].partition('.')[0]}").__all__  # noqa: B018
    return CLASSES.get((name, view)) or CLASSES[name, None]


def interface_class(ctx: Context, id: int) -> type[Value]:
    """The class of an interface. One that is made here can be tested for, but has no methods."""
    if id in INTERFACES:
        return INTERFACES[id]
    members = {"__module__": __package__, "_interface_id": id}
    return INTERFACES.setdefault(id, type(ctx._name(id), (Type if ctx._is_type(id) else Attribute,), members))


def new_class(kind: str, params: Iterable[str]) -> type[Value]:
    """A class with an attribute for each parameter."""
    root, suffix = (Type, "Type") if kind.startswith("!") else (Attribute, "Attr")
    words = kind.partition(".")[2].replace(".", "_").split("_")
    members = {"__module__": __package__, "__doc__": f"The kind `{kind}`."}
    cls = type("".join(word.title() for word in words) + suffix, (root,), members)
    name_kind(cls, kind)
    for param in params:
        setattr(cls, member_name(param, root), _native.Parameter(param))
    return cls


def member_name(param: str, root: type) -> str:
    """`param`, or `param_` if Python or every value has that name. An attribute's `type` is its type, as in MLIR."""
    is_taken = keyword.iskeyword(param) or param == "get" or (param != "type" and hasattr(root, param))
    return f"{param}_" if is_taken else param


def most_derived(classes: Iterable[type]) -> tuple[type, ...]:
    """`classes` without repeats, and without those that another of them inherits from."""
    unique = dict.fromkeys(classes)
    return tuple(cls for cls in unique if not any(other is not cls and issubclass(other, cls) for other in unique))


class _AnyOrder(type):
    """For a class whose bases list the same interfaces in different orders, which `type` refuses."""

    def mro(cls) -> list[type]:
        ancestors = [ancestor for base in cls.__bases__ for ancestor in base.__mro__]
        return [cls, *reversed(dict.fromkeys(reversed(ancestors)))]


@functools.lru_cache(maxsize=1024)
def _extended(own: type[Value], *gained: type[Value]) -> type[Value]:
    bases, members = (own, *most_derived(gained)), {"__module__": own.__module__, "__doc__": own.__doc__}
    try:
        return type(own.__name__, bases, members)
    except TypeError:
        return cast(type[Value], _AnyOrder(own.__name__, bases, members))
