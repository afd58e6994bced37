//! Calling conventions.

use crate::Llvm;

/// The calling convention of a function or a call: `#llvm.cconv<fastcc>`.
#[irkind::attr_def(dialect = Llvm, mnemonic = "cconv")]
pub struct CallingConventionAttr {
    /// The convention.
    value: CallingConvention,
}

constants! {
    /// How a call passes its arguments and which registers it keeps.
    ///
    /// These are the conventions that MLIR can spell, each with the number that it has in LLVM.
    CallingConvention {
        C = 0 "ccc", Fast = 8 "fastcc", Cold = 9 "coldcc", Ghc = 10 "cc_10", Hipe = 11 "cc_11", AnyReg = 13 "anyregcc",
        PreserveMost = 14 "preserve_mostcc", PreserveAll = 15 "preserve_allcc", Swift = 16 "swiftcc",
        CxxFastTls = 17 "cxx_fast_tlscc", Tail = 18 "tailcc", CfGuardCheck = 19 "cfguard_checkcc",
        SwiftTail = 20 "swifttailcc", X86StdCall = 64 "x86_stdcallcc", X86FastCall = 65 "x86_fastcallcc",
        ArmApcs = 66 "arm_apcscc", ArmAapcs = 67 "arm_aapcscc", ArmAapcsVfp = 68 "arm_aapcs_vfpcc",
        Msp430Intr = 69 "msp430_intrcc", X86ThisCall = 70 "x86_thiscallcc", PtxKernel = 71 "ptx_kernelcc",
        PtxDevice = 72 "ptx_devicecc", SpirFunc = 75 "spir_funccc", SpirKernel = 76 "spir_kernelcc",
        IntelOclBi = 77 "intel_ocl_bicc", SysV64 = 78 "x86_64_sysvcc", Win64 = 79 "win64cc",
        X86VectorCall = 80 "x86_vectorcallcc", Hhvm = 81 "hhvmcc", HhvmC = 82 "hhvm_ccc", X86Intr = 83 "x86_intrcc",
        AvrIntr = 84 "avr_intrcc", AvrBuiltin = 86 "avr_builtincc", AmdgpuVs = 87 "amdgpu_vscc",
        AmdgpuGs = 88 "amdgpu_gscc", AmdgpuCs = 90 "amdgpu_cscc", AmdgpuKernel = 91 "amdgpu_kernelcc",
        X86RegCall = 92 "x86_regcallcc", AmdgpuHs = 93 "amdgpu_hscc", Msp430Builtin = 94 "msp430_builtincc",
        AmdgpuLs = 95 "amdgpu_lscc", AmdgpuEs = 96 "amdgpu_escc", Aarch64VectorCall = 97 "aarch64_vectorcallcc",
        Aarch64SveVectorCall = 98 "aarch64_sve_vectorcallcc", WasmEmscriptenInvoke = 99 "wasm_emscripten_invokecc",
        AmdgpuGfx = 100 "amdgpu_gfxcc", M68kIntr = 101 "m68k_intrcc",
    }
}
