// A dialect with a kind for each rule of formats, parameters and interfaces.
include "hw.td"

def Toy : Dialect {
  let name = "toy";
  let cppNamespace = "::acme::toy";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

class ToyAttr<string name, string word, list<Trait> traits = []> : AttrDef<Toy, name, traits> { let mnemonic = word; }
class ToyType<string name, string word, list<Trait> traits = []> : TypeDef<Toy, name, traits> { let mnemonic = word; }

def Token : ToyType<"Token", "async.token", [MemRefElementTypeInterface, VectorElementTypeInterface]>;

def Tile : ToyType<"Tile", "tile", [ShapedTypeInterface]> {
  let summary = "a block of elements";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "::mlir::Type":$elementType,
                        OptionalParameter<"hw::SpaceAttr">:$space);
  let assemblyFormat = "`<` `[` $shape `]` $elementType (`,` $space^)? `>`";
  let genVerifyDecl = 1;
}

def Pointer : ToyType<"Pointer", "ptr", [PtrLikeTypeInterface]> {
  let parameters = (ins "mlir::Type":$elementType, SpaceAttr:$memorySpace);
  let assemblyFormat = "`<` $elementType `,` qualified($memorySpace) `>`";
}

def Range : ToyType<"Range", "range"> {
  let parameters = (ins "unsigned":$min, OptionalParameter<"std::optional<unsigned>">:$max);
  let assemblyFormat = "`[` $min `` `:` ($max^)? `]`";
}

def Grid : ToyAttr<"Grid", "grid", [VerifiableTensorEncoding]> {
  let parameters = (ins ArrayRefParameter<"int64_t">:$sizes);
  let assemblyFormat = "`<` custom<DimensionList>($sizes) `>`";
  let genMnemonicAlias = 1;
}

def Swizzle : ToyAttr<"Swizzle", "swizzle", [MemRefLayoutAttrInterface]> {
  let parameters = (ins "mlir::AffineMap":$map, "mlir::DenseI32ArrayAttr":$order);
  let assemblyFormat = "`<` struct(params) `>`";
}

def Target : ToyAttr<"Target", "target"> {
  let parameters = (ins
    StringRefParameter<"the name of the chip", [{"t\"1"}]>:$chip,
    DefaultValuedParameter<"uint32_t", "kNoLimit">:$maxThreads,
    DefaultValuedParameter<"hw::SpaceAttr", "hw::SpaceAttr::get($_ctxt, hw::Space::Global)">:$space,
    DefaultValuedParameter<"mlir::Attribute", "$_builder.getI32ArrayAttr({8, 4})">:$block,
    DefaultValuedParameter<"mlir::Type", "mlir::IntegerType::get($_ctxt, /*width=*/32)">:$type,
    DefaultValuedParameter<"int", "countCores()">:$cores);
  let assemblyFormat = "(`<` struct(params)^ `>`)?";
  let extraClassDeclaration = "static constexpr uint32_t kNoLimit = std::numeric_limits<uint32_t>::max();";
}

def Version : ToyAttr<"Version", "version"> {
  let parameters = (ins OptionalParameter<"std::optional<int>">:$epoch, StringRefParameter<>:$name,
                        OptionalParameter<"int">:$patch);
  let assemblyFormat = "`<` params `>`";
}

def Axes : ToyAttr<"Axes", "axes"> {
  let parameters = (ins OptionalArrayRefParameter<"hw::SpaceAttr">:$spaces);
  let assemblyFormat = "`[` (`]`) : ($spaces^ `]`)?";
}

def Unroll : ToyAttr<"Unroll", "unroll"> {
  let parameters = (ins DefaultValuedParameter<"int", "1">:$count);
  let assemblyFormat = "(`by` $count^)?";
}

def Scale : ToyAttr<"Scale", "scale"> {
  let parameters = (ins "int":$a, "int":$b, OptionalParameter<"bool">:$exact);
  let assemblyFormat = "`<` $a `*` `(` $b `)` `>` (`exact` `=` $exact^)?";
}

def Null : ToyAttr<"Null", "null", [TypedAttrInterface]> {
  let parameters = (ins AttributeSelfTypeParameter<"", "PointerType">:$type);
  let assemblyFormat = "";
}

def Constant : ToyAttr<"Constant", "const", [TypedAttrInterface]> {
  let parameters = (ins "llvm::APInt":$value, AttributeSelfTypeParameter<"">:$type);
  let assemblyFormat = "`<` $value `>`";
}

def Zero : ToyAttr<"Zero", "zero", [TypedAttrInterface]> {
  let parameters = (ins "mlir::IntegerType":$type);
  let assemblyFormat = "`<` $type `>`";
}

def Layout : ToyAttr<"Layout", "layout"> {
  let parameters = (ins "LayoutTree":$tree);
  let hasCustomAssemblyFormat = 1;
}

def Boxed : ToyType<"Boxed", "boxed"> {
  let parameters = (ins ArrayRefParameter<"std::pair<int, mlir::Type>">:$slots);
  let hasCustomAssemblyFormat = 1;
}

def Path : ToyAttr<"Path", "path"> {
  let parameters = (ins ArrayRefParameter<"int">:$steps);
  let assemblyFormat = "custom<Steps>($steps)";
}

def View : ToyType<"View", "view"> {
  let parameters = (ins Layout:$layout, "elsewhere::OwnerAttr":$owner);
  let assemblyFormat = "`<` $layout `,` $owner `>`";
  let skipDefaultBuilders = 1;
}
