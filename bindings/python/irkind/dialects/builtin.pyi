# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override"

from typing import Any

import irkind
from irkind._native import Parameter

__all__ = [
    "AffineBinaryExpr",
    "AffineConstantExpr",
    "AffineDimExpr",
    "AffineExpr",
    "AffineMapAttr",
    "AffineSymbolExpr",
    "ArrayAttr",
    "BF16Type",
    "BaseMemRefType",
    "CallSiteLoc",
    "ComplexType",
    "DenseArrayAttr",
    "DenseElementsAttr",
    "DenseResourceElementsAttr",
    "DenseStringElementsAttr",
    "DictAttr",
    "DistinctAttr",
    "ElementsAttr",
    "F128Type",
    "F16Type",
    "F32Type",
    "F64Type",
    "F80Type",
    "FileLineColLoc",
    "Float4E2M1FNType",
    "Float6E2M3FNType",
    "Float6E3M2FNType",
    "Float8E3M4Type",
    "Float8E4M3B11FNUZType",
    "Float8E4M3FNType",
    "Float8E4M3FNUZType",
    "Float8E4M3Type",
    "Float8E5M2FNUZType",
    "Float8E5M2Type",
    "Float8E5M3FNUType",
    "Float8E8M0FNUType",
    "FloatAttr",
    "FloatSemanticsType",
    "FloatTF32Type",
    "FloatType",
    "FunctionType",
    "FusedLoc",
    "GraphType",
    "IndexType",
    "IntegerAttr",
    "IntegerSetAttr",
    "IntegerType",
    "Location",
    "MemRefElementType",
    "MemRefLayoutAttr",
    "MemRefType",
    "NameLoc",
    "NoneType",
    "OpaqueAttr",
    "OpaqueLoc",
    "OpaqueType",
    "PtrLikeType",
    "RankedTensorType",
    "ShapedType",
    "SparseElementsAttr",
    "StridedLayoutAttr",
    "StringAttr",
    "SymbolRefAttr",
    "TensorType",
    "TokenType",
    "TupleType",
    "TypeAttr",
    "TypedAttr",
    "UndefinedAliasAttr",
    "UnitAttr",
    "UnknownLoc",
    "UnrankedMemRefType",
    "UnrankedTensorType",
    "VectorElementType",
    "VectorType",
]

AffineBinaryExpr = irkind.AffineBinaryExpr
AffineConstantExpr = irkind.AffineConstantExpr
AffineDimExpr = irkind.AffineDimExpr
AffineExpr = irkind.AffineExpr
AffineMapAttr = irkind.AffineMapAttr
AffineSymbolExpr = irkind.AffineSymbolExpr
ArrayAttr = irkind.ArrayAttr
BF16Type = irkind.BF16Type
BaseMemRefType = irkind.BaseMemRefType
CallSiteLoc = irkind.CallSiteLoc
ComplexType = irkind.ComplexType
DenseArrayAttr = irkind.DenseArrayAttr
DenseElementsAttr = irkind.DenseElementsAttr
DenseResourceElementsAttr = irkind.DenseResourceElementsAttr
DenseStringElementsAttr = irkind.DenseStringElementsAttr
DictAttr = irkind.DictAttr
DistinctAttr = irkind.DistinctAttr
ElementsAttr = irkind.ElementsAttr
F128Type = irkind.F128Type
F16Type = irkind.F16Type
F32Type = irkind.F32Type
F64Type = irkind.F64Type
F80Type = irkind.F80Type
FileLineColLoc = irkind.FileLineColLoc
Float4E2M1FNType = irkind.Float4E2M1FNType
Float6E2M3FNType = irkind.Float6E2M3FNType
Float6E3M2FNType = irkind.Float6E3M2FNType
Float8E3M4Type = irkind.Float8E3M4Type
Float8E4M3B11FNUZType = irkind.Float8E4M3B11FNUZType
Float8E4M3FNType = irkind.Float8E4M3FNType
Float8E4M3FNUZType = irkind.Float8E4M3FNUZType
Float8E4M3Type = irkind.Float8E4M3Type
Float8E5M2FNUZType = irkind.Float8E5M2FNUZType
Float8E5M2Type = irkind.Float8E5M2Type
Float8E5M3FNUType = irkind.Float8E5M3FNUType
Float8E8M0FNUType = irkind.Float8E8M0FNUType
FloatAttr = irkind.FloatAttr
FloatSemanticsType = irkind.FloatSemanticsType
FloatTF32Type = irkind.FloatTF32Type
FloatType = irkind.FloatType
FunctionType = irkind.FunctionType
FusedLoc = irkind.FusedLoc

class GraphType(irkind.Type):
    __slots__ = ()
    inputs: Parameter[Any]
    results: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> GraphType: ...
IndexType = irkind.IndexType
IntegerAttr = irkind.IntegerAttr
IntegerSetAttr = irkind.IntegerSetAttr
IntegerType = irkind.IntegerType
Location = irkind.Location
MemRefElementType = irkind.MemRefElementType
MemRefLayoutAttr = irkind.MemRefLayoutAttr
MemRefType = irkind.MemRefType
NameLoc = irkind.NameLoc
NoneType = irkind.NoneType
OpaqueAttr = irkind.OpaqueAttr

class OpaqueLoc(irkind.Location):
    __slots__ = ()
    tag: Parameter[Any]
    key: Parameter[Any]
    fallback: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> OpaqueLoc: ...
OpaqueType = irkind.OpaqueType
PtrLikeType = irkind.PtrLikeType
RankedTensorType = irkind.RankedTensorType
ShapedType = irkind.ShapedType
SparseElementsAttr = irkind.SparseElementsAttr
StridedLayoutAttr = irkind.StridedLayoutAttr
StringAttr = irkind.StringAttr
SymbolRefAttr = irkind.SymbolRefAttr
TensorType = irkind.TensorType
TokenType = irkind.TokenType
TupleType = irkind.TupleType
TypeAttr = irkind.TypeAttr
TypedAttr = irkind.TypedAttr

class UndefinedAliasAttr(irkind.Attribute):
    __slots__ = ()
    name: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> UndefinedAliasAttr: ...
UnitAttr = irkind.UnitAttr
UnknownLoc = irkind.UnknownLoc
UnrankedMemRefType = irkind.UnrankedMemRefType
UnrankedTensorType = irkind.UnrankedTensorType
VectorElementType = irkind.VectorElementType
VectorType = irkind.VectorType
