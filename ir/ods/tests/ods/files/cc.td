// A dialect that leaves much to C++, which `finish.rs` has in Rust.
include "base.td"

def CC : Dialect {
  let name = "cc";
  let cppNamespace = "::cc";
}

let cppNamespace = "::cc", genSpecializedAttr = 0 in
def Mode : I32EnumAttr<"Mode", "how to combine", [I32EnumAttrCase<"Sum", 0, "sum">, I32EnumAttrCase<"Max", 5, "max">]>;

def CC_Hex : AttrOrTypeParameter<"unsigned", ""> {
  let parser = "parseHex($_parser)";
  let printer = "printHex($_printer, $_self)";
}

def Array : TypeDef<CC, "Array", [ShapedTypeInterface]> {
  let mnemonic = "array";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "mlir::Type":$elementType);
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
}

def Axis : AttrDef<CC, "Axis"> {
  let mnemonic = "axis";
  let parameters = (ins StringRefParameter<>:$name, "int":$size, DefaultValuedParameter<"Mode", "Mode::Sum">:$mode,
                        OptionalParameter<"std::optional<int64_t>">:$priority);
  let assemblyFormat = "`<` struct(params) `>`";
  let builders = [AttrBuilder<(ins "StringRef":$word, "int":$count, "Mode":$how), [{
    return $_get($_ctxt, word, count, how, /*priority=*/std::nullopt);
  }]>];
}

def Window : AttrDef<CC, "Window"> {
  let mnemonic = "window";
  let parameters = (ins CC_Hex:$mask, ArrayRefParameter<"int">:$low, ArrayRefParameter<"int">:$high);
  let assemblyFormat = [{`<` $mask `,` custom<NamedList>($low, "\"low\"") custom<NamedList>($high, "\"high\"") `>`}];
  let skipDefaultBuilders = 1;
}

def Level : AttrDef<CC, "Level", [VerifiableTensorEncoding]> {
  let mnemonic = "level";
  let parameters = (ins "cc::Order":$order, "unsigned":$rank);
  let hasCustomAssemblyFormat = 1;
}
