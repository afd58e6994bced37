//! The attributes of the `llvm` and `dlti` dialects.
//!
//! There are many, and most take any value of each parameter. So each type of parameter says how it is drawn, and
//! most kinds only list their fields.

use super::Generator;
use irkind::{Attribute, Bytes, Result};
use irkind_builtin::{ArrayAttr, BoolAttr, DistinctAttr, FlatSymbolRefAttr, FloatAttr, FusedLoc, IntegerAttr};
use irkind_builtin::{IntegerType, StringAttr, SymbolRefAttr, TypeAttr, UnitAttr};
use irkind_dlti::*;
use irkind_llvm::*;
use std::convert::identity;

impl<'c> Generator<'c> {
    pub(super) fn llvm_attribute(&mut self) -> Result<Attribute<'c>> {
        let is_newer = (self.is_wanted)(MdNodeAttr::get(self.ctx, &[]).into()) && self.rng.u8(..6) == 0;
        Ok(if is_newer { self.any::<AnyNewer>().0 } else { self.any::<AnyOfOurs>().0 })
    }

    fn any<T: Draw<'c>>(&mut self) -> T {
        T::draw(self)
    }

    /// A parameter that MLIR 22 lacks. Most are left out, so that enough values remain which that release takes.
    fn newer<T: Draw<'c> + Default>(&mut self) -> T {
        if self.rng.u8(..4) == 0 { self.any() } else { T::default() }
    }

    /// The name of a type, which MLIR 22 requires.
    fn type_name(&mut self) -> Option<StringAttr<'c>> {
        Some(self.any()).filter(|_| !self.newer::<bool>())
    }

    /// Whether to fill an optional parameter. It gets rarer with depth, since some kinds have a dozen.
    fn fills(&mut self) -> bool {
        !self.is_deep() && self.rng.usize(..self.depth * self.depth + 1) <= 1 && self.rng.u8(..4) > 0
    }
}

/// A parameter of which a random value can be made.
trait Draw<'c> {
    fn draw(g: &mut Generator<'c>) -> Self;
}

impl<'c, T: Draw<'c>> Draw<'c> for Option<T> {
    fn draw(g: &mut Generator<'c>) -> Self {
        g.fills().then(|| g.any())
    }
}

impl<'c, T: Draw<'c>> Draw<'c> for &'c [T] {
    fn draw(g: &mut Generator<'c>) -> Self {
        // Even deep down a list has an item now and then, since MLIR refuses some lists if they are empty.
        let count = if g.fills() { g.rng.usize(..4) } else { usize::from(g.rng.u8(..16) == 0) };
        g.times(count, Generator::any).leak()
    }
}

/// Rows of `Type => expression`, in which the first argument names the generator.
macro_rules! drawn {
    ($g:ident; $($ty:ty => $make:expr,)*) => {$(
        impl<'c> Draw<'c> for $ty {
            fn draw($g: &mut Generator<'c>) -> Self {
                $make
            }
        }
    )*};
}

drawn! { g;
    bool => g.rng.bool(),
    u32 => g.u32(),
    u64 => g.pick(&[0, 1, 5, 64, 1 << 32, u64::MAX]),
    i64 => g.pick(&[0, 8, -1, i64::MAX]),
    Bytes<'c> => Bytes(g.bytes().leak()),
    DiFlags => DiFlags::from_bits_truncate(g.rng.u32(..) & g.rng.u32(..) & g.u32()),
    DiSubprogramFlags => DiSubprogramFlags::from_bits_truncate(g.rng.u32(..) & g.u32()),
    Attribute<'c> => g.attribute(),
    StringAttr<'c> => StringAttr::get(g.ctx, &g.bytes()),
    BoolAttr<'c> => BoolAttr::get(g.ctx, g.any()),
    IntegerAttr<'c> => IntegerAttr::get(g.ctx, IntegerType::get(g.ctx, 32), g.u32()),
    FloatAttr<'c> => FloatAttr::f64(g.ctx, g.rng.f64()),
    TypeAttr<'c> => TypeAttr::get(g.ctx, g.ty()),
    FlatSymbolRefAttr<'c> => SymbolRefAttr::get(g.ctx, g.any::<StringAttr>()).cast(),
    DistinctAttr<'c> => g.draw(|g| DistinctAttr::new(g.ctx, UnitAttr::get(g.ctx))),
    FusedLoc<'c> => g.draw(|g| FusedLoc::fuse(g.ctx, &[g.location()], Some(g.any::<DiScopeAttr>().into()))?.require()),

    DiNullTypeAttr<'c> => Self::get(g.ctx),
    UndefAttr<'c> => Self::get(g.ctx),
    PoisonAttr<'c> => Self::get(g.ctx),
    ZeroAttr<'c> => Self::get(g.ctx),
    LinkageAttr<'c> => Self::get(g.ctx, g.any()),
    ComdatAttr<'c> => Self::get(g.ctx, g.any()),
    FramePointerKindAttr<'c> => Self::get(g.ctx, g.any()),
    UnwindTableKindAttr<'c> => Self::get(g.ctx, g.any()),
    TailCallKindAttr<'c> => Self::get(g.ctx, g.any()),
    FastMathFlagsAttr<'c> => Self::get(g.ctx, FastMathFlags::from_bits_truncate(g.rng.u32(..))),
    OverflowFlagsAttr<'c> => Self::get(g.ctx, OverflowFlags::from_bits_truncate(g.rng.u32(..))),
    // Not through `Generator::draw`, which would offer it for use alone, where MLIR prints what it cannot read.
    DiExpressionElemAttr<'c> => {
        let opcode = if g.rng.u8(..4) == 0 { DwarfOp::LlvmConvert } else { g.any() };
        Self::get_with(g.ctx, opcode, &g.few(Generator::any))
    },
    AliasScopeAttr<'c> => g.draw(|g| {
        let id: Attribute = if g.any() { g.any::<DistinctAttr>().into() } else { g.any::<StringAttr>().into() };
        Self::from_params(g.ctx, AliasScopeAttrParams { id, domain: g.any(), description: g.any() })
    }),
    // Not through `Generator::draw` either, since MLIR 22 takes it only inside a unit.
    DiSourceLanguageNameAttr<'c> => {
        let is_named: bool = g.newer();
        let plain =
            if is_named { Self::from_name(g.ctx, g.any(), g.any()) } else { Self::from_language(g.ctx, g.any()) };
        plain.with_params(|name| name.dialect = g.newer()).unwrap()
    },
    DiCompileUnitAttr<'c> => g.draw(|g| {
        let unit = Self::get(g.ctx, g.any::<DistinctAttr>(), g.any(), g.any::<DiFileAttr>(), g.any(), g.any());
        unit.with_params(|unit| {
            (unit.producer, unit.name_table_kind, unit.split_debug_filename) = (g.any(), g.any(), g.any());
            if g.newer() {
                (unit.rec_id, unit.is_rec_self, unit.id, unit.source_language) = (g.any(), g.any(), g.any(), g.any());
                (unit.file, unit.is_debug_info_for_profiling, unit.imported_entities) = (g.any(), g.any(), g.any());
            }
        })
    }),
    DiDerivedTypeAttr<'c> => g.draw(|g| Self::get(g.ctx).with_params(|ty| {
        (ty.tag, ty.name, ty.base_type, ty.size_in_bits) = (g.any(), g.any(), g.any(), g.any());
        (ty.align_in_bits, ty.offset_in_bits) = (g.any(), g.any());
        (ty.dwarf_address_space, ty.extra_data) = (g.any(), g.any());
        if g.rng.bool() {
            (ty.file, ty.line, ty.scope, ty.flags) = (g.any(), g.any(), g.any(), g.any());
            ty.extra_data = ty.extra_data.or_else(|| g.maybe(|g| DiNodeAttr::from_attribute(g.any::<IntegerAttr>())));
        }
    })),
    DenormalMode => g.rng.i8(-1..4).try_into().unwrap(),
    MdAddrSpaceCastAttr<'c> => g.draw(|g| {
        let pointers: [Attribute; 2] = [g.any::<MdNullAttr>().into(), g.any::<MdGlobalValueAttr>().into()];
        Self::try_get(g.ctx, g.pick(&pointers), g.any())
    }),
    ConstantRangeAttr<'c> => g.draw(|g| Self::try_get(g.ctx, g.pick(&[1, 8, 64, 200]), g.any::<i64>(), g.any::<i64>())),
    TargetFeaturesAttr<'c> => {
        let features = g.few(|g| format!("{}{}", g.pick(&["+", "-"]), g.text()));
        Self::from_list(g.ctx, &features.join(",")).unwrap()
    },
    ModuleFlagAttr<'c> => g.draw(|g| {
        let (key, value): (_, Attribute) = match g.rng.u8(..5) {
            0 => ("CG Profile", ArrayAttr::get(g.ctx, &g.few(|g| g.any::<CallGraphProfileEntryAttr>().into())).into()),
            1 => ("ProfileSummary", g.any::<ProfileSummaryAttr>().into()),
            2 => ("PIC Level", g.any::<IntegerAttr>().into()),
            3 => ("riscv-isa", ArrayAttr::get(g.ctx, &[g.any::<StringAttr>().into()]).into()),
            _ => ("target-abi", g.any::<StringAttr>().into()),
        };
        Self::try_get(g.ctx, g.any(), StringAttr::get(g.ctx, key), value)
    }),

    EntryKey<'c> => if g.rng.u8(..4) == 0 { Self::Type(g.ty()) } else { Self::Name(g.any()) },
    TargetSystemSpecAttr<'c> => g.draw(|g| {
        let devices = g.few(|g| DataLayoutEntryAttr::get(g.ctx, g.any::<EntryKey>(), g.any::<TargetDeviceSpecAttr>()));
        Self::try_get(g.ctx, &devices)
    }),
    TargetDeviceSpecAttr<'c> => g.draw(|g| Self::try_get(g.ctx, &g.few(Generator::any))),
}

/// Draws enums by their numbers, most of which are small.
macro_rules! enums {
    ($($ty:ident)*) => {
        drawn!(g; $($ty => loop {
            if let Ok(value) = u32::from(g.rng.u16(..) >> g.rng.u8(..16)).try_into() {
                break value;
            }
        },)*);
    };
}

enums! {
    Linkage Comdat FramePointerKind UnwindTableKind TailCallKind ModRef ModuleFlagBehavior ProfileFormat DiEmissionKind
    DiNameTableKind CallingConvention DwarfEncoding DwarfCallingConvention DwarfOp DwarfTag DwarfLanguage
    DwarfLanguageName DwarfLanguageDialect
}

/// Draws a field with the generator's method of this name, or else by its type.
macro_rules! field {
    ($g:ident) => {
        $g.any()
    };
    ($g:ident $draw:ident) => {
        $g.$draw()
    };
}

/// Draws kinds whose fields are all drawn by their types. Those after a semicolon came after MLIR 22.
macro_rules! records {
    ($($kind:ident = $params:ident { $($field:ident $(= $draw:ident)?),* $(; $($newer:ident),*)? })*) => {
        drawn!(g; $($kind<'c> => g.draw(|g| {
            Self::from_params(g.ctx, $params { $($field: field!(g $($draw)?),)* $($($newer: g.newer()),*)? })
        }),)*);
    };
}

records! {
    AliasScopeDomainAttr = AliasScopeDomainAttrParams { id, description }
    TbaaRootAttr = TbaaRootAttrParams { id }
    TbaaTypeDescriptorAttr = TbaaTypeDescriptorAttrParams { id, members }
    TbaaMemberAttr = TbaaMemberAttrParams { type_desc, offset }
    TbaaTagAttr = TbaaTagAttrParams { base_type, access_type, offset, is_constant }
    CallingConventionAttr = CallingConventionAttrParams { value }
    DiLocalVariableAttr = DiLocalVariableAttrParams { scope, name, file, line, arg, align_in_bits, ty, flags }
    DiGlobalVariableAttr = DiGlobalVariableAttrParams { scope, name, linkage_name, file, line, ty, is_local_to_unit,
        is_defined, align_in_bits }
    DiGlobalVariableExpressionAttr = DiGlobalVariableExpressionAttrParams { var, expr }
    DiLabelAttr = DiLabelAttrParams { scope, name, file, line }
    DiImportedEntityAttr = DiImportedEntityAttrParams { tag, scope, entity, file, line, name, elements }
    DiAnnotationAttr = DiAnnotationAttrParams { name, value }
    DiExpressionAttr = DiExpressionAttrParams { operations }
    DiFileAttr = DiFileAttrParams { name, directory }
    DiSubprogramAttr = DiSubprogramAttrParams { rec_id, is_rec_self, id, compile_unit, scope, name, linkage_name, file,
        line, scope_line, subprogram_flags, ty, retained_nodes, annotations }
    DiLexicalBlockAttr = DiLexicalBlockAttrParams { scope, file, line, column }
    DiLexicalBlockFileAttr = DiLexicalBlockFileAttrParams { scope, file, discriminator }
    DiModuleAttr = DiModuleAttrParams { file, scope, name, config_macros, include_path, api_notes, line, is_decl }
    DiNamespaceAttr = DiNamespaceAttrParams { name, scope, export_symbols }
    DiCommonBlockAttr = DiCommonBlockAttrParams { scope, decl, name, file, line }
    DiBasicTypeAttr = DiBasicTypeAttrParams { tag, name = type_name, size_in_bits, encoding }
    DiStringTypeAttr = DiStringTypeAttrParams { tag, name = type_name, size_in_bits, align_in_bits, string_length,
        string_length_exp, string_location_exp, encoding; char_type }
    DiCompositeTypeAttr = DiCompositeTypeAttrParams { rec_id, is_rec_self, tag, name, file, line, scope, base_type,
        flags, size_in_bits, align_in_bits, data_location, rank, allocated, associated, elements; identifier,
        discriminator }
    DiSubroutineTypeAttr = DiSubroutineTypeAttrParams { calling_convention, types }
    DiSubrangeAttr = DiSubrangeAttrParams { count, lower_bound, upper_bound, stride }
    DiGenericSubrangeAttr = DiGenericSubrangeAttrParams { count, lower_bound, upper_bound, stride }
    MemoryEffectsAttr = MemoryEffectsAttrParams { other, arg_mem, inaccessible_mem, errno_mem, target_mem0, target_mem1
        }
    VscaleRangeAttr = VscaleRangeAttrParams { min_range, max_range }
    VecTypeHintAttr = VecTypeHintAttrParams { hint, is_signed }
    WorkgroupAttributionAttr = WorkgroupAttributionAttrParams { num_elements, element_type }
    DereferenceableAttr = DereferenceableAttrParams { bytes, may_be_null }
    MmraTagAttr = MmraTagAttrParams { prefix, suffix }
    LoopAnnotationAttr = LoopAnnotationAttrParams { disable_nonforced, vectorize, interleave, unroll, unroll_and_jam,
        licm, distribute, pipeline, peeled, unswitch, must_progress, is_vectorized, start_loc, end_loc,
        parallel_accesses; id, align }
    AccessGroupAttr = AccessGroupAttrParams { id }
    LoopVectorizeAttr = LoopVectorizeAttrParams { disable, predicate_enable, scalable_enable, width,
        followup_vectorized, followup_epilogue, followup_all }
    LoopInterleaveAttr = LoopInterleaveAttrParams { count }
    LoopUnrollAttr = LoopUnrollAttrParams { disable, count, runtime_disable, full, followup_unrolled,
        followup_remainder, followup_all }
    LoopUnrollAndJamAttr = LoopUnrollAndJamAttrParams { disable, count, followup_outer, followup_inner,
        followup_remainder_outer, followup_remainder_inner, followup_all }
    LoopLicmAttr = LoopLicmAttrParams { disable, versioning_disable }
    LoopDistributeAttr = LoopDistributeAttrParams { disable, followup_coincident, followup_sequential,
        followup_fallback, followup_all }
    LoopPipelineAttr = LoopPipelineAttrParams { disable, initiation_interval }
    LoopPeeledAttr = LoopPeeledAttrParams { count }
    LoopUnswitchAttr = LoopUnswitchAttrParams { partial_disable }
    CallGraphProfileEntryAttr = CallGraphProfileEntryAttrParams { from, to, count }
    ProfileSummaryAttr = ProfileSummaryAttrParams { format, total_count, max_count, max_internal_count,
        max_function_count, num_counts, num_functions, is_partial_profile, partial_profile_ratio, detailed_summary }
    ProfileSummaryDetailedAttr = ProfileSummaryDetailedAttrParams { cut_off, min_count, num_counts }
    DependentLibrariesAttr = DependentLibrariesAttrParams { libraries }
    DsoLocalEquivalentAttr = DsoLocalEquivalentAttrParams { symbol }
    BlockTagAttr = BlockTagAttrParams { id }
    BlockAddressAttr = BlockAddressAttrParams { function, tag }
    TargetAttr = TargetAttrParams { triple, chip, features }
    AddressSpaceAttr = AddressSpaceAttrParams { address_space }
    DenormalFpEnvAttr = DenormalFpEnvAttrParams { default_output_mode, default_input_mode, float_output_mode,
        float_input_mode }
    FunctionEntryCountAttr = FunctionEntryCountAttrParams { entry_count, imports }
    MemProfMibAttr = MemProfMibAttrParams { call_stack, alloc_type, context_sizes }
    MemProfContextSizeAttr = MemProfContextSizeAttrParams { id, size }
    MdNodeAttr = MdNodeAttrParams { operands }
    MdStringAttr = MdStringAttrParams { value }
    MdConstantAttr = MdConstantAttrParams { value }
    MdGlobalValueAttr = MdGlobalValueAttrParams { name }
    MdNullAttr = MdNullAttrParams { address_space }
    FunctionMetadataAttr = FunctionMetadataAttrParams { name, node }
    DataLayoutEntryAttr = DataLayoutEntryAttrParams { key, value }
    DataLayoutSpecAttr = DataLayoutSpecAttrParams { entries }
    MapAttr = MapAttrParams { entries }
    FunctionPointerAlignmentAttr = FunctionPointerAlignmentAttrParams { alignment, is_function_dependent }
}

/// An attribute of a kind that came after MLIR 22.
struct AnyNewer<'c>(Attribute<'c>);

/// Any other attribute of the two dialects.
struct AnyOfOurs<'c>(Attribute<'c>);

/// Draws a group as one of its members. Deep down it takes the first, which holds no member of the group.
macro_rules! groups {
    ($($group:ident by $convert:path: $($member:ident)*;)*) => {
        drawn!(g; $($group<'c> => {
            let members: &[fn(&mut Generator<'c>) -> Self] = &[$(|g| $convert(g.any::<$member>().cast())),*];
            if g.is_deep() { members[0](g) } else { g.pick(members)(g) }
        },)*);
    };
}

groups! {
    TbaaNodeAttr by identity: TbaaRootAttr TbaaTypeDescriptorAttr;
    DiTypeAttr by identity: DiNullTypeAttr DiBasicTypeAttr DiStringTypeAttr DiDerivedTypeAttr DiCompositeTypeAttr
        DiSubroutineTypeAttr;
    DiVariableAttr by identity: DiGlobalVariableAttr DiLocalVariableAttr;
    DiScopeAttr by identity: DiFileAttr DiCompileUnitAttr DiSubprogramAttr DiLexicalBlockAttr DiLexicalBlockFileAttr
        DiModuleAttr DiNamespaceAttr DiCommonBlockAttr DiCompositeTypeAttr DiDerivedTypeAttr;
    DiNodeAttr by identity: DiAnnotationAttr DiTypeAttr DiScopeAttr DiVariableAttr DiLabelAttr DiImportedEntityAttr
        DiSubrangeAttr DiGenericSubrangeAttr;
    AnyOfOurs by AnyOfOurs: AliasScopeDomainAttr AliasScopeAttr TbaaRootAttr TbaaTypeDescriptorAttr TbaaMemberAttr
        TbaaTagAttr CallingConventionAttr DiLocalVariableAttr DiGlobalVariableAttr DiGlobalVariableExpressionAttr
        DiLabelAttr DiImportedEntityAttr DiAnnotationAttr DiExpressionAttr DiFileAttr DiCompileUnitAttr DiSubprogramAttr
        DiLexicalBlockAttr DiLexicalBlockFileAttr DiModuleAttr DiNamespaceAttr DiCommonBlockAttr DiBasicTypeAttr
        DiStringTypeAttr DiDerivedTypeAttr DiCompositeTypeAttr DiSubroutineTypeAttr DiSubrangeAttr DiGenericSubrangeAttr
        MemoryEffectsAttr VscaleRangeAttr VecTypeHintAttr WorkgroupAttributionAttr DereferenceableAttr MmraTagAttr
        LoopAnnotationAttr AccessGroupAttr LoopVectorizeAttr LoopInterleaveAttr LoopUnrollAttr LoopUnrollAndJamAttr
        LoopLicmAttr LoopDistributeAttr LoopPipelineAttr LoopPeeledAttr LoopUnswitchAttr ModuleFlagAttr
        CallGraphProfileEntryAttr ProfileSummaryAttr ProfileSummaryDetailedAttr DependentLibrariesAttr ConstantRangeAttr
        DsoLocalEquivalentAttr BlockTagAttr BlockAddressAttr TargetAttr TargetFeaturesAttr AddressSpaceAttr
        FramePointerKindAttr UnwindTableKindAttr FastMathFlagsAttr OverflowFlagsAttr TailCallKindAttr LinkageAttr
        ComdatAttr DiNullTypeAttr UndefAttr PoisonAttr ZeroAttr DataLayoutEntryAttr DataLayoutSpecAttr MapAttr
        TargetDeviceSpecAttr TargetSystemSpecAttr FunctionPointerAlignmentAttr;
    AnyNewer by AnyNewer: DenormalFpEnvAttr FunctionEntryCountAttr DiSourceLanguageNameAttr
        MemProfMibAttr MdNodeAttr MdStringAttr MdConstantAttr MdAddrSpaceCastAttr FunctionMetadataAttr;
}
