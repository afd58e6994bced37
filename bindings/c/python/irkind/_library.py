"""Loads a build of the C ABI, and turns its statuses into exceptions."""

import ctypes
import functools
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from . import _abi as abi
from ._errors import Error, Status

T = TypeVar("T")


class _Raised(threading.local):
    """What a callback raised during this thread's innermost call."""

    exception: BaseException | None = None


raised = _Raised()


class Library:
    """A shared library with the C ABI. `register` names the function that its `export_dialects!` defines."""

    def __init__(self, path: str | os.PathLike[str], register: str | None = None) -> None:
        self._dll = dll = ctypes.CDLL(os.fspath(path))
        if (version := dll.irk_abi_version()) != abi.ABI_VERSION:
            raise OSError(f"{path} has version {version} of the ABI, and this module needs {abi.ABI_VERSION}")
        dll.irk_last_error.restype = abi.Str
        dll.irk_free.argtypes, dll.irk_free.restype = [ctypes.c_void_p], None
        for name, (args, out) in abi.FUNCTIONS.items():
            getattr(dll, f"irk_{name}").argtypes = [*args, ctypes.POINTER(out)] if out else args
        if register is not None:
            self._checked(getattr(dll, register))

    @property
    def dialects(self) -> list[str]:
        """The dialects that a context can load."""
        return self._list("available_dialects", convert=abi.Str.to_str)

    def _checked(self, function: Callable[..., int], *args: object) -> None:
        outer, raised.exception = raised.exception, None
        try:
            status, cause = function(*args), raised.exception
        finally:
            raised.exception = outer
        if status == Status.OK:
            return
        if cause is not None and not isinstance(cause, Exception):
            raise cause
        message = self._dll.irk_last_error().to_str()
        raise Error(Status(status), message) from cause

    def _call(self, name: str, *args: object) -> Any:
        """Calls `irk_NAME`, and returns its `out`."""
        function, out_type = getattr(self._dll, f"irk_{name}"), abi.FUNCTIONS[name][1]
        if out_type is None:
            return self._checked(function, *args)
        out = out_type()
        self._checked(function, *args, ctypes.byref(out))
        return out if isinstance(out, ctypes.Structure) else out.value

    @contextmanager
    def _owned(self, name: str, *args: object) -> Iterator[Any]:
        result = self._call(name, *args)
        try:
            yield result
        finally:
            self._dll.irk_free(result.data)

    def _bytes(self, name: str, *args: object) -> bytes:
        with self._owned(name, *args) as result:
            return abi.Str.to_bytes(result)

    def _list(self, name: str, *args: object, convert: Callable[[Any], T]) -> list[T]:
        """`convert` must copy, as the items are freed."""
        with self._owned(name, *args) as result:
            return [convert(item) for item in result.view()]


@functools.cache
def default_library() -> Library:
    name = {"darwin": "libirkind_c.dylib", "win32": "irkind_c.dll"}.get(sys.platform, "libirkind_c.so")
    path = os.environ.get("IRKIND_LIBRARY", name)
    try:
        return Library(path)
    except OSError as error:
        error.add_note("build it with `cargo build -p irkind-c`, and put its path in IRKIND_LIBRARY")
        raise
