//! The list of the dialect's kinds, with and without the feature `attributes`.

use crate::*;

macro_rules! dialect {
    ($($options:tt)*) => {
        /// The `llvm` dialect.
        #[irkind::dialect(
            name = "llvm",
            interfaces(#[cfg(feature = "bytecode")] irkind_bytecode::Encodings),
            depends(irkind_builtin::Builtin),
            kinds(VoidType, TokenType, LabelType, MetadataType, PpcFp128Type, X86AmxType, ByteType),
            kinds(PointerType, ArrayType),
            kinds(FunctionType, StructType, LiteralStructType, IdentifiedStructType, TargetType),
            $($options)*
        )]
        pub struct Llvm;
    };
}

#[cfg(not(feature = "attributes"))]
dialect!(partial);

#[cfg(feature = "attributes")]
dialect! {
    kinds(AliasScopeDomainAttr, AliasScopeAttr, TbaaNodeAttr, TbaaRootAttr, TbaaTypeDescriptorAttr, TbaaMemberAttr),
    kinds(TbaaTagAttr),
    kinds(CallingConventionAttr),
    kinds(DiLocalVariableAttr, DiGlobalVariableAttr, DiGlobalVariableExpressionAttr, DiLabelAttr),
    kinds(DiImportedEntityAttr, DiAnnotationAttr),
    kinds(DiExpressionAttr, DiExpressionElemAttr),
    kinds(DiNodeAttr, DiTypeAttr, DiVariableAttr, DiLocalScopeAttr, DiAttributeNodeAttr),
    kinds(DiFileAttr, DiCompileUnitAttr, DiSubprogramAttr, DiLexicalBlockAttr, DiLexicalBlockFileAttr, DiModuleAttr),
    kinds(DiNamespaceAttr, DiCommonBlockAttr, DiSourceLanguageNameAttr),
    kinds(DiNullTypeAttr, DiBasicTypeAttr, DiStringTypeAttr, DiDerivedTypeAttr, DiCompositeTypeAttr),
    kinds(DiSubroutineTypeAttr, DiSubrangeAttr, DiGenericSubrangeAttr),
    kinds(FramePointerKindAttr, UnwindTableKindAttr, MemoryEffectsAttr, VscaleRangeAttr, VecTypeHintAttr),
    kinds(WorkgroupAttributionAttr, DenormalFpEnvAttr),
    kinds(UndefAttr, PoisonAttr, ZeroAttr, FastMathFlagsAttr, OverflowFlagsAttr, TailCallKindAttr),
    kinds(DereferenceableAttr, MmraTagAttr),
    kinds(LoopAnnotationAttr, AccessGroupAttr, LoopVectorizeAttr, LoopInterleaveAttr, LoopUnrollAttr),
    kinds(LoopUnrollAndJamAttr, LoopLicmAttr, LoopDistributeAttr, LoopPipelineAttr, LoopPeeledAttr, LoopUnswitchAttr),
    kinds(MdNodeAttr, MdStringAttr, MdConstantAttr, MdGlobalValueAttr, MdNullAttr, MdAddrSpaceCastAttr),
    kinds(FunctionMetadataAttr, attributes::versions::MdFuncAttr),
    kinds(ModuleFlagAttr, DependentLibrariesAttr),
    kinds(FunctionEntryCountAttr, CallGraphProfileEntryAttr, ProfileSummaryAttr, ProfileSummaryDetailedAttr),
    kinds(MemProfMibAttr, MemProfContextSizeAttr),
    kinds(ConstantRangeAttr),
    kinds(LinkageAttr, ComdatAttr, DsoLocalEquivalentAttr, BlockTagAttr, BlockAddressAttr),
    kinds(TargetAttr, TargetFeaturesAttr, AddressSpaceAttr),
}
