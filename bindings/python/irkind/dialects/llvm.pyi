# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override, overload-cannot-match"

import builtins
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, overload

import irkind as ir
from irkind import _llvm, _quant, _schema

class AccessGroupAttr(ir.Attribute):
    """A label for loads and stores, by which a loop declares them parallel: `#llvm.access_group<id = distinct[0]<>>`."""
    __match_args__ = ('id',)
    @property
    def id(self) -> ir.DistinctAttr:
        """What tells it from other groups."""
    @staticmethod
    def get(id: ir.DistinctAttr, *, context: ir.Context | None = ...) -> AccessGroupAttr:
        """The `#llvm.access_group` with these parameters.

        id: What tells it from other groups."""

class AddressSpaceAttr(ir.Attribute):
    """One of the target's memories, as a memory space of a memref or a pointer: `#llvm.address_space<3>`."""
    __match_args__ = ('address_space',)
    @property
    def address_space(self) -> int:
        """The target's number for it."""
    @staticmethod
    def get(address_space: int, *, context: ir.Context | None = ...) -> AddressSpaceAttr:
        """The `#llvm.address_space` with these parameters.

        address_space: The target's number for it."""

class AliasScopeAttr(ir.Attribute):
    """A set of accesses that other accesses can promise not to overlap:
    `#llvm.alias_scope<id = distinct[1]<>, domain = #domain>`."""
    __match_args__ = ('id', 'domain', 'description')
    @property
    def id(self) -> ir.Attribute:
        """What tells it from other scopes: a distinct attribute or a string."""
    @property
    def domain(self) -> AliasScopeDomainAttr:
        """The family that it belongs to."""
    @property
    def description(self) -> ir.StringAttr | None:
        """A name for people to read."""
    @staticmethod
    def get(id: ir.Attribute, domain: AliasScopeDomainAttr, description: ir.StringAttr | None = ..., *, context: ir.Context | None = ...) -> AliasScopeAttr:
        """The `#llvm.alias_scope` with these parameters.

        id: What tells it from other scopes: a distinct attribute or a string.
        domain: The family that it belongs to.
        description: A name for people to read."""

class AliasScopeDomainAttr(ir.Attribute):
    """A family of alias scopes, such as those of one function: `#llvm.alias_scope_domain<id = distinct[0]<>>`."""
    __match_args__ = ('id', 'description')
    @property
    def id(self) -> ir.Attribute:
        """What tells it from other domains: usually a distinct attribute or a string."""
    @property
    def description(self) -> ir.StringAttr | None:
        """A name for people to read."""
    @staticmethod
    def get(id: ir.Attribute, description: ir.StringAttr | None = ..., *, context: ir.Context | None = ...) -> AliasScopeDomainAttr:
        """The `#llvm.alias_scope_domain` with these parameters.

        id: What tells it from other domains: usually a distinct attribute or a string.
        description: A name for people to read."""

class ArrayType(_llvm.ArrayType, LaidOutType):
    """An array: `!llvm.array<4 x i32>`."""
    __match_args__ = ('length', 'element_type')
    @property
    def length(self) -> int:
        """The number of elements."""
    @property
    def element_type(self) -> ir.Type:
        """Any type but a function, `void`, `token`, `label` and `metadata`."""

class BlockAddressAttr(ir.Attribute):
    """The address of a basic block, for an indirect branch: `#llvm.blockaddress<function = @f, tag = <id = 1>>`."""
    __match_args__ = ('function', 'tag')
    @property
    def function(self) -> ir.FlatSymbolRefAttr:
        """The function that has the block."""
    @property
    def tag(self) -> BlockTagAttr:
        """The block."""
    @staticmethod
    def get(function: ir.FlatSymbolRefAttr, tag: BlockTagAttr, *, context: ir.Context | None = ...) -> BlockAddressAttr:
        """The `#llvm.blockaddress` with these parameters.

        function: The function that has the block.
        tag: The block."""

class BlockTagAttr(ir.Attribute):
    """A number that names a basic block within its function: `#llvm.blocktag<id = 1>`."""
    __match_args__ = ('id',)
    @property
    def id(self) -> int:
        """The number."""
    @staticmethod
    def get(id: int, *, context: ir.Context | None = ...) -> BlockTagAttr:
        """The `#llvm.blocktag` with these parameters.

        id: The number."""

class ByteType(LaidOutType, ir.VectorElementType):
    """Raw bits, which unlike an integer may hold a part of a pointer: `!llvm.byte<8>`. MLIR has it since 24."""
    __match_args__ = ('width',)
    @property
    def width(self) -> int:
        """The number of bits, from 1 to 2^23 - 1."""
    @staticmethod
    def get(width: int, *, context: ir.Context | None = ...) -> ByteType:
        """The `!llvm.byte` with these parameters.

        width: The number of bits, from 1 to 2^23 - 1."""

class CallGraphProfileEntryAttr(ir.Attribute):
    """How often one function called another: `#llvm.cgprofile_entry<from = @main, to = @step, count = 64>`."""
    __match_args__ = ('from_', 'to', 'count')
    @property
    def from_(self) -> ir.FlatSymbolRefAttr | None:
        """The caller, unless it has been deleted."""
    @property
    def to(self) -> ir.FlatSymbolRefAttr | None:
        """The callee, unless it has been deleted."""
    @property
    def count(self) -> int:
        """The number of calls."""
    @overload
    @staticmethod
    def get(*, from_: ir.FlatSymbolRefAttr | None = ..., to: ir.FlatSymbolRefAttr | None = ..., count: int, context: ir.Context | None = ...) -> CallGraphProfileEntryAttr:
        """The `#llvm.cgprofile_entry` with these parameters.

        from_: The caller, unless it has been deleted.
        to: The callee, unless it has been deleted.
        count: The number of calls."""
    @overload
    @staticmethod
    def get(from_: ir.FlatSymbolRefAttr | None, to: ir.FlatSymbolRefAttr | None, count: int, *, context: ir.Context | None = ...) -> CallGraphProfileEntryAttr:
        """The `#llvm.cgprofile_entry` with these parameters.

        from_: The caller, unless it has been deleted.
        to: The callee, unless it has been deleted.
        count: The number of calls."""

class CallingConvention(StrEnum):
    """How a call passes its arguments and which registers it keeps.

    These are the conventions that MLIR can spell, each with the number that it has in LLVM."""
    CCC = 'ccc'
    FASTCC = 'fastcc'
    COLDCC = 'coldcc'
    CC_10 = 'cc_10'
    CC_11 = 'cc_11'
    ANYREGCC = 'anyregcc'
    PRESERVE_MOSTCC = 'preserve_mostcc'
    PRESERVE_ALLCC = 'preserve_allcc'
    SWIFTCC = 'swiftcc'
    CXX_FAST_TLSCC = 'cxx_fast_tlscc'
    TAILCC = 'tailcc'
    CFGUARD_CHECKCC = 'cfguard_checkcc'
    SWIFTTAILCC = 'swifttailcc'
    X86_STDCALLCC = 'x86_stdcallcc'
    X86_FASTCALLCC = 'x86_fastcallcc'
    ARM_APCSCC = 'arm_apcscc'
    ARM_AAPCSCC = 'arm_aapcscc'
    ARM_AAPCS_VFPCC = 'arm_aapcs_vfpcc'
    MSP430_INTRCC = 'msp430_intrcc'
    X86_THISCALLCC = 'x86_thiscallcc'
    PTX_KERNELCC = 'ptx_kernelcc'
    PTX_DEVICECC = 'ptx_devicecc'
    SPIR_FUNCCC = 'spir_funccc'
    SPIR_KERNELCC = 'spir_kernelcc'
    INTEL_OCL_BICC = 'intel_ocl_bicc'
    X86_64_SYSVCC = 'x86_64_sysvcc'
    WIN64CC = 'win64cc'
    X86_VECTORCALLCC = 'x86_vectorcallcc'
    HHVMCC = 'hhvmcc'
    HHVM_CCC = 'hhvm_ccc'
    X86_INTRCC = 'x86_intrcc'
    AVR_INTRCC = 'avr_intrcc'
    AVR_BUILTINCC = 'avr_builtincc'
    AMDGPU_VSCC = 'amdgpu_vscc'
    AMDGPU_GSCC = 'amdgpu_gscc'
    AMDGPU_CSCC = 'amdgpu_cscc'
    AMDGPU_KERNELCC = 'amdgpu_kernelcc'
    X86_REGCALLCC = 'x86_regcallcc'
    AMDGPU_HSCC = 'amdgpu_hscc'
    MSP430_BUILTINCC = 'msp430_builtincc'
    AMDGPU_LSCC = 'amdgpu_lscc'
    AMDGPU_ESCC = 'amdgpu_escc'
    AARCH64_VECTORCALLCC = 'aarch64_vectorcallcc'
    AARCH64_SVE_VECTORCALLCC = 'aarch64_sve_vectorcallcc'
    WASM_EMSCRIPTEN_INVOKECC = 'wasm_emscripten_invokecc'
    AMDGPU_GFXCC = 'amdgpu_gfxcc'
    M68K_INTRCC = 'm68k_intrcc'

class CallingConventionAttr(ir.Attribute):
    """The calling convention of a function or a call: `#llvm.cconv<fastcc>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> CallingConvention:
        """The convention."""
    @staticmethod
    def get(value: CallingConvention, *, context: ir.Context | None = ...) -> CallingConventionAttr:
        """The `#llvm.cconv` with these parameters.

        value: The convention."""

class Comdat(StrEnum):
    """How the linker chooses among groups of sections with the same name: `#llvm<comdat any>`."""
    ANY = 'any'
    EXACTMATCH = 'exactmatch'
    LARGEST = 'largest'
    NODEDUPLICATE = 'nodeduplicate'
    SAMESIZE = 'samesize'

class ComdatAttr(ir.Attribute):
    """How the linker chooses among groups of sections with the same name: `#llvm<comdat any>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> Comdat:
        ...
    @staticmethod
    def get(value: Comdat, *, context: ir.Context | None = ...) -> ComdatAttr:
        """The `#llvm.comdat` with these parameters."""

class ConstantRangeAttr(ir.Attribute):
    """The integers from `lower` up to but not including `upper`, which may wrap around: `#llvm.constant_range<i8, 0, 12>`.

    A bound may be given as signed or as unsigned, and is kept as signed."""
    __match_args__ = ('width', 'lower', 'upper')
    @property
    def width(self) -> int:
        """The number of bits in the integers."""
    @property
    def lower(self) -> int:
        """The first integer in the range."""
    @property
    def upper(self) -> int:
        """The first integer past the range."""
    @staticmethod
    def get(width: int, lower: int, upper: int, *, context: ir.Context | None = ...) -> ConstantRangeAttr:
        """The `#llvm.constant_range` with these parameters.

        width: The number of bits in the integers.
        lower: The first integer in the range.
        upper: The first integer past the range."""

class DenormalFpEnvAttr(ir.Attribute):
    """How a function treats subnormal floats: `#llvm.denormal_fpenv<default_output_mode = ieee, ..>`."""
    __match_args__ = ('default_output_mode', 'default_input_mode', 'float_output_mode', 'float_input_mode')
    @property
    def default_output_mode(self) -> DenormalMode:
        """What becomes of results of any type but `f32`."""
    @property
    def default_input_mode(self) -> DenormalMode:
        """What becomes of operands of any type but `f32`."""
    @property
    def float_output_mode(self) -> DenormalMode:
        """What becomes of `f32` results."""
    @property
    def float_input_mode(self) -> DenormalMode:
        """What becomes of `f32` operands."""
    @staticmethod
    def get(default_output_mode: DenormalMode, default_input_mode: DenormalMode, float_output_mode: DenormalMode, float_input_mode: DenormalMode, *, context: ir.Context | None = ...) -> DenormalFpEnvAttr:
        """The `#llvm.denormal_fpenv` with these parameters.

        default_output_mode: What becomes of results of any type but `f32`.
        default_input_mode: What becomes of operands of any type but `f32`.
        float_output_mode: What becomes of `f32` results.
        float_input_mode: What becomes of `f32` operands."""

class DenormalMode(StrEnum):
    """What becomes of a subnormal float."""
    INVALID = 'invalid'
    IEEE = 'ieee'
    PRESERVESIGN = 'preservesign'
    POSITIVEZERO = 'positivezero'
    DYNAMIC = 'dynamic'

class DependentLibrariesAttr(ir.Attribute):
    """The libraries that the linker must add: `#llvm.dependent_libraries<"m", "pthread">`."""
    __match_args__ = ('libraries',)
    @property
    def libraries(self) -> list[ir.StringAttr]:
        """Their names."""
    @staticmethod
    def get(libraries: Sequence[ir.StringAttr] = ..., *, context: ir.Context | None = ...) -> DependentLibrariesAttr:
        """The `#llvm.dependent_libraries` with these parameters.

        libraries: Their names."""

class DereferenceableAttr(ir.Attribute):
    """A promise that the memory behind a pointer can be read: `#llvm.dereferenceable<bytes = 8, mayBeNull = true>`."""
    __match_args__ = ('bytes', 'may_be_null')
    @property
    def bytes(self) -> int:
        """How many bytes can be read."""
    @property
    def may_be_null(self) -> bool:
        """Whether the pointer may be null instead."""
    @staticmethod
    def get(bytes: int, may_be_null: bool = ..., *, context: ir.Context | None = ...) -> DereferenceableAttr:
        """The `#llvm.dereferenceable` with these parameters.

        bytes: How many bytes can be read.
        may_be_null: Whether the pointer may be null instead."""

class DiAnnotationAttr(DiNodeAttr):
    """A note that the source attaches to a function: `#llvm.di_annotation<name = "btf_decl_tag", value = "hot">`."""
    __match_args__ = ('name', 'value')
    @property
    def name(self) -> ir.StringAttr:
        """What sort of note it is."""
    @property
    def value(self) -> ir.StringAttr:
        """What it says."""
    @staticmethod
    def get(name: ir.StringAttr, value: ir.StringAttr, *, context: ir.Context | None = ...) -> DiAnnotationAttr:
        """The `#llvm.di_annotation` with these parameters.

        name: What sort of note it is.
        value: What it says."""

class DiAttributeNodeAttr(DiNodeAttr):
    """An attribute that stands where a node does: a static variable among a function's `retained_nodes`, or an integer
    as a member's `extra_data`.

    MLIR has no such kind, since it gives those two fields no type. In them it is written as the attribute alone."""
    __match_args__ = ('value',)
    @property
    def value(self) -> ir.Attribute:
        """Any attribute that is not a node itself."""
    @staticmethod
    def get(value: ir.Attribute, *, context: ir.Context | None = ...) -> DiAttributeNodeAttr:
        """The `#llvm.di_attribute_node` with these parameters.

        value: Any attribute that is not a node itself."""

class DiBasicTypeAttr(DiTypeAttr):
    """A type with no parts: `#llvm.di_basic_type<name = "int", sizeInBits = 32, encoding = DW_ATE_signed>`."""
    __match_args__ = ('tag', 'name', 'size_in_bits', 'encoding')
    @property
    def tag(self) -> DwarfTag:
        """Usually `DwarfTag::BaseType`."""
    @property
    def name(self) -> ir.StringAttr | None:
        """Its name in the source."""
    @property
    def size_in_bits(self) -> int:
        """The size of a value."""
    @property
    def encoding(self) -> DwarfEncoding | None:
        """How a value's bits are read."""
    @staticmethod
    def get(tag: DwarfTag = ..., name: ir.StringAttr | None = ..., size_in_bits: int = ..., encoding: DwarfEncoding | None = ..., *, context: ir.Context | None = ...) -> DiBasicTypeAttr:
        """The `#llvm.di_basic_type` with these parameters.

        tag: Usually `DwarfTag::BaseType`.
        name: Its name in the source.
        size_in_bits: The size of a value.
        encoding: How a value's bits are read."""

class DiCommonBlockAttr(DiNodeAttr, DiScopeAttr):
    """A common block of Fortran: `#llvm.di_common_block<scope = #function, name = "shared">`."""
    __match_args__ = ('scope', 'decl', 'name', 'file', 'line')
    @property
    def scope(self) -> ir.Attribute:
        """What it is declared in."""
    @property
    def decl(self) -> DiGlobalVariableAttr | None:
        """The variable that is its storage."""
    @property
    def name(self) -> ir.StringAttr:
        """Its name in the source."""
    @property
    def file(self) -> DiFileAttr | None:
        """The file that declares it."""
    @property
    def line(self) -> int:
        """The line that declares it."""
    @overload
    @staticmethod
    def get(scope: ir.Attribute, *, decl: DiGlobalVariableAttr | None = ..., name: ir.StringAttr, file: DiFileAttr | None = ..., line: int = ..., context: ir.Context | None = ...) -> DiCommonBlockAttr:
        """The `#llvm.di_common_block` with these parameters.

        scope: What it is declared in.
        decl: The variable that is its storage.
        name: Its name in the source.
        file: The file that declares it.
        line: The line that declares it."""
    @overload
    @staticmethod
    def get(scope: ir.Attribute, decl: DiGlobalVariableAttr | None, name: ir.StringAttr, *, file: DiFileAttr | None = ..., line: int = ..., context: ir.Context | None = ...) -> DiCommonBlockAttr:
        """The `#llvm.di_common_block` with these parameters.

        scope: What it is declared in.
        decl: The variable that is its storage.
        name: Its name in the source.
        file: The file that declares it.
        line: The line that declares it."""

class DiCompileUnitAttr(DiNodeAttr, DiRecursiveAttr, DiScopeAttr):
    """One run of a compiler on one source file: `#llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = ..>`."""
    __match_args__ = ('rec_id', 'is_rec_self', 'id', 'source_language', 'file', 'producer', 'is_optimized', 'emission_kind', 'is_debug_info_for_profiling', 'name_table_kind', 'split_debug_filename', 'imported_entities')
    @property
    def rec_id(self) -> ir.DistinctAttr | None:
        """The id by which it holds itself. See `DiRecursiveAttr`."""
    @property
    def is_rec_self(self) -> bool:
        """Whether it only stands for the enclosing unit with the same `rec_id`."""
    @property
    def id(self) -> ir.DistinctAttr | None:
        """Keeps it apart from other units with the same fields."""
    @property
    def source_language(self) -> DiSourceLanguageNameAttr | None:
        """The language of the file. Only a placeholder may have none."""
    @property
    def file(self) -> DiFileAttr | None:
        """The main source file."""
    @property
    def producer(self) -> ir.StringAttr | None:
        """The compiler's name and version."""
    @property
    def is_optimized(self) -> bool:
        """Whether the code was optimized."""
    @property
    def emission_kind(self) -> DiEmissionKind:
        """How much debug information to write."""
    @property
    def is_debug_info_for_profiling(self) -> bool:
        """Whether to add what a sampling profiler needs."""
    @property
    def name_table_kind(self) -> DiNameTableKind:
        """Which index of names to write."""
    @property
    def split_debug_filename(self) -> ir.StringAttr | None:
        """The separate file that takes the debug information."""
    @property
    def imported_entities(self) -> list[DiNodeAttr]:
        """The [imports](super::DiImportedEntityAttr) that stand outside any function."""
    @staticmethod
    def get(rec_id: ir.DistinctAttr | None = ..., is_rec_self: bool = ..., id: ir.DistinctAttr | None = ..., source_language: DiSourceLanguageNameAttr | None = ..., file: DiFileAttr | None = ..., producer: ir.StringAttr | None = ..., is_optimized: bool = ..., emission_kind: DiEmissionKind = ..., is_debug_info_for_profiling: bool = ..., name_table_kind: DiNameTableKind = ..., split_debug_filename: ir.StringAttr | None = ..., imported_entities: Sequence[DiNodeAttr] = ..., *, context: ir.Context | None = ...) -> DiCompileUnitAttr:
        """The `#llvm.di_compile_unit` with these parameters.

        rec_id: The id by which it holds itself. See `DiRecursiveAttr`.
        is_rec_self: Whether it only stands for the enclosing unit with the same `rec_id`.
        id: Keeps it apart from other units with the same fields.
        source_language: The language of the file. Only a placeholder may have none.
        file: The main source file.
        producer: The compiler's name and version.
        is_optimized: Whether the code was optimized.
        emission_kind: How much debug information to write.
        is_debug_info_for_profiling: Whether to add what a sampling profiler needs.
        name_table_kind: Which index of names to write.
        split_debug_filename: The separate file that takes the debug information.
        imported_entities: The [imports](super::DiImportedEntityAttr) that stand outside any function."""

class DiCompositeTypeAttr(DiTypeAttr, DiRecursiveAttr, DiScopeAttr):
    """A struct, a class, a union, an enum or an array:
    `#llvm.di_composite_type<tag = DW_TAG_structure_type, name = "point", elements = #x, #y>`."""
    __match_args__ = ('rec_id', 'is_rec_self', 'tag', 'name', 'file', 'line', 'scope', 'base_type', 'flags', 'size_in_bits', 'align_in_bits', 'data_location', 'rank', 'allocated', 'associated', 'identifier', 'discriminator', 'elements')
    @property
    def rec_id(self) -> ir.DistinctAttr | None:
        """The id by which it holds itself. See `DiRecursiveAttr`."""
    @property
    def is_rec_self(self) -> bool:
        """Whether it only stands for the enclosing type with the same `rec_id`."""
    @property
    def tag(self) -> DwarfTag:
        """Which sort of type it is."""
    @property
    def name(self) -> ir.StringAttr | None:
        """Its name in the source."""
    @property
    def file(self) -> DiFileAttr | None:
        """The file that declares it."""
    @property
    def line(self) -> int:
        """The line that declares it."""
    @property
    def scope(self) -> ir.Attribute | None:
        """What it is declared in."""
    @property
    def base_type(self) -> DiTypeAttr | None:
        """An array's element type, or the integer type behind an enum."""
    @property
    def flags(self) -> list[DiFlags]:
        """Its access and other properties."""
    @property
    def size_in_bits(self) -> int:
        """The size of a value."""
    @property
    def align_in_bits(self) -> int:
        """The alignment of a value, or 0 for the usual one."""
    @property
    def data_location(self) -> DiExpressionAttr | None:
        """How to get from an array's descriptor to its elements."""
    @property
    def rank(self) -> DiExpressionAttr | None:
        """How to find an array's number of dimensions at run time."""
    @property
    def allocated(self) -> DiExpressionAttr | None:
        """How to tell whether an allocatable array has storage."""
    @property
    def associated(self) -> DiExpressionAttr | None:
        """How to tell whether a pointer array has a target."""
    @property
    def identifier(self) -> ir.StringAttr | None:
        """The name by which linking merges its definitions, such as a mangled name."""
    @property
    def discriminator(self) -> DiDerivedTypeAttr | None:
        """The member whose value chooses among the variants of a `DwarfTag::VariantPart`."""
    @property
    def elements(self) -> list[DiNodeAttr]:
        """Its members, or a subrange for each dimension of an array."""
    @staticmethod
    def get(rec_id: ir.DistinctAttr | None = ..., is_rec_self: bool = ..., tag: DwarfTag = ..., name: ir.StringAttr | None = ..., file: DiFileAttr | None = ..., line: int = ..., scope: ir.Attribute | None = ..., base_type: DiTypeAttr | None = ..., flags: Sequence[DiFlags] = ..., size_in_bits: int = ..., align_in_bits: int = ..., data_location: DiExpressionAttr | None = ..., rank: DiExpressionAttr | None = ..., allocated: DiExpressionAttr | None = ..., associated: DiExpressionAttr | None = ..., identifier: ir.StringAttr | None = ..., discriminator: DiDerivedTypeAttr | None = ..., elements: Sequence[DiNodeAttr] = ..., *, context: ir.Context | None = ...) -> DiCompositeTypeAttr:
        """The `#llvm.di_composite_type` with these parameters.

        rec_id: The id by which it holds itself. See `DiRecursiveAttr`.
        is_rec_self: Whether it only stands for the enclosing type with the same `rec_id`.
        tag: Which sort of type it is.
        name: Its name in the source.
        file: The file that declares it.
        line: The line that declares it.
        scope: What it is declared in.
        base_type: An array's element type, or the integer type behind an enum.
        flags: Its access and other properties.
        size_in_bits: The size of a value.
        align_in_bits: The alignment of a value, or 0 for the usual one.
        data_location: How to get from an array's descriptor to its elements.
        rank: How to find an array's number of dimensions at run time.
        allocated: How to tell whether an allocatable array has storage.
        associated: How to tell whether a pointer array has a target.
        identifier: The name by which linking merges its definitions, such as a mangled name.
        discriminator: The member whose value chooses among the variants of a `DwarfTag::VariantPart`.
        elements: Its members, or a subrange for each dimension of an array."""

class DiDerivedTypeAttr(DiTypeAttr, DiScopeAttr):
    """A type made from one other, such as a pointer, a `typedef` or a `const`, or else a member of a struct:
    `#llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #int>`."""
    __match_args__ = ('tag', 'name', 'file', 'line', 'scope', 'base_type', 'size_in_bits', 'align_in_bits', 'offset_in_bits', 'dwarf_address_space', 'flags', 'extra_data')
    @property
    def tag(self) -> DwarfTag:
        """How it is derived."""
    @property
    def name(self) -> ir.StringAttr | None:
        """Its name in the source."""
    @property
    def file(self) -> DiFileAttr | None:
        """The file that declares it."""
    @property
    def line(self) -> int:
        """The line that declares it."""
    @property
    def scope(self) -> ir.Attribute | None:
        """What it is declared in."""
    @property
    def base_type(self) -> DiTypeAttr | None:
        """The type that it is made from. `None` is `void`."""
    @property
    def size_in_bits(self) -> int:
        """The size of a value."""
    @property
    def align_in_bits(self) -> int:
        """The alignment of a value, or 0 for the usual one."""
    @property
    def offset_in_bits(self) -> int:
        """Where a member lies in its struct."""
    @property
    def dwarf_address_space(self) -> int | None:
        """The address space that a pointer points into, as the debugger numbers them."""
    @property
    def flags(self) -> list[DiFlags]:
        """A member's access and other properties."""
    @property
    def extra_data(self) -> DiNodeAttr | None:
        """One more node that the tag calls for, such as the class of a pointer to a member. An integer, such as the
        offset of a bit field's storage, is held by a `DiAttributeNodeAttr`."""
    @staticmethod
    def get(tag: DwarfTag = ..., name: ir.StringAttr | None = ..., file: DiFileAttr | None = ..., line: int = ..., scope: ir.Attribute | None = ..., base_type: DiTypeAttr | None = ..., size_in_bits: int = ..., align_in_bits: int = ..., offset_in_bits: int = ..., dwarf_address_space: int | None = ..., flags: Sequence[DiFlags] = ..., extra_data: DiNodeAttr | None = ..., *, context: ir.Context | None = ...) -> DiDerivedTypeAttr:
        """The `#llvm.di_derived_type` with these parameters.

        tag: How it is derived.
        name: Its name in the source.
        file: The file that declares it.
        line: The line that declares it.
        scope: What it is declared in.
        base_type: The type that it is made from. `None` is `void`.
        size_in_bits: The size of a value.
        align_in_bits: The alignment of a value, or 0 for the usual one.
        offset_in_bits: Where a member lies in its struct.
        dwarf_address_space: The address space that a pointer points into, as the debugger numbers them.
        flags: A member's access and other properties.
        extra_data: One more node that the tag calls for, such as the class of a pointer to a member. An integer, such as the offset of a bit field's storage, is held by a `DiAttributeNodeAttr`."""

class DiEmissionKind(StrEnum):
    """How much debug information a compile unit puts in the object file."""
    NONE = 'None'
    FULL = 'Full'
    LINETABLESONLY = 'LineTablesOnly'
    DEBUGDIRECTIVESONLY = 'DebugDirectivesOnly'

class DiExpressionAttr(ir.Attribute):
    """A program for DWARF's stack machine: `#llvm.di_expression<[DW_OP_plus_uconst(8), DW_OP_deref]>`."""
    __match_args__ = ('operations',)
    @property
    def operations(self) -> list[DiExpressionElemAttr]:
        """Its steps, in order."""
    @staticmethod
    def get(operations: Sequence[DiExpressionElemAttr] = ..., *, context: ir.Context | None = ...) -> DiExpressionAttr:
        """The `#llvm.di_expression` with these parameters.

        operations: Its steps, in order."""

class DiExpressionElemAttr(ir.Attribute):
    """One step of a `DiExpressionAttr`: `DW_OP_plus_uconst(8)`."""
    __match_args__ = ('opcode', 'arguments')
    @property
    def opcode(self) -> DwarfOp:
        """What it does."""
    @property
    def arguments(self) -> list[int]:
        """Its operands. As in MLIR, their number is not checked."""
    @staticmethod
    def get(opcode: DwarfOp, arguments: Sequence[int] = ..., *, context: ir.Context | None = ...) -> DiExpressionElemAttr:
        """The `#llvm.di_expression_elem` with these parameters.

        opcode: What it does.
        arguments: Its operands. As in MLIR, their number is not checked."""

class DiFileAttr(DiNodeAttr, DiScopeAttr):
    """A source file: `#llvm.di_file<"main.c" in "/src">`."""
    __match_args__ = ('name', 'directory')
    @property
    def name(self) -> ir.StringAttr:
        """Its path, which may be relative to `directory`."""
    @property
    def directory(self) -> ir.StringAttr:
        """The directory that the compiler ran in."""
    @staticmethod
    def get(name: ir.StringAttr, directory: ir.StringAttr, *, context: ir.Context | None = ...) -> DiFileAttr:
        """The `#llvm.di_file` with these parameters.

        name: Its path, which may be relative to `directory`.
        directory: The directory that the compiler ran in."""

class DiFlags(StrEnum):
    """The properties of a type, a member or a variable: `Public`, or `"Artificial|ObjectPointer"`."""
    ZERO = 'Zero'
    PRIVATE = 'Private'
    PROTECTED = 'Protected'
    PUBLIC = 'Public'
    BIT0 = 'Bit0'
    BIT1 = 'Bit1'
    FWDDECL = 'FwdDecl'
    APPLEBLOCK = 'AppleBlock'
    RESERVEDBIT4 = 'ReservedBit4'
    VIRTUAL = 'Virtual'
    ARTIFICIAL = 'Artificial'
    EXPLICIT = 'Explicit'
    PROTOTYPED = 'Prototyped'
    OBJCCLASSCOMPLETE = 'ObjcClassComplete'
    OBJECTPOINTER = 'ObjectPointer'
    VECTOR = 'Vector'
    STATICMEMBER = 'StaticMember'
    LVALUEREFERENCE = 'LValueReference'
    RVALUEREFERENCE = 'RValueReference'
    EXPORTSYMBOLS = 'ExportSymbols'
    SINGLEINHERITANCE = 'SingleInheritance'
    MULTIPLEINHERITANCE = 'MultipleInheritance'
    VIRTUALINHERITANCE = 'VirtualInheritance'
    INTRODUCEDVIRTUAL = 'IntroducedVirtual'
    BITFIELD = 'BitField'
    NORETURN = 'NoReturn'
    TYPEPASSBYVALUE = 'TypePassByValue'
    TYPEPASSBYREFERENCE = 'TypePassByReference'
    ENUMCLASS = 'EnumClass'
    THUNK = 'Thunk'
    NONTRIVIAL = 'NonTrivial'
    BIGENDIAN = 'BigEndian'
    LITTLEENDIAN = 'LittleEndian'
    ALLCALLSDESCRIBED = 'AllCallsDescribed'

class DiGenericSubrangeAttr(DiNodeAttr):
    """All the dimensions of an array whose rank is known only at run time:
    `#llvm.di_generic_subrange<lowerBound = #first, stride = #step>`. Each field is a variable or an expression."""
    __match_args__ = ('count', 'lower_bound', 'upper_bound', 'stride')
    @property
    def count(self) -> ir.Attribute | None:
        """The number of elements in a dimension."""
    @property
    def lower_bound(self) -> ir.Attribute:
        """The first index of a dimension."""
    @property
    def upper_bound(self) -> ir.Attribute | None:
        """The last index of a dimension."""
    @property
    def stride(self) -> ir.Attribute:
        """The distance from one element to the next."""
    @overload
    @staticmethod
    def get(*, count: ir.Attribute | None = ..., lower_bound: ir.Attribute, upper_bound: ir.Attribute | None = ..., stride: ir.Attribute, context: ir.Context | None = ...) -> DiGenericSubrangeAttr:
        """The `#llvm.di_generic_subrange` with these parameters.

        count: The number of elements in a dimension.
        lower_bound: The first index of a dimension.
        upper_bound: The last index of a dimension.
        stride: The distance from one element to the next."""
    @overload
    @staticmethod
    def get(count: ir.Attribute | None, lower_bound: ir.Attribute, upper_bound: ir.Attribute | None, stride: ir.Attribute, *, context: ir.Context | None = ...) -> DiGenericSubrangeAttr:
        """The `#llvm.di_generic_subrange` with these parameters.

        count: The number of elements in a dimension.
        lower_bound: The first index of a dimension.
        upper_bound: The last index of a dimension.
        stride: The distance from one element to the next."""

class DiGlobalVariableAttr(DiVariableAttr):
    """A variable with static storage: `#llvm.di_global_variable<name = "count", file = #file, line = 1, type = #int>`."""
    __match_args__ = ('scope', 'name', 'linkage_name', 'file', 'line', 'ty', 'is_local_to_unit', 'is_defined', 'align_in_bits')
    @property
    def scope(self) -> ir.Attribute | None:
        """What it is declared in."""
    @property
    def name(self) -> ir.StringAttr | None:
        """Its name in the source."""
    @property
    def linkage_name(self) -> ir.StringAttr | None:
        """The name of its symbol."""
    @property
    def file(self) -> DiFileAttr:
        """The file that declares it."""
    @property
    def line(self) -> int:
        """The line that declares it."""
    @property
    def ty(self) -> DiTypeAttr:
        """Its type."""
    @property
    def is_local_to_unit(self) -> bool:
        """Whether other units cannot see it."""
    @property
    def is_defined(self) -> bool:
        """Whether this unit defines it."""
    @property
    def align_in_bits(self) -> int:
        """Its alignment, or 0 for that of its type."""
    @overload
    @staticmethod
    def get(*, scope: ir.Attribute | None = ..., name: ir.StringAttr | None = ..., linkage_name: ir.StringAttr | None = ..., file: DiFileAttr, line: int, ty: DiTypeAttr, is_local_to_unit: bool = ..., is_defined: bool = ..., align_in_bits: int = ..., context: ir.Context | None = ...) -> DiGlobalVariableAttr:
        """The `#llvm.di_global_variable` with these parameters.

        scope: What it is declared in.
        name: Its name in the source.
        linkage_name: The name of its symbol.
        file: The file that declares it.
        line: The line that declares it.
        ty: Its type.
        is_local_to_unit: Whether other units cannot see it.
        is_defined: Whether this unit defines it.
        align_in_bits: Its alignment, or 0 for that of its type."""
    @overload
    @staticmethod
    def get(scope: ir.Attribute | None, name: ir.StringAttr | None, linkage_name: ir.StringAttr | None, file: DiFileAttr, line: int, ty: DiTypeAttr, *, is_local_to_unit: bool = ..., is_defined: bool = ..., align_in_bits: int = ..., context: ir.Context | None = ...) -> DiGlobalVariableAttr:
        """The `#llvm.di_global_variable` with these parameters.

        scope: What it is declared in.
        name: Its name in the source.
        linkage_name: The name of its symbol.
        file: The file that declares it.
        line: The line that declares it.
        ty: Its type.
        is_local_to_unit: Whether other units cannot see it.
        is_defined: Whether this unit defines it.
        align_in_bits: Its alignment, or 0 for that of its type."""

class DiGlobalVariableExpressionAttr(ir.Attribute):
    """Ties a global of the IR to the variable that it holds: `#llvm.di_global_variable_expression<var = #count>`."""
    __match_args__ = ('var', 'expr')
    @property
    def var(self) -> DiGlobalVariableAttr:
        """The variable."""
    @property
    def expr(self) -> DiExpressionAttr | None:
        """How to get from the global's address to the variable."""
    @staticmethod
    def get(var: DiGlobalVariableAttr, expr: DiExpressionAttr | None = ..., *, context: ir.Context | None = ...) -> DiGlobalVariableExpressionAttr:
        """The `#llvm.di_global_variable_expression` with these parameters.

        var: The variable.
        expr: How to get from the global's address to the variable."""

class DiImportedEntityAttr(DiNodeAttr):
    """A `using` or a `use`: `#llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #function, entity = #std>`."""
    __match_args__ = ('tag', 'scope', 'entity', 'file', 'line', 'name', 'elements')
    @property
    def tag(self) -> DwarfTag:
        """Whether it imports a whole module or one declaration."""
    @property
    def scope(self) -> ir.Attribute:
        """Where the imported names become visible."""
    @property
    def entity(self) -> DiNodeAttr:
        """What is imported."""
    @property
    def file(self) -> DiFileAttr | None:
        """The file that the import stands in."""
    @property
    def line(self) -> int:
        """The line that the import stands on."""
    @property
    def name(self) -> ir.StringAttr | None:
        """The new name, if the import renames."""
    @property
    def elements(self) -> list[DiNodeAttr]:
        """The imports that rename single members of an imported module."""
    @overload
    @staticmethod
    def get(*, tag: DwarfTag = ..., scope: ir.Attribute, entity: DiNodeAttr, file: DiFileAttr | None = ..., line: int = ..., name: ir.StringAttr | None = ..., elements: Sequence[DiNodeAttr] = ..., context: ir.Context | None = ...) -> DiImportedEntityAttr:
        """The `#llvm.di_imported_entity` with these parameters.

        tag: Whether it imports a whole module or one declaration.
        scope: Where the imported names become visible.
        entity: What is imported.
        file: The file that the import stands in.
        line: The line that the import stands on.
        name: The new name, if the import renames.
        elements: The imports that rename single members of an imported module."""
    @overload
    @staticmethod
    def get(tag: DwarfTag, scope: ir.Attribute, entity: DiNodeAttr, *, file: DiFileAttr | None = ..., line: int = ..., name: ir.StringAttr | None = ..., elements: Sequence[DiNodeAttr] = ..., context: ir.Context | None = ...) -> DiImportedEntityAttr:
        """The `#llvm.di_imported_entity` with these parameters.

        tag: Whether it imports a whole module or one declaration.
        scope: Where the imported names become visible.
        entity: What is imported.
        file: The file that the import stands in.
        line: The line that the import stands on.
        name: The new name, if the import renames.
        elements: The imports that rename single members of an imported module."""

class DiLabelAttr(DiNodeAttr):
    """A label in the source: `#llvm.di_label<scope = #function, name = "retry">`."""
    __match_args__ = ('scope', 'name', 'file', 'line')
    @property
    def scope(self) -> ir.Attribute:
        """The function or block that it stands in."""
    @property
    def name(self) -> ir.StringAttr | None:
        """Its name in the source."""
    @property
    def file(self) -> DiFileAttr | None:
        """The file that it stands in."""
    @property
    def line(self) -> int:
        """The line that it stands on."""
    @staticmethod
    def get(scope: ir.Attribute, name: ir.StringAttr | None = ..., file: DiFileAttr | None = ..., line: int = ..., *, context: ir.Context | None = ...) -> DiLabelAttr:
        """The `#llvm.di_label` with these parameters.

        scope: The function or block that it stands in.
        name: Its name in the source.
        file: The file that it stands in.
        line: The line that it stands on."""

class DiLexicalBlockAttr(DiLocalScopeAttr):
    """A block of statements: `#llvm.di_lexical_block<scope = #function, line = 4, column = 9>`."""
    __match_args__ = ('scope', 'file', 'line', 'column')
    @property
    def scope(self) -> ir.Attribute:
        """The function or block around it."""
    @property
    def file(self) -> DiFileAttr | None:
        """The file that it starts in."""
    @property
    def line(self) -> int:
        """The line that it starts on."""
    @property
    def column(self) -> int:
        """The column that it starts in."""
    @staticmethod
    def get(scope: ir.Attribute, file: DiFileAttr | None = ..., line: int = ..., column: int = ..., *, context: ir.Context | None = ...) -> DiLexicalBlockAttr:
        """The `#llvm.di_lexical_block` with these parameters.

        scope: The function or block around it.
        file: The file that it starts in.
        line: The line that it starts on.
        column: The column that it starts in."""

class DiLexicalBlockFileAttr(DiLocalScopeAttr):
    """A part of a block that comes from another file or needs a number of its own:
    `#llvm.di_lexical_block_file<scope = #block, discriminator = 2>`."""
    __match_args__ = ('scope', 'file', 'discriminator')
    @property
    def scope(self) -> ir.Attribute:
        """The function or block that it is part of."""
    @property
    def file(self) -> DiFileAttr | None:
        """The file that it comes from."""
    @property
    def discriminator(self) -> int:
        """Lets a profiler tell apart pieces of code that come from one line."""
    @overload
    @staticmethod
    def get(scope: ir.Attribute, *, file: DiFileAttr | None = ..., discriminator: int, context: ir.Context | None = ...) -> DiLexicalBlockFileAttr:
        """The `#llvm.di_lexical_block_file` with these parameters.

        scope: The function or block that it is part of.
        file: The file that it comes from.
        discriminator: Lets a profiler tell apart pieces of code that come from one line."""
    @overload
    @staticmethod
    def get(scope: ir.Attribute, file: DiFileAttr | None, discriminator: int, *, context: ir.Context | None = ...) -> DiLexicalBlockFileAttr:
        """The `#llvm.di_lexical_block_file` with these parameters.

        scope: The function or block that it is part of.
        file: The file that it comes from.
        discriminator: Lets a profiler tell apart pieces of code that come from one line."""

class DiLocalScopeAttr(DiNodeAttr, DiScopeAttr):
    """A function, or a block inside one."""
    __match_args__ = ()

class DiLocalVariableAttr(DiVariableAttr):
    """A local variable or an argument: `#llvm.di_local_variable<scope = #function, name = "n", arg = 1, type = #int>`."""
    __match_args__ = ('scope', 'name', 'file', 'line', 'arg', 'align_in_bits', 'ty', 'flags')
    @property
    def scope(self) -> ir.Attribute:
        """The function or block that declares it."""
    @property
    def name(self) -> ir.StringAttr | None:
        """Its name in the source."""
    @property
    def file(self) -> DiFileAttr | None:
        """The file that declares it."""
    @property
    def line(self) -> int:
        """The line that declares it."""
    @property
    def arg(self) -> int:
        """Its place among the arguments, counted from 1, or 0 if it is not an argument."""
    @property
    def align_in_bits(self) -> int:
        """Its alignment, or 0 for that of its type."""
    @property
    def ty(self) -> DiTypeAttr | None:
        """Its type."""
    @property
    def flags(self) -> list[DiFlags]:
        """Whether the compiler invented it, and other properties."""
    @staticmethod
    def get(scope: ir.Attribute, name: ir.StringAttr | None = ..., file: DiFileAttr | None = ..., line: int = ..., arg: int = ..., align_in_bits: int = ..., ty: DiTypeAttr | None = ..., flags: Sequence[DiFlags] = ..., *, context: ir.Context | None = ...) -> DiLocalVariableAttr:
        """The `#llvm.di_local_variable` with these parameters.

        scope: The function or block that declares it.
        name: Its name in the source.
        file: The file that declares it.
        line: The line that declares it.
        arg: Its place among the arguments, counted from 1, or 0 if it is not an argument.
        align_in_bits: Its alignment, or 0 for that of its type.
        ty: Its type.
        flags: Whether the compiler invented it, and other properties."""

class DiModuleAttr(DiNodeAttr, DiScopeAttr):
    """A module of the source language: `#llvm.di_module<name = "solver">`."""
    __match_args__ = ('file', 'scope', 'name', 'config_macros', 'include_path', 'api_notes', 'line', 'is_decl')
    @property
    def file(self) -> DiFileAttr | None:
        """The file that declares it."""
    @property
    def scope(self) -> ir.Attribute | None:
        """What it is declared in."""
    @property
    def name(self) -> ir.StringAttr | None:
        """Its name in the source."""
    @property
    def config_macros(self) -> ir.StringAttr | None:
        """The macro definitions that a Clang module was built with."""
    @property
    def include_path(self) -> ir.StringAttr | None:
        """Where a Clang module's map is found."""
    @property
    def api_notes(self) -> ir.StringAttr | None:
        """The file of a Clang module's API notes."""
    @property
    def line(self) -> int:
        """The line that declares it."""
    @property
    def is_decl(self) -> bool:
        """Whether it is defined in another unit."""
    @staticmethod
    def get(file: DiFileAttr | None = ..., scope: ir.Attribute | None = ..., name: ir.StringAttr | None = ..., config_macros: ir.StringAttr | None = ..., include_path: ir.StringAttr | None = ..., api_notes: ir.StringAttr | None = ..., line: int = ..., is_decl: bool = ..., *, context: ir.Context | None = ...) -> DiModuleAttr:
        """The `#llvm.di_module` with these parameters.

        file: The file that declares it.
        scope: What it is declared in.
        name: Its name in the source.
        config_macros: The macro definitions that a Clang module was built with.
        include_path: Where a Clang module's map is found.
        api_notes: The file of a Clang module's API notes.
        line: The line that declares it.
        is_decl: Whether it is defined in another unit."""

class DiNameTableKind(StrEnum):
    """Which index of names a compile unit gives the debugger."""
    DEFAULT = 'Default'
    GNU = 'GNU'
    NONE = 'None'
    APPLE = 'Apple'

class DiNamespaceAttr(DiNodeAttr, DiScopeAttr):
    """A namespace: `#llvm.di_namespace<name = "std", exportSymbols = false>`."""
    __match_args__ = ('name', 'scope', 'export_symbols')
    @property
    def name(self) -> ir.StringAttr | None:
        """Its name, unless it is anonymous."""
    @property
    def scope(self) -> ir.Attribute | None:
        """What it is declared in."""
    @property
    def export_symbols(self) -> bool:
        """Whether its names are also visible in `scope`, as those of an inline namespace are."""
    @overload
    @staticmethod
    def get(*, name: ir.StringAttr | None = ..., scope: ir.Attribute | None = ..., export_symbols: bool, context: ir.Context | None = ...) -> DiNamespaceAttr:
        """The `#llvm.di_namespace` with these parameters.

        name: Its name, unless it is anonymous.
        scope: What it is declared in.
        export_symbols: Whether its names are also visible in `scope`, as those of an inline namespace are."""
    @overload
    @staticmethod
    def get(name: ir.StringAttr | None, scope: ir.Attribute | None, export_symbols: bool, *, context: ir.Context | None = ...) -> DiNamespaceAttr:
        """The `#llvm.di_namespace` with these parameters.

        name: Its name, unless it is anonymous.
        scope: What it is declared in.
        export_symbols: Whether its names are also visible in `scope`, as those of an inline namespace are."""

class DiNodeAttr(ir.Attribute):
    """Any node of debug information. Expressions are not nodes."""
    __match_args__ = ()

class DiNullTypeAttr(DiTypeAttr):
    """`#llvm.di_null_type`: the lack of a type in a list of types, such as a `void` result."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> DiNullTypeAttr:
        """The `#llvm.di_null_type` with these parameters."""

class DiRecursiveAttr(ir.Attribute):
    ...

class DiScopeAttr(ir.Attribute):
    ...

class DiSourceLanguageNameAttr(ir.Attribute):
    """A source language, as DWARF 5's code or as DWARF 6's name and version:
    `#llvm.di_source_language_name<name = DW_LNAME_C, version = 201112>`."""
    __match_args__ = ('language', 'name', 'version', 'dialect')
    @property
    def language(self) -> DwarfLanguage | None:
        """The code, unless it has a name."""
    @property
    def name(self) -> DwarfLanguageName | None:
        """The name, unless it has a code."""
    @property
    def version(self) -> int | None:
        """The version that goes with the name. Each language has its own way to number them."""
    @property
    def dialect(self) -> DwarfLanguageDialect | None:
        """The variant of the language that a GPU runs."""
    @staticmethod
    def get(language: DwarfLanguage | None = ..., name: DwarfLanguageName | None = ..., version: int | None = ..., dialect: DwarfLanguageDialect | None = ..., *, context: ir.Context | None = ...) -> DiSourceLanguageNameAttr:
        """The `#llvm.di_source_language_name` with these parameters.

        language: The code, unless it has a name.
        name: The name, unless it has a code.
        version: The version that goes with the name. Each language has its own way to number them.
        dialect: The variant of the language that a GPU runs."""

class DiStringTypeAttr(DiTypeAttr):
    """A string of characters, as Fortran has: `#llvm.di_string_type<name = "character(8)", sizeInBits = 64>`."""
    __match_args__ = ('tag', 'name', 'size_in_bits', 'align_in_bits', 'string_length', 'string_length_exp', 'string_location_exp', 'encoding', 'char_type')
    @property
    def tag(self) -> DwarfTag:
        """Usually `DwarfTag::StringType`."""
    @property
    def name(self) -> ir.StringAttr | None:
        """Its name in the source."""
    @property
    def size_in_bits(self) -> int:
        """The size of a value, if the compiler knows it."""
    @property
    def align_in_bits(self) -> int:
        """The alignment of a value, or 0 for the usual one."""
    @property
    def string_length(self) -> DiVariableAttr | None:
        """The variable that holds the length."""
    @property
    def string_length_exp(self) -> DiExpressionAttr | None:
        """How to find the length at run time."""
    @property
    def string_location_exp(self) -> DiExpressionAttr | None:
        """How to find the characters at run time."""
    @property
    def encoding(self) -> DwarfEncoding | None:
        """How the characters are encoded."""
    @property
    def char_type(self) -> DiTypeAttr | None:
        """The type of a character."""
    @staticmethod
    def get(tag: DwarfTag = ..., name: ir.StringAttr | None = ..., size_in_bits: int = ..., align_in_bits: int = ..., string_length: DiVariableAttr | None = ..., string_length_exp: DiExpressionAttr | None = ..., string_location_exp: DiExpressionAttr | None = ..., encoding: DwarfEncoding | None = ..., char_type: DiTypeAttr | None = ..., *, context: ir.Context | None = ...) -> DiStringTypeAttr:
        """The `#llvm.di_string_type` with these parameters.

        tag: Usually `DwarfTag::StringType`.
        name: Its name in the source.
        size_in_bits: The size of a value, if the compiler knows it.
        align_in_bits: The alignment of a value, or 0 for the usual one.
        string_length: The variable that holds the length.
        string_length_exp: How to find the length at run time.
        string_location_exp: How to find the characters at run time.
        encoding: How the characters are encoded.
        char_type: The type of a character."""

class DiSubprogramAttr(DiLocalScopeAttr, DiRecursiveAttr):
    """A function: `#llvm.di_subprogram<name = "main", file = #file, line = 3, type = #signature>`.

    MLIR 22 prints, but cannot read, one that has both `retained_nodes` and `annotations`."""
    __match_args__ = ('rec_id', 'is_rec_self', 'id', 'compile_unit', 'scope', 'name', 'linkage_name', 'file', 'line', 'scope_line', 'subprogram_flags', 'ty', 'retained_nodes', 'annotations')
    @property
    def rec_id(self) -> ir.DistinctAttr | None:
        """The id by which it holds itself. See `DiRecursiveAttr`."""
    @property
    def is_rec_self(self) -> bool:
        """Whether it only stands for the enclosing function with the same `rec_id`."""
    @property
    def id(self) -> ir.DistinctAttr | None:
        """Keeps a definition apart from others with the same fields. A declaration has none."""
    @property
    def compile_unit(self) -> DiCompileUnitAttr | None:
        """The unit that defines it."""
    @property
    def scope(self) -> ir.Attribute | None:
        """What it is declared in."""
    @property
    def name(self) -> ir.StringAttr | None:
        """Its name in the source."""
    @property
    def linkage_name(self) -> ir.StringAttr | None:
        """The name of its symbol."""
    @property
    def file(self) -> DiFileAttr | None:
        """The file that declares it."""
    @property
    def line(self) -> int:
        """The line that declares it."""
    @property
    def scope_line(self) -> int:
        """The line on which its body starts."""
    @property
    def subprogram_flags(self) -> list[DiSubprogramFlags]:
        """Whether it is a definition, and other properties."""
    @property
    def ty(self) -> DiSubroutineTypeAttr | None:
        """Its signature."""
    @property
    def retained_nodes(self) -> list[DiNodeAttr]:
        """The variables, labels and imports to describe even if no code is left that uses them.
        A static variable is a `DiAttributeNodeAttr` that holds its global's expression."""
    @property
    def annotations(self) -> list[DiNodeAttr]:
        """Its [annotations](super::DiAnnotationAttr)."""
    @staticmethod
    def get(rec_id: ir.DistinctAttr | None = ..., is_rec_self: bool = ..., id: ir.DistinctAttr | None = ..., compile_unit: DiCompileUnitAttr | None = ..., scope: ir.Attribute | None = ..., name: ir.StringAttr | None = ..., linkage_name: ir.StringAttr | None = ..., file: DiFileAttr | None = ..., line: int = ..., scope_line: int = ..., subprogram_flags: Sequence[DiSubprogramFlags] = ..., ty: DiSubroutineTypeAttr | None = ..., retained_nodes: Sequence[DiNodeAttr] = ..., annotations: Sequence[DiNodeAttr] = ..., *, context: ir.Context | None = ...) -> DiSubprogramAttr:
        """The `#llvm.di_subprogram` with these parameters.

        rec_id: The id by which it holds itself. See `DiRecursiveAttr`.
        is_rec_self: Whether it only stands for the enclosing function with the same `rec_id`.
        id: Keeps a definition apart from others with the same fields. A declaration has none.
        compile_unit: The unit that defines it.
        scope: What it is declared in.
        name: Its name in the source.
        linkage_name: The name of its symbol.
        file: The file that declares it.
        line: The line that declares it.
        scope_line: The line on which its body starts.
        subprogram_flags: Whether it is a definition, and other properties.
        ty: Its signature.
        retained_nodes: The variables, labels and imports to describe even if no code is left that uses them. A static variable is a `DiAttributeNodeAttr` that holds its global's expression.
        annotations: Its [annotations](super::DiAnnotationAttr)."""

class DiSubprogramFlags(StrEnum):
    """The properties of a function: `Definition`, or `"Definition|Optimized"`."""
    VIRTUAL = 'Virtual'
    PUREVIRTUAL = 'PureVirtual'
    LOCALTOUNIT = 'LocalToUnit'
    DEFINITION = 'Definition'
    OPTIMIZED = 'Optimized'
    PURE = 'Pure'
    ELEMENTAL = 'Elemental'
    RECURSIVE = 'Recursive'
    MAINSUBPROGRAM = 'MainSubprogram'
    DELETED = 'Deleted'
    OBJCDIRECT = 'ObjCDirect'

class DiSubrangeAttr(DiNodeAttr):
    """One dimension of an array: `#llvm.di_subrange<count = 4 : i64>`.

    Each field is an integer, a variable or an expression. As in MLIR, other attributes are not refused."""
    __match_args__ = ('count', 'lower_bound', 'upper_bound', 'stride')
    @property
    def count(self) -> ir.Attribute | None:
        """The number of elements."""
    @property
    def lower_bound(self) -> ir.Attribute | None:
        """The first index."""
    @property
    def upper_bound(self) -> ir.Attribute | None:
        """The last index."""
    @property
    def stride(self) -> ir.Attribute | None:
        """The distance from one element to the next."""
    @staticmethod
    def get(count: ir.Attribute | None = ..., lower_bound: ir.Attribute | None = ..., upper_bound: ir.Attribute | None = ..., stride: ir.Attribute | None = ..., *, context: ir.Context | None = ...) -> DiSubrangeAttr:
        """The `#llvm.di_subrange` with these parameters.

        count: The number of elements.
        lower_bound: The first index.
        upper_bound: The last index.
        stride: The distance from one element to the next."""

class DiSubroutineTypeAttr(DiTypeAttr):
    """A function's signature: `#llvm.di_subroutine_type<types = #result, #argument>`."""
    __match_args__ = ('calling_convention', 'types')
    @property
    def calling_convention(self) -> DwarfCallingConvention | None:
        """How a debugger must call the function."""
    @property
    def types(self) -> list[DiTypeAttr]:
        """The result's type, then those of the arguments."""
    @staticmethod
    def get(calling_convention: DwarfCallingConvention | None = ..., types: Sequence[DiTypeAttr] = ..., *, context: ir.Context | None = ...) -> DiSubroutineTypeAttr:
        """The `#llvm.di_subroutine_type` with these parameters.

        calling_convention: How a debugger must call the function.
        types: The result's type, then those of the arguments."""

class DiTypeAttr(DiNodeAttr):
    """A node that describes a type of the source language."""
    __match_args__ = ()

class DiVariableAttr(DiNodeAttr):
    """A `DiLocalVariableAttr` or a `DiGlobalVariableAttr`."""
    __match_args__ = ()

class DsoLocalEquivalentAttr(ir.Attribute):
    """A function that acts like the named one and lies in this shared object: `#llvm<dso_local_equivalent @f>`."""
    __match_args__ = ('symbol',)
    @property
    def symbol(self) -> ir.FlatSymbolRefAttr:
        """The function that it stands in for."""
    @staticmethod
    def get(symbol: ir.FlatSymbolRefAttr, *, context: ir.Context | None = ...) -> DsoLocalEquivalentAttr:
        """The `#llvm.dso_local_equivalent` with these parameters.

        symbol: The function that it stands in for."""

class DwarfCallingConvention(StrEnum):
    """How a debugger must call a function: `DW_CC_normal`."""
    DW_CC_NORMAL = 'DW_CC_normal'
    DW_CC_PROGRAM = 'DW_CC_program'
    DW_CC_NOCALL = 'DW_CC_nocall'
    DW_CC_PASS_BY_REFERENCE = 'DW_CC_pass_by_reference'
    DW_CC_PASS_BY_VALUE = 'DW_CC_pass_by_value'
    DW_CC_GNU_RENESAS_SH = 'DW_CC_GNU_renesas_sh'
    DW_CC_GNU_BORLAND_FASTCALL_I386 = 'DW_CC_GNU_borland_fastcall_i386'
    DW_CC_BORLAND_SAFECALL = 'DW_CC_BORLAND_safecall'
    DW_CC_BORLAND_STDCALL = 'DW_CC_BORLAND_stdcall'
    DW_CC_BORLAND_PASCAL = 'DW_CC_BORLAND_pascal'
    DW_CC_BORLAND_MSFASTCALL = 'DW_CC_BORLAND_msfastcall'
    DW_CC_BORLAND_MSRETURN = 'DW_CC_BORLAND_msreturn'
    DW_CC_BORLAND_THISCALL = 'DW_CC_BORLAND_thiscall'
    DW_CC_BORLAND_FASTCALL = 'DW_CC_BORLAND_fastcall'
    DW_CC_LLVM_VECTORCALL = 'DW_CC_LLVM_vectorcall'
    DW_CC_LLVM_WIN64 = 'DW_CC_LLVM_Win64'
    DW_CC_LLVM_X86_64SYSV = 'DW_CC_LLVM_X86_64SysV'
    DW_CC_LLVM_AAPCS = 'DW_CC_LLVM_AAPCS'
    DW_CC_LLVM_AAPCS_VFP = 'DW_CC_LLVM_AAPCS_VFP'
    DW_CC_LLVM_INTELOCLBICC = 'DW_CC_LLVM_IntelOclBicc'
    DW_CC_LLVM_SPIRFUNCTION = 'DW_CC_LLVM_SpirFunction'
    DW_CC_LLVM_DEVICEKERNEL = 'DW_CC_LLVM_DeviceKernel'
    DW_CC_LLVM_SWIFT = 'DW_CC_LLVM_Swift'
    DW_CC_LLVM_PRESERVEMOST = 'DW_CC_LLVM_PreserveMost'
    DW_CC_LLVM_PRESERVEALL = 'DW_CC_LLVM_PreserveAll'
    DW_CC_LLVM_X86REGCALL = 'DW_CC_LLVM_X86RegCall'
    DW_CC_LLVM_M68KRTD = 'DW_CC_LLVM_M68kRTD'
    DW_CC_LLVM_PRESERVENONE = 'DW_CC_LLVM_PreserveNone'
    DW_CC_LLVM_RISCVVECTORCALL = 'DW_CC_LLVM_RISCVVectorCall'
    DW_CC_LLVM_SWIFTTAIL = 'DW_CC_LLVM_SwiftTail'
    DW_CC_LLVM_RISCVVLSCALL = 'DW_CC_LLVM_RISCVVLSCall'
    DW_CC_GDB_IBM_OPENCL = 'DW_CC_GDB_IBM_OpenCL'

class DwarfEncoding(StrEnum):
    """How the bits of a basic type are read: `DW_ATE_signed`."""
    DW_ATE_ADDRESS = 'DW_ATE_address'
    DW_ATE_BOOLEAN = 'DW_ATE_boolean'
    DW_ATE_COMPLEX_FLOAT = 'DW_ATE_complex_float'
    DW_ATE_FLOAT = 'DW_ATE_float'
    DW_ATE_SIGNED = 'DW_ATE_signed'
    DW_ATE_SIGNED_CHAR = 'DW_ATE_signed_char'
    DW_ATE_UNSIGNED = 'DW_ATE_unsigned'
    DW_ATE_UNSIGNED_CHAR = 'DW_ATE_unsigned_char'
    DW_ATE_IMAGINARY_FLOAT = 'DW_ATE_imaginary_float'
    DW_ATE_PACKED_DECIMAL = 'DW_ATE_packed_decimal'
    DW_ATE_NUMERIC_STRING = 'DW_ATE_numeric_string'
    DW_ATE_EDITED = 'DW_ATE_edited'
    DW_ATE_SIGNED_FIXED = 'DW_ATE_signed_fixed'
    DW_ATE_UNSIGNED_FIXED = 'DW_ATE_unsigned_fixed'
    DW_ATE_DECIMAL_FLOAT = 'DW_ATE_decimal_float'
    DW_ATE_UTF = 'DW_ATE_UTF'
    DW_ATE_UCS = 'DW_ATE_UCS'
    DW_ATE_ASCII = 'DW_ATE_ASCII'
    DW_ATE_HP_COMPLEX_FLOAT = 'DW_ATE_HP_complex_float'
    DW_ATE_HP_FLOAT128 = 'DW_ATE_HP_float128'
    DW_ATE_HP_COMPLEX_FLOAT128 = 'DW_ATE_HP_complex_float128'
    DW_ATE_HP_FLOATHPINTEL = 'DW_ATE_HP_floathpintel'
    DW_ATE_HP_IMAGINARY_FLOAT90 = 'DW_ATE_HP_imaginary_float90'
    DW_ATE_HP_IMAGINARY_FLOAT128 = 'DW_ATE_HP_imaginary_float128'

class DwarfLanguage(StrEnum):
    """A source language, by its code in DWARF 5: `DW_LANG_C11`."""
    DW_LANG_C89 = 'DW_LANG_C89'
    DW_LANG_C = 'DW_LANG_C'
    DW_LANG_ADA83 = 'DW_LANG_Ada83'
    DW_LANG_C_PLUS_PLUS = 'DW_LANG_C_plus_plus'
    DW_LANG_COBOL74 = 'DW_LANG_Cobol74'
    DW_LANG_COBOL85 = 'DW_LANG_Cobol85'
    DW_LANG_FORTRAN77 = 'DW_LANG_Fortran77'
    DW_LANG_FORTRAN90 = 'DW_LANG_Fortran90'
    DW_LANG_PASCAL83 = 'DW_LANG_Pascal83'
    DW_LANG_MODULA2 = 'DW_LANG_Modula2'
    DW_LANG_JAVA = 'DW_LANG_Java'
    DW_LANG_C99 = 'DW_LANG_C99'
    DW_LANG_ADA95 = 'DW_LANG_Ada95'
    DW_LANG_FORTRAN95 = 'DW_LANG_Fortran95'
    DW_LANG_PLI = 'DW_LANG_PLI'
    DW_LANG_OBJC = 'DW_LANG_ObjC'
    DW_LANG_OBJC_PLUS_PLUS = 'DW_LANG_ObjC_plus_plus'
    DW_LANG_UPC = 'DW_LANG_UPC'
    DW_LANG_D = 'DW_LANG_D'
    DW_LANG_PYTHON = 'DW_LANG_Python'
    DW_LANG_OPENCL = 'DW_LANG_OpenCL'
    DW_LANG_GO = 'DW_LANG_Go'
    DW_LANG_MODULA3 = 'DW_LANG_Modula3'
    DW_LANG_HASKELL = 'DW_LANG_Haskell'
    DW_LANG_C_PLUS_PLUS_03 = 'DW_LANG_C_plus_plus_03'
    DW_LANG_C_PLUS_PLUS_11 = 'DW_LANG_C_plus_plus_11'
    DW_LANG_OCAML = 'DW_LANG_OCaml'
    DW_LANG_RUST = 'DW_LANG_Rust'
    DW_LANG_C11 = 'DW_LANG_C11'
    DW_LANG_SWIFT = 'DW_LANG_Swift'
    DW_LANG_JULIA = 'DW_LANG_Julia'
    DW_LANG_DYLAN = 'DW_LANG_Dylan'
    DW_LANG_C_PLUS_PLUS_14 = 'DW_LANG_C_plus_plus_14'
    DW_LANG_FORTRAN03 = 'DW_LANG_Fortran03'
    DW_LANG_FORTRAN08 = 'DW_LANG_Fortran08'
    DW_LANG_RENDERSCRIPT = 'DW_LANG_RenderScript'
    DW_LANG_BLISS = 'DW_LANG_BLISS'
    DW_LANG_KOTLIN = 'DW_LANG_Kotlin'
    DW_LANG_ZIG = 'DW_LANG_Zig'
    DW_LANG_CRYSTAL = 'DW_LANG_Crystal'
    DW_LANG_C_PLUS_PLUS_17 = 'DW_LANG_C_plus_plus_17'
    DW_LANG_C_PLUS_PLUS_20 = 'DW_LANG_C_plus_plus_20'
    DW_LANG_C17 = 'DW_LANG_C17'
    DW_LANG_FORTRAN18 = 'DW_LANG_Fortran18'
    DW_LANG_ADA2005 = 'DW_LANG_Ada2005'
    DW_LANG_ADA2012 = 'DW_LANG_Ada2012'
    DW_LANG_HIP = 'DW_LANG_HIP'
    DW_LANG_ASSEMBLY = 'DW_LANG_Assembly'
    DW_LANG_C_SHARP = 'DW_LANG_C_sharp'
    DW_LANG_MOJO = 'DW_LANG_Mojo'
    DW_LANG_GLSL = 'DW_LANG_GLSL'
    DW_LANG_GLSL_ES = 'DW_LANG_GLSL_ES'
    DW_LANG_HLSL = 'DW_LANG_HLSL'
    DW_LANG_OPENCL_CPP = 'DW_LANG_OpenCL_CPP'
    DW_LANG_CPP_FOR_OPENCL = 'DW_LANG_CPP_for_OpenCL'
    DW_LANG_SYCL = 'DW_LANG_SYCL'
    DW_LANG_C_PLUS_PLUS_23 = 'DW_LANG_C_plus_plus_23'
    DW_LANG_ODIN = 'DW_LANG_Odin'
    DW_LANG_P4 = 'DW_LANG_P4'
    DW_LANG_METAL = 'DW_LANG_Metal'
    DW_LANG_C23 = 'DW_LANG_C23'
    DW_LANG_FORTRAN23 = 'DW_LANG_Fortran23'
    DW_LANG_RUBY = 'DW_LANG_Ruby'
    DW_LANG_MOVE = 'DW_LANG_Move'
    DW_LANG_HYLO = 'DW_LANG_Hylo'
    DW_LANG_V = 'DW_LANG_V'
    DW_LANG_ALGOL68 = 'DW_LANG_Algol68'
    DW_LANG_NIM = 'DW_LANG_Nim'
    DW_LANG_ERLANG = 'DW_LANG_Erlang'
    DW_LANG_ELIXIR = 'DW_LANG_Elixir'
    DW_LANG_GLEAM = 'DW_LANG_Gleam'
    DW_LANG_ROC = 'DW_LANG_Roc'
    DW_LANG_MIPS_ASSEMBLER = 'DW_LANG_Mips_Assembler'
    DW_LANG_GOOGLE_RENDERSCRIPT = 'DW_LANG_GOOGLE_RenderScript'
    DW_LANG_BORLAND_DELPHI = 'DW_LANG_BORLAND_Delphi'

class DwarfLanguageDialect(StrEnum):
    """The model by which a GPU runs a source language: `DW_LLVM_LANG_DIALECT_simt`."""
    DW_LLVM_LANG_DIALECT_SIMT = 'DW_LLVM_LANG_DIALECT_simt'
    DW_LLVM_LANG_DIALECT_TILE = 'DW_LLVM_LANG_DIALECT_tile'

class DwarfLanguageName(StrEnum):
    """A source language with no version, by its name in DWARF 6: `DW_LNAME_C`."""
    DW_LNAME_ADA = 'DW_LNAME_Ada'
    DW_LNAME_BLISS = 'DW_LNAME_BLISS'
    DW_LNAME_C = 'DW_LNAME_C'
    DW_LNAME_C_PLUS_PLUS = 'DW_LNAME_C_plus_plus'
    DW_LNAME_COBOL = 'DW_LNAME_Cobol'
    DW_LNAME_CRYSTAL = 'DW_LNAME_Crystal'
    DW_LNAME_D = 'DW_LNAME_D'
    DW_LNAME_DYLAN = 'DW_LNAME_Dylan'
    DW_LNAME_FORTRAN = 'DW_LNAME_Fortran'
    DW_LNAME_GO = 'DW_LNAME_Go'
    DW_LNAME_HASKELL = 'DW_LNAME_Haskell'
    DW_LNAME_JAVA = 'DW_LNAME_Java'
    DW_LNAME_JULIA = 'DW_LNAME_Julia'
    DW_LNAME_KOTLIN = 'DW_LNAME_Kotlin'
    DW_LNAME_MODULA2 = 'DW_LNAME_Modula2'
    DW_LNAME_MODULA3 = 'DW_LNAME_Modula3'
    DW_LNAME_OBJC = 'DW_LNAME_ObjC'
    DW_LNAME_OBJC_PLUS_PLUS = 'DW_LNAME_ObjC_plus_plus'
    DW_LNAME_OCAML = 'DW_LNAME_OCaml'
    DW_LNAME_OPENCL_C = 'DW_LNAME_OpenCL_C'
    DW_LNAME_PASCAL = 'DW_LNAME_Pascal'
    DW_LNAME_PLI = 'DW_LNAME_PLI'
    DW_LNAME_PYTHON = 'DW_LNAME_Python'
    DW_LNAME_RENDERSCRIPT = 'DW_LNAME_RenderScript'
    DW_LNAME_RUST = 'DW_LNAME_Rust'
    DW_LNAME_SWIFT = 'DW_LNAME_Swift'
    DW_LNAME_UPC = 'DW_LNAME_UPC'
    DW_LNAME_ZIG = 'DW_LNAME_Zig'
    DW_LNAME_ASSEMBLY = 'DW_LNAME_Assembly'
    DW_LNAME_C_SHARP = 'DW_LNAME_C_sharp'
    DW_LNAME_MOJO = 'DW_LNAME_Mojo'
    DW_LNAME_GLSL = 'DW_LNAME_GLSL'
    DW_LNAME_GLSL_ES = 'DW_LNAME_GLSL_ES'
    DW_LNAME_HLSL = 'DW_LNAME_HLSL'
    DW_LNAME_OPENCL_CPP = 'DW_LNAME_OpenCL_CPP'
    DW_LNAME_CPP_FOR_OPENCL = 'DW_LNAME_CPP_for_OpenCL'
    DW_LNAME_SYCL = 'DW_LNAME_SYCL'
    DW_LNAME_RUBY = 'DW_LNAME_Ruby'
    DW_LNAME_MOVE = 'DW_LNAME_Move'
    DW_LNAME_HYLO = 'DW_LNAME_Hylo'
    DW_LNAME_HIP = 'DW_LNAME_HIP'
    DW_LNAME_ODIN = 'DW_LNAME_Odin'
    DW_LNAME_P4 = 'DW_LNAME_P4'
    DW_LNAME_METAL = 'DW_LNAME_Metal'
    DW_LNAME_V = 'DW_LNAME_V'
    DW_LNAME_ALGOL68 = 'DW_LNAME_Algol68'
    DW_LNAME_NIM = 'DW_LNAME_Nim'
    DW_LNAME_ERLANG = 'DW_LNAME_Erlang'
    DW_LNAME_ELIXIR = 'DW_LNAME_Elixir'
    DW_LNAME_GLEAM = 'DW_LNAME_Gleam'
    DW_LNAME_ROC = 'DW_LNAME_Roc'

class DwarfOp(StrEnum):
    """An operation of DWARF's stack machine: `DW_OP_deref`. Those from `0x1000` on exist only inside LLVM."""
    DW_OP_ADDR = 'DW_OP_addr'
    DW_OP_DEREF = 'DW_OP_deref'
    DW_OP_CONST1U = 'DW_OP_const1u'
    DW_OP_CONST1S = 'DW_OP_const1s'
    DW_OP_CONST2U = 'DW_OP_const2u'
    DW_OP_CONST2S = 'DW_OP_const2s'
    DW_OP_CONST4U = 'DW_OP_const4u'
    DW_OP_CONST4S = 'DW_OP_const4s'
    DW_OP_CONST8U = 'DW_OP_const8u'
    DW_OP_CONST8S = 'DW_OP_const8s'
    DW_OP_CONSTU = 'DW_OP_constu'
    DW_OP_CONSTS = 'DW_OP_consts'
    DW_OP_DUP = 'DW_OP_dup'
    DW_OP_DROP = 'DW_OP_drop'
    DW_OP_OVER = 'DW_OP_over'
    DW_OP_PICK = 'DW_OP_pick'
    DW_OP_SWAP = 'DW_OP_swap'
    DW_OP_ROT = 'DW_OP_rot'
    DW_OP_XDEREF = 'DW_OP_xderef'
    DW_OP_ABS = 'DW_OP_abs'
    DW_OP_AND = 'DW_OP_and'
    DW_OP_DIV = 'DW_OP_div'
    DW_OP_MINUS = 'DW_OP_minus'
    DW_OP_MOD = 'DW_OP_mod'
    DW_OP_MUL = 'DW_OP_mul'
    DW_OP_NEG = 'DW_OP_neg'
    DW_OP_NOT = 'DW_OP_not'
    DW_OP_OR = 'DW_OP_or'
    DW_OP_PLUS = 'DW_OP_plus'
    DW_OP_PLUS_UCONST = 'DW_OP_plus_uconst'
    DW_OP_SHL = 'DW_OP_shl'
    DW_OP_SHR = 'DW_OP_shr'
    DW_OP_SHRA = 'DW_OP_shra'
    DW_OP_XOR = 'DW_OP_xor'
    DW_OP_BRA = 'DW_OP_bra'
    DW_OP_EQ = 'DW_OP_eq'
    DW_OP_GE = 'DW_OP_ge'
    DW_OP_GT = 'DW_OP_gt'
    DW_OP_LE = 'DW_OP_le'
    DW_OP_LT = 'DW_OP_lt'
    DW_OP_NE = 'DW_OP_ne'
    DW_OP_SKIP = 'DW_OP_skip'
    DW_OP_LIT0 = 'DW_OP_lit0'
    DW_OP_LIT1 = 'DW_OP_lit1'
    DW_OP_LIT2 = 'DW_OP_lit2'
    DW_OP_LIT3 = 'DW_OP_lit3'
    DW_OP_LIT4 = 'DW_OP_lit4'
    DW_OP_LIT5 = 'DW_OP_lit5'
    DW_OP_LIT6 = 'DW_OP_lit6'
    DW_OP_LIT7 = 'DW_OP_lit7'
    DW_OP_LIT8 = 'DW_OP_lit8'
    DW_OP_LIT9 = 'DW_OP_lit9'
    DW_OP_LIT10 = 'DW_OP_lit10'
    DW_OP_LIT11 = 'DW_OP_lit11'
    DW_OP_LIT12 = 'DW_OP_lit12'
    DW_OP_LIT13 = 'DW_OP_lit13'
    DW_OP_LIT14 = 'DW_OP_lit14'
    DW_OP_LIT15 = 'DW_OP_lit15'
    DW_OP_LIT16 = 'DW_OP_lit16'
    DW_OP_LIT17 = 'DW_OP_lit17'
    DW_OP_LIT18 = 'DW_OP_lit18'
    DW_OP_LIT19 = 'DW_OP_lit19'
    DW_OP_LIT20 = 'DW_OP_lit20'
    DW_OP_LIT21 = 'DW_OP_lit21'
    DW_OP_LIT22 = 'DW_OP_lit22'
    DW_OP_LIT23 = 'DW_OP_lit23'
    DW_OP_LIT24 = 'DW_OP_lit24'
    DW_OP_LIT25 = 'DW_OP_lit25'
    DW_OP_LIT26 = 'DW_OP_lit26'
    DW_OP_LIT27 = 'DW_OP_lit27'
    DW_OP_LIT28 = 'DW_OP_lit28'
    DW_OP_LIT29 = 'DW_OP_lit29'
    DW_OP_LIT30 = 'DW_OP_lit30'
    DW_OP_LIT31 = 'DW_OP_lit31'
    DW_OP_REG0 = 'DW_OP_reg0'
    DW_OP_REG1 = 'DW_OP_reg1'
    DW_OP_REG2 = 'DW_OP_reg2'
    DW_OP_REG3 = 'DW_OP_reg3'
    DW_OP_REG4 = 'DW_OP_reg4'
    DW_OP_REG5 = 'DW_OP_reg5'
    DW_OP_REG6 = 'DW_OP_reg6'
    DW_OP_REG7 = 'DW_OP_reg7'
    DW_OP_REG8 = 'DW_OP_reg8'
    DW_OP_REG9 = 'DW_OP_reg9'
    DW_OP_REG10 = 'DW_OP_reg10'
    DW_OP_REG11 = 'DW_OP_reg11'
    DW_OP_REG12 = 'DW_OP_reg12'
    DW_OP_REG13 = 'DW_OP_reg13'
    DW_OP_REG14 = 'DW_OP_reg14'
    DW_OP_REG15 = 'DW_OP_reg15'
    DW_OP_REG16 = 'DW_OP_reg16'
    DW_OP_REG17 = 'DW_OP_reg17'
    DW_OP_REG18 = 'DW_OP_reg18'
    DW_OP_REG19 = 'DW_OP_reg19'
    DW_OP_REG20 = 'DW_OP_reg20'
    DW_OP_REG21 = 'DW_OP_reg21'
    DW_OP_REG22 = 'DW_OP_reg22'
    DW_OP_REG23 = 'DW_OP_reg23'
    DW_OP_REG24 = 'DW_OP_reg24'
    DW_OP_REG25 = 'DW_OP_reg25'
    DW_OP_REG26 = 'DW_OP_reg26'
    DW_OP_REG27 = 'DW_OP_reg27'
    DW_OP_REG28 = 'DW_OP_reg28'
    DW_OP_REG29 = 'DW_OP_reg29'
    DW_OP_REG30 = 'DW_OP_reg30'
    DW_OP_REG31 = 'DW_OP_reg31'
    DW_OP_BREG0 = 'DW_OP_breg0'
    DW_OP_BREG1 = 'DW_OP_breg1'
    DW_OP_BREG2 = 'DW_OP_breg2'
    DW_OP_BREG3 = 'DW_OP_breg3'
    DW_OP_BREG4 = 'DW_OP_breg4'
    DW_OP_BREG5 = 'DW_OP_breg5'
    DW_OP_BREG6 = 'DW_OP_breg6'
    DW_OP_BREG7 = 'DW_OP_breg7'
    DW_OP_BREG8 = 'DW_OP_breg8'
    DW_OP_BREG9 = 'DW_OP_breg9'
    DW_OP_BREG10 = 'DW_OP_breg10'
    DW_OP_BREG11 = 'DW_OP_breg11'
    DW_OP_BREG12 = 'DW_OP_breg12'
    DW_OP_BREG13 = 'DW_OP_breg13'
    DW_OP_BREG14 = 'DW_OP_breg14'
    DW_OP_BREG15 = 'DW_OP_breg15'
    DW_OP_BREG16 = 'DW_OP_breg16'
    DW_OP_BREG17 = 'DW_OP_breg17'
    DW_OP_BREG18 = 'DW_OP_breg18'
    DW_OP_BREG19 = 'DW_OP_breg19'
    DW_OP_BREG20 = 'DW_OP_breg20'
    DW_OP_BREG21 = 'DW_OP_breg21'
    DW_OP_BREG22 = 'DW_OP_breg22'
    DW_OP_BREG23 = 'DW_OP_breg23'
    DW_OP_BREG24 = 'DW_OP_breg24'
    DW_OP_BREG25 = 'DW_OP_breg25'
    DW_OP_BREG26 = 'DW_OP_breg26'
    DW_OP_BREG27 = 'DW_OP_breg27'
    DW_OP_BREG28 = 'DW_OP_breg28'
    DW_OP_BREG29 = 'DW_OP_breg29'
    DW_OP_BREG30 = 'DW_OP_breg30'
    DW_OP_BREG31 = 'DW_OP_breg31'
    DW_OP_REGX = 'DW_OP_regx'
    DW_OP_FBREG = 'DW_OP_fbreg'
    DW_OP_BREGX = 'DW_OP_bregx'
    DW_OP_PIECE = 'DW_OP_piece'
    DW_OP_DEREF_SIZE = 'DW_OP_deref_size'
    DW_OP_XDEREF_SIZE = 'DW_OP_xderef_size'
    DW_OP_NOP = 'DW_OP_nop'
    DW_OP_PUSH_OBJECT_ADDRESS = 'DW_OP_push_object_address'
    DW_OP_CALL2 = 'DW_OP_call2'
    DW_OP_CALL4 = 'DW_OP_call4'
    DW_OP_CALL_REF = 'DW_OP_call_ref'
    DW_OP_FORM_TLS_ADDRESS = 'DW_OP_form_tls_address'
    DW_OP_CALL_FRAME_CFA = 'DW_OP_call_frame_cfa'
    DW_OP_BIT_PIECE = 'DW_OP_bit_piece'
    DW_OP_IMPLICIT_VALUE = 'DW_OP_implicit_value'
    DW_OP_STACK_VALUE = 'DW_OP_stack_value'
    DW_OP_IMPLICIT_POINTER = 'DW_OP_implicit_pointer'
    DW_OP_ADDRX = 'DW_OP_addrx'
    DW_OP_CONSTX = 'DW_OP_constx'
    DW_OP_ENTRY_VALUE = 'DW_OP_entry_value'
    DW_OP_CONST_TYPE = 'DW_OP_const_type'
    DW_OP_REGVAL_TYPE = 'DW_OP_regval_type'
    DW_OP_DEREF_TYPE = 'DW_OP_deref_type'
    DW_OP_XDEREF_TYPE = 'DW_OP_xderef_type'
    DW_OP_CONVERT = 'DW_OP_convert'
    DW_OP_REINTERPRET = 'DW_OP_reinterpret'
    DW_OP_GNU_PUSH_TLS_ADDRESS = 'DW_OP_GNU_push_tls_address'
    DW_OP_HP_IS_VALUE = 'DW_OP_HP_is_value'
    DW_OP_HP_FLTCONST4 = 'DW_OP_HP_fltconst4'
    DW_OP_HP_FLTCONST8 = 'DW_OP_HP_fltconst8'
    DW_OP_HP_MOD_RANGE = 'DW_OP_HP_mod_range'
    DW_OP_HP_UNMOD_RANGE = 'DW_OP_HP_unmod_range'
    DW_OP_HP_TLS = 'DW_OP_HP_tls'
    DW_OP_INTEL_BIT_PIECE = 'DW_OP_INTEL_bit_piece'
    DW_OP_LLVM_USER = 'DW_OP_LLVM_user'
    DW_OP_WASM_LOCATION = 'DW_OP_WASM_location'
    DW_OP_WASM_LOCATION_INT = 'DW_OP_WASM_location_int'
    DW_OP_APPLE_UNINIT = 'DW_OP_APPLE_uninit'
    DW_OP_GNU_IMPLICIT_POINTER = 'DW_OP_GNU_implicit_pointer'
    DW_OP_GNU_ENTRY_VALUE = 'DW_OP_GNU_entry_value'
    DW_OP_PGI_OMP_THREAD_NUM = 'DW_OP_PGI_omp_thread_num'
    DW_OP_GNU_ADDR_INDEX = 'DW_OP_GNU_addr_index'
    DW_OP_GNU_CONST_INDEX = 'DW_OP_GNU_const_index'
    DW_OP_LLVM_FRAGMENT = 'DW_OP_LLVM_fragment'
    DW_OP_LLVM_CONVERT = 'DW_OP_LLVM_convert'
    DW_OP_LLVM_TAG_OFFSET = 'DW_OP_LLVM_tag_offset'
    DW_OP_LLVM_ENTRY_VALUE = 'DW_OP_LLVM_entry_value'
    DW_OP_LLVM_IMPLICIT_POINTER = 'DW_OP_LLVM_implicit_pointer'
    DW_OP_LLVM_ARG = 'DW_OP_LLVM_arg'
    DW_OP_LLVM_EXTRACT_BITS_SEXT = 'DW_OP_LLVM_extract_bits_sext'
    DW_OP_LLVM_EXTRACT_BITS_ZEXT = 'DW_OP_LLVM_extract_bits_zext'

class DwarfTag(StrEnum):
    """What an entry of debug information describes: `DW_TAG_structure_type`."""
    DW_TAG_NULL = 'DW_TAG_null'
    DW_TAG_ARRAY_TYPE = 'DW_TAG_array_type'
    DW_TAG_CLASS_TYPE = 'DW_TAG_class_type'
    DW_TAG_ENTRY_POINT = 'DW_TAG_entry_point'
    DW_TAG_ENUMERATION_TYPE = 'DW_TAG_enumeration_type'
    DW_TAG_FORMAL_PARAMETER = 'DW_TAG_formal_parameter'
    DW_TAG_IMPORTED_DECLARATION = 'DW_TAG_imported_declaration'
    DW_TAG_LABEL = 'DW_TAG_label'
    DW_TAG_LEXICAL_BLOCK = 'DW_TAG_lexical_block'
    DW_TAG_MEMBER = 'DW_TAG_member'
    DW_TAG_POINTER_TYPE = 'DW_TAG_pointer_type'
    DW_TAG_REFERENCE_TYPE = 'DW_TAG_reference_type'
    DW_TAG_COMPILE_UNIT = 'DW_TAG_compile_unit'
    DW_TAG_STRING_TYPE = 'DW_TAG_string_type'
    DW_TAG_STRUCTURE_TYPE = 'DW_TAG_structure_type'
    DW_TAG_SUBROUTINE_TYPE = 'DW_TAG_subroutine_type'
    DW_TAG_TYPEDEF = 'DW_TAG_typedef'
    DW_TAG_UNION_TYPE = 'DW_TAG_union_type'
    DW_TAG_UNSPECIFIED_PARAMETERS = 'DW_TAG_unspecified_parameters'
    DW_TAG_VARIANT = 'DW_TAG_variant'
    DW_TAG_COMMON_BLOCK = 'DW_TAG_common_block'
    DW_TAG_COMMON_INCLUSION = 'DW_TAG_common_inclusion'
    DW_TAG_INHERITANCE = 'DW_TAG_inheritance'
    DW_TAG_INLINED_SUBROUTINE = 'DW_TAG_inlined_subroutine'
    DW_TAG_MODULE = 'DW_TAG_module'
    DW_TAG_PTR_TO_MEMBER_TYPE = 'DW_TAG_ptr_to_member_type'
    DW_TAG_SET_TYPE = 'DW_TAG_set_type'
    DW_TAG_SUBRANGE_TYPE = 'DW_TAG_subrange_type'
    DW_TAG_WITH_STMT = 'DW_TAG_with_stmt'
    DW_TAG_ACCESS_DECLARATION = 'DW_TAG_access_declaration'
    DW_TAG_BASE_TYPE = 'DW_TAG_base_type'
    DW_TAG_CATCH_BLOCK = 'DW_TAG_catch_block'
    DW_TAG_CONST_TYPE = 'DW_TAG_const_type'
    DW_TAG_CONSTANT = 'DW_TAG_constant'
    DW_TAG_ENUMERATOR = 'DW_TAG_enumerator'
    DW_TAG_FILE_TYPE = 'DW_TAG_file_type'
    DW_TAG_FRIEND = 'DW_TAG_friend'
    DW_TAG_NAMELIST = 'DW_TAG_namelist'
    DW_TAG_NAMELIST_ITEM = 'DW_TAG_namelist_item'
    DW_TAG_PACKED_TYPE = 'DW_TAG_packed_type'
    DW_TAG_SUBPROGRAM = 'DW_TAG_subprogram'
    DW_TAG_TEMPLATE_TYPE_PARAMETER = 'DW_TAG_template_type_parameter'
    DW_TAG_TEMPLATE_VALUE_PARAMETER = 'DW_TAG_template_value_parameter'
    DW_TAG_THROWN_TYPE = 'DW_TAG_thrown_type'
    DW_TAG_TRY_BLOCK = 'DW_TAG_try_block'
    DW_TAG_VARIANT_PART = 'DW_TAG_variant_part'
    DW_TAG_VARIABLE = 'DW_TAG_variable'
    DW_TAG_VOLATILE_TYPE = 'DW_TAG_volatile_type'
    DW_TAG_DWARF_PROCEDURE = 'DW_TAG_dwarf_procedure'
    DW_TAG_RESTRICT_TYPE = 'DW_TAG_restrict_type'
    DW_TAG_INTERFACE_TYPE = 'DW_TAG_interface_type'
    DW_TAG_NAMESPACE = 'DW_TAG_namespace'
    DW_TAG_IMPORTED_MODULE = 'DW_TAG_imported_module'
    DW_TAG_UNSPECIFIED_TYPE = 'DW_TAG_unspecified_type'
    DW_TAG_PARTIAL_UNIT = 'DW_TAG_partial_unit'
    DW_TAG_IMPORTED_UNIT = 'DW_TAG_imported_unit'
    DW_TAG_CONDITION = 'DW_TAG_condition'
    DW_TAG_SHARED_TYPE = 'DW_TAG_shared_type'
    DW_TAG_TYPE_UNIT = 'DW_TAG_type_unit'
    DW_TAG_RVALUE_REFERENCE_TYPE = 'DW_TAG_rvalue_reference_type'
    DW_TAG_TEMPLATE_ALIAS = 'DW_TAG_template_alias'
    DW_TAG_COARRAY_TYPE = 'DW_TAG_coarray_type'
    DW_TAG_GENERIC_SUBRANGE = 'DW_TAG_generic_subrange'
    DW_TAG_DYNAMIC_TYPE = 'DW_TAG_dynamic_type'
    DW_TAG_ATOMIC_TYPE = 'DW_TAG_atomic_type'
    DW_TAG_CALL_SITE = 'DW_TAG_call_site'
    DW_TAG_CALL_SITE_PARAMETER = 'DW_TAG_call_site_parameter'
    DW_TAG_SKELETON_UNIT = 'DW_TAG_skeleton_unit'
    DW_TAG_IMMUTABLE_TYPE = 'DW_TAG_immutable_type'
    DW_TAG_PROPERTY = 'DW_TAG_property'
    DW_TAG_PROPERTY_GETTER = 'DW_TAG_property_getter'
    DW_TAG_PROPERTY_SETTER = 'DW_TAG_property_setter'
    DW_TAG_PROPERTY_STORED = 'DW_TAG_property_stored'
    DW_TAG_MIPS_LOOP = 'DW_TAG_MIPS_loop'
    DW_TAG_FORMAT_LABEL = 'DW_TAG_format_label'
    DW_TAG_FUNCTION_TEMPLATE = 'DW_TAG_function_template'
    DW_TAG_CLASS_TEMPLATE = 'DW_TAG_class_template'
    DW_TAG_GNU_BINCL = 'DW_TAG_GNU_BINCL'
    DW_TAG_GNU_EINCL = 'DW_TAG_GNU_EINCL'
    DW_TAG_GNU_TEMPLATE_TEMPLATE_PARAM = 'DW_TAG_GNU_template_template_param'
    DW_TAG_GNU_TEMPLATE_PARAMETER_PACK = 'DW_TAG_GNU_template_parameter_pack'
    DW_TAG_GNU_FORMAL_PARAMETER_PACK = 'DW_TAG_GNU_formal_parameter_pack'
    DW_TAG_GNU_CALL_SITE = 'DW_TAG_GNU_call_site'
    DW_TAG_GNU_CALL_SITE_PARAMETER = 'DW_TAG_GNU_call_site_parameter'
    DW_TAG_APPLE_PROPERTY = 'DW_TAG_APPLE_property'
    DW_TAG_SUN_FUNCTION_TEMPLATE = 'DW_TAG_SUN_function_template'
    DW_TAG_SUN_CLASS_TEMPLATE = 'DW_TAG_SUN_class_template'
    DW_TAG_SUN_STRUCT_TEMPLATE = 'DW_TAG_SUN_struct_template'
    DW_TAG_SUN_UNION_TEMPLATE = 'DW_TAG_SUN_union_template'
    DW_TAG_SUN_INDIRECT_INHERITANCE = 'DW_TAG_SUN_indirect_inheritance'
    DW_TAG_SUN_CODEFLAGS = 'DW_TAG_SUN_codeflags'
    DW_TAG_SUN_MEMOP_INFO = 'DW_TAG_SUN_memop_info'
    DW_TAG_SUN_OMP_CHILD_FUNC = 'DW_TAG_SUN_omp_child_func'
    DW_TAG_SUN_RTTI_DESCRIPTOR = 'DW_TAG_SUN_rtti_descriptor'
    DW_TAG_SUN_DTOR_INFO = 'DW_TAG_SUN_dtor_info'
    DW_TAG_SUN_DTOR = 'DW_TAG_SUN_dtor'
    DW_TAG_SUN_F90_INTERFACE = 'DW_TAG_SUN_f90_interface'
    DW_TAG_SUN_FORTRAN_VAX_STRUCTURE = 'DW_TAG_SUN_fortran_vax_structure'
    DW_TAG_SUN_HI = 'DW_TAG_SUN_hi'
    DW_TAG_LLVM_PTRAUTH_TYPE = 'DW_TAG_LLVM_ptrauth_type'
    DW_TAG_ALTIUM_CIRC_TYPE = 'DW_TAG_ALTIUM_circ_type'
    DW_TAG_ALTIUM_MWA_CIRC_TYPE = 'DW_TAG_ALTIUM_mwa_circ_type'
    DW_TAG_ALTIUM_REV_CARRY_TYPE = 'DW_TAG_ALTIUM_rev_carry_type'
    DW_TAG_ALTIUM_ROM = 'DW_TAG_ALTIUM_rom'
    DW_TAG_LLVM_ANNOTATION = 'DW_TAG_LLVM_annotation'
    DW_TAG_GHS_NAMESPACE = 'DW_TAG_GHS_namespace'
    DW_TAG_GHS_USING_NAMESPACE = 'DW_TAG_GHS_using_namespace'
    DW_TAG_GHS_USING_DECLARATION = 'DW_TAG_GHS_using_declaration'
    DW_TAG_GHS_TEMPLATE_TEMPL_PARAM = 'DW_TAG_GHS_template_templ_param'
    DW_TAG_UPC_SHARED_TYPE = 'DW_TAG_UPC_shared_type'
    DW_TAG_UPC_STRICT_TYPE = 'DW_TAG_UPC_strict_type'
    DW_TAG_UPC_RELAXED = 'DW_TAG_UPC_relaxed'
    DW_TAG_PGI_KANJI_TYPE = 'DW_TAG_PGI_kanji_type'
    DW_TAG_PGI_INTERFACE_BLOCK = 'DW_TAG_PGI_interface_block'
    DW_TAG_BORLAND_PROPERTY = 'DW_TAG_BORLAND_property'
    DW_TAG_BORLAND_DELPHI_STRING = 'DW_TAG_BORLAND_Delphi_string'
    DW_TAG_BORLAND_DELPHI_DYNAMIC_ARRAY = 'DW_TAG_BORLAND_Delphi_dynamic_array'
    DW_TAG_BORLAND_DELPHI_SET = 'DW_TAG_BORLAND_Delphi_set'
    DW_TAG_BORLAND_DELPHI_VARIANT = 'DW_TAG_BORLAND_Delphi_variant'

class FastMathFlags(StrEnum):
    """The liberties that a float operation may take: `#llvm.fastmath<nnan, ninf>`.

    The `arith` dialect has the same flags with other bits."""
    NNAN = 'nnan'
    NINF = 'ninf'
    NSZ = 'nsz'
    ARCP = 'arcp'
    CONTRACT = 'contract'
    AFN = 'afn'
    REASSOC = 'reassoc'
    FAST = 'fast'

class FastMathFlagsAttr(ir.Attribute):
    """The liberties that a float operation may take: `#llvm.fastmath<nnan, ninf>`.

    The `arith` dialect has the same flags with other bits."""
    __match_args__ = ('value',)
    @property
    def value(self) -> list[FastMathFlags]:
        ...
    @staticmethod
    def get(value: Sequence[FastMathFlags] = ..., *, context: ir.Context | None = ...) -> FastMathFlagsAttr:
        """The `#llvm.fastmath` with these parameters."""

class FramePointerKind(StrEnum):
    """Which functions keep a frame pointer: `#llvm.framePointerKind<"non-leaf">`."""
    NONE = 'none'
    NON_LEAF = 'non-leaf'
    ALL = 'all'
    RESERVED = 'reserved'
    NON_LEAF_NO_RESERVE = 'non-leaf-no-reserve'

class FramePointerKindAttr(ir.Attribute):
    """Which functions keep a frame pointer: `#llvm.framePointerKind<"non-leaf">`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> FramePointerKind:
        ...
    @staticmethod
    def get(value: FramePointerKind, *, context: ir.Context | None = ...) -> FramePointerKindAttr:
        """The `#llvm.framePointerKind` with these parameters."""

class FunctionEntryCountAttr(ir.Attribute):
    """How often a function was called: `#llvm.function_entry_count<entry_count = 100, imports = 7, 9>`."""
    __match_args__ = ('entry_count', 'imports')
    @property
    def entry_count(self) -> int:
        """The number of calls."""
    @property
    def imports(self) -> list[int]:
        """The hashed names of the functions that link-time optimization must import, to inline as the profiled build did."""
    @staticmethod
    def get(entry_count: int, imports: Sequence[int] = ..., *, context: ir.Context | None = ...) -> FunctionEntryCountAttr:
        """The `#llvm.function_entry_count` with these parameters.

        entry_count: The number of calls.
        imports: The hashed names of the functions that link-time optimization must import, to inline as the profiled build did."""

class FunctionMetadataAttr(ir.Attribute):
    """Metadata that is attached to a function: `#llvm.func_metadata<"kcfi_type", <#llvm.md_const<5 : i32>>>`."""
    __match_args__ = ('name', 'node')
    @property
    def name(self) -> ir.StringAttr:
        """What sort of metadata it is. It is not empty, nor `"dbg"` or `"prof"`, which have kinds of their own."""
    @property
    def node(self) -> MdNodeAttr:
        """What it says."""
    @staticmethod
    def get(name: ir.StringAttr, node: MdNodeAttr, *, context: ir.Context | None = ...) -> FunctionMetadataAttr:
        """The `#llvm.func_metadata` with these parameters.

        name: What sort of metadata it is. It is not empty, nor `"dbg"` or `"prof"`, which have kinds of their own.
        node: What it says."""

class FunctionType(_llvm.FunctionType):
    """A function's signature, with exactly one result: `!llvm.func<i32 (ptr, ...)>`."""
    __match_args__ = ('result', 'inputs', 'is_variadic')
    @property
    def result(self) -> ir.Type:
        """What it returns: any type but a function, `label` and `metadata`."""
    @property
    def inputs(self) -> list[ir.Type]:
        """The types of its fixed arguments: any but functions and `void`."""
    @property
    def is_variadic(self) -> bool:
        """Whether more arguments may follow the fixed ones."""

class IdentifiedStructType(StructType):
    """A struct that is known by its name, and so can hold itself: `!llvm.struct<"list", (i32, struct<"list">)>`.

    It is made with no body, and can be given one once. MLIR has no text for a struct that is still waiting for its
    body, so `Display` shows such a struct as `opaque`, a text that closes it when parsed. Saving keeps it open."""
    __match_args__ = ('name',)
    @staticmethod
    def get(name: bytes | str = ..., *, context: ir.Context | None = ...) -> IdentifiedStructType:
        """The `!llvm.identified_struct` with these parameters."""

class LabelType(ir.Type):
    """`!llvm.label`: a basic block as an operand."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> LabelType:
        """The `!llvm.label` with these parameters."""

class LaidOutType(ir.Type):
    ...

class Linkage(StrEnum):
    """Who can see a symbol, and what happens when several modules define it: `#llvm.linkage<internal>`."""
    EXTERNAL = 'external'
    AVAILABLE_EXTERNALLY = 'available_externally'
    LINKONCE = 'linkonce'
    LINKONCE_ODR = 'linkonce_odr'
    WEAK = 'weak'
    WEAK_ODR = 'weak_odr'
    APPENDING = 'appending'
    INTERNAL = 'internal'
    PRIVATE = 'private'
    EXTERN_WEAK = 'extern_weak'
    COMMON = 'common'

class LinkageAttr(ir.Attribute):
    """Who can see a symbol, and what happens when several modules define it: `#llvm.linkage<internal>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> Linkage:
        ...
    @staticmethod
    def get(value: Linkage, *, context: ir.Context | None = ...) -> LinkageAttr:
        """The `#llvm.linkage` with these parameters."""

class LiteralStructType(StructType):
    """A struct with no name, equal to any other with the same fields: `!llvm.struct<packed (i8, ptr)>`."""
    __match_args__ = ('fields', 'is_packed')
    @property
    def fields(self) -> list[ir.Type]:
        """The type of each field: any but a function, `void`, `token`, `label` and `metadata`."""
    @property
    def is_packed(self) -> bool:
        """Whether the fields have no padding between them."""
    @staticmethod
    def get(fields: Sequence[ir.Type] = ..., is_packed: bool = ..., *, context: ir.Context | None = ...) -> LiteralStructType:
        """The `!llvm.literal_struct` with these parameters.

        fields: The type of each field: any but a function, `void`, `token`, `label` and `metadata`.
        is_packed: Whether the fields have no padding between them."""

class LoopAnnotationAttr(ir.Attribute):
    """All the hints for one loop: `#llvm.loop_annotation<unroll = <count = 4 : i32>, mustProgress = true>`."""
    __match_args__ = ('id', 'disable_nonforced', 'vectorize', 'interleave', 'unroll', 'unroll_and_jam', 'licm', 'distribute', 'pipeline', 'peeled', 'unswitch', 'must_progress', 'is_vectorized', 'align', 'start_loc', 'end_loc', 'parallel_accesses')
    @property
    def id(self) -> ir.DistinctAttr | None:
        """Keeps it apart from other loops with the same hints."""
    @property
    def disable_nonforced(self) -> ir.BoolAttr | None:
        """Whether to skip every transformation that no hint asks for."""
    @property
    def vectorize(self) -> LoopVectorizeAttr | None:
        """The hints for vectorizing."""
    @property
    def interleave(self) -> LoopInterleaveAttr | None:
        """The hint for interleaving iterations."""
    @property
    def unroll(self) -> LoopUnrollAttr | None:
        """The hints for unrolling."""
    @property
    def unroll_and_jam(self) -> LoopUnrollAndJamAttr | None:
        """The hints for unrolling it and fusing the copies of its inner loop."""
    @property
    def licm(self) -> LoopLicmAttr | None:
        """The hints for moving invariant code out of it."""
    @property
    def distribute(self) -> LoopDistributeAttr | None:
        """The hints for splitting it into several loops."""
    @property
    def pipeline(self) -> LoopPipelineAttr | None:
        """The hints for overlapping its iterations."""
    @property
    def peeled(self) -> LoopPeeledAttr | None:
        """How many iterations have been peeled off."""
    @property
    def unswitch(self) -> LoopUnswitchAttr | None:
        """The hint for moving conditions out of it."""
    @property
    def must_progress(self) -> ir.BoolAttr | None:
        """Whether it may be assumed to end or to have an effect."""
    @property
    def is_vectorized(self) -> ir.BoolAttr | None:
        """Whether it has been vectorized already."""
    @property
    def align(self) -> int:
        """The alignment of its first instruction in bytes, or 0 for the target's choice."""
    @property
    def start_loc(self) -> ir.FusedLoc | None:
        """Where it starts in the source, fused with its scope."""
    @property
    def end_loc(self) -> ir.FusedLoc | None:
        """Where it ends in the source, fused with its scope."""
    @property
    def parallel_accesses(self) -> list[AccessGroupAttr]:
        """The accesses to memory that do not depend on another iteration."""
    @staticmethod
    def get(id: ir.DistinctAttr | None = ..., disable_nonforced: ir.BoolAttr | None = ..., vectorize: LoopVectorizeAttr | None = ..., interleave: LoopInterleaveAttr | None = ..., unroll: LoopUnrollAttr | None = ..., unroll_and_jam: LoopUnrollAndJamAttr | None = ..., licm: LoopLicmAttr | None = ..., distribute: LoopDistributeAttr | None = ..., pipeline: LoopPipelineAttr | None = ..., peeled: LoopPeeledAttr | None = ..., unswitch: LoopUnswitchAttr | None = ..., must_progress: ir.BoolAttr | None = ..., is_vectorized: ir.BoolAttr | None = ..., align: int = ..., start_loc: ir.FusedLoc | None = ..., end_loc: ir.FusedLoc | None = ..., parallel_accesses: Sequence[AccessGroupAttr] = ..., *, context: ir.Context | None = ...) -> LoopAnnotationAttr:
        """The `#llvm.loop_annotation` with these parameters.

        id: Keeps it apart from other loops with the same hints.
        disable_nonforced: Whether to skip every transformation that no hint asks for.
        vectorize: The hints for vectorizing.
        interleave: The hint for interleaving iterations.
        unroll: The hints for unrolling.
        unroll_and_jam: The hints for unrolling it and fusing the copies of its inner loop.
        licm: The hints for moving invariant code out of it.
        distribute: The hints for splitting it into several loops.
        pipeline: The hints for overlapping its iterations.
        peeled: How many iterations have been peeled off.
        unswitch: The hint for moving conditions out of it.
        must_progress: Whether it may be assumed to end or to have an effect.
        is_vectorized: Whether it has been vectorized already.
        align: The alignment of its first instruction in bytes, or 0 for the target's choice.
        start_loc: Where it starts in the source, fused with its scope.
        end_loc: Where it ends in the source, fused with its scope.
        parallel_accesses: The accesses to memory that do not depend on another iteration."""

class LoopDistributeAttr(ir.Attribute):
    """Hints for splitting a loop into several: `#llvm.loop_distribute<disable = false>`."""
    __match_args__ = ('disable', 'followup_coincident', 'followup_sequential', 'followup_fallback', 'followup_all')
    @property
    def disable(self) -> ir.BoolAttr | None:
        """`true` forbids splitting, and `false` asks for it."""
    @property
    def followup_coincident(self) -> LoopAnnotationAttr | None:
        """The hints for the loops whose iterations are independent."""
    @property
    def followup_sequential(self) -> LoopAnnotationAttr | None:
        """The hints for the loops whose iterations depend on each other."""
    @property
    def followup_fallback(self) -> LoopAnnotationAttr | None:
        """The hints for the unsplit copy that runs if a check fails at run time."""
    @property
    def followup_all(self) -> LoopAnnotationAttr | None:
        """The hints for all of these loops."""
    @staticmethod
    def get(disable: ir.BoolAttr | None = ..., followup_coincident: LoopAnnotationAttr | None = ..., followup_sequential: LoopAnnotationAttr | None = ..., followup_fallback: LoopAnnotationAttr | None = ..., followup_all: LoopAnnotationAttr | None = ..., *, context: ir.Context | None = ...) -> LoopDistributeAttr:
        """The `#llvm.loop_distribute` with these parameters.

        disable: `true` forbids splitting, and `false` asks for it.
        followup_coincident: The hints for the loops whose iterations are independent.
        followup_sequential: The hints for the loops whose iterations depend on each other.
        followup_fallback: The hints for the unsplit copy that runs if a check fails at run time.
        followup_all: The hints for all of these loops."""

class LoopInterleaveAttr(ir.Attribute):
    """A hint to run several iterations side by side: `#llvm.loop_interleave<count = 2 : i32>`."""
    __match_args__ = ('count',)
    @property
    def count(self) -> ir.IntegerAttr:
        """The number of iterations."""
    @staticmethod
    def get(count: ir.IntegerAttr, *, context: ir.Context | None = ...) -> LoopInterleaveAttr:
        """The `#llvm.loop_interleave` with these parameters.

        count: The number of iterations."""

class LoopLicmAttr(ir.Attribute):
    """Hints for loop-invariant code motion: `#llvm.loop_licm<disable = true>`."""
    __match_args__ = ('disable', 'versioning_disable')
    @property
    def disable(self) -> ir.BoolAttr | None:
        """Whether to leave invariant code in the loop."""
    @property
    def versioning_disable(self) -> ir.BoolAttr | None:
        """Whether to forbid a second copy of the loop for pointers that turn out not to overlap."""
    @staticmethod
    def get(disable: ir.BoolAttr | None = ..., versioning_disable: ir.BoolAttr | None = ..., *, context: ir.Context | None = ...) -> LoopLicmAttr:
        """The `#llvm.loop_licm` with these parameters.

        disable: Whether to leave invariant code in the loop.
        versioning_disable: Whether to forbid a second copy of the loop for pointers that turn out not to overlap."""

class LoopPeeledAttr(ir.Attribute):
    """A record that a loop's first iterations were moved ahead of it: `#llvm.loop_peeled<count = 1 : i32>`."""
    __match_args__ = ('count',)
    @property
    def count(self) -> ir.IntegerAttr | None:
        """The number of iterations."""
    @staticmethod
    def get(count: ir.IntegerAttr | None = ..., *, context: ir.Context | None = ...) -> LoopPeeledAttr:
        """The `#llvm.loop_peeled` with these parameters.

        count: The number of iterations."""

class LoopPipelineAttr(ir.Attribute):
    """Hints for software pipelining: `#llvm.loop_pipeline<initiationinterval = 3 : i32>`."""
    __match_args__ = ('disable', 'initiation_interval')
    @property
    def disable(self) -> ir.BoolAttr | None:
        """Whether to forbid pipelining."""
    @property
    def initiation_interval(self) -> ir.IntegerAttr | None:
        """The number of cycles between the starts of two iterations."""
    @staticmethod
    def get(disable: ir.BoolAttr | None = ..., initiation_interval: ir.IntegerAttr | None = ..., *, context: ir.Context | None = ...) -> LoopPipelineAttr:
        """The `#llvm.loop_pipeline` with these parameters.

        disable: Whether to forbid pipelining.
        initiation_interval: The number of cycles between the starts of two iterations."""

class LoopUnrollAndJamAttr(ir.Attribute):
    """Hints for unrolling an outer loop and fusing the copies of its inner one:
    `#llvm.loop_unroll_and_jam<count = 2 : i32>`."""
    __match_args__ = ('disable', 'count', 'followup_outer', 'followup_inner', 'followup_remainder_outer', 'followup_remainder_inner', 'followup_all')
    @property
    def disable(self) -> ir.BoolAttr | None:
        """`true` forbids the transformation, and `false` asks for it."""
    @property
    def count(self) -> ir.IntegerAttr | None:
        """The number of copies of the outer body."""
    @property
    def followup_outer(self) -> LoopAnnotationAttr | None:
        """The hints for the unrolled outer loop."""
    @property
    def followup_inner(self) -> LoopAnnotationAttr | None:
        """The hints for the fused inner loop."""
    @property
    def followup_remainder_outer(self) -> LoopAnnotationAttr | None:
        """The hints for the outer loop over the remainder."""
    @property
    def followup_remainder_inner(self) -> LoopAnnotationAttr | None:
        """The hints for the inner loop over the remainder."""
    @property
    def followup_all(self) -> LoopAnnotationAttr | None:
        """The hints for all four loops."""
    @staticmethod
    def get(disable: ir.BoolAttr | None = ..., count: ir.IntegerAttr | None = ..., followup_outer: LoopAnnotationAttr | None = ..., followup_inner: LoopAnnotationAttr | None = ..., followup_remainder_outer: LoopAnnotationAttr | None = ..., followup_remainder_inner: LoopAnnotationAttr | None = ..., followup_all: LoopAnnotationAttr | None = ..., *, context: ir.Context | None = ...) -> LoopUnrollAndJamAttr:
        """The `#llvm.loop_unroll_and_jam` with these parameters.

        disable: `true` forbids the transformation, and `false` asks for it.
        count: The number of copies of the outer body.
        followup_outer: The hints for the unrolled outer loop.
        followup_inner: The hints for the fused inner loop.
        followup_remainder_outer: The hints for the outer loop over the remainder.
        followup_remainder_inner: The hints for the inner loop over the remainder.
        followup_all: The hints for all four loops."""

class LoopUnrollAttr(ir.Attribute):
    """Hints for unrolling: `#llvm.loop_unroll<count = 4 : i32>`."""
    __match_args__ = ('disable', 'count', 'runtime_disable', 'full', 'followup_unrolled', 'followup_remainder', 'followup_all')
    @property
    def disable(self) -> ir.BoolAttr | None:
        """`true` forbids unrolling, and `false` asks for it."""
    @property
    def count(self) -> ir.IntegerAttr | None:
        """The number of copies of the body."""
    @property
    def runtime_disable(self) -> ir.BoolAttr | None:
        """Whether to leave the loop alone if its trip count is known only at run time."""
    @property
    def full(self) -> ir.BoolAttr | None:
        """Whether to unroll it until no loop is left."""
    @property
    def followup_unrolled(self) -> LoopAnnotationAttr | None:
        """The hints for the unrolled loop."""
    @property
    def followup_remainder(self) -> LoopAnnotationAttr | None:
        """The hints for the loop over the remainder."""
    @property
    def followup_all(self) -> LoopAnnotationAttr | None:
        """The hints for both loops."""
    @staticmethod
    def get(disable: ir.BoolAttr | None = ..., count: ir.IntegerAttr | None = ..., runtime_disable: ir.BoolAttr | None = ..., full: ir.BoolAttr | None = ..., followup_unrolled: LoopAnnotationAttr | None = ..., followup_remainder: LoopAnnotationAttr | None = ..., followup_all: LoopAnnotationAttr | None = ..., *, context: ir.Context | None = ...) -> LoopUnrollAttr:
        """The `#llvm.loop_unroll` with these parameters.

        disable: `true` forbids unrolling, and `false` asks for it.
        count: The number of copies of the body.
        runtime_disable: Whether to leave the loop alone if its trip count is known only at run time.
        full: Whether to unroll it until no loop is left.
        followup_unrolled: The hints for the unrolled loop.
        followup_remainder: The hints for the loop over the remainder.
        followup_all: The hints for both loops."""

class LoopUnswitchAttr(ir.Attribute):
    """A hint for moving conditions out of a loop: `#llvm.loop_unswitch<partialDisable = true>`."""
    __match_args__ = ('partial_disable',)
    @property
    def partial_disable(self) -> ir.BoolAttr | None:
        """Whether to leave alone a condition that is invariant only on some paths."""
    @staticmethod
    def get(partial_disable: ir.BoolAttr | None = ..., *, context: ir.Context | None = ...) -> LoopUnswitchAttr:
        """The `#llvm.loop_unswitch` with these parameters.

        partial_disable: Whether to leave alone a condition that is invariant only on some paths."""

class LoopVectorizeAttr(ir.Attribute):
    """Hints for the vectorizer: `#llvm.loop_vectorize<disable = false, width = 8 : i32>`."""
    __match_args__ = ('disable', 'predicate_enable', 'scalable_enable', 'width', 'followup_vectorized', 'followup_epilogue', 'followup_all')
    @property
    def disable(self) -> ir.BoolAttr | None:
        """`true` forbids vectorizing, and `false` asks for it."""
    @property
    def predicate_enable(self) -> ir.BoolAttr | None:
        """Whether to mask the last iteration, which saves a scalar loop for the remainder."""
    @property
    def scalable_enable(self) -> ir.BoolAttr | None:
        """Whether to use scalable vectors."""
    @property
    def width(self) -> ir.IntegerAttr | None:
        """The number of lanes."""
    @property
    def followup_vectorized(self) -> LoopAnnotationAttr | None:
        """The hints for the vector loop."""
    @property
    def followup_epilogue(self) -> LoopAnnotationAttr | None:
        """The hints for the loop over the remainder."""
    @property
    def followup_all(self) -> LoopAnnotationAttr | None:
        """The hints for both loops."""
    @staticmethod
    def get(disable: ir.BoolAttr | None = ..., predicate_enable: ir.BoolAttr | None = ..., scalable_enable: ir.BoolAttr | None = ..., width: ir.IntegerAttr | None = ..., followup_vectorized: LoopAnnotationAttr | None = ..., followup_epilogue: LoopAnnotationAttr | None = ..., followup_all: LoopAnnotationAttr | None = ..., *, context: ir.Context | None = ...) -> LoopVectorizeAttr:
        """The `#llvm.loop_vectorize` with these parameters.

        disable: `true` forbids vectorizing, and `false` asks for it.
        predicate_enable: Whether to mask the last iteration, which saves a scalar loop for the remainder.
        scalable_enable: Whether to use scalable vectors.
        width: The number of lanes.
        followup_vectorized: The hints for the vector loop.
        followup_epilogue: The hints for the loop over the remainder.
        followup_all: The hints for both loops."""

class MdAddrSpaceCastAttr(ir.Attribute):
    """A pointer that is cast to another address space, as metadata: `#llvm.md_addrspacecast<#llvm.md_null<0>, 3>`."""
    __match_args__ = ('pointer', 'address_space')
    @property
    def pointer(self) -> ir.Attribute:
        """An `MdGlobalValueAttr`, an `MdNullAttr` or another cast."""
    @property
    def address_space(self) -> int:
        """The address space of the result."""
    @staticmethod
    def get(pointer: ir.Attribute, address_space: int, *, context: ir.Context | None = ...) -> MdAddrSpaceCastAttr:
        """The `#llvm.md_addrspacecast` with these parameters.

        pointer: An `MdGlobalValueAttr`, an `MdNullAttr` or another cast.
        address_space: The address space of the result."""

class MdConstantAttr(ir.Attribute):
    """A constant as metadata: `#llvm.md_const<8 : i32>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> ir.Attribute:
        """The constant."""
    @staticmethod
    def get(value: ir.Attribute, *, context: ir.Context | None = ...) -> MdConstantAttr:
        """The `#llvm.md_const` with these parameters.

        value: The constant."""

class MdFuncAttr(ir.Attribute):
    """`#llvm.md_func`, which was MLIR 23's name for `#llvm.md_global_value`."""
    __match_args__ = ()

class MdGlobalValueAttr(ir.Attribute):
    """The address of a function or a global as metadata: `#llvm.md_global_value<@table>`."""
    __match_args__ = ('name',)
    @property
    def name(self) -> ir.FlatSymbolRefAttr:
        """Its symbol."""
    @staticmethod
    def get(name: ir.FlatSymbolRefAttr, *, context: ir.Context | None = ...) -> MdGlobalValueAttr:
        """The `#llvm.md_global_value` with these parameters.

        name: Its symbol."""

class MdNodeAttr(ir.Attribute):
    """A tuple: `#llvm.md_node<#llvm.md_string<"size">, #llvm.md_const<8 : i32>>`."""
    __match_args__ = ('operands',)
    @property
    def operands(self) -> list[ir.Attribute]:
        """What it holds, which is usually other metadata. As in MLIR, that is not checked."""
    @staticmethod
    def get(operands: Sequence[ir.Attribute] = ..., *, context: ir.Context | None = ...) -> MdNodeAttr:
        """The `#llvm.md_node` with these parameters.

        operands: What it holds, which is usually other metadata. As in MLIR, that is not checked."""

class MdNullAttr(ir.Attribute):
    """A null pointer as metadata: `#llvm.md_null<0>`."""
    __match_args__ = ('address_space',)
    @property
    def address_space(self) -> int:
        """The pointer's address space."""
    @staticmethod
    def get(address_space: int, *, context: ir.Context | None = ...) -> MdNullAttr:
        """The `#llvm.md_null` with these parameters.

        address_space: The pointer's address space."""

class MdStringAttr(ir.Attribute):
    """A string as metadata: `#llvm.md_string<"size">`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> ir.StringAttr:
        """The string."""
    @staticmethod
    def get(value: ir.StringAttr, *, context: ir.Context | None = ...) -> MdStringAttr:
        """The `#llvm.md_string` with these parameters.

        value: The string."""

class MemProfContextSizeAttr(ir.Attribute):
    """How much one whole stack of calls allocated: `#llvm.memprof_context_size<id = 1, size = 64>`."""
    __match_args__ = ('id', 'size')
    @property
    def id(self) -> int:
        """The hash of the stack."""
    @property
    def size(self) -> int:
        """The number of bytes."""
    @staticmethod
    def get(id: int, size: int, *, context: ir.Context | None = ...) -> MemProfContextSizeAttr:
        """The `#llvm.memprof_context_size` with these parameters.

        id: The hash of the stack.
        size: The number of bytes."""

class MemProfMibAttr(ir.Attribute):
    """How the memory that one chain of calls allocated was used:
    `#llvm.memprof_mib<call_stack = [1, 2], alloc_type = "cold">`."""
    __match_args__ = ('call_stack', 'alloc_type', 'context_sizes')
    @property
    def call_stack(self) -> list[int]:
        """The ids of the calls, starting at the allocation. There is at least one."""
    @property
    def alloc_type(self) -> ir.StringAttr:
        """The verdict, such as `"cold"` or `"notcold"`."""
    @property
    def context_sizes(self) -> list[MemProfContextSizeAttr]:
        """How much each whole stack that starts with these calls allocated."""
    @overload
    @staticmethod
    def get(*, call_stack: Sequence[int] = ..., alloc_type: ir.StringAttr, context_sizes: Sequence[MemProfContextSizeAttr] = ..., context: ir.Context | None = ...) -> MemProfMibAttr:
        """The `#llvm.memprof_mib` with these parameters.

        call_stack: The ids of the calls, starting at the allocation. There is at least one.
        alloc_type: The verdict, such as `"cold"` or `"notcold"`.
        context_sizes: How much each whole stack that starts with these calls allocated."""
    @overload
    @staticmethod
    def get(call_stack: Sequence[int], alloc_type: ir.StringAttr, *, context_sizes: Sequence[MemProfContextSizeAttr] = ..., context: ir.Context | None = ...) -> MemProfMibAttr:
        """The `#llvm.memprof_mib` with these parameters.

        call_stack: The ids of the calls, starting at the allocation. There is at least one.
        alloc_type: The verdict, such as `"cold"` or `"notcold"`.
        context_sizes: How much each whole stack that starts with these calls allocated."""

MemRefElementType = ir.MemRefElementType

class MemoryEffectsAttr(ir.Attribute):
    """What a function may do to each part of memory: `#llvm.memory_effects<other = none, argMem = read, ..>`."""
    __match_args__ = ('other', 'arg_mem', 'inaccessible_mem', 'errno_mem', 'target_mem0', 'target_mem1')
    @property
    def other(self) -> ModRef:
        """Its effect on the memory that no other field covers."""
    @property
    def arg_mem(self) -> ModRef:
        """Its effect on the memory that its arguments point to."""
    @property
    def inaccessible_mem(self) -> ModRef:
        """Its effect on the memory that the module cannot reach."""
    @property
    def errno_mem(self) -> ModRef:
        """Its effect on `errno`."""
    @property
    def target_mem0(self) -> ModRef:
        """Its effect on the first piece of state that the target defines."""
    @property
    def target_mem1(self) -> ModRef:
        """Its effect on the second piece of state that the target defines."""
    @staticmethod
    def get(other: ModRef, arg_mem: ModRef, inaccessible_mem: ModRef, errno_mem: ModRef, target_mem0: ModRef, target_mem1: ModRef, *, context: ir.Context | None = ...) -> MemoryEffectsAttr:
        """The `#llvm.memory_effects` with these parameters.

        other: Its effect on the memory that no other field covers.
        arg_mem: Its effect on the memory that its arguments point to.
        inaccessible_mem: Its effect on the memory that the module cannot reach.
        errno_mem: Its effect on `errno`.
        target_mem0: Its effect on the first piece of state that the target defines.
        target_mem1: Its effect on the second piece of state that the target defines."""

class MetadataType(ir.Type):
    """`!llvm.metadata`: metadata as an operand."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> MetadataType:
        """The `!llvm.metadata` with these parameters."""

class MmraTagAttr(ir.Attribute):
    """A tag that relaxes the memory model: `#llvm.mmra_tag<"amdgpu-as":"local">`.

    Two operations need no ordering if they have tags with the same prefix and share none of those tags."""
    __match_args__ = ('prefix', 'suffix')
    @property
    def prefix(self) -> bytes:
        """The family of tags."""
    @property
    def suffix(self) -> bytes:
        """The member of that family."""
    @staticmethod
    def get(prefix: bytes | str = ..., suffix: bytes | str = ..., *, context: ir.Context | None = ...) -> MmraTagAttr:
        """The `#llvm.mmra_tag` with these parameters.

        prefix: The family of tags.
        suffix: The member of that family."""

class ModRef(StrEnum):
    """What may be done to a part of memory."""
    NONE = 'none'
    READ = 'read'
    WRITE = 'write'
    READWRITE = 'readwrite'

class ModuleFlagAttr(ir.Attribute):
    """A setting that linked modules must reconcile: `#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>`."""
    __match_args__ = ('behavior', 'key', 'value')
    @property
    def behavior(self) -> ModuleFlagBehavior:
        """What linking does when two modules have the key."""
    @property
    def key(self) -> ir.StringAttr:
        """The name of the setting."""
    @property
    def value(self) -> ir.Attribute:
        """An array of `CallGraphProfileEntryAttr` for the key `"CG Profile"`, a `ProfileSummaryAttr` for
        `"ProfileSummary"`, and for any other an integer, a string or an array of one or more strings."""
    @staticmethod
    def get(behavior: ModuleFlagBehavior, key: ir.StringAttr, value: ir.Attribute, *, context: ir.Context | None = ...) -> ModuleFlagAttr:
        """The `#llvm.mlir.module_flag` with these parameters.

        behavior: What linking does when two modules have the key.
        key: The name of the setting.
        value: An array of `CallGraphProfileEntryAttr` for the key `"CG Profile"`, a `ProfileSummaryAttr` for `"ProfileSummary"`, and for any other an integer, a string or an array of one or more strings."""

class ModuleFlagBehavior(StrEnum):
    """What linking does with two values of one module flag."""
    ERROR = 'error'
    WARNING = 'warning'
    REQUIRE = 'require'
    OVERRIDE = 'override'
    APPEND = 'append'
    APPEND_UNIQUE = 'append_unique'
    MAX = 'max'
    MIN = 'min'

class OverflowFlags(StrEnum):
    """The ways in which an integer operation promises not to wrap: `#llvm.overflow<nsw, nuw>`."""
    NSW = 'nsw'
    NUW = 'nuw'

class OverflowFlagsAttr(ir.Attribute):
    """The ways in which an integer operation promises not to wrap: `#llvm.overflow<nsw, nuw>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> list[OverflowFlags]:
        ...
    @staticmethod
    def get(value: Sequence[OverflowFlags] = ..., *, context: ir.Context | None = ...) -> OverflowFlagsAttr:
        """The `#llvm.overflow` with these parameters."""

class PointerType(LaidOutType, ir.VectorElementType):
    """A pointer, which does not say what it points to: `!llvm.ptr` or `!llvm.ptr<3>`."""
    __match_args__ = ('address_space',)
    @property
    def address_space(self) -> int:
        """The target's number for the memory that it points into."""
    @staticmethod
    def get(address_space: int = ..., *, context: ir.Context | None = ...) -> PointerType:
        """The `!llvm.ptr` with these parameters.

        address_space: The target's number for the memory that it points into."""

class PoisonAttr(ir.Attribute):
    """`#llvm.poison`: the result of an invalid operation, which spreads to whatever is computed from it."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> PoisonAttr:
        """The `#llvm.poison` with these parameters."""

class PpcFp128Type(ir.FloatType, LaidOutType):
    """`!llvm.ppc_fp128`: PowerPC's float, the sum of two `f64`s. It is a `FloatType` with no
    `format`, so unlike in MLIR no number can have this type."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> PpcFp128Type:
        """The `!llvm.ppc_fp128` with these parameters."""

class ProfileFormat(StrEnum):
    """How a profile was taken."""
    SAMPLEPROFILE = 'SampleProfile'
    INSTRPROF = 'InstrProf'
    CSINSTRPROF = 'CSInstrProf'

class ProfileSummaryAttr(ir.Attribute):
    """Totals over the counters of a profile, by which LLVM tells hot code from cold:
    `#llvm.profile_summary<format = InstrProf, total_count = 90, ..>`."""
    __match_args__ = ('format', 'total_count', 'max_count', 'max_internal_count', 'max_function_count', 'num_counts', 'num_functions', 'is_partial_profile', 'partial_profile_ratio', 'detailed_summary')
    @property
    def format(self) -> ProfileFormat:
        """How the profile was taken."""
    @property
    def total_count(self) -> int:
        """The sum of all counters."""
    @property
    def max_count(self) -> int:
        """The greatest counter."""
    @property
    def max_internal_count(self) -> int:
        """The greatest counter that is not at a function's entry."""
    @property
    def max_function_count(self) -> int:
        """The greatest counter at a function's entry."""
    @property
    def num_counts(self) -> int:
        """The number of counters."""
    @property
    def num_functions(self) -> int:
        """The number of functions."""
    @property
    def is_partial_profile(self) -> int | None:
        """1 if code that the profile does not mention may still be hot."""
    @property
    def partial_profile_ratio(self) -> ir.FloatAttr | None:
        """How much of the program a partial profile covers."""
    @property
    def detailed_summary(self) -> list[ProfileSummaryDetailedAttr]:
        """How the total is spread over the counters."""
    @staticmethod
    def get(format: ProfileFormat, total_count: int, max_count: int, max_internal_count: int, max_function_count: int, num_counts: int, num_functions: int, is_partial_profile: int | None = ..., partial_profile_ratio: ir.FloatAttr | None = ..., detailed_summary: Sequence[ProfileSummaryDetailedAttr] = ..., *, context: ir.Context | None = ...) -> ProfileSummaryAttr:
        """The `#llvm.profile_summary` with these parameters.

        format: How the profile was taken.
        total_count: The sum of all counters.
        max_count: The greatest counter.
        max_internal_count: The greatest counter that is not at a function's entry.
        max_function_count: The greatest counter at a function's entry.
        num_counts: The number of counters.
        num_functions: The number of functions.
        is_partial_profile: 1 if code that the profile does not mention may still be hot.
        partial_profile_ratio: How much of the program a partial profile covers.
        detailed_summary: How the total is spread over the counters."""

class ProfileSummaryDetailedAttr(ir.Attribute):
    """How few counters make up a share of a profile's total:
    `#llvm.profile_summary_detailed<cut_off = 990000, min_count = 8, num_counts = 20>`."""
    __match_args__ = ('cut_off', 'min_count', 'num_counts')
    @property
    def cut_off(self) -> int:
        """The share, in millionths."""
    @property
    def min_count(self) -> int:
        """The least of the counters that it takes, starting from the greatest, to reach the share."""
    @property
    def num_counts(self) -> int:
        """The number of those counters."""
    @staticmethod
    def get(cut_off: int, min_count: int, num_counts: int, *, context: ir.Context | None = ...) -> ProfileSummaryDetailedAttr:
        """The `#llvm.profile_summary_detailed` with these parameters.

        cut_off: The share, in millionths.
        min_count: The least of the counters that it takes, starting from the greatest, to reach the share.
        num_counts: The number of those counters."""

class QueryAttr(ir.Attribute):
    ...

class StructBody(StrEnum):
    """What an `IdentifiedStructType` is defined as. It takes the same types of field as a `LiteralStructType`."""
    OPAQUE = 'opaque'
    class Padded(_schema.Record):
        """`(i8, i32)`: fields with the padding that the target wants."""
        __match_args__ = ('value',)
        @property
        def value(self) -> list[ir.Type]:
            ...
        def __init__(self, value: Sequence[ir.Type] = ...) -> None:
            ...
    class Packed(_schema.Record):
        """`packed (i8, i32)`: fields with no padding."""
        __match_args__ = ('value',)
        @property
        def value(self) -> list[ir.Type]:
            ...
        def __init__(self, value: Sequence[ir.Type] = ...) -> None:
            ...

class StructType(_llvm.StructType, LaidOutType):
    """A `LiteralStructType` or an `IdentifiedStructType`. Both are written `!llvm.struct<..>`."""
    __match_args__ = ()

class TailCallKind(StrEnum):
    """Whether a call reuses its caller's frame: `#llvm.tailcallkind<musttail>`."""
    NONE = 'none'
    TAIL = 'tail'
    MUSTTAIL = 'musttail'
    NOTAIL = 'notail'

class TailCallKindAttr(ir.Attribute):
    """Whether a call reuses its caller's frame: `#llvm.tailcallkind<musttail>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> TailCallKind:
        ...
    @staticmethod
    def get(value: TailCallKind, *, context: ir.Context | None = ...) -> TailCallKindAttr:
        """The `#llvm.tailcallkind` with these parameters."""

class TargetAttr(QueryAttr):
    """A machine: `#llvm.target<triple = "x86_64-unknown-linux-gnu", chip = "znver3", features = <["+avx2"]>>`.

    As a `QueryAttr`, it answers to `"triple"`, `"chip"` and `"features"`."""
    __match_args__ = ('triple', 'chip', 'features')
    @property
    def triple(self) -> ir.StringAttr:
        """Its architecture, vendor and system."""
    @property
    def chip(self) -> ir.StringAttr:
        """Its processor."""
    @property
    def features(self) -> TargetFeaturesAttr | None:
        """How it differs from that processor's defaults."""
    @staticmethod
    def get(triple: ir.StringAttr, chip: ir.StringAttr, features: TargetFeaturesAttr | None = ..., *, context: ir.Context | None = ...) -> TargetAttr:
        """The `#llvm.target` with these parameters.

        triple: Its architecture, vendor and system.
        chip: Its processor.
        features: How it differs from that processor's defaults."""

class TargetFeaturesAttr(QueryAttr):
    """Features of a processor that are turned on or off: `#llvm.target_features<["+sse2", "-avx"]>`.

    As a `QueryAttr`, it answers `"+sse2"` with `unit` if it lists that, and `"sse2"` with `true` or `false`."""
    __match_args__ = ('features',)
    @property
    def features(self) -> list[ir.StringAttr]:
        """Each is `+` or `-` and then a name with no comma."""
    @staticmethod
    def get(features: Sequence[ir.StringAttr] = ..., *, context: ir.Context | None = ...) -> TargetFeaturesAttr:
        """The `#llvm.target_features` with these parameters.

        features: Each is `+` or `-` and then a name with no comma."""

class TargetType(ir.Type):
    """A target extension type: `!llvm.target<"spirv.Image", f32, 1, 0>`. The name is not checked."""
    __match_args__ = ('name', 'types', 'integers')
    @property
    def name(self) -> bytes:
        """The name by which the target knows it."""
    @property
    def types(self) -> list[ir.Type]:
        """Its type parameters."""
    @property
    def integers(self) -> list[int]:
        """Its integer parameters."""
    @staticmethod
    def get(name: bytes | str = ..., types: Sequence[ir.Type] = ..., integers: Sequence[int] = ..., *, context: ir.Context | None = ...) -> TargetType:
        """The `!llvm.target` with these parameters.

        name: The name by which the target knows it.
        types: Its type parameters.
        integers: Its integer parameters."""

class TbaaMemberAttr(ir.Attribute):
    """A field of a `TbaaTypeDescriptorAttr`: `#llvm.tbaa_member<#int, 4>`."""
    __match_args__ = ('type_desc', 'offset')
    @property
    def type_desc(self) -> TbaaNodeAttr:
        """The field's type."""
    @property
    def offset(self) -> int:
        """Where the field starts, in bytes."""
    @staticmethod
    def get(type_desc: TbaaNodeAttr, offset: int, *, context: ir.Context | None = ...) -> TbaaMemberAttr:
        """The `#llvm.tbaa_member` with these parameters.

        type_desc: The field's type.
        offset: Where the field starts, in bytes."""

class TbaaNodeAttr(ir.Attribute):
    """A `TbaaRootAttr` or a `TbaaTypeDescriptorAttr`."""
    __match_args__ = ()

class TbaaRootAttr(TbaaNodeAttr):
    """The top of one language's tree of types: `#llvm.tbaa_root<id = "Simple C/C++ TBAA">`."""
    __match_args__ = ('id',)
    @property
    def id(self) -> ir.StringAttr | None:
        """The name of the tree."""
    @staticmethod
    def get(id: ir.StringAttr | None = ..., *, context: ir.Context | None = ...) -> TbaaRootAttr:
        """The `#llvm.tbaa_root` with these parameters.

        id: The name of the tree."""

class TbaaTagAttr(ir.Attribute):
    """What a load or a store accesses: `#llvm.tbaa_tag<base_type = #point, access_type = #int, offset = 4>`."""
    __match_args__ = ('base_type', 'access_type', 'offset', 'is_constant')
    @property
    def base_type(self) -> TbaaTypeDescriptorAttr:
        """The type of the whole object."""
    @property
    def access_type(self) -> TbaaTypeDescriptorAttr:
        """The type of the part that is accessed."""
    @property
    def offset(self) -> int:
        """Where that part starts, in bytes."""
    @property
    def is_constant(self) -> bool:
        """Whether the memory never changes."""
    @staticmethod
    def get(base_type: TbaaTypeDescriptorAttr, access_type: TbaaTypeDescriptorAttr, offset: int, is_constant: bool = ..., *, context: ir.Context | None = ...) -> TbaaTagAttr:
        """The `#llvm.tbaa_tag` with these parameters.

        base_type: The type of the whole object.
        access_type: The type of the part that is accessed.
        offset: Where that part starts, in bytes.
        is_constant: Whether the memory never changes."""

class TbaaTypeDescriptorAttr(TbaaNodeAttr):
    """A type of the source language, as alias analysis sees it: `#llvm.tbaa_type_desc<id = "int", members = {<#char, 0>}>`."""
    __match_args__ = ('id', 'members')
    @property
    def id(self) -> bytes:
        """The name of the type."""
    @property
    def members(self) -> list[TbaaMemberAttr]:
        """A struct's fields. A scalar has one member: the more general type that may also access it."""
    @staticmethod
    def get(id: bytes | str = ..., members: Sequence[TbaaMemberAttr] = ..., *, context: ir.Context | None = ...) -> TbaaTypeDescriptorAttr:
        """The `#llvm.tbaa_type_desc` with these parameters.

        id: The name of the type.
        members: A struct's fields. A scalar has one member: the more general type that may also access it."""

class TokenType(ir.Type):
    """`!llvm.token`: a value that must be traceable to the instruction that made it.

    MLIR 24 has the builtin `token` in its place. Inside this dialect's types both are written `token`, which reads as
    this kind."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> TokenType:
        """The `!llvm.token` with these parameters."""

class UndefAttr(ir.Attribute):
    """`#llvm.undef`: a constant that may have other bits each time that it is used."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> UndefAttr:
        """The `#llvm.undef` with these parameters."""

class UnwindTableKind(StrEnum):
    """Which table a function gets for unwinding its frame: `#llvm.uwtableKind<async>`."""
    NONE = 'none'
    SYNC = 'sync'
    ASYNC = 'async'

class UnwindTableKindAttr(ir.Attribute):
    """Which table a function gets for unwinding its frame: `#llvm.uwtableKind<async>`."""
    __match_args__ = ('value',)
    @property
    def value(self) -> UnwindTableKind:
        ...
    @staticmethod
    def get(value: UnwindTableKind, *, context: ir.Context | None = ...) -> UnwindTableKindAttr:
        """The `#llvm.uwtableKind` with these parameters."""

class VecTypeHintAttr(ir.Attribute):
    """The type that an OpenCL kernel mostly computes with: `#llvm.vec_type_hint<hint = vector<4xf32>>`."""
    __match_args__ = ('hint', 'is_signed')
    @property
    def hint(self) -> ir.TypeAttr:
        """The type."""
    @property
    def is_signed(self) -> bool:
        """Whether its integers are signed."""
    @staticmethod
    def get(hint: ir.TypeAttr, is_signed: bool = ..., *, context: ir.Context | None = ...) -> VecTypeHintAttr:
        """The `#llvm.vec_type_hint` with these parameters.

        hint: The type.
        is_signed: Whether its integers are signed."""

VectorElementType = ir.VectorElementType

class VoidType(ir.Type):
    """`!llvm.void`: the result of a function that returns nothing."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> VoidType:
        """The `!llvm.void` with these parameters."""

class VscaleRangeAttr(ir.Attribute):
    """Bounds on the factor by which scalable vectors grow: `#llvm.vscale_range<minRange = 1 : i32, maxRange = 16 : i32>`."""
    __match_args__ = ('min_range', 'max_range')
    @property
    def min_range(self) -> ir.IntegerAttr:
        """The least factor."""
    @property
    def max_range(self) -> ir.IntegerAttr:
        """The greatest factor, or 0 for no bound."""
    @staticmethod
    def get(min_range: ir.IntegerAttr, max_range: ir.IntegerAttr, *, context: ir.Context | None = ...) -> VscaleRangeAttr:
        """The `#llvm.vscale_range` with these parameters.

        min_range: The least factor.
        max_range: The greatest factor, or 0 for no bound."""

class WorkgroupAttributionAttr(ir.Attribute):
    """The buffer of workgroup memory behind a GPU kernel's argument: `#llvm.mlir.workgroup_attribution<64 : i64, f32>`."""
    __match_args__ = ('num_elements', 'element_type')
    @property
    def num_elements(self) -> ir.IntegerAttr:
        """The number of elements."""
    @property
    def element_type(self) -> ir.TypeAttr:
        """The type of an element."""
    @staticmethod
    def get(num_elements: ir.IntegerAttr, element_type: ir.TypeAttr, *, context: ir.Context | None = ...) -> WorkgroupAttributionAttr:
        """The `#llvm.mlir.workgroup_attribution` with these parameters.

        num_elements: The number of elements.
        element_type: The type of an element."""

class X86AmxType(LaidOutType):
    """`!llvm.x86_amx`: a tile register of x86's matrix extensions."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> X86AmxType:
        """The `!llvm.x86_amx` with these parameters."""

class ZeroAttr(ir.Attribute):
    """`#llvm.zero`: zero, a null pointer, or an aggregate of those."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> ZeroAttr:
        """The `#llvm.zero` with these parameters."""
