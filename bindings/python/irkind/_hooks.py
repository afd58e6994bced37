"""The Python functions that native code calls. It runs a user's code only through one of these."""

from __future__ import annotations

import numbers
import operator
import os
import sys
import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from . import _context, _native
from ._attributes import NamedAttribute
from ._classes import class_of
from ._context import Context
from ._errors import Error, Status
from ._values import Attribute, Type, Value

__all__ = ["NamedAttribute", "class_of"]

index = operator.index
truth = operator.truth
items: Callable[[Any], object] = tuple
entries: Callable[[Any], object] = dict
member = getattr


def cast(cls: type, value: object) -> object:
    """What calling a class does, for a value whose own class does not descend from it."""
    if isinstance(value, cls):
        return value
    if not isinstance(value, Value):
        raise TypeError(f"expected an Attribute or a Type, found {type(value).__name__}")
    root = Type if isinstance(value, Type) else Attribute
    status = Status.WRONG_KIND if issubclass(cls, root) else Status.WRONG_ROOT
    raise Error(status, f"expected `{cls.__name__}`, found `{value.kind.name}`")


def real(number: Any) -> float:
    if isinstance(number, str | bytes):
        raise TypeError(f"expected a number, found {type(number).__name__}")
    return float(number)


def integer_to_bytes(number: Any) -> bytes:
    value = operator.index(number)
    return value.to_bytes(value.bit_length() // 8 + 1, "little", signed=True)


def integer_from_bytes(data: bytes) -> int:
    return int.from_bytes(data, "little", signed=True)


def parts(number: Any) -> tuple[object, object]:
    """The real and the imaginary part of a complex number, or of a pair."""
    first, second = number if isinstance(number, Sequence) else (number.real, number.imag)
    return first, second


def slice_of(sequence: Sequence[object], places: slice) -> list[object]:
    return [sequence[place] for place in range(len(sequence))[places]]


def plain(param: Any) -> object:
    """A parameter as an object of a built-in class."""
    if isinstance(param, bytearray):
        return bytes(param)
    if isinstance(param, Mapping):
        return dict(param)
    if isinstance(param, Sequence):
        return list(param)
    if hasattr(param, "tolist") and type(listed := param.tolist()) in (list, bool, int, float):
        return listed
    if hasattr(param, "__index__"):
        return operator.index(param)
    if isinstance(param, numbers.Real):
        return float(param)
    raise TypeError(f"a parameter cannot be a {type(param).__name__}")


# The exception behind this thread's latest refusal, and its message. Rust carries only the message.
_refusal = threading.local()


def error(status: int, message: str) -> Error:
    failure = Error(Status(status), message)
    cause, reason = vars(_refusal).pop("latest", (None, ""))
    if cause is not None and reason[:100] in message:
        failure.__cause__ = cause
    return failure


def _describe(exception: BaseException) -> str:
    try:
        return str(exception) or type(exception).__name__
    except Exception:
        return type(exception).__name__


def _attempt(function: Callable[..., object], *args: object) -> tuple[str | None, object]:
    """Calls a function that may refuse its arguments, and returns its reason or its result."""
    try:
        return None, function(*args)
    except (RecursionError, MemoryError):  # These say nothing of the arguments.
        raise
    except Exception as exception:
        _refusal.latest = exception, (reason := _describe(exception))
        return reason, None


def _judge(verifier: Callable[..., object], *args: object) -> str | None:
    reason, answer = _attempt(verifier, *args)
    # NumPy's `False` is another object than Python's.
    return "the verifier refused it" if answer is not None and not answer else reason


def verify(ctx: Context, kind: str, params: list[Any], payload: object) -> str | None:
    verifier = ctx._defined[kind].verify
    return _judge(verifier, params, payload) if verifier else None


def check(value: Value, method: str, shape: list[int] | None, rest: list[Value]) -> str | None:
    return _judge(getattr(value, method), shape, *rest)


def parse(ctx: Context, kind: str, text: str) -> tuple[str | None, object]:
    parser = ctx._defined[kind].parse
    assert parser
    reason, payload = _attempt(parser, text)
    return reason or ("the payload's parser returned None" if payload is None else None), payload


def _payload_hook(name: str, function: Callable[..., object]) -> Callable[..., object]:
    def guarded(*payloads: Hashable) -> object:
        try:
            return function(*payloads)
        except (RecursionError, MemoryError):
            raise
        except Exception as exception:
            raise Error(Status.CALLBACK_FAILED, f"the callback `{name}` failed: {_describe(exception)}") from exception

    return guarded


payload_hash = _payload_hook("hash", hash)
payloads_equal = _payload_hook("equal", lambda left, right: left is right or bool(left == right))
payload_text = _payload_hook("print", str)


def _before_fork() -> None:
    _context._defining.acquire()
    _native.before_fork()


def _after_fork(is_child: bool) -> None:
    _native.after_fork(is_child)
    _context._defining.release()


_native.install_hooks(sys.modules[__name__])
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork, after_in_parent=lambda: _after_fork(False), after_in_child=lambda: _after_fork(True)
    )
