# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override, overload-cannot-match"

import builtins
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, overload

import irkind as ir
from irkind import _llvm, _quant, _schema

AffineBinaryExpr = ir.AffineBinaryExpr

AffineConstantExpr = ir.AffineConstantExpr

AffineDimExpr = ir.AffineDimExpr

AffineExpr = ir.AffineExpr

AffineMapAttr = ir.AffineMapAttr

AffineSymbolExpr = ir.AffineSymbolExpr

ArrayAttr = ir.ArrayAttr

BF16Type = ir.BF16Type

BaseMemRefType = ir.BaseMemRefType

CallSiteLoc = ir.CallSiteLoc

ComplexType = ir.ComplexType

DenseArrayAttr = ir.DenseArrayAttr

DenseElementsAttr = ir.DenseElementsAttr

DenseResourceElementsAttr = ir.DenseResourceElementsAttr

DenseStringElementsAttr = ir.DenseStringElementsAttr

DictAttr = ir.DictAttr

DistinctAttr = ir.DistinctAttr

ElementsAttr = ir.ElementsAttr

F128Type = ir.F128Type

F16Type = ir.F16Type

F32Type = ir.F32Type

F64Type = ir.F64Type

F80Type = ir.F80Type

FileLineColLoc = ir.FileLineColLoc

Float4E2M1FNType = ir.Float4E2M1FNType

Float6E2M3FNType = ir.Float6E2M3FNType

Float6E3M2FNType = ir.Float6E3M2FNType

Float8E3M4Type = ir.Float8E3M4Type

Float8E4M3B11FNUZType = ir.Float8E4M3B11FNUZType

Float8E4M3FNType = ir.Float8E4M3FNType

Float8E4M3FNUZType = ir.Float8E4M3FNUZType

Float8E4M3Type = ir.Float8E4M3Type

Float8E5M2FNUZType = ir.Float8E5M2FNUZType

Float8E5M2Type = ir.Float8E5M2Type

Float8E5M3FNUType = ir.Float8E5M3FNUType

Float8E8M0FNUType = ir.Float8E8M0FNUType

FloatAttr = ir.FloatAttr

FloatSemanticsType = ir.FloatSemanticsType

FloatTF32Type = ir.FloatTF32Type

FloatType = ir.FloatType

FunctionType = ir.FunctionType

FusedLoc = ir.FusedLoc

class GraphType(ir.Type):
    """A graph's signature: `!builtin.graph<(i32, f32) -> i1>`.

    MLIR has no syntax for it and prints it as a function, which reads back as another type. Our text reads back as a
    graph, but MLIR cannot read it."""
    __match_args__ = ('inputs', 'results')
    @property
    def inputs(self) -> list[ir.Type]:
        """The types of its arguments."""
    @property
    def results(self) -> list[ir.Type]:
        """The types of its results."""
    @staticmethod
    def get(inputs: Sequence[ir.Type] = ..., results: Sequence[ir.Type] = ..., *, context: ir.Context | None = ...) -> GraphType:
        """The `!builtin.graph` with these parameters.

        inputs: The types of its arguments.
        results: The types of its results."""

IndexType = ir.IndexType

IntegerAttr = ir.IntegerAttr

IntegerSetAttr = ir.IntegerSetAttr

IntegerType = ir.IntegerType

Location = ir.Location

class MXInt8Type(ir.VectorElementType):
    """`mxi8`: the 8-bit integer element of the microscaling (MX) formats. MLIR has it from version 24.

    It is no `IntegerType`, and no attribute has it as its type. Dense elements of it hold an `i8` each."""
    __match_args__ = ()
    @staticmethod
    def get(*, context: ir.Context | None = ...) -> MXInt8Type:
        """The `!builtin.mxi8` with these parameters."""

MemRefElementType = ir.MemRefElementType

MemRefLayoutAttr = ir.MemRefLayoutAttr

MemRefType = ir.MemRefType

NameLoc = ir.NameLoc

NoneType = ir.NoneType

OpaqueAttr = ir.OpaqueAttr

class OpaqueLoc(ir.Location):
    """A location that only the program that made it understands, such as the number of a syntax node.

    As in MLIR, its text is that of its fallback. It would not read back as itself, so saving one is an error: replace
    it by its fallback first."""
    __match_args__ = ('tag', 'key', 'fallback')
    @property
    def tag(self) -> str:
        """What sort of thing `key` identifies."""
    @property
    def key(self) -> int:
        """Which thing of that sort it is."""
    @property
    def fallback(self) -> ir.Location:
        """The location that is shown in its place."""
    @overload
    @staticmethod
    def get(*, tag: str = ..., key: int, fallback: ir.Location, context: ir.Context | None = ...) -> OpaqueLoc:
        """The `#builtin.opaque_loc` with these parameters.

        tag: What sort of thing `key` identifies.
        key: Which thing of that sort it is.
        fallback: The location that is shown in its place."""
    @overload
    @staticmethod
    def get(tag: str, key: int, fallback: ir.Location, *, context: ir.Context | None = ...) -> OpaqueLoc:
        """The `#builtin.opaque_loc` with these parameters.

        tag: What sort of thing `key` identifies.
        key: Which thing of that sort it is.
        fallback: The location that is shown in its place."""

OpaqueType = ir.OpaqueType

PtrLikeType = ir.PtrLikeType

RankedTensorType = ir.RankedTensorType

ShapedType = ir.ShapedType

SparseElementsAttr = ir.SparseElementsAttr

StridedLayoutAttr = ir.StridedLayoutAttr

StringAttr = ir.StringAttr

SymbolRefAttr = ir.SymbolRefAttr

TensorType = ir.TensorType

TokenType = ir.TokenType

TupleType = ir.TupleType

TypeAttr = ir.TypeAttr

TypedAttr = ir.TypedAttr

class UndefinedAliasAttr(ir.Attribute):
    """An alias that an `OpaqueText` mentions, but that nothing defined where the text was read.

    The name stays in the text. This attribute tells the writer of a file that the name is in use, so that the writer
    does not invent an alias of the same name."""
    __match_args__ = ('name',)
    @property
    def name(self) -> str:
        """The name, with its sigil."""
    @staticmethod
    def get(name: str = ..., *, context: ir.Context | None = ...) -> UndefinedAliasAttr:
        """The `#builtin.undefined_alias` with these parameters.

        name: The name, with its sigil."""

UnitAttr = ir.UnitAttr

UnknownLoc = ir.UnknownLoc

UnrankedMemRefType = ir.UnrankedMemRefType

UnrankedTensorType = ir.UnrankedTensorType

VectorElementType = ir.VectorElementType

VectorType = ir.VectorType
