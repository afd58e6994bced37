"""The Python functions that native code calls. It runs a user's code only through one of these."""

from __future__ import annotations

import decimal
import math
import numbers
import operator
import os
import re
import sys
import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from . import _native, _pickling
from ._attributes import NamedAttribute
from ._classes import class_of
from ._context import Context
from ._errors import ArgumentError, Error, PositionError, Status
from ._values import Attribute, Type, Value

__all__ = ["ArgumentError", "NamedAttribute", "PositionError", "class_of"]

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


# A point halfway between two `f128` values has fewer digits than this. A quotient that is cut short there gets a last
# digit that is not zero, so it rounds to any float as the exact one would.
_QUOTIENTS = decimal.Context(prec=12_000, rounding=decimal.ROUND_05UP, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)


def real(number: Any) -> float | str:
    """A number as a `float` if that loses nothing, and otherwise as a decimal literal."""
    if isinstance(number, str | bytes):
        raise TypeError(f"expected a number, found {type(number).__name__}")
    number = number.item() if hasattr(number, "item") else number
    if hasattr(number, "__index__"):
        number = decimal.Decimal(operator.index(number))
    elif hasattr(number, "as_integer_ratio") and not isinstance(number, float | decimal.Decimal):
        number = _QUOTIENTS.divide(*number.as_integer_ratio()) if 0 < abs(number) < math.inf else number
    if not isinstance(number, decimal.Decimal) or not number.is_finite():
        return float(number)
    sign, digits, exponent = number.as_tuple()
    return f"{'-' * sign}{''.join(map(str, digits))}.e{exponent}"


def foreign_array(array: Any, why_no_buffer: BaseException) -> tuple[object, str | None]:
    """For an array that gives no buffer: a DLPack capsule, a buffer, or its bits and their name in `ml_dtypes`."""
    if not isinstance(why_no_buffer, Exception):
        raise why_no_buffer
    name = str(getattr(array, "dtype", ""))
    if re.fullmatch(r"bfloat16|float\d_e\w+|u?int[124]", name):
        host = array.__array__()
        return host.view(f"u{host.itemsize}"), name
    # JAX gathers an array that is on an accelerator, or on several devices, only for NumPy.
    if hasattr(array, "__array_namespace__") and hasattr(array, "__array__"):
        return array.__array__(), None
    if hasattr(array, "resolve_neg"):  # PyTorch may keep a sign in a flag, which DLPack would drop.
        array = array.detach().resolve_conj().resolve_neg()
    if hasattr(array, "__dlpack__"):
        return array.__dlpack__() if array.__dlpack_device__()[0] == 1 else array.__dlpack__(dl_device=(1, 0)), None
    raise why_no_buffer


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
    reason, verdict = _attempt(verifier, *args)
    # NumPy's `False` is another object than Python's.
    return "the verifier refused it" if verdict is not None and not verdict else reason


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


_native.install_hooks(sys.modules[__name__])
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_pickling.name_all)
    os.register_at_fork(
        before=_native.before_fork,
        after_in_parent=lambda: _native.after_fork(False),
        after_in_child=lambda: _native.after_fork(True),
    )
