// A dialect of enums, which the toy dialect refers to.
#ifndef HW_TD
#define HW_TD
include "base.td"

def HW : Dialect {
  let name = "hw";
  let summary = "the hardware that toy programs run on";
  let cppNamespace = "::acme::hw";
  let useDefaultAttributePrinterParser = 1;
}

let cppNamespace = "::acme::hw", genSpecializedAttr = 0 in {
  def Space : I32EnumAttr<"Space", "where memory lives", [
    I32EnumAttrCase<"Global", 1, "global">, I32EnumAttrCase<"ON_CHIP", 3, "on_chip">]>;

  def Rounding : I32EnumAttr<"Rounding", "a rounding mode", [
    I32EnumAttrCase<"Up", 0, "up">, I32EnumAttrCase<"HalfEven", 1, "half-even">]>;

  def Access : I32BitEnumAttr<"Access", "what a kernel may do", [
    I32BitEnumAttrCase<"Nothing", 0, "nothing">, I32BitEnumAttrCase<"Read", 1, "read">,
    I32BitEnumAttrCase<"Write", 2, "write">, I32BitEnumAttrCase<"Both", 3, "both">]>;

  let separator = ", " in
  def Hints : I32BitEnumAttr<"Hints", "hints for the cache", [
    I32BitEnumAttrCase<"Hot", 1, "hot">, I32BitEnumAttrCase<"Streamed", 16, "streamed">]>;

  def Lanes : I32BitEnumAttr<"Lanes", "the lanes in use", [
    I32BitEnumAttrCase<"Low", 1, "low">, I32BitEnumAttrCase<"High", 2, "high">]>;
}

def SpaceAttr : EnumAttr<HW, Space, "space"> { let assemblyFormat = "`<` $value `>`"; }
def AccessAttr : EnumAttr<HW, Access, "access">;

def Cache : AttrDef<HW, "Cache"> {
  let mnemonic = "cache";
  let parameters = (ins "Lanes":$lanes, OptionalParameter<"Access">:$access,
                        DefaultValuedParameter<"Rounding", "Rounding::Up">:$roundingMode, EnumParameter<Hints>:$hints);
  let assemblyFormat = "`<` struct(params) `>`";
}
#endif
