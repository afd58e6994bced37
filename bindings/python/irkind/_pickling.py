"""Pickles values as bytecode.

A pickle loads into the context of the innermost `with`. Outside one, it loads into the context that it came from if
this process has that, and otherwise into a new one with the same dialects.
"""

from __future__ import annotations

import os
import weakref
from typing import TYPE_CHECKING, Any

from . import _native
from ._attributes import DistinctAttr
from ._elements import DenseResourceElementsAttr
from ._values import Value

if TYPE_CHECKING:
    from ._context import Context

# The contexts that have been pickled or unpickled, by their random tokens.
_contexts: weakref.WeakValueDictionary[bytes, Context] = weakref.WeakValueDictionary()
LIVE: weakref.WeakSet[Context] = weakref.WeakSet()


class Identities:
    """Random tokens for one context and for its values that have an identity, which a file does not keep."""

    def __init__(self, ctx: Context, token: bytes | None = None) -> None:
        self.token = token or os.urandom(16)
        self.tokens: dict[Value, bytes] = {}
        self.values: dict[bytes, Value] = {}
        _contexts[self.token] = ctx

    def token_of(self, value: Value) -> bytes:
        token = self.tokens.setdefault(value, os.urandom(16))
        self.values[token] = value
        return token

    def value_of(self, token: bytes, loaded: Value) -> Value:
        value = self.values.setdefault(token, loaded)
        self.tokens.setdefault(value, token)
        return value


def _identities(ctx: Context) -> Identities:
    ctx._identities = ctx._identities or Identities(ctx)
    return ctx._identities


def name_all() -> None:
    """Gives out tokens before a fork, so that the parent and the child know their copies by the same ones."""
    for ctx in list(LIVE):
        if not ctx.closed:
            identities = _identities(ctx)
            for value in ctx._values_with_identity():
                identities.token_of(value)


def _with_identity(parts: list[Value]) -> list[Value]:
    return [part for part in parts if isinstance(part, DistinctAttr | DenseResourceElementsAttr)]


def reduce_context(ctx: Context) -> tuple[Any, ...]:
    dialects = [name for name in ctx.dialects if name in _native.available_dialects()]
    return restore_context, (type(ctx), _identities(ctx).token, dialects, ctx.allow_unregistered_dialects)


def restore_context(cls: type[Context], token: bytes, dialects: list[str], allow_unregistered: bool) -> Context:
    ctx = _native.current_context() or _contexts.get(token)
    if ctx is None or ctx.closed:
        ctx = cls(allow_unregistered=allow_unregistered)
        ctx._identities = Identities(ctx, token)
    for dialect in dialects:
        ctx.load(dialect)
    return ctx


def reduce_value(value: Value) -> tuple[Any, ...]:
    ctx, parts = value.context, value.walk()
    declared = [each.cls for each in ctx._definitions_in(parts) if "_definition" in vars(each.cls)]
    tokens = [_identities(ctx).token_of(part) for part in _with_identity(parts)]
    return restore_value, (ctx, declared, ctx.to_bytecode({"value": value}), tokens, value._view)


def restore_value(
    ctx: Context, declared: list[type[Value]], saved: bytes, tokens: list[bytes], view: str | None = None
) -> Value:
    for cls in declared:
        ctx.load(cls)
    value: Any = ctx.parse_bytecode(saved)["value"]
    if tokens:
        loaded = zip(tokens, _with_identity(value.walk()), strict=True)
        value = value._replace({part: _identities(ctx).value_of(token, part) for token, part in loaded}, None)
    return Value(value)._viewed(view)
