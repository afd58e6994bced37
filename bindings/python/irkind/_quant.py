"""The classes and members that MLIR's bindings have for the types of `quant`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self, TypeVar

from ._elements import DenseElementsAttr
from ._native import Constructor
from ._schema import Record, derived, extends
from ._types import IntegerType
from ._values import Type

if TYPE_CHECKING:
    from ._context import Context
    from .dialects import quant

Q = TypeVar("Q")


@extends("quant", "Storage")
class Storage(Record):
    @classmethod
    def signed(cls, width: int, context: Context | None = None) -> Self:
        """All the values of a signed integer."""
        return cls(IntegerType.get(width, context=context), True, -(1 << width - 1), (1 << width - 1) - 1)

    @classmethod
    def unsigned(cls, width: int, context: Context | None = None) -> Self:
        """All the values of an unsigned integer."""
        return cls(IntegerType.get(width, context=context), False, 0, (1 << width) - 1)


def _make(kind: str, flags: int, ty: Type, limits: tuple[int, int], *rest: object, context: Context | None) -> Q:  # type: ignore[type-var]
    storage = [ty, bool(flags & QuantizedType.FLAG_SIGNED), *limits]
    return Constructor(f"!quant.{kind}")(storage, *rest, context=context)


@extends("quant", "QuantizedType")
class QuantizedType(Type):
    FLAG_SIGNED = 1

    @staticmethod
    def default_minimum_for_integer(is_signed: bool, integral_width: int) -> int:
        """The least value of such an integer."""
        return -(is_signed << integral_width - 1)

    @staticmethod
    def default_maximum_for_integer(is_signed: bool, integral_width: int) -> int:
        """The greatest value of such an integer."""
        return (1 << integral_width - is_signed) - 1

    storage_type: Type = derived(lambda self: self.storage.ty, "The type in which its values are stored.")
    storage_type_min: int = derived(lambda self: self.storage.min, "The least stored value.")
    storage_type_max: int = derived(lambda self: self.storage.max, "The greatest stored value.")
    storage_type_integral_width: int = derived(lambda self: self.storage.ty.width, "The bits of a stored value.")
    is_signed: bool = derived(lambda self: self.storage.is_signed, "Whether stored values are signed.")
    flags: int = derived(lambda self: int(self.is_signed), "`FLAG_SIGNED` or zero.")
    quantized_element_type: Type = derived(lambda self: self, "This type.")

    @staticmethod
    def cast_to_storage_type(type: Type) -> Type:
        """A quantized type, or a shaped type of one, with its storage type in its place."""
        return type.replace(lambda each: each.storage_type if isinstance(each, QuantizedType) else None)

    @staticmethod
    def cast_to_expressed_type(type: Type) -> Type:
        """A quantized type, or a shaped type of one, with its expressed type in its place."""
        return type.replace(lambda each: each.params["expressed_type"] if isinstance(each, QuantizedType) else None)


@extends("quant", "AnyType")
class AnyQuantizedType(QuantizedType):
    """`AnyType`, with MLIR's constructor."""

    @staticmethod
    def get(
        flags: int,
        storage_type: Type,
        expressed_type: Type | None,
        storage_type_min: int,
        storage_type_max: int,
        context: Context | None = None,
    ) -> quant.AnyType:
        """The type with this storage and no scale."""
        return _make("any", flags, storage_type, (storage_type_min, storage_type_max), expressed_type, context=context)


@extends("quant", "UniformType")
class UniformQuantizedType(QuantizedType):
    """`UniformType`, with MLIR's constructor."""

    @staticmethod
    def get(
        flags: int,
        storage_type: Type,
        expressed_type: Type,
        scale: float,
        zero_point: int,
        storage_type_min: int,
        storage_type_max: int,
        context: Context | None = None,
    ) -> quant.UniformType:
        """The type with one scale and one zero point."""
        limits = storage_type_min, storage_type_max
        return _make("uniform", flags, storage_type, limits, expressed_type, scale, zero_point, context=context)

    is_fixed_point: bool = derived(
        lambda self: self.is_signed and self.zero_point == 0, "Whether it is signed with no offset."
    )


@extends("quant", "PerAxisType")
class UniformQuantizedPerAxisType(QuantizedType):
    """`PerAxisType`, with MLIR's constructor."""

    @staticmethod
    def get(
        flags: int,
        storage_type: Type,
        expressed_type: Type,
        scales: Sequence[float],
        zero_points: Sequence[int],
        quantized_dimension: int,
        storage_type_min: int,
        storage_type_max: int,
        context: Context | None = None,
    ) -> quant.PerAxisType:
        """The type with a scale and a zero point for each index along a dimension."""
        limits, rest = (
            (storage_type_min, storage_type_max),
            (quantized_dimension, [*zip(scales, zero_points, strict=True)]),
        )
        return _make("uniform_per_axis", flags, storage_type, limits, expressed_type, *rest, context=context)

    scales: list[float] = derived(lambda self: [each.scale for each in self.scalings], "The scale at each index.")
    zero_points: list[int] = derived(
        lambda self: [each.zero_point for each in self.scalings], "The zero point at each index."
    )
    quantized_dimension: int = derived(lambda self: self.dimension, "Its `dimension`.")
    is_fixed_point: bool = derived(
        lambda self: self.is_signed and not any(self.zero_points), "Whether it is signed with no offsets."
    )


@extends("quant", "SubChannelType")
class UniformQuantizedSubChannelType(QuantizedType):
    """`SubChannelType`, with MLIR's constructor."""

    @staticmethod
    def get(
        flags: int,
        storage_type: Type,
        expressed_type: Type,
        scales: DenseElementsAttr,
        zero_points: DenseElementsAttr,
        quantized_dimensions: Sequence[int],
        block_sizes: Sequence[int],
        storage_type_min: int,
        storage_type_max: int,
        context: Context | None = None,
    ) -> quant.SubChannelType:
        """The type with a scale and a zero point for each block."""
        # A signless integer reads as signed, whatever the storage is.
        points = [
            point if flags or point >= 0 else point % (1 << IntegerType(storage_type).width) for point in zero_points
        ]
        blocks, scalings = zip(quantized_dimensions, block_sizes, strict=True), zip(scales, points, strict=True)
        limits, rest = (storage_type_min, storage_type_max), (expressed_type, [*blocks], scales.type.shape, [*scalings])
        return _make("uniform_sub_channel", flags, storage_type, limits, *rest, context=context)

    def _integer(self) -> Type:
        return (
            self.storage_type
            if self.is_signed
            else IntegerType.get_unsigned(self.storage_type_integral_width, self.context)
        )

    def _elements(self: Any, field: str, ty: Type) -> DenseElementsAttr:
        return DenseElementsAttr.get([each[field] for each in self.scalings], type=ty, shape=self.shape)

    scales: DenseElementsAttr = derived(
        lambda self: self._elements("scale", self.expressed_type), "The scale of each block."
    )
    zero_points: DenseElementsAttr = derived(
        lambda self: self._elements("zero_point", self._integer()), "Their zero points."
    )
    quantized_dimensions: list[int] = derived(
        lambda self: [each.dimension for each in self.blocks], "The dimensions that are cut."
    )
    block_sizes: list[int] = derived(
        lambda self: [each.size for each in self.blocks], "A block's extent along each of them."
    )


@extends("quant", "CalibratedType")
class CalibratedQuantizedType(QuantizedType):
    """`CalibratedType`, under MLIR's name."""

    @staticmethod
    def get(expressed_type: Type, min: float, max: float, context: Context | None = None) -> quant.CalibratedType:
        """The type whose values were seen to have this range."""
        return Constructor("!quant.calibrated")(expressed_type, min, max, context=context)
