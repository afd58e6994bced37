"""The builtin types, other than the floats, under the names that MLIR's bindings give them."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, overload

from . import _native
from ._interfaces import MemRefElementType, PtrLikeType, ShapedType, VectorElementType
from ._native import Constructor, Getter, Parameter, call_method
from ._values import Attribute, Items, Type, Value

if TYPE_CHECKING:
    from ._context import Context
    from ._maps import AffineMap


class Singleton(Value):
    """A kind with no parameters."""

    def __init_subclass__(cls, *, kind: str | None = None) -> None:
        super().__init_subclass__(kind=kind)
        if kind is not None:
            cls.get = Constructor(kind).get  # type: ignore[method-assign]

    if TYPE_CHECKING:

        @classmethod
        def get(cls, context: Context | None = None) -> Self:
            """Its only value."""


class Signedness(StrEnum):
    """How an integer type reads its highest bit."""

    SIGNLESS = "signless"
    SIGNED = "signed"
    UNSIGNED = "unsigned"


class IntegerType(_native.IntegerType, MemRefElementType, VectorElementType, kind="!builtin.integer"):
    """`i32`, `si8` or `ui16`."""

    Signedness = Signedness
    SIGNLESS, SIGNED, UNSIGNED = Signedness.SIGNLESS, Signedness.SIGNED, Signedness.UNSIGNED

    is_signless: Getter[bool] = Getter("is_signless")
    is_signed: Getter[bool] = Getter("is_signed")
    is_unsigned: Getter[bool] = Getter("is_unsigned")

    @staticmethod
    def get(width: int, signedness: str = SIGNLESS, context: Context | None = None) -> IntegerType:
        """The integer type of this width."""
        return _INTEGERS[signedness if signedness in _INTEGERS else Signedness(signedness)](width, context)

    @property
    def signedness(self) -> StrEnum:
        """Its `IntegerType.Signedness`."""
        return self.SIGNLESS if self.is_signless else self.SIGNED if self.is_signed else self.UNSIGNED


_INTEGERS = {
    "signless": IntegerType.get_signless,
    "signed": IntegerType.get_signed,
    "unsigned": IntegerType.get_unsigned,
}


class IndexType(MemRefElementType, VectorElementType, Singleton, kind="!builtin.index"):
    """`index`"""


class NoneType(Type, Singleton, kind="!builtin.none"):
    """`none`"""


class TokenType(Type, Singleton, kind="!builtin.token"):
    """`token`"""


class ComplexType(MemRefElementType, kind="!builtin.complex"):
    """`complex<f32>`"""

    element_type: Parameter[Type] = Parameter("element_type")
    get = staticmethod(_native.complex_type)


class TupleType(Type, Items[Type], kind="!builtin.tuple"):
    """`tuple<i32, f32>`. It is a sequence of its types."""

    types: Getter[list[Type]] = Getter("types")
    num_types: Getter[int] = Getter("num_types")
    get_tuple = staticmethod(_native.tuple_type)
    get = get_tuple

    def get_type(self, pos: int) -> Type:
        """One of its types."""
        return call_method(self, "tuple_item", pos)

    def __len__(self) -> int:
        return self.num_types

    def __iter__(self) -> Iterator[Type]:
        return iter(self.types)

    def __bool__(self) -> bool:
        return True

    @overload
    def __getitem__(self, index: SupportsIndex, /) -> Type: ...
    @overload
    def __getitem__(self, index: slice, /) -> list[Type]: ...
    def __getitem__(self, index: Any, /) -> Any:
        return self.types[index] if isinstance(index, slice) else self.get_type(index)


class FunctionType(Type, kind="!builtin.function"):
    """`(i32) -> f32`"""

    inputs: Getter[list[Type]] = Getter("inputs")
    results: Getter[list[Type]] = Getter("results")
    get = staticmethod(_native.function_type)


class OpaqueType(MemRefElementType, VectorElementType, kind="!builtin.opaque"):
    """A type of a dialect that is not loaded."""

    dialect: Parameter[str] = Parameter("dialect")
    dialect_namespace = dialect
    data: Parameter[str] = Parameter("data")

    @staticmethod
    def get(dialect_namespace: str, buffer: str, context: Context | None = None) -> OpaqueType:
        """`!dialect_namespace<buffer>`"""
        return Constructor(OpaqueType._kind_name)(dialect_namespace, buffer, context=context)


class VectorType(MemRefElementType, ShapedType, kind="!builtin.vector"):
    """`vector<4x[8]xf32>`"""

    scalable: Getter[bool] = Getter("is_scalable")
    """Whether any dimension is scalable."""

    get = staticmethod(_native.vector_type)
    get_unchecked = get

    @property
    def scalable_dims(self) -> list[bool]:
        """For each dimension, whether it is scalable."""
        return self.params["scalable"] or [False] * self.rank


class TensorType(Type, kind="!builtin.any_tensor"):
    """The supertype of the tensor types."""


class RankedTensorType(_native.RankedTensorType, TensorType, ShapedType, kind="!builtin.tensor"):
    """`tensor<4x?xf32>`"""

    encoding: Getter[Attribute | None] = Getter("encoding")
    get_unchecked = staticmethod(_native.RankedTensorType.get)


class UnrankedTensorType(TensorType, ShapedType, kind="!builtin.unranked_tensor"):
    """`tensor<*xf32>`"""

    get = staticmethod(_native.unranked_tensor_type)
    get_unchecked = get


class BaseMemRefType(MemRefElementType, PtrLikeType, kind="!builtin.any_memref"):
    """The supertype of the memref types."""

    memory_space: Getter[Attribute | None] = Getter("memory_space")


class MemRefType(BaseMemRefType, ShapedType, kind="!builtin.memref"):
    """`memref<4x?xf32>`"""

    get = staticmethod(_native.memref_type)
    get_unchecked = get

    @property
    def layout(self) -> Attribute:
        """Its layout, which is the identity map if it has none."""
        return call_method(self, "layout")

    @property
    def affine_map(self) -> AffineMap:
        """Its layout as an affine map."""
        return call_method(self, "layout_map")

    def get_strides_and_offset(self) -> tuple[list[int], int]:
        """Its strides and its offset, any of which may be `DYNAMIC`. A layout that is not strided raises `Error`."""
        return call_method(self, "strides_and_offset")


class UnrankedMemRefType(BaseMemRefType, ShapedType, kind="!builtin.unranked_memref"):
    """`memref<*xf32>`"""

    get = staticmethod(_native.unranked_memref_type)
    get_unchecked = get
