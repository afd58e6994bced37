# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override, overload-cannot-match"

import builtins
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, overload

import irkind as ir
from irkind import _llvm, _quant, _schema

AnyQuantizedType = _quant.AnyQuantizedType

class AnyType(_quant.AnyQuantizedType, QuantizedType):
    """A quantized type whose scale is not chosen yet: `!quant.any<i8:f32>` or `!quant.any<u4>`."""
    __match_args__ = ('storage', 'expressed_type')
    @property
    def storage(self) -> Storage:
        """How its values are stored."""
    @property
    def expressed_type(self) -> ir.FloatType | None:
        """The type that it approximates, if that is known."""
    @staticmethod
    def get(storage: Storage, expressed_type: ir.FloatType | None = ..., *, context: ir.Context | None = ...) -> AnyType:
        """The `!quant.any` with these parameters.

        storage: How its values are stored.
        expressed_type: The type that it approximates, if that is known."""

class Block(_schema.Record):
    """The extent of a block along one dimension. Its text is `dimension:size`."""
    __match_args__ = ('dimension', 'size')
    @property
    def dimension(self) -> int:
        """The dimension, at most `i32::MAX`."""
    @property
    def size(self) -> int:
        """How many indices along it share a scaling, from 1 to `i64::MAX`."""
    def __init__(self, dimension: int, size: int) -> None:
        ...

CalibratedQuantizedType = _quant.CalibratedQuantizedType

class CalibratedType(_quant.CalibratedQuantizedType, QuantizedType):
    """A float type and the range that its values were seen to have: `!quant.calibrated<f32<-1.0:1.0>>`."""
    __match_args__ = ('expressed_type', 'min', 'max')
    @property
    def expressed_type(self) -> ir.FloatType:
        """The type of the values."""
    @property
    def min(self) -> float:
        """The least value."""
    @property
    def max(self) -> float:
        """The greatest value. It is above `min`, unless one of them is a NaN, which MLIR allows."""
    @staticmethod
    def get(expressed_type: ir.FloatType, min: float, max: float, *, context: ir.Context | None = ...) -> CalibratedType:
        """The `!quant.calibrated` with these parameters.

        expressed_type: The type of the values.
        min: The least value.
        max: The greatest value. It is above `min`, unless one of them is a NaN, which MLIR allows."""

class PerAxisType(_quant.UniformQuantizedPerAxisType, QuantizedType):
    """One `Scaling` for each index along a dimension of a tensor: `!quant.uniform<i8:f32:1, {0.5:-3,0.25}>`."""
    __match_args__ = ('storage', 'expressed_type', 'dimension', 'scalings')
    @property
    def storage(self) -> Storage:
        """How its values are stored."""
    @property
    def expressed_type(self) -> ir.FloatType:
        """The type that it approximates."""
    @property
    def dimension(self) -> int:
        """The dimension along which the scaling varies, at most `i32::MAX`."""
    @property
    def scalings(self) -> list[Scaling]:
        """The scaling at each index. There is at least one."""
    @staticmethod
    def get(storage: Storage, expressed_type: ir.FloatType, dimension: int, scalings: Sequence[Scaling] = ..., *, context: ir.Context | None = ...) -> PerAxisType:
        """The `!quant.uniform_per_axis` with these parameters.

        storage: How its values are stored.
        expressed_type: The type that it approximates.
        dimension: The dimension along which the scaling varies, at most `i32::MAX`.
        scalings: The scaling at each index. There is at least one."""

class QuantileType(ir.Type):
    """A table that gives each stored value a real number: `!quant.quantile<ui2:f16, {-1.0,0.0,0.5,1.0}>`.

    It is not a `QuantizedType`, but can be the `Storage` of one."""
    __match_args__ = ('storage_type', 'quantile_type', 'quantiles', 'range')
    @property
    def storage_type(self) -> ir.Type:
        """The integer or float type of what is stored."""
    @property
    def quantile_type(self) -> ir.Type:
        """The integer or float type of the table's numbers. They are not rounded to it."""
    @property
    def quantiles(self) -> list[float]:
        """A finite number for each stored value, from the least to the greatest."""
    @property
    def range(self) -> list[int] | None:
        """The least and the greatest stored value, unless every pattern of bits is used."""
    @staticmethod
    def get(storage_type: ir.Type, quantile_type: ir.Type, quantiles: Sequence[float] = ..., range: Sequence[int] | None = ..., *, context: ir.Context | None = ...) -> QuantileType:
        """The `!quant.quantile` with these parameters.

        storage_type: The integer or float type of what is stored.
        quantile_type: The integer or float type of the table's numbers. They are not rounded to it.
        quantiles: A finite number for each stored value, from the least to the greatest.
        range: The least and the greatest stored value, unless every pattern of bits is used."""

class QuantizedType(_quant.QuantizedType):
    """Any type of this dialect but a `QuantileType`."""
    __match_args__ = ()

class Scaling(_schema.Record):
    """Says that a stored `n` stands for `(n - zero_point) * scale`. Its text is `0.5:3`, or `0.5` if the zero point is 0."""
    __match_args__ = ('scale', 'zero_point')
    @property
    def scale(self) -> float:
        """The distance between neighbouring values.

        It must not lie outside the positive range of the expressed type. As in MLIR, that lets a NaN through, and
        for `f80` and `f128`, whose limits no `f64` holds, zero and infinity too."""
    @property
    def zero_point(self) -> int:
        """The integer that stands for 0."""
    def __init__(self, scale: float, zero_point: int = ...) -> None:
        ...

class Storage(_quant.Storage):
    """A type, how its bits are read, and which of its values are used: `u8`, `i8<-127:127>` or `f8E4M3FN`.

    The fields are not checked until a quantized type is made with this storage."""
    __match_args__ = ('ty', 'is_signed', 'min', 'max')
    @property
    def ty(self) -> ir.Type:
        """A signless integer, or since MLIR 23 `f4E2M1FN`, `f8E4M3FN`, `f8E5M2` or a `QuantileType`. It has from 1 to
        `MAX_WIDTH` bits."""
    @property
    def is_signed(self) -> bool:
        """Whether its bits are read as signed. Only an integer leaves a choice."""
    @property
    def min(self) -> int:
        """The least value that is used."""
    @property
    def max(self) -> int:
        """The greatest value that is used. It is above `min`."""
    def __init__(self, ty: ir.Type, is_signed: bool, min: int, max: int) -> None:
        ...

class SubChannelType(_quant.UniformQuantizedSubChannelType, QuantizedType):
    """One `Scaling` for each block of a tensor: `!quant.uniform<i8:f32:{0:1, 1:32}, {{0.5, 2.0:1}, {1.0, 4.0}}>`.

    Unlike the other kinds, it holds its scales in the expressed type, so they are rounded when it is made.
    A replacement that would round them fails."""
    __match_args__ = ('storage', 'expressed_type', 'blocks', 'shape', 'scalings')
    @property
    def storage(self) -> Storage:
        """How its values are stored. It is an integer."""
    @property
    def expressed_type(self) -> ir.FloatType:
        """The type that it approximates."""
    @property
    def blocks(self) -> list[Block]:
        """How the tensor is cut up. A dimension that is not listed is not cut."""
    @property
    def shape(self) -> list[int]:
        """The number of blocks along each dimension. There are from 1 to `MAX_NESTING` dimensions, none of them empty."""
    @property
    def scalings(self) -> list[Scaling]:
        """The scaling of each block, in row-major order.

        Each zero point fits the storage's integer. If that is unsigned, a negative number is taken for the one with
        the same bits, since that is how MLIR prints the upper half."""
    @staticmethod
    def get(storage: Storage, expressed_type: ir.FloatType, blocks: Sequence[Block] = ..., shape: Sequence[int] = ..., scalings: Sequence[Scaling] = ..., *, context: ir.Context | None = ...) -> SubChannelType:
        """The `!quant.uniform_sub_channel` with these parameters.

        storage: How its values are stored. It is an integer.
        expressed_type: The type that it approximates.
        blocks: How the tensor is cut up. A dimension that is not listed is not cut.
        shape: The number of blocks along each dimension. There are from 1 to `MAX_NESTING` dimensions, none of them empty.
        scalings: The scaling of each block, in row-major order. Each zero point fits the storage's integer. If that is unsigned, a negative number is taken for the one with the same bits, since that is how MLIR prints the upper half."""

UniformQuantizedPerAxisType = _quant.UniformQuantizedPerAxisType

UniformQuantizedSubChannelType = _quant.UniformQuantizedSubChannelType

UniformQuantizedType = _quant.UniformQuantizedType

class UniformType(_quant.UniformQuantizedType, QuantizedType):
    """One `Scaling` for all values: `!quant.uniform<i8:f32, 0.5:-3>`."""
    __match_args__ = ('storage', 'expressed_type', 'scale', 'zero_point')
    @property
    def storage(self) -> Storage:
        """How its values are stored."""
    @property
    def expressed_type(self) -> ir.FloatType:
        """The type that it approximates."""
    @property
    def scale(self) -> float:
        """The distance between neighbouring values. See `Scaling::scale` for its limits."""
    @property
    def zero_point(self) -> int:
        """The integer that stands for 0. It need not be one that can be stored."""
    @staticmethod
    def get(storage: Storage, expressed_type: ir.FloatType, scale: float, zero_point: int = ..., *, context: ir.Context | None = ...) -> UniformType:
        """The `!quant.uniform` with these parameters.

        storage: How its values are stored.
        expressed_type: The type that it approximates.
        scale: The distance between neighbouring values. See `Scaling::scale` for its limits.
        zero_point: The integer that stands for 0. It need not be one that can be stored."""
