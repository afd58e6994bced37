# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override, overload-cannot-match"

import builtins
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, overload

import irkind as ir
from irkind import _llvm, _quant, _schema

class FastMath(StrEnum):
    """The liberties that a float operation may take: `#arith.fastmath<nnan,ninf>`."""
    REASSOC = 'reassoc'
    NNAN = 'nnan'
    NINF = 'ninf'
    NSZ = 'nsz'
    ARCP = 'arcp'
    CONTRACT = 'contract'
    AFN = 'afn'
    FAST = 'fast'

class FastMathAttr(ir.Attribute):
    """The liberties that a float operation may take: `#arith.fastmath<nnan,ninf>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> list[FastMath]:
        ...
    @staticmethod
    def get(value: Sequence[FastMath] = ..., *, context: ir.Context | None = ...) -> FastMathAttr:
        """The `#arith.fastmath` with these parameters."""

class Overflow(StrEnum):
    """The ways in which an integer operation promises not to wrap: `#arith.overflow<nsw, nuw>`."""
    NSW = 'nsw'
    NUW = 'nuw'

class OverflowAttr(ir.Attribute):
    """The ways in which an integer operation promises not to wrap: `#arith.overflow<nsw, nuw>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> list[Overflow]:
        ...
    @staticmethod
    def get(value: Sequence[Overflow] = ..., *, context: ir.Context | None = ...) -> OverflowAttr:
        """The `#arith.overflow` with these parameters."""
