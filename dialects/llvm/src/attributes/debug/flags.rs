//! The flags and the small enums of debug information. Each has the number that it has in MLIR.

/// The properties of a type, a member or a variable: `Public`, or `"Artificial|ObjectPointer"`.
#[irkind::flags(quoted, separator = "|")]
pub enum DiFlags {
    /// No flag.
    #[param(keyword = "Zero")]
    Zero = 0,
    /// A private member.
    #[param(keyword = "Private")]
    Private = 0x1,
    /// A protected member.
    #[param(keyword = "Protected")]
    Protected = 0x2,
    /// A public member. It has the bits of both other levels of access.
    #[param(keyword = "Public")]
    Public = 0x3,
    /// MLIR's other name for [`PRIVATE`](Self::PRIVATE).
    #[param(keyword = "Bit0")]
    Bit0 = 0x1,
    /// MLIR's other name for [`PROTECTED`](Self::PROTECTED).
    #[param(keyword = "Bit1")]
    Bit1 = 0x2,
    /// A type that is declared but not defined.
    #[param(keyword = "FwdDecl")]
    FwdDecl = 0x4,
    /// A block, in Apple's extension of C.
    #[param(keyword = "AppleBlock")]
    AppleBlock = 0x8,
    /// A bit that LLVM no longer uses.
    #[param(keyword = "ReservedBit4")]
    ReservedBit4 = 0x10,
    /// A virtual base class.
    #[param(keyword = "Virtual")]
    Virtual = 0x20,
    /// The compiler invented it.
    #[param(keyword = "Artificial")]
    Artificial = 0x40,
    /// An `explicit` constructor or conversion.
    #[param(keyword = "Explicit")]
    Explicit = 0x80,
    /// A C function that declares its arguments.
    #[param(keyword = "Prototyped")]
    Prototyped = 0x100,
    /// An Objective-C class whose implementation is known.
    #[param(keyword = "ObjcClassComplete")]
    ObjcClassComplete = 0x200,
    /// The `this` or `self` of a method.
    #[param(keyword = "ObjectPointer")]
    ObjectPointer = 0x400,
    /// An array that is a SIMD vector.
    #[param(keyword = "Vector")]
    Vector = 0x800,
    /// A static member.
    #[param(keyword = "StaticMember")]
    StaticMember = 0x1000,
    /// A method qualified with `&`.
    #[param(keyword = "LValueReference")]
    LvalueReference = 0x2000,
    /// A method qualified with `&&`.
    #[param(keyword = "RValueReference")]
    RvalueReference = 0x4000,
    /// An anonymous struct or union whose members belong to the enclosing type.
    #[param(keyword = "ExportSymbols")]
    ExportSymbols = 0x8000,
    /// A class with one of Microsoft's models of inheritance. MLIR gives all three models this bit.
    #[param(keyword = "SingleInheritance")]
    SingleInheritance = 0x1_0000,
    /// The same bit as [`SINGLE_INHERITANCE`](Self::SINGLE_INHERITANCE).
    #[param(keyword = "MultipleInheritance")]
    MultipleInheritance = 0x1_0000,
    /// The same bit as [`SINGLE_INHERITANCE`](Self::SINGLE_INHERITANCE).
    #[param(keyword = "VirtualInheritance")]
    VirtualInheritance = 0x1_0000,
    /// A virtual method that overrides none.
    #[param(keyword = "IntroducedVirtual")]
    IntroducedVirtual = 0x4_0000,
    /// A member that is a bit field.
    #[param(keyword = "BitField")]
    BitField = 0x8_0000,
    /// A function that never returns.
    #[param(keyword = "NoReturn")]
    NoReturn = 0x10_0000,
    /// A type that calls pass by value.
    #[param(keyword = "TypePassByValue")]
    TypePassByValue = 0x40_0000,
    /// A type that calls pass by address.
    #[param(keyword = "TypePassByReference")]
    TypePassByReference = 0x80_0000,
    /// An enum whose names are scoped.
    #[param(keyword = "EnumClass")]
    EnumClass = 0x100_0000,
    /// A function that only forwards to another.
    #[param(keyword = "Thunk")]
    Thunk = 0x200_0000,
    /// A class that is not trivial in the sense of C++.
    #[param(keyword = "NonTrivial")]
    NonTrivial = 0x400_0000,
    /// A type stored with its highest byte first.
    #[param(keyword = "BigEndian")]
    BigEndian = 0x800_0000,
    /// A type stored with its lowest byte first.
    #[param(keyword = "LittleEndian")]
    LittleEndian = 0x1000_0000,
    /// A function in which every call has debug information.
    #[param(keyword = "AllCallsDescribed")]
    AllCallsDescribed = 0x2000_0000,
}

/// The text of [`DiFlags`] in a node. MLIR prints all three names of the bit for inheritance, so we do too.
pub(super) mod as_in_mlir {
    use super::DiFlags;
    use irkind::{ParseError, Parser, Printer};

    pub(crate) fn print(flags: DiFlags, printer: &mut Printer<'_>) {
        if flags.contains(DiFlags::SINGLE_INHERITANCE) {
            let all_names = "SingleInheritance|MultipleInheritance|VirtualInheritance";
            printer.string(flags.to_string().replace("SingleInheritance", all_names));
        } else {
            printer.print(flags);
        }
    }

    pub(crate) fn parse(parser: &mut Parser<'_>) -> Result<DiFlags, ParseError> {
        parser.parse()
    }
}

/// The properties of a function: `Definition`, or `"Definition|Optimized"`.
#[irkind::flags(quoted, separator = "|")]
pub enum DiSubprogramFlags {
    /// A virtual method.
    #[param(keyword = "Virtual")]
    Virtual,
    /// A virtual method that subclasses must define.
    #[param(keyword = "PureVirtual")]
    PureVirtual,
    /// Other units cannot see it.
    #[param(keyword = "LocalToUnit")]
    LocalToUnit,
    /// It has a body here.
    #[param(keyword = "Definition")]
    Definition,
    /// Its code was optimized.
    #[param(keyword = "Optimized")]
    Optimized,
    /// Fortran's `pure`.
    #[param(keyword = "Pure")]
    Pure,
    /// Fortran's `elemental`.
    #[param(keyword = "Elemental")]
    Elemental,
    /// Fortran's `recursive`.
    #[param(keyword = "Recursive")]
    Recursive,
    /// The program starts here.
    #[param(keyword = "MainSubprogram")]
    MainSubprogram,
    /// A method declared `= delete`.
    #[param(keyword = "Deleted")]
    Deleted,
    /// An Objective-C method that is called without a message.
    #[param(keyword = "ObjCDirect")]
    ObjcDirect = 0x800,
}

/// How much debug information a compile unit puts in the object file.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, irkind::Param)]
#[non_exhaustive]
pub enum DiEmissionKind {
    /// Nothing.
    #[param(keyword = "None")]
    None,
    /// Lines, types and variables.
    #[param(keyword = "Full")]
    Full,
    /// Only what a backtrace needs.
    #[param(keyword = "LineTablesOnly")]
    LineTablesOnly,
    /// Only the assembler's directives for files and lines.
    #[param(keyword = "DebugDirectivesOnly")]
    DebugDirectivesOnly,
}

/// Which index of names a compile unit gives the debugger.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, irkind::Param)]
#[non_exhaustive]
pub enum DiNameTableKind {
    /// The one that the target and the version of DWARF call for.
    #[param(keyword = "Default")]
    Default,
    /// GNU's lists of public names.
    #[param(keyword = "GNU")]
    Gnu,
    /// No index.
    #[param(keyword = "None")]
    None,
    /// Apple's accelerator tables.
    #[param(keyword = "Apple")]
    Apple,
}
