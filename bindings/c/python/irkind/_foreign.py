"""Kinds defined in Python, whose values may carry Python objects.

C holds an object by a key. The context has the only strong reference to it, so that a payload or a verifier that
refers to its own context makes a cycle that the collector can free.
"""

from __future__ import annotations

import itertools
import weakref
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _abi as abi
from ._kinds import Kind
from ._library import raised
from ._values import Value

if TYPE_CHECKING:
    from ._context import Context


class ForeignKind(Kind):
    """A kind from `Context.define_foreign`."""

    def get(self, *params: Value, payload: Hashable = None) -> Any:
        """The `Attribute` or `Type` with these parameters and this payload, where `None` is no payload."""
        ctx = self.context
        refs = abi.RefList.of(map(ctx._ref, params))
        return ctx._value(ctx._call("foreign_get", self._id, refs, _hold(ctx, payload)))

    def payload(self, value: Value) -> Any:
        """The payload of one of its values: the first of the equal objects that were given."""
        key = self.context.library._call("foreign_payload", value.cast(self)._ref)
        return _object(key)

    def values(self) -> list[Value]:
        """Its values so far, oldest first."""
        return self.context._list("foreign_values", self._id, convert=self.context._value)


@dataclass
class Hooks:
    parse: Callable[[str], Hashable] | None
    verify: Callable[[list[Value], Any], object] | None


def define(ctx: Context, name: str, params: Mapping[str, type[Value]], payload: bool, hooks: Hooks) -> ForeignKind:
    declared = (abi.Param(abi.Str.of(param), ctx._id(root)) for param, root in params.items())
    kind = abi.ForeignKind(abi.Str.of(name), abi.ParamList.of(declared))
    if payload or hooks.parse:
        kind.callbacks = abi.Callbacks(_HASH, _EQUAL, _PRINT)
    if hooks.parse:
        kind.callbacks.parse = _PARSE
    if hooks.verify:
        kind.callbacks.verify = _VERIFY
    kind.user = _hold(ctx, hooks)
    return ForeignKind(ctx, ctx._call("define_foreign", kind))


_keys = itertools.count(1)
_holders: weakref.WeakValueDictionary[int, Context] = weakref.WeakValueDictionary()


def _hold(ctx: Context, value: object) -> abi.Object:
    if value is None:
        return abi.Object()
    key = next(_keys)
    ctx._objects[key], _holders[key] = value, ctx
    return abi.Object(key, _FINALIZE)


def _object(key: int) -> Any:
    return _holders[key]._objects[key]


def _finalize(key: int) -> None:
    if (ctx := _holders.pop(key, None)) is not None:
        del ctx._objects[key]


def _callback(function: Callable[..., None]) -> Callable[..., int]:
    """Gives `function` the context and the hooks, and keeps its exceptions from reaching C."""

    def guarded(user: int, *args: object) -> int:
        ctx = _holders[user]
        try:
            function(ctx, ctx._objects[user], *args)
        except BaseException as exception:
            raised.exception = exception
            ctx.library._call("reply", abi.Str.of(_describe(exception).encode(errors="replace")))
            return 1
        return 0

    return guarded


def _describe(exception: BaseException) -> str:
    try:
        return str(exception) or type(exception).__name__
    except Exception:
        return type(exception).__name__


def _hash(ctx: Context, hooks: Hooks, payload: int, out: Any) -> None:
    out[0] = hash(_object(payload))


def _equal(ctx: Context, hooks: Hooks, left: int, right: int, out: Any) -> None:
    ours, theirs = _object(left), _object(right)
    out[0] = bool(ours is theirs or ours == theirs)


def _print(ctx: Context, hooks: Hooks, payload: int) -> None:
    ctx.library._call("reply", abi.Str.of(str(_object(payload))))


def _parse(ctx: Context, hooks: Hooks, text: abi.Str, out: Any) -> None:
    assert hooks.parse
    out[0] = _hold(ctx, hooks.parse(text.to_str()))


def _verify(ctx: Context, hooks: Hooks, params: abi.RefList, payload: int | None) -> None:
    assert hooks.verify
    hooks.verify([ctx._value(param) for param in params.view()], payload and _object(payload))


_FINALIZE = abi.Finalize(_finalize)
_HASH = abi.Hash(_callback(_hash))
_EQUAL = abi.Equal(_callback(_equal))
_PRINT = abi.Print(_callback(_print))
_PARSE = abi.Parse(_callback(_parse))
_VERIFY = abi.Verify(_callback(_verify))
