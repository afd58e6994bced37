# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override, overload-cannot-match"

import builtins
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, overload

import irkind as ir
from irkind import _llvm, _quant, _schema

class ArgResultAliasV1Attr(ir.Attribute):
    """The portable form of an `ArgResultAliasAttr`. Only old files have it."""
    __match_args__ = ('arg_tuple_indices', 'result_index', 'result_tuple_indices', 'is_must_alias')
    @property
    def arg_tuple_indices(self) -> list[int]:
        ...
    @property
    def result_index(self) -> int:
        ...
    @property
    def result_tuple_indices(self) -> list[int]:
        ...
    @property
    def is_must_alias(self) -> bool:
        ...
    @overload
    @staticmethod
    def get(*, arg_tuple_indices: Sequence[int] = ..., result_index: int, result_tuple_indices: Sequence[int] = ..., is_must_alias: bool, context: ir.Context | None = ...) -> ArgResultAliasV1Attr:
        """The `#vhlo.result_alias_v1` with these parameters."""
    @overload
    @staticmethod
    def get(arg_tuple_indices: Sequence[int], result_index: int, result_tuple_indices: Sequence[int], is_must_alias: bool, *, context: ir.Context | None = ...) -> ArgResultAliasV1Attr:
        """The `#vhlo.result_alias_v1` with these parameters."""

class ArrayV1Attr(ir.Attribute):
    """A list of attributes: `#vhlo.array_v1<[#vhlo.bool_v1<true>]>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> list[ir.Attribute]:
        """The items, which may be of any dialect."""
    @staticmethod
    def get(value: Sequence[ir.Attribute] = ..., *, context: ir.Context | None = ...) -> ArrayV1Attr:
        """The `#vhlo.array_v1` with these parameters.

        value: The items, which may be of any dialect."""

class AxisRefV1Attr(ir.Attribute):
    """The portable form of an `AxisRefAttr`."""
    __match_args__ = ('name', 'sub_axis_info')
    @property
    def name(self) -> StringV1Attr:
        ...
    @property
    def sub_axis_info(self) -> SubAxisInfoV1Attr | None:
        ...
    @staticmethod
    def get(name: StringV1Attr, sub_axis_info: SubAxisInfoV1Attr | None = ..., *, context: ir.Context | None = ...) -> AxisRefV1Attr:
        """The `#vhlo.axis_ref_v1` with these parameters."""

class BooleanV1Attr(ir.Attribute):
    """`#vhlo.bool_v1<true>`"""
    __match_args__ = ('value',)
    @property
    def value(self) -> bool:
        """The boolean."""
    @staticmethod
    def get(value: bool, *, context: ir.Context | None = ...) -> BooleanV1Attr:
        """The `#vhlo.bool_v1` with these parameters.

        value: The boolean."""

class BooleanV1Type(ir.Type):
    """`!vhlo.bool_v1`, which stands for a builtin `IntegerType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> BooleanV1Type:
        """The `!vhlo.bool_v1` with these parameters."""

class ComparisonDirection(StrEnum):
    """The relation that a comparison tests."""
    EQ = 'EQ'
    NE = 'NE'
    GE = 'GE'
    GT = 'GT'
    LE = 'LE'
    LT = 'LT'

class ComparisonDirectionV1Attr(ir.Attribute):
    """A `ComparisonDirection` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> ComparisonDirection:
        """The enum."""
    @staticmethod
    def get(value: ComparisonDirection, *, context: ir.Context | None = ...) -> ComparisonDirectionV1Attr:
        """The `#vhlo.comparison_direction_v1` with these parameters.

        value: The enum."""

class ComparisonType(StrEnum):
    """How a comparison orders its operands."""
    NOTYPE = 'NOTYPE'
    FLOAT = 'FLOAT'
    TOTALORDER = 'TOTALORDER'
    SIGNED = 'SIGNED'
    UNSIGNED = 'UNSIGNED'

class ComparisonTypeV1Attr(ir.Attribute):
    """A `ComparisonType` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> ComparisonType:
        """The enum."""
    @staticmethod
    def get(value: ComparisonType, *, context: ir.Context | None = ...) -> ComparisonTypeV1Attr:
        """The `#vhlo.comparison_type_v1` with these parameters.

        value: The enum."""

class ComplexV1Type(ir.Type):
    """A complex number: `!vhlo.complex_v1<!vhlo.f32_v1>`."""
    __match_args__ = ('element_type',)
    @property
    def element_type(self) -> ir.Type:
        """The type of its two parts."""
    @staticmethod
    def get(element_type: ir.Type, *, context: ir.Context | None = ...) -> ComplexV1Type:
        """The `!vhlo.complex_v1` with these parameters.

        element_type: The type of its two parts."""

class CustomCallApiVersion(StrEnum):
    """The signature of the function behind a custom call."""
    API_VERSION_UNSPECIFIED = 'API_VERSION_UNSPECIFIED'
    API_VERSION_ORIGINAL = 'API_VERSION_ORIGINAL'
    API_VERSION_STATUS_RETURNING = 'API_VERSION_STATUS_RETURNING'
    API_VERSION_STATUS_RETURNING_UNIFIED = 'API_VERSION_STATUS_RETURNING_UNIFIED'
    API_VERSION_TYPED_FFI = 'API_VERSION_TYPED_FFI'

class CustomCallApiVersionV1Attr(ir.Attribute):
    """A `CustomCallApiVersion` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> CustomCallApiVersion:
        """The enum."""
    @staticmethod
    def get(value: CustomCallApiVersion, *, context: ir.Context | None = ...) -> CustomCallApiVersionV1Attr:
        """The `#vhlo.api_version_v1` with these parameters.

        value: The enum."""

class DictionaryV1Attr(ir.Attribute):
    """Attributes by name: `#vhlo.dict_v1<{#vhlo.string_v1<"key"> = #vhlo.bool_v1<true>}>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> list[list[StringV1Attr | ir.Attribute]]:
        """The entries, in the order in which they were given. The values may be of any dialect."""
    @staticmethod
    def get(value: Sequence[Sequence[StringV1Attr | ir.Attribute]] = ..., *, context: ir.Context | None = ...) -> DictionaryV1Attr:
        """The `#vhlo.dict_v1` with these parameters.

        value: The entries, in the order in which they were given. The values may be of any dialect."""

class FftType(StrEnum):
    """Which Fourier transform is taken."""
    FFT = 'FFT'
    IFFT = 'IFFT'
    RFFT = 'RFFT'
    IRFFT = 'IRFFT'

class FftTypeV1Attr(ir.Attribute):
    """A `FftType` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> FftType:
        """The enum."""
    @staticmethod
    def get(value: FftType, *, context: ir.Context | None = ...) -> FftTypeV1Attr:
        """The `#vhlo.fft_type_v1` with these parameters.

        value: The enum."""

class FloatBF16V1Type(ir.Type):
    """`!vhlo.bf16_v1`, which stands for a builtin `FloatType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatBF16V1Type:
        """The `!vhlo.bf16_v1` with these parameters."""

class FloatF16V1Type(ir.Type):
    """`!vhlo.f16_v1`, which stands for a builtin `FloatType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF16V1Type:
        """The `!vhlo.f16_v1` with these parameters."""

class FloatF32V1Type(ir.Type):
    """`!vhlo.f32_v1`, which stands for a builtin `FloatType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF32V1Type:
        """The `!vhlo.f32_v1` with these parameters."""

class FloatF4E2M1FNV1Type(ir.Type):
    """`!vhlo.f4E2M1FN_v1`, which stands for a builtin `FloatType`.
    Readers older than StableHLO 1.8 lack it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF4E2M1FNV1Type:
        """The `!vhlo.f4E2M1FN_v1` with these parameters."""

class FloatF64V1Type(ir.Type):
    """`!vhlo.f64_v1`, which stands for a builtin `FloatType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF64V1Type:
        """The `!vhlo.f64_v1` with these parameters."""

class FloatF6E2M3FNV1Type(ir.Type):
    """`!vhlo.f6E2M3FN_v1`, which stands for a builtin `FloatType`.
    Readers older than StableHLO 1.8 lack it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF6E2M3FNV1Type:
        """The `!vhlo.f6E2M3FN_v1` with these parameters."""

class FloatF6E3M2FNV1Type(ir.Type):
    """`!vhlo.f6E3M2FN_v1`, which stands for a builtin `FloatType`.
    Readers older than StableHLO 1.8 lack it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF6E3M2FNV1Type:
        """The `!vhlo.f6E3M2FN_v1` with these parameters."""

class FloatF8E3M4V1Type(ir.Type):
    """`!vhlo.f8E3M4_v1`, which stands for a builtin `FloatType`.
    Readers older than StableHLO 1.7 lack it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF8E3M4V1Type:
        """The `!vhlo.f8E3M4_v1` with these parameters."""

class FloatF8E4M3B11FNUZV1Type(ir.Type):
    """`!vhlo.f8E4M3B11FNUZ_v1`, which stands for a builtin `FloatType`.
    Readers older than StableHLO 0.11 lack it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF8E4M3B11FNUZV1Type:
        """The `!vhlo.f8E4M3B11FNUZ_v1` with these parameters."""

class FloatF8E4M3FNUZV1Type(ir.Type):
    """`!vhlo.f8E4M3FNUZ_v1`, which stands for a builtin `FloatType`.
    Readers older than StableHLO 0.10 lack it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF8E4M3FNUZV1Type:
        """The `!vhlo.f8E4M3FNUZ_v1` with these parameters."""

class FloatF8E4M3FNV1Type(ir.Type):
    """`!vhlo.f8E4M3FN_v1`, which stands for a builtin `FloatType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF8E4M3FNV1Type:
        """The `!vhlo.f8E4M3FN_v1` with these parameters."""

class FloatF8E4M3V1Type(ir.Type):
    """`!vhlo.f8E4M3_v1`, which stands for a builtin `FloatType`.
    Readers older than StableHLO 1.7 lack it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF8E4M3V1Type:
        """The `!vhlo.f8E4M3_v1` with these parameters."""

class FloatF8E5M2FNUZV1Type(ir.Type):
    """`!vhlo.f8E5M2FNUZ_v1`, which stands for a builtin `FloatType`.
    Readers older than StableHLO 0.10 lack it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF8E5M2FNUZV1Type:
        """The `!vhlo.f8E5M2FNUZ_v1` with these parameters."""

class FloatF8E5M2V1Type(ir.Type):
    """`!vhlo.f8E5M2_v1`, which stands for a builtin `FloatType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF8E5M2V1Type:
        """The `!vhlo.f8E5M2_v1` with these parameters."""

class FloatF8E8M0FNUV1Type(ir.Type):
    """`!vhlo.f8E8M0FNU_v1`, which stands for a builtin `FloatType`.
    Readers older than StableHLO 1.8 lack it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatF8E8M0FNUV1Type:
        """The `!vhlo.f8E8M0FNU_v1` with these parameters."""

class FloatTF32V1Type(ir.Type):
    """`!vhlo.tf31_v1`, which stands for a builtin `FloatType`.
    Readers older than StableHLO 1.6 lack it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> FloatTF32V1Type:
        """The `!vhlo.tf31_v1` with these parameters."""

class FloatV1Attr(ir.Attribute):
    """A float and its type: `#vhlo.float_v1<1.500000e+00 : !vhlo.f32_v1>`."""
    __match_args__ = ('ty', 'value')
    @property
    def ty(self) -> ir.Type:
        """A `vhlo` float type."""
    @property
    def value(self) -> Any:
        """The number. It is converted to the type's format, which must hold it exactly."""
    @staticmethod
    def get(ty: ir.Type, value: Any, *, context: ir.Context | None = ...) -> FloatV1Attr:
        """The `#vhlo.float_v1` with these parameters.

        ty: A `vhlo` float type.
        value: The number. It is converted to the type's format, which must hold it exactly."""

class FunctionV1Type(ir.Type):
    """A function's signature: `!vhlo.func_v1<(!vhlo.token_v1) -> !vhlo.token_v1, !vhlo.token_v1>`. An empty list is `()`."""
    __match_args__ = ('inputs', 'outputs')
    @property
    def inputs(self) -> list[ir.Type]:
        """The types of its arguments."""
    @property
    def outputs(self) -> list[ir.Type]:
        """The types of its results."""
    @staticmethod
    def get(inputs: Sequence[ir.Type] = ..., outputs: Sequence[ir.Type] = ..., *, context: ir.Context | None = ...) -> FunctionV1Type:
        """The `!vhlo.func_v1` with these parameters.

        inputs: The types of its arguments.
        outputs: The types of its results."""

class FutureV1Type(ir.Type):
    """The portable form of a `FutureType`."""
    __match_args__ = ('types',)
    @property
    def types(self) -> list[ir.Type]:
        """The type of each result."""
    @staticmethod
    def get(types: Sequence[ir.Type] = ..., *, context: ir.Context | None = ...) -> FutureV1Type:
        """The `!vhlo.future_v1` with these parameters.

        types: The type of each result."""

class IndexV1Type(ir.Type):
    """`!vhlo.index_v1`, which stands for a builtin `IndexType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IndexV1Type:
        """The `!vhlo.index_v1` with these parameters."""

class IntegerSI16V1Type(ir.Type):
    """`!vhlo.i16_v1`, which stands for a builtin `IntegerType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IntegerSI16V1Type:
        """The `!vhlo.i16_v1` with these parameters."""

class IntegerSI2V1Type(ir.Type):
    """`!vhlo.i2_v1`, which stands for a builtin `IntegerType`.
    Readers older than StableHLO 1.2 lack it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IntegerSI2V1Type:
        """The `!vhlo.i2_v1` with these parameters."""

class IntegerSI32V1Type(ir.Type):
    """`!vhlo.i32_v1`, which stands for a builtin `IntegerType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IntegerSI32V1Type:
        """The `!vhlo.i32_v1` with these parameters."""

class IntegerSI4V1Type(ir.Type):
    """`!vhlo.i4_v1`, which stands for a builtin `IntegerType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IntegerSI4V1Type:
        """The `!vhlo.i4_v1` with these parameters."""

class IntegerSI64V1Type(ir.Type):
    """`!vhlo.i64_v1`, which stands for a builtin `IntegerType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IntegerSI64V1Type:
        """The `!vhlo.i64_v1` with these parameters."""

class IntegerSI8V1Type(ir.Type):
    """`!vhlo.i8_v1`, which stands for a builtin `IntegerType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IntegerSI8V1Type:
        """The `!vhlo.i8_v1` with these parameters."""

class IntegerUI16V1Type(ir.Type):
    """`!vhlo.ui16_v1`, which stands for a builtin `IntegerType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IntegerUI16V1Type:
        """The `!vhlo.ui16_v1` with these parameters."""

class IntegerUI2V1Type(ir.Type):
    """`!vhlo.ui2_v1`, which stands for a builtin `IntegerType`.
    Readers older than StableHLO 1.2 lack it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IntegerUI2V1Type:
        """The `!vhlo.ui2_v1` with these parameters."""

class IntegerUI32V1Type(ir.Type):
    """`!vhlo.ui32_v1`, which stands for a builtin `IntegerType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IntegerUI32V1Type:
        """The `!vhlo.ui32_v1` with these parameters."""

class IntegerUI4V1Type(ir.Type):
    """`!vhlo.ui4_v1`, which stands for a builtin `IntegerType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IntegerUI4V1Type:
        """The `!vhlo.ui4_v1` with these parameters."""

class IntegerUI64V1Type(ir.Type):
    """`!vhlo.ui64_v1`, which stands for a builtin `IntegerType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IntegerUI64V1Type:
        """The `!vhlo.ui64_v1` with these parameters."""

class IntegerUI8V1Type(ir.Type):
    """`!vhlo.ui8_v1`, which stands for a builtin `IntegerType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> IntegerUI8V1Type:
        """The `!vhlo.ui8_v1` with these parameters."""

class IntegerV1Attr(ir.Attribute):
    """An integer and its type, written as the builtin attribute: `#vhlo.integer_v1<42 : i32>`."""
    __match_args__ = ('ty', 'value')
    @property
    def ty(self) -> ir.Type:
        """A `vhlo` integer or index type."""
    @property
    def value(self) -> int:
        """A number in the range of the type. `vhlo` has no signless types, so that of `!vhlo.i8_v1` is -128 to 127."""
    @staticmethod
    def get(ty: ir.Type, value: int, *, context: ir.Context | None = ...) -> IntegerV1Attr:
        """The `#vhlo.integer_v1` with these parameters.

        ty: A `vhlo` integer or index type.
        value: A number in the range of the type. `vhlo` has no signless types, so that of `!vhlo.i8_v1` is -128 to 127."""

class MeshAxisV1Attr(ir.Attribute):
    """The portable form of a `MeshAxisAttr`."""
    __match_args__ = ('name', 'size')
    @property
    def name(self) -> StringV1Attr:
        ...
    @property
    def size(self) -> int:
        ...
    @staticmethod
    def get(name: StringV1Attr, size: int, *, context: ir.Context | None = ...) -> MeshAxisV1Attr:
        """The `#vhlo.mesh_axis_v1` with these parameters."""

class MeshV1Attr(ir.Attribute):
    """The portable form of a `MeshAttr`."""
    __match_args__ = ('axes', 'device_ids')
    @property
    def axes(self) -> ArrayV1Attr:
        """An array of `MeshAxisV1Attr`s."""
    @property
    def device_ids(self) -> TensorV1Attr | None:
        ...
    @staticmethod
    def get(axes: ArrayV1Attr, device_ids: TensorV1Attr | None = ..., *, context: ir.Context | None = ...) -> MeshV1Attr:
        """The `#vhlo.mesh_v1` with these parameters.

        axes: An array of `MeshAxisV1Attr`s."""

class NoneV1Type(ir.Type):
    """`!vhlo.none_v1`. As a `TypeV1Attr`, it stands for an optional attribute that is not set."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> NoneV1Type:
        """The `!vhlo.none_v1` with these parameters."""

class OutputOperandAliasV1Attr(ir.Attribute):
    """The portable form of an `OutputOperandAliasAttr`."""
    __match_args__ = ('output_tuple_indices', 'operand_index', 'operand_tuple_indices')
    @property
    def output_tuple_indices(self) -> list[int]:
        ...
    @property
    def operand_index(self) -> int:
        ...
    @property
    def operand_tuple_indices(self) -> list[int]:
        ...
    @overload
    @staticmethod
    def get(*, output_tuple_indices: Sequence[int] = ..., operand_index: int, operand_tuple_indices: Sequence[int] = ..., context: ir.Context | None = ...) -> OutputOperandAliasV1Attr:
        """The `#vhlo.output_operand_alias_v1` with these parameters."""
    @overload
    @staticmethod
    def get(output_tuple_indices: Sequence[int], operand_index: int, *, operand_tuple_indices: Sequence[int] = ..., context: ir.Context | None = ...) -> OutputOperandAliasV1Attr:
        """The `#vhlo.output_operand_alias_v1` with these parameters."""

class Precision(StrEnum):
    """How far an accelerator may round an operand of a product to gain speed."""
    DEFAULT = 'DEFAULT'
    HIGH = 'HIGH'
    HIGHEST = 'HIGHEST'

class PrecisionV1Attr(ir.Attribute):
    """A `Precision` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> Precision:
        """The enum."""
    @staticmethod
    def get(value: Precision, *, context: ir.Context | None = ...) -> PrecisionV1Attr:
        """The `#vhlo.precision_v1` with these parameters.

        value: The enum."""

class RankedBufferV1Type(ir.Type):
    """Memory that a custom call may change, which is a memref in `stablehlo`: `!vhlo.buffer_v1<4x!vhlo.f32_v1>`."""
    __match_args__ = ('shape', 'element_type')
    @property
    def shape(self) -> list[int]:
        """The size of each dimension, which may be `DYNAMIC`."""
    @property
    def element_type(self) -> ir.Type:
        """The type of its elements."""
    @overload
    @staticmethod
    def get(*, shape: Sequence[int] = ..., element_type: ir.Type, context: ir.Context | None = ...) -> RankedBufferV1Type:
        """The `!vhlo.buffer_v1` with these parameters.

        shape: The size of each dimension, which may be `DYNAMIC`.
        element_type: The type of its elements."""
    @overload
    @staticmethod
    def get(shape: Sequence[int], element_type: ir.Type, *, context: ir.Context | None = ...) -> RankedBufferV1Type:
        """The `!vhlo.buffer_v1` with these parameters.

        shape: The size of each dimension, which may be `DYNAMIC`.
        element_type: The type of its elements."""

class RankedTensorV1Type(ir.ShapedType):
    """A tensor whose rank is known: `!vhlo.tensor_v1<4x?x!vhlo.f32_v1>`."""
    __match_args__ = ('shape', 'element_type', 'encoding')
    @property
    def shape(self) -> list[int]:
        """The size of each dimension, which may be `DYNAMIC`."""
    @property
    def element_type(self) -> ir.Type:
        """The type of its elements."""
    @property
    def encoding(self) -> ir.Attribute | None:
        """Its bounds, as a `TypeExtensionsV1Attr`."""
    @overload
    @staticmethod
    def get(*, shape: Sequence[int] = ..., element_type: ir.Type, encoding: ir.Attribute | None = ..., context: ir.Context | None = ...) -> RankedTensorV1Type:
        """The `!vhlo.tensor_v1` with these parameters.

        shape: The size of each dimension, which may be `DYNAMIC`.
        element_type: The type of its elements.
        encoding: Its bounds, as a `TypeExtensionsV1Attr`."""
    @overload
    @staticmethod
    def get(shape: Sequence[int], element_type: ir.Type, *, encoding: ir.Attribute | None = ..., context: ir.Context | None = ...) -> RankedTensorV1Type:
        """The `!vhlo.tensor_v1` with these parameters.

        shape: The size of each dimension, which may be `DYNAMIC`.
        element_type: The type of its elements.
        encoding: Its bounds, as a `TypeExtensionsV1Attr`."""

class ReplicaGroupMeshAxesV1Attr(ir.Attribute):
    """The portable form of a `ReplicaGroupMeshAxesAttr`."""
    __match_args__ = ('mesh', 'axes')
    @property
    def mesh(self) -> ir.Attribute:
        """A `MeshV1Attr`, or a `StringV1Attr` that names a mesh."""
    @property
    def axes(self) -> ArrayV1Attr:
        """An array of `AxisRefV1Attr`s."""
    @staticmethod
    def get(mesh: ir.Attribute, axes: ArrayV1Attr, *, context: ir.Context | None = ...) -> ReplicaGroupMeshAxesV1Attr:
        """The `#vhlo.replica_group_mesh_axes_v1` with these parameters.

        mesh: A `MeshV1Attr`, or a `StringV1Attr` that names a mesh.
        axes: An array of `AxisRefV1Attr`s."""

class ResultAccuracyMode(StrEnum):
    """How close a function such as the exponential must come to its true result."""
    DEFAULT = 'DEFAULT'
    HIGHEST = 'HIGHEST'
    TOLERANCE = 'TOLERANCE'

class ResultAccuracyModeV1Attr(ir.Attribute):
    """A `ResultAccuracyMode` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> ResultAccuracyMode:
        """The enum."""
    @staticmethod
    def get(value: ResultAccuracyMode, *, context: ir.Context | None = ...) -> ResultAccuracyModeV1Attr:
        """The `#vhlo.result_accuracy_mode_v1` with these parameters.

        value: The enum."""

class ResultAccuracyV1Attr(ir.Attribute):
    """The portable form of a `ResultAccuracyAttr`."""
    __match_args__ = ('atol', 'rtol', 'ulps', 'mode')
    @property
    def atol(self) -> float:
        ...
    @property
    def rtol(self) -> float:
        ...
    @property
    def ulps(self) -> int:
        ...
    @property
    def mode(self) -> ResultAccuracyModeV1Attr:
        ...
    @staticmethod
    def get(atol: float, rtol: float, ulps: int, mode: ResultAccuracyModeV1Attr, *, context: ir.Context | None = ...) -> ResultAccuracyV1Attr:
        """The `#vhlo.result_accuracy_v1` with these parameters."""

class RngAlgorithm(StrEnum):
    """A generator of random bits."""
    DEFAULT = 'DEFAULT'
    THREE_FRY = 'THREE_FRY'
    PHILOX = 'PHILOX'

class RngAlgorithmV1Attr(ir.Attribute):
    """A `RngAlgorithm` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> RngAlgorithm:
        """The enum."""
    @staticmethod
    def get(value: RngAlgorithm, *, context: ir.Context | None = ...) -> RngAlgorithmV1Attr:
        """The `#vhlo.rng_algorithm_v1` with these parameters.

        value: The enum."""

class RngDistribution(StrEnum):
    """A distribution of random numbers."""
    UNIFORM = 'UNIFORM'
    NORMAL = 'NORMAL'

class RngDistributionV1Attr(ir.Attribute):
    """A `RngDistribution` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> RngDistribution:
        """The enum."""
    @staticmethod
    def get(value: RngDistribution, *, context: ir.Context | None = ...) -> RngDistributionV1Attr:
        """The `#vhlo.rng_distribution_v1` with these parameters.

        value: The enum."""

ShapedType = ir.ShapedType

class StringV1Attr(ir.Attribute):
    """A string, or the name of a symbol: `#vhlo.string_v1<"main">`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> bytes:
        """Its bytes. The configuration of a custom call often is not UTF-8."""
    @staticmethod
    def get(value: bytes | str = ..., *, context: ir.Context | None = ...) -> StringV1Attr:
        """The `#vhlo.string_v1` with these parameters.

        value: Its bytes. The configuration of a custom call often is not UTF-8."""

class SubAxisInfoV1Attr(ir.Attribute):
    """The portable form of a `SubAxisInfoAttr`."""
    __match_args__ = ('pre_size', 'size')
    @property
    def pre_size(self) -> int:
        ...
    @property
    def size(self) -> int:
        ...
    @staticmethod
    def get(pre_size: int, size: int, *, context: ir.Context | None = ...) -> SubAxisInfoV1Attr:
        """The `#vhlo.sub_axis_info_v1` with these parameters."""

class TensorV1Attr(ir.Attribute):
    """A constant tensor, such as a model's weights: `#vhlo.tensor_v1<dense<[1, 2]> : tensor<2xi32>>`.

    It holds a builtin `DenseElementsAttr`, so a `Replacer`'s rule for that kind edits the constants of portable and
    plain files alike. The operation that yields the constant has its `vhlo` type too. So a replacement that changes
    only one of the type and the data's type fails, since it would leave the program inconsistent."""
    __match_args__ = ('ty', 'data')
    @property
    def ty(self) -> RankedTensorV1Type:
        """The `vhlo` form of the data's type."""
    @property
    def data(self) -> ir.DenseElementsAttr:
        """The elements."""
    @staticmethod
    def get(ty: RankedTensorV1Type, data: ir.DenseElementsAttr, *, context: ir.Context | None = ...) -> TensorV1Attr:
        """The `#vhlo.tensor_v1` with these parameters.

        ty: The `vhlo` form of the data's type.
        data: The elements."""

class TokenV1Type(ir.Type):
    """`!vhlo.token_v1`: the portable form of a `TokenType`."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> TokenV1Type:
        """The `!vhlo.token_v1` with these parameters."""

class Transpose(StrEnum):
    """What a triangular solve does to its matrix first."""
    TRANSPOSE_INVALID = 'TRANSPOSE_INVALID'
    NO_TRANSPOSE = 'NO_TRANSPOSE'
    TRANSPOSE = 'TRANSPOSE'
    ADJOINT = 'ADJOINT'

class TransposeV1Attr(ir.Attribute):
    """A `Transpose` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> Transpose:
        """The enum."""
    @staticmethod
    def get(value: Transpose, *, context: ir.Context | None = ...) -> TransposeV1Attr:
        """The `#vhlo.transpose_v1` with these parameters.

        value: The enum."""

class TupleV1Type(ir.Type):
    """A fixed number of values: `!vhlo.tuple_v1<!vhlo.token_v1, !vhlo.token_v1>`."""
    __match_args__ = ('types',)
    @property
    def types(self) -> list[ir.Type]:
        """The type of each."""
    @staticmethod
    def get(types: Sequence[ir.Type] = ..., *, context: ir.Context | None = ...) -> TupleV1Type:
        """The `!vhlo.tuple_v1` with these parameters.

        types: The type of each."""

class TypeExtensionsV1Attr(ir.Attribute):
    """The portable form of a `TypeExtensionsAttr`."""
    __match_args__ = ('bounds',)
    @property
    def bounds(self) -> list[int]:
        ...
    @staticmethod
    def get(bounds: Sequence[int] = ..., *, context: ir.Context | None = ...) -> TypeExtensionsV1Attr:
        """The `#vhlo.type_extensions_v1` with these parameters."""

class TypeV1Attr(ir.Attribute):
    """A type as an attribute: `#vhlo.type_v1<!vhlo.f32_v1>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> ir.Type:
        """The type."""
    @staticmethod
    def get(value: ir.Type, *, context: ir.Context | None = ...) -> TypeV1Attr:
        """The `#vhlo.type_v1` with these parameters.

        value: The type."""

class UniformQuantizedPerAxisV1Type(ir.Type):
    """Like `UniformQuantizedV1Type`, with a scale and a zero point for each index along one dimension:
    `!vhlo.quant_per_axis_v1<!vhlo.i8_v1:!vhlo.f32_v1, 0, [5.000000e-01], [16], -128:127, 1>`."""
    __match_args__ = ('flags', 'storage_type', 'expressed_type', 'quantized_dimension', 'scales', 'zero_points', 'storage_type_min', 'storage_type_max')
    @property
    def flags(self) -> int:
        """1 if the integers are signed, and 0 if not."""
    @property
    def storage_type(self) -> ir.Type:
        """The type of the integers."""
    @property
    def expressed_type(self) -> ir.Type:
        """The type that it approximates."""
    @property
    def quantized_dimension(self) -> int:
        """The dimension along which the scales vary."""
    @property
    def scales(self) -> list[float]:
        """The scale at each index."""
    @property
    def zero_points(self) -> list[int]:
        """The zero point at each index."""
    @property
    def storage_type_min(self) -> int:
        """The least integer that is used."""
    @property
    def storage_type_max(self) -> int:
        """The greatest integer that is used."""
    @overload
    @staticmethod
    def get(flags: int, storage_type: ir.Type, expressed_type: ir.Type, quantized_dimension: int, *, scales: Sequence[float] = ..., zero_points: Sequence[int] = ..., storage_type_min: int, storage_type_max: int, context: ir.Context | None = ...) -> UniformQuantizedPerAxisV1Type:
        """The `!vhlo.quant_per_axis_v1` with these parameters.

        flags: 1 if the integers are signed, and 0 if not.
        storage_type: The type of the integers.
        expressed_type: The type that it approximates.
        quantized_dimension: The dimension along which the scales vary.
        scales: The scale at each index.
        zero_points: The zero point at each index.
        storage_type_min: The least integer that is used.
        storage_type_max: The greatest integer that is used."""
    @overload
    @staticmethod
    def get(flags: int, storage_type: ir.Type, expressed_type: ir.Type, quantized_dimension: int, scales: Sequence[float], zero_points: Sequence[int], storage_type_min: int, storage_type_max: int, *, context: ir.Context | None = ...) -> UniformQuantizedPerAxisV1Type:
        """The `!vhlo.quant_per_axis_v1` with these parameters.

        flags: 1 if the integers are signed, and 0 if not.
        storage_type: The type of the integers.
        expressed_type: The type that it approximates.
        quantized_dimension: The dimension along which the scales vary.
        scales: The scale at each index.
        zero_points: The zero point at each index.
        storage_type_min: The least integer that is used.
        storage_type_max: The greatest integer that is used."""

class UniformQuantizedV1Type(ir.Type):
    """Real numbers that are stored as integers, with one scale:
    `!vhlo.quant_v1<!vhlo.i8_v1:!vhlo.f32_v1, 5.000000e-01:16, -128:127, 1>`."""
    __match_args__ = ('flags', 'storage_type', 'expressed_type', 'scale', 'zero_point', 'storage_type_min', 'storage_type_max')
    @property
    def flags(self) -> int:
        """1 if the integers are signed, and 0 if not."""
    @property
    def storage_type(self) -> ir.Type:
        """The type of the integers."""
    @property
    def expressed_type(self) -> ir.Type:
        """The type that it approximates."""
    @property
    def scale(self) -> float:
        """The distance between neighbouring values."""
    @property
    def zero_point(self) -> int:
        """The integer that stands for 0."""
    @property
    def storage_type_min(self) -> int:
        """The least integer that is used."""
    @property
    def storage_type_max(self) -> int:
        """The greatest integer that is used."""
    @staticmethod
    def get(flags: int, storage_type: ir.Type, expressed_type: ir.Type, scale: float, zero_point: int, storage_type_min: int, storage_type_max: int, *, context: ir.Context | None = ...) -> UniformQuantizedV1Type:
        """The `!vhlo.quant_v1` with these parameters.

        flags: 1 if the integers are signed, and 0 if not.
        storage_type: The type of the integers.
        expressed_type: The type that it approximates.
        scale: The distance between neighbouring values.
        zero_point: The integer that stands for 0.
        storage_type_min: The least integer that is used.
        storage_type_max: The greatest integer that is used."""

class UnrankedTensorV1Type(ir.Type):
    """A tensor of any rank: `!vhlo.unranked_tensor_v1<!vhlo.f32_v1>`."""
    __match_args__ = ('element_type',)
    @property
    def element_type(self) -> ir.Type:
        """The type of its elements."""
    @staticmethod
    def get(element_type: ir.Type, *, context: ir.Context | None = ...) -> UnrankedTensorV1Type:
        """The `!vhlo.unranked_tensor_v1` with these parameters.

        element_type: The type of its elements."""

class WitnessV1Type(ir.Type):
    """`!vhlo.witness_v1`: the proof that a constraint on shapes holds."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> WitnessV1Type:
        """The `!vhlo.witness_v1` with these parameters."""
