"""Turns an annotated class into a kind."""

from __future__ import annotations

import inspect
import sys
import types
import typing
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, dataclass_transform

from . import _native
from ._errors import Error, Status
from ._interfaces import implemented
from ._kinds import Definition
from ._values import Attribute, Type, Value, name_kind

V = TypeVar("V", bound=Value)

_PLAIN = {bool: "bool", int: "int", float: "float", str: "str"}


@dataclass_transform(eq_default=False)
def define(name: str, *, abstract: bool = False) -> Callable[[type[V]], type[V]]:
    """Makes a subclass of `Type` or `Attribute` the kind `!dialect.mnemonic` or `#dialect.mnemonic`.

    Its annotated attributes are its parameters, and calling the class or its `get` makes a value. A parameter is a
    `bool`, an `int`, a `float`, a `str`, a class of types or attributes, or a `list` or an optional one of those.
    A static method `verify` takes the parameters by name, and raises or returns `False` to refuse them.

    The nearest abstract kind among its bases is its supertype, and it implements the interfaces among them.
    """

    def declare(cls: type[V]) -> type[V]:
        if not issubclass(cls, Type if name.startswith("!") else Attribute) or not name.startswith(("!", "#")):
            raise TypeError(
                f"a subclass of Type is called `!dialect.mnemonic` and one of Attribute `#...`, not {name!r}"
            )
        parent = next((base for base in cls.__mro__[1:] if {"_definition", "_kind_name"} & vars(base).keys()), None)
        hints = {} if abstract else _annotations(cls, sys._getframe(1).f_locals)
        fields = [(field, _words(hint, field)) for field, hint in hints.items()]
        signature = inspect.Signature(
            [
                inspect.Parameter(field, inspect.Parameter.POSITIONAL_OR_KEYWORD, default=_default(cls, field))
                for field in hints
            ]
        )
        for field in hints:
            if field in ("get", "verify") or (field != "type" and hasattr(Value, field)):
                raise TypeError(f"{cls.__name__} cannot have a parameter called `{field}`, which is a member of it")
            setattr(cls, field, _native.Parameter(field))

        interfaces = [] if abstract and not _can_implement(cls) else implemented(cls, _implementor(parent))
        definition = Definition(
            name,
            cls,
            None if abstract else fields,
            verify=_verifier(cls, hints),
            supertype=parent and vars(parent).get("_definition", parent),
            interfaces=interfaces,
        )
        name_kind(cls, name)
        members: dict[str, object] = {"_definition": definition}
        if not abstract:
            make = _constructor(definition, signature)
            members |= {"__new__": staticmethod(make), "__match_args__": tuple(hints), "__signature__": signature}
            if "get" not in vars(cls):
                members["get"] = classmethod(make)
        for member, value in members.items():
            setattr(cls, member, value)
        return cls

    return declare


def _can_implement(cls: type[Value]) -> bool:
    """An abstract kind may leave an interface's members to its descendants."""
    try:
        implemented(cls)
    except TypeError:
        return False
    return True


def _implementor(parent: type[Value] | None) -> type[Value]:
    """The class whose interfaces a new kind has from Rust already."""
    return next((base for base in (parent or Value).__mro__ if "_kind_name" in vars(base)), Value)


def _annotations(cls: type[Value], scope: dict[str, Any]) -> dict[str, Any]:
    """The annotations of `cls` and of its bases outside this package, other than `ClassVar`s."""
    hints: dict[str, Any] = {}
    for base in reversed(cls.__mro__):
        if base.__module__.partition(".")[0] not in (__package__, "irkind", "builtins", "typing"):
            hints |= inspect.get_annotations(base, locals={**scope, cls.__name__: cls}, eval_str=True)
    return {name: hint for name, hint in hints.items() if typing.ClassVar not in (hint, typing.get_origin(hint))}


def _default(cls: type[Value], field: str) -> object:
    default = inspect.getattr_static(cls, field, inspect.Parameter.empty)
    # An interface's member of the same name is no default.
    return inspect.Parameter.empty if hasattr(type(default), "__get__") else default


def _inner(hint: Any) -> tuple[str, Any] | None:
    """For a list or an optional, its word and the annotation of what it holds."""
    origin, args = typing.get_origin(hint), typing.get_args(hint)
    if origin in (list, Sequence) and len(args) == 1:
        return "list", args[0]
    if origin in (typing.Union, types.UnionType) and len(args) == 2 and type(None) in args:
        return "optional", args[args[0] is type(None)]
    return None


def _words(hint: Any, field: str) -> list[str]:
    if inner := _inner(hint):
        return [inner[0], *_words(inner[1], field)]
    if hint in _PLAIN:
        return [_PLAIN[hint]]
    if isinstance(hint, type) and issubclass(hint, Type | Attribute):
        return ["type" if issubclass(hint, Type) else "attribute"]
    raise TypeError(f"the parameter `{field}` cannot be a {hint!r}. `Context.define_foreign` takes any Python object")


def _check_classes(hint: Any, value: Any, field: str) -> None:
    """Rust has checked all but the classes of attributes and types."""
    if inner := _inner(hint):
        for item in value if inner[0] == "list" else [] if value is None else [value]:
            _check_classes(inner[1], item, field)
    elif not isinstance(value, hint):
        raise Error(Status.WRONG_KIND, f"expected `{hint.__name__}` for `{field}`, found {value!r}")


def _verifier(cls: type[Value], hints: dict[str, Any]) -> Callable[[list[Any], Any], object]:
    def verify(params: list[Any], payload: None) -> object:
        fields = dict(zip(hints, params, strict=True))
        for field, value in fields.items():
            _check_classes(hints[field], value, field)
        own = getattr(cls, "verify", None)
        return own and own(**fields)

    return verify


def _constructor(definition: Definition, signature: inspect.Signature) -> Callable[..., Value]:
    count = len(signature.parameters)

    def make(cls: type[Value], /, *args: Any, context: Any = None, **kwargs: Any) -> Any:
        if kwargs or len(args) != count:
            bound = signature.bind(*args, **kwargs)
            bound.apply_defaults()
            args = bound.args
        ctx = _native.choose_context(context, *args)
        return ctx._construct(ctx._ensure(definition), args, None)

    return make
