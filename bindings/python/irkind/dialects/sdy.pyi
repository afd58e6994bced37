# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override, overload-cannot-match"

import builtins
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, overload

import irkind as ir
from irkind import _llvm, _quant, _schema

class AllToAllParamAttr(ir.Attribute):
    """Axes that an all-to-all moves from one dimension of a tensor to another: `{"data"}: 0->1`."""
    __match_args__ = ('axes', 'src_dim', 'tgt_dim')
    @property
    def axes(self) -> list[AxisRefAttr]:
        """The axes."""
    @property
    def src_dim(self) -> int:
        """The dimension that they split before."""
    @property
    def tgt_dim(self) -> int:
        """The dimension that they split afterwards."""
    @overload
    @staticmethod
    def get(*, axes: Sequence[AxisRefAttr] = ..., src_dim: int, tgt_dim: int, context: ir.Context | None = ...) -> AllToAllParamAttr:
        """The `#sdy.all_to_all_param` with these parameters.

        axes: The axes.
        src_dim: The dimension that they split before.
        tgt_dim: The dimension that they split afterwards."""
    @overload
    @staticmethod
    def get(axes: Sequence[AxisRefAttr], src_dim: int, tgt_dim: int, *, context: ir.Context | None = ...) -> AllToAllParamAttr:
        """The `#sdy.all_to_all_param` with these parameters.

        axes: The axes.
        src_dim: The dimension that they split before.
        tgt_dim: The dimension that they split afterwards."""

class AllToAllParamListAttr(ir.Attribute):
    """All that one all-to-all moves: `#sdy<all_to_all_param_list[{"data"}: 0->1]>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> list[AllToAllParamAttr]:
        """The moves."""
    @staticmethod
    def get(value: Sequence[AllToAllParamAttr] = ..., *, context: ir.Context | None = ...) -> AllToAllParamListAttr:
        """The `#sdy.all_to_all_param_list` with these parameters.

        value: The moves."""

class AxisRefAttr(ir.Attribute):
    """An axis of a mesh, or a part of one: `"data"` or `"data":(1)2`."""
    __match_args__ = ('name', 'sub_axis_info')
    @property
    def name(self) -> str:
        """The name of the axis."""
    @property
    def sub_axis_info(self) -> SubAxisInfoAttr | None:
        """The part, or `None` for the whole axis."""
    @staticmethod
    def get(name: str = ..., sub_axis_info: SubAxisInfoAttr | None = ..., *, context: ir.Context | None = ...) -> AxisRefAttr:
        """The `#sdy.axis_ref` with these parameters.

        name: The name of the axis.
        sub_axis_info: The part, or `None` for the whole axis."""

class AxisRefListAttr(ir.Attribute):
    """The axes that a collective operation works along: `#sdy<axis_ref_list{"data", "model"}>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> list[AxisRefAttr]:
        """The axes."""
    @staticmethod
    def get(value: Sequence[AxisRefAttr] = ..., *, context: ir.Context | None = ...) -> AxisRefListAttr:
        """The `#sdy.axis_ref_list` with these parameters.

        value: The axes."""

class AxisToPropagationDetailsAttr(ir.Attribute):
    """One axis that passed from a value to others: `{"data" = operand-0 -> [result-0]}`."""
    __match_args__ = ('axis_name', 'source', 'targets')
    @property
    def axis_name(self) -> AxisRefAttr:
        """The axis."""
    @property
    def source(self) -> EdgeValueRefAttr:
        """The value that had it."""
    @property
    def targets(self) -> list[EdgeValueRefAttr]:
        """The values that got it."""
    @staticmethod
    def get(axis_name: AxisRefAttr, source: EdgeValueRefAttr, targets: Sequence[EdgeValueRefAttr] = ..., *, context: ir.Context | None = ...) -> AxisToPropagationDetailsAttr:
        """The `#sdy.axis_to_propagation_details` with these parameters.

        axis_name: The axis.
        source: The value that had it.
        targets: The values that got it."""

class DimMappingAttr(ir.Attribute):
    """The factors whose product is the size of one dimension: `ij`."""
    __match_args__ = ('factor_indices',)
    @property
    def factor_indices(self) -> list[int]:
        """The factors, outermost first. There is at least one."""
    @staticmethod
    def get(factor_indices: Sequence[int] = ..., *, context: ir.Context | None = ...) -> DimMappingAttr:
        """The `#sdy.dim_mapping` with these parameters.

        factor_indices: The factors, outermost first. There is at least one."""

class DimensionShardingAttr(ir.Attribute):
    """How one dimension of a tensor is split: `{"data", "model"}`, or `{"data", ?}p1` if it is open and has a priority."""
    __match_args__ = ('axes', 'is_closed', 'priority')
    @property
    def axes(self) -> list[AxisRefAttr]:
        """The axes that split it, outermost first."""
    @property
    def is_closed(self) -> bool:
        """Whether the compiler must add no more axes."""
    @property
    def priority(self) -> int | None:
        """The round in which it is propagated to other tensors, from 0. Without one it is in the first."""
    @overload
    @staticmethod
    def get(*, axes: Sequence[AxisRefAttr] = ..., is_closed: bool, priority: int | None = ..., context: ir.Context | None = ...) -> DimensionShardingAttr:
        """The `#sdy.dimension_sharding` with these parameters.

        axes: The axes that split it, outermost first.
        is_closed: Whether the compiler must add no more axes.
        priority: The round in which it is propagated to other tensors, from 0. Without one it is in the first."""
    @overload
    @staticmethod
    def get(axes: Sequence[AxisRefAttr], is_closed: bool, *, priority: int | None = ..., context: ir.Context | None = ...) -> DimensionShardingAttr:
        """The `#sdy.dimension_sharding` with these parameters.

        axes: The axes that split it, outermost first.
        is_closed: Whether the compiler must add no more axes.
        priority: The round in which it is propagated to other tensors, from 0. Without one it is in the first."""

class EdgeNodeType(StrEnum):
    """Whether a value goes into an operation or comes out of it."""
    OPERAND = 'operand'
    RESULT = 'result'

class EdgeValueRefAttr(ir.Attribute):
    """An operand or a result of the operation: `operand-0`."""
    __match_args__ = ('ty', 'index')
    @property
    def ty(self) -> EdgeNodeType:
        """Which of the two it is."""
    @property
    def index(self) -> int:
        """Its position among those."""
    @staticmethod
    def get(ty: EdgeNodeType, index: int, *, context: ir.Context | None = ...) -> EdgeValueRefAttr:
        """The `#sdy.edge_value_ref` with these parameters.

        ty: Which of the two it is.
        index: Its position among those."""

class ListOfAxisRefListsAttr(ir.Attribute):
    """Axes for each dimension of a tensor, as an all-gather takes them: `#sdy<list_of_axis_ref_lists[{"data"}, {}]>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> list[AxisRefListAttr]:
        """The lists."""
    @staticmethod
    def get(value: Sequence[AxisRefListAttr] = ..., *, context: ir.Context | None = ...) -> ListOfAxisRefListsAttr:
        """The `#sdy.list_of_axis_ref_lists` with these parameters.

        value: The lists."""

class ManualAxesAttr(ir.Attribute):
    """The axes along which a region is written for one device, and not for the whole mesh: `#sdy<manual_axes{"data"}>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> list[ir.StringAttr]:
        """Their names."""
    @staticmethod
    def get(value: Sequence[ir.StringAttr] = ..., *, context: ir.Context | None = ...) -> ManualAxesAttr:
        """The `#sdy.manual_axes` with these parameters.

        value: Their names."""

class MeshAttr(ir.Attribute):
    """Devices arranged along named axes: `#sdy.mesh<["data"=2, "model"=2], device_ids=[3, 2, 1, 0]>`.

    With no axes it is one device if it has an id, and otherwise a placeholder for a mesh."""
    __match_args__ = ('axes', 'device_ids')
    @property
    def axes(self) -> list[MeshAxisAttr]:
        """The axes, outermost first. Their names differ."""
    @property
    def device_ids(self) -> list[int]:
        """The number of the device at each position. Ids that count up from 0 along some axes are dropped."""
    @staticmethod
    def get(axes: Sequence[MeshAxisAttr] = ..., device_ids: Sequence[int] = ..., *, context: ir.Context | None = ...) -> MeshAttr:
        """The `#sdy.mesh` with these parameters.

        axes: The axes, outermost first. Their names differ.
        device_ids: The number of the device at each position. Ids that count up from 0 along some axes are dropped."""

class MeshAxisAttr(ir.Attribute):
    """One axis of a mesh: `"data"=2`."""
    __match_args__ = ('name', 'size')
    @property
    def name(self) -> str:
        """Its name."""
    @property
    def size(self) -> int:
        """How many devices lie along it: at least one."""
    @overload
    @staticmethod
    def get(*, name: str = ..., size: int, context: ir.Context | None = ...) -> MeshAxisAttr:
        """The `#sdy.mesh_axis` with these parameters.

        name: Its name.
        size: How many devices lie along it: at least one."""
    @overload
    @staticmethod
    def get(name: str, size: int, *, context: ir.Context | None = ...) -> MeshAxisAttr:
        """The `#sdy.mesh_axis` with these parameters.

        name: Its name.
        size: How many devices lie along it: at least one."""

class OpShardingRuleAttr(ir.Attribute):
    """How an operation can be split. For a product of matrices it is
    `#sdy.op_sharding_rule<([i, k], [k, j])->([i, j]) {i=8, j=16, k=4} reduction={k}>`.

    A letter is a *factor*: a size that dimensions share. The factors 0 to 17 are `i` to `z`, and the next is `z_1`."""
    __match_args__ = ('factor_sizes', 'operand_mappings', 'result_mappings', 'reduction_factors', 'need_replication_factors', 'permutation_factors', 'blocked_propagation_factors', 'is_custom_rule')
    @property
    def factor_sizes(self) -> list[int]:
        """The size of each factor."""
    @property
    def operand_mappings(self) -> list[TensorMappingAttr]:
        """The factors of each operand."""
    @property
    def result_mappings(self) -> list[TensorMappingAttr]:
        """The factors of each result."""
    @property
    def reduction_factors(self) -> list[int]:
        """Factors that are summed over, so that splitting one leaves partial results."""
    @property
    def need_replication_factors(self) -> list[int]:
        """Factors of which each device needs the whole."""
    @property
    def permutation_factors(self) -> list[int]:
        """Factors whose splitting makes devices exchange elements."""
    @property
    def blocked_propagation_factors(self) -> list[int]:
        """Factors along which no sharding passes from one tensor to another."""
    @property
    def is_custom_rule(self) -> bool:
        """Whether a user wrote the rule, so that the compiler keeps it."""
    @staticmethod
    def get(factor_sizes: Sequence[int] = ..., operand_mappings: Sequence[TensorMappingAttr] = ..., result_mappings: Sequence[TensorMappingAttr] = ..., reduction_factors: Sequence[int] = ..., need_replication_factors: Sequence[int] = ..., permutation_factors: Sequence[int] = ..., blocked_propagation_factors: Sequence[int] = ..., is_custom_rule: bool = ..., *, context: ir.Context | None = ...) -> OpShardingRuleAttr:
        """The `#sdy.op_sharding_rule` with these parameters.

        factor_sizes: The size of each factor.
        operand_mappings: The factors of each operand.
        result_mappings: The factors of each result.
        reduction_factors: Factors that are summed over, so that splitting one leaves partial results.
        need_replication_factors: Factors of which each device needs the whole.
        permutation_factors: Factors whose splitting makes devices exchange elements.
        blocked_propagation_factors: Factors along which no sharding passes from one tensor to another.
        is_custom_rule: Whether a user wrote the rule, so that the compiler keeps it."""

class PropagationEdgesAttr(ir.Attribute):
    """Every step at which a sharding passed through an operation:
    `#sdy.propagation_edges<[{step-0 = [{"data" = operand-0 -> [result-0]}]}]>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> list[PropagationOneStepAttr]:
        """The steps. Their indices differ, and none is negative."""
    @staticmethod
    def get(value: Sequence[PropagationOneStepAttr] = ..., *, context: ir.Context | None = ...) -> PropagationEdgesAttr:
        """The `#sdy.propagation_edges` with these parameters.

        value: The steps. Their indices differ, and none is negative."""

class PropagationOneStepAttr(ir.Attribute):
    """What happened in one step: `{step-0 = [{"data" = operand-0 -> [result-0]}]}`."""
    __match_args__ = ('step_index', 'axis_entries')
    @property
    def step_index(self) -> int:
        """The number of the step."""
    @property
    def axis_entries(self) -> list[AxisToPropagationDetailsAttr]:
        """The axes that were passed on."""
    @staticmethod
    def get(step_index: int, axis_entries: Sequence[AxisToPropagationDetailsAttr] = ..., *, context: ir.Context | None = ...) -> PropagationOneStepAttr:
        """The `#sdy.propagation_one_step` with these parameters.

        step_index: The number of the step.
        axis_entries: The axes that were passed on."""

class ReductionOp(StrEnum):
    """How the partial results on several devices are combined."""
    SUM = 'sum'
    MAX = 'max'
    MIN = 'min'

class SubAxisInfoAttr(ir.Attribute):
    """One of the parts that an axis is split into. If an axis of 16 is split as 2 by 4 by 2, the middle part is `(2)4`."""
    __match_args__ = ('pre_size', 'size')
    @property
    def pre_size(self) -> int:
        """The product of the sizes of the parts before it."""
    @property
    def size(self) -> int:
        """Its own size."""
    @staticmethod
    def get(pre_size: int, size: int, *, context: ir.Context | None = ...) -> SubAxisInfoAttr:
        """The `#sdy.sub_axis_info` with these parameters.

        pre_size: The product of the sizes of the parts before it.
        size: Its own size."""

class TensorMappingAttr(ir.Attribute):
    """The factors of each dimension of one tensor: `[ij, k]`."""
    __match_args__ = ('dim_mappings',)
    @property
    def dim_mappings(self) -> list[DimMappingAttr]:
        """The mapping of each dimension."""
    @staticmethod
    def get(dim_mappings: Sequence[DimMappingAttr] = ..., *, context: ir.Context | None = ...) -> TensorMappingAttr:
        """The `#sdy.tensor_mapping` with these parameters.

        dim_mappings: The mapping of each dimension."""

class TensorShardingAttr(ir.Attribute):
    """How a tensor is spread over a mesh: `#sdy.sharding<@mesh, [{"data"}, {?}], replicated={"model"}>`."""
    __match_args__ = ('mesh_or_ref', 'dim_shardings', 'replicated_axes', 'unreduced_axes', 'reduction_op')
    @property
    def mesh_or_ref(self) -> ir.Attribute:
        """A `MeshAttr`, or a `FlatSymbolRefAttr` that names a mesh."""
    @property
    def dim_shardings(self) -> list[DimensionShardingAttr]:
        """How each dimension is split."""
    @property
    def replicated_axes(self) -> list[AxisRefAttr]:
        """Axes along which the tensor is copied, and must stay so."""
    @property
    def unreduced_axes(self) -> list[AxisRefAttr]:
        """Axes along which the devices hold partial results that have yet to be combined."""
    @property
    def reduction_op(self) -> ReductionOp:
        """How those are combined. It is `Sum` if there are none."""
    @staticmethod
    def get(mesh_or_ref: ir.Attribute, dim_shardings: Sequence[DimensionShardingAttr] = ..., replicated_axes: Sequence[AxisRefAttr] = ..., unreduced_axes: Sequence[AxisRefAttr] = ..., reduction_op: ReductionOp = ..., *, context: ir.Context | None = ...) -> TensorShardingAttr:
        """The `#sdy.sharding` with these parameters.

        mesh_or_ref: A `MeshAttr`, or a `FlatSymbolRefAttr` that names a mesh.
        dim_shardings: How each dimension is split.
        replicated_axes: Axes along which the tensor is copied, and must stay so.
        unreduced_axes: Axes along which the devices hold partial results that have yet to be combined.
        reduction_op: How those are combined. It is `Sum` if there are none."""

class TensorShardingPerValueAttr(ir.Attribute):
    """The sharding of each operand or result of an operation: `#sdy.sharding_per_value<[<@mesh, [{"data"}]>]>`."""
    __match_args__ = ('shardings',)
    @property
    def shardings(self) -> list[TensorShardingAttr]:
        """The shardings."""
    @staticmethod
    def get(shardings: Sequence[TensorShardingAttr] = ..., *, context: ir.Context | None = ...) -> TensorShardingPerValueAttr:
        """The `#sdy.sharding_per_value` with these parameters.

        shardings: The shardings."""
