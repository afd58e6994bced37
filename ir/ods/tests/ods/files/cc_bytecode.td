// The bytecode encodings of `cc.td`. With MLIR defined the classes are MLIR's own, as in `base.td`.
#ifdef MLIR
include "mlir/IR/BytecodeBase.td"
#else
def attr;
def type;
class Bytecode { string cPrinter = ""; }
class WithPrinter<string text> : Bytecode { let cPrinter = text; }
class Written<string how> : WithPrinter<"$_writer.write" # how # "($_getter)">;
def Type : Written<"Type">;
def VarInt : Written<"VarInt">;
def SignedVarIntList : Written<"SignedVarInt">;
class Array<Bytecode item> { Bytecode elemT = item; }
class Row<dag parts> {
  dag members = parts;
  string cType = "";
  string cBuilder = "get<$_resultType>(context, $_args)";
}
class DialectAttribute<dag parts> : Row<parts>;
class DialectType<dag parts> : Row<parts>;
class Rows<string name> {
  string dialect = name;
  list<Row> elems;
}
class DialectAttributes<string name> : Rows<name>;
class DialectTypes<string name> : Rows<name>;
def ReservedOrDead : Row<(attr)>;
#endif

def Name : WithPrinter<"$_writer.writeOwnedString($_getter)">;
def SignedEnum : WithPrinter<"$_writer.writeSignedVarInt(static_cast<int64_t>($_getter))">;
def OptionalInt : WithPrinter<"writeOptionalInt($_writer, $_getter)">;

let cType = "AxisAttr" in {
  def ShortAxis : DialectAttribute<(attr VarInt:$size, Name:$name)> {
    let cBuilder = "$_resultType::get(context, name, size, Mode::Max)";
  }
  def LongAxis : DialectAttribute<(attr Name:$name, VarInt:$size, SignedEnum:$mode, OptionalInt:$priority)>;
  def NegatedAxis : DialectAttribute<(attr Name:$name, VarInt:$size)> {
    let cBuilder = "$_resultType::get(context, name, -size, Mode::Sum, std::nullopt)";
  }
}

def ArrayType : DialectType<(type Type:$elementType, Array<SignedVarIntList>:$shape)>;

def Attributes : DialectAttributes<"CC"> { let elems = [ReservedOrDead, ShortAxis, LongAxis, NegatedAxis]; }
def Types : DialectTypes<"CC"> { let elems = [ArrayType]; }
