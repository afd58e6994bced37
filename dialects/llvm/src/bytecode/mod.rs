//! MLIR's binary encodings of the dialect's attributes. It has them for most debug information and for loop
//! annotations. The other attributes, and all types, are written as text.
//!
//! MLIR changes these layouts and keeps their codes, so a kind has a row for each layout. A value that a layout has no
//! place for is written as text. Three layouts changed at some time between the last build of 23 that we have seen
//! and 24, so they have no row for 23.

mod fields;

use crate::*;
use fields::*;
use irkind_bytecode::{MlirRelease, present};

irkind_bytecode::encodings! { Llvm [version = MlirRelease]:
    0 => DiBasicTypeAttr { tag, name as required_string, size_in_bits, encoding as number_or_zero } in ..=22,
    0 => DiBasicTypeAttr { tag, name, size_in_bits, encoding as number_or_zero } in 24..,
    1 => DiCompileUnitAttr {
        rec_id = None, is_rec_self = false, is_debug_info_for_profiling = false, split_debug_filename = None,
        imported_entities = &[], id as present, source_language as language_code, file as present, producer,
        is_optimized, emission_kind, name_table_kind,
    } in ..=22,
    1 => DiCompileUnitAttr {
        rec_id, is_rec_self, id, source_language, file, producer, is_optimized, emission_kind,
        is_debug_info_for_profiling, name_table_kind, split_debug_filename, imported_entities as nodes,
    } in 24..,
    2 => DiCompositeTypeAttr {
        identifier = None, discriminator = None, rec_id, is_rec_self, tag, name, file, line, scope, base_type, flags,
        size_in_bits, align_in_bits, data_location, rank, allocated, associated, elements as nodes,
    } in ..=22,
    2 => DiCompositeTypeAttr {
        rec_id, is_rec_self, tag, name, file, line, scope, base_type, flags, size_in_bits, align_in_bits, data_location,
        rank, allocated, associated, identifier, discriminator, elements as nodes,
    } in 23..,
    3 => DiDerivedTypeAttr {
        file = None, line = 0, scope = None, flags = DiFlags::empty(), tag, name, base_type, size_in_bits,
        align_in_bits, offset_in_bits, dwarf_address_space as flagged, extra_data as any_attribute,
    } in ..=22,
    3 => DiDerivedTypeAttr {
        tag, name, file, line, scope, base_type, size_in_bits, align_in_bits, offset_in_bits,
        dwarf_address_space as flagged, flags, extra_data as any_attribute,
    } in 23..,
    4 => DiExpressionElemAttr { opcode, arguments as unless_empty },
    5 => DiExpressionAttr { operations as nodes },
    6 => DiFileAttr { name as string, directory as string },
    7 => DiGlobalVariableAttr {
        scope, name, linkage_name, file, line, ty, is_local_to_unit, is_defined, align_in_bits,
    },
    8 => DiGlobalVariableExpressionAttr { var, expr },
    9 => DiImportedEntityAttr { tag, scope, entity, file, line, name, elements as nodes },
    10 => DiLabelAttr { scope, name, file, line },
    11 => DiLexicalBlockAttr { scope, file, line, column },
    12 => DiLexicalBlockFileAttr { scope, file, discriminator },
    13 => DiLocalVariableAttr { scope, name, file, line, arg, align_in_bits, ty, flags },
    14 => DiNamespaceAttr { name, scope, export_symbols },
    15 => DiSubprogramAttr {
        rec_id, is_rec_self, id, compile_unit, scope, name, linkage_name, file, line, scope_line, subprogram_flags, ty,
        retained_nodes as any_attributes, annotations as nodes,
    },
    16 => DiSubrangeAttr { count, lower_bound, upper_bound, stride },
    17 => DiSubroutineTypeAttr { calling_convention as number_or_zero, types as nodes },
    18 => LoopAnnotationAttr {
        id = None, align = 0, disable_nonforced, vectorize, interleave, unroll, unroll_and_jam, licm, distribute,
        pipeline, peeled, unswitch, must_progress, is_vectorized, start_loc, end_loc, parallel_accesses as nodes,
    } in ..=22,
    18 => LoopAnnotationAttr {
        id, disable_nonforced, vectorize, interleave, unroll, unroll_and_jam, licm, distribute, pipeline, peeled,
        unswitch, must_progress, is_vectorized, align, start_loc, end_loc, parallel_accesses as nodes,
    } in 24..,
}
