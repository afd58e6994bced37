# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override, overload-cannot-match"

import builtins
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, overload

import irkind as ir
from irkind import _llvm, _quant, _schema

class ComparisonDirection(StrEnum):
    """The relation that a comparison tests."""
    EQ = 'EQ'
    NE = 'NE'
    GE = 'GE'
    GT = 'GT'
    LE = 'LE'
    LT = 'LT'

class ComparisonDirectionAttr(ir.Attribute):
    """A `ComparisonDirection` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> ComparisonDirection:
        """The enum."""
    @staticmethod
    def get(value: ComparisonDirection, *, context: ir.Context | None = ...) -> ComparisonDirectionAttr:
        """The `#chlo.comparison_direction` with these parameters.

        value: The enum."""

class ComparisonType(StrEnum):
    """How a comparison orders its operands."""
    NOTYPE = 'NOTYPE'
    FLOAT = 'FLOAT'
    TOTALORDER = 'TOTALORDER'
    SIGNED = 'SIGNED'
    UNSIGNED = 'UNSIGNED'

class ComparisonTypeAttr(ir.Attribute):
    """A `ComparisonType` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> ComparisonType:
        """The enum."""
    @staticmethod
    def get(value: ComparisonType, *, context: ir.Context | None = ...) -> ComparisonTypeAttr:
        """The `#chlo.comparison_type` with these parameters.

        value: The enum."""

class Precision(StrEnum):
    """How far an accelerator may round an operand of a product to gain speed."""
    DEFAULT = 'DEFAULT'
    HIGH = 'HIGH'
    HIGHEST = 'HIGHEST'

class PrecisionAttr(ir.Attribute):
    """A `Precision` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> Precision:
        """The enum."""
    @staticmethod
    def get(value: Precision, *, context: ir.Context | None = ...) -> PrecisionAttr:
        """The `#chlo.precision` with these parameters.

        value: The enum."""

RaggedDotDimensionNumbers = RaggedDotDimensionNumbersAttr

class RaggedDotDimensionNumbersAttr(ir.Attribute):
    """The dimensions of a product whose left operand is cut into groups of different sizes:
    `#chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0]>`."""
    __match_args__ = ('lhs_batching_dimensions', 'rhs_batching_dimensions', 'lhs_contracting_dimensions', 'rhs_contracting_dimensions', 'lhs_ragged_dimensions', 'rhs_group_dimensions')
    @property
    def lhs_batching_dimensions(self) -> list[int]:
        """The left operand's dimensions along which products are independent."""
    @property
    def rhs_batching_dimensions(self) -> list[int]:
        """The matching ones of the right operand."""
    @property
    def lhs_contracting_dimensions(self) -> list[int]:
        """The left operand's dimensions that are summed over."""
    @property
    def rhs_contracting_dimensions(self) -> list[int]:
        """The matching ones of the right operand."""
    @property
    def lhs_ragged_dimensions(self) -> list[int]:
        """The left operand's dimensions that are cut into groups."""
    @property
    def rhs_group_dimensions(self) -> list[int]:
        """The right operand's dimensions that have an index for each group."""
    @staticmethod
    def get(lhs_batching_dimensions: Sequence[int] = ..., rhs_batching_dimensions: Sequence[int] = ..., lhs_contracting_dimensions: Sequence[int] = ..., rhs_contracting_dimensions: Sequence[int] = ..., lhs_ragged_dimensions: Sequence[int] = ..., rhs_group_dimensions: Sequence[int] = ..., *, context: ir.Context | None = ...) -> RaggedDotDimensionNumbersAttr:
        """The `#chlo.ragged_dot` with these parameters.

        lhs_batching_dimensions: The left operand's dimensions along which products are independent.
        rhs_batching_dimensions: The matching ones of the right operand.
        lhs_contracting_dimensions: The left operand's dimensions that are summed over.
        rhs_contracting_dimensions: The matching ones of the right operand.
        lhs_ragged_dimensions: The left operand's dimensions that are cut into groups.
        rhs_group_dimensions: The right operand's dimensions that have an index for each group."""
