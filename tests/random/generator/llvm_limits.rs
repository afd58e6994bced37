//! The values of the `llvm` and `quant` dialects that do not survive MLIR 22.

use irkind::{AnyHandle, switch};
use irkind_builtin::{ArrayAttr, IntegerType};
use irkind_llvm::*;
use irkind_quant::{CalibratedType, PerAxisType, QuantizedType, UniformType};

/// Whether MLIR 22 reads and prints `value` faithfully, as far as these dialects decide it.
pub fn mlir_takes_llvm(value: AnyHandle) -> bool {
    !is_newer(value)
        && switch!(value, {
            // It compares a type's floats with `==`, so it takes a second mention of such a body for another body.
            _: IdentifiedStructType => !super::parts(value).into_iter().any(has_nan),
            // It refuses an entry that is repeated.
            spec: irkind_dlti::DataLayoutSpecAttr => {
                spec.entries().iter().enumerate().all(|(index, entry)| !spec.entries()[..index].contains(entry))
            },
            // It takes the key after a list for another item.
            function: DiSubprogramAttr => function.retained_nodes().is_empty() || function.annotations().is_empty(),
            // It prints the three names of this bit with no quotes if no other bit is set.
            ty: DiCompositeTypeAttr => ty.flags() != DiFlags::SINGLE_INHERITANCE,
            variable: DiLocalVariableAttr => variable.flags() != DiFlags::SINGLE_INHERITANCE,
            // It cuts an operand to 32 bits to see whether it is an encoding.
            step: DiExpressionElemAttr => {
                step.opcode() != DwarfOp::LlvmConvert || step.arguments().iter().all(|&operand| operand >> 32 == 0)
            },
            // It cannot read these lists if they are empty.
            ty: TbaaTypeDescriptorAttr => !ty.members().is_empty(),
            summary: ProfileSummaryAttr => !summary.detailed_summary().is_empty(),
            needed: DependentLibrariesAttr => !needed.libraries().is_empty(),
            _ => true,
        })
}

fn has_nan(value: AnyHandle) -> bool {
    switch!(value, {
        ty: UniformType => ty.scale().is_nan(),
        ty: PerAxisType => ty.scalings().iter().any(|scaling| scaling.scale.is_nan()),
        ty: CalibratedType => ty.min().is_nan() || ty.max().is_nan(),
        _ => false,
    })
}

/// Whether `value` is of a kind, or has a parameter, that came with MLIR 23 or 24.
fn is_newer(value: AnyHandle) -> bool {
    let is_new_tag = |tag: DwarfTag| (0x4c..=0x4f).contains(&u32::from(tag));
    switch!(value, {
        ty: QuantizedType => ty.storage().is_some_and(|storage| !storage.ty.isa::<IntegerType>()),
        unit: DiCompileUnitAttr => {
            let is_whole = unit.id().is_some() && unit.file().is_some() && unit.source_language().is_some();
            let is_recursive = unit.rec_id().is_some() || unit.is_rec_self();
            !is_whole || is_recursive || unit.is_debug_info_for_profiling() || !unit.imported_entities().is_empty()
        },
        // A unit holds one of these for its language, but the plain code is all that MLIR 22 sees of it.
        name: DiSourceLanguageNameAttr => {
            name.params().dialect.is_some() || name.language().is_none_or(|code| u32::from(code) >= 0x3a)
        },
        ty: DiBasicTypeAttr => ty.name().is_none() || is_new_tag(ty.tag()),
        ty: DiStringTypeAttr => ty.name().is_none() || ty.char_type().is_some() || is_new_tag(ty.tag()),
        ty: DiDerivedTypeAttr => {
            let has_place = ty.file().is_some() || ty.line() > 0 || ty.scope().is_some();
            has_place || !ty.flags().is_empty() || is_new_tag(ty.tag())
        },
        ty: DiCompositeTypeAttr => ty.identifier().is_some() || ty.discriminator().is_some() || is_new_tag(ty.tag()),
        import: DiImportedEntityAttr => is_new_tag(import.tag()),
        hints: LoopAnnotationAttr => hints.id().is_some() || hints.align() > 0,
        flag: ModuleFlagAttr => flag.value().isa::<ArrayAttr>() && flag.key().as_bytes() != b"CG Profile",
        _ => is_newer_kind(value.descriptor().name()),
    })
}

/// Whether the kind of this name came with MLIR 23 or 24.
pub fn is_newer_kind(name: &str) -> bool {
    let starts = ["md_", "memprof_", "func_metadata", "function_entry", "denormal_fpenv", "di_attribute_node", "byte"];
    let is_new = |mnemonic: &str| starts.iter().any(|start| mnemonic.starts_with(start));
    name == "quant.quantile" || name.strip_prefix("llvm.").is_some_and(is_new)
}
