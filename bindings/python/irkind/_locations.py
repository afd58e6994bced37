"""Source locations. They are attributes here, so `location.attr` is the location itself."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING, Self

from . import _native
from ._attributes import StringAttr
from ._native import Getter, Parameter
from ._types import Singleton
from ._values import Attribute

if TYPE_CHECKING:
    from ._context import Context


class _Entered(threading.local):
    """The locations of this thread's `with` statements, the innermost last.

    As a descriptor it gives that one, unless another context has been entered since.
    """

    def __init__(self) -> None:
        self.locations: list[Location] = []

    def __get__(self, location: object, owner: type) -> Location | None:
        innermost = self.locations[-1] if self.locations else None
        return innermost if innermost and innermost.context is _native.current_context() else None


_entered = _Entered()


class Location(Attribute, kind="#builtin.location"):
    """The supertype of all locations. `with location:` enters its context, and makes it `Location.current`."""

    current = _entered

    @staticmethod
    def unknown(context: Context | None = None) -> UnknownLoc:
        """`loc(unknown)`"""
        return UnknownLoc.get(context)

    file = staticmethod(_native.file_loc)

    @staticmethod
    def name(name: str, childLoc: Location | None = None, context: Context | None = None) -> NameLoc:
        """`loc("name"(childLoc))`"""
        return _native.name_loc(name, childLoc, context=context)

    callsite = staticmethod(_native.call_site_loc)
    fused = staticmethod(_native.fused_loc)

    @staticmethod
    def from_attr(attribute: Attribute, context: Context | None = None) -> Location:
        """`attribute`, if it is a location."""
        return Location(attribute)

    @property
    def attr(self) -> Self:
        """This location."""
        return self

    def is_a_file(self) -> bool:
        """Whether it is a `FileLineColLoc`."""
        return isinstance(self, FileLineColLoc)

    def is_a_name(self) -> bool:
        """Whether it is a `NameLoc`."""
        return isinstance(self, NameLoc)

    def is_a_callsite(self) -> bool:
        """Whether it is a `CallSiteLoc`."""
        return isinstance(self, CallSiteLoc)

    def is_a_fused(self) -> bool:
        """Whether it is a `FusedLoc`."""
        return isinstance(self, FusedLoc)

    def __enter__(self) -> Self:
        self.context.__enter__()
        _entered.locations.append(self)
        return self

    def __exit__(self, *exception: object) -> None:
        # Generators and coroutines may leave their `with` statements in any order.
        del _entered.locations[-1 - _entered.locations[::-1].index(self)]
        self.context.__exit__()


class UnknownLoc(Location, Singleton, kind="#builtin.unknown_loc"):
    """`loc(unknown)`"""


class FileLineColLoc(Location, kind="#builtin.file_line_col_loc"):
    """`loc("a.c":1:2)`"""

    get = staticmethod(Location.file)
    file: Parameter[StringAttr] = Parameter("file")  # type: ignore[assignment]
    line: Getter[int] = Getter("line")
    column: Getter[int] = Getter("column")
    end: Parameter[list[int] | None] = Parameter("end")
    filename: Getter[str] = Getter("filename")
    start_line, start_col = line, column
    end_line: Getter[int] = Getter("end_line")
    end_col: Getter[int] = Getter("end_column")


class NameLoc(Location, kind="#builtin.name_loc"):
    """`loc("name")`"""

    name: Parameter[StringAttr] = Parameter("name")  # type: ignore[assignment]
    child: Parameter[Location | None] = Parameter("child")
    name_str: Getter[str] = Getter("name")
    get = staticmethod(_native.name_loc)

    @property
    def child_loc(self) -> Location:
        """The location that it names, which may be unknown."""
        return self.child or UnknownLoc.get(self.context)


class CallSiteLoc(Location, kind="#builtin.call_site_loc"):
    """`loc(callsite("f" at "g"))`"""

    get = staticmethod(Location.callsite)
    callee: Parameter[Location] = Parameter("callee")
    caller: Parameter[Location] = Parameter("caller")


class FusedLoc(Location, kind="#builtin.fused_loc"):
    """`loc(fused["a", "b"])`"""

    get = staticmethod(Location.fused)
    locations: Parameter[list[Location]] = Parameter("locations")
    metadata: Parameter[Attribute | None] = Parameter("metadata")
