# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override"

from typing import Any

import irkind
from irkind._native import Parameter

__all__ = [
    "AccessGroupAttr",
    "AddressSpaceAttr",
    "AliasScopeAttr",
    "AliasScopeDomainAttr",
    "ArrayType",
    "BlockAddressAttr",
    "BlockTagAttr",
    "CallGraphProfileEntryAttr",
    "CallingConventionAttr",
    "ComdatAttr",
    "ConstantRangeAttr",
    "DependentLibrariesAttr",
    "DereferenceableAttr",
    "DiAnnotationAttr",
    "DiBasicTypeAttr",
    "DiCommonBlockAttr",
    "DiCompileUnitAttr",
    "DiCompositeTypeAttr",
    "DiDerivedTypeAttr",
    "DiExpressionAttr",
    "DiExpressionElemAttr",
    "DiFileAttr",
    "DiGenericSubrangeAttr",
    "DiGlobalVariableAttr",
    "DiGlobalVariableExpressionAttr",
    "DiImportedEntityAttr",
    "DiLabelAttr",
    "DiLexicalBlockAttr",
    "DiLexicalBlockFileAttr",
    "DiLocalScopeAttr",
    "DiLocalVariableAttr",
    "DiModuleAttr",
    "DiNamespaceAttr",
    "DiNodeAttr",
    "DiNullTypeAttr",
    "DiRecursiveAttr",
    "DiScopeAttr",
    "DiStringTypeAttr",
    "DiSubprogramAttr",
    "DiSubrangeAttr",
    "DiSubroutineTypeAttr",
    "DiTypeAttr",
    "DiVariableAttr",
    "DsoLocalEquivalentAttr",
    "FastMathFlagsAttr",
    "FramePointerKindAttr",
    "FunctionType",
    "IdentifiedStructType",
    "LabelType",
    "LaidOutType",
    "LinkageAttr",
    "LiteralStructType",
    "LoopAnnotationAttr",
    "LoopDistributeAttr",
    "LoopInterleaveAttr",
    "LoopLicmAttr",
    "LoopPeeledAttr",
    "LoopPipelineAttr",
    "LoopUnrollAndJamAttr",
    "LoopUnrollAttr",
    "LoopUnswitchAttr",
    "LoopVectorizeAttr",
    "MemRefElementType",
    "MemoryEffectsAttr",
    "MetadataType",
    "MmraTagAttr",
    "ModuleFlagAttr",
    "OverflowFlagsAttr",
    "PointerType",
    "PoisonAttr",
    "PpcFp128Type",
    "ProfileSummaryAttr",
    "ProfileSummaryDetailedAttr",
    "QueryAttr",
    "StructType",
    "TailCallKindAttr",
    "TargetAttr",
    "TargetFeaturesAttr",
    "TargetType",
    "TbaaMemberAttr",
    "TbaaNodeAttr",
    "TbaaRootAttr",
    "TbaaTagAttr",
    "TbaaTypeDescriptorAttr",
    "TokenType",
    "UndefAttr",
    "UnwindTableKindAttr",
    "VecTypeHintAttr",
    "VectorElementType",
    "VoidType",
    "VscaleRangeAttr",
    "WorkgroupAttributionAttr",
    "X86AmxType",
    "ZeroAttr",
]


class AccessGroupAttr(irkind.Attribute):
    __slots__ = ()
    id: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> AccessGroupAttr: ...

class AddressSpaceAttr(irkind.Attribute):
    __slots__ = ()
    address_space: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> AddressSpaceAttr: ...

class AliasScopeAttr(irkind.Attribute):
    __slots__ = ()
    id: Parameter[Any]
    domain: Parameter[Any]
    description: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> AliasScopeAttr: ...

class AliasScopeDomainAttr(irkind.Attribute):
    __slots__ = ()
    id: Parameter[Any]
    description: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> AliasScopeDomainAttr: ...

class ArrayType(LaidOutType):
    __slots__ = ()
    length: Parameter[Any]
    element_type: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> ArrayType: ...

class BlockAddressAttr(irkind.Attribute):
    __slots__ = ()
    function: Parameter[Any]
    tag: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> BlockAddressAttr: ...

class BlockTagAttr(irkind.Attribute):
    __slots__ = ()
    id: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> BlockTagAttr: ...

class CallGraphProfileEntryAttr(irkind.Attribute):
    __slots__ = ()
    to: Parameter[Any]
    count: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> CallGraphProfileEntryAttr: ...

class CallingConventionAttr(irkind.Attribute):
    __slots__ = ()
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> CallingConventionAttr: ...

class ComdatAttr(irkind.Attribute):
    __slots__ = ()
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> ComdatAttr: ...

class ConstantRangeAttr(irkind.Attribute):
    __slots__ = ()
    width: Parameter[Any]
    lower: Parameter[Any]
    upper: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> ConstantRangeAttr: ...

class DependentLibrariesAttr(irkind.Attribute):
    __slots__ = ()
    libraries: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DependentLibrariesAttr: ...

class DereferenceableAttr(irkind.Attribute):
    __slots__ = ()
    bytes: Parameter[Any]
    may_be_null: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DereferenceableAttr: ...

class DiAnnotationAttr(DiNodeAttr):
    __slots__ = ()
    name: Parameter[Any]
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiAnnotationAttr: ...

class DiBasicTypeAttr(DiTypeAttr):
    __slots__ = ()
    tag: Parameter[Any]
    name: Parameter[Any]
    size_in_bits: Parameter[Any]
    encoding: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiBasicTypeAttr: ...

class DiCommonBlockAttr(DiNodeAttr, DiScopeAttr):
    __slots__ = ()
    scope: Parameter[Any]
    decl: Parameter[Any]
    name: Parameter[Any]
    file: Parameter[Any]
    line: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiCommonBlockAttr: ...

class DiCompileUnitAttr(DiNodeAttr, DiScopeAttr):
    __slots__ = ()
    id: Parameter[Any]
    source_language: Parameter[Any]
    file: Parameter[Any]
    producer: Parameter[Any]
    is_optimized: Parameter[Any]
    emission_kind: Parameter[Any]
    name_table_kind: Parameter[Any]
    split_debug_filename: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiCompileUnitAttr: ...

class DiCompositeTypeAttr(DiTypeAttr, DiRecursiveAttr, DiScopeAttr):
    __slots__ = ()
    rec_id: Parameter[Any]
    is_rec_self: Parameter[Any]
    tag: Parameter[Any]
    name: Parameter[Any]
    file: Parameter[Any]
    line: Parameter[Any]
    scope: Parameter[Any]
    base_type: Parameter[Any]
    flags: Parameter[Any]
    size_in_bits: Parameter[Any]
    align_in_bits: Parameter[Any]
    data_location: Parameter[Any]
    rank: Parameter[Any]
    allocated: Parameter[Any]
    associated: Parameter[Any]
    elements: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiCompositeTypeAttr: ...

class DiDerivedTypeAttr(DiTypeAttr, DiScopeAttr):
    __slots__ = ()
    tag: Parameter[Any]
    name: Parameter[Any]
    base_type: Parameter[Any]
    size_in_bits: Parameter[Any]
    align_in_bits: Parameter[Any]
    offset_in_bits: Parameter[Any]
    dwarf_address_space: Parameter[Any]
    extra_data: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiDerivedTypeAttr: ...

class DiExpressionAttr(irkind.Attribute):
    __slots__ = ()
    operations: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiExpressionAttr: ...

class DiExpressionElemAttr(irkind.Attribute):
    __slots__ = ()
    opcode: Parameter[Any]
    arguments: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiExpressionElemAttr: ...

class DiFileAttr(DiNodeAttr, DiScopeAttr):
    __slots__ = ()
    name: Parameter[Any]
    directory: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiFileAttr: ...

class DiGenericSubrangeAttr(DiNodeAttr):
    __slots__ = ()
    count: Parameter[Any]
    lower_bound: Parameter[Any]
    upper_bound: Parameter[Any]
    stride: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiGenericSubrangeAttr: ...

class DiGlobalVariableAttr(DiVariableAttr):
    __slots__ = ()
    scope: Parameter[Any]
    name: Parameter[Any]
    linkage_name: Parameter[Any]
    file: Parameter[Any]
    line: Parameter[Any]
    ty: Parameter[Any]
    is_local_to_unit: Parameter[Any]
    is_defined: Parameter[Any]
    align_in_bits: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiGlobalVariableAttr: ...

class DiGlobalVariableExpressionAttr(irkind.Attribute):
    __slots__ = ()
    var: Parameter[Any]
    expr: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiGlobalVariableExpressionAttr: ...

class DiImportedEntityAttr(DiNodeAttr):
    __slots__ = ()
    tag: Parameter[Any]
    scope: Parameter[Any]
    entity: Parameter[Any]
    file: Parameter[Any]
    line: Parameter[Any]
    name: Parameter[Any]
    elements: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiImportedEntityAttr: ...

class DiLabelAttr(DiNodeAttr):
    __slots__ = ()
    scope: Parameter[Any]
    name: Parameter[Any]
    file: Parameter[Any]
    line: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiLabelAttr: ...

class DiLexicalBlockAttr(DiLocalScopeAttr):
    __slots__ = ()
    scope: Parameter[Any]
    file: Parameter[Any]
    line: Parameter[Any]
    column: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiLexicalBlockAttr: ...

class DiLexicalBlockFileAttr(DiLocalScopeAttr):
    __slots__ = ()
    scope: Parameter[Any]
    file: Parameter[Any]
    discriminator: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiLexicalBlockFileAttr: ...

class DiLocalScopeAttr(DiNodeAttr, DiScopeAttr):
    __slots__ = ()

class DiLocalVariableAttr(DiVariableAttr):
    __slots__ = ()
    scope: Parameter[Any]
    name: Parameter[Any]
    file: Parameter[Any]
    line: Parameter[Any]
    arg: Parameter[Any]
    align_in_bits: Parameter[Any]
    ty: Parameter[Any]
    flags: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiLocalVariableAttr: ...

class DiModuleAttr(DiNodeAttr, DiScopeAttr):
    __slots__ = ()
    file: Parameter[Any]
    scope: Parameter[Any]
    name: Parameter[Any]
    config_macros: Parameter[Any]
    include_path: Parameter[Any]
    api_notes: Parameter[Any]
    line: Parameter[Any]
    is_decl: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiModuleAttr: ...

class DiNamespaceAttr(DiNodeAttr, DiScopeAttr):
    __slots__ = ()
    name: Parameter[Any]
    scope: Parameter[Any]
    export_symbols: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiNamespaceAttr: ...

class DiNodeAttr(irkind.Attribute):
    __slots__ = ()

class DiNullTypeAttr(DiTypeAttr):
    __slots__ = ()
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiNullTypeAttr: ...

class DiRecursiveAttr(irkind.Attribute):
    __slots__ = ()

class DiScopeAttr(irkind.Attribute):
    __slots__ = ()

class DiStringTypeAttr(DiTypeAttr):
    __slots__ = ()
    tag: Parameter[Any]
    name: Parameter[Any]
    size_in_bits: Parameter[Any]
    align_in_bits: Parameter[Any]
    string_length: Parameter[Any]
    string_length_exp: Parameter[Any]
    string_location_exp: Parameter[Any]
    encoding: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiStringTypeAttr: ...

class DiSubprogramAttr(DiLocalScopeAttr, DiRecursiveAttr):
    __slots__ = ()
    rec_id: Parameter[Any]
    is_rec_self: Parameter[Any]
    id: Parameter[Any]
    compile_unit: Parameter[Any]
    scope: Parameter[Any]
    name: Parameter[Any]
    linkage_name: Parameter[Any]
    file: Parameter[Any]
    line: Parameter[Any]
    scope_line: Parameter[Any]
    subprogram_flags: Parameter[Any]
    ty: Parameter[Any]
    retained_nodes: Parameter[Any]
    annotations: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiSubprogramAttr: ...

class DiSubrangeAttr(DiNodeAttr):
    __slots__ = ()
    count: Parameter[Any]
    lower_bound: Parameter[Any]
    upper_bound: Parameter[Any]
    stride: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiSubrangeAttr: ...

class DiSubroutineTypeAttr(DiTypeAttr):
    __slots__ = ()
    calling_convention: Parameter[Any]
    types: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DiSubroutineTypeAttr: ...

class DiTypeAttr(DiNodeAttr):
    __slots__ = ()

class DiVariableAttr(DiNodeAttr):
    __slots__ = ()

class DsoLocalEquivalentAttr(irkind.Attribute):
    __slots__ = ()
    symbol: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DsoLocalEquivalentAttr: ...

class FastMathFlagsAttr(irkind.Attribute):
    __slots__ = ()
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> FastMathFlagsAttr: ...

class FramePointerKindAttr(irkind.Attribute):
    __slots__ = ()
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> FramePointerKindAttr: ...

class FunctionType(irkind.Type):
    __slots__ = ()
    result: Parameter[Any]
    inputs: Parameter[Any]
    is_variadic: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> FunctionType: ...

class IdentifiedStructType(StructType):
    __slots__ = ()
    name: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> IdentifiedStructType: ...

class LabelType(irkind.Type):
    __slots__ = ()
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LabelType: ...

class LaidOutType(irkind.Type):
    __slots__ = ()

class LinkageAttr(irkind.Attribute):
    __slots__ = ()
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LinkageAttr: ...

class LiteralStructType(StructType):
    __slots__ = ()
    fields: Parameter[Any]
    is_packed: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LiteralStructType: ...

class LoopAnnotationAttr(irkind.Attribute):
    __slots__ = ()
    disable_nonforced: Parameter[Any]
    vectorize: Parameter[Any]
    interleave: Parameter[Any]
    unroll: Parameter[Any]
    unroll_and_jam: Parameter[Any]
    licm: Parameter[Any]
    distribute: Parameter[Any]
    pipeline: Parameter[Any]
    peeled: Parameter[Any]
    unswitch: Parameter[Any]
    must_progress: Parameter[Any]
    is_vectorized: Parameter[Any]
    start_loc: Parameter[Any]
    end_loc: Parameter[Any]
    parallel_accesses: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LoopAnnotationAttr: ...

class LoopDistributeAttr(irkind.Attribute):
    __slots__ = ()
    disable: Parameter[Any]
    followup_coincident: Parameter[Any]
    followup_sequential: Parameter[Any]
    followup_fallback: Parameter[Any]
    followup_all: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LoopDistributeAttr: ...

class LoopInterleaveAttr(irkind.Attribute):
    __slots__ = ()
    count: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LoopInterleaveAttr: ...

class LoopLicmAttr(irkind.Attribute):
    __slots__ = ()
    disable: Parameter[Any]
    versioning_disable: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LoopLicmAttr: ...

class LoopPeeledAttr(irkind.Attribute):
    __slots__ = ()
    count: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LoopPeeledAttr: ...

class LoopPipelineAttr(irkind.Attribute):
    __slots__ = ()
    disable: Parameter[Any]
    initiation_interval: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LoopPipelineAttr: ...

class LoopUnrollAndJamAttr(irkind.Attribute):
    __slots__ = ()
    disable: Parameter[Any]
    count: Parameter[Any]
    followup_outer: Parameter[Any]
    followup_inner: Parameter[Any]
    followup_remainder_outer: Parameter[Any]
    followup_remainder_inner: Parameter[Any]
    followup_all: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LoopUnrollAndJamAttr: ...

class LoopUnrollAttr(irkind.Attribute):
    __slots__ = ()
    disable: Parameter[Any]
    count: Parameter[Any]
    runtime_disable: Parameter[Any]
    full: Parameter[Any]
    followup_unrolled: Parameter[Any]
    followup_remainder: Parameter[Any]
    followup_all: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LoopUnrollAttr: ...

class LoopUnswitchAttr(irkind.Attribute):
    __slots__ = ()
    partial_disable: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LoopUnswitchAttr: ...

class LoopVectorizeAttr(irkind.Attribute):
    __slots__ = ()
    disable: Parameter[Any]
    predicate_enable: Parameter[Any]
    scalable_enable: Parameter[Any]
    width: Parameter[Any]
    followup_vectorized: Parameter[Any]
    followup_epilogue: Parameter[Any]
    followup_all: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> LoopVectorizeAttr: ...
MemRefElementType = irkind.MemRefElementType

class MemoryEffectsAttr(irkind.Attribute):
    __slots__ = ()
    other: Parameter[Any]
    arg_mem: Parameter[Any]
    inaccessible_mem: Parameter[Any]
    errno_mem: Parameter[Any]
    target_mem0: Parameter[Any]
    target_mem1: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> MemoryEffectsAttr: ...

class MetadataType(irkind.Type):
    __slots__ = ()
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> MetadataType: ...

class MmraTagAttr(irkind.Attribute):
    __slots__ = ()
    prefix: Parameter[Any]
    suffix: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> MmraTagAttr: ...

class ModuleFlagAttr(irkind.Attribute):
    __slots__ = ()
    behavior: Parameter[Any]
    key: Parameter[Any]
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> ModuleFlagAttr: ...

class OverflowFlagsAttr(irkind.Attribute):
    __slots__ = ()
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> OverflowFlagsAttr: ...

class PointerType(LaidOutType, irkind.VectorElementType):
    __slots__ = ()
    address_space: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> PointerType: ...

class PoisonAttr(irkind.Attribute):
    __slots__ = ()
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> PoisonAttr: ...

class PpcFp128Type(irkind.FloatType, LaidOutType):
    __slots__ = ()
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> PpcFp128Type: ...

class ProfileSummaryAttr(irkind.Attribute):
    __slots__ = ()
    format: Parameter[Any]
    total_count: Parameter[Any]
    max_count: Parameter[Any]
    max_internal_count: Parameter[Any]
    max_function_count: Parameter[Any]
    num_counts: Parameter[Any]
    num_functions: Parameter[Any]
    is_partial_profile: Parameter[Any]
    partial_profile_ratio: Parameter[Any]
    detailed_summary: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> ProfileSummaryAttr: ...

class ProfileSummaryDetailedAttr(irkind.Attribute):
    __slots__ = ()
    cut_off: Parameter[Any]
    min_count: Parameter[Any]
    num_counts: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> ProfileSummaryDetailedAttr: ...

class QueryAttr(irkind.Attribute):
    __slots__ = ()

class StructType(LaidOutType):
    __slots__ = ()

class TailCallKindAttr(irkind.Attribute):
    __slots__ = ()
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> TailCallKindAttr: ...

class TargetAttr(QueryAttr):
    __slots__ = ()
    triple: Parameter[Any]
    chip: Parameter[Any]
    features: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> TargetAttr: ...

class TargetFeaturesAttr(QueryAttr):
    __slots__ = ()
    features: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> TargetFeaturesAttr: ...

class TargetType(irkind.Type):
    __slots__ = ()
    name: Parameter[Any]
    types: Parameter[Any]
    integers: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> TargetType: ...

class TbaaMemberAttr(irkind.Attribute):
    __slots__ = ()
    type_desc: Parameter[Any]
    offset: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> TbaaMemberAttr: ...

class TbaaNodeAttr(irkind.Attribute):
    __slots__ = ()

class TbaaRootAttr(TbaaNodeAttr):
    __slots__ = ()
    id: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> TbaaRootAttr: ...

class TbaaTagAttr(irkind.Attribute):
    __slots__ = ()
    base_type: Parameter[Any]
    access_type: Parameter[Any]
    offset: Parameter[Any]
    is_constant: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> TbaaTagAttr: ...

class TbaaTypeDescriptorAttr(TbaaNodeAttr):
    __slots__ = ()
    id: Parameter[Any]
    members: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> TbaaTypeDescriptorAttr: ...

class TokenType(irkind.Type):
    __slots__ = ()
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> TokenType: ...

class UndefAttr(irkind.Attribute):
    __slots__ = ()
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> UndefAttr: ...

class UnwindTableKindAttr(irkind.Attribute):
    __slots__ = ()
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> UnwindTableKindAttr: ...

class VecTypeHintAttr(irkind.Attribute):
    __slots__ = ()
    hint: Parameter[Any]
    is_signed: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> VecTypeHintAttr: ...
VectorElementType = irkind.VectorElementType

class VoidType(irkind.Type):
    __slots__ = ()
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> VoidType: ...

class VscaleRangeAttr(irkind.Attribute):
    __slots__ = ()
    min_range: Parameter[Any]
    max_range: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> VscaleRangeAttr: ...

class WorkgroupAttributionAttr(irkind.Attribute):
    __slots__ = ()
    num_elements: Parameter[Any]
    element_type: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> WorkgroupAttributionAttr: ...

class X86AmxType(irkind.Type):
    __slots__ = ()
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> X86AmxType: ...

class ZeroAttr(irkind.Attribute):
    __slots__ = ()
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> ZeroAttr: ...
