//! DWARF's constants, under the names and numbers that LLVM 24 gives them.
//!
//! `gimli` has most of these, but lacks LLVM's own operations and calling conventions and cannot look up a name.

mod languages;
mod operations;
mod tags;

pub use languages::{DwarfLanguage, DwarfLanguageDialect, DwarfLanguageName};
pub use operations::DwarfOp;
pub use tags::DwarfTag;

constants! {
    /// How the bits of a basic type are read: `DW_ATE_signed`.
    DwarfEncoding {
        Address = 0x01 "DW_ATE_address", Boolean = 0x02 "DW_ATE_boolean", ComplexFloat = 0x03 "DW_ATE_complex_float",
        Float = 0x04 "DW_ATE_float", Signed = 0x05 "DW_ATE_signed", SignedChar = 0x06 "DW_ATE_signed_char",
        Unsigned = 0x07 "DW_ATE_unsigned", UnsignedChar = 0x08 "DW_ATE_unsigned_char",
        ImaginaryFloat = 0x09 "DW_ATE_imaginary_float", PackedDecimal = 0x0a "DW_ATE_packed_decimal",
        NumericString = 0x0b "DW_ATE_numeric_string", Edited = 0x0c "DW_ATE_edited",
        SignedFixed = 0x0d "DW_ATE_signed_fixed", UnsignedFixed = 0x0e "DW_ATE_unsigned_fixed",
        DecimalFloat = 0x0f "DW_ATE_decimal_float", Utf = 0x10 "DW_ATE_UTF", Ucs = 0x11 "DW_ATE_UCS",
        Ascii = 0x12 "DW_ATE_ASCII", HpComplexFloat = 0x81 "DW_ATE_HP_complex_float",
        HpFloat128 = 0x82 "DW_ATE_HP_float128", HpComplexFloat128 = 0x83 "DW_ATE_HP_complex_float128",
        HpFloathpintel = 0x84 "DW_ATE_HP_floathpintel", HpImaginaryFloat90 = 0x85 "DW_ATE_HP_imaginary_float90",
        HpImaginaryFloat128 = 0x86 "DW_ATE_HP_imaginary_float128",
    }
}

constants! {
    /// How a debugger must call a function: `DW_CC_normal`.
    DwarfCallingConvention {
        Normal = 0x01 "DW_CC_normal", Program = 0x02 "DW_CC_program", Nocall = 0x03 "DW_CC_nocall",
        PassByReference = 0x04 "DW_CC_pass_by_reference", PassByValue = 0x05 "DW_CC_pass_by_value",
        GnuRenesasSh = 0x40 "DW_CC_GNU_renesas_sh", GnuBorlandFastcallI386 = 0x41 "DW_CC_GNU_borland_fastcall_i386",
        BorlandSafecall = 0xb0 "DW_CC_BORLAND_safecall", BorlandStdcall = 0xb1 "DW_CC_BORLAND_stdcall",
        BorlandPascal = 0xb2 "DW_CC_BORLAND_pascal", BorlandMsfastcall = 0xb3 "DW_CC_BORLAND_msfastcall",
        BorlandMsreturn = 0xb4 "DW_CC_BORLAND_msreturn", BorlandThiscall = 0xb5 "DW_CC_BORLAND_thiscall",
        BorlandFastcall = 0xb6 "DW_CC_BORLAND_fastcall", LlvmVectorcall = 0xc0 "DW_CC_LLVM_vectorcall",
        LlvmWin64 = 0xc1 "DW_CC_LLVM_Win64", LlvmSysV64 = 0xc2 "DW_CC_LLVM_X86_64SysV",
        LlvmAapcs = 0xc3 "DW_CC_LLVM_AAPCS", LlvmAapcsVfp = 0xc4 "DW_CC_LLVM_AAPCS_VFP",
        LlvmIntelOclBicc = 0xc5 "DW_CC_LLVM_IntelOclBicc", LlvmSpirFunction = 0xc6 "DW_CC_LLVM_SpirFunction",
        LlvmDeviceKernel = 0xc7 "DW_CC_LLVM_DeviceKernel", LlvmSwift = 0xc8 "DW_CC_LLVM_Swift",
        LlvmPreserveMost = 0xc9 "DW_CC_LLVM_PreserveMost", LlvmPreserveAll = 0xca "DW_CC_LLVM_PreserveAll",
        LlvmX86RegCall = 0xcb "DW_CC_LLVM_X86RegCall", LlvmM68kRtd = 0xcc "DW_CC_LLVM_M68kRTD",
        LlvmPreserveNone = 0xcd "DW_CC_LLVM_PreserveNone", LlvmRiscvVectorCall = 0xce "DW_CC_LLVM_RISCVVectorCall",
        LlvmSwiftTail = 0xcf "DW_CC_LLVM_SwiftTail", LlvmRiscvVlsCall = 0xd0 "DW_CC_LLVM_RISCVVLSCall",
        GdbIbmOpenCl = 0xff "DW_CC_GDB_IBM_OpenCL",
    }
}
