# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override"

from typing import Any

import irkind
from irkind._native import Parameter

__all__ = [
    "FastMathAttr",
    "OverflowAttr",
]


class FastMathAttr(irkind.Attribute):
    __slots__ = ()
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> FastMathAttr: ...

class OverflowAttr(irkind.Attribute):
    __slots__ = ()
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> OverflowAttr: ...
