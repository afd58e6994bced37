# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override, overload-cannot-match"

import builtins
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, overload

import irkind as ir
from irkind import _llvm, _quant, _schema

class ArgResultAliasAttr(ir.Attribute):
    """Says that a result of a function may have the buffer of the argument that this is on:
    `#stablehlo.result_alias<tuple_indices = [1], result_index = [0, 2], must_alias>`. Only old files have it."""
    __match_args__ = ('arg_tuple_indices', 'result_index', 'result_tuple_indices', 'is_must_alias')
    @property
    def arg_tuple_indices(self) -> list[int]:
        """The path within the argument through nested tuples."""
    @property
    def result_index(self) -> int:
        """Which result."""
    @property
    def result_tuple_indices(self) -> list[int]:
        """The path within that result."""
    @property
    def is_must_alias(self) -> bool:
        """Whether the buffer must be shared."""
    @overload
    @staticmethod
    def get(*, arg_tuple_indices: Sequence[int] = ..., result_index: int, result_tuple_indices: Sequence[int] = ..., is_must_alias: bool = ..., context: ir.Context | None = ...) -> ArgResultAliasAttr:
        """The `#stablehlo.result_alias` with these parameters.

        arg_tuple_indices: The path within the argument through nested tuples.
        result_index: Which result.
        result_tuple_indices: The path within that result.
        is_must_alias: Whether the buffer must be shared."""
    @overload
    @staticmethod
    def get(arg_tuple_indices: Sequence[int], result_index: int, *, result_tuple_indices: Sequence[int] = ..., is_must_alias: bool = ..., context: ir.Context | None = ...) -> ArgResultAliasAttr:
        """The `#stablehlo.result_alias` with these parameters.

        arg_tuple_indices: The path within the argument through nested tuples.
        result_index: Which result.
        result_tuple_indices: The path within that result.
        is_must_alias: Whether the buffer must be shared."""

class AxisRefAttr(ir.Attribute):
    """An axis of a mesh, or a part of one: `#stablehlo.axis_ref<name = "x", sub_axis_info = (1)2>`."""
    __match_args__ = ('name', 'sub_axis_info')
    @property
    def name(self) -> str:
        """The name of the axis."""
    @property
    def sub_axis_info(self) -> ir.Attribute | None:
        """The part, or `None` for the whole axis."""
    @staticmethod
    def get(name: str = ..., sub_axis_info: ir.Attribute | None = ..., *, context: ir.Context | None = ...) -> AxisRefAttr:
        """The `#stablehlo.axis_ref` with these parameters.

        name: The name of the axis.
        sub_axis_info: The part, or `None` for the whole axis."""

ChannelHandle = ChannelHandleAttr

class ChannelHandleAttr(ir.Attribute):
    """The channel of a send, a receive or a collective operation: `#stablehlo.channel_handle<handle = 1, type = 2>`."""
    __match_args__ = ('handle', 'ty')
    @property
    def handle(self) -> int:
        """Its number. One below 1 means that there is no channel."""
    @property
    def ty(self) -> int:
        """1 between devices, 2 from a device to the host, and 3 from the host to a device."""
    @staticmethod
    def get(handle: int, ty: int, *, context: ir.Context | None = ...) -> ChannelHandleAttr:
        """The `#stablehlo.channel_handle` with these parameters.

        handle: Its number. One below 1 means that there is no channel.
        ty: 1 between devices, 2 from a device to the host, and 3 from the host to a device."""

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
        """The `#stablehlo.comparison_direction` with these parameters.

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
        """The `#stablehlo.comparison_type` with these parameters.

        value: The enum."""

ConvDimensionNumbers = ConvDimensionNumbersAttr

class ConvDimensionNumbersAttr(ir.Attribute):
    """The dimensions of a convolution: `#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>`.

    The three lists are for the input, the kernel and the output, and give each dimension one role. A number is the
    position of a spatial dimension. `#stablehlo.conv<raw input_batch_dimension = 0, ..>` is read too."""
    __match_args__ = ('input_batch_dimension', 'input_feature_dimension', 'input_spatial_dimensions', 'kernel_input_feature_dimension', 'kernel_output_feature_dimension', 'kernel_spatial_dimensions', 'output_batch_dimension', 'output_feature_dimension', 'output_spatial_dimensions')
    @property
    def input_batch_dimension(self) -> int:
        """The input's `b`."""
    @property
    def input_feature_dimension(self) -> int:
        """The input's `f`."""
    @property
    def input_spatial_dimensions(self) -> list[int]:
        """The input's `0`, `1` and so on."""
    @property
    def kernel_input_feature_dimension(self) -> int:
        """The kernel's `i`."""
    @property
    def kernel_output_feature_dimension(self) -> int:
        """The kernel's `o`."""
    @property
    def kernel_spatial_dimensions(self) -> list[int]:
        """The kernel's `0`, `1` and so on."""
    @property
    def output_batch_dimension(self) -> int:
        """The output's `b`."""
    @property
    def output_feature_dimension(self) -> int:
        """The output's `f`."""
    @property
    def output_spatial_dimensions(self) -> list[int]:
        """The output's `0`, `1` and so on."""
    @overload
    @staticmethod
    def get(input_batch_dimension: int, input_feature_dimension: int, *, input_spatial_dimensions: Sequence[int] = ..., kernel_input_feature_dimension: int, kernel_output_feature_dimension: int, kernel_spatial_dimensions: Sequence[int] = ..., output_batch_dimension: int, output_feature_dimension: int, output_spatial_dimensions: Sequence[int] = ..., context: ir.Context | None = ...) -> ConvDimensionNumbersAttr:
        """The `#stablehlo.conv` with these parameters.

        input_batch_dimension: The input's `b`.
        input_feature_dimension: The input's `f`.
        input_spatial_dimensions: The input's `0`, `1` and so on.
        kernel_input_feature_dimension: The kernel's `i`.
        kernel_output_feature_dimension: The kernel's `o`.
        kernel_spatial_dimensions: The kernel's `0`, `1` and so on.
        output_batch_dimension: The output's `b`.
        output_feature_dimension: The output's `f`.
        output_spatial_dimensions: The output's `0`, `1` and so on."""
    @overload
    @staticmethod
    def get(input_batch_dimension: int, input_feature_dimension: int, input_spatial_dimensions: Sequence[int], kernel_input_feature_dimension: int, kernel_output_feature_dimension: int, kernel_spatial_dimensions: Sequence[int], output_batch_dimension: int, output_feature_dimension: int, *, output_spatial_dimensions: Sequence[int] = ..., context: ir.Context | None = ...) -> ConvDimensionNumbersAttr:
        """The `#stablehlo.conv` with these parameters.

        input_batch_dimension: The input's `b`.
        input_feature_dimension: The input's `f`.
        input_spatial_dimensions: The input's `0`, `1` and so on.
        kernel_input_feature_dimension: The kernel's `i`.
        kernel_output_feature_dimension: The kernel's `o`.
        kernel_spatial_dimensions: The kernel's `0`, `1` and so on.
        output_batch_dimension: The output's `b`.
        output_feature_dimension: The output's `f`.
        output_spatial_dimensions: The output's `0`, `1` and so on."""

DotAlgorithm = DotAlgorithmAttr

class DotAlgorithmAttr(ir.Attribute):
    """The number formats and steps with which a `dot_general` is computed:
    `#stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, ..>`."""
    __match_args__ = ('lhs_precision_type', 'rhs_precision_type', 'accumulation_type', 'lhs_component_count', 'rhs_component_count', 'num_primitive_operations', 'allow_imprecise_accumulation')
    @property
    def lhs_precision_type(self) -> ir.Type:
        """What the left operand is rounded to."""
    @property
    def rhs_precision_type(self) -> ir.Type:
        """What the right operand is rounded to."""
    @property
    def accumulation_type(self) -> ir.Type:
        """The type of the sums."""
    @property
    def lhs_component_count(self) -> int:
        """Into how many such numbers each left element is split."""
    @property
    def rhs_component_count(self) -> int:
        """Into how many each right element is split."""
    @property
    def num_primitive_operations(self) -> int:
        """How many products of those parts are taken."""
    @property
    def allow_imprecise_accumulation(self) -> bool:
        """Whether some sums may use fewer bits than their type has."""
    @staticmethod
    def get(lhs_precision_type: ir.Type, rhs_precision_type: ir.Type, accumulation_type: ir.Type, lhs_component_count: int, rhs_component_count: int, num_primitive_operations: int, allow_imprecise_accumulation: bool, *, context: ir.Context | None = ...) -> DotAlgorithmAttr:
        """The `#stablehlo.dot_algorithm` with these parameters.

        lhs_precision_type: What the left operand is rounded to.
        rhs_precision_type: What the right operand is rounded to.
        accumulation_type: The type of the sums.
        lhs_component_count: Into how many such numbers each left element is split.
        rhs_component_count: Into how many each right element is split.
        num_primitive_operations: How many products of those parts are taken.
        allow_imprecise_accumulation: Whether some sums may use fewer bits than their type has."""

DotDimensionNumbers = DotDimensionNumbersAttr

class DotDimensionNumbersAttr(ir.Attribute):
    """The dimensions of a `dot_general`:
    `#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>`."""
    __match_args__ = ('lhs_batching_dimensions', 'rhs_batching_dimensions', 'lhs_contracting_dimensions', 'rhs_contracting_dimensions')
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
    @staticmethod
    def get(lhs_batching_dimensions: Sequence[int] = ..., rhs_batching_dimensions: Sequence[int] = ..., lhs_contracting_dimensions: Sequence[int] = ..., rhs_contracting_dimensions: Sequence[int] = ..., *, context: ir.Context | None = ...) -> DotDimensionNumbersAttr:
        """The `#stablehlo.dot` with these parameters.

        lhs_batching_dimensions: The left operand's dimensions along which products are independent.
        rhs_batching_dimensions: The matching ones of the right operand.
        lhs_contracting_dimensions: The left operand's dimensions that are summed over.
        rhs_contracting_dimensions: The matching ones of the right operand."""

class FftType(StrEnum):
    """Which Fourier transform is taken."""
    FFT = 'FFT'
    IFFT = 'IFFT'
    RFFT = 'RFFT'
    IRFFT = 'IRFFT'

class FftTypeAttr(ir.Attribute):
    """A `FftType` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> FftType:
        """The enum."""
    @staticmethod
    def get(value: FftType, *, context: ir.Context | None = ...) -> FftTypeAttr:
        """The `#stablehlo.fft_type` with these parameters.

        value: The enum."""

class FutureType(ir.Type):
    """The results of an asynchronous operation that may not have finished: `!stablehlo.future<tensor<4xf32>>`."""
    __match_args__ = ('types',)
    @property
    def types(self) -> list[ir.RankedTensorType]:
        """The type of each result."""
    @staticmethod
    def get(types: Sequence[ir.RankedTensorType] = ..., *, context: ir.Context | None = ...) -> FutureType:
        """The `!stablehlo.future` with these parameters.

        types: The type of each result."""

GatherDimensionNumbers = GatherDimensionNumbersAttr

class GatherDimensionNumbersAttr(ir.Attribute):
    """The dimensions of a `gather`, which cuts a slice out of its operand for each vector of indices:
    `#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>`."""
    __match_args__ = ('offset_dims', 'collapsed_slice_dims', 'operand_batching_dims', 'start_indices_batching_dims', 'start_index_map', 'index_vector_dim')
    @property
    def offset_dims(self) -> list[int]:
        """The result's dimensions that run within a slice."""
    @property
    def collapsed_slice_dims(self) -> list[int]:
        """The operand's dimensions in which a slice has size 1, and which the result leaves out."""
    @property
    def operand_batching_dims(self) -> list[int]:
        """The operand's dimensions along which gathers are independent."""
    @property
    def start_indices_batching_dims(self) -> list[int]:
        """The matching ones of the indices."""
    @property
    def start_index_map(self) -> list[int]:
        """The operand's dimension for each item of an index vector."""
    @property
    def index_vector_dim(self) -> int:
        """The dimension of the indices that runs within an index vector."""
    @staticmethod
    def get(offset_dims: Sequence[int] = ..., collapsed_slice_dims: Sequence[int] = ..., operand_batching_dims: Sequence[int] = ..., start_indices_batching_dims: Sequence[int] = ..., start_index_map: Sequence[int] = ..., index_vector_dim: int = ..., *, context: ir.Context | None = ...) -> GatherDimensionNumbersAttr:
        """The `#stablehlo.gather` with these parameters.

        offset_dims: The result's dimensions that run within a slice.
        collapsed_slice_dims: The operand's dimensions in which a slice has size 1, and which the result leaves out.
        operand_batching_dims: The operand's dimensions along which gathers are independent.
        start_indices_batching_dims: The matching ones of the indices.
        start_index_map: The operand's dimension for each item of an index vector.
        index_vector_dim: The dimension of the indices that runs within an index vector."""

class LongTypeExtensionsAttr(ir.Attribute):
    """Has no values. It reads `#stablehlo.type_extensions<bounds = [16, ?]>` as a `TypeExtensionsAttr`."""
    __match_args__ = ()

class MeshAttr(ir.Attribute):
    """Devices arranged along named axes: `#stablehlo.mesh<axes=[<name = "x", size = 2>]>`."""
    __match_args__ = ('axes', 'device_ids')
    @property
    def axes(self) -> list[ir.Attribute]:
        """The axes, outermost first."""
    @property
    def device_ids(self) -> ir.DenseElementsAttr | None:
        """The number of the device at each position, if they are not in order."""
    @staticmethod
    def get(axes: Sequence[ir.Attribute] = ..., device_ids: ir.DenseElementsAttr | None = ..., *, context: ir.Context | None = ...) -> MeshAttr:
        """The `#stablehlo.mesh` with these parameters.

        axes: The axes, outermost first.
        device_ids: The number of the device at each position, if they are not in order."""

class MeshAxisAttr(ir.Attribute):
    """One axis of a mesh: `#stablehlo.mesh_axis<name = "x", size = 2>`."""
    __match_args__ = ('name', 'size')
    @property
    def name(self) -> str:
        """Its name."""
    @property
    def size(self) -> int:
        """How many devices lie along it."""
    @overload
    @staticmethod
    def get(*, name: str = ..., size: int, context: ir.Context | None = ...) -> MeshAxisAttr:
        """The `#stablehlo.mesh_axis` with these parameters.

        name: Its name.
        size: How many devices lie along it."""
    @overload
    @staticmethod
    def get(name: str, size: int, *, context: ir.Context | None = ...) -> MeshAxisAttr:
        """The `#stablehlo.mesh_axis` with these parameters.

        name: Its name.
        size: How many devices lie along it."""

OutputOperandAlias = OutputOperandAliasAttr

class OutputOperandAliasAttr(ir.Attribute):
    """Says that a result of a custom call has the buffer of an operand:
    `#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 1, operand_tuple_indices = []>`."""
    __match_args__ = ('output_tuple_indices', 'operand_index', 'operand_tuple_indices')
    @property
    def output_tuple_indices(self) -> list[int]:
        """The path to the result through nested tuples."""
    @property
    def operand_index(self) -> int:
        """Which operand."""
    @property
    def operand_tuple_indices(self) -> list[int]:
        """The path within that operand."""
    @overload
    @staticmethod
    def get(*, output_tuple_indices: Sequence[int] = ..., operand_index: int, operand_tuple_indices: Sequence[int] = ..., context: ir.Context | None = ...) -> OutputOperandAliasAttr:
        """The `#stablehlo.output_operand_alias` with these parameters.

        output_tuple_indices: The path to the result through nested tuples.
        operand_index: Which operand.
        operand_tuple_indices: The path within that operand."""
    @overload
    @staticmethod
    def get(output_tuple_indices: Sequence[int], operand_index: int, *, operand_tuple_indices: Sequence[int] = ..., context: ir.Context | None = ...) -> OutputOperandAliasAttr:
        """The `#stablehlo.output_operand_alias` with these parameters.

        output_tuple_indices: The path to the result through nested tuples.
        operand_index: Which operand.
        operand_tuple_indices: The path within that operand."""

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
        """The `#stablehlo.precision` with these parameters.

        value: The enum."""

class ReplicaGroupMeshAxesAttr(ir.Attribute):
    """Groups whose devices differ only along some axes of a mesh:
    `#stablehlo.replica_group_mesh_axes<mesh = @mesh, axes = [#stablehlo.axis_ref<name = "x">]>`."""
    __match_args__ = ('mesh', 'axes')
    @property
    def mesh(self) -> ir.Attribute:
        """A `MeshAttr`, or a `FlatSymbolRefAttr` that names a mesh."""
    @property
    def axes(self) -> list[ir.Attribute]:
        """The axes. With a `MeshAttr`, each is an `AxisRefAttr` that names one of its axes."""
    @staticmethod
    def get(mesh: ir.Attribute, axes: Sequence[ir.Attribute] = ..., *, context: ir.Context | None = ...) -> ReplicaGroupMeshAxesAttr:
        """The `#stablehlo.replica_group_mesh_axes` with these parameters.

        mesh: A `MeshAttr`, or a `FlatSymbolRefAttr` that names a mesh.
        axes: The axes. With a `MeshAttr`, each is an `AxisRefAttr` that names one of its axes."""

class ResultAccuracyAttr(ir.Attribute):
    """The error that a function such as the exponential may have:
    `#stablehlo.result_accuracy<ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>`."""
    __match_args__ = ('atol', 'rtol', 'ulps', 'mode')
    @property
    def atol(self) -> float:
        """The absolute tolerance."""
    @property
    def rtol(self) -> float:
        """The relative tolerance."""
    @property
    def ulps(self) -> int:
        """The tolerance in units in the last place."""
    @property
    def mode(self) -> ResultAccuracyModeAttr:
        """Unless this is `TOLERANCE`, the tolerances are zero."""
    @overload
    @staticmethod
    def get(*, atol: float = ..., rtol: float = ..., ulps: int = ..., mode: ResultAccuracyModeAttr, context: ir.Context | None = ...) -> ResultAccuracyAttr:
        """The `#stablehlo.result_accuracy` with these parameters.

        atol: The absolute tolerance.
        rtol: The relative tolerance.
        ulps: The tolerance in units in the last place.
        mode: Unless this is `TOLERANCE`, the tolerances are zero."""
    @overload
    @staticmethod
    def get(atol: float, rtol: float, ulps: int, mode: ResultAccuracyModeAttr, *, context: ir.Context | None = ...) -> ResultAccuracyAttr:
        """The `#stablehlo.result_accuracy` with these parameters.

        atol: The absolute tolerance.
        rtol: The relative tolerance.
        ulps: The tolerance in units in the last place.
        mode: Unless this is `TOLERANCE`, the tolerances are zero."""

class ResultAccuracyMode(StrEnum):
    """How close a function such as the exponential must come to its true result."""
    DEFAULT = 'DEFAULT'
    HIGHEST = 'HIGHEST'
    TOLERANCE = 'TOLERANCE'

class ResultAccuracyModeAttr(ir.Attribute):
    """A `ResultAccuracyMode` as an attribute: `#stablehlo.result_accuracy_mode<HIGHEST>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> ResultAccuracyMode:
        """The enum."""
    @staticmethod
    def get(value: ResultAccuracyMode, *, context: ir.Context | None = ...) -> ResultAccuracyModeAttr:
        """The `#stablehlo.result_accuracy_mode` with these parameters.

        value: The enum."""

class RngAlgorithm(StrEnum):
    """A generator of random bits."""
    DEFAULT = 'DEFAULT'
    THREE_FRY = 'THREE_FRY'
    PHILOX = 'PHILOX'

class RngAlgorithmAttr(ir.Attribute):
    """A `RngAlgorithm` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> RngAlgorithm:
        """The enum."""
    @staticmethod
    def get(value: RngAlgorithm, *, context: ir.Context | None = ...) -> RngAlgorithmAttr:
        """The `#stablehlo.rng_algorithm` with these parameters.

        value: The enum."""

class RngDistribution(StrEnum):
    """A distribution of random numbers."""
    UNIFORM = 'UNIFORM'
    NORMAL = 'NORMAL'

class RngDistributionAttr(ir.Attribute):
    """A `RngDistribution` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> RngDistribution:
        """The enum."""
    @staticmethod
    def get(value: RngDistribution, *, context: ir.Context | None = ...) -> RngDistributionAttr:
        """The `#stablehlo.rng_distribution` with these parameters.

        value: The enum."""

ScatterDimensionNumbers = ScatterDimensionNumbersAttr

class ScatterDimensionNumbersAttr(ir.Attribute):
    """The dimensions of a `scatter`, which updates a window of its input for each vector of indices:
    `#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>`."""
    __match_args__ = ('update_window_dims', 'inserted_window_dims', 'input_batching_dims', 'scatter_indices_batching_dims', 'scatter_dims_to_operand_dims', 'index_vector_dim')
    @property
    def update_window_dims(self) -> list[int]:
        """The updates' dimensions that run within a window."""
    @property
    def inserted_window_dims(self) -> list[int]:
        """The input's dimensions in which a window has size 1, and which the updates leave out."""
    @property
    def input_batching_dims(self) -> list[int]:
        """The input's dimensions along which scatters are independent."""
    @property
    def scatter_indices_batching_dims(self) -> list[int]:
        """The matching ones of the indices."""
    @property
    def scatter_dims_to_operand_dims(self) -> list[int]:
        """The input's dimension for each item of an index vector."""
    @property
    def index_vector_dim(self) -> int:
        """The dimension of the indices that runs within an index vector."""
    @staticmethod
    def get(update_window_dims: Sequence[int] = ..., inserted_window_dims: Sequence[int] = ..., input_batching_dims: Sequence[int] = ..., scatter_indices_batching_dims: Sequence[int] = ..., scatter_dims_to_operand_dims: Sequence[int] = ..., index_vector_dim: int = ..., *, context: ir.Context | None = ...) -> ScatterDimensionNumbersAttr:
        """The `#stablehlo.scatter` with these parameters.

        update_window_dims: The updates' dimensions that run within a window.
        inserted_window_dims: The input's dimensions in which a window has size 1, and which the updates leave out.
        input_batching_dims: The input's dimensions along which scatters are independent.
        scatter_indices_batching_dims: The matching ones of the indices.
        scatter_dims_to_operand_dims: The input's dimension for each item of an index vector.
        index_vector_dim: The dimension of the indices that runs within an index vector."""

class SubAxisInfoAttr(ir.Attribute):
    """One of the parts that an axis is split into: `(2)4`."""
    __match_args__ = ('pre_size', 'size')
    @property
    def pre_size(self) -> int:
        """The product of the sizes of the parts before it."""
    @property
    def size(self) -> int:
        """Its own size."""
    @staticmethod
    def get(pre_size: int, size: int, *, context: ir.Context | None = ...) -> SubAxisInfoAttr:
        """The `#stablehlo.sub_axis_info` with these parameters.

        pre_size: The product of the sizes of the parts before it.
        size: Its own size."""

TensorEncodingAttr = ir.TensorEncodingAttr

class TokenType(ir.Type):
    """`!stablehlo.token`: a value with no data, which puts operations that have side effects in order."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> TokenType:
        """The `!stablehlo.token` with these parameters."""

class Transpose(StrEnum):
    """What a triangular solve does to its matrix first."""
    TRANSPOSE_INVALID = 'TRANSPOSE_INVALID'
    NO_TRANSPOSE = 'NO_TRANSPOSE'
    TRANSPOSE = 'TRANSPOSE'
    ADJOINT = 'ADJOINT'

class TransposeAttr(ir.Attribute):
    """A `Transpose` as an attribute."""
    __match_args__ = ('value',)
    @property
    def value(self) -> Transpose:
        """The enum."""
    @staticmethod
    def get(value: Transpose, *, context: ir.Context | None = ...) -> TransposeAttr:
        """The `#stablehlo.transpose` with these parameters.

        value: The enum."""

TypeExtensions = TypeExtensionsAttr

class TypeExtensionsAttr(ir.TensorEncodingAttr):
    """Upper limits on a tensor's dynamic sizes, as its encoding: `tensor<?x4xf32, #stablehlo.bounds<16, ?>>`."""
    __match_args__ = ('bounds',)
    @property
    def bounds(self) -> list[int]:
        """The limit for each dimension, or `DYNAMIC` for one that is static or has no limit."""
    @staticmethod
    def get(bounds: Sequence[int] = ..., *, context: ir.Context | None = ...) -> TypeExtensionsAttr:
        """The `#stablehlo.bounds` with these parameters.

        bounds: The limit for each dimension, or `DYNAMIC` for one that is static or has no limit."""
