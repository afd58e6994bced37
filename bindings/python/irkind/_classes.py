"""Chooses the class of a value, and makes classes for the kinds and interfaces that have none.

A kind has one class in the process, whose bases are the supertypes and interfaces that it has in every context. Where
one context has given it more, its values there get a subclass with those as further bases.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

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
        if not hasattr(own, param):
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
    return CLASSES.get((name, view)) or CLASSES.get((name, None)) or _generate(name, type(ctx))


def interface_class(ctx: Context, id: int) -> type[Value]:
    """The class of an interface. One that is made here can be tested for, but has no methods."""
    if id in INTERFACES:
        return INTERFACES[id]
    members = {"__slots__": (), "__module__": __package__, "_interface_id": id}
    return INTERFACES.setdefault(id, type(ctx._name(id), (Type if ctx._is_type(id) else Attribute,), members))


@functools.cache
def _pristine(dialect: str, context_class: type[Context]) -> Context:
    """A context that has loaded `dialect` and done nothing else."""
    ctx = _native.Context.__new__(context_class)
    ctx._start()
    ctx._load(dialect)
    return ctx


def _generate(name: str, context_class: Any) -> type[Value]:
    dialect = name[1:].partition(".")[0]
    ctx = _pristine(dialect, context_class)
    rust_name, is_abstract, params, supertypes, interfaces = ctx._describe(ctx._id_named(name))
    bases = [own_class(ctx, kind) for kind in supertypes] + [interface_class(ctx, each) for each in interfaces]
    cls = new_class(name, params, bases, rust_name)
    cls.__module__, cls._kind_name = f"{__package__}.dialects.{dialect}", name
    if not is_abstract:
        cls.get = _native.Constructor(name)  # type: ignore[attr-defined]
    return CLASSES.setdefault((name, None), cls)


def new_class(kind: str, params: Iterable[str], bases: Iterable[type] = (), name: str | None = None) -> type[Value]:
    """A class with an attribute for each parameter whose name is free."""
    root, suffix = (Type, "Type") if kind.startswith("!") else (Attribute, "Attr")
    words = kind.partition(".")[2].replace(".", "_").split("_")
    members = {"__slots__": (), "__module__": __package__, "__doc__": f"The kind `{kind}`."}
    cls = type(name or "".join(word.title() for word in words) + suffix, _most_derived([*bases, root]), members)
    name_kind(cls, kind)
    for param in params:
        # An attribute with a parameter called `type` is most often an attribute of that type, as in MLIR.
        if param != "get" and (param == "type" or not hasattr(root, param)):
            setattr(cls, param, _native.Parameter(param))
    return cls


def _most_derived(classes: Iterable[type]) -> tuple[type, ...]:
    """`classes` without repeats, and without those that another of them inherits from."""
    unique = dict.fromkeys(classes)
    return tuple(cls for cls in unique if not any(other is not cls and issubclass(other, cls) for other in unique))


@functools.lru_cache(maxsize=1024)
def _extended(own: type[Value], *gained: type[Value]) -> type[Value]:
    members = {"__slots__": (), "__module__": own.__module__, "__doc__": own.__doc__}
    return type(own.__name__, _most_derived([own, *gained]), members)


class LateMember:
    """Finds a member for a value that was made before its kind gained the class that has the member.

    A `__getattr__` would do the same, but would slow down every other attribute of every value.
    """

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, value: Value | None, owner: type) -> Any:
        bases = () if value is None else value.__class__.__mro__
        member = next((vars(base)[self.name] for base in bases if self.name in vars(base)), self)
        if member is self:
            raise AttributeError(f"{owner.__name__!r} object has no attribute {self.name!r}", name=self.name, obj=value)
        return member.__get__(value, owner) if hasattr(member, "__get__") else member


def offer_members(gained: type[Value]) -> None:
    """Lets the values that exist already reach the members of a class that their kind has just gained."""
    for name in dir(gained):
        if not name.startswith("__") and not hasattr(Value, name) and hasattr(gained, name):
            setattr(Value, name, LateMember(name))
