// The classes that the test files use. With MLIR defined they are MLIR's own. Otherwise they are stand-ins with only
// the fields that irkind-ods reads, so that the saved JSON is small and holds nothing of MLIR's.
#ifndef BASE_TD
#define BASE_TD
#ifdef MLIR
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/TensorEncoding.td"
#else

def ins;

class Dialect {
  string name = ?;
  string summary = ?;
  string cppNamespace = name;
  bit useDefaultAttributePrinterParser = 0;
  bit useDefaultTypePrinterParser = 0;
}

class Trait;
class Twin<string name> : Trait {
  string cppInterfaceName = name;
  string cppNamespace = "::mlir";
}
def TypedAttrInterface : Twin<"TypedAttr">;
def MemRefLayoutAttrInterface : Twin<"MemRefLayoutAttrInterface">;
def VerifiableTensorEncoding : Twin<"VerifiableTensorEncoding">;
def MemRefElementTypeInterface : Twin<"MemRefElementTypeInterface">;
def VectorElementTypeInterface : Twin<"VectorElementTypeInterface">;
def PtrLikeTypeInterface : Twin<"PtrLikeTypeInterface">;
def ShapedTypeInterface : Twin<"ShapedType">;

class AttrBuilder<dag arguments, code cpp> {
  dag dagParams = arguments;
  code body = cpp;
}

class AttrOrTypeDef<Dialect owner, string name, list<Trait> listed> {
  Dialect dialect = owner;
  string cppClassName = name;
  string cppType = owner.cppNamespace # "::" # name;
  list<Trait> traits = listed;
  string summary = "";
  string mnemonic = ?;
  string assemblyFormat = ?;
  dag parameters = (ins);
  bit hasCustomAssemblyFormat = 0;
  bit genVerifyDecl = 0;
  bit genMnemonicAlias = 0;
  bit skipDefaultBuilders = 0;
  list<AttrBuilder> builders = [];
  string extraClassDeclaration = "";
}
class AttrDef<Dialect owner, string name, list<Trait> listed = []> : AttrOrTypeDef<owner, name # "Attr", listed>;
class TypeDef<Dialect owner, string name, list<Trait> listed = []> : AttrOrTypeDef<owner, name # "Type", listed>;

class AttrOrTypeParameter<string type, string text, string value = ""> {
  string cppType = type;
  string summary = text;
  string defaultValue = value;
  string parser = ?;
  string printer = ?;
}
class DefaultValuedParameter<string type, string value> : AttrOrTypeParameter<type, "", value>;
class OptionalParameter<string type> : AttrOrTypeParameter<type, "", type # "()">;
class StringRefParameter<string text = "", string value = ""> : AttrOrTypeParameter<"llvm::StringRef", text, value>;
class ArrayRefParameter<string item> : AttrOrTypeParameter<"llvm::ArrayRef<" # item # ">", "">;
class OptionalArrayRefParameter<string item> : OptionalParameter<"llvm::ArrayRef<" # item # ">">;
class AttributeSelfTypeParameter<string text, string type = "Type">
    : AttrOrTypeParameter<type, text, !if(!eq(type, "Type"), "NoneType::get($_ctxt)", "")>;

class EnumCase<string name, int number, string keyword> {
  string symbol = name;
  int value = number;
  string str = keyword;
}
class I32EnumAttrCase<string name, int number, string keyword = name> : EnumCase<name, number, keyword>;
class I32BitEnumAttrCase<string name, int number, string keyword = name> : EnumCase<name, number, keyword>;

class EnumInfo<string name, string text, list<EnumCase> cases> {
  string className = name;
  string summary = text;
  string cppNamespace = "";
  list<EnumCase> enumerants = cases;
  bit genSpecializedAttr = 1;
}
class I32EnumAttr<string name, string text, list<EnumCase> cases> : EnumInfo<name, text, cases>;
class I32BitEnumAttr<string name, string text, list<EnumCase> cases> : EnumInfo<name, text, cases> {
  string separator = "|";
  bit printBitEnumPrimaryGroups = 0;
  bit printBitEnumQuoted = 1;
}
class EnumParameter<EnumInfo info> : AttrOrTypeParameter<info.cppNamespace # "::" # info.className, ""> {
  let printer = "$_printer << spell($_self)";
}
class EnumAttr<Dialect owner, EnumInfo info, string name> : AttrDef<owner, info.className> {
  let summary = info.summary;
  let mnemonic = name;
  let parameters = (ins EnumParameter<info>:$value);
  let assemblyFormat = "$value";
}

#endif
#endif
