//! DWARF's constants, under the names and numbers that LLVM 22 gives them.
//!
//! `gimli` has most of these, but lacks LLVM's own operations and calling conventions and cannot look up a name.

mod operations;
mod tags;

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
    /// The source language of a compile unit: `DW_LANG_Rust`.
    DwarfLanguage {
        C89 = 0x01 "DW_LANG_C89", C = 0x02 "DW_LANG_C", Ada83 = 0x03 "DW_LANG_Ada83",
        CPlusPlus = 0x04 "DW_LANG_C_plus_plus", Cobol74 = 0x05 "DW_LANG_Cobol74", Cobol85 = 0x06 "DW_LANG_Cobol85",
        Fortran77 = 0x07 "DW_LANG_Fortran77", Fortran90 = 0x08 "DW_LANG_Fortran90", Pascal83 = 0x09 "DW_LANG_Pascal83",
        Modula2 = 0x0a "DW_LANG_Modula2", Java = 0x0b "DW_LANG_Java", C99 = 0x0c "DW_LANG_C99",
        Ada95 = 0x0d "DW_LANG_Ada95", Fortran95 = 0x0e "DW_LANG_Fortran95", Pli = 0x0f "DW_LANG_PLI",
        ObjC = 0x10 "DW_LANG_ObjC", ObjCPlusPlus = 0x11 "DW_LANG_ObjC_plus_plus", Upc = 0x12 "DW_LANG_UPC",
        D = 0x13 "DW_LANG_D", Python = 0x14 "DW_LANG_Python", OpenCl = 0x15 "DW_LANG_OpenCL", Go = 0x16 "DW_LANG_Go",
        Modula3 = 0x17 "DW_LANG_Modula3", Haskell = 0x18 "DW_LANG_Haskell", CPlusPlus03 = 0x19 "DW_LANG_C_plus_plus_03",
        CPlusPlus11 = 0x1a "DW_LANG_C_plus_plus_11", OCaml = 0x1b "DW_LANG_OCaml", Rust = 0x1c "DW_LANG_Rust",
        C11 = 0x1d "DW_LANG_C11", Swift = 0x1e "DW_LANG_Swift", Julia = 0x1f "DW_LANG_Julia",
        Dylan = 0x20 "DW_LANG_Dylan", CPlusPlus14 = 0x21 "DW_LANG_C_plus_plus_14", Fortran03 = 0x22 "DW_LANG_Fortran03",
        Fortran08 = 0x23 "DW_LANG_Fortran08", RenderScript = 0x24 "DW_LANG_RenderScript", Bliss = 0x25 "DW_LANG_BLISS",
        Kotlin = 0x26 "DW_LANG_Kotlin", Zig = 0x27 "DW_LANG_Zig", Crystal = 0x28 "DW_LANG_Crystal",
        CPlusPlus17 = 0x2a "DW_LANG_C_plus_plus_17", CPlusPlus20 = 0x2b "DW_LANG_C_plus_plus_20",
        C17 = 0x2c "DW_LANG_C17", Fortran18 = 0x2d "DW_LANG_Fortran18", Ada2005 = 0x2e "DW_LANG_Ada2005",
        Ada2012 = 0x2f "DW_LANG_Ada2012", Hip = 0x30 "DW_LANG_HIP", Assembly = 0x31 "DW_LANG_Assembly",
        CSharp = 0x32 "DW_LANG_C_sharp", Mojo = 0x33 "DW_LANG_Mojo", Glsl = 0x34 "DW_LANG_GLSL",
        GlslEs = 0x35 "DW_LANG_GLSL_ES", Hlsl = 0x36 "DW_LANG_HLSL", OpenClCpp = 0x37 "DW_LANG_OpenCL_CPP",
        CppForOpenCl = 0x38 "DW_LANG_CPP_for_OpenCL", Sycl = 0x39 "DW_LANG_SYCL", Metal = 0x3d "DW_LANG_Metal",
        Ruby = 0x40 "DW_LANG_Ruby", Move = 0x41 "DW_LANG_Move", Hylo = 0x42 "DW_LANG_Hylo",
        MipsAssembler = 0x8001 "DW_LANG_Mips_Assembler", GoogleRenderScript = 0x8e57 "DW_LANG_GOOGLE_RenderScript",
        BorlandDelphi = 0xb000 "DW_LANG_BORLAND_Delphi",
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
