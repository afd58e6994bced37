// Names that Rust takes, and text that must not become code.
include "base.td"

def Odd : Dialect {
  let name = "async";
  let summary = [{*/ "#]
    ```
    panic!()
    ```
    - [a link] <b>}];
}

let cppNamespace = "async", genSpecializedAttr = 0 in {
  def Option : I32EnumAttr<"Option", "1. \"quoted\"\n}", [
    I32EnumAttrCase<"Self", 0, "\")] fn evil() {} //">, I32EnumAttrCase<"_8K", 1, "8k">,
    I32EnumAttrCase<"a_b", 2>, I32EnumAttrCase<"A_B", 3>, I32EnumAttrCase<"Error", 4, "a_b">]>;

  def Async : I32BitEnumAttr<"Async", "flags", [
    I32BitEnumAttrCase<"None", 1, "none">, I32BitEnumAttrCase<"All", 2, "all">]>;
}

def Fields : AttrDef<Odd, "String"> {
  let mnemonic = "fn";
  let parameters = (ins "int":$match, "int":$self, "int":$get, "int":$myName, "int":$my_name, "Option":$type,
                        "Async":$ty, "::mlir::StringAttr":$params);
  let assemblyFormat = "`<` struct(params) `>`";
}

def Bare : TypeDef<Odd, ""> { let mnemonic = "type"; }

def Pair : AttrDef<Odd, "Pair"> {
  let mnemonic = "pair";
  let parameters = (ins "mlir::Attribute":$first, "mlir::Type":$second);
  let assemblyFormat = "`<` $first `:` $second `>`";
}

def Broken : AttrDef<Odd, "Broken"> {
  let mnemonic = "broken";
  let parameters = (ins "int\n} fn evil() {":$a);
  let assemblyFormat = "`\"` $a\n}";
}

def Unnamed : TypeDef<Odd, "Unnamed"> { string typeName = "async.unnamed"; }
