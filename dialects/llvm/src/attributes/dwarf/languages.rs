//! The source languages that DWARF knows.

constants! {
    /// A source language, by its code in DWARF 5: `DW_LANG_C11`.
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
        CppForOpenCl = 0x38 "DW_LANG_CPP_for_OpenCL", Sycl = 0x39 "DW_LANG_SYCL",
        CPlusPlus23 = 0x3a "DW_LANG_C_plus_plus_23", Odin = 0x3b "DW_LANG_Odin", P4 = 0x3c "DW_LANG_P4",
        Metal = 0x3d "DW_LANG_Metal", C23 = 0x3e "DW_LANG_C23", Fortran23 = 0x3f "DW_LANG_Fortran23",
        Ruby = 0x40 "DW_LANG_Ruby", Move = 0x41 "DW_LANG_Move", Hylo = 0x42 "DW_LANG_Hylo", V = 0x43 "DW_LANG_V",
        Algol68 = 0x44 "DW_LANG_Algol68", Nim = 0x45 "DW_LANG_Nim", Erlang = 0x46 "DW_LANG_Erlang",
        Elixir = 0x47 "DW_LANG_Elixir", Gleam = 0x48 "DW_LANG_Gleam", Roc = 0x49 "DW_LANG_Roc",
        MipsAssembler = 0x8001 "DW_LANG_Mips_Assembler", GoogleRenderScript = 0x8e57 "DW_LANG_GOOGLE_RenderScript",
        BorlandDelphi = 0xb000 "DW_LANG_BORLAND_Delphi",
    }
}

constants! {
    /// A source language with no version, by its name in DWARF 6: `DW_LNAME_C`.
    DwarfLanguageName {
        Ada = 0x01 "DW_LNAME_Ada", Bliss = 0x02 "DW_LNAME_BLISS", C = 0x03 "DW_LNAME_C",
        CPlusPlus = 0x04 "DW_LNAME_C_plus_plus", Cobol = 0x05 "DW_LNAME_Cobol", Crystal = 0x06 "DW_LNAME_Crystal",
        D = 0x07 "DW_LNAME_D", Dylan = 0x08 "DW_LNAME_Dylan", Fortran = 0x09 "DW_LNAME_Fortran",
        Go = 0x0a "DW_LNAME_Go", Haskell = 0x0b "DW_LNAME_Haskell", Java = 0x0c "DW_LNAME_Java",
        Julia = 0x0d "DW_LNAME_Julia", Kotlin = 0x0e "DW_LNAME_Kotlin", Modula2 = 0x0f "DW_LNAME_Modula2",
        Modula3 = 0x10 "DW_LNAME_Modula3", ObjC = 0x11 "DW_LNAME_ObjC", ObjCPlusPlus = 0x12 "DW_LNAME_ObjC_plus_plus",
        OCaml = 0x13 "DW_LNAME_OCaml", OpenClC = 0x14 "DW_LNAME_OpenCL_C", Pascal = 0x15 "DW_LNAME_Pascal",
        Pli = 0x16 "DW_LNAME_PLI", Python = 0x17 "DW_LNAME_Python", RenderScript = 0x18 "DW_LNAME_RenderScript",
        Rust = 0x19 "DW_LNAME_Rust", Swift = 0x1a "DW_LNAME_Swift", Upc = 0x1b "DW_LNAME_UPC",
        Zig = 0x1c "DW_LNAME_Zig", Assembly = 0x1d "DW_LNAME_Assembly", CSharp = 0x1e "DW_LNAME_C_sharp",
        Mojo = 0x1f "DW_LNAME_Mojo", Glsl = 0x20 "DW_LNAME_GLSL", GlslEs = 0x21 "DW_LNAME_GLSL_ES",
        Hlsl = 0x22 "DW_LNAME_HLSL", OpenClCpp = 0x23 "DW_LNAME_OpenCL_CPP",
        CppForOpenCl = 0x24 "DW_LNAME_CPP_for_OpenCL", Sycl = 0x25 "DW_LNAME_SYCL", Ruby = 0x26 "DW_LNAME_Ruby",
        Move = 0x27 "DW_LNAME_Move", Hylo = 0x28 "DW_LNAME_Hylo", Hip = 0x29 "DW_LNAME_HIP",
        Odin = 0x2a "DW_LNAME_Odin", P4 = 0x2b "DW_LNAME_P4", Metal = 0x2c "DW_LNAME_Metal", V = 0x2d "DW_LNAME_V",
        Algol68 = 0x2e "DW_LNAME_Algol68", Nim = 0x2f "DW_LNAME_Nim", Erlang = 0x30 "DW_LNAME_Erlang",
        Elixir = 0x31 "DW_LNAME_Elixir", Gleam = 0x32 "DW_LNAME_Gleam", Roc = 0x33 "DW_LNAME_Roc",
    }
}

constants! {
    /// The model by which a GPU runs a source language: `DW_LLVM_LANG_DIALECT_simt`.
    DwarfLanguageDialect {
        Simt = 0x01 "DW_LLVM_LANG_DIALECT_simt", Tile = 0x02 "DW_LLVM_LANG_DIALECT_tile",
    }
}
